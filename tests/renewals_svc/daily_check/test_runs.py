from dataclasses import replace
from functools import partial

import pytest

from benefits.renewals.v1 import periodic_report_events_pb2 as events
from benefits.renewals.v1 import periodic_reports_pb2 as pb
from common.errors import Refusal
from common.jobs.job import run_job
from tests.harness.certifications import amend, certify, retract
from tests.harness.expect import race
from tests.harness.periodic_reports import (
    cycles_of,
    daily_check,
    in_turn,
    load_june_reporters,
    noticed_cycle,
    record_form,
    reports,
    reread_cycle,
)


def noticed_ids(renewals, kind=events.PeriodicReportNoticeSent):
    return [event.periodic_report_id for event in renewals.events(kind)]


def test_a_pass_drains_every_page_and_its_gauges_are_exact(renewals):
    load_june_reporters(renewals, 1_100)

    first = daily_check(renewals, "2026-05-15")
    second = daily_check(renewals, "2026-06-05")

    assert (first.pr_cycles_materialized, first.pr_initial_notices) == (1_100, 1_100)
    assert (second.pr_combined_notices, second.pr_closures_pending) == (1_100, 1_100)
    assert (second.pr_cycles_backlog, second.budget_exhausted) == (0, False)


def test_the_gauges_count_the_due_and_overdue_lists(renewals):
    certify(renewals, "2025-10-01", "2026-03-31")
    for _ in range(2):
        certify(renewals, "2025-09-01", "2026-02-28")
    certify(renewals)

    result = daily_check(renewals)

    assert result.check_date == "2026-03-15"
    gauges = (
        result.certifications_due,
        result.certifications_overdue,
        result.interim_contacts_overdue,
    )
    assert gauges == (1, 2, 1)


def test_a_pass_that_runs_out_of_time_leaves_the_day_open_for_the_next(deployment):
    renewals = deployment.start("renewals", pr_tick_budget_secs=1e-9)
    load_june_reporters(renewals, 1_100)
    renewals.set_today("2026-05-01")
    assert renewals.tick("daily-check").pr_cycles_materialized == 1_000
    assert renewals.tick("daily-check").pr_cycles_materialized == 100
    renewals.set_today("2026-05-15")

    passes = list(iter(partial(renewals.tick, "daily-check"), None))

    assert [(p.pr_initial_notices, p.pr_cycles_backlog, p.budget_exhausted) for p in passes] == [
        (1_000, 100, True),
        (100, 0, True),
        (0, 0, False),
    ]


def test_the_job_runs_once_a_day_but_a_request_always_runs(renewals):
    assert renewals.tick("daily-check") is not None
    assert renewals.tick("daily-check") is None
    assert not daily_check(renewals).skipped

    daily_check(renewals, "2026-03-16")

    assert renewals.tick("daily-check") is None


def test_a_request_is_skipped_while_another_replica_runs_the_check(renewals):
    certify(renewals)
    renewals.set_today("2026-05-15")

    with renewals.call().leased("daily-check"):
        result, call = reports(renewals).RunDailyCheck.with_call(pb.RunDailyCheckRequest())

    assert result == pb.SchedulerCheckView(skipped=True)
    assert ("x-http-code", "202") in (*call.initial_metadata(), *call.trailing_metadata())
    assert noticed_ids(renewals) == []


def test_two_replicas_send_each_notice_once(deployment, renewals):
    replica = deployment.start("renewals", port=deployment.reserve_port())
    load_june_reporters(renewals, 300)

    for today in ("2026-05-15", "2026-06-05"):
        renewals.set_today(today)
        replica.set_today(today)
        results = race(partial(daily_check, renewals), partial(daily_check, replica))
        assert sum(r.pr_initial_notices + r.pr_combined_notices for r in results) == 300

    for kind in (events.PeriodicReportNoticeSent, events.PeriodicReportClosureNoticed):
        ids = noticed_ids(renewals, kind)
        assert len(ids) == len(set(ids)) == 300


def test_two_passes_that_both_think_they_hold_the_lease_still_act_once(renewals):
    certification = certify(renewals)

    for today in ("2026-05-01", "2026-05-15"):
        renewals.set_today(today)
        unleased = partial(renewals.job("daily-check").run, renewals.call())
        passes = in_turn(renewals, certification.household_id, unleased, unleased)
        done = [p.result().pr_cycles_materialized + p.result().pr_initial_notices for p in passes]
        assert done == [1, 0]


def test_an_interrupted_pass_is_finished_by_the_next(renewals):
    load_june_reporters(renewals, 1_100)
    renewals.set_today("2026-05-15")

    with pytest.raises(Refusal, match="cancelled"):
        run_job(replace(renewals.call(), is_wanted=lambda: False), renewals.job("daily-check"))
    result = renewals.tick("daily-check")

    assert (result.pr_cycles_materialized, result.pr_initial_notices) == (100, 1_100)


def test_a_form_filed_while_the_check_waits_for_the_household_stops_the_notice(renewals):
    _, cycle = noticed_cycle(renewals)
    renewals.set_today("2026-06-05")

    _, check = in_turn(
        renewals,
        cycle.household_id,
        partial(record_form, renewals, cycle),
        partial(daily_check, renewals),
    )

    assert check.result().pr_combined_notices == 0
    assert reread_cycle(renewals, cycle).generation == 0


@pytest.mark.parametrize("change", [retract, partial(amend, end="2026-06-30")])
def test_a_certification_that_ceases_to_owe_a_report_while_the_check_waits_gets_no_cycle(
    renewals, change
):
    certification = certify(renewals)
    renewals.set_today("2026-05-15")

    _, check = in_turn(
        renewals,
        certification.household_id,
        partial(change, renewals, certification),
        partial(daily_check, renewals),
    )

    assert check.result().pr_cycles_materialized == 0
    assert cycles_of(renewals, certification) == []
