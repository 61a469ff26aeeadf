"""SQL for periodic-report cycles."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import date
from operator import attrgetter
from typing import Any

from common.db.bulk import ANY_OF_MANY_IDS
from common.db.paging import fetch_page, one_of
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one, id_array
from common.errors import found, invalid_field
from common.values.kinds import Id, Month
from common.values.pages import Page, PageRequest
from renewals_svc.certifications.model import Certification
from renewals_svc.certifications.store import lock_household, lock_households
from renewals_svc.periodic_reports.model import Cycle, Status
from renewals_svc.worker_queues.filtering import assigned
from renewals_svc.worker_queues.rules import AssignmentFilter

_SELECT = f"SELECT {columns(Cycle)} FROM snap_periodic_reports"

_IS_CLOSED_OR_REOPENED = "closure_effective_date IS NOT NULL OR reopened_date IS NOT NULL"
_FIXED = ("id", "certification_id", "household_id", "due_month", "created_at")
_CHANGING = [field.name for field in fields(Cycle) if field.name not in _FIXED]
_changing_values = attrgetter(*_CHANGING)
_UPDATE = f"""
    UPDATE snap_periodic_reports SET {", ".join(f"{name} = %s" for name in _CHANGING)}
    WHERE id = ANY(%s::uuid[])
"""


@dataclass(frozen=True, kw_only=True)
class CycleQuery(PageRequest):
    household_id: Id | None
    statuses: tuple[Status, ...]
    due_month: Month | None
    assignment: AssignmentFilter | None
    closed_or_reopened_only: bool


def get(db: Connection, cycle_id: Id) -> Cycle:
    """An unknown id is refused."""
    cycle = fetch_one(db, Cycle, f"{_SELECT} WHERE id = %s", [cycle_id])
    return found(cycle, "periodic report", cycle_id)


def get_locked(db: Connection, cycle_id: Id) -> Cycle:
    """Takes the household's lock, then reads the cycle's current state."""
    lock_household(db, get(db, cycle_id).household_id)
    return get(db, cycle_id)


def get_many(db: Connection, cycle_ids: Iterable[Id]) -> list[Cycle]:
    return fetch_all(db, Cycle, f"{_SELECT} WHERE id = ANY(%s::uuid[])", [id_array(cycle_ids)])


def get_many_locked(db: Connection, cycle_ids: Collection[Id]) -> dict[Id, Cycle]:
    """Locks the cycles' households, then returns the cycles by id. An unknown id is refused."""
    households = {cycle.id: cycle.household_id for cycle in get_many(db, cycle_ids)}
    lock_households(db, {found(households.get(key), "periodic report", key) for key in cycle_ids})
    return {cycle.id: cycle for cycle in get_many(db, cycle_ids)}


def of_certifications(db: Connection, certifications: Sequence[Certification]) -> list[Cycle]:
    query = f"""
        {_SELECT} WHERE household_id = ANY(%s::uuid[]) AND certification_id = ANY(%s::uuid[])
        ORDER BY due_month, id
    """
    households = id_array(each.household_id for each in certifications)
    return fetch_all(db, Cycle, query, [households, id_array(each.id for each in certifications)])


def of_households(
    db: Connection, household_ids: Iterable[Id], first: Month = date.min, last: Month = date.max
) -> list[Cycle]:
    """Those that are due from the month `first` through `last`, the latest first."""
    query = f"""
        {_SELECT} WHERE household_id = {ANY_OF_MANY_IDS} AND due_month BETWEEN %s AND %s
        ORDER BY due_month DESC, id DESC
    """
    return fetch_all(db, Cycle, query, [id_array(household_ids), first, last])


def move(db: Connection, cycle_id: Id, certification_id: Id) -> None:
    statement = "UPDATE snap_periodic_reports SET certification_id = %s WHERE id = %s"
    db.execute(statement, [certification_id, cycle_id])


def list_page(db: Connection, query: CycleQuery) -> Page[Cycle]:
    if not (query.household_id or query.statuses or query.due_month or query.assignment):
        description = "is required, unless statuses, due_month or assignment is given"
        raise invalid_field("household_id", description)
    where = {
        "household_id = %s": query.household_id,
        **one_of("status", query.statuses),
        "due_month = %s": query.due_month,
        _IS_CLOSED_OR_REOPENED: query.closed_or_reopened_only,
        **assigned(query.assignment),
    }
    source = "snap_periodic_reports"
    return fetch_page(db, Cycle, query, source=source, where=where, order=["due_month", "id"])


def update(db: Connection, cycles: Iterable[Cycle]) -> None:
    """Saves cycles.

    Those with identical new values, as most have on a notice day, share one statement.
    """
    alike: defaultdict[tuple[Any, ...], list[Id]] = defaultdict(list)
    for cycle in cycles:
        alike[_changing_values(cycle)].append(cycle.id)
    for values, ids in alike.items():
        db.execute(_UPDATE, [*values, id_array(ids)])
