"""Agreements that the sweep ended for a placement which the facts no longer bear out.

The termination is listed and not undone: the placement may be about to be keyed again, and a
service that sends placements may not write to the ledger.
"""

from collections.abc import Iterator, Sequence

from common.db.pool import Connection
from common.db.rows import id_array
from common.months import month_of
from common.values import Month
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.exceptions.model import ExceptionKind, Finding
from payments_svc.child_welfare.facts.takeover import takeover_date

_HANDOFFS = """
    SELECT child_id, agreement_id, effective_date FROM subsidy_agreement_transitions
    WHERE child_id = ANY(%s::uuid[]) AND cause = 'perdiem_handoff' AND retracted_at IS NULL
"""


def unfounded_handoffs(
    db: Connection, children: Sequence[ChildFacts], months: Sequence[Month]
) -> Iterator[Finding]:
    with_both = {c.child_id: c for c in children if c.placements and c.agreements}
    if not with_both:
        return
    for child_id, agreement_id, ended_on in db.execute(_HANDOFFS, [id_array(with_both)]).fetchall():
        child, month = with_both[child_id], month_of(ended_on)
        (agreement,) = (each for each in child.agreements if each.id == agreement_id)
        takeover = takeover_date(agreement.transitions, child.placements)
        if month in child.own_among(months) and (takeover is None or takeover > ended_on):
            kind = ExceptionKind.HANDOFF_WITHOUT_PLACEMENT
            yield Finding(kind, child_id, month, agreement_id=agreement_id)
