"""Reads one cell of a file, by the kind of field that it fills."""

from collections.abc import Callable
from datetime import date
from enum import Enum
from typing import Any

from common import spelling
from common.money import format_dollars
from common.records import Slot
from common.values import BadValue, Between, Format, check_id


def column_of(slot: Slot) -> str:
    """Files hold dollars, so the field `amount_cents` is the column `amount`."""
    return slot.name.removesuffix("_cents")


def cell_reader(slot: Slot) -> Callable[[str], Any]:
    if isinstance(slot.mark, Format):
        return check_id if slot.mark is Format.ID else spelling.read_month
    if slot.name.endswith("_cents"):
        return lambda text: _within(spelling.read_cents(text), slot.mark)
    if slot.kind is int:
        return lambda text: slot.mark.check(spelling.read_count(text))
    if issubclass(slot.kind, Enum):
        members = {member.value: member for member in slot.kind}
        return lambda text: members[spelling.read_word(text, members)]
    if slot.kind is str:
        return slot.mark.check  # type: ignore[no-any-return]
    plain: dict[type, Callable[[str], Any]] = {
        date: spelling.read_date,
        bool: spelling.read_yes_or_no,
    }
    return plain[slot.kind]


def _within(cents: int, bounds: Between) -> int:
    if not bounds.least <= cents <= bounds.most:
        least, most = format_dollars(bounds.least), format_dollars(bounds.most)
        raise BadValue(f"must be from {least} to {most}")
    return cents
