from tests.harness.certifications import certify
from tests.harness.expect import an_id, assert_breaks
from tests.harness.nudges import record_check

DECIDED = "action_by = 'someone', action_at = created_at, action_taken"
BREAKERS = {
    "snap_recert_nudges_pkey": f"id = '{an_id()}'",
    "snap_recert_nudges_certification": "certification_id = id",
    "snap_recert_nudges_one_per_event": "event_id = household_id",
    "snap_recert_nudges_known_action": f"{DECIDED} = 'ignored'",
    "snap_recert_nudges_action_is_whole": "action_taken = 'dismissed'",
    "snap_recert_nudges_only_material_is_acted_on": f"is_material = false, {DECIDED} = 'dismissed'",
}


def test_each_constraint_refuses_what_would_break_it(renewals):
    household_id = certify(renewals).household_id
    for _ in range(2):
        record_check(renewals, household_id)

    for constraint, change in BREAKERS.items():
        assert_breaks(renewals, constraint, f"UPDATE snap_recert_nudges SET {change}")
