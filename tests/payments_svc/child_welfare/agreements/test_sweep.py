"""The agreement sweep. An `err` agreement from 2025-03-01 is due its review on 2026-03-01."""

from datetime import timedelta

import pytest

from benefits.client import Reason
from benefits.payments.v1 import agreements_pb2 as pb
from payments_svc.child_welfare.agreements.sweep import run
from tests.harness.agreements import create_agreement, ledger, reread, retract, review, transition
from tests.harness.expect import refused, wait_for_blocked
from tests.harness.paying import exceptions, list_exceptions, waive
from tests.harness.payments import child_locked, explain, generate, money
from tests.harness.placements import place, record


def sweep(payments, role="admin", **options):
    return ledger(payments, role).RunAgreementSweep(pb.RunAgreementSweepRequest(**options))


def latest(payments, agreement):
    step = reread(payments, agreement).transitions[-1]
    status = pb.AgreementStatus.Name(step.status).removeprefix("AGREEMENT_STATUS_")
    cause = pb.TransitionCause.Name(step.cause).removeprefix("TRANSITION_CAUSE_")
    return status.lower(), step.effective_date, cause.lower()


def test_an_overdue_review_suspends_today_and_terminates_60_days_later(payments):
    agreement = create_agreement(payments, "2025-03-01")

    for today, expected in [
        ("2026-03-01", ("active", "2025-03-01", "manual")),
        ("2026-03-15", ("suspended", "2026-03-15", "review_overdue")),
        ("2026-05-13", ("suspended", "2026-03-15", "review_overdue")),
        ("2026-05-14", ("terminated", "2026-05-14", "review_overdue")),
    ]:
        payments.set_today(today)
        swept = sweep(payments)
        assert latest(payments, agreement) == expected

    assert (swept.terminated, sweep(payments).terminated) == (1, 0)


def test_completing_the_review_lifts_the_suspension_for_good(payments):
    agreement = create_agreement(payments, "2025-03-01")
    sweep(payments)
    payments.set_today("2026-04-10")

    review(payments, agreement)
    payments.set_today("2026-06-01")
    sweep(payments)

    assert latest(payments, agreement) == ("active", "2026-04-10", "review_completed")


def test_a_suspension_that_a_person_made_is_never_turned_into_a_termination(payments):
    agreement = create_agreement(payments, "2025-03-01")
    transition(payments, agreement, "suspended", "2025-06-01")

    assert sweep(payments).steps == []


@pytest.mark.parametrize(
    ("start", "end", "terminated_on"),
    [
        ("2026-02-10", None, "2026-02-10"),
        ("2026-02-10", "2026-02-11", None),
        ("2025-12-01", None, "2026-01-02"),
        ("2025-12-01", "2026-01-01", None),
        ("2026-02-10", "2026-02-10", None),
    ],
)
def test_per_diem_takes_over_from_its_own_start(payments, start, end, terminated_on):
    agreement = create_agreement(payments, "2026-01-01")
    place(payments, start, end, child_id=agreement.child_id)

    swept = sweep(payments)

    handed_off = ("terminated", terminated_on, "perdiem_handoff")
    assert swept.handed_off == bool(terminated_on)
    assert (latest(payments, agreement) == handed_off) == bool(terminated_on)


@pytest.mark.parametrize("went_back", [True, False])
def test_a_stay_that_is_over_is_listed_for_a_worker_and_ends_nothing(priced, went_back):
    agreement = create_agreement(priced, "2026-01-01")
    place(priced, "2026-03-10", "2026-03-12", child_id=agreement.child_id)

    assert (sweep(priced, validate_only=True).finished_stays, exceptions(priced)) == (1, [])
    assert (sweep(priced).finished_stays, sweep(priced).finished_stays) == (1, 0)
    priced.tick("exception-lister")
    assert exceptions(priced) == [("2026-03", "finished_stay", 0)]
    assert explain(priced, agreement.child_id, "2026-04").owed_cents == 700_00

    if went_back:
        waive(priced, *list_exceptions(priced))
    else:
        transition(priced, agreement, "terminated", "2026-03-10")
    priced.tick("exception-lister")
    assert (sweep(priced).finished_stays, exceptions(priced)) == (0, [])


def test_the_handoff_is_dated_by_the_unbroken_stay_that_the_child_is_in(payments):
    agreement = create_agreement(payments, "2026-01-01")
    for days in ("2026-01-10", "2026-01-12"), ("2026-02-10", "2026-03-01"), ("2026-03-01", None):
        place(payments, *days, child_id=agreement.child_id)

    sweep(payments)

    assert latest(payments, agreement) == ("terminated", "2026-02-10", "perdiem_handoff")


def test_the_handoff_keeps_its_true_date_when_the_review_is_overdue_too(payments):
    agreement = create_agreement(payments, "2025-03-01")
    place(payments, "2026-02-10", child_id=agreement.child_id)

    sweep(payments)

    assert latest(payments, agreement) == ("terminated", "2026-02-10", "perdiem_handoff")


