import pytest

from benefits.payments.v1 import debts_pb2 as pb
from tests.harness.debts import get_debt, list_debts, overpaid_by, repay, reverse
from tests.harness.expect import an_id


@pytest.fixture
def debts(payments):
    """Three unconfirmed debts of $100."""
    opened = [overpaid_by(payments, 100_00)[2] for _ in range(3)]
    # Only the upgrade opens a debt that needs confirming.
    with payments.connect_as_superuser() as db:
        db.execute("SET session_replication_role = replica; UPDATE debts SET origin = 'upgrade'")
    return opened


@pytest.fixture
def confirm_many(cli, tmp_path):
    def run(rows, options="", role="finance", status=0):
        path = tmp_path / "debts.csv"
        lines = [f"{debt_id},{dollars}\n" for debt_id, dollars in rows]
        path.write_text("debt_id,confirmed_balance\n" + "".join(lines))
        done = cli(f"payments debts confirm-many {path} {options}", role=role, status=status)
        return done.out + done.err

    return run


def unconfirmed_count(payments):
    return len(list_debts(payments, status=pb.DEBT_STATUS_UNCONFIRMED))


def test_an_export_confirms_its_debts_only_once_finance_has_added_the_balances(
    payments, debts, cli, tmp_path
):
    path = tmp_path / "debts.csv"
    cli(f"payments adjustments export-overpayments --output {path}", role="finance")
    command = f"payments debts confirm-many {path} --reason Ledger"
    assert "confirmed_balance is missing" in cli(command, role="finance", status=1).err

    header, *rows = path.read_text().splitlines()
    dollars = {debt.id: each for debt, each in zip(debts, ("100", "$60.50", "0"), strict=True)}
    rows = [f"{row},{dollars[key]}" for row in rows for key in dollars if key in row]
    path.write_text("\n".join([f"{header},Confirmed Balance", *rows, ""]))

    assert "3 new" in cli(f"{command} --preview", role="finance").out
    assert unconfirmed_count(payments) == 3
    assert "3 new" in cli(command, role="finance").out
    assert unconfirmed_count(payments) == 0
    assert [get_debt(payments, debt).balance_cents for debt in debts] == [100_00, 60_50, 0]
    assert get_debt(payments, debts[1]).entries[-1].reason == "Ledger"

    repay(payments, debts[1], 10_00)
    assert "3 already on file" in cli(command, role="finance").out
    assert get_debt(payments, debts[1]).balance_cents == 50_50


def test_one_bad_row_confirms_nothing_and_every_problem_is_named(payments, debts, confirm_many):
    good, too_high, blank = (debt.id for debt in debts)
    rows = [(good, 50), (too_high, 100.01), (blank, ""), (an_id(), 5), (good.upper(), 40)]

    assert confirm_many(rows, status=1).splitlines() == [
        "row 3, confirmed_balance must be at most the $100.00 on file."
        " Only an adjustment raises it",
        "row 4, confirmed_balance is required",
        "row 5, debt_id is not a debt on file",
        "row 6, debt_id repeats row 2",
        "Error: Nothing was imported. The file has 4 problems.",
    ]
    assert unconfirmed_count(payments) == 3


def test_a_wrong_balance_is_corrected_by_reversing_its_confirmation(payments, debts, confirm_many):
    debt = debts[0]
    confirm_many([(debt.id, 6)])
    assert "reverse its confirmation first" in confirm_many([(debt.id, 60)], status=1)

    reverse(payments, get_debt(payments, debt).entries[-1])

    assert "1 new" in confirm_many([(debt.id, 60)])
    assert "differs from the balance of $60.00" in confirm_many([(debt.id, 6)], status=1)


def test_a_file_that_is_cut_short_says_how_far_it_got_and_can_be_given_again(
    payments, debts, confirm_many
):
    rows = [(debt.id, 70) for debt in debts]
    assert "debts.collect" in confirm_many(rows, role="auditor", status=1)
    outage = f"CONSTRAINT outage CHECK (debt_id <> '{debts[1].id}') NOT VALID"
    payments.sql(f"ALTER TABLE debt_entries ADD {outage}")

    assert f"debt {debts[1].id}, with 1 of 3 confirmed" in confirm_many(rows, status=1)

    payments.sql("ALTER TABLE debt_entries DROP CONSTRAINT outage")
    assert "2 new, 0 corrected, 1 already on file" in confirm_many(rows)
    assert unconfirmed_count(payments) == 0
