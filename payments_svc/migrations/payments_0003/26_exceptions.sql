ALTER TABLE exceptions
    DROP CONSTRAINT exceptions_known_kind,
    ADD CONSTRAINT exceptions_known_kind CHECK (kind IN (
        'coverage_mismatch', 'pricing_mismatch', 'subsidy_with_perdiem', 'multi_program',
        'overlapping_placements', 'missing_rate', 'missing_term', 'owed_before_window',
        'handoff_without_placement', 'owed_after_return', 'wrong_payee', 'unpaid_payee',
        'paid_twice', 'previous_system_estimate', 'over_age_limit', 'one_off_returned',
        'owed_after_run', 'unconfirmed_terms', 'finished_stay'
    ));
