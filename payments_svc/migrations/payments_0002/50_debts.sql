CREATE TABLE debts (
    id            uuid CONSTRAINT debts_pkey PRIMARY KEY,
    origin        text NOT NULL,
    payee_id      uuid,
    household_id  uuid,
    -- A payee's debt is for one payment, whose child, month and account these are.
    payment_id    uuid CONSTRAINT debts_of_a_payment REFERENCES payments,
    child_id      uuid,
    month         date,
    account       text,
    cause         text,
    opened_by     text NOT NULL,
    opened_at     timestamptz NOT NULL,
    CONSTRAINT debts_one_per_payment UNIQUE (payment_id),
    CONSTRAINT debts_debtor_fits_origin CHECK (
        CASE WHEN origin = 'overissuance'
            THEN num_nulls(household_id, cause) = 0 AND num_nonnulls(payee_id, payment_id, child_id) = 0
            ELSE origin IN ('decrease', 'returned_payment', 'upgrade')
                AND num_nulls(payee_id, payment_id, child_id, month, account) = 0
                AND num_nonnulls(household_id, cause) = 0
        END
    )
);
CREATE INDEX debts_by_age ON debts (opened_at, id);
CREATE INDEX debts_by_payee ON debts (payee_id) WHERE payee_id IS NOT NULL;
CREATE INDEX debts_by_child ON debts (child_id) WHERE child_id IS NOT NULL;
CREATE INDEX debts_by_household ON debts (household_id) WHERE household_id IS NOT NULL;

-- A reversal has the kind of what it reverses, so the sum of each kind is net of reversals.
CREATE TABLE debt_entries (
    id               uuid CONSTRAINT debt_entries_pkey PRIMARY KEY,
    number           bigint GENERATED ALWAYS AS IDENTITY,
    debt_id          uuid NOT NULL CONSTRAINT debt_entries_of_a_debt REFERENCES debts,
    kind             text NOT NULL,
    -- What it adds to the balance.
    amount_cents     bigint NOT NULL,
    -- What it adds to the cash that goes back to the debtor whatever the balance.
    give_back_cents  bigint NOT NULL,
    -- The batch or issuance that carried an offset or a refund, or that came back with it.
    disbursement_id  uuid,
    -- The month whose limit an offset counts against.
    month            date,
    reverses_id      uuid CONSTRAINT debt_entries_reverse_an_entry REFERENCES debt_entries,
    reference        text,
    reason           text,
    posted_by        text NOT NULL,
    approved_by      text,
    posted_at        timestamptz NOT NULL,
    CONSTRAINT debt_entries_fit_their_kind CHECK (
        CASE kind
            WHEN 'overpaid' THEN amount_cents <> 0 AND reverses_id IS NULL
            WHEN 'confirmation' THEN amount_cents <= 0 OR reverses_id IS NOT NULL
            WHEN 'repayment' THEN reference IS NOT NULL AND (amount_cents < 0 OR reverses_id IS NOT NULL)
            WHEN 'offset' THEN month IS NOT NULL
                AND (reverses_id IS NOT NULL OR (amount_cents < 0 AND disbursement_id IS NOT NULL))
            WHEN 'refund' THEN disbursement_id IS NOT NULL
                AND (amount_cents > give_back_cents) = (reverses_id IS NULL)
            WHEN 'write_off' THEN amount_cents <> 0
            ELSE false
        END
        AND (give_back_cents = 0 OR kind IN ('offset', 'refund'))
    ),
    CONSTRAINT debt_entries_two_people_give_money_away CHECK (
        NOT (
            (kind = 'write_off' AND amount_cents < 0 AND reverses_id IS NULL)
            OR (kind = 'offset' AND give_back_cents > 0)
        ) OR (approved_by <> posted_by) IS TRUE
    )
);
CREATE INDEX debt_entries_by_debt ON debt_entries (debt_id, number);
-- An offset that people reversed can still come back with its disbursement.
CREATE UNIQUE INDEX debt_entries_reversed_once ON debt_entries (reverses_id, disbursement_id)
    NULLS NOT DISTINCT WHERE reverses_id IS NOT NULL;
CREATE UNIQUE INDEX debt_entries_carried_once ON debt_entries (disbursement_id, debt_id, kind)
    WHERE disbursement_id IS NOT NULL AND reverses_id IS NULL;

-- A debt's last plan is in force.
CREATE TABLE debt_plans (
    number         bigint GENERATED ALWAYS AS IDENTITY,
    debt_id        uuid NOT NULL CONSTRAINT debt_plans_of_a_debt REFERENCES debts,
    monthly_cents  bigint NOT NULL CONSTRAINT debt_plans_never_pay CHECK (monthly_cents >= 0),
    reason         text NOT NULL,
    recorded_by    text NOT NULL,
    recorded_at    timestamptz NOT NULL,
    CONSTRAINT debt_plans_pkey PRIMARY KEY (debt_id, number)
);

-- A household's debt as it stands after a hearing or a new finding. `debts` keeps the cause that it
-- was established with, which sealed hand-overs state.
CREATE TABLE debt_amendments (
    number               bigint GENERATED ALWAYS AS IDENTITY,
    debt_id              uuid NOT NULL CONSTRAINT debt_amendments_of_a_debt REFERENCES debts,
    cause                text NOT NULL,
    hearing              text,
    -- Set if the household was given a new notice.
    first_reduced_month  date,
    reason               text NOT NULL,
    recorded_by          text NOT NULL,
    recorded_at          timestamptz NOT NULL,
    CONSTRAINT debt_amendments_pkey PRIMARY KEY (debt_id, number)
);

