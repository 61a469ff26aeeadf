"""The lines that the bank has neither cleared nor returned, long after they were sent."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from common.call import Work
from common.db.paging import fetch_page
from common.values.kinds import Id
from common.values.money import format_dollars
from common.values.pages import Page, PageRequest


@dataclass(frozen=True)
class UnansweredQuery(PageRequest):
    payee_id: Id | None


@dataclass(frozen=True)
class UnansweredLine:
    issued_on: date
    batch_id: Id
    payee_id: Id
    amount_cents: int


# Two kinds of line need no answer. The bank is sent nothing for a line of $0, and it reports an
# undone return under the line's original batch.
#
# Most batches have no unanswered line. The count of cleared lines, plus the few that need no
# answer, shows that without reading all of the batch's lines.
_UNANSWERED = """(
    SELECT issued_on, line.* FROM batches, LATERAL (
        SELECT batch_id, payee_id, amount_cents FROM batch_lines AS own
        WHERE batch_id = batches.id AND amount_cents > 0
            AND NOT EXISTS (
                SELECT FROM cleared_lines WHERE (batch_id, payee_id) = (batches.id, own.payee_id)
            )
            AND NOT EXISTS (
                SELECT FROM returns_in_force WHERE (batch_id, payee_id) = (batches.id, own.payee_id)
            )
        {fence}
    ) AS line
    WHERE line_count > (
            SELECT coalesce(sum(line_count), 0) FROM batch_clearings WHERE batch_id = id
        ) + (
            SELECT count(*) FROM (
                SELECT payee_id FROM returns_in_force WHERE batch_id = batches.id
                UNION
                SELECT payee_id FROM batch_lines WHERE batch_id = batches.id AND amount_cents = 0
            ) AS other
            WHERE (
                SELECT true FROM cleared_lines
                WHERE (batch_id, payee_id) = (batches.id, other.payee_id)
            ) IS NULL
        )
        AND id NOT IN (SELECT id FROM outside_payments WHERE undone_batch_id IS NOT NULL)
) AS unanswered"""
# `OFFSET 0` makes the planner choose the batches before it reads any line. It is left out of the
# query for one payee, where it would stop the payee's index from being used.
_OF_EVERYONE, _OF_A_PAYEE = _UNANSWERED.format(fence="OFFSET 0"), _UNANSWERED.format(fence="")


def page_of(work: Work, days_allowed: int, query: UnansweredQuery) -> Page[UnansweredLine]:
    where = {"issued_on <= %s": _sent_by(work, days_allowed), "payee_id = %s": query.payee_id}
    order = ["issued_on", "batch_id", "payee_id"]
    source = _OF_A_PAYEE if query.payee_id else _OF_EVERYONE
    return fetch_page(work.db, UnansweredLine, query, source=source, where=where, order=order)


def concerns(days_allowed: int, work: Work) -> Iterator[str]:
    query = f"SELECT count(*), sum(amount_cents)::bigint FROM {_OF_EVERYONE} WHERE issued_on <= %s"
    ((count, cents),) = work.db.execute(query, [_sent_by(work, days_allowed)]).fetchall()
    if count:
        yield (
            f"Lines that the bank has not answered for in {days_allowed} days: {count:,}, for"
            f" {format_dollars(cents)}. See `benefits payments batches unanswered`."
        )


def _sent_by(work: Work, days_allowed: int) -> date:
    return work.today - timedelta(days=days_allowed)
