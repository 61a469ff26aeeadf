CREATE TABLE snap_periodic_reports (
    id                      uuid CONSTRAINT snap_periodic_reports_pkey PRIMARY KEY,
    certification_id        uuid NOT NULL
        CONSTRAINT snap_periodic_reports_certification REFERENCES snap_certifications,
    household_id            uuid NOT NULL,
    due_month               date NOT NULL,
    created_at              timestamptz NOT NULL,
    status                  text NOT NULL,
    initial_notice_date     date,
    combined_notice_date    date,
    form_kind               text,
    form_received_date      date,
    vcl_reason              text,
    vcl_sent_date           date,
    vcl_due_date            date,
    missed_vcl_notice_date  date,
    verified_date           date,
    processed_date          date,
    processed_by            text,
    generation              integer NOT NULL DEFAULT 0,
    closure_cause           text,
    closure_effective_date  date,
    terminated_date         date,
    reopened_date           date,
    sop_due_date            date,
    reopen_refused_date     date,
    cancelled_from          text,
    next_check_date         date,
    -- Leads with the household, so that it also serves a case page.
    CONSTRAINT snap_periodic_reports_one_per_month
        UNIQUE (household_id, due_month, certification_id),
    CONSTRAINT snap_periodic_reports_whole_month CHECK (extract(day FROM due_month) = 1),
    CONSTRAINT snap_periodic_reports_known_status CHECK (status IN (
        'scheduled', 'notice_sent', 'form_incomplete', 'form_complete', 'vcl_pending', 'verified',
        'processed', 'terminated', 'cancelled', 'calendar_elapsed_at_cutover', 'materializer_behind'
    )),
    CONSTRAINT snap_periodic_reports_known_vcl_reason
        CHECK (vcl_reason IN ('reported_change', 'discrepancy')),
    CONSTRAINT snap_periodic_reports_known_closure_cause
        CHECK (closure_cause IN ('nonfiler', 'verification')),
    CONSTRAINT snap_periodic_reports_whole_checklist
        CHECK (num_nulls(vcl_reason, vcl_sent_date, vcl_due_date) IN (0, 3)),
    -- PAMMS 3730: a household has at least 10 calendar days to answer a checklist.
    CONSTRAINT snap_periodic_reports_ten_days_to_verify CHECK (vcl_due_date - vcl_sent_date >= 10),
    CONSTRAINT snap_periodic_reports_initial_notice_first CHECK (
        combined_notice_date IS NULL OR coalesce(initial_notice_date < combined_notice_date, false)
    ),
    CONSTRAINT snap_periodic_reports_whole_closure CHECK (
        (closure_cause IS NULL) = (closure_effective_date IS NULL)
        AND (closure_cause IS NULL OR generation > 0)
    ),
    CONSTRAINT snap_periodic_reports_no_termination_unnoticed
        CHECK (status <> 'terminated' OR closure_cause IS NOT NULL),
    CONSTRAINT snap_periodic_reports_whole_reopening CHECK (
        (reopened_date IS NULL) = (sop_due_date IS NULL)
        AND (reopened_date IS NULL OR terminated_date IS NOT NULL)
    ),
    CONSTRAINT snap_periodic_reports_processed_is_stamped
        CHECK ((status = 'processed') = (processed_date IS NOT NULL)),
    CONSTRAINT snap_periodic_reports_cancelled_can_revive
        CHECK ((status = 'cancelled') = (cancelled_from IS NOT NULL)),
    CONSTRAINT snap_periodic_reports_cancelled_while_open CHECK (cancelled_from IN (
        'scheduled', 'notice_sent', 'form_incomplete', 'form_complete', 'vcl_pending', 'verified'
    ))
);

CREATE INDEX snap_periodic_reports_by_status ON snap_periodic_reports (status, due_month, id);
CREATE INDEX snap_periodic_reports_by_month ON snap_periodic_reports (due_month, id);
-- For a list of several open statuses, which would otherwise read through every closed cycle.
CREATE INDEX snap_periodic_reports_open ON snap_periodic_reports (due_month, id) WHERE status IN (
    'scheduled', 'notice_sent', 'form_incomplete', 'form_complete', 'vcl_pending', 'verified'
);
CREATE INDEX snap_periodic_reports_to_check ON snap_periodic_reports (next_check_date, id)
    WHERE next_check_date IS NOT NULL;

-- The day on which the daily check first ran, which tells the two tombstones apart.
CREATE TABLE daily_check_cutover (
    only_row      boolean DEFAULT true CONSTRAINT daily_check_cutover_pkey PRIMARY KEY
                  CONSTRAINT daily_check_cutover_one_row CHECK (only_row),
    first_ran_on  date NOT NULL
);

ALTER TABLE snap_change_reports ADD CONSTRAINT snap_change_reports_periodic_report
    FOREIGN KEY (periodic_report_id) REFERENCES snap_periodic_reports;
