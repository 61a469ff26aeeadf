import re
from datetime import date
from functools import partial

import psycopg
import pytest

from benefits.renewals.v1.recertification_events_pb2 import ExpirationNoticed
from common.db.bulk import search_in_chunks
from renewals_svc.recertifications import notices
from tests.harness.certifications import (
    amend,
    certification_row,
    certify,
    import_certifications,
    reinstate,
    retract,
    terminate,
)
from tests.harness.closures import word
from tests.harness.expect import race
from tests.harness.periodic_reports import cycle_of, daily_check, load_june_reporters, record_form
from tests.harness.recertifications import case_of, file, letters, listed


def told(renewals):
    return [notice.household_id for notice in renewals.events(ExpirationNoticed)]


def test_one_notice_goes_out_in_the_next_to_last_month_with_all_its_dates(renewals):
    period = certify(renewals, end="2026-06-30")

    days = ("2026-04-30", "2026-05-09", "2026-05-10", "2026-05-10", "2026-06-10")
    counts = [daily_check(renewals, day).expiration_notices for day in days]

    assert counts == [0, 0, 1, 0, 0]
    assert renewals.events(ExpirationNoticed) == [
        ExpirationNoticed(
            recertification_id=case_of(renewals, period).id,
            household_id=period.household_id,
            certification_id=period.id,
            expiration_date="2026-06-30",
            notice_date="2026-05-10",
            timely_filing_date="2026-06-15",
            last_action_date="2026-07-30",
            hearing_request_deadline="2026-08-10",
        )
    ]
    subject = renewals.value("SELECT subject FROM events WHERE type = 'renewal.expiration_noticed'")
    assert str(subject) == period.household_id


@pytest.mark.parametrize(
    ("start", "end", "timely_by"),
    [
        ("2026-03-01", "2026-03-31", "2026-03-30"),
        ("2026-02-01", "2026-03-20", "2026-03-30"),
        ("2026-03-01", "2026-04-30", "2026-04-15"),
        ("2026-06-01", "2026-06-30", "2026-06-15"),
        ("2026-04-01", "2026-05-31", None),
        ("2026-02-01", "2026-02-28", None),
    ],
)
def test_a_period_too_short_for_that_is_told_at_certification(renewals, start, end, timely_by):
    certify(renewals, start, end)

    letters = renewals.events(ExpirationNoticed)

    assert [each.timely_filing_date for each in letters] == ([timely_by] if timely_by else [])


def test_a_late_notice_costs_the_household_no_day(renewals):
    period = certify(renewals, end="2026-06-30")
    daily_check(renewals, "2026-06-25")
    renewals.set_today("2026-07-10")

    case = file(renewals, period, "2026-07-10")

    assert (case.timely, case.benefits_start_date) == (True, "2026-07-01")


def test_none_goes_to_a_household_that_renewed_closed_or_expired_even_after_an_import(renewals):
    renewed, closed = (certify(renewals, end="2026-06-30") for _ in range(2))
    certify(renewals, "2026-07-01", "2026-12-31", household_id=renewed.household_id)
    renewals.set_today("2026-05-10")
    terminate(renewals, closed, "2026-06-30")
    due, older = certification_row(end="2026-06-30"), certification_row(end="2026-05-31")
    newer = certification_row("2026-06-01", "2026-11-30", household_id=older["household_id"])
    import_certifications(renewals, [due, older, newer, certification_row(end="2026-04-30")])

    daily_check(renewals)
    assert told(renewals) == [due["household_id"]]

    reinstate(renewals, closed)
    daily_check(renewals)
    assert told(renewals) == [due["household_id"], closed.household_id]


def test_a_household_whose_closure_is_pending_is_told_once_that_is_withdrawn(renewals):
    period = certify(renewals, end="2026-07-31")
    for day in ("2026-05-15", "2026-06-05", "2026-06-10"):
        daily_check(renewals, day)
    assert told(renewals) == []

    record_form(renewals, cycle_of(renewals, period))

    assert daily_check(renewals, "2026-06-11").expiration_notices == 1


def test_a_period_keyed_again_keeps_its_notice_and_application(renewals):
    period = certify(renewals, end="2026-06-30")
    daily_check(renewals, "2026-05-10")
    case = file(renewals, period, "2026-05-10")
    retract(renewals, period)
    assert word(case_of(renewals, period)) == "awaiting_interview"

    again = certify(renewals, "2026-01-05", "2026-06-30", household_id=period.household_id)
    daily_check(renewals, "2026-05-11")

    moved = case_of(renewals, period)
    case.certification_id, case.etag = again.id, moved.etag
    assert (moved, len(told(renewals))) == (case, 1)
    assert renewals.violations() == {}


