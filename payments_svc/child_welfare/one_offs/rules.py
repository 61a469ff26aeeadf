"""Turns a request for a one-off into a payment, or refuses it. Pure."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from common.errors import Reason, Refusal, invalid_field
from common.values.kinds import Id, Month
from common.values.money import format_dollars
from common.values.months import format_month, month_of
from payments_svc.child_welfare.claims.model import Funding
from payments_svc.child_welfare.entitlement.model import ChildFacts, Outcome, PerDiemOutcome
from payments_svc.child_welfare.entitlement.perdiem_rules import judge_placements
from payments_svc.child_welfare.entitlement.subsidy_rules import judge_month
from payments_svc.child_welfare.exceptions.model import (
    ExceptionKind,
    PaymentException,
)
from payments_svc.child_welfare.facts.placeholders import is_placeholder_date, is_placeholder_id
from payments_svc.child_welfare.one_offs.policy import OneOffPolicy
from payments_svc.child_welfare.one_offs.requests import OneOffRequest
from payments_svc.child_welfare.payments.model import NewOneOff, Payment, PaymentStatus

T = TypeVar("T")

ARREARS = "arrears"
_SHORT_MONTHS = (
    ExceptionKind.PREVIOUS_SYSTEM_ESTIMATE,
    ExceptionKind.PRICING_MISMATCH,
    ExceptionKind.COVERAGE_MISMATCH,
)
_PAYABLE = (*_SHORT_MONTHS, ExceptionKind.ONE_OFF_RETURNED)


def required(value: T | None, field: str) -> T:
    if value is None:
        raise invalid_field(field, "is required, unless exception_id is given")
    return value


def check_child_on_file(child: ChildFacts) -> None:
    child.require_on_file()
    if not child.agreements and all(each.retracted for each in child.placements):
        message = (
            "Every placement of this child was retracted, and there is no agreement. Check the id,"
            " or enter the right placement first."
        )
        raise Refusal(Reason.NOT_FOUND, message, id=child.child_id)


def as_entered(
    asked: OneOffRequest, child: ChildFacts, policy: OneOffPolicy, today: date
) -> NewOneOff:
    name, day = required(asked.kind, "kind").lower(), asked.service_date or today
    if not (kind := policy.kinds.get(name)):
        kinds = ", ".join(policy.kinds) or "none, since the policy has no kinds"
        raise invalid_field("kind", f"must be one of: {kinds}", Reason.UNKNOWN_VALUE)
    if day > today or is_placeholder_date(day):
        rule = f"must be the real day that the payment is for, and no later than today, {today}"
        raise invalid_field("service_date", rule)
    cents = required(asked.amount_cents, "amount_cents")
    payee_id = _payee(required(asked.payee_id, "payee_id"), child)
    funding, case_id = Funding.IVE if kind.ive else Funding.STATE, _case_on(child, day)
    return NewOneOff(
        child.child_id, payee_id, case_id, name, funding, kind.account, day, cents, asked.reason
    )


def check_ceiling(new: NewOneOff, others: Sequence[tuple[date, int]], policy: OneOffPolicy) -> None:
    """Refuses a one-off that takes the child's twelve-month total of its kind above the ceiling.

    `others` has the date and the amount of each of the child's other one-offs of this kind. The new
    one may be backdated, so every twelve-month period that includes its date is checked.
    """
    day, entered = new.service_date, [*others, (new.service_date, new.amount_cents)]
    total = max(
        sum(cents for each, cents in entered if _is_within_a_year(first, each))
        for first, _ in entered
        if _is_within_a_year(first, day)
    )
    if total > (ceiling := policy.kinds[new.one_off_kind].ceiling_cents):
        message = (
            f"This would bring the child's {new.one_off_kind} to {format_dollars(total)} in twelve"
            f" months, which is above the {format_dollars(ceiling)} ceiling. If it is right, say so"
            " with confirm_amount."
        )
        raise Refusal(Reason.AMOUNT_ABOVE_CEILING, message, ceiling_cents=ceiling)


def _is_within_a_year(first: date, day: date) -> bool:
    return first <= day and (day.year - 1, day.month, day.day) < (
        first.year,
        first.month,
        first.day,
    )


def shortfalls_of(payee_id: Id, listed: Sequence[PaymentException]) -> list[PaymentException]:
    return [
        each
        for each in listed
        if each.kind in _SHORT_MONTHS and each.difference_cents > 0 and each.payee_id == payee_id
    ]


def paid_by_previous_system(child: ChildFacts, payee_id: Id, month: Month) -> Id | None:
    """Returns the id of the agreement or placement under which a previous system paid the payee."""
    for subsidy in judge_month(child, month):
        if subsidy.outcome is Outcome.PAID_BY_PREVIOUS_SYSTEM and subsidy.payee_id == payee_id:
            return subsidy.record_id
    for stay in judge_placements(child, month):
        is_theirs = stay.placement.foster_home_id == payee_id
        if stay.outcome is PerDiemOutcome.PAID_BY_PREVIOUS_SYSTEM and is_theirs:
            return stay.record_id
    return None


def shortfall_meant_by(
    asked: OneOffRequest, listed: Sequence[PaymentException]
) -> PaymentException:
    """Returns the listed shortfall that the arrears are for, or refuses if that is unclear.

    If the request has no date, the payee must have exactly one shortfall.
    """
    payee_id, day = required(asked.payee_id, "payee_id"), asked.service_date
    theirs = shortfalls_of(payee_id, listed)
    meant = [each for each in theirs if not day or each.month == month_of(day)]
    if len(meant) == 1:
        return meant[0]
    if meant and day:
        raise invalid_field("exception_id", "is required, since that month has several shortfalls")
    if theirs:
        months = ", ".join(sorted({format_month(each.month) for each in theirs}))
        raise invalid_field("service_date", f"must be in an underpaid month: one of {months}")
    rule = (
        "is arrears, and no shortfall is listed for this child and payee"
        f"{f' in {format_month(day)}' if day else ''}. It may have been paid already. If more is"
        " owed, correct the facts first. A month with no payment is paid by a run or by back pay."
        " If a previous system sent less than the facts give, put service_date in that month"
    )
    raise invalid_field("kind", rule)


def check_payable(exception: PaymentException) -> None:
    if exception.kind not in _PAYABLE or exception.difference_cents <= 0:
        rule = "must be a returned one-off, or a month that was paid too little"
        raise invalid_field("exception_id", rule)


def as_arrears(
    asked: OneOffRequest,
    short: PaymentException,
    child: ChildFacts,
    policy: OneOffPolicy,
    subsidy_accounts: Mapping[str, str],
) -> NewOneOff:
    """Builds the arrears that pay a shortfall. If they pay only part, the rest stays listed."""
    _agree(asked, child_id=short.child_id, payee_id=short.payee_id)
    if asked.service_date and month_of(asked.service_date) != short.month:
        rule = f"must be left out, or be in the exception's month, {format_month(short.month)}"
        raise invalid_field("service_date", rule)
    cents = asked.amount_cents or short.difference_cents
    if cents > short.difference_cents:
        most = format_dollars(short.difference_cents)
        raise invalid_field("amount_cents", f"must be at most the exception's {most}")
    kind = asked.kind or ARREARS
    whole = replace(
        asked, payee_id=short.payee_id, kind=kind, amount_cents=cents, service_date=None
    )
    row = replace(as_entered(whole, child, policy, short.month), exception_id=short.id)
    return in_account_of(short.record_id, row, child, subsidy_accounts)


def in_account_of(
    record_id: Id | None, row: NewOneOff, child: ChildFacts, subsidy_accounts: Mapping[str, str]
) -> NewOneOff:
    """Charges arrears to the account of the agreement that they make up, or else to per diem's."""
    for agreement in child.agreements:
        if agreement.id == record_id:
            account = subsidy_accounts.get(agreement.program, row.account)
            return replace(row, one_off_funding=Funding.TANF, account=account)
    return replace(row, account=child.tariff.policy.account)


