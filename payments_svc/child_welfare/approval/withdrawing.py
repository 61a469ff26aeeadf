"""Withdraws approvals, which is possible until the payment is in a batch."""

from collections.abc import Sequence

from benefits.payments.v1.payments_pb2 import PaymentApprovalChanged
from common.call import Work
from common.db.rows import id_array
from common.events.outbox import emit_many
from common.values.caller import Caller
from common.values.months import add_months
from payments_svc.child_welfare.approval.signing import candidates_for
from payments_svc.child_welfare.approval.two_people import Effect, effect_of_approval
from payments_svc.child_welfare.entitlement.loading import load_children
from payments_svc.child_welfare.entitlement.owed import comparison_for, stale_cause
from payments_svc.child_welfare.payments.model import LivePayment

HAS_AN_APPROVAL = "(status = 'approved' OR (status = 'pending' AND first_approved_by IS NOT NULL))"

_APPROVED_NEXT_MONTH = """
    SELECT later.id, later.child_id, later.approved_by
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


def approved_as_repeats(work: Work, payments: Sequence[LivePayment]) -> list[LivePayment]:
    """Returns the later payments whose approval may rest on the approval of these.

    Someone who entered a child's facts or rates can approve alone a month that only repeats an
    approved one. If that earlier approval is withdrawn, nobody else vouches for the later month.
    """
    repeats: list[LivePayment] = []
    while payments := _next_months_approved_as_repeats(work, payments):
        repeats += payments
    return repeats


def _next_months_approved_as_repeats(
    work: Work, payments: Sequence[LivePayment]
) -> list[LivePayment]:
    """Takes payments of one month. Returns those of the next whose approvers would not be enough
    for a new payment.

    A payment that the facts no longer support has no rates to check, so it is returned too.
    """
    found = work.db.execute(_APPROVED_NEXT_MONTH, [id_array(p.id for p in payments)]).fetchall()
    if not found:
        return []
    approvers = {key: Caller(approver) for key, _, approver in found}
    child_ids = sorted({child_id for _, child_id, _ in found})
    children = load_children(work, child_ids, [add_months(payments[0].month, 1)])
    later = [(child, row) for child in children for row in child.payments if row.id in approvers]
    owed = [(c, row) for c, row in later if not stale_cause(c, row, comparison_for(c, row))]
    vouched_for = {
        key
        for key, candidate in candidates_for(work, owed).items()
        if effect_of_approval(approvers[key], candidate) is Effect.ENOUGH
    }
    return [row for _, row in later if row.id not in vouched_for]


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
