"""Saves each letter, the amounts that it told the household, and the months that keep their old
amount.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from google.protobuf.message import Message

from benefit_rules.notice import NoticePolicy, deadlines
from benefits.common.v1.notices_pb2 import CLOSURE_GROUND_KEYED_WRONGLY, CLOSURE_GROUND_OTHER
from benefits.payments.v1.adverse_actions_pb2 import ClosureNoticed
from benefits.payments.v1.allotments_pb2 import AllotmentReductionNoticed, BenefitAmountsNoticed
from common.call import Work
from common.events.letters import derived_id, letter_stating
from common.events.outbox import NewEvent, emit_many
from common.server_holds.guard import require_sure_date
from common.values.kinds import Id, Month, new_id
from common.values.months import ONE_DAY, format_month
from payments_svc.snap.enrollments.model import ActionKind, ReductionGround
from payments_svc.snap.letters import store
from payments_svc.snap.letters.model import Comparison, Fall, NewLetter, Told, WrittenLetter
from payments_svc.snap.letters.schedule import stated_from


def save_comparisons(
    work: Work, comparisons: Iterable[Comparison], ground: ReductionGround = ReductionGround.OTHER
) -> None:
    """Writes the comparisons' letters, and saves what is now told and kept.

    The caller holds the households' locks, and gives all of a household's comparisons, in order.
    `ground` is the reason that is stated in a letter about an allotment change.
    """
    told: dict[Id, Told] = {}
    kept, letters, events = {}, [], []
    dates = _dates_stated(work)
    for comparison in comparisons:
        key, new = comparison.told.household_id, comparison.told
        if key in told:
            new = new._replace(letter_id=told[key].letter_id)
        if comparison.letter:
            event, letter = _written(work, comparison, comparison.letter, ground, dates)
            events.append(enveloped(event, letter, new))
            letters.append(letter)
            new = new._replace(letter_id=letter.id)
        if new != comparison.case.told or key in told:
            told[key] = new
        if comparison.kept != comparison.case.household.kept:
            kept[key] = comparison.kept
    store.save_told(work.db, told.values())
    store.replace_kept(work.db, kept)
    if letters:
        require_sure_date(work)
        send(work, letters, events)


def tell_again(work: Work, told: Told, first_month: Month) -> Id:
    """Writes a letter that repeats what was told from a month on, and returns the letter's id."""
    require_sure_date(work)
    amounts = stated_from(told.amounts, first_month)
    letter = WrittenLetter(told.household_id, new_id(), amounts, work.now)
    send(work, [letter], [enveloped(_of_amounts(letter, _dates_stated(work)), letter, told)])
    return letter.id


def enveloped(event: Message, letter: WrittenLetter, told: Told | None) -> NewEvent:
    """Builds a letter's event, which says that it replaces the household's previous letter.

    A letter states every month from its first month on, so the previous one is no longer true.
    """
    replaces = [told.letter_id] if told and told.letter_id else []
    envelope = letter_stating(id=letter.id, amounts=letter.amounts, replaces=replaces)
    return letter.household_id, event, envelope


def send(work: Work, letters: Sequence[WrittenLetter], events: Sequence[NewEvent]) -> None:
    store.add_letters(work.db, letters)
    emit_many(work, events)


def _dates_stated(work: Work) -> dict[str, str]:
    """Returns the dates that every letter of today states, by the name of each one's field."""
    dates = vars(deadlines(work.today, work.policy(NoticePolicy))) | {"notice_date": work.today}
    return {name: str(day) for name, day in dates.items()}


def _written(
    work: Work,
    comparison: Comparison,
    new: NewLetter,
    ground: ReductionGround,
    dates: dict[str, str],
) -> tuple[Message, WrittenLetter]:
    household_id, fall = comparison.told.household_id, new.fall
    amounts = stated_from(comparison.told.amounts, new.first_month)
    enrolled, periods = comparison.case.household.enrollments, comparison.case.certified.periods
    unenrolled = [p.certification_id for p in periods if p.certification_id not in enrolled]
    letter = WrittenLetter(household_id, new_id(), amounts, work.now, unenrolled)
    if fall is None:
        return _of_amounts(letter, dates), letter
    stated: dict[str, Any] = dates | {"household_id": household_id}
    if exemption := fall.cause.exemption:
        stated["exemption"] = f"NOTICE_EXEMPTION_{exemption.upper()}"
    if not fall.is_covered:
        closure = _closure(comparison, fall, letter, stated)
        return closure, letter._replace(id=derived_id(closure))
    change = fall.cause.request and fall.cause.request.change
    # A month that now comes to $0 has no enrollment, so use the one that it had before.
    paying = fall.after.enrollment_id or fall.before.enrollment_id
    letter = letter._replace(
        enrollment_id=change.enrollment_id if change else paying,
        sequence=change.sequence if change else None,
        previous_amounts=new.previous,
    )
    stated["ground"] = f"REDUCTION_GROUND_{(ground if change else ReductionGround.OTHER).upper()}"
    reduction = AllotmentReductionNoticed(
        enrollment_id=letter.enrollment_id,
        sequence=letter.sequence,
        first_lowered_month=format_month(fall.month),
        last_month=format_month(change.last_month) if change and change.last_month else None,
        previous_allotment_cents=fall.before.allotment_cents,
        monthly_allotment_cents=fall.after.allotment_cents,
        **stated,
    )
    return reduction, letter


def _of_amounts(letter: WrittenLetter, dates: dict[str, str]) -> BenefitAmountsNoticed:
    """Builds a letter that cuts nothing, and so has no deadline for continuing benefits."""
    stated: dict[str, Any] = dates | {"household_id": letter.household_id}
    del stated["continuation_deadline"]
    return BenefitAmountsNoticed(**stated)


def _closure(
    comparison: Comparison, fall: Fall, letter: WrittenLetter, stated: dict[str, Any]
) -> ClosureNoticed:
    """Builds a closure letter for days lost without notice from renewals, as in a retraction."""
    action, enrolled = fall.cause.action, comparison.case.household.enrollments.items()
    is_retracted = action is not None and action.action is ActionKind.RETRACTED
    periods = comparison.case.certified.periods
    starts = (p.first_day for p in periods if fall.month < p.first_day <= p.last_day)
    resumes = min(starts, default=None)
    return ClosureNoticed(
        notice_id=action.id if action and is_retracted else letter.id,
        certification_id=next(key for key, e in enrolled if e.id == fall.before.enrollment_id),
        last_covered_day=str(fall.month - ONE_DAY),
        cover_resumes_on=str(resumes) if resumes else None,
        ground=CLOSURE_GROUND_KEYED_WRONGLY if is_retracted else CLOSURE_GROUND_OTHER,
        allotment_before_cents=fall.before.allotment_cents,
        **stated,
    )
