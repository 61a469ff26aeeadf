-- A row for each transaction in which a service named a worker as the author.
CREATE TABLE named_workers (
    recorded_at  timestamptz NOT NULL,
    seq          bigint GENERATED ALWAYS AS IDENTITY,
    worker       text NOT NULL,
    service      text NOT NULL,
    CONSTRAINT named_workers_pkey PRIMARY KEY (recorded_at, seq)
);

CREATE TRIGGER named_workers_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON named_workers
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- How many lines of the access log did not reach a destination, by the database's clock.
CREATE TABLE access_log_losses (
    hour         timestamptz NOT NULL,
    host         text NOT NULL,
    destination  text NOT NULL,
    line_count   bigint NOT NULL,
    last_cause   text NOT NULL,
    CONSTRAINT access_log_losses_pkey PRIMARY KEY (hour, host, destination)
);
