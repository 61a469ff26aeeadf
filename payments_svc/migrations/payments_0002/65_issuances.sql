-- `amount_cents` stays what reaches the card. The month was issued that, plus the offset, less the
-- refund. A refund is a row of its own, under the month that was overissued.
ALTER TABLE issuances
    ADD COLUMN offset_cents integer NOT NULL DEFAULT 0,
    ADD COLUMN refund_cents integer NOT NULL DEFAULT 0,
    DROP CONSTRAINT issuances_in_whole_dollars,
    ADD CONSTRAINT issuances_in_whole_dollars CHECK (
        refund_cents > 0
        OR (amount_cents + offset_cents > 0 AND (amount_cents + offset_cents) % 100 = 0)
    ),
    DROP CONSTRAINT issuances_within_the_allotment,
    ADD CONSTRAINT issuances_within_the_allotment
        CHECK (amount_cents + offset_cents - refund_cents <= monthly_allotment_cents),
    ADD CONSTRAINT issuances_reduced_once_a_month
        CHECK (offset_cents = 0 OR (offset_cents > 0 AND amount_cents >= 0 AND sequence = 1)),
    ADD CONSTRAINT issuances_refund_stands_alone
        CHECK (refund_cents = 0 OR (refund_cents > 0 AND refund_cents = amount_cents AND sequence > 1));

CREATE TABLE overissuance_notices (
    debt_id              uuid CONSTRAINT overissuance_notices_pkey PRIMARY KEY
        CONSTRAINT overissuance_notices_of_a_debt REFERENCES debts,
    noticed_on           date NOT NULL,
    first_reduced_month  date NOT NULL,
    CONSTRAINT overissuance_notices_come_first CHECK (noticed_on < first_reduced_month)
);
CREATE TRIGGER overissuance_notices_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON overissuance_notices
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

ALTER TABLE runs ADD COLUMN household_id uuid;

CREATE TABLE restorations (
    id             uuid CONSTRAINT restorations_pkey PRIMARY KEY,
    household_id   uuid NOT NULL,
    months         date[] NOT NULL,
    amounts_cents  integer[] NOT NULL,
    reason         text NOT NULL,
    requested_by   text NOT NULL,
    requested_at   timestamptz NOT NULL,
    status         text NOT NULL,
    decided_by     text,
    decided_at     timestamptz,
    run_id         uuid CONSTRAINT restorations_issued_by_a_run REFERENCES runs,
    CONSTRAINT restorations_price_each_month CHECK (
        cardinality(months) > 0 AND cardinality(months) = cardinality(amounts_cents)
        AND 0 < ALL (amounts_cents)
    ),
    CONSTRAINT restorations_decision_is_whole CHECK (
        (status, num_nonnulls(decided_by, decided_at), run_id IS NOT NULL)
        IN (('pending', 0, false), ('rejected', 2, false), ('approved', 2, true))
    ),
    CONSTRAINT restorations_take_two CHECK (status <> 'approved' OR decided_by <> requested_by)
);
CREATE INDEX restorations_by_household ON restorations (household_id);
CREATE UNIQUE INDEX restorations_one_pending ON restorations (household_id)
    WHERE status = 'pending';
CREATE TRIGGER restorations_keep_their_facts
    BEFORE DELETE OR TRUNCATE OR UPDATE OF
        id, household_id, months, amounts_cents, reason, requested_by, requested_at
    ON restorations FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER restorations_decided_once
    BEFORE UPDATE ON restorations FOR EACH ROW WHEN (OLD.status <> 'pending')
    EXECUTE FUNCTION refuse_change();

CREATE TABLE snap_waivers (
    id             uuid CONSTRAINT snap_waivers_pkey PRIMARY KEY,
    household_id   uuid NOT NULL,
    month          date NOT NULL,
    issued_cents   integer NOT NULL,
    owed_cents     integer NOT NULL,
    loss_known_on  date,
    reason         text NOT NULL,
    waived_by      text NOT NULL,
    waived_at      timestamptz NOT NULL,
    CONSTRAINT snap_waivers_once UNIQUE (household_id, month, issued_cents, owed_cents),
    CONSTRAINT snap_waivers_of_an_excess_or_a_dated_loss CHECK (
        CASE WHEN loss_known_on IS NULL THEN issued_cents > owed_cents
        ELSE issued_cents < owed_cents END
    )
);
CREATE TRIGGER snap_waivers_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON snap_waivers
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
