"""A household certified for January to June at $300 a month recertifies, through both servers."""

from types import SimpleNamespace

import pytest

from benefits.client import Reason
from benefits.renewals.v1.recertification_events_pb2 import RecertificationApproved
from tests.harness import enrollments as money
from tests.harness.certifications import (
    certification_row,
    certify,
    import_certifications,
    retract,
    standing,
)
from tests.harness.closures import word
from tests.harness.expect import race, refused
from tests.harness.letters import told
from tests.harness.recertifications import (
    act,
    approve,
    case_of,
    deny,
    file,
    letters,
    ready,
    summary,
)


@pytest.fixture
def period(office):
    period = office.enrolled("2026-01-01", "2026-06-30")
    office.run_day("2026-05-10")
    return period


def issued_from_july(office, period):
    office.exchange_events()
    money.issue(office.payments, whole_window=True)
    office.assert_sound()
    by_month = money.issued(office.payments, period)
    return {month[5:]: dollars for month, dollars in by_month.items() if month >= "2026-07"}


def new_period(case):
    return SimpleNamespace(id=case.new_certification_id, household_id=case.household_id)


@pytest.mark.parametrize(
    ("filed", "timely", "decide_by", "decided", "months"),
    [
        ("2026-06-15", True, "2026-06-30", "2026-06-30", {"07": [300]}),
        ("2026-06-16", False, "2026-07-16", "2026-07-16", {"07": [300]}),
        ("2026-06-30", False, "2026-07-30", "2026-09-20", {"07": [300], "08": [300], "09": [300]}),
        ("2026-07-16", False, "2026-08-15", "2026-08-03", {"07": [150], "08": [300]}),
        ("2026-07-30", False, "2026-08-29", "2026-07-31", {"07": [10]}),
    ],
)
def test_benefits_follow_the_applications_date_however_late_the_agency_is(
    office, period, filed, timely, decide_by, decided, months
):
    office.set_today(filed)
    case = file(office.renewals, period, filed)
    office.run_day(decided)
    assert issued_from_july(office, period) == {}

    approve(office.renewals, act(office.renewals, case, "record_interview", decided))

    office.set_today(max(decided, "2026-07-01"))
    assert (case.timely, case.decision_due_date) == (timely, decide_by)
    assert issued_from_july(office, period) == months
    assert summary(office.renewals).decided_on_time_count == (decided <= decide_by)


@pytest.mark.parametrize(
    ("asked", "brought", "july"),
    [
        ("2026-06-28", "2026-07-08", 300),
        ("2026-06-28", "2026-07-10", 210),
        ("2026-06-12", "2026-06-30", 300),
        ("2026-07-25", "2026-08-04", 300),
    ],
)
def test_only_verification_that_misses_its_deadline_and_the_periods_end_costs_days(
    office, period, asked, brought, july
):
    office.set_today(asked)
    case = act(
        office.renewals, ready(office.renewals, period, "2026-06-10"), "request_verification"
    )
    office.run_day(brought)

    approve(office.renewals, act(office.renewals, case, "record_verification", brought))

    office.set_today("2026-08-05")
    assert issued_from_july(office, period)["07"] == [july]


def test_a_late_application_that_the_agency_caused_is_paid_from_the_first(office, period):
    office.set_today("2026-07-16")
    case = ready(office.renewals, period, "2026-07-16")
    with refused(Reason.INVALID_FIELD, "certification_start_date", "agency_caused_delay"):
        approve(office.renewals, case, certification_start_date="2026-07-01")
    with refused(Reason.INVALID_FIELD, "note"):
        approve(office.renewals, case, agency_caused_delay=True)

    approve(office.renewals, case, agency_caused_delay=True, note="Mailed to the old address.")

    assert issued_from_july(office, period) == {"07": [300]}


def test_july_31_takes_a_new_application_but_a_mislaid_one_of_june_is_paid_in_full(office, period):
    office.run_day("2026-07-31")
    assert word(case_of(office.renewals, period)) == "lapsed"
    with refused(Reason.RECERTIFICATION_WINDOW_ELAPSED, saying="2026-07-30"):
        file(office.renewals, period, "2026-07-31")

    approve(office.renewals, ready(office.renewals, period, "2026-06-12"))

    assert issued_from_july(office, period) == {"07": [300]}


