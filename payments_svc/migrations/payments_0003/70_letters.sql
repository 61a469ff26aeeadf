ALTER TABLE allotment_changes
    -- For an imported row: the first month of its file.
    ADD COLUMN file_month       date,
    -- For a row of a mass change: what it adds to the base amount, and the most it can reach.
    ADD COLUMN difference_cents integer,
    ADD COLUMN maximum_cents    integer,
    ADD COLUMN notice_given_on  date,
    ADD CONSTRAINT allotment_changes_difference_is_whole CHECK (
        difference_cents IS NULL
        OR (difference_cents % 100 = 0 AND num_nulls(file_month, maximum_cents) = 0)
    );
CREATE INDEX allotment_changes_on_an_earlier_notice ON allotment_changes (created_at)
    WHERE notice_given_on IS NOT NULL;

CREATE TABLE allotment_withdrawals (
    household_id   uuid NOT NULL,
    enrollment_id  uuid NOT NULL,
    sequence       integer NOT NULL,
    reason         text NOT NULL,
    withdrawn_by   text NOT NULL,
    withdrawn_at   timestamptz NOT NULL,
    CONSTRAINT allotment_withdrawals_pkey PRIMARY KEY (household_id, enrollment_id, sequence),
    CONSTRAINT allotment_withdrawals_of_a_change
        FOREIGN KEY (household_id, enrollment_id, sequence) REFERENCES allotment_changes
);
CREATE TRIGGER allotment_withdrawals_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON allotment_withdrawals
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- If no allotment change caused a cut, its hearing names the letter instead of a sequence. The step
-- with the highest number is current. Steps from before this migration all have the number 0.
ALTER TABLE allotment_hearings
    ALTER sequence DROP NOT NULL,
    ADD COLUMN letter_id uuid,
    ADD COLUMN number integer NOT NULL DEFAULT 0;
DROP INDEX allotment_hearings_step_once;
CREATE UNIQUE INDEX allotment_hearings_step_once ON allotment_hearings
    (household_id, enrollment_id, sequence, number, (step = 'continue_benefits'));

-- What each household was last told. A schedule lists [month, [cents, allotment, enrollment]],
-- with one entry for each month from which the amount differs.
CREATE TABLE snap_told (
    household_id      uuid CONSTRAINT snap_told_pkey PRIMARY KEY,
    amounts           jsonb NOT NULL,
    -- The schedule that the next letter will state, if nothing changes before then.
    unsent            jsonb NOT NULL,
    letter_due_on     date,
    letter_id         uuid,
    -- The actions on its certifications that have been taken into account.
    action_ids        uuid[] NOT NULL,
    -- The count of the household's periods and actions on renewals, which grows with every change.
    renewals_version  integer NOT NULL
);
CREATE INDEX snap_told_letter_due ON snap_told (letter_due_on) WHERE letter_due_on IS NOT NULL;

CREATE TABLE snap_letters (
    household_id      uuid NOT NULL,
    id                uuid NOT NULL,
    amounts           jsonb NOT NULL,
    written_at        timestamptz NOT NULL,
    -- The certifications that had no enrollment yet, so that the letter gives nothing for them.
    unenrolled_ids    uuid[] NOT NULL,
    -- For a cut: the enrollment that pays less, the change if one made it, and the earlier schedule.
    enrollment_id     uuid,
    sequence          integer,
    previous_amounts  jsonb NOT NULL,
    number            bigint GENERATED ALWAYS AS IDENTITY,
    CONSTRAINT snap_letters_pkey PRIMARY KEY (household_id, id)
);
CREATE TRIGGER snap_letters_never_change BEFORE UPDATE OR DELETE OR TRUNCATE ON snap_letters
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Months that are owed what the household was told, although the facts now give less.
CREATE TABLE snap_kept_months (
    household_id     uuid NOT NULL,
    month            date NOT NULL,
    cents            integer NOT NULL,
    allotment_cents  integer NOT NULL,
    enrollment_id    uuid NOT NULL,
    kept_for         text NOT NULL,
    CONSTRAINT snap_kept_months_pkey PRIMARY KEY (household_id, month)
);
CALL mark_changes_to('{snap_kept_months, allotment_withdrawals}', 'mark_households(snap_issuance)');

-- Households whose facts must be compared with what they were told. Writers only add rows. A check
-- is urgent if a month may need keeping: the household has been told something, or a period of it
-- has changed.
CREATE TABLE snap_letter_checks (
    household_id  uuid NOT NULL,
    is_urgent     boolean NOT NULL,
    number        bigint GENERATED ALWAYS AS IDENTITY
);
CREATE INDEX snap_letter_checks_by_household ON snap_letter_checks (is_urgent, household_id);

CREATE FUNCTION request_letter_checks() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO snap_letter_checks
    SELECT household_id, EXISTS (SELECT FROM snap_told WHERE household_id = changed.household_id)
    FROM changed;
    RETURN NULL;
END
$$;
CREATE TRIGGER enrollments_request_letter_checks AFTER INSERT ON enrollments
    REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION request_letter_checks();
CREATE TRIGGER snap_adverse_actions_request_letter_checks AFTER UPDATE ON snap_adverse_actions
    REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION request_letter_checks();

-- The first check of a household takes what is on file as told, and writes no letter.
INSERT INTO snap_letter_checks SELECT DISTINCT household_id, false FROM enrollments;

CREATE INDEX allotment_changes_exempt_by_worker ON allotment_changes (created_by)
    WHERE exemption IS NOT NULL AND difference_cents IS NULL;
