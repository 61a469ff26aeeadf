"""What finance does about debts."""

from benefits.client import all_items
from benefits.payments.v1 import debts_pb2 as pb
from benefits.payments.v1.debts_pb2_grpc import DebtServiceStub
from tests.harness.agreements import revise
from tests.harness.paying import adjust, paid_subsidy


def collecting(payments, role="finance", subject=None):
    return payments.stub(DebtServiceStub, role, subject)


def list_debts(payments, **filters):
    return list(all_items(collecting(payments).ListDebts, pb.ListDebtsRequest(**filters)))


def get_debt(payments, debt):
    return collecting(payments).GetDebt(pb.GetDebtRequest(id=debt.id))


def overpaid_by(payments, cents, **changes):
    """A $700 subsidy whose March alone was too much: its agreement, payment and debt."""
    agreement, row = paid_subsidy(payments, **changes)
    revise(payments, agreement, "2026-03-01", 700_00 - cents)
    adjust(payments, row, -cents)
    (debt,) = list_debts(payments, child_id=row.child_id)
    return agreement, row, debt


def repay(payments, debt, cents, reference="Cheque 1041"):
    request = pb.RecordRepaymentRequest(id=debt.id, amount_cents=cents, reference=reference)
    return collecting(payments).RecordRepayment(request)


def plan(payments, debt, cents):
    request = pb.RecordRepaymentPlanRequest(id=debt.id, monthly_cents=cents, reason="Agreed.")
    return collecting(payments).RecordRepaymentPlan(request)


def confirm(payments, debt, cents):
    return collecting(payments).ConfirmDebt(pb.ConfirmDebtRequest(id=debt.id, balance_cents=cents))


def propose_write_off(payments, debt, cents=None):
    request = pb.ProposeWriteOffRequest(id=debt.id, amount_cents=cents, reason="Hardship.")
    return collecting(payments).ProposeWriteOff(request)


def reverse(payments, entry):
    request = pb.ReverseDebtEntryRequest(entry_id=entry.id, reason="Keyed wrongly.")
    return collecting(payments).ReverseDebtEntry(request)


def amend(payments, debt, cause=None, hearing=None, **fields):
    request = pb.AmendOverissuanceRequest(
        id=debt.id,
        cause=cause and f"DEBT_CAUSE_{cause.upper()}",
        hearing=hearing and f"HEARING_STEP_{hearing.upper()}",
        reason="By the hearing officer.",
        **fields,
    )
    return collecting(payments, "caseworker").AmendOverissuance(request)


def second(payments, debt, decision="approved", role="supervisor"):
    """Decides the proposal that was pending when `debt` was read."""
    request = pb.DecideDebtProposalRequest(
        id=debt.pending_proposal_id, decision=f"DEBT_PROPOSAL_STATUS_{decision.upper()}"
    )
    return collecting(payments, role).DecideDebtProposal(request)