def as_sent_again(
    asked: OneOffRequest, exception_id: Id, returned: Payment, child: ChildFacts
) -> NewOneOff:
    """Builds the replacement for a one-off that the bank returned.

    Only the payee may differ, because a wrong payee is often why the payment came back.
    """
    was = next(row for row in child.one_offs if row.id == returned.id)
    kind, day, cents = required(returned.one_off_kind, "kind"), was.service_date, was.paid_cents
    _agree(asked, child_id=was.child_id, kind=kind, amount_cents=cents, service_date=day)
    return NewOneOff(
        child_id=was.child_id,
        payee_id=_payee(asked.payee_id or was.payee_id, child),
        case_id=returned.case_id,
        one_off_kind=kind,
        one_off_funding=was.one_off_funding,
        account=returned.account,
        service_date=day,
        amount_cents=cents,
        reason=asked.reason,
        exception_id=exception_id,
        replaces_payment_id=was.id,
    )


def check_not_repeated(
    new: NewOneOff, of_month: Sequence[Payment], listed: Sequence[PaymentException]
) -> None:
    """Refuses a one-off that looks like an existing one-off, or like an open exception.

    If a one-off paid an exception without naming it, the exception would stay open and could be
    paid again.
    """
    same = (new.payee_id, new.one_off_kind, new.amount_cents)
    for row in of_month:
        is_live = row.status is not PaymentStatus.VOIDED
        if (
            is_live
            and row.paid_cents
            and (row.payee_id, row.one_off_kind, row.net_amount_cents) == same
        ):
            message = (
                f"One-off {row.id} has this child, payee, kind, amount and month, and is"
                f" {row.status}. If you mean to pay another, say so with confirm_duplicate."
            )
            raise Refusal(Reason.POSSIBLE_DUPLICATE, message, payment_id=row.id)
    for each in listed:
        is_theirs = each.kind in _SHORT_MONTHS and each.payee_id == new.payee_id
        is_same_sum = each.difference_cents == new.amount_cents
        if is_same_sum and (is_theirs or each.kind is ExceptionKind.ONE_OFF_RETURNED):
            message = (
                f"Exception {each.id} may be for this money. To pay it, name it with exception_id."
                " If this is something else, say so with confirm_duplicate."
            )
            raise Refusal(Reason.POSSIBLE_DUPLICATE, message, exception_id=each.id)


