"""SQL for reading batches."""

from datetime import datetime

from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one, fetch_value
from common.errors import Reason, Refusal, found
from common.values.kinds import Id
from common.values.pages import Page
from payments_svc.child_welfare.batches.model import (
    Batch,
    BatchItem,
    BatchLine,
    BatchQuery,
    ItemQuery,
    LineQuery,
)

# This is used in a subquery for each line. A join would read the bank's reports for all the lines
# on earlier pages too.
_SAME_LINE = "(batch_id, payee_id) = (line.batch_id, line.payee_id)"
_BATCHES = f"""batches, LATERAL (
    SELECT count(*) AS returned_line_count,
        coalesce(sum(amount_cents), 0)::bigint AS returned_cents,
        count(*) FILTER (WHERE had_cleared) AS undone_count,
        coalesce(sum(amount_cents) FILTER (WHERE had_cleared), 0) AS undone_cents
    FROM (
        SELECT (SELECT amount_cents FROM batch_lines WHERE {_SAME_LINE}),
            (SELECT true FROM cleared_lines WHERE {_SAME_LINE}) AS had_cleared
        FROM returns_in_force AS line WHERE batch_id = id OFFSET 0
    ) AS lines
) AS returned, LATERAL (
    SELECT coalesce(sum(batch_clearings.line_count), 0) - undone_count AS cleared_line_count,
        (coalesce(sum(amount_cents), 0) - undone_cents)::bigint AS cleared_cents
    FROM batch_clearings WHERE batch_id = id
) AS cleared, LATERAL (
    SELECT max(number) AS handover_number FROM handovers WHERE handovers.id = batches.id
) AS handover"""
_BANK = f"FROM bank_reports WHERE {_SAME_LINE} AND status"
_LATEST = "ORDER BY bank_date DESC, reference LIMIT 1"
_LINES = f"""(
    SELECT *,
        returned_at IS NULL AND (SELECT true FROM cleared_lines WHERE {_SAME_LINE}) IS TRUE
            AS cleared,
        (SELECT bank_date {_BANK} = 'cleared' {_LATEST}) AS cleared_on,
        (SELECT reference {_BANK} = 'cleared' {_LATEST}) AS cleared_reference,
        (SELECT bank_date {_BANK} = 'returned' {_LATEST}) AS returned_on,
        (SELECT reference {_BANK} = 'returned' {_LATEST}) AS return_reference
    FROM batch_lines AS line LEFT JOIN returns_in_force USING (batch_id, payee_id)
) AS lines"""
_OF_LINE = "WHERE batch_id = %s AND payee_id = %s"


def get(db: Connection, batch_id: Id) -> Batch:
    query = f"SELECT {columns(Batch)} FROM {_BATCHES} WHERE id = %s"
    return found(fetch_one(db, Batch, query, [batch_id]), "batch", batch_id)


def require_sealed(db: Connection, batch_id: Id) -> None:
    is_sealed = fetch_value(
        db, "SELECT sealed_at IS NOT NULL FROM batches WHERE id = %s", [batch_id]
    )
    if not found(is_sealed, "batch", batch_id):
        message = "The batch is not sealed yet. If it was interrupted, issue again to finish it."
        raise Refusal(Reason.BATCH_NOT_SEALED, message, batch_id=batch_id)


def open_batch_id(db: Connection) -> Id | None:
    batch_id: Id | None = fetch_value(db, "SELECT id FROM batches WHERE sealed_at IS NULL")
    return batch_id


def page_of(db: Connection, query: BatchQuery) -> Page[Batch]:
    """Returns a page of batches. Outside payments are left out, as nobody must send them."""
    where: dict[str, object] = {
        "issued_on >= %s": query.issued_from,
        "issued_on <= %s": query.issued_through,
    }
    where |= {"NOT is_outside": True}
    return fetch_page(db, Batch, query, source=_BATCHES, where=where, order=["id"], descending=True)


def get_line(db: Connection, batch_id: Id, payee_id: Id) -> BatchLine:
    query = f"SELECT {columns(BatchLine)} FROM {_LINES} {_OF_LINE}"
    line = fetch_one(db, BatchLine, query, [batch_id, payee_id])
    return found(line, "payee of this batch", payee_id)


def current_batch_of(db: Connection, batch_id: Id, payee_id: Id) -> Id:
    """Returns the id of the batch that now holds a line's money.

    That is the line's own batch, unless a return was undone. It is then the batch of the outside
    payment that undid the return.
    """
    query = f"""
        SELECT id FROM outside_payments {_OF_LINE} AND undone_batch_id IS NOT NULL
            AND NOT EXISTS (
                SELECT FROM outside_payments AS later
                WHERE (later.payee_id, later.undone_batch_id)
                    = (outside_payments.payee_id, outside_payments.id)
            )
    """
    return fetch_value(db, query, [batch_id, payee_id]) or batch_id


def original_batch_of(db: Connection, batch_id: Id) -> Id:
    """Returns the original batch, given an outside payment that undid a return."""
    query = "SELECT batch_id FROM outside_payments WHERE id = %s AND undone_batch_id IS NOT NULL"
    return fetch_value(db, query, [batch_id]) or batch_id


def last_returned_at(db: Connection, batch_id: Id, payee_id: Id) -> datetime | None:
    query = f"SELECT returned_at FROM batch_line_returns {_OF_LINE}"
    at: datetime | None = fetch_value(
        db, query, [current_batch_of(db, batch_id, payee_id), payee_id]
    )
    return at


def items_of_line(db: Connection, batch_id: Id, payee_id: Id) -> list[BatchItem]:
    query = f"SELECT {columns(BatchItem)} FROM batch_items {_OF_LINE}"
    return fetch_all(db, BatchItem, query, [batch_id, payee_id])


def page_of_lines(db: Connection, query: LineQuery) -> Page[BatchLine]:
    """Returns a page of lines. Sorting by payee also sorts them by line number."""
    require_sealed(db, query.batch_id)
    where = _whose(query) | {"returned_at IS NOT NULL": query.returned_only}
    return fetch_page(db, BatchLine, query, source=_LINES, where=where, order=["payee_id"])


def page_of_items(db: Connection, query: ItemQuery) -> Page[BatchItem]:
    require_sealed(db, query.batch_id)
    order = ["payee_id", "payment_id", "kind"]
    return fetch_page(db, BatchItem, query, source="batch_items", where=_whose(query), order=order)


def _whose(query: ItemQuery) -> dict[str, object]:
    return {"batch_id = %s": query.batch_id, "payee_id = %s": query.payee_id}
