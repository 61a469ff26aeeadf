"""Changes allotments from a file, all or none. Each row is checked like a single change."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import groupby
from operator import attrgetter

from benefit_rules.allotments import AllotmentCents, allotment_problems
from benefit_rules.notice import Exemption
from benefits.payments.v1.allotments_pb2 import ImportAllotmentsResponse
from common.call import Call, Work
from common.chunking import chunked
from common.db.bulk import refresh_statistics
from common.db.rows import id_array
from common.errors import Reason, Refusal, invalid_field
from common.imports.findings import Findings
from common.imports.run import Importer, Written, run_import
from common.imports.spool import Spool, spool
from common.imports.upload import Upload
from common.values.kinds import Id, Month, Name
from common.values.months import format_month, month_of
from payments_svc.snap.allotments import mass_changes, store
from payments_svc.snap.allotments.changing import rules_for
from payments_svc.snap.allotments.mass_changes import LaterAmount
from payments_svc.snap.allotments.model import CheckedChange
from payments_svc.snap.allotments.rules import Rules, alters_any_month, before_and_after
from payments_svc.snap.enrollments.eligibility import Eligibility
from payments_svc.snap.enrollments.model import AllotmentChange, NewAllotment, ReductionGround
from payments_svc.snap.enrollments.rules import check_months, first_period_from, period_of
from payments_svc.snap.issuance.model import Enrolled
from payments_svc.snap.letters.cases import ask_renewals, load_even_if_outdated
from payments_svc.snap.letters.model import Case, Certified
from payments_svc.snap.letters.store import add_checks
from payments_svc.snap.locks import lock_staged_households

# A row takes about 11 kB of memory, with its household's facts, its letter and its events.
_ROWS_AT_ONCE = 2_500
# Finds repeated rows. A row with no certification could mean any of the household's certifications,
# so it conflicts with every other row for that household and month.
_REPEATS = """
    SELECT row_number, 'repeats row ' || first_row FROM (
        SELECT row_number, CASE
            WHEN bool_or(certification_id IS NULL) OVER household
                THEN min(row_number) OVER household
            ELSE min(row_number) OVER (PARTITION BY household_id, month, certification_id)
        END AS first_row
        FROM staged, coalesce(effective_month, DATE '{month}') AS month
        WINDOW household AS (PARTITION BY household_id, month)
    ) AS numbered WHERE row_number > first_row
"""
# Selects the rows of the households whose first row is in this batch, household by household. A
# household's rows build on each other, and a preview writes nothing that a later batch could read.
# So they are all checked together, however far apart they are in the file. A second row for the
# same certification and month is left out, because `_REPEATS` reports it.
_ROWS_OF_BATCH = """
    SELECT own.* FROM unnest(%s::uuid[]) AS batch (id), LATERAL (
        SELECT DISTINCT ON (certification_id, effective_month) * FROM staged
        WHERE household_id = batch.id
            AND (SELECT min(row_number) FROM staged WHERE household_id = batch.id) >= %s
        ORDER BY certification_id, effective_month, row_number
    ) AS own ORDER BY min(row_number) OVER (PARTITION BY household_id), row_number
