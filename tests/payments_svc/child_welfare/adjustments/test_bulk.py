import csv
from contextlib import nullcontext

import pytest

from benefits.client import Reason
from benefits.payments.v1 import adjustments_pb2 as pb
from tests.harness.agreements import create_agreement, revise
from tests.harness.expect import an_id, refused
from tests.harness.paying import (
    correcting,
    decide,
    exceptions,
    issue,
    key_adjustment,
    lines_of,
    list_adjustments,
    list_exceptions,
    paid_subsidy,
    pay,
    waive,
)
from tests.harness.payments import live_payments
from tests.harness.placements import generate_perdiem, place, record, set_rate


def key_many(payments, **fields):
    request = pb.AdjustExceptionsRequest(**{"all_open": True, "reason": "A new rate."} | fields)
    return correcting(payments).AdjustExceptions(request)


def approve_many(payments, role="supervisor", **fields):
    request = pb.ApproveAdjustmentsRequest(**{"all_pending": True} | fields)
    return correcting(payments, role).ApproveAdjustments(request)


def totals(report):
    return report.adjustment_count, report.increases_cents, report.decreases_cents


def left_out(report):
    return {each.id: each.refusal for each in report.left_out}


@pytest.fixture
def stays(payments):
    """Three children were paid for February and March, and the rate has risen by $1 a day."""
    set_rate(payments, 30_00)
    stays = [place(payments, "2026-02-01") for _ in range(3)]
    generate_perdiem(payments, whole_window=True)
    pay(payments)
    set_rate(payments, 31_00, "2026-02-01")
    generate_perdiem(payments, whole_window=True)
    return stays


def test_a_backdated_rate_is_keyed_in_one_call_and_approved_in_another(payments, stays):
    whole = (6, 177_00, 0)
    assert totals(key_many(payments, validate_only=True)) == whole
    assert list_adjustments(payments) == []
    keyed = key_many(payments)
    assert (totals(keyed), keyed.child_count) == (whole, 3)
    assert (key_many(payments).already_keyed_count, len(list_adjustments(payments))) == (6, 6)

    assert totals(approve_many(payments, validate_only=True)) == whole
    assert set(left_out(approve_many(payments, "finance")).values()) == {"SECOND_PERSON_REQUIRED"}
    assert totals(approve_many(payments)) == whole

    assert totals(approve_many(payments)) == totals(key_many(payments)) == (0, 0, 0)
    assert issue(payments).batch.total_cents == 177_00
    assert (exceptions(payments), payments.violations()) == ([], {})


def test_only_what_matches_is_taken_and_a_condition_is_required(payments, stays):
    assert totals(key_many(payments, child_id=stays[0].child_id, from_month="2026-03")) == (
        1,
        31_00,
        0,
    )
    assert totals(key_many(payments, kind="EXCEPTION_KIND_COVERAGE_MISMATCH")) == (0, 0, 0)
    assert totals(key_many(payments, through_month="2026-02", reason="Feb.")) == (3, 84_00, 0)
    assert totals(approve_many(payments, reason="Feb.")) == (3, 84_00, 0)

    with refused(Reason.INVALID_FIELD, "exception_ids"):
        key_many(payments, all_open=False)
    with refused(Reason.INVALID_FIELD, "adjustment_ids"):
        approve_many(payments, all_pending=False)
    with refused(Reason.NOT_FOUND):
        approve_many(payments, adjustment_ids=[an_id()])


def test_what_a_single_call_would_refuse_is_named_and_the_rest_go_on(payments, stays):
    by_hand, waived, ended = (
        list_exceptions(payments, child_id=stay.child_id, month="2026-03")[0] for stay in stays
    )
    march = live_payments(payments, child_id=by_hand.child_id, month="2026-03")
    rejected = key_adjustment(payments, *march, 5_00)
    waive(payments, waived)
    keyed = key_many(payments)
    assert (totals(keyed), left_out(keyed)) == ((4, 115_00, 0), {by_hand.id: "ADJUSTMENT_PENDING"})
    decide(payments, rejected, "rejected")
    record(payments, stays[2].ended("2026-03-10"))
    (moved,) = list_adjustments(payments, payment_id=ended.payment_id)

    approved = approve_many(payments, adjustment_ids=[a.id for a in list_adjustments(payments)])

    assert totals(approved) == (3, 84_00, 0)
    assert left_out(approved) == {moved.id: "FACTS_MOVED", rejected.id: "ADJUSTMENT_DECIDED"}


