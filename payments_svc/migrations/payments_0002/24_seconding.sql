-- The terms, rates and placement events under which someone other than their author has approved.
-- A term's payee is apart from its amount, because a payment may take only one of them from it.
CREATE TABLE seconded_entries (
    entry_id     uuid,
    seconded_by  text NOT NULL,
    seconded_at  timestamptz NOT NULL,
    of_payee     boolean DEFAULT false,
    CONSTRAINT seconded_entries_pkey PRIMARY KEY (entry_id, of_payee)
);

INSERT INTO seconded_entries
SELECT DISTINCT ON (id, of_payee) id, approved_by, approved_at, of_payee FROM (
    SELECT term.id, term.recorded_by, approved_by, approved_at, of_payee
    FROM payments AS paid
    JOIN subsidy_agreement_terms AS cited ON (cited.agreement_id, cited.id) = (paid.agreement_id, term_id)
    JOIN subsidy_agreement_terms AS term ON term.agreement_id = cited.agreement_id
        AND term.revision <= cited.revision AND term.effective_date <= cited.effective_date
    JOIN (VALUES (true), (false)) AS part (of_payee) ON CASE
        WHEN of_payee THEN term.payee_id = cited.payee_id
        ELSE term.monthly_amount_cents = cited.monthly_amount_cents
    END
    UNION ALL
    SELECT event_id, recorded_by, approved_by, approved_at, false
    FROM payments JOIN placement_events USING (child_id, placement_id)
    UNION ALL
    SELECT rate.id, recorded_by, approved_by, approved_at, false
    FROM payments JOIN perdiem_rates AS rate USING (daily_rate_cents)
    WHERE origin = 'placement' AND period_start >= effective_date AND created_at >= recorded_at
) AS approvals
WHERE approved_by <> recorded_by ORDER BY id, of_payee, approved_at;