-- What waits for a second person: a write-off, an entry's reversal, or the refund that an entry caused.
CREATE TABLE debt_proposals (
    id            uuid CONSTRAINT debt_proposals_pkey PRIMARY KEY,
    debt_id       uuid NOT NULL CONSTRAINT debt_proposals_of_a_debt REFERENCES debts,
    kind          text NOT NULL,
    entry_id      uuid CONSTRAINT debt_proposals_of_an_entry REFERENCES debt_entries,
    amount_cents  bigint NOT NULL,
    reason        text NOT NULL,
    status        text NOT NULL,
    proposed_by   text NOT NULL,
    proposed_at   timestamptz NOT NULL,
    decided_by    text,
    decided_at    timestamptz,
    CONSTRAINT debt_proposals_fit_their_kind CHECK (
        kind IN ('write_off', 'reversal', 'refund') AND (kind = 'write_off') = (entry_id IS NULL)
    ),
    CONSTRAINT debt_proposals_decision_is_whole CHECK (
        status IN ('pending', 'approved', 'rejected')
        AND num_nulls(decided_by, decided_at) = CASE status WHEN 'pending' THEN 2 ELSE 0 END
    )
);
CREATE INDEX debt_proposals_by_debt ON debt_proposals (debt_id);
-- A cheque is recorded whatever else is pending.
CREATE UNIQUE INDEX debt_proposals_one_pending ON debt_proposals (debt_id)
    WHERE status = 'pending' AND kind <> 'refund';

CREATE TRIGGER debts_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON debts
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER debt_entries_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON debt_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER debt_plans_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON debt_plans
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER debt_amendments_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON debt_amendments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER debt_proposals_keep_their_facts
    BEFORE DELETE OR TRUNCATE
        OR UPDATE OF id, debt_id, kind, entry_id, amount_cents, reason, proposed_by, proposed_at
    ON debt_proposals FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER debt_proposals_decided_once
    BEFORE UPDATE ON debt_proposals FOR EACH ROW WHEN (OLD.status <> 'pending')
    EXECUTE FUNCTION refuse_change();

-- No balance is stored. Each is the sum of its entries.
CREATE VIEW debt_balances AS
    SELECT id, origin, payee_id, household_id, payment_id, child_id, month, account, opened_by, opened_at,
        coalesce((
            SELECT cause FROM debt_amendments WHERE debt_id = debts.id ORDER BY number DESC LIMIT 1
        ), cause) AS cause,
        (SELECT hearing FROM debt_amendments WHERE debt_id = debts.id ORDER BY number DESC LIMIT 1)
            AS hearing,
        sums.*, give_back_cents + greatest(0, -balance_cents) AS refund_due_cents,
        coalesce((
            SELECT monthly_cents FROM debt_plans WHERE debt_id = debts.id ORDER BY number DESC LIMIT 1
        ), 0) AS monthly_cents,
        (
            SELECT id FROM debt_proposals WHERE debt_id = debts.id AND status = 'pending'
            ORDER BY kind <> 'refund', id LIMIT 1
        ) AS pending_proposal_id,
        EXISTS (
            SELECT FROM debt_proposals WHERE debt_id = debts.id AND status = 'pending' AND kind = 'refund'
        ) AS refund_waits
    FROM debts, LATERAL (
        SELECT coalesce(sum(amount_cents), 0)::bigint AS balance_cents,
            coalesce(sum(amount_cents) FILTER (WHERE kind = 'overpaid'), 0)::bigint AS overpaid_cents,
            coalesce(-sum(amount_cents) FILTER (WHERE kind = 'write_off'), 0)::bigint
                AS written_off_cents,
            coalesce(sum(give_back_cents), 0)::bigint AS give_back_cents,
            -- Entries of this kind confirm and unconfirm by turns.
            debts.origin <> 'upgrade' OR mod(count(*) FILTER (WHERE kind = 'confirmation'), 2) = 1
                AS confirmed
        FROM debt_entries WHERE debt_id = debts.id
    ) AS sums;

-- Each overpayment on file is a debt, as old as the last decision or return that bore on it.
WITH overpayments AS (
    SELECT gen_random_uuid() AS debt_id, balance.*, greatest(voided_at, (
        SELECT max(decided_at) FROM adjustments
        WHERE payment_id = balance.payment_id AND status = 'approved'
    ), issued_at) AS since
    FROM adjustment_balances AS balance JOIN payments ON id = payment_id WHERE due_cents < 0
), opened AS (
    INSERT INTO debts (id, origin, payee_id, payment_id, child_id, month, account, opened_by, opened_at)
    SELECT debt_id, 'upgrade', payee_id, payment_id, child_id, month, account, 'system', since
    FROM overpayments
)
INSERT INTO debt_entries (id, debt_id, kind, amount_cents, give_back_cents, reason, posted_by, posted_at)
SELECT gen_random_uuid(), debt_id, 'overpaid', -due_cents, 0, 'On file at the upgrade.', 'system', since
FROM overpayments;
