"""An early renewal at a lower allotment cuts months of the old period, which needs notice.

The new enrollment gets two changes: the old allotment for those months, and then the cut. So the
letter and a hearing work as for any cut, and continued benefits end with the old period
(7 CFR 273.15(k)(2)). A period that is keyed again is no renewal, and cannot be enrolled at less.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from benefit_rules.notice import NoticePolicy, check_month_may_fall, earliest_lower_month
from common.call import Work
from common.errors import Reason, Refusal
from common.months import ONE_DAY, add_months, format_month, month_of, month_range
from common.values import Month
from payments_svc.snap.allotments import store
from payments_svc.snap.allotments.model import Decided, Notice, Standing
from payments_svc.snap.allotments.rules import notice_of
from payments_svc.snap.enrollments.model import (
    AllotmentChange,
    CertifiedPeriod,
    EarlyRenewal,
    NewEnrollment,
)
from payments_svc.snap.enrollments.rules import allotment_for, check_certified


def require_notice(work: Work, new: NewEnrollment, periods: Sequence[CertifiedPeriod]) -> None:
    """For an enrollment that this transaction has just made, and that a refusal undoes."""
    own = check_certified(new, periods)
    _refuse_a_cut_by_keying_again(work, new, own, periods)
    for old in periods:
        if old.displaced_through and old.first_day <= old.last_day == own.first_day - ONE_DAY:
            ids = new.household_id, new.certification_id, old.certification_id
            renewal = EarlyRenewal(*ids, own.first_day, min(own.last_day, old.displaced_through))
            if notice := give_notice(work, renewal, work.today):
                _check_in_time(notice, work.policy(NoticePolicy))


def give_notice(work: Work, renewal: EarlyRenewal, notice_date: date) -> Notice | None:
    """The renewal has just been enrolled, under its household's lock."""
    this_month = month_of(work.today)
    standings = store.standings_of(work, [renewal.household_id], this_month)[renewal.household_id]
    by_certification = {each.enrollment.certification_id: each for each in standings}
    new = by_certification[renewal.certification_id].enrollment
    old = by_certification.get(renewal.displaced_certification_id)
    cents = new.initial_allotment_cents
    if old is None or not (lowered := _first_month_lowered(renewal, old, cents, this_month)):
        return None
    before = allotment_for(lowered, old.enrollment.initial_allotment_cents, old.changes)
    kept = AllotmentChange(
        household_id=new.household_id,
        enrollment_id=new.id,
        sequence=1,
        # Not `lowered`: a change that begins later would outrank a worker's that begins before it.
        effective_month=min(this_month, month_of(renewal.first_day)),
        monthly_allotment_cents=before,
        reason="The allotment of the period that was renewed early.",
        created_by=work.actor,
        created_at=work.now,
        last_month=month_of(renewal.last_day),
    )
    cut = replace(
        kept, sequence=2, monthly_allotment_cents=cents, reason="Renewed early.", last_month=None
    )
    notice = notice_of(cut, lowered, before, notice_date, work.policy(NoticePolicy))
    store.add(work, [Decided(kept, None), Decided(cut, notice)])
    return notice


def _refuse_a_cut_by_keying_again(
    work: Work, new: NewEnrollment, own: CertifiedPeriod, periods: Sequence[CertifiedPeriod]
) -> None:
    """Against the retracted period that was enrolled last, if it had begun to be paid."""
    shared = {
        old.certification_id: (first, last)
        for old in periods
        if old.displaced_through and old.last_day < old.first_day
        if (first := max(own.first_day, old.first_day))
        <= (last := min(own.last_day, old.displaced_through))
    }
    if not shared:
        return
    since = month_of(min(each.first_day for each in periods))
    standings = store.standings_of(work, [new.household_id], since)[new.household_id]
    retracted = [each for each in standings if each.enrollment.certification_id in shared]
    if not retracted:
        return
    old = max(retracted, key=lambda each: (each.enrollment.created_at, each.enrollment.id))
    enrollment = old.enrollment
    first, last = shared[enrollment.certification_id]
    if not any(old.is_settled(month) for month in month_range(month_of(first), work.today)):
        return
    ids = new.household_id, new.certification_id, enrollment.certification_id
    days, cents = EarlyRenewal(*ids, first, last), new.monthly_allotment_cents
    if lowered := _first_month_lowered(days, old, cents, month_of(work.today)):
        earliest = format_month(earliest_lower_month(work.today, work.policy(NoticePolicy)))
        before = allotment_for(lowered, enrollment.initial_allotment_cents, old.changes)
        raise _enroll_then_change(lowered, before, earliest)


def _first_month_lowered(
    renewal: EarlyRenewal, old: Standing, cents: int, this_month: Month
) -> Month | None:
    """A month in which the old period keeps a day is still priced by it."""
    first = max(add_months(month_of(renewal.first_day - ONE_DAY), 1), this_month)
    enrollment = old.enrollment
    for month in month_range(first, renewal.last_day):
        before = allotment_for(month, enrollment.initial_allotment_cents, old.changes)
        if not old.is_settled(month) and cents < before:
            return month
    return None


def _check_in_time(notice: Notice, policy: NoticePolicy) -> None:
    try:
        check_month_may_fall(notice.first_lowered_month, None, notice.notice_date, policy)
    except Refusal as refusal:
        month, cents = notice.first_lowered_month, notice.previous_allotment_cents
        raise _enroll_then_change(month, cents, refusal.facts["earliest_month"]) from None


def _enroll_then_change(month: Month, cents: int, earliest: object) -> Refusal:
    dollars = cents // 100
    message = (
        f"The household was certified for {format_month(month)} at ${dollars}, and is owed notice "
        f"of a cut. Enroll it at ${dollars}, then change the allotment from {earliest}, or sooner "
        "with an exemption."
    )
    return Refusal(Reason.NOTICE_PERIOD_NOT_MET, message, earliest_month=earliest)
