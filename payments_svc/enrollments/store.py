"""SQL for enrollments."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from common.call import Work
from common.db.bulk import array_of
from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one, id_array
from common.pages import Page, PageRequest
from common.values import Id
from payments_svc.adverse_actions.model import CLOSED
from payments_svc.enrollments.model import (
    AllotmentChange,
    Enrollment,
    EnrollmentStatus,
    NewEnrollment,
)

_SELECT = f"SELECT {columns(Enrollment)} FROM enrollments"

# An action is enacted whether or not there is an enrollment, so one can begin closed.
_INSERT = """
    INSERT INTO enrollments (id, certification_id, household_id, initial_allotment_cents,
                             paid_through, created_by, created_at, status)
    SELECT new.*, %s, %s, CASE WHEN certification_id IN (
        SELECT certification_id FROM snap_adverse_actions
        WHERE household_id = ANY(%s::uuid[]) AND status = ANY(%s)
    ) THEN 'closed' ELSE 'active' END
    FROM unnest(%s::uuid[], %s::uuid[], %s::uuid[], %s::integer[], %s::date[])
        AS new (id, certification_id)
"""


@dataclass(frozen=True)
class EnrollmentQuery(PageRequest):
    household_id: Id | None
    certification_id: Id | None
    status: EnrollmentStatus | None


def get(db: Connection, enrollment_id: Id) -> Enrollment | None:
    return fetch_one(db, Enrollment, f"{_SELECT} WHERE id = %s", [enrollment_id])


def of_certification(db: Connection, certification_id: Id) -> Enrollment | None:
    return fetch_one(db, Enrollment, f"{_SELECT} WHERE certification_id = %s", [certification_id])


def of_household(db: Connection, household_id: Id) -> list[Enrollment]:
    """In the order in which they were made."""
    query = f"{_SELECT} WHERE household_id = %s ORDER BY id"
    return fetch_all(db, Enrollment, query, [household_id])


def enrolled_among(db: Connection, certification_ids: Iterable[Id]) -> set[Id]:
    query = "SELECT certification_id FROM enrollments WHERE certification_id = ANY(%s::uuid[])"
    return {found for (found,) in db.execute(query, [id_array(certification_ids)]).fetchall()}


def page_of(db: Connection, query: EnrollmentQuery) -> Page[Enrollment]:
    where = {
        "household_id = %s": query.household_id,
        "certification_id = %s": query.certification_id,
        # Spelled out, so that a prepared plan can use the index of the closed ones.
        f"status = '{query.status}'": query.status is not None,
    }
    order = ["household_id", "certification_id"]
    return fetch_page(db, Enrollment, query, source="enrollments", where=where, order=order)


def changes_of(db: Connection, household_ids: Iterable[Id]) -> dict[Id, list[AllotmentChange]]:
    """By enrollment, in the order in which they were made."""
    query = f"""
        SELECT {columns(AllotmentChange)} FROM allotment_changes
        WHERE household_id = ANY(%s::uuid[]) ORDER BY sequence
    """
    changes = defaultdict(list)
    for change in fetch_all(db, AllotmentChange, query, [id_array(household_ids)]):
        changes[change.enrollment_id].append(change)
    return dict(changes)


def add(work: Work, new: Mapping[Id, NewEnrollment]) -> None:
    """`new` is keyed by the ids that they are to have."""
    households = id_array(each.household_id for each in new.values())
    arrays = [
        id_array(new),
        id_array(each.certification_id for each in new.values()),
        households,
        array_of([each.monthly_allotment_cents for each in new.values()]),
        array_of([each.paid_through for each in new.values()]),
    ]
    work.db.execute(_INSERT, [work.actor, work.now, households, list(CLOSED), *arrays])


def set_status(db: Connection, certification_id: Id, status: EnrollmentStatus) -> Enrollment | None:
    """Closes or reopens, under the household's lock. None if the certification is not enrolled.

    Only a change of status makes a new `lifecycle_revision`, so it is safe to repeat.
    """
    query = f"""
        UPDATE enrollments
        SET status = %(status)s,
            lifecycle_revision = lifecycle_revision + (status <> %(status)s)::integer
        WHERE certification_id = %(id)s RETURNING {columns(Enrollment)}
    """
    return fetch_one(db, Enrollment, query, {"id": certification_id, "status": status})
