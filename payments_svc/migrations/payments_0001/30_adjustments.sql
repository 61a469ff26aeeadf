CREATE TABLE adjustments (
    id             uuid CONSTRAINT adjustments_pkey PRIMARY KEY,
    payment_id     uuid NOT NULL CONSTRAINT adjustments_of_a_payment REFERENCES payments,
    child_id       uuid NOT NULL,
    payee_id       uuid NOT NULL,
    month          date NOT NULL,
    amount_cents   bigint NOT NULL,
    reason         text NOT NULL,
    -- How things stood when it was keyed. Approval refuses it if they have moved.
    owed_cents     bigint NOT NULL,
    owed_payee_id  uuid,
    paid_cents     bigint NOT NULL,
    status         text NOT NULL,
    created_by     text NOT NULL,
    created_at     timestamptz NOT NULL,
    decided_by     text,
    decided_at     timestamptz,
    decision_note  text,
    CONSTRAINT adjustments_change_something CHECK (amount_cents <> 0),
    CONSTRAINT adjustments_known_status CHECK (status IN ('pending', 'approved', 'rejected')),
    CONSTRAINT adjustments_decision_is_whole
        CHECK (num_nulls(decided_by, decided_at) = CASE status WHEN 'pending' THEN 2 ELSE 0 END),
    CONSTRAINT adjustments_approved_by_another CHECK (status <> 'approved' OR decided_by <> created_by)
);
CREATE UNIQUE INDEX adjustments_one_pending_per_payment ON adjustments (payment_id)
    WHERE status = 'pending';
CREATE INDEX adjustments_by_payment ON adjustments (payment_id, id);
CREATE INDEX adjustments_by_child ON adjustments (child_id, id);
CREATE INDEX adjustments_by_payee ON adjustments (payee_id, id);
CREATE INDEX adjustments_by_status ON adjustments (status, id);

CREATE TRIGGER adjustments_keep_their_facts
    BEFORE DELETE OR TRUNCATE OR UPDATE OF id, payment_id, child_id, payee_id, month, amount_cents,
        reason, owed_cents, owed_payee_id, paid_cents, created_by, created_at
    ON adjustments FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER adjustments_decided_once
    BEFORE UPDATE ON adjustments FOR EACH ROW WHEN (OLD.status <> 'pending')
    EXECUTE FUNCTION refuse_change();

-- Positive is cash still to send, and negative is cash to recover. A returned payment's
-- adjustments count for nothing, so whatever another batch sent for them is to be recovered.
CREATE VIEW adjustment_balances AS
    SELECT id AS payment_id, child_id, payee_id, month, account,
        CASE status WHEN 'voided' THEN 0 ELSE adjusted_cents END - adjustments_sent_cents
            AS due_cents
    FROM payments WHERE adjusted_cents <> 0 OR adjustments_sent_cents <> 0;
CREATE INDEX payments_adjusted ON payments (child_id)
    WHERE adjusted_cents <> 0 OR adjustments_sent_cents <> 0;
