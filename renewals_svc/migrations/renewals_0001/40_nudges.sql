CREATE TABLE snap_recert_nudges (
    id                      uuid CONSTRAINT snap_recert_nudges_pkey PRIMARY KEY,
    event_id                uuid NOT NULL,
    certification_id        uuid NOT NULL
        CONSTRAINT snap_recert_nudges_certification REFERENCES snap_certifications,
    household_id            uuid NOT NULL,
    source_person_id        uuid NOT NULL,
    triggering_fact_kind    text NOT NULL,
    baseline_status         text NOT NULL,
    baseline_benefit_cents  bigint NOT NULL,
    dry_run_status          text NOT NULL,
    dry_run_benefit_cents   bigint NOT NULL,
    is_material             boolean NOT NULL,
    action_taken            text,
    action_by               text,
    action_at               timestamptz,
    created_at              timestamptz NOT NULL,
    -- One event can touch two households, as when a person moves between them.
    CONSTRAINT snap_recert_nudges_one_per_event UNIQUE (household_id, event_id),
    CONSTRAINT snap_recert_nudges_known_action
        CHECK (action_taken IN ('filed_recert', 'dismissed')),
    CONSTRAINT snap_recert_nudges_action_is_whole
        CHECK (num_nonnulls(action_taken, action_by, action_at) IN (0, 3)),
    CONSTRAINT snap_recert_nudges_only_material_is_acted_on
        CHECK (is_material OR action_taken IS NULL)
);

CREATE INDEX snap_recert_nudges_pending
    ON snap_recert_nudges (id) WHERE is_material AND action_taken IS NULL;
