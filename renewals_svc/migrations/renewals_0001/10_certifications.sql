CREATE TABLE snap_certifications (
    id                        uuid CONSTRAINT snap_certifications_pkey PRIMARY KEY,
    household_id              uuid NOT NULL,
    application_id            uuid NOT NULL,
    determination_id          uuid NOT NULL,
    certification_start_date  date NOT NULL,
    certification_end_date    date NOT NULL,
    certification_type        text NOT NULL,
    household_size            integer NOT NULL,
    status                    text NOT NULL,
    last_day_in_force         date NOT NULL,
    interim_contact_due_date  date,
    created_by                text NOT NULL,
    created_at                timestamptz NOT NULL,
    CONSTRAINT snap_certifications_known_type
        CHECK (certification_type IN ('standard', 'elderly_disabled', 'senior', 'abawd')),
    CONSTRAINT snap_certifications_known_status CHECK (status IN ('active', 'superseded')),
    CONSTRAINT snap_certifications_period_in_order
        CHECK (certification_start_date <= certification_end_date),
    CONSTRAINT snap_certifications_in_force_within_period
        CHECK (last_day_in_force <= certification_end_date),
    CONSTRAINT snap_certifications_household_not_empty CHECK (household_size > 0),
    CONSTRAINT snap_certifications_one_per_start UNIQUE (household_id, certification_start_date)
);

CREATE UNIQUE INDEX snap_certifications_one_active
    ON snap_certifications (household_id) WHERE status = 'active';