def test_a_handoff_is_never_dated_in_the_future(payments):
    agreement = create_agreement(payments, "2026-01-01")
    place(payments, "2026-02-10", child_id=agreement.child_id)
    transition(payments, agreement, "suspended", "2026-03-15")

    today = sweep(payments)
    payments.set_today("2026-03-20")
    sweep(payments)

    assert (today.deferred, today.handed_off, today.failed) == (1, 0, 0)
    assert latest(payments, agreement) == ("terminated", "2026-03-16", "perdiem_handoff")


def test_nothing_is_handed_off_for_a_guardianship_a_retraction_or_a_child_who_came_back(payments):
    guardianship = create_agreement(payments, program="sg", transfer_date="2026-01-01")
    place(payments, child_id=guardianship.child_id)
    record(payments, place(payments, child_id=create_agreement(payments).child_id).retracted())
    returned = create_agreement(payments)
    place(payments, "2026-02-01", "2026-02-20", child_id=returned.child_id)
    transition(payments, returned, "suspended", "2026-02-01")
    transition(payments, returned, "active", "2026-02-20")

    assert sweep(payments) == pb.AgreementSweep(business_date="2026-03-15")


@pytest.fixture
def handed_off(payments):
    """An agreement, and the placement from February 10 that ended it."""
    agreement = create_agreement(payments, "2026-01-01")
    stay = place(payments, "2026-02-10", child_id=agreement.child_id)
    sweep(payments)
    return agreement, stay


def test_a_handoff_to_a_retracted_placement_is_listed_until_it_is_retracted(payments, handed_off):
    agreement, stay = handed_off

    record(payments, stay.retracted())
    assert exceptions(payments) == [("2026-02", "handoff_without_placement", 0)]
    retract(payments, reread(payments, agreement))
    generate(payments, whole_window=True)

    assert exceptions(payments) == []
    assert [month for month, *_ in money(payments)] == ["2026-01", "2026-02", "2026-03"]


@pytest.mark.parametrize(("start", "listed"), [("2026-02-10", 0), ("2026-03-05", 1)])
def test_a_placement_keyed_again_bears_out_a_handoff_unless_it_starts_later(
    payments, handed_off, start, listed
):
    agreement, stay = handed_off

    record(payments, stay.retracted())
    place(payments, start, child_id=agreement.child_id)

    assert len(exceptions(payments, kind="EXCEPTION_KIND_HANDOFF_WITHOUT_PLACEMENT")) == listed


def test_a_preview_lists_the_same_steps_and_changes_nothing(payments, cli):
    overdue = create_agreement(payments, "2025-03-01")
    place(payments, child_id=create_agreement(payments).child_id)
    events = payments.events(pb.AgreementStatusChanged)

    preview = sweep(payments, validate_only=True)

    assert overdue.id in cli("payments agreements sweep --preview").out
    assert payments.events(pb.AgreementStatusChanged) == events
    preview.validate_only = False
    assert sweep(payments) == preview
    assert (preview.suspended, preview.handed_off) == (1, 1)
    assert len(payments.events(pb.AgreementStatusChanged)) == len(events) + 2


def test_a_sweep_keeps_out_another_and_judges_only_once_it_has_the_childs_lock(payments):
    agreement = create_agreement(payments, "2025-03-01")

    with child_locked(payments, agreement.child_id) as db:
        first = ledger(payments).RunAgreementSweep.future(pb.RunAgreementSweepRequest())
        wait_for_blocked(payments)
        with refused(Reason.GENERATION_ALREADY_RUNNING):
            sweep(payments)
        db.execute("UPDATE subsidy_agreements SET next_review_due = '2027-03-01'")

    assert first.result().suspended == 0


def test_an_agreement_that_fails_is_named_and_holds_up_no_other(payments, monkeypatch):
    bad, good = (create_agreement(payments, "2025-03-01") for _ in range(2))
    change_status = run.change_status

    def fail_for_one(work, history, *rest):
        change_status(work, history, *rest)
        if history.agreement.id == bad.id:
            raise RuntimeError

    monkeypatch.setattr(run, "change_status", fail_for_one)
    swept = sweep(payments)

    assert (swept.suspended, swept.failed, swept.failed_ids) == (1, 1, [bad.id])
    assert (latest(payments, bad)[0], latest(payments, good)[0]) == ("active", "suspended")


def test_the_job_is_off_by_default(payments):
    assert payments.job("agreement-sweep").every is None


def test_with_an_interval_the_job_sweeps_as_the_system(deployment):
    payments = deployment.start("payments", agreement_sweep_interval_seconds=3600)
    agreement = create_agreement(payments, "2025-03-01")

    payments.tick("agreement-sweep")

    assert payments.job("agreement-sweep").every == timedelta(hours=1)
    assert reread(payments, agreement).transitions[-1].recorded_by == "system"


def test_a_jurisdiction_without_subsidies_has_no_sweep(deployment):
    texas = deployment.start("payments", jurisdiction="texas", agreement_sweep_interval_seconds=60)

    with refused(Reason.UNSUPPORTED_JURISDICTION):
        sweep(texas)
    assert texas.job("agreement-sweep").every is None
