-- Every table here has an index that starts with child_id, so the facts of a run of children are
-- one range of each.
CREATE TABLE subsidy_agreements (
    id                    uuid CONSTRAINT subsidy_agreements_pkey PRIMARY KEY,
    child_id              uuid NOT NULL,
    case_id               uuid,
    program               text NOT NULL,
    transfer_date         date,
    tanf_end_date         date,
    payments_begin_month  date,
    imported              boolean NOT NULL,
    -- These two repeat the latest transition that stands. With none, the agreement is pending.
    status                text NOT NULL,
    status_since          date,
    next_review_due       date NOT NULL,
    created_by            text NOT NULL,
    created_at            timestamptz NOT NULL,
    CONSTRAINT subsidy_agreements_by_child
        UNIQUE (child_id, id) INCLUDE (program, case_id, payments_begin_month),
    CONSTRAINT subsidy_agreements_known_program CHECK (program IN ('err', 'sg', 'rcs', 'nrsg')),
    CONSTRAINT subsidy_agreements_known_status
        CHECK (status IN ('pending', 'active', 'suspended', 'terminated')),
    CONSTRAINT subsidy_agreements_dated_unless_pending
        CHECK ((status = 'pending') = (status_since IS NULL)),
    CONSTRAINT subsidy_agreements_payments_begin_on_a_first
        CHECK (extract(day FROM payments_begin_month) = 1),
    CONSTRAINT subsidy_agreements_payments_begin_after_transfer CHECK (
        CASE WHEN transfer_date IS NULL THEN tanf_end_date IS NULL
            ELSE (payments_begin_month > greatest(transfer_date, tanf_end_date)) IS TRUE
        END
    )
);
CREATE INDEX subsidy_agreements_by_case ON subsidy_agreements (case_id) WHERE case_id IS NOT NULL;
CREATE INDEX subsidy_agreements_by_status ON subsidy_agreements (status, id);
CREATE INDEX subsidy_agreements_by_review ON subsidy_agreements (next_review_due, id)
    WHERE status IN ('active', 'suspended');

CREATE TRIGGER subsidy_agreements_keep_their_facts
    BEFORE DELETE OR UPDATE OF id, child_id, case_id, program, transfer_date, tanf_end_date,
        payments_begin_month, imported, created_by, created_at
    ON subsidy_agreements FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE subsidy_agreement_transitions (
    child_id           uuid NOT NULL,
    agreement_id       uuid NOT NULL,
    sequence           integer NOT NULL,
    status             text NOT NULL,
    effective_date     date NOT NULL,
    cause              text NOT NULL,
    note               text,
    recorded_by        text NOT NULL,
    recorded_at        timestamptz NOT NULL,
    retracted_by       text,
    retracted_at       timestamptz,
    retraction_reason  text,
    CONSTRAINT subsidy_agreement_transitions_pkey PRIMARY KEY (child_id, agreement_id, sequence),
    CONSTRAINT subsidy_agreement_transitions_of_an_agreement
        FOREIGN KEY (child_id, agreement_id) REFERENCES subsidy_agreements (child_id, id),
    CONSTRAINT subsidy_agreement_transitions_known_status
        CHECK (status IN ('active', 'suspended', 'terminated')),
    CONSTRAINT subsidy_agreement_transitions_known_cause CHECK (
        cause IN ('manual', 'import', 'review_overdue', 'review_completed', 'perdiem_handoff')
    ),
    CONSTRAINT subsidy_agreement_transitions_retraction_is_whole
        CHECK (num_nulls(retracted_by, retracted_at, retraction_reason) IN (0, 3))
);
CREATE UNIQUE INDEX subsidy_agreement_transitions_one_a_day
    ON subsidy_agreement_transitions (child_id, agreement_id, effective_date) INCLUDE (status)
    WHERE retracted_at IS NULL;

CREATE TRIGGER subsidy_agreement_transitions_append_only
    BEFORE DELETE OR TRUNCATE OR UPDATE OF child_id, agreement_id, sequence, status,
        effective_date, cause, note, recorded_by, recorded_at
    ON subsidy_agreement_transitions FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER subsidy_agreement_transitions_retraction_is_final
    BEFORE UPDATE ON subsidy_agreement_transitions
    FOR EACH ROW WHEN (OLD.retracted_at IS NOT NULL) EXECUTE FUNCTION refuse_change();

