"""SQL for certifications."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from itertools import groupby
from operator import attrgetter

from common.db.bulk import ANY_OF_MANY_IDS, update_many
from common.db.locks import lock_records, lock_selected_records
from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one, fetch_value, id_array, insert, insert_many
from common.errors import found, invalid_field
from common.values.kinds import Id, Name
from common.values.pages import Page, PageRequest
from renewals_svc.certifications.model import Certification, CertificationAction

_SELECT = f"SELECT {columns(Certification)} FROM snap_certifications"
_LOCK_KIND = "household"

_UPDATED_COLUMNS = (
    "status",
    "last_day_in_force",
    "certification_start_date",
    "certification_end_date",
    "certification_type",
    "household_size",
    "interim_contact_due_date",
    "amended_at",
    "interim_contact_completed_date",
    "termination_id",
    "termination_cause",
    "last_covered_day",
    "terminated_at",
)


@dataclass(frozen=True)
class HouseholdQuery(PageRequest):
    household_id: Id


@dataclass(frozen=True, kw_only=True)
class ActionQuery(PageRequest):
    household_id: Id | None
    exempt_only: bool
    done_by: Name | None

    def __post_init__(self) -> None:
        if not (self.household_id or self.exempt_only):
            raise invalid_field("household_id", "is required unless exempt_only is set")


@dataclass(frozen=True)
class CurrentQuery:
    household_id: Id
    in_force_on: date | None


def in_force_on(day: str) -> str:
    """SQL that is true if a certification covers `day`, which is an SQL expression such as `%s`."""
    return f"{day} BETWEEN certification_start_date AND last_day_in_force"


def lock_household(db: Connection, household_id: Id) -> None:
    """Takes the lock that guards a household's certifications and their dependent records."""
    lock_households(db, [household_id])


def lock_households(db: Connection, household_ids: Collection[Id]) -> None:
    lock_records(db, _LOCK_KIND, household_ids)


def lock_staged_households(db: Connection) -> None:
    """Locks every household that an import's file names."""
    lock_selected_records(db, _LOCK_KIND, "SELECT household_id FROM staged")


def get(db: Connection, certification_id: Id) -> Certification | None:
    return fetch_one(db, Certification, f"{_SELECT} WHERE id = %s", [certification_id])


def get_locked(db: Connection, certification_id: Id) -> Certification:
    """Takes the household's lock, then reads the certification. An unknown id is refused."""
    query = "SELECT household_id FROM snap_certifications WHERE id = %s"
    household_id = fetch_value(db, query, [certification_id])
    lock_household(db, found(household_id, "certification", certification_id))
    return found(get(db, certification_id), "certification", certification_id)


def active_of(db: Connection, household_id: Id) -> Certification | None:
    query = f"{_SELECT} WHERE household_id = %s AND status = 'active'"
    return fetch_one(db, Certification, query, [household_id])


def active_among(db: Connection, household_ids: Iterable[Id]) -> dict[Id, Certification]:
    """Maps each household's id to its active certification, if it has one."""
    query = f"{_SELECT} WHERE household_id = {ANY_OF_MANY_IDS} AND status = 'active'"
    active = fetch_all(db, Certification, query, [id_array(household_ids)])
    return {each.household_id: each for each in active}


def in_force_for(db: Connection, household_id: Id, day: date) -> Certification | None:
    query = f"{_SELECT} WHERE household_id = %s AND {in_force_on('%s')}"
    return fetch_one(db, Certification, query, [household_id, day])


def history_of(db: Connection, household_id: Id) -> list[Certification]:
    query = f"{_SELECT} WHERE household_id = %s ORDER BY certification_start_date, id"
    return fetch_all(db, Certification, query, [household_id])


def histories_of(db: Connection, household_ids: Iterable[Id]) -> list[Certification]:
    query = f"{_SELECT} WHERE household_id = ANY(%s::uuid[]) ORDER BY certification_start_date, id"
    return fetch_all(db, Certification, query, [id_array(household_ids)])


def add(db: Connection, certification: Certification) -> None:
    insert(db, "snap_certifications", certification)


def add_many(db: Connection, certifications: Iterable[Certification]) -> None:
    insert_many(db, "snap_certifications", Certification, certifications)


def update(db: Connection, certifications: Iterable[Certification]) -> None:
    # A household may never have two active certifications, even between statements, so the inactive
    # ones are written first.
    is_active = attrgetter("is_active")
    for _, alike in groupby(sorted(certifications, key=is_active), is_active):
        update_many(db, "snap_certifications", _UPDATED_COLUMNS, alike)


def add_actions(db: Connection, actions: Iterable[CertificationAction]) -> None:
    insert_many(db, "snap_certification_actions", CertificationAction, actions)


def actions_on(db: Connection, certification: Certification) -> list[CertificationAction]:
    query = f"""
        SELECT {columns(CertificationAction)} FROM snap_certification_actions
        WHERE household_id = %s AND certification_id = %s ORDER BY action_at, id
    """
    return fetch_all(db, CertificationAction, query, [certification.household_id, certification.id])


def actions_of(db: Connection, household_ids: Iterable[Id]) -> list[CertificationAction]:
    query = f"""
        SELECT {columns(CertificationAction)} FROM snap_certification_actions
        WHERE household_id = {ANY_OF_MANY_IDS} ORDER BY action_at, id
    """
    return fetch_all(db, CertificationAction, query, [id_array(household_ids)])


def page_of_history(db: Connection, query: HouseholdQuery) -> Page[Certification]:
    return fetch_page(
        db,
        Certification,
        query,
        source="snap_certifications",
        where={"household_id = %s": query.household_id},
        order=["certification_start_date", "id"],
    )


def page_of_actions(db: Connection, query: ActionQuery) -> Page[CertificationAction]:
    return fetch_page(
        db,
        CertificationAction,
        query,
        source="snap_certification_actions",
        where={
            "household_id = %s": query.household_id,
            "exemption IS NOT NULL": query.exempt_only,
            "action_by = %s": query.done_by,
        },
        order=["action_by", "action_at", "id"] if query.exempt_only else ["action_at", "id"],
    )
