from tests.harness.certifications import certify
from tests.harness.expect import assert_breaks
from tests.harness.recertifications import file

UPDATES = {
    "snap_recertifications_known_status": "status = 'pending'",
    "snap_recertifications_known_denial_reason": "status = 'denied', denial_reason = 'whim'",
    "snap_recertifications_application_is_whole": "application_id = NULL",
    "snap_recertifications_denial_has_a_reason": "status = 'denied'",
    "snap_recertifications_approval_has_a_period": "status = 'approved'",
    "snap_recertifications_certification": "certification_id = id",
    "snap_recertifications_nudge": "nudge_id = id",
    "snap_recertifications_new_certification": "status = 'approved', new_certification_id = id",
}
REQUIRED = (
    "household_id, certification_id, expiration_date, timely_filing_date, last_action_date,"
    " created_at"
)
COPY = f"""
    INSERT INTO snap_recertifications (id, status, {REQUIRED})
    SELECT {{}}, {REQUIRED} FROM snap_recertifications
"""
STEP = """
    INSERT INTO snap_recertification_steps
    SELECT {}, action_date, note, action_by, action_at FROM snap_recertification_steps
"""
NOTICE = """
    INSERT INTO snap_expiration_notices SELECT {}, household_id, notice_date
    FROM snap_expiration_notices
"""
INSERTS = {
    "snap_recertifications_pkey": COPY.format("id, 'lapsed'"),
    "snap_recertifications_one_invitation": COPY.format("gen_random_uuid(), 'awaiting_application'")
    + ", generate_series(1, 2)",
    "snap_recertification_steps_pkey": STEP.format("recertification_id, 1, action"),
    "snap_recertification_steps_known_action": STEP.format("recertification_id, 2, 'ponder'"),
    "snap_recertification_steps_recertification": STEP.format("gen_random_uuid(), 1, action"),
    "snap_expiration_notices_pkey": NOTICE.format("expiration_date"),
    "snap_expiration_notices_before_the_end": NOTICE.format("notice_date - 1"),
}


def test_the_database_refuses_what_the_rules_would_never_write(renewals):
    file(renewals, certify(renewals, end="2026-04-30"), "2026-03-15")

    for name, change in UPDATES.items():
        statement = f"UPDATE snap_recertifications SET {change}"
        assert_breaks(renewals, name, statement)
    for name, statement in INSERTS.items():
        assert_breaks(renewals, name, statement)
    steps = "snap_recertification_steps"
    assert_breaks(renewals, "snap_recertification_steps_append_only", f"DELETE FROM {steps}")
    renewals.sql("UPDATE snap_recertifications SET expiration_date = expiration_date + 1")
    assert renewals.violations() == {"open_recertification_follows_its_period": 1}
