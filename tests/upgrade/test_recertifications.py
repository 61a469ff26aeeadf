import psycopg
import pytest

from benefits.renewals.v1.recertification_events_pb2 import ExpirationNoticed
from common.db.migrate import migrate
from tests.harness.periodic_reports import daily_check
from tests.upgrade.released import RELEASE_0_2_0


def test_only_periods_that_are_still_running_and_not_renewed_are_told_of_their_end(upgraded):
    renewals = upgraded.renewals
    periods = renewals.sql(
        "SELECT id::text, status, certification_end_date::text AS end FROM snap_certifications"
    )
    running = {each.id for each in periods if each.status == "active" and each.end == "2026-12-31"}
    assert running
    assert {each.status for each in periods} > {"active"}

    daily_check(renewals, "2026-11-10")

    told = renewals.events(ExpirationNoticed)
    pending = renewals.sql(
        "SELECT certification_id::text AS id FROM snap_periodic_reports"
        " WHERE closure_cause IS NOT NULL"
        " AND status IN ('notice_sent', 'form_incomplete', 'vcl_pending')"
    )
    assert sorted(each.certification_id for each in told) == sorted(
        running - {p.id for p in pending}
    )
    assert told


@pytest.fixture
def as_released(postgres, released_templates):
    """The address of a copy of what 0.2.0 left in renewals, not yet migrated."""
    template = RELEASE_0_2_0.as_released("renewals")
    postgres.ensure_database("renewals_to_alter", owner="renewals", template=template)
    yield postgres.url("renewals_to_alter", "renewals")
    with postgres.connect() as db:
        db.execute("DROP DATABASE renewals_to_alter WITH (FORCE)")


def test_a_cancelled_application_is_open_again_and_a_replaced_notice_is_owed_again(as_released):
    case_id = RELEASE_0_2_0.records.recertifying.recertification_id
    with psycopg.connect(as_released) as db:
        # What 0.2.0 made of a closure, and of an end that moved a day and came back.
        db.execute(f"""
            UPDATE snap_recertifications SET status = 'cancelled' WHERE id = '{case_id}';
            UPDATE snap_certifications SET status = 'terminated', termination_id = id,
                termination_cause = 'case_closed', terminated_at = '2026-10-01 04:00Z',
                last_covered_day = '2026-09-30', last_day_in_force = '2026-09-30'
            WHERE id = (SELECT certification_id FROM snap_recertifications WHERE id = '{case_id}');
            INSERT INTO snap_expiration_notices
            SELECT certification_end_date + moved, household_id, '2026-11-10'::date + moved
            FROM snap_certifications, generate_series(0, 1) AS moved
            WHERE status = 'active' AND certification_end_date = '2026-12-31'
        """)

    migrate(psycopg.connect(as_released), "renewals_svc")

    with psycopg.connect(as_released) as db:
        dates = "expiration_date::text, timely_filing_date::text"
        case = db.execute(
            f"SELECT status, {dates} FROM snap_recertifications WHERE id = '{case_id}'"
        )
        assert case.fetchone() == ("awaiting_decision", "2026-09-30", "2026-09-30")
        stated = "SELECT max(expiration_date)::text, min(expiration_date)::text"
        notices = db.execute(
            f"{stated} FROM snap_expiration_notices WHERE notice_date > '2026-11-01'"
        )
        assert notices.fetchone() == ("2027-01-01", "2027-01-01")
