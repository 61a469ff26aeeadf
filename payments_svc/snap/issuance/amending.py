"""A hearing on an established overissuance, or a new finding of its cause."""

from dataclasses import dataclass

from benefit_rules.notice import HearingStep, NoticePolicy, deadlines, earliest_lower_month
from benefits.payments.v1.debts_pb2 import OverissuanceAmended
from benefits.payments.v1.issuances_pb2 import OverissuanceEstablished
from common.call import Work
from common.db.rows import insert
from common.errors import invalid_field
from common.events.letters import derived_id, letter_stating
from common.events.outbox import emit
from common.rpc.messages import render
from common.values import Id, Text, new_id
from payments_svc.money.debts import ledger, store
from payments_svc.money.debts.model import Amendment, DebtCause
from payments_svc.money.debts.rules import conflict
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


def amend(work: Work, asked: NewAmendment) -> Id:
    """A new cause, and a claim that is upheld (7 CFR 273.18(e)(6)), each need a new notice."""
    if not (asked.cause or asked.hearing):
        raise invalid_field("cause", "or hearing must be given")
    ledger.lock(work.db, [asked.id])
    debt = store.get(work.db, asked.id)
    if not (debt.household_id and debt.cause):
        raise conflict("Only a household's debt has a cause or a hearing. This is a payee's.")
    cause, hearing = asked.cause or debt.cause, asked.hearing or debt.hearing
    if (cause, hearing) == (debt.cause, debt.hearing):
        return debt.id
    if not debt.hearing and hearing not in (None, HearingStep.CONTINUE_BENEFITS):
        raise conflict("No hearing is on record for this debt. Record continue_benefits first.")
    earliest = earliest_lower_month(work.today, work.policy(NoticePolicy))
    is_upheld = hearing is HearingStep.AGENCY_UPHELD and hearing is not debt.hearing
    month = earliest if is_upheld or cause is not debt.cause else None
    letter = letter_stating(id=new_id(), replaces=_letters_about(work, debt.id)) if month else None
    letter_id = letter.id if letter else None
    amendment = Amendment(
        debt.id, cause, hearing, month, asked.reason, work.actor, work.now, letter_id
    )
    appeal_by = deadlines(work.today, work.policy(NoticePolicy)).hearing_request_deadline
    insert(work.db, "debt_amendments", amendment)
    reduction = work.policy(RecoveryPolicy).reduction_for(cause)
    event = render(
        OverissuanceAmended,
        amendment,
        household_id=debt.household_id,
        balance_cents=debt.balance_cents,
        reduction_minimum_cents=reduction.minimum_dollars * 100,
        reduction_percent=reduction.percent,
        notice_date=work.today.isoformat() if letter else None,
        hearing_request_deadline=appeal_by.isoformat() if letter else None,
    )
    emit(work, debt.household_id, event, letter)
    return debt.id


def _letters_about(work: Work, debt_id: Id) -> list[Id]:
    """Each stated a reduction and its first month, which a new notice changes."""
    amended = [row[0] for row in work.db.execute(_EARLIER_LETTERS, [debt_id])]
    return [derived_id(OverissuanceEstablished(debt_id=debt_id)), *amended]
