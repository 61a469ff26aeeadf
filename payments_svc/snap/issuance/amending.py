"""Changes a whole claim: records a hearing, changes its cause, moves it or withdraws it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from benefit_rules.notice import HearingStep, NoticePolicy, deadlines, earliest_lower_month
from benefits.payments.v1.debts_pb2 import OverissuanceAmended, OverissuanceWithdrawn
from benefits.payments.v1.issuances_pb2 import OverissuanceEstablished
from common.call import Work
from common.db.rows import insert_many
from common.errors import invalid_field
from common.events.letters import derived_id, letter_stating
from common.events.outbox import emit
from common.rpc.messages import render
from common.values.kinds import Id, Text, new_id
from payments_svc.money.debts import ledger, store
from payments_svc.money.debts.model import Amendment, Debt, DebtCause
from payments_svc.money.debts.rules import conflict, overpaid
from payments_svc.snap.issuance.moving import propose_move
from payments_svc.snap.issuance.recovery_policy import RecoveryPolicy

_EARLIER_LETTERS = """
    SELECT letter_id FROM debt_amendments
    WHERE debt_id = %s AND letter_id IS NOT NULL ORDER BY number
"""


@dataclass(frozen=True)
class NewAmendment:
    id: Id
    cause: DebtCause | None
    hearing: HearingStep | None
    reason: Text
    withdraw: bool
    move_to_household_id: Id | None


def amend(work: Work, asked: NewAmendment) -> Id:
    """Amends the claim that the named debt belongs to, and returns the id of the debt to show."""
    kinds = asked.cause or asked.hearing, asked.withdraw, asked.move_to_household_id
    if sum(map(bool, kinds)) != 1:
        problem = (
            "or hearing is required, unless you give withdraw or move_to_household_id. Each of"
            " those two must be given alone"
        )
        raise invalid_field("cause", problem)
    ledger.lock(work.db, [asked.id])
    debt = store.get(work.db, asked.id)
    if not (debt.household_id and debt.cause):
        raise conflict("Only a household's claim can be amended. This debt is a payee's.")
    (claim,) = store.accounts_of(work.db, [debt.id])
    if asked.move_to_household_id:
        propose_move(work, claim, asked.move_to_household_id, asked.reason)
        return claim[0].id
    if asked.withdraw:
        _withdraw(work, claim, debt.household_id, asked.reason)
    else:
        _record(work, claim, debt.household_id, asked.cause or debt.cause, asked)
    return debt.id


def _record(
    work: Work, claim: Sequence[Debt], household_id: Id, cause: DebtCause, asked: NewAmendment
) -> None:
    """Records a hearing step or a new cause, and sends a new notice if one is needed.

    A claim that is upheld needs a new notice (7 CFR 273.18(e)(6)(ii)). By our own default, so does
    a new cause.
    """
    first, hearing = claim[0], asked.hearing or claim[0].hearing
    if (cause, hearing) == (first.cause, first.hearing):
        return
    if not first.hearing and hearing not in (None, HearingStep.CONTINUE_BENEFITS):
        raise conflict("No hearing is on record for this claim. Record continue_benefits first.")
    policy, notices = work.policy(RecoveryPolicy), work.policy(NoticePolicy)
    is_upheld = hearing is HearingStep.AGENCY_UPHELD and hearing is not first.hearing
    needs_notice = is_upheld or cause is not first.cause
    month = earliest_lower_month(work.today, notices) if needs_notice else None
    letter = letter_stating(id=new_id(), replaces=_letters_about(work, first)) if month else None
    letter_id = letter.id if letter else None
    amendment = Amendment(
        first.account_key, cause, hearing, month, asked.reason, work.actor, work.now, letter_id
    )
    of_each = [replace(amendment, debt_id=debt.id) for debt in claim]
    insert_many(work.db, "debt_amendments", Amendment, of_each)
    reduction = policy.reduction_for(cause)
    appeal_by = deadlines(work.today, notices).hearing_request_deadline
    event = render(
        OverissuanceAmended,
        amendment,
        household_id=household_id,
        balance_cents=sum(debt.balance_cents for debt in claim),
        reduction_minimum_cents=reduction.minimum_dollars * 100,
        reduction_percent=reduction.percent,
        notice_date=work.today.isoformat() if letter else None,
        hearing_request_deadline=appeal_by.isoformat() if letter else None,
        payment_due_on=policy.payment_due_on(work.today).isoformat() if letter else None,
    )
    emit(work, household_id, event, letter)


def _withdraw(work: Work, claim: Sequence[Debt], household_id: Id, reason: str) -> None:
    """Withdraws a claim.

    This forgives nothing: a month that is still overissued is listed again.
    """
    first = claim[0]
    if first.moved_from_id:
        raise conflict(
            "This claim was moved here. To take that back, reverse the write-off on debt"
            f" {first.moved_from_id}, and on each other debt of its claim."
        )
    if not ledger.post(work, [overpaid(debt, 0, reason) for debt in claim]):
        return
    event = OverissuanceWithdrawn(
        debt_id=first.account_key,
        household_id=household_id,
        refund_cents=sum(d.refund_due_cents for d in store.accounts_of(work.db, [first.id])[0]),
        notice_date=work.today.isoformat(),
    )
    emit(work, household_id, event, letter_stating(replaces=_letters_about(work, first)))


def _letters_about(work: Work, debt: Debt) -> list[Id]:
    """Returns the ids of the claim's earlier letters, which a new letter replaces.

    Each of them stated a reduction and its first month, and those no longer apply.
    """
    amended = [row[0] for row in work.db.execute(_EARLIER_LETTERS, [debt.id])]
    return [derived_id(OverissuanceEstablished(debt_id=debt.account_key)), *amended]
