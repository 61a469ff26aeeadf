"""Between records and rows. A record's fields are named after its columns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from operator import attrgetter
from typing import Any, TypeVar

from psycopg import Cursor

from common.db.pool import Connection
from common.records import per_type, slots_of
from common.values import Id

R = TypeVar("R")
Parameters = Sequence[Any] | Mapping[str, Any]

_CURSORS_KEPT = 100


@per_type
def columns(record_type: type, table: str = "") -> str:
    """The select list that `fetch_one` and `fetch_all` expect."""
    return ", ".join(f"{table}{'.' if table else ''}{s.name}" for s in slots_of(record_type))


def fetch_all(
    db: Connection, record_type: type[R], query: str, parameters: Parameters = ()
) -> list[R]:
    build = record_builder(record_type)
    return [build(*row) for row in db.execute(query, parameters).fetchall()]


def fetch_one(
    db: Connection, record_type: type[R], query: str, parameters: Parameters = ()
) -> R | None:
    row = _execute_often(db, query, parameters).fetchone()
    return None if row is None else record_builder(record_type)(*row)


def fetch_value(db: Connection, query: str, parameters: Parameters = ()) -> Any:
    """The first column of the first row, or None without one."""
    row = _execute_often(db, query, parameters).fetchone()
    return None if row is None else row[0]


def insert(db: Connection, table: str, record: Any) -> None:
    statement, values_of = _insertion(type(record), table)
    execute(db, statement, values_of(record))


def insert_many(db: Connection, table: str, record_type: type[R], records: Iterable[R]) -> None:
    values_of = attrgetter(*(slot.name for slot in slots_of(record_type)))
    with db.cursor().copy(f"COPY {table} ({columns(record_type)}) FROM STDIN") as copy:
        for record in records:
            copy.write_row(values_of(record))


def execute(db: Connection, statement: str, parameters: Parameters) -> int:
    """For a small statement that many calls make. Returns how many rows it changed."""
    return _execute_often(db, statement, parameters).rowcount


def id_array(ids: Iterable[Id]) -> str:
    """A parameter for `%s::uuid[]`, many times quicker to send than a list."""
    return f"{{{','.join(ids)}}}"


@per_type
def _insertion(record_type: type, table: str) -> tuple[str, Callable[[Any], list[Any]]]:
    names = [slot.name for slot in slots_of(record_type)]
    places = ", ".join(["%s"] * len(names))
    statement = f"INSERT INTO {table} ({columns(record_type)}) VALUES ({places})"
    return statement, lambda record: [getattr(record, name) for name in names]


def _execute_often(db: Connection, query: str, parameters: Parameters) -> Cursor[Any]:
    """psycopg finds its adapters anew for every cursor, unless one is given the very same string
    again. So a connection keeps a cursor for each small statement."""
    kept: dict[str, tuple[str, Cursor[Any]]] = vars(db).setdefault("kept_cursors", {})
    if query not in kept:
        if len(kept) == _CURSORS_KEPT:
            kept.clear()
        kept[query] = query, db.cursor()
    same_query, cursor = kept[query]
    return cursor.execute(same_query, parameters)


@per_type
def record_builder(record_type: type[R]) -> Callable[..., R]:
    vocabularies = [
        (index, {None: None} | {member.value: member for member in slot.kind})
        for index, slot in enumerate(slots_of(record_type))
        if isinstance(slot.kind, type) and issubclass(slot.kind, Enum) and not slot.repeated
    ]

    def build(*row: Any) -> R:
        values = list(row)
        for index, members in vocabularies:
            values[index] = members[values[index]]
        return record_type(*values)

    return build if vocabularies else record_type
