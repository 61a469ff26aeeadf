-- Money that reached a payee outside a batch: a hand cheque, or a line that was on record as returned.
-- Once it is recorded it has a batch of one line, with the same id, which is never handed over.
CREATE TABLE outside_payments (
    id               uuid CONSTRAINT outside_payments_pkey PRIMARY KEY,
    payee_id         uuid NOT NULL,
    amount_cents     bigint NOT NULL,
    paid_on          date NOT NULL,
    reference        text,
    -- It is either the money of a batch's line, or a cheque for a child's month.
    batch_id         uuid,
    child_id         uuid,
    month            date,
    payment_id       uuid,
    -- For a cheque that is recorded again after a restore: the id that its payment had.
    lost_payment_id  uuid,
    -- Set if it comes from the bank's file: what the file said.
    bank_said        text,
    reason           text,
    keyed_by         text,
    listed_at        timestamptz NOT NULL,
    status           text NOT NULL,
    decided_by       text,
    decided_at       timestamptz,
    -- The batch whose return it undid: `batch_id`, or that of an earlier undoing which came back too.
    undone_batch_id  uuid,
    CONSTRAINT outside_payments_of_a_line FOREIGN KEY (batch_id, payee_id) REFERENCES batch_lines,
    CONSTRAINT outside_payments_of_a_line_or_a_month CHECK (
        CASE WHEN batch_id IS NULL THEN num_nulls(child_id, month, reference) = 0 AND amount_cents > 0
            ELSE num_nonnulls(child_id, month, payment_id) = 0
        END
    ),
    CONSTRAINT outside_payments_decision_is_whole CHECK (
        status IN ('pending', 'recorded', 'rejected')
        AND num_nulls(decided_by, decided_at) = CASE status WHEN 'pending' THEN 2 ELSE 0 END
    ),
    CONSTRAINT outside_payments_take_two_or_the_bank
        CHECK (status <> 'recorded' OR coalesce(keyed_by <> decided_by, bank_said IS NOT NULL))
);
CREATE INDEX outside_payments_by_payee ON outside_payments (payee_id, batch_id);
CREATE INDEX outside_payments_pending ON outside_payments (id) WHERE status = 'pending';
CREATE TRIGGER outside_payments_decided_once
    BEFORE UPDATE ON outside_payments FOR EACH ROW WHEN (OLD.status <> 'pending')
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER outside_payments_are_kept BEFORE DELETE OR TRUNCATE ON outside_payments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- An outside payment's batch is open only within its own transaction, so it can be made while a
-- real batch is being issued.
ALTER TABLE batches ADD COLUMN is_outside boolean NOT NULL DEFAULT false;
DROP INDEX batches_one_open;
CREATE UNIQUE INDEX batches_one_open ON batches ((true)) WHERE sealed_at IS NULL AND NOT is_outside;

-- Returned payments that an outside payment has made good. Each still names its first batch.
CREATE TABLE restored_payments (
    batch_id      uuid NOT NULL,
    payee_id      uuid NOT NULL,
    payment_id    uuid NOT NULL,
    child_id      uuid NOT NULL,
    month         date NOT NULL,
    account       text NOT NULL,
    amount_cents  bigint NOT NULL,
    CONSTRAINT restored_payments_pkey PRIMARY KEY (batch_id, payee_id, payment_id)
);
CREATE INDEX restored_payments_by_payee ON restored_payments (payee_id);
CREATE TRIGGER restored_payments_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON restored_payments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- With the condition inside the union, PostgreSQL would sort a whole batch for each page.
CREATE OR REPLACE VIEW batch_items AS SELECT * FROM (
    SELECT batch_id, payee_id, id AS payment_id, 'payment' AS kind, child_id, month, account,
        net_amount_cents AS amount_cents, NULL::uuid AS debt_id
    FROM payments
    UNION ALL
    SELECT batch_id, payee_id, payment_id, 'payment', child_id, month, account, amount_cents, NULL
    FROM restored_payments
    UNION ALL
    SELECT batch_id, payee_id, payment_id, 'adjustments', child_id, month, account, amount_cents, NULL
    FROM adjustment_payouts
    UNION ALL
    SELECT batch_id, payee_id, payment_id, kind, child_id, month, account, amount_cents, debt_id
    FROM batch_debt_items
) AS items WHERE batch_id IS NOT NULL;

-- The returns that have not been undone, or whose money has come back again since.
CREATE VIEW returns_in_force AS
    SELECT * FROM batch_line_returns AS back WHERE NOT EXISTS (
        SELECT FROM outside_payments AS undoing
        WHERE (batch_id, payee_id) = (back.batch_id, back.payee_id) AND undone_batch_id IS NOT NULL
            AND NOT EXISTS (
                SELECT FROM batch_line_returns WHERE (batch_id, payee_id) = (undoing.id, undoing.payee_id)
            )
    );

-- A voided payment is final, unless we learn that cash did go out for it: from a hand-over that is
-- read back after a restore, or from an outside payment. Either batch is open only within its own
-- transaction. A read-back may also take an issued payment out of a batch that never left.
CREATE OR REPLACE FUNCTION refuse_unless_read_back() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.status = 'voided' AND EXISTS (
        SELECT FROM read_back_items JOIN batches ON batches.id = batch_id
        WHERE payment_id = OLD.id AND sealed_at IS NULL
    ) OR OLD.void_cause = 'batch_line_returned' AND EXISTS (
        SELECT FROM batches WHERE is_outside AND sealed_at IS NULL
    ) OR is_taking_back_unsent_money() THEN
        RETURN NEW;
    END IF;
    RAISE check_violation USING
        CONSTRAINT = TG_NAME, MESSAGE = format('%s refuses this %s', TG_TABLE_NAME, TG_OP);
END
$$;
ALTER FUNCTION refuse_unless_read_back RENAME TO refuse_unless_cash_went_out;

-- The bank may report that one line cleared, or came back, more than once.
ALTER TABLE bank_reports
    DROP CONSTRAINT bank_reports_once,
    ADD CONSTRAINT bank_reports_once PRIMARY KEY (batch_id, payee_id, status, bank_date, reference);

-- A person asked for a hold while a return's hold was in force. Undoing the return does not end it.
ALTER TABLE payee_holds ADD COLUMN is_also_by_hand boolean NOT NULL DEFAULT false;

ALTER TABLE debts
    DROP CONSTRAINT debts_debtor_fits_origin,
    ADD CONSTRAINT debts_debtor_fits_origin CHECK (
        CASE WHEN origin = 'overissuance'
            THEN num_nulls(household_id, cause) = 0 AND num_nonnulls(payee_id, payment_id, child_id) = 0
            ELSE origin IN ('decrease', 'returned_payment', 'upgrade', 'outside_payment')
                AND num_nulls(payee_id, payment_id, child_id, month, account) = 0
                AND num_nonnulls(household_id, cause) = 0
        END
    );

-- The bank never answers for a line of $0. This index finds them without reading the other lines.
CREATE INDEX batch_lines_of_zero ON batch_lines (batch_id, payee_id) WHERE amount_cents = 0;
