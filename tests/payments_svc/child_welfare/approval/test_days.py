"""Whoever made more days owed is not the first to approve what is paid for them.

The admin records the fact in question, and other people do all the rest.
"""

import pytest

from benefits.client import Reason
from benefits.payments.v1.agreements_pb2 import (
    RunAgreementSweepRequest,
    TransitionAgreementStatusRequest,
)
from tests.harness.agreements import (
    agreement_request,
    import_agreements,
    import_row,
    ledger,
    retract,
    review,
    transition,
)
from tests.harness.expect import an_id, refused
from tests.harness.paying import approve, decide, issue, key_adjustment, left_out, pay
from tests.harness.payments import generate, live_payments
from tests.harness.placements import (
    Stay,
    correct,
    generate_perdiem,
    import_placements,
    place,
    record,
    set_rate,
)
from tests.harness.scheduling import schedule_end, schedule_revision, withdraw


def anothers_agreement(payments, program="err", **fields):
    request = agreement_request("2026-01-01", program, **fields)
    return ledger(payments, "caseworker").CreateAgreement(request)


def anothers_transition(payments, agreement, status, on):
    request = TransitionAgreementStatusRequest(
        agreement_id=agreement.id, status=f"AGREEMENT_STATUS_{status.upper()}", effective_date=on
    )
    ledger(payments, "caseworker").TransitionAgreementStatus(request)


def a_rival(payments, agreement):
    """While two programs are active, neither pays."""
    fields = {"child_id": agreement.child_id, "transfer_date": "2025-12-01"}
    return anothers_agreement(payments, "sg", **fields)


def run(payments):
    generate(payments, whole_window=True, subject="scheduler")
    generate_perdiem(payments, whole_window=True, subject="scheduler")


def barred_months(payments):
    """Those of the pending payments that the admin may not approve."""
    report = approve(payments, "admin", validate_only=True)
    assert set(left_out(report)) <= {"own_payment"}
    barred = {each.payment_id for each in report.left_out}
    return sorted(row.month for row in live_payments(payments) if row.id in barred)


def seconded_rate(payments):
    set_rate(payments)
    set_rate(payments, 29_99, band="6_to_12")
    place(payments, "2026-03-01", "2026-03-02")
    place(payments, "2026-03-01", "2026-03-02", birth_date="2018-01-01")
    approve(payments)


def retracts_a_termination(payments, agreement):
    anothers_transition(payments, agreement, "terminated", "2026-01-20")
    retract(payments, agreement)


def retracts_a_suspension(payments, agreement):
    anothers_transition(payments, agreement, "suspended", "2026-01-20")
    retract(payments, agreement)


def retracts_a_termination_that_others_then_build_on(payments, agreement):
    retracts_a_termination(payments, agreement)
    anothers_transition(payments, agreement, "suspended", "2026-01-22")
    anothers_transition(payments, agreement, "active", "2026-01-24")


def reactivates(payments, agreement):
    anothers_transition(payments, agreement, "suspended", "2026-01-20")
    transition(payments, agreement, "active", "2026-02-01")


def ends_a_rival_in_two_steps(payments, agreement):
    rival = a_rival(payments, agreement)
    transition(payments, rival, "suspended", "2026-01-20")
    transition(payments, rival, "terminated", "2026-01-21")


def ends_a_stay(payments, agreement):
    stay = place(payments, "2026-01-10", child_id=agreement.child_id)
    record(payments, stay.ended("2026-01-20"), "admin")


def shortens_a_stay(payments, agreement):
    stay = place(payments, "2026-01-10", "2026-03-05", child_id=agreement.child_id)
    correct(payments, stay, "admin", end_date="2026-01-20")


def retracts_a_stay(payments, agreement):
    stay = place(payments, "2026-02-10", child_id=agreement.child_id)
    record(payments, stay.retracted(), "admin")


@pytest.mark.parametrize(
    "act",
    [
        retracts_a_termination,
        retracts_a_suspension,
        retracts_a_termination_that_others_then_build_on,
        reactivates,
        ends_a_rival_in_two_steps,
        ends_a_stay,
        shortens_a_stay,
        retracts_a_stay,
    ],
)
def test_months_that_one_person_made_owed_wait_until_another_approves_one_of_them(payments, act):
    act(payments, anothers_agreement(payments))
    run(payments)

    assert barred_months(payments) == ["2026-02", "2026-03"]
    approve(payments, month="2026-01")
    assert barred_months(payments) == ["2026-02", "2026-03"]
    approve(payments, month="2026-02")
    assert approve(payments, "admin").approved_count == 1


def test_whoever_activates_an_agreement_sets_its_start(payments):
    transition(payments, anothers_agreement(payments, pending=True), "active", "2026-02-01")
    run(payments)

    assert barred_months(payments) == ["2026-02", "2026-03"]
    approve(payments, month="2026-02")
    assert barred_months(payments) == []


def test_whoever_retracts_a_rivals_activation_frees_the_other_agreement(payments):
    retract(payments, a_rival(payments, anothers_agreement(payments)))
    run(payments)

    assert barred_months(payments) == ["2026-01", "2026-02", "2026-03"]


def test_a_review_counts_only_if_it_lifts_a_suspension(payments):
    review(payments, anothers_agreement(payments))
    lapsed = anothers_agreement(payments, next_review_due="2026-03-01")
    ledger(payments).RunAgreementSweep(RunAgreementSweepRequest())
    review(payments, lapsed)
    payments.set_today("2026-04-02")
    run(payments)

    assert barred_months(payments) == ["2026-04"]


