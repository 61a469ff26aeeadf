from pathlib import Path

from tests.harness.expect import an_id

SAMPLE = Path(__file__).with_name("agreements.csv")


def test_the_sample_imports_once(payments, cli):
    command = f"payments agreements import {SAMPLE} --paid-through 2026-02"

    assert "7 new" in cli(f"{command} --preview").out
    assert "7 new" in cli(command).out
    assert "7 already on file" in cli(command).out
    assert "$1,057.00" in cli("payments agreements list --status terminated --program rcs").out
    assert len(cli("payments agreements list --json").json) == 7


def test_an_import_needs_the_last_month_paid(payments, cli):
    assert "--paid-through" in cli(f"payments agreements import {SAMPLE}", status=2).err


def test_an_agreement_is_kept_from_the_command_line(payments, cli):
    created = cli(
        f"payments agreements create --child {an_id()} --payee {an_id()} --program sg"
        " --amount $729.76 --transfer 1/5/2026 --pending --json"
    ).json

    for command in (
        "activate {} --on 2026-01-05",
        "revise {} --on 2026-02-01 --amount 750",
        "suspend {} --on 2026-02-10",
        "retract {} --sequence 2 --reason 'Wrong child.'",
        "review {} --next-review 2026-08-01",
        "terminate {} --on 2026-03-02 --note Adopted",
    ):
        cli(f"payments agreements {command.format(created['id'])}")

    shown = cli(f"payments agreements get {created['id']}").out
    for text in ("$729.76", "$750.00", "Wrong child.", "2026-08-01", "terminated", "Adopted"):
        assert text in shown
