-- A term, a review, a rate or a IV-E finding can be retracted, as a status transition can. The row
-- stays, and what it said never changes. It only gains who retracted it, when and why, and only once.
DO $$
DECLARE
    name text;
    stated text;
BEGIN
    FOREACH name IN ARRAY
        '{subsidy_agreement_terms, subsidy_agreement_reviews, perdiem_rates, ive_eligibility}'::text[]
    LOOP
        SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) INTO stated
        FROM pg_attribute WHERE attrelid = name::regclass AND attnum > 0 AND NOT attisdropped;
        EXECUTE format(
            'ALTER TABLE %1$s
                ADD COLUMN retracted_by text,
                ADD COLUMN retracted_at timestamptz,
                ADD COLUMN retraction_reason text,
                ADD CONSTRAINT %1$s_retraction_is_whole
                    CHECK (num_nulls(retracted_by, retracted_at, retraction_reason) IN (0, 3));
            CREATE OR REPLACE TRIGGER %1$s_append_only
                BEFORE DELETE OR TRUNCATE OR UPDATE OF %2$s ON %1$s
                FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
            CREATE TRIGGER %1$s_retraction_is_final BEFORE UPDATE ON %1$s
                FOR EACH ROW WHEN (OLD.retracted_at IS NOT NULL) EXECUTE FUNCTION refuse_change()',
            name, stated
        );
    END LOOP;
END
$$;

CREATE TRIGGER perdiem_rates_mark_on_update AFTER UPDATE ON perdiem_rates
    FOR EACH ROW EXECUTE FUNCTION mark_everyone(per_diem, listing);

-- A run reads terms from this index alone, so it includes every column that a judgment needs.
ALTER TABLE subsidy_agreement_terms
    DROP CONSTRAINT subsidy_agreement_terms_one_per_revision,
    ADD CONSTRAINT subsidy_agreement_terms_one_per_revision UNIQUE (child_id, agreement_id, revision)
        INCLUDE (
            id, effective_date, monthly_amount_cents, payee_id, sets_amount, sets_payee, inferred,
            raise_basis_points, raise_cents, pinned, retracted_at
        );
