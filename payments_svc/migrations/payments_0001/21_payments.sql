-- Subsidies and per diem share one table, so one lifecycle, list and access rule serve both.
CREATE TABLE payments (
    id                     uuid CONSTRAINT payments_pkey PRIMARY KEY,
    child_id               uuid NOT NULL,
    payee_id               uuid NOT NULL,
    case_id                uuid,
    payment_type           text NOT NULL,
    account                text NOT NULL,
    agreement_id           uuid,
    term_id                uuid,
    placement_id           uuid,
    foster_home_id         uuid,
    revision               integer,
    month                  date NOT NULL,
    period_start           date NOT NULL,
    -- The last day paid for, not the day after it.
    period_end             date NOT NULL,
    day_count              integer NOT NULL,
    daily_rate_cents       bigint NOT NULL,
    gross_amount_cents     bigint NOT NULL,
    net_amount_cents       bigint NOT NULL,
    ive_eligible           boolean NOT NULL DEFAULT false,
    ffp_rate_basis_points  integer NOT NULL DEFAULT 0,
    status                 text NOT NULL DEFAULT 'pending',
    run_id                 uuid,
    created_by             text NOT NULL,
    created_at             timestamptz NOT NULL,
    approved_by            text,
    approved_at            timestamptz,
    issued_by              text,
    issued_at              timestamptz,
    cleared_by             text,
    cleared_at             timestamptz,
    voided_by              text,
    voided_at              timestamptz,
    void_cause             text,
    batch_id               uuid,
    -- The sum of its approved adjustments, kept here so that judging a row needs no join.
    adjusted_cents         bigint NOT NULL DEFAULT 0,
    -- The cash that batches have sent for them, less any that the bank returned.
    adjustments_sent_cents bigint NOT NULL DEFAULT 0,

    CONSTRAINT payments_origin_exclusive CHECK (
        CASE WHEN agreement_id IS NOT NULL
            THEN term_id IS NOT NULL AND num_nonnulls(placement_id, foster_home_id, revision) = 0
            ELSE term_id IS NULL AND num_nulls(placement_id, foster_home_id, revision, case_id) = 0
        END
    ),
    CONSTRAINT payments_type_fits_origin CHECK (
        CASE WHEN agreement_id IS NOT NULL
            THEN payment_type IN ('subsidy_err', 'subsidy_sg', 'subsidy_rcs', 'subsidy_nrsg')
            ELSE payment_type = 'per_diem'
        END
    ),
    CONSTRAINT payments_priced_by_own_term
        FOREIGN KEY (agreement_id, term_id) REFERENCES subsidy_agreement_terms (agreement_id, id),
    CONSTRAINT payments_positive_amount CHECK (net_amount_cents > 0),
    CONSTRAINT payments_month_is_a_first CHECK (date_part('day', month) = 1),

    CONSTRAINT payments_subsidy_calendar_month CHECK (
        agreement_id IS NULL OR (period_start = month AND period_end + 1 = month + interval '1 month')
    ),
    CONSTRAINT payments_subsidy_unit_month CHECK (
        agreement_id IS NULL OR (
            day_count = 1
            AND daily_rate_cents = gross_amount_cents AND gross_amount_cents = net_amount_cents
        )
    ),
    -- Subsidies are paid from TANF, so none may ever reach a federal IV-E claim.
    CONSTRAINT payments_subsidy_never_ive
        CHECK (agreement_id IS NULL OR (NOT ive_eligible AND ffp_rate_basis_points = 0)),

    CONSTRAINT payments_perdiem_within_month CHECK (
        agreement_id IS NOT NULL OR (month <= period_start AND period_end < month + interval '1 month')
    ),
    CONSTRAINT payments_perdiem_days_times_rate CHECK (
        agreement_id IS NOT NULL OR (
            day_count > 0 AND day_count = period_end - period_start + 1
            AND gross_amount_cents = day_count * daily_rate_cents
            AND net_amount_cents <= gross_amount_cents
        )
    ),
    CONSTRAINT payments_share_only_if_eligible
        CHECK (ffp_rate_basis_points BETWEEN 0 AND 10000 * ive_eligible::integer),

    CONSTRAINT payments_status_is_the_last_step CHECK (
        status = CASE
            WHEN voided_at IS NOT NULL THEN 'voided'
            WHEN cleared_at IS NOT NULL THEN 'cleared'
            WHEN issued_at IS NOT NULL THEN 'issued'
            WHEN approved_at IS NOT NULL THEN 'approved'
            ELSE 'pending'
        END
    ),
    CONSTRAINT payments_skip_no_step CHECK (
        (issued_at IS NULL OR approved_at IS NOT NULL)
        AND (cleared_at IS NULL OR issued_at IS NOT NULL)
    ),
    CONSTRAINT payments_steps_are_whole CHECK (
        num_nulls(approved_by, approved_at) <> 1
        AND num_nulls(issued_by, issued_at) <> 1
        AND num_nulls(cleared_by, cleared_at) <> 1
        AND num_nulls(voided_by, voided_at, void_cause) IN (0, 3)
    ),
    CONSTRAINT payments_known_void_cause CHECK (void_cause IN (
        'subsidy_reconciliation', 'perdiem_exclusivity', 'placement_ended', 'placement_retracted',
        'perdiem_reconciliation', 'batch_line_returned'
    )),
    CONSTRAINT payments_batched_and_adjusted_once_issued CHECK (
        issued_at IS NOT NULL
        OR (batch_id IS NULL AND adjusted_cents = 0 AND adjustments_sent_cents = 0)
    ),
    CONSTRAINT payments_never_adjusted_below_zero
        CHECK (net_amount_cents + adjusted_cents >= 0 AND adjustments_sent_cents >= 0),
    CONSTRAINT payments_disbursed_voided_only_by_return
        CHECK ((void_cause = 'batch_line_returned') = (issued_at IS NOT NULL))
);

