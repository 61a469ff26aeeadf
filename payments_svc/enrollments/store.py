"""SQL for enrollments."""

from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one
from common.values import Id
from payments_svc.enrollments.model import Enrollment, EnrollmentStatus

_SELECT = f"SELECT {columns(Enrollment)} FROM enrollments"


def of_certification(db: Connection, certification_id: Id) -> Enrollment | None:
    return fetch_one(db, Enrollment, f"{_SELECT} WHERE certification_id = %s", [certification_id])


def of_household(db: Connection, household_id: Id) -> list[Enrollment]:
    """In the order in which they were made."""
    query = f"{_SELECT} WHERE household_id = %s ORDER BY id"
    return fetch_all(db, Enrollment, query, [household_id])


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
