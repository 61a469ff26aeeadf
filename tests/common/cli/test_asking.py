"""On a terminal, work on money by filter shows its totals and asks."""

import sys

import pytest

from tests.harness import agreements, paying
from tests.harness.payments import generate

APPROVE = "payments approve --all"


@pytest.fixture
def person(payments, monkeypatch, capsys):
    """Sits at a terminal with $700 to approve, and types what `person.answer` gives."""

    class Person:
        def isatty(self):
            return True

        def readline(self):
            return self.answer() + "\n"

    add_a_payment(payments)
    monkeypatch.setattr(sys, "stdin", Person())
    monkeypatch.setattr("common.cli.asking._has_a_person", sys.stdin.isatty)
    return sys.stdin


def add_a_payment(payments):
    agreements.create_agreement(payments, "2026-03-01")
    generate(payments)


def pending_cents(payments):
    return paying.approve(payments, validate_only=True).approved_cents


def test_a_person_sees_the_totals_and_may_say_no(cli, payments, person):
    person.answer = lambda: ""
    shown = cli(APPROVE, role="finance", status=1).out
    assert "$700.00" in shown.partition("Go ahead?")[0]
    assert pending_cents(payments) == 700_00

    person.answer = lambda: "y"
    cli(APPROVE, role="finance")
    assert pending_cents(payments) == 0


@pytest.mark.parametrize("command", [APPROVE, "payments close 2026-03"])
def test_a_yes_is_for_what_was_shown(cli, payments, person, command):
    person.answer = lambda: add_a_payment(payments) or "y"

    assert "changed since your preview" in cli(command, role="finance", status=1).err
    assert pending_cents(payments) == 1400_00


@pytest.mark.parametrize("option", ["--yes", "--json"])
def test_a_script_on_a_terminal_is_not_asked(cli, payments, person, option):
    cli(f"{APPROVE} {option}", role="finance")

    assert pending_cents(payments) == 0


def test_a_script_can_send_the_etag_of_its_own_preview(cli, payments):
    add_a_payment(payments)
    etag = cli(f"{APPROVE} --preview --json", role="finance").json["etag"]

    cli(f"{APPROVE} --etag {etag}", role="finance")

    add_a_payment(payments)
    cli(f"{APPROVE} --etag {etag}", role="finance", status=1)
    assert pending_cents(payments) == 700_00
