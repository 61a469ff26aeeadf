import csv

import pytest

from benefits.client import Reason
from benefits.payments.v1.debts_pb2 import OverissuanceAmended
from benefits.payments.v1.issuances_pb2 import OverissuanceEstablished
from payments_svc.money.debts.ledger import lock_all_of_payees
from tests.harness import debts
from tests.harness.certifications import certify
from tests.harness.claims import Office
from tests.harness.clocks import set_today
from tests.harness.enrollments import (
    enroll,
    establish,
    issue,
    issued,
    overissuances,
)
from tests.harness.expect import assert_breaks, refused
from tests.harness.sql import copy_of


@pytest.fixture
def office(payments, renewals):
    return Office(payments, renewals)


def test_a_month_is_reduced_by_the_greater_figure_within_the_balance_and_the_allotment(
    office, payments
):
    table = [
        # March's debt, its cause, April's allotment, and what reaches the card.
        (300, "agency_error", 305, 275),
        (300, "household_error", 60, 50),
        (300, "intentional_violation", 300, 240),
        (300, "intentional_violation", 60, 40),
        (300, "intentional_violation", 15, 0),
        (7, "agency_error", 300, 293),
    ]
    cases = office.households(*[300] * len(table))
    for case, (debt, cause, april, _) in zip(cases, table, strict=True):
        office.claim(case, 300 - debt, april, cause)

    office.run("2026-04-01")
    assert office.run("2026-04-02", month="2026-04").counters.generated == 0

    assert [issued(payments, case)["2026-04"] for case in cases] == [[row[3]] for row in table]


def test_the_notice_states_the_claim_and_no_month_within_its_period_is_reduced(
    office, payments, renewals
):
    (case,) = office.households(300)
    set_today("2026-03-18", payments, renewals)
    debt = office.claim(case, 200, 300)

    office.run("2026-05-01")
    office.run("2026-05-01", month="2026-04")

    assert issued(payments, case) == {"2026-03": [300], "2026-04": [300], "2026-05": [270]}
    (notice,) = payments.events(OverissuanceEstablished)
    assert notice == OverissuanceEstablished(
        debt_id=debt.id,
        household_id=case.household_id,
        month="2026-03",
        cause="DEBT_CAUSE_AGENCY_ERROR",
        amount_cents=100_00,
        issued_cents=300_00,
        owed_cents=200_00,
        noticed_on="2026-03-18",
        first_reduced_month="2026-05",
        reduction_minimum_cents=10_00,
        reduction_percent=10,
        hearing_request_by="2026-06-16",
        months=["2026-03"],
        amounts_cents=[100_00],
        discovered_on="2026-03-18",
        payment_due_on="2026-04-17",
    )


def test_a_first_month_after_a_break_is_whole_and_a_renewals_is_reduced(office, payments, renewals):
    starts = {"2026-04-01": [270, 270], "2026-04-16": [150, 270], "2026-05-01": [300]}
    cases = office.households(300, 300, 300, end="2026-03-31")
    for case in cases:
        office.allot(case, "2026-03", 200)
        establish(payments, case)
    renewals.set_today("2026-05-01")
    payments.set_today("2026-05-01")
    for case, start in zip(cases, starts, strict=True):
        enroll(payments, certify(renewals, start, "2026-12-31", household_id=case.household_id))

    office.run("2026-05-01", month="2026-04")
    office.run("2026-05-01")

    later = [[cash for (cash,) in issued(payments, case).values()][1:] for case in cases]
    assert later == list(starts.values())


def test_several_debts_and_a_supplement_share_one_reduction(office, payments, cli):
    (case,) = office.households(300)
    first = office.claim(case, 295, 300)
    second = office.claim(case, 200, 300, "household_error")

    run = office.run("2026-04-01")
    office.allot(case, "2026-04", 400)
    office.run("2026-04-02")

    assert issued(payments, case)["2026-04"] == [270, 100]
    assert (office.balance(first), office.balance(second)) == (0, 70_00)
    (row,) = csv.DictReader(cli(f"payments issuances export --run {run.id}").out.splitlines())
    assert (row["amount"], row["offset"], row["handover_total"]) == ("270.00", "30.00", "270.00")
    assert (row["debt_ids"], row["debt_amounts"]) == (f"{first.id} {second.id}", "5.00 25.00")


def test_what_was_collected_goes_back_when_the_facts_do_and_a_write_off_sends_nothing(
    office, payments
):
    (case,) = office.households(300, end="2026-04-30")
    debt = office.claim(case, 200, 300)
    office.run("2026-04-01")
    debts.second(payments, debts.propose_write_off(payments, debt))
    office.allot(case, "2026-03", 320)

    run = office.run("2026-05-01", month="2026-03")
    assert office.run("2026-05-02").counters.generated == 0

    assert issued(payments, case) == {"2026-03": [300, 20, 30], "2026-04": [270]}
    assert (run.counters.refunds_cents, run.counters.supplements) == (30_00, 1)
    assert (office.balance(debt), overissuances(payments)) == (0, [])


