"""Nothing irreversible rests on one clock."""

from datetime import timedelta
from functools import partial

import pytest

from benefits.renewals.v1.periodic_report_events_pb2 import PeriodicReportClosureNoticed
from benefits.renewals.v1.recertification_events_pb2 import ExpirationNoticed
from common.errors import Reason, Refusal
from common.jobs.job import run_job
from tests.harness.agreements import create_agreement, reread
from tests.harness.certifications import certify, terminate
from tests.harness.clocks import Host
from tests.harness.closures import CLOSED, PENDING, action_of, stop, sweep, word
from tests.harness.enrollments import issue, issued
from tests.harness.expect import refused
from tests.harness.paying import claim, pay, return_line
from tests.harness.payments import generate
from tests.harness.periodic_reports import daily_check
from tests.harness.scheduling import change_statuses, schedule_end
from tests.harness.server_holds import evidence_against, lift_hold, seem_restored

JUNE_6, JULY_1, NOVEMBER = "2026-06-06 16:00", "2026-07-01 16:00", "2026-11-06 16:00"


def on_real_clocks(time, *servers):
    hosts = [Host(server) for server in servers]
    for host in hosts:
        host.live_until(time)
    return hosts


def refusal_of(server, job_name):
    with pytest.raises(Refusal) as raised:
        server.tick(job_name)
    return raised.value.reason


def assert_status_passes(cli, office):
    """Jobs do not tick here, so those that the test ran on an earlier day would be overdue."""
    for server in (office.payments, office.renewals):
        server.sql("DELETE FROM job_results WHERE name <> 'hold-watch'")
    cli("status")


def dated_in_the_future(server):
    return server.violations(dated_in_the_future=True).get("dated_in_the_future", 0)


@pytest.mark.parametrize("database_too", [False, True])
def test_payments_months_ahead_issues_nothing_and_leaves_closures_open_to_a_veto(
    office, cli, database_too
):
    cycle, payments = office.noticed_cycle(), office.payments
    host, _ = on_real_clocks(JUNE_6, payments, office.renewals)
    # With its database, and no memory of another time, only renewals can contradict it.
    (host.live_until if database_too else host.set_server_clock)(NOVEMBER)

    for act in (sweep, partial(issue, whole_window=True)):
        with refused(Reason.CLOCKS_DISAGREE, saying="2026-11-06"):
            act(payments)
    office.renewals.tick("event-feed")
    assert "2026-06-06, and the other server's is 2026-11-06" in cli("status", status=1).err
    assert office.standing_of(cycle) == PENDING

    (host.live_until if database_too else host.set_server_clock)(JUNE_6)
    office.renewals.tick("event-feed")
    assert_status_passes(cli, office)
    assert word(stop(payments, action_of(payments, cycle))) == "vetoed"
    issue(payments)
    assert issued(payments, office.certification_of(cycle)) == {"2026-06": [300]}


@pytest.mark.parametrize("minutes", [-9, 9])
def test_a_replica_believes_the_poll_of_another_whose_clock_is_minutes_off(office, minutes):
    certification = certify(office.renewals, "2026-02-01", "2027-01-31")
    host, _ = on_real_clocks(JUNE_6, office.payments, office.renewals)
    host.live_until(NOVEMBER)
    office.renewals.tick("event-feed")

    shift = timedelta(minutes=minutes)
    office.renewals.sql("UPDATE feed_progress SET polled_at = polled_at + %s", [shift])

    with refused(Reason.CLOCKS_DISAGREE, saying="2026-11-06"):
        terminate(office.renewals, certification, "2026-07-31")


