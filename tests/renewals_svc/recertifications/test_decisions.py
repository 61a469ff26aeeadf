"""Every application that is filed ends in a decision, and a wrong one can be put right."""

import pytest

from benefits.client import Reason
from benefits.renewals.v1 import recertifications_pb2 as pb
from benefits.renewals.v1.periodic_reports_pb2 import ListRedeterminationsRequest
from benefits.renewals.v1.recertification_events_pb2 import (
    RecertificationApproved,
    RecertificationDenied,
)
from tests.harness.certifications import (
    amend,
    certification_row,
    certify,
    hearing,
    import_certifications,
    retract,
    terminate,
)
from tests.harness.closures import word
from tests.harness.expect import refused
from tests.harness.periodic_reports import daily_check, reports
from tests.harness.recertifications import (
    act,
    approve,
    deny,
    file,
    letters,
    listed,
    ready,
    reread_case,
)


@pytest.fixture
def period(renewals):
    """January to June, on May 20."""
    period = certify(renewals, end="2026-06-30")
    daily_check(renewals, "2026-05-10")
    renewals.set_today("2026-05-20")
    return period


def reopen(renewals, case):
    return act(renewals, case, "reopen", note="Overturned at a hearing.")


def approved_start(renewals, case, **changes):
    approve(renewals, case, **changes)
    assert renewals.violations() == {}
    return renewals.events(RecertificationApproved)[-1].certification_start_date


def test_an_old_closure_that_is_upheld_leaves_the_application_to_be_paid_from_its_date(renewals):
    period = certify(renewals, end="2026-06-30")
    terminate(renewals, period, "2026-03-31")
    hearing(renewals, period, "continue_benefits")
    daily_check(renewals, "2026-05-20")
    case = act(renewals, ready(renewals, period, "2026-05-20"), "request_verification")

    hearing(renewals, period, "agency_upheld")

    (waiting,) = listed(renewals, queue="RECERTIFICATION_QUEUE_HOUSEHOLD")
    assert (waiting.expiration_date, waiting.last_action_date) == ("2026-03-31", "2026-07-30")
    act(renewals, case, "record_verification", "2026-05-20")
    assert approved_start(renewals, case) == "2026-05-20"


def test_an_application_outlives_its_retracted_period_even_if_an_earlier_one_reopens(
    renewals, period
):
    first = approve(renewals, ready(renewals, period, "2026-05-20"))
    renewals.set_today("2026-11-20")
    second = ready(renewals, period, "2026-11-20")
    period.id = first.new_certification_id

    retract(renewals, period)

    waiting = listed(renewals, queue="RECERTIFICATION_QUEUE_WORKER")
    assert {each.id for each in waiting} == {first.id, second.id}
    assert approved_start(renewals, second, certification_end_date="2027-04-30") == "2026-11-20"
    assert approved_start(renewals, first, certification_end_date="2026-11-19") == "2026-07-01"


@pytest.mark.parametrize(
    ("step", "day", "reason"),
    [
        ("request_verification", None, pb.DENIAL_REASON_MISSING_VERIFICATION),
        ("record_missed_interview", "2026-05-20", pb.DENIAL_REASON_MISSED_INTERVIEW),
    ],
)
def test_one_that_runs_out_of_time_is_denied_with_a_letter_and_can_be_overturned(
    renewals, period, step, day, reason
):
    case = file(renewals, period, "2026-05-20")
    if day is None:
        act(renewals, case, "waive_interview")
    act(renewals, case, step, day)
    for today in ("2026-07-30", "2026-07-31", "2026-08-01"):
        daily_check(renewals, today)

    (denial,) = renewals.events(RecertificationDenied)
    assert (denial.notice_date, denial.denial_reason) == ("2026-07-31", reason)
    assert (denial.hearing_request_deadline, denial.HasField("ground")) == ("2026-10-29", False)

    reopen(renewals, case)
    daily_check(renewals, "2026-08-02")
    (late,) = listed(renewals, queue="RECERTIFICATION_QUEUE_LATE")
    assert (late.application_date, late.benefits_start_date) == ("2026-05-20", "2026-07-01")


def test_an_overturned_denial_gives_back_the_days_before_the_household_came_back(renewals, period):
    case = deny(renewals, ready(renewals, period, "2026-05-20"), "ineligible")
    renewals.set_today("2026-09-15")
    certify(renewals, "2026-08-10", "2027-01-31", household_id=period.household_id)
    with refused(Reason.INVALID_FIELD, "note"):
        act(renewals, case, "reopen")

    assert word(reopen(renewals, case)) == "awaiting_decision"

    assert approved_start(renewals, case, certification_end_date="2026-08-09") == "2026-07-01"
    (denial,), (approval,) = (
        letters(renewals, kind) for kind in (RecertificationDenied, RecertificationApproved)
    )
    assert approval.replaces == [denial.id]


