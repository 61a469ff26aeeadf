import psycopg
import pytest

from common.db.locks import lock_all_records, lock_records
from tests.harness.expect import an_id, race


def must_wait(server, take):
    with server.connect_to_database() as db, db.transaction():
        db.execute("SET LOCAL lock_timeout = '50ms'")
        try:
            with db.transaction():
                take(db)
        except psycopg.errors.LockNotAvailable:
            return True
    return False


def test_a_records_lock_keeps_out_that_record_and_the_whole_kind(renewals):
    held = an_id()
    with renewals.call().transaction() as work:
        lock_records(work.db, "kind", [an_id(), held])

        assert must_wait(renewals, lambda db: lock_records(db, "kind", [held]))
        assert must_wait(renewals, lambda db: lock_all_records(db, "kind"))
        assert not must_wait(renewals, lambda db: lock_records(db, "kind", [an_id()]))


def test_the_whole_kinds_lock_keeps_out_every_record_of_that_kind(renewals):
    with renewals.call().transaction() as work:
        lock_all_records(work.db, "kind")

        assert must_wait(renewals, lambda db: lock_records(db, "kind", [an_id()]))
        assert not must_wait(renewals, lambda db: lock_records(db, "other", [an_id()]))


def test_locks_asked_for_in_opposite_orders_do_not_deadlock(renewals):
    ids = [an_id() for _ in range(500)]

    def take_often(order):
        for _ in range(20):
            with renewals.call().transaction() as work:
                lock_records(work.db, "kind", order)
        return "done"

    assert race(lambda: take_often(ids), lambda: take_often(ids[::-1])) == ["done", "done"]


def test_more_locks_than_the_lock_table_can_spare_are_a_bug(renewals):
    with renewals.call().transaction() as work, pytest.raises(ValueError, match="too many"):
        lock_records(work.db, "kind", [an_id() for _ in range(1_001)])
