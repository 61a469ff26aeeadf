from datetime import UTC, date, datetime
from types import SimpleNamespace
from uuid import uuid4

import psycopg
import pytest

from common.db.bulk import update_many

TEXT = 'Said "no",\\ {then}\tleft \x01 é 🙂'
INSTANT = datetime(2026, 3, 8, 6, 59, 1, 7, UTC)


@pytest.fixture(params=["UTF8", "SQL_ASCII"])
def db(request, postgres):
    """In each encoding that `migrate` accepts."""
    name = f"empty_{uuid4().hex}"
    with postgres.connect() as admin:
        admin.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{request.param}'")
        with psycopg.connect(postgres.url(name), client_encoding="utf8") as db:
            yield db
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def test_an_update_saves_the_named_fields_exactly_and_leaves_all_else(db):
    records = [
        SimpleNamespace(id=1, words=TEXT, day=date.max, instant=INSTANT, kept=0),
        SimpleNamespace(id=2, words="null", day=None, instant=None, kept=0),
    ]
    db.execute("""
        CREATE TABLE notes AS
        SELECT id, 'old' AS words, date '2026-01-01' AS day, NULL::timestamptz AS instant, 7 AS kept
        FROM generate_series(1, 3) AS id
    """)

    update_many(db, "notes", ["words", "day", "instant"], records)

    assert db.execute("TABLE notes ORDER BY id").fetchall() == [
        (1, TEXT, date.max, INSTANT, 7),
        (2, "null", None, None, 7),
        (3, "old", date(2026, 1, 1), None, 7),
    ]
