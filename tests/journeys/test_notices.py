"""A household is told before it loses benefits, and can keep them while it appeals."""

from types import SimpleNamespace

import pytest
from google.protobuf.json_format import MessageToDict

from benefits.client import Reason
from benefits.payments.v1.adverse_actions_pb2 import ClosureNoticed
from benefits.payments.v1.allotments_pb2 import AllotmentReductionNoticed
from benefits.renewals.v1 import periodic_report_events_pb2 as report_events
from tests.harness.certifications import (
    actions_of,
    amend,
    certification_row,
    certify,
    hearing,
    import_certifications,
    retract,
    standing,
    terminate,
)
from tests.harness.closures import action_of, word
from tests.harness.enrollments import (
    allotment_hearing,
    change_allotment,
    enroll,
    enrollment_of,
    issue,
    issued,
    overissuances,
)
from tests.harness.expect import refused
from tests.harness.periodic_reports import cycle_of, record_form
from tests.harness.recertifications import approve, ready

SENIOR = {"certification_type": "CERTIFICATION_TYPE_SENIOR"}


def close(office, certification, day, **fields):
    return terminate(office.renewals, certification, day, exemption=None, **fields)


def shorten(office, certification, day):
    return amend(office.renewals, certification, end=day)


def letters(office):
    office.exchange_events()
    return office.payments.events(ClosureNoticed)


def stated(letter):
    fields = MessageToDict(letter, preserving_proto_field_name=True)
    return {name: value for name, value in fields.items() if not name.endswith("_id")}


@pytest.fixture
def certified(office):
    """For 2026, with no report to file. It is June 10."""
    certification = office.enrolled(**SENIOR)
    office.set_today("2026-06-10")
    office.exchange_events()
    return certification


@pytest.mark.parametrize("end", [close, shorten])
@pytest.mark.parametrize(
    ("today", "too_early", "earliest"),
    [
        ("2026-06-10", "2026-03-31", "2026-06-30"),
        ("2026-06-16", "2026-06-29", "2026-06-30"),
        ("2026-06-17", "2026-06-30", "2026-07-31"),
    ],
)
def test_too_early_a_day_is_refused_naming_the_earliest(
    office, certified, end, today, too_early, earliest
):
    office.set_today(today)
    with refused(Reason.NOTICE_PERIOD_NOT_MET, saying=earliest):
        end(office, certified, too_early)

    assert end(office, certified, earliest).last_day_in_force == earliest
    assert [letter.last_covered_day for letter in letters(office)] == [earliest]


def test_the_letter_for_a_workers_closure_states_amounts_dates_reason_and_deadlines(
    office, certified
):
    change_allotment(office.payments, enrollment_of(office.payments, certified), "2026-07", 320)
    close(office, certified, "2026-06-30", ground="CLOSURE_GROUND_OVER_INCOME")

    (letter,) = letters(office)
    assert letter.notice_id == actions_of(office.renewals, certified.household_id)[0].id
    assert stated(letter) == {
        "notice_date": "2026-06-10",
        "last_covered_day": "2026-06-30",
        "ground": "CLOSURE_GROUND_OVER_INCOME",
        "allotment_before_cents": "32000",
        "hearing_request_deadline": "2026-09-08",
        "continuation_deadline": "2026-06-24",
    }


def test_the_letter_for_a_missed_report_also_says_how_to_reopen(office):
    cycle = office.noticed_cycle()

    (letter,) = letters(office)
    assert letter.notice_id == action_of(office.payments, cycle).id
    assert stated(letter) == {
        "notice_date": "2026-06-05",
        "last_covered_day": "2026-06-30",
        "ground": "CLOSURE_GROUND_REPORT_MISSING",
        "allotment_before_cents": "30000",
        "hearing_request_deadline": "2026-09-03",
        "continuation_deadline": "2026-06-22",
        "due_month": "2026-06",
        "reopen_deadline": "2026-07-30",
    }


@pytest.mark.parametrize(
    ("today", "form_due", "last_day"),
    [("2026-05-15", "2026-06-05", "2026-06-30"), ("2026-06-20", "2026-06-30", "2026-07-10")],
)
def test_the_first_notice_and_an_incomplete_forms_say_when_to_file(
    office, today, form_due, last_day
):
    certification = office.enrolled()
    office.run_day(today)
    record_form(office.renewals, cycle_of(office.renewals, certification), complete=False)

    (first,) = office.renewals.events(report_events.PeriodicReportNoticeSent)
    (incomplete,) = office.renewals.events(report_events.PeriodicReportFormIncomplete)
    assert (first.form_due_date, first.last_day_to_file) == (form_due, last_day)
    assert (incomplete.notice_date, incomplete.last_day_to_file) == (today, last_day)


