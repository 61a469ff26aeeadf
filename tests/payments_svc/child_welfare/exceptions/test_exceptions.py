from benefits.client import Reason
from benefits.payments.v1 import adjustments_pb2 as pb
from payments_svc.child_welfare.exceptions.gauges import OPEN_EXCEPTIONS
from tests.harness.agreements import (
    create_agreement,
    import_agreements,
    import_row,
    retract,
    revise,
    transition,
)
from tests.harness.expect import an_id, refused
from tests.harness.paying import (
    adjust,
    approve,
    back_pay,
    exceptions,
    left_out,
    list_exceptions,
    paid_subsidy,
    pay,
    return_line,
    waive,
)
from tests.harness.payments import counts, generate, list_payments, live_payments, money
from tests.harness.placements import generate_perdiem, place, set_rate


def test_backdated_changes_to_issued_months_change_no_row_and_list_each_difference(payments):
    payments.set_today("2026-05-15")
    agreement = create_agreement(payments, "2026-02-01")
    generate(payments, whole_window=True)
    pay(payments)
    before = list_payments(payments)
    transition(payments, agreement, "suspended", "2026-03-01")
    transition(payments, agreement, "active", "2026-05-01")
    revise(payments, agreement, "2026-05-01", 750_00)
    listed, events = list_exceptions(payments), payments.events(pb.ExceptionChanged)

    generate(payments, whole_window=True)

    assert list_payments(payments) == before
    assert (list_exceptions(payments), payments.events(pb.ExceptionChanged)) == (listed, events)
    assert exceptions(payments) == [
        ("2026-03", "coverage_mismatch", -700_00),
        ("2026-04", "coverage_mismatch", -700_00),
        ("2026-05", "pricing_mismatch", 50_00),
    ]
    # The suspension listed May too, and the resumption settled it.
    assert len(events) == 3 + 2
    assert payments.value(OPEN_EXCEPTIONS.query) == 3


def test_a_retraction_or_a_second_program_lists_a_paid_month_with_no_run(payments):
    mistaken, _ = paid_subsidy(payments)
    doubled, _ = paid_subsidy(payments)
    payments.set_today("2027-06-01")

    retract(payments, mistaken)
    create_agreement(payments, None, "sg", child_id=doubled.child_id, transfer_date="2026-01-01")

    unowed = ("2026-03", "coverage_mismatch", -700_00)
    assert exceptions(payments, child_id=mistaken.child_id) == [unowed]
    assert exceptions(payments, child_id=doubled.child_id) == [
        unowed,
        ("2026-03", "multi_program", 0),
    ]


def test_an_import_lists_and_settles_paid_months_with_no_run(payments):
    rows = [import_row()]
    import_agreements(payments, rows, "2026-02")
    generate(payments)
    pay(payments)
    unowed = ("2026-03", "coverage_mismatch", -700_00)

    import_agreements(payments, rows, "2026-03", confirm_paid_through=True)
    assert exceptions(payments) == [unowed]
    import_agreements(payments, rows, "2026-02", confirm_paid_through=True)
    assert exceptions(payments) == []
    import_agreements(payments, [import_row(child_id=rows[0]["child_id"], program="sg")], "2026-02")
    assert exceptions(payments) == [unowed, ("2026-03", "multi_program", 0)]


def test_a_backdated_rate_is_listed_by_a_run_or_a_waiver_and_not_by_a_preview(payments):
    set_rate(payments)
    place(payments, "2026-03-01", "2026-03-11")
    pay(payments)
    set_rate(payments, 28_80)

    generate_perdiem(payments, validate_only=True)
    assert exceptions(payments) == []
    generate_perdiem(payments)
    assert exceptions(payments) == [("2026-03", "pricing_mismatch", 10_00)]

    set_rate(payments, 29_80)
    with refused(Reason.FACTS_MOVED):
        waive(payments, *list_exceptions(payments))
    assert exceptions(payments) == [("2026-03", "pricing_mismatch", 20_00)]


def test_another_term_at_the_same_amount_is_listed_until_it_is_waived(payments):
    agreement, _ = paid_subsidy(payments)
    revise(payments, agreement, "2026-03-01", 700_00)
    generate(payments)
    assert exceptions(payments) == [("2026-03", "pricing_mismatch", 0)]
    assert payments.violations() == {"subsidy_disbursed_derivation_mismatch": 1}

    waived = waive(payments, *list_exceptions(payments), reason="Keyed twice.")
    generate(payments)

    assert (exceptions(payments), payments.violations()) == ([], {})
    assert list_exceptions(payments, status="EXCEPTION_STATUS_WAIVED") == [waived]
    assert waive(payments, waived, reason="Again.") == waived


