"""The two-person rule. The harness keys facts and rates as the admin, unless told otherwise."""

import pytest

from benefits.client import Reason
from benefits.payments.v1 import agreements_pb2
from benefits.payments.v1.payments_pb2 import PaymentApprovalChanged
from tests.harness.agreements import (
    agreement_request,
    create_agreement,
    import_agreements,
    import_row,
    ledger,
    retract,
    retract_entry,
    review,
    revise,
)
from tests.harness.expect import an_id, refused
from tests.harness.one_offs import clothe
from tests.harness.paying import (
    approve,
    decide,
    issue,
    key_adjustment,
    left_out,
    list_exceptions,
    paid_subsidy,
    pay,
    waive,
)
from tests.harness.payments import generate, live_payments
from tests.harness.placements import (
    Stay,
    correct,
    generate_perdiem,
    place,
    record,
    record_ive,
    set_rate,
)
from tests.harness.scheduling import raise_program, schedule_end, schedule_revision, withdraw


def run(payments):
    generate(payments, whole_window=True)
    generate_perdiem(payments, whole_window=True)


def anothers_agreement(payments, program="err", **fields):
    request = agreement_request("2026-01-01", program, **fields)
    return ledger(payments, "caseworker").CreateAgreement(request)


def anothers_transition(payments, agreement, status, on):
    request = agreements_pb2.TransitionAgreementStatusRequest(
        agreement_id=agreement.id, status=f"AGREEMENT_STATUS_{status.upper()}", effective_date=on
    )
    ledger(payments, "caseworker").TransitionAgreementStatus(request)


def test_starting_a_run_bars_nobody_even_if_it_enters_a_scheduled_change(payments):
    schedule_revision(payments, create_agreement(payments, "2026-03-01"), "2026-04-01", 750_00)
    payments.set_today("2026-04-02")
    generate(payments, role="supervisor", whole_window=True)

    assert approve(payments, "supervisor").approved_cents == 700_00 + 750_00


@pytest.mark.parametrize(
    ("first_approved", "selection"),
    [("2026-01", {"month": "2026-01"}), ("2026-03", {"through_month": "2026-02"})],
)
def test_withdrawing_an_approval_withdraws_the_later_ones_that_rested_on_it(
    payments, first_approved, selection
):
    create_agreement(payments, "2026-01-01")
    run(payments)
    approve(payments, "admin", through_month=first_approved)
    approve(payments, "supervisor", month="2026-01")
    assert approve(payments, "admin").approved_count == 2

    back = {"withdraw": True, "reason": "I should not have.", **selection}
    previewed = approve(payments, "supervisor", validate_only=True, **back)
    withdrawn = approve(payments, "supervisor", **back)

    assert previewed.withdrawn_count == withdrawn.withdrawn_count == 3
    assert not issue(payments).HasField("batch")


def test_withdrawing_an_approval_stops_at_a_month_that_an_outsider_approved(payments):
    create_agreement(payments, "2026-01-01")
    run(payments)
    approve(payments, "supervisor", through_month="2026-02")
    assert approve(payments, "admin").approved_count == 1

    withdrawn = approve(payments, "supervisor", month="2026-01", withdraw=True, reason="Too soon.")

    assert withdrawn.withdrawn_count == 1


@pytest.mark.parametrize(("rate_begins", "withdrawn_count"), [("2026-01-01", 2), ("2026-06-01", 1)])
def test_a_later_approval_is_withdrawn_only_if_its_approver_set_a_rate_that_prices_it(
    payments, rate_begins, withdrawn_count
):
    set_rate(payments, role="finance")
    set_rate(payments, 31_00, on=rate_begins)
    place(payments, "2026-01-01")
    run(payments)
    approve(payments, "supervisor", month="2026-01")
    assert approve(payments, "admin", month="2026-02").approved_count == 1

    withdrawn = approve(payments, "supervisor", month="2026-01", withdraw=True, reason="Too soon.")

    assert withdrawn.withdrawn_count == withdrawn_count


def test_a_later_approval_that_the_facts_no_longer_support_is_withdrawn_too(payments):
    set_rate(payments)
    place(payments, "2026-01-01")
    run(payments)
    approve(payments, "supervisor", through_month="2026-02")
    set_rate(payments, 31_00, on="2026-02-01")

    withdrawn = approve(payments, "supervisor", month="2026-01", withdraw=True, reason="Too soon.")

    assert withdrawn.withdrawn_count == 2


