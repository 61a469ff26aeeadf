"""What finance does about the debts of a child's payees, or of a household."""

from functools import partial

from tests.faults.client import word


def _subject_of(case, debt):
    place = case.payees.index(debt.payee_id) if debt.payee_id else -1
    return debt.month, place, debt.opened_on, debt.account, debt.overpaid_cents


def _debtor(debt):
    return debt.payee_id or debt.household_id


def plan(case, debt):
    cents = case.random.choice([0, 20_00, 125_00, 125_00, 5_000_00])
    case.do("RecordRepaymentPlan", id=debt.id, monthly_cents=cents)


def repay(case, debt):
    """A cheque may be keyed twice, the second time as the bank's statement prints its number."""
    cents = max(0, debt.balance_cents) // case.random.choice([1, 2, 3]) + 7_00
    number = str(case.random.randrange(1000, 9999))
    if case.do("RecordRepayment", id=debt.id, amount_cents=cents, reference=number):
        case.office.bank.cheques[_debtor(debt), int(number)] = -cents
        if case.chance(0.15):
            spelling = case.random.choice([f" {number} ", number.zfill(6)])
            whose = {"payee_id": debt.payee_id} if debt.payee_id else {"id": debt.id}
            case.do("RecordRepayment", amount_cents=cents, reference=spelling, **whose)


def _standing_entries(case, debt, *kinds):
    entries = case.get("GetDebt", id=debt.id).entries
    undone = {each.reverses_id for each in entries}
    return [
        each
        for each in entries
        if word(each, "kind") in kinds and each.amount_cents < 0 and each.id not in undone
    ]


def bounce_a_cheque(case, debt):
    if cheques := _standing_entries(case, debt, "repayment"):
        cheque = case.random.choice(cheques)
        same = [e for e in cheques if int(e.reference) == int(cheque.reference)]
        if all(case.do("ReverseDebtEntry", entry_id=each.id) for each in same):
            case.office.bank.cheques[_debtor(debt), int(cheque.reference)] = 0
            case.note(f"cheque {cheque.reference} bounced")


def write_off(case, debt):
    cents = max(1, debt.balance_cents // case.random.randint(1, 3))
    case.do("ProposeWriteOff", id=debt.id, amount_cents=cents)


def reverse(case, debt):
    if entries := _standing_entries(case, debt, "offset", "write_off"):
        case.do("ReverseDebtEntry", entry_id=case.random.choice(entries).id)


def decide(case, debt, ask=None):
    """The second person approves every refund, because each cheque is keyed rightly."""
    debt = case.get("GetDebt", id=debt.id)
    for proposal in (each for each in debt.proposals if word(each) == "pending"):
        is_right = word(proposal, "kind") == "refund" or case.chance(0.8)
        decision = partial(ask or case.do, "DecideDebtProposal", id=proposal.id)
        if not (is_right and decision(decision="approved")):
            decision(decision="rejected")


def amend_a_claim(case, debt):
    hearings = ["continue_benefits", "continue_benefits", "household_won", "agency_upheld"]
    changes = [*({"hearing": step} for step in hearings), {"cause": "intentional_violation"}]
    changes.append({"withdraw": True})
    case.do("AmendOverissuance", id=debt.id, **case.random.choice(changes))


def _on_a_debt(edit, case):
    if debt := case.pick("debt", case.all("ListDebts"), partial(_subject_of, case)):
        edit(case, debt)


_EDITS = [repay, repay, bounce_a_cheque, write_off, reverse, decide]
STEPS = [partial(_on_a_debt, edit) for edit in (*_EDITS, plan, plan)]
OF_HOUSEHOLDS = [partial(_on_a_debt, edit) for edit in (*_EDITS, amend_a_claim, plan)]
