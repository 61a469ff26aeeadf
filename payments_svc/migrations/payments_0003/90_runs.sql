-- The status checks for late months run every minute or so. These keep them from reading every run
-- and every enrollment.
CREATE INDEX runs_by_month_reached ON runs (kind, status, last_month, finished_at)
    WHERE household_id IS NULL;
CREATE INDEX enrollments_by_takeover ON enrollments (paid_through, created_at);

-- Set in the entry that asks for everyone to be checked for a new month. Null means the whole window.
ALTER TABLE marks
    ADD COLUMN only_month date,
    ADD CONSTRAINT marks_only_month_is_for_everyone CHECK (only_month IS NULL OR subjects IS NULL);

-- 0.2.0's rows have no month. With no row, the first run after the upgrade checks everything.
DELETE FROM marks_basis;
ALTER TABLE marks_basis ADD COLUMN month date NOT NULL;