def test_an_authors_approval_is_the_first_of_two_and_any_other_approver_finishes(payments):
    set_rate(payments)
    record(payments, Stay().activated(), role="supervisor")

    assert approve(payments, "supervisor", validate_only=True).awaiting_second_count == 1
    assert left_out(approve(payments, "admin")) == ["second_approver"]
    (first,) = {row.first_approved_by for row in live_payments(payments)}
    assert left_out(approve(payments, "admin", first.upper())) == ["second_approver"]
    assert not issue(payments).HasField("batch")
    assert approve(payments, "supervisor").approved_count == 1

    (row,) = live_payments(payments)
    assert row.first_approved_by == first != row.approved_by
    assert [event.payment_id for event in payments.events(PaymentApprovalChanged)] == [row.id]


def test_a_first_approval_lapses_with_its_payment(payments):
    agreement = create_agreement(payments, "2026-03-01")
    generate(payments)
    approve(payments, "admin")
    request = agreements_pb2.AppendTermRevisionRequest(
        agreement_id=agreement.id, effective_date="2026-03-01", payee_id=an_id()
    )
    ledger(payments, "supervisor").AppendTermRevision(request)

    assert left_out(approve(payments, "supervisor")) == ["stale"]
    generate(payments)
    assert left_out(approve(payments, "supervisor")) == ["second_approver"]


def test_an_author_approves_unchanged_months_alone_and_the_preview_agrees(payments):
    set_rate(payments)
    agreement, stay = create_agreement(payments), place(payments, "2026-01-10")
    run(payments)
    approve(payments, month="2026-01")
    payments.set_today("2026-03-28")
    review(payments, agreement)
    record_ive(payments, stay.child_id, "2026-02-01", True)
    schedule_revision(payments, agreement, "2026-04-01", 750_00)

    preview = approve(payments, "admin", validate_only=True)

    assert (preview.approved_count, left_out(preview)) == (4, [])
    assert approve(payments, "admin").approved_cents == preview.approved_cents


def test_only_the_rates_of_a_payments_own_band_and_days_count(payments, cli):
    set_rate(payments)
    cli("payments rates set --ages 0_to_5 --amount 31.00 --on 2026-02-01", role="finance")
    set_rate(payments, 32_00, "2026-04-01")
    set_rate(payments, 40_00, band="6_to_12")
    place(payments, "2026-03-01")

    assert left_out(approve(payments, validate_only=True)) == ["second_approver"]
    assert approve(payments, "admin").approved_cents == 31 * 31_00


# Each acts on a subsidy or a stay that is paid through March, and leaves April owed on the
# admin's word alone.


def changes_the_payee(payments, agreement, stay):
    revise(payments, agreement, "2026-03-25", payee_id=an_id())


def raises_the_program(payments, agreement, stay):
    raise_program(payments, "2026-04-01", basis_points=300)


def retracts_a_termination(payments, agreement, stay):
    anothers_transition(payments, agreement, "terminated", "2026-03-20")
    retract(payments, agreement)


def retracts_a_backdated_suspension(payments, agreement, stay):
    anothers_transition(payments, agreement, "suspended", "2026-01-20")
    retract(payments, agreement)


def withdraws_an_end(payments, agreement, stay):
    withdraw(payments, schedule_end(payments, "2026-04-01", "planner", agreement_id=agreement.id))


def withdraws_a_cut(payments, agreement, stay):
    withdraw(payments, schedule_revision(payments, agreement, "2026-04-01", 600_00, "planner"))


def retracts_a_second_program(payments, agreement, stay):
    fields = {"child_id": agreement.child_id, "transfer_date": "2025-12-01"}
    retract(payments, anothers_agreement(payments, "sg", **fields))


def retracts_a_stay_that_took_the_month(payments, agreement, stay):
    record(
        payments, place(payments, "2026-03-20", child_id=agreement.child_id).retracted(), "admin"
    )


def retracts_a_cut(payments, agreement, stay):
    schedule_revision(payments, agreement, "2026-03-30", 600_00, "planner")
    payments.set_today("2026-03-31")
    retract_entry(payments, agreement, term_revision=2)


def sets_a_rate(payments, agreement, stay):
    set_rate(payments, 40_00, "2026-04-20")


def removes_a_stays_end(payments, agreement, stay):
    record(payments, stay.ended("2026-02-12"))
    correct(payments, stay, "admin", remove_end=True)


def withdraws_a_stays_end(payments, agreement, stay):
    withdraw(payments, schedule_end(payments, "2026-04-10", "planner", placement_id=stay.id))