def test_an_exemption_closes_at_once_and_the_letter_names_it(office, certified):
    terminate(office.renewals, certified, "2026-04-30", exemption="NOTICE_EXEMPTION_HOUSEHOLD_DIED")

    (letter,) = letters(office)
    assert (letter.last_covered_day, word(letter, "exemption")) == ("2026-04-30", "household_died")


def test_correcting_past_months_needs_no_notice_and_lists_an_overissuance(office, certified):
    ended = office.enrolled("2026-01-01", "2026-05-31")
    issue(office.payments, whole_window=True)

    close(office, ended, "2026-04-30")
    amend(office.renewals, certified, "2026-02-01")

    assert letters(office) == []
    assert sorted(each.month for each in overissuances(office.payments)) == ["2026-01", "2026-05"]


def test_a_later_start_needs_notice_unless_the_period_before_covers_the_days(office, certified):
    renewal = certify(
        office.renewals, "2026-06-01", "2027-05-31", household_id=certified.household_id
    )

    amend(office.renewals, renewal, "2026-07-01")
    assert letters(office) == []
    amend(office.renewals, renewal, "2027-02-01")
    (letter,) = letters(office)
    assert (letter.last_covered_day, letter.cover_resumes_on) == ("2026-12-31", "2027-02-01")


def test_a_retraction_that_leaves_a_household_uncovered_tells_it_once_the_next_day(
    office, certified
):
    retract(office.renewals, certified)
    retract(office.renewals, office.enrolled(household_id=certified.household_id, **SENIOR))
    office.run_day("2026-06-10")
    assert letters(office) == []

    office.run_day("2026-06-11")
    office.run_day("2026-06-12")

    (letter,) = letters(office)
    assert (word(letter, "ground"), letter.allotment_before_cents) == ("keyed_wrongly", 300_00)
    assert letter.notice_id in [e.id for e in actions_of(office.renewals, certified.household_id)]


@pytest.mark.parametrize(("end", "told"), [("2026-12-31", []), ("2026-09-30", ["2026-09-30"])])
def test_a_household_that_is_keyed_again_is_told_only_what_it_has_lost(
    office, certified, end, told
):
    retract(office.renewals, certified)
    office.enrolled("2026-01-01", end, household_id=certified.household_id, **SENIOR)

    office.run_day("2026-06-11")

    assert [letter.last_covered_day for letter in letters(office)] == told


@pytest.mark.parametrize("start", ["2026-01-01", "2026-03-01"])
def test_keying_a_period_again_is_no_way_to_cut_it_without_notice(office, certified, start):
    office.set_today("2026-06-20")
    issue(office.payments)
    retract(office.renewals, certified)
    again = certify(office.renewals, start, household_id=certified.household_id, **SENIOR)

    with refused(Reason.NOTICE_PERIOD_NOT_MET, saying="Enroll it at $300"):
        enroll(office.payments, again, 100)
    change_allotment(office.payments, enroll(office.payments, again, 300), "2026-08", 100)

    (letter,) = office.payments.events(AllotmentReductionNoticed)
    assert (letter.first_lowered_month, letter.previous_allotment_cents) == ("2026-08", 300_00)


def test_a_period_that_was_never_paid_may_be_keyed_again_at_less(office):
    office.set_today("2026-06-10")
    wrong = office.enrolled("2026-06-01", "2026-11-30")
    retract(office.renewals, wrong)
    again = certify(office.renewals, "2026-06-01", "2026-11-30", household_id=wrong.household_id)

    enroll(office.payments, again, 100)
    issue(office.payments)

    assert issued(office.payments, again) == {"2026-06": [100]}


def test_a_shorter_period_takes_the_old_ones_days_only_with_notice(office, certified):
    household = {"household_id": certified.household_id}
    with refused(Reason.NOTICE_PERIOD_NOT_MET, saying="2026-06-30"):
        certify(office.renewals, "2026-03-01", "2026-05-31", **household)
    row = certification_row("2026-03-01", "2026-06-30", **household)
    assert "without notice" in str(
        import_certifications(office.renewals, [row], validate_only=True)
    )

    certify(office.renewals, "2026-03-01", "2026-06-30", **household)

    (letter,) = letters(office)
    assert (letter.last_covered_day, letter.allotment_before_cents) == ("2026-06-30", 300_00)


