"""The commands for children in care, in an order in which each has work to do."""

from benefits.payments.v1.payments_pb2 import Payment
from tests.commands.terminal import newest
from tests.harness import agreements, debts, paying
from tests.harness.expect import an_id
from tests.harness.placements import Stay


def run_all(run, payments):
    child, payee = an_id(), an_id()
    agreement = _keep_an_agreement(run, payments, child, payee)
    batch = _pay(run, payments, child, payee)
    _correct(run, payments, agreement)
    _collect(run, payments)
    _key_a_one_off(run, payments, child)
    _return_a_line(run, payments, batch, child, payee)
    _place_in_care(run, child)
    run(f"payments explain {child} --month 2026-02")
    run(f"payments history {child}")
    run(f"payments children {child}")


def _keep_an_agreement(run, payments, child, payee):
    run(
        f"payments agreements create --child {child} --payee {payee} --program err --amount 700"
        " --start 2024-12-01"
    )
    (agreement,) = agreements.list_agreements(payments)
    its = agreement.id
    run(f"payments agreements review {its}")
    run(f"payments agreements review {its}")
    run(f"payments agreements retract {its} --review 2 --reason Twice")
    run(f"payments agreements revise {its} --on 2026-02-01 --amount 750")
    run(f"payments agreements suspend {its} --on 2026-03-08")
    run(f"payments agreements activate {its} --on 2026-03-09")
    run(f"payments agreements terminate {its} --on 2026-03-10")
    run(f"payments agreements retract {its} --sequence 4 --reason Mistaken")
    run(f"payments agreements import {run.file(agreements.import_row())} --paid-through 2026-02")
    run(f"payments schedule revise --agreement {its} --on 2026-08-01 --amount 800")
    run(f"payments schedule end --agreement {its} --on 2026-09-01")
    run(f"payments schedule withdraw {newest(payments, 'scheduled_changes')} --reason Staying")
    run("payments schedule raise --program err --on 2027-01-01 --percent 3")
    run("payments schedule list")
    run(f"payments agreements get {its}")
    run("payments agreements list")
    return agreement


def _pay(run, payments, child, payee):
    run(f"payments back-pay {child}")
    run("payments generate")
    run("payments runs list")
    run(f"payments runs get {newest(payments, 'runs')}")
    run("payments approve --all", role="finance")
    run("payments close 2026-03", role="supervisor")
    run("payments batches issue")
    (batch,) = paying.list_batches(payments)
    (line,) = paying.lines_of(payments, batch, payee_id=payee)
    cleared = {"batch_id": batch.id, "payee_id": payee, "date": batch.issued_on}
    cleared |= {"amount": f"{line.amount_cents / 100:.2f}", "status": "cleared", "reference": "T1"}
    run(f"payments batches reconcile {run.file(cleared)}")
    run(f"payments batches clear {batch.id}")
    run("payments batches list")
    for command in ("get", "lines", "items", "export"):
        run(f"payments batches {command} {batch.id}")
    run(f"payments handovers export {batch.handover_number}")
    run(f"payments handovers acknowledge {batch.handover_number} --reference ACK-1")
    run("payments handovers list")
    run("payments list")
    run(f"payments get {newest(payments, 'payments')}")
    run("payments summary --month 2026-03")
    for command in ("summary", "entries", "export"):
        run(f"payments claims {command} --quarter 2026-Q1")
    run(f"payments payees statement {payee} --year 2026")
    run("payments payees totals --year 2026")
    return batch


def _correct(run, payments, agreement):
    agreements.revise(payments, agreement, "2024-12-01", 600_00)
    waived, adjusted, rejected = paying.list_exceptions(payments)[:3]
    run("payments exceptions list")
    run("payments exceptions export")
    run(f"payments exceptions waive {waived.id} --reason Accepted")
    run(f"payments exceptions withdraw-waiver {waived.id} --reason Mistaken")
    run(f"payments exceptions waive-many --month {waived.month} --reason Accepted")
    run(f"payments adjustments create {adjusted.payment_id} --amount -100 --reason Overpaid")
    run(f"payments adjustments approve {newest(payments, 'adjustments')}", role="supervisor")
    run(f"payments adjustments create-many {rejected.id} --reason Overpaid")
    run(f"payments adjustments reject {newest(payments, 'adjustments')}", role="supervisor")
    paying.key_adjustment(payments, Payment(id=rejected.payment_id), -100_00)
    run("payments adjustments approve-many --all", role="supervisor")
    for command in ("list", "overpayments", "export", "export-overpayments"):
        run(f"payments adjustments {command}")


