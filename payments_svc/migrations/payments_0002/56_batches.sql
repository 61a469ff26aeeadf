-- Offsets and refunds, written as the batch is sealed.
CREATE TABLE batch_debt_items (
    batch_id      uuid NOT NULL,
    payee_id      uuid NOT NULL,
    -- The debt's own. With a join in `batch_items`, PostgreSQL could not page through it in order.
    payment_id    uuid NOT NULL,
    kind          text NOT NULL,
    child_id      uuid NOT NULL,
    month         date NOT NULL,
    account       text NOT NULL,
    amount_cents  bigint NOT NULL,
    debt_id       uuid NOT NULL CONSTRAINT batch_debt_items_of_a_debt REFERENCES debts,
    CONSTRAINT batch_debt_items_pkey PRIMARY KEY (batch_id, payee_id, payment_id, kind),
    CONSTRAINT batch_debt_items_sign_fits_kind
        CHECK ((kind, sign(amount_cents)) IN (('offset', -1), ('refund', 1)))
);
CREATE TRIGGER batch_debt_items_join_an_open_batch
    BEFORE INSERT ON batch_debt_items FOR EACH ROW EXECUTE FUNCTION require_open_batch();
CREATE TRIGGER batch_debt_items_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON batch_debt_items
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- With the condition inside the union, PostgreSQL would sort a whole batch for each page.
CREATE OR REPLACE VIEW batch_items AS SELECT * FROM (
    SELECT batch_id, payee_id, id AS payment_id, 'payment' AS kind, child_id, month, account,
        net_amount_cents AS amount_cents, NULL::uuid AS debt_id
    FROM payments
    UNION ALL
    SELECT batch_id, payee_id, payment_id, 'adjustments', child_id, month, account, amount_cents, NULL
    FROM adjustment_payouts
    UNION ALL
    SELECT batch_id, payee_id, payment_id, kind, child_id, month, account, amount_cents, debt_id
    FROM batch_debt_items
) AS items WHERE batch_id IS NOT NULL;

ALTER TABLE batches
    ADD COLUMN offset_count integer NOT NULL DEFAULT 0,
    ADD COLUMN offsets_cents bigint NOT NULL DEFAULT 0,
    ADD COLUMN refund_count integer NOT NULL DEFAULT 0,
    ADD COLUMN refunds_cents bigint NOT NULL DEFAULT 0;

-- An offset may take all of a line.
ALTER TABLE batch_lines
    DROP CONSTRAINT batch_lines_send_cash,
    ADD CONSTRAINT batch_lines_take_no_cash CHECK (amount_cents >= 0);

-- The hold that a return placed, or found in force. Returns of 0.1.0 hold nobody.
ALTER TABLE batch_line_returns
    ADD COLUMN hold_id uuid CONSTRAINT batch_line_returns_under_a_hold REFERENCES payee_holds;

-- A payee's statement finds their payments by `payments_by_payee`, and the rest by these.
CREATE INDEX adjustment_payouts_by_payee ON adjustment_payouts (payee_id);
CREATE INDEX batch_debt_items_by_payee ON batch_debt_items (payee_id);
CREATE INDEX batch_line_returns_by_payee ON batch_line_returns (payee_id);

-- What the bank's files have said of a line. One that cleared may still come back.
CREATE TABLE bank_reports (
    batch_id     uuid NOT NULL,
    payee_id     uuid NOT NULL,
    status       text NOT NULL
        CONSTRAINT bank_reports_known_status CHECK (status IN ('cleared', 'returned')),
    bank_date    date NOT NULL,
    reference    text NOT NULL,
    recorded_by  text NOT NULL,
    recorded_at  timestamptz NOT NULL,
    CONSTRAINT bank_reports_once PRIMARY KEY (batch_id, payee_id, status),
    CONSTRAINT bank_reports_of_a_line FOREIGN KEY (batch_id, payee_id) REFERENCES batch_lines
);

-- The lines that have cleared, by a file or by hand.
CREATE TABLE cleared_lines (
    batch_id  uuid NOT NULL,
    payee_id  uuid NOT NULL,
    CONSTRAINT cleared_lines_once PRIMARY KEY (batch_id, payee_id)
);
-- What each statement added to them, so that a list of batches need not read every line.
CREATE TABLE batch_clearings (
    batch_id      uuid NOT NULL,
    line_count    integer NOT NULL,
    amount_cents  bigint NOT NULL
);
CREATE INDEX batch_clearings_by_batch ON batch_clearings (batch_id);
CREATE FUNCTION count_cleared_lines() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO batch_clearings SELECT batch_id, count(*), sum(amount_cents)
    FROM added JOIN batch_lines USING (batch_id, payee_id) GROUP BY batch_id;
    RETURN NULL;
END
$$;
CREATE TRIGGER cleared_lines_are_counted AFTER INSERT ON cleared_lines
    REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION count_cleared_lines();

CREATE TRIGGER bank_reports_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON bank_reports
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER cleared_lines_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON cleared_lines
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER batch_clearings_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON batch_clearings
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- 0.1.0 cleared only payments. A line that has none goes with the rest of its batch.
WITH lines AS (
    SELECT batch_id, payee_id, bool_and(status = 'cleared') AS cleared FROM payments
    WHERE batch_id IS NOT NULL AND status <> 'voided' GROUP BY batch_id, payee_id
), whole AS (
    SELECT batch_id, bool_and(cleared) AS cleared FROM lines GROUP BY batch_id
)
INSERT INTO cleared_lines
SELECT batch_id, payee_id
FROM batch_lines LEFT JOIN lines USING (batch_id, payee_id) JOIN whole USING (batch_id)
    LEFT JOIN batch_line_returns USING (batch_id, payee_id)
WHERE coalesce(lines.cleared, whole.cleared) AND returned_at IS NULL;
