import csv

import pytest

from tests.harness import debts, paying
from tests.harness.agreements import create_agreement, revise
from tests.harness.expect import an_id
from tests.harness.payments import generate, money


@pytest.fixture
def reconcile(cli, tmp_path):
    def run(*rows, options="", status=0):
        path = tmp_path / "bank.csv"
        path.write_text(
            "\n".join(["batch_id,payee_id,amount,status,date,reference,reason", *rows, ""])
        )
        done = cli(f"payments batches reconcile {path} {options}", role="finance", status=status)
        return done.out + done.err

    return run


@pytest.fixture
def lines(payments):
    for _ in range(3):
        create_agreement(payments, "2026-03-01")
    generate(payments)
    batch = paying.pay(payments)
    payments.set_today("2026-03-25")
    return paying.lines_of(payments, batch)


def said(line, status="cleared", on="2026-03-17", reference="T1", amount="700.00", reason=""):
    return f"{line.batch_id},{line.payee_id},{amount},{status},{on},{reference},{reason}"


def progress(payments):
    (batch,) = paying.list_batches(payments)
    assert batch.cleared_cents == batch.cleared_line_count * 700_00
    assert batch.outstanding_cents == batch.outstanding_line_count * 700_00
    return batch.cleared_line_count, batch.returned_line_count, batch.outstanding_line_count


def test_a_file_clears_and_returns_lines_once(payments, lines, reconcile):
    rows = said(lines[0]), said(lines[1], "returned", reason="Account closed")

    preview = reconcile(*rows, options="--preview")
    assert "Nothing was written" in preview
    assert "came back: 1, for $700.00" in preview
    assert progress(payments) == (0, 0, 3)
    assert "2 new" in reconcile(*rows)
    again = reconcile(*rows)
    assert "2 already on file" in again
    assert "came back" not in again

    assert progress(payments) == (1, 1, 1)
    assert sorted(status for *_, status in money(payments)) == ["cleared", "issued", "voided"]
    (held,) = paying.list_holds(payments)
    assert (held.payee_id, held.reason) == (lines[1].payee_id, "Account closed")
    assert paying.exceptions(payments) == [("2026-03", "owed_after_return", 700_00)]
    assert set(payments.violations()) <= {"payee_on_hold"}


def test_a_line_that_has_cleared_can_come_back(payments, lines, reconcile):
    back = {"status": "returned", "on": "2026-03-20", "reference": "R2"}
    reconcile(said(lines[0]))
    reconcile(said(lines[0], **back), said(lines[1], **back), said(lines[1]))
    assert "1 already on file" in reconcile(said(lines[0]))

    assert progress(payments) == (0, 2, 1)
    (batch,) = paying.list_batches(payments)
    line = paying.lines_of(payments, batch)[0]
    assert (line.cleared, line.cleared_on, line.cleared_reference) == (False, "2026-03-17", "T1")
    assert (line.returned_on, line.return_reference) == ("2026-03-20", "R2")


def test_clearing_by_hand_shows_in_the_batch_too(payments, lines, reconcile):
    (batch,) = paying.list_batches(payments)
    paying.clear(payments, payment_ids=[paying.items_of(payments, batch)[0].payment_id])
    assert progress(payments) == (1, 0, 2)
    paying.return_line(payments, batch.id, lines[2].payee_id)
    paying.clear(payments, batch)
    reconcile(said(lines[0]), said(lines[2], "returned"))
    assert progress(payments) == (2, 1, 0)


def test_one_problem_keeps_the_whole_file_out(payments, lines, reconcile):
    good, line, stopped = lines
    reconcile(said(line))
    paying.return_line(payments, stopped.batch_id, stopped.payee_id)

    for row, saying in [
        (said(line, "returned", amount="699.99"), "differs from the line's $700.00"),
        (said(line).replace(line.batch_id, an_id()), "not a sealed batch"),
        (said(line).replace(line.payee_id, an_id()), "has no line"),
        (said(line, "returned", on="2026-03-14"), "before the batch was issued"),
        (said(line, "returned", on="2026-03-26"), "after today"),
        (said(line, "returned", on="2026-03-16"), "clear after it came back"),
        (said(line, reference="T2"), "cleared twice"),
        (said(stopped), "may have gone out twice"),
        (said(good), "repeats"),
    ]:
        assert saying in reconcile(said(good), row, status=1)
    assert progress(payments) == (1, 1, 1)


def test_a_statement_and_a_years_totals_add_up_to_the_lines(payments, cli):
    agreement, row, debt = debts.overpaid_by(payments, 600_00)
    payments.set_today("2026-12-31")
    revise(payments, agreement, "2026-04-01", 700_00)
    debts.plan(payments, debt, 125_00)
    generate(payments)
    december = paying.pay(payments)
    (paid,) = (i for i in paying.items_of(payments, december) if i.amount_cents > 0)
    debts.second(payments, debts.repay(payments, debt, 500_00))
    paid = paying.live_payments(payments, month=paid.month)[0]
    paying.adjust(payments, paid, 40_00, beyond_owed=True)
    last = paying.pay(payments)
    payments.set_today("2027-01-05")
    paying.return_line(payments, last.id, row.payee_id)
    again = paying.pay(payments)

    def table(command):
        return list(csv.DictReader(cli(f"payments payees {command} --csv").out.splitlines()))

    entries = table(f"statement {row.payee_id} --from 2026-04-01 --through 2026-12-31")
    assert sorted((each["kind"], each["amount"]) for each in entries) == [
        ("adjustments", "40.00"),
        ("offset", "-125.00"),
        ("payment", "700.00"),
        ("refund", "25.00"),
        ("return", "-65.00"),
    ]
    assert entries[-1]["kind"] == "return"
    (total,) = table("totals --year 2026")
    assert (total["sent"], total["returned"], total["paid"]) == ("1340.00", "65.00", "1275.00")
    assert (total["payments"], total["offsets"], total["line_count"]) == ("1400.00", "125.00", "3")
    assert (again.total_cents, table("totals --year 2027")[0]["paid"]) == (65_00, "65.00")
    assert "$1,275.00" in cli(f"payments payees statement {row.payee_id} --year 2026").out
    assert "$1,275.00" in cli("payments payees totals --year 2026").out
    assert "--year" in cli("payments payees totals", status=2).err
