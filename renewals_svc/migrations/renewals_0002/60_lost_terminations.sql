-- Closures that payments enacted, and whose report or notice a restore has lost here.
CREATE TABLE snap_lost_terminations (
    periodic_report_id  uuid NOT NULL,
    generation          integer NOT NULL,
    household_id        uuid NOT NULL,
    effective_date      date NOT NULL,
    overturned_date     date,
    CONSTRAINT snap_lost_terminations_pkey PRIMARY KEY (household_id, periodic_report_id, generation)
);
