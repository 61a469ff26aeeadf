CREATE TABLE handovers (
    number           integer CONSTRAINT handovers_pkey PRIMARY KEY,
    -- The batch, or the SNAP run that sealed it.
    id               uuid NOT NULL CONSTRAINT handovers_sealed_once UNIQUE,
    kind             text NOT NULL CONSTRAINT handovers_known_kind CHECK (kind IN ('batch', 'snap')),
    issued_on        date NOT NULL,
    line_count       integer NOT NULL,
    item_count       integer NOT NULL,
    total_cents      bigint NOT NULL,
    sealed_by        text NOT NULL,
    sealed_at        timestamptz NOT NULL,
    -- An interrupted run of 0.1.0: nothing on file says how much of it was sent.
    in_doubt         boolean NOT NULL DEFAULT false,
    acknowledged_by  text,
    acknowledged_at  timestamptz,
    reference        text,
    -- From its exported file, after a restore.
    read_back        boolean NOT NULL DEFAULT false,
    CONSTRAINT handovers_count_from_one CHECK (number > 0),
    CONSTRAINT handovers_hold_something
        CHECK (line_count BETWEEN 1 AND item_count AND total_cents >= 0),
    CONSTRAINT handovers_acknowledgement_is_whole
        CHECK (num_nulls(acknowledged_by, acknowledged_at, reference) IN (0, 3))
);
CREATE TRIGGER handovers_keep_their_facts
    BEFORE DELETE OR TRUNCATE OR UPDATE OF number, id, kind, issued_on, line_count, item_count,
        total_cents, sealed_by, sealed_at, in_doubt, read_back
    ON handovers FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER handovers_acknowledged_once
    BEFORE UPDATE ON handovers FOR EACH ROW WHEN (OLD.acknowledged_at IS NOT NULL)
    EXECUTE FUNCTION refuse_change();

-- A SNAP hand-over holds all the issuances of these runs.
CREATE TABLE handover_runs (
    run_id           uuid CONSTRAINT handover_runs_once PRIMARY KEY,
    handover_number  integer NOT NULL CONSTRAINT handover_runs_of_a_handover REFERENCES handovers
);
CREATE INDEX handover_runs_by_handover ON handover_runs (handover_number);
CREATE TRIGGER handover_runs_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON handover_runs
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- In 0.1.0 each run was exported by itself. The schema knows no time zone, so its date is UTC's.
WITH sent AS (
    SELECT id, 'batch' AS kind, issued_on, line_count,
        payment_count + adjustment_count AS item_count,
        payments_cents + adjustments_cents AS total_cents, sealed_by, sealed_at, false AS in_doubt
    FROM batches WHERE sealed_at IS NOT NULL
    UNION ALL
    SELECT id, 'snap', (started_at AT TIME ZONE 'UTC')::date, issued, issued, cents, started_by,
        coalesce(finished_at, started_at), status <> 'completed'
    FROM runs JOIN (
        SELECT run_id, count(*) AS issued, sum(amount_cents) AS cents FROM issuances GROUP BY run_id
    ) AS totals ON run_id = id
)
INSERT INTO handovers
SELECT row_number() OVER (ORDER BY sealed_at, id), sent.*, acknowledgement.*
FROM sent LEFT JOIN LATERAL (
    SELECT 'system', sealed_at, 'On file at the upgrade.' WHERE NOT in_doubt
) AS acknowledgement (actor, instant, reference) ON true;
INSERT INTO handover_runs SELECT id, number FROM handovers WHERE kind = 'snap';

CREATE FUNCTION require_open_run() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF EXISTS (SELECT FROM handover_runs WHERE run_id IN (SELECT DISTINCT run_id FROM added)) THEN
        RAISE check_violation USING CONSTRAINT = TG_NAME, MESSAGE = 'the run has been handed over';
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER issuances_join_an_open_run AFTER INSERT ON issuances REFERENCING NEW TABLE AS added
    FOR EACH STATEMENT EXECUTE FUNCTION require_open_run();

-- What a file said of each item. Facts that were keyed again have new ids, and it keeps the old.
CREATE TABLE read_back_items (
    batch_id                      uuid NOT NULL,
    payment_id                    uuid NOT NULL,
    kind                          text NOT NULL,
    debt_id                       uuid,
    agreement_id                  uuid,
    term_id                       uuid,
    placement_id                  uuid,
    revision                      integer,
    exception_id                  uuid,
    issued_ive_cents              bigint NOT NULL,
    issued_ffp_rate_basis_points  integer NOT NULL,
    approved_by                   text NOT NULL,
    CONSTRAINT read_back_items_pkey PRIMARY KEY (payment_id, batch_id, kind)
);
CREATE TRIGGER read_back_items_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON read_back_items
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The enrollment that a file named, where the issuance is now under one that was keyed again.
CREATE TABLE read_back_enrollments (
    issuance_id    uuid CONSTRAINT read_back_enrollments_pkey PRIMARY KEY,
    enrollment_id  uuid NOT NULL
);
CREATE TRIGGER read_back_enrollments_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON read_back_enrollments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- A restored database may void a payment before it learns that cash had gone out for it. A batch
-- that is being read back is open only within its own transaction.
CREATE FUNCTION refuse_unless_read_back() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.status = 'voided' AND EXISTS (
        SELECT FROM read_back_items JOIN batches ON batches.id = batch_id
        WHERE payment_id = OLD.id AND sealed_at IS NULL
    ) THEN
        RETURN NEW;
    END IF;
    RAISE check_violation USING
        CONSTRAINT = TG_NAME, MESSAGE = format('%s refuses this %s', TG_TABLE_NAME, TG_OP);
END
$$;
CREATE OR REPLACE TRIGGER payments_steps_are_final
    BEFORE UPDATE ON payments FOR EACH ROW WHEN (
        -- Cash sent for a voided row's adjustments can still come back from the bank.
        (OLD.status = 'voided' AND (
            NEW.adjustments_sent_cents >= OLD.adjustments_sent_cents
            OR (OLD.voided_by, OLD.voided_at) IS DISTINCT FROM (NEW.voided_by, NEW.voided_at)
        ))
        OR (OLD.approved_at IS NOT NULL AND
            (OLD.approved_by, OLD.approved_at) IS DISTINCT FROM (NEW.approved_by, NEW.approved_at))
        OR (OLD.issued_at IS NOT NULL AND
            (OLD.issued_by, OLD.issued_at, OLD.batch_id)
                IS DISTINCT FROM (NEW.issued_by, NEW.issued_at, NEW.batch_id))
        OR (OLD.cleared_at IS NOT NULL AND
            (OLD.cleared_by, OLD.cleared_at) IS DISTINCT FROM (NEW.cleared_by, NEW.cleared_at))
    ) EXECUTE FUNCTION refuse_unless_read_back();
