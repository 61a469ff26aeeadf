"""Enters, approves and rejects adjustments."""

from collections.abc import Collection, Sequence

from common.call import Work
from common.errors import Reason, Refusal
from common.values.kinds import Id, new_id
from payments_svc.child_welfare.adjustments import rules, store
from payments_svc.child_welfare.adjustments.debts import collected_cents, follow_overpayments
from payments_svc.child_welfare.adjustments.model import (
    Adjustment,
    AdjustmentDecision,
    AdjustmentStatus,
    NewAdjustment,
)
from payments_svc.child_welfare.approval.rules import (
    why_increase_must_wait,
    why_terms_must_be_confirmed,
)
from payments_svc.child_welfare.approval.signing import has_waived_overlap
from payments_svc.child_welfare.entitlement.loading import load_children
from payments_svc.child_welfare.entitlement.model import ChildFacts, Owed
from payments_svc.child_welfare.entitlement.owed import owed_for
from payments_svc.child_welfare.exceptions.queue import refresh, review
from payments_svc.child_welfare.locks import lock_children
from payments_svc.child_welfare.payments import store as payments
from payments_svc.child_welfare.payments.model import DISBURSED, LivePayment, Payment
from payments_svc.child_welfare.settlement.after_adjustment import settle_adjusted
from payments_svc.money.debts.model import DebtOrigin
from payments_svc.money.second_person import Decision, SecondPersonRule

_SECOND_PERSON = SecondPersonRule(
    "adjustment", Reason.ADJUSTMENT_DECIDED, "To change the amount, enter another adjustment."
)


def create_adjustment(work: Work, asked: NewAdjustment) -> Adjustment:
    lock_children(work.db, [payments.get(work.db, asked.payment_id).child_id])
    payment = payments.get(work.db, asked.payment_id)
    waiting = next(iter(_pending(work, [payment.id])), None)
    adjustment = draft_adjustment(work, asked, payment, _owed(work, payment), waiting)
    store.add(work, [adjustment])
    refresh(work, [payment.child_id], [payment.month])
    return adjustment


def draft_adjustment(
    work: Work, asked: NewAdjustment, payment: Payment, owed: Owed, waiting: Adjustment | None
) -> Adjustment:
    """Checks and builds an adjustment without saving it. `waiting` is the payment's pending one."""
    if waiting:
        message = f"Adjustment {waiting.id} is pending on this payment. Approve or reject it first."
        raise Refusal(Reason.ADJUSTMENT_PENDING, message, adjustment_id=waiting.id)
    # The sum collected matters only for an adjustment above what is owed. Bulk work never enters
    # one, so it is spared this query.
    is_beyond = payment.paid_cents + asked.amount_cents > rules.owed_to(payment.payee_id, owed)
    rules.check_new(asked, payment, owed, collected_cents(work.db, payment.id) if is_beyond else 0)
    return Adjustment(
        id=new_id(),
        payment_id=payment.id,
        child_id=payment.child_id,
        payee_id=payment.payee_id,
        month=payment.month,
        amount_cents=asked.amount_cents,
        reason=asked.reason,
        owed_cents=owed.amount_cents,
        owed_payee_id=owed.payee_id,
        paid_cents=payment.paid_cents,
        status=AdjustmentStatus.PENDING,
        created_by=work.actor,
        created_at=work.now,
    )


def decide_adjustment(work: Work, asked: AdjustmentDecision) -> Adjustment:
    lock_children(work.db, [store.get(work.db, asked.id).child_id])
    adjustment = store.get(work.db, asked.id)
    if not check_decision(work, adjustment, asked.decision):
        return adjustment
    if asked.decision is Decision.REJECTED:
        (decided,) = store.decide(work, [adjustment], Decision.REJECTED, asked.note)
        refresh(work, [decided.child_id], [decided.month])
        return decided
    (child,) = load_children(work, [adjustment.child_id], [adjustment.month])
    check_approval(work, adjustment, child)
    approve_checked(work, [adjustment], asked.note)
    return store.get(work.db, asked.id)


def check_decision(work: Work, adjustment: Adjustment, decision: Decision) -> bool:
    """Applies the second-person rule. Returns false if this decision is already on file."""
    return _SECOND_PERSON.check(work.caller, decision, adjustment.status, adjustment.created_by)


def check_approval(work: Work, adjustment: Adjustment, child: ChildFacts) -> None:
    """Refuses an adjustment whose facts have changed, or that would pay days twice.

    An increase counts as paid once it is approved, so this is the last check for an overlap.
    """
    payment = next(row for row in child.payments if row.id == adjustment.payment_id)
    rules.check_facts_unchanged(adjustment, _owed_for_certain(child, payment))
    if adjustment.amount_cents > 0 and has_waived_overlap(work, payment):
        message = "You waived this month's overlap, so another person must approve the increase."
        raise Refusal(Reason.SECOND_PERSON_REQUIRED, message)
    # What has been waived is looked up only if it could matter.
    if adjustment.amount_cents > 0 and why_increase_must_wait(child, payment, set()):
        waived = review(work, [child], [adjustment.month]).waived
        if reason := why_increase_must_wait(child, payment, waived):
            raise Refusal(Reason.DAYS_ALREADY_PAID, reason)


def approve_checked(work: Work, adjustments: Sequence[Adjustment], note: str | None) -> None:
    """Approves adjustments that are all for one month and each for a different, locked child."""
    store.decide(work, adjustments, Decision.APPROVED, note)
    reasons = {each.payment_id: f"Adjustment {each.id}." for each in adjustments}
    follow_overpayments(work, reasons, DebtOrigin.DECREASE)
    agreed = {each.payment_id: Owed(each.owed_cents, each.owed_payee_id) for each in adjustments}
    settle_adjusted(work, agreed)


def reject_pending(work: Work, payment_ids: Collection[Id], note: str) -> None:
    store.decide(work, _pending(work, payment_ids), Decision.REJECTED, note)


def _pending(work: Work, payment_ids: Collection[Id]) -> list[Adjustment]:
    adjustments = store.of_payments(work.db, payment_ids)
    return [each for each in adjustments if each.status is AdjustmentStatus.PENDING]


def _owed(work: Work, payment: Payment) -> Owed:
    if payment.status not in DISBURSED:
        message = (
            f"This payment is {payment.status}. Only a payment that has been issued or has "
            "cleared can be adjusted. Correct the facts instead, and the next run writes what "
            "is owed."
        )
        raise Refusal(Reason.PAYMENT_STATUS_CONFLICT, message, status=payment.status)
    (child,) = load_children(work, [payment.child_id], [payment.month])
    return _owed_for_certain(child, next(row for row in child.payments if row.id == payment.id))


def _owed_for_certain(child: ChildFacts, payment: LivePayment) -> Owed:
    if reason := why_terms_must_be_confirmed(child, payment):
        raise Refusal(Reason.TERMS_UNCONFIRMED, reason)
    return owed_for(child, payment)
