-- A row stands for one exact difference. When that changes, it is settled and another opens.
CREATE TABLE exceptions (
    id                  uuid CONSTRAINT exceptions_pkey PRIMARY KEY,
    kind                text NOT NULL,
    child_id            uuid NOT NULL,
    month               date NOT NULL,
    payment_id          uuid CONSTRAINT exceptions_of_a_payment REFERENCES payments,
    agreement_id        uuid,
    placement_id        uuid,
    other_placement_id  uuid,
    owed_cents          bigint NOT NULL,
    owed_payee_id       uuid,
    paid_cents          bigint NOT NULL,
    opened_at           timestamptz NOT NULL,
    waived_by           text,
    waived_at           timestamptz,
    waiver_reason       text,
    settled_at          timestamptz,
    status              text NOT NULL GENERATED ALWAYS AS (
        CASE
            WHEN settled_at IS NOT NULL THEN 'settled'
            WHEN waived_at IS NOT NULL THEN 'waived'
            ELSE 'open'
        END
    ) STORED,
    CONSTRAINT exceptions_known_kind CHECK (kind IN (
        'coverage_mismatch', 'pricing_mismatch', 'subsidy_with_perdiem', 'multi_program',
        'overlapping_placements', 'missing_rate', 'missing_term', 'owed_before_window',
        'handoff_without_placement', 'owed_after_return'
    )),
    CONSTRAINT exceptions_month_is_a_first CHECK (extract(day FROM month) = 1),
    CONSTRAINT exceptions_waiver_is_whole
        CHECK (num_nulls(waived_by, waived_at, waiver_reason) IN (0, 3))
);
CREATE UNIQUE INDEX exceptions_listed_once
    ON exceptions (child_id, month, kind, agreement_id, placement_id, other_placement_id)
    NULLS NOT DISTINCT WHERE settled_at IS NULL;
CREATE INDEX exceptions_by_child ON exceptions (child_id, id);
CREATE INDEX exceptions_by_status ON exceptions (status, id);

CREATE TRIGGER exceptions_keep_their_facts
    BEFORE DELETE OR TRUNCATE OR UPDATE OF id, kind, child_id, month, payment_id, agreement_id,
        placement_id, other_placement_id, owed_cents, owed_payee_id, paid_cents, opened_at
    ON exceptions FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER exceptions_steps_are_final
    BEFORE UPDATE ON exceptions FOR EACH ROW WHEN (
        OLD.settled_at IS NOT NULL
        OR (OLD.waived_at IS NOT NULL AND (OLD.waived_by, OLD.waived_at, OLD.waiver_reason)
            IS DISTINCT FROM (NEW.waived_by, NEW.waived_at, NEW.waiver_reason))
    ) EXECUTE FUNCTION refuse_change();
