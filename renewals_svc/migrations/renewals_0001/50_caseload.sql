CREATE TABLE universe_snapshots (
    id          uuid CONSTRAINT universe_snapshots_pkey PRIMARY KEY,
    active_on   date NOT NULL,
    row_count   integer NOT NULL,
    created_at  timestamptz NOT NULL
);

-- No foreign keys: checking one for each row doubles the time to freeze. A snapshot and its rows
-- are written in one transaction, and deleted in one.
CREATE TABLE universe_snapshot_rows (
    snapshot_id              uuid NOT NULL,
    seq                      integer NOT NULL,
    certification_period_id  uuid NOT NULL,
    household_id             uuid NOT NULL,
    application_id           uuid NOT NULL,
    determination_id         uuid NOT NULL,
    CONSTRAINT universe_snapshot_rows_pkey PRIMARY KEY (snapshot_id, seq)
);

CREATE TRIGGER universe_snapshots_frozen
    BEFORE UPDATE ON universe_snapshots FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER universe_snapshot_rows_frozen
    BEFORE UPDATE ON universe_snapshot_rows FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Replaced whole by each refresh.
CREATE TABLE snap_caseload_daily (
    day              date CONSTRAINT snap_caseload_daily_pkey PRIMARY KEY,
    household_count  integer NOT NULL
        CONSTRAINT snap_caseload_daily_count_not_negative CHECK (household_count >= 0),
    refreshed_at     timestamptz NOT NULL
);
