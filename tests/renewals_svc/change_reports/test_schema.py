from tests.harness.certifications import certify
from tests.harness.change_reports import report_change
from tests.harness.expect import an_id, assert_breaks


def copy_with(**changes):
    pairs = ", ".join(f"'{name}', '{value}'" for name, value in ({"id": an_id()} | changes).items())
    return f"""
        INSERT INTO snap_change_reports
        SELECT (jsonb_populate_record(r, jsonb_build_object({pairs}))).* FROM snap_change_reports r
    """


def test_each_constraint_refuses_what_would_break_it(renewals):
    report = report_change(renewals, certify(renewals))
    other_program = (
        "INSERT INTO snap_change_reports (id, program, household_id, change_type, reported_date,"
        " created_by, created_at) SELECT household_id, 'ssi', household_id, change_type,"
        " reported_date, created_by, created_at FROM snap_change_reports"
    )
    breakers = {
        "snap_change_reports_pkey": copy_with(id=report.id),
        "snap_change_reports_certification": copy_with(certification_id=an_id()),
        "snap_change_reports_known_program": other_program,
        "snap_change_reports_known_type": copy_with(change_type="rumour"),
        "snap_change_reports_known_method": copy_with(contact_method="fax"),
        "snap_change_reports_known_flag": copy_with(flag_reason="hunch"),
        "snap_change_reports_only_snap_is_certified": copy_with(program="wic"),
        "snap_change_reports_only_contacts_have_a_method": copy_with(contact_method="mail"),
        "snap_change_reports_income_not_negative": copy_with(gross_monthly_income_cents=-1),
        "snap_change_reports_append_only": "DELETE FROM snap_change_reports",
    }

    for constraint, statement in breakers.items():
        assert_breaks(renewals, constraint, statement)
