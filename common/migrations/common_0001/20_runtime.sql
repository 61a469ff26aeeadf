-- The first answer to each request_id, committed with its effect.
CREATE TABLE request_results (
    caller       text NOT NULL,
    request_id   text NOT NULL,
    fingerprint  bytea NOT NULL,
    response     bytea NOT NULL,
    created_at   timestamptz NOT NULL,
    CONSTRAINT request_results_pkey PRIMARY KEY (caller, request_id)
);

CREATE TABLE job_results (
    name               text CONSTRAINT job_results_pkey PRIMARY KEY,
    last_succeeded_at  timestamptz,
    last_error         text
);

-- Read only by a server that runs with the test clock on.
CREATE TABLE test_clock (
    only_row  boolean DEFAULT true CONSTRAINT test_clock_pkey PRIMARY KEY
              CONSTRAINT test_clock_one_row CHECK (only_row),
    instant   timestamptz
);
INSERT INTO test_clock DEFAULT VALUES;

-- A trigger function for history that may only grow. The trigger's name is the constraint's.
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE check_violation USING
        CONSTRAINT = TG_NAME, MESSAGE = format('%s refuses this %s', TG_TABLE_NAME, TG_OP);
END
$$;
