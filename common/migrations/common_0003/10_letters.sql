-- A serialized Letter, with whatever the event's author stated beyond the payload. It is null for
-- most events, and for every letter whose id and date are all that it needs.
ALTER TABLE outbox ADD COLUMN letter bytea;
ALTER TABLE events ADD COLUMN letter bytea;
