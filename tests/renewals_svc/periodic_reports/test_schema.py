from tests.harness.certifications import certify
from tests.harness.expect import assert_breaks
from tests.harness.periodic_reports import (
    daily_check,
    noticed_cycle,
)

UPDATE = "UPDATE snap_periodic_reports SET"
CHECKLIST = "vcl_reason = 'discrepancy', vcl_sent_date = '2026-06-01'"
BREAKERS = {
    "pkey": "id = household_id",
    "certification": "certification_id = id",
    "one_per_month": "due_month = '2026-06-01'",
    "whole_month": "due_month = due_month + 1",
    "known_status": "status = 'paused'",
    "known_vcl_reason": "vcl_reason = 'whim'",
    "known_closure_cause": "closure_cause = 'whim'",
    "whole_checklist": CHECKLIST,
    "ten_days_to_verify": f"{CHECKLIST}, vcl_due_date = '2026-06-10'",
    "initial_notice_first": "combined_notice_date = '2026-06-05'",
    "whole_closure": "closure_cause = 'nonfiler'",
    "no_termination_unnoticed": "status = 'terminated'",
    "processed_is_stamped": "status = 'processed'",
    "cancelled_can_revive": "status = 'cancelled'",
}


def test_each_constraint_refuses_what_would_break_it(renewals):
    certify(renewals, "2026-01-01", "2027-12-31")
    daily_check(renewals, "2026-11-01")

    for constraint, change in BREAKERS.items():
        assert_breaks(renewals, f"snap_periodic_reports_{constraint}", f"{UPDATE} {change}")
    second_row = "INSERT INTO daily_check_cutover VALUES ({}, '2026-01-01')"
    assert_breaks(renewals, "daily_check_cutover_pkey", second_row.format("true"))
    assert_breaks(renewals, "daily_check_cutover_one_row", second_row.format("false"))


def test_the_invariants_find_cycles_that_are_out_of_step(renewals):
    noticed_cycle(renewals)
    daily_check(renewals, "2026-06-05")
    assert renewals.violations() == {}

    renewals.sql("UPDATE snap_certifications SET status = 'superseded'")
    renewals.sql(f"{UPDATE} status = 'verified', next_check_date = '2026-06-03'")

    assert renewals.violations().keys() >= {
        "open_reports_have_an_active_certification",
        "closures_are_for_something_missing",
        "periodic_report_notices_are_on_time",
    }
