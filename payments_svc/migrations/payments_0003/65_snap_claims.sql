-- Back benefits pay a claim first, so a supplement can now have an offset too.
ALTER TABLE issuances
    DROP CONSTRAINT issuances_reduced_once_a_month,
    ADD CONSTRAINT issuances_offset_within_the_issuance
        CHECK (offset_cents = 0 OR (offset_cents > 0 AND amount_cents >= 0 AND refund_cents = 0));

-- Moving a claim to another household waits for a second person, as a write-off does.
ALTER TABLE debt_proposals
    ADD COLUMN to_household_id uuid,
    DROP CONSTRAINT debt_proposals_fit_their_kind,
    ADD CONSTRAINT debt_proposals_fit_their_kind CHECK (
        kind IN ('write_off', 'reversal', 'refund', 'move')
        AND (kind IN ('write_off', 'move')) = (entry_id IS NULL)
        AND (kind = 'move') = (to_household_id IS NOT NULL)
    );

-- A waiver that takes two people is on file from its proposal, and has no `waived_at` until the
-- second agrees. `reason` is the first person's.
DROP TRIGGER snap_waivers_never_change ON snap_waivers;
ALTER TABLE snap_waivers
    ALTER COLUMN waived_by DROP NOT NULL,
    ALTER COLUMN waived_at DROP NOT NULL,
    ADD COLUMN proposed_by text,
    ADD COLUMN proposed_at timestamptz,
    ADD COLUMN second_reason text,
    ADD COLUMN withdrawn_by text,
    ADD COLUMN withdrawn_at timestamptz,
    ADD COLUMN withdrawal_reason text,
    DROP CONSTRAINT snap_waivers_once,
    ADD CONSTRAINT snap_waivers_steps_are_whole CHECK (
        (num_nonnulls(proposed_by, proposed_at), num_nonnulls(waived_by, waived_at))
            IN ((0, 2), (2, 0), (2, 2))
        AND waived_by IS DISTINCT FROM proposed_by
        AND num_nulls(withdrawn_by, withdrawn_at, withdrawal_reason) IN (0, 3)
    );
CREATE UNIQUE INDEX snap_waivers_once ON snap_waivers (household_id, month, issued_cents, owed_cents)
    WHERE withdrawn_at IS NULL;
CREATE INDEX snap_waivers_by_household ON snap_waivers (household_id);
CREATE TRIGGER snap_waivers_keep_their_facts
    BEFORE DELETE OR TRUNCATE OR UPDATE OF
        id, household_id, month, issued_cents, owed_cents, loss_known_on, reason, proposed_by, proposed_at
    ON snap_waivers FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER snap_waivers_take_each_step_once BEFORE UPDATE ON snap_waivers FOR EACH ROW
    WHEN (OLD.withdrawn_at IS NOT NULL OR OLD.waived_by <> NEW.waived_by)
    EXECUTE FUNCTION refuse_change();

CREATE VIEW snap_waivers_in_force AS
    SELECT * FROM snap_waivers WHERE waived_at IS NOT NULL AND withdrawn_at IS NULL;