def test_a_period_keyed_again_with_another_end_is_told_of_that_end_in_its_time(renewals):
    period = certify(renewals, end="2026-05-31")
    daily_check(renewals, "2026-04-10")
    retract(renewals, period)
    certify(renewals, end="2026-06-30", household_id=period.household_id)
    assert listed(renewals, queue="RECERTIFICATION_QUEUE_DUE") == []

    daily_check(renewals, "2026-05-10")

    ends = [notice.expiration_date for notice in renewals.events(ExpirationNoticed)]
    assert ends == ["2026-05-31", "2026-06-30"]
    assert listed(renewals, queue="RECERTIFICATION_QUEUE_DUE") == [case_of(renewals, period)]


def test_an_amended_period_keeps_its_application_and_is_told_again_only_of_a_new_end(renewals):
    period = certify(renewals, end="2026-05-31")
    daily_check(renewals, "2026-04-10")
    case = file(renewals, period, "2026-04-10")
    amend(renewals, period, household_size=4)
    assert (daily_check(renewals).expiration_notices, case_of(renewals, period)) == (0, case)

    amend(renewals, period, end="2026-06-30")
    daily_check(renewals, "2026-05-10")

    _, second = renewals.events(ExpirationNoticed)
    assert (second.recertification_id, second.application_date) == (case.id, "2026-04-10")
    assert case_of(renewals, period).decision_due_date == second.expiration_date == "2026-06-30"


def test_an_end_that_moves_and_comes_back_replaces_the_notice_in_between(renewals):
    period = certify(renewals, end="2026-06-20")
    daily_check(renewals, "2026-05-10")
    for end in ("2026-06-30", "2026-06-20"):
        amend(renewals, period, end=end)
        assert [daily_check(renewals).expiration_notices for _ in range(2)] == [1, 0]

    first, between, last = letters(renewals, ExpirationNoticed)

    assert renewals.events(ExpirationNoticed)[-1].expiration_date == "2026-06-20"
    assert (last.replaces, last.id in last.replaces) == ([first.id, between.id], False)


def test_senders_that_race_without_the_lease_tell_each_household_once(renewals):
    rows = [certification_row(end="2026-04-30") for _ in range(1_100)]
    import_certifications(renewals, rows)

    race(*[partial(renewals.job("daily-check").run, renewals.call())] * 2)

    assert sorted(told(renewals)) == sorted(row["household_id"] for row in rows)


def test_notices_that_are_newer_than_the_statistics_are_not_compared_pair_by_pair(renewals):
    load_june_reporters(renewals, 300)
    renewals.sql("""
        ALTER TABLE snap_expiration_notices SET (autovacuum_enabled = false);
        INSERT INTO snap_expiration_notices
        SELECT day, household_id, day
        FROM snap_certifications, unnest('{2024-12-31, 2025-12-31}'::date[]) AS day;
        ANALYZE snap_certifications, snap_expiration_notices, snap_periodic_reports;
        INSERT INTO snap_expiration_notices
        SELECT certification_end_date, household_id, '2026-11-15' FROM snap_certifications;
        CREATE FUNCTION plan_of(query text) RETURNS SETOF text LANGUAGE plpgsql
            AS $$ BEGIN RETURN QUERY EXECUTE 'EXPLAIN ANALYZE ' || query; END $$
    """)
    given = notices._bounds(date(2026, 11, 16), date(2026, 12, 31))
    given["ids"] = renewals.value("SELECT array_agg(id) FROM snap_certifications")

    with renewals.connect_to_database() as db:
        # As for a large caseload, which costs more to sort than to read in the order of an index.
        db.execute("SET enable_sort = off; SET enable_seqscan = off; SET enable_bitmapscan = off")
        spelt = partial(psycopg.ClientCursor(db).mogrify, params=given)
        (search,) = search_in_chunks(db, "SELECT plan_of(%s)", [spelt(notices._OWED)], 100)
        page = db.execute("SELECT plan_of(%s)", [spelt(notices._STILL_OWED)]).fetchall()

    for plan in search, page:
        wasted = re.findall(r"Removed by Join Filter: (\d+)", str(plan))
        assert sum(map(int, wasted)) <= 300, plan
