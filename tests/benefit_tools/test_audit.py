import csv

import pytest

from benefit_tools.audit.feeds import Feed
from benefits.payments.v1.adverse_actions_pb2 import RunEnactSweepRequest
from benefits.payments.v1.adverse_actions_pb2_grpc import AdverseActionServiceStub
from benefits.renewals.v1.periodic_reports_pb2 import ReopenPeriodicReportRequest
from payments_svc.api.enrollments import EnrollmentServicer
from payments_svc.snap.enrollments.eligibility import Eligibility
from tests.harness.certifications import amend, certify, reinstate, retract, terminate
from tests.harness.enrollments import (
    certify_and_enroll,
    change_allotment,
    enroll,
    enrollment_of,
    issue,
)
from tests.harness.periodic_reports import (
    closing_cycle,
    daily_check,
    load_june_reporters,
    record_form,
    reports,
    send_checklist,
)


@pytest.fixture
def audit(cli, payments, renewals):
    """The counts of the checks that found something. It must exit with `status`."""

    def run(status=0):
        results = cli("audit --json", role="auditor", status=status).json
        return {r["name"]: count for r in results if (count := int(r["violation_count"]))}

    return run


@pytest.fixture
def closing(payments, renewals):
    """An enrolled household whose closure notice payments has not yet read."""
    certification, cycle = closing_cycle(renewals)
    enroll(payments, certification)
    payments.set_today("2026-06-05")
    return certification, cycle


def sweep(payments, renewals, today):
    payments.follow_feed()
    for server in payments, renewals:
        server.set_today(today)
    payments.stub(AdverseActionServiceStub).RunEnactSweep(RunEnactSweepRequest())
    catch_up(payments, renewals)


def close_and_reopen(payments, renewals, cycle):
    sweep(payments, renewals, "2026-07-10")
    request = ReopenPeriodicReportRequest(id=cycle.id, received_date="2026-07-09", form_kind="528")
    reports(renewals).ReopenPeriodicReport(request)
    catch_up(payments, renewals)


def catch_up(*servers):
    for server in servers * 2:
        server.follow_feed()


def behind_the_triggers(server, statement):
    with server.connect_as_superuser() as db:
        db.execute("SET session_replication_role = replica")
        db.execute(statement)


def test_servers_that_agree_pass_at_every_step_of_a_case(audit, payments, renewals, closing):
    certification, cycle = closing
    catch_up(payments, renewals)
    assert audit() == {}
    sweep(payments, renewals, "2026-07-01")
    assert audit() == {}
    close_and_reopen(payments, renewals, cycle)
    issue(payments, whole_window=True)
    assert audit() == {}

    send_checklist(renewals, cycle)
    daily_check(renewals, "2026-07-21")
    sweep(payments, renewals, "2026-07-22")
    assert audit() == {}
    reinstate(renewals, certification)
    catch_up(payments, renewals)
    assert audit() == {}


def test_a_reopening_whose_gap_was_erased_is_no_difference(audit, payments, renewals, closing):
    certification, cycle = closing
    close_and_reopen(payments, renewals, cycle)
    reinstate(renewals, certification)
    catch_up(payments, renewals)

    assert audit() == {}


def test_a_certification_without_an_enrollment_is_listed_if_it_is_ours_to_pay(
    audit, cli, payments, renewals, tmp_path
):
    missed = certify(renewals)
    certify(renewals, "2024-09-01", "2025-02-28")
    paid_before = certify(renewals, "2025-07-01", "2025-12-31")
    renewal = certify(renewals, household_id=paid_before.household_id)
    enroll(payments, renewal, paid_through="2025-12")

    assert audit() == {"both.certified_but_not_enrolled": 1}
    assert missed.household_id in cli(f"audit --details {tmp_path}/found.csv").out
    assert list(csv.reader((tmp_path / "found.csv").read_text().splitlines()))[1:] == [
        ["certified_but_not_enrolled", missed.household_id, missed.id]
    ]


def test_an_enrollment_of_a_retracted_certification_is_listed_until_zeroed(
    audit, payments, renewals
):
    certification = retract(renewals, certify_and_enroll(payments, renewals))
    assert audit() == {"both.enrolled_but_not_certified": 1}

    change_allotment(payments, enrollment_of(payments, certification), "2026-01", 0)
    assert audit() == {}


def test_an_enrollment_that_renewals_has_lost_is_blocking(audit, payments, renewals):
    certify_and_enroll(payments, renewals)
    behind_the_triggers(renewals, "DELETE FROM snap_certifications")

    assert audit(status=1) == {"both.enrolled_under_unknown_certification": 1}


def test_a_household_that_is_enrolled_while_renewals_is_asked_is_not_blocking(
    audit, payments, renewals, monkeypatch
):
    household_id = certify_and_enroll(payments, renewals, end="2026-06-30").household_id
    periods_of = Eligibility.periods_of

    def renew_after_the_answer(*asked):
        monkeypatch.undo()
        periods = periods_of(*asked)
        enroll(payments, certify(renewals, "2026-07-01", household_id=household_id))
        return periods

    monkeypatch.setattr(Eligibility, "periods_of", renew_after_the_answer)

    assert audit() == {}
    assert payments.value("SELECT count(*) FROM enrollments") == 2


