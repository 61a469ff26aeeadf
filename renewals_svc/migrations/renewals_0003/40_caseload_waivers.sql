CREATE TABLE caseload_waivers (
    name               text CONSTRAINT caseload_waivers_pkey PRIMARY KEY,
    kind               text NOT NULL,
    first_month        date NOT NULL,
    last_month         date NOT NULL,
    extension_months   integer,
    with_new_reports   boolean NOT NULL,
    reason             text NOT NULL,
    granted_by         text NOT NULL,
    granted_at         timestamptz NOT NULL,
    withdrawal_reason  text,
    withdrawn_by       text,
    withdrawn_at       timestamptz
);

-- The households that each waiver has reached. The key keeps a period from being extended twice.
CREATE TABLE caseload_waiver_households (
    waiver_name        text NOT NULL,
    household_id       uuid NOT NULL,
    certification_id   uuid NOT NULL,
    -- The period's end before and after. They are the same if only reports were excused.
    previous_end_date  date NOT NULL,
    end_date           date NOT NULL,
    applied_on         date NOT NULL,
    taken_back_on      date,
    CONSTRAINT caseload_waiver_households_pkey PRIMARY KEY (waiver_name, household_id)
);

-- A household is not asked for a month's report while any waiver has a row for it here.
CREATE TABLE snap_excused_reports (
    household_id  uuid NOT NULL,
    due_month     date NOT NULL,
    waiver_name   text NOT NULL,
    CONSTRAINT snap_excused_reports_pkey PRIMARY KEY (household_id, due_month, waiver_name)
);
