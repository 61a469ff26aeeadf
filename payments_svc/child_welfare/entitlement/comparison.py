"""Compares what each payee is owed for a child's month with what they were sent. Pure.

Money counts for its payee, whichever agreement or placement it was sent under. So entering a record
again under a new id cannot pay the month twice. Subsidies and per diem are compared separately.

Here a "record" is an agreement or a placement. A "judgment" says what one record owes for the
month, which may be nothing. A "due" is a judgment that money is owed.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import permutations
from operator import attrgetter
from typing import Generic, NamedTuple, TypeVar

from common.values.kinds import Id
from payments_svc.child_welfare.entitlement.model import Judgment, PerDiemJudgment, WaivedSum
from payments_svc.child_welfare.payments.model import LivePayment, OneOffRow

J = TypeVar("J", Judgment, PerDiemJudgment)

_CENTS: Callable[[Judgment | PerDiemJudgment], int] = attrgetter("cents")


@dataclass(slots=True)
class Balance(Generic[J]):
    """One sum that a payee was sent, and the dues that it counts towards."""

    record_id: Id | None
    payee_id: Id | None
    sent_cents: int
    dues: list[J]
    # None if the sum is a previous system's payment, arrears or a waived month.
    payment: LivePayment | None = None
    # Set only if a previous system sent this sum. We have no record of its payments, so we
    # assume that it paid what the facts gave on the day that they were imported.
    estimate: J | None = None
    # How much the payee is short, or overpaid if negative, after netting their other balances.
    difference_cents: int = 0
    # Set if this payment went to the wrong payee: the due of the right payee. No payment is written
    # for that due until the wrong payee's overpayment has been adjusted or waived.
    withheld: J | None = None
    # The part of `sent_cents` that was paid as arrears.
    arrears_cents: int = 0
    # True if the payee has arrears for the month. Suppose that $700 was paid, the amount on file
    # was then corrected to $750, and $50 of arrears followed. The month needs no exception,
    # although its payment was made under the old amount.
    has_arrears: bool = False
    # True while the terms await confirmation. What is owed is unknown, so there is no difference.
    is_unconfirmed: bool = False
    # The part of `difference_cents` that waivers cover.
    waived_cents: int = 0
    # True if a supervisor decided not to pay the month at all. No payment may then be written.
    is_waived_month: bool = False

    @property
    def listed_cents(self) -> int:
        return self.difference_cents - self.waived_cents

    @property
    def forgiven_cents(self) -> int:
        return max(-self.waived_cents, 0)

    @property
    def owed_cents(self) -> int:
        return self.sent_cents + self.difference_cents

    @property
    def surplus_cents(self) -> int:
        return self.sent_cents - sum(map(_CENTS, self.dues))


class Comparison(NamedTuple, Generic[J]):
    # One judgment for each of the child's agreements, or for each placement.
    judgments: Sequence[J]
    balances: list[Balance[J]]
    # The dues that no sent money covers. Each needs a payment of its own.
    payable: list[J]

    def balance_of(self, payment: LivePayment) -> Balance[J]:
        return next(b for b in self.balances if b.payment and b.payment.id == payment.id)

    def balance_with(self, arrears: OneOffRow) -> Balance[J]:
        return _without_payment(arrears.arrears_of, arrears.payee_id, self.balances)

    def balances_of(self, payee_id: Id | None) -> list[Balance[J]]:
        return [each for each in self.balances if each.payee_id == payee_id]

    def judgment_of(self, record_id: Id | None) -> J:
        for each in self.judgments:
            if each.record_id == record_id:
                return each
        raise KeyError(record_id)

    def replaced_by(self, due: J) -> Id | None:
        """Returns the id of the payment that a new payment for this due would replace, if any.

        That is the last payment that was sent under the same record, to another payee.
        """
        sent = [b.payment.id for b in self.balances if b.payment and b.record_id == due.record_id]
        return max(sent) if sent else None


def compare(
    judgments: Sequence[J],
    disbursed: Sequence[LivePayment],
    at_takeover: Sequence[J] | None,
    arrears: Sequence[OneOffRow] = (),
    waivers: Sequence[WaivedSum] = (),
) -> Comparison[J]:
    """Matches what is owed with what was sent, and finds what is still payable.

    `at_takeover` estimates what a previous system paid. If it is None, we assume that the previous
    system paid exactly what is owed for its months.
    """
    dues = [j for j in judgments if j.is_paid_here or (at_takeover is not None and j.cents)]
    if not disbursed and at_takeover is None and not arrears and not waivers:
        return Comparison(judgments, [], dues)
    balances: list[Balance[J]] = [
        Balance(row.record_id, row.payee_id, row.paid_cents, [], row) for row in sorted(disbursed)
    ]
    for then in at_takeover or ():
        if then.cents:
            balances.append(Balance(then.record_id, then.payee_id, then.cents, [], estimate=then))
    for row in arrears:
        _add_arrears(row, balances)
    # Match each sum with its own record's due first. Only a surplus counts towards other records.
    unmatched = [due for due in dues if not _joins_its_own(due, balances)]
    if waivers:
        unmatched = [due for due in unmatched if not _joins_a_waiver(due, dues, waivers, balances)]
    unsent = unmatched and [due for due in unmatched if not _joins_a_surplus(due, balances)]
    _net_differences(balances)
    for waiver in waivers:
        _apply_waiver(waiver, balances)
    payable = unsent and [due for due in unsent if not _is_withheld(due, balances)]
    return Comparison(judgments, balances, payable)


def _without_payment(
    record_id: Id | None, payee_id: Id | None, balances: list[Balance[J]]
) -> Balance[J]:
    """Returns the record's balance for this payee that has no payment, adding it if necessary."""
    for each in balances:
        if (each.record_id, each.payee_id, each.payment) == (record_id, payee_id, None):
            return each
    balances.append(Balance(record_id, payee_id, 0, []))
    return balances[-1]


