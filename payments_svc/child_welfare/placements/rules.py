"""The rules for placement events and corrections. Pure."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

from common.errors import Reason, Refusal, invalid_field
from common.values.months import format_month
from payments_svc.child_welfare.facts.merging import CHILD_AND_HOME, CORRECTABLE
from payments_svc.child_welfare.facts.placements import EventKind, Placement
from payments_svc.child_welfare.placements.requests import Correction, PlacementEvent
from payments_svc.paid_through import paid_through_problems

_FIELDS_OF = {
    EventKind.ACTIVATED: (*CHILD_AND_HOME, "started_at", "start_date", "paid_through"),
    EventKind.ENDED: ("ended_at", "end_date"),
    EventKind.RETRACTED: ("reason",),
}
_STATED_ONCE = ("child_id", *CORRECTABLE)


class Problem(NamedTuple):
    field: str
    # Completes a sentence that begins with the field's name.
    description: str


def read(
    event: PlacementEvent, date_of: Callable[[datetime], date], today: date
) -> tuple[PlacementEvent, Placement]:
    """Returns the event as it will be stored, and the facts that it states.

    Refuses an event that is invalid in itself, whatever is on file.
    """
    _check_shape(event)
    event = _dated(event, date_of)
    said = facts_in(event)
    for field, description in problems_of(said, today):
        raise invalid_field(as_sent(event, field), description)
    return event, said


def _dated(event: PlacementEvent, date_of: Callable[[datetime], date]) -> PlacementEvent:
    """Fills in the event's start or end date from its timestamp, if it has one."""
    return replace(
        event,
        start_date=date_of(event.started_at) if event.started_at else event.start_date,
        end_date=date_of(event.ended_at) if event.ended_at else event.end_date,
    )


def facts_in(event: PlacementEvent) -> Placement:
    return Placement(
        id=event.placement_id,
        child_id=event.child_id,
        birth_date=event.birth_date,
        case_id=event.case_id,
        foster_home_id=event.foster_home_id,
        start_date=event.start_date,
        end_date=event.end_date,
        paid_through=event.paid_through,
        retracted=event.kind is EventKind.RETRACTED,
    )


def problems_of(said: Placement, today: date) -> Iterator[Problem]:
    start, end = said.start_date, said.end_date
    for field, day in (("start_date", start), ("end_date", end)):
        if day and day > today:
            yield Problem(field, f"must not be in the future (today is {today})")
    yield from map(Problem._make, paid_through_problems(said.paid_through, today))
    if start and said.birth_date and said.birth_date > start:
        yield Problem("birth_date", f"must not be after the start, on {start}")
    if start and end and end < start:
        yield Problem("end_date", f"must not be before the start, on {start}")


def contradictions(known: Placement, said: Placement) -> Iterator[Problem]:
    """Yields each fact in `said` that conflicts with what is on file. A blank is no conflict."""
    for field in _STATED_ONCE:
        old, new = getattr(known, field), getattr(said, field)
        if old and new and old != new:
            yield Problem(field, f"is on file as {old}")
    if known.start_date and said.end_date and said.end_date < known.start_date:
        yield Problem("end_date", f"is before the start on file, {known.start_date}")
    if known.end_date and said.start_date and said.start_date > known.end_date:
        yield Problem("start_date", f"is after the end on file, {known.end_date}")


def paid_through_change(known: Placement, said: Placement) -> Problem | None:
    """Returns a problem if `said` would change the placement's `paid_through`.

    This is separate from `contradictions` because an import may make the change, if it is
    confirmed.
    """
    if known.start_date and said.paid_through and said.paid_through != known.paid_through:
        on_file = format_month(known.paid_through) if known.paid_through else "none"
        return Problem("paid_through", f"is on file as {on_file}")
    return None


def corrected(known: Placement, correction: Correction) -> Placement:
    stated = {field: value for field in CORRECTABLE if (value := getattr(correction, field))}
    if correction.remove_end:
        if correction.end_date:
            raise invalid_field("remove_end", "must not be given with an end_date")
        stated["end_date"] = None
    if not stated:
        raise invalid_field("birth_date", "or another fact to correct is required")
    if known.retracted:
        message = "The placement was retracted, which is final. Enter it again under a new id."
        raise Refusal(Reason.PLACEMENT_CONTRADICTED, message)
    if known.start_date is None and stated.keys() != {"end_date"}:
        message = "This placement's end was recorded, but its start was not. Activate it first."
        raise Refusal(Reason.PLACEMENT_CONTRADICTED, message)
    return replace(known, **stated)


def _check_shape(event: PlacementEvent) -> None:
    for kind, fields in _FIELDS_OF.items():
        for field in fields:
            if kind is not event.kind and getattr(event, field):
                raise invalid_field(field, f"is only for an event of the kind {kind}")
    if event.kind is EventKind.ACTIVATED:
        for field in CHILD_AND_HOME:
            if getattr(event, field) is None:
                raise invalid_field(field, "is required for an activation")
        if bool(event.started_at) == bool(event.start_date):
            raise invalid_field("started_at", "or start_date is required, and not both")
    if event.kind is EventKind.ENDED and bool(event.ended_at) == bool(event.end_date):
        raise invalid_field("ended_at", "or end_date is required, and not both")


def as_sent(event: PlacementEvent, field: str) -> str:
    """Returns the field's name as the caller sent it, such as `started_at` for `start_date`."""
    instant = {"start_date": "started_at", "end_date": "ended_at"}.get(field)
    return instant if instant and getattr(event, instant) else field
