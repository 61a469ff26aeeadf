CREATE INDEX snap_certification_actions_exempt_by_worker
    ON snap_certification_actions (action_by, action_at, id) WHERE exemption IS NOT NULL;