def renew_by_hand(office, certified, start, dollars):
    household = {"household_id": certified.household_id}
    renewal = certify(office.renewals, start, "2027-06-30", **household, **SENIOR)
    return enroll(office.payments, renewal, dollars)


def renew_by_approval(office, certified, start, dollars):
    dates = {"certification_start_date": start, "certification_end_date": "2027-06-30"}
    case = ready(office.renewals, certified, "2026-06-10")
    case = approve(office.renewals, case, dollars, **dates, **SENIOR)
    office.exchange_events()
    return enrollment_of(office.payments, SimpleNamespace(id=case.new_certification_id))


@pytest.mark.parametrize("renew", [renew_by_hand, renew_by_approval])
def test_an_early_renewal_at_less_gives_notice_and_can_be_appealed_to_the_old_periods_end(
    office, certified, renew
):
    enrollment = renew(office, certified, "2026-07-01", 200)
    (letter,) = office.payments.events(AllotmentReductionNoticed)
    assert (letter.previous_allotment_cents, letter.monthly_allotment_cents) == (300_00, 200_00)
    office.set_today("2026-07-01")
    issue(office.payments)

    allotment_hearing(office.payments, enrollment, "continue_benefits")
    assert "allotment_hearings_are_decided_on_time" not in office.payments.violations()
    office.set_today("2027-01-01")
    issue(office.payments, whole_window=True)

    months = issued(office.payments, certified)
    assert [months[m] for m in ("2026-07", "2026-12", "2027-01")] == [[200, 100], [300], [200]]
    assert office.payments.violations()["allotment_hearings_are_decided_on_time"] == 1
    allotment_hearing(office.payments, enrollment, "agency_upheld")
    assert "allotment_hearings_are_decided_on_time" not in office.payments.violations()


def test_an_early_renewal_cannot_lower_a_month_before_its_notice_runs_out(office, certified):
    office.set_today("2026-06-17")
    renewal = certify(office.renewals, "2026-07-01", household_id=certified.household_id)
    with refused(Reason.NOTICE_PERIOD_NOT_MET, saying="2026-08"):
        enroll(office.payments, renewal, 200)

    assert not enroll(office.payments, renewal, 300).allotment_changes
    assert office.payments.events(AllotmentReductionNoticed) == []


@pytest.mark.parametrize("start", ["2026-12-02", "2027-01-01"])
def test_a_renewal_that_lowers_no_month_of_the_old_period_needs_no_notice(office, certified, start):
    assert not renew_by_hand(office, certified, start, 200).allotment_changes


@pytest.mark.parametrize("end", [close, shorten])
@pytest.mark.parametrize(
    ("result", "last_day", "overissued"),
    [("household_won", "2026-12-31", []), ("agency_upheld", "2026-06-30", ["2026-07", "2026-08"])],
)
def test_benefits_go_on_until_a_hearings_result(
    office, certified, end, result, last_day, overissued
):
    renewals = office.renewals
    with refused(Reason.HEARING_STATE_CONFLICT):
        hearing(renewals, certified, "continue_benefits")
    end(office, certified, "2026-06-30")
    with refused(Reason.HEARING_STATE_CONFLICT):
        hearing(renewals, certified, result)

    hearing(renewals, certified, "continue_benefits")
    with refused(Reason.HEARING_STATE_CONFLICT):
        hearing(renewals, certified, "continue_benefits")
    office.set_today("2026-08-20")
    issue(office.payments, whole_window=True)
    assert issued(office.payments, certified)["2026-08"] == [300]
    assert renewals.violations()["hearings_are_decided_on_time"] == 1

    assert hearing(renewals, certified, result).last_day_in_force == last_day
    assert [each.month for each in overissuances(office.payments)] == overissued
    assert "hearings_are_decided_on_time" not in renewals.violations()
    assert len(letters(office)) == 1
    office.assert_sound()


def test_a_lost_hearing_leaves_alone_a_period_that_was_certified_since(office, certified):
    close(office, certified, "2026-06-30")
    hearing(office.renewals, certified, "continue_benefits")
    office.set_today("2026-08-01")
    since = certify(office.renewals, "2026-08-01", household_id=certified.household_id)

    hearing(office.renewals, certified, "agency_upheld")

    assert standing(office.renewals, certified) == ("terminated", "2026-06-30")
    assert standing(office.renewals, since) == ("active", "2026-12-31")
    office.assert_sound()