def test_households_with_no_enrollment_are_found_across_pages_and_chunks(audit, payments, renewals):
    load_june_reporters(renewals, 1_100)
    for _ in range(3):
        certify_and_enroll(payments, renewals)

    assert audit() == {"both.certified_but_not_enrolled": 1_100}


def test_enrollments_are_matched_where_there_is_no_snap_policy(
    audit, payments, renewals, monkeypatch
):
    retract(renewals, certify_and_enroll(payments, renewals))
    servicer = next(s for s in payments.runtime.servicers if isinstance(s, EnrollmentServicer))
    monkeypatch.setattr(servicer, "_policy", None)

    assert audit() == {"both.enrolled_but_not_certified": 1}


def test_a_month_issued_before_a_backdated_closure_is_listed(audit, payments, renewals):
    certification = certify_and_enroll(payments, renewals)
    issue(payments, whole_window=True)
    terminate(renewals, certification, "2026-01-31")

    assert audit() == {"both.issued_more_than_is_owed": 2}


def test_an_event_in_flight_is_not_blocking(audit, payments, renewals, closing):
    assert audit() == {"both.changes_in_flight": 1}
    payments.follow_feed()
    record_form(renewals, closing[1])
    assert audit() == {"both.changes_in_flight": 1}


def test_an_event_that_lands_during_the_audit_is_not_blocking(
    audit, payments, renewals, closing, monkeypatch
):
    payments.follow_feed()
    behind_the_triggers(payments, "UPDATE snap_adverse_actions SET effective_date = '2026-06-29'")
    unread_among, asked = Feed.unread_among, []

    def settle_before_the_last_look(feed, subjects):
        asked.append(feed)
        if len(asked) == 3:
            record_form(renewals, closing[1])
            payments.follow_feed()
        return unread_among(feed, subjects)

    monkeypatch.setattr(Feed, "unread_among", settle_before_the_last_look)

    assert audit() == {"both.changes_in_flight": 1}


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM snap_adverse_actions",
        "UPDATE snap_adverse_actions SET effective_date = '2026-07-31'",
        "UPDATE snap_adverse_actions SET status = 'withdrawn'",
    ],
)
def test_a_closure_that_differs_with_no_event_on_its_way_is_blocking(
    audit, payments, renewals, closing, damage
):
    catch_up(payments, renewals)
    behind_the_triggers(payments, damage)

    assert audit(status=1) == {"both.closures_differ": 1}


def test_a_receipt_date_that_differs_is_blocking(audit, payments, renewals, closing):
    close_and_reopen(payments, renewals, closing[1])
    behind_the_triggers(payments, "UPDATE snap_adverse_actions SET received_date = '2026-07-02'")

    assert audit(status=1) == {"both.reopenings_differ": 1}


def test_a_reopening_that_only_renewals_has_is_blocking(audit, payments, renewals, closing):
    close_and_reopen(payments, renewals, closing[1])
    behind_the_triggers(payments, "DELETE FROM snap_adverse_actions")

    assert audit(status=1) == {"both.reopenings_differ": 1}


def test_each_servers_own_violations_and_feed_troubles_are_reported(audit, cli, payments, renewals):
    certify_and_enroll(payments, renewals)
    payments.sql("UPDATE feed_progress SET cursor_refused = true")
    renewals.sql("UPDATE snap_certifications SET status = 'superseded'")
    renewals.sql(
        "INSERT INTO parked_events (event_id, type, subject, payload)"
        " VALUES (gen_random_uuid(), 'a', gen_random_uuid(), '')"
    )

    assert audit(status=1) == {
        "payments.feed_cursor_is_accepted": 1,
        "renewals.latest_certification_is_active": 1,
        "renewals.no_event_is_parked": 1,
    }
    assert "2 blocking, 1 to review" in cli("audit", status=1).out


def test_an_audit_that_cannot_reach_a_server_fails_and_keeps_the_last_details(
    cli, payments, tmp_path
):
    (details := tmp_path / "found.csv").write_text("The last audit's.")

    assert "cannot be reached" in cli(f"audit --details {details}", status=1).err
    assert details.read_text() == "The last audit's."


def test_a_month_that_is_owed_blocks_only_if_no_mark_or_event_leads_a_run_to_it(
    audit, payments, renewals
):
    extended, raised, _ = (
        certify_and_enroll(payments, renewals, end="2026-02-28") for _ in range(3)
    )
    payments.follow_feed()
    issue(payments, changes_only=True)

    amend(renewals, extended, end="2026-12-31")
    change_allotment(payments, enrollment_of(payments, raised), "2026-02", 400)
    assert audit() == {}
    payments.sql("DELETE FROM marks")
    assert audit(status=1) == {"both.owed_but_not_marked": 1}
    payments.follow_feed()
    assert audit(status=1) == {"both.owed_but_not_marked": 1}
    payments.sql("DELETE FROM marks")
    assert audit(status=1) == {"both.owed_but_not_marked": 2}

    issue(payments, whole_window=True)
    assert audit() == {}