def test_a_denial_for_a_missed_interview_is_undone_from_the_day_it_is_made_up(office, period):
    office.set_today("2026-06-20")
    case = file(office.renewals, period, "2026-06-10")
    act(office.renewals, case, "record_missed_interview", "2026-06-20")
    deny(office.renewals, case, "missed_interview")
    office.run_day("2026-07-31")
    with refused(Reason.RECERTIFICATION_WINDOW_ELAPSED):
        act(office.renewals, case, "record_interview", "2026-07-31")

    approve(office.renewals, act(office.renewals, case, "record_interview", "2026-07-21"))

    assert issued_from_july(office, period) == {"07": [100]}


def test_an_application_outlives_a_closure_for_a_missed_report_and_is_paid_from_it(office):
    period = office.enrolled("2026-01-01", "2026-12-31")
    office.run_day("2026-05-20")
    case = ready(office.renewals, period, "2026-05-20")
    for day in ("2026-06-05", "2026-07-01"):
        office.run_day(day)
    assert standing(office.renewals, period) == ("terminated", "2026-06-30")
    assert word(case_of(office.renewals, period)) == "awaiting_decision"
    assert issued_from_july(office, period) == {}

    approve(office.renewals, case)

    assert issued_from_july(office, period) == {"07": [300]}


def test_a_denial_overturned_after_the_household_came_back_pays_the_gap(office, period):
    case = deny(office.renewals, ready(office.renewals, period, "2026-05-10"), "ineligible")
    office.run_day("2026-08-10")
    again = certify(office.renewals, "2026-08-10", "2027-01-31", household_id=period.household_id)
    money.enroll(office.payments, again, 300)
    assert issued_from_july(office, period) == {"08": [210]}
    office.run_day("2026-09-15")

    act(office.renewals, case, "reopen", note="The household won its hearing.")
    approve(office.renewals, case, certification_end_date="2026-08-09")

    assert issued_from_july(office, period) == {"07": [300], "08": [210, 90], "09": [300]}
    (letter,) = letters(office.renewals, RecertificationApproved)
    assert [(each.month, each.amount_cents) for each in letter.amounts] == [("2026-07", 300_00)]


def test_a_farmworker_who_files_on_july_16_gets_the_whole_month(office, period):
    office.set_today("2026-07-16")

    approve(office.renewals, ready(office.renewals, period, "2026-07-16"), farmworker=True)

    assert issued_from_july(office, period) == {"07": [300]}


def test_approval_needs_no_payments_server_and_is_enrolled_once_however_often_it_is_read(
    office, period
):
    office.payments.stop()
    case = ready(office.renewals, period, "2026-05-10")
    outcomes = race(*[lambda: approve(office.renewals, case, 350)] * 2)
    office.payments.start()
    office.set_today("2026-07-01")
    office.exchange_events()
    (approved,) = (each for each in outcomes if not isinstance(each, Exception))
    enrollment = money.enrollment_of(office.payments, new_period(approved))
    money.change_allotment(office.payments, enrollment, "2026-07", 400)

    office.payments.sql("UPDATE feed_progress SET cursor = ''")

    assert issued_from_july(office, period) == {"07": [400]}
    assert len(money.enrollments(office.payments)) == 2
    (letter,) = office.renewals.events(RecertificationApproved)
    assert (letter.certification_start_date, letter.monthly_allotment_cents) == (
        "2026-07-01",
        35000,
    )
    assert letter.hearing_request_deadline == "2026-08-10"


def test_an_approval_is_told_again_if_a_letter_written_before_it_was_read_left_it_out(
    office, period
):
    approve(office.renewals, ready(office.renewals, period, "2026-05-10"), 270)
    office.set_today("2026-05-11")
    money.change_allotment(
        office.payments, money.enrollment_of(office.payments, period), "2026-06", 200
    )

    assert told(office)[-2:] == [
        ("2026-05-11", "reduction", {"2026-06": 200, "2026-07": 0}),
        ("2026-05-11", "amounts", {"2026-07": 270, "2027-01": 0}),
    ]


def test_an_approval_that_was_told_again_is_still_owed_notice_if_it_is_retracted(office, period):
    case = approve(office.renewals, ready(office.renewals, period, "2026-05-10"), 270)
    money.change_allotment(
        office.payments, money.enrollment_of(office.payments, period), "2026-06", 200
    )
    office.set_today("2026-06-28")
    retract(office.renewals, new_period(case))
    office.exchange_events()

    office.run_day("2026-06-29")
    office.set_today("2026-07-01")
    money.issue(office.payments)

    assert money.issued(office.payments, period)["2026-07"] == [270]


