"""Records that our facts are right for a month in which they differ from a read-back file."""

from benefits.payments.v1.restorations_pb2 import ReadBackMonthDecided
from common.call import Work
from common.db.rows import columns, fetch_one, fetch_value, insert
from common.errors import Reason, Refusal, invalid_field
from common.events.outbox import emit
from common.rpc.messages import render
from common.values.kinds import new_id
from common.values.months import format_month
from payments_svc.snap.issuance.accounts import Account
from payments_svc.snap.restorations.model import Acceptance, NewWaiver, Waiver

_SET_ACCEPTED = """
    UPDATE read_back_months SET is_accepted = %(accepted)s
    WHERE (household_id, month) = (%(household_id)s, %(month)s) AND is_accepted <> %(accepted)s
    RETURNING true
"""
_LATEST = f"""
    SELECT {columns(Acceptance)} FROM read_back_acceptances
    WHERE household_id = %s AND month = %s ORDER BY decided_at DESC, id DESC LIMIT 1
"""


def accept_facts(work: Work, asked: NewWaiver, account: Account) -> Waiver:
    """Records or withdraws an acceptance.

    One supervisor is enough, because the next run then sends only what the facts on file already
    say is owed.
    """
    if asked.loss_known_on:
        raise invalid_field("loss_known_on", "cannot be combined with accept_facts")
    key, month = (asked.household_id, asked.month), format_month(asked.month)
    latest = fetch_one(work.db, Acceptance, _LATEST, key)
    if asked.withdraw:
        amounts = (latest.issued_cents, latest.owed_cents) if latest else None
        problem = f"Nobody has used accept_facts for {month}, so there is nothing to withdraw."
    else:
        listed = (each for each in account.mismatches if each.month == asked.month)
        amounts = next(((each.issued_cents, each.owed_cents) for each in listed), None)
        problem = (
            f"{month} does not differ from a file that was read back. `issuances mismatched` lists"
            " the months that do."
        )
    change = {**vars(asked), "accepted": not asked.withdraw}
    if not (amounts and fetch_value(work.db, _SET_ACCEPTED, change)):
        # A repeat changes nothing, and gets the first call's answer.
        if latest and latest.is_withdrawal == asked.withdraw:
            return latest.as_waiver()
        raise Refusal(Reason.MONTH_NOT_LISTED, problem)
    decided = Acceptance(
        new_id(), *key, *amounts, asked.withdraw, asked.reason, work.actor, work.now
    )
    insert(work.db, "read_back_acceptances", decided)
    emit(work, asked.household_id, render(ReadBackMonthDecided, decided))
    return decided.as_waiver()
