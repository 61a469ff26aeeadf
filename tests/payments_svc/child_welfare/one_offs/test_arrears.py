"""A one-off makes up a month that was paid too little, once."""

import pytest

from benefits.client import Reason
from tests.harness.agreements import (
    get_agreement,
    import_agreements,
    import_row,
    revise,
)
from tests.harness.expect import an_id, refused
from tests.harness.one_offs import cancel, key_one_off
from tests.harness.paying import (
    adjust,
    approve,
    claim,
    decide,
    exceptions,
    issue,
    key_adjustment,
    left_out,
    list_exceptions,
    paid_subsidy,
    pay,
    return_line,
    waive,
)
from tests.harness.payments import explain, live_payments
from tests.harness.placements import (
    Stay,
    correct,
    generate_perdiem,
    import_placements,
    place,
    record_ive,
    set_rate,
)


@pytest.fixture
def raised(payments):
    """February was paid at $700, and is now $750."""
    row = import_row(start_date="2024-01-01")
    import_agreements(payments, [row], "2026-02")
    agreement = get_agreement(payments, row["agreement_id"])
    revise(payments, agreement, "2026-02-01", 750_00)
    yield agreement
    assert payments.violations() == {}


def make_up(payments, **fields):
    (short,) = list_exceptions(payments)
    return key_one_off(payments, exception_id=short.id, **fields)


def listed(payments):
    return [cents for *_, cents in exceptions(payments)]


def test_a_subsidys_arrears_are_paid_once_from_its_own_account(payments, raised):
    arrears = make_up(payments)

    with refused(Reason.FACTS_MOVED):
        key_one_off(payments, exception_id=arrears.exception_id)
    assert (listed(payments), pay(payments).total_cents) == ([], 50_00)
    assert (arrears.month, arrears.account, arrears.one_off_kind) == ("2026-02", "542", "arrears")
    assert claim(payments, "2026-Q1").tanf_cents == 50_00


def test_waiving_overpaid_arrears_leaves_the_months_own_payment_listed(payments):
    agreement, payment = paid_subsidy(payments)
    revise(payments, agreement, "2026-03-01", 750_00)
    arrears = {"child_id": agreement.child_id, "payee_id": agreement.payee_id}
    key_one_off(payments, kind="arrears", amount_cents=50_00, service_date="2026-03-01", **arrears)
    pay(payments)
    set_rate(payments)
    place(payments, "2026-03-01", child_id=agreement.child_id)

    waive(payments, *(each for each in list_exceptions(payments) if not each.payment_id))

    left = [each for each in list_exceptions(payments) if each.agreement_id]
    assert [(each.payment_id, each.difference_cents) for each in left] == [(payment.id, -700_00)]


def test_a_later_change_lists_only_what_the_arrears_leave(payments, raised):
    arrears = make_up(payments)
    pay(payments)

    revise(payments, raised, "2026-02-01", 760_00)
    assert listed(payments) == [10_00]
    revise(payments, raised, "2026-02-01", 700_00)
    assert listed(payments) == [-50_00]
    with refused(Reason.INVALID_FIELD, "exception_id"):
        make_up(payments)
    adjust(payments, arrears, -50_00)
    assert listed(payments) == []


def test_what_is_cancelled_returned_or_left_over_is_listed_again(payments, raised):
    cancel(payments, make_up(payments))
    assert listed(payments) == [50_00]
    part = make_up(payments, amount_cents=20_00)
    assert listed(payments) == [30_00]

    return_line(payments, pay(payments).id, part.payee_id)

    assert exceptions(payments) == [("2026-02", "previous_system_estimate", 50_00)]


def test_arrears_that_are_no_longer_owed_do_not_go_out(payments, raised):
    make_up(payments)
    approve(payments)

    revise(payments, raised, "2026-02-01", 720_00)

    assert left_out(issue(payments)) == ["stale"]


def test_arrears_must_fit_their_exception(payments, raised):
    for field, value in ("amount_cents", 50_01), ("payee_id", an_id()), ("child_id", an_id()):
        with refused(Reason.INVALID_FIELD, field):
            make_up(payments, **{field: value})


def by_hand(payments, payment, cents, **fields):
    whose = {"child_id": payment.child_id, "payee_id": payment.payee_id}
    return key_one_off(payments, kind="arrears", amount_cents=cents, **whose | fields)


