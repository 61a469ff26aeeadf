CREATE TABLE enrollments (
    id                       uuid CONSTRAINT enrollments_pkey PRIMARY KEY,
    certification_id         uuid NOT NULL CONSTRAINT enrollments_one_per_certification UNIQUE,
    household_id             uuid NOT NULL,
    -- It stands until the first of the enrollment's allotment changes.
    initial_allotment_cents  integer NOT NULL,
    -- The latest that any of a household's enrollments states holds for all of them.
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
