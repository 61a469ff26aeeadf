"""Which service named a worker as the author of a write.

Every record has its author and the instant of the call that wrote it. So one row for each such
call is enough to find the service, and no other table needs a column for it.
"""

from collections.abc import Collection
from datetime import datetime, timedelta

from common.clock import BusinessClock
from common.db.pool import Connection
from common.db.rows import add_row

_TICK = timedelta(microseconds=1)


def own_instant(clock: BusinessClock, now: datetime) -> datetime:
    """The test clock stands still, so it cannot tell this call from the worker's own. The call
    takes the next microsecond, and `note_naming` moves the clock past it."""
    return now + _TICK if clock.is_test_clock else now


def note_naming(
    db: Connection, clock: BusinessClock, now: datetime, worker: str, service: str
) -> None:
    add_row(db, "named_workers (recorded_at, worker, service)", [now, worker, service])
    if clock.is_test_clock:
        moving = "UPDATE test_clock SET instant = %s WHERE instant = %s"
        db.execute(moving, [now + _TICK, now - _TICK])


def services_at(
    db: Connection, instants: Collection[datetime]
) -> dict[tuple[datetime, str | None], str]:
    """By the instant and the worker."""
    query = "SELECT recorded_at, worker, service FROM named_workers WHERE recorded_at = ANY(%s)"
    return {(at, worker): service for at, worker, service in db.execute(query, [list(instants)])}
