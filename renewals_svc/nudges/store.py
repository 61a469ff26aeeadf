"""SQL for nudges."""

from datetime import date, datetime

from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import columns, fetch_one, fetch_value, insert
from common.pages import Page
from common.values import Id
from renewals_svc.certifications.store import in_force_on
from renewals_svc.nudges.model import Decision, Nudge
from renewals_svc.worker_queues.rules import QueueQuery

_PENDING = "is_material AND action_taken IS NULL"


def add(db: Connection, nudge: Nudge) -> None:
    insert(db, "snap_recert_nudges", nudge)


def current_certification_id(db: Connection, household_id: Id, today: date) -> Id | None:
    """The active one, or else one that has been closed and has days left to run."""
    query = f"""
        SELECT id FROM snap_certifications
        WHERE household_id = %s AND (status = 'active' OR {in_force_on("%s")})
        ORDER BY status = 'active' DESC LIMIT 1
    """
    certification_id: Id | None = fetch_value(db, query, [household_id, today])
    return certification_id


def for_event(db: Connection, household_id: Id, event_id: Id) -> Nudge | None:
    query = f"""
        SELECT {columns(Nudge)} FROM snap_recert_nudges WHERE household_id = %s AND event_id = %s
    """
    return fetch_one(db, Nudge, query, [household_id, event_id])


def decide_if_pending(
    db: Connection, decision: Decision, actor: str, now: datetime
) -> Nudge | None:
    query = f"""
        UPDATE snap_recert_nudges SET action_taken = %s, action_by = %s, action_at = %s
        WHERE id = %s AND {_PENDING}
        RETURNING {columns(Nudge)}
    """
    return fetch_one(db, Nudge, query, [decision.action, actor, now, decision.id])


def page_of_nudges(db: Connection, query: QueueQuery) -> Page[Nudge]:
    where = {"household_id = %s": query.household_id, _PENDING: query.pending_only}
    return fetch_page(
        db, Nudge, query, source="snap_recert_nudges", where=where, order=["id"], descending=True
    )