def test_moving_paid_through_earlier_bars_the_months_that_it_uncovers(payments):
    rows = [import_row()]
    import_agreements(payments, rows, "2026-02")
    run(payments)
    approve(payments)
    import_agreements(payments, rows, "2025-12", confirm_paid_through=True)
    payments.set_today("2026-04-02")
    run(payments)

    approve(payments, month="2026-04")
    assert barred_months(payments) == ["2026-01", "2026-02"]
    approve(payments, month="2026-01")
    assert barred_months(payments) == []


def test_withdrawing_an_end_a_cut_or_a_new_payee_counts_but_withdrawing_a_raise_does_not(payments):
    ended, cut, moved, raised = (anothers_agreement(payments) for _ in range(4))
    for change in (
        schedule_end(payments, "2026-04-01", "planner", agreement_id=ended.id),
        schedule_revision(payments, cut, "2026-04-01", 600_00, "planner"),
        schedule_revision(payments, moved, "2026-04-01", subject="planner", payee_id=an_id()),
        schedule_revision(payments, raised, "2026-04-01", 800_00, "planner"),
    ):
        withdraw(payments, change)
    payments.set_today("2026-04-02")
    run(payments)

    assert barred_months(payments) == ["2026-04"] * 3
    assert approve(payments, "admin", child_id=raised.child_id, month="2026-04").approved_count == 1


def test_scheduling_the_end_of_what_keeps_a_subsidy_from_being_paid_counts(payments):
    rival = a_rival(payments, anothers_agreement(payments))
    stay = place(payments, "2026-01-01", child_id=anothers_agreement(payments).child_id)
    schedule_end(payments, "2026-04-01", agreement_id=rival.id)
    schedule_end(payments, "2026-04-01", placement_id=stay.id)
    payments.set_today("2026-04-02")
    run(payments)

    assert barred_months(payments) == ["2026-04"] * 2


def test_what_only_lessens_what_is_owed_needs_no_second_person(payments):
    seconded_rate(payments)
    transition(payments, anothers_agreement(payments), "suspended", "2026-02-10")
    transition(payments, old := anothers_agreement(payments), "terminated", "2026-01-02")
    payments.set_today("2026-03-28")
    a_rival(payments, old)
    stay = place(payments, "2026-01-01", "2026-03-10")
    correct(payments, stay, "admin", end_date="2026-03-01")
    run(payments)

    report = approve(payments, "admin")
    assert (report.approved_count, left_out(report)) == (6, [])


def removes_an_end(payments, stay):
    record(payments, stay.ended("2026-03-12"))
    correct(payments, stay, "admin", remove_end=True)


def withdraws_an_end(payments, stay):
    withdraw(payments, schedule_end(payments, "2026-04-01", "planner", placement_id=stay.id))


@pytest.mark.parametrize("act", [removes_an_end, withdraws_an_end])
def test_a_longer_stay_is_not_seconded_by_a_month_that_it_left_alone(payments, act):
    seconded_rate(payments)
    act(payments, place(payments, "2026-02-01"))
    approve(payments, month="2026-02")
    payments.set_today("2026-04-02")
    run(payments)

    assert "2026-04" in barred_months(payments)


@pytest.mark.parametrize(
    "fact",
    [{"start_date": "2026-03-01"}, {"birth_date": "2018-01-01"}, {"end_date": "2026-03-12"}],
    ids=["start", "birth", "end"],
)
def test_whoever_corrects_a_stay_approves_no_increase_that_follows(payments, fact):
    seconded_rate(payments)
    stay = place(payments, "2026-03-05", "2026-03-10")
    pay(payments)
    (row,) = live_payments(payments, child_id=stay.child_id)
    correct(payments, stay, **fact)
    increase = key_adjustment(payments, row, 10_00)

    with refused(Reason.SECOND_PERSON_REQUIRED):
        decide(payments, increase, role="supervisor")
    decide(payments, increase, role="supervisor", subject="another-supervisor")
    assert issue(payments).batch.total_cents == 10_00


def test_replaying_an_old_end_does_not_hide_the_correction_that_restores_it(payments):
    seconded_rate(payments)
    stay = place(payments, "2026-03-01", "2026-03-10")
    correct(payments, stay, end_date="2026-03-05")
    pay(payments)
    (row,) = live_payments(payments, child_id=stay.child_id)
    record(payments, stay.ended("2026-03-10"))
    correct(payments, stay, end_date="2026-03-10")

    with refused(Reason.SECOND_PERSON_REQUIRED):
        decide(payments, key_adjustment(payments, row, 10_00), role="supervisor")


def test_moving_a_stays_paid_through_earlier_is_not_seconded_by_a_later_month(payments):
    rows = [Stay().row()]
    import_placements(payments, rows, "2026-02")
    import_placements(payments, rows, "2026-01", confirm_paid_through=True)
    set_rate(payments)
    run(payments)

    approve(payments, month="2026-03")
    assert barred_months(payments) == ["2026-02"]


def test_a_corrected_home_is_still_its_authors_when_another_lengthens_the_stay(payments):
    seconded_rate(payments)
    stay = place(payments, "2026-02-01", "2026-02-02")
    correct(payments, stay, "admin", foster_home_id=an_id())
    correct(payments, stay, remove_end=True)
    run(payments)

    assert barred_months(payments) == ["2026-02", "2026-03"]
