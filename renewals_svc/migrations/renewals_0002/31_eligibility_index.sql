-- Eligibility is read from this index alone, and tells payments each household's size.
DROP INDEX snap_certifications_by_household;
CREATE INDEX snap_certifications_by_household
    ON snap_certifications (household_id, certification_start_date, id)
    INCLUDE (
        last_day_in_force, status, imported, household_size, created_at, certification_end_date,
        last_covered_day
    );
