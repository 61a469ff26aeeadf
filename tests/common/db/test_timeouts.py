"""What a database's administrator may have set is an outage to try again after, not our fault."""

import psycopg
import pytest

from common.db.failures import refusal_for
from common.errors import Reason
from tests.harness.expect import eventually


def failure_of(db, statement):
    try:
        db.execute(statement)
    except psycopg.Error as error:
        return error
    return None


@pytest.mark.parametrize(
    "timeout", ["statement_timeout", "transaction_timeout", "idle_in_transaction_session_timeout"]
)
def test_each_timeout_is_an_outage(postgres, timeout):
    with postgres.connect() as db, postgres.connect() as watcher:
        if not db.execute("SELECT current_setting(%s, true)", [timeout]).fetchone()[0]:
            pytest.skip("PostgreSQL 17 added it")
        sessions = f"SELECT FROM pg_stat_activity WHERE pid = {db.info.backend_pid}"
        error = failure_of(db, f"BEGIN; SET {timeout} = 50")
        if timeout.startswith("idle"):
            eventually(lambda: not watcher.execute(sessions).rowcount)
        error = error or failure_of(db, "SELECT pg_sleep(60)")
        db.close()

    assert refusal_for(error, {}).reason == Reason.DATABASE_UNAVAILABLE


def test_a_pooler_that_changes_its_mode_under_a_server_is_named(postgres):
    with postgres.connect() as db:
        for statement in ("EXECUTE lost", "PREPARE twice AS SELECT; PREPARE twice AS SELECT"):
            assert "transaction mode" in refusal_for(failure_of(db, statement), {}).message


def test_losing_the_connection_as_a_preview_rolls_back_is_an_outage(payments):
    def preview():
        with payments.call().transaction() as work:
            payments.sql("SELECT pg_terminate_backend(%s, 5000)", [work.db.info.backend_pid])
            raise psycopg.Rollback

    with pytest.raises(psycopg.OperationalError):
        preview()
