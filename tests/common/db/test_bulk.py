from datetime import UTC, date, datetime
from types import SimpleNamespace

from common.db.bulk import update_many

TEXT = 'Said "no",\\ {then}\tleft \x01 é 🙂'
INSTANT = datetime(2026, 3, 8, 6, 59, 1, 7, UTC)


def test_an_update_saves_the_named_fields_exactly_and_leaves_all_else(renewals):
    records = [
        SimpleNamespace(id=1, words=TEXT, day=date.max, instant=INSTANT, kept=0),
        SimpleNamespace(id=2, words="null", day=None, instant=None, kept=0),
    ]
    with renewals.call().transaction() as work:
        work.db.execute("""
            CREATE TEMP TABLE notes ON COMMIT DROP AS
            SELECT id, 'old' AS words, date '2026-01-01' AS day,
                NULL::timestamptz AS instant, 7 AS kept
            FROM generate_series(1, 3) AS id
        """)

        update_many(work.db, "notes", ["words", "day", "instant"], records)

        assert work.db.execute("TABLE notes ORDER BY id").fetchall() == [
            (1, TEXT, date.max, INSTANT, 7),
            (2, "null", None, None, 7),
            (3, "old", date(2026, 1, 1), None, 7),
        ]
