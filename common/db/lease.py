"""One holder at a time, deployment-wide.

A lease is a session lock on a connection of its own. Whatever ends the holder, an error, a
cancelled call or `kill -9`, closes that connection and so frees the lease.
"""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

import psycopg

from common.db.locks import LockSpace
from common.db.pool import Connection, Database
from common.db.rows import fetch_value


@dataclass(frozen=True)
class Lease:
    connection: Connection

    def is_held(self) -> bool:
        try:
            self.connection.execute("SELECT")
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def take_lease(database: Database, name: str) -> Iterator[Lease | None]:
    with closing(database.detached_connection()) as db:
        key = f"{LockSpace.LEASE}, hashtext(%s)"
        taken = fetch_value(db, f"SELECT pg_try_advisory_lock({key})", [name])
        try:
            yield Lease(db) if taken else None
        finally:
            # Closing frees it too, but a moment later, when the next run may already have asked.
            with suppress(psycopg.OperationalError):
                db.execute("SELECT pg_advisory_unlock_all()")


def is_taken(db: Connection, name: str) -> bool:
    """Looks without trying to take it, which could turn a real taker away."""
    query = f"""
        SELECT true FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database
        WHERE datname = current_database() AND locktype = 'advisory' AND granted
            AND (classid, objid, objsubid) = ({LockSpace.LEASE}, hashtext(%s)::oid, 2)
    """
    return bool(fetch_value(db, query, [name]))
