"""Stages events in the transaction that makes their change."""

from collections.abc import Iterable
from typing import Any

from google.protobuf.message import Message

from common.call import Work
from common.events.catalog import type_of
from common.values import Id

_INTO = "outbox (type, subject, occurred_at, payload)"


def emit(work: Work, subject: Id, payload: Message) -> None:
    """`subject` is the child, household or run. Its lock keeps its events in order."""
    work.db.execute(
        f"INSERT INTO {_INTO} VALUES (%s, %s, %s, %s)", _row(subject, work.now, payload)
    )


def emit_many(work: Work, events: Iterable[tuple[Id, Message]]) -> None:
    now = work.now.isoformat()
    with work.db.cursor().copy(f"COPY {_INTO} FROM STDIN") as copy:
        for subject, payload in events:
            copy.write_row(_row(subject, now, payload))


def _row(subject: Id, now: object, payload: Any) -> tuple[Any, ...]:
    return type_of(payload.DESCRIPTOR), subject, now, payload.SerializeToString()
