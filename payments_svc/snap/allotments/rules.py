"""Whether an allotment may change, and what notice its household is owed (7 CFR 273.13). Pure."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from benefit_rules.allotments import MaximumAllotments
from benefit_rules.notice import NoticePolicy, check_month_may_fall, deadlines
from benefit_rules.window import WINDOW_MONTHS, window_start
from common.errors import Reason, Refusal
from common.months import add_months, format_month, month_of
from common.values import Month
from payments_svc.snap.allotments.model import Decided, Notice, Standing
from payments_svc.snap.enrollments import rules as enrollments
from payments_svc.snap.enrollments.model import (
    AllotmentChange,
    CertifiedPeriod,
    NewAllotment,
    ReductionGround,
)
from payments_svc.snap.enrollments.rules import allotment_for


@dataclass(frozen=True)
class Rules:
    maximums: MaximumAllotments
    notices: NoticePolicy
    today: date
    now: datetime
    actor: str

    def decide(
        self, new: NewAllotment, standing: Standing, periods: Sequence[CertifiedPeriod]
    ) -> Decided:
        """`periods` are the household's, earliest first."""
        enrollments.check_new_allotment(new, len(standing.changes), self.today)
        period = enrollments.period_to_change(new, standing.enrollment, standing.enrolled, periods)
        change = self.change_of(new, standing)
        if period is None:
            return Decided(change, None)
        self.maximums.check(
            new.monthly_allotment_cents,
            max(new.effective_month, period.first_day),
            period.household_size,
            confirmed=new.confirm_above_maximum,
        )
        lowered = self._first_month_lowered(change, standing, period, periods)
        return Decided(change, self._notice(new, change, standing, lowered) if lowered else None)

    def change_of(self, new: NewAllotment, standing: Standing) -> AllotmentChange:
        return AllotmentChange(
            household_id=standing.enrollment.household_id,
            enrollment_id=standing.enrollment.id,
            sequence=len(standing.changes) + 1,
            effective_month=new.effective_month,
            monthly_allotment_cents=new.monthly_allotment_cents,
            reason=new.reason,
            created_by=self.actor,
            created_at=self.now,
            last_month=new.last_month,
            exemption=new.exemption,
        )

    def _first_month_lowered(
        self,
        change: AllotmentChange,
        standing: Standing,
        period: CertifiedPeriod,
        periods: Sequence[CertifiedPeriod],
    ) -> Month | None:
        """Of those that a run has yet to issue under this enrollment."""
        enrollment = standing.enrollment
        earlier = (each.monthly_allotment_cents for each in standing.changes)
        if change.monthly_allotment_cents >= max([enrollment.initial_allotment_cents, *earlier]):
            return None
        month = max(change.effective_month, window_start(self.today), month_of(period.first_day))
        # No change begins or ends later, so every month after this one is like it.
        horizon = add_months(max(month, month_of(self.today)), WINDOW_MONTHS + 1)
        while month <= min(change.last_month or horizon, horizon):
            if not standing.is_settled(month) and enrollments.may_pay(period, month, periods):
                before, after = before_and_after(change, standing, month)
                if after < before:
                    return month
            month = add_months(month, 1)
        return None

    def _notice(
        self, new: NewAllotment, change: AllotmentChange, standing: Standing, lowered: Month
    ) -> Notice:
        try:
            check_month_may_fall(lowered, new.exemption, self.today, self.notices)
        except Refusal as refusal:
            if new.effective_month not in standing.issued_months:
                raise
            last = format_month(add_months(lowered, -1))
            message = f"{refusal.message} To correct only what was issued, end it with {last}."
            earliest = refusal.facts["earliest_month"]
            raise Refusal(Reason.NOTICE_PERIOD_NOT_MET, message, earliest_month=earliest) from None
        before, _ = before_and_after(change, standing, lowered)
        return notice_of(change, lowered, before, self.today, self.notices, new.ground)


def notice_of(
    cut: AllotmentChange,
    lowered: Month,
    before_cents: int,
    notice_date: date,
    policy: NoticePolicy,
    ground: ReductionGround = ReductionGround.OTHER,
) -> Notice:
    return Notice(
        household_id=cut.household_id,
        enrollment_id=cut.enrollment_id,
        sequence=cut.sequence,
        notice_date=notice_date,
        first_lowered_month=lowered,
        previous_allotment_cents=before_cents,
        ground=ground,
        **vars(deadlines(notice_date, policy)),
    )


def before_and_after(change: AllotmentChange, standing: Standing, month: Month) -> tuple[int, int]:
    initial = standing.enrollment.initial_allotment_cents
    return (
        allotment_for(month, initial, standing.changes),
        allotment_for(month, initial, [*standing.changes, change]),
    )


def alters_any_month(change: AllotmentChange, standing: Standing) -> bool:
    """An allotment turns only where a change begins, or in the month after one ends."""
    turns = {change.effective_month, *(each.effective_month for each in standing.changes)}
    turns.update(add_months(each.last_month, 1) for each in standing.changes if each.last_month)
    amounts = (before_and_after(change, standing, month) for month in turns)
    return any(before != after for before, after in amounts)
