"""Withdraws approvals, which is possible until the payment is in a batch."""

from collections.abc import Sequence

from benefits.payments.v1.payments_pb2 import PaymentApprovalChanged
from common.call import Work
from common.db.bulk import fetch_tuples
from common.db.pool import Connection
from common.db.rows import id_array
from common.events.outbox import emit_many
from common.values.caller import Caller
from payments_svc.child_welfare.approval import authors
from payments_svc.child_welfare.payments.model import LivePayment

HAS_AN_APPROVAL = "(status = 'approved' OR (status = 'pending' AND first_approved_by IS NOT NULL))"

_APPROVED_NEXT_MONTH = """
    SELECT DISTINCT later.id, later.child_id, later.placement_id, later.approved_by,
        coalesce(later.first_approved_by, later.approved_by)
    FROM payments AS earlier JOIN payments AS later USING (child_id)
    WHERE earlier.id = ANY(%s::uuid[]) AND later.status = 'approved'
        AND later.month = (earlier.month + interval '1 month')::date
        AND (later.agreement_id = earlier.agreement_id OR later.placement_id = earlier.placement_id)
"""
_KEEP = """
    INSERT INTO withdrawn_approvals
    SELECT child_id, id, first_approved_by, first_approved_at, approved_by, approved_at, %s, %s, %s
    FROM payments WHERE id = ANY(%s::uuid[])
"""
_WITHDRAW = """
    UPDATE payments SET status = 'pending', approved_by = NULL, approved_at = NULL,
        first_approved_by = NULL, first_approved_at = NULL
    WHERE id = ANY(%s::uuid[])
"""


def approved_as_repeats(db: Connection, payments: Sequence[LivePayment]) -> list[LivePayment]:
    """Returns the later payments whose approval may rest on the approval of these.

    Someone who entered a child's facts or rates can approve alone a month that only repeats an
    approved one. If that earlier approval is withdrawn, nobody else vouches for the later month.
    """
    repeats: list[LivePayment] = []
    while payments := _next_months_approved_alone(db, payments):
        repeats += payments
    return repeats


def _next_months_approved_alone(
    db: Connection, payments: Sequence[LivePayment]
) -> list[LivePayment]:
    later = db.execute(_APPROVED_NEXT_MONTH, [id_array(p.id for p in payments)]).fetchall()
    if not later:
        return []
    facts = authors.of_facts(db, {child_id for _, child_id, *_ in later})
    rates = [rate.authorship for rate in authors.of_rates(db)]
    ids = []
    for key, child_id, placement_id, last, first in later:
        approver, entries = Caller(last), [*facts[child_id], *(rates if placement_id else ())]
        if approver.is_author(first) and any(approver.is_author(e.author) for e in entries):
            ids.append(key)
    source = "payments WHERE id = ANY(%s::uuid[]) ORDER BY id"
    return fetch_tuples(db, LivePayment, source, [id_array(ids)])


def withdraw_approvals(work: Work, payments: Sequence[LivePayment], reason: str) -> None:
    """Makes the payments pending again, and keeps a record of the approvals that they had.

    The caller holds the children's locks, and has checked that each payment has an approval.
    """
    if not payments:
        return
    ids = id_array(row.id for row in payments)
    work.db.execute(_KEEP, [reason, work.actor, work.now, ids])
    work.db.execute(_WITHDRAW, [ids])
    events = (
        PaymentApprovalChanged(payment_id=row.id, child_id=row.child_id, withdrawn=True)
        for row in payments
    )
    emit_many(work, [(event.child_id, event) for event in events])
