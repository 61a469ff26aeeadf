"""The one statement that retracts an entry: a transition, a term, a review, a rate or a finding."""

from collections.abc import Mapping

from common.call import Work
from common.db.rows import columns, fetch_all
from payments_svc.child_welfare.facts.retraction import R


def retract(
    work: Work, record_type: type[R], table: str, where: Mapping[str, object], reason: str
) -> list[R]:
    """`where` gives each condition with its value. Returns the entries that this call retracted."""
    statement = f"""
        UPDATE {table} SET retracted_by = %s, retracted_at = %s, retraction_reason = %s
        WHERE retracted_at IS NULL AND {" AND ".join(where)} RETURNING {columns(record_type)}
    """
    values = [work.actor, work.now, reason, *where.values()]
    return fetch_all(work.db, record_type, statement, values)
