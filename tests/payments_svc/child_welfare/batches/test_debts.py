import random
from contextlib import suppress

from benefits.client import Reason, Refused
from benefits.payments.v1 import debts_pb2 as pb
from tests.harness.agreements import create_agreement, revise
from tests.harness.debts import (
    get_debt,
    list_debts,
    overpaid_by,
    plan,
    propose_write_off,
    repay,
    reverse,
    second,
)
from tests.harness.expect import an_id, race, refused
from tests.harness.paying import (
    adjust,
    approve,
    claim,
    issue,
    items_of,
    key_adjustment,
    lines_of,
    paid_subsidy,
    return_line,
)
from tests.harness.payments import generate

TOTALS = ("line_count", "total_cents", "offset_count", "offsets_cents", "refunds_cents")


def close(payments, month=None):
    """Closes a month. Its preview, its lines and its items must all agree with the batch."""
    if month:
        payments.set_today(f"{month}-15")
    generate(payments)
    approve(payments)
    preview, batch = issue(payments, validate_only=True).batch, issue(payments).batch
    assert [getattr(preview, name) for name in TOTALS] == [getattr(batch, name) for name in TOTALS]
    if batch.id:
        for parts in lines_of(payments, batch), items_of(payments, batch):
            assert sum(part.amount_cents for part in parts) == batch.total_cents
    # Facts that change back leave another term at the same amount, which is for review.
    assert set(payments.violations()) <= {"subsidy_disbursed_derivation_mismatch"}
    return batch


def owing_600(payments):
    """From April the subsidy is $700 again."""
    agreement, row, debt = overpaid_by(payments, 600_00)
    payments.set_today("2026-04-01")
    revise(payments, agreement, "2026-04-01", 700_00)
    return agreement, row, debt


def approved_by_another(payments, debt):
    return second(payments, debt) if debt.pending_proposal_id else debt


def change_back(payments, agreement, row, cents=600_00):
    revise(payments, agreement, "2026-03-01", 100_00 + cents)
    adjust(payments, row, cents)


def test_a_debt_of_600_with_a_plan_of_125_and_a_cheque_for_400(payments):
    _, row, debt = owing_600(payments)
    plan(payments, debt, 125_00)
    repay(payments, debt, 400_00)

    batches = [close(payments, month) for month in ("2026-04", "2026-05", "2026-06")]

    assert [700_00 - batch.total_cents for batch in batches] == [125_00, 75_00, 0]
    offset, _ = items_of(payments, batches[0])
    assert (offset.debt_id, offset.payment_id, offset.amount_cents) == (debt.id, row.id, -125_00)
    debt = get_debt(payments, debt)
    assert (debt.status, debt.opened_on, debt.age_days) == (
        pb.DEBT_STATUS_SETTLED,
        "2026-03-15",
        92,
    )
    claimed = [claim(payments, quarter).tanf_cents for quarter in ("2026-Q1", "2026-Q2")]
    assert claimed == [100_00, 3 * 700_00]


def test_nothing_is_taken_without_a_plan_or_after_it_is_stopped(payments):
    *_, debt = owing_600(payments)
    assert close(payments).total_cents == 700_00

    plan(payments, debt, 125_00)
    plan(payments, debt, 0)

    assert close(payments, "2026-05").total_cents == 700_00


def test_a_plan_is_shared_by_a_months_batches_and_a_line_never_falls_below_zero(payments):
    _, row, debt = overpaid_by(payments, 600_00)
    plan(payments, debt, 125_00)
    sent = []
    for _ in range(3):
        create_agreement(payments, "2026-03-01", payee_id=row.payee_id, monthly_amount_cents=100_00)
        batch = close(payments)
        sent.append((batch.line_count, batch.total_cents))

    assert sent == [(1, 0), (1, 75_00), (1, 100_00)]


def owing(payments, *amounts):
    """One payee's debts, oldest first."""
    payee_id = an_id()
    return [overpaid_by(payments, cents, payee_id=payee_id)[-1] for cents in amounts]


def balances(payments):
    return [debt.balance_cents for debt in list_debts(payments, page_size=1)]


