"""The two-person rule for payments. Pure.

Nobody should be able both to make money owed and to approve it alone. One approver is enough if:

- the approver entered none of the child's facts and none of the payment's rates;
- the payment only repeats the previous month's (see `is_unchanged`);
- the payment is a one-off that someone else entered; or
- someone else waived an overlap of its placement, and the approver has entered no fact or rate
  since then.

Any other payment needs two approvers.

Whoever entered a one-off can never approve it. Whoever waived an overlap normally cannot approve
either placement's payment for that month. The one exception is that they may give the second
approval, if the first approver entered a fact or a rate after the waiver.
"""

from collections.abc import Collection, Sequence
from datetime import date, datetime
from enum import Enum, auto
from typing import NamedTuple

from common.values.caller import Caller
from common.values.kinds import Id, Month
from common.values.months import last_day_of


class Authorship(NamedTuple):
    """Who entered or retracted a fact, and when."""

    author: str
    # The day from which the fact applies, if it has one.
    day: date | None
    at: datetime


class RateAuthorship(NamedTuple):
    id: Id
    age_band: str
    effective_date: date
    authorship: Authorship


class Previous(NamedTuple):
    """The previous month's payment for the same agreement or placement, payee and price."""

    id: Id
    period_start: date
    approved_at: datetime | None


class Candidate(NamedTuple):
    """A pending payment, with the people who entered or approved anything that it depends on."""

    month: Month
    # Who entered the child's facts and the payment's rates.
    facts: Sequence[Authorship]
    overlap_waivers: Sequence[Authorship]
    one_off_author: str | None
    first_approved_by: str | None


class Effect(Enum):
    """What one person's approval of a payment counts for."""

    ENOUGH = auto()
    FIRST_OF_TWO = auto()
    NOTHING = auto()


def effect_of_approval(approver: Caller, payment: Candidate) -> Effect:
    """Returns what this person's approval counts for, assuming the payment is new or changed."""
    if payment.one_off_author:
        return Effect.NOTHING if approver.is_author(payment.one_off_author) else Effect.ENOUGH
    first = payment.first_approved_by
    other = Caller(first) if first and not approver.is_author(first) else None
    if any(approver.is_author(waiver.author) for waiver in payment.overlap_waivers):
        # Whoever waived the overlap normally cannot approve. But suppose that Ann waives it, and
        # Bea then corrects the placement. Bea's approval is only the first of two, and a small
        # office has no third person. So Ann may give the second: both have agreed to the overlap.
        is_needed = other and not _may_approve_alone(other, payment)
        return Effect.ENOUGH if is_needed else Effect.NOTHING
    return Effect.ENOUGH if other or _may_approve_alone(approver, payment) else Effect.FIRST_OF_TWO


def _may_approve_alone(approver: Caller, payment: Candidate) -> bool:
    """Says whether this person's approval is enough without a second approver.

    It is enough if they entered none of the facts or rates. It is also enough if an overlap was
    waived after their last entry, because whoever waived it counts as having checked their entries.
    """
    own = [fact.at for fact in payment.facts if approver.is_author(fact.author)]
    return not own or any(max(own) <= waiver.at for waiver in payment.overlap_waivers)


def is_unchanged(payment: Candidate, previous: Previous | None) -> bool:
    """Says whether the payment only repeats the previous month's approved payment.

    The same payee and price are not enough. If one person retracts an end date that another
    entered, the next month looks just like the last, but only that one person says it is owed. So
    each fact that applies to this month must pass two tests. It already applied on the previous
    payment's first day, and it was on file when that payment was approved.
    """
    if previous is None or previous.approved_at is None:
        return False
    last_day = last_day_of(payment.month)
    return all(
        fact.day <= previous.period_start and fact.at <= previous.approved_at
        for fact in payment.facts
        if fact.day and fact.day <= last_day
    )


def authors_of_rates(
    rates: Sequence[RateAuthorship], in_force: Collection[Id], last_day: date
) -> list[Authorship]:
    """Returns who set or retracted the rates that count as a payment's rates.

    `in_force` has the ids of the rates that price the payment's days. Take the date on which the
    earliest of them began. Every rate of that age band counts if it begins between that date and
    `last_day`, the payment's last day. That includes rates that were replaced or retracted, because
    retracting a rate changes the price just as setting one does.
    """
    first = min((rate for rate in rates if rate.id in in_force), key=lambda r: r.effective_date)
    return [
        rate.authorship
        for rate in rates
        if rate.age_band == first.age_band
        and first.effective_date <= rate.effective_date <= last_day
    ]
