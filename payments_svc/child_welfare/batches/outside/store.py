"""SQL for outside payments. Whoever writes must hold the locks of the children concerned."""

from benefits.payments.v1.outside_payments_pb2 import OutsidePaymentChanged
from common.call import Work
from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one, insert
from common.errors import found
from common.events.outbox import emit
from common.rpc.messages import render
from common.values.kinds import Id, Month
from common.values.pages import Page
from common.values.records import replace
from payments_svc.child_welfare.batches.outside.model import (
    OutsidePayment,
    OutsideQuery,
    OutsideStatus,
)

_SELECT = f"SELECT {columns(OutsidePayment)} FROM outside_payments"
_LIVE = f"""
    {_SELECT} AS own WHERE payee_id = %s AND status <> 'rejected' AND NOT EXISTS (
        SELECT FROM returns_in_force WHERE (batch_id, payee_id) = (own.id, own.payee_id)
    ) ORDER BY id
"""
_PENDING_FOR_MONTH = """
    SELECT coalesce(own.child_id, item.child_id), payee_id, id
    FROM outside_payments AS own LEFT JOIN LATERAL (
        SELECT child_id, month FROM batch_items
        WHERE (batch_id, payee_id) = (own.batch_id, own.payee_id) AND debt_id IS NULL OFFSET 0
    ) AS item ON true
    WHERE status = 'pending' AND coalesce(own.month, item.month) = %s
"""
_UPDATE = """
    UPDATE outside_payments SET keyed_by = %(keyed_by)s, reason = %(reason)s, status = %(status)s,
        decided_by = %(decided_by)s, decided_at = %(decided_at)s,
        undone_batch_id = %(undone_batch_id)s
    WHERE id = %(id)s
"""


def get(db: Connection, outside_id: Id) -> OutsidePayment:
    outside = fetch_one(db, OutsidePayment, f"{_SELECT} WHERE id = %s", [outside_id])
    return found(outside, "outside payment", outside_id)


def live_of(db: Connection, payee_id: Id) -> list[OutsidePayment]:
    """Returns the payee's outside payments that are not rejected or returned, oldest first."""
    return fetch_all(db, OutsidePayment, _LIVE, [payee_id])


def pending_for_line(db: Connection, batch_id: Id, payee_id: Id) -> OutsidePayment | None:
    query = f"{_SELECT} WHERE payee_id = %s AND batch_id = %s AND status = 'pending'"
    return fetch_one(db, OutsidePayment, query, [payee_id, batch_id])


def first_pending_of(db: Connection, payee_id: Id) -> OutsidePayment | None:
    query = f"{_SELECT} WHERE payee_id = %s AND status = 'pending' ORDER BY id LIMIT 1"
    return fetch_one(db, OutsidePayment, query, [payee_id])


def pending_for_month(db: Connection, month: Month) -> dict[tuple[Id, Id], Id]:
    """Returns the ids of pending outside payments that may have paid this month, by child and
    payee.
    """
    rows = db.execute(_PENDING_FOR_MONTH, [month]).fetchall()
    return {(child_id, payee_id): key for child_id, payee_id, key in rows}


def page_of(db: Connection, query: OutsideQuery) -> Page[OutsidePayment]:
    where = {"payee_id = %s": query.payee_id, "status = %s": query.status}
    source = "outside_payments"
    return fetch_page(db, OutsidePayment, query, source=source, where=where, order=["id"])


def add(work: Work, outside: OutsidePayment) -> OutsidePayment:
    insert(work.db, "outside_payments", outside)
    return _announced(work, outside)


def save(work: Work, outside: OutsidePayment) -> OutsidePayment:
    work.db.execute(_UPDATE, vars(outside))
    return _announced(work, outside)


def decide(work: Work, outside: OutsidePayment, status: OutsideStatus) -> OutsidePayment:
    return save(work, replace(outside, status=status, decided_by=work.actor, decided_at=work.now))


def _announced(work: Work, outside: OutsidePayment) -> OutsidePayment:
    emit(work, outside.id, render(OutsidePaymentChanged, outside))
    return outside