def test_a_plan_is_the_payees_and_the_oldest_debt_takes_first(payments):
    debts = owing(payments, 60_00, 600_00, 600_00, 600_00)
    for debt in debts[3], debts[2]:
        plan(payments, debt, 100_00)

    assert close(payments, "2026-04").offsets_cents == 100_00

    assert balances(payments) == [0, 560_00, 600_00, 600_00]
    create_agreement(payments, "2026-04-01", payee_id=debts[0].payee_id)
    assert close(payments).offsets_cents == 0
    assert get_debt(payments, debts[1]).account_balance_cents == 1760_00


def test_a_cheque_is_the_payees_and_settles_the_oldest_debt_first(payments, cli):
    oldest, _, newest = owing(payments, 100_00, 200_00, 300_00)
    command = f"payments debts repay --payee {oldest.payee_id} --amount 250 --reference"

    for reference in "001041", "1041":
        cli(f"{command} {reference}", role="finance")

    assert balances(payments) == [0, 50_00, 300_00]
    assert "rounded" in cli(f"{command} 9.1E+13", role="finance", status=1).err
    with refused(Reason.REPAYMENT_DIFFERS):
        repay(payments, newest, 250_00, "1041")
    assert repay(payments, newest, 400_00, "1042").refund_waits
    (cheque,) = (each for each in get_debt(payments, oldest).entries if each.reference)
    reverse(payments, cheque)
    assert balances(payments) == [0, 200_00, 0]
    assert payments.violations() == {}


def test_what_would_be_refunded_of_one_debt_settles_the_payees_other(payments):
    agreement, row, repaid = overpaid_by(payments, 600_00)
    repay(payments, repaid, 600_00)
    overpaid_by(payments, 450_00, payee_id=row.payee_id)

    change_back(payments, agreement, row)

    assert (close(payments).total_cents, balances(payments)) == (150_00, [0, 0])


def test_a_proposal_to_refund_lapses_when_an_earlier_cheque_bounces(payments):
    *_, debt = overpaid_by(payments, 600_00)
    first = repay(payments, debt, 200_00, "1").entries[-1]
    proposed = repay(payments, debt, 500_00, "2")

    after = reverse(payments, first)

    assert [each.status for each in after.proposals] == [pb.DEBT_PROPOSAL_STATUS_LAPSED]
    with refused(Reason.DEBT_STATE_CONFLICT, saying="lapsed"):
        second(payments, proposed, "rejected")
    assert balances(payments) == [100_00]


def test_a_repayment_counts_once_and_its_excess_is_refunded_once(payments):
    _, row, debt = overpaid_by(payments, 600_00)

    race(lambda: repay(payments, debt, 650_00), lambda: repay(payments, debt, 650_00))

    assert repay(payments, debt, 650_00, " CHEQUE  1041").refund_due_cents == 50_00
    with refused(Reason.REPAYMENT_DIFFERS):
        repay(payments, debt, 65_00)
    second(payments, get_debt(payments, debt))
    return_line(payments, close(payments).id, row.payee_id)
    assert [close(payments).total_cents for _ in range(2)] == [50_00, 0]


def test_a_mistyped_repayment_sends_nothing_without_a_second_person(payments):
    agreement, row, debt = overpaid_by(payments, 600_00)
    propose_write_off(payments, debt)
    typo = repay(payments, debt, 4000_00)
    assert (typo.status, typo.refund_due_cents) == (pb.DEBT_STATUS_REFUND_DUE, 3400_00)
    assert payments.violations() == {"refund_awaits_approval": 1}
    with refused(Reason.SECOND_PERSON_REQUIRED):
        second(payments, typo, role="finance")
    change_back(payments, agreement, row)

    assert issue(payments).batch.total_cents == 0

    rejected = second(payments, typo, "rejected")
    assert (rejected.refund_due_cents, rejected.refund_waits) == (0, False)
    assert reverse(payments, rejected.entries[-1]).refund_waits
    assert issue(payments).batch.total_cents == 0


def test_a_reversed_repayment_is_owed_again_and_frees_its_reference(payments):
    *_, debt = overpaid_by(payments, 600_00)
    overpaid, cheque = repay(payments, debt, 4000_00).entries

    undone = reverse(payments, cheque)

    assert (undone.balance_cents, undone.refund_due_cents) == (600_00, 0)
    assert not undone.pending_proposal_id
    assert repay(payments, debt, 400_00).balance_cents == 200_00
    for entry in overpaid, cheque, undone.entries[-1]:
        with refused(Reason.DEBT_STATE_CONFLICT):
            reverse(payments, entry)


