import pytest

from benefits.client import Reason
from benefits.payments.v1.adjustments_pb2 import ApproveAdjustmentsRequest
from tests.harness.agreements import create_agreement, transition
from tests.harness.expect import an_id, refused
from tests.harness.paying import (
    adjust,
    approve,
    correcting,
    decide,
    exceptions,
    issue,
    key_adjustment,
    left_out,
    list_exceptions,
    paid_subsidy,
    pay,
    waive,
)
from tests.harness.payments import generate, list_payments
from tests.harness.placements import (
    Stay,
    correct,
    generate_perdiem,
    import_placements,
    place,
    record,
    set_rate,
)

MARCH_FROM_THE_10TH = 611_60


@pytest.fixture
def paid(payments):
    """A placement from March 10, and its issued payment."""
    set_rate(payments)
    stay = place(payments)
    pay(payments)
    return stay, *list_payments(payments)


def test_a_new_home_never_waits_on_the_old_homes_overpayment(payments, paid):
    stay, _ = paid
    record(payments, stay.ended("2026-03-12"))
    place(payments, "2026-03-12", child_id=stay.child_id)

    assert pay(payments).total_cents == 20 * 27_80
    assert exceptions(payments) == [("2026-03", "coverage_mismatch", -20 * 27_80)]


def test_a_home_that_the_child_comes_back_to_is_paid_for_the_new_days(payments):
    set_rate(payments)
    stay = place(payments, "2026-03-01", "2026-03-05")
    pay(payments)
    place(payments, "2026-03-12", child_id=stay.child_id, foster_home_id=stay.foster_home_id)

    assert (pay(payments).total_cents, exceptions(payments)) == (20 * 27_80, [])


def test_no_waiver_pays_one_home_twice_for_a_day(payments, paid):
    stay, old = paid
    second = place(payments, child_id=stay.child_id)
    waive(payments, *list_exceptions(payments))
    correct(payments, second, foster_home_id=stay.foster_home_id)
    with refused(Reason.DAYS_ALREADY_PAID):
        waive(payments, *list_exceptions(payments))

    response = approve(payments)

    assert left_out(response) == ["held"]
    assert old.id in response.left_out[0].reason


@pytest.mark.parametrize("release", ["adjust", "waive"])
def test_days_still_owed_to_another_home_are_held(payments, paid, release):
    stay, old = paid
    place(payments, "2026-03-12", "2026-03-14", child_id=stay.child_id)
    assert left_out(approve(payments)) == ["held"]

    if release == "adjust":
        adjust(payments, old, -2 * 27_80)
    else:
        waive(payments, *list_exceptions(payments))

    assert pay(payments).total_cents == 2 * 27_80


def test_whoever_waives_an_overlap_approves_neither_homes_payment_for_that_month(payments):
    set_rate(payments)
    stay = place(payments, "2026-02-01")
    place(payments, "2026-02-12", "2026-02-14", child_id=stay.child_id)
    generate_perdiem(payments)
    waive(payments, *list_exceptions(payments))

    own = approve(payments, "supervisor")
    assert (own.approved_cents, left_out(own)) == (31 * 27_80, ["own_payment"] * 2)
    approve(payments, payee_id=stay.foster_home_id)
    assert left_out(approve(payments, "supervisor")) == ["own_payment"]
    assert pay(payments).total_cents == (28 + 2 + 31) * 27_80


def test_whoever_approved_a_payment_that_an_overlap_holds_does_not_waive_it(payments):
    set_rate(payments)
    place(payments, child_id=place(payments).child_id)
    approve(payments, "supervisor")
    assert left_out(issue(payments)) == ["held"]
    (overlap,) = list_exceptions(payments)

    with refused(Reason.SECOND_PERSON_REQUIRED):
        waive(payments, overlap)
    waive(payments, overlap, subject="another-supervisor")
    assert issue(payments).batch.total_cents == MARCH_FROM_THE_10TH


