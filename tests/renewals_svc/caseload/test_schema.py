from tests.harness.caseload import freeze, refresh
from tests.harness.certifications import certify
from tests.harness.expect import assert_breaks


def again(table):
    return f"INSERT INTO {table} SELECT * FROM {table}"


BREAKERS = {
    "universe_snapshots_pkey": again("universe_snapshots"),
    "universe_snapshots_frozen": "UPDATE universe_snapshots SET row_count = 0",
    "universe_snapshot_rows_pkey": again("universe_snapshot_rows"),
    "universe_snapshot_rows_frozen": "UPDATE universe_snapshot_rows SET seq = 2",
    "snap_caseload_daily_pkey": again("snap_caseload_daily"),
    "snap_caseload_daily_count_not_negative": "UPDATE snap_caseload_daily SET household_count = -1",
}


def test_each_constraint_refuses_what_would_break_it(renewals):
    certify(renewals)
    freeze(renewals)
    refresh(renewals)

    for constraint, statement in BREAKERS.items():
        assert_breaks(renewals, constraint, statement)
