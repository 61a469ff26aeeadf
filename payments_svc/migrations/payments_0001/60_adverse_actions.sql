-- No foreign key leads to an enrollment: an action is scheduled whether or not there is one.
CREATE TABLE snap_adverse_actions (
    id                  uuid CONSTRAINT snap_adverse_actions_pkey PRIMARY KEY,
    periodic_report_id  uuid NOT NULL,
    generation          integer NOT NULL,
    certification_id    uuid NOT NULL,
    household_id        uuid NOT NULL,
    due_month           date NOT NULL,
    cause               text NOT NULL,
    notice_date         date NOT NULL,
    -- The last covered day.
    effective_date      date NOT NULL,
    status              text NOT NULL,
    created_at          timestamptz NOT NULL,
    updated_at          timestamptz NOT NULL,
    enacted_at          timestamptz,
    stopped_by          text,
    stop_reason         text,
    received_date       date,
    form_kind           text,
    reopened_by         text,
    CONSTRAINT snap_adverse_actions_one_per_generation UNIQUE (periodic_report_id, generation),
    CONSTRAINT snap_adverse_actions_known_cause CHECK (cause IN ('nonfiler', 'verification')),
    CONSTRAINT snap_adverse_actions_known_status CHECK (status IN (
        'scheduled', 'enacting', 'enacted', 'withdrawn', 'vetoed', 'cancelled', 'reopened',
        'reopen_refused', 'overturned'
    )),
    CONSTRAINT snap_adverse_actions_notice_first CHECK (notice_date <= effective_date),
    CONSTRAINT snap_adverse_actions_enactment_is_stamped CHECK (
        (enacted_at IS NOT NULL)
        = (status IN ('enacted', 'reopened', 'reopen_refused', 'overturned'))
    ),
    CONSTRAINT snap_adverse_actions_stop_is_explained CHECK (
        num_nonnulls(stopped_by, stop_reason)
        = CASE WHEN status IN ('vetoed', 'cancelled') THEN 2 ELSE 0 END
    ),
    CONSTRAINT snap_adverse_actions_reopening_has_its_receipt CHECK (
        status = 'overturned'
        OR (received_date IS NOT NULL) = (status IN ('reopened', 'reopen_refused'))
    )
);

CREATE INDEX snap_adverse_actions_by_household
    ON snap_adverse_actions (household_id, effective_date, id);
CREATE INDEX snap_adverse_actions_by_status ON snap_adverse_actions (status, effective_date, id);
CREATE INDEX snap_adverse_actions_by_date ON snap_adverse_actions (effective_date, id);

-- The receipt anchors proration on this server and the SOP clock on the other.
CREATE TRIGGER snap_adverse_actions_receipt_is_final
    BEFORE UPDATE ON snap_adverse_actions FOR EACH ROW
    WHEN (OLD.received_date IS NOT NULL AND NEW.received_date IS DISTINCT FROM OLD.received_date)
    EXECUTE FUNCTION refuse_change();
