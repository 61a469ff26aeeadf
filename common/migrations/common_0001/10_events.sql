-- Events wait here, from their commit until the sequencer moves them to the feed.
CREATE TABLE outbox (
    seq          bigint GENERATED ALWAYS AS IDENTITY CONSTRAINT outbox_pkey PRIMARY KEY,
    id           uuid NOT NULL DEFAULT gen_random_uuid(),
    type         text NOT NULL,
    subject      uuid NOT NULL,
    occurred_at  timestamptz NOT NULL,
    payload      bytea NOT NULL
);

CREATE TABLE events (
    position     bigint CONSTRAINT events_pkey PRIMARY KEY,
    id           uuid NOT NULL,
    type         text NOT NULL,
    subject      uuid NOT NULL,
    occurred_at  timestamptz NOT NULL,
    payload      bytea NOT NULL
);

-- How far the other server has read this feed. Nothing from there on is reaped.
CREATE TABLE peer_progress (
    only_row  boolean DEFAULT true CONSTRAINT peer_progress_pkey PRIMARY KEY
              CONSTRAINT peer_progress_one_row CHECK (only_row),
    position  bigint NOT NULL DEFAULT 0
);
INSERT INTO peer_progress DEFAULT VALUES;

-- How far this server has read the other's feed.
CREATE TABLE feed_progress (
    only_row        boolean DEFAULT true CONSTRAINT feed_progress_pkey PRIMARY KEY
                    CONSTRAINT feed_progress_one_row CHECK (only_row),
    cursor          text NOT NULL DEFAULT '',
    cursor_refused  boolean NOT NULL DEFAULT false,
    lag_count       bigint NOT NULL DEFAULT 0,
    caught_up_at    timestamptz
);
INSERT INTO feed_progress DEFAULT VALUES;

-- The other server's events that could not be applied, and later ones with the same subject.
CREATE TABLE parked_events (
    seq         bigint GENERATED ALWAYS AS IDENTITY CONSTRAINT parked_events_pkey PRIMARY KEY,
    event_id    uuid NOT NULL,
    type        text NOT NULL,
    subject     uuid NOT NULL,
    payload     bytea NOT NULL,
    last_error  text
);
CREATE INDEX parked_events_by_subject ON parked_events (subject, seq);
