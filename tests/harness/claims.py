"""An office that issues SNAP benefits and raises claims."""

from tests.harness import debts
from tests.harness.enrollments import (
    certify_and_enroll,
    change_allotment,
    enrollment_of,
    establish,
    issue,
)


class Office:
    def __init__(self, payments, renewals):
        self.payments, self.renewals = payments, renewals

    def households(self, *allotments, end="2026-12-31"):
        """Each is issued March."""
        made = [
            certify_and_enroll(self.payments, self.renewals, end=end, dollars=d) for d in allotments
        ]
        issue(self.payments)
        return made

    def allot(self, case, month, dollars, **changes):
        enrollment = enrollment_of(self.payments, case)
        change_allotment(self.payments, enrollment, month, dollars, **changes)

    def claim(self, case, owed, then, cause="agency_error"):
        """March was owed less, and from April the allotment is `then`."""
        self.allot(case, "2026-03", owed, last_month="2026-03")
        self.allot(case, "2026-04", then)
        return establish(self.payments, case, cause=cause)

    def run(self, day, **options):
        for server in self.payments, self.renewals:
            server.set_today(day)
        preview = issue(self.payments, validate_only=True, **options)
        run = issue(self.payments, **options)
        assert run.counters == preview.counters
        assert (run.counters.failed, self.payments.violations()) == (0, {})
        return run

    def balance(self, debt):
        return debts.get_debt(self.payments, debt).balance_cents