-- Voiding frees this key, so that a stale month can be written again.
CREATE UNIQUE INDEX payments_one_subsidy_per_agreement_month_v2 ON payments (month, agreement_id)
    WHERE agreement_id IS NOT NULL AND status <> 'voided';
-- Voiding does not free this one, or a replayed activation would pay an ended placement.
CREATE UNIQUE INDEX payments_one_perdiem_per_placement_period
    ON payments (placement_id, period_start, revision) WHERE agreement_id IS NULL;
CREATE UNIQUE INDEX payments_one_live_perdiem_per_placement_month ON payments (placement_id, month)
    WHERE agreement_id IS NULL AND status <> 'voided';

-- A run goes through a month in the order of its children, so it only appends to these two.
CREATE INDEX payments_by_month ON payments (month, child_id, id);
CREATE INDEX payments_uncleared ON payments (status, month, child_id, id) WHERE status <> 'cleared';
-- One column each: PostgreSQL then stores a repeated key once, and they stay small.
CREATE INDEX payments_by_child ON payments (child_id);
CREATE INDEX payments_by_payee ON payments (payee_id);
CREATE INDEX payments_by_case ON payments (case_id) WHERE case_id IS NOT NULL;
CREATE INDEX payments_returned ON payments (child_id) WHERE void_cause = 'batch_line_returned';

-- No payment is edited, disbursed or not: a wrong one is voided and replaced, or adjusted.
CREATE TRIGGER payments_keep_their_facts
    BEFORE DELETE OR TRUNCATE OR UPDATE OF id, child_id, payee_id, case_id, payment_type, account,
        agreement_id, term_id, placement_id, foster_home_id, revision, month, period_start,
        period_end, day_count, daily_rate_cents, gross_amount_cents, net_amount_cents, run_id,
        created_by, created_at
    ON payments FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER payments_steps_are_final
    BEFORE UPDATE ON payments FOR EACH ROW WHEN (
        -- Cash sent for a voided row's adjustments can still come back from the bank.
        (OLD.status = 'voided' AND (
            NEW.adjustments_sent_cents >= OLD.adjustments_sent_cents
            OR (OLD.voided_by, OLD.voided_at) IS DISTINCT FROM (NEW.voided_by, NEW.voided_at)
        ))
        OR (OLD.approved_at IS NOT NULL AND
            (OLD.approved_by, OLD.approved_at) IS DISTINCT FROM (NEW.approved_by, NEW.approved_at))
        OR (OLD.issued_at IS NOT NULL AND
            (OLD.issued_by, OLD.issued_at, OLD.batch_id)
                IS DISTINCT FROM (NEW.issued_by, NEW.issued_at, NEW.batch_id))
        OR (OLD.cleared_at IS NOT NULL AND
            (OLD.cleared_by, OLD.cleared_at) IS DISTINCT FROM (NEW.cleared_by, NEW.cleared_at))
    ) EXECUTE FUNCTION refuse_change();
