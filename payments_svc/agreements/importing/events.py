"""Events for more rows than memory should hold."""

from collections.abc import Callable

from google.protobuf.message import Message

from common.call import Work
from common.events.outbox import emit_many

_ROWS_AT_ONCE = 10_000


def emit_selected(work: Work, query: str, event_of: Callable[..., Message]) -> None:
    """One event for each row that the query selects. Its first column is the subject."""
    with work.db.cursor(name="event_rows") as cursor:
        cursor.execute(query)
        while rows := cursor.fetchmany(_ROWS_AT_ONCE):
            emit_many(work, ((row[0], event_of(*row)) for row in rows))
