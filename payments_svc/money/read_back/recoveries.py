"""Records a read-back file's offsets and refunds against their debts, even if the restored balance
disagrees.
"""

from collections.abc import Collection

from common.call import Work
from common.values.kinds import Id, Month
from payments_svc.money.debts import accounts, proposals, store
from payments_svc.money.debts.model import Debt, EntryKind, Posting, ProposalKind

LOST_ENTRIES = (
    "This file has offsets or refunds, so check their debts with `debts list`. Before you lift the"
    " hold, enter again any repayment, plan, write-off or hearing that the restore lost."
)


def as_carried(debt: Debt, cash_cents: int, month: Month, disbursement_id: Id) -> Posting:
    """`cash_cents` is below zero for an offset."""
    if cash_cents < 0:
        return Posting(debt.id, EntryKind.OFFSET, cash_cents, 0, disbursement_id, month)
    given_back = min(cash_cents, debt.give_back_cents)
    return Posting(debt.id, EntryKind.REFUND, cash_cents - given_back, -given_back, disbursement_id)


def keep_back_refunds(work: Work, debt_ids: Collection[Id], handover_number: int) -> None:
    """If a file collected more than the restored ledger says was owed, the ledger has probably lost
    an entry. So the refund waits for a second person, and lapses if the entry is entered again."""
    for account in store.accounts_of(work.db, debt_ids):
        overcollected = [debt for debt in account if debt.balance_cents < 0]
        if not overcollected or account[0].refund_waits:
            continue
        entries = store.entries_of(work.db, [debt.id for debt in account])
        sent = [entry for entry in entries if entry.disbursement_id][-1]
        reason = (
            f"Hand-over {handover_number} was read back, and more has now been collected than the"
            " debt is for. Enter again whatever the restore lost from this debt."
        )
        cents = accounts.refund_due_cents(account)
        proposals.propose(work, overcollected[0].id, ProposalKind.REFUND, sent.id, cents, reason)
