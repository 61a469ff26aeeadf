"""A worker establishes an overissuance, which opens a debt and gives the household notice."""

from dataclasses import dataclass
from datetime import date

from benefit_rules.notice import NoticePolicy, deadlines, earliest_lower_month
from benefits.payments.v1.issuances_pb2 import OverissuanceEstablished
from common.call import Work
from common.db.rows import insert
from common.errors import Reason, Refusal
from common.events.outbox import emit
from common.months import format_month
from common.rpc.messages import render
from common.values import Id, Month, Text
from payments_svc.money.debts.ledger import open_debt
from payments_svc.money.debts.model import DebtCause, DebtOrigin, NewDebt
from payments_svc.snap.issuance.accounts import Account
from payments_svc.snap.issuance.model import Overissuance
from payments_svc.snap.issuance.recovery_policy import RecoveryPolicy


@dataclass(frozen=True)
class Claim:
    household_id: Id
    month: Month
    cause: DebtCause
    reason: Text


@dataclass(frozen=True)
class _Notice:
    debt_id: Id
    noticed_on: date
    first_reduced_month: Month


def establish(work: Work, claim: Claim, account: Account) -> Id:
    """A waiver is no bar, so one that was wrong can be put right."""
    for found in account.overissuances():
        if found.month == claim.month:
            return _open(work, claim, found)
    message = (
        f"Nothing is left to establish for {format_month(claim.month)}. Correct the allotment or"
        " the certification first, and decide any adverse action that is due."
    )
    raise Refusal(Reason.NOT_OVERISSUED, message)


def _open(work: Work, claim: Claim, found: Overissuance) -> Id:
    policy, notices = work.policy(RecoveryPolicy), work.policy(NoticePolicy)
    debt = NewDebt(
        origin=DebtOrigin.OVERISSUANCE,
        household_id=claim.household_id,
        month=claim.month,
        cause=claim.cause,
        opened_by=work.actor,
        opened_at=work.now,
    )
    open_debt(work, debt, found.unestablished_cents, claim.reason)
    notice = _Notice(debt.id, work.today, earliest_lower_month(work.today, notices))
    insert(work.db, "overissuance_notices", notice)
    reduction = policy.reduction_for(claim.cause)
    letter = render(
        OverissuanceEstablished,
        claim,
        debt_id=debt.id,
        amount_cents=found.unestablished_cents,
        issued_cents=found.issued_cents,
        owed_cents=found.owed_cents,
        noticed_on=work.today.isoformat(),
        first_reduced_month=format_month(notice.first_reduced_month),
        reduction_minimum_cents=reduction.minimum_dollars * 100,
        reduction_percent=reduction.percent,
        hearing_request_by=deadlines(work.today, notices).hearing_request_deadline.isoformat(),
    )
    emit(work, claim.household_id, letter)
    return debt.id
