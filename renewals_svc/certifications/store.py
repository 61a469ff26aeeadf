"""SQL for certifications."""

from common.db.locks import lock_records
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one, insert
from common.values import Id
from renewals_svc.certifications.model import Certification

_SELECT = f"SELECT {columns(Certification)} FROM snap_certifications"


def lock_household(db: Connection, household_id: Id) -> None:
    """Every change to a household's certifications is made under this lock."""
    lock_records(db, "household", [household_id])


def get(db: Connection, certification_id: Id) -> Certification | None:
    return fetch_one(db, Certification, f"{_SELECT} WHERE id = %s", [certification_id])


def active_of(db: Connection, household_id: Id) -> Certification | None:
    query = f"{_SELECT} WHERE household_id = %s AND status = 'active'"
    return fetch_one(db, Certification, query, [household_id])


def history_of(db: Connection, household_id: Id) -> list[Certification]:
    query = f"{_SELECT} WHERE household_id = %s ORDER BY certification_start_date"
    return fetch_all(db, Certification, query, [household_id])


def add(db: Connection, certification: Certification) -> None:
    insert(db, "snap_certifications", certification)


def save_standing(db: Connection, certification: Certification) -> None:
    db.execute(
        "UPDATE snap_certifications SET status = %s, last_day_in_force = %s WHERE id = %s",
        [certification.status, certification.last_day_in_force, certification.id],
    )
