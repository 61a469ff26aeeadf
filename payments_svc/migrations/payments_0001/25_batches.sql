CREATE TABLE batches (
    id                 uuid CONSTRAINT batches_pkey PRIMARY KEY,
    started_by         text NOT NULL,
    started_at         timestamptz NOT NULL,
    sealed_by          text,
    sealed_at          timestamptz,
    issued_on          date,
    line_count         integer NOT NULL DEFAULT 0,
    payment_count      integer NOT NULL DEFAULT 0,
    payments_cents     bigint NOT NULL DEFAULT 0,
    adjustment_count   integer NOT NULL DEFAULT 0,
    adjustments_cents  bigint NOT NULL DEFAULT 0,
    CONSTRAINT batches_seal_is_whole CHECK (num_nulls(sealed_by, sealed_at, issued_on) IN (0, 3))
);
CREATE UNIQUE INDEX batches_one_open ON batches ((true)) WHERE sealed_at IS NULL;
CREATE TRIGGER batches_sealed_never_change
    BEFORE UPDATE OR DELETE ON batches FOR EACH ROW WHEN (OLD.sealed_at IS NOT NULL)
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER batches_are_kept
    BEFORE TRUNCATE ON batches FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE FUNCTION require_open_batch() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM batches WHERE id = NEW.batch_id AND sealed_at IS NULL) THEN
        RAISE check_violation USING CONSTRAINT = TG_NAME, MESSAGE = 'the batch is not open';
    END IF;
    RETURN NEW;
END
$$;

-- A payment names its batch in one column that is set once, so it cannot be in two.
CREATE INDEX payments_by_batch ON payments (batch_id, payee_id, id) WHERE batch_id IS NOT NULL;
-- Without it, a batch's payments are listed by reading every earlier month.
CREATE INDEX payments_by_batch_and_month ON payments (batch_id, month, child_id, id)
    WHERE batch_id IS NOT NULL;
CREATE TRIGGER payments_join_an_open_batch
    BEFORE UPDATE OF batch_id ON payments FOR EACH ROW WHEN (NEW.batch_id IS NOT NULL)
    EXECUTE FUNCTION require_open_batch();

-- Cash sent for a payment's adjustments. A batch that is resumed may add to its own row.
CREATE TABLE adjustment_payouts (
    batch_id      uuid NOT NULL,
    payee_id      uuid NOT NULL,
    payment_id    uuid NOT NULL CONSTRAINT adjustment_payouts_of_a_payment REFERENCES payments,
    amount_cents  bigint NOT NULL CONSTRAINT adjustment_payouts_send_cash CHECK (amount_cents > 0),
    -- The payment's own. With a join in `batch_items`, PostgreSQL could not page through it in order.
    child_id      uuid NOT NULL,
    month         date NOT NULL,
    account       text NOT NULL,
    CONSTRAINT adjustment_payouts_pkey PRIMARY KEY (batch_id, payee_id, payment_id)
);
CREATE TRIGGER adjustment_payouts_join_an_open_batch
    BEFORE INSERT OR UPDATE ON adjustment_payouts FOR EACH ROW EXECUTE FUNCTION require_open_batch();
CREATE TRIGGER adjustment_payouts_stay
    BEFORE DELETE OR TRUNCATE OR UPDATE OF batch_id, payee_id, payment_id, child_id, month, account
    ON adjustment_payouts FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- With the condition inside the union, PostgreSQL would sort a whole batch for each page.
CREATE VIEW batch_items AS SELECT * FROM (
    SELECT batch_id, payee_id, id AS payment_id, 'payment' AS kind, child_id, month, account,
        net_amount_cents AS amount_cents
    FROM payments
    UNION ALL
    SELECT batch_id, payee_id, payment_id, 'adjustments', child_id, month, account, amount_cents
    FROM adjustment_payouts
) AS items WHERE batch_id IS NOT NULL;

-- Written as the batch is sealed.
CREATE TABLE batch_lines (
    batch_id      uuid NOT NULL,
    payee_id      uuid NOT NULL,
    line_number   integer NOT NULL,
    item_count    integer NOT NULL,
    amount_cents  bigint NOT NULL CONSTRAINT batch_lines_send_cash CHECK (amount_cents > 0),
    CONSTRAINT batch_lines_one_per_payee PRIMARY KEY (batch_id, payee_id)
);
CREATE TRIGGER batch_lines_join_an_open_batch
    BEFORE INSERT ON batch_lines FOR EACH ROW EXECUTE FUNCTION require_open_batch();
CREATE TRIGGER batch_lines_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON batch_lines
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE batch_line_returns (
    batch_id       uuid NOT NULL,
    payee_id       uuid NOT NULL,
    return_reason  text NOT NULL,
    returned_by    text NOT NULL,
    returned_at    timestamptz NOT NULL,
    CONSTRAINT batch_line_returns_once PRIMARY KEY (batch_id, payee_id),
    CONSTRAINT batch_line_returns_of_a_line FOREIGN KEY (batch_id, payee_id) REFERENCES batch_lines
);
CREATE TRIGGER batch_line_returns_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON batch_line_returns
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
