from tests.harness.certifications import reinstate
from tests.harness.expect import an_id, assert_breaks

SAME_CYCLE = "periodic_report_id = (SELECT id FROM snap_periodic_reports ORDER BY id LIMIT 1)"
BREAKERS = {
    "snap_periodic_reports": {
        "snap_periodic_reports_whole_reopening": "reopened_date = '2026-07-01'",
    },
    "snap_pr_terminations": {
        "snap_pr_terminations_pkey": SAME_CYCLE,
        "snap_pr_terminations_periodic_report": "periodic_report_id = household_id",
        "snap_pr_terminations_from_a_closable_state": "terminated_from = 'form_complete'",
        "snap_pr_terminations_receipt_is_dated": "form_kind = '528'",
    },
    "snap_pr_redeterminations": {
        "snap_pr_redeterminations_pkey": f"id = '{an_id()}'",
        "snap_pr_redeterminations_one_per_closure": SAME_CYCLE,
        "snap_pr_redeterminations_periodic_report": "periodic_report_id = id",
        "snap_pr_redeterminations_one_cause": "generation = NULL",
        "snap_pr_redeterminations_recertification": "recertification_id = id, generation = NULL,"
        " periodic_report_id = NULL, adverse_action_id = NULL",
        "snap_pr_redeterminations_known_trigger": "trigger_kind = 'whim'",
        "snap_pr_redeterminations_known_action": "action_taken = 'whim'",
        "snap_pr_redeterminations_whole_decision": "action_taken = 'dismissed'",
    },
}


def test_each_constraint_refuses_what_would_break_it(office):
    cycles = office.noticed_cycles(2)
    office.run_day("2026-07-01")
    for cycle in cycles:
        reinstate(office.renewals, office.certification_of(cycle))

    for table, breakers in BREAKERS.items():
        for constraint, change in breakers.items():
            assert_breaks(office.renewals, constraint, f"UPDATE {table} SET {change}")
