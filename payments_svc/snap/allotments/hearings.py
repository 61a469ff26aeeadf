"""Records hearings on a cut: continued benefits, and then the result (7 CFR 273.15(k))."""

from collections.abc import Sequence
from dataclasses import replace

from benefit_rules.notice import HearingStep
from benefits.payments.v1.allotments_pb2 import AllotmentHearingRecorded
from common.call import Work
from common.db.rows import insert_many
from common.errors import Reason, Refusal, invalid_field
from common.events.outbox import emit_many
from common.rpc.history import in_words
from common.rpc.messages import render
from common.values.kinds import Id
from common.values.months import month_range
from payments_svc.snap.allotments import rules, store
from payments_svc.snap.allotments.model import HearingEntry, NewHearingStep, Notice
from payments_svc.snap.enrollments.model import AllotmentChange
from payments_svc.snap.issuance.model import Household, KeptFor, KeptMonth
from payments_svc.snap.letters import store as letters
from payments_svc.snap.letters.cases import comparer_for, load_case
from payments_svc.snap.letters.model import Certified, Request, WrittenLetter
from payments_svc.snap.letters.schedule import amount_in
from payments_svc.snap.letters.writing import save_comparisons
from payments_svc.snap.locks import lock_households

_CONTINUED = HearingStep.CONTINUE_BENEFITS


def record_hearing(
    work: Work, asked: NewHearingStep, household_id: Id, certified: Certified
) -> None:
    lock_households(work.db, [household_id])
    case = load_case(work, household_id, certified)
    changes = rules.enrollment_in(case.household, asked.id)[1].changes
    notices = [n for n in store.notices_of(work.db, household_id) if n.enrollment_id == asked.id]
    record = [e for e in store.hearings_of(work.db, household_id) if e.enrollment_id == asked.id]
    cuts = [e for e in letters.letters_of(work.db, household_id) if e.enrollment_id == asked.id]
    steps = {each.letter_id: each.step for each in record}
    contested = _contested(asked, changes, notices, cuts, steps)
    number = max((each.number for each in record), default=0) + 1
    facts = asked.step, asked.reason, work.actor, work.now, number
    if isinstance(contested, WrittenLetter):
        _check_step(asked, steps.get(contested.id))
        entries = [HearingEntry(household_id, asked.id, None, *facts, contested.id)]
        after = _with_months_kept(case.household, contested, asked.step)
    else:
        _check_step(asked, contested.hearing)
        covered = rules.covered_with(contested, changes, notices, work.clock.date_of)
        sequences = [each.sequence for each in covered if each.hearing is contested.hearing]
        entries = [HearingEntry(household_id, asked.id, each, *facts) for each in sequences]
        heard = [replace(c, hearing=asked.step) if c.sequence in sequences else c for c in changes]
        after = rules.with_changes(case.household, asked.id, heard)
    insert_many(work.db, "allotment_hearings", HearingEntry, entries)
    emit_many(work, ((household_id, render(AllotmentHearingRecorded, each)) for each in entries))
    if after.kept != case.household.kept:
        letters.replace_kept(work.db, {household_id: after.kept})
    request = Request(case.household, is_upheld=asked.step is HearingStep.AGENCY_UPHELD)
    save_comparisons(work, comparer_for(work).compare_write(case, after, request))


def _contested(
    asked: NewHearingStep,
    changes: Sequence[AllotmentChange],
    notices: Sequence[Notice],
    cuts: Sequence[WrittenLetter],
    steps: dict[Id | None, HearingStep],
) -> AllotmentChange | WrittenLetter:
    """Finds the cut that a hearing step is about.

    That is an allotment change or, if no change caused the cut, the letter that announced it.
    `steps` has the latest hearing step for each such letter.
    """
    if asked.sequence:
        if asked.sequence > len(changes):
            raise invalid_field(
                "sequence",
                f"must be at most {len(changes)}, the number of changes that this enrollment has",
            )
        return changes[asked.sequence - 1]
    if asked.step is not _CONTINUED:
        waiting: list[AllotmentChange | WrittenLetter] = [
            *(each for each in changes if each.hearing is _CONTINUED),
            *(each for each in cuts if steps.get(each.id) is _CONTINUED),
        ]
        if waiting:
            return waiting[0]
    if cuts and cuts[-1].sequence is None:
        return cuts[-1]
    if not notices:
        message = (
            "No change of this enrollment gave notice of a cut. Give the sequence number of the"
            " change that is appealed."
        )
        raise Refusal(Reason.HEARING_STATE_CONFLICT, message)
    return changes[notices[-1].sequence - 1]


def _check_step(asked: NewHearingStep, on_record: HearingStep | None) -> None:
    if on_record is None:
        return
    if on_record is asked.step or not (on_record is _CONTINUED or asked.correction):
        message = f"The hearing on this cut already has this step on record: {in_words(on_record)}."
        if on_record is not asked.step:
            message += " If that was entered wrongly, record this step as a correction."
        raise Refusal(Reason.HEARING_STATE_CONFLICT, message, step=on_record)


def _with_months_kept(household: Household, cut: WrittenLetter, step: HearingStep) -> Household:
    """Applies a hearing step to a cut that no allotment change caused.

    There is no change to set aside, so each month that the letter lowered is kept at its earlier
    amount, up to the last month that had one (7 CFR 273.15(k)(2)). If the agency is upheld, those
    months are no longer kept.
    """
    kept = dict(household.kept)
    for month in month_range(cut.first_month, cut.previous_amounts[-1][0]):
        cents, allotment, enrollment_id = amount_in(cut.previous_amounts, month)
        stated = next(each for first, each in reversed(cut.amounts) if first <= month)
        if not enrollment_id or cents <= stated:
            continue
        if step is not HearingStep.AGENCY_UPHELD:
            facts = cents, allotment, enrollment_id, KeptFor.HEARING
            kept[month] = KeptMonth(household.id, month, *facts)
        elif month in kept and kept[month].kept_for == KeptFor.HEARING:
            del kept[month]
    return household._replace(kept=kept)
