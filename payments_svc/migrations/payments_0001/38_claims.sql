-- What each payment costs as things stand. An increase counts once its cash is sent
-- (45 CFR 95.13), and a decrease as soon as it is approved.
CREATE VIEW payment_costs AS
    SELECT id AS payment_id, child_id, month, account, ffp_rate_basis_points, funding, amount_cents,
        round(amount_cents * ffp_rate_basis_points / 10000.0)::bigint AS federal_share_cents
    FROM payments, LATERAL (
        SELECT net_amount_cents + least(adjusted_cents, adjustments_sent_cents) AS amount_cents,
            CASE
                WHEN agreement_id IS NOT NULL THEN 'tanf'
                WHEN ive_eligible THEN 'ive'
                ELSE 'state'
            END AS funding
    ) AS cost
    WHERE batch_id IS NOT NULL AND status <> 'voided';

-- Every change to those costs, on the day it was made. It only grows, so a past quarter stands.
CREATE TABLE claim_entries (
    number                 bigint GENERATED ALWAYS AS IDENTITY,
    posted_on              date NOT NULL,
    payment_id             uuid NOT NULL,
    child_id               uuid NOT NULL,
    month                  date NOT NULL,
    cause                  text NOT NULL,
    funding                text NOT NULL,
    account                text NOT NULL,
    ffp_rate_basis_points  integer NOT NULL,
    amount_cents           bigint NOT NULL,
    federal_share_cents    bigint NOT NULL,
    posted_by              text NOT NULL,
    posted_at              timestamptz NOT NULL,
    CONSTRAINT claim_entries_pkey PRIMARY KEY (posted_on, number),
    CONSTRAINT claim_entries_federal_share_only_under_ive
        CHECK (funding = 'ive' OR (funding IN ('state', 'tanf') AND federal_share_cents = 0))
);
CREATE INDEX claim_entries_by_payment ON claim_entries (payment_id);
CREATE TRIGGER claim_entries_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON claim_entries
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