def check_no_unlinked_arrears(new: NewOneOff, of_month: Sequence[Payment]) -> None:
    """Refuses to pay a shortfall if the payee has arrears for the month that name no exception.

    Such arrears are not counted towards the month, so they may already have paid this shortfall.
    """
    for row in of_month:
        is_theirs = (row.one_off_kind, row.payee_id) == (ARREARS, new.payee_id)
        if is_theirs and row.paid_cents and not (row.exception_id or row.voided_at):
            message = (
                f"Payment {row.id} is {format_dollars(row.paid_cents)} of arrears for this month."
                " It is not linked to an exception, so it was not counted. If it paid this"
                " shortfall, waive the exception. If more is owed, send confirm_duplicate."
            )
            raise Refusal(Reason.POSSIBLE_DUPLICATE, message, payment_id=row.id)


def _agree(asked: OneOffRequest, **given: object) -> None:
    """Refuses a request that gives a field a different value from the exception's."""
    for field, value in given.items():
        if getattr(asked, field) not in (None, value):
            raise invalid_field(field, f"must be left out, or be the exception's {value}")


def _payee(payee_id: Id, child: ChildFacts) -> Id:
    if is_placeholder_id(payee_id) or payee_id == child.child_id:
        raise invalid_field("payee_id", "must name who is paid, not the child or a placeholder")
    return payee_id


def _case_on(child: ChildFacts, day: date) -> Id | None:
    """Returns the case of the placement or agreement that began most recently by `day`."""
    begun = [(p.start_date, p.case_id) for p in child.placements if not p.retracted]
    begun += [(t.effective_date, a.case_id) for a in child.agreements for t in a.transitions[:1]]
    known = [(start, case_id) for start, case_id in begun if start and case_id and start <= day]
    return max(known)[1] if known else None
