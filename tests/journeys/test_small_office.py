"""The runbook, followed by one caseworker, one supervisor and one finance officer."""

import csv
from decimal import Decimal
from functools import partial

import pytest

from tests.harness.agreements import csv_of, import_row
from tests.harness.enrollments import certify_and_enroll
from tests.harness.expect import an_id
from tests.harness.paying import list_batches, list_exceptions
from tests.harness.payments import list_payments
from tests.harness.placements import Stay, place, set_rate


@pytest.fixture
def people(cli):
    return [partial(cli, role=role) for role in ("caseworker", "supervisor", "finance")]


def who_is_next(outcome):
    return [step["who"] for step in outcome.json["next"]]


def test_three_people_can_follow_the_whole_runbook(payments, renewals, people, tmp_path):
    caseworker, supervisor, finance = people
    relative, stay, respite_home = import_row(monthly_amount="700.00"), Stay(), an_id()

    def saved(row):
        path = tmp_path / f"{an_id()}.csv"
        path.write_bytes(csv_of([row]))
        return path

    def close(month):
        """Returns the dollars in the file that goes to accounting."""
        supervisor(f"payments close {month}")
        finance(f"payments close {month} --output {tmp_path}")
        number = list_batches(payments)[0].handover_number
        finance(f"payments handovers acknowledge {number} --reference Receipt-{number}")
        assert finance(f"payments close {month} --output {tmp_path} --json").json["next"] == []
        with (tmp_path / f"batch-{number}.csv").open(encoding="utf-8-sig") as file:
            return sum(Decimal(line["amount"]) for line in csv.DictReader(file))

    # Moving in. Finance keys the rate and the supervisor the children, so per diem takes both.
    payments.set_today("2026-03-15")
    rate = {"age_band": "0_to_5", "effective_date": "2024-01-01", "daily_rate": "30.00"}
    supervisor(f"payments agreements import {saved(relative)} --paid-through 2026-02")
    finance(f"payments rates import {saved(rate)}")
    supervisor(f"payments placements import {saved(stay.row('2026-01-10'))} --paid-through 2026-02")
    finance("payments generate --preview --month 2026-02")
    finance("payments generate-per-diem --preview --month 2026-02")
    assert who_is_next(finance("payments close 2026-03 --json"))[0].startswith("A supervisor")
    assert who_is_next(supervisor("payments close 2026-03 --json")) == [
        "Another approver",
        "Finance",
    ]
    assert close("2026-03") == 700 + 31 * 30

    # SNAP's month. The eligibility system enrolls the households.
    certify_and_enroll(payments, renewals)
    run = supervisor("payments issuances issue --changes --json").json
    finance(f"payments issuances export --run {run['id']} --output {tmp_path / 'snap.csv'}")
    finance(f"payments handovers acknowledge {run['handover_number']} --reference Cards")

    # A line comes back.
    line = {"batch_id": list_batches(payments)[0].id, "payee_id": stay.foster_home_id}
    line |= {"amount": "930.00", "status": "returned", "date": "2026-03-15", "reference": "R1"}
    finance(f"payments batches reconcile {saved(line)}")
    release = f"payments payees release {stay.foster_home_id} --reason 'New account'"
    assert "another person" in finance(release, status=1).err
    assert "on hold" in supervisor("payments close 2026-03").out
    supervisor(release)
    assert close("2026-03") == 31 * 30

    # A month with no change needs only one approver.
    payments.set_today("2026-04-15")
    assert who_is_next(supervisor("payments close 2026-04 --json")) == ["Finance"]
    assert close("2026-04") == 700 + 30 * 30

    # A backdated rate, a new payee, respite care and a one-off.
    payments.set_today("2026-05-15")
    finance("payments rates set --ages 0_to_5 --amount 31 --on 2026-03-01")
    supervisor("payments adjustments create-many --kind pricing_mismatch --reason 'New rate'")
    finance("payments adjustments approve-many --reason 'New rate'")
    new_payee = an_id()
    revise = f"payments agreements revise {relative['agreement_id']}"
    caseworker(f"{revise} --on 2026-04-01 --payee {new_payee}")
    caseworker("payments adjustments create-many --kind wrong_payee --reason Moved")
    supervisor("payments adjustments approve-many --reason Moved")
    respite, child = an_id(), f"--child {stay.child_id}"
    caseworker(
        f"payments placements activate {respite} {child} --born {stay.row()['birth_date']}"
        f" --case {an_id()} --home {respite_home} --on 2026-05-10"
    )
    caseworker(f"payments placements end {respite} {child} --on 2026-05-12")
    (overlap,) = list_exceptions(payments)
    supervisor(f"payments exceptions waive {overlap.id} --reason Respite")
    coat = f"{child} --payee {stay.foster_home_id} --kind clothing --amount 20 --reason Coat"
    supervisor(f"payments one-offs create {coat}")
    assert close("2026-05") == (31 + 30) * 1 + 2 * 700 + (31 + 2) * 31 + 20

    # Answering an auditor.
    finance(f"payments batches clear {list_batches(payments)[0].id}")
    assert finance("payments summary --month 2026-05 --json").json["undisbursed_cents"] == "0"
    finance("payments claims summary --quarter 2026-Q2")
    caseworker(f"payments explain {stay.child_id} --month 2026-03")
    assert "first_approved" in finance(f"payments history {stay.child_id} --json").out
    assert payments.violations() == {}


def test_a_close_that_is_a_preview_or_a_mistake_sends_nothing(payments, people, tmp_path):
    caseworker, supervisor, finance = people
    payments.set_today("2026-03-15")
    fields = f"--child {an_id()} --payee {an_id()} --program err --amount 700 --start 2026-03-01"
    agreement = caseworker(f"payments agreements create {fields} --json").json
    (tmp_path / "file").touch()

    assert "1 payment ($700.00) to write" in supervisor("payments close 2026-03 --preview").out
    assert "YYYY-MM" in supervisor("payments close March", status=1).err
    assert "permission" in caseworker("payments close 2026-03", status=1).err
    assert list_payments(payments) == []
    assert "has not begun" in supervisor("payments close 2026-04", status=2).err
    finance(f"payments close 2026-03 --output {tmp_path / 'file' / 'march'}", status=1)
    finance(f"payments close 2026-03 --output {tmp_path} --preview")
    assert [row.approved_by for row in list_payments(payments)] == [""]

    caseworker(f"payments agreements revise {agreement['id']} --on 2026-03-01 --amount 750")
    stale = finance(f"payments close 2026-03 --output {tmp_path}", status=1)
    assert "1 could not be approved" in stale.out
    assert list_batches(payments) == []


def test_a_state_without_subsidies_closes_its_per_diem(deployment, people, tmp_path):
    payments = deployment.start("payments", jurisdiction="texas")
    payments.set_today("2026-03-15")
    set_rate(payments, 30_00)
    place(payments, "2026-03-01")
    *_, finance = people

    closed = finance(f"payments close 2026-03 --output {tmp_path / 'march'}").out

    assert "$930.00 in 1 line(s)" in closed
    assert "handovers acknowledge 1" in closed
    assert len(list((tmp_path / "march").iterdir())) == 2
