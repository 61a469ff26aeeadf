-- The days that a certification covered before each change. Payments reads them to learn what was
-- on file at an import or an upgrade, if the household has changed before its first check there.
CREATE TABLE snap_earlier_periods (
    household_id              uuid NOT NULL,
    certification_id          uuid NOT NULL,
    certification_start_date  date NOT NULL,
    last_day_in_force         date NOT NULL,
    changed_at                timestamptz NOT NULL,
    number                    bigint GENERATED ALWAYS AS IDENTITY
);
CREATE INDEX snap_earlier_periods_by_household ON snap_earlier_periods (household_id, number);
