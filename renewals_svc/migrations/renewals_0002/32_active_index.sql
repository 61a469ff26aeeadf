-- The daily check searches the active periods in this index alone, and so reads none of their history.
DROP INDEX snap_certifications_active_by_end;
CREATE INDEX snap_certifications_active_by_end ON snap_certifications (certification_end_date, id)
    INCLUDE (household_id, certification_type, certification_start_date) WHERE status = 'active';
