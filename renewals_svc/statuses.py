"""A condition on a record's status, for SQL."""

from collections.abc import Iterable
from enum import StrEnum


def status_in(statuses: Iterable[StrEnum]) -> str:
    """Spelled out, so that a prepared plan can use a partial index."""
    words = ", ".join(f"'{status}'" for status in statuses)
    return f"status IN ({words})"
