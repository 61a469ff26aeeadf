-- The day on which, by a supervisor's word, the household was already sent notice.
ALTER TABLE snap_certification_actions ADD COLUMN notice_given_on date;
CREATE INDEX snap_certification_actions_on_an_earlier_notice
    ON snap_certification_actions (action_at) WHERE notice_given_on IS NOT NULL;
