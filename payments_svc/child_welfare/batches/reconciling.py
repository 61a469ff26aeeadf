"""Records that payments have cleared, or that a line came back from the bank."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from benefits.payments.v1.batches_pb2 import BatchLineReturned
from common.call import Call, Work
from common.chunking import chunked
from common.db.locks import MAX_LOCKS_PER_TRANSACTION
from common.db.pool import Connection
from common.db.rows import Parameters, fetch_value, id_array
from common.errors import Reason, Refusal, invalid_field
from common.events.outbox import emit
from common.values.kinds import Id, Month
from payments_svc.child_welfare.adjustments.correcting import reject_pending
from payments_svc.child_welfare.adjustments.debts import follow_overpayments
from payments_svc.child_welfare.batches import store
from payments_svc.child_welfare.batches.model import (
    BatchLine,
    Clearance,
    Cleared,
    ItemKind,
    LineReturn,
)
from payments_svc.child_welfare.claims.ledger import post_costs
from payments_svc.child_welfare.claims.model import ClaimCause
from payments_svc.child_welfare.exceptions.queue import refresh_own_months
from payments_svc.child_welfare.locks import lock_children, lock_selected_children
from payments_svc.child_welfare.payments.model import DISBURSED, PaymentStatus
from payments_svc.child_welfare.payments.store import require_all
from payments_svc.child_welfare.payments.writing import advance_payments, void_returned
from payments_svc.money.debts import ledger as debts
from payments_svc.money.debts.model import DebtOrigin
from payments_svc.money.payee_holds.holding import lock_payee_holds, place_hold, release_hold
from payments_svc.money.payee_holds.model import HoldChange
from payments_svc.runs.chunks import chunks_of

_ISSUED = """
    SELECT id FROM payments WHERE batch_id = %s AND status = 'issued' AND id >= %s
    ORDER BY id LIMIT %s
"""
# A line is one bank transfer, so it has cleared when its payments have, whatever else is in it.
# These are subqueries because joins would read all the newly cleared payments for every line.
_CLEARED_LINES = """
    SELECT batch_id, payee_id FROM ({named}) AS line
    WHERE (
        SELECT true FROM payments
        WHERE (batch_id, payee_id) = (line.batch_id, line.payee_id) AND (status = 'issued') IS TRUE
        LIMIT 1
    ) IS NULL AND (
        SELECT true FROM returns_in_force
        WHERE (batch_id, payee_id) = (line.batch_id, line.payee_id)
    ) IS NULL
"""
_OF_BATCH = "SELECT batch_id, payee_id FROM batch_lines WHERE batch_id = %s"
_OF_PAYMENTS = """
    SELECT batch_id, payee_id FROM payments WHERE id = ANY(%s::uuid[]) AND batch_id IS NOT NULL
"""
_ISSUED_IN_LINE = """
    SELECT payment_id FROM batch_items WHERE batch_id = %s AND payee_id = %s AND kind = 'payment'
"""
_HOLD_IS_UNNEEDED = """
    SELECT true FROM batch_line_returns AS undone JOIN payee_holds AS hold ON hold.id = hold_id
    WHERE (undone.batch_id, undone.payee_id) = (%s, %s) AND released_at IS NULL
        AND hold.batch_id IS NOT NULL AND NOT is_also_by_hand AND NOT EXISTS (
            SELECT FROM batch_line_returns AS back
            WHERE (payee_id, hold_id) = (hold.payee_id, hold.id) AND NOT EXISTS (
                SELECT FROM outside_payments
                WHERE (payee_id, undone_batch_id) = (back.payee_id, back.batch_id)
            )
        )
"""
_TAKE_BACK_PAYOUTS = """
    UPDATE payments SET adjustments_sent_cents = adjustments_sent_cents - amount_cents
    FROM adjustment_payouts AS payout
    WHERE id = payment_id AND payout.batch_id = %s AND payout.payee_id = %s
