from tests.harness.certifications import certify, retract
from tests.harness.expect import assert_breaks

UPDATE = "UPDATE snap_certifications SET"
KEPT = "WHERE status <> 'retracted'"
TERMINATED = "status = 'terminated', termination_id = id, terminated_at = now()"
ACTION = (
    "INSERT INTO snap_certification_actions"
    " SELECT id, id, household_id, '{}', NULL, NULL, '', now(), {} FROM snap_certifications"
)
BREAKERS = {
    "snap_certifications_pkey": f"{UPDATE} id = household_id {KEPT}",
    "snap_certifications_known_type": f"{UPDATE} certification_type = 'tanf'",
    "snap_certifications_known_status": f"{UPDATE} status = 'paused'",
    "snap_certifications_known_termination_cause": (
        f"{UPDATE} {TERMINATED}, last_covered_day = '2030-01-01', termination_cause = 'whim'"
    ),
    "snap_certifications_period_in_order": f"{UPDATE} certification_start_date = '2030-01-01'",
    "snap_certifications_in_force_within_period": f"{UPDATE} last_day_in_force = '2030-01-01'",
    "snap_certifications_retracted_covers_nothing": f"{UPDATE} status = 'retracted'",
    "snap_certifications_termination_is_whole": f"{UPDATE} {TERMINATED}",
    "snap_certifications_household_not_empty": f"{UPDATE} household_size = 0",
    "snap_certifications_only_imports_have_handled_reports": f"{UPDATE} imported = true",
    "snap_certifications_reports_handled_through_a_month": (
        f"{UPDATE} imported = true, reports_handled_through = '2026-02-02'"
    ),
    "snap_certifications_only_standard_has_a_contact_due": (
        f"{UPDATE} certification_type = 'senior'"
    ),
    "snap_certifications_one_per_start": f"{UPDATE} certification_start_date = '2025-01-01' {KEPT}",
    "snap_certifications_one_active": f"{UPDATE} status = 'active'",
    "snap_certification_actions_pkey": (
        "INSERT INTO snap_certification_actions SELECT * FROM snap_certification_actions"
    ),
    "snap_certification_actions_certification": "DELETE FROM snap_certifications",
    "snap_certification_actions_known_action": ACTION.format("paused", "NULL"),
    "snap_certification_actions_notice_has_a_ground": ACTION.format("retracted", "current_date"),
    "snap_certification_actions_amendment_keeps_what_it_replaced": ACTION.format("amended", "NULL"),
    "snap_certification_actions_append_only": "UPDATE snap_certification_actions SET reason = ''",
    "snap_retractions_to_notice_pkey": (
        "INSERT INTO snap_retractions_to_notice SELECT id, household_id, current_date, current_date"
        " FROM snap_certifications, generate_series(1, 2)"
    ),
}


def test_each_constraint_refuses_what_would_break_it(renewals):
    first = certify(renewals, "2025-01-01", "2025-12-31")
    certify(renewals, household_id=first.household_id)
    retract(renewals, certify(renewals))

    for constraint, statement in BREAKERS.items():
        assert_breaks(renewals, constraint, statement)
