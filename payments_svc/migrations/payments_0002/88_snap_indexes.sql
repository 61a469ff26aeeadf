-- A run reads what households are enrolled for, and were issued, from these indexes alone. Their
-- rows lie all over the tables, in the order in which they were written.
DROP INDEX enrollments_by_household;
CREATE INDEX enrollments_by_household ON enrollments (household_id, certification_id)
    INCLUDE (id, initial_allotment_cents, paid_through);

ALTER TABLE issuances
    DROP CONSTRAINT issuances_once,
    ADD CONSTRAINT issuances_once UNIQUE (month, household_id, sequence)
        INCLUDE (amount_cents, offset_cents, refund_cents);

-- An index answers alone only for pages that a vacuum has seen. By default the next would wait
-- until the table had grown by a fifth, which after some years takes most of the window.
ALTER TABLE issuances SET (autovacuum_vacuum_insert_scale_factor = 0.005);