@pytest.mark.parametrize(
    "act",
    [
        changes_the_payee,
        raises_the_program,
        retracts_a_termination,
        retracts_a_backdated_suspension,
        withdraws_an_end,
        withdraws_a_cut,
        retracts_a_second_program,
        retracts_a_stay_that_took_the_month,
        retracts_a_cut,
        sets_a_rate,
        removes_a_stays_end,
        withdraws_a_stays_end,
    ],
)
def test_one_person_cannot_send_a_month_that_they_steered(payments, act):
    set_rate(payments)
    agreement, stay = anothers_agreement(payments), place(payments, "2026-01-01")
    run(payments)
    pay(payments)
    payments.set_today("2026-03-28")
    act(payments, agreement, stay)
    payments.set_today("2026-04-02")
    run(payments)

    report = approve(payments, "admin")

    assert (report.approved_count, left_out(report)) == (1, ["second_approver"])
    approve(payments, "admin", withdraw=True, reason="To try again.")
    assert left_out(approve(payments, "admin")) == ["second_approver"]


@pytest.mark.parametrize(
    ("keying", "retracting"),
    [
        ("rates set --ages 0_to_5 --amount 10 --on 2026-03-01", "rates retract --revision 2"),
        ("agreements revise {id} --on 2026-03-01 --amount 600", "agreements retract {id} --term 2"),
        ("agreements review {id}", "agreements retract {id} --review 1"),
        (
            "placements ive {child} --eligible --on 2026-03-01",
            "placements retract-ive {child} --revision 1",
        ),
    ],
)
def test_whoever_retracts_an_entry_is_an_author(payments, cli, keying, retracting):
    set_rate(payments)
    agreement, stay = anothers_agreement(payments), place(payments, "2026-03-01")
    ids = {"id": agreement.id, "child": stay.child_id}
    cli(f"payments {keying.format(**ids)}")
    role = "finance" if keying.startswith("rates") else "supervisor"

    cli(f"payments {retracting.format(**ids)} --reason Slip", role=role)

    generate(payments)
    generate_perdiem(payments)
    report = approve(payments, role)
    assert (report.approved_count, left_out(report)) == (1, ["second_approver"])


def test_moving_the_last_month_paid_back_is_a_change(payments):
    rows = [import_row()]
    import_agreements(payments, rows, "2026-01")
    generate(payments, "2026-02")
    pay(payments)
    payments.set_today("2026-03-28")
    for month in "2026-03", "2026-01":
        import_agreements(payments, rows, month, confirm_paid_through=True)
    generate(payments)

    assert left_out(approve(payments, "admin")) == ["second_approver"]


def test_approving_an_adjustment_is_only_a_first_approval_of_ones_own_new_payee(payments):
    agreement, row = paid_subsidy(payments)
    revise(payments, agreement, "2026-03-01", 1_400_00, payee_id=an_id())

    decide(payments, key_adjustment(payments, row, -700_00), role="admin")

    assert issue(payments).waiting_cents == 1_400_00
    assert left_out(approve(payments, "admin")) == ["second_approver"]
    assert approve(payments).approved_cents == 1_400_00


def test_whoever_keys_a_one_off_is_the_first_of_its_two_people(payments):
    set_rate(payments)
    record(payments, (stay := Stay()).activated(), role="supervisor")
    one_off = clothe(payments, stay)

    named = {"payment_ids": [one_off.id]}
    assert left_out(approve(payments, subject=one_off.created_by, **named)) == ["own_payment"]
    assert approve(payments, "supervisor", **named).approved_count == 1


def test_an_overlaps_waiver_vouches_only_for_the_facts_that_were_on_file(payments):
    set_rate(payments)
    stay = place(payments, "2026-03-01")
    respite = place(payments, "2026-03-12", "2026-03-14", child_id=stay.child_id)
    waive(payments, *list_exceptions(payments))
    assert approve(payments, "admin", validate_only=True).approved_count == 2

    payments.set_today("2026-03-28")
    correct(payments, respite, "admin", foster_home_id=an_id())

    assert left_out(approve(payments, "supervisor")) == ["own_payment"] * 2
    assert left_out(approve(payments, "admin")) == ["second_approver"] * 2
    assert approve(payments, "supervisor").approved_count == 2


def test_whoever_waived_an_overlap_approves_no_increase_for_its_month(payments):
    set_rate(payments)
    stay = place(payments, "2026-03-01")
    pay(payments)
    (row,) = live_payments(payments)
    place(payments, "2026-03-12", "2026-03-14", child_id=stay.child_id)
    waive(payments, *list_exceptions(payments))
    increase = key_adjustment(payments, row, 10_00, beyond_owed=True)

    with refused(Reason.SECOND_PERSON_REQUIRED):
        decide(payments, increase)
    decide(payments, increase, role="admin")
