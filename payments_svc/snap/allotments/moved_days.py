"""A correction on renewals can put months under another period, whose allotment is lower.

Renewals knows no amounts, so it cannot refuse. The enrollment that now has the months keeps the
higher allotment until notice has run, and then gets a cut, with its letter and its hearing.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import groupby

from benefit_rules.notice import Exemption, NoticePolicy, earliest_lower_month
from benefits.renewals.v1.certification_events_pb2 import CertificationDaysMoved
from common.call import Work
from common.events.follower import Subscription
from common.months import month_of, month_range
from common.rpc.requests import parse
from common.values import Id, Month
from payments_svc.snap.allotments import store
from payments_svc.snap.allotments.model import Decided, Standing
from payments_svc.snap.allotments.rules import notice_of
from payments_svc.snap.enrollments.model import AllotmentChange
from payments_svc.snap.enrollments.rules import allotment_for
from payments_svc.snap.locks import lock_households


@dataclass(frozen=True)
class _Moved:
    household_id: Id
    from_certification_id: Id
    to_certification_id: Id
    first_day: date
    last_day: date
    moved_date: date
    exemption: Exemption | None


@dataclass(frozen=True)
class _Fall:
    first: Month
    last: Month
    before_cents: int
    after_cents: int


def _give_notice(work: Work, event: CertificationDaysMoved) -> None:
    """A period that is not yet enrolled gets its notice when it is."""
    moved = parse(event, _Moved)
    lock_households(work.db, [moved.household_id])
    standings = store.standings_of(work, [moved.household_id], month_of(work.today))
    own = {each.enrollment.certification_id: each for each in standings.get(moved.household_id, ())}
    old, new = own.get(moved.from_certification_id), own.get(moved.to_certification_id)
    reason = (
        f"The days from {moved.first_day} were under certification "
        f"{moved.from_certification_id} until {moved.moved_date}."
    )
    # The feed may be read again.
    if old and new and all(change.reason != reason for change in new.changes):
        store.add(work, list(_changes(work, moved, old, new, reason)))


def _changes(
    work: Work, moved: _Moved, old: Standing, new: Standing, reason: str
) -> Iterator[Decided]:
    policy = work.policy(NoticePolicy)
    earliest = earliest_lower_month(work.today, policy)
    sequence = len(new.changes)
    for fall in _falls(moved, work.clock.start_of(moved.moved_date), old, new):
        kept = AllotmentChange(
            household_id=moved.household_id,
            enrollment_id=new.enrollment.id,
            sequence=(sequence := sequence + 1),
            effective_month=fall.first,
            monthly_allotment_cents=fall.before_cents,
            reason=reason,
            created_by=work.actor,
            created_at=work.now,
            last_month=fall.last,
        )
        yield Decided(kept, None)
        if (lowered := fall.first if moved.exemption else max(fall.first, earliest)) <= fall.last:
            cut = replace(
                kept,
                sequence=(sequence := sequence + 1),
                effective_month=lowered,
                monthly_allotment_cents=fall.after_cents,
                exemption=moved.exemption,
            )
            yield Decided(cut, notice_of(cut, lowered, fall.before_cents, work.today, policy))


def _falls(moved: _Moved, day_began: datetime, old: Standing, new: Standing) -> Iterator[_Fall]:
    """A month is priced by the period that has its first day."""
    # The audit asks for a retracted period's enrollment to be set to $0.
    as_it_stood = [
        change
        for change in old.changes
        if change.monthly_allotment_cents or change.created_at < day_began
    ]

    def amounts(month: Month) -> tuple[int, int]:
        return (
            allotment_for(month, old.enrollment.initial_allotment_cents, as_it_stood),
            allotment_for(month, new.enrollment.initial_allotment_cents, new.changes),
        )

    months = month_range(month_of(moved.first_day), moved.last_day)
    for (before, after), run in groupby((m for m in months if m >= moved.first_day), amounts):
        if after < before:
            alike = list(run)
            yield _Fall(alike[0], alike[-1], before, after)


NOTICING_MOVED_DAYS = Subscription(CertificationDaysMoved, _give_notice)
