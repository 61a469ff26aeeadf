"""What the things that are said of a placement add up to. Pure."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from payments_svc.child_welfare.facts.placements import Placement

CHILD_AND_HOME = ("birth_date", "case_id", "foster_home_id")
CORRECTABLE = (*CHILD_AND_HOME, "start_date", "end_date")


def merge(known: Placement | None, said: Placement) -> Placement:
    """Facts only add up, so the order and the number of events cannot matter."""
    if known is None:
        return said
    return replace(known, **{field: value for field, value in vars(said).items() if value})


def changes(known: Placement | None, new: Placement) -> dict[str, object]:
    before = vars(known) if known else {}
    return {field: value for field, value in vars(new).items() if value != before.get(field)}


def without_outdated(
    known: Placement, said: Placement, history: Collection[Placement]
) -> Placement:
    """A fact that was stated before and is no longer on file has been corrected, so its sender is
    behind. Saying it again says nothing."""
    outdated: dict[str, Any] = {
        field: None
        for field in CORRECTABLE
        if (value := getattr(said, field)) != getattr(known, field)
        and any(value == getattr(earlier, field) for earlier in history)
    }
    return replace(said, **outdated)
