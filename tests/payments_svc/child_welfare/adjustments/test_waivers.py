"""A waiver means what it says, until it is withdrawn."""

import pytest

from benefits.client import Reason
from tests.harness.agreements import create_agreement, revise
from tests.harness.expect import an_id, refused
from tests.harness.one_offs import key_one_off
from tests.harness.paying import (
    back_pay,
    claim,
    exceptions,
    forgive,
    key_adjustment,
    list_exceptions,
    paid_subsidy,
    pay,
    return_line,
    waive,
    waive_many,
    withdraw_waiver,
)
from tests.harness.payments import counts, generate, live_payments
from tests.harness.placements import correct, generate_perdiem, place, record, record_ive, set_rate


@pytest.fixture
def left_early(payments):
    """An IV-E child was paid for January to March at $30 a day, and had left on January 11."""
    set_rate(payments, 30_00)
    stay = place(payments, "2026-01-01")
    record_ive(payments, stay.child_id, "2026-01-01")
    generate_perdiem(payments, whole_window=True)
    pay(payments)
    record(payments, stay.ended("2026-01-11"))
    yield stay
    assert payments.violations() == {}


def listed(payments):
    return [cents for *_, cents in exceptions(payments)]


def forgive_all(payments):
    for role in "supervisor", "finance":
        waive_many(payments, role, all_open=True)


def test_back_pay_passes_over_a_waived_month_until_the_waiver_is_withdrawn(payments):
    agreement = create_agreement(payments, "2025-01-01")
    generate(payments, whole_window=True)
    old = list_exceptions(payments, month="2025-01")
    assert exceptions(payments, month="2025-01") == [("2025-01", "owed_before_window", 700_00)]

    waive(payments, *old)

    assert counts(back_pay(payments, agreement.child_id))["skipped_waived"] == 1
    assert live_payments(payments, month="2025-01") == []
    withdraw_waiver(payments, *old)
    assert exceptions(payments) == [("2025-01", "owed_before_window", 700_00)]
    assert back_pay(payments, agreement.child_id).counters.generated_cents == 700_00


def test_no_run_pays_a_returned_month_that_was_waived_and_a_raise_lists_only_itself(payments):
    agreement, march = paid_subsidy(payments)
    return_line(payments, march.batch_id, march.payee_id)

    waive(payments, *list_exceptions(payments))

    assert counts(generate(payments, changes_only=True))["skipped_waived"] == 1
    revise(payments, agreement, "2026-03-01", 750_00)
    assert generate(payments).counters.generated == 0
    (short,) = list_exceptions(payments)
    assert (short.difference_cents, short.waived_cents) == (50_00, 700_00)
    key_one_off(payments, exception_id=short.id)
    assert (pay(payments).total_cents, listed(payments), payments.violations()) == (50_00, [], {})


def test_a_waived_month_is_not_paid_when_its_placement_is_keyed_again(payments):
    set_rate(payments, 30_00)
    stay = place(payments, "2026-03-01", "2026-03-11")
    return_line(payments, pay(payments).id, stay.foster_home_id)
    waive(payments, *list_exceptions(payments))

    record(payments, stay.retracted())
    generate_perdiem(payments)
    home = {"child_id": stay.child_id, "foster_home_id": stay.foster_home_id}
    place(payments, "2026-03-01", "2026-03-11", **home)
    generate_perdiem(payments)

    assert (live_payments(payments), listed(payments)) == ([], [])


def test_forgiven_days_leave_the_claim_and_come_back_if_the_waiver_is_withdrawn(
    payments, left_early
):
    *_, march = overpaid = sorted(list_exceptions(payments), key=lambda each: each.month)
    for each in overpaid:
        forgive(payments, each)

    quarter = claim(payments, "2026-Q1")
    assert (quarter.ive_cents, quarter.federal_share_cents) == (300_00, 199_20)
    assert quarter.state_only_cents == 2400_00
    withdrawn = withdraw_waiver(payments, march)
    assert withdraw_waiver(payments, march) == withdrawn
    assert (listed(payments), claim(payments, "2026-Q1").ive_cents) == ([-930_00], 1230_00)


def test_forgiving_a_large_sum_takes_a_second_person_who_repeats_the_call(payments, left_early):
    (january,) = list_exceptions(payments, month="2026-01")
    with refused(Reason.PERMISSION_DENIED):
        waive(payments, january, role="finance")

    proposed = waive(payments, january, subject="first")

    assert waive(payments, january, subject="FIRST") == proposed
    assert (proposed.waiver_proposed_by, proposed.waived_by) == ("first", "")
    assert (len(listed(payments)), claim(payments, "2026-Q1").ive_cents) == (3, 2700_00)
    assert waive(payments, january, subject="second", role="finance").waived_by == "second"
    assert len(listed(payments)) == 2