def test_a_reversed_repayment_leaves_a_write_off_as_it_was(payments):
    *_, debt = overpaid_by(payments, 600_00)
    second(payments, propose_write_off(payments, debt, 500_00))

    bounced = reverse(payments, repay(payments, debt, 300_00).entries[-2])
    mistyped = second(payments, repay(payments, debt, 4000_00), "rejected")

    for after in bounced, mistyped:
        assert (after.balance_cents, after.written_off_cents) == (100_00, 500_00)
    assert payments.violations() == {}


def test_reversing_a_reversal_restores_its_entry(payments):
    _, row, debt = owing_600(payments)
    plan(payments, debt, 125_00)

    def undo_the_last():
        after = approved_by_another(
            payments, reverse(payments, get_debt(payments, debt).entries[-1])
        )
        return after.balance_cents, after.refund_due_cents

    repay(payments, debt, 100_00)
    assert [undo_the_last(), undo_the_last()] == [(600_00, 0), (500_00, 0)]
    assert repay(payments, debt, 100_00).balance_cents == 500_00
    second(payments, propose_write_off(payments, debt, 50_00))
    assert [undo_the_last(), undo_the_last()] == [(500_00, 0), (450_00, 0)]
    batch = close(payments)
    assert [undo_the_last(), undo_the_last()] == [(450_00, 125_00), (325_00, 0)]

    return_line(payments, batch.id, row.payee_id)

    debt = get_debt(payments, debt)
    assert (debt.balance_cents, debt.refund_due_cents) == (450_00, 0)
    for entry in debt.entries[-2:]:
        with refused(Reason.DEBT_STATE_CONFLICT, saying="came back"):
            reverse(payments, entry)
    assert payments.violations() == {}


def test_when_the_facts_change_back_only_what_was_collected_is_returned(payments):
    agreement, row, debt = owing_600(payments)
    plan(payments, debt, 125_00)
    repay(payments, debt, 100_00)
    close(payments)
    assert second(payments, propose_write_off(payments, debt)).written_off_cents == 375_00
    with refused(Reason.ADJUSTMENT_BEYOND_OWED):
        key_adjustment(payments, row, 600_00)

    change_back(payments, agreement, row)

    assert close(payments).total_cents == 225_00
    debt = get_debt(payments, debt)
    assert (debt.overpaid_cents, debt.collected_cents, debt.written_off_cents) == (0, 0, 0)


def test_a_payment_has_one_debt_which_follows_its_adjustments(payments):
    _, row = paid_subsidy(payments)
    balances = []
    for cents in -500_00, 500_00, -50_00, -10_00, 80_00:
        adjust(payments, row, cents, beyond_owed=True)
        balances += [debt.balance_cents for debt in list_debts(payments)]

    assert balances == [500_00, 0, 50_00, 60_00, 0]
    assert issue(payments).batch.total_cents == 20_00


def test_a_write_off_takes_two_and_is_judged_again_when_it_is_approved(payments):
    *_, debt = overpaid_by(payments, 600_00)
    proposed = propose_write_off(payments, debt)
    assert [each.balance_cents for each in list_debts(payments, pending_only=True)] == [600_00]
    with refused(Reason.SECOND_PERSON_REQUIRED):
        second(payments, proposed, role="finance")
    with refused(Reason.DEBT_PROPOSAL_PENDING):
        propose_write_off(payments, debt, 1_00)
    repay(payments, debt, 100_00)
    with refused(Reason.DEBT_STATE_CONFLICT, saying="$500.00"):
        second(payments, proposed)
    second(payments, proposed, "rejected", role="finance")

    written_off = second(payments, propose_write_off(payments, debt)).entries[-1]

    late = repay(payments, debt, 200_00, "Cheque 1042")
    assert (late.written_off_cents, late.refund_due_cents) == (300_00, 0)
    assert reverse(payments, written_off).balance_cents == 0
    assert second(payments, get_debt(payments, debt)).balance_cents == 300_00
    assert payments.violations() == {}


