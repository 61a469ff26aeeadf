-- While a row has not been lifted, the server does nothing that cannot be taken back.
CREATE TABLE server_holds (
    id             uuid CONSTRAINT server_holds_pkey PRIMARY KEY,
    cause          text NOT NULL,
    evidence       text NOT NULL,
    noticed_at     timestamptz NOT NULL,
    lifted_at      timestamptz,
    lifted_by      text,
    lift_reason    text,
    last_handover  bigint,
    CONSTRAINT server_holds_known_cause CHECK (cause IN ('restore', 'clock_jump')),
    CONSTRAINT server_holds_lifting_is_signed
        CHECK (num_nulls(lifted_at, lifted_by, lift_reason) IN (0, 3))
);
CREATE UNIQUE INDEX server_holds_one_for_each_cause ON server_holds (cause) WHERE lifted_at IS NULL;

CREATE TRIGGER server_holds_are_kept
    BEFORE DELETE ON server_holds FOR EACH ROW EXECUTE FUNCTION refuse_change();
CREATE TRIGGER server_holds_lifting_is_final
    BEFORE UPDATE ON server_holds FOR EACH ROW WHEN (OLD.lifted_at IS NOT NULL)
    EXECUTE FUNCTION refuse_change();

ALTER TABLE peer_progress
    -- The last hand-over of ours that the other server says it saw acknowledged.
    ADD last_handover bigint NOT NULL DEFAULT 0,
    -- From the lifting of a hold until the other server next reads: its lost cursor is old news.
    ADD loss_is_known boolean NOT NULL DEFAULT false;

ALTER TABLE feed_progress
    -- The last hand-over that the other server ever reported as acknowledged.
    ADD last_handover bigint NOT NULL DEFAULT 0,
    ADD peer_held boolean NOT NULL DEFAULT false;
