from functools import partial

from benefits.client import Reason
from benefits.payments.v1 import payments_pb2 as pb
from payments_svc.child_welfare.approval import approve as approving
from tests.harness.agreements import create_agreement, revise, transition
from tests.harness.expect import an_id, race, refused
from tests.harness.paying import approve, issue, left_out, lines_of, pay, paying
from tests.harness.payments import generate, list_payments, money


def test_approval_keeps_who_and_when_and_announces_each_payment(payments):
    create_agreement(payments, "2026-03-01")
    generate(payments)

    preview = approve(payments, validate_only=True)
    assert money(payments) == [("2026-03", 700_00, "pending")]
    real = approve(payments, subject="officer")

    assert (real.approved_count, real.approved_cents) == (1, 700_00)
    assert (preview.approved_count, preview.approved_cents) == (1, 700_00)
    (row,) = list_payments(payments)
    assert (row.approved_by, row.HasField("approved_at")) == ("officer", True)
    assert [event.payment_id for event in payments.events(pb.PaymentAdvanced)] == [row.id]


def test_ids_and_filters_approve_only_what_they_name(payments):
    first, second = create_agreement(payments), create_agreement(payments)
    generate(payments, whole_window=True)
    january = list_payments(payments, child_id=first.child_id)[0]

    assert approve(payments, payment_ids=[january.id, january.id]).approved_count == 1
    assert approve(payments, month="2026-02", payee_id=second.payee_id).approved_count == 1
    assert approve(payments, payment_type="PAYMENT_TYPE_PER_DIEM").approved_count == 0
    assert approve(payments, run_id=january.run_id).approved_count == 4


def test_a_request_that_names_nothing_or_an_unknown_id_approves_nothing(payments):
    create_agreement(payments, "2026-03-01")
    generate(payments)

    with refused(Reason.INVALID_FIELD):
        paying(payments).ApprovePayments(pb.ApprovePaymentsRequest())
    with refused(Reason.NOT_FOUND):
        approve(payments, payment_ids=[list_payments(payments)[0].id, an_id()])
    assert money(payments) == [("2026-03", 700_00, "pending")]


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


def test_approvals_can_be_withdrawn_until_a_batch_takes_their_payment(payments, cli):
    agreement = create_agreement(payments, "2026-03-01")
    generate(payments)
    withdraw = partial(approve, payments, "supervisor", withdraw=True, reason="Not checked yet.")
    approve(payments, "admin")
    approve(payments)

    with refused(Reason.INVALID_FIELD, "reason"):
        approve(payments, withdraw=True)
    with refused(Reason.INVALID_FIELD, "reason"):
        approve(payments, reason="Meant to withdraw.")
    assert withdraw(validate_only=True).withdrawn_cents == withdraw().withdrawn_cents == 700_00
    assert (withdraw().withdrawn_count, issue(payments).HasField("batch")) == (0, False)

    assert left_out(approve(payments, "admin")) == ["second_approver"]
    cli("payments approve --all --withdraw --reason Early", role="finance")
    (row,) = list_payments(payments)
    assert (row.first_approved_by, row.approved_by) == ("", "")
    assert pay(payments).total_cents == 700_00
    assert left_out(withdraw(payment_ids=[row.id])) == ["issued"]
    history = cli(f"payments history {agreement.child_id} --json").json
    assert [each["kind"][8:] for each in history if "approv" in each["kind"]] == [
        *("first_approved", "approved", "approval_withdrawn"),
        *("first_approved", "approval_withdrawn", "approved"),
    ]


def test_a_stale_row_is_left_out_and_a_voided_one_is_named(payments):
    agreement = create_agreement(payments, "2026-03-01")
    generate(payments)
    revise(payments, agreement, "2026-03-01", 750_00)

    (stale,) = approve(payments).left_out
    assert "$750.00" in stale.reason
    generate(payments)
    assert left_out(approve(payments, payment_ids=[stale.payment_id])) == ["voided"]


def test_a_termination_backdated_after_approval_stops_the_money_without_a_run(payments):
    agreement = create_agreement(payments)
    generate(payments)
    approve(payments)
    transition(payments, agreement, "terminated", "2026-02-15")

    response = issue(payments)

    assert (left_out(response), response.HasField("batch")) == (["stale"], False)
    assert money(payments) == [("2026-03", 700_00, "approved")]


def test_an_approved_month_goes_only_to_the_caregiver_who_took_over(payments):
    agreement, new_payee = create_agreement(payments), an_id()
    generate(payments)
    approve(payments)
    revise(payments, agreement, "2026-03-01", payee_id=new_payee)

    assert left_out(issue(payments)) == ["stale"]
    generate(payments)

    assert [line.payee_id for line in lines_of(payments, pay(payments))] == [new_payee]


def test_two_approvers_at_once_approve_each_row_once(payments):
    for _ in range(5):
        create_agreement(payments, "2026-03-01")
    generate(payments)

    responses = race(lambda: approve(payments, subject="a"), lambda: approve(payments, subject="b"))

    assert sum(response.approved_count for response in responses) == 5
    assert len(payments.events(pb.PaymentAdvanced)) == 5


def test_a_child_who_cannot_be_judged_is_named_and_holds_up_nobody(payments, monkeypatch):
    bad, _ = create_agreement(payments), create_agreement(payments)
    generate(payments)
    objection = approving.objection

    def failing(child, *rest):
        if child.child_id == bad.child_id:
            raise ValueError("planted")
        return objection(child, *rest)

    monkeypatch.setattr(approving, "objection", failing)
    response = approve(payments)

    assert (response.approved_count, left_out(response)) == (1, ["error"])
    assert response.left_out[0].child_id == bad.child_id
