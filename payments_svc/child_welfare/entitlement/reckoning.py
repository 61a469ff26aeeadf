"""Sets what each payee is owed for a child's month against what they were sent. Pure.

Money counts for its payee whichever agreement or placement it went out under, so keying a record
again cannot pay a month again. Subsidies and per diem are reckoned apart.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from common.values import Id
from payments_svc.child_welfare.entitlement.model import Judgment, PerDiemJudgment
from payments_svc.child_welfare.payments.model import LivePayment, OneOffRow

J = TypeVar("J", Judgment, PerDiemJudgment)

_CENTS: Callable[[Judgment | PerDiemJudgment], int] = attrgetter("cents")


@dataclass(slots=True)
class Balance(Generic[J]):
    """One sum that a payee was sent, and what it now stands for."""

    record_id: Id | None
    payee_id: Id | None
    sent_cents: int
    dues: list[J]
    # None for what a previous system sent, with the arrears that have been keyed for it.
    payment: LivePayment | None = None
    # That is an estimate, from this judgment of the facts at takeover.
    estimate: J | None = None
    # What the payee is short, or below zero overpaid, after their other sums have been set off.
    difference_cents: int = 0
    # What its record now owes to someone else, who is paid when this payee's excess is adjusted.
    withheld: J | None = None
    # The part of `sent_cents` that one-offs make up.
    arrears_cents: int = 0
    # Nobody can yet say what is owed, so the sum is neither short nor over.
    in_doubt: bool = False

    @property
    def owed_cents(self) -> int:
        return self.sent_cents + self.difference_cents

    @property
    def surplus_cents(self) -> int:
        return self.sent_cents - sum(map(_CENTS, self.dues))


class Reckoning(NamedTuple, Generic[J]):
    # One for each of the child's agreements, or placements.
    judgments: Sequence[J]
    balances: list[Balance[J]]
    # What needs a payment of its own.
    payable: list[J]

    def balance_of(self, payment: LivePayment) -> Balance[J]:
        return next(b for b in self.balances if b.payment and b.payment.id == payment.id)

    def balance_with(self, arrears: OneOffRow) -> Balance[J]:
        return next(each for each in self.balances if _is_made_up_by(arrears, each))

    def judgment_of(self, record_id: Id | None) -> J:
        for each in self.judgments:
            if each.record_id == record_id:
                return each
        raise KeyError(record_id)

    def replaced_by(self, due: J) -> Id | None:
        """The last payment that the record sent to another payee, if it did."""
        sent = [b.payment.id for b in self.balances if b.payment and b.record_id == due.record_id]
        return max(sent) if sent else None


def reckon(
    judgments: Sequence[J],
    disbursed: Sequence[LivePayment],
    at_takeover: Sequence[J] | None,
    arrears: Sequence[OneOffRow] = (),
) -> Reckoning[J]:
    """Without `at_takeover`, a previous system paid just what is owed for its months."""
    dues = [j for j in judgments if j.is_paid_here or (at_takeover is not None and j.cents)]
    if not disbursed and at_takeover is None and not arrears:
        return Reckoning(judgments, [], dues)
    balances: list[Balance[J]] = [
        Balance(row.record_id, row.payee_id, row.paid_cents, [], row) for row in sorted(disbursed)
    ]
    for then in at_takeover or ():
        if then.cents:
            balances.append(Balance(then.record_id, then.payee_id, then.cents, [], estimate=then))
    for row in arrears:
        _add_arrears(row, balances)
    # Each sum covers its own record before any is counted towards another.
    loose = [due for due in dues if not _joins_its_own(due, balances)]
    unsent = loose and [due for due in loose if not _joins_a_surplus(due, balances)]
    _set_off(balances)
    payable = unsent and [due for due in unsent if not _waits(due, balances)]
    return Reckoning(judgments, balances, payable)


def _is_made_up_by(arrears: OneOffRow, balance: Balance[J]) -> bool:
    whose = (balance.record_id, balance.payee_id)
    return balance.payment is None and whose == (arrears.arrears_of, arrears.payee_id)


def _add_arrears(row: OneOffRow, balances: list[Balance[J]]) -> None:
    """They count from when they are keyed, so that nobody keys them again meanwhile."""
    if not any(_is_made_up_by(row, each) for each in balances):
        balances.append(Balance(row.arrears_of, row.payee_id, 0, []))
    balance = next(each for each in balances if _is_made_up_by(row, each))
    balance.sent_cents += row.paid_cents
    balance.arrears_cents += row.paid_cents


def _joins_its_own(due: J, balances: list[Balance[J]]) -> bool:
    own = (due.record_id, due.payee_id, due.is_paid_here)
    for balance in balances:
        if (balance.record_id, balance.payee_id, balance.payment is not None) == own:
            balance.dues.append(due)
            return True
    return False


def _joins_a_surplus(due: J, balances: list[Balance[J]]) -> bool:
    theirs = [balance for balance in balances if balance.payee_id == due.payee_id]
    if sum(balance.surplus_cents for balance in theirs) > 0:
        max(theirs, key=lambda balance: balance.surplus_cents).dues.append(due)
    elif not due.is_paid_here:
        balances.append(Balance(due.record_id, due.payee_id, 0, [due]))
    else:
        return False
    return True


def _set_off(balances: list[Balance[J]]) -> None:
    """A payee is never both short and overpaid."""
    for balance in balances:
        balance.difference_cents = -balance.surplus_cents
    for short, over in permutations(balances, 2):
        if short.payee_id == over.payee_id and over.difference_cents < 0 < short.difference_cents:
            cents = min(short.difference_cents, -over.difference_cents)
            short.difference_cents -= cents
            over.difference_cents += cents


def _waits(due: J, balances: list[Balance[J]]) -> bool:
    """A record's month that has gone out is frozen, so paying it to another takes two people."""
    for balance in balances:
        if balance.payment and balance.record_id == due.record_id and balance.difference_cents < 0:
            balance.withheld = due
            return True
    return False