-- Each stretch of days on which an agreement is active. One that has not ended has no upper bound.
CREATE VIEW subsidy_active_intervals AS
SELECT began.child_id, began.agreement_id, agreement.program, daterange(began.effective_date, (
    SELECT min(later.effective_date) FROM subsidy_agreement_transitions AS later
    WHERE (later.child_id, later.agreement_id) = (began.child_id, began.agreement_id)
        AND later.effective_date > began.effective_date AND later.retracted_at IS NULL
)) AS days
FROM subsidy_agreement_transitions AS began
JOIN subsidy_agreements AS agreement
    ON (agreement.child_id, agreement.id) = (began.child_id, began.agreement_id)
WHERE began.status = 'active' AND began.retracted_at IS NULL;

CREATE TABLE subsidy_agreement_terms (
    id                    uuid NOT NULL,
    child_id              uuid NOT NULL,
    agreement_id          uuid NOT NULL,
    revision              integer NOT NULL,
    effective_date        date NOT NULL,
    monthly_amount_cents  bigint NOT NULL,
    payee_id              uuid NOT NULL,
    note                  text,
    recorded_by           text NOT NULL,
    recorded_at           timestamptz NOT NULL,
    -- A payment cites both columns, so it cannot be priced by another agreement's term.
    CONSTRAINT subsidy_agreement_terms_pkey PRIMARY KEY (agreement_id, id),
    CONSTRAINT subsidy_agreement_terms_one_per_revision UNIQUE (child_id, agreement_id, revision)
        INCLUDE (id, effective_date, monthly_amount_cents, payee_id),
    CONSTRAINT subsidy_agreement_terms_of_an_agreement
        FOREIGN KEY (child_id, agreement_id) REFERENCES subsidy_agreements (child_id, id),
    CONSTRAINT subsidy_agreement_terms_positive_amount CHECK (monthly_amount_cents > 0)
);
CREATE INDEX subsidy_agreement_terms_by_payee ON subsidy_agreement_terms (payee_id);

CREATE TRIGGER subsidy_agreement_terms_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON subsidy_agreement_terms
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE subsidy_agreement_reviews (
    child_id         uuid NOT NULL,
    agreement_id     uuid NOT NULL,
    sequence         integer NOT NULL,
    was_due          date NOT NULL,
    completed_on     date NOT NULL,
    next_review_due  date NOT NULL,
    note             text,
    recorded_by      text NOT NULL,
    recorded_at      timestamptz NOT NULL,
    CONSTRAINT subsidy_agreement_reviews_pkey PRIMARY KEY (child_id, agreement_id, sequence),
    CONSTRAINT subsidy_agreement_reviews_of_an_agreement
        FOREIGN KEY (child_id, agreement_id) REFERENCES subsidy_agreements (child_id, id),
    CONSTRAINT subsidy_agreement_reviews_next_is_not_earlier CHECK (next_review_due >= completed_on)
);

CREATE TRIGGER subsidy_agreement_reviews_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON subsidy_agreement_reviews
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- The last month for which the previous system paid an imported child's subsidy.
CREATE TABLE subsidy_paid_through (
    child_id      uuid CONSTRAINT subsidy_paid_through_pkey PRIMARY KEY,
    paid_through  date NOT NULL,
    CONSTRAINT subsidy_paid_through_is_a_month CHECK (extract(day FROM paid_through) = 1)
);

-- Without its row, a child's months would be paid a second time.
CREATE TRIGGER subsidy_paid_through_is_kept
    BEFORE DELETE OR TRUNCATE OR UPDATE OF child_id ON subsidy_paid_through
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE subsidy_paid_through_corrections (
    child_id         uuid NOT NULL,
    previous_month   date NOT NULL,
    corrected_month  date NOT NULL,
    recorded_by      text NOT NULL,
    recorded_at      timestamptz NOT NULL,
    CONSTRAINT subsidy_paid_through_corrections_of_a_child
        FOREIGN KEY (child_id) REFERENCES subsidy_paid_through
);
CREATE INDEX subsidy_paid_through_corrections_by_child
    ON subsidy_paid_through_corrections (child_id);

CREATE TRIGGER subsidy_paid_through_corrections_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON subsidy_paid_through_corrections
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
