"""The reasons why a payment may not be approved or issued. Pure."""

from collections.abc import Collection, Set
from typing import Any

from common.values.kinds import Id
from common.values.money import format_dollars
from payments_svc.child_welfare.approval.model import LeftOut, LeftOutCause
from payments_svc.child_welfare.entitlement.comparison import Comparison
from payments_svc.child_welfare.entitlement.model import (
    ChildFacts,
    Judgment,
    Outcome,
    PerDiemJudgment,
    PerDiemOutcome,
)
from payments_svc.child_welfare.entitlement.owed import (
    balance_made_up_by,
    comparison_for,
    stale_cause,
)
from payments_svc.child_welfare.entitlement.subsidy_rules import judge_month
from payments_svc.child_welfare.exceptions.model import Finding
from payments_svc.child_welfare.exceptions.overlaps import overlap
from payments_svc.child_welfare.payments.model import LivePayment, Origin, PaymentStatus

Due = Judgment | PerDiemJudgment


def objection(
    child: ChildFacts, payment: LivePayment, waived: Set[Finding], going_out: Collection[Id] = ()
) -> LeftOut | None:
    """Returns why the payment may not be approved or issued, or None if it may.

    The payments in `going_out` are treated as disbursed, because the same batch is issuing them.
    """
    if reason := why_terms_must_be_confirmed(child, payment):
        return LeftOut(payment.id, child.child_id, LeftOutCause.HELD, reason)
    if payment.origin is Origin.ONE_OFF:
        return _objection_to_one_off(child, payment)
    if len(child.payments) > 1 and going_out:
        issued = PaymentStatus.ISSUED
        rows = [
            row._replace(status=issued) if row.id in going_out else row for row in child.payments
        ]
        child = child._replace(payments=rows)
    comparison = comparison_for(child, payment)
    due = comparison.judgment_of(payment.record_id)
    if stale_cause(child, payment, comparison):
        return LeftOut(payment.id, child.child_id, LeftOutCause.STALE, _why_stale(comparison, due))
    if payment.placement_id and (reason := _why_overlap_must_wait(comparison, due, waived)):
        return LeftOut(payment.id, child.child_id, LeftOutCause.HELD, reason)
    return None


def why_terms_must_be_confirmed(child: ChildFacts, payment: LivePayment) -> str | None:
    """Returns the question that a person must answer before this payment can move, if any.

    No money moves for a subsidy's month while its agreement's terms can be read in two ways.
    """
    if not any(agreement.ambiguity for agreement in child.agreements):
        return None
    is_one_off = payment.origin is Origin.ONE_OFF
    record_id = child.one_off_row(payment).arrears_of if is_one_off else payment.agreement_id
    if all(agreement.id != record_id for agreement in child.agreements):
        return None
    for agreement, _, outcome, _ in judge_month(child, payment.month):
        if outcome is Outcome.UNCONFIRMED_TERMS and agreement.ambiguity:
            return agreement.ambiguity.question
    return None


def why_increase_must_wait(
    child: ChildFacts, disbursed: LivePayment, waived: Set[Finding]
) -> str | None:
    """Returns why an increase to a per-diem payment must wait, if it must.

    An increase waits for the same overlaps that would hold back the month's first payment.
    """
    if disbursed.origin is Origin.ONE_OFF or not disbursed.placement_id:
        return None
    comparison = comparison_for(child, disbursed)
    reasons = (
        _why_overlap_must_wait(comparison, due, waived)
        for due in comparison.balance_of(disbursed).dues
    )
    return next(filter(None, reasons), None)


def _objection_to_one_off(child: ChildFacts, payment: LivePayment) -> LeftOut | None:
    """Objects to arrears that would now overpay. No other one-off depends on changing facts."""
    row = child.one_off_row(payment)
    if not row.arrears_of or (excess := -balance_made_up_by(child, row).difference_cents) <= 0:
        return None
    reason = (
        f"These arrears would now overpay their month by {format_dollars(excess)}. Cancel them."
    )
    return LeftOut(payment.id, child.child_id, LeftOutCause.STALE, reason)


def _why_stale(comparison: Comparison[Any], due: Due) -> str:
    if due in comparison.payable:
        amount = format_dollars(due.cents)
        return f"The facts now give {amount} to {due.payee_id}. Run this payment's month again."
    if due.is_paid_here:
        return "Money that was already sent counts towards this payment. Run its month again."
    return f"Nothing is owed now ({due.outcome.replace('_', ' ')}). Run this payment's month again."


def _why_overlap_must_wait(
    comparison: Comparison[PerDiemJudgment], ours: PerDiemJudgment, waived: Set[Finding]
) -> str | None:
    """Returns a reason to wait if another placement bills some of these days and was paid for them.

    Waiving the overlap lets two homes be paid for one day, as respite care needs. It never lets one
    home be paid twice.
    """
    for theirs in comparison.judgments:
        if theirs is ours or not (both_bill := overlap(ours, theirs)):
            continue
        is_same_home = theirs.placement.foster_home_id == ours.payee_id
        if both_bill in waived and not is_same_home:
            continue
        advice = "Correct one of the two placements" + ("." if is_same_home else ", or waive.")
        if theirs.outcome is PerDiemOutcome.PAID_BY_PREVIOUS_SYSTEM:
            return f"A previous system paid some of these days, under {theirs.record_id}. {advice}"
        shared_cents = theirs.price.cents_within(ours.period) if theirs.price else 0
        for balance in comparison.balances:
            if theirs in balance.dues and balance.surplus_cents + shared_cents > 0:
                payer = f"Payment {balance.payment.id}" if balance.payment else "A previous system"
                return f"{payer} already paid for some of these days. {advice}"
    return None
