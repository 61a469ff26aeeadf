CREATE TABLE issuances (
    id                       uuid CONSTRAINT issuances_pkey PRIMARY KEY,
    household_id             uuid NOT NULL,
    month                    date NOT NULL,
    -- 1 is the month's regular issuance, and each later one is a supplement.
    sequence                 integer NOT NULL,
    amount_cents             integer NOT NULL,
    enrollment_id            uuid NOT NULL
        CONSTRAINT issuances_under_an_enrollment REFERENCES enrollments,
    monthly_allotment_cents  integer NOT NULL,
    first_covered_day        date NOT NULL,
    run_id                   uuid NOT NULL,
    created_by               text NOT NULL,
    created_at               timestamptz NOT NULL,
    -- Two writers who saw the same issuances take the same number, so only one can commit.
    CONSTRAINT issuances_once UNIQUE (month, household_id, sequence),
    CONSTRAINT issuances_sequence_is_positive CHECK (sequence > 0),
    CONSTRAINT issuances_in_whole_dollars CHECK (amount_cents > 0 AND amount_cents % 100 = 0),
    CONSTRAINT issuances_within_the_allotment CHECK (amount_cents <= monthly_allotment_cents),
    CONSTRAINT issuances_covered_in_their_month
        CHECK (month = date_trunc('month', first_covered_day::timestamp))
);
CREATE INDEX issuances_by_household ON issuances (household_id);
CREATE INDEX issuances_by_run ON issuances (run_id, month, household_id, sequence);

CREATE TRIGGER issuances_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON issuances
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
