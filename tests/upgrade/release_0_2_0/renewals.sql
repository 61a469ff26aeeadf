SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.current_database_identity(OUT cluster bigint, OUT timeline bigint, OUT table_oid oid) RETURNS record
    LANGUAGE plpgsql
    AS $$
BEGIN
    table_oid := 'database_identity'::regclass;
    BEGIN
        cluster := (pg_control_system()).system_identifier;
    EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_function THEN
        NULL;
    END;
    BEGIN
        -- A WAL file's name begins with the timeline, and changes the moment that recovery ends.
        timeline := ('x' || left(pg_walfile_name(pg_current_wal_lsn()), 8))::bit(32)::bigint;
    EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_function
        OR object_not_in_prerequisite_state THEN
        BEGIN
            -- This one follows at the first checkpoint.
            timeline := (pg_control_checkpoint()).timeline_id;
        EXCEPTION WHEN insufficient_privilege OR feature_not_supported OR undefined_function THEN
            NULL;
        END;
    END;
END
$$;
CREATE FUNCTION public.lock_records(record_kind text, ids uuid[]) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
DECLARE
    is_beside_import boolean := NOT pass_import_gate();
BEGIN
    -- Keys are taken in their own order, not the ids', because different ids can share a key.
    PERFORM count(pg_advisory_xact_lock(key)) FROM (
        SELECT DISTINCT hashtext(record_kind || ':' || id) AS key FROM unnest(ids) AS id ORDER BY key
    ) AS keys;
    IF is_beside_import THEN
        PERFORM lock_rows_briefly(record_kind, ids);
    END IF;
    RETURN true;
EXCEPTION WHEN lock_not_available THEN
    RETURN false;
END
$$;
CREATE FUNCTION public.lock_rows(record_kind text, ids uuid[]) RETURNS void
    LANGUAGE sql
    AS $$
    INSERT INTO record_locks SELECT DISTINCT id, record_kind FROM unnest(ids) AS id ORDER BY id
    ON CONFLICT (id, kind) DO UPDATE SET kind = excluded.kind WHERE false
$$;
CREATE FUNCTION public.lock_rows_briefly(record_kind text, ids uuid[]) RETURNS void
    LANGUAGE sql
    SET lock_timeout TO '100ms'
    AS $$SELECT lock_rows(record_kind, ids)$$;
CREATE FUNCTION public.pass_import_gate() RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    LOCK import_gate IN ROW EXCLUSIVE MODE NOWAIT;
    RETURN true;
EXCEPTION WHEN lock_not_available THEN
    RETURN false;
END
$$;
CREATE FUNCTION public.refuse_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE check_violation USING
        CONSTRAINT = TG_NAME, MESSAGE = format('%s refuses this %s', TG_TABLE_NAME, TG_OP);
END
$$;
CREATE FUNCTION public.refuse_old_server() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
        RAISE read_only_sql_transaction USING MESSAGE = 'this server is older than the schema';
    END
    $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.clock_mark (
    only_row boolean DEFAULT true NOT NULL,
    instant timestamp with time zone,
    CONSTRAINT clock_mark_one_row CHECK (only_row)
);
CREATE TABLE public.daily_check_cutover (
    only_row boolean DEFAULT true NOT NULL,
    first_ran_on date NOT NULL,
    CONSTRAINT daily_check_cutover_one_row CHECK (only_row)
);
CREATE TABLE public.database_identity (
    only_row boolean DEFAULT true NOT NULL,
    cluster bigint,
    timeline bigint,
    table_oid oid NOT NULL,
    written_by xid DEFAULT (pg_current_xact_id())::xid NOT NULL,
    CONSTRAINT database_identity_one_row CHECK (only_row)
);
CREATE TABLE public.events (
    "position" bigint NOT NULL,
    id uuid NOT NULL,
    type text NOT NULL,
    subject uuid NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    payload bytea NOT NULL
);
CREATE TABLE public.feed_progress (
    only_row boolean DEFAULT true NOT NULL,
    cursor text DEFAULT ''::text NOT NULL,
    cursor_refused boolean DEFAULT false NOT NULL,
    lag_count bigint DEFAULT 0 NOT NULL,
    caught_up_at timestamp with time zone,
    last_handover bigint DEFAULT 0 NOT NULL,
    peer_held boolean DEFAULT false NOT NULL,
    peer_time timestamp with time zone,
    polled_at timestamp with time zone,
    CONSTRAINT feed_progress_one_row CHECK (only_row)
);
CREATE TABLE public.household_assignment_changes (
    household_id uuid NOT NULL,
    seq bigint NOT NULL,
    office text,
    worker text,
    reason text,
    assigned_by text NOT NULL,
    assigned_at timestamp with time zone NOT NULL
);
ALTER TABLE public.household_assignment_changes ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.household_assignment_changes_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.household_assignments (
    household_id uuid NOT NULL,
    office text,
    worker text
);
CREATE VIEW public.import_gate AS
 SELECT;
