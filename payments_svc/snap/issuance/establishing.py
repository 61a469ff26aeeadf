"""A worker establishes a claim: a debt for each overissued month, under one notice."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from benefit_rules.notice import NoticePolicy, deadlines, earliest_lower_month
from benefits.payments.v1.issuances_pb2 import OverissuanceEstablished
from common.call import Work
from common.db.rows import insert
from common.errors import Reason, Refusal, invalid_field
from common.events.outbox import emit
from common.rpc.messages import render
from common.values.kinds import Id, Month, Text
from common.values.months import format_month
from payments_svc.money.debts.ledger import open_debt
from payments_svc.money.debts.model import DebtCause, DebtOrigin, NewDebt
from payments_svc.snap.issuance.accounts import Account
from payments_svc.snap.issuance.recovery_policy import RecoveryPolicy


@dataclass(frozen=True)
class Claim:
    household_id: Id
    month: Month
    cause: DebtCause
    reason: Text
    last_month: Month | None
    discovered_on: date | None


@dataclass(frozen=True)
class ClaimedMonth:
    month: Month
    cents: int
    moved_from_id: Id | None = None


@dataclass(frozen=True)
class _Notice:
    debt_id: Id
    noticed_on: date
    first_reduced_month: Month


def establish(work: Work, claim: Claim, account: Account) -> Id:
    """Opens a claim for the overissued months in a range, and returns its first debt's id.

    Waived months can be claimed too, so a mistaken waiver can be put right.
    """
    last_month = claim.last_month or claim.month
    if last_month < claim.month:
        raise invalid_field("last_month", "must not be before month")
    found = [each for each in account.overissuances() if claim.month <= each.month <= last_month]
    if not found:
        named = " to ".join(map(format_month, sorted({claim.month, last_month})))
        message = (
            f"The household has no unclaimed overissuance for {named}. If it was overpaid, first"
            " correct the allotment or the certification, and decide any adverse action that is"
            " due."
        )
        raise Refusal(Reason.NOT_OVERISSUED, message)
    discovered_on = claim.discovered_on or work.today
    _check_discovery(work, discovered_on, found[0].month)
    return open_claim(
        work,
        replace(claim, discovered_on=discovered_on),
        [ClaimedMonth(each.month, each.unestablished_cents) for each in found],
        issued_cents=sum(each.issued_cents for each in found),
        owed_cents=sum(each.owed_cents for each in found),
    )


def open_claim(
    work: Work,
    claim: Claim,
    months: Sequence[ClaimedMonth],
    *,
    issued_cents: int = 0,
    owed_cents: int = 0,
) -> Id:
    """Opens the debts and sends their one letter. The claim's id is that of its first debt."""
    policy, notices = work.policy(RecoveryPolicy), work.policy(NoticePolicy)
    first_reduced_month = earliest_lower_month(work.today, notices)
    debt_ids: list[Id] = []
    for each in months:
        debt = NewDebt(
            origin=DebtOrigin.OVERISSUANCE,
            household_id=claim.household_id,
            month=each.month,
            cause=claim.cause,
            opened_by=work.actor,
            opened_at=work.now,
            first_debt_id=debt_ids[0] if debt_ids else None,
            discovered_on=claim.discovered_on,
            moved_from_id=each.moved_from_id,
        )
        open_debt(work, debt, each.cents, claim.reason)
        insert(work.db, "overissuance_notices", _Notice(debt.id, work.today, first_reduced_month))
        debt_ids.append(debt.id)
    reduction = policy.reduction_for(claim.cause)
    letter = render(
        OverissuanceEstablished,
        replace(claim, month=months[0].month),
        debt_id=debt_ids[0],
        amount_cents=sum(each.cents for each in months),
        issued_cents=issued_cents,
        owed_cents=owed_cents,
        months=[format_month(each.month) for each in months],
        amounts_cents=[each.cents for each in months],
        noticed_on=work.today.isoformat(),
        payment_due_on=policy.payment_due_on(work.today).isoformat(),
        first_reduced_month=format_month(first_reduced_month),
        reduction_minimum_cents=reduction.minimum_dollars * 100,
        reduction_percent=reduction.percent,
        hearing_request_by=deadlines(work.today, notices).hearing_request_deadline.isoformat(),
    )
    emit(work, claim.household_id, letter)
    return debt_ids[0]


def _check_discovery(work: Work, discovered_on: date, first_month: Month) -> None:
    if discovered_on > work.today:
        raise invalid_field("discovered_on", "must not be in the future")
    if discovered_on < first_month:
        problem = f"must not be before {format_month(first_month)}, the first overissued month"
        raise invalid_field("discovered_on", problem)
    policy = work.policy(RecoveryPolicy)
    if first_month < (earliest := policy.earliest_month(discovered_on)):
        problem = (
            f"must be {format_month(earliest)} or later. A claim that was discovered on"
            f" {discovered_on} reaches back {policy.look_back_years} years at most"
            " (7 CFR 273.18(c)(1)(i)). Waive the earlier months"
        )
        raise invalid_field("month", problem)