def test_both_servers_ahead_with_their_databases_wait_for_an_operator(office, cli):
    cycle, payments, renewals = office.noticed_cycle(), office.payments, office.renewals
    unasked = certify(renewals, "2026-02-01", "2027-01-31")
    hosts = on_real_clocks(JUNE_6, payments, renewals)
    office.exchange_events()
    for host in hosts:
        host.jump_to(NOVEMBER)

    for act, server in [(sweep, payments), (issue, payments), (daily_check, renewals)]:
        with refused(Reason.SERVER_HELD, saying="docs/clocks.md"):
            act(server)
    with refused(Reason.SERVER_HELD):
        terminate(renewals, unasked, "2026-11-30")
    for job in ("event-reaper", "request-id-reaper", "caseload-rollup"):
        assert refusal_of(renewals, job) == Reason.SERVER_HELD
    assert "from 2026-06-06 16:00 UTC to 2026-11-06 16:00 UTC" in cli("status", status=1).err
    assert office.standing_of(cycle) == PENDING
    assert len(renewals.events(PeriodicReportClosureNoticed)) == 1
    assert renewals.value("SELECT count(*) FROM snap_periodic_reports") == 1

    for host in hosts:
        host.server.tick("hold-watch")
        host.jump_to(JUNE_6)
        assert evidence_against(host.server)
        lift_hold(host.server)
    assert_status_passes(cli, office)
    assert daily_check(renewals).pr_cycles_missed_behind == 0
    for host in hosts:
        host.live_until(JULY_1)
    sweep(payments)
    assert office.standing_of(cycle) == CLOSED


def test_a_night_off_holds_nothing_and_a_weekend_off_holds_until_it_is_lifted(renewals):
    (host,) = on_real_clocks("2026-06-04 22:00", renewals)
    host.jump_to("2026-06-05 13:00")
    renewals.tick("hold-watch")
    daily_check(renewals)

    host.jump_to("2026-06-08 13:00")
    renewals.tick("hold-watch")
    with refused(Reason.SERVER_HELD):
        daily_check(renewals)
    host.set_server_clock(NOVEMBER)
    with refused(Reason.CLOCKS_DISAGREE):
        lift_hold(renewals)
    host.set_server_clock("2026-06-08 13:00")
    lift_hold(renewals)
    assert daily_check(renewals).check_date == "2026-06-08"

    host.jump_to("2026-06-07 13:00")
    assert evidence_against(renewals)


@pytest.mark.parametrize("wrong", ["server", "database"])
def test_one_wrong_clock_refuses_only_while_it_is_wrong_however_long_that_is(renewals, cli, wrong):
    (host,) = on_real_clocks(JUNE_6, renewals)
    for day in ("07 08:00", "08 00:00"):
        host.jump_to(f"2026-06-{day}")
        getattr(host, f"set_{wrong}_clock")("2025-01-01 00:00")
        renewals.tick("hold-watch")
        with refused(Reason.CLOCKS_DISAGREE):
            daily_check(renewals)
    assert "2025-01-01 00:00 UTC" in cli("renewals status", status=1).err

    host.jump_to("2026-06-08 00:00")
    renewals.tick("hold-watch")
    cli("renewals status")
    daily_check(renewals)


def test_any_replicas_status_tells_of_one_whose_clock_is_wrong(deployment, renewals, monkeypatch):
    monkeypatch.setattr("common.operations.replicas.LOOK_EVERY", timedelta(hours=1))
    other = deployment.start("renewals", port=deployment.reserve_port())
    wrong = Host(renewals)
    renewals.tick("replica-watch")
    assert not other.status().concerns

    wrong.set_server_clock("2025-01-01 00:00")
    renewals.tick("replica-watch")
    assert "2025-01-01 00:00 UTC" in other.status().concerns[0]

    renewals.sql("UPDATE replica_trouble SET seen_at = seen_at - interval '1 day'")
    assert not any("replica on" in each for each in other.status().concerns)


def test_a_job_that_began_on_a_wrong_date_stops_though_the_clock_is_corrected(renewals):
    (host,) = on_real_clocks(JUNE_6, renewals)
    host.set_server_clock(NOVEMBER)
    call = renewals.call()
    host.set_server_clock(JUNE_6)

    with pytest.raises(Refusal, match="2026-11-06"):
        run_job(call, renewals.job("event-reaper"))


def test_after_the_restore_of_an_old_backup_closures_can_be_keyed_again(renewals):
    certification = certify(renewals)
    (host,) = on_real_clocks(JUNE_6, renewals)
    seem_restored(renewals)
    host.jump_to(JULY_1)
    renewals.tick("hold-watch")

    terminate(renewals, certification, "2026-07-31")
    assert len(lift_hold(renewals)) == 1
    assert evidence_against(renewals) == []