@pytest.mark.parametrize("job_is_at_work", [False, True])
def test_a_filter_takes_differences_that_have_not_been_listed_yet(payments, job_is_at_work):
    set_rate(payments, 30_00)
    first, *_ = [place(payments, "2026-03-01") for _ in range(3)]
    pay(payments)
    payments.tick("exception-lister")
    set_rate(payments, 31_00, "2026-03-01")

    with payments.call().leased("exception-lister") if job_is_at_work else nullcontext():
        assert totals(key_many(payments, child_id=first.child_id)) == (1, 31_00, 0)
        assert totals(key_many(payments, validate_only=True)) == (2, 62_00, 0)
        set_rate(payments, 32_00, "2026-03-31")
        assert totals(key_many(payments)) == (2, 64_00, 0)

    marks = payments.sql("SELECT taken FROM marks WHERE reader = 'listing' AND subjects IS NULL")
    assert bool(marks) == job_is_at_work


def test_a_child_who_cannot_be_listed_is_named(payments, stays):
    bad = stays[1].child_id
    set_rate(payments, 32_00, "2026-03-01")
    payments.sql(f"ALTER TABLE exceptions ADD CHECK (child_id <> '{bad}') NOT VALID")

    keyed = key_many(payments)

    assert (keyed.adjustment_count, [each.child_id for each in keyed.left_out]) == (4, [bad])


def test_a_named_difference_that_has_moved_is_not_keyed_unseen(payments, stays):
    named = {"exception_ids": [each.id for each in list_exceptions(payments)]}
    set_rate(payments, 32_00, "2026-03-01")

    preview, keyed = key_many(payments, validate_only=True, **named), key_many(payments, **named)

    assert totals(preview) == totals(keyed) == (3, 84_00, 0)
    assert list(left_out(keyed).values()) == ["FACTS_MOVED"] * 3
    assert totals(key_many(payments)) == (3, 186_00, 0)


def test_a_wrong_payee_is_keyed_once_and_no_difference_is_passed_over(payments):
    (moved, _), (same, _) = paid_subsidy(payments), paid_subsidy(payments)
    revise(payments, moved, "2026-03-01", payee_id=(right := an_id()))
    revise(payments, same, "2026-03-01", 700_00)

    keyed = key_many(payments)
    approve_many(payments)

    assert (totals(keyed), keyed.to_other_payees_cents) == ((1, 0, -700_00), 700_00)
    assert (keyed.no_payment_count, keyed.no_difference_count) == (1, 1)
    lines = lines_of(payments, issue(payments).batch)
    assert [(line.payee_id, line.amount_cents) for line in lines] == [(right, 700_00)]


def test_exceptions_with_no_payment_are_only_counted(payments):
    create_agreement(payments, "2025-01-01")

    assert totals(key_many(payments, child_id=an_id())) == (0, 0, 0)
    keyed = key_many(payments)
    assert (totals(keyed), keyed.no_payment_count, left_out(keyed)) == ((0, 0, 0), 2, {})


def test_a_child_that_fails_is_named_and_a_repeat_finishes_the_work(payments, stays):
    bad = stays[1].child_id
    payments.sql(f"ALTER TABLE adjustments ADD CONSTRAINT planted CHECK (child_id <> '{bad}')")
    first = key_many(payments)
    payments.sql("ALTER TABLE adjustments DROP CONSTRAINT planted")

    assert (first.adjustment_count, [each.child_id for each in first.left_out]) == (4, [bad])
    assert key_many(payments).adjustment_count == 2


def test_the_command_line_exports_keys_and_approves(payments, stays, cli):
    rows = list(csv.DictReader(cli("payments exceptions export").out.splitlines()))
    assert sum(float(row["difference"]) for row in rows) == 177

    assert "$177.00" in cli("payments adjustments create-many --all --reason Rate").out
    assert "6 left out" in cli("payments adjustments approve-many --all", status=1).err
    cli("payments adjustments approve-many --reason Rate", role="supervisor")

    assert exceptions(payments) == []
