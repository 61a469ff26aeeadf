"""A database that has run a migration never runs it again, so a released one must not change."""

from hashlib import sha256
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LISTS = sorted(Path(__file__).parent.glob("release_*/migrations.sha256"))


@pytest.mark.parametrize("listed", LISTS, ids=lambda path: path.parent.name)
def test_no_file_of_a_released_migration_is_edited_added_or_removed(listed):
    released = {path: digest for digest, path in map(str.split, listed.read_text().splitlines())}
    revisions = [ROOT / path for path in released if path.endswith(".py")]
    files = [*revisions, *(sql for each in revisions for sql in each.with_suffix("").glob("*.sql"))]

    # Reading as text ignores the line endings that a checkout on Windows gives.
    now = {
        file.relative_to(ROOT).as_posix(): sha256(file.read_text("utf-8").encode()).hexdigest()
        for file in files
    }

    assert now == released, "Put the change in a new migration."
