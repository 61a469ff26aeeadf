CREATE TABLE snap_certifications (
    id                              uuid CONSTRAINT snap_certifications_pkey PRIMARY KEY,
    household_id                    uuid NOT NULL,
    application_id                  uuid NOT NULL,
    determination_id                uuid NOT NULL,
    certification_start_date        date NOT NULL,
    certification_end_date          date NOT NULL,
    certification_type              text NOT NULL,
    household_size                  integer NOT NULL,
    status                          text NOT NULL,
    -- Before the start date if the period covers no day at all.
    last_day_in_force               date NOT NULL,
    interim_contact_due_date        date,
    interim_contact_completed_date  date,
    imported                        boolean NOT NULL DEFAULT false,
    reports_handled_through         date,
    -- Shared by the periods that were closed together, so that they are reinstated together.
    termination_id                  uuid,
    termination_cause               text,
    last_covered_day                date,
    terminated_at                   timestamptz,
    created_by                      text NOT NULL,
    created_at                      timestamptz NOT NULL,
    CONSTRAINT snap_certifications_known_type
        CHECK (certification_type IN ('standard', 'elderly_disabled', 'senior', 'abawd')),
    CONSTRAINT snap_certifications_known_status
        CHECK (status IN ('active', 'superseded', 'terminated', 'retracted')),
    CONSTRAINT snap_certifications_known_termination_cause
        CHECK (termination_cause IN ('periodic_report', 'case_closed')),
    CONSTRAINT snap_certifications_period_in_order
        CHECK (certification_start_date <= certification_end_date),
    CONSTRAINT snap_certifications_in_force_within_period CHECK (
        last_day_in_force <= least(certification_end_date, last_covered_day)
        OR last_day_in_force < certification_start_date
    ),
    CONSTRAINT snap_certifications_retracted_covers_nothing
        CHECK (status <> 'retracted' OR last_day_in_force < certification_start_date),
    CONSTRAINT snap_certifications_termination_is_whole CHECK (
        num_nonnulls(termination_id, termination_cause, last_covered_day, terminated_at)
        = CASE status WHEN 'terminated' THEN 4 ELSE 0 END
    ),
    CONSTRAINT snap_certifications_household_not_empty CHECK (household_size > 0),
    CONSTRAINT snap_certifications_only_imports_have_handled_reports
        CHECK (imported = (reports_handled_through IS NOT NULL)),
    CONSTRAINT snap_certifications_reports_handled_through_a_month
        CHECK (extract(day FROM reports_handled_through) = 1),
    CONSTRAINT snap_certifications_only_standard_has_a_contact_due
        CHECK (certification_type = 'standard' OR interim_contact_due_date IS NULL)
);

-- Eligibility is read from this index alone.
CREATE INDEX snap_certifications_by_household
    ON snap_certifications (household_id, certification_start_date, id)
    INCLUDE (last_day_in_force, status, imported);

-- A period that covers no day leaves its start date free for the one that replaces it.
CREATE UNIQUE INDEX snap_certifications_one_per_start
    ON snap_certifications (household_id, certification_start_date)
    WHERE certification_start_date <= last_day_in_force;

CREATE UNIQUE INDEX snap_certifications_one_active
    ON snap_certifications (household_id) WHERE status = 'active';

CREATE INDEX snap_certifications_active_by_end
    ON snap_certifications (certification_end_date, id) WHERE status = 'active';

-- The last two columns let the in-force predicate be answered from the index.
CREATE INDEX snap_certifications_by_end
    ON snap_certifications
        (certification_end_date, id, certification_start_date, last_day_in_force);

CREATE TABLE snap_certification_actions (
    id                uuid CONSTRAINT snap_certification_actions_pkey PRIMARY KEY,
    certification_id  uuid NOT NULL
        CONSTRAINT snap_certification_actions_certification REFERENCES snap_certifications,
    household_id      uuid NOT NULL,
    action            text NOT NULL,
    last_covered_day  date,
    reason            text,
    action_by         text NOT NULL,
    action_at         timestamptz NOT NULL,
    CONSTRAINT snap_certification_actions_known_action
        CHECK (action IN ('terminated', 'retracted', 'reinstated', 'reopened'))
);

CREATE INDEX snap_certification_actions_by_household
    ON snap_certification_actions (household_id, action_at, id);

CREATE TRIGGER snap_certification_actions_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON snap_certification_actions
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