def test_one_person_cannot_forgive_a_large_sum_in_small_parts(payments):
    agreement, _ = paid_subsidy(payments)
    revise(payments, agreement, "2026-03-01", 600_00)
    assert waive(payments, *list_exceptions(payments)).waived_by

    revise(payments, agreement, "2026-03-01", 599_00)
    (rest,) = list_exceptions(payments)

    assert (rest.difference_cents, waive(payments, rest).waived_by) == (-1_00, "")
    withdraw_waiver(payments, rest)
    (again,) = list_exceptions(payments)
    assert not again.waiver_proposed_by
    with refused(Reason.FACTS_MOVED):
        withdraw_waiver(payments, again)


def test_after_a_corrected_rate_only_what_is_new_is_listed(payments, left_early):
    forgive_all(payments)

    for rate, new in (29_00, [-10_00]), (31_00, []), (30_00, []):
        set_rate(payments, rate, "2026-01-01")
        generate_perdiem(payments, changes_only=True)
        assert listed(payments) == new

    assert claim(payments, "2026-Q1").ive_cents == 300_00


def test_a_waiver_ends_when_its_days_turn_out_to_be_owed(payments, left_early):
    forgive_all(payments)

    correct(payments, left_early, end_date="2026-02-01")

    standing = list_exceptions(payments, status="EXCEPTION_STATUS_WAIVED")
    assert sorted(each.month for each in standing) == ["2026-02", "2026-03"]
    assert claim(payments, "2026-Q1").ive_cents == 930_00


def test_forgiving_the_wrong_payee_lets_a_run_pay_the_right_one(payments):
    set_rate(payments, 30_00)
    stay, right_home = place(payments, "2026-03-01", "2026-03-11"), an_id()
    pay(payments)
    correct(payments, stay, foster_home_id=right_home)

    forgive(payments, *list_exceptions(payments, kind="EXCEPTION_KIND_WRONG_PAYEE"))
    generate_perdiem(payments, changes_only=True)

    assert [row.net_amount_cents for row in live_payments(payments, payee_id=right_home)] == [
        300_00
    ]
    assert listed(payments) == []


def test_waivers_are_previewed_and_made_in_bulk(payments, left_early, cli):
    (march,) = live_payments(payments, month="2026-03")
    key_adjustment(payments, march, -930_00)
    command = f"payments exceptions waive-many --child {left_early.child_id} --reason Hardship"

    def totals(report):
        return report.awaiting_cents, report.forgiven_cents, report.left_out_count

    preview = waive_many(payments, child_id=left_early.child_id, validate_only=True)
    assert not any(each.waiver_proposed_by for each in list_exceptions(payments))
    assert totals(preview) == (1470_00, 0, 1)
    assert preview.left_out[0].refusal == "ADJUSTMENT_PENDING"

    first = cli(f"{command} --through 2026-02", role="supervisor")
    assert "$1,470.00 is not forgiven yet" in first.err
    assert totals(waive_many(payments, "finance", through_month="2026-02")) == (0, 1470_00, 0)
    assert listed(payments) == [-930_00]
    with refused(Reason.INVALID_FIELD, "exception_ids"):
        waive_many(payments)


def test_forgiving_per_diem_for_a_retracted_stay_gives_the_subsidy_its_month_back(payments):
    set_rate(payments, 30_00)
    agreement = create_agreement(payments, "2026-03-01")
    stay = place(payments, "2026-03-01", "2026-03-11", child_id=agreement.child_id)
    pay(payments)
    correct(payments, stay, end_date="2026-03-06")
    forgive_all(payments)
    record(payments, stay.retracted())
    assert (generate(payments).counters.generated, listed(payments)) == (0, [-150_00])

    payments.set_today("2026-04-02")
    (rest,) = list_exceptions(payments)
    forgive(payments, rest)

    payments.tick("exception-lister")
    assert exceptions(payments) == [("2026-03", "owed_after_run", 700_00)]
    generate(payments, changes_only=True)
    assert (pay(payments).total_cents, listed(payments), payments.violations()) == (1400_00, [], {})
    withdraw_waiver(payments, rest)
    assert ("2026-03", "subsidy_with_perdiem", -700_00) in exceptions(payments)
