"""Places and releases holds on payees, and tells code that sends money who is held."""

from benefits.payments.v1.payee_holds_pb2 import PayeeHoldChanged
from common.call import Work
from common.db.locks import lock_singleton, share_singleton
from common.db.pool import Connection
from common.db.rows import columns, fetch_one, insert
from common.errors import Reason, Refusal
from common.events.outbox import emit
from common.values.kinds import Id, new_id
from payments_svc.money.payee_holds.model import HoldChange, PayeeHold

_ALL_HOLDS = "payee-holds"
_IN_FORCE = "payee_id = %s AND released_at IS NULL"
_ALSO_BY_HAND = "UPDATE payee_holds SET is_also_by_hand = true WHERE id = %s"
_RELEASE = f"""
    UPDATE payee_holds SET release_reason = %s, released_by = %s, released_at = %s
    WHERE {_IN_FORCE} RETURNING {columns(PayeeHold)}
"""


def freeze_holds(db: Connection) -> None:
    """Stops holds from changing until this transaction ends. Call this before sending money.

    A new hold waits for the transaction, so no money is sent after a hold has been placed.
    """
    share_singleton(db, _ALL_HOLDS)


def lock_payee_holds(db: Connection) -> None:
    """Takes the lock for changing holds. Take it after any child's lock, and before any debt's."""
    lock_singleton(db, _ALL_HOLDS)


def held_payees(db: Connection) -> set[Id]:
    rows = db.execute("SELECT payee_id FROM payee_holds WHERE released_at IS NULL").fetchall()
    return {payee_id for (payee_id,) in rows}


def place_hold(work: Work, asked: HoldChange, returned_batch_id: Id | None = None) -> PayeeHold:
    """Puts the payee on hold. If they are already on hold, returns the existing hold."""
    lock_payee_holds(work.db)
    query = f"SELECT {columns(PayeeHold)} FROM payee_holds WHERE {_IN_FORCE}"
    if existing := fetch_one(work.db, PayeeHold, query, [asked.payee_id]):
        if existing.batch_id and not returned_batch_id:
            # A person has now asked for the hold too, so it must stay even if the return is undone.
            work.db.execute(_ALSO_BY_HAND, [existing.id])
        return existing
    hold = PayeeHold(
        new_id(), asked.payee_id, asked.reason, returned_batch_id, work.actor, work.now
    )
    insert(work.db, "payee_holds", hold)
    emit(work, hold.payee_id, PayeeHoldChanged(payee_id=hold.payee_id, held=True))
    return hold


def release_hold(work: Work, asked: HoldChange) -> PayeeHold:
    lock_payee_holds(work.db)
    hold = fetch_one(
        work.db, PayeeHold, _RELEASE, [asked.reason, work.actor, work.now, asked.payee_id]
    )
    if hold is None:
        message = f"Payee {asked.payee_id} is not on hold. List the holds to see who is."
        raise Refusal(Reason.PAYEE_NOT_HELD, message, payee_id=asked.payee_id)
    emit(work, hold.payee_id, PayeeHoldChanged(payee_id=hold.payee_id, held=False))
    return hold
