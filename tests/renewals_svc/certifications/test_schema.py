from tests.harness.certifications import certify
from tests.harness.expect import assert_breaks

UPDATE = "UPDATE snap_certifications SET"
BREAKERS = {
    "snap_certifications_pkey": f"{UPDATE} id = household_id",
    "snap_certifications_known_type": f"{UPDATE} certification_type = 'tanf'",
    "snap_certifications_known_status": f"{UPDATE} status = 'paused'",
    "snap_certifications_period_in_order": f"{UPDATE} certification_start_date = '2030-01-01'",
    "snap_certifications_in_force_within_period": f"{UPDATE} last_day_in_force = '2030-01-01'",
    "snap_certifications_household_not_empty": f"{UPDATE} household_size = 0",
    "snap_certifications_one_per_start": f"{UPDATE} certification_start_date = '2025-01-01'",
    "snap_certifications_one_active": f"{UPDATE} status = 'active'",
}


def test_each_constraint_refuses_what_would_break_it(renewals):
    first = certify(renewals, "2025-01-01", "2025-12-31")
    certify(renewals, household_id=first.household_id)

    for constraint, statement in BREAKERS.items():
        assert_breaks(renewals, constraint, statement)
