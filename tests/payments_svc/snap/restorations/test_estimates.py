"""A previous system paid only what the imported facts give."""

import pytest

from benefits.payments.v1.issuances_pb2 import BackBenefitsOffset
from benefits.payments.v1.restorations_pb2 import BenefitsRestored
from tests.harness import debts
from tests.harness.certifications import (
    amend,
    certification_row,
    certify,
    history_of,
    import_certifications,
    retract,
)
from tests.harness.enrollments import (
    change_allotment,
    decide_restoration,
    enroll,
    enrollment_of,
    establish,
    import_enrollments,
    issue,
    issued,
    lost_months,
    overissuances,
    restore,
    waive_month,
)
from tests.harness.letters import let_letters_go, told
from tests.harness.recertifications import approve, ready


def taken_over(office, end):
    """At $300 from July 2025, and paid through January. It is now January 10."""
    office.set_today("2026-01-10")
    row = certification_row("2025-07-01", end, monthly_allotment=300)
    import_certifications(office.renewals, [row], "2026-01")
    import_enrollments(office.payments, [row], "2026-01")
    office.exchange_events()
    return history_of(office.renewals, row["household_id"])[0]


def certify_again(office, old, start):
    enroll(
        office.payments,
        certify(office.renewals, start, "2026-06-30", household_id=old.household_id),
    )


def correct_december(office, period, dollars):
    enrollment = enrollment_of(office.payments, period)
    change_allotment(office.payments, enrollment, "2025-12", dollars, last_month="2025-12")


def after_a_run(office, period):
    issue(office.payments, whole_window=True)
    return issued(office.payments, period)


def estimates(payments):
    listed = [*lost_months(payments), *overissuances(payments)]
    assert all(each.is_estimate for each in listed)
    return [(each.month, each.issued_cents // 100, each.owed_cents // 100) for each in listed]


def test_a_timely_recertification_that_is_approved_here_is_issued(office):
    old = taken_over(office, "2025-12-31")
    approve(office.renewals, ready(office.renewals, old, "2025-12-10"))
    office.exchange_events()

    run = issue(office.payments)

    assert issued(office.payments, old) == {"2026-01": [300]}
    assert (run.counters.previous_system_cents, estimates(office.payments)) == (0, [])


def test_a_household_that_applies_again_is_told_and_issued_its_prorated_month(office):
    old = taken_over(office, "2025-10-31")
    certify_again(office, old, "2026-01-10")

    issue(office.payments)

    assert issued(office.payments, old) == {"2026-01": [210]}
    let_letters_go(office, "2026-01-11")
    assert told(office)[-1][2] == {"2026-01": 210, "2026-02": 300, "2026-07": 0}


@pytest.mark.parametrize("by_extension", [False, True])
def test_a_month_before_paid_through_is_only_listed_and_can_be_waived(office, by_extension):
    old = taken_over(office, "2025-11-30")
    if by_extension:
        amend(office.renewals, old, end="2026-06-30")
    else:
        certify_again(office, old, "2025-12-01")

    assert after_a_run(office, old) == {"2026-01": [300]}
    assert estimates(office.payments) == [("2025-12", 0, 300)]
    waive_month(office.payments, old, "2025-12")
    assert estimates(office.payments) == []


def test_an_imported_period_that_is_keyed_again_is_not_paid_again(office):
    old = taken_over(office, "2026-06-30")
    retract(office.renewals, old)
    certify_again(office, old, "2025-07-01")

    issue(office.payments)

    assert (after_a_run(office, old), estimates(office.payments)) == ({}, [])


def test_a_rise_is_listed_as_an_estimate_and_restored(office, cli):
    period = taken_over(office, "2026-06-30")
    correct_december(office, period, 450)

    assert after_a_run(office, period) == {}
    assert estimates(office.payments) == [("2025-12", 300, 450)]
    assert "estimate" in cli("payments issuances lost").out.lower()
    decide_restoration(office.payments, restore(office.payments, period, "2025-12"))

    assert (after_a_run(office, period), estimates(office.payments)) == ({"2025-12": [150]}, [])


def test_a_fall_is_listed_as_an_estimate_established_and_refunded_if_it_was_wrong(office):
    period = taken_over(office, "2026-06-30")
    correct_december(office, period, 100)
    assert estimates(office.payments) == [("2025-12", 300, 100)]

    debt = establish(office.payments, period, "2025-12")

    office.set_today("2026-02-02")
    assert (debt.balance_cents, estimates(office.payments)) == (200_00, [])
    assert after_a_run(office, period) == {"2026-02": [270]}
    correct_december(office, period, 300)
    assert after_a_run(office, period) == {"2025-12": [30], "2026-02": [270]}
    assert [each.balance_cents for each in debts.list_debts(office.payments)] == [0]


def test_a_restored_estimate_pays_a_claim_first_and_has_one_letter(office):
    payments, period = office.payments, taken_over(office, "2026-06-30")
    enrollment = enrollment_of(payments, period)
    change_allotment(payments, enrollment, "2025-11", 100, last_month="2025-11")
    debt = establish(payments, period, "2025-11")
    office.set_today("2026-02-02")

    for dollars in 450, 550:
        correct_december(office, period, dollars)
        decide_restoration(payments, restore(payments, period, "2025-12"))

    assert issued(payments, period) == {"2025-12": [0, 50]}
    assert debts.get_debt(payments, debt).balance_cents == 0
    assert [each.offset_cents for each in payments.events(BenefitsRestored)] == [150_00, 50_00]
    assert payments.events(BackBenefitsOffset) == []
