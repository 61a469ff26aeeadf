"""The summary as form CB-496 has it. The federal share is 66.4% throughout."""

import pytest

from tests.harness.one_offs import clothe
from tests.harness.paying import adjust, claim, issue, pay, return_line
from tests.harness.payments import live_payments
from tests.harness.placements import generate_perdiem, place, record_ive, set_rate


@pytest.fixture(autouse=True)
def a_hundred_dollars_a_day(payments):
    set_rate(payments, 100_00)


def paid(payments, eligible=True):
    """$1,000, paid in the first quarter."""
    stay = place(payments, "2026-03-01", "2026-03-11")
    if eligible:
        record_ive(payments, stay.child_id, "2026-01-01")
    pay(payments)
    return live_payments(payments, child_id=stay.child_id)[0]


def form(payments, quarter):
    summary = claim(payments, quarter)
    prior = {
        x.quarter: (
            (x.increases_cents, x.increases_federal_share_cents),
            (x.decreases_cents, x.decreases_federal_share_cents),
        )
        for x in summary.prior_quarters
    }
    return (summary.current_quarter_cents, summary.current_quarter_federal_share_cents), prior


def test_increases_and_decreases_of_an_earlier_quarter_stand_apart_from_this_ones(payments):
    lowered, returned, found_late = paid(payments), paid(payments), paid(payments, eligible=False)
    adjust(payments, lowered, -100_00)
    payments.set_today("2026-04-02")
    first_quarter = claim(payments, "2026-Q1")

    adjust(payments, lowered, -200_00)
    return_line(payments, returned.batch_id, returned.payee_id)
    record_ive(payments, found_late.child_id, "2026-01-01")
    paid(payments)

    assert form(payments, "2026-Q2") == (
        (1000_00, 664_00),
        {"2026-Q1": ((1000_00, 664_00), (-1200_00, -796_80))},
    )
    assert form(payments, "2026-Q1") == ((1900_00, 1261_60), {})
    assert claim(payments, "2026-Q1") == first_quarter


def test_cash_for_an_adjustment_is_its_own_quarters_and_is_taken_back_from_that(payments):
    row = paid(payments)
    payments.set_today("2026-04-02")
    adjust(payments, row, 500_00, beyond_owed=True)
    issue(payments)
    payments.set_today("2026-07-02")
    adjust(payments, row, -600_00)
    payments.set_today("2026-10-02")
    adjust(payments, row, 100_00)

    assert form(payments, "2026-Q2") == ((500_00, 332_00), {})
    assert form(payments, "2026-Q3") == (
        (0, 0),
        {"2026-Q1": ((0, 0), (-100_00, -66_40)), "2026-Q2": ((0, 0), (-500_00, -332_00))},
    )
    assert form(payments, "2026-Q4") == ((0, 0), {"2026-Q1": ((100_00, 66_40), (0, 0))})


def test_a_late_finding_raises_no_quarter_that_is_past_the_time_limit(payments):
    row = paid(payments, eligible=False)
    payments.set_today("2028-01-02")
    adjust(payments, row, 500_00, beyond_owed=True)
    issue(payments)
    payments.set_today("2028-04-02")

    record_ive(payments, row.child_id, "2026-01-01")

    # The policy has no FMAP for 2028 yet, so that quarter's cash has no federal share.
    assert form(payments, "2028-Q2") == ((0, 0), {"2028-Q1": ((500_00, 0), (0, 0))})


def test_a_child_counts_once_in_each_month_with_a_payment_that_is_claimed(payments):
    payments.set_today("2026-02-15")
    stay = place(payments, "2026-01-01")
    record_ive(payments, stay.child_id, "2026-01-01")
    for today in "2026-02-15", "2026-03-15":
        payments.set_today(today)
        generate_perdiem(payments, whole_window=True)
        clothe(payments, stay)
        pay(payments)
    paid(payments, eligible=False)
    returned = paid(payments)
    assert claim(payments, "2026-Q1").average_monthly_children == 1

    return_line(payments, returned.batch_id, returned.payee_id)

    assert claim(payments, "2026-Q1").average_monthly_children == 0.67