def test_whoever_approved_only_what_has_gone_out_may_waive_its_overlap(payments):
    set_rate(payments)
    stay = place(payments)
    approve(payments, "supervisor")
    issue(payments)
    place(payments, child_id=stay.child_id)

    waive(payments, *list_exceptions(payments))

    assert left_out(approve(payments, "supervisor")) == ["own_payment"]
    assert pay(payments).total_cents == MARCH_FROM_THE_10TH


def test_one_batch_never_issues_two_rows_for_the_same_day(payments):
    set_rate(payments)
    child_id = an_id()
    place(payments, child_id=child_id)
    place(payments, child_id=child_id)
    assert approve(payments).approved_count == 2

    for response in issue(payments, validate_only=True), issue(payments):
        assert (response.batch.payment_count, left_out(response)) == (1, ["held"])
    assert [kind for _, kind, _ in exceptions(payments)] == ["overlapping_placements"]


def test_per_diem_never_waits_on_a_subsidy_even_to_the_same_payee(payments):
    set_rate(payments)
    _, subsidy = paid_subsidy(payments)
    place(payments, child_id=subsidy.child_id, foster_home_id=subsidy.payee_id)

    assert pay(payments).total_cents == MARCH_FROM_THE_10TH
    assert exceptions(payments) == [("2026-03", "subsidy_with_perdiem", -700_00)]


def test_a_new_caregivers_agreement_never_waits_on_the_old_ones_overpayment(payments):
    agreement, old = paid_subsidy(payments, "2026-02-01")
    transition(payments, agreement, "terminated", "2026-02-20")
    create_agreement(payments, "2026-02-20", child_id=old.child_id)
    generate(payments)

    assert pay(payments).total_cents == 700_00
    assert exceptions(payments) == [("2026-03", "coverage_mismatch", -700_00)]


def test_days_that_the_previous_system_paid_another_home_wait_for_a_waiver(payments):
    set_rate(payments)
    stay = Stay()
    import_placements(payments, [stay.row("2026-02-01", end_date="2026-03-01")], "2026-02")
    place(payments, "2026-02-02", child_id=stay.child_id)
    generate_perdiem(payments)

    assert pay(payments).total_cents == 31 * 27_80
    assert left_out(approve(payments)) == ["held"]
    assert exceptions(payments) == [("2026-02", "overlapping_placements", 27 * 27_80)]
    waive(payments, *list_exceptions(payments))
    assert pay(payments).total_cents == 27 * 27_80


def test_a_month_paid_again_is_reported_until_the_first_payment_is_adjusted_to_zero(payments):
    agreement, old = paid_subsidy(payments, "2026-01-01")
    transition(payments, agreement, "terminated", "2026-02-15")
    paid_subsidy(payments, child_id=agreement.child_id)
    assert "multiple_subsidy_payments_same_child_month" in payments.violations()

    adjust(payments, old, -700_00)

    assert payments.violations() == {}


@pytest.mark.parametrize("release", ["adjust", "waive"])
def test_an_increase_for_days_that_another_home_was_paid_is_held(payments, release):
    set_rate(payments)
    first = place(payments, "2026-03-01", "2026-03-05")
    second = place(payments, "2026-03-05", child_id=first.child_id)
    pay(payments)
    paid = {each.placement_id: each for each in list_payments(payments)}
    correct(payments, first, subject="another-supervisor", end_date="2026-03-08")
    increase = key_adjustment(payments, paid[first.id], 3 * 27_80)

    with refused(Reason.DAYS_ALREADY_PAID, saying=paid[second.id].id):
        decide(payments, increase)
    in_bulk = ApproveAdjustmentsRequest(all_pending=True)
    (held,) = correcting(payments, "supervisor").ApproveAdjustments(in_bulk).left_out
    assert held.refusal == "DAYS_ALREADY_PAID"

    if release == "adjust":
        adjust(payments, paid[second.id], -3 * 27_80)
    else:
        (overlap,) = list_exceptions(payments, kind="EXCEPTION_KIND_OVERLAPPING_PLACEMENTS")
        waive(payments, overlap, subject="waives")
        with refused(Reason.SECOND_PERSON_REQUIRED):
            decide(payments, increase, subject="waives")
    decide(payments, increase)
    assert issue(payments).batch.total_cents == 3 * 27_80
