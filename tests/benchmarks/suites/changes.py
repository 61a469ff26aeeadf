"""Times a SNAP run for changes and the audit with one year of history, and then with three.

It uses a tenth of the usual caseload. The suite `issuance` times both on the whole caseload.
"""

from tests.benchmarks.bench import settle
from tests.benchmarks.commands import benefits
from tests.benchmarks.earlier_months import load_earlier_months
from tests.benchmarks.households import load_households
from tests.benchmarks.snap_changes import after_a_raise, choose_groups
from tests.benchmarks.suites.generation import come_to_rest
from tests.benchmarks.suites.issuance import HOUSEHOLDS, OUR_MONTH, TODAY, import_seconds
from tests.harness.enrollments import issue

# So short a run is timed several times, and the best is kept.
TRIES = 5


def run(bench):
    (run_1, audit_1), (run_3, audit_3) = (seconds_with_history(bench, years) for years in (1, 3))
    # Two timings of the same work differ by about a tenth.
    bench.note("changes_with_3_years_over_1", run_3 / run_1, "times", limit=1.1)
    # The two histories have 37 months and 13.
    bench.note("audit_with_3_years_over_1", audit_3 / audit_1, "times", limit=round(37 / 13, 2))


def seconds_with_history(bench, years):
    changed = bench.size(HOUSEHOLDS // 1000)
    with bench.stack(today=TODAY) as stack:
        payments, renewals = stack.payments, stack.renewals
        load_households(renewals, bench.size(HOUSEHOLDS // 10), TODAY, periods=1)
        settle(renewals)
        import_seconds(payments, renewals)
        come_to_rest(payments)
        load_earlier_months(payments, renewals, OUR_MONTH, years)
        settle(renewals)
        settle(payments)
        issue(payments, changes_only=True)
        come_to_rest(payments)
        audit_seconds, _ = benefits(stack, "audit")
        choose_groups(payments, TRIES, changed)
        runs = [after_a_raise(payments, part, changes_only=True) for part in range(TRIES)]
    assert {(each.judged, each.generated) for _, each in runs} == {(changed, 3 * changed)}
    return min(seconds for seconds, _ in runs), audit_seconds
