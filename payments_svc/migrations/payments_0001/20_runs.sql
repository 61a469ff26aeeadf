CREATE TABLE runs (
    id           uuid CONSTRAINT runs_pkey PRIMARY KEY,
    kind         text NOT NULL,
    -- A run that was killed says 'running' here until the next of its kind starts.
    status       text NOT NULL,
    first_month  date NOT NULL,
    last_month   date NOT NULL,
    started_by   text NOT NULL,
    started_at   timestamptz NOT NULL,
    finished_at  timestamptz,
    failed_ids   text[] NOT NULL DEFAULT '{}',
    CONSTRAINT runs_known_kind CHECK (kind IN ('subsidy', 'snap_issuance', 'per_diem', 'back_pay')),
    CONSTRAINT runs_known_status CHECK (status IN ('running', 'completed', 'interrupted')),
    CONSTRAINT runs_months_in_order CHECK (first_month <= last_month)
);
CREATE INDEX runs_by_kind ON runs (kind, id);
CREATE UNIQUE INDEX runs_one_running_per_kind ON runs (kind) WHERE status = 'running';

-- Each chunk adds to these in its own transaction, so they count exactly what was committed.
CREATE TABLE run_counters (
    run_id  uuid NOT NULL CONSTRAINT run_counters_of_a_run REFERENCES runs,
    name    text NOT NULL,
    total   bigint NOT NULL,
    CONSTRAINT run_counters_pkey PRIMARY KEY (run_id, name)
);