def _collect(run, payments):
    debt, other, *_ = debts.list_debts(payments)
    # Only the upgrade opens a debt that needs confirming.
    with payments.connect_as_superuser() as db:
        db.execute("SET session_replication_role = replica; UPDATE debts SET origin = 'upgrade'")
    run(f"payments debts confirm {debt.id} --balance 100")
    run(f"payments debts confirm-many {run.file({'debt_id': other.id, 'confirmed_balance': 60})}")
    run(f"payments debts plan {debt.id} --monthly 10 --reason Agreed")
    run(f"payments debts repay {debt.id} --amount 10 --reference 1041")
    run(f"payments debts reverse {debts.get_debt(payments, debt).entries[-1].id} --reason Bounced")
    run(f"payments debts write-off {debt.id} --reason Hardship")
    run(f"payments debts reject {newest(payments, 'debt_proposals')}", role="supervisor")
    proposal = debts.propose_write_off(payments, debt, 10_00).pending_proposal_id
    run(f"payments debts approve {proposal}", role="supervisor")
    run("payments debts list")
    run(f"payments debts get {debt.id}")


def _key_a_one_off(run, payments, child):
    run(
        f"payments one-offs create --child {child} --payee {an_id()} --kind clothing --amount 20"
        " --reason Coat"
    )
    run("payments one-offs list")
    run(f"payments one-offs cancel {newest(payments, 'payments')} --reason Mistaken")


def _return_a_line(run, payments, batch, child, payee):
    run(f"payments payees hold {payee} --reason Review")
    run("payments payees holds")
    run(f"payments payees release {payee} --reason Cleared")
    run(f"payments batches return {batch.id} --payee {payee} --reason Closed")
    run(f"payments outside undo-return {batch.id} --payee {payee} --reason Paid")
    run(f"payments outside approve {newest(payments, 'outside_payments')}", role="supervisor")
    run(
        f"payments outside cheque --payee {payee} --child {child} --month 2026-03 --amount 5"
        " --reference 501 --reason Urgent"
    )
    run(f"payments outside reject {newest(payments, 'outside_payments')}")
    run("payments outside list")
    cheque = {"child_id": child, "month": "2026-01", "amount_cents": 5_00, "reference": "502"}
    paying.record_outside(payments, payee, paid_on="2026-01-02", **cheque)
    run("payments batches unanswered")


def _place_in_care(run, child):
    rate = {"age_band": "6_to_12", "effective_date": "2024-01-01", "daily_rate": "29.99"}
    run(f"payments rates import {run.file(rate)}")
    run("payments rates set --ages 0_to_5 --amount 27.80 --on 2024-01-01")
    run("payments rates retract --revision 1 --reason Mistaken")
    run("payments rates list")
    stay, mistaken = an_id(), Stay()
    run(
        f"payments placements activate {stay} --child {child} --born 2024-01-20 --case {an_id()}"
        f" --home {an_id()} --on 2026-02-10"
    )
    run(f"payments placements import {run.file(mistaken.row('2026-01-10'))} --paid-through 2026-02")
    run(f"payments placements retract {mistaken.id} --child {mistaken.child_id} --reason Mistaken")
    run(f"payments placements correct {stay} --case {an_id()} --reason Mistyped")
    run(f"payments placements ive {child} --eligible --on 2026-02-01")
    finding = {"child_id": child, "eligible": "no", "effective_date": "2026-03-01"}
    run(f"payments placements import-ive {run.file(finding)}")
    run("payments generate-per-diem")
    run("payments agreements sweep")
    run(f"payments placements end {stay} --child {child} --on 2026-03-14")
    run("payments placements list")
    run(f"payments placements retract-ive {child} --revision 2 --reason Mistaken")
    run("payments placements list-ive")