def test_arrears_keyed_by_hand_count_in_their_month_and_go_to_its_account(payments, cli):
    agreement, march = paid_subsidy(payments)
    payments.set_today("2026-04-06")
    revise(payments, agreement, "2026-03-01", 750_00)
    with refused(Reason.INVALID_FIELD, "service_date"):
        by_hand(payments, march, 50_00, service_date="2026-04-01")

    arrears = by_hand(payments, march, 50_00)
    keyed = cli("payments adjustments create-many --all --reason Short --json").json

    assert (arrears.month, arrears.account, keyed["adjustment_count"]) == ("2026-03", "542", 0)
    assert (pay(payments).total_cents, payments.violations()) == (50_00, {})
    told = explain(payments, march.child_id, "2026-03")
    assert (told.estimated_cents, told.arrears_cents, told.difference_cents) == (0, 50_00, 0)
    with refused(Reason.INVALID_FIELD, "kind"):
        by_hand(payments, march, 50_00, service_date="2026-03-15")
    revise(payments, agreement, "2026-03-01", 720_00)
    assert ("2026-03", "pricing_mismatch", -30_00) in exceptions(payments)


def test_a_previous_systems_own_slip_is_made_up_with_no_shortfall_listed(payments):
    row = import_row(start_date="2024-01-01")
    import_agreements(payments, [row], "2026-02")
    agreement = get_agreement(payments, row["agreement_id"])
    for fields in {"service_date": "2026-03-01"}, {"payee_id": an_id()}:
        with refused(Reason.INVALID_FIELD, "kind"):
            by_hand(payments, agreement, 50_00, **{"service_date": "2026-02-01"} | fields)

    arrears = by_hand(payments, agreement, 50_00, service_date="2026-02-01")

    assert (arrears.account, pay(payments).total_cents, listed(payments)) == ("542", 50_00, [])
    assert claim(payments, "2026-Q1").tanf_cents == 50_00
    with refused(Reason.POSSIBLE_DUPLICATE):
        by_hand(payments, agreement, 50_00, service_date="2026-02-01")
    revise(payments, agreement, "2026-02-01", 750_00)
    with refused(Reason.POSSIBLE_DUPLICATE, saying=arrears.id):
        make_up(payments)
    make_up(payments, confirm_duplicate=True)
    assert (listed(payments), payments.violations()) == ([], {})


def test_arrears_make_a_pending_adjustment_of_the_same_money_stale(payments):
    agreement, march = paid_subsidy(payments)
    revise(payments, agreement, "2026-03-01", 750_00)
    adjustment = key_adjustment(payments, march, 50_00)

    by_hand(payments, march, 50_00)

    with refused(Reason.FACTS_MOVED):
        decide(payments, adjustment)


def test_arrears_beside_a_payment_are_claimed_for_the_days_that_they_add(payments):
    set_rate(payments, 30_00)
    stay = place(payments, "2026-03-01", "2026-03-11")
    record_ive(payments, stay.child_id, "2026-03-01")
    record_ive(payments, stay.child_id, "2026-03-12", eligible=False)
    pay(payments)
    correct(payments, stay, end_date="2026-03-14")

    by_hand(payments, *live_payments(payments), 90_00)
    pay(payments)

    quarter = claim(payments, "2026-Q1")
    assert (quarter.ive_cents, quarter.state_only_cents, listed(payments)) == (330_00, 60_00, [])


def test_per_diem_arrears_are_claimed_by_their_months_eligible_days(payments):
    set_rate(payments, 30_00)
    stay = Stay()
    import_placements(payments, [stay.row("2026-02-01", end_date="2026-03-01")], "2026-02")
    set_rate(payments, 31_00, "2026-02-01")
    generate_perdiem(payments, whole_window=True)
    make_up(payments)
    pay(payments)

    record_ive(payments, stay.child_id, "2026-02-22")

    quarter = claim(payments, "2026-Q1")
    assert (quarter.ive_cents, quarter.state_only_cents, listed(payments)) == (7_00, 21_00, [])


def test_an_explanation_tells_arrears_from_the_estimate(payments, raised, cli):
    make_up(payments, amount_cents=20_00)

    told = cli(f"payments explain {raised.child_id} --month 2026-02 --json").json

    (payee,) = told["payees"]
    amounts = [int(payee[f"{name}_cents"]) for name in ("previous_system", "arrears", "difference")]
    assert (amounts, int(told["difference_cents"])) == ([700_00, 20_00, 30_00], 30_00)
