"""SNAP households, July to October 2026. An allotment is $400 from July, unless stated."""

from types import SimpleNamespace

from story import failing_writes

from tests.harness import (
    caseload,
    certifications,
    closures,
    debts,
    enrollments,
    periodic_reports,
    recertifications,
)
from tests.harness.assignments import import_assignments, reassign
from tests.harness.change_reports import change_reports
from tests.harness.server_holds import last_handover_of

FROM_JULY = (
    "cut_under_hearing",
    "closure_under_hearing",
    "mass_changed",
    "claimed_against",
    "retracted_today",
)
OCTOBER_REPORTERS = ("october_form_parked", "october_veto_parked")


class Households:
    def __init__(self, story):
        self.story = story
        self.payments, self.renewals = story.payments, story.renewals

    def july(self):
        for name in FROM_JULY:
            self._enroll(self._certify(name, "2026-07-01", "2026-12-31"))
        self._enroll(self._certify("recertifying", "2026-07-01", "2026-10-31"))
        self._take_over("taken_over", "2026-06-01", "2026-11-30", paid_through="2026-07")
        # Its report is due in August, and never comes.
        self._take_over("closure_lost", "2026-03-01", "2027-02-28", paid_through="2026-07")
        # Two months that nobody issued are too old for a run to reach.
        self._take_over("months_lost", "2025-01-01", "2025-02-28", paid_through="2024-12")
        for name in OCTOBER_REPORTERS:
            self._take_over(name, "2026-05-01", "2027-04-30", paid_through="2026-07")
        self.story.office.run_day("2026-07-22")
        self._issue("july_run")

    def august(self):
        self._issue("august_run")

    def issue_with_a_new_enrollment(self):
        """Gives the number of the hand-over."""
        self._enroll(self._certify("enrollment_lost", "2026-09-01", "2027-02-28"))
        self._issue("read_back_run")
        return last_handover_of(self.payments)

    def enroll_again(self):
        self._enroll("enrollment_lost")

    def september(self):
        payments, renewals = self.payments, self.renewals
        self._change_allotment("cut_under_hearing", "2026-11", 200)
        enrollments.allotment_hearing(
            payments, self._enrollment("cut_under_hearing"), "continue_benefits"
        )
        closing = self._certification("closure_under_hearing")
        certifications.terminate(renewals, closing, "2026-10-31", exemption=None)
        certifications.hearing(renewals, closing, "continue_benefits")
        self._change_everyone_from_october(mass_changed=410, taken_over=390)
        self._claim_august()

        lost = self._certification("months_lost")
        enrollments.waive_month(payments, lost, "2025-01", loss_known_on="2026-09-20")
        restoration = enrollments.restore(payments, lost, "2025-02")
        self.story.name("months_lost", restoration_id=restoration.id)
        self._work_the_queues()

    def october(self):
        self._issue("october_run")
        case = recertifications.ready(
            self.renewals, self._certification("recertifying"), "2026-10-05"
        )
        self.story.name("recertifying", recertification_id=case.id)
        self._enroll(self._certify("not_issued", "2026-10-01", "2027-03-31"))
        caseload.refresh(self.renewals)
        self._leave_events_behind()

    def _leave_events_behind(self):
        """Each server parks one event, and payments has not yet read of a retraction."""
        payments, renewals = self.payments, self.renewals
        filed, vetoed = (
            periodic_reports.cycle_of(renewals, self._certification(name))
            for name in OCTOBER_REPORTERS
        )
        periodic_reports.record_form(renewals, filed)
        with failing_writes(payments, "snap_adverse_actions"):
            payments.follow_feed()
        closures.stop(payments, closures.action_of(payments, vetoed))
        with failing_writes(renewals, "snap_pr_redeterminations"):
            renewals.follow_feed()
        certifications.retract(renewals, self._certification("retracted_today"))

    def _change_everyone_from_october(self, **dollars_by_name):
        keys = ("household_id", "certification_id")
        rows = [
            {key: self.story.records[name][key] for key in keys} | {"monthly_allotment": dollars}
            for name, dollars in dollars_by_name.items()
        ]
        exemption = "NOTICE_EXEMPTION_MASS_CHANGE"
        enrollments.import_allotments(self.payments, rows, "2026-10", exemption=exemption)

    def _claim_august(self):
        """August was $100 too much. The cause of the debt is then corrected."""
        name = "claimed_against"
        self._change_allotment(name, "2026-08", 300, last_month="2026-08")
        enrollments.establish(self.payments, self._certification(name), "2026-08")
        household_id = self.story.records[name]["household_id"]
        (debt,) = debts.list_debts(self.payments, household_id=household_id)
        debts.amend(self.payments, debt, cause="household_error")
        self.story.name(name, debt_id=debt.id)

    def _work_the_queues(self):
        renewals, records = self.renewals, self.story.records
        household_id = records["taken_over"]["household_id"]
        import_assignments(renewals, (household_id, "north", "worker-1"))
        reassign(renewals, household_ids=[household_id], to_worker="worker-2")
        (flagged,) = change_reports(renewals, household_id=records["overissued"]["household_id"])
        self.story.write_once(
            renewals,
            "ResolveChangeReport",
            id=flagged.id,
            action="FLAG_ACTION_DISMISSED",
            reason="It was a bonus.",
        )
        self.story.write_once(
            renewals,
            "DismissOverdueCases",
            certification_ids=[records["supplemented"]["certification_id"]],
            reason="The household did not apply again.",
        )

    def _take_over(self, name, start, end, paid_through):
        ids = {key: self.story.new_id() for key in ("household_id", "certification_id")}
        rows = [certifications.certification_row(start, end, **ids, monthly_allotment=400)]
        certifications.import_certifications(self.renewals, rows, "2026-07")
        enrollments.import_enrollments(self.payments, rows, paid_through)
        self.story.name(name, **ids)
        self.story.name(name, enrollment_id=self._enrollment(name).id)

    def _certify(self, name, start, end):
        household_id = self.story.new_id()
        created = certifications.certify(self.renewals, start, end, household_id=household_id)
        self.story.name(name, household_id=household_id, certification_id=created.id)
        return name

    def _enroll(self, name):
        enrollment = enrollments.enroll(self.payments, self._certification(name), 400)
        self.story.name(name, enrollment_id=enrollment.id)

    def _change_allotment(self, name, month, dollars, **fields):
        self.story.write_once(
            self.payments,
            "ChangeAllotment",
            id=self.story.records[name]["enrollment_id"],
            effective_month=month,
            monthly_allotment_cents=dollars * 100,
            **fields,
        )

    def _certification(self, name):
        ids = self.story.records[name]
        return SimpleNamespace(id=ids["certification_id"], household_id=ids["household_id"])

    def _enrollment(self, name):
        return enrollments.enrollment_of(self.payments, self._certification(name))

    def _issue(self, name):
        self.story.name(name, run_id=enrollments.issue(self.payments, whole_window=True).id)