def test_a_reversed_offset_takes_two_and_goes_back_while_the_debt_stands(payments):
    *_, debt = owing_600(payments)
    plan(payments, debt, 125_00)
    close(payments)

    proposed = reverse(payments, get_debt(payments, debt).entries[-1])

    assert close(payments).total_cents == 0
    second(payments, proposed)
    assert close(payments).total_cents == 125_00
    debt = get_debt(payments, debt)
    assert debt.balance_cents == 600_00
    with refused(Reason.DEBT_STATE_CONFLICT, saying="given back"):
        reverse(payments, debt.entries[-2])


def test_a_returned_line_undoes_its_offset_even_one_that_was_reversed(payments):
    _, row, debt = owing_600(payments)
    plan(payments, debt, 125_00)
    return_line(payments, close(payments).id, row.payee_id)
    assert get_debt(payments, debt).balance_cents == 600_00
    again = close(payments)
    assert again.total_cents == 575_00
    second(payments, reverse(payments, get_debt(payments, debt).entries[-1]))

    return_line(payments, again.id, row.payee_id)

    debt = get_debt(payments, debt)
    assert (debt.balance_cents, debt.refund_due_cents) == (600_00, 0)
    assert payments.violations() == {}


def test_a_returned_payment_owes_back_only_the_cash_that_stayed(payments):
    _, topped_up = paid_subsidy(payments)
    adjust(payments, topped_up, 50_00, beyond_owed=True)
    issue(payments)
    _, lowered, debt = overpaid_by(payments, 600_00)
    repay(payments, debt, 200_00)

    for row in topped_up, lowered:
        return_line(payments, row.batch_id, row.payee_id)

    assert [(each.origin, each.balance_cents) for each in list_debts(payments)] == [
        (pb.DEBT_ORIGIN_DECREASE, -200_00),
        (pb.DEBT_ORIGIN_RETURNED_PAYMENT, 50_00),
    ]
    assert payments.violations() == {}


def test_whatever_is_done_the_cash_kept_is_what_is_owed_and_the_debt(payments):
    """The cash is counted from lines and cheques, apart from the debt's entries."""
    agreement, row, debt = owing_600(payments)
    plan(payments, debt, 90_00)
    rng, lines, cheques, march = random.Random(7), {}, {}, [100_00]

    def pay_another_child():
        create_agreement(payments, "2026-04-01", payee_id=row.payee_id, monthly_amount_cents=40_00)
        generate(payments)
        approve(payments)
        batch = issue(payments).batch
        lines[batch.id] = batch

    def come_back():
        if lines:
            return_line(payments, lines.pop(rng.choice(list(lines))).id, row.payee_id)

    def send_a_cheque():
        reference, cents = str(rng.random()), rng.randint(1, 300_00)
        approved_by_another(payments, repay(payments, debt, cents, reference))
        cheques[reference] = cents

    def undo_something():
        entry = rng.choice(get_debt(payments, debt).entries)
        approved_by_another(payments, reverse(payments, entry))
        if entry.reference:
            cheques[entry.reference] += entry.amount_cents

    def move_the_facts():
        cents = rng.randint(100_00, 700_00)
        revise(payments, agreement, "2026-03-01", cents)
        adjust(payments, row, cents - march[0])
        march[0] = cents

    def write_off():
        second(payments, propose_write_off(payments, debt, rng.randint(1, 100_00)))

    acts = [pay_another_child, come_back, send_a_cheque, move_the_facts, write_off]
    for act in rng.choices([*acts, pay_another_child, undo_something, undo_something], k=70):
        with suppress(Refused):
            act()
        now = get_debt(payments, debt)
        beyond_payments = sum(each.total_cents - each.payments_cents for each in lines.values())
        kept = 700_00 + beyond_payments - sum(cheques.values()) + now.refund_due_cents
        assert kept == march[0] + max(0, now.balance_cents) + now.written_off_cents, act.__name__

    assert {entry.kind for entry in now.entries} >= {
        pb.DEBT_ENTRY_KIND_OFFSET,
        pb.DEBT_ENTRY_KIND_REFUND,
        pb.DEBT_ENTRY_KIND_WRITE_OFF,
    }
    assert payments.violations() == {}