def _add_arrears(row: OneOffRow, balances: list[Balance[J]]) -> None:
    """Counts arrears as sent from the moment they are entered, so that nobody enters them twice."""
    balance = _without_payment(row.arrears_of, row.payee_id, balances)
    balance.sent_cents += row.paid_cents
    balance.arrears_cents += row.paid_cents
    for each in balances:
        each.has_arrears |= each.payee_id == row.payee_id and row.paid_cents > 0


def _joins_its_own(due: J, balances: list[Balance[J]]) -> bool:
    """Adds the due to the balance of the same record and payee. Returns whether there is one."""
    own = (due.record_id, due.payee_id, due.is_paid_here)
    for balance in balances:
        if (balance.record_id, balance.payee_id, balance.payment is not None) == own:
            balance.dues.append(due)
            return True
    return False


def _joins_a_waiver(
    due: J, dues: Sequence[J], waivers: Sequence[WaivedSum], balances: list[Balance[J]]
) -> bool:
    """Adds the due to a waived balance if its whole month was waived. Returns whether it was.

    Editing the facts does not get a waived month paid. The waiver still applies if the record gets
    a new payee, or if it is retracted and entered again for the same payee under a new id.
    """
    owing = {each.record_id for each in dues}
    if not any(
        each.record_id == due.record_id
        or (each.payee_id == due.payee_id and each.record_id not in owing)
        for each in waivers
        if each.is_whole_month
    ):
        return False
    balance = _without_payment(due.record_id, due.payee_id, balances)
    balance.dues.append(due)
    balance.is_waived_month = due.is_paid_here
    return True


def _joins_a_surplus(due: J, balances: list[Balance[J]]) -> bool:
    """Counts the due against money that its payee was overpaid under another record.

    If there is no such money, the due normally needs a payment of its own, and this returns False.
    But no run may pay a month that belongs to a previous system. Such a due gets a balance with
    nothing sent, so that the whole amount is listed as a shortfall for a person to decide.
    """
    theirs = [balance for balance in balances if balance.payee_id == due.payee_id]
    if sum(balance.surplus_cents for balance in theirs) > 0:
        max(theirs, key=lambda balance: balance.surplus_cents).dues.append(due)
    elif not due.is_paid_here:
        balances.append(Balance(due.record_id, due.payee_id, 0, [due]))
    else:
        return False
    return True


def _net_differences(balances: list[Balance[J]]) -> None:
    """Nets each payee's overpayments against their shortfalls, so that no payee has both."""
    for balance in balances:
        balance.difference_cents = -balance.surplus_cents
    for short, over in permutations(balances, 2):
        if short.payee_id == over.payee_id and over.difference_cents < 0 < short.difference_cents:
            cents = min(short.difference_cents, -over.difference_cents)
            short.difference_cents -= cents
            over.difference_cents += cents


def _apply_waiver(waiver: WaivedSum, balances: list[Balance[J]]) -> None:
    """Applies a waiver to its payee's differences, up to the amount that was waived.

    Only a difference beyond that amount is listed. If the payee has several balances, the waiver
    goes first to the one whose exception was waived.
    """

    def distance(each: Balance[J]) -> tuple[bool, bool]:
        payment_id = each.payment.id if each.payment else None
        return each.record_id != waiver.record_id, payment_id != waiver.payment_id

    left = waiver.cents
    for balance in sorted(balances, key=distance):
        if balance.payee_id == waiver.payee_id and balance.listed_cents * left > 0:
            cents = min(balance.listed_cents, left, key=abs)
            balance.waived_cents += cents
            left -= cents


def _is_withheld(due: J, balances: list[Balance[J]]) -> bool:
    """Holds back the due if the same record already paid this month to the wrong payee.

    Returns whether it did. Otherwise one person could get a month paid twice by changing its payee.
    The due becomes payable once the wrong payee's overpayment is adjusted, which takes two people,
    or waived.
    """
    for balance in balances:
        if balance.payment and balance.record_id == due.record_id and balance.listed_cents < 0:
            balance.withheld = due
            return True
    return False
