"""Handles the hand-overs that were sealed after a restore, before a lost one was read back.

If nobody notices a restore, the server seals new hand-overs. They reuse the numbers of the lost
ones, and often pay the same money. One that was certainly not sent is withdrawn. One that may have
been sent is kept, and then both count as sent.
"""

from collections.abc import Callable, Collection

from benefits.payments.v1.handovers_pb2 import HandoverWithdrawn
from common.call import Work
from common.db.rows import fetch_value
from common.events.outbox import emit
from common.imports.findings import Findings
from common.rpc.messages import render
from common.values.kinds import Id
from common.values.money import format_dollars
from payments_svc.money.handovers import store
from payments_svc.money.handovers.model import Handover
from payments_svc.money.read_back.unsent import taking_back

_THIS_HOLD = "(SELECT id FROM server_holds WHERE cause = 'restore' AND lifted_at IS NULL)"
# Selects the hand-overs that count as sent beside those that are being read back.
OVERLAPPING = f"SELECT number, id FROM handovers WHERE overlap_hold_id = {_THIS_HOLD}"
_SEALED_MEANWHILE = """
    SELECT number FROM handovers WHERE coalesce(sent_as_number, number) >= %s
    ORDER BY number DESC FOR UPDATE
"""
_EXPORTED_BY = "SELECT exported_by FROM handover_exports WHERE handover_id = %s"
_KEEP = f"UPDATE handovers SET overlap_hold_id = {_THIS_HOLD} WHERE id = %s"
_WITHDRAW = """
    WITH withdrawn AS (DELETE FROM handovers WHERE id = %s RETURNING *)
    INSERT INTO withdrawn_handovers
    SELECT id, number, kind, item_count, total_cents, %s, %s FROM withdrawn
"""


def make_way(
    work: Work,
    lost_number: int,
    never_sent_ids: Collection[Id],
    unseal: Callable[[Handover], None],
    findings: Findings,
) -> None:
    """Withdraws or keeps each hand-over from that number on. `unseal` takes back its contents."""
    db = work.db
    for (number,) in db.execute(_SEALED_MEANWHILE, [lost_number]).fetchall():
        other = store.get(db, number)
        name = f"Hand-over {number} ({other.id}, {format_dollars(other.total_cents)})"
        if why := _why_it_may_have_left(work, other, never_sent_ids):
            db.execute(_KEEP, [other.id])
            findings.notes.append(
                f"{name} {why}, so both count as sent. Whatever both paid is an overpayment."
            )
            continue
        unseal(other)
        with taking_back(db):
            db.execute(_WITHDRAW, [other.id, work.actor, work.now])
        emit(work, other.id, render(HandoverWithdrawn, other))
        findings.notes.append(
            f"{name} never left, and is withdrawn. Whatever it had that is still owed goes out"
            " when you next issue."
        )


def _why_it_may_have_left(work: Work, other: Handover, never_sent_ids: Collection[Id]) -> str:
    if other.read_back:
        return "was read back"
    if other.acknowledged_at:
        return "was acknowledged"
    exported_by = fetch_value(work.db, _EXPORTED_BY, [other.id])
    return (
        f"was exported by {exported_by}" if exported_by and other.id not in never_sent_ids else ""
    )