def test_a_returned_payment_that_was_not_owed_is_no_longer_an_exception(payments):
    agreement, row = paid_subsidy(payments, "2026-02-01")
    transition(payments, agreement, "terminated", "2026-02-15")
    generate(payments)

    return_line(payments, row.batch_id, row.payee_id)

    assert exceptions(payments) == []


def test_a_returned_line_is_listed_until_a_run_of_its_own_month_writes_it_again(payments):
    set_rate(payments)
    payee_id = place(payments, "2026-03-10").foster_home_id
    _, row = paid_subsidy(payments, payee_id=payee_id)
    payments.set_today("2026-04-05")

    return_line(payments, row.batch_id, payee_id)
    generate(payments)
    generate_perdiem(payments)

    perdiem, subsidy = (("2026-03", "owed_after_return", cents) for cents in (611_60, 700_00))
    assert exceptions(payments) == [perdiem, subsidy]
    generate(payments, "2026-03")
    assert exceptions(payments) == [perdiem]
    generate_perdiem(payments, "2026-03")
    assert approve(payments, month="2026-03").approved_cents == 611_60 + 700_00
    assert exceptions(payments) == []


def test_a_returned_month_that_leaves_the_window_is_listed_for_back_pay(payments):
    agreement, row = paid_subsidy(payments)
    transition(payments, agreement, "terminated", "2026-03-10")
    return_line(payments, row.batch_id, row.payee_id)
    payments.set_today("2027-04-01")

    generate(payments, whole_window=True)

    assert exceptions(payments) == [("2026-03", "owed_before_window", 700_00)]


def test_several_programs_are_listed_and_leave_even_when_both_have_ended(payments):
    first = create_agreement(payments)
    second = create_agreement(
        payments, program="sg", child_id=first.child_id, transfer_date="2026-01-01"
    )
    generate(payments)
    assert exceptions(payments) == [("2026-03", "multi_program", 0)]

    for agreement in first, second:
        transition(payments, agreement, "terminated", "2026-02-10")
    generate(payments)

    assert exceptions(payments) == []


def test_a_missing_term_is_listed_until_there_is_one(payments):
    agreement = create_agreement(payments, "2026-03-10", pending=True)
    transition(payments, agreement, "active", "2026-02-20")
    generate(payments)
    assert exceptions(payments) == [("2026-03", "missing_term", 0)]

    revise(payments, agreement, "2026-02-20", 700_00, payee_id=agreement.payee_id)
    assert exceptions(payments) == [("2026-03", "missing_term", 0)], "the month is still unpaid"
    generate(payments)

    assert exceptions(payments) == []


def test_a_missing_rate_is_listed_until_a_run_finds_one(payments):
    place(payments)
    assert exceptions(payments) == [("2026-03", "missing_rate", 0)]

    set_rate(payments)
    generate_perdiem(payments)

    assert exceptions(payments) == []


def test_back_pay_writes_the_months_owed_from_before_the_window_once(payments):
    agreement = create_agreement(payments, "2024-11-15")
    transition(payments, agreement, "terminated", "2025-01-20")
    generate(payments, whole_window=True)
    months = ["2024-12", "2025-01"]
    assert exceptions(payments) == [(month, "owed_before_window", 700_00) for month in months]

    preview = back_pay(payments, agreement.child_id, validate_only=True)
    assert money(payments) == []
    assert back_pay(payments, agreement.child_id).counters == preview.counters

    assert "generated" not in counts(back_pay(payments, agreement.child_id))
    assert money(payments) == [(month, 700_00, "pending") for month in months]
    assert exceptions(payments) == []
    assert left_out(approve(payments, "admin")) == ["second_approver"] * 2
    assert pay(payments).total_cents == 1400_00


def test_back_pay_covers_per_diem_in_a_state_without_subsidies(deployment):
    payments = deployment.start("payments", jurisdiction="texas")
    set_rate(payments)
    stay = place(payments, "2024-12-22", "2025-01-06")
    generate_perdiem(payments, whole_window=True)
    assert [cents for *_, cents in exceptions(payments)] == [278_00, 139_00]

    back_pay(payments, stay.child_id)

    assert (pay(payments).total_cents, exceptions(payments)) == (417_00, [])
    with refused(Reason.NOT_FOUND):
        back_pay(payments, an_id())


def test_a_month_paid_long_ago_is_still_compared_with_the_facts(payments):
    set_rate(payments)
    place(payments, "2026-03-01", "2026-03-11")
    pay(payments)
    (row,) = live_payments(payments)
    payments.set_today("2027-06-01")
    set_rate(payments, 26_80)

    generate_perdiem(payments, whole_window=True)

    assert exceptions(payments) == [("2026-03", "pricing_mismatch", -10_00)]
    adjust(payments, row, -10_00)
    assert exceptions(payments) == []