CREATE TABLE public.job_results (
    name text NOT NULL,
    last_succeeded_at timestamp with time zone,
    last_error text
);
CREATE TABLE public.kept_events (
    subject uuid NOT NULL,
    seq bigint NOT NULL,
    type text NOT NULL,
    payload bytea NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL
);
ALTER TABLE public.kept_events ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.kept_events_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.outbox (
    seq bigint NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    type text NOT NULL,
    subject uuid NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    payload bytea NOT NULL
);
ALTER TABLE public.outbox ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.outbox_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.parked_events (
    seq bigint NOT NULL,
    event_id uuid NOT NULL,
    type text NOT NULL,
    subject uuid NOT NULL,
    payload bytea NOT NULL,
    last_error text
);
ALTER TABLE public.parked_events ALTER COLUMN seq ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.parked_events_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.peer_progress (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    last_handover bigint DEFAULT 0 NOT NULL,
    loss_is_known boolean DEFAULT false NOT NULL,
    CONSTRAINT peer_progress_one_row CHECK (only_row)
);
CREATE UNLOGGED TABLE public.record_locks (
    id uuid NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.replica_trouble (
    only_row boolean DEFAULT true NOT NULL,
    trouble text,
    seen_at timestamp with time zone,
    CONSTRAINT replica_trouble_one_row CHECK (only_row)
);
CREATE TABLE public.request_results (
    caller text NOT NULL,
    request_id text NOT NULL,
    fingerprint bytea NOT NULL,
    response bytea NOT NULL,
    created_at timestamp with time zone NOT NULL
);
CREATE TABLE public.server_holds (
    id uuid NOT NULL,
    cause text NOT NULL,
    evidence text NOT NULL,
    noticed_at timestamp with time zone NOT NULL,
    lifted_at timestamp with time zone,
    lifted_by text,
    lift_reason text,
    last_handover bigint,
    CONSTRAINT server_holds_known_cause CHECK ((cause = ANY (ARRAY['restore'::text, 'clock_jump'::text]))),
    CONSTRAINT server_holds_lifting_is_signed CHECK ((num_nulls(lifted_at, lifted_by, lift_reason) = ANY (ARRAY[0, 3])))
);
CREATE TABLE public.snap_caseload_daily (
    day date NOT NULL,
    household_count integer NOT NULL,
    refreshed_at timestamp with time zone NOT NULL,
    CONSTRAINT snap_caseload_daily_count_not_negative CHECK ((household_count >= 0))
);
CREATE TABLE public.snap_certification_actions (
    id uuid NOT NULL,
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    action text NOT NULL,
    last_covered_day date,
    reason text,
    action_by text NOT NULL,
    action_at timestamp with time zone NOT NULL,
    notice_date date,
    exemption text,
    ground text,
    previous_start_date date,
    previous_end_date date,
    previous_type text,
    previous_household_size integer,
    periodic_report_id uuid,
    previous_received_date date,
    CONSTRAINT snap_certification_actions_amendment_keeps_what_it_replaced CHECK (((action <> 'amended'::text) OR (num_nulls(previous_start_date, previous_end_date, previous_type, previous_household_size) = 0))),
    CONSTRAINT snap_certification_actions_known_action CHECK ((action = ANY (ARRAY['terminated'::text, 'retracted'::text, 'reinstated'::text, 'reopened'::text, 'amended'::text, 'benefits_continued'::text, 'household_won'::text, 'agency_upheld'::text, 'receipt_corrected'::text, 'notice_sent'::text]))),
    CONSTRAINT snap_certification_actions_notice_has_a_ground CHECK (((notice_date IS NULL) = (ground IS NULL)))
);
CREATE TABLE public.snap_certifications (
    id uuid NOT NULL,
    household_id uuid NOT NULL,
    application_id uuid NOT NULL,
    determination_id uuid NOT NULL,
    certification_start_date date NOT NULL,
    certification_end_date date NOT NULL,
    certification_type text NOT NULL,
    household_size integer NOT NULL,
    status text NOT NULL,
    last_day_in_force date NOT NULL,
    interim_contact_due_date date,
    interim_contact_completed_date date,
    imported boolean DEFAULT false NOT NULL,
    reports_handled_through date,
    termination_id uuid,
    termination_cause text,
    last_covered_day date,
    terminated_at timestamp with time zone,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    amended_at timestamp with time zone,
    CONSTRAINT snap_certifications_household_not_empty CHECK ((household_size > 0)),
    CONSTRAINT snap_certifications_in_force_within_period CHECK (((last_day_in_force <= LEAST(certification_end_date, last_covered_day)) OR (last_day_in_force < certification_start_date))),
    CONSTRAINT snap_certifications_known_status CHECK ((status = ANY (ARRAY['active'::text, 'superseded'::text, 'terminated'::text, 'retracted'::text]))),
    CONSTRAINT snap_certifications_known_termination_cause CHECK ((termination_cause = ANY (ARRAY['periodic_report'::text, 'case_closed'::text]))),
    CONSTRAINT snap_certifications_known_type CHECK ((certification_type = ANY (ARRAY['standard'::text, 'elderly_disabled'::text, 'senior'::text, 'abawd'::text]))),
    CONSTRAINT snap_certifications_only_imports_have_handled_reports CHECK ((imported = (reports_handled_through IS NOT NULL))),
    CONSTRAINT snap_certifications_only_standard_has_a_contact_due CHECK (((certification_type = 'standard'::text) OR (interim_contact_due_date IS NULL))),
    CONSTRAINT snap_certifications_period_in_order CHECK ((certification_start_date <= certification_end_date)),
    CONSTRAINT snap_certifications_reports_handled_through_a_month CHECK ((EXTRACT(day FROM reports_handled_through) = (1)::numeric)),
    CONSTRAINT snap_certifications_retracted_covers_nothing CHECK (((status <> 'retracted'::text) OR (last_day_in_force < certification_start_date))),
    CONSTRAINT snap_certifications_termination_is_whole CHECK ((num_nonnulls(termination_id, termination_cause, last_covered_day, terminated_at) =
CASE status
    WHEN 'terminated'::text THEN 4
    ELSE 0
END))
);
CREATE TABLE public.snap_change_reports (
    id uuid NOT NULL,
    program text NOT NULL,
    household_id uuid NOT NULL,
    certification_id uuid,
    periodic_report_id uuid,
    change_type text NOT NULL,
    reported_date date NOT NULL,
    contact_method text,
    description text,
    gross_monthly_income_cents bigint,
    income_limit_cents bigint,
    flag_reason text,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT snap_change_reports_income_not_negative CHECK ((gross_monthly_income_cents >= 0)),
    CONSTRAINT snap_change_reports_known_flag CHECK ((flag_reason = ANY (ARRAY['over_income_limit'::text, 'no_limit_on_file'::text]))),
    CONSTRAINT snap_change_reports_known_method CHECK ((contact_method = ANY (ARRAY['phone'::text, 'mail'::text, 'in_person'::text]))),
    CONSTRAINT snap_change_reports_known_program CHECK ((program = ANY (ARRAY['snap'::text, 'tanf'::text, 'medicaid'::text, 'caps'::text, 'wic'::text]))),
    CONSTRAINT snap_change_reports_known_type CHECK ((change_type = ANY (ARRAY['income_change'::text, 'household_change'::text, 'interim_contact'::text]))),
    CONSTRAINT snap_change_reports_only_contacts_have_a_method CHECK (((change_type = 'interim_contact'::text) = (contact_method IS NOT NULL))),
    CONSTRAINT snap_change_reports_only_snap_is_certified CHECK (((program = 'snap'::text) = (certification_id IS NOT NULL)))
);
CREATE TABLE public.snap_earlier_report_steps (
    household_id uuid,
    periodic_report_id uuid,
    place integer,
    kind text,
    day date,
    recorded_by text
);
CREATE TABLE public.snap_expiration_notices (
    expiration_date date NOT NULL,
    household_id uuid NOT NULL,
    notice_date date NOT NULL,
    CONSTRAINT snap_expiration_notices_before_the_end CHECK ((notice_date <= expiration_date))
);
CREATE TABLE public.snap_flag_resolutions (
    change_report_id uuid NOT NULL,
    action_taken text NOT NULL,
    action_reason text NOT NULL,
    action_by text NOT NULL,
    action_at timestamp with time zone NOT NULL,
    CONSTRAINT snap_flag_resolutions_known_action CHECK ((action_taken = ANY (ARRAY['redetermined'::text, 'dismissed'::text])))
);
CREATE TABLE public.snap_lost_terminations (
    periodic_report_id uuid NOT NULL,
    generation integer NOT NULL,
    household_id uuid NOT NULL,
    effective_date date NOT NULL,
    overturned_date date
);
CREATE TABLE public.snap_overdue_dismissals (
    certification_id uuid NOT NULL,
    action_type text NOT NULL,
    due_date date NOT NULL,
    reason text NOT NULL,
    action_by text NOT NULL,
    action_at timestamp with time zone NOT NULL,
    CONSTRAINT snap_overdue_dismissals_known_action_type CHECK ((action_type = ANY (ARRAY['renewal_certification_expired'::text, 'interim_contact_overdue'::text])))
);
CREATE TABLE public.snap_periodic_reports (
    id uuid NOT NULL,
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    due_month date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    initial_notice_date date,
    combined_notice_date date,
    form_kind text,
    form_received_date date,
    vcl_reason text,
    vcl_sent_date date,
    vcl_due_date date,
    missed_vcl_notice_date date,
    verified_date date,
    processed_date date,
    processed_by text,
    generation integer DEFAULT 0 NOT NULL,
    closure_cause text,
    closure_effective_date date,
    terminated_date date,
    reopened_date date,
    sop_due_date date,
    reopen_refused_date date,
    cancelled_from text,
    next_check_date date,
    CONSTRAINT snap_periodic_reports_cancelled_can_revive CHECK (((status = 'cancelled'::text) = (cancelled_from IS NOT NULL))),
    CONSTRAINT snap_periodic_reports_cancelled_while_open CHECK ((cancelled_from = ANY (ARRAY['scheduled'::text, 'notice_sent'::text, 'form_incomplete'::text, 'form_complete'::text, 'vcl_pending'::text, 'verified'::text]))),
    CONSTRAINT snap_periodic_reports_initial_notice_first CHECK (((combined_notice_date IS NULL) OR COALESCE((initial_notice_date < combined_notice_date), false))),
    CONSTRAINT snap_periodic_reports_known_closure_cause CHECK ((closure_cause = ANY (ARRAY['nonfiler'::text, 'verification'::text]))),
    CONSTRAINT snap_periodic_reports_known_status CHECK ((status = ANY (ARRAY['scheduled'::text, 'notice_sent'::text, 'form_incomplete'::text, 'form_complete'::text, 'vcl_pending'::text, 'verified'::text, 'processed'::text, 'terminated'::text, 'cancelled'::text, 'calendar_elapsed_at_cutover'::text, 'materializer_behind'::text]))),
    CONSTRAINT snap_periodic_reports_known_vcl_reason CHECK ((vcl_reason = ANY (ARRAY['reported_change'::text, 'discrepancy'::text]))),
    CONSTRAINT snap_periodic_reports_no_termination_unnoticed CHECK (((status <> 'terminated'::text) OR (closure_cause IS NOT NULL))),
    CONSTRAINT snap_periodic_reports_processed_is_stamped CHECK (((status = 'processed'::text) = (processed_date IS NOT NULL))),
    CONSTRAINT snap_periodic_reports_ten_days_to_verify CHECK (((vcl_due_date - vcl_sent_date) >= 10)),
    CONSTRAINT snap_periodic_reports_whole_checklist CHECK ((num_nulls(vcl_reason, vcl_sent_date, vcl_due_date) = ANY (ARRAY[0, 3]))),
    CONSTRAINT snap_periodic_reports_whole_closure CHECK ((((closure_cause IS NULL) = (closure_effective_date IS NULL)) AND ((closure_cause IS NULL) OR (generation > 0)))),
    CONSTRAINT snap_periodic_reports_whole_month CHECK ((EXTRACT(day FROM due_month) = (1)::numeric)),
    CONSTRAINT snap_periodic_reports_whole_reopening CHECK ((((reopened_date IS NULL) = (sop_due_date IS NULL)) AND ((reopened_date IS NULL) OR (terminated_date IS NOT NULL))))
);
CREATE TABLE public.snap_pr_redeterminations (
    id uuid NOT NULL,
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    periodic_report_id uuid NOT NULL,
    generation integer NOT NULL,
    adverse_action_id uuid NOT NULL,
    trigger_kind text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    action_taken text,
    action_by text,
    action_at timestamp with time zone,
    CONSTRAINT snap_pr_redeterminations_known_action CHECK ((action_taken = ANY (ARRAY['redetermined'::text, 'dismissed'::text]))),
    CONSTRAINT snap_pr_redeterminations_known_trigger CHECK ((trigger_kind = ANY (ARRAY['action_vetoed'::text, 'action_cancelled'::text, 'action_overturned'::text]))),
    CONSTRAINT snap_pr_redeterminations_whole_decision CHECK ((num_nulls(action_taken, action_by, action_at) = ANY (ARRAY[0, 3])))
);
CREATE TABLE public.snap_pr_terminations (
    periodic_report_id uuid NOT NULL,
    generation integer NOT NULL,
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    adverse_action_id uuid NOT NULL,
    last_covered_day date NOT NULL,
    terminated_from text NOT NULL,
    received_date date,
    form_kind text,
    reopen_refusal text,
    overturned_date date,
    CONSTRAINT snap_pr_terminations_from_a_closable_state CHECK ((terminated_from = ANY (ARRAY['notice_sent'::text, 'form_incomplete'::text, 'vcl_pending'::text]))),
    CONSTRAINT snap_pr_terminations_receipt_is_dated CHECK (((received_date IS NOT NULL) OR (num_nonnulls(form_kind, reopen_refusal) = 0)))
);
CREATE TABLE public.snap_recert_nudges (
    id uuid NOT NULL,
    event_id uuid NOT NULL,
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    source_person_id uuid NOT NULL,
    triggering_fact_kind text NOT NULL,
    baseline_status text NOT NULL,
    baseline_benefit_cents bigint NOT NULL,
    dry_run_status text NOT NULL,
    dry_run_benefit_cents bigint NOT NULL,
    is_material boolean NOT NULL,
    action_taken text,
    action_by text,
    action_at timestamp with time zone,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT snap_recert_nudges_action_is_whole CHECK ((num_nonnulls(action_taken, action_by, action_at) = ANY (ARRAY[0, 3]))),
    CONSTRAINT snap_recert_nudges_known_action CHECK ((action_taken = ANY (ARRAY['filed_recert'::text, 'dismissed'::text]))),
    CONSTRAINT snap_recert_nudges_only_material_is_acted_on CHECK ((is_material OR (action_taken IS NULL)))
);
CREATE TABLE public.snap_recertification_steps (
    recertification_id uuid NOT NULL,
    sequence integer NOT NULL,
    action text NOT NULL,
    action_date date NOT NULL,
    note text,
    action_by text NOT NULL,
    action_at timestamp with time zone NOT NULL,
    CONSTRAINT snap_recertification_steps_known_action CHECK ((action = ANY (ARRAY['file'::text, 'record_interview'::text, 'waive_interview'::text, 'record_missed_interview'::text, 'request_verification'::text, 'record_verification'::text, 'deny'::text, 'withdraw'::text, 'approve'::text])))
);
CREATE TABLE public.snap_recertifications (
    id uuid NOT NULL,
    household_id uuid NOT NULL,
    certification_id uuid NOT NULL,
    expiration_date date NOT NULL,
    status text NOT NULL,
    timely_filing_date date NOT NULL,
    last_action_date date NOT NULL,
    created_at timestamp with time zone NOT NULL,
    notice_date date,
    nudge_id uuid,
    application_id uuid,
    application_date date,
    interview_date date,
    missed_interview_date date,
    verification_requested_date date,
    verification_due_date date,
    verification_received_date date,
    late_action_date date,
    decision_extended_to date,
    decision_due_date date,
    decided_date date,
    denial_reason text,
    new_certification_id uuid,
    CONSTRAINT snap_recertifications_application_is_whole CHECK ((num_nonnulls(application_id, application_date, decision_due_date) = ANY (ARRAY[0, 3]))),
    CONSTRAINT snap_recertifications_approval_has_a_period CHECK (((status = 'approved'::text) = (new_certification_id IS NOT NULL))),
    CONSTRAINT snap_recertifications_denial_has_a_reason CHECK (((status = 'denied'::text) = (denial_reason IS NOT NULL))),
    CONSTRAINT snap_recertifications_known_denial_reason CHECK ((denial_reason = ANY (ARRAY['ineligible'::text, 'missed_interview'::text, 'missing_verification'::text]))),
    CONSTRAINT snap_recertifications_known_status CHECK ((status = ANY (ARRAY['awaiting_application'::text, 'awaiting_interview'::text, 'interview_missed'::text, 'awaiting_verification'::text, 'awaiting_decision'::text, 'approved'::text, 'denied'::text, 'withdrawn'::text, 'lapsed'::text, 'cancelled'::text])))
);
CREATE TABLE public.snap_retractions_to_notice (
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    was_in_force_to date NOT NULL,
    retracted_on date NOT NULL,
    days_returned_to uuid
);
CREATE TABLE public.test_clock (
    only_row boolean DEFAULT true NOT NULL,
    instant timestamp with time zone,
    CONSTRAINT test_clock_one_row CHECK (only_row)
);
CREATE TABLE public.universe_snapshot_rows (
    snapshot_id uuid NOT NULL,
    seq integer NOT NULL,
    certification_period_id uuid NOT NULL,
    household_id uuid NOT NULL,
    application_id uuid NOT NULL,
    determination_id uuid NOT NULL
);
CREATE TABLE public.universe_snapshots (
    id uuid NOT NULL,
    active_on date NOT NULL,
    row_count integer NOT NULL,
    created_at timestamp with time zone NOT NULL
);
INSERT INTO public.alembic_version VALUES
	('common_0002'),
	('renewals_0002');
INSERT INTO public.clock_mark VALUES
	(true, NULL);
INSERT INTO public.daily_check_cutover VALUES
	(true, '2026-03-15');
INSERT INTO public.database_identity VALUES
	(true, 7726149205302074316, 1, 18094, '1044');
INSERT INTO public.events VALUES
	(1, 'cc64ce91-e927-4046-b7d9-4d56d41ef95c', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000049', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303530122430303030303030302d303030302d343030302d383030302d3030303030303030303034391801220a323032362d30312d30312a0a323032362d31322d3331320a323032362d31322d33313801'),
	(2, '4842baf0-61f5-40c8-912e-82e863f3cf26', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000051', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376436332d373439662d623833662d653133386666306365633131122430303030303030302d303030302d343030302d383030302d3030303030303030303035311801220a323032362d30312d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(3, '1b7925c3-54a3-4164-a222-801feec03ccd', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000054', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376437332d373439652d393963352d376666393866633935623334122430303030303030302d303030302d343030302d383030302d3030303030303030303035341801220a323032362d30312d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(4, '40afc608-4bc6-4024-8d6d-13b0fb2e1419', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000057', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376437662d373538622d623962332d376637393064653139396235122430303030303030302d303030302d343030302d383030302d3030303030303030303035371801220a323032362d30312d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(5, 'a4ea4b17-b851-4871-89c9-b78c42d3f9f6', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000060', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376438622d373665322d383762652d373661363737336435663236122430303030303030302d303030302d343030302d383030302d3030303030303030303036301801220a323032362d30322d30312a0a323032372d30312d3331320a323032372d30312d3331'),
	(6, 'cf311b7e-29a6-4228-8865-54950841087e', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000063', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376439372d373530322d383335392d643236306337613135626166122430303030303030302d303030302d343030302d383030302d3030303030303030303036331801220a323032362d30322d30312a0a323032372d30312d3331320a323032372d30312d3331'),
	(7, 'fbac7fb3-1f38-4caa-ab88-0850fbd37dc6', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000066', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376461332d373738352d393063312d356339313938373563393563122430303030303030302d303030302d343030302d383030302d3030303030303030303036361801220a323032362d30322d30312a0a323032372d30312d3331320a323032372d30312d3331'),
	(8, '0715313f-18a8-4e5a-b3bf-12bf8d2310cd', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000069', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376461652d373033332d386637622d393739303663396330343433122430303030303030302d303030302d343030302d383030302d3030303030303030303036391801220a323032362d30322d30312a0a323032372d30312d3331320a323032372d30312d3331'),
	(9, 'ef352867-db52-49eb-ae53-2afc3fe24e48', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000072', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376462612d373339302d613837302d353038393137623934643738122430303030303030302d303030302d343030302d383030302d3030303030303030303037321801220a323032362d30332d30312a0a323032362d30382d3331320a323032362d30382d3331'),
	(10, 'a1b93b97-69f8-4db1-9fd3-4f887b5c0298', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000075', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376463362d373365632d616130332d633064313431646264636534122430303030303030302d303030302d343030302d383030302d3030303030303030303037351801220a323032362d30332d30312a0a323032362d30382d3331320a323032362d30382d3331'),
	(11, 'ee026229-1a2b-409e-b3de-5373069579fc', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000078', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376464362d373363372d383237622d623665653336326231316364122430303030303030302d303030302d343030302d383030302d3030303030303030303037381801220a323032362d30332d30312a0a323032362d30382d3331320a323032362d30382d3331'),
	(12, 'ff12ad20-603b-485f-8997-0ea274be859c', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000081', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376465322d373164382d623533322d633538376434343139356163122430303030303030302d303030302d343030302d383030302d3030303030303030303038311801220a323032362d30332d30312a0a323032362d30382d3331320a323032362d30382d3331'),
	(13, '7f1a0e46-153b-46b0-959c-dff8a1e55a49', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000084', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376465652d373633662d616334392d386663383137376664326539122430303030303030302d303030302d343030302d383030302d3030303030303030303038341801220a323032362d30312d30312a0a323032362d30362d3330320a323032362d30362d3330'),
	(14, 'a435681f-ce39-4259-8a49-f33e02f1e01e', 'renewal.snap_certification_retracted', '00000000-0000-4000-8000-000000000072', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376462612d373339302d613837302d353038393137623934643738122430303030303030302d303030302d343030302d383030302d3030303030303030303037321804220a323032362d30332d30312a0a323032362d30322d3238'),
	(15, 'db2ef66c-97fb-436e-9a70-4dfa2897f99b', 'renewal.snap_certification_terminated', '00000000-0000-4000-8000-000000000081', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376465322d373164382d623533322d633538376434343139356163122430303030303030302d303030302d343030302d383030302d3030303030303030303038311803220a323032362d30332d30312a0a323032362d30332d333130023a0a323032362d30332d3331'),
	(16, '40b1a0fd-c5e1-4b4e-aac8-805738d2ce86', 'renewal.snap_certification_reinstated', '00000000-0000-4000-8000-000000000081', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376465322d373164382d623533322d633538376434343139356163122430303030303030302d303030302d343030302d383030302d3030303030303030303038311801220a323032362d30332d30312a0a323032362d30382d3331'),
	(17, 'bf292bdd-4748-4ca8-9568-f9768876b266', 'renewal.change_reported', '00000000-0000-4000-8000-000000000075', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383034652d373739662d393562652d30623237623439633161623810011a2430303030303030302d303030302d343030302d383030302d303030303030303030303735222430316132643332382d376463362d373365632d616130332d6330643134316462646365342801'),
	(18, '4cfec74d-7930-42b4-8327-472b1560fb42', 'renewal.recert_nudge_raised', '00000000-0000-4000-8000-000000000075', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383035352d373134332d626231322d323262616366613134643861122430316132643332382d376463362d373365632d616130332d6330643134316462646365341a2430303030303030302d303030302d343030302d383030302d303030303030303030303735'),
	(19, '5bfcfd0c-1788-4b40-812c-e01776739350', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000049', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232366161326337336633122430303030303030302d303030302d343030302d383030302d3030303030303030303035301a2430303030303030302d303030302d343030302d383030302d3030303030303030303034392207323032362d30362801'),
	(20, '595fe338-e1c1-47f9-8654-1ff509c7d0f3', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000051', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232373536636635336663122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d3030303030303030303035312207323032362d30362801'),
	(21, 'f160b85c-0ef8-4e09-8eb6-f361337bc63f', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000054', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232383062383862613338122430316132643332382d376437332d373439652d393963352d3766663938666339356233341a2430303030303030302d303030302d343030302d383030302d3030303030303030303035342207323032362d30362801'),
	(22, '18859c02-688b-4be2-8973-00cde87ab03b', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000057', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232393963656534386133122430316132643332382d376437662d373538622d623962332d3766373930646531393962351a2430303030303030302d303030302d343030302d383030302d3030303030303030303035372207323032362d30362801'),
	(23, '97aab451-5793-4a6e-822e-529af06480f6', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000049', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232366161326337336633122430303030303030302d303030302d343030302d383030302d3030303030303030303035301a2430303030303030302d303030302d343030302d383030302d3030303030303030303034392207323032362d30362a0a323032362d30352d3135'),
	(24, '1d9ef982-df91-478e-b4e0-99982e230a94', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000051', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232373536636635336663122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d3030303030303030303035312207323032362d30362a0a323032362d30352d3135'),
	(25, 'f8594755-7782-44dd-929a-6dfee794f033', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000054', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232383062383862613338122430316132643332382d376437332d373439652d393963352d3766663938666339356233341a2430303030303030302d303030302d343030302d383030302d3030303030303030303035342207323032362d30362a0a323032362d30352d3135'),
	(26, '9cf7d12b-0019-4790-b456-48689a7fea71', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000057', '2026-05-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232393963656534386133122430316132643332382d376437662d373538622d623962332d3766373930646531393962351a2430303030303030302d303030302d343030302d383030302d3030303030303030303035372207323032362d30362a0a323032362d30352d3135'),
	(27, 'b894d63b-f694-4199-9d3f-0b012ad9aa87', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000060', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733393364643661623761122430316132643332382d376438622d373665322d383762652d3736613637373364356632361a2430303030303030302d303030302d343030302d383030302d3030303030303030303036302207323032362d30372801'),
	(28, '07e7cdbe-0236-48eb-935c-3fc80c305ba0', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000063', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733616439623536363266122430316132643332382d376439372d373530322d383335392d6432363063376131356261661a2430303030303030302d303030302d343030302d383030302d3030303030303030303036332207323032362d30372801'),
	(29, '774f8e55-c622-4f29-a005-94ee2c97eb37', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000066', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d3030303030303030303036362207323032362d30372801'),
	(30, 'f1e02a01-d198-4ab5-9ca7-dc760de230c0', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000069', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d3030303030303030303036392207323032362d30372801'),
	(31, '797ab5f5-6558-4f3f-b5f0-b12f99c7b74e', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000049', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232366161326337336633122430303030303030302d303030302d343030302d383030302d3030303030303030303035301a2430303030303030302d303030302d343030302d383030302d3030303030303030303034392207323032362d3036280130013a0a323032362d30362d3035420a323032362d30362d3330'),
	(32, '53fc132c-4ebf-4f6d-bc84-a794bd69d04d', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000051', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232373536636635336663122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d3030303030303030303035312207323032362d3036280130013a0a323032362d30362d3035420a323032362d30362d3330'),
	(33, '387bf979-be2d-4ed5-9e9c-1f52ab4eb0c1', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000054', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232383062383862613338122430316132643332382d376437332d373439652d393963352d3766663938666339356233341a2430303030303030302d303030302d343030302d383030302d3030303030303030303035342207323032362d3036280130013a0a323032362d30362d3035420a323032362d30362d3330'),
	(34, 'bf1ba640-a500-49a2-afda-5e5c31ded44c', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000057', '2026-06-05 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232393963656534386133122430316132643332382d376437662d373538622d623962332d3766373930646531393962351a2430303030303030302d303030302d343030302d383030302d3030303030303030303035372207323032362d3036280130013a0a323032362d30362d3035420a323032362d30362d3330'),
	(35, 'b0139b4a-c837-40be-8097-ed72f22e8693', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000060', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733393364643661623761122430316132643332382d376438622d373665322d383762652d3736613637373364356632361a2430303030303030302d303030302d343030302d383030302d3030303030303030303036302207323032362d30372a0a323032362d30362d3135'),
	(36, 'a8589328-7b6c-4807-9ed8-f8985ba7f799', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000063', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733616439623536363266122430316132643332382d376439372d373530322d383335392d6432363063376131356261661a2430303030303030302d303030302d343030302d383030302d3030303030303030303036332207323032362d30372a0a323032362d30362d3135'),
	(37, '2cc56ea6-5787-454c-b1e2-f1c1d957573e', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000066', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d3030303030303030303036362207323032362d30372a0a323032362d30362d3135'),
	(38, '234c3f28-3018-4936-95cb-26e465185ffb', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000000069', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d3030303030303030303036392207323032362d30372a0a323032362d30362d3135'),
	(39, 'c9cc69c9-6340-4dce-bb6f-ab2e6cca4f31', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000049', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232366161326337336633122430303030303030302d303030302d343030302d383030302d3030303030303030303035301a2430303030303030302d303030302d343030302d383030302d3030303030303030303034392207323032362d30362804'),
	(40, '7c0c4cbc-dcda-4e6c-8e8f-c004edc81235', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000000049', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232366161326337336633122430303030303030302d303030302d343030302d383030302d3030303030303030303035301a2430303030303030302d303030302d343030302d383030302d3030303030303030303034392207323032362d303628013004'),
	(41, '14581b98-f9cb-45d1-af2f-305729a0dca5', 'renewal.change_reported', '00000000-0000-4000-8000-000000000049', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383166332d373463382d623433652d66646337633565643737613910011a2430303030303030302d303030302d343030302d383030302d303030303030303030303439222430303030303030302d303030302d343030302d383030302d303030303030303030303530'),
	(42, 'bfe0a76f-670f-4cd9-8b2e-ebba07fc7448', 'renewal.snap_periodic_report_processed', '00000000-0000-4000-8000-000000000049', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232366161326337336633122430303030303030302d303030302d343030302d383030302d3030303030303030303035301a2430303030303030302d303030302d343030302d383030302d3030303030303030303034392207323032362d30362801322430316132643332382d383166332d373463382d623433652d6664633763356564373761394207323032362d3037'),
	(43, '85738314-c8fa-4da9-8c7b-37f1236b525d', 'renewal.interim_contact_recorded', '00000000-0000-4000-8000-000000000057', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383166382d373639612d393566622d33656637356534663838666310011a2430303030303030302d303030302d343030302d383030302d303030303030303030303537222430316132643332382d376437662d373538622d623962332d376637393064653139396235'),
	(44, '65c3150b-4392-43bb-bd5e-42cf967df914', 'renewal.snap_certification_superseded', '00000000-0000-4000-8000-000000000084', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d376465652d373633662d616334392d386663383137376664326539122430303030303030302d303030302d343030302d383030302d3030303030303030303038341802220a323032362d30312d30312a0a323032362d30362d3330'),
	(45, '4188974d-c47d-417e-85eb-96a3881ab0ff', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000000084', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383166612d373039662d616138392d373639393638303833303936122430303030303030302d303030302d343030302d383030302d3030303030303030303038341801220a323032362d30372d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(46, 'f7c3cc1c-9462-49b6-a042-40fb6f990890', 'renewal.snap_pr_redetermination_updated', '00000000-0000-4000-8000-000000000051', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232373536636635336663122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d30303030303030303030353120012a2430316132643332382d383231392d373038652d616433342d3136373939653661643838613001'),
	(47, '8576160d-3aa3-4404-a662-3cbcc6c3ee5f', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000051', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232373536636635336663122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d3030303030303030303035312207323032362d30362802'),
	(48, '59085825-6873-4d3e-878a-f8c9b28723bb', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000000051', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232373536636635336663122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d3030303030303030303035312207323032362d303628013002'),
	(57, '17b54c86-c09e-4885-86a2-62f05d2e33f7', 'renewal.snap_certification_reopened', '00000000-0000-4000-8000-000000000054', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d376437332d373439652d393963352d376666393866633935623334122430303030303030302d303030302d343030302d383030302d3030303030303030303035341801220a323032362d30312d30312a0a323032362d31322d3331'),
	(58, 'bed04c6c-3bd7-404d-a943-ee2014b169d7', 'renewal.snap_periodic_report_reopened', '00000000-0000-4000-8000-000000000054', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232383062383862613338122430316132643332382d376437332d373439652d393963352d3766663938666339356233341a2430303030303030302d303030302d343030302d383030302d30303030303030303030353420012a0a323032362d30372d323132033532383a106c6f63616c2d63617365776f726b6572420a323032362d30382d3230'),
	(59, '28da8a7c-2d7b-4e33-aa75-699f3d06d9b1', 'renewal.universe_snapshot_created', '01a2d328-84a5-77ed-8230-acf2c276d339', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383461352d373765642d383233302d616366326332373664333339120a323032362d30372d3031180b'),
	(60, 'abb4c4af-6f80-4404-ad20-65c50a5f5311', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000060', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733393364643661623761122430316132643332382d376438622d373665322d383762652d3736613637373364356632361a2430303030303030302d303030302d343030302d383030302d3030303030303030303036302207323032362d30372804'),
	(61, 'bbb42a2d-c7a2-4cbe-8a7f-77e6d3ad4ca4', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000000060', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733393364643661623761122430316132643332382d376438622d373665322d383762652d3736613637373364356632361a2430303030303030302d303030302d343030302d383030302d3030303030303030303036302207323032362d303728013004'),
	(49, '2fd6bf61-95ce-42bc-8b13-a77b67ab9795', 'renewal.snap_periodic_report_terminated', '00000000-0000-4000-8000-000000000054', '2026-07-01 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232383062383862613338122430316132643332382d376437332d373439652d393963352d3766663938666339356233341a2430303030303030302d303030302d343030302d383030302d30303030303030303030353420012801320a323032362d30362d3330'),
	(50, '9eddcbdf-5dfd-4b76-92be-efbfc012c00e', 'renewal.snap_periodic_report_terminated', '00000000-0000-4000-8000-000000000057', '2026-07-01 16:00:00+00', '\x0a2430316132643332382d383036612d373763372d393232662d616232393963656534386133122430316132643332382d376437662d373538622d623962332d3766373930646531393962351a2430303030303030302d303030302d343030302d383030302d30303030303030303030353720012801320a323032362d30362d3330'),
	(51, '6a80e425-48c7-4b90-9f24-f6ff47679565', 'renewal.snap_certification_terminated', '00000000-0000-4000-8000-000000000054', '2026-07-01 16:00:00+00', '\x0a2430316132643332382d376437332d373439652d393963352d376666393866633935623334122430303030303030302d303030302d343030302d383030302d3030303030303030303035341803220a323032362d30312d30312a0a323032362d30362d333030013a0a323032362d30362d3330'),
	(52, 'bc88be37-f78d-4caa-a056-f7ba1c16839f', 'renewal.snap_certification_terminated', '00000000-0000-4000-8000-000000000057', '2026-07-01 16:00:00+00', '\x0a2430316132643332382d376437662d373538622d623962332d376637393064653139396235122430303030303030302d303030302d343030302d383030302d3030303030303030303035371803220a323032362d30312d30312a0a323032362d30362d333030013a0a323032362d30362d3330'),
	(53, '0bc8ad72-b18e-4f9a-bda6-c6717db4f31b', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000060', '2026-07-06 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733393364643661623761122430316132643332382d376438622d373665322d383762652d3736613637373364356632361a2430303030303030302d303030302d343030302d383030302d3030303030303030303036302207323032362d3037280130013a0a323032362d30372d3036420a323032362d30372d3331'),
	(54, '710b6e60-4d29-4e57-a14e-804e4792041d', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000063', '2026-07-06 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733616439623536363266122430316132643332382d376439372d373530322d383335392d6432363063376131356261661a2430303030303030302d303030302d343030302d383030302d3030303030303030303036332207323032362d3037280130013a0a323032362d30372d3036420a323032362d30372d3331'),
	(55, '7e8a737b-81d6-46ea-b848-5407b266314d', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000066', '2026-07-06 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d3030303030303030303036362207323032362d3037280130013a0a323032362d30372d3036420a323032362d30372d3331'),
	(56, 'b1d55388-5742-4d1e-9019-88b11c9bc93d', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000000069', '2026-07-06 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d3030303030303030303036392207323032362d3037280130013a0a323032362d30372d3036420a323032362d30372d3331'),
	(62, '33ccdf31-06e9-4946-8913-559360a5b0c6', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000063', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733616439623536363266122430316132643332382d376439372d373530322d383335392d6432363063376131356261661a2430303030303030302d303030302d343030302d383030302d3030303030303030303036332207323032362d30372804'),
	(63, '8d9d5e59-01d0-48a4-a224-f096a5cac688', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000000063', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733616439623536363266122430316132643332382d376439372d373530322d383335392d6432363063376131356261661a2430303030303030302d303030302d343030302d383030302d3030303030303030303036332207323032362d303728013004'),
	(64, '6b893527-4aec-48cd-a8ce-548d82e8f5f8', 'renewal.snap_pr_redetermination_updated', '00000000-0000-4000-8000-000000000066', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d30303030303030303030363620012a2430316132643564632d303965612d373463372d623133342d6439633730313565633931623001'),
	(65, 'a7c1dadc-d665-4d53-80bf-ae9eb8b404b9', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000066', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d3030303030303030303036362207323032362d30372802'),
	(66, '6c07d222-1417-407f-b517-480d5a8da170', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000000066', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d3030303030303030303036362207323032362d303728013002'),
	(67, 'b693481b-c427-43d8-b75d-461d50eb616b', 'renewal.snap_pr_redetermination_updated', '00000000-0000-4000-8000-000000000069', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d30303030303030303030363920012a2430316132643564632d306133302d373363332d616632302d3861373839643461306432313001'),
	(68, 'd099b42b-17fd-4dba-b518-ec2e507e1220', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000000069', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d3030303030303030303036392207323032362d30372802'),
	(69, 'de55f2b3-a3f7-4c06-bd6d-70d2fcd4b647', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000000069', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d3030303030303030303036392207323032362d303728013002'),
	(70, 'e75fcd68-415e-435c-a308-5381201c5694', 'renewal.expiration_noticed', '00000000-0000-4000-8000-000000000075', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306166632d373038612d616165662d333037623364343632383436122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a2430316132643332382d376463362d373365632d616130332d633064313431646264636534220a323032362d30382d33312a0a323032362d30372d3232320a323032362d30382d31353a0a323032362d30392d3330420a323032362d31302d3230'),
	(71, '84f040c8-df34-4469-8b7c-98af16307f05', 'renewal.expiration_noticed', '00000000-0000-4000-8000-000000000078', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306166632d373038612d616165662d333037633039616462326162122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a2430316132643332382d376464362d373363372d383237622d623665653336326231316364220a323032362d30382d33312a0a323032362d30372d3232320a323032362d30382d31353a0a323032362d30392d3330420a323032362d31302d3230'),
	(72, '9c93537f-f73a-4fe5-a34f-62eb84760311', 'renewal.expiration_noticed', '00000000-0000-4000-8000-000000000081', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306166632d373038612d616165662d333037646162636237613432122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a2430316132643332382d376465322d373164382d623533322d633538376434343139356163220a323032362d30382d33312a0a323032362d30372d3232320a323032362d30382d31353a0a323032362d30392d3330420a323032362d31302d3230'),
	(73, '12fe1b46-82af-45e6-9163-f2061a4f8f09', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001001', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313261362d373436372d623738312d643761323332303130636137122430303030303030302d303030302d343030302d383030302d3030303030303030313030311801220a323032362d30372d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(74, '62e8fbd4-06e6-474d-be49-dec5c2149106', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001002', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313332642d373230392d383333322d643831383364613538316432122430303030303030302d303030302d343030302d383030302d3030303030303030313030321801220a323032362d30372d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(75, '1d7ecb73-c168-4da9-91cd-7cd5cbe8893c', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001003', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313337312d373130632d623438372d323966323339323938373062122430303030303030302d303030302d343030302d383030302d3030303030303030313030331801220a323032362d30372d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(76, '9058897a-2d92-4956-bbc7-78b9844f8555', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001004', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313363312d373461332d623338662d363961343961383637323763122430303030303030302d303030302d343030302d383030302d3030303030303030313030341801220a323032362d30372d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(77, '16d7acfe-4167-41d2-a39a-5385021bb2d3', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001005', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313366332d373136382d393862652d366237663232623164353862122430303030303030302d303030302d343030302d383030302d3030303030303030313030351801220a323032362d30372d30312a0a323032362d31322d3331320a323032362d31322d3331'),
	(78, 'c594e71d-c84b-4982-9024-9105a62d22a9', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001006', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313435382d373264342d393430392d613736616134656638336164122430303030303030302d303030302d343030302d383030302d3030303030303030313030361801220a323032362d30372d30312a0a323032362d31302d3331320a323032362d31302d3331'),
	(79, 'a0070fec-937a-4544-a272-a4e97fac0007', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001007', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303038122430303030303030302d303030302d343030302d383030302d3030303030303030313030371801220a323032362d30362d30312a0a323032362d31312d3330320a323032362d31312d33303801'),
	(80, '29a769bc-0286-415a-8d0f-5982cb698ded', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001009', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303130122430303030303030302d303030302d343030302d383030302d3030303030303030313030391801220a323032362d30332d30312a0a323032372d30322d3238320a323032372d30322d32383801'),
	(81, '0caaba69-6a5d-44da-8c39-0c5a236131d2', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001011', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303132122430303030303030302d303030302d343030302d383030302d3030303030303030313031311801220a323032352d30312d30312a0a323032352d30322d3238320a323032352d30322d32383801'),
	(82, '7684ed09-bd87-4df6-967f-d00223b39b3b', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001013', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303134122430303030303030302d303030302d343030302d383030302d3030303030303030313031331801220a323032362d30352d30312a0a323032372d30342d3330320a323032372d30342d33303801'),
	(83, '34f3681c-f715-4e87-93d9-53f59ac78bd2', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001015', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303136122430303030303030302d303030302d343030302d383030302d3030303030303030313031351801220a323032362d30352d30312a0a323032372d30342d3330320a323032372d30342d33303801'),
	(84, '0cfb8424-9890-40f5-8dbf-eb3962680336', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000001009', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d3030303030303030313030392207323032362d30382801'),
	(85, '2df366c5-f204-4a0f-be5d-e2b9736cc336', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000001009', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d3030303030303030313030392207323032362d30382a0a323032362d30372d3232320a323032362d30382d30353a0a323032362d30382d3331'),
	(86, '9f60bfc0-5bf6-45d8-9606-402ef9225955', 'operations.server_hold_placed', 'cce7e44c-7016-47da-8bff-671be9f644fd', '2026-09-01 16:00:00+00', '\x0a2463636537653434632d373031362d343764612d386266662d3637316265396636343466641001'),
	(87, 'cb17e718-8140-4155-8c46-b18d533e352d', 'operations.server_hold_lifted', 'cce7e44c-7016-47da-8bff-671be9f644fd', '2026-09-01 16:00:00+00', '\x0a2463636537653434632d373031362d343764612d386266662d3637316265396636343466641001'),
	(88, '559e1a23-17d6-4a06-9019-ed0b70124eb7', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000001013', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d31302801'),
	(89, 'a42f73f6-2f73-4460-bc39-8dfc9888e437', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000001015', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637626161333638656330122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d3030303030303030313031352207323032362d31302801'),
	(90, 'e91ea3f3-2dd6-4444-9949-e6bfe1457f02', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000001009', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d3030303030303030313030392207323032362d3038280130013a0a323032362d30392d3032420a323032362d30392d31324a0a323032362d31302d3132520a323032362d31322d30315a0a323032362d30392d3136'),
	(91, 'defdb330-0fa8-406e-9245-206fe0ebeb2e', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001029', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333836652d373762382d623364342d306631313462373262363337122430303030303030302d303030302d343030302d383030302d3030303030303030313032391801220a323032362d30392d30312a0a323032372d30322d3238320a323032372d30322d3238'),
	(92, '4ae17627-9371-4d05-aaec-bf2ab2966467', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000001013', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d31302a0a323032362d30392d3230320a323032362d31302d30353a0a323032362d31302d3331'),
	(93, 'ded7937d-f5fc-4dc7-b1d1-a4d7d4c317ee', 'renewal.snap_periodic_report_notice_sent', '00000000-0000-4000-8000-000000001015', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637626161333638656330122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d3030303030303030313031352207323032362d31302a0a323032362d30392d3230320a323032362d31302d30353a0a323032362d31302d3331'),
	(94, '8bd08e6a-6126-4369-aa66-6f0f0a8a84a7', 'renewal.expiration_noticed', '00000000-0000-4000-8000-000000001006', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336538652d373036622d613565632d666438333165643966353664122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a2430316132643564632d313435382d373264342d393430392d613736616134656638336164220a323032362d31302d33312a0a323032362d30392d3230320a323032362d31302d31353a0a323032362d31312d3330420a323032362d31322d3139'),
	(95, '3e58e8f9-473c-4b29-bb4c-4580546c987f', 'renewal.snap_periodic_report_terminated', '00000000-0000-4000-8000-000000001009', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d30303030303030303130303920012801320a323032362d30392d3132'),
	(96, '276b977c-c7c6-4190-8715-a21d21db2cf3', 'renewal.snap_certification_terminated', '00000000-0000-4000-8000-000000001009', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303130122430303030303030302d303030302d343030302d383030302d3030303030303030313030391803220a323032362d30332d30312a0a323032362d30392d313230013a0a323032362d30392d3132'),
	(97, '8247d3bc-caa2-42f4-bd82-10eeb1a2649b', 'renewal.snap_certification_terminated', '00000000-0000-4000-8000-000000001002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313332642d373230392d383333322d643831383364613538316432122430303030303030302d303030302d343030302d383030302d3030303030303030313030321803220a323032362d30372d30312a0a323032362d31302d333130023a0a323032362d31302d3331'),
	(98, 'f0b9d27b-9cd9-4003-8b46-3140a3973e70', 'renewal.snap_certification_closure_noticed', '00000000-0000-4000-8000-000000001002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343136662d373761642d613936392d633235613735323136616631122430316132643564632d313332642d373230392d383333322d6438313833646135383164321a2430303030303030302d303030302d343030302d383030302d303030303030303031303032220a323032362d30392d32302a0a323032362d31302d333138014a0a323032362d31322d3139520a323032362d31302d3034'),
	(99, '5a7ec6e1-534c-4e9c-8508-ee18e2ce8761', 'renewal.snap_certification_reinstated', '00000000-0000-4000-8000-000000001002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313332642d373230392d383333322d643831383364613538316432122430303030303030302d303030302d343030302d383030302d3030303030303030313030321801220a323032362d30372d30312a0a323032362d31322d3331'),
	(100, 'b4a78342-773b-4418-8e68-eb5a774b078e', 'renewal.snap_hearing_recorded', '00000000-0000-4000-8000-000000001002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313332642d373230392d383333322d643831383364613538316432122430303030303030302d303030302d343030302d383030302d3030303030303030313030321801220a323032362d31322d3331'),
	(101, '07b2713d-2883-4ade-acb2-f81533372e21', 'renewal.household_assigned', '00000000-0000-4000-8000-000000001007', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d30303030303030303130303712056e6f7274681a08776f726b65722d31'),
	(102, '78ae9f15-cd86-40df-9807-7a924ac6fb7a', 'renewal.household_assigned', '00000000-0000-4000-8000-000000001007', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d30303030303030303130303712056e6f7274681a08776f726b65722d32'),
	(103, 'cfe241d5-3248-43fd-baef-a78fb92bec6f', 'renewal.change_report_resolved', '00000000-0000-4000-8000-000000000075', '2026-09-20 16:00:00+00', '\x0a2430316132643332382d383034652d373739662d393562652d306232376234396331616238122430303030303030302d303030302d343030302d383030302d3030303030303030303037351802'),
	(104, '2eb17db1-9585-4cfb-8406-aec506d0eb71', 'renewal.overdue_case_dismissed', '00000000-0000-4000-8000-000000000078', '2026-09-20 16:00:00+00', '\x0a2430316132643332382d376464362d373363372d383237622d623665653336326231316364122430303030303030302d303030302d343030302d383030302d3030303030303030303037381801220a323032362d30382d3331'),
	(105, 'b06b2736-bf41-486c-bfce-8d4cd85950ca', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000001013', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d3130280130013a0a323032362d31302d3035420a323032362d31302d33314a0a323032362d31312d3330520a323032372d30312d30335a0a323032362d31302d3139'),
	(106, '17ff910e-f738-4a56-887e-bb234290c7f3', 'renewal.snap_periodic_report_closure_noticed', '00000000-0000-4000-8000-000000001015', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637626161333638656330122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d3030303030303030313031352207323032362d3130280130013a0a323032362d31302d3035420a323032362d31302d33314a0a323032362d31312d3330520a323032372d30312d30335a0a323032362d31302d3139'),
	(107, '3b2f2d8b-d4d2-417a-b9c2-2ca50db6003e', 'renewal.recertification_updated', '00000000-0000-4000-8000-000000000075', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d306166632d373038612d616165662d333037623364343632383436122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a2430316132643332382d376463362d373365632d616130332d633064313431646264636534220a323032362d30382d33312809'),
	(108, '3f50667a-58d5-41ff-b7ed-14c6d79f4e27', 'renewal.recertification_updated', '00000000-0000-4000-8000-000000000078', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d306166632d373038612d616165662d333037633039616462326162122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a2430316132643332382d376464362d373363372d383237622d623665653336326231316364220a323032362d30382d33312809'),
	(109, '300317da-df3d-4ee6-aba4-94de24aec926', 'renewal.recertification_updated', '00000000-0000-4000-8000-000000000081', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d306166632d373038612d616165662d333037646162636237613432122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a2430316132643332382d376465322d373164382d623533322d633538376434343139356163220a323032362d30382d33312809'),
	(110, '6eb06428-39e7-4a62-af0c-bfd66835bb1b', 'renewal.recertification_updated', '00000000-0000-4000-8000-000000001006', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d336538652d373036622d613565632d666438333165643966353664122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a2430316132643564632d313435382d373264342d393430392d613736616134656638336164220a323032362d31302d33312802'),
	(111, 'f242b395-0209-4cc9-874d-c7cb400055df', 'renewal.recertification_updated', '00000000-0000-4000-8000-000000001006', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d336538652d373036622d613565632d666438333165643966353664122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a2430316132643564632d313435382d373264342d393430392d613736616134656638336164220a323032362d31302d33312805'),
	(112, '50dfbf3b-19ce-48cd-91ec-6cd245cbd780', 'renewal.snap_certification_created', '00000000-0000-4000-8000-000000001038', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343862372d373363622d396535332d306138373936613861383735122430303030303030302d303030302d343030302d383030302d3030303030303030313033381801220a323032362d31302d30312a0a323032372d30332d3331320a323032372d30332d3331'),
	(113, 'f172d4da-8575-497b-b82a-8db14626655e', 'renewal.snap_periodic_report_updated', '00000000-0000-4000-8000-000000001013', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d3130280432033532383a0a323032362d31302d3035'),
	(114, '34c7fe5b-e0dc-43d8-be31-ad5ec23185a1', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000001013', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d313028013004');
INSERT INTO public.feed_progress VALUES
	(true, '685.96cd43c3-8cd9-48de-9ecc-e39821d0746e.payments', false, 0, '2026-10-05 16:00:00+00', 6, false, '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00');
INSERT INTO public.household_assignment_changes OVERRIDING SYSTEM VALUE VALUES
	('00000000-0000-4000-8000-000000001007', 1, 'north', 'worker-1', NULL, 'local-supervisor', '2026-09-20 16:00:00+00'),
	('00000000-0000-4000-8000-000000001007', 2, 'north', 'worker-2', 'On leave.', 'local-supervisor', '2026-09-20 16:00:00+00');
INSERT INTO public.household_assignments VALUES
	('00000000-0000-4000-8000-000000001007', 'north', 'worker-2');
INSERT INTO public.job_results VALUES
	('daily-check', '2026-10-05 16:00:00+00', NULL),
	('caseload-rollup', '2026-10-05 16:00:00+00', NULL),
	('event-feed', '2026-10-05 16:00:00+00', NULL);
INSERT INTO public.kept_events OVERRIDING SYSTEM VALUE VALUES
	('00000000-0000-4000-8000-000000000066', 1, 'renewal.snap_periodic_report_updated', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d3030303030303030303036362207323032362d30372802', 'system', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000000066', 2, 'renewal.snap_periodic_report_closure_withdrawn', '\x0a2430316132643332382d383063332d373230352d626231662d353733623065333464373634122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d3030303030303030303036362207323032362d303728013002', 'system', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000000069', 3, 'renewal.snap_periodic_report_updated', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d3030303030303030303036392207323032362d30372802', 'system', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000000069', 4, 'renewal.snap_periodic_report_closure_withdrawn', '\x0a2430316132643332382d383063332d373230352d626231662d353733636337333831663530122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d3030303030303030303036392207323032362d303728013002', 'system', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000000075', 5, 'renewal.expiration_noticed', '\x0a2430316132643564632d306166632d373038612d616165662d333037623364343632383436122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a2430316132643332382d376463362d373365632d616130332d633064313431646264636534220a323032362d30382d33312a0a323032362d30372d3232320a323032362d30382d31353a0a323032362d30392d3330420a323032362d31302d3230', 'local-admin', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000000078', 6, 'renewal.expiration_noticed', '\x0a2430316132643564632d306166632d373038612d616165662d333037633039616462326162122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a2430316132643332382d376464362d373363372d383237622d623665653336326231316364220a323032362d30382d33312a0a323032362d30372d3232320a323032362d30382d31353a0a323032362d30392d3330420a323032362d31302d3230', 'local-admin', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000000081', 7, 'renewal.expiration_noticed', '\x0a2430316132643564632d306166632d373038612d616165662d333037646162636237613432122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a2430316132643332382d376465322d373164382d623533322d633538376434343139356163220a323032362d30382d33312a0a323032362d30372d3232320a323032362d30382d31353a0a323032362d30392d3330420a323032362d31302d3230', 'local-admin', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000001009', 8, 'renewal.snap_periodic_report_updated', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d3030303030303030313030392207323032362d30382801', 'local-admin', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000001009', 9, 'renewal.snap_periodic_report_notice_sent', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d3030303030303030313030392207323032362d30382a0a323032362d30372d3232320a323032362d30382d30353a0a323032362d30382d3331', 'local-admin', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000001013', 10, 'renewal.snap_periodic_report_updated', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d31302801', 'local-admin', '2026-09-02 16:00:00+00'),
	('00000000-0000-4000-8000-000000001015', 11, 'renewal.snap_periodic_report_updated', '\x0a2430316132643564632d333230312d373165342d613134612d626637626161333638656330122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d3030303030303030313031352207323032362d31302801', 'local-admin', '2026-09-02 16:00:00+00'),
	('00000000-0000-4000-8000-000000001009', 12, 'renewal.snap_periodic_report_closure_noticed', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d3030303030303030313030392207323032362d3038280130013a0a323032362d30392d3032420a323032362d30392d31324a0a323032362d31302d3132520a323032362d31322d30315a0a323032362d30392d3136', 'local-admin', '2026-09-02 16:00:00+00'),
	('00000000-0000-4000-8000-000000001013', 13, 'renewal.snap_periodic_report_notice_sent', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d31302a0a323032362d30392d3230320a323032362d31302d30353a0a323032362d31302d3331', 'local-admin', '2026-09-20 16:00:00+00'),
	('00000000-0000-4000-8000-000000001015', 14, 'renewal.snap_periodic_report_notice_sent', '\x0a2430316132643564632d333230312d373165342d613134612d626637626161333638656330122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d3030303030303030313031352207323032362d31302a0a323032362d30392d3230320a323032362d31302d30353a0a323032362d31302d3331', 'local-admin', '2026-09-20 16:00:00+00'),
	('00000000-0000-4000-8000-000000001006', 15, 'renewal.expiration_noticed', '\x0a2430316132643564632d336538652d373036622d613565632d666438333165643966353664122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a2430316132643564632d313435382d373264342d393430392d613736616134656638336164220a323032362d31302d33312a0a323032362d30392d3230320a323032362d31302d31353a0a323032362d31312d3330420a323032362d31322d3139', 'local-admin', '2026-09-20 16:00:00+00'),
	('00000000-0000-4000-8000-000000001009', 16, 'renewal.snap_periodic_report_terminated', '\x0a2430316132643564632d316132332d373666662d396239362d653166313937383564363238122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d30303030303030303130303920012801320a323032362d30392d3132', 'system', '2026-09-20 16:00:00+00'),
	('00000000-0000-4000-8000-000000001002', 17, 'renewal.snap_certification_closure_noticed', '\x0a2430316132643564632d343136662d373761642d613936392d633235613735323136616631122430316132643564632d313332642d373230392d383333322d6438313833646135383164321a2430303030303030302d303030302d343030302d383030302d303030303030303031303032220a323032362d30392d32302a0a323032362d31302d333138014a0a323032362d31322d3139520a323032362d31302d3034', 'local-admin', '2026-09-20 16:00:00+00'),
	('00000000-0000-4000-8000-000000001013', 18, 'renewal.snap_periodic_report_closure_noticed', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d3130280130013a0a323032362d31302d3035420a323032362d31302d33314a0a323032362d31312d3330520a323032372d30312d30335a0a323032362d31302d3139', 'local-admin', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000001015', 19, 'renewal.snap_periodic_report_closure_noticed', '\x0a2430316132643564632d333230312d373165342d613134612d626637626161333638656330122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d3030303030303030313031352207323032362d3130280130013a0a323032362d31302d3035420a323032362d31302d33314a0a323032362d31312d3330520a323032372d30312d30335a0a323032362d31302d3139', 'local-admin', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000000075', 20, 'renewal.recertification_updated', '\x0a2430316132643564632d306166632d373038612d616165662d333037623364343632383436122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a2430316132643332382d376463362d373365632d616130332d633064313431646264636534220a323032362d30382d33312809', 'local-admin', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000000078', 21, 'renewal.recertification_updated', '\x0a2430316132643564632d306166632d373038612d616165662d333037633039616462326162122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a2430316132643332382d376464362d373363372d383237622d623665653336326231316364220a323032362d30382d33312809', 'local-admin', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000000081', 22, 'renewal.recertification_updated', '\x0a2430316132643564632d306166632d373038612d616165662d333037646162636237613432122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a2430316132643332382d376465322d373164382d623533322d633538376434343139356163220a323032362d30382d33312809', 'local-admin', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000001006', 23, 'renewal.recertification_updated', '\x0a2430316132643564632d336538652d373036622d613565632d666438333165643966353664122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a2430316132643564632d313435382d373264342d393430392d613736616134656638336164220a323032362d31302d33312802', 'local-caseworker', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000001006', 24, 'renewal.recertification_updated', '\x0a2430316132643564632d336538652d373036622d613565632d666438333165643966353664122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a2430316132643564632d313435382d373264342d393430392d613736616134656638336164220a323032362d31302d33312805', 'local-caseworker', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000001013', 25, 'renewal.snap_periodic_report_updated', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d3130280432033532383a0a323032362d31302d3035', 'local-admin', '2026-10-05 16:00:00+00'),
	('00000000-0000-4000-8000-000000001013', 26, 'renewal.snap_periodic_report_closure_withdrawn', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d313028013004', 'local-admin', '2026-10-05 16:00:00+00');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(115, '392fe5ae-a886-40f5-a33c-3d172633b3a7', 'renewal.snap_certification_retracted', '00000000-0000-4000-8000-000000001005', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d313366332d373136382d393862652d366237663232623164353862122430303030303030302d303030302d343030302d383030302d3030303030303030313030351804220a323032362d30372d30312a0a323032362d30362d3330');
INSERT INTO public.parked_events OVERRIDING SYSTEM VALUE VALUES
	(3, '96cd43c3-8cd9-48de-9ecc-e39821d0746e', 'financial.snap_adverse_action_stopped', '00000000-0000-4000-8000-000000001015', '\x0a2466623162333563312d646334322d356232312d393562312d356234336139666633313362122430316132643564632d333230312d373165342d613134612d6266376261613336386563301801222430303030303030302d303030302d343030302d383030302d303030303030303031303135280530013a0a323032362d31302d3035', 'CheckViolation');
INSERT INTO public.peer_progress VALUES
	(true, 109, 0, false);
INSERT INTO public.record_locks VALUES
	('00000000-0000-4000-8000-000000001007', 'household'),
	('00000000-0000-4000-8000-000000001009', 'household'),
	('00000000-0000-4000-8000-000000001011', 'household'),
	('00000000-0000-4000-8000-000000001013', 'household'),
	('00000000-0000-4000-8000-000000001015', 'household'),
	('00000000-0000-4000-8000-000000001007', 'assignment');
INSERT INTO public.replica_trouble VALUES
	(true, NULL, NULL);
INSERT INTO public.request_results VALUES
	('local-admin', 'request-10', '\x2a67959d9c12bfe9bacd1221295d3480802fa37cd431f9d4fad7611a5fa3342b', '\x0a2430316132643332382d376436332d373439662d623833662d653133386666306365633131122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a2430303030303030302d303030302d343030302d383030302d303030303030303030303532222430303030303030302d303030302d343030302d383030302d3030303030303030303035332a0a323032362d30312d3031320a323032362d31322d3331380140034801520a323032362d31322d33315a0a323032362d30372d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-12', '\xa610a44198e8279d7a5b41d9f75793a28b2fd3056732904456cbd6e9d4262bda', '\x0a2430316132643332382d376437332d373439652d393963352d376666393866633935623334122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a2430303030303030302d303030302d343030302d383030302d303030303030303030303535222430303030303030302d303030302d343030302d383030302d3030303030303030303035362a0a323032362d30312d3031320a323032362d31322d3331380140034801520a323032362d31322d33315a0a323032362d30372d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-14', '\x3d3a5d60f3c24965ab2ce6213fe77426d74d9e149b0eee4fe4ed83e155557c0b', '\x0a2430316132643332382d376437662d373538622d623962332d376637393064653139396235122430303030303030302d303030302d343030302d383030302d3030303030303030303035371a2430303030303030302d303030302d343030302d383030302d303030303030303030303538222430303030303030302d303030302d343030302d383030302d3030303030303030303035392a0a323032362d30312d3031320a323032362d31322d3331380140034801520a323032362d31322d33315a0a323032362d30372d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-16', '\x243f994c74fc3c031b54351485b70ae5c8bf305279f35dc77b6ce8f5674bee83', '\x0a2430316132643332382d376438622d373665322d383762652d373661363737336435663236122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a2430303030303030302d303030302d343030302d383030302d303030303030303030303631222430303030303030302d303030302d343030302d383030302d3030303030303030303036322a0a323032362d30322d3031320a323032372d30312d3331380140034801520a323032372d30312d33315a0a323032362d30382d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-18', '\xbb7c81aa9d62a68b9c7783c19f68437ed5b86ef61a323b3463355e5121762275', '\x0a2430316132643332382d376439372d373530322d383335392d643236306337613135626166122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a2430303030303030302d303030302d343030302d383030302d303030303030303030303634222430303030303030302d303030302d343030302d383030302d3030303030303030303036352a0a323032362d30322d3031320a323032372d30312d3331380140034801520a323032372d30312d33315a0a323032362d30382d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-20', '\xac25d1dd5bd417365f7adad9e21c4ba31e4a256d1c91e08a4e111cfecbedcd01', '\x0a2430316132643332382d376461332d373738352d393063312d356339313938373563393563122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a2430303030303030302d303030302d343030302d383030302d303030303030303030303637222430303030303030302d303030302d343030302d383030302d3030303030303030303036382a0a323032362d30322d3031320a323032372d30312d3331380140034801520a323032372d30312d33315a0a323032362d30382d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-22', '\x3909ae306d131554a7b2c0c92b0d797f4294f72e5d4457d90e1c5036aae36f74', '\x0a2430316132643332382d376461652d373033332d386637622d393739303663396330343433122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a2430303030303030302d303030302d343030302d383030302d303030303030303030303730222430303030303030302d303030302d343030302d383030302d3030303030303030303037312a0a323032362d30322d3031320a323032372d30312d3331380140034801520a323032372d30312d33315a0a323032362d30382d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-24', '\xb2622fac2bf74db1eaee3cc04852c9e8049ab90084ad5954f925bc9f7c436920', '\x0a2430316132643332382d376462612d373339302d613837302d353038393137623934643738122430303030303030302d303030302d343030302d383030302d3030303030303030303037321a2430303030303030302d303030302d343030302d383030302d303030303030303030303733222430303030303030302d303030302d343030302d383030302d3030303030303030303037342a0a323032362d30332d3031320a323032362d30382d3331380140034801520a323032362d30382d33315a0a323032362d30362d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-26', '\x6cf153e613ad836bcf59c60f3eb97f9325140535c55dc5995205692d82747d2e', '\x0a2430316132643332382d376463362d373365632d616130332d633064313431646264636534122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a2430303030303030302d303030302d343030302d383030302d303030303030303030303736222430303030303030302d303030302d343030302d383030302d3030303030303030303037372a0a323032362d30332d3031320a323032362d30382d3331380140034801520a323032362d30382d33315a0a323032362d30362d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-28', '\xa2faab7a58dd0d2c04ba0323393bde62a84b71c689529e7d512959305e00a1ad', '\x0a2430316132643332382d376464362d373363372d383237622d623665653336326231316364122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a2430303030303030302d303030302d343030302d383030302d303030303030303030303739222430303030303030302d303030302d343030302d383030302d3030303030303030303038302a0a323032362d30332d3031320a323032362d30382d3331380140034801520a323032362d30382d33315a0a323032362d30362d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-30', '\x87ad6888913dc395349a30e212b38d6b517be3b18f00c76abbdeab7170f62dce', '\x0a2430316132643332382d376465322d373164382d623533322d633538376434343139356163122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a2430303030303030302d303030302d343030302d383030302d303030303030303030303832222430303030303030302d303030302d343030302d383030302d3030303030303030303038332a0a323032362d30332d3031320a323032362d30382d3331380140034801520a323032362d30382d33315a0a323032362d30362d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-32', '\x6b98acfc644f78de0e8cdef873ead5852512e926f0a3fde48496cbffecbbbde0', '\x0a2430316132643332382d376465652d373633662d616334392d386663383137376664326539122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a2430303030303030302d303030302d343030302d383030302d303030303030303030303835222430303030303030302d303030302d343030302d383030302d3030303030303030303038362a0a323032362d30312d3031320a323032362d30362d3330380140034801520a323032362d30362d33305a0a323032362d30342d3031620b6c6f63616c2d61646d696e6a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-43', '\x7057b74979fe472452f2127c6b8c2f9368f6e22706f22d37cac83e45363ee07d', '\x0a2430316132643332382d383166612d373039662d616138392d373639393638303833303936122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a2430303030303030302d303030302d343030302d383030302d303030303030303030303933222430303030303030302d303030302d343030302d383030302d3030303030303030303039342a0a323032362d30372d3031320a323032362d31322d3331380140034801520a323032362d31322d33315a0a323032362d31302d3031620b6c6f63616c2d61646d696e6a060880c3c0d106', '2026-06-15 16:00:00+00'),
	('local-admin', 'request-1016', '\xe021a04f03189907bb48a5f5a4fad5c3bb05a97215abe028e473eb50f9e7465c', '\x0a2430316132643332382d383034652d373739662d393562652d30623237623439633161623810011a2430303030303030302d303030302d343030302d383030302d303030303030303030303735222430316132643332382d376463362d373365632d616130332d63306431343164626463653430013a0a323032362d30342d313050a0f73658a0d01160016801720b6c6f63616c2d61646d696e7a060880bde4ce068001028a010f497420776173206120626f6e75732e92010b6c6f63616c2d61646d696e9a0106088086c0d506', '2026-09-20 16:00:00+00'),
	('local-admin', 'request-1017', '\xbb7da68300fae3ef1e424720285ef291fb6a93a31c00c1c847fac68c477797f3', '\x0a5e0a2430303030303030302d303030302d343030302d383030302d30303030303030303030373810011801220a323032362d30382d33312814322430316132643332382d376464362d373363372d383237622d623665653336326231316364', '2026-09-20 16:00:00+00');
INSERT INTO public.server_holds VALUES
	('cce7e44c-7016-47da-8bff-671be9f644fd', 'restore', 'The database was loaded from a dump.', '2026-09-01 16:00:00+00', '2026-09-01 16:00:00+00', 'local-admin', 'Restored, and keyed again.', NULL);
INSERT INTO public.snap_caseload_daily VALUES
	('2024-09-30', 0, '2026-10-05 16:00:00+00'),
	('2024-10-01', 0, '2026-10-05 16:00:00+00'),
	('2024-10-02', 0, '2026-10-05 16:00:00+00'),
	('2024-10-03', 0, '2026-10-05 16:00:00+00'),
	('2024-10-04', 0, '2026-10-05 16:00:00+00'),
	('2024-10-05', 0, '2026-10-05 16:00:00+00'),
	('2024-10-06', 0, '2026-10-05 16:00:00+00'),
	('2024-10-07', 0, '2026-10-05 16:00:00+00'),
	('2024-10-08', 0, '2026-10-05 16:00:00+00'),
	('2024-10-09', 0, '2026-10-05 16:00:00+00'),
	('2024-10-10', 0, '2026-10-05 16:00:00+00'),
	('2024-10-11', 0, '2026-10-05 16:00:00+00'),
	('2024-10-12', 0, '2026-10-05 16:00:00+00'),
	('2024-10-13', 0, '2026-10-05 16:00:00+00'),
	('2024-10-14', 0, '2026-10-05 16:00:00+00'),
	('2024-10-15', 0, '2026-10-05 16:00:00+00'),
	('2024-10-16', 0, '2026-10-05 16:00:00+00'),
	('2024-10-17', 0, '2026-10-05 16:00:00+00'),
	('2024-10-18', 0, '2026-10-05 16:00:00+00'),
	('2024-10-19', 0, '2026-10-05 16:00:00+00'),
	('2024-10-20', 0, '2026-10-05 16:00:00+00'),
	('2024-10-21', 0, '2026-10-05 16:00:00+00'),
	('2024-10-22', 0, '2026-10-05 16:00:00+00'),
	('2024-10-23', 0, '2026-10-05 16:00:00+00'),
	('2024-10-24', 0, '2026-10-05 16:00:00+00'),
	('2024-10-25', 0, '2026-10-05 16:00:00+00'),
	('2024-10-26', 0, '2026-10-05 16:00:00+00'),
	('2024-10-27', 0, '2026-10-05 16:00:00+00'),
	('2024-10-28', 0, '2026-10-05 16:00:00+00'),
	('2024-10-29', 0, '2026-10-05 16:00:00+00'),
	('2024-10-30', 0, '2026-10-05 16:00:00+00'),
	('2024-10-31', 0, '2026-10-05 16:00:00+00'),
	('2024-11-01', 0, '2026-10-05 16:00:00+00'),
	('2024-11-02', 0, '2026-10-05 16:00:00+00'),
	('2024-11-03', 0, '2026-10-05 16:00:00+00'),
	('2024-11-04', 0, '2026-10-05 16:00:00+00'),
	('2024-11-05', 0, '2026-10-05 16:00:00+00'),
	('2024-11-06', 0, '2026-10-05 16:00:00+00'),
	('2024-11-07', 0, '2026-10-05 16:00:00+00'),
	('2024-11-08', 0, '2026-10-05 16:00:00+00'),
	('2024-11-09', 0, '2026-10-05 16:00:00+00'),
	('2024-11-10', 0, '2026-10-05 16:00:00+00'),
	('2024-11-11', 0, '2026-10-05 16:00:00+00'),
	('2024-11-12', 0, '2026-10-05 16:00:00+00'),
	('2024-11-13', 0, '2026-10-05 16:00:00+00'),
	('2024-11-14', 0, '2026-10-05 16:00:00+00'),
	('2024-11-15', 0, '2026-10-05 16:00:00+00'),
	('2024-11-16', 0, '2026-10-05 16:00:00+00'),
	('2024-11-17', 0, '2026-10-05 16:00:00+00'),
	('2024-11-18', 0, '2026-10-05 16:00:00+00'),
	('2024-11-19', 0, '2026-10-05 16:00:00+00'),
	('2024-11-20', 0, '2026-10-05 16:00:00+00'),
	('2024-11-21', 0, '2026-10-05 16:00:00+00'),
	('2024-11-22', 0, '2026-10-05 16:00:00+00'),
	('2024-11-23', 0, '2026-10-05 16:00:00+00'),
	('2024-11-24', 0, '2026-10-05 16:00:00+00'),
	('2024-11-25', 0, '2026-10-05 16:00:00+00'),
	('2024-11-26', 0, '2026-10-05 16:00:00+00'),
	('2024-11-27', 0, '2026-10-05 16:00:00+00'),
	('2024-11-28', 0, '2026-10-05 16:00:00+00'),
	('2024-11-29', 0, '2026-10-05 16:00:00+00'),
	('2024-11-30', 0, '2026-10-05 16:00:00+00'),
	('2024-12-01', 0, '2026-10-05 16:00:00+00'),
	('2024-12-02', 0, '2026-10-05 16:00:00+00'),
	('2024-12-03', 0, '2026-10-05 16:00:00+00'),
	('2024-12-04', 0, '2026-10-05 16:00:00+00'),
	('2024-12-05', 0, '2026-10-05 16:00:00+00'),
	('2024-12-06', 0, '2026-10-05 16:00:00+00'),
	('2024-12-07', 0, '2026-10-05 16:00:00+00'),
	('2024-12-08', 0, '2026-10-05 16:00:00+00'),
	('2024-12-09', 0, '2026-10-05 16:00:00+00'),
	('2024-12-10', 0, '2026-10-05 16:00:00+00'),
	('2024-12-11', 0, '2026-10-05 16:00:00+00'),
	('2024-12-12', 0, '2026-10-05 16:00:00+00'),
	('2024-12-13', 0, '2026-10-05 16:00:00+00'),
	('2024-12-14', 0, '2026-10-05 16:00:00+00'),
	('2024-12-15', 0, '2026-10-05 16:00:00+00'),
	('2024-12-16', 0, '2026-10-05 16:00:00+00'),
	('2024-12-17', 0, '2026-10-05 16:00:00+00'),
	('2024-12-18', 0, '2026-10-05 16:00:00+00'),
	('2024-12-19', 0, '2026-10-05 16:00:00+00'),
	('2024-12-20', 0, '2026-10-05 16:00:00+00'),
	('2024-12-21', 0, '2026-10-05 16:00:00+00'),
	('2024-12-22', 0, '2026-10-05 16:00:00+00'),
	('2024-12-23', 0, '2026-10-05 16:00:00+00'),
	('2024-12-24', 0, '2026-10-05 16:00:00+00'),
	('2024-12-25', 0, '2026-10-05 16:00:00+00'),
	('2024-12-26', 0, '2026-10-05 16:00:00+00'),
	('2024-12-27', 0, '2026-10-05 16:00:00+00'),
	('2024-12-28', 0, '2026-10-05 16:00:00+00'),
	('2024-12-29', 0, '2026-10-05 16:00:00+00'),
	('2024-12-30', 0, '2026-10-05 16:00:00+00'),
	('2024-12-31', 0, '2026-10-05 16:00:00+00'),
	('2025-01-01', 1, '2026-10-05 16:00:00+00'),
	('2025-01-02', 1, '2026-10-05 16:00:00+00'),
	('2025-01-03', 1, '2026-10-05 16:00:00+00'),
	('2025-01-04', 1, '2026-10-05 16:00:00+00'),
	('2025-01-05', 1, '2026-10-05 16:00:00+00'),
	('2025-01-06', 1, '2026-10-05 16:00:00+00'),
	('2025-01-07', 1, '2026-10-05 16:00:00+00'),
	('2025-01-08', 1, '2026-10-05 16:00:00+00'),
	('2025-01-09', 1, '2026-10-05 16:00:00+00'),
	('2025-01-10', 1, '2026-10-05 16:00:00+00'),
	('2025-01-11', 1, '2026-10-05 16:00:00+00'),
	('2025-01-12', 1, '2026-10-05 16:00:00+00'),
	('2025-01-13', 1, '2026-10-05 16:00:00+00'),
	('2025-01-14', 1, '2026-10-05 16:00:00+00'),
	('2025-01-15', 1, '2026-10-05 16:00:00+00'),
	('2025-01-16', 1, '2026-10-05 16:00:00+00'),
	('2025-01-17', 1, '2026-10-05 16:00:00+00'),
	('2025-01-18', 1, '2026-10-05 16:00:00+00'),
	('2025-01-19', 1, '2026-10-05 16:00:00+00'),
	('2025-01-20', 1, '2026-10-05 16:00:00+00'),
	('2025-01-21', 1, '2026-10-05 16:00:00+00'),
	('2025-01-22', 1, '2026-10-05 16:00:00+00'),
	('2025-01-23', 1, '2026-10-05 16:00:00+00'),
	('2025-01-24', 1, '2026-10-05 16:00:00+00'),
	('2025-01-25', 1, '2026-10-05 16:00:00+00'),
	('2025-01-26', 1, '2026-10-05 16:00:00+00'),
	('2025-01-27', 1, '2026-10-05 16:00:00+00'),
	('2025-01-28', 1, '2026-10-05 16:00:00+00'),
	('2025-01-29', 1, '2026-10-05 16:00:00+00'),
	('2025-01-30', 1, '2026-10-05 16:00:00+00'),
	('2025-01-31', 1, '2026-10-05 16:00:00+00'),
	('2025-02-01', 1, '2026-10-05 16:00:00+00'),
	('2025-02-02', 1, '2026-10-05 16:00:00+00'),
	('2025-02-03', 1, '2026-10-05 16:00:00+00'),
	('2025-02-04', 1, '2026-10-05 16:00:00+00'),
	('2025-02-05', 1, '2026-10-05 16:00:00+00'),
	('2025-02-06', 1, '2026-10-05 16:00:00+00'),
	('2025-02-07', 1, '2026-10-05 16:00:00+00'),
	('2025-02-08', 1, '2026-10-05 16:00:00+00'),
	('2025-02-09', 1, '2026-10-05 16:00:00+00'),
	('2025-02-10', 1, '2026-10-05 16:00:00+00'),
	('2025-02-11', 1, '2026-10-05 16:00:00+00'),
	('2025-02-12', 1, '2026-10-05 16:00:00+00'),
	('2025-02-13', 1, '2026-10-05 16:00:00+00'),
	('2025-02-14', 1, '2026-10-05 16:00:00+00'),
	('2025-02-15', 1, '2026-10-05 16:00:00+00'),
	('2025-02-16', 1, '2026-10-05 16:00:00+00'),
	('2025-02-17', 1, '2026-10-05 16:00:00+00'),
	('2025-02-18', 1, '2026-10-05 16:00:00+00'),
	('2025-02-19', 1, '2026-10-05 16:00:00+00'),
	('2025-02-20', 1, '2026-10-05 16:00:00+00'),
	('2025-02-21', 1, '2026-10-05 16:00:00+00'),
	('2025-02-22', 1, '2026-10-05 16:00:00+00'),
	('2025-02-23', 1, '2026-10-05 16:00:00+00'),
	('2025-02-24', 1, '2026-10-05 16:00:00+00'),
	('2025-02-25', 1, '2026-10-05 16:00:00+00'),
	('2025-02-26', 1, '2026-10-05 16:00:00+00'),
	('2025-02-27', 1, '2026-10-05 16:00:00+00'),
	('2025-02-28', 1, '2026-10-05 16:00:00+00'),
	('2025-03-01', 0, '2026-10-05 16:00:00+00'),
	('2025-03-02', 0, '2026-10-05 16:00:00+00'),
	('2025-03-03', 0, '2026-10-05 16:00:00+00'),
	('2025-03-04', 0, '2026-10-05 16:00:00+00'),
	('2025-03-05', 0, '2026-10-05 16:00:00+00'),
	('2025-03-06', 0, '2026-10-05 16:00:00+00'),
	('2025-03-07', 0, '2026-10-05 16:00:00+00'),
	('2025-03-08', 0, '2026-10-05 16:00:00+00'),
	('2025-03-09', 0, '2026-10-05 16:00:00+00'),
	('2025-03-10', 0, '2026-10-05 16:00:00+00'),
	('2025-03-11', 0, '2026-10-05 16:00:00+00'),
	('2025-03-12', 0, '2026-10-05 16:00:00+00'),
	('2025-03-13', 0, '2026-10-05 16:00:00+00'),
	('2025-03-14', 0, '2026-10-05 16:00:00+00'),
	('2025-03-15', 0, '2026-10-05 16:00:00+00'),
	('2025-03-16', 0, '2026-10-05 16:00:00+00'),
	('2025-03-17', 0, '2026-10-05 16:00:00+00'),
	('2025-03-18', 0, '2026-10-05 16:00:00+00'),
	('2025-03-19', 0, '2026-10-05 16:00:00+00'),
	('2025-03-20', 0, '2026-10-05 16:00:00+00'),
	('2025-03-21', 0, '2026-10-05 16:00:00+00'),
	('2025-03-22', 0, '2026-10-05 16:00:00+00'),
	('2025-03-23', 0, '2026-10-05 16:00:00+00'),
	('2025-03-24', 0, '2026-10-05 16:00:00+00'),
	('2025-03-25', 0, '2026-10-05 16:00:00+00'),
	('2025-03-26', 0, '2026-10-05 16:00:00+00'),
	('2025-03-27', 0, '2026-10-05 16:00:00+00'),
	('2025-03-28', 0, '2026-10-05 16:00:00+00'),
	('2025-03-29', 0, '2026-10-05 16:00:00+00'),
	('2025-03-30', 0, '2026-10-05 16:00:00+00'),
	('2025-03-31', 0, '2026-10-05 16:00:00+00'),
	('2025-04-01', 0, '2026-10-05 16:00:00+00'),
	('2025-04-02', 0, '2026-10-05 16:00:00+00'),
	('2025-04-03', 0, '2026-10-05 16:00:00+00'),
	('2025-04-04', 0, '2026-10-05 16:00:00+00'),
	('2025-04-05', 0, '2026-10-05 16:00:00+00'),
	('2025-04-06', 0, '2026-10-05 16:00:00+00'),
	('2025-04-07', 0, '2026-10-05 16:00:00+00'),
	('2025-04-08', 0, '2026-10-05 16:00:00+00'),
	('2025-04-09', 0, '2026-10-05 16:00:00+00'),
	('2025-04-10', 0, '2026-10-05 16:00:00+00'),
	('2025-04-11', 0, '2026-10-05 16:00:00+00'),
	('2025-04-12', 0, '2026-10-05 16:00:00+00'),
	('2025-04-13', 0, '2026-10-05 16:00:00+00'),
	('2025-04-14', 0, '2026-10-05 16:00:00+00'),
	('2025-04-15', 0, '2026-10-05 16:00:00+00'),
	('2025-04-16', 0, '2026-10-05 16:00:00+00'),
	('2025-04-17', 0, '2026-10-05 16:00:00+00'),
	('2025-04-18', 0, '2026-10-05 16:00:00+00'),
	('2025-04-19', 0, '2026-10-05 16:00:00+00'),
	('2025-04-20', 0, '2026-10-05 16:00:00+00'),
	('2025-04-21', 0, '2026-10-05 16:00:00+00'),
	('2025-04-22', 0, '2026-10-05 16:00:00+00'),
	('2025-04-23', 0, '2026-10-05 16:00:00+00'),
	('2025-04-24', 0, '2026-10-05 16:00:00+00'),
	('2025-04-25', 0, '2026-10-05 16:00:00+00'),
	('2025-04-26', 0, '2026-10-05 16:00:00+00'),
	('2025-04-27', 0, '2026-10-05 16:00:00+00'),
	('2025-04-28', 0, '2026-10-05 16:00:00+00'),
	('2025-04-29', 0, '2026-10-05 16:00:00+00'),
	('2025-04-30', 0, '2026-10-05 16:00:00+00'),
	('2025-05-01', 0, '2026-10-05 16:00:00+00'),
	('2025-05-02', 0, '2026-10-05 16:00:00+00'),
	('2025-05-03', 0, '2026-10-05 16:00:00+00'),
	('2025-05-04', 0, '2026-10-05 16:00:00+00'),
	('2025-05-05', 0, '2026-10-05 16:00:00+00'),
	('2025-05-06', 0, '2026-10-05 16:00:00+00'),
	('2025-05-07', 0, '2026-10-05 16:00:00+00'),
	('2025-05-08', 0, '2026-10-05 16:00:00+00'),
	('2025-05-09', 0, '2026-10-05 16:00:00+00'),
	('2025-05-10', 0, '2026-10-05 16:00:00+00'),
	('2025-05-11', 0, '2026-10-05 16:00:00+00'),
	('2025-05-12', 0, '2026-10-05 16:00:00+00'),
	('2025-05-13', 0, '2026-10-05 16:00:00+00'),
	('2025-05-14', 0, '2026-10-05 16:00:00+00'),
	('2025-05-15', 0, '2026-10-05 16:00:00+00'),
	('2025-05-16', 0, '2026-10-05 16:00:00+00'),
	('2025-05-17', 0, '2026-10-05 16:00:00+00'),
	('2025-05-18', 0, '2026-10-05 16:00:00+00'),
	('2025-05-19', 0, '2026-10-05 16:00:00+00'),
	('2025-05-20', 0, '2026-10-05 16:00:00+00'),
	('2025-05-21', 0, '2026-10-05 16:00:00+00'),
	('2025-05-22', 0, '2026-10-05 16:00:00+00'),
	('2025-05-23', 0, '2026-10-05 16:00:00+00'),
	('2025-05-24', 0, '2026-10-05 16:00:00+00'),
	('2025-05-25', 0, '2026-10-05 16:00:00+00'),
	('2025-05-26', 0, '2026-10-05 16:00:00+00'),
	('2025-05-27', 0, '2026-10-05 16:00:00+00'),
	('2025-05-28', 0, '2026-10-05 16:00:00+00'),
	('2025-05-29', 0, '2026-10-05 16:00:00+00'),
	('2025-05-30', 0, '2026-10-05 16:00:00+00'),
	('2025-05-31', 0, '2026-10-05 16:00:00+00'),
	('2025-06-01', 0, '2026-10-05 16:00:00+00'),
	('2025-06-02', 0, '2026-10-05 16:00:00+00'),
	('2025-06-03', 0, '2026-10-05 16:00:00+00'),
	('2025-06-04', 0, '2026-10-05 16:00:00+00'),
	('2025-06-05', 0, '2026-10-05 16:00:00+00'),
	('2025-06-06', 0, '2026-10-05 16:00:00+00'),
	('2025-06-07', 0, '2026-10-05 16:00:00+00'),
	('2025-06-08', 0, '2026-10-05 16:00:00+00'),
	('2025-06-09', 0, '2026-10-05 16:00:00+00'),
	('2025-06-10', 0, '2026-10-05 16:00:00+00'),
	('2025-06-11', 0, '2026-10-05 16:00:00+00'),
	('2025-06-12', 0, '2026-10-05 16:00:00+00'),
	('2025-06-13', 0, '2026-10-05 16:00:00+00'),
	('2025-06-14', 0, '2026-10-05 16:00:00+00'),
	('2025-06-15', 0, '2026-10-05 16:00:00+00'),
	('2025-06-16', 0, '2026-10-05 16:00:00+00'),
	('2025-06-17', 0, '2026-10-05 16:00:00+00'),
	('2025-06-18', 0, '2026-10-05 16:00:00+00'),
	('2025-06-19', 0, '2026-10-05 16:00:00+00'),
	('2025-06-20', 0, '2026-10-05 16:00:00+00'),
	('2025-06-21', 0, '2026-10-05 16:00:00+00'),
	('2025-06-22', 0, '2026-10-05 16:00:00+00'),
	('2025-06-23', 0, '2026-10-05 16:00:00+00'),
	('2025-06-24', 0, '2026-10-05 16:00:00+00'),
	('2025-06-25', 0, '2026-10-05 16:00:00+00'),
	('2025-06-26', 0, '2026-10-05 16:00:00+00'),
	('2025-06-27', 0, '2026-10-05 16:00:00+00'),
	('2025-06-28', 0, '2026-10-05 16:00:00+00'),
	('2025-06-29', 0, '2026-10-05 16:00:00+00'),
	('2025-06-30', 0, '2026-10-05 16:00:00+00'),
	('2025-07-01', 0, '2026-10-05 16:00:00+00'),
	('2025-07-02', 0, '2026-10-05 16:00:00+00'),
	('2025-07-03', 0, '2026-10-05 16:00:00+00'),
	('2025-07-04', 0, '2026-10-05 16:00:00+00'),
	('2025-07-05', 0, '2026-10-05 16:00:00+00'),
	('2025-07-06', 0, '2026-10-05 16:00:00+00'),
	('2025-07-07', 0, '2026-10-05 16:00:00+00'),
	('2025-07-08', 0, '2026-10-05 16:00:00+00'),
	('2025-07-09', 0, '2026-10-05 16:00:00+00'),
	('2025-07-10', 0, '2026-10-05 16:00:00+00'),
	('2025-07-11', 0, '2026-10-05 16:00:00+00'),
	('2025-07-12', 0, '2026-10-05 16:00:00+00'),
	('2025-07-13', 0, '2026-10-05 16:00:00+00'),
	('2025-07-14', 0, '2026-10-05 16:00:00+00'),
	('2025-07-15', 0, '2026-10-05 16:00:00+00'),
	('2025-07-16', 0, '2026-10-05 16:00:00+00'),
	('2025-07-17', 0, '2026-10-05 16:00:00+00'),
	('2025-07-18', 0, '2026-10-05 16:00:00+00'),
	('2025-07-19', 0, '2026-10-05 16:00:00+00'),
	('2025-07-20', 0, '2026-10-05 16:00:00+00'),
	('2025-07-21', 0, '2026-10-05 16:00:00+00'),
	('2025-07-22', 0, '2026-10-05 16:00:00+00'),
	('2025-07-23', 0, '2026-10-05 16:00:00+00'),
	('2025-07-24', 0, '2026-10-05 16:00:00+00'),
	('2025-07-25', 0, '2026-10-05 16:00:00+00'),
	('2025-07-26', 0, '2026-10-05 16:00:00+00'),
	('2025-07-27', 0, '2026-10-05 16:00:00+00'),
	('2025-07-28', 0, '2026-10-05 16:00:00+00'),
	('2025-07-29', 0, '2026-10-05 16:00:00+00'),
	('2025-07-30', 0, '2026-10-05 16:00:00+00'),
	('2025-07-31', 0, '2026-10-05 16:00:00+00'),
	('2025-08-01', 0, '2026-10-05 16:00:00+00'),
	('2025-08-02', 0, '2026-10-05 16:00:00+00'),
	('2025-08-03', 0, '2026-10-05 16:00:00+00'),
	('2025-08-04', 0, '2026-10-05 16:00:00+00'),
	('2025-08-05', 0, '2026-10-05 16:00:00+00'),
	('2025-08-06', 0, '2026-10-05 16:00:00+00'),
	('2025-08-07', 0, '2026-10-05 16:00:00+00'),
	('2025-08-08', 0, '2026-10-05 16:00:00+00'),
	('2025-08-09', 0, '2026-10-05 16:00:00+00'),
	('2025-08-10', 0, '2026-10-05 16:00:00+00'),
	('2025-08-11', 0, '2026-10-05 16:00:00+00'),
	('2025-08-12', 0, '2026-10-05 16:00:00+00'),
	('2025-08-13', 0, '2026-10-05 16:00:00+00'),
	('2025-08-14', 0, '2026-10-05 16:00:00+00'),
	('2025-08-15', 0, '2026-10-05 16:00:00+00'),
	('2025-08-16', 0, '2026-10-05 16:00:00+00'),
	('2025-08-17', 0, '2026-10-05 16:00:00+00'),
	('2025-08-18', 0, '2026-10-05 16:00:00+00'),
	('2025-08-19', 0, '2026-10-05 16:00:00+00'),
	('2025-08-20', 0, '2026-10-05 16:00:00+00'),
	('2025-08-21', 0, '2026-10-05 16:00:00+00'),
	('2025-08-22', 0, '2026-10-05 16:00:00+00'),
	('2025-08-23', 0, '2026-10-05 16:00:00+00'),
	('2025-08-24', 0, '2026-10-05 16:00:00+00'),
	('2025-08-25', 0, '2026-10-05 16:00:00+00'),
	('2025-08-26', 0, '2026-10-05 16:00:00+00'),
	('2025-08-27', 0, '2026-10-05 16:00:00+00'),
	('2025-08-28', 0, '2026-10-05 16:00:00+00'),
	('2025-08-29', 0, '2026-10-05 16:00:00+00'),
	('2025-08-30', 0, '2026-10-05 16:00:00+00'),
	('2025-08-31', 0, '2026-10-05 16:00:00+00'),
	('2025-09-01', 0, '2026-10-05 16:00:00+00'),
	('2025-09-02', 0, '2026-10-05 16:00:00+00'),
	('2025-09-03', 0, '2026-10-05 16:00:00+00'),
	('2025-09-04', 0, '2026-10-05 16:00:00+00'),
	('2025-09-05', 0, '2026-10-05 16:00:00+00'),
	('2025-09-06', 0, '2026-10-05 16:00:00+00'),
	('2025-09-07', 0, '2026-10-05 16:00:00+00'),
	('2025-09-08', 0, '2026-10-05 16:00:00+00'),
	('2025-09-09', 0, '2026-10-05 16:00:00+00'),
	('2025-09-10', 0, '2026-10-05 16:00:00+00'),
	('2025-09-11', 0, '2026-10-05 16:00:00+00'),
	('2025-09-12', 0, '2026-10-05 16:00:00+00'),
	('2025-09-13', 0, '2026-10-05 16:00:00+00'),
	('2025-09-14', 0, '2026-10-05 16:00:00+00'),
	('2025-09-15', 0, '2026-10-05 16:00:00+00'),
	('2025-09-16', 0, '2026-10-05 16:00:00+00'),
	('2025-09-17', 0, '2026-10-05 16:00:00+00'),
	('2025-09-18', 0, '2026-10-05 16:00:00+00'),
	('2025-09-19', 0, '2026-10-05 16:00:00+00'),
	('2025-09-20', 0, '2026-10-05 16:00:00+00'),
	('2025-09-21', 0, '2026-10-05 16:00:00+00'),
	('2025-09-22', 0, '2026-10-05 16:00:00+00'),
	('2025-09-23', 0, '2026-10-05 16:00:00+00'),
	('2025-09-24', 0, '2026-10-05 16:00:00+00'),
	('2025-09-25', 0, '2026-10-05 16:00:00+00'),
	('2025-09-26', 0, '2026-10-05 16:00:00+00'),
	('2025-09-27', 0, '2026-10-05 16:00:00+00'),
	('2025-09-28', 0, '2026-10-05 16:00:00+00'),
	('2025-09-29', 0, '2026-10-05 16:00:00+00'),
	('2025-09-30', 0, '2026-10-05 16:00:00+00'),
	('2025-10-01', 0, '2026-10-05 16:00:00+00'),
	('2025-10-02', 0, '2026-10-05 16:00:00+00'),
	('2025-10-03', 0, '2026-10-05 16:00:00+00'),
	('2025-10-04', 0, '2026-10-05 16:00:00+00'),
	('2025-10-05', 0, '2026-10-05 16:00:00+00'),
	('2025-10-06', 0, '2026-10-05 16:00:00+00'),
	('2025-10-07', 0, '2026-10-05 16:00:00+00'),
	('2025-10-08', 0, '2026-10-05 16:00:00+00'),
	('2025-10-09', 0, '2026-10-05 16:00:00+00'),
	('2025-10-10', 0, '2026-10-05 16:00:00+00'),
	('2025-10-11', 0, '2026-10-05 16:00:00+00'),
	('2025-10-12', 0, '2026-10-05 16:00:00+00'),
	('2025-10-13', 0, '2026-10-05 16:00:00+00'),
	('2025-10-14', 0, '2026-10-05 16:00:00+00'),
	('2025-10-15', 0, '2026-10-05 16:00:00+00'),
	('2025-10-16', 0, '2026-10-05 16:00:00+00'),
	('2025-10-17', 0, '2026-10-05 16:00:00+00'),
	('2025-10-18', 0, '2026-10-05 16:00:00+00'),
	('2025-10-19', 0, '2026-10-05 16:00:00+00'),
	('2025-10-20', 0, '2026-10-05 16:00:00+00'),
	('2025-10-21', 0, '2026-10-05 16:00:00+00'),
	('2025-10-22', 0, '2026-10-05 16:00:00+00'),
	('2025-10-23', 0, '2026-10-05 16:00:00+00'),
	('2025-10-24', 0, '2026-10-05 16:00:00+00'),
	('2025-10-25', 0, '2026-10-05 16:00:00+00'),
	('2025-10-26', 0, '2026-10-05 16:00:00+00'),
	('2025-10-27', 0, '2026-10-05 16:00:00+00'),
	('2025-10-28', 0, '2026-10-05 16:00:00+00'),
	('2025-10-29', 0, '2026-10-05 16:00:00+00'),
	('2025-10-30', 0, '2026-10-05 16:00:00+00'),
	('2025-10-31', 0, '2026-10-05 16:00:00+00'),
	('2025-11-01', 0, '2026-10-05 16:00:00+00'),
	('2025-11-02', 0, '2026-10-05 16:00:00+00'),
	('2025-11-03', 0, '2026-10-05 16:00:00+00'),
	('2025-11-04', 0, '2026-10-05 16:00:00+00'),
	('2025-11-05', 0, '2026-10-05 16:00:00+00'),
	('2025-11-06', 0, '2026-10-05 16:00:00+00'),
	('2025-11-07', 0, '2026-10-05 16:00:00+00'),
	('2025-11-08', 0, '2026-10-05 16:00:00+00'),
	('2025-11-09', 0, '2026-10-05 16:00:00+00'),
	('2025-11-10', 0, '2026-10-05 16:00:00+00'),
	('2025-11-11', 0, '2026-10-05 16:00:00+00'),
	('2025-11-12', 0, '2026-10-05 16:00:00+00'),
	('2025-11-13', 0, '2026-10-05 16:00:00+00'),
	('2025-11-14', 0, '2026-10-05 16:00:00+00'),
	('2025-11-15', 0, '2026-10-05 16:00:00+00'),
	('2025-11-16', 0, '2026-10-05 16:00:00+00'),
	('2025-11-17', 0, '2026-10-05 16:00:00+00'),
	('2025-11-18', 0, '2026-10-05 16:00:00+00'),
	('2025-11-19', 0, '2026-10-05 16:00:00+00'),
	('2025-11-20', 0, '2026-10-05 16:00:00+00'),
	('2025-11-21', 0, '2026-10-05 16:00:00+00'),
	('2025-11-22', 0, '2026-10-05 16:00:00+00'),
	('2025-11-23', 0, '2026-10-05 16:00:00+00'),
	('2025-11-24', 0, '2026-10-05 16:00:00+00'),
	('2025-11-25', 0, '2026-10-05 16:00:00+00'),
	('2025-11-26', 0, '2026-10-05 16:00:00+00'),
	('2025-11-27', 0, '2026-10-05 16:00:00+00'),
	('2025-11-28', 0, '2026-10-05 16:00:00+00'),
	('2025-11-29', 0, '2026-10-05 16:00:00+00'),
	('2025-11-30', 0, '2026-10-05 16:00:00+00'),
	('2025-12-01', 0, '2026-10-05 16:00:00+00'),
	('2025-12-02', 0, '2026-10-05 16:00:00+00'),
	('2025-12-03', 0, '2026-10-05 16:00:00+00'),
	('2025-12-04', 0, '2026-10-05 16:00:00+00'),
	('2025-12-05', 0, '2026-10-05 16:00:00+00'),
	('2025-12-06', 0, '2026-10-05 16:00:00+00'),
	('2025-12-07', 0, '2026-10-05 16:00:00+00'),
	('2025-12-08', 0, '2026-10-05 16:00:00+00'),
	('2025-12-09', 0, '2026-10-05 16:00:00+00'),
	('2025-12-10', 0, '2026-10-05 16:00:00+00'),
	('2025-12-11', 0, '2026-10-05 16:00:00+00'),
	('2025-12-12', 0, '2026-10-05 16:00:00+00'),
	('2025-12-13', 0, '2026-10-05 16:00:00+00'),
	('2025-12-14', 0, '2026-10-05 16:00:00+00'),
	('2025-12-15', 0, '2026-10-05 16:00:00+00'),
	('2025-12-16', 0, '2026-10-05 16:00:00+00'),
	('2025-12-17', 0, '2026-10-05 16:00:00+00'),
	('2025-12-18', 0, '2026-10-05 16:00:00+00'),
	('2025-12-19', 0, '2026-10-05 16:00:00+00'),
	('2025-12-20', 0, '2026-10-05 16:00:00+00'),
	('2025-12-21', 0, '2026-10-05 16:00:00+00'),
	('2025-12-22', 0, '2026-10-05 16:00:00+00'),
	('2025-12-23', 0, '2026-10-05 16:00:00+00'),
	('2025-12-24', 0, '2026-10-05 16:00:00+00'),
	('2025-12-25', 0, '2026-10-05 16:00:00+00'),
	('2025-12-26', 0, '2026-10-05 16:00:00+00'),
	('2025-12-27', 0, '2026-10-05 16:00:00+00'),
	('2025-12-28', 0, '2026-10-05 16:00:00+00'),
	('2025-12-29', 0, '2026-10-05 16:00:00+00'),
	('2025-12-30', 0, '2026-10-05 16:00:00+00'),
	('2025-12-31', 0, '2026-10-05 16:00:00+00'),
	('2026-01-01', 5, '2026-10-05 16:00:00+00'),
	('2026-01-02', 5, '2026-10-05 16:00:00+00'),
	('2026-01-03', 5, '2026-10-05 16:00:00+00'),
	('2026-01-04', 5, '2026-10-05 16:00:00+00'),
	('2026-01-05', 5, '2026-10-05 16:00:00+00'),
	('2026-01-06', 5, '2026-10-05 16:00:00+00'),
	('2026-01-07', 5, '2026-10-05 16:00:00+00'),
	('2026-01-08', 5, '2026-10-05 16:00:00+00'),
	('2026-01-09', 5, '2026-10-05 16:00:00+00'),
	('2026-01-10', 5, '2026-10-05 16:00:00+00'),
	('2026-01-11', 5, '2026-10-05 16:00:00+00'),
	('2026-01-12', 5, '2026-10-05 16:00:00+00'),
	('2026-01-13', 5, '2026-10-05 16:00:00+00'),
	('2026-01-14', 5, '2026-10-05 16:00:00+00'),
	('2026-01-15', 5, '2026-10-05 16:00:00+00'),
	('2026-01-16', 5, '2026-10-05 16:00:00+00'),
	('2026-01-17', 5, '2026-10-05 16:00:00+00'),
	('2026-01-18', 5, '2026-10-05 16:00:00+00'),
	('2026-01-19', 5, '2026-10-05 16:00:00+00'),
	('2026-01-20', 5, '2026-10-05 16:00:00+00'),
	('2026-01-21', 5, '2026-10-05 16:00:00+00'),
	('2026-01-22', 5, '2026-10-05 16:00:00+00'),
	('2026-01-23', 5, '2026-10-05 16:00:00+00'),
	('2026-01-24', 5, '2026-10-05 16:00:00+00'),
	('2026-01-25', 5, '2026-10-05 16:00:00+00'),
	('2026-01-26', 5, '2026-10-05 16:00:00+00'),
	('2026-01-27', 5, '2026-10-05 16:00:00+00'),
	('2026-01-28', 5, '2026-10-05 16:00:00+00'),
	('2026-01-29', 5, '2026-10-05 16:00:00+00'),
	('2026-01-30', 5, '2026-10-05 16:00:00+00'),
	('2026-01-31', 5, '2026-10-05 16:00:00+00'),
	('2026-02-01', 9, '2026-10-05 16:00:00+00'),
	('2026-02-02', 9, '2026-10-05 16:00:00+00'),
	('2026-02-03', 9, '2026-10-05 16:00:00+00'),
	('2026-02-04', 9, '2026-10-05 16:00:00+00'),
	('2026-02-05', 9, '2026-10-05 16:00:00+00'),
	('2026-02-06', 9, '2026-10-05 16:00:00+00'),
	('2026-02-07', 9, '2026-10-05 16:00:00+00'),
	('2026-02-08', 9, '2026-10-05 16:00:00+00'),
	('2026-02-09', 9, '2026-10-05 16:00:00+00'),
	('2026-02-10', 9, '2026-10-05 16:00:00+00'),
	('2026-02-11', 9, '2026-10-05 16:00:00+00'),
	('2026-02-12', 9, '2026-10-05 16:00:00+00'),
	('2026-02-13', 9, '2026-10-05 16:00:00+00'),
	('2026-02-14', 9, '2026-10-05 16:00:00+00'),
	('2026-02-15', 9, '2026-10-05 16:00:00+00'),
	('2026-02-16', 9, '2026-10-05 16:00:00+00'),
	('2026-02-17', 9, '2026-10-05 16:00:00+00'),
	('2026-02-18', 9, '2026-10-05 16:00:00+00'),
	('2026-02-19', 9, '2026-10-05 16:00:00+00'),
	('2026-02-20', 9, '2026-10-05 16:00:00+00'),
	('2026-02-21', 9, '2026-10-05 16:00:00+00'),
	('2026-02-22', 9, '2026-10-05 16:00:00+00'),
	('2026-02-23', 9, '2026-10-05 16:00:00+00'),
	('2026-02-24', 9, '2026-10-05 16:00:00+00'),
	('2026-02-25', 9, '2026-10-05 16:00:00+00'),
	('2026-02-26', 9, '2026-10-05 16:00:00+00'),
	('2026-02-27', 9, '2026-10-05 16:00:00+00'),
	('2026-02-28', 9, '2026-10-05 16:00:00+00'),
	('2026-03-01', 13, '2026-10-05 16:00:00+00'),
	('2026-03-02', 13, '2026-10-05 16:00:00+00'),
	('2026-03-03', 13, '2026-10-05 16:00:00+00'),
	('2026-03-04', 13, '2026-10-05 16:00:00+00'),
	('2026-03-05', 13, '2026-10-05 16:00:00+00'),
	('2026-03-06', 13, '2026-10-05 16:00:00+00'),
	('2026-03-07', 13, '2026-10-05 16:00:00+00'),
	('2026-03-08', 13, '2026-10-05 16:00:00+00'),
	('2026-03-09', 13, '2026-10-05 16:00:00+00'),
	('2026-03-10', 13, '2026-10-05 16:00:00+00'),
	('2026-03-11', 13, '2026-10-05 16:00:00+00'),
	('2026-03-12', 13, '2026-10-05 16:00:00+00'),
	('2026-03-13', 13, '2026-10-05 16:00:00+00'),
	('2026-03-14', 13, '2026-10-05 16:00:00+00'),
	('2026-03-15', 13, '2026-10-05 16:00:00+00'),
	('2026-03-16', 13, '2026-10-05 16:00:00+00'),
	('2026-03-17', 13, '2026-10-05 16:00:00+00'),
	('2026-03-18', 13, '2026-10-05 16:00:00+00'),
	('2026-03-19', 13, '2026-10-05 16:00:00+00'),
	('2026-03-20', 13, '2026-10-05 16:00:00+00'),
	('2026-03-21', 13, '2026-10-05 16:00:00+00'),
	('2026-03-22', 13, '2026-10-05 16:00:00+00'),
	('2026-03-23', 13, '2026-10-05 16:00:00+00'),
	('2026-03-24', 13, '2026-10-05 16:00:00+00'),
	('2026-03-25', 13, '2026-10-05 16:00:00+00'),
	('2026-03-26', 13, '2026-10-05 16:00:00+00'),
	('2026-03-27', 13, '2026-10-05 16:00:00+00'),
	('2026-03-28', 13, '2026-10-05 16:00:00+00'),
	('2026-03-29', 13, '2026-10-05 16:00:00+00'),
	('2026-03-30', 13, '2026-10-05 16:00:00+00'),
	('2026-03-31', 13, '2026-10-05 16:00:00+00'),
	('2026-04-01', 13, '2026-10-05 16:00:00+00'),
	('2026-04-02', 13, '2026-10-05 16:00:00+00'),
	('2026-04-03', 13, '2026-10-05 16:00:00+00'),
	('2026-04-04', 13, '2026-10-05 16:00:00+00'),
	('2026-04-05', 13, '2026-10-05 16:00:00+00'),
	('2026-04-06', 13, '2026-10-05 16:00:00+00'),
	('2026-04-07', 13, '2026-10-05 16:00:00+00'),
	('2026-04-08', 13, '2026-10-05 16:00:00+00'),
	('2026-04-09', 13, '2026-10-05 16:00:00+00'),
	('2026-04-10', 13, '2026-10-05 16:00:00+00'),
	('2026-04-11', 13, '2026-10-05 16:00:00+00'),
	('2026-04-12', 13, '2026-10-05 16:00:00+00'),
	('2026-04-13', 13, '2026-10-05 16:00:00+00'),
	('2026-04-14', 13, '2026-10-05 16:00:00+00'),
	('2026-04-15', 13, '2026-10-05 16:00:00+00'),
	('2026-04-16', 13, '2026-10-05 16:00:00+00'),
	('2026-04-17', 13, '2026-10-05 16:00:00+00'),
	('2026-04-18', 13, '2026-10-05 16:00:00+00'),
	('2026-04-19', 13, '2026-10-05 16:00:00+00'),
	('2026-04-20', 13, '2026-10-05 16:00:00+00'),
	('2026-04-21', 13, '2026-10-05 16:00:00+00'),
	('2026-04-22', 13, '2026-10-05 16:00:00+00'),
	('2026-04-23', 13, '2026-10-05 16:00:00+00'),
	('2026-04-24', 13, '2026-10-05 16:00:00+00'),
	('2026-04-25', 13, '2026-10-05 16:00:00+00'),
	('2026-04-26', 13, '2026-10-05 16:00:00+00'),
	('2026-04-27', 13, '2026-10-05 16:00:00+00'),
	('2026-04-28', 13, '2026-10-05 16:00:00+00'),
	('2026-04-29', 13, '2026-10-05 16:00:00+00'),
	('2026-04-30', 13, '2026-10-05 16:00:00+00'),
	('2026-05-01', 15, '2026-10-05 16:00:00+00'),
	('2026-05-02', 15, '2026-10-05 16:00:00+00'),
	('2026-05-03', 15, '2026-10-05 16:00:00+00'),
	('2026-05-04', 15, '2026-10-05 16:00:00+00'),
	('2026-05-05', 15, '2026-10-05 16:00:00+00'),
	('2026-05-06', 15, '2026-10-05 16:00:00+00'),
	('2026-05-07', 15, '2026-10-05 16:00:00+00'),
	('2026-05-08', 15, '2026-10-05 16:00:00+00'),
	('2026-05-09', 15, '2026-10-05 16:00:00+00'),
	('2026-05-10', 15, '2026-10-05 16:00:00+00'),
	('2026-05-11', 15, '2026-10-05 16:00:00+00'),
	('2026-05-12', 15, '2026-10-05 16:00:00+00'),
	('2026-05-13', 15, '2026-10-05 16:00:00+00'),
	('2026-05-14', 15, '2026-10-05 16:00:00+00'),
	('2026-05-15', 15, '2026-10-05 16:00:00+00'),
	('2026-05-16', 15, '2026-10-05 16:00:00+00'),
	('2026-05-17', 15, '2026-10-05 16:00:00+00'),
	('2026-05-18', 15, '2026-10-05 16:00:00+00'),
	('2026-05-19', 15, '2026-10-05 16:00:00+00'),
	('2026-05-20', 15, '2026-10-05 16:00:00+00'),
	('2026-05-21', 15, '2026-10-05 16:00:00+00'),
	('2026-05-22', 15, '2026-10-05 16:00:00+00'),
	('2026-05-23', 15, '2026-10-05 16:00:00+00'),
	('2026-05-24', 15, '2026-10-05 16:00:00+00'),
	('2026-05-25', 15, '2026-10-05 16:00:00+00'),
	('2026-05-26', 15, '2026-10-05 16:00:00+00'),
	('2026-05-27', 15, '2026-10-05 16:00:00+00'),
	('2026-05-28', 15, '2026-10-05 16:00:00+00'),
	('2026-05-29', 15, '2026-10-05 16:00:00+00'),
	('2026-05-30', 15, '2026-10-05 16:00:00+00'),
	('2026-05-31', 15, '2026-10-05 16:00:00+00'),
	('2026-06-01', 16, '2026-10-05 16:00:00+00'),
	('2026-06-02', 16, '2026-10-05 16:00:00+00'),
	('2026-06-03', 16, '2026-10-05 16:00:00+00'),
	('2026-06-04', 16, '2026-10-05 16:00:00+00'),
	('2026-06-05', 16, '2026-10-05 16:00:00+00'),
	('2026-06-06', 16, '2026-10-05 16:00:00+00'),
	('2026-06-07', 16, '2026-10-05 16:00:00+00'),
	('2026-06-08', 16, '2026-10-05 16:00:00+00'),
	('2026-06-09', 16, '2026-10-05 16:00:00+00'),
	('2026-06-10', 16, '2026-10-05 16:00:00+00'),
	('2026-06-11', 16, '2026-10-05 16:00:00+00'),
	('2026-06-12', 16, '2026-10-05 16:00:00+00'),
	('2026-06-13', 16, '2026-10-05 16:00:00+00'),
	('2026-06-14', 16, '2026-10-05 16:00:00+00'),
	('2026-06-15', 16, '2026-10-05 16:00:00+00'),
	('2026-06-16', 16, '2026-10-05 16:00:00+00'),
	('2026-06-17', 16, '2026-10-05 16:00:00+00'),
	('2026-06-18', 16, '2026-10-05 16:00:00+00'),
	('2026-06-19', 16, '2026-10-05 16:00:00+00'),
	('2026-06-20', 16, '2026-10-05 16:00:00+00'),
	('2026-06-21', 16, '2026-10-05 16:00:00+00'),
	('2026-06-22', 16, '2026-10-05 16:00:00+00'),
	('2026-06-23', 16, '2026-10-05 16:00:00+00'),
	('2026-06-24', 16, '2026-10-05 16:00:00+00'),
	('2026-06-25', 16, '2026-10-05 16:00:00+00'),
	('2026-06-26', 16, '2026-10-05 16:00:00+00'),
	('2026-06-27', 16, '2026-10-05 16:00:00+00'),
	('2026-06-28', 16, '2026-10-05 16:00:00+00'),
	('2026-06-29', 16, '2026-10-05 16:00:00+00'),
	('2026-06-30', 16, '2026-10-05 16:00:00+00'),
	('2026-07-01', 21, '2026-10-05 16:00:00+00'),
	('2026-07-02', 21, '2026-10-05 16:00:00+00'),
	('2026-07-03', 21, '2026-10-05 16:00:00+00'),
	('2026-07-04', 21, '2026-10-05 16:00:00+00'),
	('2026-07-05', 21, '2026-10-05 16:00:00+00'),
	('2026-07-06', 21, '2026-10-05 16:00:00+00'),
	('2026-07-07', 21, '2026-10-05 16:00:00+00'),
	('2026-07-08', 21, '2026-10-05 16:00:00+00'),
	('2026-07-09', 21, '2026-10-05 16:00:00+00'),
	('2026-07-10', 21, '2026-10-05 16:00:00+00'),
	('2026-07-11', 21, '2026-10-05 16:00:00+00'),
	('2026-07-12', 21, '2026-10-05 16:00:00+00'),
	('2026-07-13', 21, '2026-10-05 16:00:00+00'),
	('2026-07-14', 21, '2026-10-05 16:00:00+00'),
	('2026-07-15', 21, '2026-10-05 16:00:00+00'),
	('2026-07-16', 21, '2026-10-05 16:00:00+00'),
	('2026-07-17', 21, '2026-10-05 16:00:00+00'),
	('2026-07-18', 21, '2026-10-05 16:00:00+00'),
	('2026-07-19', 21, '2026-10-05 16:00:00+00'),
	('2026-07-20', 21, '2026-10-05 16:00:00+00'),
	('2026-07-21', 21, '2026-10-05 16:00:00+00'),
	('2026-07-22', 21, '2026-10-05 16:00:00+00'),
	('2026-07-23', 21, '2026-10-05 16:00:00+00'),
	('2026-07-24', 21, '2026-10-05 16:00:00+00'),
	('2026-07-25', 21, '2026-10-05 16:00:00+00'),
	('2026-07-26', 21, '2026-10-05 16:00:00+00'),
	('2026-07-27', 21, '2026-10-05 16:00:00+00'),
	('2026-07-28', 21, '2026-10-05 16:00:00+00'),
	('2026-07-29', 21, '2026-10-05 16:00:00+00'),
	('2026-07-30', 21, '2026-10-05 16:00:00+00'),
	('2026-07-31', 21, '2026-10-05 16:00:00+00'),
	('2026-08-01', 21, '2026-10-05 16:00:00+00'),
	('2026-08-02', 21, '2026-10-05 16:00:00+00'),
	('2026-08-03', 21, '2026-10-05 16:00:00+00'),
	('2026-08-04', 21, '2026-10-05 16:00:00+00'),
	('2026-08-05', 21, '2026-10-05 16:00:00+00'),
	('2026-08-06', 21, '2026-10-05 16:00:00+00'),
	('2026-08-07', 21, '2026-10-05 16:00:00+00'),
	('2026-08-08', 21, '2026-10-05 16:00:00+00'),
	('2026-08-09', 21, '2026-10-05 16:00:00+00'),
	('2026-08-10', 21, '2026-10-05 16:00:00+00'),
	('2026-08-11', 21, '2026-10-05 16:00:00+00'),
	('2026-08-12', 21, '2026-10-05 16:00:00+00'),
	('2026-08-13', 21, '2026-10-05 16:00:00+00'),
	('2026-08-14', 21, '2026-10-05 16:00:00+00'),
	('2026-08-15', 21, '2026-10-05 16:00:00+00'),
	('2026-08-16', 21, '2026-10-05 16:00:00+00'),
	('2026-08-17', 21, '2026-10-05 16:00:00+00'),
	('2026-08-18', 21, '2026-10-05 16:00:00+00'),
	('2026-08-19', 21, '2026-10-05 16:00:00+00'),
	('2026-08-20', 21, '2026-10-05 16:00:00+00'),
	('2026-08-21', 21, '2026-10-05 16:00:00+00'),
	('2026-08-22', 21, '2026-10-05 16:00:00+00'),
	('2026-08-23', 21, '2026-10-05 16:00:00+00'),
	('2026-08-24', 21, '2026-10-05 16:00:00+00'),
	('2026-08-25', 21, '2026-10-05 16:00:00+00'),
	('2026-08-26', 21, '2026-10-05 16:00:00+00'),
	('2026-08-27', 21, '2026-10-05 16:00:00+00'),
	('2026-08-28', 21, '2026-10-05 16:00:00+00'),
	('2026-08-29', 21, '2026-10-05 16:00:00+00'),
	('2026-08-30', 21, '2026-10-05 16:00:00+00'),
	('2026-08-31', 21, '2026-10-05 16:00:00+00'),
	('2026-09-01', 19, '2026-10-05 16:00:00+00'),
	('2026-09-02', 19, '2026-10-05 16:00:00+00'),
	('2026-09-03', 19, '2026-10-05 16:00:00+00'),
	('2026-09-04', 19, '2026-10-05 16:00:00+00'),
	('2026-09-05', 19, '2026-10-05 16:00:00+00'),
	('2026-09-06', 19, '2026-10-05 16:00:00+00'),
	('2026-09-07', 19, '2026-10-05 16:00:00+00'),
	('2026-09-08', 19, '2026-10-05 16:00:00+00'),
	('2026-09-09', 19, '2026-10-05 16:00:00+00'),
	('2026-09-10', 19, '2026-10-05 16:00:00+00'),
	('2026-09-11', 19, '2026-10-05 16:00:00+00'),
	('2026-09-12', 19, '2026-10-05 16:00:00+00'),
	('2026-09-13', 18, '2026-10-05 16:00:00+00'),
	('2026-09-14', 18, '2026-10-05 16:00:00+00'),
	('2026-09-15', 18, '2026-10-05 16:00:00+00'),
	('2026-09-16', 18, '2026-10-05 16:00:00+00'),
	('2026-09-17', 18, '2026-10-05 16:00:00+00'),
	('2026-09-18', 18, '2026-10-05 16:00:00+00'),
	('2026-09-19', 18, '2026-10-05 16:00:00+00'),
	('2026-09-20', 18, '2026-10-05 16:00:00+00'),
	('2026-09-21', 18, '2026-10-05 16:00:00+00'),
	('2026-09-22', 18, '2026-10-05 16:00:00+00'),
	('2026-09-23', 18, '2026-10-05 16:00:00+00'),
	('2026-09-24', 18, '2026-10-05 16:00:00+00'),
	('2026-09-25', 18, '2026-10-05 16:00:00+00'),
	('2026-09-26', 18, '2026-10-05 16:00:00+00'),
	('2026-09-27', 18, '2026-10-05 16:00:00+00'),
	('2026-09-28', 18, '2026-10-05 16:00:00+00'),
	('2026-09-29', 18, '2026-10-05 16:00:00+00'),
	('2026-09-30', 18, '2026-10-05 16:00:00+00'),
	('2026-10-01', 19, '2026-10-05 16:00:00+00'),
	('2026-10-02', 19, '2026-10-05 16:00:00+00'),
	('2026-10-03', 19, '2026-10-05 16:00:00+00'),
	('2026-10-04', 19, '2026-10-05 16:00:00+00'),
	('2026-10-05', 19, '2026-10-05 16:00:00+00'),
	('2026-10-06', 19, '2026-10-05 16:00:00+00'),
	('2026-10-07', 19, '2026-10-05 16:00:00+00'),
	('2026-10-08', 19, '2026-10-05 16:00:00+00'),
	('2026-10-09', 19, '2026-10-05 16:00:00+00'),
	('2026-10-10', 19, '2026-10-05 16:00:00+00'),
	('2026-10-11', 19, '2026-10-05 16:00:00+00'),
	('2026-10-12', 19, '2026-10-05 16:00:00+00'),
	('2026-10-13', 19, '2026-10-05 16:00:00+00');
INSERT INTO public.snap_certification_actions VALUES
	('01a2d328-7fd7-76c1-944c-afc061bd827f', '01a2d328-7dba-7390-a870-508917b94d78', '00000000-0000-4000-8000-000000000072', 'retracted', NULL, 'Keyed wrongly.', 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-7fdc-7004-ab97-e4e65bc57051', '01a2d328-7de2-71d8-b532-c587d44195ac', '00000000-0000-4000-8000-000000000081', 'terminated', '2026-03-31', 'Moved out of state.', 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-8044-74dd-9be1-d77900203d49', '01a2d328-7de2-71d8-b532-c587d44195ac', '00000000-0000-4000-8000-000000000081', 'reinstated', NULL, 'The hearing went the household''s way.', 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-82cc-733e-8a5b-30d284303b76', '01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', 'terminated', '2026-06-30', NULL, 'payments', '2026-07-01 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-82cc-733e-8a5b-30d475a6ba42', '01a2d328-7d7f-758b-b9b3-7f790de199b5', '00000000-0000-4000-8000-000000000057', 'terminated', '2026-06-30', NULL, 'payments', '2026-07-01 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-847b-756d-86e6-93b1a66b7297', '01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', 'reopened', NULL, NULL, 'local-caseworker', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-3ee2-7605-8f18-a11805a08316', '00000000-0000-4000-8000-000000001010', '00000000-0000-4000-8000-000000001009', 'terminated', '2026-09-12', NULL, 'system', '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-416f-77ad-a969-c25a75216af1', '01a2d5dc-132d-7209-8332-d8183da581d2', '00000000-0000-4000-8000-000000001002', 'terminated', '2026-10-31', 'Moved out of state.', 'local-admin', '2026-09-20 16:00:00+00', '2026-09-20', NULL, 'other', NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-4178-721f-81a5-7f3d97af5649', '01a2d5dc-132d-7209-8332-d8183da581d2', '00000000-0000-4000-8000-000000001002', 'benefits_continued', '2026-10-31', 'Hearing 26-114.', 'local-supervisor', '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-4964-7566-907d-ab939985b9a5', '01a2d5dc-13f3-7168-98be-6b7f22b1d58b', '00000000-0000-4000-8000-000000001005', 'retracted', NULL, 'Keyed wrongly.', 'local-admin', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.snap_certifications VALUES
	('00000000-0000-4000-8000-000000000050', '00000000-0000-4000-8000-000000000049', '03ebfc99-808b-483f-a7ee-1a8f445ebb9a', 'd8972417-bc82-4762-8064-3f15592bccb7', '2026-01-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-07-01', NULL, true, '2026-02-01', NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d63-749f-b83f-e138ff0cec11', '00000000-0000-4000-8000-000000000051', '00000000-0000-4000-8000-000000000052', '00000000-0000-4000-8000-000000000053', '2026-01-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-07-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d8b-76e2-87be-76a6773d5f26', '00000000-0000-4000-8000-000000000060', '00000000-0000-4000-8000-000000000061', '00000000-0000-4000-8000-000000000062', '2026-02-01', '2027-01-31', 'standard', 3, 'active', '2027-01-31', '2026-08-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d97-7502-8359-d260c7a15baf', '00000000-0000-4000-8000-000000000063', '00000000-0000-4000-8000-000000000064', '00000000-0000-4000-8000-000000000065', '2026-02-01', '2027-01-31', 'standard', 3, 'active', '2027-01-31', '2026-08-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7da3-7785-90c1-5c919875c95c', '00000000-0000-4000-8000-000000000066', '00000000-0000-4000-8000-000000000067', '00000000-0000-4000-8000-000000000068', '2026-02-01', '2027-01-31', 'standard', 3, 'active', '2027-01-31', '2026-08-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7dae-7033-8f7b-97906c9c0443', '00000000-0000-4000-8000-000000000069', '00000000-0000-4000-8000-000000000070', '00000000-0000-4000-8000-000000000071', '2026-02-01', '2027-01-31', 'standard', 3, 'active', '2027-01-31', '2026-08-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7dc6-73ec-aa03-c0d141dbdce4', '00000000-0000-4000-8000-000000000075', '00000000-0000-4000-8000-000000000076', '00000000-0000-4000-8000-000000000077', '2026-03-01', '2026-08-31', 'standard', 3, 'active', '2026-08-31', '2026-06-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7dd6-73c7-827b-b6ee362b11cd', '00000000-0000-4000-8000-000000000078', '00000000-0000-4000-8000-000000000079', '00000000-0000-4000-8000-000000000080', '2026-03-01', '2026-08-31', 'standard', 3, 'active', '2026-08-31', '2026-06-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7dba-7390-a870-508917b94d78', '00000000-0000-4000-8000-000000000072', '00000000-0000-4000-8000-000000000073', '00000000-0000-4000-8000-000000000074', '2026-03-01', '2026-08-31', 'standard', 3, 'retracted', '2026-02-28', '2026-06-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7de2-71d8-b532-c587d44195ac', '00000000-0000-4000-8000-000000000081', '00000000-0000-4000-8000-000000000082', '00000000-0000-4000-8000-000000000083', '2026-03-01', '2026-08-31', 'standard', 3, 'active', '2026-08-31', '2026-06-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7dee-763f-ac49-8fc8177fd2e9', '00000000-0000-4000-8000-000000000084', '00000000-0000-4000-8000-000000000085', '00000000-0000-4000-8000-000000000086', '2026-01-01', '2026-06-30', 'standard', 3, 'superseded', '2026-06-30', '2026-04-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-81fa-709f-aa89-769968083096', '00000000-0000-4000-8000-000000000084', '00000000-0000-4000-8000-000000000093', '00000000-0000-4000-8000-000000000094', '2026-07-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-10-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-06-15 16:00:00+00', NULL),
	('01a2d328-7d7f-758b-b9b3-7f790de199b5', '00000000-0000-4000-8000-000000000057', '00000000-0000-4000-8000-000000000058', '00000000-0000-4000-8000-000000000059', '2026-01-01', '2026-12-31', 'standard', 3, 'terminated', '2026-06-30', '2026-07-01', '2026-06-15', false, NULL, '01a2d328-82cc-733e-8a5b-30d3472ddb71', 'periodic_report', '2026-06-30', '2026-07-01 04:00:00+00', 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', '00000000-0000-4000-8000-000000000055', '00000000-0000-4000-8000-000000000056', '2026-01-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-07-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d5dc-12a6-7467-b781-d7a232010ca7', '00000000-0000-4000-8000-000000001001', '094d73de-7d96-431f-8433-cee50cace013', 'ba94b1a8-c73e-4347-a2e2-ae9a003ce32a', '2026-07-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-10-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-1371-710c-b487-29f23929870b', '00000000-0000-4000-8000-000000001003', '15eeca33-6ebe-4c88-81e9-f0b8a64419d7', '616b6e3c-f980-4960-baa3-6a54dd966f99', '2026-07-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-10-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-13c1-74a3-b38f-69a49a86727c', '00000000-0000-4000-8000-000000001004', '613dea07-4fe0-4c72-b5f5-03add07b5026', '4dbe5269-2192-4643-8f00-7ef370614cfc', '2026-07-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-10-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-1458-72d4-9409-a76aa4ef83ad', '00000000-0000-4000-8000-000000001006', '3088e2ec-68e3-43bc-b310-cb43c7d62d34', 'd3d2bc21-c6d2-4487-bf3a-0beaa4526e1c', '2026-07-01', '2026-10-31', 'standard', 3, 'active', '2026-10-31', '2026-09-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('00000000-0000-4000-8000-000000001008', '00000000-0000-4000-8000-000000001007', '46fb16c3-27e4-4304-98bb-ce6604394a4f', '00ecd35c-038a-4cf4-bef2-e4ce84951aeb', '2026-06-01', '2026-11-30', 'standard', 3, 'active', '2026-11-30', '2026-09-01', NULL, true, '2026-07-01', NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('00000000-0000-4000-8000-000000001012', '00000000-0000-4000-8000-000000001011', 'b07544c4-5417-4d66-879b-e1019c298999', 'ceece379-6690-41eb-8d97-00157640e4a9', '2025-01-01', '2025-02-28', 'standard', 3, 'active', '2025-02-28', '2025-02-01', NULL, true, '2026-07-01', NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('00000000-0000-4000-8000-000000001014', '00000000-0000-4000-8000-000000001013', '9096c546-8430-4d78-9d41-8ab2f7b6fc83', 'c02be76d-a3d5-4d46-9a0b-2be55757c21e', '2026-05-01', '2027-04-30', 'standard', 3, 'active', '2027-04-30', '2026-11-01', NULL, true, '2026-07-01', NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('00000000-0000-4000-8000-000000001016', '00000000-0000-4000-8000-000000001015', 'e2108656-bc7c-4c9c-9a05-31a250956d98', 'c62eeadc-85ba-4c57-b16c-7b0897db5c9e', '2026-05-01', '2027-04-30', 'standard', 3, 'active', '2027-04-30', '2026-11-01', NULL, true, '2026-07-01', NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-386e-77b8-b3d4-0f114b72b637', '00000000-0000-4000-8000-000000001029', '8bd2c93a-92e3-4012-ac7e-cdd289571f3f', 'f452a386-4ede-493a-b0a9-86f3614b2709', '2026-09-01', '2027-02-28', 'standard', 3, 'active', '2027-02-28', '2026-12-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-09-02 16:00:00+00', NULL),
	('00000000-0000-4000-8000-000000001010', '00000000-0000-4000-8000-000000001009', 'bd55b320-2140-42ad-ae58-bb19b90c9a88', '81dd1bcf-f451-4fc2-91c4-e5a885849460', '2026-03-01', '2027-02-28', 'standard', 3, 'terminated', '2026-09-12', '2026-09-01', NULL, true, '2026-07-01', '01a2d5dc-3ee2-7605-8f18-a1176855effd', 'periodic_report', '2026-09-12', '2026-09-13 04:00:00+00', 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-132d-7209-8332-d8183da581d2', '00000000-0000-4000-8000-000000001002', 'a0cb16a0-5bf3-4e49-8d39-81c382c5301a', '27866cf2-96e5-4115-95aa-d06bd1b2e11c', '2026-07-01', '2026-12-31', 'standard', 3, 'active', '2026-12-31', '2026-10-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-48b7-73cb-9e53-0a8796a8a875', '00000000-0000-4000-8000-000000001038', '62eaf852-50e3-4be4-86bd-dc63b9c807da', '308e362b-fef4-43f0-8774-12b7127eb736', '2026-10-01', '2027-03-31', 'standard', 3, 'active', '2027-03-31', '2027-01-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-10-05 16:00:00+00', NULL),
	('01a2d5dc-13f3-7168-98be-6b7f22b1d58b', '00000000-0000-4000-8000-000000001005', 'de5b219a-8bbe-4b70-9e63-aabbf821b956', 'ce7dfda7-83fd-434d-9961-47871fc03f90', '2026-07-01', '2026-12-31', 'standard', 3, 'retracted', '2026-06-30', '2026-10-01', NULL, false, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL);
INSERT INTO public.snap_change_reports VALUES
	('01a2d328-804e-779f-95be-0b27b49c1ab8', 'snap', '00000000-0000-4000-8000-000000000075', '01a2d328-7dc6-73ec-aa03-c0d141dbdce4', NULL, 'income_change', '2026-04-10', NULL, NULL, 900000, 288800, 'over_income_limit', 'local-admin', '2026-04-10 16:00:00+00'),
	('01a2d328-81f3-74c8-b43e-fdc7c5ed77a9', 'snap', '00000000-0000-4000-8000-000000000049', '00000000-0000-4000-8000-000000000050', '01a2d328-806a-77c7-922f-ab26aa2c73f3', 'income_change', '2026-06-15', NULL, NULL, 90000, 288800, NULL, 'local-admin', '2026-06-15 16:00:00+00'),
	('01a2d328-81f8-769a-95fb-3ef75e4f88fc', 'snap', '00000000-0000-4000-8000-000000000057', '01a2d328-7d7f-758b-b9b3-7f790de199b5', NULL, 'interim_contact', '2026-06-15', 'phone', NULL, NULL, NULL, NULL, 'local-admin', '2026-06-15 16:00:00+00');
INSERT INTO public.snap_earlier_report_steps VALUES
	('00000000-0000-4000-8000-000000000049', '01a2d328-806a-77c7-922f-ab26aa2c73f3', 1, 'notice.report_due', '2026-05-15', NULL),
	('00000000-0000-4000-8000-000000000049', '01a2d328-806a-77c7-922f-ab26aa2c73f3', 2, 'notice.report_closure', '2026-06-05', NULL),
	('00000000-0000-4000-8000-000000000049', '01a2d328-806a-77c7-922f-ab26aa2c73f3', 3, 'periodic_report.form_received', '2026-06-15', NULL),
	('00000000-0000-4000-8000-000000000049', '01a2d328-806a-77c7-922f-ab26aa2c73f3', 10, 'periodic_report.processed', '2026-06-15', 'local-admin'),
	('00000000-0000-4000-8000-000000000051', '01a2d328-806a-77c7-922f-ab2756cf53fc', 1, 'notice.report_due', '2026-05-15', NULL),
	('00000000-0000-4000-8000-000000000051', '01a2d328-806a-77c7-922f-ab2756cf53fc', 2, 'notice.report_closure', '2026-06-05', NULL),
	('00000000-0000-4000-8000-000000000057', '01a2d328-806a-77c7-922f-ab299cee48a3', 1, 'notice.report_due', '2026-05-15', NULL),
	('00000000-0000-4000-8000-000000000057', '01a2d328-806a-77c7-922f-ab299cee48a3', 2, 'notice.report_closure', '2026-06-05', NULL),
	('00000000-0000-4000-8000-000000000057', '01a2d328-806a-77c7-922f-ab299cee48a3', 6, 'periodic_report.terminated', '2026-07-01', NULL),
	('00000000-0000-4000-8000-000000000066', '01a2d328-80c3-7205-bb1f-573b0e34d764', 1, 'notice.report_due', '2026-06-15', NULL),
	('00000000-0000-4000-8000-000000000066', '01a2d328-80c3-7205-bb1f-573b0e34d764', 2, 'notice.report_closure', '2026-07-06', NULL),
	('00000000-0000-4000-8000-000000000069', '01a2d328-80c3-7205-bb1f-573cc7381f50', 1, 'notice.report_due', '2026-06-15', NULL),
	('00000000-0000-4000-8000-000000000069', '01a2d328-80c3-7205-bb1f-573cc7381f50', 2, 'notice.report_closure', '2026-07-06', NULL),
	('00000000-0000-4000-8000-000000000054', '01a2d328-806a-77c7-922f-ab280b88ba38', 1, 'notice.report_due', '2026-05-15', NULL),
	('00000000-0000-4000-8000-000000000054', '01a2d328-806a-77c7-922f-ab280b88ba38', 2, 'notice.report_closure', '2026-06-05', NULL),
	('00000000-0000-4000-8000-000000000054', '01a2d328-806a-77c7-922f-ab280b88ba38', 3, 'periodic_report.form_received', '2026-07-21', NULL),
	('00000000-0000-4000-8000-000000000054', '01a2d328-806a-77c7-922f-ab280b88ba38', 6, 'periodic_report.terminated', '2026-07-01', NULL),
	('00000000-0000-4000-8000-000000000054', '01a2d328-806a-77c7-922f-ab280b88ba38', 7, 'periodic_report.reopened', '2026-07-21', NULL),
	('00000000-0000-4000-8000-000000000060', '01a2d328-80c3-7205-bb1f-57393dd6ab7a', 1, 'notice.report_due', '2026-06-15', NULL),
	('00000000-0000-4000-8000-000000000060', '01a2d328-80c3-7205-bb1f-57393dd6ab7a', 2, 'notice.report_closure', '2026-07-06', NULL),
	('00000000-0000-4000-8000-000000000060', '01a2d328-80c3-7205-bb1f-57393dd6ab7a', 3, 'periodic_report.form_received', '2026-07-22', NULL),
	('00000000-0000-4000-8000-000000000063', '01a2d328-80c3-7205-bb1f-573ad9b5662f', 1, 'notice.report_due', '2026-06-15', NULL),
	('00000000-0000-4000-8000-000000000063', '01a2d328-80c3-7205-bb1f-573ad9b5662f', 2, 'notice.report_closure', '2026-07-06', NULL),
	('00000000-0000-4000-8000-000000000063', '01a2d328-80c3-7205-bb1f-573ad9b5662f', 3, 'periodic_report.form_received', '2026-07-22', NULL);
INSERT INTO public.snap_expiration_notices VALUES
	('2026-08-31', '00000000-0000-4000-8000-000000000075', '2026-07-22'),
	('2026-08-31', '00000000-0000-4000-8000-000000000078', '2026-07-22'),
	('2026-08-31', '00000000-0000-4000-8000-000000000081', '2026-07-22'),
	('2026-10-31', '00000000-0000-4000-8000-000000001006', '2026-09-20');
INSERT INTO public.snap_flag_resolutions VALUES
	('01a2d328-804e-779f-95be-0b27b49c1ab8', 'dismissed', 'It was a bonus.', 'local-admin', '2026-09-20 16:00:00+00');
INSERT INTO public.snap_lost_terminations VALUES
	('01a2d5dc-1a23-76ff-9b96-e1f19785d628', 1, '00000000-0000-4000-8000-000000001009', '2026-08-31', NULL);
INSERT INTO public.snap_overdue_dismissals VALUES
	('01a2d328-7dd6-73c7-827b-b6ee362b11cd', 'renewal_certification_expired', '2026-08-31', 'The household did not apply again.', 'local-admin', '2026-09-20 16:00:00+00');
INSERT INTO public.snap_periodic_reports VALUES
	('01a2d328-806a-77c7-922f-ab26aa2c73f3', '00000000-0000-4000-8000-000000000050', '00000000-0000-4000-8000-000000000049', '2026-06-01', '2026-05-15 16:00:00+00', 'processed', '2026-05-15', '2026-06-05', '528', '2026-06-15', NULL, NULL, NULL, NULL, NULL, '2026-06-15', 'local-admin', 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-806a-77c7-922f-ab2756cf53fc', '01a2d328-7d63-749f-b83f-e138ff0cec11', '00000000-0000-4000-8000-000000000051', '2026-06-01', '2026-05-15 16:00:00+00', 'notice_sent', '2026-05-15', '2026-06-05', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-806a-77c7-922f-ab299cee48a3', '01a2d328-7d7f-758b-b9b3-7f790de199b5', '00000000-0000-4000-8000-000000000057', '2026-06-01', '2026-05-15 16:00:00+00', 'terminated', '2026-05-15', '2026-06-05', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'nonfiler', '2026-06-30', '2026-07-01', NULL, NULL, NULL, NULL, NULL),
	('01a2d328-806a-77c7-922f-ab280b88ba38', '01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', '2026-06-01', '2026-05-15 16:00:00+00', 'form_complete', '2026-05-15', '2026-06-05', '528', '2026-07-21', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, '2026-07-01', '2026-07-21', '2026-08-20', NULL, NULL, NULL),
	('01a2d328-80c3-7205-bb1f-57393dd6ab7a', '01a2d328-7d8b-76e2-87be-76a6773d5f26', '00000000-0000-4000-8000-000000000060', '2026-07-01', '2026-06-05 16:00:00+00', 'form_complete', '2026-06-15', '2026-07-06', '528', '2026-07-22', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-80c3-7205-bb1f-573ad9b5662f', '01a2d328-7d97-7502-8359-d260c7a15baf', '00000000-0000-4000-8000-000000000063', '2026-07-01', '2026-06-05 16:00:00+00', 'form_complete', '2026-06-15', '2026-07-06', '528', '2026-07-22', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-80c3-7205-bb1f-573b0e34d764', '01a2d328-7da3-7785-90c1-5c919875c95c', '00000000-0000-4000-8000-000000000066', '2026-07-01', '2026-06-05 16:00:00+00', 'notice_sent', '2026-06-15', '2026-07-06', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d328-80c3-7205-bb1f-573cc7381f50', '01a2d328-7dae-7033-8f7b-97906c9c0443', '00000000-0000-4000-8000-000000000069', '2026-07-01', '2026-06-05 16:00:00+00', 'notice_sent', '2026-06-15', '2026-07-06', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-1a23-76ff-9b96-e1f19785d628', '00000000-0000-4000-8000-000000001010', '00000000-0000-4000-8000-000000001009', '2026-08-01', '2026-07-22 16:00:00+00', 'terminated', '2026-07-22', '2026-09-02', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'nonfiler', '2026-09-12', '2026-09-20', NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-3201-71e4-a14a-bf7baa368ec0', '00000000-0000-4000-8000-000000001016', '00000000-0000-4000-8000-000000001015', '2026-10-01', '2026-09-02 16:00:00+00', 'notice_sent', '2026-09-20', '2026-10-05', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 'nonfiler', '2026-10-31', NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-3201-71e4-a14a-bf7a79fe626c', '00000000-0000-4000-8000-000000001014', '00000000-0000-4000-8000-000000001013', '2026-10-01', '2026-09-02 16:00:00+00', 'form_complete', '2026-09-20', '2026-10-05', '528', '2026-10-05', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.snap_pr_redeterminations VALUES
	('01a2d328-8219-708e-ad34-16799e6ad88a', '01a2d328-7d63-749f-b83f-e138ff0cec11', '00000000-0000-4000-8000-000000000051', '01a2d328-806a-77c7-922f-ab2756cf53fc', 1, '3841ef93-2d3c-57a0-ba1c-0b455a0bede4', 'action_vetoed', '2026-06-15 16:00:00+00', NULL, NULL, NULL),
	('01a2d5dc-09ea-74c7-b134-d9c7015ec91b', '01a2d328-7da3-7785-90c1-5c919875c95c', '00000000-0000-4000-8000-000000000066', '01a2d328-80c3-7205-bb1f-573b0e34d764', 1, 'b66da76e-9c12-58e6-bb02-2c14d01528b8', 'action_vetoed', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('01a2d5dc-0a30-73c3-af20-8a789d4a0d21', '01a2d328-7dae-7033-8f7b-97906c9c0443', '00000000-0000-4000-8000-000000000069', '01a2d328-80c3-7205-bb1f-573cc7381f50', 1, '0dd6c33a-fd9b-5f41-8b29-5b72b0520455', 'action_vetoed', '2026-07-22 16:00:00+00', NULL, NULL, NULL);
INSERT INTO public.snap_pr_terminations VALUES
	('01a2d328-806a-77c7-922f-ab299cee48a3', 1, '01a2d328-7d7f-758b-b9b3-7f790de199b5', '00000000-0000-4000-8000-000000000057', 'f25462f0-ba67-5ec6-ae7f-329297364601', '2026-06-30', 'notice_sent', NULL, NULL, NULL, NULL),
	('01a2d328-806a-77c7-922f-ab280b88ba38', 1, '01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', 'af926743-6a63-55a9-8331-f24b260b7645', '2026-06-30', 'notice_sent', '2026-07-21', '528', NULL, NULL),
	('01a2d5dc-1a23-76ff-9b96-e1f19785d628', 1, '00000000-0000-4000-8000-000000001010', '00000000-0000-4000-8000-000000001009', '2bb473fe-4b8e-547c-a0f2-399dfa4904b7', '2026-09-12', 'notice_sent', NULL, NULL, NULL, NULL);
INSERT INTO public.snap_recert_nudges VALUES
	('01a2d328-8055-7143-bb12-22bacfa14d8a', 'e8a00354-de19-4122-bac3-e7645dd7075d', '01a2d328-7dc6-73ec-aa03-c0d141dbdce4', '00000000-0000-4000-8000-000000000075', '00000000-0000-4000-8000-000000000075', 'income', 'approved', 30000, 'approved', 25000, true, NULL, NULL, NULL, '2026-04-10 16:00:00+00');
INSERT INTO public.snap_recertification_steps VALUES
	('01a2d5dc-3e8e-706b-a5ec-fd831ed9f56d', 1, 'file', '2026-10-05', NULL, 'local-caseworker', '2026-10-05 16:00:00+00'),
	('01a2d5dc-3e8e-706b-a5ec-fd831ed9f56d', 2, 'record_interview', '2026-10-05', NULL, 'local-caseworker', '2026-10-05 16:00:00+00');
INSERT INTO public.snap_recertifications VALUES
	('01a2d5dc-0afc-708a-aaef-307b3d462846', '00000000-0000-4000-8000-000000000075', '01a2d328-7dc6-73ec-aa03-c0d141dbdce4', '2026-08-31', 'lapsed', '2026-08-15', '2026-09-30', '2026-07-22 16:00:00+00', '2026-07-22', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-0afc-708a-aaef-307c09adb2ab', '00000000-0000-4000-8000-000000000078', '01a2d328-7dd6-73c7-827b-b6ee362b11cd', '2026-08-31', 'lapsed', '2026-08-15', '2026-09-30', '2026-07-22 16:00:00+00', '2026-07-22', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-0afc-708a-aaef-307dabcb7a42', '00000000-0000-4000-8000-000000000081', '01a2d328-7de2-71d8-b532-c587d44195ac', '2026-08-31', 'lapsed', '2026-08-15', '2026-09-30', '2026-07-22 16:00:00+00', '2026-07-22', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2d5dc-3e8e-706b-a5ec-fd831ed9f56d', '00000000-0000-4000-8000-000000001006', '01a2d5dc-1458-72d4-9409-a76aa4ef83ad', '2026-10-31', 'awaiting_decision', '2026-10-15', '2026-11-30', '2026-09-20 16:00:00+00', '2026-09-20', NULL, '2466030b-fc63-44ad-bd7c-1f9597e7ccaa', '2026-10-05', '2026-10-05', NULL, NULL, NULL, NULL, NULL, NULL, '2026-10-31', NULL, NULL, NULL);
INSERT INTO public.snap_retractions_to_notice VALUES
	('01a2d5dc-13f3-7168-98be-6b7f22b1d58b', '00000000-0000-4000-8000-000000001005', '2026-12-31', '2026-10-05', NULL);
INSERT INTO public.test_clock VALUES
	(true, '2026-10-05 16:00:00+00');
INSERT INTO public.universe_snapshot_rows VALUES
	('01a2d328-84a5-77ed-8230-acf2c276d339', 1, '00000000-0000-4000-8000-000000000050', '00000000-0000-4000-8000-000000000049', '03ebfc99-808b-483f-a7ee-1a8f445ebb9a', 'd8972417-bc82-4762-8064-3f15592bccb7'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 2, '01a2d328-7d63-749f-b83f-e138ff0cec11', '00000000-0000-4000-8000-000000000051', '00000000-0000-4000-8000-000000000052', '00000000-0000-4000-8000-000000000053'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 3, '01a2d328-7d8b-76e2-87be-76a6773d5f26', '00000000-0000-4000-8000-000000000060', '00000000-0000-4000-8000-000000000061', '00000000-0000-4000-8000-000000000062'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 4, '01a2d328-7d97-7502-8359-d260c7a15baf', '00000000-0000-4000-8000-000000000063', '00000000-0000-4000-8000-000000000064', '00000000-0000-4000-8000-000000000065'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 5, '01a2d328-7da3-7785-90c1-5c919875c95c', '00000000-0000-4000-8000-000000000066', '00000000-0000-4000-8000-000000000067', '00000000-0000-4000-8000-000000000068'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 6, '01a2d328-7dae-7033-8f7b-97906c9c0443', '00000000-0000-4000-8000-000000000069', '00000000-0000-4000-8000-000000000070', '00000000-0000-4000-8000-000000000071'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 7, '01a2d328-7dc6-73ec-aa03-c0d141dbdce4', '00000000-0000-4000-8000-000000000075', '00000000-0000-4000-8000-000000000076', '00000000-0000-4000-8000-000000000077'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 8, '01a2d328-7dd6-73c7-827b-b6ee362b11cd', '00000000-0000-4000-8000-000000000078', '00000000-0000-4000-8000-000000000079', '00000000-0000-4000-8000-000000000080'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 9, '01a2d328-7de2-71d8-b532-c587d44195ac', '00000000-0000-4000-8000-000000000081', '00000000-0000-4000-8000-000000000082', '00000000-0000-4000-8000-000000000083'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 10, '01a2d328-81fa-709f-aa89-769968083096', '00000000-0000-4000-8000-000000000084', '00000000-0000-4000-8000-000000000093', '00000000-0000-4000-8000-000000000094'),
	('01a2d328-84a5-77ed-8230-acf2c276d339', 11, '01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', '00000000-0000-4000-8000-000000000055', '00000000-0000-4000-8000-000000000056');
INSERT INTO public.universe_snapshots VALUES
	('01a2d328-84a5-77ed-8230-acf2c276d339', '2026-07-01', 11, '2026-07-22 16:00:00+00');
SELECT pg_catalog.setval('public.household_assignment_changes_seq_seq', 2, true);
SELECT pg_catalog.setval('public.kept_events_seq_seq', 26, true);
SELECT pg_catalog.setval('public.outbox_seq_seq', 115, true);
SELECT pg_catalog.setval('public.parked_events_seq_seq', 3, true);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.clock_mark
    ADD CONSTRAINT clock_mark_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.daily_check_cutover
    ADD CONSTRAINT daily_check_cutover_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.database_identity
    ADD CONSTRAINT database_identity_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.feed_progress
    ADD CONSTRAINT feed_progress_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.household_assignment_changes
    ADD CONSTRAINT household_assignment_changes_pkey PRIMARY KEY (household_id, seq);
ALTER TABLE ONLY public.household_assignments
    ADD CONSTRAINT household_assignments_pkey PRIMARY KEY (household_id);
ALTER TABLE ONLY public.job_results
    ADD CONSTRAINT job_results_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.kept_events
    ADD CONSTRAINT kept_events_pkey PRIMARY KEY (subject, seq);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.parked_events
    ADD CONSTRAINT parked_events_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.peer_progress
    ADD CONSTRAINT peer_progress_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.record_locks
    ADD CONSTRAINT record_locks_pkey PRIMARY KEY (id, kind);
ALTER TABLE ONLY public.replica_trouble
    ADD CONSTRAINT replica_trouble_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.request_results
    ADD CONSTRAINT request_results_pkey PRIMARY KEY (caller, request_id);
ALTER TABLE ONLY public.server_holds
    ADD CONSTRAINT server_holds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_caseload_daily
    ADD CONSTRAINT snap_caseload_daily_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.snap_certification_actions
    ADD CONSTRAINT snap_certification_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_certifications
    ADD CONSTRAINT snap_certifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_change_reports
    ADD CONSTRAINT snap_change_reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_expiration_notices
    ADD CONSTRAINT snap_expiration_notices_pkey PRIMARY KEY (expiration_date, household_id);
ALTER TABLE ONLY public.snap_flag_resolutions
    ADD CONSTRAINT snap_flag_resolutions_pkey PRIMARY KEY (change_report_id);
ALTER TABLE ONLY public.snap_lost_terminations
    ADD CONSTRAINT snap_lost_terminations_pkey PRIMARY KEY (household_id, periodic_report_id, generation);
ALTER TABLE ONLY public.snap_overdue_dismissals
    ADD CONSTRAINT snap_overdue_dismissals_pkey PRIMARY KEY (certification_id, action_type, due_date);
ALTER TABLE ONLY public.snap_periodic_reports
    ADD CONSTRAINT snap_periodic_reports_one_per_month UNIQUE (household_id, due_month, certification_id);
ALTER TABLE ONLY public.snap_periodic_reports
    ADD CONSTRAINT snap_periodic_reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_pr_redeterminations
    ADD CONSTRAINT snap_pr_redeterminations_one_per_closure UNIQUE (periodic_report_id, generation);
ALTER TABLE ONLY public.snap_pr_redeterminations
    ADD CONSTRAINT snap_pr_redeterminations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_pr_terminations
    ADD CONSTRAINT snap_pr_terminations_pkey PRIMARY KEY (periodic_report_id, generation);
ALTER TABLE ONLY public.snap_recert_nudges
    ADD CONSTRAINT snap_recert_nudges_one_per_event UNIQUE (household_id, event_id);
ALTER TABLE ONLY public.snap_recert_nudges
    ADD CONSTRAINT snap_recert_nudges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_recertification_steps
    ADD CONSTRAINT snap_recertification_steps_pkey PRIMARY KEY (recertification_id, sequence);
ALTER TABLE ONLY public.snap_recertifications
    ADD CONSTRAINT snap_recertifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_retractions_to_notice
    ADD CONSTRAINT snap_retractions_to_notice_pkey PRIMARY KEY (certification_id);
ALTER TABLE ONLY public.test_clock
    ADD CONSTRAINT test_clock_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.universe_snapshot_rows
    ADD CONSTRAINT universe_snapshot_rows_pkey PRIMARY KEY (snapshot_id, seq);
ALTER TABLE ONLY public.universe_snapshots
    ADD CONSTRAINT universe_snapshots_pkey PRIMARY KEY (id);
CREATE INDEX household_assignments_by_office ON public.household_assignments USING btree (office, household_id);
CREATE INDEX household_assignments_by_worker ON public.household_assignments USING btree (worker, household_id);
CREATE INDEX parked_events_by_subject ON public.parked_events USING btree (subject, seq);
CREATE UNIQUE INDEX server_holds_one_for_each_cause ON public.server_holds USING btree (cause) WHERE (lifted_at IS NULL);
CREATE INDEX snap_certification_actions_by_household ON public.snap_certification_actions USING btree (household_id, action_at, id);
CREATE INDEX snap_certifications_active_by_end ON public.snap_certifications USING btree (certification_end_date, id) INCLUDE (household_id, certification_type, certification_start_date) WHERE (status = 'active'::text);
CREATE INDEX snap_certifications_awaiting_contact ON public.snap_certifications USING btree (interim_contact_due_date, id) WHERE ((status = 'active'::text) AND (interim_contact_completed_date IS NULL) AND (interim_contact_due_date IS NOT NULL));
CREATE INDEX snap_certifications_by_end ON public.snap_certifications USING btree (certification_end_date, id, certification_start_date, last_day_in_force);
CREATE INDEX snap_certifications_by_household ON public.snap_certifications USING btree (household_id, certification_start_date, id) INCLUDE (last_day_in_force, status, imported, household_size, created_at, certification_end_date, last_covered_day);
CREATE UNIQUE INDEX snap_certifications_one_active ON public.snap_certifications USING btree (household_id) WHERE (status = 'active'::text);
CREATE UNIQUE INDEX snap_certifications_one_per_start ON public.snap_certifications USING btree (household_id, certification_start_date) WHERE (certification_start_date <= last_day_in_force);
CREATE INDEX snap_change_reports_by_certification ON public.snap_change_reports USING btree (certification_id, id);
CREATE INDEX snap_change_reports_by_household ON public.snap_change_reports USING btree (household_id, id);
CREATE INDEX snap_change_reports_by_periodic_report ON public.snap_change_reports USING btree (periodic_report_id, id) WHERE (periodic_report_id IS NOT NULL);
CREATE INDEX snap_change_reports_flagged ON public.snap_change_reports USING btree (id) WHERE (flag_reason IS NOT NULL);
CREATE INDEX snap_earlier_report_steps_by_household ON public.snap_earlier_report_steps USING btree (household_id);
CREATE INDEX snap_periodic_reports_by_month ON public.snap_periodic_reports USING btree (due_month, id);
CREATE INDEX snap_periodic_reports_by_status ON public.snap_periodic_reports USING btree (status, due_month, id);
CREATE INDEX snap_periodic_reports_open ON public.snap_periodic_reports USING btree (due_month, id) WHERE (status = ANY (ARRAY['scheduled'::text, 'notice_sent'::text, 'form_incomplete'::text, 'form_complete'::text, 'vcl_pending'::text, 'verified'::text]));
CREATE INDEX snap_periodic_reports_to_check ON public.snap_periodic_reports USING btree (next_check_date, id) WHERE (next_check_date IS NOT NULL);
CREATE INDEX snap_pr_redeterminations_by_household ON public.snap_pr_redeterminations USING btree (household_id, created_at, id);
CREATE INDEX snap_pr_redeterminations_pending ON public.snap_pr_redeterminations USING btree (created_at, id) WHERE (action_taken IS NULL);
CREATE INDEX snap_pr_terminations_by_certification ON public.snap_pr_terminations USING btree (certification_id);
CREATE INDEX snap_recert_nudges_pending ON public.snap_recert_nudges USING btree (id) WHERE (is_material AND (action_taken IS NULL));
CREATE INDEX snap_recertifications_by_expiration ON public.snap_recertifications USING btree (expiration_date, id);
CREATE INDEX snap_recertifications_by_household ON public.snap_recertifications USING btree (household_id);
CREATE INDEX snap_recertifications_by_status ON public.snap_recertifications USING btree (status, expiration_date, id);
CREATE UNIQUE INDEX snap_recertifications_one_open ON public.snap_recertifications USING btree (household_id) WHERE (status <> ALL (ARRAY['approved'::text, 'denied'::text, 'withdrawn'::text, 'lapsed'::text, 'cancelled'::text]));
CREATE INDEX snap_recertifications_to_lapse ON public.snap_recertifications USING btree (last_action_date) WHERE (status = ANY (ARRAY['awaiting_application'::text, 'interview_missed'::text, 'awaiting_verification'::text]));
CREATE TRIGGER household_assignment_changes_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.household_assignment_changes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER kept_events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.kept_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.alembic_version FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.clock_mark FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.daily_check_cutover FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.database_identity FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.events FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.feed_progress FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.household_assignment_changes FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.household_assignments FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.job_results FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.kept_events FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.outbox FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.parked_events FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.peer_progress FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.record_locks FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.replica_trouble FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.request_results FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.server_holds FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_caseload_daily FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_certification_actions FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_certifications FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_change_reports FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_earlier_report_steps FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_expiration_notices FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_flag_resolutions FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_lost_terminations FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_overdue_dismissals FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_periodic_reports FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_pr_redeterminations FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_pr_terminations FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_recert_nudges FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_recertification_steps FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_recertifications FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_retractions_to_notice FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.test_clock FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.universe_snapshot_rows FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.universe_snapshots FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER server_holds_are_kept BEFORE DELETE ON public.server_holds FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER server_holds_lifting_is_final BEFORE UPDATE ON public.server_holds FOR EACH ROW WHEN ((old.lifted_at IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_certification_actions_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.snap_certification_actions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_change_reports_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.snap_change_reports FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_expiration_notices_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.snap_expiration_notices FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_flag_resolutions_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.snap_flag_resolutions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_overdue_dismissals_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.snap_overdue_dismissals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_recertification_steps_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.snap_recertification_steps FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER universe_snapshot_rows_frozen BEFORE UPDATE ON public.universe_snapshot_rows FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER universe_snapshots_frozen BEFORE UPDATE ON public.universe_snapshots FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
ALTER TABLE ONLY public.snap_certification_actions
    ADD CONSTRAINT snap_certification_actions_certification FOREIGN KEY (certification_id) REFERENCES public.snap_certifications(id);
ALTER TABLE ONLY public.snap_change_reports
    ADD CONSTRAINT snap_change_reports_certification FOREIGN KEY (certification_id) REFERENCES public.snap_certifications(id);
ALTER TABLE ONLY public.snap_change_reports
    ADD CONSTRAINT snap_change_reports_periodic_report FOREIGN KEY (periodic_report_id) REFERENCES public.snap_periodic_reports(id);
ALTER TABLE ONLY public.snap_flag_resolutions
    ADD CONSTRAINT snap_flag_resolutions_change_report FOREIGN KEY (change_report_id) REFERENCES public.snap_change_reports(id);
ALTER TABLE ONLY public.snap_overdue_dismissals
    ADD CONSTRAINT snap_overdue_dismissals_certification FOREIGN KEY (certification_id) REFERENCES public.snap_certifications(id);
ALTER TABLE ONLY public.snap_periodic_reports
    ADD CONSTRAINT snap_periodic_reports_certification FOREIGN KEY (certification_id) REFERENCES public.snap_certifications(id);
ALTER TABLE ONLY public.snap_pr_redeterminations
    ADD CONSTRAINT snap_pr_redeterminations_periodic_report FOREIGN KEY (periodic_report_id) REFERENCES public.snap_periodic_reports(id);
ALTER TABLE ONLY public.snap_pr_terminations
    ADD CONSTRAINT snap_pr_terminations_periodic_report FOREIGN KEY (periodic_report_id) REFERENCES public.snap_periodic_reports(id);
ALTER TABLE ONLY public.snap_recert_nudges
    ADD CONSTRAINT snap_recert_nudges_certification FOREIGN KEY (certification_id) REFERENCES public.snap_certifications(id);
ALTER TABLE ONLY public.snap_recertification_steps
    ADD CONSTRAINT snap_recertification_steps_recertification FOREIGN KEY (recertification_id) REFERENCES public.snap_recertifications(id);
ALTER TABLE ONLY public.snap_recertifications
    ADD CONSTRAINT snap_recertifications_certification FOREIGN KEY (certification_id) REFERENCES public.snap_certifications(id);
ALTER TABLE ONLY public.snap_recertifications
    ADD CONSTRAINT snap_recertifications_new_certification FOREIGN KEY (new_certification_id) REFERENCES public.snap_certifications(id) DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY public.snap_recertifications
    ADD CONSTRAINT snap_recertifications_nudge FOREIGN KEY (nudge_id) REFERENCES public.snap_recert_nudges(id);
