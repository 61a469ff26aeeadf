"""Checks whether a new enrollment lowers what a household was told, and writes any letter."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from common.call import Call, Work
from common.errors import Reason, Refusal
from common.imports.findings import Findings
from common.values.kinds import Id
from common.values.money import format_dollars
from common.values.months import format_month
from payments_svc.snap.enrollments.eligibility import Eligibility
from payments_svc.snap.enrollments.model import NewEnrollment
from payments_svc.snap.issuance.model import Enrolled
from payments_svc.snap.letters import store
from payments_svc.snap.letters.cases import ask_renewals, comparer_for, load_case, load_cases
from payments_svc.snap.letters.model import Case, Certified, Comparison, Fall, Request
from payments_svc.snap.letters.writing import save_comparisons


def notify_of_enrollment(work: Work, new: NewEnrollment, certified: Certified) -> None:
    """Writes the letter for an enrollment that this transaction has just created.

    Refuses if the enrollment would lower a month before the notice period is over. The refusal
    rolls the enrollment back.
    """
    case, key = load_case(work, new.household_id, certified), new.certification_id
    is_import = any(each.imported for each in certified.periods if each.certification_id == key)
    comparisons = _compare(work, case, [key], is_import=is_import)
    # The last comparison is this enrollment's. Any other is for an earlier change whose letter had
    # not gone yet. `too_soon` is the first month that would fall before the notice period is over.
    if fall := comparisons[-1].too_soon:
        earliest = format_month(fall.cause.earliest_month)
        raise Refusal(Reason.NOTICE_PERIOD_NOT_MET, f"{_too_soon(fall)}.", earliest_month=earliest)
    save_comparisons(work, comparisons)


@dataclass
class ImportedEnrollments:
    """Does for an import of enrollments what `notify_of_enrollment` does for a single one.

    Only households that have already been told an amount are checked. For the others, the imported
    amounts count as told. The import calls `ask`, then `check`, then `tell`.
    """

    call: Call
    eligibility: Eligibility
    rows: dict[Id, list[tuple[int, NewEnrollment]]] = field(default_factory=dict)
    certified: dict[Id, Certified] = field(default_factory=dict)

    def ask(self, rows: Sequence[tuple[int, NewEnrollment]]) -> None:
        """Notes the rows whose households have been told an amount, and fetches their periods.

        Each row comes with its number in the file. Call this before the households are locked,
        because it waits for the renewals server.
        """
        with self.call.reading() as work:
            # Only the keys matter here: the households that have a record of what they were told.
            told = store.versions_of(work.db, (row.household_id for _, row in rows))
        if told:
            self.certified |= ask_renewals(self.call, self.eligibility, told).certified
        for number, row in rows:
            if row.household_id in told:
                self.rows.setdefault(row.household_id, []).append((number, row))

    def check(self, work: Work, findings: Findings) -> None:
        """Adds a finding for each household whose rows would lower a month too soon for notice.

        Rows that are already enrolled are dropped. Call this with the households locked, before
        the enrollments are written.
        """
        for key, case in self._cases(work):
            on_file = case.household.enrollments
            self.rows[key] = [e for e in self.rows[key] if e[1].certification_id not in on_file]
            # The new enrollments have no ids yet, so their certifications' ids are used instead.
            new = {
                row.certification_id: Enrolled(
                    row.certification_id, row.monthly_allotment_cents, (), ()
                )
                for _, row in self.rows[key]
            }
            after = case._replace(household=case.household._replace(enrollments=on_file | new))
            if fall := _compare(work, after, new, is_import=True)[-1].too_soon:
                numbers = {row.certification_id: number for number, row in self.rows[key]}
                number = numbers.get(str(fall.after.enrollment_id), min(numbers.values()))
                findings.add(number, "monthly_allotment", f"is refused: {_too_soon(fall)}")

    def tell(self, work: Work) -> None:
        """Writes the letters. Call this after the enrollments have been written."""
        comparisons = []
        for key, case in self._cases(work):
            new = [row.certification_id for _, row in self.rows[key]]
            comparisons += _compare(work, case, new, is_import=True)
        save_comparisons(work, comparisons)

    def _cases(self, work: Work) -> Iterable[tuple[Id, Case]]:
        return load_cases(work, self.certified).items() if self.certified else ()


def _compare(work: Work, case: Case, new: Collection[Id], *, is_import: bool) -> list[Comparison]:
    """Compares the household without and with the enrollments of the certifications in `new`.

    `case` must already include those enrollments. The last comparison in the result is the one for
    the new enrollments.
    """
    others = {key: each for key, each in case.household.enrollments.items() if key not in new}
    before = case.household._replace(enrollments=others)
    request = Request(before, is_import=is_import)
    return comparer_for(work).compare_write(
        case._replace(household=before), case.household, request
    )


def _too_soon(fall: Fall) -> str:
    dollars = f"${fall.before.allotment_cents // 100}"
    return (
        f"The household was told that it gets {format_dollars(fall.before.cents)} for "
        f"{format_month(fall.month)}, and is owed notice of a cut. Enroll it at {dollars}, then "
        f"change the allotment from {format_month(fall.cause.earliest_month)}, or sooner with an "
        "exemption"
    )
