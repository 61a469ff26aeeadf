"""SNAP households on both servers, as they stand on June 15, 2026."""

from datetime import date

from common.values.kinds import new_id
from common.values.months import month_range
from tests.benchmarks.households import load_households
from tests.benchmarks.loading import copy_rows, indexes_built_afterwards

TODAY = date(2026, 6, 15)
_ISSUED_MONTHS = month_range(date(2023, 6, 1), date(2026, 5, 1))

# Past reports were processed, one in eight after a closure notice. June's have just had theirs,
# July's are due their first notice today, and 150 of May's wait for the enact sweep.
_REPORTS = """
    WITH due AS (
        SELECT id, household_id, status = 'active' AS active,
            (certification_start_date + interval '5 months')::date AS month
        FROM snap_certifications WHERE certification_type = 'standard'
            AND certification_end_date > certification_start_date + 360
    ), staged AS (
        SELECT *, CASE
            WHEN month = '2026-07-01' THEN 'scheduled'
            WHEN month = '2026-06-01' OR id IN (
                SELECT id FROM due WHERE active AND month = '2026-05-01' ORDER BY id LIMIT 150
            ) THEN 'notice_sent'
            ELSE 'processed'
        END AS status
        FROM due WHERE month < '2026-06-01' OR (active AND month <= '2026-07-01')
    )
    INSERT INTO snap_periodic_reports (
        id, certification_id, household_id, due_month, created_at, status, initial_notice_date,
        combined_notice_date, generation, closure_cause, closure_effective_date, form_kind,
        form_received_date, processed_date, processed_by, next_check_date
    )
    SELECT md5('report' || id)::uuid, id, household_id, month, month - 30, status,
        CASE WHEN status <> 'scheduled' THEN month - 16 END,
        CASE WHEN noticed THEN month + 4 END, noticed::integer,
        CASE WHEN closing THEN 'nonfiler' END,
        CASE WHEN closing THEN (month + interval '1 month')::date - 1 END,
        CASE WHEN done THEN '528' END, CASE WHEN done THEN month + 9 END,
        CASE WHEN done THEN month + 12 END, CASE WHEN done THEN 'loader' END,
        CASE WHEN status = 'scheduled' THEN month - 16 END
    FROM staged, LATERAL (
        SELECT status = 'processed', status = 'notice_sent',
            status = 'notice_sent' OR (status = 'processed' AND hashtext(id::text) % 8 = 0)
    ) AS stage (done, closing, noticed)
    ORDER BY month
"""
_CASEWORK = """
    INSERT INTO snap_change_reports (
        id, program, household_id, certification_id, periodic_report_id, change_type,
        reported_date, gross_monthly_income_cents, flag_reason, created_by, created_at
    )
    SELECT id, 'snap', household_id, certification_id, id, 'income_change', processed_date, 150000,
        CASE WHEN hashtext(id::text) % 10 = 0 THEN 'over_income_limit' END, 'loader', processed_date
    FROM snap_periodic_reports WHERE status = 'processed' AND generation = 1;

    INSERT INTO snap_pr_redeterminations
    SELECT id, certification_id, household_id, id, 1, id, 'action_vetoed', processed_date
    FROM snap_periodic_reports
    WHERE status = 'processed' AND generation = 1 AND hashtext(id::text) % 4 = 0;

    INSERT INTO snap_recert_nudges
    SELECT id, id, certification_id, household_id, household_id, 'income', 'approved', 30000,
        'approved', 25000, true, NULL, NULL, NULL, created_at
    FROM snap_change_reports;

    INSERT INTO snap_certification_actions
    SELECT id, id, household_id, 'terminated', last_covered_day, 'Moved.', 'loader', terminated_at
    FROM snap_certifications WHERE status = 'terminated'
"""
_ACTIONS = """
    SELECT id, id, 1, certification_id, household_id, due_month, 'nonfiler'::text,
        combined_notice_date, (due_month + interval '1 month')::date - 1,
        CASE status WHEN 'processed' THEN 'withdrawn' ELSE 'scheduled' END, created_at, created_at
    FROM snap_periodic_reports WHERE generation = 1
"""
_ACTION_COLUMNS = """(
    id, periodic_report_id, generation, certification_id, household_id, due_month, cause,
    notice_date, effective_date, status, created_at, updated_at
)"""
_PERIODS = """
    SELECT id, household_id, certification_start_date, last_day_in_force FROM snap_certifications
"""
# The job `snap-letters` must not read the issuances while they have no indexes. So the checks that
# enrolling queues are taken away, and queued again at the end.
_ENROLLMENTS = """
    INSERT INTO enrollments
    SELECT id, id, household_id, 30000, '2023-05-01', 'active', 1, 'loader', first_day
    FROM periods;
    DELETE FROM snap_letter_checks
"""
_CHECKS = "INSERT INTO snap_letter_checks SELECT DISTINCT household_id, false FROM enrollments"
_ISSUANCES = """
    INSERT INTO issuances
    SELECT (%(prefix)s || lpad(to_hex(row_number() OVER (ORDER BY household_id)), 12, '0'))::uuid,
        household_id, %(month)s, 1, 30000, id, 30000, %(month)s, %(run)s, 'loader', %(month)s
    FROM periods WHERE %(month)s BETWEEN first_day AND last_day ORDER BY household_id
"""
_HANDOVERS = """
    WITH sealed AS (
        INSERT INTO handovers
        SELECT (SELECT max(number) FROM handovers) + row_number() OVER (ORDER BY month), run_id,
            'snap', month, count(*), count(*), sum(amount_cents), 'loader', month, false,
            'loader', month, 'Loaded.'
        FROM issuances GROUP BY month, run_id
        RETURNING id, number
    )
    INSERT INTO handover_runs TABLE sealed
"""


def load_certified(renewals, households):
    load_households(renewals, households, TODAY)
    with renewals.connect_to_database() as db:
        with indexes_built_afterwards(db, "snap_periodic_reports"):
            db.execute(_REPORTS)
        db.execute(_CASEWORK)


def load_enrolled(payments, renewals):
    """Payments' side of what renewals holds."""
    with payments.connect_to_database() as db, renewals.connect_to_database() as source:
        copy_rows(source, _ACTIONS, db, f"snap_adverse_actions {_ACTION_COLUMNS}")
        db.execute(
            "CREATE TEMP TABLE periods (id uuid, household_id uuid, first_day date, last_day date)"
        )
        copy_rows(source, _PERIODS, db, "periods")
        with indexes_built_afterwards(db, "enrollments"):
            db.execute(_ENROLLMENTS)
        with indexes_built_afterwards(db, "issuances"):
            for month in _ISSUED_MONTHS:
                prefix = f"00{month:%Y%m}-0000-7000-8000-"
                db.execute(_ISSUANCES, {"month": month, "run": new_id(), "prefix": prefix})
        db.execute(_CHECKS)


def hand_over_issuances(payments):
    """They are numbered after the batches."""
    payments.sql(_HANDOVERS)
