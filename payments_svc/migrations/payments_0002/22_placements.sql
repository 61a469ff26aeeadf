-- What a previous system is taken to have paid a placement by. An agreement's import says the same.
CREATE TABLE placement_takeovers (
    child_id        uuid NOT NULL,
    placement_id    uuid NOT NULL,
    birth_date      date NOT NULL,
    foster_home_id  uuid NOT NULL,
    start_date      date NOT NULL,
    end_date        date,
    -- The latest rate that was on file then.
    rates_revision  bigint NOT NULL,
    CONSTRAINT placement_takeovers_pkey PRIMARY KEY (child_id, placement_id),
    CONSTRAINT placement_takeovers_of_a_placement
        FOREIGN KEY (child_id, placement_id) REFERENCES placements (child_id, id)
);

CREATE INDEX placement_events_by_child ON placement_events (child_id, placement_id);

-- An end counts as known to the previous system if it was on file once `paid_through` was.
INSERT INTO placement_takeovers
SELECT child_id, id, birth_date, foster_home_id, start_date,
    CASE WHEN came_with_an_end OR ended_at < taken_over_at THEN end_date END,
    (SELECT coalesce(max(revision), 0) FROM perdiem_rates WHERE recorded_at <= taken_over_at)
FROM placements, LATERAL (
    SELECT min(recorded_at) FILTER (WHERE paid_through IS NOT NULL) AS taken_over_at,
        min(recorded_at) FILTER (WHERE kind = 'ended') AS ended_at,
        (array_agg(end_date IS NOT NULL ORDER BY recorded_at, ctid)
            FILTER (WHERE paid_through = placements.paid_through))[1] AS came_with_an_end
    FROM placement_events WHERE (child_id, placement_id) = (placements.child_id, placements.id)
) AS events
WHERE paid_through IS NOT NULL;

-- Two events can share an instant. A child's lock makes this the order in which they took effect.
ALTER TABLE placement_events ADD COLUMN sequence bigint, DISABLE TRIGGER placement_events_append_only;
UPDATE placement_events SET sequence = numbered.sequence
FROM (
    SELECT event_id, row_number() OVER (ORDER BY recorded_at, ctid) AS sequence FROM placement_events
) AS numbered
WHERE placement_events.event_id = numbered.event_id;
ALTER TABLE placement_events ALTER sequence SET NOT NULL, ENABLE TRIGGER placement_events_append_only;
ALTER TABLE placement_events ALTER sequence ADD GENERATED ALWAYS AS IDENTITY;
SELECT setval(pg_get_serial_sequence('placement_events', 'sequence'), max(sequence))
FROM placement_events;

-- A correction holds every fact as it left them, so one with no end says that there is none.
ALTER TABLE placement_events
    DROP CONSTRAINT placement_events_known_kind,
    ADD CONSTRAINT placement_events_known_kind
        CHECK (kind IN ('activated', 'ended', 'retracted', 'imported', 'corrected')),
    ADD CONSTRAINT placement_events_correction_has_a_reason
        CHECK (kind <> 'corrected' OR reason IS NOT NULL);

CREATE FUNCTION require_placement_correction() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF (OLD.retracted AND NOT NEW.retracted) OR (
        SELECT (kind, birth_date, case_id, foster_home_id, start_date, end_date) IS NOT DISTINCT FROM
            ('corrected', NEW.birth_date, NEW.case_id, NEW.foster_home_id, NEW.start_date, NEW.end_date)
        FROM placement_events WHERE (child_id, placement_id) = (NEW.child_id, NEW.id)
        ORDER BY sequence DESC LIMIT 1
    ) IS NOT TRUE THEN
        RAISE check_violation USING
            CONSTRAINT = TG_NAME, MESSAGE = 'a placement''s facts change only with a correction';
    END IF;
    RETURN NEW;
END
$$;

DROP TRIGGER placements_keep_their_facts ON placements;
CREATE TRIGGER placements_keep_their_facts
    BEFORE UPDATE ON placements FOR EACH ROW WHEN (
        (OLD.start_date IS NOT NULL AND
            (OLD.birth_date, OLD.case_id, OLD.foster_home_id, OLD.start_date) IS DISTINCT FROM
            (NEW.birth_date, NEW.case_id, NEW.foster_home_id, NEW.start_date))
        OR (OLD.end_date IS NOT NULL AND OLD.end_date IS DISTINCT FROM NEW.end_date)
        OR (OLD.retracted AND NOT NEW.retracted)
    ) EXECUTE FUNCTION require_placement_correction();

-- An event keeps the date that its instant was given, which a change of time zone must not move.
-- Release 0.1.0 could not correct a placement's dates, so they are those of its events.
ALTER TABLE placement_events DISABLE TRIGGER placement_events_append_only;
UPDATE placement_events AS events SET
    start_date = CASE WHEN started_at IS NULL THEN events.start_date ELSE placements.start_date END,
    end_date = CASE WHEN ended_at IS NULL THEN events.end_date ELSE placements.end_date END
FROM placements
WHERE placements.id = events.placement_id AND num_nonnulls(started_at, ended_at) > 0;
ALTER TABLE placement_events ENABLE TRIGGER placement_events_append_only;

-- Policy says which bands there are.
ALTER TABLE perdiem_rates
    DROP CONSTRAINT perdiem_rates_known_band,
    ADD CONSTRAINT perdiem_rates_band_names_its_ages CHECK (age_band ~ '^\d+_(to_\d+|and_over)$');
