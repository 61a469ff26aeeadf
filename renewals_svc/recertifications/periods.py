"""What a household's certifications, however they change, make of its recertifications. Pure."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime
from itertools import count
from uuid import UUID, uuid5

from common.months import month_of
from common.values import Id, Month
from renewals_svc.certifications.model import Certification, CertificationStatus
from renewals_svc.certifications.rules import History
from renewals_svc.recertifications.deadlines import with_deadlines
from renewals_svc.recertifications.model import WAITING_FOR_HOUSEHOLD, Recertification, Status
from renewals_svc.recertifications.policy import RecertificationPolicy
from renewals_svc.recertifications.rules import open_status

# When each notice went out, by household and the expiration date that it stated.
NoticeDates = Mapping[tuple[Id, date], date]


def on_their_periods(cases: Sequence[Recertification], history: History) -> list[Recertification]:
    """Moves each to its period's end. If that was retracted, the period is the one keyed in its
    place: the latest that shares a day with it and is not another recertification's."""
    by_id = {period.id: period for period in history}
    taken = {case.certification_id for case in cases}
    free = [period for period in history if period.covers_a_day and period.id not in taken]
    moved = []
    for case in cases:
        period = by_id[case.certification_id]
        if period.status is CertificationStatus.RETRACTED:
            period = next((each for each in reversed(free) if _overlap(each, period)), period)
        end = period.certification_end_date
        moved.append(replace(case, certification_id=period.id, expiration_date=end))
    return moved


def in_step(
    cases: Sequence[Recertification],
    history: History,
    notices: NoticeDates,
    today: date,
    policy: RecertificationPolicy,
) -> list[Recertification]:
    """`cases` are one household's, oldest first, from `on_their_periods`. Only the latest of a
    period's can change its status."""
    latest = {case.certification_id: case.id for case in cases}
    settled = []
    for case in cases:
        notice_date = notices.get((case.household_id, case.expiration_date))
        if case.decided_date is None or case.is_open:
            case = with_deadlines(replace(case, notice_date=notice_date), policy)
        is_latest = latest[case.certification_id] == case.id
        settled.append(_settled(case, history, today) if is_latest else case)
    return settled


def id_of_next_period(household_id: Id, start: date, history: History) -> Id:
    """An approval that a restore lost gets the same id when it is keyed again, and so finds the
    enrollment that payments made the first time."""
    used = {period.id for period in history}
    ids = (str(uuid5(UUID(household_id), f"{start} {attempt}")) for attempt in count())
    return next(each for each in ids if each not in used)


def month_paid_by_previous_system(
    start: date, history: History, date_of: Callable[[datetime], date]
) -> Month | None:
    """The month of `start`, if an imported period had begun it by the time of the import."""
    month = month_of(start)
    imported = (each for each in history if each.imported and month <= date_of(each.created_at))
    return month if any(month <= each.certification_end_date for each in imported) else None


def _settled(case: Recertification, history: History, today: date) -> Recertification:
    by_id = {period.id: period for period in history}
    period, approved = by_id[case.certification_id], by_id.get(case.new_certification_id or "")
    is_undone = approved is not None and approved.status is CertificationStatus.RETRACTED
    if case.status in (Status.DENIED, Status.WITHDRAWN):
        return case
    if case.status is Status.APPROVED and not is_undone:
        return case
    case = replace(case, new_certification_id=None)
    if period.status in (CertificationStatus.TERMINATED, CertificationStatus.RETRACTED):
        return case if case.status is Status.LAPSED else replace(case, status=Status.CANCELLED)
    status = open_status(case)
    can_lapse = status in WAITING_FOR_HOUSEHOLD
    start = period.certification_start_date
    later = (
        each for each in history if each.covers_a_day and each.certification_start_date > start
    )
    if successor := next(later, None):
        if can_lapse and successor.certification_start_date > case.last_action_date:
            return replace(case, status=Status.LAPSED)
        decided = case.decided_date or today
        return replace(
            case, status=Status.APPROVED, new_certification_id=successor.id, decided_date=decided
        )
    return replace(
        case, status=Status.LAPSED if can_lapse and today > case.last_action_date else status
    )


def _overlap(one: Certification, other: Certification) -> bool:
    first = max(one.certification_start_date, other.certification_start_date)
    return first <= min(one.certification_end_date, other.certification_end_date)
