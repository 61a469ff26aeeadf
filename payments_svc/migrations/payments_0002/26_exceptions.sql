ALTER TABLE exceptions RENAME COLUMN owed_payee_id TO other_payee_id;
ALTER TABLE exceptions
    -- Whose difference it is. `other_payee_id` was paid, or is owed, in their place.
    ADD COLUMN payee_id uuid,
    ADD COLUMN change text,
    DROP CONSTRAINT exceptions_known_kind,
    ADD CONSTRAINT exceptions_known_kind CHECK (kind IN (
        'coverage_mismatch', 'pricing_mismatch', 'subsidy_with_perdiem', 'multi_program',
        'overlapping_placements', 'missing_rate', 'missing_term', 'owed_before_window',
        'handoff_without_placement', 'owed_after_return', 'wrong_payee', 'unpaid_payee',
        'paid_twice', 'previous_system_estimate', 'over_age_limit', 'one_off_returned',
        'owed_after_run'
    )),
    DISABLE TRIGGER USER;

UPDATE exceptions SET (payee_id, other_payee_id) = (
    SELECT whose, nullif(other_payee_id, whose)
    FROM coalesce((SELECT payee_id FROM payments WHERE id = payment_id), other_payee_id) AS whose
);

ALTER TABLE exceptions ENABLE TRIGGER USER;

CREATE TRIGGER exceptions_keep_their_payee
    BEFORE UPDATE OF payee_id ON exceptions FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- A payee may have several one-offs returned for one child's month.
DROP INDEX exceptions_listed_once;
CREATE UNIQUE INDEX exceptions_listed_once ON exceptions (
    child_id, month, kind, agreement_id, placement_id, other_placement_id, payee_id,
    (CASE kind WHEN 'one_off_returned' THEN payment_id END)
) NULLS NOT DISTINCT WHERE settled_at IS NULL;