"""


@dataclass(frozen=True)
class AllotmentImportOptions:
    effective_month: Month
    last_month: Month | None
    reason: Name
    exemption: Exemption | None
    confirm_above_maximum: bool
    leave_later_amounts: bool
    validate_only: bool
    ground: ReductionGround = ReductionGround.OTHER


@dataclass(frozen=True)
class _Row:
    household_id: Id
    certification_id: Id | None
    monthly_allotment_cents: AllotmentCents
    previous_allotment_cents: AllotmentCents | None
    effective_month: Month | None


_Numbered = Sequence[tuple[int, _Row]]
# A row's household, certification and month, as the file gives them.
_Place = tuple[Id, Id | None, Month | None]


def import_allotments(
    call: Call, file: Upload, options: AllotmentImportOptions, eligibility: Eligibility
) -> ImportAllotmentsResponse:
    check_months(options.effective_month, options.last_month, call.today)
    with spool() as answered:
        steps = _Steps(call, options, eligibility, answered)
        importer = Importer(
            _Row, steps.check_row, steps.check, steps.finish, check_with_peer=steps.ask
        )
        report = run_import(call, file, importer, validate_only=options.validate_only)
    response = ImportAllotmentsResponse() if report.problem_count else steps.totals
    response.report.CopyFrom(report)
    return response


@dataclass
class _Steps:
    call: Call
    options: AllotmentImportOptions
    eligibility: Eligibility
    # The number of each batch's first row, and renewals' records of the batch's households.
    answered: Spool[tuple[int, dict[Id, Certified]]]
    totals: ImportAllotmentsResponse = field(default_factory=ImportAllotmentsResponse)
    changed_count: int = 0

    @property
    def is_mass_change(self) -> bool:
        return self.options.exemption is Exemption.MASS_CHANGE

    def check_row(self, row: _Row) -> Iterator[tuple[str, str]]:
        yield from allotment_problems(row.monthly_allotment_cents, "monthly_allotment")
        if row.previous_allotment_cents is not None:
            yield from allotment_problems(row.previous_allotment_cents, "previous_allotment")
            if not self.is_mass_change:
                yield "previous_allotment", "is only for an import with the exemption mass_change"
        if row.effective_month and row.effective_month < self.options.effective_month:
            yield "effective_month", "must not be before the import's own first month"

    def ask(self, rows: _Numbered, _findings: Findings) -> None:
        for batch in chunked(rows, _ROWS_AT_ONCE):
            first_number, ids = batch[0][0], {row.household_id for _, row in batch}
            answer = ask_renewals(self.call, self.eligibility, ids)
            self.answered.add((first_number, answer.certified))

    def check(self, work: Work, findings: Findings) -> None:
        """Checks the rows and writes them, a batch at a time.

        A problem in a later row rolls back what was written. A preview takes no lock and writes
        nothing, so it delays nobody.
        """
        if not self.options.validate_only:
            lock_staged_households(work.db)
        repeats = _REPEATS.format(month=self.options.effective_month)
        findings.add_selected(work.db, "household_id", repeats)
        work.db.execute("CREATE INDEX ON staged (household_id, row_number)")
        for first_number, certified in self.answered:
            self.call.checkpoint()
            staged = work.db.execute(_ROWS_OF_BATCH, [id_array(certified), first_number])
            rows = [(number, _Row(*values)) for number, *values in staged.fetchall()]
            for batch in _by_whole_households(self._decide_all(work, rows, certified, findings)):
                self._write(work, batch, findings)

    def _write(self, work: Work, batch: Sequence[CheckedChange], findings: Findings) -> None:
        self.changed_count += len(batch)
        if not (self.options.validate_only or findings.problem_count):
            store.add(work, batch, self.options.ground)

    def finish(self, work: Work) -> Written:
        if self.changed_count and not self.options.validate_only:
            refresh_statistics(work.db, "allotment_changes")
        return Written(self.changed_count)

    def _decide_all(
        self, work: Work, rows: _Numbered, certified: dict[Id, Certified], findings: Findings
    ) -> Iterator[CheckedChange]:
        row_counts = Counter(row.household_id for _, row in rows)
        cases = load_even_if_outdated(work, {key: certified[key] for key in row_counts})
        rules = rules_for(work)
        # In a statewide file, some household will have changed since renewals was asked. Its row is
        # written without a letter. The job `snap-letters` later compares that household with
        # renewals' current records, and writes the letter.
        outdated = {key for key, case in cases.items() if case.is_outdated}
        if outdated and not self.options.validate_only:
            add_checks(work.db, outdated)
        in_file = {(row.household_id, row.certification_id, row.effective_month) for _, row in rows}
        for number, row in rows:
            try:
                if decided := self._decide(rules, row, cases[row.household_id], in_file):
                    if row_counts[row.household_id] > 1:
                        cases[row.household_id] = decided.comparisons[-1].case_afterwards
                    is_outdated = row.household_id in outdated
                    yield CheckedChange(decided.change, None, ()) if is_outdated else decided
            except Refusal as refusal:
                findings.add(number, *_problem(refusal))

    def _decide(
        self, rules: Rules, row: _Row, case: Case, in_file: Container[_Place]
    ) -> CheckedChange | None:
        """Checks one row, and returns None if it would change nothing or was imported before.

        So importing a file again never undoes what a worker or a hearing has decided since.
        """
        options = self.options
        month = row.effective_month or options.effective_month
        certification_id = _certification_of(row, month, case)
        enrolled = case.household.enrollments[certification_id]
        period = period_of(certification_id, case.certified.periods)
        if self.is_mass_change and period:
            # For a renewal that begins later, measure the difference in the renewal's first month.
            month = max(month, min(month_of(period.first_day), options.last_month or date.max))
        new = NewAllotment(
            id=enrolled.id,
            effective_month=month,
            monthly_allotment_cents=row.monthly_allotment_cents,
            reason=options.reason,
            confirm_above_maximum=options.confirm_above_maximum,
            last_month=options.last_month,
            exemption=options.exemption,
            ground=options.ground,
        )
        change = rules.change_of(new, case, file_month=options.effective_month)
        if _was_made(change, row.previous_allotment_cents, enrolled):
            return None
        if self.is_mass_change and period:
            previous = row.previous_allotment_cents
            change = mass_changes.as_a_difference(
                change, previous, enrolled, period, rules.maximums
            )
            if not mass_changes.is_needed(change, enrolled):
                return None
            for later in mass_changes.later_amounts(change, period, case):
                if not (options.leave_later_amounts or _has_a_row(later, row, in_file)):
                    description = f"has {later}, or import with leave_later_amounts"
                    raise invalid_field("household_id", description)
        elif not alters_any_month(change, enrolled):
            return None
        decided = rules.decide(new, change, case)
        self._count(decided, enrolled)
        return decided

    def _count(self, decided: CheckedChange, enrolled: Enrolled) -> None:
        before, after = before_and_after(decided.change, enrolled, decided.change.effective_month)
        self.totals.before_cents += before
        self.totals.after_cents += after
        self.totals.raised_count += after > before
        self.totals.lowered_count += after < before
        self.totals.notice_count += decided.notice is not None


def _by_whole_households(changes: Iterator[CheckedChange]) -> Iterator[list[CheckedChange]]:
    """Cuts changes into batches, and never between two changes of one household.

    Each of a household's letters names the one before, so they must be written together.
    """
    batch: list[CheckedChange] = []
    for _, of_household in groupby(changes, attrgetter("change.household_id")):
        batch += of_household
        if len(batch) >= _ROWS_AT_ONCE:
            yield batch
            batch = []
    if batch:
        yield batch


def _certification_of(row: _Row, month: Month, case: Case) -> Id:
    certification_id = row.certification_id
    if certification_id is None:
        if (period := first_period_from(month, case.certified.periods)) is None:
            message = (
                f"The household is not certified for {format_month(month)} or any later month."
            )
            raise Refusal(Reason.NOT_FOUND, message)
        certification_id = period.certification_id
    if certification_id not in case.household.enrollments:
        message = f"The household has no enrollment for certification {certification_id}."
        raise Refusal(Reason.NOT_FOUND, message)
    return certification_id


def _was_made(change: AllotmentChange, previous_cents: int | None, enrolled: Enrolled) -> bool:
    terms = attrgetter("effective_month", "last_month", "monthly_allotment_cents", "reason")
    made = [
        each for each in enrolled.changes if terms(each) == terms(change) and not each.withdrawn
    ]
    if previous_cents is None:
        return bool(made)
    difference = change.monthly_allotment_cents - previous_cents
    return any(each.difference_cents in (None, difference) for each in made)


def _has_a_row(later: LaterAmount, row: _Row, in_file: Container[_Place]) -> bool:
    certification_ids = [later.certification_id, *([None] if later.month else [])]
    return any((row.household_id, each, later.month) in in_file for each in certification_ids)


def _problem(refusal: Refusal) -> tuple[str, str]:
    for violation in refusal.violations:
        column = violation.field.removesuffix("_cents")
        if column in ("household_id", "monthly_allotment"):
            return column, violation.description
    return "", f"is refused: {refusal.message.removesuffix('.')}"