def test_child_welfare_money_waits_for_its_own_clock_and_never_for_renewals(payments, renewals):
    create_agreement(payments)
    host, _ = on_real_clocks("2026-03-15 16:00", payments, renewals)
    generate(payments)
    host.set_server_clock(NOVEMBER)
    for act in (generate, pay):
        with refused(Reason.CLOCKS_DISAGREE):
            act(payments)

    host.live_until("2026-03-17 16:00")
    payments.follow_feed()
    assert payments.status().clock_disagreement
    assert pay(payments).total_cents == 700_00


def test_no_scheduled_change_is_entered_and_no_agreement_suspended_on_a_wrong_date(payments):
    schedule_end(payments, "2026-09-01", agreement_id=create_agreement(payments).id)
    overdue = create_agreement(payments, "2025-09-01")
    (host,) = on_real_clocks("2026-03-15 16:00", payments)
    host.set_server_clock(NOVEMBER)

    for job in ("scheduled-changes", "agreement-sweep"):
        assert refusal_of(payments, job) == Reason.CLOCKS_DISAGREE
    assert change_statuses(payments) == ["pending"]
    assert len(reread(payments, overdue).transitions) == 1


def test_no_claim_is_posted_and_no_quarter_is_final_on_a_wrong_date(payments):
    agreement = create_agreement(payments, "2026-03-01")
    generate(payments)
    batch = pay(payments)
    (host,) = on_real_clocks("2026-03-15 16:00", payments)
    host.set_server_clock(NOVEMBER)

    with refused(Reason.CLOCKS_DISAGREE):
        return_line(payments, batch.id, agreement.payee_id)
    assert not claim(payments, "2026-Q1").final


def test_a_notice_at_certification_is_left_to_the_daily_check_while_the_date_is_in_doubt(renewals):
    (host,) = on_real_clocks(JUNE_6, renewals)
    host.set_database_clock(NOVEMBER)
    certify(renewals, "2026-06-01", "2026-06-30")
    assert renewals.events(ExpirationNoticed) == []

    host.set_database_clock(JUNE_6)
    assert daily_check(renewals).expiration_notices == 1


def test_dates_may_differ_only_for_the_minutes_around_midnight(office):
    certification = office.enrolled()
    office.payments.set_now("2026-04-01T04:02Z")
    office.renewals.set_now("2026-04-01T03:50Z")
    with refused(Reason.CLOCKS_DISAGREE, saying="set-clock --both"):
        issue(office.payments)

    office.renewals.set_now("2026-04-01T03:59Z")
    issue(office.payments)
    assert issued(office.payments, certification) == {"2026-04": [300]}


def test_a_worker_closes_no_case_while_payments_tells_another_date(office, cli):
    certification = office.enrolled()
    cli("renewals set-clock --today 2026-05-01")
    office.renewals.follow_feed()
    with refused(Reason.CLOCKS_DISAGREE):
        terminate(office.renewals, certification, "2026-05-31")

    cli("renewals set-clock --today 2026-03-16 --both")
    assert_status_passes(cli, office)
    terminate(office.renewals, certification, "2026-03-31")


def test_a_closure_left_enacting_under_a_wrong_date_goes_back_to_scheduled(office):
    cycle = office.noticed_cycle()
    office.payments.set_today("2026-11-06")
    office.renewals.stop()
    with refused(Reason.PEER_UNAVAILABLE):
        sweep(office.payments)
    office.renewals.start()
    office.payments.stop()
    office.payments.start()
    office.set_today("2026-06-06")
    assert office.standing_of(cycle)[2] == "enacting"

    assert sweep(office.payments).undecided == 1
    assert office.standing_of(cycle) == PENDING


def test_what_was_written_in_the_future_is_listed_and_keeps_no_job_from_running(renewals):
    certify(renewals)
    renewals.set_today("2026-04-10")
    certify(renewals)
    renewals.tick("daily-check")
    assert dated_in_the_future(renewals) == 0

    renewals.set_today("2026-03-16")
    assert dated_in_the_future(renewals) == 1
    assert str(renewals.tick("daily-check").check_date) == "2026-03-16"
    assert str(renewals.value("SELECT first_ran_on FROM daily_check_cutover")) == "2026-03-16"