def test_approval_refuses_whatever_enrolling_would_and_writes_nothing(office, period):
    case = ready(office.renewals, period, "2026-05-10")
    for dollars in (300.5, -1, 20_001):
        with refused(Reason.INVALID_FIELD, "monthly_allotment_cents"):
            approve(office.renewals, case, dollars, confirm_above_maximum=True)
    with refused(Reason.ALLOTMENT_ABOVE_MAXIMUM, saying="$298.00"):
        approve(office.renewals, case, 2_920, household_size=1)
    for end in ("2026-06-30", "2062-12-31"):
        with refused(Reason.INVALID_FIELD, "certification_end_date"):
            approve(office.renewals, case, certification_end_date=end)
    assert case_of(office.renewals, period) == case

    approve(
        office.renewals, case, 2_920, "supervisor", household_size=1, confirm_above_maximum=True
    )

    office.set_today("2026-07-01")
    assert issued_from_july(office, period) == {"07": [2_920]}


@pytest.mark.parametrize(("by_hand", "listed"), [(300, None), (250, 1)])
def test_an_enrollment_made_by_hand_first_stands_and_is_listed_if_it_differs(
    office, period, by_hand, listed
):
    case = approve(office.renewals, ready(office.renewals, period, "2026-05-10"))
    enrollment = money.enroll(office.payments, new_period(case), by_hand)
    office.set_today("2026-07-01")

    assert issued_from_july(office, period) == {"07": [by_hand]}
    assert office.payments.violations().get("enrolled_at_the_approved_allotment") == listed
    money.change_allotment(office.payments, enrollment, "2026-07", 300)
    assert "enrolled_at_the_approved_allotment" not in office.payments.violations()


@pytest.mark.parametrize(
    ("end", "is_enrolled", "paid_through"),
    [("2026-06-30", True, "2026-06"), ("2026-06-30", False, ""), ("2026-06-15", False, "2026-06")],
)
def test_no_month_that_a_previous_system_paid_is_paid_again(office, end, is_enrolled, paid_through):
    office.set_today("2026-06-10")
    row = certification_row("2026-01-01", end, monthly_allotment=300)
    import_certifications(office.renewals, [row])
    if is_enrolled:
        money.import_enrollments(office.payments, [row], "2026-06")
    period = SimpleNamespace(household_id=row["household_id"])

    case = approve(office.renewals, ready(office.renewals, period, "2026-06-10"))

    office.set_today("2026-07-01")
    assert issued_from_july(office, period) == {"07": [300]}
    assert list(money.issued(office.payments, period)) == ["2026-07"]
    assert money.enrollment_of(office.payments, new_period(case)).paid_through == paid_through


def test_an_import_on_a_months_last_evening_does_not_count_the_next_as_paid(office):
    office.renewals.set_now("2026-06-30T21:00-04:00")
    row = certification_row("2026-01-01", "2026-07-15")
    import_certifications(office.renewals, [row])
    period = SimpleNamespace(household_id=row["household_id"])
    office.set_today("2026-07-01")

    case = approve(office.renewals, ready(office.renewals, period, "2026-07-01"))

    assert issued_from_july(office, period) == {"07": [150]}
    assert money.enrollment_of(office.payments, new_period(case)).paid_through == ""


def test_an_approval_that_a_restore_lost_finds_its_enrollment_when_keyed_again(office, period):
    office.set_today("2026-07-01")
    case = ready(office.renewals, period, "2026-06-10")
    approve(office.renewals, case)
    assert issued_from_july(office, period) == {"07": [300]}
    office.renewals.sql(
        "UPDATE snap_recertifications"
        " SET status = 'awaiting_decision', new_certification_id = NULL;"
        "DELETE FROM snap_certifications WHERE status = 'active';"
        "UPDATE snap_certifications SET status = 'active'"
    )

    approve(office.renewals, case)

    assert issued_from_july(office, period) == {"07": [300]}
    assert len(money.enrollments(office.payments)) == 2


def test_a_period_approved_wrongly_is_retracted_and_approved_again_in_one_call(office, period):
    case = approve(office.renewals, ready(office.renewals, period, "2026-05-10"), 700)
    retract(office.renewals, new_period(case))
    office.run_day("2026-05-11")
    office.set_today("2026-07-02")

    again = approve(office.renewals, case)

    assert issued_from_july(office, period) == {"07": [300]}
    assert again.decided_date == "2026-05-10"
