-- What a recertification's approval told the household, if that differs from the initial allotment.
ALTER TABLE enrollments ADD COLUMN approved_allotment_cents integer;

ALTER TABLE allotment_changes
    ADD COLUMN last_month date,
    ADD COLUMN exemption text,
    ADD CONSTRAINT allotment_changes_end_in_a_later_month
        CHECK (extract(day FROM last_month) = 1 AND effective_month <= last_month);

CREATE TABLE allotment_notices (
    household_id              uuid NOT NULL,
    enrollment_id             uuid NOT NULL,
    sequence                  integer NOT NULL,
    notice_date               date NOT NULL,
    first_lowered_month       date NOT NULL,
    previous_allotment_cents  integer NOT NULL,
    ground                    text NOT NULL,
    hearing_request_deadline  date NOT NULL,
    continuation_deadline     date NOT NULL,
    CONSTRAINT allotment_notices_pkey PRIMARY KEY (household_id, enrollment_id, sequence),
    CONSTRAINT allotment_notices_of_a_change
        FOREIGN KEY (household_id, enrollment_id, sequence) REFERENCES allotment_changes
);
CREATE TRIGGER allotment_notices_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON allotment_notices
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE allotment_hearings (
    household_id   uuid NOT NULL,
    enrollment_id  uuid NOT NULL,
    sequence       integer NOT NULL,
    step           text NOT NULL CONSTRAINT allotment_hearings_known_step
        CHECK (step IN ('continue_benefits', 'household_won', 'agency_upheld')),
    reason         text NOT NULL,
    recorded_by    text NOT NULL,
    recorded_at    timestamptz NOT NULL,
    CONSTRAINT allotment_hearings_of_a_change
        FOREIGN KEY (household_id, enrollment_id, sequence) REFERENCES allotment_changes
);
-- A change is continued once at most, and has one result.
CREATE UNIQUE INDEX allotment_hearings_step_once
    ON allotment_hearings (household_id, enrollment_id, sequence, (step = 'continue_benefits'));
CREATE TRIGGER allotment_hearings_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON allotment_hearings
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

ALTER TABLE snap_adverse_actions ADD COLUMN receipt_corrections integer NOT NULL DEFAULT 0;

-- The receipt anchors proration on this server and the SOP clock on the other, so only a
-- correction that renewals has recorded may move it.
CREATE OR REPLACE TRIGGER snap_adverse_actions_receipt_is_final
    BEFORE UPDATE ON snap_adverse_actions FOR EACH ROW
    WHEN (
        OLD.received_date IS NOT NULL AND NEW.received_date IS DISTINCT FROM OLD.received_date
        AND NEW.receipt_corrections <= OLD.receipt_corrections
    )
    EXECUTE FUNCTION refuse_change();
