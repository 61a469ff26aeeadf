-- The last time that the server believed. Null until it first runs on the real clock.
CREATE TABLE clock_mark (
    only_row  boolean DEFAULT true CONSTRAINT clock_mark_pkey PRIMARY KEY
              CONSTRAINT clock_mark_one_row CHECK (only_row),
    instant   timestamptz
);
INSERT INTO clock_mark DEFAULT VALUES;

-- What the other server's clock read at the last poll, and what this one's read then.
ALTER TABLE feed_progress ADD peer_time timestamptz, ADD polled_at timestamptz;
