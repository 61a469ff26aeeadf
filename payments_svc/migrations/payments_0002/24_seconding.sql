-- The entries under which someone other than their author has approved a payment.
CREATE TABLE seconded_entries (
    entry_id     uuid,
    seconded_by  text NOT NULL,
    seconded_at  timestamptz NOT NULL,
    -- Apart from the main part are a term's 'payee', because a payment may take only that from it;
    -- the 'edit' that an event made to its placement's days; and an agreement's 'transition 2' or
    -- 'retraction 2', which have no ids of their own.
    part         text DEFAULT 'main',
    CONSTRAINT seconded_entries_pkey PRIMARY KEY (entry_id, part)
);

ALTER TABLE subsidy_paid_through_corrections ADD COLUMN id uuid NOT NULL DEFAULT gen_random_uuid();

INSERT INTO seconded_entries
SELECT DISTINCT ON (id, part) id, approved_by, approved_at, part FROM (
    SELECT term.id, term.recorded_by, approved_by, approved_at, part
    FROM payments AS paid
    JOIN subsidy_agreement_terms AS cited ON (cited.agreement_id, cited.id) = (paid.agreement_id, term_id)
    JOIN subsidy_agreement_terms AS term ON term.agreement_id = cited.agreement_id
        AND term.revision <= cited.revision AND term.effective_date <= cited.effective_date
    JOIN (VALUES ('payee'), ('main')) AS parts (part) ON CASE
        WHEN part = 'payee' THEN term.payee_id = cited.payee_id
        ELSE term.monthly_amount_cents = cited.monthly_amount_cents
    END
    UNION ALL
    SELECT event_id, recorded_by, approved_by, approved_at, 'main'
    FROM payments JOIN placement_events USING (child_id, placement_id)
    WHERE kind IN ('activated', 'imported')
    UNION ALL
    SELECT rate.id, recorded_by, approved_by, approved_at, 'main'
    FROM payments JOIN perdiem_rates AS rate USING (daily_rate_cents)
    WHERE origin = 'placement' AND period_start >= effective_date AND created_at >= recorded_at
    UNION ALL
    -- What starts an agreement bears on its own months, and what stops it on the child's others.
    SELECT step.agreement_id, coalesce(retracted_by, recorded_by), approved_by, approved_at, CASE
        WHEN retracted_at IS NOT NULL THEN 'retraction ' || sequence
        WHEN (sequence, step.status) = (1, 'active') THEN 'main'
        ELSE 'transition ' || sequence
    END
    FROM payments AS paid JOIN subsidy_agreement_transitions AS step USING (child_id)
    WHERE month >= effective_date AND approved_at >= coalesce(retracted_at, recorded_at)
        AND (paid.agreement_id = step.agreement_id) = ((step.status = 'active') = (retracted_at IS NULL))
    UNION ALL
    SELECT correction.id, recorded_by, approved_by, approved_at, 'main'
    FROM payments JOIN subsidy_paid_through_corrections AS correction USING (child_id)
    WHERE origin = 'agreement' AND month > corrected_month AND month <= previous_month
        AND approved_at >= recorded_at
    UNION ALL
    SELECT event_id, recorded_by, approved_by, approved_at, 'edit'
    FROM payments JOIN placement_events USING (child_id)
    WHERE origin = 'agreement' AND kind <> 'activated' AND approved_at >= recorded_at
        AND (kind = 'retracted' OR month >= end_date)
    UNION ALL
    SELECT later.event_id, later.recorded_by, approved_by, approved_at, 'edit'
    FROM placement_events AS later
    JOIN placement_events AS earlier USING (child_id, placement_id)
    JOIN payments USING (child_id, placement_id)
    WHERE later.kind = 'imported' AND earlier.sequence < later.sequence
        AND month > later.paid_through AND month <= earlier.paid_through
        AND approved_at >= later.recorded_at
) AS approvals
WHERE approved_by <> recorded_by ORDER BY id, part, approved_at;
