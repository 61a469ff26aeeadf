"""Loads an invented SNAP caseload straight into the renewals database."""

from tests.benchmarks.loading import indexes_built_afterwards

# Each household has back-to-back periods of one length, the last of which holds `today`'s month
# unless the household has lapsed. Lengths and phases are spread by a hash of its number.
_LOAD = """
    WITH households AS (
        SELECT n, md5('household' || n)::uuid AS household_id, kind, months,
               date_trunc('month', %(today)s::date)::date AS this_month,
               draw / 100 %% months
                   + CASE WHEN draw / 10000 %% 50 = 0 THEN months ELSE 0 END AS age,
               draw / 10000 %% 50 = 1 AS closed
        FROM generate_series(1, %(count)s) AS n,
            LATERAL (SELECT hashint4(n) & 2147483647 AS draw) AS drawn
            JOIN (VALUES (0, 49, 'standard', 12), (50, 69, 'standard', 6),
                         (70, 84, 'elderly_disabled', 12), (85, 92, 'senior', 36),
                         (93, 99, 'abawd', 4)) AS kinds (low, high, kind, months)
                ON draw %% 100 BETWEEN low AND high
    ), periods AS (
        SELECT households.*, back, first_day,
               (first_day + make_interval(months => months))::date - 1 AS last_day,
               CASE WHEN closed AND back = 0 THEN this_month - 1 END AS last_covered_day
        FROM households,
            generate_series(0, least(%(periods)s - 1, n %% 4 + 1)) AS back,
            LATERAL (SELECT (this_month - make_interval(months => age + back * months))::date)
                AS started (first_day)
    )
    INSERT INTO snap_certifications (
        id, household_id, application_id, determination_id, certification_start_date,
        certification_end_date, certification_type, household_size, status, last_day_in_force,
        interim_contact_due_date, interim_contact_completed_date, termination_id,
        termination_cause, last_covered_day, terminated_at, created_by, created_at
    )
    SELECT md5('certification' || n || '-' || back)::uuid, household_id, household_id, household_id,
           first_day, last_day, kind, 1 + n %% 5,
           CASE WHEN back > 0 THEN 'superseded' WHEN ended THEN 'terminated' ELSE 'active' END,
           CASE WHEN ended THEN last_covered_day ELSE last_day END,
           midpoint, CASE WHEN midpoint < this_month AND n %% 20 > 0 THEN midpoint END,
           CASE WHEN ended THEN household_id END, CASE WHEN ended THEN 'case_closed' END,
           CASE WHEN ended THEN last_covered_day END,
           CASE WHEN ended THEN this_month::timestamp AT TIME ZONE 'America/New_York' END,
           'benchmark', first_day
    FROM periods, LATERAL (
        SELECT last_covered_day >= first_day,
               CASE WHEN kind = 'standard'
                    THEN (first_day + make_interval(months => months / 2))::date END
    ) AS derived (ended, midpoint)
    ORDER BY first_day
"""


def load_households(renewals, count, today, periods=3):
    """`count` households with up to `periods` certifications each.

    Half are on 12-month standard periods, so about 1 in 24 has a report due in any month. One in
    50 has lapsed, and about as many were closed last month.
    """
    with renewals.connect_to_database() as db, indexes_built_afterwards(db, "snap_certifications"):
        db.execute(_LOAD, {"count": count, "today": today, "periods": periods})
    renewals.sql("ANALYZE snap_certifications")
