"""Whoever set a payee, an amount or a rate is not the first to approve what it prices."""

import pytest

from benefits.client import Reason
from benefits.payments.v1.adjustments_pb2 import ApproveAdjustmentsRequest
from benefits.payments.v1.agreements_pb2 import AppendTermRevisionRequest
from tests.harness.agreements import create_agreement, ledger
from tests.harness.expect import an_id, refused
from tests.harness.paying import (
    adjust,
    approve,
    correcting,
    decide,
    issue,
    key_adjustment,
    left_out,
    paid_subsidy,
    pay,
)
from tests.harness.payments import generate, live_payments
from tests.harness.placements import Stay, generate_perdiem, place, record, set_rate
from tests.harness.scheduling import raise_program


def revise_as_supervisor(payments, agreement, on, **fields):
    request = AppendTermRevisionRequest(agreement_id=agreement.id, effective_date=on, **fields)
    ledger(payments, "supervisor").AppendTermRevision(request)


def test_the_author_of_a_term_approves_only_after_someone_else_has(payments):
    agreement = create_agreement(payments, "2026-02-01")
    revise_as_supervisor(payments, agreement, "2026-02-01", payee_id=an_id())
    generate(payments, whole_window=True)

    approve(payments, validate_only=True)
    assert left_out(approve(payments, "supervisor")) == ["own_payment"] * 2
    approve(payments, month="2026-02")
    assert approve(payments, "supervisor").approved_count == 1


def test_a_payee_that_carries_over_into_anothers_term_is_still_its_authors(payments):
    agreement = create_agreement(payments, "2026-02-01")
    revise_as_supervisor(payments, agreement, "2026-02-10", payee_id=an_id())
    request = AppendTermRevisionRequest(
        agreement_id=agreement.id, effective_date="2026-03-01", monthly_amount_cents=750_00
    )
    ledger(payments, "caseworker").AppendTermRevision(request)
    generate(payments)

    assert left_out(approve(payments, "supervisor")) == ["own_payment"]


@pytest.mark.parametrize(
    "revision", [{"payee_id": an_id()}, {"monthly_amount_cents": 700_00}], ids=["payee", "amount"]
)
def test_the_part_of_a_term_that_no_approved_payment_took_is_still_its_authors(payments, revision):
    agreement = create_agreement(payments, "2026-02-01")
    revise_as_supervisor(
        payments, agreement, "2026-02-01", payee_id=an_id(), monthly_amount_cents=1_400_00
    )
    revise_as_supervisor(payments, agreement, "2026-03-01", **revision)
    generate(payments, whole_window=True)

    assert approve(payments, month="2026-03").approved_count == 1
    assert left_out(approve(payments, "supervisor")) == ["own_payment"]


def test_approving_an_adjustment_does_not_approve_a_payment_to_ones_own_payee(payments):
    agreement, row = paid_subsidy(payments)
    revise_as_supervisor(
        payments, agreement, "2026-03-01", payee_id=an_id(), monthly_amount_cents=1_400_00
    )

    adjust(payments, row, -700_00)

    assert issue(payments).waiting_cents == 1_400_00
    assert left_out(approve(payments, "supervisor")) == ["own_payment"]
    assert approve(payments).approved_cents == 1_400_00


def test_an_amount_that_another_person_then_raises_is_still_its_authors(payments):
    agreement = create_agreement(payments, "2026-02-01")
    revise_as_supervisor(payments, agreement, "2026-02-10", monthly_amount_cents=1_400_00)
    raise_program(payments, "2026-03-01", basis_points=300)
    generate(payments)

    assert left_out(approve(payments, "supervisor")) == ["own_payment"]
    assert approve(payments).approved_cents == 1_442_00


def test_a_raise_that_is_worked_out_again_is_still_its_authors(payments):
    agreement, _ = paid_subsidy(payments)
    raise_program(payments, "2026-04-01", increase_cents=500_00)
    revise_as_supervisor(payments, agreement, "2026-03-10", monthly_amount_cents=710_00)
    payments.set_today("2026-04-02")
    generate(payments, role="supervisor")

    assert left_out(approve(payments, "admin")) == ["own_payment"]
    assert approve(payments).approved_cents == 1_210_00


def test_the_author_of_any_rate_in_the_month_approves_only_after_someone_else_has(payments):
    set_rate(payments)
    first = place(payments, "2026-03-01", "2026-03-05")
    pay(payments)
    set_rate(payments, 40_00, "2026-03-20")
    second, _ = place(payments), place(payments)
    place(payments, "2026-03-06", "2026-03-08", child_id=first.child_id)

    response = approve(payments, "admin")
    assert (response.approved_count, left_out(response)) == (1, ["own_payment"] * 2)
    approve(payments, child_id=second.child_id)
    assert approve(payments, "admin").approved_count == 1


def test_whoever_named_a_home_cannot_approve_its_later_months_either(payments):
    set_rate(payments)
    record(payments, Stay().activated("2026-02-01"), role="supervisor")
    generate_perdiem(payments)

    assert left_out(approve(payments, "supervisor", month="2026-03")) == ["own_payment"]


def test_an_earlier_month_that_waits_is_reported_until_a_close_goes_through_it(payments):
    create_agreement(payments, "2026-02-01")
    generate(payments, whole_window=True)
    approve(payments, month="2026-03")

    for response in issue(payments, validate_only=True), issue(payments):
        assert (response.waiting_count, response.waiting_cents) == (1, 700_00)
    assert payments.violations() == {"payment_left_behind": 1}
    assert approve(payments, through_month="2026-01").approved_count == 0
    assert approve(payments, through_month="2026-03").approved_count == 1
    assert (issue(payments).waiting_count, payments.violations()) == (0, {})


def test_the_author_of_a_term_approves_no_increase_under_it_but_may_a_decrease(payments):
    (raised, short), (cut, over) = paid_subsidy(payments), paid_subsidy(payments)
    revise_as_supervisor(payments, raised, "2026-03-01", monthly_amount_cents=900_00)
    revise_as_supervisor(payments, cut, "2026-03-01", monthly_amount_cents=600_00)
    increase = key_adjustment(payments, short, 200_00)
    key_adjustment(payments, over, -100_00)

    with refused(Reason.SECOND_PERSON_REQUIRED):
        decide(payments, increase, role="supervisor")
    every = ApproveAdjustmentsRequest(all_pending=True)
    report = correcting(payments, "supervisor").ApproveAdjustments(every)

    assert (report.increases_cents, report.decreases_cents) == (0, -100_00)
    assert [each.id for each in report.left_out] == [increase.id]
    decide(payments, increase, role="supervisor", subject="another-supervisor")
    assert issue(payments).batch.total_cents == 200_00


def test_the_author_of_a_rate_approves_an_increase_once_another_has_paid_by_it(payments):
    set_rate(payments, 30_00)
    place(payments, "2026-03-01")
    pay(payments)
    (row,) = live_payments(payments)
    author = set_rate(payments, 31_00).recorded_by
    increase = key_adjustment(payments, row, 31_00)

    with refused(Reason.SECOND_PERSON_REQUIRED):
        decide(payments, increase, subject=author)
    place(payments, "2026-03-01")
    approve(payments)
    assert decide(payments, increase, subject=author).decided_by == author
