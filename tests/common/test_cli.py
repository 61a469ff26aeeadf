import pytest

from common.cli.output import print_table
from common.operations.invariants import Invariant
from tests.harness.agreements import import_agreements, import_row
from tests.harness.expect import an_id
from tests.harness.features import server_with
from tests.harness.payments import generate


def test_invariants_say_what_is_wrong_and_with_which_records(deployment, cli):
    wrong = an_id()
    invariants = [
        Invariant("sound", "Nothing is amiss.", True, "SELECT 1 WHERE false"),
        Invariant("paid_once", "A month is paid once.", True, f"SELECT '{wrong}'::uuid"),
        Invariant("queue", "Nobody waits.", False, "SELECT generate_series(101, 125)"),
    ]
    deployment.start("renewals", server_with("renewals", invariants=invariants))

    shown = cli("renewals invariants", status=1).out

    words = " ".join(shown.split())
    assert "sound ok paid_once BROKEN by 1 queue 25 to review" in words
    assert f"paid_once: A month is paid once. {wrong}" in words
    assert "120 and 5 more" in words
    assert "Nothing is amiss" not in words
    assert max(map(len, shown.splitlines())) <= 100


def test_a_column_of_text_stays_on_the_left_though_one_cell_is_a_number(capsys):
    print_table(["Note", "Amount"], [["2", "$5.00"], ["moved", "$1,057.00"], ["", ""]])

    assert capsys.readouterr().out.splitlines()[1:3] == ["2          $5.00", "moved  $1,057.00"]


def test_an_argument_that_is_not_utf8_is_explained(cli):
    assert "UTF-8" in cli("payments agreements get caf\udce9", status=1).err


@pytest.mark.parametrize("empty", ["--child ''", "--child="])
def test_an_empty_value_is_refused_and_does_not_widen_a_filter(cli, payments, empty):
    import_agreements(payments, [import_row()])
    generate(payments)

    shown = cli(f"payments approve --month 2026-03 {empty}", role="finance", status=2).err

    assert "after --child" in shown
    assert payments.sql("SELECT status FROM payments") == [("pending",)]


def test_a_call_to_the_wrong_server_says_what_to_check(renewals, cli, monkeypatch):
    monkeypatch.setenv("BENEFITS_PAYMENTS_ADDRESS", renewals.address)

    assert "Check its address" in cli("payments list", status=1).err