"""


def clear_payments(call: Call, asked: Clearance, chunk_size: int) -> Cleared:
    if bool(asked.batch_id) == bool(asked.payment_ids):
        raise invalid_field("batch_id", "or payment_ids must be given, and not both")
    with call.reading() as work:
        if asked.batch_id:
            store.require_sealed(work.db, asked.batch_id)
            chunks = chunks_of(call, partial(_issued_from, asked.batch_id), chunk_size)
        else:
            _require_sent(work.db, asked.payment_ids)
            chunks = chunked(asked.payment_ids, chunk_size)
    cleared = Cleared()
    for payment_ids in chunks:
        call.checkpoint()
        with call.transaction() as work:
            lock_children(work.db, _children_of(work.db, payment_ids))
            amounts = advance_payments(work, payment_ids, PaymentStatus.CLEARED)
        cleared.cleared_count += len(amounts)
        cleared.cleared_cents += sum(amounts)
    lines = _CLEARED_LINES.format(named=_OF_BATCH if asked.batch_id else _OF_PAYMENTS)
    with call.transaction() as work:
        clear_lines(work.db, lines, [asked.batch_id or id_array(asked.payment_ids)])
    return cleared


def clear_lines(db: Connection, query: str, parameters: Parameters = ()) -> None:
    """Marks the lines that the query selects as cleared, in a fixed order to avoid deadlocks."""
    db.execute(
        f"INSERT INTO cleared_lines {query} ORDER BY batch_id, payee_id ON CONFLICT DO NOTHING",
        parameters,
    )


def _issued_from(batch_id: Id, db: Connection, start: Id, limit: int) -> list[Id]:
    rows = db.execute(_ISSUED, [batch_id, start, limit]).fetchall()
    return [payment_id for (payment_id,) in rows]


def _children_of(db: Connection, payment_ids: Iterable[Id]) -> set[Id]:
    query = "SELECT child_id FROM payments WHERE id = ANY(%s::uuid[])"
    return {child_id for (child_id,) in db.execute(query, [id_array(payment_ids)]).fetchall()}


def _require_sent(db: Connection, payment_ids: tuple[Id, ...]) -> None:
    rows = require_all(db, payment_ids)
    for row in rows:
        if row.status not in DISBURSED:
            message = f"Payment {row.id} is {row.status}, so it cannot clear. None was cleared."
            raise Refusal(Reason.PAYMENT_STATUS_CONFLICT, message, id=row.id, status=row.status)
    for batch_id in {row.batch_id for row in rows if row.batch_id}:
        store.require_sealed(db, batch_id)


def clear_line(work: Work, batch_id: Id, payee_id: Id) -> None:
    """Marks a line and its payments as cleared. The caller holds the locks of its children."""
    rows = work.db.execute(_ISSUED_IN_LINE, [batch_id, payee_id]).fetchall()
    advance_payments(work, [payment_id for (payment_id,) in rows], PaymentStatus.CLEARED)
    line = "SELECT %s::uuid AS batch_id, %s::uuid AS payee_id"
    clear_lines(work.db, line, [batch_id, payee_id])


def return_line(work: Work, asked: LineReturn) -> BatchLine:
    asked = replace(asked, batch_id=store.original_batch_of(work.db, asked.batch_id))
    store.require_sealed(work.db, asked.batch_id)
    lock_line(work.db, asked.batch_id, asked.payee_id)
    record_return(work, asked)
    return store.get_line(work.db, asked.batch_id, asked.payee_id)


def record_return(work: Work, asked: LineReturn) -> None:
    """Records a line's return: holds the payee, voids the payments, and updates debts and claims.

    The caller holds the locks of the line's children.
    """
    lock_payee_holds(work.db)
    debts.lock_all_of_payees(work.db)
    line = store.get_line(work.db, asked.batch_id, asked.payee_id)
    if line.returned_at:
        raise Refusal(
            Reason.BATCH_LINE_ALREADY_RETURNED, "This line is already on record as returned."
        )
    current_id = store.current_batch_of(work.db, asked.batch_id, asked.payee_id)
    key = (current_id, asked.payee_id)
    whole_line = store.items_of_line(work.db, *key)
    items = [item for item in whole_line if not item.debt_id]
    hold = place_hold(work, HoldChange(asked.payee_id, asked.reason), asked.batch_id)
    work.db.execute(
        "INSERT INTO batch_line_returns VALUES (%s, %s, %s, %s, %s, %s)",
        [*key, asked.reason, work.actor, work.now, hold.id],
    )
    voided = [item.payment_id for item in items if item.kind is ItemKind.PAYMENT]
    work.db.execute(_TAKE_BACK_PAYOUTS, key)
    void_returned(work, voided)
    reject_pending(work, voided, "The payment was returned.")
    payment_ids, why = {item.payment_id for item in items}, "The line was returned."
    debts.undo_disbursement(work, current_id, {i.debt_id for i in whole_line if i.debt_id}, why)
    follow_overpayments(work, dict.fromkeys(payment_ids, why), DebtOrigin.RETURNED_PAYMENT)
    post_costs(work, payment_ids, ClaimCause.RETURNED)
    months: defaultdict[Id, set[Month]] = defaultdict(set)
    for item in items:
        months[item.child_id].add(item.month)
    refresh_own_months(work, months)
    emit(
        work, line.batch_id, BatchLineReturned(batch_id=line.batch_id, line_number=line.line_number)
    )


def end_hold_of(work: Work, undone_batch_id: Id, payee_id: Id, reason: str) -> None:
    """Ends the hold that an undone return had placed, unless it has another reason to stay."""
    if fetch_value(work.db, _HOLD_IS_UNNEEDED, [undone_batch_id, payee_id]):
        release_hold(work, HoldChange(payee_id, reason))


def lock_line(db: Connection, batch_id: Id, payee_id: Id) -> None:
    """Locks the line's children. An agency's line may have too many to lock one by one."""
    child_ids = {item.child_id for item in store.items_of_line(db, batch_id, payee_id)}
    if len(child_ids) > MAX_LOCKS_PER_TRANSACTION:
        lock_selected_children(db, "SELECT unnest(%s::uuid[])", [id_array(child_ids)])
    else:
        lock_children(db, child_ids)
