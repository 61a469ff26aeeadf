-- Reported changes and interim contacts, for every program.
CREATE TABLE snap_change_reports (
    id                          uuid CONSTRAINT snap_change_reports_pkey PRIMARY KEY,
    program                     text NOT NULL,
    household_id                uuid NOT NULL,
    certification_id            uuid
        CONSTRAINT snap_change_reports_certification REFERENCES snap_certifications,
    periodic_report_id          uuid,
    change_type                 text NOT NULL,
    reported_date               date NOT NULL,
    contact_method              text,
    description                 text,
    gross_monthly_income_cents  bigint,
    income_limit_cents          bigint,
    flag_reason                 text,
    created_by                  text NOT NULL,
    created_at                  timestamptz NOT NULL,
    CONSTRAINT snap_change_reports_known_program
        CHECK (program IN ('snap', 'tanf', 'medicaid', 'caps', 'wic')),
    CONSTRAINT snap_change_reports_known_type
        CHECK (change_type IN ('income_change', 'household_change', 'interim_contact')),
    CONSTRAINT snap_change_reports_known_method
        CHECK (contact_method IN ('phone', 'mail', 'in_person')),
    CONSTRAINT snap_change_reports_known_flag
        CHECK (flag_reason IN ('over_income_limit', 'no_limit_on_file')),
    CONSTRAINT snap_change_reports_only_snap_is_certified
        CHECK ((program = 'snap') = (certification_id IS NOT NULL)),
    CONSTRAINT snap_change_reports_only_contacts_have_a_method
        CHECK ((change_type = 'interim_contact') = (contact_method IS NOT NULL)),
    CONSTRAINT snap_change_reports_income_not_negative CHECK (gross_monthly_income_cents >= 0)
);

CREATE INDEX snap_change_reports_by_household ON snap_change_reports (household_id, id);
CREATE INDEX snap_change_reports_by_certification ON snap_change_reports (certification_id, id);
CREATE INDEX snap_change_reports_by_periodic_report
    ON snap_change_reports (periodic_report_id, id) WHERE periodic_report_id IS NOT NULL;
CREATE INDEX snap_change_reports_flagged ON snap_change_reports (id) WHERE flag_reason IS NOT NULL;

CREATE TRIGGER snap_change_reports_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON snap_change_reports
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE INDEX snap_certifications_awaiting_contact
    ON snap_certifications (interim_contact_due_date, id)
    WHERE status = 'active' AND interim_contact_completed_date IS NULL
        AND interim_contact_due_date IS NOT NULL;
