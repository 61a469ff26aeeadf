DROP INDEX payments_one_subsidy_per_agreement_month_v2, payments_one_perdiem_per_placement_period,
    payments_one_live_perdiem_per_placement_month;

ALTER TABLE payments
    -- What it arises from. A one-off is keyed by a person, and has no agreement and no placement.
    ADD COLUMN origin text NOT NULL GENERATED ALWAYS AS (
        CASE payment_type
            WHEN 'per_diem' THEN 'placement'
            WHEN 'one_off' THEN 'one_off'
            ELSE 'agreement'
        END
    ) STORED,
    ADD COLUMN one_off_kind text,
    -- Who may bear a one-off, by the policy when it was keyed. 'ive' needs an eligible child too.
    ADD COLUMN one_off_funding text,
    ADD COLUMN reason text,
    -- The exception that a one-off pays.
    ADD COLUMN exception_id uuid,
    ADD COLUMN cancellation_reason text,
    -- Each day's rate, if they are not all the first day's.
    ADD COLUMN daily_rates_cents bigint[],
    -- The payment to another payee that this one takes the place of.
    ADD COLUMN replaces_payment_id uuid,
    -- The parts of the payment and of its adjustments that are for IV-E eligible days.
    ADD COLUMN ive_cents bigint NOT NULL DEFAULT 0,
    ADD COLUMN ive_adjusted_cents bigint NOT NULL DEFAULT 0,
    -- The part of those that came too late to be claimed.
    ADD COLUMN ive_barred_cents bigint NOT NULL DEFAULT 0,
    DROP CONSTRAINT payments_origin_exclusive,
    DROP CONSTRAINT payments_type_fits_origin,
    DROP CONSTRAINT payments_perdiem_within_month,
    DROP CONSTRAINT payments_perdiem_days_times_rate,
    DROP CONSTRAINT payments_known_void_cause,
    DISABLE TRIGGER payments_steps_are_final;

UPDATE payments SET ive_cents = net_amount_cents, ive_adjusted_cents = adjusted_cents
WHERE ive_eligible;

CREATE FUNCTION sum_of(amounts bigint[]) RETURNS numeric IMMUTABLE
    RETURN (SELECT sum(amount) FROM unnest(amounts) AS amount);

ALTER TABLE payments
    ADD CONSTRAINT payments_origin_exclusive CHECK (
        CASE
            WHEN agreement_id IS NOT NULL THEN term_id IS NOT NULL
                AND num_nonnulls(placement_id, foster_home_id, revision, one_off_kind) = 0
            WHEN one_off_kind IS NOT NULL
                THEN num_nonnulls(term_id, placement_id, foster_home_id, revision) = 0
            ELSE term_id IS NULL AND num_nulls(placement_id, foster_home_id, revision, case_id) = 0
        END
    ),
    ADD CONSTRAINT payments_type_fits_origin CHECK (
        CASE
            WHEN agreement_id IS NOT NULL
                THEN payment_type IN ('subsidy_err', 'subsidy_sg', 'subsidy_rcs', 'subsidy_nrsg')
            WHEN one_off_kind IS NOT NULL THEN payment_type = 'one_off'
            ELSE payment_type = 'per_diem'
        END
    ),
    ADD CONSTRAINT payments_perdiem_within_month CHECK (
        origin <> 'placement' OR (month <= period_start AND period_end < month + interval '1 month')
    ),
    ADD CONSTRAINT payments_known_void_cause CHECK (void_cause IN (
        'subsidy_reconciliation', 'perdiem_exclusivity', 'placement_ended', 'placement_retracted',
        'perdiem_reconciliation', 'batch_line_returned', 'cancelled'
    )),
    ADD CONSTRAINT payments_one_off_is_whole CHECK (
        CASE origin
            WHEN 'one_off' THEN num_nulls(one_off_funding, reason) = 0
                AND (cancellation_reason IS NULL) = (void_cause IS DISTINCT FROM 'cancelled')
            ELSE num_nonnulls(one_off_funding, reason, exception_id, cancellation_reason) = 0
        END
    ),
    ADD CONSTRAINT payments_one_off_single_day CHECK (
        origin <> 'one_off' OR (
            period_start = period_end AND date_trunc('month', period_start::timestamp) = month
            AND day_count = 1
            AND daily_rate_cents = gross_amount_cents AND gross_amount_cents = net_amount_cents
        )
    ),
    ADD CONSTRAINT payments_one_off_ive_only_if_allowed CHECK (
        one_off_funding = 'ive' OR (one_off_funding IN ('state', 'tanf') AND NOT ive_eligible)
            OR one_off_funding IS NULL
    ),
    ADD CONSTRAINT payments_one_off_approved_by_another
        CHECK (origin <> 'one_off' OR approved_by <> created_by),
    ADD CONSTRAINT payments_perdiem_days_times_rate CHECK (
        origin <> 'placement' OR (
            day_count > 0 AND day_count = period_end - period_start + 1
            AND net_amount_cents <= gross_amount_cents
            AND CASE WHEN daily_rates_cents IS NULL
                THEN gross_amount_cents = day_count * daily_rate_cents
                ELSE (cardinality(daily_rates_cents), daily_rates_cents[1], sum_of(daily_rates_cents))
                    = (day_count, daily_rate_cents, gross_amount_cents)
            END
        )
    ),
    ADD CONSTRAINT payments_ive_part_of_the_amount CHECK (
        ive_cents BETWEEN 0 AND net_amount_cents
        AND ive_eligible = (ive_cents <> 0 OR ive_adjusted_cents <> 0)
    ),
    ENABLE TRIGGER payments_steps_are_final;

CREATE TRIGGER payments_keep_their_pricing
    BEFORE UPDATE OF daily_rates_cents, replaces_payment_id ON payments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER payments_keep_their_purpose
    BEFORE UPDATE OF one_off_kind, one_off_funding, reason, exception_id ON payments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- A record has one payment a month, and one more for each that went to the wrong payee.
-- Voiding frees these keys, so that a stale month can be written again.
CREATE UNIQUE INDEX payments_one_subsidy_per_agreement_month_v2
    ON payments (month, agreement_id, replaces_payment_id) NULLS NOT DISTINCT
    WHERE origin = 'agreement' AND status <> 'voided';
CREATE UNIQUE INDEX payments_one_live_perdiem_per_placement_month
    ON payments (placement_id, month, replaces_payment_id) NULLS NOT DISTINCT
    WHERE origin = 'placement' AND status <> 'voided';
-- Voiding does not free this key, or a replayed activation would pay an ended placement.
CREATE UNIQUE INDEX payments_one_perdiem_per_placement_period
    ON payments (placement_id, period_start, revision) WHERE origin = 'placement';

CREATE INDEX payments_one_offs ON payments (child_id, month) WHERE origin = 'one_off';
CREATE UNIQUE INDEX payments_one_per_exception ON payments (exception_id)
    WHERE exception_id IS NOT NULL;
CREATE UNIQUE INDEX payments_one_off_sent_again_once ON payments (replaces_payment_id)
    WHERE origin = 'one_off' AND void_cause IS DISTINCT FROM 'cancelled';

-- Autovacuum would not notice that the new columns have no statistics. An empty table is left alone:
-- known to be empty, it would be scanned for every child while the first run fills it.
DO $$ BEGIN IF EXISTS (SELECT FROM payments) THEN ANALYZE payments; END IF; END $$;
