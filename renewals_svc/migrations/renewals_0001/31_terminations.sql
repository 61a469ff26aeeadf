-- One row for each closure that went ahead. A cycle forgets a closure when it is reopened; this
-- does not, so a repeated call or event always gets its first answer.
CREATE TABLE snap_pr_terminations (
    periodic_report_id  uuid NOT NULL
        CONSTRAINT snap_pr_terminations_periodic_report REFERENCES snap_periodic_reports,
    generation          integer NOT NULL,
    certification_id    uuid NOT NULL,
    household_id        uuid NOT NULL,
    adverse_action_id   uuid NOT NULL,
    last_covered_day    date NOT NULL,
    terminated_from     text NOT NULL,
    received_date       date,
    form_kind           text,
    reopen_refusal      text,
    overturned_date     date,
    CONSTRAINT snap_pr_terminations_pkey PRIMARY KEY (periodic_report_id, generation),
    -- A reinstatement returns the cycle to this state.
    CONSTRAINT snap_pr_terminations_from_a_closable_state
        CHECK (terminated_from IN ('notice_sent', 'form_incomplete', 'vcl_pending')),
    CONSTRAINT snap_pr_terminations_receipt_is_dated
        CHECK (received_date IS NOT NULL OR num_nonnulls(form_kind, reopen_refusal) = 0)
);

CREATE INDEX snap_pr_terminations_by_certification ON snap_pr_terminations (certification_id);

CREATE TABLE snap_pr_redeterminations (
    id                  uuid CONSTRAINT snap_pr_redeterminations_pkey PRIMARY KEY,
    certification_id    uuid NOT NULL,
    household_id        uuid NOT NULL,
    periodic_report_id  uuid NOT NULL
        CONSTRAINT snap_pr_redeterminations_periodic_report REFERENCES snap_periodic_reports,
    generation          integer NOT NULL,
    adverse_action_id   uuid NOT NULL,
    trigger_kind        text NOT NULL,
    created_at          timestamptz NOT NULL,
    action_taken        text,
    action_by           text,
    action_at           timestamptz,
    CONSTRAINT snap_pr_redeterminations_one_per_closure UNIQUE (periodic_report_id, generation),
    CONSTRAINT snap_pr_redeterminations_known_trigger
        CHECK (trigger_kind IN ('action_vetoed', 'action_cancelled', 'action_overturned')),
    CONSTRAINT snap_pr_redeterminations_known_action
        CHECK (action_taken IN ('redetermined', 'dismissed')),
    CONSTRAINT snap_pr_redeterminations_whole_decision
        CHECK (num_nulls(action_taken, action_by, action_at) IN (0, 3))
);

CREATE INDEX snap_pr_redeterminations_by_household
    ON snap_pr_redeterminations (household_id, created_at, id);
CREATE INDEX snap_pr_redeterminations_pending
    ON snap_pr_redeterminations (created_at, id) WHERE action_taken IS NULL;
