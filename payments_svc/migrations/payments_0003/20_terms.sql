-- Release 0.1.0 stored an amount and a payee with every revision, and did not keep which of them had
-- been stated. The upgrade to 0.2.0 took a value that had not changed to have been left out. That was
-- a guess, and `inferred` marks each revision for which it was made.
ALTER TABLE subsidy_agreement_terms
    ADD COLUMN inferred boolean NOT NULL DEFAULT false,
    DROP CONSTRAINT subsidy_agreement_terms_one_per_revision,
    DISABLE TRIGGER subsidy_agreement_terms_append_only;

-- The day of that upgrade is not on file. So we look for the first record that only 0.2.0 can have
-- written, and take every revision up to then to be from 0.1.0. This may mark a few that 0.2.0 stored
-- in its first days. At worst, a person is then asked to confirm one that was right.
UPDATE subsidy_agreement_terms SET inferred = true
WHERE NOT (sets_amount AND sets_payee) AND id NOT IN (SELECT id FROM scheduled_changes)
    AND recorded_at <= least(
        'infinity',
        (SELECT min(started_at) FROM runs WHERE changes_only),
        (SELECT min(scheduled_at) FROM scheduled_changes),
        (SELECT min(opened_at) FROM exceptions WHERE change IS NOT NULL),
        (SELECT min(acknowledged_at) FROM handovers WHERE acknowledged_by <> 'system')
    );

ALTER TABLE subsidy_agreement_terms
    ADD CONSTRAINT subsidy_agreement_terms_one_per_revision UNIQUE (child_id, agreement_id, revision)
        INCLUDE (id, effective_date, monthly_amount_cents, payee_id, sets_amount, sets_payee, inferred),
    ENABLE TRIGGER subsidy_agreement_terms_append_only;
