"""How much of a per-diem payment can be claimed under Title IV-E: each day by its own finding.
Pure."""

from collections.abc import Sequence
from datetime import date

from payments_svc.child_welfare.entitlement.model import ChildFacts, Share
from payments_svc.child_welfare.entitlement.pricing import Price
from payments_svc.child_welfare.facts.retraction import standing
from payments_svc.child_welfare.facts.timeline import term_in_force

_NONE = Share(0, 0, 0)
# Each with its cents.
_Days = list[tuple[date, int]]


def is_ive_eligible(child: ChildFacts, day: date) -> bool:
    finding = term_in_force(standing(child.eligibility), day)
    return finding is not None and finding.eligible


def eligible_cents(child: ChildFacts, price: Price) -> int:
    first, last = price.period
    if not any(first < finding.effective_date <= last for finding in child.eligibility):
        return price.cents if is_ive_eligible(child, first) else 0
    return sum(cents for day, cents in price.by_day().items() if is_ive_eligible(child, day))


def share_of(
    child: ChildFacts, written: Price, adjusted_cents: int = 0, owed: Sequence[Price] = ()
) -> Share:
    """Money is for the days that it was written for, until it is adjusted or comes to just what
    other days are owed. A missing FMAP holds up no foster home: the rate is 0 until policy has it.
    """
    if not child.eligibility:
        return _NONE
    paid, as_written = written.cents + adjusted_cents, eligible_cents(child, written)
    is_for_other_days = list(owed) != [written] and paid == sum(price.cents for price in owed)
    if adjusted_cents or is_for_other_days:
        of_paid = _eligible_part(child, paid, _in_order_paid(written, owed))
    else:
        of_paid = as_written
    of_payment = as_written if adjusted_cents else of_paid
    if not (of_payment or of_paid):
        return _NONE
    rate = child.tariff.policy.fmap_on(written.period.first_day) or 0
    return Share(of_payment, of_paid - of_payment, rate)


def _in_order_paid(written: Price, owed: Sequence[Price]) -> list[_Days]:
    """Its own days that are still owed, then other days that are, then those that no longer are."""
    own = written.by_day()
    due = [each for price in owed for each in price.by_day().items()]
    due_days = {day for day, _ in due}
    groups = (
        [(day, cents) for day, cents in due if day in own],
        [(day, cents) for day, cents in due if day not in own],
        [(day, cents) for day, cents in own.items() if day not in due_days],
    )
    return [group for group in groups if group]


def _eligible_part(child: ChildFacts, paid_cents: int, groups: Sequence[_Days]) -> int:
    """Each group is paid in full before the next, and the last takes whatever is left."""
    part = 0
    for days in groups:
        price = sum(cents for _, cents in days)
        taken = paid_cents if days is groups[-1] else min(paid_cents, price)
        part += taken * sum(cents for day, cents in days if is_ive_eligible(child, day)) // price
        paid_cents -= taken
    return part
