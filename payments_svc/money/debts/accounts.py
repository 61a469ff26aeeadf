"""What holds across the debts of one account. Each function takes them oldest first. Pure."""

from collections.abc import Iterator, Sequence

from payments_svc.money.debts.model import Debt, EntryKind, Posting


def first_to_settle(account: Sequence[Debt]) -> Debt:
    """The oldest debt that is known to be owed, else any that may be, else the newest."""
    owed = [debt for debt in account if debt.balance_cents > 0]
    return min(owed, key=lambda debt: not debt.confirmed, default=account[-1])


def refund_due_cents(account: Sequence[Debt]) -> int:
    return sum(debt.refund_due_cents for debt in account)


def transfers(account: Sequence[Debt]) -> Iterator[Posting]:
    """What was collected beyond one debt settles the others, the oldest first.

    It is worked out afresh from each debt's own entries, and only the change is posted. So when a
    cheque bounces, whatever it had settled is owed again.
    """
    spare = sum(max(0, -debt.own_balance_cents) for debt in account)
    wanted = sum(max(0, debt.own_balance_cents) for debt in account if debt.confirmed)
    to_give = to_take = min(spare, wanted)
    for debt in account:
        given = min(to_give, max(0, -debt.own_balance_cents))
        taken = min(to_take, max(0, debt.own_balance_cents)) if debt.confirmed else 0
        to_give, to_take = to_give - given, to_take - taken
        if change := given - taken - debt.transferred_cents:
            reason = "Money collected beyond one debt settles the debtor's other debts."
            yield Posting(debt.id, EntryKind.TRANSFER, change, reason=reason)
