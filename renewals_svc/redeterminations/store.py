"""SQL for redetermination entries."""

from datetime import datetime

from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import columns, fetch_one, fetch_value, insert
from common.pages import Page
from common.values import Id
from renewals_svc.redeterminations.model import Decision, Redetermination
from renewals_svc.worker_queues.rules import QueueQuery

_TABLE = "snap_pr_redeterminations"


def exists(db: Connection, periodic_report_id: Id, generation: int) -> bool:
    query = f"SELECT true FROM {_TABLE} WHERE periodic_report_id = %s AND generation = %s"
    return bool(fetch_value(db, query, [periodic_report_id, generation]))


def add(db: Connection, entry: Redetermination) -> None:
    insert(db, _TABLE, entry)


def decide_if_pending(
    db: Connection, decision: Decision, actor: str, now: datetime
) -> Redetermination | None:
    query = f"""
        UPDATE {_TABLE} SET action_taken = %s, action_by = %s, action_at = %s
        WHERE id = %s AND action_taken IS NULL RETURNING {columns(Redetermination)}
    """
    return fetch_one(db, Redetermination, query, [decision.action, actor, now, decision.id])


def page_of_entries(db: Connection, query: QueueQuery) -> Page[Redetermination]:
    return fetch_page(
        db,
        Redetermination,
        query,
        source=_TABLE,
        where={"household_id = %s": query.household_id, "action_taken IS NULL": query.pending_only},
        order=["created_at", "id"],
        descending=True,
    )
