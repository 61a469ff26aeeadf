"""Builds the comparison for a child's month, and answers questions about one payment. Pure."""

from collections.abc import Sequence
from typing import Any

from common.values.kinds import Id, Month
from payments_svc.child_welfare.entitlement import perdiem_rules, subsidy_rules
from payments_svc.child_welfare.entitlement.comparison import Balance, Comparison, compare
from payments_svc.child_welfare.entitlement.model import (
    AgreementFacts,
    ChildFacts,
    Judgment,
    Owed,
    PerDiemJudgment,
    WaivedSum,
)
from payments_svc.child_welfare.facts.placements import Placement
from payments_svc.child_welfare.payments.model import (
    DISBURSED,
    LivePayment,
    OneOffRow,
    Origin,
    VoidCause,
)


def compare_subsidies(child: ChildFacts, month: Month) -> Comparison[Judgment]:
    sent = [
        p for p in child.payments if p.month == month and p.agreement_id and p.status in DISBURSED
    ]
    then = child.takeover and subsidy_rules.judge_at_takeover(child, month)
    arrears = child.one_offs and _arrears(child, month, child.agreements)
    waivers = child.waivers and _waivers(child, month, child.agreements)
    comparison = compare(subsidy_rules.judge_month(child, month), sent, then, arrears, waivers)
    if comparison.balances and subsidy_rules.awaits_confirmation(comparison.judgments):
        for balance in comparison.balances:
            balance.difference_cents, balance.waived_cents, balance.is_unconfirmed = 0, 0, True
    return comparison


def compare_perdiem(child: ChildFacts, month: Month) -> Comparison[PerDiemJudgment]:
    sent = [
        p for p in child.payments if p.month == month and p.placement_id and p.status in DISBURSED
    ]
    then = child.takeover and perdiem_rules.judge_at_takeover(child, month)
    arrears = child.one_offs and _arrears(child, month, child.placements)
    waivers = child.waivers and _waivers(child, month, child.placements)
    return compare(perdiem_rules.judge_placements(child, month), sent, then, arrears, waivers)


def _arrears(
    child: ChildFacts, month: Month, records: Sequence[AgreementFacts | Placement]
) -> list[OneOffRow]:
    """Returns the month's arrears for these records. Other one-offs never count towards a month."""
    ids = {record.id for record in records}
    return [
        row
        for row in child.one_offs
        if row.month == month and row.arrears_of in ids and not row.is_returned
    ]


def _waivers(
    child: ChildFacts, month: Month, records: Sequence[AgreementFacts | Placement]
) -> list[WaivedSum]:
    ids = {record.id for record in records}
    return [each for each in child.waivers if each.month == month and each.record_id in ids]


def comparison_of_record(child: ChildFacts, record_id: Id | None, month: Month) -> Comparison[Any]:
    if any(agreement.id == record_id for agreement in child.agreements):
        return compare_subsidies(child, month)
    return compare_perdiem(child, month)


def balance_made_up_by(child: ChildFacts, arrears: OneOffRow) -> Balance[Any]:
    return comparison_of_record(child, arrears.arrears_of, arrears.month).balance_with(arrears)


def comparison_for(child: ChildFacts, payment: LivePayment) -> Comparison[Any]:
    """Returns the comparison for a subsidy's or a per diem's month. A one-off has none.

    `child` must have been loaded with the payment's month.
    """
    if payment.agreement_id:
        return compare_subsidies(child, payment.month)
    return compare_perdiem(child, payment.month)


def owed_for(child: ChildFacts, disbursed: LivePayment) -> Owed:
    if disbursed.origin is Origin.ONE_OFF:
        return Owed(disbursed.net_amount_cents, disbursed.payee_id)
    balance = comparison_for(child, disbursed).balance_of(disbursed)
    if balance.owed_cents:
        return Owed(balance.owed_cents, balance.payee_id)
    other = balance.withheld
    return Owed(other.cents, other.payee_id) if other else Owed(0, None)


def is_excess_forgiven(child: ChildFacts, disbursed: LivePayment) -> bool:
    if disbursed.origin is Origin.ONE_OFF:
        return False
    balance = comparison_for(child, disbursed).balance_of(disbursed)
    return balance.difference_cents < 0 and not balance.listed_cents


def differs(balance: Balance[Any]) -> bool:
    """Whether the balance has a difference that a person must deal with.

    A subsidy that is now owed under a different term counts even if the amount is the same, until
    it has been adjusted or made up by arrears.
    """
    row = balance.payment
    if balance.difference_cents:
        return balance.listed_cents != 0
    if balance.is_unconfirmed or balance.has_arrears:
        return False
    if row is None or not row.agreement_id or row.adjusted_cents:
        return False
    return not any(
        subsidy_rules.is_right(row, due) or subsidy_rules.is_confirmed_by(row, due)
        for due in balance.dues
    )


def stale_cause(
    child: ChildFacts, waiting: LivePayment, comparison: Comparison[Any]
) -> VoidCause | None:
    """Returns why a pending or approved payment must be voided, or None if it is still right."""
    judgment = comparison.judgment_of(waiting.record_id)
    is_payable = judgment in comparison.payable
    if waiting.agreement_id:
        is_right = is_payable and subsidy_rules.is_right(waiting, judgment)
        return None if is_right else subsidy_rules.void_cause(judgment)
    row = child.perdiem_rows[waiting.id]
    is_right = is_payable and perdiem_rules.is_right(waiting, row, judgment)
    return None if is_right else perdiem_rules.void_cause(row, judgment.placement)
