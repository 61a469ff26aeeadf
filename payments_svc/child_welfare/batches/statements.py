"""What payees were sent, by the date of the batch, and what they repaid.

A return is dated like its line, however much later it came, because the payee never got that money.
"""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Any

from psycopg.sql import quote

from common.call import Work
from common.db.paging import fetch_page
from common.db.rows import fetch_all, id_array
from common.errors import invalid_field
from common.values.kinds import Id, Month
from common.values.pages import Page, PageRequest


class StatementEntryKind(StrEnum):
    PAYMENT = auto()
    ADJUSTMENTS = auto()
    OFFSET = auto()
    REFUND = auto()
    RETURN = auto()
    REPAYMENT = auto()


@dataclass(frozen=True)
class Period(PageRequest):
    paid_from: date
    paid_through: date


@dataclass(frozen=True)
class StatementQuery(Period):
    payee_id: Id


@dataclass(frozen=True)
class TotalsQuery(Period):
    payee_id: Id | None


@dataclass(frozen=True)
class StatementEntry:
    paid_on: date
    # The batch's id as text, for sorting. It is empty for a repayment, which has no batch.
    batch_key: str
    batch_id: Id | None
    # The sort key within a line. A return sorts last.
    place: str
    kind: StatementEntryKind
    amount_cents: int
    payment_id: Id | None
    child_id: Id | None
    month: Month | None
    account: str | None
    returned_at: datetime | None
    return_reason: str | None
    reference: str | None


@dataclass(frozen=True)
class PayeeTotal:
    payee_id: Id
    line_count: int
    payments_cents: int
    adjustments_cents: int
    offsets_cents: int
    refunds_cents: int
    sent_cents: int
    returned_cents: int
    repaid_cents: int

    @property
    def paid_cents(self) -> int:
        return self.sent_cents - self.returned_cents - self.repaid_cents


@dataclass(frozen=True)
class _Payee:
    payee_id: Id


# A return that was undone is not shown, and nor is the outside payment that undid it. The statement
# shows only the original line.
_SENT = "id NOT IN (SELECT id FROM outside_payments WHERE undone_batch_id IS NOT NULL)"
# A reversal has the date of the repayment that it takes back or restores.
_REPAYMENTS = """
    SELECT (repaid_at AT TIME ZONE {zone})::date AS paid_on, payee_id, number, amount_cents,
        payment_id, child_id, debts.month, account, reference
    FROM debt_entries AS entry JOIN debts ON debts.id = debt_id, LATERAL (
        SELECT posted_at AS repaid_at FROM debt_entries
        WHERE debt_id = entry.debt_id AND reference = entry.reference AND number <= entry.number
            AND reverses_id IS NULL
        ORDER BY number DESC LIMIT 1
    ) AS first WHERE kind = 'repayment' AND payee_id IS NOT NULL
"""
_ENTRIES = f"""(
    SELECT issued_on AS paid_on, batch_id::text AS batch_key, batch_id, payee_id, place, kind,
        amount_cents, payment_id, child_id, month, account, returned_at, return_reason,
        CASE WHEN is_outside THEN (SELECT reference FROM outside_payments WHERE id = batches.id) END
            AS reference
    FROM batches JOIN (
        SELECT batch_id, payee_id, payment_id || kind AS place, kind, amount_cents, payment_id,
            child_id, month, account, NULL::timestamptz AS returned_at, NULL AS return_reason
        FROM batch_items
        UNION ALL
        SELECT batch_id, payee_id, 'return', 'return', -amount_cents, NULL, NULL, NULL, NULL,
            returned_at, return_reason
        FROM returns_in_force JOIN batch_lines USING (batch_id, payee_id)
    ) AS entry ON batch_id = id WHERE {_SENT}
    UNION ALL
    SELECT paid_on, '', NULL, payee_id, lpad(number::text, 19, '0'), 'repayment', amount_cents,
        payment_id, child_id, month, account, NULL, NULL, reference
    FROM ({_REPAYMENTS}) AS repayments
) AS entries"""
_TOTALS = f"""
    SELECT payee_id, count(DISTINCT batch_id),
        coalesce(sum(amount_cents) FILTER (WHERE kind = 'payment'), 0)::bigint,
        coalesce(sum(amount_cents) FILTER (WHERE kind = 'adjustments'), 0)::bigint,
        coalesce(-sum(amount_cents) FILTER (WHERE kind = 'offset'), 0)::bigint,
        coalesce(sum(amount_cents) FILTER (WHERE kind = 'refund'), 0)::bigint,
        coalesce(sum(amount_cents) FILTER (WHERE kind NOT IN ('return', 'repayment')), 0)::bigint,
        coalesce(-sum(amount_cents) FILTER (WHERE kind = 'return'), 0)::bigint,
        coalesce(-sum(amount_cents) FILTER (WHERE kind = 'repayment'), 0)::bigint
    FROM {_ENTRIES} WHERE payee_id = ANY(%s::uuid[]) AND paid_on BETWEEN %s AND %s
    GROUP BY payee_id ORDER BY payee_id
"""
_PAYEES = f"""(
    SELECT payee_id FROM batch_lines JOIN batches ON id = batch_id
    WHERE issued_on BETWEEN {{first}} AND {{last}} AND {_SENT}
    UNION
    SELECT payee_id FROM ({_REPAYMENTS}) AS repayments WHERE paid_on BETWEEN {{first}} AND {{last}}
) AS paid"""


def page_of_entries(work: Work, query: StatementQuery) -> Page[StatementEntry]:
    first, last = _days_of(query)
    where = {"payee_id = %s": query.payee_id, "paid_on >= %s": first, "paid_on <= %s": last}
    source, order = _ENTRIES.format(zone=_zone(work)), ["paid_on", "batch_key", "place"]
    return fetch_page(work.db, StatementEntry, query, source=source, where=where, order=order)


def page_of_totals(work: Work, query: TotalsQuery) -> Page[PayeeTotal]:
    """Returns a page of payees with their totals. Totals are computed only for that page."""
    db, (first, last) = work.db, _days_of(query)
    paid = _PAYEES.format(zone=_zone(work), first=quote(first), last=quote(last))
    where = {"payee_id = %s": query.payee_id}
    page: Page[Any] = fetch_page(db, _Payee, query, source=paid, where=where, order=["payee_id"])
    given = [id_array(each.payee_id for each in page.items), first, last]
    return replace(page, items=fetch_all(db, PayeeTotal, _TOTALS.format(zone=_zone(work)), given))


def _zone(work: Work) -> str:
    """Returns the business time zone as SQL, to turn a repayment's timestamp into a date."""
    return quote(str(work.clock.zone))


def _days_of(period: Period) -> tuple[date, date]:
    if period.paid_through < period.paid_from:
        raise invalid_field("paid_through", "must not be before paid_from")
    return period.paid_from, period.paid_through
