"""SQL for what households were told, their letters, their kept months and the queue of checks."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cache
from typing import Any

from common.db.bulk import ANY_OF_MANY_IDS, array_of
from common.db.pool import Connection
from common.db.rows import id_array
from common.values.kinds import Id, Month
from payments_svc.snap.issuance.model import KeptMonth
from payments_svc.snap.letters.model import Told, WrittenLetter
from payments_svc.snap.letters.schedule import Amount, Schedule

_OF_THESE = f"household_id = {ANY_OF_MANY_IDS}"
_TOLD = f"""
    SELECT household_id, amounts::text, nullif(unsent, '[]')::text, letter_due_on, letter_id,
        action_ids::text[], renewals_version
    FROM snap_told WHERE {_OF_THESE}
"""
_SAVE_TOLD = f"""
    INSERT INTO snap_told SELECT * FROM jsonb_populate_recordset(NULL::snap_told, %s)
    ON CONFLICT (household_id) DO UPDATE
    SET {", ".join(f"{name} = excluded.{name}" for name in Told._fields[1:])}
"""
_LETTER_COLUMNS = ", ".join(WrittenLetter._fields)
_ADD_LETTERS = f"""
    INSERT INTO snap_letters ({_LETTER_COLUMNS})
    SELECT {_LETTER_COLUMNS} FROM jsonb_populate_recordset(NULL::snap_letters, %s)
"""
_ADD_CHECKS = f"""
    INSERT INTO snap_letter_checks
    SELECT household_id,
        %s OR EXISTS (SELECT FROM snap_told WHERE household_id = enrolled.household_id)
    FROM (SELECT DISTINCT household_id FROM enrollments WHERE {_OF_THESE}) AS enrolled
"""
_CHECKS_OF_THESE = f"snap_letter_checks WHERE is_urgent IN (true, false) AND {_OF_THESE}"
_WAITING = """
    SELECT DISTINCT household_id FROM snap_letter_checks WHERE is_urgent = %s
    ORDER BY household_id LIMIT %s
"""
_DUE = "SELECT household_id FROM snap_told WHERE letter_due_on <= %s LIMIT %s"


def told_of(db: Connection, household_ids: Iterable[Id]) -> dict[Id, Told]:
    rows = db.execute(_TOLD, [id_array(household_ids)]).fetchall()
    return {
        key: Told(key, _parsed(amounts), _parsed(unsent), *rest)
        for key, amounts, unsent, *rest in rows
    }


def versions_of(db: Connection, household_ids: Iterable[Id]) -> dict[Id, int]:
    """Returns the `renewals_version` of each household that has a record of what it was told."""
    query = f"SELECT household_id, renewals_version FROM snap_told WHERE {_OF_THESE}"
    return dict(db.execute(query, [id_array(household_ids)]).fetchall())


def save_told(db: Connection, told: Collection[Told]) -> None:
    if told:
        db.execute(_SAVE_TOLD, [_as_json(told)])


def add_letters(db: Connection, letters: Collection[WrittenLetter]) -> None:
    if letters:
        db.execute(_ADD_LETTERS, [_as_json(letters)])


def letters_of(db: Connection, household_id: Id) -> list[WrittenLetter]:
    """Returns a household's letters, oldest first."""
    return letters_by_household(db, [household_id]).get(household_id, [])


def letters_by_household(
    db: Connection, household_ids: Iterable[Id]
) -> dict[Id, list[WrittenLetter]]:
    """Returns the letters of each household that has any, oldest first."""
    query = f"SELECT {_LETTER_COLUMNS} FROM snap_letters WHERE {_OF_THESE} ORDER BY number"
    letters: dict[Id, list[WrittenLetter]] = {}
    for each in map(WrittenLetter._make, db.execute(query, [id_array(household_ids)]).fetchall()):
        amounts = [(date.fromisoformat(str(month)), cents) for month, cents in each.amounts]
        letter = each._replace(amounts=amounts, previous_amounts=_schedule(each.previous_amounts))
        letters.setdefault(letter.household_id, []).append(letter)
    return letters


def has_left_out(db: Connection, household_id: Id, certification_id: Id, since: datetime) -> bool:
    """Whether a letter was written while this certification was waiting to be enrolled.

    Either the letter saw the certification, or it is no older than `since`, by when that existed.
    """
    query = """
        SELECT FROM snap_letters
        WHERE household_id = %s AND (%s = ANY(unenrolled_ids) OR %s <= written_at)
    """
    return db.execute(query, [household_id, certification_id, since]).fetchone() is not None


def letter_ids_of(db: Connection, household_ids: Iterable[Id]) -> set[Id]:
    query = f"SELECT id FROM snap_letters WHERE {_OF_THESE}"
    return {key for (key,) in db.execute(query, [id_array(household_ids)])}


def replace_kept(db: Connection, kept: Mapping[Id, Mapping[Month, KeptMonth]]) -> None:
    """Replaces all the kept months of each household in `kept`."""
    if kept:
        db.execute(f"DELETE FROM snap_kept_months WHERE {_OF_THESE}", [id_array(kept)])
        db.execute(
            "INSERT INTO snap_kept_months"
            " SELECT * FROM json_populate_recordset(NULL::snap_kept_months, %s)",
            [_as_json(each for own in kept.values() for each in own.values())],
        )


def add_checks(db: Connection, household_ids: Iterable[Id], *, is_urgent: bool = False) -> None:
    """Queues households for the job `snap-letters`, except those that have no enrollment.

    The check is always urgent for a household that has a record of what it was told.
    """
    db.execute(_ADD_CHECKS, [is_urgent, id_array(household_ids)])


def checks_of(db: Connection, household_ids: Iterable[Id]) -> list[int]:
    query = f"SELECT number FROM {_CHECKS_OF_THESE}"
    return [number for (number,) in db.execute(query, [id_array(household_ids)])]


def delete_checks(db: Connection, household_ids: Iterable[Id], numbers: Sequence[int]) -> None:
    statement = f"DELETE FROM {_CHECKS_OF_THESE} AND number = ANY(%s::bigint[])"
    db.execute(statement, [id_array(household_ids), array_of(numbers)])


def waiting_for_a_check(db: Connection, limit: int | None, *, is_urgent: bool) -> list[Id]:
    return [key for (key,) in db.execute(_WAITING, [is_urgent, limit])]


def due_a_letter(db: Connection, today: date, limit: int) -> list[Id]:
    return [key for (key,) in db.execute(_DUE, [today, limit])]


def _as_json(rows: Iterable[Told | WrittenLetter | KeptMonth]) -> str:
    # The rows share most of their dates, so each date is formatted once.
    return json.dumps([row._asdict() for row in rows], default=cache(str), check_circular=False)


def _parsed(schedule: str | None) -> Schedule:
    return _schedule(json.loads(schedule)) if schedule else ()


def _schedule(steps: Any) -> Schedule:
    return tuple((date.fromisoformat(month), Amount(*amount)) for month, amount in steps)
