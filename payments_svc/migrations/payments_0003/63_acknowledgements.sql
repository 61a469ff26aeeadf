-- An acknowledgement can be corrected or withdrawn. The one that it had is kept here.
DROP TRIGGER handovers_acknowledged_once ON handovers;
CREATE TABLE replaced_acknowledgements (
    handover_number  integer NOT NULL,
    reference        text NOT NULL,
    acknowledged_by  text NOT NULL,
    acknowledged_at  timestamptz NOT NULL,
    replaced_by      text NOT NULL,
    replaced_at      timestamptz NOT NULL
);
CREATE TRIGGER replaced_acknowledgements_never_change
    BEFORE UPDATE OR DELETE OR TRUNCATE ON replaced_acknowledgements
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
