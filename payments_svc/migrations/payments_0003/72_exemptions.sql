CREATE INDEX allotment_changes_exempt_by_worker ON allotment_changes (created_by)
    WHERE exemption IS NOT NULL AND difference_cents IS NULL;
