CREATE TABLE enrollments (
    id                       uuid CONSTRAINT enrollments_pkey PRIMARY KEY,
    certification_id         uuid NOT NULL CONSTRAINT enrollments_one_per_certification UNIQUE,
    household_id             uuid NOT NULL,
    -- It stands until the first of the enrollment's allotment changes.
    initial_allotment_cents  integer NOT NULL,
    -- The household's, so the same in all of its enrollments.
    paid_through             date,
    status                   text NOT NULL DEFAULT 'active',
    lifecycle_revision       integer NOT NULL DEFAULT 1,
    created_by               text NOT NULL,
    created_at               timestamptz NOT NULL,
    CONSTRAINT enrollments_known_status CHECK (status IN ('active', 'closed')),
    CONSTRAINT enrollments_allotment_is_whole_dollars
        CHECK (initial_allotment_cents >= 0 AND initial_allotment_cents % 100 = 0),
    CONSTRAINT enrollments_paid_through_is_a_month CHECK (extract(day FROM paid_through) = 1),
    CONSTRAINT enrollments_revision_is_positive CHECK (lifecycle_revision > 0)
);
CREATE INDEX enrollments_by_household ON enrollments (household_id, certification_id);
CREATE INDEX enrollments_closed ON enrollments (household_id, certification_id)
    WHERE status = 'closed';

CREATE TABLE allotment_changes (
    household_id             uuid NOT NULL,
    enrollment_id            uuid NOT NULL
        CONSTRAINT allotment_changes_of_an_enrollment REFERENCES enrollments,
    -- Its place among the enrollment's changes, in the order in which they were made.
    sequence                 integer NOT NULL,
    effective_month          date NOT NULL,
    monthly_allotment_cents  integer NOT NULL,
    reason                   text,
    created_by               text NOT NULL,
    created_at               timestamptz NOT NULL,
    CONSTRAINT allotment_changes_pkey PRIMARY KEY (household_id, enrollment_id, sequence),
    CONSTRAINT allotment_changes_from_a_month CHECK (extract(day FROM effective_month) = 1),
    CONSTRAINT allotment_changes_in_whole_dollars
        CHECK (monthly_allotment_cents >= 0 AND monthly_allotment_cents % 100 = 0)
);
CREATE TRIGGER allotment_changes_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON allotment_changes
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE household_paid_through_corrections (
    household_id     uuid NOT NULL,
    previous_month   date,
    corrected_month  date NOT NULL,
    corrected_by     text NOT NULL,
    corrected_at     timestamptz NOT NULL
);
CREATE TRIGGER household_paid_through_corrections_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON household_paid_through_corrections
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
