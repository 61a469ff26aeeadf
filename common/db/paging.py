"""Keyset pages: a deep page costs what the first does."""

import json
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, TypeVar

from common.db.pool import Connection
from common.db.rows import columns, record_builder
from common.errors import invalid_field
from common.pages import MAX_PAGE_SIZE, Page, PageRequest

R = TypeVar("R")


def fetch_page(
    db: Connection,
    record_type: type[R],
    page: PageRequest,
    *,
    source: str,
    where: Mapping[str, Any],
    order: Sequence[str],
    descending: bool = False,
) -> Page[R]:
    """`where` is as for `conditions`. `order` names fields that together are unique."""
    condition, parameters = conditions(where)
    listing = f"{source} {list(where)}"
    size = min(page.page_size, MAX_PAGE_SIZE)
    after, key = "", []
    if page.page_token:
        key = _read_token(page.page_token, listing + repr(parameters))
        places = ", ".join(["%s"] * len(order))
        after = f"AND ({', '.join(order)}) {'<' if descending else '>'} ({places})"
    ordering = ", ".join(f"{name} DESC" if descending else name for name in order)
    query = f"""
        SELECT {columns(record_type)} FROM {source} WHERE {condition} {after}
        ORDER BY {ordering} LIMIT {size + 1}
    """
    build = record_builder(record_type)
    records = [build(*row) for row in _planned_afresh(db, query, [*parameters, *key])]
    total = None if page.page_token else len(records)
    if len(records) <= size:
        return Page(records, "", total)
    if total is not None:
        count = f"SELECT count(*) FROM {source} WHERE {condition}"
        total = _planned_afresh(db, count, parameters)[0][0]
    last_key = [str(getattr(records[size - 1], name)) for name in order]
    return Page(records[:size], _write_token(last_key, listing + repr(parameters)), total)


def conditions(where: Mapping[str, Any]) -> tuple[str, list[Any]]:
    """Joins the conditions whose filter was given.

    Each key is SQL, and its value fills every `%s` in it. A condition is left out if its value is
    None or an empty tuple, or if it has no `%s` and its value is false.
    """
    given = {
        sql: list(value) if isinstance(value, tuple) else value
        for sql, value in where.items()
        if (value is not None and value != () if "%s" in sql else value)
    }
    parameters = [value for sql, value in given.items() for _ in range(sql.count("%s"))]
    return " AND ".join(f"({sql})" for sql in given) or "true", parameters


def _planned_afresh(db: Connection, query: str, parameters: list[Any]) -> list[tuple[Any, ...]]:
    """Prepared, it would keep the plan of a common status, and scan the table for a rare one."""
    return db.execute(query, parameters, prepare=False).fetchall()


def _write_token(key: list[str], listing: str) -> str:
    return urlsafe_b64encode(json.dumps([_checksum(key, listing), *key]).encode()).decode()


def _read_token(token: str, listing: str) -> list[str]:
    try:
        checksum, *key = json.loads(urlsafe_b64decode(token))
    except (ValueError, TypeError, RecursionError):
        checksum, key = None, []
    if checksum != _checksum(key, listing):
        raise invalid_field("page_token", "must come from the page before, with the same filters")
    return list(key)


def _checksum(key: list[str], listing: str) -> str:
    return blake2b(f"{key!r} {listing}".encode(), digest_size=8).hexdigest()