def test_a_repayment_beyond_the_balance_is_refunded_to_the_cent(office, payments):
    over, short = office.households(300, 300)
    excess = debts.repay(payments, office.claim(over, 200, 300), 112_50)
    assert issue(payments).counters.generated == 0
    debts.second(payments, excess)
    debts.repay(payments, office.claim(short, 200, 300), 99_25)

    office.run("2026-04-01")

    assert issued(payments, over) == {"2026-03": [300, 12.5], "2026-04": [300]}
    assert issued(payments, short)["2026-04"] == [299.25]


def test_an_established_month_leaves_the_audit_until_it_falls_further(office, payments, cli):
    (case,) = office.households(300)
    for month in "2026-02", "2026-03":
        with refused(Reason.NOT_OVERISSUED):
            establish(payments, case, month)
    office.allot(case, "2026-03", 200)
    assert len(overissuances(payments)) == 1

    names = f"--household {case.household_id} --month 2026-03 --cause household_error"
    shown = cli(f"payments issuances establish {names} --reason Income", role="caseworker")

    assert "$100.00" in shown.out
    assert overissuances(payments) == []
    with refused(Reason.NOT_OVERISSUED):
        establish(payments, case)
    office.allot(case, "2026-03", 150)
    assert [each.established_cents for each in overissuances(payments)] == [100_00]


def test_a_hearing_stops_reductions_until_the_agency_is_upheld_and_has_given_notice(
    office, payments
):
    lost, won = office.households(300, 300)
    claims = [office.claim(case, 200, 300) for case in (lost, won)]
    with refused(Reason.DEBT_STATE_CONFLICT, saying="No hearing"):
        debts.amend(payments, claims[0], hearing="agency_upheld")
    office.run("2026-04-01")
    for debt in claims:
        debts.amend(payments, debt, hearing="continue_benefits")
    office.run("2026-05-01")
    payments.set_today("2026-05-18")

    for _ in range(2):
        debts.amend(payments, claims[0], hearing="agency_upheld")
    debts.amend(payments, claims[1], hearing="household_won")
    office.run("2026-06-01")
    office.run("2026-07-01")

    assert list(issued(payments, lost).values())[1:] == [[270], [300], [300], [270]]
    assert list(issued(payments, won).values())[1:] == [[270], [300], [300], [300]]
    months = [each.first_reduced_month for each in payments.events(OverissuanceAmended)]
    assert months == ["", "", "2026-07", ""]


def test_a_new_cause_applies_after_its_notice_and_changes_no_sealed_file(office, payments, cli):
    (case,) = office.households(300)
    debt = office.claim(case, 100, 300, "household_error")
    export = f"payments issuances export --run {office.run('2026-04-01').id}"
    sent = cli(export).out

    amend = f"payments debts amend {debt.id} --reason Disqualified"
    assert "or hearing" in cli(amend, role="caseworker", status=1).err
    shown = cli(f"{amend} --cause intentional_violation", role="caseworker").out
    office.run("2026-05-01")

    assert "intentional" in shown
    assert (issued(payments, case)["2026-05"], cli(export).out) == ([240], sent)


def test_the_schema_and_the_invariants_guard_reductions(office, payments):
    (case,) = office.households(300)
    debts.amend(payments, office.claim(case, 200, 300), "household_error")
    new, notices = "gen_random_uuid()", "overissuance_notices"
    second = {"id": new, "run_id": new, "sequence": "2", "amount_cents": "100"}

    for constraint, statement in {
        "issuances_offset_within_the_issuance": copy_of(
            "issuances", **second | {"amount_cents": "200"}, offset_cents="-100"
        ),
        "debts_of_a_claim": copy_of("debts", id=new, first_debt_id=new),
        "debts_moved_from_a_debt": copy_of("debts", id=new, moved_from_id=new),
        "issuances_refund_stands_alone": copy_of("issuances", **second, refund_cents="50"),
        "debt_amendments_pkey": copy_of("debt_amendments"),
        "debt_amendments_of_a_debt": copy_of("debt_amendments", debt_id=new),
        "debt_amendments_never_change": "DELETE FROM debt_amendments",
        "overissuance_notices_pkey": copy_of(notices),
        "overissuance_notices_of_a_debt": copy_of(notices, debt_id=new),
        "overissuance_notices_come_first": copy_of(notices, noticed_on="'2026-04-01'"),
        "overissuance_notices_never_change": f"DELETE FROM {notices}",
    }.items():
        assert_breaks(payments, constraint, statement)
    payments.sql(
        "INSERT INTO debt_entries (id, debt_id, kind, amount_cents, give_back_cents, month,"
        f" disbursement_id, posted_by, posted_at) SELECT {new}, id, 'offset', -100, 0, month,"
        f" {new}, 'a', now() FROM debts"
    )
    assert payments.violations() == {"debt_issuance_mismatch": 1, "reduced_only_after_notice": 1}


def test_a_household_with_a_debt_does_not_wait_for_a_batch_or_the_banks_file(office, payments):
    (case,) = office.households(300)
    office.claim(case, 200, 300)

    with payments.connect_to_database() as db, db.transaction():
        lock_all_of_payees(db)
        office.run("2026-04-01")

    assert issued(payments, case)["2026-04"] == [270]
