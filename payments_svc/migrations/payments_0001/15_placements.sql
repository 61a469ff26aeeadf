-- What a placement's events have said so far. They come in any order, so an end or a retraction
-- may be here before the activation.
CREATE TABLE placements (
    id              uuid CONSTRAINT placements_pkey PRIMARY KEY,
    child_id        uuid NOT NULL,
    birth_date      date,
    case_id         uuid,
    foster_home_id  uuid,
    start_date      date,
    -- The first day that is not billed.
    end_date        date,
    -- The last month that a previous system paid.
    paid_through    date,
    retracted       boolean NOT NULL,
    created_by      text NOT NULL,
    created_at      timestamptz NOT NULL,
    CONSTRAINT placements_by_child UNIQUE (child_id, id),
    CONSTRAINT placements_activation_is_whole
        CHECK (num_nulls(birth_date, case_id, foster_home_id, start_date) IN (0, 4)),
    CONSTRAINT placements_born_by_the_start CHECK (birth_date <= start_date),
    CONSTRAINT placements_end_is_not_earlier CHECK (start_date <= end_date),
    CONSTRAINT placements_paid_through_is_a_month CHECK (extract(day FROM paid_through) = 1)
);
CREATE INDEX placements_by_case ON placements (case_id, id);
CREATE INDEX placements_by_foster_home ON placements (foster_home_id, id);

CREATE TRIGGER placements_are_kept
    BEFORE DELETE OR TRUNCATE OR UPDATE OF id, child_id, created_by, created_at
    ON placements FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER placements_keep_their_facts
    BEFORE UPDATE ON placements FOR EACH ROW WHEN (
        (OLD.start_date IS NOT NULL AND
            (OLD.birth_date, OLD.case_id, OLD.foster_home_id, OLD.start_date) IS DISTINCT FROM
            (NEW.birth_date, NEW.case_id, NEW.foster_home_id, NEW.start_date))
        OR (OLD.end_date IS NOT NULL AND OLD.end_date IS DISTINCT FROM NEW.end_date)
        OR (OLD.retracted AND NOT NEW.retracted)
    ) EXECUTE FUNCTION refuse_change();

-- Each event as it was sent, and each placement as an import left it.
CREATE TABLE placement_events (
    event_id        uuid CONSTRAINT placement_events_pkey PRIMARY KEY,
    placement_id    uuid NOT NULL,
    child_id        uuid NOT NULL,
    kind            text NOT NULL,
    birth_date      date,
    case_id         uuid,
    foster_home_id  uuid,
    started_at      timestamptz,
    start_date      date,
    paid_through    date,
    ended_at        timestamptz,
    end_date        date,
    reason          text,
    recorded_by     text NOT NULL,
    recorded_at     timestamptz NOT NULL,
    CONSTRAINT placement_events_of_a_placement
        FOREIGN KEY (child_id, placement_id) REFERENCES placements (child_id, id),
    CONSTRAINT placement_events_known_kind
        CHECK (kind IN ('activated', 'ended', 'retracted', 'imported'))
);

CREATE TRIGGER placement_events_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON placement_events
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE perdiem_rates (
    -- Of two rates for one band and date, the later recorded wins.
    revision          bigint GENERATED ALWAYS AS IDENTITY CONSTRAINT perdiem_rates_pkey PRIMARY KEY,
    age_band          text NOT NULL,
    effective_date    date NOT NULL,
    daily_rate_cents  bigint NOT NULL,
    recorded_by       text NOT NULL,
    recorded_at       timestamptz NOT NULL,
    id                uuid NOT NULL DEFAULT gen_random_uuid() CONSTRAINT perdiem_rates_own_id UNIQUE,
    CONSTRAINT perdiem_rates_known_band CHECK (age_band IN ('0_to_5', '6_to_12', '13_and_over')),
    CONSTRAINT perdiem_rates_positive_amount CHECK (daily_rate_cents > 0)
);

CREATE TRIGGER perdiem_rates_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON perdiem_rates
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Whether a child's foster care can be claimed under Title IV-E, from a date onward.
CREATE TABLE ive_eligibility (
    child_id        uuid NOT NULL,
    revision        integer NOT NULL,
    effective_date  date NOT NULL,
    eligible        boolean NOT NULL,
    recorded_by     text NOT NULL,
    recorded_at     timestamptz NOT NULL,
    CONSTRAINT ive_eligibility_pkey PRIMARY KEY (child_id, revision)
);

CREATE TRIGGER ive_eligibility_append_only
    BEFORE UPDATE OR DELETE OR TRUNCATE ON ive_eligibility
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
