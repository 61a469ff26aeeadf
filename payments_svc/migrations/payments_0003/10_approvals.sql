DROP TABLE seconded_entries;

-- A first approval is kept on its payment, so a payment that replaces this one starts without it.
ALTER TABLE payments
    ADD COLUMN first_approved_by text,
    ADD COLUMN first_approved_at timestamptz,
    ADD CONSTRAINT payments_first_approval_is_whole
        CHECK (num_nulls(first_approved_by, first_approved_at) <> 1);

-- The approvals that a payment had when they were withdrawn.
CREATE TABLE withdrawn_approvals (
    child_id           uuid NOT NULL,
    payment_id         uuid NOT NULL,
    first_approved_by  text,
    first_approved_at  timestamptz,
    approved_by        text,
    approved_at        timestamptz,
    reason             text NOT NULL,
    withdrawn_by       text NOT NULL,
    withdrawn_at       timestamptz NOT NULL
);
CREATE INDEX withdrawn_approvals_by_child ON withdrawn_approvals (child_id);
CREATE TRIGGER withdrawn_approvals_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON withdrawn_approvals
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE OR REPLACE TRIGGER payments_steps_are_final
    BEFORE UPDATE ON payments FOR EACH ROW WHEN (
        -- Cash sent for a voided row's adjustments can still come back from the bank.
        (OLD.status = 'voided' AND (
            NEW.adjustments_sent_cents >= OLD.adjustments_sent_cents
            OR (OLD.voided_by, OLD.voided_at) IS DISTINCT FROM (NEW.voided_by, NEW.voided_at)
        ))
        -- An approval can be withdrawn until its payment is issued. It cannot be rewritten.
        OR (OLD.approved_at IS NOT NULL AND (OLD.status, NEW.status) <> ('approved', 'pending') AND
            (OLD.approved_by, OLD.approved_at) IS DISTINCT FROM (NEW.approved_by, NEW.approved_at))
        OR (OLD.issued_at IS NOT NULL AND
            (OLD.issued_by, OLD.issued_at, OLD.batch_id)
                IS DISTINCT FROM (NEW.issued_by, NEW.issued_at, NEW.batch_id))
        OR (OLD.cleared_at IS NOT NULL AND
            (OLD.cleared_by, OLD.cleared_at) IS DISTINCT FROM (NEW.cleared_by, NEW.cleared_at))
    ) EXECUTE FUNCTION refuse_unless_read_back();