def test_a_reopened_application_takes_the_place_of_a_later_invitation(renewals):
    period = certify(renewals, end="2026-06-30")
    case = act(renewals, file(renewals, period, "2026-03-15"), "withdraw")
    daily_check(renewals, "2026-05-10")

    reopen(renewals, case)
    assert [word(each) for each in listed(renewals)] == ["awaiting_interview", "cancelled"]

    act(renewals, case, "retract", note="It was another household's.")
    assert [word(each) for each in listed(renewals)] == ["cancelled", "awaiting_application"]


def test_a_wrong_date_is_retracted_with_its_steps_and_the_right_one_filed(renewals, period):
    renewals.set_today("2026-07-16")
    case = ready(renewals, period, "2026-06-16")

    retracted = act(renewals, case, "retract", note="It came in July.")

    assert (word(retracted), retracted.interview_date) == ("awaiting_application", "")
    assert approved_start(renewals, ready(renewals, period, "2026-07-16")) == "2026-07-16"
    assert len(reread_case(renewals, case).steps) == 6


def test_an_early_denial_asks_a_worker_to_close_the_case_until_that_is_moot(renewals, period):
    def pending():
        request = ListRedeterminationsRequest(pending_only=True)
        entries = reports(renewals).ListRedeterminations(request).items
        return [(each.certification_id, each.recertification_id) for each in entries]

    deny(renewals, file(renewals, period, "2026-05-20"), "ineligible")
    assert pending() == [], "Notice would run into June, which is the period's last month."

    early = certify(renewals, end="2026-12-31")
    case = deny(renewals, file(renewals, early, "2026-05-20"), "ineligible")
    assert pending() == [(early.id, case.id)]
    reopen(renewals, case)
    assert pending() == []
    deny(renewals, case, "ineligible")
    assert pending() == [(early.id, case.id)]
    terminate(renewals, early, "2026-06-30")
    assert pending() == []
    *_, first, second = letters(renewals, RecertificationDenied)
    assert second.replaces == [first.id] != [second.id]


@pytest.mark.parametrize(
    ("kind", "latest", "too_late"),
    [
        ("ABAWD", "2027-06-30", "2030-06-30"),
        ("STANDARD", "2027-06-30", "2027-07-01"),
        ("ELDERLY_DISABLED", "2028-06-30", "2028-07-01"),
        ("SENIOR", "2029-06-30", "2029-07-01"),
    ],
)
def test_a_period_longer_than_its_type_allows_is_confirmed_and_audited(
    renewals, period, kind, latest, too_late
):
    case = ready(renewals, period, "2026-05-20")
    asked = {"certification_type": f"CERTIFICATION_TYPE_{kind}", "certification_end_date": too_late}
    with refused(Reason.INVALID_FIELD, "certification_end_date", latest):
        approve(renewals, case, **asked)

    period.id = approve(renewals, case, confirm_long_period=True, **asked).new_certification_id

    assert renewals.violations() == {"certification_fits_its_type": 1}
    amend(renewals, period, end=latest)
    assert renewals.violations() == {}


def test_the_audit_lists_a_long_period_that_was_keyed_and_not_one_that_was_imported(renewals):
    import_certifications(renewals, [certification_row(end="2027-12-31")])
    certify(renewals, end="2027-12-31")

    assert renewals.violations() == {"certification_fits_its_type": 1}


def test_only_a_late_application_is_expedited_and_it_is_due_in_seven_days(renewals, period):
    in_time = certify(renewals, end="2026-06-30")
    renewals.set_today("2026-07-10")
    with refused(Reason.RECERTIFICATION_STATE_CONFLICT):
        act(renewals, file(renewals, in_time, "2026-06-30"), "expedite")
    usual = file(renewals, period, "2026-07-08")

    case = act(renewals, usual, "expedite")

    assert (usual.decision_due_date, case.decision_due_date) == ("2026-08-07", "2026-07-15")
    assert case.last_action_date == usual.last_action_date
    assert listed(renewals, queue="RECERTIFICATION_QUEUE_LATE", as_of="2026-07-16") == [case]


@pytest.mark.parametrize(
    ("end", "filed", "start"),
    [
        ("2026-06-30", "2026-07-30", "2026-07-01"),
        ("2026-06-15", "2026-07-10", "2026-07-01"),
        ("2026-01-31", "2026-03-01", "2026-03-01"),
        ("2026-01-31", "2026-03-02", "2026-03-02"),
    ],
)
def test_a_farmworkers_month_is_whole_after_a_break_of_a_month_or_less(renewals, end, filed, start):
    period = certify(renewals, end=end)
    renewals.set_today(max(filed, "2026-03-15"))

    assert approved_start(renewals, ready(renewals, period, filed), farmworker=True) == start


@pytest.mark.parametrize(
    ("end", "due"),
    [("2026-05-31", "2026-05-29"), ("2026-05-25", "2026-05-22"), ("2026-06-30", "2026-06-30")],
)
def test_georgia_decides_a_timely_application_by_the_periods_last_workday(renewals, end, due):
    assert file(renewals, certify(renewals, end=end), "2026-03-15").decision_due_date == due
