import csv
from io import StringIO

from tests.harness.agreements import create_agreement, revise
from tests.harness.paying import paid_subsidy
from tests.harness.payments import generate

FORMULA = '=HYPERLINK("x")'


def rows_of(outcome):
    return list(csv.DictReader(StringIO(outcome.out)))


def test_a_finance_officer_closes_a_month_and_a_quarter_and_an_auditor_traces_them(payments, cli):
    agreement = create_agreement(payments, "2026-03-01")
    generate(payments)

    def finance(command):
        return cli(f"payments {command}", role="finance")

    def auditor(command):
        return cli(f"payments {command}", role="auditor")

    assert "$700.00" in finance("approve --month 2026-03").out
    assert "$700.00" in finance("batches issue --preview").out
    batch_id = finance("batches issue --json").json["batch"]["id"]
    (line,) = rows_of(finance(f"batches export {batch_id}"))
    assert (line["payee_id"], line["amount"]) == (agreement.payee_id, "700.00")
    (item,) = rows_of(finance(f"batches export {batch_id} --items"))
    assert item["account"] == "542"
    assert "$700.00" in finance(f"batches clear {batch_id}").out
    assert "no batch" in finance("batches issue").out

    revise(payments, agreement, "2026-03-01", 650_00)
    generate(payments)
    assert "-$50.00" in finance("exceptions list").out
    keyed = finance(f"adjustments create {item['payment_id']} --amount -50 --reason Lower --json")
    cli(f"payments adjustments approve {keyed.json['id']}", role="supervisor")
    assert [row["overpaid"] for row in rows_of(finance("adjustments export-overpayments"))] == [
        "50.00"
    ]

    assert "cleared" in auditor("summary --month 2026-03").out
    assert "$650.00" in auditor("claims summary --quarter 2026-q1").out
    entries = rows_of(auditor("claims export --quarter 2026-Q1"))
    assert [entry["amount"] for entry in entries] == ["700.00", "-50.00"]
    assert "Lower" in auditor(f"explain {agreement.child_id} --month 2026-03").out
    for listing in (
        "batches list",
        f"batches get {batch_id}",
        f"batches lines {batch_id}",
        f"batches items {batch_id}",
        "claims entries",
        f"list --batch {batch_id}",
    ):
        assert "$700.00" in auditor(listing).out
    for listing in "adjustments list", "adjustments overpayments":
        assert "$50.00" in auditor(listing).out


def test_leaving_a_payment_out_is_a_failure_that_says_why(payments, cli):
    create_agreement(payments)
    cli("payments generate")

    assert "Any other approver" in cli("payments approve --all", status=1).out


def test_a_supervisor_rejects_waives_and_writes_back_pay(payments, cli):
    agreement, row = paid_subsidy(payments, "2025-02-01")
    keyed = cli(f"payments adjustments create {row.id} --amount -1 --reason Slip --json").json
    assert "rejected" in cli(f"payments adjustments reject {keyed['id']}").out
    generate(payments, whole_window=True)

    (listed,) = cli("payments exceptions list --json").json
    cli(f"payments exceptions waive {listed['id']} --reason Disputed", role="supervisor")

    assert "Disputed" in cli("payments exceptions list --status waived").out
    cli(f"payments exceptions withdraw-waiver {listed['id']} --reason Mistaken", role="supervisor")
    assert "$700.00" in cli(f"payments back-pay {agreement.child_id}", role="supervisor").out


def test_what_users_typed_is_never_a_formula_and_a_return_leaves_the_export_alone(payments, cli):
    _, row = paid_subsidy(payments)
    before = cli(f"payments batches export {row.batch_id}").out
    cli(f"payments adjustments create {row.id} --amount -1 --reason '{FORMULA}'", subject="@me")
    cli(f"payments batches return {row.batch_id} --payee {row.payee_id} --reason '\t{FORMULA}'")

    (adjustment,) = rows_of(cli("payments adjustments export"))
    (returned,) = rows_of(cli(f"payments batches export {row.batch_id} --returned"))

    assert (adjustment["reason"], adjustment["created_by"]) == (f"'{FORMULA}", "'@me")
    assert adjustment["amount"] == "-1.00"
    assert returned["return_reason"] == f"'\t{FORMULA}"
    assert cli(f"payments batches export {row.batch_id}").out == before
