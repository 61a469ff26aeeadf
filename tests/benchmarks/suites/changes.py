"""A SNAP run after 1% of 700,000 households change, with 13 months of history.

Each of two equal groups gets a raise for the last three months. A run for changes pays the first,
and a run of the whole window the second. A tenth of the caseload then shows whether a run for
changes takes longer with three years of history than with one.
"""

from contextlib import contextmanager

from tests.benchmarks.bench import settle, timed
from tests.benchmarks.earlier_months import load_earlier_months
from tests.benchmarks.households import load_households
from tests.benchmarks.suites.generation import come_to_rest
from tests.benchmarks.suites.issuance import HOUSEHOLDS, OUR_MONTH, TODAY, import_seconds
from tests.harness.enrollments import issue

# So short a run is timed several times, and the best is kept.
TRIES = 5

# Households that were issued all three months under one enrollment, spread over the caseload.
GROUPS = """
    CREATE TABLE changing AS
    SELECT household_id, enrollment_id, cents, row_number() OVER () %% %(groups)s AS part FROM (
        SELECT household_id, enrollment_id, min(amount_cents) AS cents FROM issuances
        WHERE month >= '2026-01-01' GROUP BY household_id, enrollment_id HAVING count(*) = 3
        ORDER BY md5(household_id::text) LIMIT %(groups)s * %(size)s
    ) AS chosen
"""
# A statement for each, as workers would key them, so that each leaves a mark of its own.
RAISE = """
    INSERT INTO allotment_changes (household_id, enrollment_id, sequence, effective_month,
        monthly_allotment_cents, created_by, created_at)
    VALUES (%s, %s, 1, '2026-01-01', %s + 1000, 'benchmark', now())
"""


def run(bench):
    compare_with_whole_window(bench)
    one_year, three_years = (seconds_with_history(bench, years) for years in (1, 3))
    # Two timings of the same work differ by about a tenth.
    bench.note("changes_with_3_years_over_1", three_years / one_year, "times", limit=1.1)


@contextmanager
def caseload(bench, households, years):
    """Everything has been issued but the current month."""
    with bench.stack(today=TODAY) as stack:
        payments, renewals = stack.payments, stack.renewals
        load_households(renewals, bench.size(households), TODAY, periods=1)
        settle(renewals)
        import_seconds(payments, renewals)
        load_earlier_months(payments, renewals, OUR_MONTH, years)
        settle(renewals)
        settle(payments)
        yield payments, renewals


def compare_with_whole_window(bench):
    changed = bench.size(HOUSEHOLDS // 100)
    with caseload(bench, HOUSEHOLDS, years=1) as (payments, renewals):
        with timed() as first:
            issue(payments, changes_only=True)
        payments.sql(GROUPS, {"groups": 2, "size": changed})

        ours, for_changes = after_a_raise(payments, part=0, changes_only=True)
        left = issue(payments, whole_window=True, validate_only=True)
        baseline, for_everyone = after_a_raise(payments, part=1, whole_window=True)
        with timed() as idle:
            assert not issue(payments, changes_only=True).counters.judged

        assert (for_changes.judged, left.counters.generated) == (changed, 0)
        for counters in for_changes, for_everyone:
            assert (counters.generated, counters.generated_cents) == (3 * changed, 30_00 * changed)
        bench.compare("changes_vs_whole_window", ours=ours, baseline=baseline, target=25)
        bench.note("changes_in_a_new_month", first.seconds, "s")
        bench.note("changes_with_nobody_marked", idle.seconds, "s")
        bench.note_peak_memory("changes", payments, renewals)


def seconds_with_history(bench, years):
    changed = bench.size(HOUSEHOLDS // 1000)
    with caseload(bench, HOUSEHOLDS // 10, years) as (payments, _):
        issue(payments, changes_only=True)
        payments.sql(GROUPS, {"groups": TRIES, "size": changed})
        runs = [after_a_raise(payments, part, changes_only=True) for part in range(TRIES)]
    assert {(each.judged, each.generated) for _, each in runs} == {(changed, 3 * changed)}
    return min(seconds for seconds, _ in runs)


def after_a_raise(payments, part, **reach):
    """Gives the run's seconds and its counters."""
    query = "SELECT household_id, enrollment_id, cents FROM changing WHERE part = %s"
    with payments.connect_to_database() as db:
        db.cursor().executemany(RAISE, db.execute(query, [part]).fetchall())
    come_to_rest(payments)
    with timed() as watch:
        run = issue(payments, **reach)
    return watch.seconds, run.counters
