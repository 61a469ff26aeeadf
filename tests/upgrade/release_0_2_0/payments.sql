SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE FUNCTION public.count_cleared_lines() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO batch_clearings SELECT batch_id, count(*), sum(amount_cents)
    FROM added JOIN batch_lines USING (batch_id, payee_id) GROUP BY batch_id;
    RETURN NULL;
END
$$;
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
CREATE PROCEDURE public.mark_changes_to(IN tables text[], IN marking text)
    LANGUAGE plpgsql
    AS $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format(
            'CREATE TRIGGER %I AFTER %s ON %I REFERENCING %s TABLE AS changed'
            ' FOR EACH STATEMENT EXECUTE FUNCTION %s',
            name || '_mark_on_' || event, event, name, side, marking
        )
        FROM unnest(tables) AS name,
            (VALUES ('insert', 'NEW'), ('update', 'NEW'), ('delete', 'OLD')) AS events (event, side)
    LOOP
        EXECUTE statement;
    END LOOP;
END
$$;
CREATE FUNCTION public.mark_child() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO marks SELECT unnest(TG_ARGV), ARRAY[NEW.child_id];
    RETURN NULL;
END
$$;
CREATE FUNCTION public.mark_children() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO marks SELECT unnest(TG_ARGV), array_agg(child_id) FROM changed HAVING count(*) > 0;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.mark_debtors() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO marks SELECT unnest(TG_ARGV), array_agg(household_id) FROM debts
    WHERE id = ANY(ARRAY(SELECT debt_id FROM changed)) AND household_id IS NOT NULL
    HAVING count(*) > 0;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.mark_everyone() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO marks SELECT unnest(TG_ARGV);
    RETURN NULL;
END
$$;
CREATE FUNCTION public.mark_households() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    INSERT INTO marks SELECT unnest(TG_ARGV), array_agg(household_id) FROM changed HAVING count(*) > 0;
    RETURN NULL;
END
$$;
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
CREATE FUNCTION public.refuse_unless_read_back() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF OLD.status = 'voided' AND EXISTS (
        SELECT FROM read_back_items JOIN batches ON batches.id = batch_id
        WHERE payment_id = OLD.id AND sealed_at IS NULL
    ) THEN
        RETURN NEW;
    END IF;
    RAISE check_violation USING
        CONSTRAINT = TG_NAME, MESSAGE = format('%s refuses this %s', TG_TABLE_NAME, TG_OP);
END
$$;
CREATE FUNCTION public.require_open_batch() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT EXISTS (SELECT FROM batches WHERE id = NEW.batch_id AND sealed_at IS NULL) THEN
        RAISE check_violation USING CONSTRAINT = TG_NAME, MESSAGE = 'the batch is not open';
    END IF;
    RETURN NEW;
END
$$;
CREATE FUNCTION public.require_open_run() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF EXISTS (SELECT FROM handover_runs WHERE run_id IN (SELECT DISTINCT run_id FROM added)) THEN
        RAISE check_violation USING CONSTRAINT = TG_NAME, MESSAGE = 'the run has been handed over';
    END IF;
    RETURN NULL;
END
$$;
CREATE FUNCTION public.require_placement_correction() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF (OLD.retracted AND NOT NEW.retracted) OR (
        SELECT (kind, birth_date, case_id, foster_home_id, start_date, end_date) IS NOT DISTINCT FROM
            ('corrected', NEW.birth_date, NEW.case_id, NEW.foster_home_id, NEW.start_date, NEW.end_date)
        FROM placement_events WHERE (child_id, placement_id) = (NEW.child_id, NEW.id)
        ORDER BY sequence DESC LIMIT 1
    ) IS NOT TRUE THEN
        RAISE check_violation USING
            CONSTRAINT = TG_NAME, MESSAGE = 'a placement''s facts change only with a correction';
    END IF;
    RETURN NEW;
END
$$;
CREATE FUNCTION public.sum_of(amounts bigint[]) RETURNS numeric
    LANGUAGE sql IMMUTABLE
    RETURN (SELECT sum(amount.amount) AS sum FROM unnest(sum_of.amounts) amount(amount));
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.payments (
    id uuid NOT NULL,
    child_id uuid NOT NULL,
    payee_id uuid NOT NULL,
    case_id uuid,
    payment_type text NOT NULL,
    account text NOT NULL,
    agreement_id uuid,
    term_id uuid,
    placement_id uuid,
    foster_home_id uuid,
    revision integer,
    month date NOT NULL,
    period_start date NOT NULL,
    period_end date NOT NULL,
    day_count integer NOT NULL,
    daily_rate_cents bigint NOT NULL,
    gross_amount_cents bigint NOT NULL,
    net_amount_cents bigint NOT NULL,
    ive_eligible boolean DEFAULT false NOT NULL,
    ffp_rate_basis_points integer DEFAULT 0 NOT NULL,
    status text DEFAULT 'pending'::text NOT NULL,
    run_id uuid,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    approved_by text,
    approved_at timestamp with time zone,
    issued_by text,
    issued_at timestamp with time zone,
    cleared_by text,
    cleared_at timestamp with time zone,
    voided_by text,
    voided_at timestamp with time zone,
    void_cause text,
    batch_id uuid,
    adjusted_cents bigint DEFAULT 0 NOT NULL,
    adjustments_sent_cents bigint DEFAULT 0 NOT NULL,
    origin text GENERATED ALWAYS AS (
CASE payment_type
    WHEN 'per_diem'::text THEN 'placement'::text
    WHEN 'one_off'::text THEN 'one_off'::text
    ELSE 'agreement'::text
END) STORED NOT NULL,
    one_off_kind text,
    one_off_funding text,
    reason text,
    exception_id uuid,
    cancellation_reason text,
    daily_rates_cents bigint[],
    replaces_payment_id uuid,
    ive_cents bigint DEFAULT 0 NOT NULL,
    ive_adjusted_cents bigint DEFAULT 0 NOT NULL,
    ive_barred_cents bigint DEFAULT 0 NOT NULL,
    CONSTRAINT payments_batched_and_adjusted_once_issued CHECK (((issued_at IS NOT NULL) OR ((batch_id IS NULL) AND (adjusted_cents = 0) AND (adjustments_sent_cents = 0)))),
    CONSTRAINT payments_disbursed_voided_only_by_return CHECK (((void_cause = 'batch_line_returned'::text) = (issued_at IS NOT NULL))),
    CONSTRAINT payments_ive_part_of_the_amount CHECK (((ive_cents >= 0) AND (ive_cents <= net_amount_cents) AND (ive_eligible = ((ive_cents <> 0) OR (ive_adjusted_cents <> 0))))),
    CONSTRAINT payments_known_void_cause CHECK ((void_cause = ANY (ARRAY['subsidy_reconciliation'::text, 'perdiem_exclusivity'::text, 'placement_ended'::text, 'placement_retracted'::text, 'perdiem_reconciliation'::text, 'batch_line_returned'::text, 'cancelled'::text]))),
    CONSTRAINT payments_month_is_a_first CHECK ((date_part('day'::text, month) = (1)::double precision)),
    CONSTRAINT payments_never_adjusted_below_zero CHECK ((((net_amount_cents + adjusted_cents) >= 0) AND (adjustments_sent_cents >= 0))),
    CONSTRAINT payments_one_off_approved_by_another CHECK (((origin <> 'one_off'::text) OR (approved_by <> created_by))),
    CONSTRAINT payments_one_off_is_whole CHECK (
CASE origin
    WHEN 'one_off'::text THEN ((num_nulls(one_off_funding, reason) = 0) AND ((cancellation_reason IS NULL) = (void_cause IS DISTINCT FROM 'cancelled'::text)))
    ELSE (num_nonnulls(one_off_funding, reason, exception_id, cancellation_reason) = 0)
END),
    CONSTRAINT payments_one_off_ive_only_if_allowed CHECK (((one_off_funding = 'ive'::text) OR ((one_off_funding = ANY (ARRAY['state'::text, 'tanf'::text])) AND (NOT ive_eligible)) OR (one_off_funding IS NULL))),
    CONSTRAINT payments_one_off_single_day CHECK (((origin <> 'one_off'::text) OR ((period_start = period_end) AND (date_trunc('month'::text, (period_start)::timestamp without time zone) = month) AND (day_count = 1) AND (daily_rate_cents = gross_amount_cents) AND (gross_amount_cents = net_amount_cents)))),
    CONSTRAINT payments_origin_exclusive CHECK (
CASE
    WHEN (agreement_id IS NOT NULL) THEN ((term_id IS NOT NULL) AND (num_nonnulls(placement_id, foster_home_id, revision, one_off_kind) = 0))
    WHEN (one_off_kind IS NOT NULL) THEN (num_nonnulls(term_id, placement_id, foster_home_id, revision) = 0)
    ELSE ((term_id IS NULL) AND (num_nulls(placement_id, foster_home_id, revision, case_id) = 0))
END),
    CONSTRAINT payments_perdiem_days_times_rate CHECK (((origin <> 'placement'::text) OR ((day_count > 0) AND (day_count = ((period_end - period_start) + 1)) AND (net_amount_cents <= gross_amount_cents) AND
CASE
    WHEN (daily_rates_cents IS NULL) THEN (gross_amount_cents = (day_count * daily_rate_cents))
    ELSE ((cardinality(daily_rates_cents) = day_count) AND (daily_rates_cents[1] = daily_rate_cents) AND (public.sum_of(daily_rates_cents) = (gross_amount_cents)::numeric))
END))),
    CONSTRAINT payments_perdiem_within_month CHECK (((origin <> 'placement'::text) OR ((month <= period_start) AND (period_end < (month + '1 mon'::interval))))),
    CONSTRAINT payments_positive_amount CHECK ((net_amount_cents > 0)),
    CONSTRAINT payments_share_only_if_eligible CHECK (((ffp_rate_basis_points >= 0) AND (ffp_rate_basis_points <= (10000 * (ive_eligible)::integer)))),
    CONSTRAINT payments_skip_no_step CHECK ((((issued_at IS NULL) OR (approved_at IS NOT NULL)) AND ((cleared_at IS NULL) OR (issued_at IS NOT NULL)))),
    CONSTRAINT payments_status_is_the_last_step CHECK ((status =
CASE
    WHEN (voided_at IS NOT NULL) THEN 'voided'::text
    WHEN (cleared_at IS NOT NULL) THEN 'cleared'::text
    WHEN (issued_at IS NOT NULL) THEN 'issued'::text
    WHEN (approved_at IS NOT NULL) THEN 'approved'::text
    ELSE 'pending'::text
END)),
    CONSTRAINT payments_steps_are_whole CHECK (((num_nulls(approved_by, approved_at) <> 1) AND (num_nulls(issued_by, issued_at) <> 1) AND (num_nulls(cleared_by, cleared_at) <> 1) AND (num_nulls(voided_by, voided_at, void_cause) = ANY (ARRAY[0, 3])))),
    CONSTRAINT payments_subsidy_calendar_month CHECK (((agreement_id IS NULL) OR ((period_start = month) AND ((period_end + 1) = (month + '1 mon'::interval))))),
    CONSTRAINT payments_subsidy_never_ive CHECK (((agreement_id IS NULL) OR ((NOT ive_eligible) AND (ffp_rate_basis_points = 0)))),
    CONSTRAINT payments_subsidy_unit_month CHECK (((agreement_id IS NULL) OR ((day_count = 1) AND (daily_rate_cents = gross_amount_cents) AND (gross_amount_cents = net_amount_cents)))),
    CONSTRAINT payments_type_fits_origin CHECK (
CASE
    WHEN (agreement_id IS NOT NULL) THEN (payment_type = ANY (ARRAY['subsidy_err'::text, 'subsidy_sg'::text, 'subsidy_rcs'::text, 'subsidy_nrsg'::text]))
    WHEN (one_off_kind IS NOT NULL) THEN (payment_type = 'one_off'::text)
    ELSE (payment_type = 'per_diem'::text)
END)
);
CREATE VIEW public.adjustment_balances AS
 SELECT payments.id AS payment_id,
    payments.child_id,
    payments.payee_id,
    payments.month,
    payments.account,
    (
        CASE payments.status
            WHEN 'voided'::text THEN (0)::bigint
            ELSE payments.adjusted_cents
        END - payments.adjustments_sent_cents) AS due_cents
   FROM public.payments
  WHERE ((payments.adjusted_cents <> 0) OR (payments.adjustments_sent_cents <> 0));
CREATE TABLE public.adjustment_payouts (
    batch_id uuid NOT NULL,
    payee_id uuid NOT NULL,
    payment_id uuid NOT NULL,
    amount_cents bigint NOT NULL,
    child_id uuid NOT NULL,
    month date NOT NULL,
    account text NOT NULL,
    CONSTRAINT adjustment_payouts_send_cash CHECK ((amount_cents > 0))
);
CREATE TABLE public.adjustments (
    id uuid NOT NULL,
    payment_id uuid NOT NULL,
    child_id uuid NOT NULL,
    payee_id uuid NOT NULL,
    month date NOT NULL,
    amount_cents bigint NOT NULL,
    reason text NOT NULL,
    owed_cents bigint NOT NULL,
    owed_payee_id uuid,
    paid_cents bigint NOT NULL,
    status text NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    decided_by text,
    decided_at timestamp with time zone,
    decision_note text,
    CONSTRAINT adjustments_approved_by_another CHECK (((status <> 'approved'::text) OR (decided_by <> created_by))),
    CONSTRAINT adjustments_change_something CHECK ((amount_cents <> 0)),
    CONSTRAINT adjustments_decision_is_whole CHECK ((num_nulls(decided_by, decided_at) =
CASE status
    WHEN 'pending'::text THEN 2
    ELSE 0
END)),
    CONSTRAINT adjustments_known_status CHECK ((status = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text])))
);
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.allotment_changes (
    household_id uuid NOT NULL,
    enrollment_id uuid NOT NULL,
    sequence integer NOT NULL,
    effective_month date NOT NULL,
    monthly_allotment_cents integer NOT NULL,
    reason text,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    last_month date,
    exemption text,
    CONSTRAINT allotment_changes_end_in_a_later_month CHECK (((EXTRACT(day FROM last_month) = (1)::numeric) AND (effective_month <= last_month))),
    CONSTRAINT allotment_changes_from_a_month CHECK ((EXTRACT(day FROM effective_month) = (1)::numeric)),
    CONSTRAINT allotment_changes_in_whole_dollars CHECK (((monthly_allotment_cents >= 0) AND ((monthly_allotment_cents % 100) = 0)))
);
CREATE TABLE public.allotment_hearings (
    household_id uuid NOT NULL,
    enrollment_id uuid NOT NULL,
    sequence integer NOT NULL,
    step text NOT NULL,
    reason text NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    CONSTRAINT allotment_hearings_known_step CHECK ((step = ANY (ARRAY['continue_benefits'::text, 'household_won'::text, 'agency_upheld'::text])))
);
CREATE TABLE public.allotment_notices (
    household_id uuid NOT NULL,
    enrollment_id uuid NOT NULL,
    sequence integer NOT NULL,
    notice_date date NOT NULL,
    first_lowered_month date NOT NULL,
    previous_allotment_cents integer NOT NULL,
    ground text NOT NULL,
    hearing_request_deadline date NOT NULL,
    continuation_deadline date NOT NULL
);
CREATE TABLE public.bank_reports (
    batch_id uuid NOT NULL,
    payee_id uuid NOT NULL,
    status text NOT NULL,
    bank_date date NOT NULL,
    reference text NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    CONSTRAINT bank_reports_known_status CHECK ((status = ANY (ARRAY['cleared'::text, 'returned'::text])))
);
CREATE TABLE public.batch_clearings (
    batch_id uuid NOT NULL,
    line_count integer NOT NULL,
    amount_cents bigint NOT NULL
);
CREATE TABLE public.batch_debt_items (
    batch_id uuid NOT NULL,
    payee_id uuid NOT NULL,
    payment_id uuid NOT NULL,
    kind text NOT NULL,
    child_id uuid NOT NULL,
    month date NOT NULL,
    account text NOT NULL,
    amount_cents bigint NOT NULL,
    debt_id uuid NOT NULL,
    CONSTRAINT batch_debt_items_sign_fits_kind CHECK ((((kind = 'offset'::text) AND (sign((amount_cents)::double precision) = ('-1'::integer)::double precision)) OR ((kind = 'refund'::text) AND (sign((amount_cents)::double precision) = (1)::double precision))))
);
CREATE VIEW public.batch_items AS
 SELECT items.batch_id,
    items.payee_id,
    items.payment_id,
    items.kind,
    items.child_id,
    items.month,
    items.account,
    items.amount_cents,
    items.debt_id
   FROM ( SELECT payments.batch_id,
            payments.payee_id,
            payments.id AS payment_id,
            'payment'::text AS kind,
            payments.child_id,
            payments.month,
            payments.account,
            payments.net_amount_cents AS amount_cents,
            NULL::uuid AS debt_id
           FROM public.payments
        UNION ALL
         SELECT adjustment_payouts.batch_id,
            adjustment_payouts.payee_id,
            adjustment_payouts.payment_id,
            'adjustments'::text AS text,
            adjustment_payouts.child_id,
            adjustment_payouts.month,
            adjustment_payouts.account,
            adjustment_payouts.amount_cents,
            NULL::uuid AS uuid
           FROM public.adjustment_payouts
        UNION ALL
         SELECT batch_debt_items.batch_id,
            batch_debt_items.payee_id,
            batch_debt_items.payment_id,
            batch_debt_items.kind,
            batch_debt_items.child_id,
            batch_debt_items.month,
            batch_debt_items.account,
            batch_debt_items.amount_cents,
            batch_debt_items.debt_id
           FROM public.batch_debt_items) items
  WHERE (items.batch_id IS NOT NULL);
CREATE TABLE public.batch_line_returns (
    batch_id uuid NOT NULL,
    payee_id uuid NOT NULL,
    return_reason text NOT NULL,
    returned_by text NOT NULL,
    returned_at timestamp with time zone NOT NULL,
    hold_id uuid
);
CREATE TABLE public.batch_lines (
    batch_id uuid NOT NULL,
    payee_id uuid NOT NULL,
    line_number integer NOT NULL,
    item_count integer NOT NULL,
    amount_cents bigint NOT NULL,
    CONSTRAINT batch_lines_take_no_cash CHECK ((amount_cents >= 0))
);
CREATE TABLE public.batches (
    id uuid NOT NULL,
    started_by text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    sealed_by text,
    sealed_at timestamp with time zone,
    issued_on date,
    line_count integer DEFAULT 0 NOT NULL,
    payment_count integer DEFAULT 0 NOT NULL,
    payments_cents bigint DEFAULT 0 NOT NULL,
    adjustment_count integer DEFAULT 0 NOT NULL,
    adjustments_cents bigint DEFAULT 0 NOT NULL,
    offset_count integer DEFAULT 0 NOT NULL,
    offsets_cents bigint DEFAULT 0 NOT NULL,
    refund_count integer DEFAULT 0 NOT NULL,
    refunds_cents bigint DEFAULT 0 NOT NULL,
    CONSTRAINT batches_seal_is_whole CHECK ((num_nulls(sealed_by, sealed_at, issued_on) = ANY (ARRAY[0, 3])))
);
CREATE TABLE public.claim_entries (
    number bigint NOT NULL,
    posted_on date NOT NULL,
    payment_id uuid NOT NULL,
    child_id uuid NOT NULL,
    month date NOT NULL,
    cause text NOT NULL,
    funding text NOT NULL,
    account text NOT NULL,
    ffp_rate_basis_points integer NOT NULL,
    amount_cents bigint NOT NULL,
    federal_share_cents bigint NOT NULL,
    posted_by text NOT NULL,
    posted_at timestamp with time zone NOT NULL,
    CONSTRAINT claim_entries_federal_share_only_under_ive CHECK (((funding = 'ive'::text) OR ((funding = ANY (ARRAY['state'::text, 'tanf'::text, 'time_barred'::text])) AND (federal_share_cents = 0))))
);
ALTER TABLE public.claim_entries ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.claim_entries_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.cleared_lines (
    batch_id uuid NOT NULL,
    payee_id uuid NOT NULL
);
CREATE TABLE public.clock_mark (
    only_row boolean DEFAULT true NOT NULL,
    instant timestamp with time zone,
    CONSTRAINT clock_mark_one_row CHECK (only_row)
);
CREATE TABLE public.database_identity (
    only_row boolean DEFAULT true NOT NULL,
    cluster bigint,
    timeline bigint,
    table_oid oid NOT NULL,
    written_by xid DEFAULT (pg_current_xact_id())::xid NOT NULL,
    CONSTRAINT database_identity_one_row CHECK (only_row)
);
CREATE TABLE public.debt_amendments (
    number bigint NOT NULL,
    debt_id uuid NOT NULL,
    cause text NOT NULL,
    hearing text,
    first_reduced_month date,
    reason text NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL
);
ALTER TABLE public.debt_amendments ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.debt_amendments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.debt_entries (
    id uuid NOT NULL,
    number bigint NOT NULL,
    debt_id uuid NOT NULL,
    kind text NOT NULL,
    amount_cents bigint NOT NULL,
    give_back_cents bigint NOT NULL,
    disbursement_id uuid,
    month date,
    reverses_id uuid,
    reference text,
    reason text,
    posted_by text NOT NULL,
    approved_by text,
    posted_at timestamp with time zone NOT NULL,
    CONSTRAINT debt_entries_fit_their_kind CHECK ((
CASE kind
    WHEN 'overpaid'::text THEN ((amount_cents <> 0) AND (reverses_id IS NULL))
    WHEN 'confirmation'::text THEN ((amount_cents <= 0) OR (reverses_id IS NOT NULL))
    WHEN 'repayment'::text THEN ((reference IS NOT NULL) AND ((amount_cents < 0) OR (reverses_id IS NOT NULL)))
    WHEN 'offset'::text THEN ((month IS NOT NULL) AND ((reverses_id IS NOT NULL) OR ((amount_cents < 0) AND (disbursement_id IS NOT NULL))))
    WHEN 'refund'::text THEN ((disbursement_id IS NOT NULL) AND ((amount_cents > give_back_cents) = (reverses_id IS NULL)))
    WHEN 'write_off'::text THEN (amount_cents <> 0)
    ELSE false
END AND ((give_back_cents = 0) OR (kind = ANY (ARRAY['offset'::text, 'refund'::text]))))),
    CONSTRAINT debt_entries_two_people_give_money_away CHECK (((NOT (((kind = 'write_off'::text) AND (amount_cents < 0) AND (reverses_id IS NULL)) OR ((kind = 'offset'::text) AND (give_back_cents > 0)))) OR ((approved_by <> posted_by) IS TRUE)))
);
CREATE TABLE public.debt_plans (
    number bigint NOT NULL,
    debt_id uuid NOT NULL,
    monthly_cents bigint NOT NULL,
    reason text NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    CONSTRAINT debt_plans_never_pay CHECK ((monthly_cents >= 0))
);
CREATE TABLE public.debt_proposals (
    id uuid NOT NULL,
    debt_id uuid NOT NULL,
    kind text NOT NULL,
    entry_id uuid,
    amount_cents bigint NOT NULL,
    reason text NOT NULL,
    status text NOT NULL,
    proposed_by text NOT NULL,
    proposed_at timestamp with time zone NOT NULL,
    decided_by text,
    decided_at timestamp with time zone,
    CONSTRAINT debt_proposals_decision_is_whole CHECK (((status = ANY (ARRAY['pending'::text, 'approved'::text, 'rejected'::text])) AND (num_nulls(decided_by, decided_at) =
CASE status
    WHEN 'pending'::text THEN 2
    ELSE 0
END))),
    CONSTRAINT debt_proposals_fit_their_kind CHECK (((kind = ANY (ARRAY['write_off'::text, 'reversal'::text, 'refund'::text])) AND ((kind = 'write_off'::text) = (entry_id IS NULL))))
);
CREATE TABLE public.debts (
    id uuid NOT NULL,
    origin text NOT NULL,
    payee_id uuid,
    household_id uuid,
    payment_id uuid,
    child_id uuid,
    month date,
    account text,
    cause text,
    opened_by text NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    CONSTRAINT debts_debtor_fits_origin CHECK (
CASE
    WHEN (origin = 'overissuance'::text) THEN ((num_nulls(household_id, cause) = 0) AND (num_nonnulls(payee_id, payment_id, child_id) = 0))
    ELSE ((origin = ANY (ARRAY['decrease'::text, 'returned_payment'::text, 'upgrade'::text])) AND (num_nulls(payee_id, payment_id, child_id, month, account) = 0) AND (num_nonnulls(household_id, cause) = 0))
END)
);
CREATE VIEW public.debt_balances AS
 SELECT debts.id,
    debts.origin,
    debts.payee_id,
    debts.household_id,
    debts.payment_id,
    debts.child_id,
    debts.month,
    debts.account,
    debts.opened_by,
    debts.opened_at,
    COALESCE(( SELECT debt_amendments.cause
           FROM public.debt_amendments
          WHERE (debt_amendments.debt_id = debts.id)
          ORDER BY debt_amendments.number DESC
         LIMIT 1), debts.cause) AS cause,
    ( SELECT debt_amendments.hearing
           FROM public.debt_amendments
          WHERE (debt_amendments.debt_id = debts.id)
          ORDER BY debt_amendments.number DESC
         LIMIT 1) AS hearing,
    sums.balance_cents,
    sums.overpaid_cents,
    sums.written_off_cents,
    sums.give_back_cents,
    sums.confirmed,
    (sums.give_back_cents + GREATEST((0)::bigint, (- sums.balance_cents))) AS refund_due_cents,
    COALESCE(( SELECT debt_plans.monthly_cents
           FROM public.debt_plans
          WHERE (debt_plans.debt_id = debts.id)
          ORDER BY debt_plans.number DESC
         LIMIT 1), (0)::bigint) AS monthly_cents,
    ( SELECT debt_proposals.id
           FROM public.debt_proposals
          WHERE ((debt_proposals.debt_id = debts.id) AND (debt_proposals.status = 'pending'::text))
          ORDER BY (debt_proposals.kind <> 'refund'::text), debt_proposals.id
         LIMIT 1) AS pending_proposal_id,
    (EXISTS ( SELECT
           FROM public.debt_proposals
          WHERE ((debt_proposals.debt_id = debts.id) AND (debt_proposals.status = 'pending'::text) AND (debt_proposals.kind = 'refund'::text)))) AS refund_waits
   FROM public.debts,
    LATERAL ( SELECT (COALESCE(sum(debt_entries.amount_cents), (0)::numeric))::bigint AS balance_cents,
            (COALESCE(sum(debt_entries.amount_cents) FILTER (WHERE (debt_entries.kind = 'overpaid'::text)), (0)::numeric))::bigint AS overpaid_cents,
            (COALESCE((- sum(debt_entries.amount_cents) FILTER (WHERE (debt_entries.kind = 'write_off'::text))), (0)::numeric))::bigint AS written_off_cents,
            (COALESCE(sum(debt_entries.give_back_cents), (0)::numeric))::bigint AS give_back_cents,
            ((debts.origin <> 'upgrade'::text) OR (mod(count(*) FILTER (WHERE (debt_entries.kind = 'confirmation'::text)), (2)::bigint) = 1)) AS confirmed
           FROM public.debt_entries
          WHERE (debt_entries.debt_id = debts.id)) sums;
ALTER TABLE public.debt_entries ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.debt_entries_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
ALTER TABLE public.debt_plans ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.debt_plans_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.enrollments (
    id uuid NOT NULL,
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    initial_allotment_cents integer NOT NULL,
    paid_through date,
    status text DEFAULT 'active'::text NOT NULL,
    lifecycle_revision integer DEFAULT 1 NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    approved_allotment_cents integer,
    CONSTRAINT enrollments_allotment_is_whole_dollars CHECK (((initial_allotment_cents >= 0) AND ((initial_allotment_cents % 100) = 0))),
    CONSTRAINT enrollments_known_status CHECK ((status = ANY (ARRAY['active'::text, 'closed'::text]))),
    CONSTRAINT enrollments_paid_through_is_a_month CHECK ((EXTRACT(day FROM paid_through) = (1)::numeric)),
    CONSTRAINT enrollments_revision_is_positive CHECK ((lifecycle_revision > 0))
);
CREATE TABLE public.events (
    "position" bigint NOT NULL,
    id uuid NOT NULL,
    type text NOT NULL,
    subject uuid NOT NULL,
    occurred_at timestamp with time zone NOT NULL,
    payload bytea NOT NULL
);
CREATE TABLE public.exceptions (
    id uuid NOT NULL,
    kind text NOT NULL,
    child_id uuid NOT NULL,
    month date NOT NULL,
    payment_id uuid,
    agreement_id uuid,
    placement_id uuid,
    other_placement_id uuid,
    owed_cents bigint NOT NULL,
    other_payee_id uuid,
    paid_cents bigint NOT NULL,
    opened_at timestamp with time zone NOT NULL,
    waived_by text,
    waived_at timestamp with time zone,
    waiver_reason text,
    settled_at timestamp with time zone,
    status text GENERATED ALWAYS AS (
CASE
    WHEN (settled_at IS NOT NULL) THEN 'settled'::text
    WHEN (waived_at IS NOT NULL) THEN 'waived'::text
    ELSE 'open'::text
END) STORED NOT NULL,
    payee_id uuid,
    change text,
    CONSTRAINT exceptions_known_kind CHECK ((kind = ANY (ARRAY['coverage_mismatch'::text, 'pricing_mismatch'::text, 'subsidy_with_perdiem'::text, 'multi_program'::text, 'overlapping_placements'::text, 'missing_rate'::text, 'missing_term'::text, 'owed_before_window'::text, 'handoff_without_placement'::text, 'owed_after_return'::text, 'wrong_payee'::text, 'unpaid_payee'::text, 'paid_twice'::text, 'previous_system_estimate'::text, 'over_age_limit'::text, 'one_off_returned'::text, 'owed_after_run'::text]))),
    CONSTRAINT exceptions_month_is_a_first CHECK ((EXTRACT(day FROM month) = (1)::numeric)),
    CONSTRAINT exceptions_waiver_is_whole CHECK ((num_nulls(waived_by, waived_at, waiver_reason) = ANY (ARRAY[0, 3])))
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
CREATE TABLE public.handover_runs (
    run_id uuid NOT NULL,
    handover_number integer NOT NULL
);
CREATE TABLE public.handovers (
    number integer NOT NULL,
    id uuid NOT NULL,
    kind text NOT NULL,
    issued_on date NOT NULL,
    line_count integer NOT NULL,
    item_count integer NOT NULL,
    total_cents bigint NOT NULL,
    sealed_by text NOT NULL,
    sealed_at timestamp with time zone NOT NULL,
    in_doubt boolean DEFAULT false NOT NULL,
    acknowledged_by text,
    acknowledged_at timestamp with time zone,
    reference text,
    read_back boolean DEFAULT false NOT NULL,
    CONSTRAINT handovers_acknowledgement_is_whole CHECK ((num_nulls(acknowledged_by, acknowledged_at, reference) = ANY (ARRAY[0, 3]))),
    CONSTRAINT handovers_count_from_one CHECK ((number > 0)),
    CONSTRAINT handovers_hold_something CHECK (((line_count >= 1) AND (line_count <= item_count) AND (total_cents >= 0))),
    CONSTRAINT handovers_known_kind CHECK ((kind = ANY (ARRAY['batch'::text, 'snap'::text])))
);
CREATE TABLE public.household_paid_through_corrections (
    household_id uuid NOT NULL,
    previous_month date,
    corrected_month date NOT NULL,
    corrected_by text NOT NULL,
    corrected_at timestamp with time zone NOT NULL
);
CREATE VIEW public.import_gate AS
 SELECT;
CREATE TABLE public.issuances (
    id uuid NOT NULL,
    household_id uuid NOT NULL,
    month date NOT NULL,
    sequence integer NOT NULL,
    amount_cents integer NOT NULL,
    enrollment_id uuid NOT NULL,
    monthly_allotment_cents integer NOT NULL,
    first_covered_day date NOT NULL,
    run_id uuid NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    offset_cents integer DEFAULT 0 NOT NULL,
    refund_cents integer DEFAULT 0 NOT NULL,
    CONSTRAINT issuances_covered_in_their_month CHECK ((month = date_trunc('month'::text, (first_covered_day)::timestamp without time zone))),
    CONSTRAINT issuances_in_whole_dollars CHECK (((refund_cents > 0) OR (((amount_cents + offset_cents) > 0) AND (((amount_cents + offset_cents) % 100) = 0)))),
    CONSTRAINT issuances_reduced_once_a_month CHECK (((offset_cents = 0) OR ((offset_cents > 0) AND (amount_cents >= 0) AND (sequence = 1)))),
    CONSTRAINT issuances_refund_stands_alone CHECK (((refund_cents = 0) OR ((refund_cents > 0) AND (refund_cents = amount_cents) AND (sequence > 1)))),
    CONSTRAINT issuances_sequence_is_positive CHECK ((sequence > 0)),
    CONSTRAINT issuances_within_the_allotment CHECK ((((amount_cents + offset_cents) - refund_cents) <= monthly_allotment_cents))
)
WITH (autovacuum_vacuum_insert_scale_factor='0.005');
CREATE TABLE public.ive_eligibility (
    child_id uuid NOT NULL,
    revision integer NOT NULL,
    effective_date date NOT NULL,
    eligible boolean NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL
);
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
CREATE TABLE public.marks (
    reader text NOT NULL,
    subjects uuid[],
    taken boolean DEFAULT false NOT NULL,
    CONSTRAINT marks_known_reader CHECK ((reader = ANY (ARRAY['subsidy'::text, 'per_diem'::text, 'snap_issuance'::text, 'listing'::text])))
);
ALTER TABLE ONLY public.marks ALTER COLUMN subjects SET STORAGE EXTERNAL;
CREATE TABLE public.marks_basis (
    only_row boolean DEFAULT true NOT NULL,
    basis text NOT NULL,
    CONSTRAINT marks_basis_one_row CHECK (only_row)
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
CREATE TABLE public.overissuance_notices (
    debt_id uuid NOT NULL,
    noticed_on date NOT NULL,
    first_reduced_month date NOT NULL,
    CONSTRAINT overissuance_notices_come_first CHECK ((noticed_on < first_reduced_month))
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
CREATE TABLE public.payee_holds (
    id uuid NOT NULL,
    payee_id uuid NOT NULL,
    reason text NOT NULL,
    batch_id uuid,
    held_by text NOT NULL,
    held_at timestamp with time zone NOT NULL,
    release_reason text,
    released_by text,
    released_at timestamp with time zone,
    CONSTRAINT payee_holds_release_is_whole CHECK ((num_nulls(release_reason, released_by, released_at) = ANY (ARRAY[0, 3])))
);
CREATE VIEW public.payment_totals AS
 SELECT payments.id AS payment_id,
    payments.child_id,
    payments.month,
    payments.origin,
    payments.account,
    payments.ffp_rate_basis_points,
    ((payments.origin = 'agreement'::text) OR (NOT (payments.one_off_funding IS DISTINCT FROM 'tanf'::text))) AS is_tanf,
    payments.ive_barred_cents,
    (payments.net_amount_cents + part.counted) AS cost_cents,
    (payments.ive_cents + COALESCE(((payments.ive_adjusted_cents * part.counted) / NULLIF(payments.adjusted_cents, 0)), (0)::bigint)) AS eligible_cents
   FROM public.payments,
    LATERAL ( SELECT LEAST(payments.adjusted_cents, payments.adjustments_sent_cents) AS counted) part
  WHERE ((payments.batch_id IS NOT NULL) AND (payments.status <> 'voided'::text));
CREATE VIEW public.payment_costs AS
 SELECT total.payment_id,
    total.child_id,
    total.month,
    total.account,
    part.funding,
    part.ffp_rate_basis_points,
    part.amount_cents,
    (round((((part.amount_cents * part.ffp_rate_basis_points))::numeric / 10000.0)))::bigint AS federal_share_cents
   FROM public.payment_totals total,
    LATERAL ( VALUES ('ive'::text,total.ffp_rate_basis_points,(total.eligible_cents - total.ive_barred_cents)), ('time_barred'::text,0,total.ive_barred_cents), (
                CASE
                    WHEN total.is_tanf THEN 'tanf'::text
                    ELSE 'state'::text
                END,0,(total.cost_cents - total.eligible_cents))) part(funding, ffp_rate_basis_points, amount_cents)
  WHERE (part.amount_cents <> 0);
CREATE TABLE public.peer_progress (
    only_row boolean DEFAULT true NOT NULL,
    "position" bigint DEFAULT 0 NOT NULL,
    last_handover bigint DEFAULT 0 NOT NULL,
    loss_is_known boolean DEFAULT false NOT NULL,
    CONSTRAINT peer_progress_one_row CHECK (only_row)
);
CREATE TABLE public.perdiem_rates (
    revision bigint NOT NULL,
    age_band text NOT NULL,
    effective_date date NOT NULL,
    daily_rate_cents bigint NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT perdiem_rates_band_names_its_ages CHECK ((age_band ~ '^\d+_(to_\d+|and_over)$'::text)),
    CONSTRAINT perdiem_rates_positive_amount CHECK ((daily_rate_cents > 0))
);
ALTER TABLE public.perdiem_rates ALTER COLUMN revision ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.perdiem_rates_revision_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.placement_events (
    event_id uuid NOT NULL,
    placement_id uuid NOT NULL,
    child_id uuid NOT NULL,
    kind text NOT NULL,
    birth_date date,
    case_id uuid,
    foster_home_id uuid,
    started_at timestamp with time zone,
    start_date date,
    paid_through date,
    ended_at timestamp with time zone,
    end_date date,
    reason text,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    sequence bigint NOT NULL,
    CONSTRAINT placement_events_correction_has_a_reason CHECK (((kind <> 'corrected'::text) OR (reason IS NOT NULL))),
    CONSTRAINT placement_events_known_kind CHECK ((kind = ANY (ARRAY['activated'::text, 'ended'::text, 'retracted'::text, 'imported'::text, 'corrected'::text])))
);
ALTER TABLE public.placement_events ALTER COLUMN sequence ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.placement_events_sequence_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.placement_takeovers (
    child_id uuid NOT NULL,
    placement_id uuid NOT NULL,
    birth_date date NOT NULL,
    foster_home_id uuid NOT NULL,
    start_date date NOT NULL,
    end_date date,
    rates_revision bigint NOT NULL
);
CREATE TABLE public.placements (
    id uuid NOT NULL,
    child_id uuid NOT NULL,
    birth_date date,
    case_id uuid,
    foster_home_id uuid,
    start_date date,
    end_date date,
    paid_through date,
    retracted boolean NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT placements_activation_is_whole CHECK ((num_nulls(birth_date, case_id, foster_home_id, start_date) = ANY (ARRAY[0, 4]))),
    CONSTRAINT placements_born_by_the_start CHECK ((birth_date <= start_date)),
    CONSTRAINT placements_end_is_not_earlier CHECK ((start_date <= end_date)),
    CONSTRAINT placements_paid_through_is_a_month CHECK ((EXTRACT(day FROM paid_through) = (1)::numeric))
);
CREATE TABLE public.read_back_enrollments (
    issuance_id uuid NOT NULL,
    enrollment_id uuid NOT NULL
);
CREATE TABLE public.read_back_items (
    batch_id uuid NOT NULL,
    payment_id uuid NOT NULL,
    kind text NOT NULL,
    debt_id uuid,
    agreement_id uuid,
    term_id uuid,
    placement_id uuid,
    revision integer,
    exception_id uuid,
    issued_ive_cents bigint NOT NULL,
    issued_ffp_rate_basis_points integer NOT NULL,
    approved_by text NOT NULL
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
CREATE TABLE public.restorations (
    id uuid NOT NULL,
    household_id uuid NOT NULL,
    months date[] NOT NULL,
    amounts_cents integer[] NOT NULL,
    reason text NOT NULL,
    requested_by text NOT NULL,
    requested_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    decided_by text,
    decided_at timestamp with time zone,
    run_id uuid,
    CONSTRAINT restorations_decision_is_whole CHECK ((((status = 'pending'::text) AND (num_nonnulls(decided_by, decided_at) = 0) AND ((run_id IS NOT NULL) = false)) OR ((status = 'rejected'::text) AND (num_nonnulls(decided_by, decided_at) = 2) AND ((run_id IS NOT NULL) = false)) OR ((status = 'approved'::text) AND (num_nonnulls(decided_by, decided_at) = 2) AND ((run_id IS NOT NULL) = true)))),
    CONSTRAINT restorations_price_each_month CHECK (((cardinality(months) > 0) AND (cardinality(months) = cardinality(amounts_cents)) AND (0 < ALL (amounts_cents)))),
    CONSTRAINT restorations_take_two CHECK (((status <> 'approved'::text) OR (decided_by <> requested_by)))
);
CREATE TABLE public.run_counters (
    run_id uuid NOT NULL,
    name text NOT NULL,
    total bigint NOT NULL
);
CREATE TABLE public.runs (
    id uuid NOT NULL,
    kind text NOT NULL,
    status text NOT NULL,
    first_month date NOT NULL,
    last_month date NOT NULL,
    started_by text NOT NULL,
    started_at timestamp with time zone NOT NULL,
    finished_at timestamp with time zone,
    failed_ids text[] DEFAULT '{}'::text[] NOT NULL,
    household_id uuid,
    changes_only boolean DEFAULT false NOT NULL,
    CONSTRAINT runs_known_kind CHECK ((kind = ANY (ARRAY['subsidy'::text, 'snap_issuance'::text, 'per_diem'::text, 'back_pay'::text]))),
    CONSTRAINT runs_known_status CHECK ((status = ANY (ARRAY['running'::text, 'completed'::text, 'interrupted'::text]))),
    CONSTRAINT runs_months_in_order CHECK ((first_month <= last_month))
);
CREATE TABLE public.scheduled_changes (
    id uuid NOT NULL,
    child_id uuid NOT NULL,
    kind text NOT NULL,
    agreement_id uuid,
    placement_id uuid,
    effective_date date NOT NULL,
    monthly_amount_cents bigint,
    payee_id uuid,
    raise_basis_points integer,
    raise_cents bigint,
    note text,
    imported boolean NOT NULL,
    scheduled_by text NOT NULL,
    scheduled_at timestamp with time zone NOT NULL,
    status text NOT NULL,
    closed_by text,
    closed_at timestamp with time zone,
    closing_reason text,
    CONSTRAINT scheduled_changes_closed_unless_pending CHECK ((num_nulls(closed_by, closed_at) =
CASE status
    WHEN 'pending'::text THEN 2
    ELSE 0
END)),
    CONSTRAINT scheduled_changes_known_status CHECK ((status = ANY (ARRAY['pending'::text, 'entered'::text, 'withdrawn'::text, 'replaced'::text, 'lapsed'::text]))),
    CONSTRAINT scheduled_changes_of_one_record CHECK ((num_nulls(agreement_id, placement_id) = 1)),
    CONSTRAINT scheduled_changes_positive_amount CHECK ((monthly_amount_cents > 0)),
    CONSTRAINT scheduled_changes_raise_only_the_amount CHECK ((num_nonnulls(raise_basis_points, raise_cents) <= (((monthly_amount_cents IS NOT NULL) AND (payee_id IS NULL)))::integer)),
    CONSTRAINT scheduled_changes_say_what_their_kind_needs CHECK (
CASE kind
    WHEN 'end'::text THEN (num_nonnulls(monthly_amount_cents, payee_id) = 0)
    WHEN 'revision'::text THEN ((placement_id IS NULL) AND (num_nonnulls(monthly_amount_cents, payee_id) > 0))
    ELSE false
END)
);
CREATE TABLE public.seconded_entries (
    entry_id uuid NOT NULL,
    seconded_by text NOT NULL,
    seconded_at timestamp with time zone NOT NULL,
    part text DEFAULT 'main'::text NOT NULL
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
CREATE TABLE public.snap_adverse_actions (
    id uuid NOT NULL,
    periodic_report_id uuid NOT NULL,
    generation integer NOT NULL,
    certification_id uuid NOT NULL,
    household_id uuid NOT NULL,
    due_month date NOT NULL,
    cause text NOT NULL,
    notice_date date NOT NULL,
    effective_date date NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    enacted_at timestamp with time zone,
    stopped_by text,
    stop_reason text,
    received_date date,
    form_kind text,
    reopened_by text,
    receipt_corrections integer DEFAULT 0 NOT NULL,
    CONSTRAINT snap_adverse_actions_enactment_is_stamped CHECK (((enacted_at IS NOT NULL) = (status = ANY (ARRAY['enacted'::text, 'reopened'::text, 'reopen_refused'::text, 'overturned'::text])))),
    CONSTRAINT snap_adverse_actions_known_cause CHECK ((cause = ANY (ARRAY['nonfiler'::text, 'verification'::text]))),
    CONSTRAINT snap_adverse_actions_known_status CHECK ((status = ANY (ARRAY['scheduled'::text, 'enacting'::text, 'enacted'::text, 'withdrawn'::text, 'vetoed'::text, 'cancelled'::text, 'reopened'::text, 'reopen_refused'::text, 'overturned'::text]))),
    CONSTRAINT snap_adverse_actions_notice_first CHECK ((notice_date <= effective_date)),
    CONSTRAINT snap_adverse_actions_reopening_has_its_receipt CHECK (((status = 'overturned'::text) OR ((received_date IS NOT NULL) = (status = ANY (ARRAY['reopened'::text, 'reopen_refused'::text]))))),
    CONSTRAINT snap_adverse_actions_stop_is_explained CHECK ((num_nonnulls(stopped_by, stop_reason) =
CASE
    WHEN (status = ANY (ARRAY['vetoed'::text, 'cancelled'::text])) THEN 2
    ELSE 0
END))
);
CREATE TABLE public.snap_waivers (
    id uuid NOT NULL,
    household_id uuid NOT NULL,
    month date NOT NULL,
    issued_cents integer NOT NULL,
    owed_cents integer NOT NULL,
    loss_known_on date,
    reason text NOT NULL,
    waived_by text NOT NULL,
    waived_at timestamp with time zone NOT NULL,
    CONSTRAINT snap_waivers_of_an_excess_or_a_dated_loss CHECK (
CASE
    WHEN (loss_known_on IS NULL) THEN (issued_cents > owed_cents)
    ELSE (issued_cents < owed_cents)
END)
);
CREATE TABLE public.subsidy_agreement_transitions (
    child_id uuid NOT NULL,
    agreement_id uuid NOT NULL,
    sequence integer NOT NULL,
    status text NOT NULL,
    effective_date date NOT NULL,
    cause text NOT NULL,
    note text,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    retracted_by text,
    retracted_at timestamp with time zone,
    retraction_reason text,
    CONSTRAINT subsidy_agreement_transitions_known_cause CHECK ((cause = ANY (ARRAY['manual'::text, 'import'::text, 'review_overdue'::text, 'review_completed'::text, 'perdiem_handoff'::text, 'scheduled'::text]))),
    CONSTRAINT subsidy_agreement_transitions_known_status CHECK ((status = ANY (ARRAY['active'::text, 'suspended'::text, 'terminated'::text]))),
    CONSTRAINT subsidy_agreement_transitions_retraction_is_whole CHECK ((num_nulls(retracted_by, retracted_at, retraction_reason) = ANY (ARRAY[0, 3])))
);
CREATE TABLE public.subsidy_agreements (
    id uuid NOT NULL,
    child_id uuid NOT NULL,
    case_id uuid,
    program text NOT NULL,
    transfer_date date,
    tanf_end_date date,
    payments_begin_month date,
    imported boolean NOT NULL,
    status text NOT NULL,
    status_since date,
    next_review_due date NOT NULL,
    created_by text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    CONSTRAINT subsidy_agreements_dated_unless_pending CHECK (((status = 'pending'::text) = (status_since IS NULL))),
    CONSTRAINT subsidy_agreements_known_program CHECK ((program = ANY (ARRAY['err'::text, 'sg'::text, 'rcs'::text, 'nrsg'::text]))),
    CONSTRAINT subsidy_agreements_known_status CHECK ((status = ANY (ARRAY['pending'::text, 'active'::text, 'suspended'::text, 'terminated'::text]))),
    CONSTRAINT subsidy_agreements_payments_begin_after_transfer CHECK (
CASE
    WHEN (transfer_date IS NULL) THEN (tanf_end_date IS NULL)
    ELSE ((payments_begin_month > GREATEST(transfer_date, tanf_end_date)) IS TRUE)
END),
    CONSTRAINT subsidy_agreements_payments_begin_on_a_first CHECK ((EXTRACT(day FROM payments_begin_month) = (1)::numeric))
);
CREATE VIEW public.subsidy_active_intervals AS
 SELECT began.child_id,
    began.agreement_id,
    agreement.program,
    daterange(began.effective_date, ( SELECT min(later.effective_date) AS min
           FROM public.subsidy_agreement_transitions later
          WHERE ((later.child_id = began.child_id) AND (later.agreement_id = began.agreement_id) AND (later.effective_date > began.effective_date) AND (later.retracted_at IS NULL)))) AS days
   FROM (public.subsidy_agreement_transitions began
     JOIN public.subsidy_agreements agreement ON (((agreement.child_id = began.child_id) AND (agreement.id = began.agreement_id))))
  WHERE ((began.status = 'active'::text) AND (began.retracted_at IS NULL));
CREATE TABLE public.subsidy_agreement_reviews (
    child_id uuid NOT NULL,
    agreement_id uuid NOT NULL,
    sequence integer NOT NULL,
    was_due date NOT NULL,
    completed_on date NOT NULL,
    next_review_due date NOT NULL,
    note text,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    CONSTRAINT subsidy_agreement_reviews_next_is_not_earlier CHECK ((next_review_due >= completed_on))
);
CREATE TABLE public.subsidy_agreement_terms (
    id uuid NOT NULL,
    child_id uuid NOT NULL,
    agreement_id uuid NOT NULL,
    revision integer NOT NULL,
    effective_date date NOT NULL,
    monthly_amount_cents bigint NOT NULL,
    payee_id uuid NOT NULL,
    note text,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    sets_amount boolean DEFAULT true NOT NULL,
    sets_payee boolean DEFAULT true NOT NULL,
    CONSTRAINT subsidy_agreement_terms_positive_amount CHECK ((monthly_amount_cents > 0)),
    CONSTRAINT subsidy_agreement_terms_set_something CHECK ((sets_amount OR sets_payee))
);
CREATE TABLE public.subsidy_paid_through (
    child_id uuid NOT NULL,
    paid_through date NOT NULL,
    CONSTRAINT subsidy_paid_through_is_a_month CHECK ((EXTRACT(day FROM paid_through) = (1)::numeric))
);
CREATE TABLE public.subsidy_paid_through_corrections (
    child_id uuid NOT NULL,
    previous_month date NOT NULL,
    corrected_month date NOT NULL,
    recorded_by text NOT NULL,
    recorded_at timestamp with time zone NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL
);
CREATE TABLE public.test_clock (
    only_row boolean DEFAULT true NOT NULL,
    instant timestamp with time zone,
    CONSTRAINT test_clock_one_row CHECK (only_row)
);
INSERT INTO public.adjustment_payouts VALUES
	('01a2d328-7fb4-73bf-bb72-96f463ada343', '00000000-0000-4000-8000-000000000013', '01a2d328-7cd6-7525-8fb7-20291e65b43a', 5000, '00000000-0000-4000-8000-000000000012', '2026-03-01', '542'),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000015', '01a2d328-7cd6-7525-8fb7-202ad6a68678', 2500, '00000000-0000-4000-8000-000000000014', '2026-03-01', '542');
INSERT INTO public.adjustments VALUES
	('01a2d328-7f1a-7378-8f74-21b7492b1e63', '01a2d328-7cd6-7525-8fb7-2028001913a7', '00000000-0000-4000-8000-000000000010', '00000000-0000-4000-8000-000000000011', '2026-03-01', -10000, 'A correction.', 60000, '00000000-0000-4000-8000-000000000011', 70000, 'approved', 'local-finance', '2026-04-10 16:00:00+00', 'local-supervisor', '2026-04-10 16:00:00+00', NULL),
	('01a2d328-7f2f-7256-a393-6aa9ba326a1a', '01a2d328-7cd6-7525-8fb7-20291e65b43a', '00000000-0000-4000-8000-000000000012', '00000000-0000-4000-8000-000000000013', '2026-03-01', 5000, 'A correction.', 75000, '00000000-0000-4000-8000-000000000013', 70000, 'approved', 'local-finance', '2026-04-10 16:00:00+00', 'local-supervisor', '2026-04-10 16:00:00+00', NULL),
	('01a2d328-7f3f-754f-b69d-60d3510ea8bd', '01a2d328-7cd6-7525-8fb7-202c4f2c8354', '00000000-0000-4000-8000-000000000018', '00000000-0000-4000-8000-000000000019', '2026-03-01', 6000, 'A correction.', 70000, '00000000-0000-4000-8000-000000000019', 70000, 'rejected', 'local-finance', '2026-04-10 16:00:00+00', 'local-supervisor', '2026-04-10 16:00:00+00', NULL),
	('01a2d328-8438-745c-bba6-e12a7d6fc8e9', '01a2d328-7cd6-7525-8fb7-202ad6a68678', '00000000-0000-4000-8000-000000000014', '00000000-0000-4000-8000-000000000015', '2026-03-01', 2500, 'A correction.', 70000, '00000000-0000-4000-8000-000000000015', 70000, 'approved', 'local-finance', '2026-07-22 16:00:00+00', 'local-supervisor', '2026-07-22 16:00:00+00', NULL),
	('01a2d328-8449-7477-8cf8-29192c8ce0ce', '01a2d328-7cd6-7525-8fb7-202bac39accb', '00000000-0000-4000-8000-000000000016', '00000000-0000-4000-8000-000000000017', '2026-03-01', 4000, 'A correction.', 70000, '00000000-0000-4000-8000-000000000017', 70000, 'pending', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('01a2d5dc-3fa7-764f-959a-14afe06d25df', '01a2d5dc-2458-7366-8e6f-f3ea12a2dfeb', '00000000-0000-4000-8000-000000001018', '00000000-0000-4000-8000-000000001017', '2026-08-01', -30000, 'A correction.', 40000, '00000000-0000-4000-8000-000000001017', 70000, 'approved', 'local-finance', '2026-09-20 16:00:00+00', 'local-supervisor', '2026-09-20 16:00:00+00', NULL),
	('01a2d5dc-3ff8-7326-91a4-cddfb0cbc0ab', '01a2d5dc-2458-7366-8e6f-f3eb755e96da', '00000000-0000-4000-8000-000000001019', '00000000-0000-4000-8000-000000001017', '2026-08-01', -30000, 'A correction.', 40000, '00000000-0000-4000-8000-000000001017', 70000, 'approved', 'local-finance', '2026-09-20 16:00:00+00', 'local-supervisor', '2026-09-20 16:00:00+00', NULL),
	('01a2d5dc-4035-7777-bd51-d4edf2b10238', '01a2d5dc-2458-7366-8e6f-f3ece32ec99c', '00000000-0000-4000-8000-000000001020', '00000000-0000-4000-8000-000000001017', '2026-08-01', -30000, 'A correction.', 40000, '00000000-0000-4000-8000-000000001017', 70000, 'approved', 'local-finance', '2026-09-20 16:00:00+00', 'local-supervisor', '2026-09-20 16:00:00+00', NULL);
INSERT INTO public.alembic_version VALUES
	('common_0002'),
	('payments_0002');
INSERT INTO public.allotment_changes VALUES
	('00000000-0000-4000-8000-000000000075', '01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', 1, '2026-04-01', 25000, NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL),
	('00000000-0000-4000-8000-000000000078', '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 1, '2026-04-01', 34000, NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL),
	('00000000-0000-4000-8000-000000001001', '01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', 1, '2026-11-01', 20000, NULL, 'local-admin', '2026-09-20 16:00:00+00', NULL, NULL),
	('00000000-0000-4000-8000-000000001003', '01a2d5dc-139c-75c9-9bce-3de1928b9f05', 1, '2026-10-01', 41000, 'October''s adjustment.', 'local-supervisor', '2026-09-20 16:00:00+00', NULL, 'mass_change'),
	('00000000-0000-4000-8000-000000001007', '01a2d5dc-1557-72e6-8dff-d5c2103240de', 1, '2026-10-01', 39000, 'October''s adjustment.', 'local-supervisor', '2026-09-20 16:00:00+00', NULL, 'mass_change'),
	('00000000-0000-4000-8000-000000001004', '01a2d5dc-13e5-74f7-bafe-326fa5ad9276', 1, '2026-08-01', 30000, NULL, 'local-admin', '2026-09-20 16:00:00+00', '2026-08-01', NULL);
INSERT INTO public.allotment_hearings VALUES
	('00000000-0000-4000-8000-000000001001', '01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', 1, 'continue_benefits', 'Hearing 26-114.', 'local-supervisor', '2026-09-20 16:00:00+00');
INSERT INTO public.allotment_notices VALUES
	('00000000-0000-4000-8000-000000001001', '01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', 1, '2026-09-20', '2026-11-01', 40000, 'other', '2026-12-19', '2026-10-04'),
	('00000000-0000-4000-8000-000000001007', '01a2d5dc-1557-72e6-8dff-d5c2103240de', 1, '2026-09-20', '2026-10-01', 40000, 'other', '2026-12-19', '2026-10-04');
INSERT INTO public.bank_reports VALUES
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001028', 'cleared', '2026-10-05', 'T-cleared', 'local-finance', '2026-10-05 16:00:00+00'),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001026', 'returned', '2026-10-05', 'T-returned', 'local-finance', '2026-10-05 16:00:00+00');
INSERT INTO public.batch_clearings VALUES
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 16, 1296500),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', 1, 60000);
INSERT INTO public.batch_debt_items VALUES
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001017', '01a2d5dc-2458-7366-8e6f-f3ea12a2dfeb', 'offset', '00000000-0000-4000-8000-000000001018', '2026-08-01', '542', -10000, '01a2d5dc-3fbe-7172-b94a-a69967f58dc0'),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001017', '01a2d5dc-2458-7366-8e6f-f3eb755e96da', 'offset', '00000000-0000-4000-8000-000000001019', '2026-08-01', '542', -6000, '01a2d5dc-4004-74f5-bbf7-8a9ca8b40407');
INSERT INTO public.batch_line_returns VALUES
	('01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '00000000-0000-4000-8000-000000000090', 'Account closed.', 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001026', 'Returned by the bank: T-returned', 'local-finance', '2026-10-05 16:00:00+00', '01a2d5dc-4799-734f-955b-46e7ed161a74');
INSERT INTO public.batch_lines VALUES
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000003', 1, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000005', 2, 1, 93000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000009', 3, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000011', 4, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000013', 5, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000015', 6, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000017', 7, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000019', 8, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000021', 9, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000022', 10, 1, 70000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000026', 11, 1, 93000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000030', 12, 1, 93000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000034', 13, 1, 93000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000038', 14, 1, 93000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000042', 15, 1, 93000),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000046', 16, 1, 108500),
	('01a2d328-7fb4-73bf-bb72-96f463ada343', '00000000-0000-4000-8000-000000000003', 1, 1, 70000),
	('01a2d328-7fb4-73bf-bb72-96f463ada343', '00000000-0000-4000-8000-000000000005', 2, 1, 90000),
	('01a2d328-7fb4-73bf-bb72-96f463ada343', '00000000-0000-4000-8000-000000000013', 3, 1, 5000),
	('01a2d328-7fb4-73bf-bb72-96f463ada343', '00000000-0000-4000-8000-000000000038', 4, 1, 93000),
	('01a2d328-7fb4-73bf-bb72-96f463ada343', '00000000-0000-4000-8000-000000000046', 5, 1, 105000),
	('01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '00000000-0000-4000-8000-000000000003', 1, 2, 140000),
	('01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '00000000-0000-4000-8000-000000000005', 2, 2, 183000),
	('01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '00000000-0000-4000-8000-000000000046', 3, 2, 213500),
	('01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '00000000-0000-4000-8000-000000000090', 4, 1, 70000),
	('01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '00000000-0000-4000-8000-000000000092', 5, 1, 70000),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000003', 1, 1, 70000),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000005', 2, 1, 93000),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000015', 3, 1, 2500),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000046', 4, 1, 108500),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000090', 5, 2, 140000),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000092', 6, 1, 70000),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000096', 7, 1, 50000),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000098', 8, 1, 45000),
	('01a2d328-83d7-756a-b4af-7a41e6470770', '00000000-0000-4000-8000-000000000100', 9, 1, 40000),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', '00000000-0000-4000-8000-000000000003', 1, 1, 70000),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', '00000000-0000-4000-8000-000000000005', 2, 1, 93000),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', '00000000-0000-4000-8000-000000001017', 3, 3, 210000),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', '00000000-0000-4000-8000-000000001022', 4, 1, 70000),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', '00000000-0000-4000-8000-000000001024', 5, 1, 70000),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', '00000000-0000-4000-8000-000000001026', 6, 1, 70000),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', '00000000-0000-4000-8000-000000001028', 7, 2, 120000),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '00000000-0000-4000-8000-000000000003', 1, 1, 70000),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '00000000-0000-4000-8000-000000000005', 2, 1, 90000),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '00000000-0000-4000-8000-000000001017', 3, 3, 210000),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '00000000-0000-4000-8000-000000001022', 4, 1, 70000),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '00000000-0000-4000-8000-000000001024', 5, 1, 70000),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '00000000-0000-4000-8000-000000001026', 6, 1, 70000),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '00000000-0000-4000-8000-000000001028', 7, 1, 60000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000000003', 1, 2, 75000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000000005', 2, 1, 93000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001017', 3, 5, 194000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001022', 4, 1, 70000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001024', 5, 2, 75000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001026', 6, 1, 70000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001028', 7, 1, 60000),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001031', 8, 1, 300000);
INSERT INTO public.batches VALUES
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', '2026-03-15', 16, 16, 1296500, 0, 0, 0, 0, 0, 0),
	('01a2d328-7fb4-73bf-bb72-96f463ada343', 'local-finance', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', '2026-04-10', 5, 4, 358000, 1, 5000, 0, 0, 0, 0),
	('01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', '2026-06-15', 5, 8, 676500, 0, 0, 0, 0, 0, 0),
	('01a2d328-83d7-756a-b4af-7a41e6470770', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', '2026-07-22', 9, 9, 616500, 1, 2500, 0, 0, 0, 0),
	('01a2d5dc-2597-74df-9053-b6d3b984cd18', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', '2026-08-03', 7, 10, 703000, 0, 0, 0, 0, 0, 0),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', 'local-admin', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', '2026-09-02', 7, 9, 640000, 0, 0, 0, 0, 0, 0),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', '2026-10-05', 8, 12, 953000, 0, 0, 2, 16000, 0, 0);
INSERT INTO public.claim_entries OVERRIDING SYSTEM VALUE VALUES
	(1, '2026-03-15', '01a2d328-7cd6-7525-8fb7-202d0271fde4', '00000000-0000-4000-8000-000000000020', '2026-02-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(2, '2026-03-15', '01a2d328-7cd6-7525-8fb7-202ad6a68678', '00000000-0000-4000-8000-000000000014', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(3, '2026-03-15', '01a2d328-7c98-76e9-a6af-4b42de423dc5', '00000000-0000-4000-8000-000000000029', '2026-03-01', 'issued', 'ive', 'foster_care', 6640, 93000, 61752, 'local-finance', '2026-03-15 16:00:00+00'),
	(4, '2026-03-15', '01a2d328-7cd6-7525-8fb7-202bac39accb', '00000000-0000-4000-8000-000000000016', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(5, '2026-03-15', '01a2d328-7c91-74c9-bebb-78f97a86d3a6', '00000000-0000-4000-8000-000000000025', '2026-03-01', 'issued', 'state', 'foster_care', 0, 93000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(6, '2026-03-15', '01a2d328-7caa-7267-953b-305d43b5c930', '00000000-0000-4000-8000-000000000041', '2026-03-01', 'issued', 'state', 'foster_care', 0, 93000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(7, '2026-03-15', '01a2d328-7cd6-7525-8fb7-20291e65b43a', '00000000-0000-4000-8000-000000000012', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(8, '2026-03-15', '01a2d328-7cd6-7525-8fb7-20273504ea42', '00000000-0000-4000-8000-000000000008', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(9, '2026-03-15', '01a2d328-7cd6-7525-8fb7-202c4f2c8354', '00000000-0000-4000-8000-000000000018', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(10, '2026-03-15', '01a2d328-7cd6-7525-8fb7-2028001913a7', '00000000-0000-4000-8000-000000000010', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(11, '2026-03-15', '01a2d328-7cd6-7525-8fb7-2026eb1bd7e1', '00000000-0000-4000-8000-000000000002', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(12, '2026-03-15', '01a2d328-7c9e-7268-8f50-934a2b647e60', '00000000-0000-4000-8000-000000000033', '2026-03-01', 'issued', 'state', 'foster_care', 0, 93000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(13, '2026-03-15', '01a2d328-7ce9-7174-949c-6e89898a5140', '00000000-0000-4000-8000-000000000004', '2026-03-01', 'issued', 'ive', 'foster_care', 6640, 93000, 61752, 'local-finance', '2026-03-15 16:00:00+00'),
	(14, '2026-03-15', '01a2d328-7cd6-7525-8fb7-202eaee62128', '00000000-0000-4000-8000-000000000020', '2026-03-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(15, '2026-03-15', '01a2d328-7cb0-747d-a745-c9d4a4a48868', '00000000-0000-4000-8000-000000000045', '2026-03-01', 'issued', 'ive', 'foster_care', 6640, 108500, 72044, 'local-finance', '2026-03-15 16:00:00+00'),
	(16, '2026-03-15', '01a2d328-7ca4-724a-a69c-ea042d7c21a0', '00000000-0000-4000-8000-000000000037', '2026-03-01', 'issued', 'state', 'foster_care', 0, 93000, 0, 'local-finance', '2026-03-15 16:00:00+00'),
	(17, '2026-04-10', '01a2d328-7cd6-7525-8fb7-2028001913a7', '00000000-0000-4000-8000-000000000010', '2026-03-01', 'adjusted', 'tanf', '542', 0, -10000, 0, 'local-supervisor', '2026-04-10 16:00:00+00'),
	(18, '2026-04-10', '01a2d328-7f53-7648-8d71-01a36e59aec4', '00000000-0000-4000-8000-000000000037', '2026-03-01', 'issued', 'state', 'foster_care', 0, 93000, 0, 'local-finance', '2026-04-10 16:00:00+00'),
	(19, '2026-04-10', '01a2d328-7cd6-7525-8fb7-20291e65b43a', '00000000-0000-4000-8000-000000000012', '2026-03-01', 'adjusted', 'tanf', '542', 0, 5000, 0, 'local-finance', '2026-04-10 16:00:00+00'),
	(20, '2026-04-10', '01a2d328-7f98-72e7-8a4b-9aa633ac8bd0', '00000000-0000-4000-8000-000000000045', '2026-04-01', 'issued', 'ive', 'foster_care', 6640, 105000, 69720, 'local-finance', '2026-04-10 16:00:00+00'),
	(21, '2026-04-10', '01a2d328-7f98-72e7-8a4b-9aa50083d3a9', '00000000-0000-4000-8000-000000000004', '2026-04-01', 'issued', 'ive', 'foster_care', 6640, 90000, 59760, 'local-finance', '2026-04-10 16:00:00+00'),
	(22, '2026-04-10', '01a2d328-7f84-771b-b038-6333d956c038', '00000000-0000-4000-8000-000000000002', '2026-04-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-04-10 16:00:00+00'),
	(23, '2026-06-15', '01a2d328-8199-7166-a361-e466b2213d24', '00000000-0000-4000-8000-000000000002', '2026-05-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-06-15 16:00:00+00'),
	(24, '2026-06-15', '01a2d328-81ac-711d-b161-a8540d940d99', '00000000-0000-4000-8000-000000000045', '2026-05-01', 'issued', 'ive', 'foster_care', 6640, 108500, 72044, 'local-finance', '2026-06-15 16:00:00+00'),
	(25, '2026-06-15', '01a2d328-81ac-711d-b161-a852eb91ac01', '00000000-0000-4000-8000-000000000004', '2026-05-01', 'issued', 'ive', 'foster_care', 6640, 93000, 61752, 'local-finance', '2026-06-15 16:00:00+00'),
	(26, '2026-06-15', '01a2d328-819a-7382-b840-5a043d27f0b2', '00000000-0000-4000-8000-000000000091', '2026-06-01', 'issued', 'tanf', '552', 0, 70000, 0, 'local-finance', '2026-06-15 16:00:00+00'),
	(27, '2026-06-15', '01a2d328-819a-7382-b840-5a032f8a0763', '00000000-0000-4000-8000-000000000089', '2026-06-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-06-15 16:00:00+00'),
	(28, '2026-06-15', '01a2d328-81ac-711d-b161-a855ef307554', '00000000-0000-4000-8000-000000000045', '2026-06-01', 'issued', 'ive', 'foster_care', 6640, 105000, 69720, 'local-finance', '2026-06-15 16:00:00+00'),
	(29, '2026-06-15', '01a2d328-819a-7382-b840-5a02cae14dce', '00000000-0000-4000-8000-000000000002', '2026-06-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-06-15 16:00:00+00'),
	(30, '2026-06-15', '01a2d328-81ac-711d-b161-a85318244d17', '00000000-0000-4000-8000-000000000004', '2026-06-01', 'issued', 'ive', 'foster_care', 6640, 90000, 59760, 'local-finance', '2026-06-15 16:00:00+00'),
	(31, '2026-07-22', '01a2d328-819a-7382-b840-5a032f8a0763', '00000000-0000-4000-8000-000000000089', '2026-06-01', 'returned', 'tanf', '542', 0, -70000, 0, 'local-admin', '2026-07-22 16:00:00+00'),
	(32, '2026-07-22', '01a2d328-83bf-72ba-a6bc-4627041dc59f', '00000000-0000-4000-8000-000000000004', '2026-07-01', 'issued', 'ive', 'foster_care', 6640, 93000, 61752, 'local-finance', '2026-07-22 16:00:00+00'),
	(33, '2026-07-22', '01a2d328-83ae-734e-8790-6ad369441638', '00000000-0000-4000-8000-000000000089', '2026-07-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(34, '2026-07-22', '01a2d328-83bf-72ba-a6bc-4628b6c26d23', '00000000-0000-4000-8000-000000000045', '2026-07-01', 'issued', 'ive', 'foster_care', 6640, 108500, 72044, 'local-finance', '2026-07-22 16:00:00+00'),
	(35, '2026-07-22', '01a2d328-83ae-734e-8790-6ad4ba5d8158', '00000000-0000-4000-8000-000000000091', '2026-07-01', 'issued', 'tanf', '552', 0, 70000, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(36, '2026-07-22', '01a2d328-83ae-734e-8790-6ad20adc552a', '00000000-0000-4000-8000-000000000002', '2026-07-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(37, '2026-07-22', '01a2d328-7c98-76e9-a6af-4b42de423dc5', '00000000-0000-4000-8000-000000000029', '2026-03-01', 'eligibility_changed', 'state', 'foster_care', 0, 90000, 0, 'local-admin', '2026-07-22 16:00:00+00'),
	(38, '2026-07-22', '01a2d328-7c98-76e9-a6af-4b42de423dc5', '00000000-0000-4000-8000-000000000029', '2026-03-01', 'eligibility_changed', 'ive', 'foster_care', 6640, -90000, -59760, 'local-admin', '2026-07-22 16:00:00+00'),
	(39, '2026-07-22', '01a2d328-7c9e-7268-8f50-934a2b647e60', '00000000-0000-4000-8000-000000000033', '2026-03-01', 'eligibility_changed', 'state', 'foster_care', 0, -66000, 0, 'local-admin', '2026-07-22 16:00:00+00'),
	(40, '2026-07-22', '01a2d328-7c9e-7268-8f50-934a2b647e60', '00000000-0000-4000-8000-000000000033', '2026-03-01', 'eligibility_changed', 'ive', 'foster_care', 6640, 66000, 43824, 'local-admin', '2026-07-22 16:00:00+00'),
	(41, '2026-07-22', '01a2d328-7cd6-7525-8fb7-202ad6a68678', '00000000-0000-4000-8000-000000000014', '2026-03-01', 'adjusted', 'tanf', '542', 0, 2500, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(42, '2026-07-22', '01a2d5dc-0d61-770e-8b7c-651b9f8a7fda', '00000000-0000-4000-8000-000000000089', '2026-06-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(43, '2026-07-22', '01a2d328-8402-764a-98e4-9b093e2c9e65', '00000000-0000-4000-8000-000000000095', '2026-07-01', 'issued', 'tanf', '542', 0, 50000, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(44, '2026-07-22', '01a2d5dc-0d61-770e-8b7c-651c736fe1e2', '00000000-0000-4000-8000-000000000099', '2026-07-01', 'issued', 'tanf', '542', 0, 40000, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(45, '2026-07-22', '01a2d328-8423-71a9-94d7-705a23c942ff', '00000000-0000-4000-8000-000000000097', '2026-07-01', 'issued', 'tanf', '542', 0, 45000, 0, 'local-finance', '2026-07-22 16:00:00+00'),
	(46, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3f068455fa6', '00000000-0000-4000-8000-000000001027', '2026-07-01', 'issued', 'tanf', '552', 0, 60000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(47, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3efebbfdad1', '00000000-0000-4000-8000-000000001025', '2026-08-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(48, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3edfaaa4788', '00000000-0000-4000-8000-000000001021', '2026-08-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(49, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3ee16d16101', '00000000-0000-4000-8000-000000001023', '2026-08-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(50, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3ece32ec99c', '00000000-0000-4000-8000-000000001020', '2026-08-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(51, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3f1652469a4', '00000000-0000-4000-8000-000000001027', '2026-08-01', 'issued', 'tanf', '552', 0, 60000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(52, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3ea12a2dfeb', '00000000-0000-4000-8000-000000001018', '2026-08-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(53, '2026-08-03', '01a2d5dc-24bd-7223-ad90-72d6e4f531b9', '00000000-0000-4000-8000-000000000004', '2026-08-01', 'issued', 'ive', 'foster_care', 6640, 93000, 61752, 'local-finance', '2026-08-03 16:00:00+00'),
	(54, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3e94534582c', '00000000-0000-4000-8000-000000000002', '2026-08-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(55, '2026-08-03', '01a2d5dc-2458-7366-8e6f-f3eb755e96da', '00000000-0000-4000-8000-000000001019', '2026-08-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-08-03 16:00:00+00'),
	(56, '2026-09-02', '01a2d5dc-3424-7353-9f57-257ea1152caf', '00000000-0000-4000-8000-000000001023', '2026-09-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(57, '2026-09-02', '01a2d5dc-3424-7353-9f57-257f16e83934', '00000000-0000-4000-8000-000000001025', '2026-09-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(58, '2026-09-02', '01a2d5dc-3424-7353-9f57-257bc471eb3b', '00000000-0000-4000-8000-000000001019', '2026-09-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(59, '2026-09-02', '01a2d5dc-3424-7353-9f57-2580df12eea1', '00000000-0000-4000-8000-000000001027', '2026-09-01', 'issued', 'tanf', '552', 0, 60000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(60, '2026-09-02', '01a2d5dc-3424-7353-9f57-257a3ab44b4f', '00000000-0000-4000-8000-000000001018', '2026-09-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(61, '2026-09-02', '01a2d5dc-3424-7353-9f57-257c91c35b45', '00000000-0000-4000-8000-000000001020', '2026-09-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(62, '2026-09-02', '01a2d5dc-348b-7263-a594-5b0ea3941a5c', '00000000-0000-4000-8000-000000000004', '2026-09-01', 'issued', 'ive', 'foster_care', 6640, 90000, 59760, 'local-admin', '2026-09-02 16:00:00+00'),
	(63, '2026-09-02', '01a2d5dc-3424-7353-9f57-2579e18d0ac3', '00000000-0000-4000-8000-000000000002', '2026-09-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(64, '2026-09-02', '01a2d5dc-3424-7353-9f57-257d263d6970', '00000000-0000-4000-8000-000000001021', '2026-09-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-admin', '2026-09-02 16:00:00+00'),
	(65, '2026-09-20', '01a2d5dc-2458-7366-8e6f-f3ea12a2dfeb', '00000000-0000-4000-8000-000000001018', '2026-08-01', 'adjusted', 'tanf', '542', 0, -30000, 0, 'local-supervisor', '2026-09-20 16:00:00+00'),
	(66, '2026-09-20', '01a2d5dc-2458-7366-8e6f-f3eb755e96da', '00000000-0000-4000-8000-000000001019', '2026-08-01', 'adjusted', 'tanf', '542', 0, -30000, 0, 'local-supervisor', '2026-09-20 16:00:00+00'),
	(67, '2026-09-20', '01a2d5dc-2458-7366-8e6f-f3ece32ec99c', '00000000-0000-4000-8000-000000001020', '2026-08-01', 'adjusted', 'tanf', '542', 0, -30000, 0, 'local-supervisor', '2026-09-20 16:00:00+00'),
	(68, '2026-10-05', '01a2d5dc-40c6-74d8-92e1-cc2b22583bd1', '00000000-0000-4000-8000-000000000002', '2026-02-01', 'issued', 'tanf', '542', 0, 5000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(69, '2026-10-05', '01a2d5dc-40a8-7634-978d-06cc04701db0', '00000000-0000-4000-8000-000000001023', '2026-08-01', 'issued', 'state', 'foster_care', 0, 5000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(70, '2026-10-05', '01a2d5dc-4638-751a-b572-d6e24a1018fb', '00000000-0000-4000-8000-000000001030', '2026-09-01', 'issued', 'ive', 'foster_care', 6640, 300000, 199200, 'local-finance', '2026-10-05 16:00:00+00'),
	(71, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-824a5a804015', '00000000-0000-4000-8000-000000001027', '2026-10-01', 'issued', 'tanf', '552', 0, 60000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(72, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-824766109d68', '00000000-0000-4000-8000-000000001021', '2026-10-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(73, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-824685555517', '00000000-0000-4000-8000-000000001020', '2026-10-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(74, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-8249123c6b3d', '00000000-0000-4000-8000-000000001025', '2026-10-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(75, '2026-10-05', '01a2d5dc-46a7-7773-b1ec-182452adf9a1', '00000000-0000-4000-8000-000000000004', '2026-10-01', 'issued', 'ive', 'foster_care', 6663, 93000, 61966, 'local-finance', '2026-10-05 16:00:00+00'),
	(76, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-824477c89450', '00000000-0000-4000-8000-000000001018', '2026-10-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(77, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-8248b93be1cb', '00000000-0000-4000-8000-000000001023', '2026-10-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(78, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-8243ea742468', '00000000-0000-4000-8000-000000000002', '2026-10-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(79, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-82454ef35f54', '00000000-0000-4000-8000-000000001019', '2026-10-01', 'issued', 'tanf', '542', 0, 70000, 0, 'local-finance', '2026-10-05 16:00:00+00'),
	(80, '2026-10-05', '01a2d5dc-4679-71b0-b3ad-8249123c6b3d', '00000000-0000-4000-8000-000000001025', '2026-10-01', 'returned', 'tanf', '542', 0, -70000, 0, 'local-finance', '2026-10-05 16:00:00+00');
INSERT INTO public.cleared_lines VALUES
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000009'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000038'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000021'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000013'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000026'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000030'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000034'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000003'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000046'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000017'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000005'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000042'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000011'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000019'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000022'),
	('01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '00000000-0000-4000-8000-000000000015'),
	('01a2d5dc-4721-701c-9a16-6bb6b8463c16', '00000000-0000-4000-8000-000000001028');
INSERT INTO public.clock_mark VALUES
	(true, NULL);
INSERT INTO public.database_identity VALUES
	(true, 7726149205302074316, 1, 18700, '1110');
INSERT INTO public.debt_amendments OVERRIDING SYSTEM VALUE VALUES
	(1, '01a2d5dc-41e7-741f-943e-0fe17932b455', 'household_error', NULL, '2026-11-01', 'By the hearing officer.', 'local-caseworker', '2026-09-20 16:00:00+00');
INSERT INTO public.debt_entries OVERRIDING SYSTEM VALUE VALUES
	('9916d3c0-bfa6-4a2c-902f-aea74e2c5161', 1, '5591e575-acce-42f2-b963-86e10bb7c1b2', 'overpaid', 10000, 0, NULL, NULL, NULL, NULL, 'On file at the upgrade.', 'system', NULL, '2026-04-10 16:00:00+00'),
	('01a2d5dc-3fbe-7172-b94a-a69ab72df497', 2, '01a2d5dc-3fbe-7172-b94a-a69967f58dc0', 'overpaid', 30000, 0, NULL, NULL, NULL, NULL, 'Adjustment 01a2d5dc-3fa7-764f-959a-14afe06d25df.', 'local-supervisor', NULL, '2026-09-20 16:00:00+00'),
	('01a2d5dc-4004-74f5-bbf7-8a9d2541ec0b', 3, '01a2d5dc-4004-74f5-bbf7-8a9ca8b40407', 'overpaid', 30000, 0, NULL, NULL, NULL, NULL, 'Adjustment 01a2d5dc-3ff8-7326-91a4-cddfb0cbc0ab.', 'local-supervisor', NULL, '2026-09-20 16:00:00+00'),
	('01a2d5dc-4042-7143-8688-c97d5b271c7a', 4, '01a2d5dc-4042-7143-8688-c97cb1fe733c', 'overpaid', 30000, 0, NULL, NULL, NULL, NULL, 'Adjustment 01a2d5dc-4035-7777-bd51-d4edf2b10238.', 'local-supervisor', NULL, '2026-09-20 16:00:00+00'),
	('01a2d5dc-406f-747e-8b49-e02cd3e60221', 5, '01a2d5dc-4042-7143-8688-c97cb1fe733c', 'repayment', -12000, 0, NULL, NULL, NULL, 'Cheque 1041', NULL, 'local-finance', NULL, '2026-09-20 16:00:00+00'),
	('01a2d5dc-41e7-741f-943e-0fe2b235c273', 6, '01a2d5dc-41e7-741f-943e-0fe17932b455', 'overpaid', 10000, 0, NULL, NULL, NULL, NULL, 'Income was missed.', 'local-caseworker', NULL, '2026-09-20 16:00:00+00'),
	('01a2d5dc-4756-71de-8a06-4b00c5c5fced', 7, '01a2d5dc-3fbe-7172-b94a-a69967f58dc0', 'offset', -10000, 0, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', '2026-10-01', NULL, NULL, NULL, 'local-finance', NULL, '2026-10-05 16:00:00+00'),
	('01a2d5dc-4756-71de-8a06-4b01790b5b7b', 8, '01a2d5dc-4004-74f5-bbf7-8a9ca8b40407', 'offset', -6000, 0, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', '2026-10-01', NULL, NULL, NULL, 'local-finance', NULL, '2026-10-05 16:00:00+00');
INSERT INTO public.debt_plans OVERRIDING SYSTEM VALUE VALUES
	(1, '01a2d5dc-3fbe-7172-b94a-a69967f58dc0', 10000, 'Agreed.', 'local-finance', '2026-09-20 16:00:00+00'),
	(2, '01a2d5dc-4004-74f5-bbf7-8a9ca8b40407', 6000, 'Agreed.', 'local-finance', '2026-09-20 16:00:00+00');
INSERT INTO public.debt_proposals VALUES
	('01a2d5dc-4064-75b3-8eb3-b6c55ad110ab', '01a2d5dc-4042-7143-8688-c97cb1fe733c', 'write_off', NULL, 5000, 'Agreed.', 'pending', 'local-finance', '2026-09-20 16:00:00+00', NULL, NULL);
INSERT INTO public.debts VALUES
	('5591e575-acce-42f2-b963-86e10bb7c1b2', 'upgrade', '00000000-0000-4000-8000-000000000011', NULL, '01a2d328-7cd6-7525-8fb7-2028001913a7', '00000000-0000-4000-8000-000000000010', '2026-03-01', '542', NULL, 'system', '2026-04-10 16:00:00+00'),
	('01a2d5dc-3fbe-7172-b94a-a69967f58dc0', 'decrease', '00000000-0000-4000-8000-000000001017', NULL, '01a2d5dc-2458-7366-8e6f-f3ea12a2dfeb', '00000000-0000-4000-8000-000000001018', '2026-08-01', '542', NULL, 'local-supervisor', '2026-09-20 16:00:00+00'),
	('01a2d5dc-4004-74f5-bbf7-8a9ca8b40407', 'decrease', '00000000-0000-4000-8000-000000001017', NULL, '01a2d5dc-2458-7366-8e6f-f3eb755e96da', '00000000-0000-4000-8000-000000001019', '2026-08-01', '542', NULL, 'local-supervisor', '2026-09-20 16:00:00+00'),
	('01a2d5dc-4042-7143-8688-c97cb1fe733c', 'decrease', '00000000-0000-4000-8000-000000001017', NULL, '01a2d5dc-2458-7366-8e6f-f3ece32ec99c', '00000000-0000-4000-8000-000000001020', '2026-08-01', '542', NULL, 'local-supervisor', '2026-09-20 16:00:00+00'),
	('01a2d5dc-41e7-741f-943e-0fe17932b455', 'overissuance', NULL, '00000000-0000-4000-8000-000000001004', NULL, NULL, '2026-08-01', NULL, 'agency_error', 'local-caseworker', '2026-09-20 16:00:00+00');
INSERT INTO public.enrollments VALUES
	('01a2d328-7d52-74cf-929c-b4d2c1c48903', '00000000-0000-4000-8000-000000000050', '00000000-0000-4000-8000-000000000049', 30000, '2026-02-01', 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d6d-77e9-96b9-a661640b05f8', '01a2d328-7d63-749f-b83f-e138ff0cec11', '00000000-0000-4000-8000-000000000051', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d92-72b8-97ba-b96107daf4f9', '01a2d328-7d8b-76e2-87be-76a6773d5f26', '00000000-0000-4000-8000-000000000060', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d9e-74b2-81a2-823e13f62c7f', '01a2d328-7d97-7502-8359-d260c7a15baf', '00000000-0000-4000-8000-000000000063', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7da9-772e-9f67-68a35055b9c1', '01a2d328-7da3-7785-90c1-5c919875c95c', '00000000-0000-4000-8000-000000000066', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7db5-75e9-8f30-45e939da3764', '01a2d328-7dae-7033-8f7b-97906c9c0443', '00000000-0000-4000-8000-000000000069', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7dc1-74be-ba5c-70404417167c', '01a2d328-7dba-7390-a870-508917b94d78', '00000000-0000-4000-8000-000000000072', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', '01a2d328-7dc6-73ec-aa03-c0d141dbdce4', '00000000-0000-4000-8000-000000000075', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7ddd-76dd-84a9-a2fd4a682531', '01a2d328-7dd6-73c7-827b-b6ee362b11cd', '00000000-0000-4000-8000-000000000078', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7de9-77e4-9725-c89b9bdf1db6', '01a2d328-7de2-71d8-b532-c587d44195ac', '00000000-0000-4000-8000-000000000081', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7df4-744b-8518-3accac78bd04', '01a2d328-7dee-763f-ac49-8fc8177fd2e9', '00000000-0000-4000-8000-000000000084', 30000, NULL, 'active', 1, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-8203-77af-a5a0-a681b63e57ec', '01a2d328-81fa-709f-aa89-769968083096', '00000000-0000-4000-8000-000000000084', 32000, NULL, 'active', 1, 'local-admin', '2026-06-15 16:00:00+00', NULL),
	('01a2d328-7d86-704b-b449-3ce68aec3087', '01a2d328-7d7f-758b-b9b3-7f790de199b5', '00000000-0000-4000-8000-000000000057', 30000, NULL, 'closed', 2, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d328-7d7a-76a8-9af6-74fd1d97914d', '01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', 30000, NULL, 'active', 3, 'local-admin', '2026-03-15 16:00:00+00', NULL),
	('01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', '01a2d5dc-12a6-7467-b781-d7a232010ca7', '00000000-0000-4000-8000-000000001001', 40000, NULL, 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-135d-7352-a99c-5e13b9e4fe88', '01a2d5dc-132d-7209-8332-d8183da581d2', '00000000-0000-4000-8000-000000001002', 40000, NULL, 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-139c-75c9-9bce-3de1928b9f05', '01a2d5dc-1371-710c-b487-29f23929870b', '00000000-0000-4000-8000-000000001003', 40000, NULL, 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-13e5-74f7-bafe-326fa5ad9276', '01a2d5dc-13c1-74a3-b38f-69a49a86727c', '00000000-0000-4000-8000-000000001004', 40000, NULL, 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-1436-753d-b9af-25e29e91341e', '01a2d5dc-13f3-7168-98be-6b7f22b1d58b', '00000000-0000-4000-8000-000000001005', 40000, NULL, 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-148d-7077-9083-29d72e9ab320', '01a2d5dc-1458-72d4-9409-a76aa4ef83ad', '00000000-0000-4000-8000-000000001006', 40000, NULL, 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-1557-72e6-8dff-d5c2103240de', '00000000-0000-4000-8000-000000001008', '00000000-0000-4000-8000-000000001007', 40000, '2026-07-01', 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-173b-707d-9687-5ce0feff7b3c', '00000000-0000-4000-8000-000000001012', '00000000-0000-4000-8000-000000001011', 40000, '2024-12-01', 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-1836-77c8-8976-aedbcece09dc', '00000000-0000-4000-8000-000000001014', '00000000-0000-4000-8000-000000001013', 40000, '2026-07-01', 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-1964-7386-8dd1-a9aff0356b46', '00000000-0000-4000-8000-000000001016', '00000000-0000-4000-8000-000000001015', 40000, '2026-07-01', 'active', 1, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-1642-77b5-8d7c-93b0aa27e47c', '00000000-0000-4000-8000-000000001010', '00000000-0000-4000-8000-000000001009', 40000, '2026-07-01', 'closed', 2, 'local-admin', '2026-07-22 16:00:00+00', NULL),
	('01a2d5dc-3e01-77bc-99d7-71a9fb2f1a18', '01a2d5dc-386e-77b8-b3d4-0f114b72b637', '00000000-0000-4000-8000-000000001029', 40000, NULL, 'active', 1, 'local-admin', '2026-09-02 16:00:00+00', NULL),
	('01a2d5dc-48c7-77fc-8e1d-618c8c33ffa9', '01a2d5dc-48b7-73cb-9e53-0a8796a8a875', '00000000-0000-4000-8000-000000001038', 40000, NULL, 'active', 1, 'local-admin', '2026-10-05 16:00:00+00', NULL);
INSERT INTO public.events VALUES
	(1, 'f5a88751-487e-4cce-a5fe-199f518d72fe', 'financial.perdiem_rate_set', '3f157808-fa84-41b2-a22f-6f8f8d4f56fb', '2026-03-15 16:00:00+00', '\x0801120a323032342d30312d303118b817'),
	(2, 'ddf5cff9-eb52-40d4-9dfc-3521a4aece1b', 'financial.perdiem_rate_set', 'a26db074-a954-4642-91c0-05b84a0d73e7', '2026-03-15 16:00:00+00', '\x0802120a323032342d30312d303118b817'),
	(3, 'bba371fd-0f6d-44eb-81c1-6693e112b705', 'financial.perdiem_rate_set', '698568e8-2966-49b7-804d-1e720b3223fb', '2026-03-15 16:00:00+00', '\x0803120a323032342d30312d303118ac1b'),
	(4, '078a1fad-69c8-4797-a6b7-862132725ed3', 'financial.perdiem_rate_set', 'adccc2b1-3326-4350-a66a-ff62a39501e3', '2026-03-15 16:00:00+00', '\x0802120a323032362d30332d303218a01f'),
	(5, '1e44770d-7e27-4a24-8899-40d9f49962a2', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000002', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303031122430303030303030302d303030302d343030302d383030302d303030303030303030303032180120022801'),
	(6, 'ec9a68ad-c419-40eb-b67c-3afe45e3ce35', 'financial.subsidy_paid_through_corrected', '00000000-0000-4000-8000-000000000002', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030303030321207323032362d30311a07323032362d3032'),
	(7, 'e538ab36-4ffb-4c17-9d8a-3942087b5865', 'financial.placement_changed', '00000000-0000-4000-8000-000000000004', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303037122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(8, '83019219-80ea-48fb-87d7-04a4a454a06e', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000008', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376334622d373731312d616439612d303331353931343766383837122430303030303030302d303030302d343030302d383030302d30303030303030303030303818012002'),
	(9, '69c57fa4-df42-4008-ae2a-95069adf6941', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000010', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376335352d373361362d393832662d356234383230623166373133122430303030303030302d303030302d343030302d383030302d30303030303030303030313018012002'),
	(10, '6ead7294-86bb-4b9c-9f36-1e0819491c17', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000012', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376335642d373034372d626430312d636165343164373263623861122430303030303030302d303030302d343030302d383030302d30303030303030303030313218012002'),
	(11, '9c01ac7a-87c0-49bb-824f-fc27293cca6b', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000014', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376336342d373766312d616261352d356637346337363563386534122430303030303030302d303030302d343030302d383030302d30303030303030303030313418012002'),
	(12, 'afdc4781-401d-4fdf-be87-ea9c2e88f996', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000016', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376336612d373535382d386234352d333034616333643933653830122430303030303030302d303030302d343030302d383030302d30303030303030303030313618012002'),
	(13, '950934ac-bb53-4f36-8469-42f99b156466', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000018', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376337312d373430632d616233322d616233653739356264653639122430303030303030302d303030302d343030302d383030302d30303030303030303030313818012002'),
	(14, '31f5452d-eae6-4b09-8b38-7a5f89ec5460', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376337382d373633352d623161642d656333326335626263333266122430303030303030302d303030302d343030302d383030302d30303030303030303030323018012002'),
	(15, '73c80e33-d67f-4ec0-b5bc-00c1df6a3e65', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376337382d373633352d623161642d656333326335626263333266122430303030303030302d303030302d343030302d383030302d3030303030303030303032301a2430316132643332382d376338322d373666392d383337642d356136363063316531633365220a323032362d30332d3031'),
	(16, 'b18af364-a1b9-4c39-b159-12152bd49891', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000023', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376338352d373133392d626466622d333936393637303632363761122430303030303030302d303030302d343030302d383030302d30303030303030303030323318012001'),
	(17, '655b3090-8ca8-4512-8b62-8fc07db0aca4', 'financial.placement_changed', '00000000-0000-4000-8000-000000000025', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303238122430303030303030302d303030302d343030302d383030302d3030303030303030303032351802'),
	(18, '63a448fc-98a1-43f7-96af-408e65769b45', 'financial.payment_created', '00000000-0000-4000-8000-000000000025', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339312d373463392d626562622d373866393761383664336136122430303030303030302d303030302d343030302d383030302d303030303030303030303235222430303030303030302d303030302d343030302d383030302d3030303030303030303032382a07323032362d3033'),
	(19, '0c56b7dd-03ab-4f2e-b5e5-7221524e5fcd', 'financial.placement_changed', '00000000-0000-4000-8000-000000000029', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303332122430303030303030302d303030302d343030302d383030302d3030303030303030303032391802'),
	(20, '446c7691-1690-438a-9e7e-9a6f9f754cf3', 'financial.payment_created', '00000000-0000-4000-8000-000000000029', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339382d373665392d613661662d346234326465343233646335122430303030303030302d303030302d343030302d383030302d303030303030303030303239222430303030303030302d303030302d343030302d383030302d3030303030303030303033322a07323032362d3033'),
	(21, '79278fe2-4eac-46ce-8cd1-7219130470f2', 'financial.placement_changed', '00000000-0000-4000-8000-000000000033', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303336122430303030303030302d303030302d343030302d383030302d3030303030303030303033331802'),
	(22, 'cd58daec-b35c-4ced-9fc6-6a75f48dc1cd', 'financial.payment_created', '00000000-0000-4000-8000-000000000033', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339652d373236382d386635302d393334613262363437653630122430303030303030302d303030302d343030302d383030302d303030303030303030303333222430303030303030302d303030302d343030302d383030302d3030303030303030303033362a07323032362d3033'),
	(23, 'b2a1f89f-5a3e-454f-affd-89a0e98d56da', 'financial.placement_changed', '00000000-0000-4000-8000-000000000037', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303430122430303030303030302d303030302d343030302d383030302d3030303030303030303033371802'),
	(24, '8f2f98bf-25e9-4b8b-ab3c-dec4b87bc410', 'financial.payment_created', '00000000-0000-4000-8000-000000000037', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361342d373234612d613639632d656130343264376332316130122430303030303030302d303030302d343030302d383030302d303030303030303030303337222430303030303030302d303030302d343030302d383030302d3030303030303030303034302a07323032362d3033'),
	(25, 'c93ff0a5-4073-4354-9c4d-720d4ce191f2', 'financial.placement_changed', '00000000-0000-4000-8000-000000000041', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303434122430303030303030302d303030302d343030302d383030302d3030303030303030303034311802'),
	(26, '88857291-5dc1-4425-b106-c7b7ad9012f4', 'financial.payment_created', '00000000-0000-4000-8000-000000000041', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361612d373236372d393533622d333035643433623563393330122430303030303030302d303030302d343030302d383030302d303030303030303030303431222430303030303030302d303030302d343030302d383030302d3030303030303030303034342a07323032362d3033'),
	(27, '92edf737-eb17-404d-b159-eb1aafe2441b', 'financial.placement_changed', '00000000-0000-4000-8000-000000000045', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303438122430303030303030302d303030302d343030302d383030302d3030303030303030303034351802'),
	(28, 'adc0c54b-4832-426c-989d-7700593f40c5', 'financial.payment_created', '00000000-0000-4000-8000-000000000045', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376362302d373437642d613734352d633964346134613438383638122430303030303030302d303030302d343030302d383030302d303030303030303030303435222430303030303030302d303030302d343030302d383030302d3030303030303030303034382a07323032362d3033'),
	(29, '4f9a230a-f017-4485-b304-1177726defe0', 'financial.ive_eligibility_recorded', '00000000-0000-4000-8000-000000000004', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030303030341001'),
	(30, '1497f55d-1fa3-4ef5-935e-b9f3593149f0', 'financial.ive_eligibility_recorded', '00000000-0000-4000-8000-000000000029', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030303032391001'),
	(31, '93bf58f3-b006-485d-b1d7-d7c79ba22e10', 'financial.ive_eligibility_recorded', '00000000-0000-4000-8000-000000000045', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030303034351001'),
	(32, '843a7389-b799-4e07-b6e4-ad9fbc8bda45', 'financial.ive_eligibility_recorded', '00000000-0000-4000-8000-000000000029', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030303032391002'),
	(33, 'c72ffe79-264b-4d2e-90d0-eab0ec268076', 'financial.ive_eligibility_recorded', '00000000-0000-4000-8000-000000000033', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030303033331001'),
	(34, '52d5dbdc-8159-48a9-98ba-b6e78a395315', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032366562316264376531122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3033'),
	(35, 'ed9081fc-83c6-4d6c-ae0b-13668ca2357b', 'financial.payment_created', '00000000-0000-4000-8000-000000000008', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032373335303465613432122430303030303030302d303030302d343030302d383030302d3030303030303030303030381a2430316132643332382d376334622d373731312d616439612d3033313539313437663838372a07323032362d3033'),
	(36, '34016466-00da-4645-a78b-a40b1989eb4a', 'financial.payment_created', '00000000-0000-4000-8000-000000000010', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032383030313931336137122430303030303030302d303030302d343030302d383030302d3030303030303030303031301a2430316132643332382d376335352d373361362d393832662d3562343832306231663731332a07323032362d3033'),
	(37, 'bf2c12ac-7aec-43dd-908b-5382235fc0fe', 'financial.payment_created', '00000000-0000-4000-8000-000000000012', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032393165363562343361122430303030303030302d303030302d343030302d383030302d3030303030303030303031321a2430316132643332382d376335642d373034372d626430312d6361653431643732636238612a07323032362d3033'),
	(38, '4df4a5fe-a809-4cd5-b513-a221721ec718', 'financial.payment_created', '00000000-0000-4000-8000-000000000014', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032616436613638363738122430303030303030302d303030302d343030302d383030302d3030303030303030303031341a2430316132643332382d376336342d373766312d616261352d3566373463373635633865342a07323032362d3033'),
	(39, '4c72a0a1-5b4a-4b9e-b5fb-f9d993b918fb', 'financial.payment_created', '00000000-0000-4000-8000-000000000016', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032626163333961636362122430303030303030302d303030302d343030302d383030302d3030303030303030303031361a2430316132643332382d376336612d373535382d386234352d3330346163336439336538302a07323032362d3033'),
	(40, '9b802c15-d8c8-4a0b-b0bd-a9b7c65c0dc9', 'financial.payment_created', '00000000-0000-4000-8000-000000000018', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032633466326338333534122430303030303030302d303030302d343030302d383030302d3030303030303030303031381a2430316132643332382d376337312d373430632d616233322d6162336537393562646536392a07323032362d3033'),
	(41, 'ac01f635-3a7f-4aa6-83bd-05911ada2778', 'financial.payment_created', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032643032373166646534122430303030303030302d303030302d343030302d383030302d3030303030303030303032301a2430316132643332382d376337382d373633352d623161642d6563333263356262633332662a07323032362d3032'),
	(42, 'd7cea160-0c28-4a17-8277-047aa5ed6c1d', 'financial.payment_created', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032656165653632313238122430303030303030302d303030302d343030302d383030302d3030303030303030303032301a2430316132643332382d376337382d373633352d623161642d6563333263356262633332662a07323032362d3033'),
	(43, '42e93bc2-0bf8-461e-a6e5-3583104ba22a', 'financial.subsidy_generation_completed', '01a2d328-7cce-764c-b1e0-21477a3b1e58', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376363652d373634632d623165302d3231343737613362316535381207323032352d30331a07323032362d3033220c0809180920f0b926480c6060'),
	(44, '6d6dc538-4314-4a40-98ea-2e106a0b8fe2', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376365392d373137342d393439632d366538393839386135313430122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3033'),
	(45, 'c5acde52-aaea-4598-b22f-2e0de59bb667', 'financial.perdiem_generation_completed', '01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376365312d373739372d626138342d3134656636633964646236631207323032352d30331a07323032362d3033220c0807180120c8d60528064809'),
	(46, '813afb30-4eef-40a2-b9fd-449680335a86', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032643032373166646534122430303030303030302d303030302d343030302d383030302d3030303030303030303032301802'),
	(47, '1ac72a50-ffee-450f-b31e-2e872b0fb78d', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000025', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339312d373463392d626562622d373866393761383664336136122430303030303030302d303030302d343030302d383030302d3030303030303030303032351802'),
	(48, '55721ee8-b934-4637-b3e2-27d941518b20', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000033', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339652d373236382d386635302d393334613262363437653630122430303030303030302d303030302d343030302d383030302d3030303030303030303033331802'),
	(49, '4cea06f8-9409-41da-87dd-60c38f70e98a', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000037', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361342d373234612d613639632d656130343264376332316130122430303030303030302d303030302d343030302d383030302d3030303030303030303033371802'),
	(50, '00d05f12-ab5f-4a88-822a-7522788a5d6c', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000041', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361612d373236372d393533622d333035643433623563393330122430303030303030302d303030302d343030302d383030302d3030303030303030303034311802'),
	(51, '6de68c63-0f4f-4837-b96d-e04c09a24061', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000029', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339382d373665392d613661662d346234326465343233646335122430303030303030302d303030302d343030302d383030302d3030303030303030303032391802'),
	(52, 'b08b666f-cc45-44a0-b2b0-851a58da3c98', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376362302d373437642d613734352d633964346134613438383638122430303030303030302d303030302d343030302d383030302d3030303030303030303034351802'),
	(53, 'e92f8936-5874-475b-9f5d-989ffdaddb27', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032366562316264376531122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(54, '816fdfd3-5c44-435c-8799-d0c906546916', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000008', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032373335303465613432122430303030303030302d303030302d343030302d383030302d3030303030303030303030381802'),
	(55, '6c05ce47-368f-46f1-8a72-d9a0e2498b88', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000010', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032383030313931336137122430303030303030302d303030302d343030302d383030302d3030303030303030303031301802'),
	(56, 'e84289e4-50c8-4af9-bb66-a7f6a6ffbc51', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000012', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032393165363562343361122430303030303030302d303030302d343030302d383030302d3030303030303030303031321802'),
	(57, '21fa3740-0991-47f5-8e52-916fa848d420', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000014', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032616436613638363738122430303030303030302d303030302d343030302d383030302d3030303030303030303031341802'),
	(58, 'b3310628-e459-416f-b375-ba1b4e42caee', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000016', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032626163333961636362122430303030303030302d303030302d343030302d383030302d3030303030303030303031361802'),
	(59, 'eeac3e46-e5bf-4131-ae60-f654d65f7b87', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000018', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032633466326338333534122430303030303030302d303030302d343030302d383030302d3030303030303030303031381802'),
	(60, '97645d96-de69-45c0-9620-a7c2bab3e823', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032656165653632313238122430303030303030302d303030302d343030302d383030302d3030303030303030303032301802'),
	(61, '985e7089-830e-44ca-8e1c-c55ee39c1d14', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376365392d373137342d393439632d366538393839386135313430122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(62, '79ecf524-5806-4960-8a13-56d5a5ea89dc', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032643032373166646534122430303030303030302d303030302d343030302d383030302d3030303030303030303032301803'),
	(63, '271fb1bf-b1ab-4077-b419-8c4fa960ccb5', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000025', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339312d373463392d626562622d373866393761383664336136122430303030303030302d303030302d343030302d383030302d3030303030303030303032351803'),
	(64, '7f331870-80f4-4658-bb1d-b06246b209bc', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000033', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339652d373236382d386635302d393334613262363437653630122430303030303030302d303030302d343030302d383030302d3030303030303030303033331803'),
	(65, '80729f90-58e6-4b1b-aefe-133844669ed2', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000037', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361342d373234612d613639632d656130343264376332316130122430303030303030302d303030302d343030302d383030302d3030303030303030303033371803'),
	(66, '05128480-46ed-43cd-9201-a83315653c61', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000041', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361612d373236372d393533622d333035643433623563393330122430303030303030302d303030302d343030302d383030302d3030303030303030303034311803'),
	(67, 'b98247ed-8a63-4a02-8b12-8a39beae8092', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000029', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339382d373665392d613661662d346234326465343233646335122430303030303030302d303030302d343030302d383030302d3030303030303030303032391803'),
	(68, '04396ce7-2c27-456d-b5b5-f58e33c6d356', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376362302d373437642d613734352d633964346134613438383638122430303030303030302d303030302d343030302d383030302d3030303030303030303034351803'),
	(69, '3a32cbe3-74cf-46cc-a1b5-a30729311979', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032366562316264376531122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(70, '46410ba9-9bb9-411c-b2e5-893f516ea6f7', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000008', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032373335303465613432122430303030303030302d303030302d343030302d383030302d3030303030303030303030381803'),
	(71, '6d5ae857-3a36-48fb-8de7-e3a2a95e330b', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000010', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032383030313931336137122430303030303030302d303030302d343030302d383030302d3030303030303030303031301803'),
	(72, 'e800e02d-9c3d-4a74-9c9a-a6ab69aabfd9', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000012', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032393165363562343361122430303030303030302d303030302d343030302d383030302d3030303030303030303031321803'),
	(73, 'df24720e-fdb9-48a0-8d31-eb6b219dfcf9', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000014', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032616436613638363738122430303030303030302d303030302d343030302d383030302d3030303030303030303031341803'),
	(74, 'a3ed49f5-f388-4118-b572-36d81bb8ef9b', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000016', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032626163333961636362122430303030303030302d303030302d343030302d383030302d3030303030303030303031361803'),
	(75, '24eb80b0-a064-49dd-bea1-612b727e0080', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000018', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032633466326338333534122430303030303030302d303030302d343030302d383030302d3030303030303030303031381803'),
	(76, '8339223f-e20a-4724-b7a6-e2528b6e0887', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032656165653632313238122430303030303030302d303030302d343030302d383030302d3030303030303030303032301803'),
	(77, 'eb7e576a-e508-4094-bf09-613494149f97', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376365392d373137342d393439632d366538393839386135313430122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(78, '68426c66-5a1d-4bbb-9dab-4840c451182b', 'financial.batch_sealed', '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376430362d373064322d623865312d323061613862633336656161'),
	(79, '80bcd90a-a51a-4911-9139-60406e5b6646', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032643032373166646534122430303030303030302d303030302d343030302d383030302d3030303030303030303032301804'),
	(80, 'cdcf17ea-abab-4abb-919f-aa9c138b0479', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000025', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339312d373463392d626562622d373866393761383664336136122430303030303030302d303030302d343030302d383030302d3030303030303030303032351804'),
	(81, 'ab413cfa-2a31-4e5e-9459-aa6addbfc04b', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000033', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339652d373236382d386635302d393334613262363437653630122430303030303030302d303030302d343030302d383030302d3030303030303030303033331804'),
	(82, '86ae3e01-d1a5-4f7a-8357-43d45dc36c71', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000037', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361342d373234612d613639632d656130343264376332316130122430303030303030302d303030302d343030302d383030302d3030303030303030303033371804'),
	(476, '5b5d9db4-df90-479b-9730-33967617add4', 'operations.server_hold_lifted', '6f0ec27e-fed4-4432-a5f8-08634386065e', '2026-09-02 16:00:00+00', '\x0a2436663065633237652d666564342d343433322d613566382d3038363334333836303635651001180d'),
	(83, 'e2962160-7205-4678-9e11-747c603368d0', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000041', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376361612d373236372d393533622d333035643433623563393330122430303030303030302d303030302d343030302d383030302d3030303030303030303034311804'),
	(84, '6bbfc915-86a7-412d-983b-7845ca550d46', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000029', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376339382d373665392d613661662d346234326465343233646335122430303030303030302d303030302d343030302d383030302d3030303030303030303032391804'),
	(85, '0fcd1b8e-00eb-49bc-b1bb-cf85946680d9', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376362302d373437642d613734352d633964346134613438383638122430303030303030302d303030302d343030302d383030302d3030303030303030303034351804'),
	(86, '9fd6849e-9342-4b05-b7eb-0e5407a5c353', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032366562316264376531122430303030303030302d303030302d343030302d383030302d3030303030303030303030321804'),
	(87, '6d09135d-3c72-4f88-ab05-b6e0bac3d83a', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000008', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032373335303465613432122430303030303030302d303030302d343030302d383030302d3030303030303030303030381804'),
	(88, 'e2458b44-246b-438f-a14c-5539b256f824', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000010', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032383030313931336137122430303030303030302d303030302d343030302d383030302d3030303030303030303031301804'),
	(89, 'c06f76e5-b3bb-4713-a6ce-8311238caf70', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000012', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032393165363562343361122430303030303030302d303030302d343030302d383030302d3030303030303030303031321804'),
	(90, '9a3dd83d-036e-41d1-8deb-c84883c595c4', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000014', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032616436613638363738122430303030303030302d303030302d343030302d383030302d3030303030303030303031341804'),
	(91, '58bcfa4f-a815-4333-b47f-d86b4b2879f8', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000016', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032626163333961636362122430303030303030302d303030302d343030302d383030302d3030303030303030303031361804'),
	(92, 'b431545b-c68f-45bd-bf43-35b9b623e167', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000018', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032633466326338333534122430303030303030302d303030302d343030302d383030302d3030303030303030303031381804'),
	(93, 'b8abe479-d0d3-447f-94dc-fd1ea4007685', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376364362d373532352d386662372d323032656165653632313238122430303030303030302d303030302d343030302d383030302d3030303030303030303032301804'),
	(94, '3f4f358f-abc1-45bd-803a-dbbc989300a6', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376365392d373137342d393439632d366538393839386135313430122430303030303030302d303030302d343030302d383030302d3030303030303030303030341804'),
	(95, 'f6c31711-5eeb-4966-a605-b91dc3a8c809', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376337382d373633352d623161642d656333326335626263333266122430303030303030302d303030302d343030302d383030302d3030303030303030303032301a2430316132643332382d376433322d373031622d386136662d663738626431316431613335220a323032362d30322d3031'),
	(96, '1223e6e6-397b-4615-93d6-79a0eec0d2ca', 'financial.exception_changed', '00000000-0000-4000-8000-000000000020', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376433332d373134392d386532652d386365323164663338626233122430303030303030302d303030302d343030302d383030302d3030303030303030303032301801'),
	(97, '812311e4-c509-4c16-8487-c0f2acfcca4b', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000049', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376435322d373463662d393239632d623464326331633438393033122430303030303030302d303030302d343030302d383030302d3030303030303030303035301a2430303030303030302d303030302d343030302d383030302d303030303030303030303439'),
	(98, 'ae345b9d-ee1a-4a52-959a-3778d3806bc1', 'financial.snap_paid_through_corrected', '00000000-0000-4000-8000-000000000049', '2026-03-15 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030303034391207323032362d30311a07323032362d3032'),
	(99, 'bead0463-3348-4ec9-984f-f49976d217f8', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000051', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376436642d373765392d393662392d613636313634306230356638122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d303030303030303030303531'),
	(100, 'cfd605cb-d604-48b7-acfb-33d10d9698a4', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000054', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376437612d373661382d396166362d373466643164393739313464122430316132643332382d376437332d373439652d393963352d3766663938666339356233341a2430303030303030302d303030302d343030302d383030302d303030303030303030303534'),
	(101, 'e9e76547-b60b-4ce8-8812-cdd8b5c79a3f', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000057', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376438362d373034622d623434392d336365363861656333303837122430316132643332382d376437662d373538622d623962332d3766373930646531393962351a2430303030303030302d303030302d343030302d383030302d303030303030303030303537'),
	(102, 'd8dab90a-2d7b-44e1-a54d-5d11db578cb9', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000060', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376439322d373262382d393762612d623936313037646166346639122430316132643332382d376438622d373665322d383762652d3736613637373364356632361a2430303030303030302d303030302d343030302d383030302d303030303030303030303630'),
	(103, 'd62bf0dd-8dc9-448e-8c56-b9f93e0406d4', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000063', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376439652d373462322d383161322d383233653133663632633766122430316132643332382d376439372d373530322d383335392d6432363063376131356261661a2430303030303030302d303030302d343030302d383030302d303030303030303030303633'),
	(104, '56a8f6dc-aee7-4ebc-b5b9-6f0b9d812574', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000066', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376461392d373732652d396636372d363861333530353562396331122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d303030303030303030303636'),
	(105, '4e7c08fb-c656-4aa5-8bbf-efae99a35e6d', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000069', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376462352d373565392d386633302d343565393339646133373634122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d303030303030303030303639'),
	(106, '23e8ad4e-2f5a-4c5a-ad7f-310507dbcb8e', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000072', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376463312d373462652d626135632d373034303434313731363763122430316132643332382d376462612d373339302d613837302d3530383931376239346437381a2430303030303030302d303030302d343030302d383030302d303030303030303030303732'),
	(107, '3b352dce-a4e9-485b-9094-fdd3c8ef94e0', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000075', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376463632d373730362d613963352d646661306238623536636534122430316132643332382d376463362d373365632d616130332d6330643134316462646365341a2430303030303030302d303030302d343030302d383030302d303030303030303030303735'),
	(108, '171d4bcc-656c-4dc2-9b0b-8eb4f0a0257e', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000078', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376464642d373664642d383461392d613266643461363832353331122430316132643332382d376464362d373363372d383237622d6236656533363262313163641a2430303030303030302d303030302d343030302d383030302d303030303030303030303738'),
	(109, '45a94f48-7f1e-426f-b486-40a2c7c8b57c', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000081', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376465392d373765342d393732352d633839623962646631646236122430316132643332382d376465322d373164382d623533322d6335383764343431393561631a2430303030303030302d303030302d343030302d383030302d303030303030303030303831'),
	(110, 'fc78ffea-c104-403e-9f19-808ef5a8d495', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000084', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376466342d373434622d383531382d336163636163373862643034122430316132643332382d376465652d373633662d616334392d3866633831373766643265391a2430303030303030302d303030302d343030302d383030302d303030303030303030303834'),
	(111, '2015526f-0ceb-4147-b55e-80a9814acf08', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000049', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376530362d373030632d623163662d363338633534653561613439122430303030303030302d303030302d343030302d383030302d3030303030303030303034391a07323032362d3033'),
	(112, 'cf8a9e30-1e3f-4f72-8a05-f9e0286272e3', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376530652d373737352d616564632d646438656364323532326665122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3031'),
	(113, '5f898f8c-899f-4479-a5d7-80ff80d5b8f4', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376530652d373737352d616564632d646438663835363831383839122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3032'),
	(114, '04bcb9c7-d6a0-40d0-b2a1-ec97bc64ce02', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376530652d373737352d616564632d646439303266313466306664122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3033'),
	(115, '976927f5-0c90-4660-aeb5-478494cf47e6', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376531332d373239392d626635362d396335643135623962396633122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3031'),
	(116, '907673c7-8cf1-4e4e-a994-414b8017b741', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376531332d373239392d626635362d396335653535353935383662122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3032'),
	(117, '8d161ba6-1e24-4d9f-8f8e-a29fe858449e', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376531332d373239392d626635362d396335663363333264346661122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3033'),
	(118, '3eabacb9-9158-45d0-ad60-95a8aea68de5', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000057', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376532312d373666382d623862392d643536666330323337646263122430303030303030302d303030302d343030302d383030302d3030303030303030303035371a07323032362d3031'),
	(119, 'd30e6cb3-ea1d-4fd1-ab51-f5ef35a88314', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000057', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376532312d373666382d623862392d643537303732336565623433122430303030303030302d303030302d343030302d383030302d3030303030303030303035371a07323032362d3032'),
	(120, '57fa3777-5907-4e9d-aec6-af486ce6f4e7', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000057', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376532312d373666382d623862392d643537316665356561336634122430303030303030302d303030302d343030302d383030302d3030303030303030303035371a07323032362d3033'),
	(121, '3cacd726-b0d7-4e7d-a20c-ad9317c2d3e5', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376532352d373062352d626664312d656533323133613765373730122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3032'),
	(122, '182cdea0-a92a-4c53-8411-116cfe8b0499', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376532352d373062352d626664312d656533333262333533346639122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3033'),
	(123, '7a224c64-8d80-4977-9079-792b39d311b6', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376533302d373736362d386635312d353962383039363664326331122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3032'),
	(124, '26a0bf19-8d5f-41c2-84ba-789c39f37df8', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376533302d373736362d386635312d353962393966326661376461122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3033'),
	(125, 'fcff727a-79ee-45ab-991f-5c984179e3f4', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376533332d373439392d383032392d613536323637326536623334122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3032'),
	(126, '5131204e-f9e4-4e3d-9b59-b7cba9e85062', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376533332d373439392d383032392d613536333138303365336561122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3033'),
	(127, '3d8e8739-edce-497a-83dd-23fbfa32e8de', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376533642d373738642d386533322d396566653361646466303738122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3032'),
	(128, '82f9691a-6e50-479f-b76c-6eeedddd6a67', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376533642d373738642d386533322d396566663264303363663962122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3033'),
	(129, 'd9f81114-9458-45fe-b3db-247dcce20c91', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000072', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376533642d373738642d386533322d396630306235353330633831122430303030303030302d303030302d343030302d383030302d3030303030303030303037321a07323032362d3033'),
	(130, 'c560fe43-2a6d-4275-a289-c82549a013e1', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000075', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376534632d373533322d393264312d613964383566643437633963122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a07323032362d3033'),
	(131, '0075c082-c38f-45f3-bfbb-76deb7f7fc05', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000078', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376534622d373733342d613634312d353432646465666566613838122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3033'),
	(132, '3642815b-56a1-4d3c-8946-7ab02c5bea50', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000081', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376535352d373162332d613132662d336363663731623466383234122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a07323032362d3033'),
	(133, '084f5c4f-2c02-47c9-94f7-cc1553810218', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376535382d373330302d613237302d663863303761663131333465122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3031'),
	(134, '5ca17f64-74fd-40fa-a06a-478198278ed0', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376535382d373330302d613237302d663863316265653061303238122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3032'),
	(135, 'a90f0c6e-7e93-428c-b0cf-125360755af0', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376535382d373330302d613237302d663863326365376534373962122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3033'),
	(136, '51ef348b-3d94-414e-ac49-8f2dfcf5aa93', 'financial.snap_issuance_run_completed', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', '2026-03-15 16:00:00+00', '\x0a2430316132643332382d376466632d373438632d396238302d6136393133386633623464351207323032352d30331a07323032362d3033220e080d181920b0e32d480c90018401'),
	(137, '8d2eacc4-f0ea-4930-8bd0-b54d889abf78', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000000008', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376334622d373731312d616439612d303331353931343766383837122430303030303030302d303030302d343030302d383030302d3030303030303030303030381a2430316132643332382d376562652d373736302d396633612d656630386639663362643062220a323032362d30332d3031'),
	(138, '5ec8a3b6-6945-4c96-b823-1f19772a766b', 'financial.exception_changed', '00000000-0000-4000-8000-000000000008', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376563322d373737392d386166392d333263323565616263343262122430303030303030302d303030302d343030302d383030302d3030303030303030303030381801'),
	(139, '51e22647-e0f5-443c-8d93-8c9ef68cef88', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000008', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376334622d373731312d616439612d303331353931343766383837122430303030303030302d303030302d343030302d383030302d303030303030303030303038180220042a0a323032362d30342d30313001'),
	(140, '27d70bcd-2958-4895-9ad6-3e0b6cde926f', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000000010', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376335352d373361362d393832662d356234383230623166373133122430303030303030302d303030302d343030302d383030302d3030303030303030303031301a2430316132643332382d376563642d373034372d393861382d376361613333613462373764220a323032362d30332d3031'),
	(141, 'cce289ae-153e-4062-9415-5d1695653860', 'financial.exception_changed', '00000000-0000-4000-8000-000000000010', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376563662d373133632d386365382d643163346565623737323337122430303030303030302d303030302d343030302d383030302d3030303030303030303031301801'),
	(142, '9e7d5aed-da34-4f26-8479-6f83fca89241', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000010', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376335352d373361362d393832662d356234383230623166373133122430303030303030302d303030302d343030302d383030302d303030303030303030303130180220042a0a323032362d30342d30313001'),
	(143, '2c1def08-9633-4a83-8822-9455a68a665f', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000000012', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376335642d373034372d626430312d636165343164373263623861122430303030303030302d303030302d343030302d383030302d3030303030303030303031321a2430316132643332382d376564612d373133642d396631392d303865663239616430666431220a323032362d30332d3031'),
	(144, '45ec4241-3f5c-4319-80ef-517c5a3180b6', 'financial.exception_changed', '00000000-0000-4000-8000-000000000012', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376564632d373066332d396336382d316264363766306638613036122430303030303030302d303030302d343030302d383030302d3030303030303030303031321801'),
	(145, 'ed4d48a6-9d6f-4c0c-b2b1-c8febf300834', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000012', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376335642d373034372d626430312d636165343164373263623861122430303030303030302d303030302d343030302d383030302d303030303030303030303132180220042a0a323032362d30342d30313001'),
	(146, '2ca592d6-f897-4bcf-adb0-4526ff3c87b9', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000014', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376336342d373766312d616261352d356637346337363563386534122430303030303030302d303030302d343030302d383030302d303030303030303030303134180220042a0a323032362d30342d30313001'),
	(147, '19562d18-6910-4171-84c7-f849e31c59b4', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000016', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376336612d373535382d386234352d333034616333643933653830122430303030303030302d303030302d343030302d383030302d303030303030303030303136180220042a0a323032362d30342d30313001'),
	(148, '72e55855-f677-42af-bf93-3b3dd2197b9d', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000018', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376337312d373430632d616233322d616233653739356264653639122430303030303030302d303030302d343030302d383030302d303030303030303030303138180220042a0a323032362d30342d30313001'),
	(149, '5d0b2963-d1d0-4969-8fc5-594943e33a2a', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000020', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376337382d373633352d623161642d656333326335626263333266122430303030303030302d303030302d343030302d383030302d303030303030303030303230180220042a0a323032362d30342d30313001'),
	(150, '7e523930-92fd-45cf-92f1-06b8fe5797fe', 'financial.placement_changed', '00000000-0000-4000-8000-000000000025', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303238122430303030303030302d303030302d343030302d383030302d3030303030303030303032351803'),
	(151, 'd8d35886-9d4d-446a-96b5-43ff33bcce53', 'financial.placement_changed', '00000000-0000-4000-8000-000000000029', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303332122430303030303030302d303030302d343030302d383030302d3030303030303030303032391803'),
	(152, 'a2e34cc5-a59a-420a-b326-d3e7b301e965', 'financial.placement_changed', '00000000-0000-4000-8000-000000000033', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303336122430303030303030302d303030302d343030302d383030302d3030303030303030303033331803'),
	(153, '7681dad6-f50f-4eee-8546-02c424679ac8', 'financial.placement_changed', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303430122430303030303030302d303030302d343030302d383030302d3030303030303030303033371803'),
	(154, '64d498ec-92aa-4715-a778-65429bea1591', 'financial.placement_changed', '00000000-0000-4000-8000-000000000041', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303434122430303030303030302d303030302d343030302d383030302d3030303030303030303034311803'),
	(155, 'bc84ed67-fc26-426d-9c64-bc181c81b6c7', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000010', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376631612d373337382d386637342d323162373439326231653633122430316132643332382d376364362d373532352d386662372d3230323830303139313361371a2430303030303030302d303030302d343030302d383030302d3030303030303030303031302001'),
	(156, '59ecdd46-5678-48b3-a144-c6565a6accbb', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000010', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376631612d373337382d386637342d323162373439326231653633122430316132643332382d376364362d373532352d386662372d3230323830303139313361371a2430303030303030302d303030302d343030302d383030302d3030303030303030303031302002'),
	(157, 'f0991d55-1c1e-43f7-92ef-36cbe4f44e17', 'financial.exception_changed', '00000000-0000-4000-8000-000000000010', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376563662d373133632d386365382d643163346565623737323337122430303030303030302d303030302d343030302d383030302d3030303030303030303031301803'),
	(158, '72f28835-342f-4a5a-a64b-2581318a0095', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000012', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376632662d373235362d613339332d366161396261333236613161122430316132643332382d376364362d373532352d386662372d3230323931653635623433611a2430303030303030302d303030302d343030302d383030302d3030303030303030303031322001'),
	(159, '04a0a24f-70c9-4cd9-b2d1-20ac39f2cf45', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000012', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376632662d373235362d613339332d366161396261333236613161122430316132643332382d376364362d373532352d386662372d3230323931653635623433611a2430303030303030302d303030302d343030302d383030302d3030303030303030303031322002'),
	(160, '9cf27249-f941-4063-b708-a0ae2feb323b', 'financial.exception_changed', '00000000-0000-4000-8000-000000000012', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376564632d373066332d396336382d316264363766306638613036122430303030303030302d303030302d343030302d383030302d3030303030303030303031321803'),
	(161, '98187601-a9e4-43a7-8804-af6794490de8', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000018', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376633662d373534662d623639642d363064333531306561386264122430316132643332382d376364362d373532352d386662372d3230326334663263383335341a2430303030303030302d303030302d343030302d383030302d3030303030303030303031382001'),
	(162, '58737fe5-53e2-4ab3-b688-8a78e1e596b1', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000018', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376633662d373534662d623639642d363064333531306561386264122430316132643332382d376364362d373532352d386662372d3230326334663263383335341a2430303030303030302d303030302d343030302d383030302d3030303030303030303031382003'),
	(163, '2edadb19-00e1-4d34-a235-055b59736ac7', 'financial.placement_changed', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303430122430303030303030302d303030302d343030302d383030302d3030303030303030303033371804'),
	(164, 'b1f9d34e-7c03-4448-b72c-4c7ca8dcea2a', 'financial.exception_changed', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376634642d373431652d616662622d626134643436343732363034122430303030303030302d303030302d343030302d383030302d3030303030303030303033371801'),
	(165, 'c7a4551b-bf3e-4fa3-b7ac-c8b2976552d8', 'financial.placement_changed', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303838122430303030303030302d303030302d343030302d383030302d3030303030303030303033371802'),
	(166, 'b7d8bb61-e3eb-47a8-8c8c-d261ccde00c4', 'financial.payment_created', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376635332d373634382d386437312d303161333665353961656334122430303030303030302d303030302d343030302d383030302d303030303030303030303337222430303030303030302d303030302d343030302d383030302d3030303030303030303038382a07323032362d3033'),
	(167, '964b3c71-e204-4ee3-a81d-7f73a3f1f258', 'financial.placement_changed', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303838122430303030303030302d303030302d343030302d383030302d3030303030303030303033371803'),
	(168, '9569c3a0-4dec-4287-843d-c291844e9d00', 'financial.exception_changed', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376634642d373431652d616662622d626134643436343732363034122430303030303030302d303030302d343030302d383030302d3030303030303030303033371802'),
	(169, 'e5712e18-e723-490a-af13-4907a4037547', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000002', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303031122430303030303030302d303030302d343030302d383030302d303030303030303030303032180220032a0a323032362d30342d30353001'),
	(170, '756288d3-939a-478b-96fa-b1661a2a3224', 'financial.subsidy_agreement_transition_retracted', '00000000-0000-4000-8000-000000000002', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303031122430303030303030302d303030302d343030302d383030302d30303030303030303030303218022002'),
	(171, 'f5a51bcf-984d-4261-9437-6656ca0c57f5', 'financial.subsidy_agreement_review_completed', '00000000-0000-4000-8000-000000000002', '2026-04-10 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303031122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a0a323032362d30342d3130220a323032372d30342d3130'),
	(172, 'a442d364-c045-4547-9222-b5d564c496a0', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376638342d373731622d623033382d363333336439353663303338122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3034'),
	(173, 'fc9305d3-cc19-48f8-8605-8c9e61104aa0', 'financial.subsidy_generation_completed', '01a2d328-7f7e-704e-8226-7c09420f2978', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376637652d373034652d383232362d3763303934323066323937381207323032352d30341a07323032362d303422100809180120f0a20428054004480b6060'),
	(174, 'ee02c4f3-f819-4486-9d23-467f53acab83', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376639382d373265372d386134622d396161353030383364336139122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3034'),
	(175, '3a0574b6-3e26-4353-829d-3a686afac4db', 'financial.payment_created', '00000000-0000-4000-8000-000000000045', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376639382d373265372d386134622d396161363333616338626430122430303030303030302d303030302d343030302d383030302d303030303030303030303435222430303030303030302d303030302d343030302d383030302d3030303030303030303034382a07323032362d3034'),
	(176, 'd2087294-fe97-4694-b238-393a750845c9', 'financial.perdiem_generation_completed', '01a2d328-7f93-72d6-abd5-4691ae75f44a', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376639332d373264362d616264352d3436393161653735663434611207323032352d30341a07323032362d3034220e0807180220b8f30b280740014809'),
	(177, '2bf3f917-37fe-44b5-b076-c285200b5b4b', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376635332d373634382d386437312d303161333665353961656334122430303030303030302d303030302d343030302d383030302d3030303030303030303033371802'),
	(178, 'b1e22873-74e8-4488-bbba-ba69a0de02ee', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376638342d373731622d623033382d363333336439353663303338122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(179, '2953defe-eac6-430c-86ac-eeb23f0163d5', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376639382d373265372d386134622d396161353030383364336139122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(180, '704e9eed-6874-471f-982f-902427a04439', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376639382d373265372d386134622d396161363333616338626430122430303030303030302d303030302d343030302d383030302d3030303030303030303034351802'),
	(181, '4a287907-6cb8-4215-bca5-431142a4e775', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000037', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376635332d373634382d386437312d303161333665353961656334122430303030303030302d303030302d343030302d383030302d3030303030303030303033371803'),
	(182, 'cd8c3b9a-75fb-46ec-9671-503f02f7656a', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376638342d373731622d623033382d363333336439353663303338122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(183, '52541764-7677-4e24-9387-0757a1e1144a', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376639382d373265372d386134622d396161353030383364336139122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(184, '2ffe3c66-b020-41e5-893d-6082fe2d0f51', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376639382d373265372d386134622d396161363333616338626430122430303030303030302d303030302d343030302d383030302d3030303030303030303034351803'),
	(185, '5bb6a29c-33f1-43f6-8d65-9051114375d2', 'financial.batch_sealed', '01a2d328-7fb4-73bf-bb72-96f463ada343', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376662342d373362662d626237322d393666343633616461333433'),
	(186, '6bbabd01-a6b9-4ec2-ae03-ae8931efeea2', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376665652d373364652d616463632d613632646662623432383665122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3034'),
	(187, '7aef6ddd-c649-4e9b-92ff-20365f7366b4', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000049', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376666352d373764382d623465362d626233363064613261353461122430303030303030302d303030302d343030302d383030302d3030303030303030303034391a07323032362d3034'),
	(188, '66a52540-a011-45ab-ba91-828d3c48d276', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376666362d373438312d383936632d663363333238373631386463122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3034'),
	(189, '3c518270-ddc7-41e4-a778-853a6138eac8', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000057', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383030312d373134632d613238362d356230356665363738313636122430303030303030302d303030302d343030302d383030302d3030303030303030303035371a07323032362d3034'),
	(190, '561a77c9-a57b-4236-a57b-f23b7daeebed', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383030352d373032632d626462342d626635363833626365356331122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3034'),
	(191, '1cb81eef-4709-4d76-bf41-82124e41edff', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383030662d373738642d626332632d363134363933303739303264122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3034'),
	(192, '1715088b-2da2-4e74-aa7b-0a0453f7a6fa', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383031332d373064622d616661312d373131313337623530656439122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3034'),
	(193, 'ed8e364d-3f5d-474e-8e25-383f1a6ec5b7', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383031662d373038322d386634342d653832373461626130633034122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3034'),
	(194, '68679aaf-7922-436e-9560-8608fae6ef72', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000078', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383032622d373336332d386564322d623432333530666366623339122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3034'),
	(195, '9a1a77d4-024b-4f01-820e-df1856bd09bd', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000075', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383032632d373366612d396661332d373862626363376563616533122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a07323032362d3034'),
	(196, 'ebf0e6e2-201c-434e-8763-c26d40f9dd1d', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d383033372d373538302d383364332d626430643237306539663963122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3034'),
	(197, '807409f0-c4e8-47df-b0ba-9d9e9f80e5ed', 'financial.snap_issuance_run_completed', '01a2d328-7fe2-7066-8947-c31035310a62', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376665322d373036362d383934372d6333313033353331306136321207323032352d30341a07323032362d30342211080d180b2090921428184001480b90017a'),
	(198, 'd4204810-d17e-43fc-9602-df77655ebedb', 'financial.snap_allotment_changed', '00000000-0000-4000-8000-000000000075', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376463632d373730362d613963352d646661306238623536636534122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a07323032362d3034'),
	(199, 'e5c54554-5fbb-4e7b-98f5-9158e380c541', 'financial.snap_allotment_changed', '00000000-0000-4000-8000-000000000078', '2026-04-10 16:00:00+00', '\x0a2430316132643332382d376464642d373664642d383461392d613266643461363832353331122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3034'),
	(200, '263af241-d251-4d0e-932d-d27b01390c42', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000049', '2026-06-05 16:00:00+00', '\x0a2433626461333965662d623666372d353132342d626362322d646634333339636639326361122430316132643332382d383036612d373763372d393232662d6162323661613263373366331801222430303030303030302d303030302d343030302d383030302d3030303030303030303034392801320a323032362d30362d3330'),
	(201, '1da11ce5-5f49-4f39-a7b1-6aa40bddb953', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000051', '2026-06-05 16:00:00+00', '\x0a2433383431656639332d326433632d353761302d626131632d306234353561306265646534122430316132643332382d383036612d373763372d393232662d6162323735366366353366631801222430303030303030302d303030302d343030302d383030302d3030303030303030303035312801320a323032362d30362d3330'),
	(202, 'fe33cd8a-d85d-4067-ad7d-4627e2865c80', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000054', '2026-06-05 16:00:00+00', '\x0a2461663932363734332d366136332d353561392d383333312d663234623236306237363435122430316132643332382d383036612d373763372d393232662d6162323830623838626133381801222430303030303030302d303030302d343030302d383030302d3030303030303030303035342801320a323032362d30362d3330'),
	(203, '65cd5906-645c-483d-93fa-e64cc6cd9bbd', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000057', '2026-06-05 16:00:00+00', '\x0a2466323534363266302d626136372d356563362d616537662d333239323937333634363031122430316132643332382d383036612d373763372d393232662d6162323939636565343861331801222430303030303030302d303030302d343030302d383030302d3030303030303030303035372801320a323032362d30362d3330'),
	(204, '98d0f8a8-e8d6-4350-b8bf-bc10290d7b9f', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000089', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383138302d373466632d613930662d656563313630306336303061122430303030303030302d303030302d343030302d383030302d30303030303030303030383918012002'),
	(205, '09bc3657-b819-4361-80d8-d7963c9146c0', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000091', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383138392d373138392d386535382d383964393935373635373734122430303030303030302d303030302d343030302d383030302d30303030303030303030393118022002'),
	(206, '1fd189fb-fa4f-47db-ba60-597f5db4c1ef', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139392d373136362d613336312d653436366232323133643234122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3035'),
	(207, '23e3e2de-f97e-4b8b-a1d3-829e92acf2e0', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130326361653134646365122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3036'),
	(208, 'cb54d099-7918-4407-a2f1-1f70a69d4457', 'financial.payment_created', '00000000-0000-4000-8000-000000000089', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130333266386130373633122430303030303030302d303030302d343030302d383030302d3030303030303030303038391a2430316132643332382d383138302d373466632d613930662d6565633136303063363030612a07323032362d3036'),
	(209, 'c1fbb698-936d-4627-9cef-e606102749a9', 'financial.payment_created', '00000000-0000-4000-8000-000000000091', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130343364323766306232122430303030303030302d303030302d343030302d383030302d3030303030303030303039311a2430316132643332382d383138392d373138392d386535382d3839643939353736353737342a07323032362d3036'),
	(210, '50b49ad0-42fd-4866-b1e4-1374e3717d01', 'financial.subsidy_generation_completed', '01a2d328-8194-742f-9cc5-336c6ee8fc5b', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139342d373432662d396363352d3333366336656538666335621207323032352d30361a07323032362d30362212080b180420c08b11280640044809580c606c'),
	(211, '9ed71061-a5d2-4924-9489-f07c1d9617c8', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835326562393161633031122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3035'),
	(212, '221c4873-ad91-47a4-9296-4253fbea29b5', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835333138323434643137122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3036'),
	(213, '55791a1d-3897-44a1-9412-7c15c3397843', 'financial.payment_created', '00000000-0000-4000-8000-000000000045', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835343064393430643939122430303030303030302d303030302d343030302d383030302d303030303030303030303435222430303030303030302d303030302d343030302d383030302d3030303030303030303034382a07323032362d3035'),
	(214, 'a535df02-2c67-4e02-a797-556f911ea43d', 'financial.payment_created', '00000000-0000-4000-8000-000000000045', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835356566333037353534122430303030303030302d303030302d343030302d383030302d303030303030303030303435222430303030303030302d303030302d343030302d383030302d3030303030303030303034382a07323032362d3036'),
	(215, '4fcb4f4f-fa90-4940-b199-cf7d7857a21e', 'financial.perdiem_generation_completed', '01a2d328-81a7-7618-832a-c68e388ddadd', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161372d373631382d383332612d6336386533383864646164641207323032352d30361a07323032362d3036220e0807180420d49918280940014809'),
	(216, '3d494810-e844-4b15-86bc-b4d62ecdfa1a', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139392d373136362d613336312d653436366232323133643234122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(217, '9dd643e9-9348-4fc2-88a8-cf152c573b4d', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835326562393161633031122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(218, 'd8bb3d55-84f5-4e2d-a84c-e71120a2f810', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835343064393430643939122430303030303030302d303030302d343030302d383030302d3030303030303030303034351802'),
	(219, 'c14dbd20-6156-4ce9-901b-492f4737591e', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130326361653134646365122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(220, 'fb76d7ca-4b8b-4480-a8b7-34605d330c18', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000089', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130333266386130373633122430303030303030302d303030302d343030302d383030302d3030303030303030303038391802'),
	(221, '1cd1394b-2003-49b8-a93d-a11ca37f910a', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000091', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130343364323766306232122430303030303030302d303030302d343030302d383030302d3030303030303030303039311802'),
	(222, '96c9b651-c79b-472c-ab8c-12a5d33278e3', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835333138323434643137122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(223, '30cbf280-1a3b-49d3-80d3-07805cab19fd', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835356566333037353534122430303030303030302d303030302d343030302d383030302d3030303030303030303034351802'),
	(224, 'b94c78d8-af36-4dd4-9af4-44b8b2ef800f', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139392d373136362d613336312d653436366232323133643234122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(225, '091cd770-5b02-4936-b26a-9cf197b639bd', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835326562393161633031122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(226, '25999326-40b9-432f-b16e-27aa3638087c', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835343064393430643939122430303030303030302d303030302d343030302d383030302d3030303030303030303034351803'),
	(227, 'dcee9351-3c07-457c-b5db-5f1ac4995ca8', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130326361653134646365122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(228, 'f8213e38-c5c2-4460-8fcd-84435695a7c0', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000089', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130333266386130373633122430303030303030302d303030302d343030302d383030302d3030303030303030303038391803'),
	(229, '8442c955-e97f-4d49-b38a-d32b426e4dc2', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000091', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130343364323766306232122430303030303030302d303030302d343030302d383030302d3030303030303030303039311803'),
	(230, 'cd377b32-e4a3-42d4-ac2f-69f153c48e97', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835333138323434643137122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(231, 'ee1ec7e9-8ddc-4c5b-92c8-7f09bc332764', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383161632d373131642d623136312d613835356566333037353534122430303030303030302d303030302d343030302d383030302d3030303030303030303034351803'),
	(232, '651f3de3-d431-4f12-ae51-c1688d7b35d2', 'financial.batch_sealed', '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383163372d373534312d383365302d333064666135613463346336'),
	(233, 'ae8294cb-81b6-4aed-a599-0cf986926ed4', 'financial.snap_adverse_action_stopped', '00000000-0000-4000-8000-000000000051', '2026-06-15 16:00:00+00', '\x0a2433383431656639332d326433632d353761302d626131632d306234353561306265646534122430316132643332382d383036612d373763372d393232662d6162323735366366353366631801222430303030303030302d303030302d343030302d383030302d303030303030303030303531280530013a0a323032362d30362d3035'),
	(234, '959360e5-f631-4386-99e4-98c4de61adc6', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000000084', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383230332d373761662d613561302d613638316236336535376563122430316132643332382d383166612d373039662d616138392d3736393936383038333039361a2430303030303030302d303030302d343030302d383030302d303030303030303030303834'),
	(235, 'd4c8ccef-917a-47e3-9724-8a64799a2aa4', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000049', '2026-06-15 16:00:00+00', '\x0a2433626461333965662d623666372d353132342d626362322d646634333339636639326361122430316132643332382d383036612d373763372d393232662d6162323661613263373366331801222430303030303030302d303030302d343030302d383030302d3030303030303030303034392804320a323032362d30362d3330'),
	(236, '1039f833-8a90-4c74-8d0c-eb516df99296', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000049', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383233622d373730392d616537302d613535333337633138643862122430303030303030302d303030302d343030302d383030302d3030303030303030303034391a07323032362d3035'),
	(237, 'e74103b0-9911-4d8e-b8b2-1183476980cd', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000049', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383233622d373730392d616537302d613535343136303330373663122430303030303030302d303030302d343030302d383030302d3030303030303030303034391a07323032362d3036'),
	(238, 'ef69d820-b7ea-4b13-94f1-978562572e88', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383234312d373434312d623966372d323035363164613131333061122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3035'),
	(239, '0df4170d-7b85-4d72-b219-c4f88eb95ac8', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383234312d373434312d623966372d323035373939333932316539122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3036'),
	(240, 'f16cf7e0-9a2f-4ad4-b1a7-1bbdd17ee5c8', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383234632d373664652d616166312d663735353963386537663262122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3035'),
	(241, 'e90a1d87-4053-49e4-831a-90ef7900567f', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383234632d373664652d616166312d663735363361633932356564122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3036'),
	(242, 'db55782b-cb76-487e-8d94-8418550c025a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000057', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383234642d373535392d623331312d633430383136366265356336122430303030303030302d303030302d343030302d383030302d3030303030303030303035371a07323032362d3035'),
	(243, '5e943f7a-7b0c-4e81-8ac9-c1aedcc27734', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000057', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383234642d373535392d623331312d633430396535336637353566122430303030303030302d303030302d343030302d383030302d3030303030303030303035371a07323032362d3036'),
	(244, '2a57f7ab-ead3-4f95-a42f-3bc54fee9cd4', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383235392d373064622d393533322d366234613365313263333030122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3035'),
	(245, 'b3924db0-3f37-4544-8ed4-7aa791a5e03c', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383235392d373064622d393533322d366234626266383338313765122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3036'),
	(246, '31a27dbc-b161-4841-9c4c-d0b91b2de893', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383235632d373630642d623732392d393064356333626261303731122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3035'),
	(247, 'a35e111d-7642-48bf-b22f-ab2d4889d396', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383235632d373630642d623732392d393064363834643266653732122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3036'),
	(248, 'ffc75280-9ad2-4c16-8fa3-a6b2d730a0b4', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383236342d373533302d613135662d316439313732386164363233122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3035'),
	(249, '61f9f527-fcbd-4592-a62e-7a6f4b2ae7e0', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383236342d373533302d613135662d316439323962333637616330122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3036'),
	(250, 'b911ef27-b79d-46bc-978d-d6c01003e35e', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383236392d373466632d383138342d363263396232353434346563122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3035'),
	(251, '716a9632-d279-4730-babf-8d1d6ecb723b', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383236392d373466632d383138342d363263613633633633636336122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3036'),
	(252, '46c226e5-e53f-43ca-81be-a93a993cc6f6', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000075', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383237362d373135382d396361612d623965323738616135363935122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a07323032362d3035'),
	(253, '79d5e943-f734-445d-8509-902b96c7369a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000075', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383237362d373135382d396361612d623965333734356131363564122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a07323032362d3036'),
	(254, 'ccd184d5-8f0d-4b2b-97c2-7fcc5b35441f', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000078', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238312d373736322d613535372d323336396461336564663463122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3034'),
	(255, 'dbb58d0d-72b1-43d3-92ca-f443c47d984e', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000078', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238312d373736322d613535372d323336613735623466356236122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3035'),
	(256, 'a463b75c-34ef-4d4a-a3eb-74ca54f0d547', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000078', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238312d373736322d613535372d323336626262633638633938122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3036'),
	(257, '3e99ab76-8bf6-413d-9d02-c79d7bd382c6', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000081', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238352d373365652d396461642d336237383461386531636536122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a07323032362d3034'),
	(258, 'e7b9f6de-0347-4176-b6cd-c2044119747a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000081', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238352d373365652d396461642d336237393130663939333735122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a07323032362d3035'),
	(259, '60de2ed0-ab6d-4b60-a6b1-18ba6cec031a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000081', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238352d373365652d396461642d336237616165313137616532122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a07323032362d3036'),
	(260, 'b4f33173-7b89-415b-a6eb-9cb6497561b2', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238622d373433392d623935362d353064343136356235316164122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3035'),
	(261, 'd8f22586-32de-4e08-a2d1-9ddef2663233', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383238622d373433392d623935362d353064353634666364333438122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3036'),
	(262, '4d58a83d-6da1-406a-8916-5e28ac1e3d3e', 'financial.snap_issuance_run_completed', '01a2d328-8231-7002-9bde-ea15d74a7042', '2026-06-15 16:00:00+00', '\x0a2430316132643332382d383233312d373030322d396264652d6561313564373461373034321207323032352d30361a07323032362d30362213080d181a2080f32d2821400248097801900163'),
	(267, '5b70fee1-7bad-459e-9ba6-119fab690e9f', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000060', '2026-07-06 16:00:00+00', '\x0a2462343762316638622d393234362d353637382d383633332d393033616335383634633632122430316132643332382d383063332d373230352d626231662d3537333933646436616237611801222430303030303030302d303030302d343030302d383030302d3030303030303030303036302801320a323032362d30372d3331'),
	(268, '149f6136-2cf7-4aa3-982d-837ca7b15580', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000063', '2026-07-06 16:00:00+00', '\x0a2436616265646334342d313933652d356166362d623231342d303662303266363531313136122430316132643332382d383063332d373230352d626231662d3537336164396235363632661801222430303030303030302d303030302d343030302d383030302d3030303030303030303036332801320a323032362d30372d3331'),
	(269, '3b3a8954-dc5d-48ab-a311-59613f8e78ce', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000066', '2026-07-06 16:00:00+00', '\x0a2462363664613736652d396331322d353865362d626230322d326331346430313532386238122430316132643332382d383063332d373230352d626231662d3537336230653334643736341801222430303030303030302d303030302d343030302d383030302d3030303030303030303036362801320a323032362d30372d3331'),
	(270, '56418c31-b7c1-417c-baac-8c4e86686e96', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000069', '2026-07-06 16:00:00+00', '\x0a2430646436633333612d666439622d356634312d386232392d356237326230353230343535122430316132643332382d383063332d373230352d626231662d3537336363373338316635301801222430303030303030302d303030302d343030302d383030302d3030303030303030303036392801320a323032362d30372d3331'),
	(263, 'af492dc6-7d38-447e-86f0-907900b8fef2', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000054', '2026-07-01 16:00:00+00', '\x0a2461663932363734332d366136332d353561392d383333312d663234623236306237363435122430316132643332382d383036612d373763372d393232662d6162323830623838626133381801222430303030303030302d303030302d343030302d383030302d3030303030303030303035342802320a323032362d30362d3330'),
	(264, '707d9d33-d86e-42e0-a88b-1d0674608e75', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000057', '2026-07-01 16:00:00+00', '\x0a2466323534363266302d626136372d356563362d616537662d333239323937333634363031122430316132643332382d383036612d373763372d393232662d6162323939636565343861331801222430303030303030302d303030302d343030302d383030302d3030303030303030303035372802320a323032362d30362d3330'),
	(265, '7081c300-7a4d-4519-b0b0-c350ea7e1966', 'financial.snap_adverse_action_enacted', '00000000-0000-4000-8000-000000000054', '2026-07-01 16:00:00+00', '\x0a2461663932363734332d366136332d353561392d383333312d663234623236306237363435122430316132643332382d383036612d373763372d393232662d6162323830623838626133381801222430303030303030302d303030302d343030302d383030302d3030303030303030303035342a0a323032362d30362d3330'),
	(266, '81f850c6-c649-4f15-8137-fa9be1417f43', 'financial.snap_adverse_action_enacted', '00000000-0000-4000-8000-000000000057', '2026-07-01 16:00:00+00', '\x0a2466323534363266302d626136372d356563362d616537662d333239323937333634363031122430316132643332382d383036612d373763372d393232662d6162323939636565343861331801222430303030303030302d303030302d343030302d383030302d3030303030303030303035372a0a323032362d30362d3330'),
	(271, '413425d4-8d0e-4640-868e-83e0f1e69528', 'financial.payments_voided', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383139612d373338322d623834302d356130333266386130373633122430303030303030302d303030302d343030302d383030302d3030303030303030303038391a2430316132643332382d383138302d373466632d613930662d6565633136303063363030612806'),
	(272, '34350e4d-80ab-4884-bb26-646ed39a3ab1', 'financial.exception_changed', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361342d373233322d613336612d633739626436346639393438122430303030303030302d303030302d343030302d383030302d3030303030303030303038391801'),
	(273, 'd2be2f46-475b-425e-8ef0-7a9813b663e7', 'financial.batch_line_returned', '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383163372d373534312d383365302d3330646661356134633463361004'),
	(274, 'be850034-3534-47f5-80a9-18e2c8c33bd3', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164323061646335353261122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3037'),
	(275, 'bb0484f1-8867-4059-975b-1187119e3992', 'financial.payment_created', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164333639343431363338122430303030303030302d303030302d343030302d383030302d3030303030303030303038391a2430316132643332382d383138302d373466632d613930662d6565633136303063363030612a07323032362d3037'),
	(276, 'a9be5143-a1c5-4418-8783-9bf02d106565', 'financial.payment_created', '00000000-0000-4000-8000-000000000091', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164346261356438313538122430303030303030302d303030302d343030302d383030302d3030303030303030303039311a2430316132643332382d383138392d373138392d386535382d3839643939353736353737342a07323032362d3037'),
	(277, '6534f3f1-ab2d-4089-bce5-0d93510cc750', 'financial.subsidy_generation_completed', '01a2d328-83ab-7315-9b07-9001d38803f9', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361622d373331352d396230372d3930303164333838303366391207323032362d30371a07323032362d3037220a0804180320d0e80c6001'),
	(278, 'c2fb06eb-5d54-41cb-9530-757e452fec77', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383362662d373262612d613662632d343632373034316463353966122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3037'),
	(279, '2aadf731-b135-4a4f-b907-8295697eea49', 'financial.payment_created', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383362662d373262612d613662632d343632386236633236643233122430303030303030302d303030302d343030302d383030302d303030303030303030303435222430303030303030302d303030302d343030302d383030302d3030303030303030303034382a07323032362d3037'),
	(280, 'c14ced59-9b85-4b6a-95fd-2f5911f7cc17', 'financial.perdiem_generation_completed', '01a2d328-83b9-71ac-a407-cb3ca2a4ccfd', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383362392d373161632d613430372d6362336361326134636366641207323032362d30371a07323032362d3037220808021802209ca60c'),
	(281, '2ea73680-41d5-4af8-b8e3-b5c5b10c4dca', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164323061646335353261122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(282, '9bfec722-5d88-4555-b962-9e1a82613575', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164333639343431363338122430303030303030302d303030302d343030302d383030302d3030303030303030303038391802'),
	(283, '67c7ac01-351e-48a3-b804-16c9d024e63e', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000091', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164346261356438313538122430303030303030302d303030302d343030302d383030302d3030303030303030303039311802'),
	(284, 'baa038cc-21b3-42f4-9b30-e5ac7c3730ae', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383362662d373262612d613662632d343632373034316463353966122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(285, '2c68b11a-c25a-4352-a0a7-b20239710514', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383362662d373262612d613662632d343632386236633236643233122430303030303030302d303030302d343030302d383030302d3030303030303030303034351802'),
	(286, '475085c2-969e-46c2-a71a-b2a6b24b0e2b', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164323061646335353261122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(287, '72f0e150-e8f9-4948-a20e-2f84f5188b03', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164333639343431363338122430303030303030302d303030302d343030302d383030302d3030303030303030303038391803'),
	(288, 'edc44f36-4588-45ac-ad7c-a5b3b5931bbf', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000091', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361652d373334652d383739302d366164346261356438313538122430303030303030302d303030302d343030302d383030302d3030303030303030303039311803'),
	(289, '7c4bad13-0882-4dec-b08d-0d9994646eed', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383362662d373262612d613662632d343632373034316463353966122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(290, 'c8b5929e-d225-4b3a-ad97-eba2f529e7e6', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383362662d373262612d613662632d343632386236633236643233122430303030303030302d303030302d343030302d383030302d3030303030303030303034351803'),
	(291, '9f178024-cd14-4c01-8fce-1bc8a02b07d6', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000095', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383366322d373738372d386463632d626430316633643935326135122430303030303030302d303030302d343030302d383030302d30303030303030303030393518012002'),
	(292, '59180206-65de-4d90-9abd-775f2e110080', 'financial.payment_created', '00000000-0000-4000-8000-000000000095', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383430322d373634612d393865342d396230393365326339653635122430303030303030302d303030302d343030302d383030302d3030303030303030303039351a2430316132643332382d383366322d373738372d386463632d6264303166336439353261352a07323032362d3037'),
	(293, '0b2b8207-224a-45be-a5f1-30c5db524b07', 'financial.subsidy_generation_completed', '01a2d328-83fe-712b-981d-22159ce39b8b', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383366652d373132622d393831642d3232313539636533396238621207323032362d30371a07323032362d3037220c0805180120d0860328036001'),
	(294, 'bf294904-c136-4f17-9184-824ce59a58c3', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000095', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383430322d373634612d393865342d396230393365326339653635122430303030303030302d303030302d343030302d383030302d3030303030303030303039351802'),
	(295, '78ef9baf-183b-4623-937d-35b9b30681ab', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000097', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383431322d373233632d623131352d646666633565326530616331122430303030303030302d303030302d343030302d383030302d30303030303030303030393718012002'),
	(296, 'c3323f94-8eb8-4b62-b7f8-9634885b8cde', 'financial.payment_created', '00000000-0000-4000-8000-000000000097', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383432332d373161392d393464372d373035613233633934326666122430303030303030302d303030302d343030302d383030302d3030303030303030303039371a2430316132643332382d383431322d373233632d623131352d6466666335653265306163312a07323032362d3037'),
	(297, 'd9b7bc93-d448-4aff-83aa-5e2929a70ddc', 'financial.subsidy_generation_completed', '01a2d328-841f-7174-996b-96b5f7357f0b', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383431662d373137342d393936622d3936623566373335376630621207323032362d30371a07323032362d3037220c0806180120c8df0228046001'),
	(298, '556e59fd-d7f8-4e48-875c-2dc0b147fd8d', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000000099', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383432612d373038342d393838382d373764333063356139636139122430303030303030302d303030302d343030302d383030302d30303030303030303030393918012002'),
	(299, 'a7d785c4-1f91-4ead-8548-32c4ff438336', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000014', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383433382d373435632d626261362d653132613764366663386539122430316132643332382d376364362d373532352d386662372d3230326164366136383637381a2430303030303030302d303030302d343030302d383030302d3030303030303030303031342001'),
	(300, '998fe140-2782-4318-b4a2-0892930c250b', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000014', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383433382d373435632d626261362d653132613764366663386539122430316132643332382d376364362d373532352d386662372d3230326164366136383637381a2430303030303030302d303030302d343030302d383030302d3030303030303030303031342002'),
	(301, 'c411a59b-c8ee-45c3-ae5f-47b5cbb7c0fd', 'financial.exception_changed', '00000000-0000-4000-8000-000000000014', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383434332d373764612d396264622d316161626664343661663534122430303030303030302d303030302d343030302d383030302d3030303030303030303031341801'),
	(302, '0c1dddd3-4ab3-44b7-825f-d3445c810073', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000000016', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383434392d373437372d386366382d323931393263386365306365122430316132643332382d376364362d373532352d386662372d3230326261633339616363621a2430303030303030302d303030302d343030302d383030302d3030303030303030303031362001'),
	(303, 'f1e97844-27b0-421e-aced-b0a9e9b893ef', 'financial.placement_changed', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303434122430303030303030302d303030302d343030302d383030302d3030303030303030303034311804'),
	(304, '51bc541d-dcf1-496f-9b67-157696e70379', 'financial.exception_changed', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383435312d373239662d393531312d383835306233316362396264122430303030303030302d303030302d343030302d383030302d3030303030303030303034311801'),
	(305, '927840b7-8174-41db-a383-e7c951fc5fb4', 'financial.placement_changed', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030313031122430303030303030302d303030302d343030302d383030302d3030303030303030303034311802'),
	(306, '4acc708f-28f3-456f-acd8-e71bdd2c5163', 'financial.payment_created', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383435372d373530662d623764342d306334653065366362313931122430303030303030302d303030302d343030302d383030302d303030303030303030303431222430303030303030302d303030302d343030302d383030302d3030303030303030303130312a07323032362d3033'),
	(307, '567cf3dd-b506-414c-9e8a-9be4633830fd', 'financial.placement_changed', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030313031122430303030303030302d303030302d343030302d383030302d3030303030303030303034311803'),
	(308, '31e990f6-89fb-4aea-8246-392bb33fd0ce', 'financial.exception_changed', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383435312d373239662d393531312d383835306233316362396264122430303030303030302d303030302d343030302d383030302d3030303030303030303034311802'),
	(309, '0b3415a0-91b3-48da-ba0c-db00353e05ea', 'financial.placement_changed', '00000000-0000-4000-8000-000000000102', '2026-07-22 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030313035122430303030303030302d303030302d343030302d383030302d3030303030303030303130321801'),
	(310, '07209e57-02d9-4877-91c2-552bdd822e0d', 'financial.snap_adverse_action_reopened', '00000000-0000-4000-8000-000000000054', '2026-07-22 16:00:00+00', '\x0a2461663932363734332d366136332d353561392d383333312d663234623236306237363435122430316132643332382d383036612d373763372d393232662d6162323830623838626133381801222430303030303030302d303030302d343030302d383030302d3030303030303030303035342a0a323032362d30372d323132033532383a106c6f63616c2d63617365776f726b6572'),
	(311, '95d8cd93-3a7f-49fc-9064-920f49b00ea1', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000049', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383463662d373630642d396262372d613939356630613532393766122430303030303030302d303030302d343030302d383030302d3030303030303030303034391a07323032362d3037'),
	(312, '46267b0c-6644-49bc-b23b-27bb3ca7dcea', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383464312d373165342d393933652d616266316537366339383466122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3037'),
	(313, 'b55f750c-e3d2-4452-9ab6-2337399d39be', 'financial.snap_adverse_action_stopped', '00000000-0000-4000-8000-000000000066', '2026-07-22 16:00:00+00', '\x0a2462363664613736652d396331322d353865362d626230322d326331346430313532386238122430316132643332382d383063332d373230352d626231662d3537336230653334643736341801222430303030303030302d303030302d343030302d383030302d303030303030303030303636280530013a0a323032362d30372d3036'),
	(314, 'cf460407-63e5-43c8-a8e2-b3c054478a95', 'financial.snap_adverse_action_stopped', '00000000-0000-4000-8000-000000000069', '2026-07-22 16:00:00+00', '\x0a2430646436633333612d666439622d356634312d386232392d356237326230353230343535122430316132643332382d383063332d373230352d626231662d3537336363373338316635301801222430303030303030302d303030302d343030302d383030302d303030303030303030303639280530013a0a323032362d30372d3036'),
	(315, 'e514cc76-6ebc-49fe-a792-a8ac637a9f21', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000060', '2026-07-22 16:00:00+00', '\x0a2462343762316638622d393234362d353637382d383633332d393033616335383634633632122430316132643332382d383063332d373230352d626231662d3537333933646436616237611801222430303030303030302d303030302d343030302d383030302d3030303030303030303036302804320a323032362d30372d3331'),
	(316, '45027717-8a28-454b-a068-1ed60ffda4ff', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000000063', '2026-07-22 16:00:00+00', '\x0a2436616265646334342d313933652d356166362d623231342d303662303266363531313136122430316132643332382d383063332d373230352d626231662d3537336164396235363632661801222430303030303030302d303030302d343030302d383030302d3030303030303030303036332804320a323032362d30372d3331'),
	(317, '8c4478c2-2ea3-4883-9bd1-3d05a5499ba8', 'financial.payment_created', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306436312d373730652d386237632d363531623966386137666461122430303030303030302d303030302d343030302d383030302d3030303030303030303038391a2430316132643332382d383138302d373466632d613930662d6565633136303063363030612a07323032362d3036'),
	(318, '3596d6bf-f1db-4c7f-8464-0c30ff5d0932', 'financial.payment_created', '00000000-0000-4000-8000-000000000099', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306436312d373730652d386237632d363531633733366665316532122430303030303030302d303030302d343030302d383030302d3030303030303030303039391a2430316132643332382d383432612d373038342d393838382d3737643330633561396361392a07323032362d3037'),
	(319, '2eea098c-8526-4376-932a-9e50945321f2', 'financial.exception_changed', '00000000-0000-4000-8000-000000000008', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d376563322d373737392d386166392d333263323565616263343262122430303030303030302d303030302d343030302d383030302d3030303030303030303030381803'),
	(320, 'ff39dcb0-58f7-443e-8b05-4b1a2198eb83', 'financial.exception_changed', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383361342d373233322d613336612d633739626436346639393438122430303030303030302d303030302d343030302d383030302d3030303030303030303038391803'),
	(321, 'bcdc601c-6800-4dbf-8b38-87c8ef554aa8', 'financial.exception_changed', '00000000-0000-4000-8000-000000000008', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306437362d373033362d393038312d643031376366313336623636122430303030303030302d303030302d343030302d383030302d3030303030303030303030381801'),
	(322, 'd2aacbf5-1cd1-4fa3-a53a-403ca8b5339d', 'financial.exception_changed', '00000000-0000-4000-8000-000000000008', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306437362d373033362d393038312d643031386335653934386563122430303030303030302d303030302d343030302d383030302d3030303030303030303030381801'),
	(323, 'c5012131-ccb8-4aa2-8255-4790b00a76fb', 'financial.exception_changed', '00000000-0000-4000-8000-000000000020', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306437362d373033362d393038312d643031396666343764306335122430303030303030302d303030302d343030302d383030302d3030303030303030303032301801'),
	(324, 'd78346bc-1681-4396-a1f0-b31ae68273c4', 'financial.subsidy_generation_completed', '01a2d5dc-0cf1-7708-9156-e95e51c82bdd', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306366312d373730382d393135362d6539356535316338326264641207323032352d30371a07323032362d30372222080e180220b0db06280e40044808580b608f01b80190bf05c001b4b604c801809722'),
	(325, '0b204023-0096-4814-92d3-47a2543a514f', 'financial.payments_voided', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383435372d373530662d623764342d306334653065366362313931122430303030303030302d303030302d343030302d383030302d303030303030303030303431222430303030303030302d303030302d343030302d383030302d3030303030303030303130312805'),
	(326, '4eaed6f9-1d1c-425e-a486-b317bf871f7b', 'financial.exception_changed', '00000000-0000-4000-8000-000000000037', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d376634642d373431652d616662622d626134643436343732363034122430303030303030302d303030302d343030302d383030302d3030303030303030303033371803'),
	(327, '4f1582d4-592b-441b-9587-5150bda68fb0', 'financial.exception_changed', '00000000-0000-4000-8000-000000000041', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383435312d373239662d393531312d383835306233316362396264122430303030303030302d303030302d343030302d383030302d3030303030303030303034311803'),
	(328, '5f197078-9bcf-413b-a7ac-37ba95e08198', 'financial.exception_changed', '00000000-0000-4000-8000-000000000025', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166353661633233376261122430303030303030302d303030302d343030302d383030302d3030303030303030303032351801'),
	(329, '343aa5d7-7154-4cfb-9f66-e304e1970cc9', 'financial.exception_changed', '00000000-0000-4000-8000-000000000037', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166363132396535633834122430303030303030302d303030302d343030302d383030302d3030303030303030303033371801'),
	(330, 'c4c3621b-422f-4f71-8d5d-4ef0f5ab5022', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166373561343337343566122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(331, 'e8edd683-55ad-4d31-a499-28625186abca', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166383663623964663934122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(332, 'fd97b85a-d4c6-4ae4-8dd6-8e8a1b4f9dd9', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166393239346331323461122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(333, 'c2a4f470-426b-4421-8a09-2c9cc67d94cb', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166613337633234613264122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(334, '97632545-3c8c-4f6c-b663-e07ac49ab58a', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166623736386534373838122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(335, 'a8763ac6-13aa-463d-b243-6abb48fbb325', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166636337326532663637122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(336, '38f9a2de-d3ea-4542-8546-a48ee01d0204', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166643332363334383364122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(337, 'd8ccee2a-6beb-4b69-a25a-e67a8aa65eee', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166656530663232343536122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(338, '4b9c5a07-90c1-43c8-97b1-9904fa17da59', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663166663232396366646631122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(339, 'cd5134c1-d120-460e-887e-e65c6ab7ebf5', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306535352d373665642d383136662d663230306361313962363031122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(340, '2f346a12-5591-4943-a222-7a7fc598b41b', 'financial.perdiem_generation_completed', '01a2d5dc-0dd0-7406-8e37-57734acdd24a', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306464302d373430362d386533372d3537373334616364643234611207323032352d30371a07323032362d3037222308072809300138c8d60540074808a80102b00105b801b0ea01c00194ae26c801a8bf2c'),
	(341, '0041948a-6622-493f-b43b-b8c632d92f5d', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306436312d373730652d386237632d363531623966386137666461122430303030303030302d303030302d343030302d383030302d3030303030303030303038391802'),
	(342, '0150dd6c-93b8-4d21-a32e-7419e4e1557e', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000097', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383432332d373161392d393464372d373035613233633934326666122430303030303030302d303030302d343030302d383030302d3030303030303030303039371802'),
	(343, '91e5963f-a4dc-4da6-821c-33cdef0e952c', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000099', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306436312d373730652d386237632d363531633733366665316532122430303030303030302d303030302d343030302d383030302d3030303030303030303039391802'),
	(344, '11a34ffd-e7d1-4e28-8cec-2f385fd37667', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306436312d373730652d386237632d363531623966386137666461122430303030303030302d303030302d343030302d383030302d3030303030303030303038391803'),
	(345, '3c79a11e-7537-45d2-a4b3-1e7d3a9b03fa', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000095', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383430322d373634612d393865342d396230393365326339653635122430303030303030302d303030302d343030302d383030302d3030303030303030303039351803'),
	(346, '3358d18d-391c-4b34-af0c-387c1a3f3ec2', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000097', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383432332d373161392d393464372d373035613233633934326666122430303030303030302d303030302d343030302d383030302d3030303030303030303039371803'),
	(347, 'b5ec24cb-8e7e-41af-91d1-f7f201ffea44', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000099', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d306436312d373730652d386237632d363531633733366665316532122430303030303030302d303030302d343030302d383030302d3030303030303030303039391803'),
	(348, 'aedcb941-904b-46f1-ab40-26f50d7c212a', 'financial.batch_sealed', '01a2d328-83d7-756a-b4af-7a41e6470770', '2026-07-22 16:00:00+00', '\x0a2430316132643332382d383364372d373536612d623461662d376134316536343730373730'),
	(349, '982edf39-39e7-444a-ac08-6598f6c93cf3', 'financial.handover_sealed', '01a2d328-83d7-756a-b4af-7a41e6470770', '2026-07-22 16:00:00+00', '\x0808122430316132643332382d383364372d373536612d623461662d3761343165363437303737301801'),
	(350, '213eeded-b6dc-43de-b4bc-83b044c3db09', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000095', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313231392d373330632d623562362d636134626439656563613462122430303030303030302d303030302d343030302d383030302d3030303030303030303039351801'),
	(351, '66da4466-b6ca-4768-be71-9de859bb8b58', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000097', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313233392d373330372d383036662d646161393235393038646430122430303030303030302d303030302d343030302d383030302d3030303030303030303039371801'),
	(352, 'c65292c3-80f5-4f62-b84b-57d57fa22fba', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000099', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313235342d373730622d393632382d383637303538383664376265122430303030303030302d303030302d343030302d383030302d3030303030303030303039391801'),
	(353, '6fcb96dd-ceca-4b2a-9fd1-fc1307caabaf', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000089', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313236662d373237612d393339382d393565366334656364373465122430303030303030302d303030302d343030302d383030302d3030303030303030303038391801'),
	(354, '9ed03900-2c00-4e4c-b9f9-429d9aeebbd7', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000091', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313239362d373063352d613062612d343234653535323633663862122430303030303030302d303030302d343030302d383030302d3030303030303030303039311801'),
	(355, '050161cd-75a5-4ac9-9d20-e53ad1067bbf', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001001', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313266322d373361322d626333342d363733356238656138653164122430316132643564632d313261362d373436372d623738312d6437613233323031306361371a2430303030303030302d303030302d343030302d383030302d303030303030303031303031'),
	(356, '5cac3fbb-d26b-4619-84fe-1b95d5b70782', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001002', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313335642d373335322d613939632d356531336239653466653838122430316132643564632d313332642d373230392d383333322d6438313833646135383164321a2430303030303030302d303030302d343030302d383030302d303030303030303031303032'),
	(357, '10b579b8-5e13-41f6-8ee6-5cb149f00a9a', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001003', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313339632d373563392d396263652d336465313932386239663035122430316132643564632d313337312d373130632d623438372d3239663233393239383730621a2430303030303030302d303030302d343030302d383030302d303030303030303031303033'),
	(358, '39eb7a10-ee50-4a33-8c14-1f5f8ed47239', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001004', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313365352d373466372d626166652d333236666135616439323736122430316132643564632d313363312d373461332d623338662d3639613439613836373237631a2430303030303030302d303030302d343030302d383030302d303030303030303031303034'),
	(359, '397367e9-24cc-4093-a86e-9c892847c74d', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001005', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313433362d373533642d623961662d323565323965393133343165122430316132643564632d313366332d373136382d393862652d3662376632326231643538621a2430303030303030302d303030302d343030302d383030302d303030303030303031303035'),
	(360, 'dc490e0c-5ba6-4b05-85a0-f2c1f11f2026', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001006', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313438642d373037372d393038332d323964373265396162333230122430316132643564632d313435382d373264342d393430392d6137366161346566383361641a2430303030303030302d303030302d343030302d383030302d303030303030303031303036'),
	(361, '9acf9b7f-9a59-427f-978b-72a6d9506697', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001007', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313535372d373265362d386466662d643563323130333234306465122430303030303030302d303030302d343030302d383030302d3030303030303030313030381a2430303030303030302d303030302d343030302d383030302d303030303030303031303037'),
	(362, '919aa36f-61bf-4438-8e17-af0f0692c619', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001009', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313634322d373762352d386437632d393362306161323765343763122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d303030303030303031303039'),
	(363, 'a24d5355-8c4e-4408-abfa-9479e36eb5e4', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001011', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313733622d373037642d393638372d356365306665666637623363122430303030303030302d303030302d343030302d383030302d3030303030303030313031321a2430303030303030302d303030302d343030302d383030302d303030303030303031303131'),
	(364, '40917f7e-e747-45c3-8d92-775fb8950d9b', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001013', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313833362d373763382d383937362d616564626365636530396463122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d303030303030303031303133'),
	(365, 'cdfa10a5-ca01-4ac8-a752-1fb756dd6c0c', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001015', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d313936342d373338362d386464312d613961666630333536623436122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d303030303030303031303135'),
	(366, 'f03121bc-ac2f-401a-81d1-9dd8a16009fb', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137333038636464393365122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3037'),
	(367, 'c20bb61a-bdd1-4b67-8d80-98ef00db4742', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137343864663037626335122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3037'),
	(368, 'c1d474ae-8c99-4d71-8959-0545ab50cdba', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137353235306230666262122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3037'),
	(369, 'e491efc2-998f-44d1-a65c-e8231b657aae', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137363234623565643135122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3037'),
	(370, '661fb204-0b98-4484-a756-6cf6a59ba875', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137373533336165376439122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3037'),
	(371, 'af8700bd-5c0f-469c-96f4-738692d3c15a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000075', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137383630346337653039122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a07323032362d3037'),
	(372, '9098e075-09bc-479b-a89d-6221116e593e', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000078', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137396561613137313962122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3037'),
	(373, 'd71d1124-3795-49ce-90bf-9b0ffd2eccdf', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000081', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137616437653465653363122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a07323032362d3037'),
	(374, '7178adc5-e44a-4c7d-8aa0-c88087a10b22', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137623130366330366533122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3037'),
	(375, '10a44132-a101-49b7-9619-296003a67d71', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001001', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137633163343265313062122430303030303030302d303030302d343030302d383030302d3030303030303030313030311a07323032362d3037'),
	(376, '30a4f323-0aa7-44dc-b23a-def4f6009d93', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001002', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137643533663262343033122430303030303030302d303030302d343030302d383030302d3030303030303030313030321a07323032362d3037'),
	(377, '4728f12e-db33-4bb6-a697-e4a8cd179cde', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001003', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137653836633132353435122430303030303030302d303030302d343030302d383030302d3030303030303030313030331a07323032362d3037'),
	(378, 'c13cafe3-60a3-4db5-a8a2-3c6f3bdc3476', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001004', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393137666265346232356235122430303030303030302d303030302d343030302d383030302d3030303030303030313030341a07323032362d3037'),
	(379, '98b8bf09-bd48-4cf7-b142-07fe949bb2a1', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001005', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393138303736303837366465122430303030303030302d303030302d343030302d383030302d3030303030303030313030351a07323032362d3037'),
	(380, 'cdfcbc91-ee00-414e-b8fc-35734df72e8c', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001006', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d323030392d373265612d616663352d393138313531613539376566122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a07323032362d3037'),
	(381, '0e0e8473-7378-4b77-af6b-a662986756c3', 'financial.handover_sealed', '01a2d5dc-1faa-7241-9e75-8693585b664d', '2026-07-22 16:00:00+00', '\x0809122430316132643564632d316661612d373234312d396537352d3836393335383562363634641802'),
	(382, '68ae271f-f339-4f5c-9cb7-303803133819', 'financial.snap_issuance_run_completed', '01a2d5dc-1faa-7241-9e75-8693585b664d', '2026-07-22 16:00:00+00', '\x0a2430316132643564632d316661612d373234312d396537352d3836393335383562363634641207323032352d30371a07323032362d3037221c0818180f20f8fb1d283d4002483c9001ae01c001b89102c801a0b323'),
	(383, '95e5a6b8-b007-42a1-ae8d-6c78f0949f34', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001018', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323333362d373737372d396362362d313435363566303663393765122430303030303030302d303030302d343030302d383030302d30303030303030303130313818012002'),
	(384, 'a7f6ae22-2e4e-48bf-9da7-ad8d4a0a4e07', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001019', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323338352d373164342d383765332d336139323366643436383664122430303030303030302d303030302d343030302d383030302d30303030303030303130313918012002'),
	(385, 'f49ca6a2-54a1-48d1-b83a-295286e81610', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001020', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323363322d373034312d626338612d613535663263373037663564122430303030303030302d303030302d343030302d383030302d30303030303030303130323018012002'),
	(386, '90fb3717-937b-4737-ba06-e399fd7efdcc', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001021', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323364372d373632362d613565342d623939323631336531346137122430303030303030302d303030302d343030302d383030302d30303030303030303130323118012002'),
	(387, '79aecf7f-73eb-4fb2-9020-af59dfeeee67', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001023', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323365642d373436622d616634652d646331376562343231346531122430303030303030302d303030302d343030302d383030302d30303030303030303130323318012002'),
	(388, '8667eb73-34e0-4284-97f2-667072a44238', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001025', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323430342d373038622d383636652d373235336238393762343632122430303030303030302d303030302d343030302d383030302d30303030303030303130323518012002'),
	(389, 'c575db3f-8c95-467d-b7d4-c809a160fafe', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001027', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323431622d373763622d623666612d336339386631386432323035122430303030303030302d303030302d343030302d383030302d30303030303030303130323718022002'),
	(390, 'be010b7e-cb4b-46db-b7bd-f4f9e6660eec', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365393435333435383263122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3038'),
	(391, '49d6a4b1-1442-4708-9fb7-9b0c2fbb4a94', 'financial.payment_created', '00000000-0000-4000-8000-000000001018', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365613132613264666562122430303030303030302d303030302d343030302d383030302d3030303030303030313031381a2430316132643564632d323333362d373737372d396362362d3134353635663036633937652a07323032362d3038'),
	(392, '734eb089-77d7-4fba-97f1-6cf3f5573741', 'financial.payment_created', '00000000-0000-4000-8000-000000001019', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365623735356539366461122430303030303030302d303030302d343030302d383030302d3030303030303030313031391a2430316132643564632d323338352d373164342d383765332d3361393233666434363836642a07323032362d3038'),
	(393, '1f50d9d8-b49d-449e-8e89-a3de90aeb1e6', 'financial.payment_created', '00000000-0000-4000-8000-000000001020', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365636533326563393963122430303030303030302d303030302d343030302d383030302d3030303030303030313032301a2430316132643564632d323363322d373034312d626338612d6135356632633730376635642a07323032362d3038'),
	(394, '5439445c-475b-4985-8d8a-2b87d7387304', 'financial.payment_created', '00000000-0000-4000-8000-000000001021', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365646661616134373838122430303030303030302d303030302d343030302d383030302d3030303030303030313032311a2430316132643564632d323364372d373632362d613565342d6239393236313365313461372a07323032362d3038'),
	(395, 'c6d3552f-0b96-4773-8f7d-aefa52c604a4', 'financial.payment_created', '00000000-0000-4000-8000-000000001023', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365653136643136313031122430303030303030302d303030302d343030302d383030302d3030303030303030313032331a2430316132643564632d323365642d373436622d616634652d6463313765623432313465312a07323032362d3038'),
	(396, '0f0958fb-4a7e-4931-991d-92b9410585e2', 'financial.payment_created', '00000000-0000-4000-8000-000000001025', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365666562626664616431122430303030303030302d303030302d343030302d383030302d3030303030303030313032351a2430316132643564632d323430342d373038622d383636652d3732353362383937623436322a07323032362d3038'),
	(397, '12f43b37-5553-401b-8904-60fae67776df', 'financial.payment_created', '00000000-0000-4000-8000-000000001027', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663366303638343535666136122430303030303030302d303030302d343030302d383030302d3030303030303030313032371a2430316132643564632d323431622d373763622d623666612d3363393866313864323230352a07323032362d3037'),
	(398, '96967590-a05a-4578-93c3-9d0fee023797', 'financial.payment_created', '00000000-0000-4000-8000-000000001027', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663366313635323436396134122430303030303030302d303030302d343030302d383030302d3030303030303030313032371a2430316132643564632d323431622d373763622d623666612d3363393866313864323230352a07323032362d3038'),
	(399, 'fb2dc342-1e9a-47bd-a694-51c1ecd85839', 'financial.subsidy_generation_completed', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323433622d373361622d613234352d6637633461343662356639651207323032352d30381a07323032362d303822220815180920d09d25281040044807581560d801b80190bf05c001b4b604c80190f41d'),
	(400, '016f300e-6882-48a1-b066-aee9db3f4e1d', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323462642d373232332d616439302d373264366534663533316239122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3038'),
	(401, 'bab6efc3-476b-46cd-997f-8c8272f72b24', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323463612d373362382d613634352d633231303531306665666239122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(402, '711adf8c-0820-43fd-b8fa-cecdb920fa43', 'financial.perdiem_generation_completed', '01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323439332d373262312d386330642d3864666535386330613862301207323032352d30381a07323032362d303822200807180120c8d605280940074807b00106b801b0ea01c00194ae26c801e0e826'),
	(403, '1498af2e-4865-4ca4-bce9-866b363f7f7d', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663366303638343535666136122430303030303030302d303030302d343030302d383030302d3030303030303030313032371802'),
	(404, 'fd540b97-554e-4eb6-bf51-4175d02669cc', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365393435333435383263122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(405, '45d068a9-1a62-426c-9ae1-f1525487cd99', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001018', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365613132613264666562122430303030303030302d303030302d343030302d383030302d3030303030303030313031381802'),
	(406, '7aa87d10-1cfe-4136-be74-4f8334422199', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001019', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365623735356539366461122430303030303030302d303030302d343030302d383030302d3030303030303030313031391802'),
	(407, '02cb8f52-b651-4642-af89-898eb408a407', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001020', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365636533326563393963122430303030303030302d303030302d343030302d383030302d3030303030303030313032301802'),
	(408, '0d7af3f6-4c69-4c04-a7a2-3c1a8ff3fc0f', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001021', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365646661616134373838122430303030303030302d303030302d343030302d383030302d3030303030303030313032311802'),
	(409, 'b35a9c10-8ab1-4d24-b1e8-584966d28c9c', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001023', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365653136643136313031122430303030303030302d303030302d343030302d383030302d3030303030303030313032331802'),
	(410, 'a03a58bb-9cc8-49c3-9217-6fb008be85a1', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001025', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365666562626664616431122430303030303030302d303030302d343030302d383030302d3030303030303030313032351802'),
	(411, '5be6f095-be99-4492-9f36-7a6cdf757fea', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663366313635323436396134122430303030303030302d303030302d343030302d383030302d3030303030303030313032371802'),
	(412, '6878451f-d453-437f-8b4f-513ab9b43a21', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323462642d373232332d616439302d373264366534663533316239122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(413, '80877c50-521d-49e0-84c1-1c335b849d81', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663366303638343535666136122430303030303030302d303030302d343030302d383030302d3030303030303030313032371803'),
	(414, '3747021a-611f-4bd6-a971-c766526fcaa2', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365393435333435383263122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(415, 'a1cb4838-0a1b-4b03-a7d4-e0e22ea5a886', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001018', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365613132613264666562122430303030303030302d303030302d343030302d383030302d3030303030303030313031381803'),
	(416, 'b3c1fba9-5a28-46ca-8189-9355e1a0761c', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001019', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365623735356539366461122430303030303030302d303030302d343030302d383030302d3030303030303030313031391803'),
	(417, '53103799-50cd-4fe9-9204-04d3303a3956', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001020', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365636533326563393963122430303030303030302d303030302d343030302d383030302d3030303030303030313032301803'),
	(418, 'a4627168-849c-450c-a22c-d8849ab1bc9d', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001021', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365646661616134373838122430303030303030302d303030302d343030302d383030302d3030303030303030313032311803'),
	(419, '0d410e9a-2781-457e-a7ea-f00265851093', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001023', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365653136643136313031122430303030303030302d303030302d343030302d383030302d3030303030303030313032331803'),
	(420, '537e8f51-a952-4fa1-aaaa-d5727a39f260', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001025', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663365666562626664616431122430303030303030302d303030302d343030302d383030302d3030303030303030313032351803'),
	(421, '020db0c3-4f47-4979-8658-9c1f3e17db6a', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323435382d373336362d386536662d663366313635323436396134122430303030303030302d303030302d343030302d383030302d3030303030303030313032371803'),
	(422, '6e428b57-aec2-4b99-a6c1-2627fcf72b44', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323462642d373232332d616439302d373264366534663533316239122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(423, '499f43c0-4a38-4311-9af2-e72235045e54', 'financial.batch_sealed', '01a2d5dc-2597-74df-9053-b6d3b984cd18', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323539372d373464662d393035332d623664336239383463643138'),
	(424, 'ce39137e-fbeb-4a12-a17f-4f2c63a1471b', 'financial.handover_sealed', '01a2d5dc-2597-74df-9053-b6d3b984cd18', '2026-08-03 16:00:00+00', '\x080a122430316132643564632d323539372d373464662d393035332d6236643362393834636431381801'),
	(425, '0482a64b-81cd-499b-b66e-d642fdb73c28', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000049', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656339613334326166303835122430303030303030302d303030302d343030302d383030302d3030303030303030303034391a07323032362d3038'),
	(426, '81eae054-8624-4f6a-b813-47bd9789a74e', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656339623563633038396661122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3038'),
	(427, '74842599-8e68-4c8f-825a-6d44be421ae7', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656339636339396234646165122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3038'),
	(428, '7291586d-8aa3-45fe-9b92-53b5add4d334', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656339646662633534366239122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3038'),
	(429, '6875ce98-9fdf-42ac-8e18-d8f29e1e241a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656339656565336130616531122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3038'),
	(430, 'e26c9de5-583b-43d3-b7ec-021c86bdcfc2', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656339666635356233366439122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3038'),
	(431, '75c359e0-f8d5-4df7-944d-0d9e16f0db5a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361306234383438303932122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3038'),
	(432, 'c25c0c88-042b-4fe0-b403-9b07d6209aee', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000075', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361316632666534653131122430303030303030302d303030302d343030302d383030302d3030303030303030303037351a07323032362d3038'),
	(433, '0308ac6e-9a74-43a4-b7c7-905885f95e95', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000078', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361323137383931336266122430303030303030302d303030302d343030302d383030302d3030303030303030303037381a07323032362d3038'),
	(434, '00e174f0-c1bc-46d7-8462-d74aba1831ce', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000081', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361333333363736643762122430303030303030302d303030302d343030302d383030302d3030303030303030303038311a07323032362d3038'),
	(435, '6ab4287c-8bb1-45a6-873a-631f73b27222', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361343362313166323962122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3038'),
	(436, 'a93416be-ccf4-4ed9-8736-ce7b088caf45', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001001', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361353936326332633437122430303030303030302d303030302d343030302d383030302d3030303030303030313030311a07323032362d3038'),
	(437, '455dc535-547e-4074-9091-d8a6b5e3c0db', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001002', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361366238666334633062122430303030303030302d303030302d343030302d383030302d3030303030303030313030321a07323032362d3038'),
	(438, '4ec9306e-cbec-4664-acae-2e0cf2199c0a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001003', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361376164323362663836122430303030303030302d303030302d343030302d383030302d3030303030303030313030331a07323032362d3038'),
	(439, 'd3928955-ebbb-493e-be38-b3afc1db9f5d', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001004', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361386135623565666633122430303030303030302d303030302d343030302d383030302d3030303030303030313030341a07323032362d3038'),
	(440, '4c6207ac-4448-4947-9f37-0629bc29e806', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001005', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361393737626437386634122430303030303030302d303030302d343030302d383030302d3030303030303030313030351a07323032362d3038'),
	(441, '0ea65f05-1229-4d7f-a16b-8162ac44f626', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001006', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361613931373733366535122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a07323032362d3038'),
	(442, '331a06ee-1f2b-4913-837d-6e608879ae96', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001007', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361626339663935326666122430303030303030302d303030302d343030302d383030302d3030303030303030313030371a07323032362d3038'),
	(443, 'a4e735a0-9730-44c0-8235-740febf436ed', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001009', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361633932616238613334122430303030303030302d303030302d343030302d383030302d3030303030303030313030391a07323032362d3038'),
	(444, '27b8b318-e494-49d1-89c1-479e2e798c6e', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001013', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361643537313933353634122430303030303030302d303030302d343030302d383030302d3030303030303030313031331a07323032362d3038'),
	(445, '87df2563-d54f-4a35-b3e8-6e402bb3b47a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001015', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323639372d373162322d383864382d656361656335356631343737122430303030303030302d303030302d343030302d383030302d3030303030303030313031351a07323032362d3038'),
	(446, 'f8648301-deaf-4136-862b-b53cd643220e', 'financial.handover_sealed', '01a2d5dc-265d-733d-90bf-214bf8855506', '2026-08-03 16:00:00+00', '\x080b122430316132643564632d323635642d373333642d393062662d3231346266383835353530361802'),
	(447, 'e8b9a482-247b-49d5-ba41-3022a7055770', 'financial.snap_issuance_run_completed', '01a2d5dc-265d-733d-90bf-214bf8855506', '2026-08-03 16:00:00+00', '\x0a2430316132643564632d323635642d373333642d393062662d3231346266383835353530361207323032352d30381a07323032362d3038221c0818181520f8ce2c284c4002483790019e01c001b89102c801a0b323'),
	(448, '65b26afe-0b3c-4d49-b159-9eed1b3a6025', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000001009', '2026-08-05 16:00:00+00', '\x0a2432626234373366652d346238652d353437632d613066322d333939646661343930346237122430316132643564632d316132332d373666662d396239362d6531663139373835643632381801222430303030303030302d303030302d343030302d383030302d3030303030303030313030392801320a323032362d30382d3331'),
	(449, '3e2c53d9-b662-4589-9cd4-42fa48ad34fa', 'financial.snap_closure_noticed', '00000000-0000-4000-8000-000000001009', '2026-08-05 16:00:00+00', '\x0a2432626234373366652d346238652d353437632d613066322d333939646661343930346237122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d303030303030303031303039220a323032362d30382d30352a0a323032362d30382d3331380648c0b8025a0a323032362d31312d3033620a323032362d30382d31396a07323032362d3038720a323032362d30392d3330'),
	(450, '6ea50f78-9f51-4323-95c8-08d3f8fc79b9', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000001009', '2026-09-01 16:00:00+00', '\x0a2432626234373366652d346238652d353437632d613066322d333939646661343930346237122430316132643564632d316132332d373666662d396239362d6531663139373835643632381801222430303030303030302d303030302d343030302d383030302d3030303030303030313030392802320a323032362d30382d3331'),
	(451, '86eef6a8-5a09-4dac-afa7-9215b974e84a', 'financial.snap_adverse_action_enacted', '00000000-0000-4000-8000-000000001009', '2026-09-01 16:00:00+00', '\x0a2432626234373366652d346238652d353437632d613066322d333939646661343930346237122430316132643564632d316132332d373666662d396239362d6531663139373835643632381801222430303030303030302d303030302d343030302d383030302d3030303030303030313030392a0a323032362d30382d3331'),
	(452, 'a3fdf091-b2e4-4915-b370-ecbdd719a1fe', 'financial.snap_adverse_action_enacted', '00000000-0000-4000-8000-000000001009', '2026-09-02 16:00:00+00', '\x0a2432626234373366652d346238652d353437632d613066322d333939646661343930346237122430316132643564632d316132332d373666662d396239362d6531663139373835643632381801222430303030303030302d303030302d343030302d383030302d3030303030303030313030392a0a323032362d30392d3132'),
	(453, '388ade01-a49d-439b-be86-b1c20429948b', 'financial.snap_closure_noticed', '00000000-0000-4000-8000-000000001009', '2026-09-02 16:00:00+00', '\x0a2432626234373366652d346238652d353437632d613066322d333939646661343930346237122430303030303030302d303030302d343030302d383030302d3030303030303030313031301a2430303030303030302d303030302d343030302d383030302d303030303030303031303039220a323032362d30392d30322a0a323032362d30392d3132380648c0b8025a0a323032362d31322d3031620a323032362d30392d31366a07323032362d3038720a323032362d31302d3132'),
	(454, '69a65c2c-32fc-4026-bf19-ce818d690572', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001029', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d336530312d373762632d393964372d373161396662326631613138122430316132643564632d333836652d373762382d623364342d3066313134623732623633371a2430303030303030302d303030302d343030302d383030302d303030303030303031303239'),
	(455, '2e729bde-a87d-4475-ba43-f2984f9b00a7', 'financial.payment_created', '00000000-0000-4000-8000-000000001027', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323538306466313265656131122430303030303030302d303030302d343030302d383030302d3030303030303030313032371a2430316132643564632d323431622d373763622d623666612d3363393866313864323230352a07323032362d3039'),
	(456, '29194187-367c-4c22-b673-5a0d1f08e764', 'financial.payment_created', '00000000-0000-4000-8000-000000001019', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537626334373165623362122430303030303030302d303030302d343030302d383030302d3030303030303030313031391a2430316132643564632d323338352d373164342d383765332d3361393233666434363836642a07323032362d3039'),
	(457, '85b6aa16-d366-497c-a24e-a40a092ed4e9', 'financial.payment_created', '00000000-0000-4000-8000-000000001025', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537663136653833393334122430303030303030302d303030302d343030302d383030302d3030303030303030313032351a2430316132643564632d323430342d373038622d383636652d3732353362383937623436322a07323032362d3039'),
	(458, '24e8e025-607f-417a-bc60-c178e3772975', 'financial.payment_created', '00000000-0000-4000-8000-000000001020', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537633931633335623435122430303030303030302d303030302d343030302d383030302d3030303030303030313032301a2430316132643564632d323363322d373034312d626338612d6135356632633730376635642a07323032362d3039'),
	(459, '4318ac91-a0c9-4800-aeaa-61428cf1cb76', 'financial.payment_created', '00000000-0000-4000-8000-000000001023', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537656131313532636166122430303030303030302d303030302d343030302d383030302d3030303030303030313032331a2430316132643564632d323365642d373436622d616634652d6463313765623432313465312a07323032362d3039'),
	(460, '9bec470a-3799-4404-9fed-c2ef80bc9888', 'financial.payment_created', '00000000-0000-4000-8000-000000001018', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537613361623434623466122430303030303030302d303030302d343030302d383030302d3030303030303030313031381a2430316132643564632d323333362d373737372d396362362d3134353635663036633937652a07323032362d3039'),
	(461, '1dd2f830-e070-4f7e-bf14-1157cf22d20b', 'financial.payment_created', '00000000-0000-4000-8000-000000001021', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537643236336436393730122430303030303030302d303030302d343030302d383030302d3030303030303030313032311a2430316132643564632d323364372d373632362d613565342d6239393236313365313461372a07323032362d3039'),
	(462, '0db14372-098e-41b9-9716-be0705e57e0f', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537396531386430616333122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3039'),
	(463, 'fd7d747f-fd16-4daa-a626-19fd312a4f24', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333438622d373236332d613539342d356230656133393431613563122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3039'),
	(464, '896b869b-a157-42e7-88c9-cccff0aec3b2', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323538306466313265656131122430303030303030302d303030302d343030302d383030302d3030303030303030313032371803'),
	(465, 'c6e2a1b3-0eb1-4c17-8017-0a9abcfc7853', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001019', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537626334373165623362122430303030303030302d303030302d343030302d383030302d3030303030303030313031391803'),
	(466, 'd3b783e4-e69e-40b1-9604-162f06fc0d2c', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001025', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537663136653833393334122430303030303030302d303030302d343030302d383030302d3030303030303030313032351803'),
	(467, '96c453a1-e813-49f8-ad4b-f531bbffb12b', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001020', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537633931633335623435122430303030303030302d303030302d343030302d383030302d3030303030303030313032301803'),
	(468, '479a4565-1982-4892-b511-57fcb0af27c3', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001023', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537656131313532636166122430303030303030302d303030302d343030302d383030302d3030303030303030313032331803'),
	(469, 'df74ce8d-d1a8-4c07-b24a-5bb3e15df4d5', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001018', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537613361623434623466122430303030303030302d303030302d343030302d383030302d3030303030303030313031381803'),
	(470, 'b795feae-58ff-4668-846b-a95c892fd710', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001021', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537643236336436393730122430303030303030302d303030302d343030302d383030302d3030303030303030313032311803'),
	(471, '881a2297-6ccb-4c5f-b1c5-0059b4c19bba', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333432342d373335332d396635372d323537396531386430616333122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(472, 'f82f7021-834b-464a-9a50-b6d89cc314dd', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-09-02 16:00:00+00', '\x0a2430316132643564632d333438622d373236332d613539342d356230656133393431613563122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(473, '58396b80-5427-4467-9c69-6230ca59f234', 'financial.handover_sealed', '01a2d5dc-34e4-7150-9447-b9751dbae142', '2026-09-02 16:00:00+00', '\x080c122430316132643564632d333465342d373135302d393434372d62393735316462616531343218012001'),
	(474, '7b4997e5-a26b-47ef-af6c-0a482eb44623', 'financial.handover_sealed', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', '2026-09-02 16:00:00+00', '\x080d122430316132643564632d333839382d373164322d396432622d39343930616563353732623318022001'),
	(475, '471a9472-34eb-43d0-b787-ebf11d904b60', 'operations.server_hold_placed', '6f0ec27e-fed4-4432-a5f8-08634386065e', '2026-09-02 16:00:00+00', '\x0a2436663065633237652d666564342d343433322d613566382d3038363334333836303635651001'),
	(477, 'bc47bc6e-8756-4b39-852c-a5c1e1e3e867', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323333362d373737372d396362362d313435363566303663393765122430303030303030302d303030302d343030302d383030302d3030303030303030313031381a2430316132643564632d336638612d373765622d393538322d653534383335373136316633220a323032362d30382d3031'),
	(478, '11e26da0-7f8f-4ee8-af56-4f9b6c46670b', 'financial.exception_changed', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336638652d373635322d613362372d633832646338346530353165122430303030303030302d303030302d343030302d383030302d3030303030303030313031381801'),
	(479, 'c9933569-6c20-4e19-a39c-e41cb5b65a45', 'financial.exception_changed', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336638652d373635322d613362372d633832653039633735306661122430303030303030302d303030302d343030302d383030302d3030303030303030313031381801'),
	(480, '2b099e72-9b0d-465d-8a78-c6305c819c0c', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323333362d373737372d396362362d313435363566303663393765122430303030303030302d303030302d343030302d383030302d3030303030303030313031381a2430316132643564632d336639332d373466332d386365392d333338663962383438333737220a323032362d30392d3031'),
	(481, '3ea554f7-054d-48b2-8fe5-7503ec87b831', 'financial.exception_changed', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336638652d373635322d613362372d633832653039633735306661122430303030303030302d303030302d343030302d383030302d3030303030303030313031381803'),
	(482, '12841a20-f700-461d-9ca1-107a7732ea16', 'financial.exception_changed', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336639372d373430302d386562632d343838653933663337316436122430303030303030302d303030302d343030302d383030302d3030303030303030313031381801'),
	(483, '1685730d-ecfc-485a-a545-98b974534499', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336661372d373634662d393539612d313461666530366432356466122430316132643564632d323435382d373336362d386536662d6633656131326132646665621a2430303030303030302d303030302d343030302d383030302d3030303030303030313031382001'),
	(484, '1df94f88-54e4-49bf-a26f-dfa78c6a7847', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336661372d373634662d393539612d313461666530366432356466122430316132643564632d323435382d373336362d386536662d6633656131326132646665621a2430303030303030302d303030302d343030302d383030302d3030303030303030313031382002'),
	(485, '6cf66d31-db63-4b72-bb13-407fe7fc479d', 'financial.debt_entry_posted', '01a2d5dc-3fbe-7172-b94a-a69967f58dc0', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336662652d373137322d623934612d613639393637663538646330122430316132643564632d336662652d373137322d623934612d613639616237326466343937180120b0ea01'),
	(486, '3e5b3a39-6e22-4cb6-83c7-17d981fef9ed', 'financial.exception_changed', '00000000-0000-4000-8000-000000001018', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336638652d373635322d613362372d633832646338346530353165122430303030303030302d303030302d343030302d383030302d3030303030303030313031381803'),
	(487, '41a2bfe8-7628-4e1d-8a2e-a0c976e14ff2', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323338352d373164342d383765332d336139323366643436383664122430303030303030302d303030302d343030302d383030302d3030303030303030313031391a2430316132643564632d336664612d373766662d616139322d373930393363653166643131220a323032362d30382d3031'),
	(488, '5286f48f-49d8-4c6e-a854-14ed92ef9063', 'financial.exception_changed', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336664662d373162382d613163302d643731396239643531653563122430303030303030302d303030302d343030302d383030302d3030303030303030313031391801'),
	(489, '3286872a-8f08-437d-b787-ea7657043177', 'financial.exception_changed', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336664662d373162382d613163302d643731613637353164393736122430303030303030302d303030302d343030302d383030302d3030303030303030313031391801'),
	(490, 'ca26569d-2c76-4d58-af8d-c4a61d86a757', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323338352d373164342d383765332d336139323366643436383664122430303030303030302d303030302d343030302d383030302d3030303030303030313031391a2430316132643564632d336665382d373061612d393166352d323361343434646337613732220a323032362d30392d3031'),
	(491, '5e2917b4-729a-43ab-8051-5f6eb95b8394', 'financial.exception_changed', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336664662d373162382d613163302d643731613637353164393736122430303030303030302d303030302d343030302d383030302d3030303030303030313031391803'),
	(492, '47485778-243d-4d62-aac0-e6a899a99504', 'financial.exception_changed', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336665652d373733362d393662372d363962646230313862633530122430303030303030302d303030302d343030302d383030302d3030303030303030313031391801'),
	(493, '62f5607a-98ba-4c31-8526-554e48be7d2b', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336666382d373332362d393161342d636464666230636263306162122430316132643564632d323435382d373336362d386536662d6633656237353565393664611a2430303030303030302d303030302d343030302d383030302d3030303030303030313031392001'),
	(494, '3ed7d5e3-2be4-4aab-b70c-bda5c51e2546', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336666382d373332362d393161342d636464666230636263306162122430316132643564632d323435382d373336362d386536662d6633656237353565393664611a2430303030303030302d303030302d343030302d383030302d3030303030303030313031392002'),
	(495, '963feaae-656c-45ac-b7b4-87feae80704b', 'financial.debt_entry_posted', '01a2d5dc-4004-74f5-bbf7-8a9ca8b40407', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343030342d373466352d626266372d386139636138623430343037122430316132643564632d343030342d373466352d626266372d386139643235343165633062180120b0ea01'),
	(496, '7b5b4725-8f58-41d7-a739-2cfe5fa5cb45', 'financial.exception_changed', '00000000-0000-4000-8000-000000001019', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336664662d373162382d613163302d643731396239643531653563122430303030303030302d303030302d343030302d383030302d3030303030303030313031391803'),
	(497, 'fb03c7be-4a22-4456-9a67-c49df6e805ab', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323363322d373034312d626338612d613535663263373037663564122430303030303030302d303030302d343030302d383030302d3030303030303030313032301a2430316132643564632d343031632d373232302d613662342d396635316164346365343161220a323032362d30382d3031'),
	(498, '850cef14-cc39-459b-ab43-139bbd6f9543', 'financial.exception_changed', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343031662d373662322d396339332d373162323463363336323130122430303030303030302d303030302d343030302d383030302d3030303030303030313032301801'),
	(499, '889fd266-0466-4f01-8bfb-e3fbe7d7a51c', 'financial.exception_changed', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343031662d373662322d396339332d373162333335653765316465122430303030303030302d303030302d343030302d383030302d3030303030303030313032301801'),
	(500, 'b9f41fd5-6595-46f2-aa61-a5d4b21eb865', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323363322d373034312d626338612d613535663263373037663564122430303030303030302d303030302d343030302d383030302d3030303030303030313032301a2430316132643564632d343032372d373030652d613736332d303463623464626230626238220a323032362d30392d3031'),
	(501, 'cdcbc558-ec33-44a4-bb05-6ded2a1f8f1f', 'financial.exception_changed', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343031662d373662322d396339332d373162333335653765316465122430303030303030302d303030302d343030302d383030302d3030303030303030313032301803'),
	(502, '1603e068-c77c-4d86-aa33-809f4eaa3785', 'financial.exception_changed', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343032632d373565322d396635332d313163616563653564356538122430303030303030302d303030302d343030302d383030302d3030303030303030313032301801'),
	(503, '78c4094f-07e9-4b65-9137-ddd5483055ac', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343033352d373737372d626435312d643465646632623130323338122430316132643564632d323435382d373336362d386536662d6633656365333265633939631a2430303030303030302d303030302d343030302d383030302d3030303030303030313032302001'),
	(504, 'f5504680-363a-49ed-9f66-35fd82f67d5e', 'financial.adjustment_changed', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343033352d373737372d626435312d643465646632623130323338122430316132643564632d323435382d373336362d386536662d6633656365333265633939631a2430303030303030302d303030302d343030302d383030302d3030303030303030313032302002'),
	(505, '7963b412-e774-49d3-9c63-64359c281157', 'financial.debt_entry_posted', '01a2d5dc-4042-7143-8688-c97cb1fe733c', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343034322d373134332d383638382d633937636231666537333363122430316132643564632d343034322d373134332d383638382d633937643562323731633761180120b0ea01'),
	(506, '4e0133cb-5ff9-4027-aa4e-5f3891f28e13', 'financial.exception_changed', '00000000-0000-4000-8000-000000001020', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343031662d373662322d396339332d373162323463363336323130122430303030303030302d303030302d343030302d383030302d3030303030303030313032301803'),
	(507, '9341db91-58fa-4101-bbf2-003b73f5cfb4', 'financial.debt_plan_recorded', '01a2d5dc-3fbe-7172-b94a-a69967f58dc0', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d336662652d373137322d623934612d61363939363766353864633010904e'),
	(508, 'd3941f20-147b-4ad2-95b9-a54cbd7d05f0', 'financial.debt_plan_recorded', '01a2d5dc-4004-74f5-bbf7-8a9ca8b40407', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343030342d373466352d626266372d38613963613862343034303710f02e'),
	(509, '0dbfcd94-4988-4425-a256-152142dec8d2', 'financial.debt_proposal_changed', '01a2d5dc-4042-7143-8688-c97cb1fe733c', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343034322d373134332d383638382d633937636231666537333363122430316132643564632d343036342d373562332d386562332d6236633535616431313061621801'),
	(510, 'a7feaf26-de5a-4887-9a06-cef03b38b61d', 'financial.debt_entry_posted', '01a2d5dc-4042-7143-8688-c97cb1fe733c', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343034322d373134332d383638382d633937636231666537333363122430316132643564632d343036662d373437652d386234392d653032636433653630323231180320a0a2ffffffffffffff01'),
	(511, '3e4e1f3c-5f95-4f80-8d89-20de72e1eb26', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001021', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323364372d373632362d613565342d623939323631336531346137122430303030303030302d303030302d343030302d383030302d3030303030303030313032311a2430316132643564632d343037382d373430372d616266612d343061306366633263366130220a323032362d30382d3031'),
	(512, '5019356c-c1c3-4d8d-a56b-e97e9fdcccb5', 'financial.exception_changed', '00000000-0000-4000-8000-000000001021', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343037622d373163362d626261632d623031386362633339616636122430303030303030302d303030302d343030302d383030302d3030303030303030313032311801'),
	(513, 'b06eec5d-3e50-42ff-8edd-4cbc7814299c', 'financial.exception_changed', '00000000-0000-4000-8000-000000001021', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343037622d373163362d626261632d623031396538346166616139122430303030303030302d303030302d343030302d383030302d3030303030303030313032311801'),
	(514, '567b8faf-ae50-4638-b818-0326d14900d1', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001021', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323364372d373632362d613565342d623939323631336531346137122430303030303030302d303030302d343030302d383030302d3030303030303030313032311a2430316132643564632d343038302d373730372d616566662d616566343765376633666464220a323032362d30392d3031'),
	(515, '4be2238a-5998-40f3-8348-7b0b45f92c94', 'financial.exception_changed', '00000000-0000-4000-8000-000000001021', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343037622d373163362d626261632d623031396538346166616139122430303030303030302d303030302d343030302d383030302d3030303030303030313032311803'),
	(516, 'ac90c10a-7dc0-4f77-8930-02c8efe39a39', 'financial.exception_changed', '00000000-0000-4000-8000-000000001021', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343038322d373437632d393330342d336430353532306531643461122430303030303030302d303030302d343030302d383030302d3030303030303030313032311801'),
	(517, 'e25ffa36-1c3e-40ab-88d3-765947785fa2', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001023', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323365642d373436622d616634652d646331376562343231346531122430303030303030302d303030302d343030302d383030302d3030303030303030313032331a2430316132643564632d343038392d373734612d393138632d663238366532643166396565220a323032362d30382d3031'),
	(518, 'f632b473-0c61-439f-a782-e1f609a3b979', 'financial.exception_changed', '00000000-0000-4000-8000-000000001023', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343038622d373361392d613262332d393536303730633939666634122430303030303030302d303030302d343030302d383030302d3030303030303030313032331801'),
	(519, '2c503a3e-6ba5-4bcf-abe1-b1ad31c864d8', 'financial.exception_changed', '00000000-0000-4000-8000-000000001023', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343038622d373361392d613262332d393536316439656562313331122430303030303030302d303030302d343030302d383030302d3030303030303030313032331801'),
	(520, 'b6716eea-7f6a-4d10-8ceb-74761219d54a', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001023', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323365642d373436622d616634652d646331376562343231346531122430303030303030302d303030302d343030302d383030302d3030303030303030313032331a2430316132643564632d343039302d373036342d616264392d396636383637656634396638220a323032362d30392d3031'),
	(521, '8cdfc428-3312-4050-8434-004518f21bca', 'financial.exception_changed', '00000000-0000-4000-8000-000000001023', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343038622d373361392d613262332d393536316439656562313331122430303030303030302d303030302d343030302d383030302d3030303030303030313032331803'),
	(522, '2feed2f1-f0a9-4ae5-87ac-b1d5d75f7c5d', 'financial.exception_changed', '00000000-0000-4000-8000-000000001023', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343039322d373138362d613166312d353531343664336362653231122430303030303030302d303030302d343030302d383030302d3030303030303030313032331801'),
	(523, 'c42a3c5a-c3ca-4621-8073-b7ef2b56b568', 'financial.exception_changed', '00000000-0000-4000-8000-000000001021', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343037622d373163362d626261632d623031386362633339616636122430303030303030302d303030302d343030302d383030302d3030303030303030313032311802'),
	(524, 'dbdde409-3b35-4838-ac1f-ddec48b04b4f', 'financial.payment_created', '00000000-0000-4000-8000-000000001023', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343061382d373633342d393738642d303663633034373031646230122430303030303030302d303030302d343030302d383030302d3030303030303030313032332a07323032362d3038'),
	(525, '5524040b-ecbf-40d9-8e22-02fcad150fba', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303031122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430316132643564632d343062312d373133632d626361652d376437313761376235353033220a323032362d30322d3031'),
	(526, '3f20c83d-5f6a-499a-9786-2da168e14adf', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366343437303137656334122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(527, '84731b6e-be26-42f0-b706-48b83b56051a', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366353031396166643762122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(528, '64068b5a-ef85-4552-9a24-814ca4d771a6', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366366462623634386531122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(529, '3963c845-10ac-486c-b4a4-5bccb3ff0c5f', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366373135383733373964122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(530, 'd00acc3c-208b-4d3e-ad15-6ef4ba843c04', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366383530616336383662122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(531, '340923ab-2577-43ab-b452-9f8c9d3ab254', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366396464303537333432122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(532, '9773c1cb-cd09-4982-bfa4-31771689e0fd', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366616238616665366431122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(533, 'e1f6c094-9236-47cb-93b6-6bfeb222116d', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366626634313335373233122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(534, '9b7d0ac3-ff23-4abb-b48d-615d8809fd87', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303030303031122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430316132643564632d343062392d373737622d393831352d613964663361363765623038220a323032362d30332d3031'),
	(535, '8cb79a34-ba0c-4245-bcfa-f9132af1188e', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366353031396166643762122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(536, '1b85e664-6853-41b0-91c3-ae45bceb15c3', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366366462623634386531122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(537, '218b09eb-02ca-4680-b07e-35a715925368', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366373135383733373964122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(538, '194a04de-f497-463d-aabc-d61a2385e340', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366383530616336383662122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(539, 'a2a7c5ef-1987-42eb-afbf-c3d2fdc6902d', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366396464303537333432122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(540, '8f18d12c-06fb-434c-b070-68f4d5df335b', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366616238616665366431122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(541, '49d86ce6-d7e1-4906-860d-4125faea89d8', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366626634313335373233122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(542, 'c0cf71c3-6e66-4beb-ad73-66d6133202e7', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062652d373161332d626264352d323439393536363035383034122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(543, 'e1bf5675-6874-405d-81ad-e0663ed2f99f', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062652d373161332d626264352d323439613666303230353135122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(544, 'c1b1cf1e-7945-46d1-9e6a-9efdf78227b9', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062652d373161332d626264352d323439623965643834336561122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(545, 'c81f0ce4-429a-401a-94df-c1f2981d2cf2', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062652d373161332d626264352d323439633033646639373535122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(546, '47865604-3076-4166-b555-9dad2b05115b', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062652d373161332d626264352d323439643437323139366637122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(547, '0b3be928-b363-4868-9a89-7b357b02bedb', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062652d373161332d626264352d323439653539383737393465122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(548, 'f9043f45-81ea-41be-adc3-191a01df7648', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062652d373161332d626264352d323439663934383130356634122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(549, '12f65553-0a96-4a78-8e3a-ab17bd384945', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343063362d373464382d393265312d636332623232353833626431122430303030303030302d303030302d343030302d383030302d3030303030303030303030322a07323032362d3032'),
	(550, 'a0967804-e6fb-4423-976d-730d1a8ac611', 'financial.exception_changed', '00000000-0000-4000-8000-000000000002', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343062352d373234372d396436362d623366343437303137656334122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(551, 'bbd7a5c1-e3ac-408a-b739-71ebad7d850a', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000091', '2026-09-20 16:00:00+00', '\x0a2430316132643332382d383138392d373138392d386535382d383964393935373635373734122430303030303030302d303030302d343030302d383030302d303030303030303030303931180220042a0a323032362d30382d30313006'),
	(552, '54b44e35-5750-4b48-9963-96af25a5a515', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000091', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313239362d373063352d613062612d343234653535323633663862122430303030303030302d303030302d343030302d383030302d3030303030303030303039311802'),
	(553, '0eabb692-2c9b-4765-9b3f-5edc355865a1', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343066362d373763322d383866302d323936613533383230346163122430303030303030302d303030302d343030302d383030302d3030303030303030313032371801'),
	(554, 'e1ea8b1c-83a5-40bb-a2ad-5bdd5da89fc8', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323431622d373763622d623666612d336339386631386432323035122430303030303030302d303030302d343030302d383030302d3030303030303030313032371a2430316132643564632d343066362d373763322d383866302d323936613533383230346163220a323032362d30392d3031'),
	(555, 'f6b25704-65b2-4ca9-bf93-6a7c23f1432f', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343066362d373763322d383866302d323936613533383230346163122430303030303030302d303030302d343030302d383030302d3030303030303030313032371802'),
	(556, 'e0c0dd7d-ee95-473d-ad1c-94ef0ff5e596', 'financial.exception_changed', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343066612d373264632d616133662d626637323263663165663033122430303030303030302d303030302d343030302d383030302d3030303030303030313032371801'),
	(557, 'da3804de-6ef9-40ab-bba5-aafb887738e0', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343131332d373336322d616139362d386239623364326166306465122430303030303030302d303030302d343030302d383030302d3030303030303030313032371801'),
	(558, '10998e41-ed40-47c7-86cc-4e7e63c1a1e2', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323431622d373763622d623666612d336339386631386432323035122430303030303030302d303030302d343030302d383030302d3030303030303030313032371a2430316132643564632d343131332d373336322d616139362d386239623364326166306465220a323032362d30392d3031'),
	(559, '7e4614b7-d0fa-47a4-8e06-18535b359b27', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343131332d373336322d616139362d386239623364326166306465122430303030303030302d303030302d343030302d383030302d3030303030303030313032371802'),
	(560, 'f0aed49e-540f-490c-ad5c-cdc71bfdbfa0', 'financial.exception_changed', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343066612d373264632d616133662d626637323263663165663033122430303030303030302d303030302d343030302d383030302d3030303030303030313032371803'),
	(561, '3df2c9f2-e2b5-4a57-9ddb-986020bde94e', 'financial.exception_changed', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343132362d373338392d623863342d356465623538633636313264122430303030303030302d303030302d343030302d383030302d3030303030303030313032371801'),
	(562, 'd533db2b-5bc1-4b51-9693-98941e4d95a1', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343132662d373737312d386161352d363434363834653434373066122430303030303030302d303030302d343030302d383030302d3030303030303030313032371801'),
	(563, '603eb5c3-8e90-4a4e-82bc-8f9e2b4469d9', 'financial.subsidy_agreement_term_revised', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d323431622d373763622d623666612d336339386631386432323035122430303030303030302d303030302d343030302d383030302d3030303030303030313032371a2430316132643564632d343132662d373737312d386161352d363434363834653434373066220a323032362d30382d3031'),
	(564, '1a4b7d39-13cd-432e-b90b-a96013975626', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343132662d373737312d386161352d363434363834653434373066122430303030303030302d303030302d343030302d383030302d3030303030303030313032371802'),
	(565, 'e0ce0d20-5add-4a0f-a87a-2415393b8874', 'financial.exception_changed', '00000000-0000-4000-8000-000000001027', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343133352d373562362d626637362d376138643931306265386261122430303030303030302d303030302d343030302d383030302d3030303030303030313032371801'),
	(566, 'd129acca-793a-4d46-b74f-47c743c2a62d', 'financial.snap_allotment_changed', '00000000-0000-4000-8000-000000001001', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313266322d373361322d626333342d363733356238656138653164122430303030303030302d303030302d343030302d383030302d3030303030303030313030311a07323032362d3131'),
	(567, 'b6d371e2-59bc-42aa-9686-171a8ccbe127', 'financial.snap_allotment_reduction_noticed', '00000000-0000-4000-8000-000000001001', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303031122430316132643564632d313266322d373361322d626333342d3637333562386561386531641801220a323032362d30392d32302a07323032362d313138c0b80240a09c0148015a0a323032362d31322d3139620a323032362d31302d3034'),
	(568, '0f602045-d586-461f-940f-9bee9537e89a', 'financial.snap_allotment_hearing_recorded', '00000000-0000-4000-8000-000000001001', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303031122430316132643564632d313266322d373361322d626333342d36373335623865613865316418012001'),
	(569, 'fe1a01c4-b618-4e85-b10e-5728f3c20a8f', 'financial.snap_allotment_changed', '00000000-0000-4000-8000-000000001003', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313339632d373563392d396263652d336465313932386239663035122430303030303030302d303030302d343030302d383030302d3030303030303030313030331a07323032362d3130'),
	(570, '093cde10-eea2-491c-a778-5a6b3d64490c', 'financial.snap_allotment_changed', '00000000-0000-4000-8000-000000001007', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313535372d373265362d386466662d643563323130333234306465122430303030303030302d303030302d343030302d383030302d3030303030303030313030371a07323032362d3130'),
	(571, 'f6fa2bdb-5075-42a7-a0d3-8072d4621abe', 'financial.snap_allotment_reduction_noticed', '00000000-0000-4000-8000-000000001007', '2026-09-20 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303037122430316132643564632d313535372d373265362d386466662d6435633231303332343064651801220a323032362d30392d32302a07323032362d313038c0b80240d8b002480150015a0a323032362d31322d3139620a323032362d31302d3034'),
	(572, 'a7ce9fb1-fa24-4ce6-9ebd-7f73c3f715e7', 'financial.snap_allotment_changed', '00000000-0000-4000-8000-000000001004', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d313365352d373466372d626166652d333236666135616439323736122430303030303030302d303030302d343030302d383030302d3030303030303030313030341a07323032362d3038'),
	(573, '2658b885-f484-4732-98dc-96ab9ecfc88c', 'financial.debt_entry_posted', '01a2d5dc-41e7-741f-943e-0fe17932b455', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343165372d373431662d393433652d306665313739333262343535122430316132643564632d343165372d373431662d393433652d306665326232333563323733180120904e'),
	(574, '7cd24f59-70a3-4d5d-b7a0-b232b2f518e1', 'financial.snap_overissuance_established', '00000000-0000-4000-8000-000000001004', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343165372d373431662d393433652d306665313739333262343535122430303030303030302d303030302d343030302d383030302d3030303030303030313030341a07323032362d3038200128904e30c0b80238b0ea01420a323032362d30392d32304a07323032362d313150e807580a620a323032362d31322d3139'),
	(575, 'f0fded95-9b3c-48fe-8c40-1f77bc92ebb7', 'financial.snap_overissuance_amended', '00000000-0000-4000-8000-000000001004', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343165372d373431662d393433652d306665313739333262343535122430303030303030302d303030302d343030302d383030302d303030303030303031303034180228904e3207323032362d313138e807400a'),
	(576, '39f22ffb-46e7-4384-8b68-1255539b7636', 'financial.snap_month_waived', '00000000-0000-4000-8000-000000001011', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343231632d373238622d386233342d633430353033623762343032122430303030303030302d303030302d343030302d383030302d3030303030303030313031311a07323032352d3031'),
	(577, '818462e1-a2bb-45a4-bcce-5bc3ddfd3797', 'financial.snap_restoration_changed', '00000000-0000-4000-8000-000000001011', '2026-09-20 16:00:00+00', '\x0a2430316132643564632d343232662d373164372d386661372d636232633762343263613665122430303030303030302d303030302d343030302d383030302d3030303030303030313031311801'),
	(578, '9e69326f-3d79-4ec1-ae55-72de7071e6ca', 'financial.snap_closure_noticed', '00000000-0000-4000-8000-000000001002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343136662d373761642d613936392d633235613735323136616631122430316132643564632d313332642d373230392d383333322d6438313833646135383164321a2430303030303030302d303030302d343030302d383030302d303030303030303031303032220a323032362d30392d32302a0a323032362d31302d3331380148c0b8025a0a323032362d31322d3139620a323032362d31302d3034'),
	(579, 'b62813d8-6009-4f50-851c-0ac7f109962c', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000001013', '2026-10-05 16:00:00+00', '\x0a2438613561633236382d393936302d356634622d386465322d616139643338346165336566122430316132643564632d333230312d373165342d613134612d6266376137396665363236631801222430303030303030302d303030302d343030302d383030302d3030303030303030313031332801320a323032362d31302d3331'),
	(580, '0a378dfe-a058-4cfe-8a08-2a3926a798b4', 'financial.snap_adverse_action_updated', '00000000-0000-4000-8000-000000001015', '2026-10-05 16:00:00+00', '\x0a2466623162333563312d646334322d356232312d393562312d356234336139666633313362122430316132643564632d333230312d373165342d613134612d6266376261613336386563301801222430303030303030302d303030302d343030302d383030302d3030303030303030313031352801320a323032362d31302d3331'),
	(581, '4c49c2fa-b552-4bd2-9f72-f95ff2e2fc5f', 'financial.snap_closure_noticed', '00000000-0000-4000-8000-000000001013', '2026-10-05 16:00:00+00', '\x0a2438613561633236382d393936302d356634622d386465322d616139643338346165336566122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d303030303030303031303133220a323032362d31302d30352a0a323032362d31302d3331380648c0b8025a0a323032372d30312d3033620a323032362d31302d31396a07323032362d3130720a323032362d31312d3330'),
	(582, '9685d004-d4ca-4d9b-a082-a014d690dd8f', 'financial.snap_closure_noticed', '00000000-0000-4000-8000-000000001015', '2026-10-05 16:00:00+00', '\x0a2466623162333563312d646334322d356232312d393562312d356234336139666633313362122430303030303030302d303030302d343030302d383030302d3030303030303030313031361a2430303030303030302d303030302d343030302d383030302d303030303030303031303135220a323032362d31302d30352a0a323032362d31302d3331380648c0b8025a0a323032372d30312d3033620a323032362d31302d31396a07323032362d3130720a323032362d31312d3330'),
	(583, 'cebb2b3c-a20f-4e94-afa9-318a1e0a4b65', 'financial.perdiem_rate_set', '6324eed4-03bc-4672-92fa-829a6251a999', '2026-10-05 16:00:00+00', '\x0802120a323032362d30392d303118904e2207365f746f5f3132'),
	(584, 'f2850d0b-2221-4f04-96d4-1aa6678d112a', 'financial.placement_changed', '00000000-0000-4000-8000-000000001030', '2026-10-05 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303333122430303030303030302d303030302d343030302d383030302d3030303030303030313033301802'),
	(585, 'dec9f654-416f-4070-9708-d0971a42c2e5', 'financial.payment_created', '00000000-0000-4000-8000-000000001030', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343633382d373531612d623537322d643665323461313031386662122430303030303030302d303030302d343030302d383030302d303030303030303031303330222430303030303030302d303030302d343030302d383030302d3030303030303030313033332a07323032362d3039'),
	(586, '135c6d56-4bf3-4144-8c8f-cd1281143dfe', 'financial.placement_changed', '00000000-0000-4000-8000-000000001030', '2026-10-05 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d303030303030303031303333122430303030303030302d303030302d343030302d383030302d3030303030303030313033301803'),
	(587, '752bdc6f-ccf1-45d7-94f3-7f9cab002214', 'financial.ive_eligibility_recorded', '00000000-0000-4000-8000-000000001030', '2026-10-05 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030313033301001'),
	(588, '624aed3b-7b31-45ad-9487-cdce12569ba1', 'financial.payment_created', '00000000-0000-4000-8000-000000000002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234336561373432343638122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d3030303030303030303030312a07323032362d3130'),
	(589, '258cd836-9307-49cf-8ae4-4fa8656ff61d', 'financial.payment_created', '00000000-0000-4000-8000-000000001018', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234343737633839343530122430303030303030302d303030302d343030302d383030302d3030303030303030313031381a2430316132643564632d323333362d373737372d396362362d3134353635663036633937652a07323032362d3130'),
	(590, '4de6e3fa-0dbb-4980-8a0b-8b55d65abde0', 'financial.payment_created', '00000000-0000-4000-8000-000000001019', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234353465663335663534122430303030303030302d303030302d343030302d383030302d3030303030303030313031391a2430316132643564632d323338352d373164342d383765332d3361393233666434363836642a07323032362d3130'),
	(591, '56c069c5-3afc-4f6a-8ffc-b3076b42c096', 'financial.payment_created', '00000000-0000-4000-8000-000000001020', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234363835353535353137122430303030303030302d303030302d343030302d383030302d3030303030303030313032301a2430316132643564632d323363322d373034312d626338612d6135356632633730376635642a07323032362d3130'),
	(592, 'cb5bcad7-5bdc-46f5-a2da-f64b4c162dec', 'financial.payment_created', '00000000-0000-4000-8000-000000001021', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234373636313039643638122430303030303030302d303030302d343030302d383030302d3030303030303030313032311a2430316132643564632d323364372d373632362d613565342d6239393236313365313461372a07323032362d3130'),
	(593, '414d0c0d-bcf1-4213-988e-99ec099e8a29', 'financial.payment_created', '00000000-0000-4000-8000-000000001023', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234386239336265316362122430303030303030302d303030302d343030302d383030302d3030303030303030313032331a2430316132643564632d323365642d373436622d616634652d6463313765623432313465312a07323032362d3130'),
	(594, 'eb5fea86-a97b-425b-9cc9-9ca76c23156f', 'financial.payment_created', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234393132336336623364122430303030303030302d303030302d343030302d383030302d3030303030303030313032351a2430316132643564632d323430342d373038622d383636652d3732353362383937623436322a07323032362d3130'),
	(595, 'ddc8a2aa-b715-44bb-8986-0b8eb4b36557', 'financial.payment_created', '00000000-0000-4000-8000-000000001027', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234613561383034303135122430303030303030302d303030302d343030302d383030302d3030303030303030313032371a2430316132643564632d323431622d373763622d623666612d3363393866313864323230352a07323032362d3130'),
	(596, '7eae8547-e1c4-4b1d-9e0a-31d7662a8c5f', 'financial.subsidy_generation_completed', '01a2d5dc-466a-75cb-adec-35a73774df3f', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343636612d373563622d616465632d3335613733373734646633661207323032352d31301a07323032362d313022220815180820f0c821281140144805581160ce01b80190bc06c001b4b604c801b8d515'),
	(597, 'b8ad3086-03bc-4769-8f13-419877c4096e', 'financial.payment_created', '00000000-0000-4000-8000-000000000004', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343661372d373737332d623165632d313832343532616466396131122430303030303030302d303030302d343030302d383030302d303030303030303030303034222430303030303030302d303030302d343030302d383030302d3030303030303030303030372a07323032362d3130'),
	(598, 'bd8fc8f8-6a59-4139-934d-176ade92d878', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343661622d373564662d623065652d323037326561626462646639122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(599, 'e7044a38-6a8c-44fa-b436-2fb668851f34', 'financial.exception_changed', '00000000-0000-4000-8000-000000000045', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343661622d373564662d623065652d323037333264366238323531122430303030303030302d303030302d343030302d383030302d3030303030303030303034351801'),
	(600, '40f2d599-5531-4724-9e2c-aa563de0a453', 'financial.perdiem_generation_completed', '01a2d5dc-469a-714e-9d48-b0a474838bb6', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343639612d373134652d396434382d6230613437343833386262361207323032352d31301a07323032362d313022200808180120c8d605280c40074805b00108b801b0ea01c00194ae26c80188d31b'),
	(601, 'ed644934-25ec-4352-8cc7-cd171fe76f39', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343063362d373464382d393265312d636332623232353833626431122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(602, 'cfd27622-ec4d-44f7-b8a3-f25fb95ea63c', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001023', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343061382d373633342d393738642d303663633034373031646230122430303030303030302d303030302d343030302d383030302d3030303030303030313032331802'),
	(603, 'e821a4c5-e4df-4e51-9faf-829775226e95', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001030', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343633382d373531612d623537322d643665323461313031386662122430303030303030302d303030302d343030302d383030302d3030303030303030313033301802'),
	(604, '9ce659d3-5694-40f9-a38c-f482154696d2', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234336561373432343638122430303030303030302d303030302d343030302d383030302d3030303030303030303030321802'),
	(605, '324008d5-0907-456f-8e73-faf5e1fcae15', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001018', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234343737633839343530122430303030303030302d303030302d343030302d383030302d3030303030303030313031381802'),
	(606, '87f78ddc-f1fc-48ad-a49b-b4fe56d6338e', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001019', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234353465663335663534122430303030303030302d303030302d343030302d383030302d3030303030303030313031391802'),
	(607, '44a0b3b9-9c59-44a7-a315-017c49671037', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001020', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234363835353535353137122430303030303030302d303030302d343030302d383030302d3030303030303030313032301802'),
	(608, '6e35e2d6-b675-42ee-b322-8fab814a1646', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001021', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234373636313039643638122430303030303030302d303030302d343030302d383030302d3030303030303030313032311802'),
	(609, '10ac80d8-8244-4bc8-8f27-7e5883a2b119', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001023', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234386239336265316362122430303030303030302d303030302d343030302d383030302d3030303030303030313032331802'),
	(610, '3ebd79e6-ef37-4cd0-91de-54cc0f954ef6', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234393132336336623364122430303030303030302d303030302d343030302d383030302d3030303030303030313032351802'),
	(611, '5f457c14-9960-42d0-ac02-e6c46d0890d4', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234613561383034303135122430303030303030302d303030302d343030302d383030302d3030303030303030313032371802'),
	(612, 'f553fca7-d3c7-4157-9731-17854b62fdb3', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343661372d373737332d623165632d313832343532616466396131122430303030303030302d303030302d343030302d383030302d3030303030303030303030341802'),
	(613, 'a794a8ac-2aef-4706-88d9-dbc4b2861bcf', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343063362d373464382d393265312d636332623232353833626431122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(614, 'd137e9aa-8f39-48b2-94f3-51c7167c3491', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001023', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343061382d373633342d393738642d303663633034373031646230122430303030303030302d303030302d343030302d383030302d3030303030303030313032331803'),
	(615, '34cf36df-5d0e-4dc8-99d2-432cb722a194', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001030', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343633382d373531612d623537322d643665323461313031386662122430303030303030302d303030302d343030302d383030302d3030303030303030313033301803'),
	(616, '30ac514c-0c61-4c96-81fd-e662c94ff76e', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234336561373432343638122430303030303030302d303030302d343030302d383030302d3030303030303030303030321803'),
	(617, 'c74c3025-45d3-4c6c-bc98-8a7dc766a036', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234613561383034303135122430303030303030302d303030302d343030302d383030302d3030303030303030313032371803'),
	(618, '952290b0-67e9-4723-a1e7-33a0268e6fd8', 'financial.payment_advanced', '00000000-0000-4000-8000-000000000004', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343661372d373737332d623165632d313832343532616466396131122430303030303030302d303030302d343030302d383030302d3030303030303030303030341803'),
	(619, '76e1624e-0de9-4ff4-b9f7-cb2be958dc11', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001018', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234343737633839343530122430303030303030302d303030302d343030302d383030302d3030303030303030313031381803'),
	(620, '61b7c5ec-e3d8-45db-ae9e-a8bbba6e4bb5', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001019', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234353465663335663534122430303030303030302d303030302d343030302d383030302d3030303030303030313031391803'),
	(621, '3328ac7c-2369-4024-bd0a-de6bace7e92f', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001020', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234363835353535353137122430303030303030302d303030302d343030302d383030302d3030303030303030313032301803'),
	(622, 'bd7c0d1b-f807-4be2-a758-28f94abed6a9', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001021', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234373636313039643638122430303030303030302d303030302d343030302d383030302d3030303030303030313032311803'),
	(623, '9f1235cf-20bb-4e1e-ac3a-d145b8b22933', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001023', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234386239336265316362122430303030303030302d303030302d343030302d383030302d3030303030303030313032331803'),
	(624, 'c41f418d-8a75-498e-b9fb-b819b561e833', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234393132336336623364122430303030303030302d303030302d343030302d383030302d3030303030303030313032351803'),
	(625, '8e49b445-c81d-48b6-8368-82cdb7a43a05', 'financial.debt_entry_posted', '01a2d5dc-3fbe-7172-b94a-a69967f58dc0', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d336662652d373137322d623934612d613639393637663538646330122430316132643564632d343735362d373164652d386130362d346230306335633566636564180420f0b1ffffffffffffff01'),
	(626, '6f5d1138-2634-4c09-8c13-f1d25ad08494', 'financial.debt_entry_posted', '01a2d5dc-4004-74f5-bbf7-8a9ca8b40407', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343030342d373466352d626266372d386139636138623430343037122430316132643564632d343735362d373164652d386130362d34623031373930623562376218042090d1ffffffffffffff01'),
	(627, 'b6523195-b0e4-40b0-b0ed-2768efa08601', 'financial.batch_sealed', '01a2d5dc-4721-701c-9a16-6bb6b8463c16', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343732312d373031632d396131362d366262366238343633633136'),
	(628, '7430aecb-6754-4145-a15b-9c625c888f6c', 'financial.handover_sealed', '01a2d5dc-4721-701c-9a16-6bb6b8463c16', '2026-10-05 16:00:00+00', '\x080e122430316132643564632d343732312d373031632d396131362d3662623662383436336331361801'),
	(629, '744e2fae-565c-42c7-ab74-6123c9393850', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001027', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234613561383034303135122430303030303030302d303030302d343030302d383030302d3030303030303030313032371804'),
	(630, '63f5cbbb-2ef1-448e-b641-d60382e0372a', 'financial.payee_hold_changed', '00000000-0000-4000-8000-000000001026', '2026-10-05 16:00:00+00', '\x0a2430303030303030302d303030302d343030302d383030302d3030303030303030313032361001'),
	(631, '4afd0cd8-c730-4996-b01c-8f0b8a8eb7b5', 'financial.payments_voided', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343637392d373162302d623361642d383234393132336336623364122430303030303030302d303030302d343030302d383030302d3030303030303030313032351a2430316132643564632d323430342d373038622d383636652d3732353362383937623436322806'),
	(632, '651fe466-707e-4299-8e4e-82ed9d06235f', 'financial.exception_changed', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343762312d373563332d613631312d616665383332663334313336122430303030303030302d303030302d343030302d383030302d3030303030303030313032351801'),
	(633, 'b698405f-18fc-4459-beee-d80635a8df70', 'financial.batch_line_returned', '01a2d5dc-4721-701c-9a16-6bb6b8463c16', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343732312d373031632d396131362d3662623662383436336331361006'),
	(634, '2d75063f-9c1e-46e4-97c1-386eef3cfb5e', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001034', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343763342d373035302d386630382d363134356130386130626662122430303030303030302d303030302d343030302d383030302d30303030303030303130333418012002'),
	(635, '0f433ced-9b82-4001-a938-0ec37e642226', 'financial.payment_created', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343766642d373763352d623934322d616437303730313966363761122430303030303030302d303030302d343030302d383030302d3030303030303030313032351a2430316132643564632d323430342d373038622d383636652d3732353362383937623436322a07323032362d3130'),
	(636, 'bda710b9-5d35-4363-8cde-992587c73456', 'financial.payment_created', '00000000-0000-4000-8000-000000001034', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343766642d373763352d623934322d616437316431663336306333122430303030303030302d303030302d343030302d383030302d3030303030303030313033341a2430316132643564632d343763342d373035302d386630382d3631343561303861306266622a07323032362d3130'),
	(637, 'e7a5307f-2704-4c49-ab58-0d34a463082d', 'financial.exception_changed', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343762312d373563332d613631312d616665383332663334313336122430303030303030302d303030302d343030302d383030302d3030303030303030313032351803'),
	(638, 'ad695c16-9383-41ba-8019-6cbd20a7d9a1', 'financial.subsidy_generation_completed', '01a2d5dc-47f7-70df-b51a-774c5a36c5ef', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343766372d373064662d623531612d3737346335613336633565661207323032362d31301a07323032362d3130220c080e180220c0a90728076005'),
	(639, 'b0f0975d-1e3b-4af1-9904-c3560d64ea60', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343766642d373763352d623934322d616437303730313966363761122430303030303030302d303030302d343030302d383030302d3030303030303030313032351802'),
	(640, '0c56931e-eb73-46cf-a847-50b51cfcecd5', 'financial.payment_advanced', '00000000-0000-4000-8000-000000001034', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343766642d373763352d623934322d616437316431663336306333122430303030303030302d303030302d343030302d383030302d3030303030303030313033341802'),
	(641, '9f06873f-fccd-4254-8b4a-f124b573021e', 'financial.subsidy_agreement_created', '00000000-0000-4000-8000-000000001036', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343832392d373734622d393736652d643234656539653362346230122430303030303030302d303030302d343030302d383030302d30303030303030303130333618012002'),
	(642, '21ac82fd-04f3-4938-a558-844f6abc69f2', 'financial.payment_created', '00000000-0000-4000-8000-000000001036', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343834352d373661632d383531612d643462616135306537313966122430303030303030302d303030302d343030302d383030302d3030303030303030313033361a2430316132643564632d343832392d373734622d393736652d6432346565396533623462302a07323032362d3130'),
	(643, 'e4b077c9-7066-4959-897d-7d07f12bf1fe', 'financial.subsidy_generation_completed', '01a2d5dc-483d-7296-8fe0-8a44c80a9f46', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343833642d373239362d386665302d3861343463383061396634361207323032362d31301a07323032362d3130220c080f180120c8df0228096005'),
	(644, 'e552b4c9-d540-434e-b0e5-c1279fe95ea7', 'financial.payment_created', '00000000-0000-4000-8000-000000001030', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343835322d373231352d616161632d386631623231333035663038122430303030303030302d303030302d343030302d383030302d3030303030303030313033302a07323032362d3130'),
	(645, 'aa0ff603-b6e4-4a4c-b64f-eab5e78081ca', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000089', '2026-10-05 16:00:00+00', '\x0a2430316132643332382d383138302d373466632d613930662d656563313630306336303061122430303030303030302d303030302d343030302d383030302d303030303030303030303839180220042a0a323032362d30382d30313006'),
	(646, '0e591c57-a3ca-46cb-b616-d9576f813131', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000095', '2026-10-05 16:00:00+00', '\x0a2430316132643332382d383366322d373738372d386463632d626430316633643935326135122430303030303030302d303030302d343030302d383030302d303030303030303030303935180220042a0a323032362d30382d30313006'),
	(647, 'ea92c513-d6f1-4ef5-aea6-877626edd12c', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000097', '2026-10-05 16:00:00+00', '\x0a2430316132643332382d383431322d373233632d623131352d646666633565326530616331122430303030303030302d303030302d343030302d383030302d303030303030303030303937180220042a0a323032362d30382d30313006'),
	(648, '66c339a5-58ad-48e9-94b8-c691f72f36f3', 'financial.subsidy_agreement_status_changed', '00000000-0000-4000-8000-000000000099', '2026-10-05 16:00:00+00', '\x0a2430316132643332382d383432612d373038342d393838382d373764333063356139636139122430303030303030302d303030302d343030302d383030302d303030303030303030303939180220042a0a323032362d30382d30313006'),
	(649, 'beb1b58b-7de5-48a1-87d0-8a5575f837f0', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000095', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d313231392d373330632d623562362d636134626439656563613462122430303030303030302d303030302d343030302d383030302d3030303030303030303039351802'),
	(650, 'c9182635-a613-4fa8-bc72-681e69e18e0a', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000097', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d313233392d373330372d383036662d646161393235393038646430122430303030303030302d303030302d343030302d383030302d3030303030303030303039371802'),
	(651, '119ae914-dd13-4343-a7e2-16286100d9e6', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000099', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d313235342d373730622d393632382d383637303538383664376265122430303030303030302d303030302d343030302d383030302d3030303030303030303039391802'),
	(652, 'e30895a6-df92-465a-8358-5f7b057b47e1', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000089', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d313236662d373237612d393339382d393565366334656364373465122430303030303030302d303030302d343030302d383030302d3030303030303030303038391802'),
	(653, '77b23ce7-0d3d-449c-ab42-4963624aa05e', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000023', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303339646538633966643032122430303030303030302d303030302d343030302d383030302d3030303030303030303032331801'),
	(654, '647ef176-14b8-405e-8d0a-fda1872295b7', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000000002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303339653537326631366330122430303030303030302d303030302d343030302d383030302d3030303030303030303030321801'),
	(655, 'e4d1d5e5-0077-4b40-afec-18cb62b905b0', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001018', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303339663636343835343535122430303030303030302d303030302d343030302d383030302d3030303030303030313031381801'),
	(656, '0a16334f-1976-4d35-b0ef-c5aa146c73f8', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001019', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303361303339336331626137122430303030303030302d303030302d343030302d383030302d3030303030303030313031391801'),
	(657, '05508086-72a4-43f7-99b9-2e92a65933cc', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001020', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303361313664313534376636122430303030303030302d303030302d343030302d383030302d3030303030303030313032301801'),
	(658, '8cfd3b5f-d4af-4715-921b-aa51b4de9fce', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001021', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303361323732346536393830122430303030303030302d303030302d343030302d383030302d3030303030303030313032311801'),
	(659, 'a2f6fff6-4e6a-4871-a239-6dc672f835a2', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001023', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303361333762323332383961122430303030303030302d303030302d343030302d383030302d3030303030303030313032331801'),
	(660, 'af28ee3f-f5ff-4212-84e9-8f7d9347bd43', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001025', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303361343331313133303838122430303030303030302d303030302d343030302d383030302d3030303030303030313032351801'),
	(661, 'dbe382d0-95dd-4401-a9df-ea9b55727ac5', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001034', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303361353538303436343736122430303030303030302d303030302d343030302d383030302d3030303030303030313033341801'),
	(662, '8b590608-34d1-41b4-a7b2-1d88cdd6d81f', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001036', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836322d373762652d613035372d303361366262393634616232122430303030303030302d303030302d343030302d383030302d3030303030303030313033361801'),
	(663, '46b7dff1-1a4d-405a-9e3c-efd541f65303', 'financial.scheduled_change_updated', '00000000-0000-4000-8000-000000001036', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343836652d373733322d613530642d393264383533633133613862122430303030303030302d303030302d343030302d383030302d3030303030303030313033361801'),
	(664, '2feb9684-149c-4b81-94c3-a78cb61b4a27', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000049', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231316139353262336664122430303030303030302d303030302d343030302d383030302d3030303030303030303034391a07323032362d3130'),
	(665, 'c109075a-8c18-4ebf-a4cc-42d8c04802b2', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000051', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231323930343265343331122430303030303030302d303030302d343030302d383030302d3030303030303030303035311a07323032362d3130'),
	(666, '3c7cc14f-a2ab-42c7-9559-f0024cf0e75d', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000054', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231333735653264396230122430303030303030302d303030302d343030302d383030302d3030303030303030303035341a07323032362d3130'),
	(667, '93951797-469e-43cc-9169-daed8284c783', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000060', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231343061313866616433122430303030303030302d303030302d343030302d383030302d3030303030303030303036301a07323032362d3130'),
	(668, '11aadde0-ad59-4144-baf7-bfecc3caee5f', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000063', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231353034363638326433122430303030303030302d303030302d343030302d383030302d3030303030303030303036331a07323032362d3130'),
	(669, '037e82bd-0843-4ffd-9dc0-8f1d0268bd38', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000066', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231363830316635633332122430303030303030302d303030302d343030302d383030302d3030303030303030303036361a07323032362d3130'),
	(670, '7a515388-f62f-4a02-9c3e-e6f8123b6389', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000069', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231373361336561666166122430303030303030302d303030302d343030302d383030302d3030303030303030303036391a07323032362d3130'),
	(671, 'fd7952bf-6214-4c8c-b215-431d12c0b2ec', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000000084', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231383564326330633237122430303030303030302d303030302d343030302d383030302d3030303030303030303038341a07323032362d3130'),
	(672, '84c1a0bc-640c-41b4-9ed0-894bfad2f379', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001001', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231396330656537383164122430303030303030302d303030302d343030302d383030302d3030303030303030313030311a07323032362d3130'),
	(673, '35201d3c-aed2-4300-aace-88365035545a', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001002', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231613332303439663032122430303030303030302d303030302d343030302d383030302d3030303030303030313030321a07323032362d3130'),
	(674, '45b275e8-aada-47d7-98f0-87f86ecb9e2c', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001003', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231626632643136363664122430303030303030302d303030302d343030302d383030302d3030303030303030313030331a07323032362d3130'),
	(675, '76bd592a-7bc8-4414-a09f-23744b9feebc', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001005', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231636366366462343161122430303030303030302d303030302d343030302d383030302d3030303030303030313030351a07323032362d3130'),
	(676, '535531ff-5b10-45ce-a91f-f17ecb81b3a6', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001006', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231643330336430623532122430303030303030302d303030302d343030302d383030302d3030303030303030313030361a07323032362d3130'),
	(677, '2e532878-5c73-4457-8c80-0834905da611', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001007', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231653163316332313066122430303030303030302d303030302d343030302d383030302d3030303030303030313030371a07323032362d3130'),
	(678, '9a5e4fe1-c5a8-427b-a9f8-93edf387439f', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001013', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366231666663386538346534122430303030303030302d303030302d343030302d383030302d3030303030303030313031331a07323032362d3130'),
	(679, '12e8cb35-95cb-41c3-ba70-e2b1c632059d', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001015', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366232306264623662636132122430303030303030302d303030302d343030302d383030302d3030303030303030313031351a07323032362d3130'),
	(680, '67a50525-b2ab-48bc-a6ae-fbe3b6adf01c', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001029', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366232313133356465373037122430303030303030302d303030302d343030302d383030302d3030303030303030313032391a07323032362d3130'),
	(681, '063f3201-de81-4378-86e7-08b4902ed190', 'financial.snap_benefits_issued', '00000000-0000-4000-8000-000000001004', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343839622d373466322d613766392d366232323566613534333831122430303030303030302d303030302d343030302d383030302d3030303030303030313030341a07323032362d3130'),
	(682, '2b6258df-d657-4fae-b9f1-786ef5cb721c', 'financial.handover_sealed', '01a2d5dc-4878-7529-812e-1684ad5240aa', '2026-10-05 16:00:00+00', '\x080f122430316132643564632d343837382d373532392d383132652d3136383461643532343061611802'),
	(683, '43fc56a3-d46e-414c-a708-f3bea00336fa', 'financial.snap_issuance_run_completed', '01a2d5dc-4878-7529-812e-1684ad5240aa', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343837382d373532392d383132652d3136383461643532343061611207323032352d31301a07323032362d3130221c0819181220d0972728744002482d90019001c001b89102c801a0b323'),
	(684, '95a7c7df-f66e-47c1-bfde-68d4216f7254', 'financial.snap_enrollment_created', '00000000-0000-4000-8000-000000001038', '2026-10-05 16:00:00+00', '\x0a2430316132643564632d343863372d373766632d386531642d363138633863333366666139122430316132643564632d343862372d373363622d396535332d3061383739366138613837351a2430303030303030302d303030302d343030302d383030302d303030303030303031303338'),
	(685, '96cd43c3-8cd9-48de-9ecc-e39821d0746e', 'financial.snap_adverse_action_stopped', '00000000-0000-4000-8000-000000001015', '2026-10-05 16:00:00+00', '\x0a2466623162333563312d646334322d356232312d393562312d356234336139666633313362122430316132643564632d333230312d373165342d613134612d6266376261613336386563301801222430303030303030302d303030302d343030302d383030302d303030303030303031303135280530013a0a323032362d31302d3035');
INSERT INTO public.exceptions VALUES
	('01a2d328-7d33-7149-8e2e-8ce21df38bb3', 'pricing_mismatch', '00000000-0000-4000-8000-000000000020', '2026-02-01', '01a2d328-7cd6-7525-8fb7-202d0271fde4', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', NULL, NULL, 80000, NULL, 70000, '2026-03-15 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000021', NULL),
	('01a2d328-7ecf-713c-8ce8-d1c4eeb77237', 'pricing_mismatch', '00000000-0000-4000-8000-000000000010', '2026-03-01', '01a2d328-7cd6-7525-8fb7-2028001913a7', '01a2d328-7c55-73a6-982f-5b4820b1f713', NULL, NULL, 60000, NULL, 70000, '2026-04-10 16:00:00+00', NULL, NULL, NULL, '2026-04-10 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000011', NULL),
	('01a2d328-7edc-70f3-9c68-1bd67f0f8a06', 'pricing_mismatch', '00000000-0000-4000-8000-000000000012', '2026-03-01', '01a2d328-7cd6-7525-8fb7-20291e65b43a', '01a2d328-7c5d-7047-bd01-cae41d72cb8a', NULL, NULL, 75000, NULL, 70000, '2026-04-10 16:00:00+00', NULL, NULL, NULL, '2026-04-10 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000013', NULL),
	('01a2d328-8443-77da-9bdb-1aabfd46af54', 'pricing_mismatch', '00000000-0000-4000-8000-000000000014', '2026-03-01', '01a2d328-7cd6-7525-8fb7-202ad6a68678', '01a2d328-7c64-77f1-aba5-5f74c765c8e4', NULL, NULL, 70000, NULL, 72500, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000015', NULL),
	('01a2d328-7ec2-7779-8af9-32c25eabc42b', 'pricing_mismatch', '00000000-0000-4000-8000-000000000008', '2026-03-01', '01a2d328-7cd6-7525-8fb7-20273504ea42', '01a2d328-7c4b-7711-ad9a-03159147f887', NULL, NULL, 70000, '00000000-0000-4000-8000-000000000087', 70000, '2026-04-10 16:00:00+00', NULL, NULL, NULL, '2026-07-22 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000009', NULL),
	('01a2d328-83a4-7232-a36a-c79bd64f9948', 'owed_after_return', '00000000-0000-4000-8000-000000000089', '2026-06-01', NULL, '01a2d328-8180-74fc-a90f-eec1600c600a', NULL, NULL, 70000, NULL, 0, '2026-07-22 16:00:00+00', NULL, NULL, NULL, '2026-07-22 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000090', NULL),
	('01a2d5dc-0d76-7036-9081-d017cf136b66', 'wrong_payee', '00000000-0000-4000-8000-000000000008', '2026-03-01', '01a2d328-7cd6-7525-8fb7-20273504ea42', '01a2d328-7c4b-7711-ad9a-03159147f887', NULL, NULL, 0, '00000000-0000-4000-8000-000000000087', 70000, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000009', 'The payee is now 00000000-0000-4000-8000-000000000087, and was 00000000-0000-4000-8000-000000000009.'),
	('01a2d5dc-0d76-7036-9081-d018c5e948ec', 'unpaid_payee', '00000000-0000-4000-8000-000000000008', '2026-03-01', NULL, '01a2d328-7c4b-7711-ad9a-03159147f887', NULL, NULL, 70000, '00000000-0000-4000-8000-000000000009', 0, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000087', 'The payee is now 00000000-0000-4000-8000-000000000087, and was 00000000-0000-4000-8000-000000000009.'),
	('01a2d5dc-0d76-7036-9081-d019ff47d0c5', 'pricing_mismatch', '00000000-0000-4000-8000-000000000020', '2026-03-01', '01a2d328-7cd6-7525-8fb7-202eaee62128', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', NULL, NULL, 80000, NULL, 70000, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000022', 'The amount is now $800.00, and was $700.00.'),
	('01a2d328-7f4d-741e-afbb-ba4d46472604', 'coverage_mismatch', '00000000-0000-4000-8000-000000000037', '2026-03-01', '01a2d328-7ca4-724a-a69c-ea042d7c21a0', NULL, '00000000-0000-4000-8000-000000000040', NULL, 0, NULL, 93000, '2026-04-10 16:00:00+00', 'local-supervisor', '2026-04-10 16:00:00+00', 'March was rightly paid.', '2026-07-22 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000038', NULL),
	('01a2d328-8451-729f-9511-8850b31cb9bd', 'coverage_mismatch', '00000000-0000-4000-8000-000000000041', '2026-03-01', '01a2d328-7caa-7267-953b-305d43b5c930', NULL, '00000000-0000-4000-8000-000000000044', NULL, 0, NULL, 93000, '2026-07-22 16:00:00+00', 'local-supervisor', '2026-07-22 16:00:00+00', 'March was rightly paid.', '2026-07-22 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000042', NULL),
	('01a2d5dc-0e55-76ed-816f-f1f56ac237ba', 'pricing_mismatch', '00000000-0000-4000-8000-000000000025', '2026-03-01', '01a2d328-7c91-74c9-bebb-78f97a86d3a6', NULL, '00000000-0000-4000-8000-000000000028', NULL, 123000, NULL, 93000, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000026', 'The rate on 2026-03-02 is now $40.00 for ages 6 to 12, and was $30.00.'),
	('01a2d5dc-0e55-76ed-816f-f1f6129e5c84', 'paid_twice', '00000000-0000-4000-8000-000000000037', '2026-03-01', '01a2d328-7ca4-724a-a69c-ea042d7c21a0', NULL, '00000000-0000-4000-8000-000000000040', NULL, 0, NULL, 93000, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000038', 'The placement was retracted.'),
	('01a2d5dc-0e55-76ed-816f-f1f75a43745f', 'coverage_mismatch', '00000000-0000-4000-8000-000000000045', '2026-03-01', '01a2d328-7cb0-747d-a745-c9d4a4a48868', NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 108500, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000046', 'The child is past the age limit on some of these days.'),
	('01a2d5dc-0e55-76ed-816f-f1f86cb9df94', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-03-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-0e55-76ed-816f-f1f9294c124a', 'coverage_mismatch', '00000000-0000-4000-8000-000000000045', '2026-04-01', '01a2d328-7f98-72e7-8a4b-9aa633ac8bd0', NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 105000, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000046', 'The child is past the age limit on some of these days.'),
	('01a2d5dc-0e55-76ed-816f-f1fa37c24a2d', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-04-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-0e55-76ed-816f-f1fb768e4788', 'coverage_mismatch', '00000000-0000-4000-8000-000000000045', '2026-05-01', '01a2d328-81ac-711d-b161-a8540d940d99', NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 108500, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000046', 'The child is past the age limit on some of these days.'),
	('01a2d5dc-0e55-76ed-816f-f1fcc72e2f67', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-05-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-0e55-76ed-816f-f1fd3263483d', 'coverage_mismatch', '00000000-0000-4000-8000-000000000045', '2026-06-01', '01a2d328-81ac-711d-b161-a855ef307554', NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 105000, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000046', 'The child is past the age limit on some of these days.'),
	('01a2d5dc-0e55-76ed-816f-f1fee0f22456', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-06-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-0e55-76ed-816f-f1ff229cfdf1', 'coverage_mismatch', '00000000-0000-4000-8000-000000000045', '2026-07-01', '01a2d328-83bf-72ba-a6bc-4628b6c26d23', NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 108500, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000046', 'The child is past the age limit on some of these days.'),
	('01a2d5dc-0e55-76ed-816f-f200ca19b601', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-07-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-24ca-73b8-a645-c210510fefb9', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-08-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-3f8e-7652-a3b7-c82e09c750fa', 'pricing_mismatch', '00000000-0000-4000-8000-000000001018', '2026-09-01', '01a2d5dc-3424-7353-9f57-257a3ab44b4f', '01a2d5dc-2336-7777-9cb6-14565f06c97e', NULL, NULL, 40000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001017', 'The amount is now $400.00, and was $700.00.'),
	('01a2d5dc-3f97-7400-8ebc-488e93f371d6', 'pricing_mismatch', '00000000-0000-4000-8000-000000001018', '2026-09-01', '01a2d5dc-3424-7353-9f57-257a3ab44b4f', '01a2d5dc-2336-7777-9cb6-14565f06c97e', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001017', 'The term from 2026-09-01 now holds, with the same amount and payee.'),
	('01a2d5dc-3f8e-7652-a3b7-c82dc84e051e', 'pricing_mismatch', '00000000-0000-4000-8000-000000001018', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3ea12a2dfeb', '01a2d5dc-2336-7777-9cb6-14565f06c97e', NULL, NULL, 40000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001017', 'The amount is now $400.00, and was $700.00.'),
	('01a2d5dc-3fdf-71b8-a1c0-d71a6751d976', 'pricing_mismatch', '00000000-0000-4000-8000-000000001019', '2026-09-01', '01a2d5dc-3424-7353-9f57-257bc471eb3b', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', NULL, NULL, 40000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001017', 'The amount is now $400.00, and was $700.00.'),
	('01a2d5dc-3fee-7736-96b7-69bdb018bc50', 'pricing_mismatch', '00000000-0000-4000-8000-000000001019', '2026-09-01', '01a2d5dc-3424-7353-9f57-257bc471eb3b', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001017', 'The term from 2026-09-01 now holds, with the same amount and payee.'),
	('01a2d5dc-3fdf-71b8-a1c0-d719b9d51e5c', 'pricing_mismatch', '00000000-0000-4000-8000-000000001019', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3eb755e96da', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', NULL, NULL, 40000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001017', 'The amount is now $400.00, and was $700.00.'),
	('01a2d5dc-401f-76b2-9c93-71b335e7e1de', 'pricing_mismatch', '00000000-0000-4000-8000-000000001020', '2026-09-01', '01a2d5dc-3424-7353-9f57-257c91c35b45', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', NULL, NULL, 40000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001017', 'The amount is now $400.00, and was $700.00.'),
	('01a2d5dc-402c-75e2-9f53-11caece5d5e8', 'pricing_mismatch', '00000000-0000-4000-8000-000000001020', '2026-09-01', '01a2d5dc-3424-7353-9f57-257c91c35b45', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001017', 'The term from 2026-09-01 now holds, with the same amount and payee.'),
	('01a2d5dc-401f-76b2-9c93-71b24c636210', 'pricing_mismatch', '00000000-0000-4000-8000-000000001020', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3ece32ec99c', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', NULL, NULL, 40000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001017', 'The amount is now $400.00, and was $700.00.'),
	('01a2d5dc-407b-71c6-bbac-b019e84afaa9', 'pricing_mismatch', '00000000-0000-4000-8000-000000001021', '2026-09-01', '01a2d5dc-3424-7353-9f57-257d263d6970', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001022', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-4082-747c-9304-3d05520e1d4a', 'pricing_mismatch', '00000000-0000-4000-8000-000000001021', '2026-09-01', '01a2d5dc-3424-7353-9f57-257d263d6970', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001022', 'The term from 2026-09-01 now holds, with the same amount and payee.'),
	('01a2d5dc-408b-73a9-a2b3-956070c99ff4', 'pricing_mismatch', '00000000-0000-4000-8000-000000001023', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3ee16d16101', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001024', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-407b-71c6-bbac-b018cbc39af6', 'pricing_mismatch', '00000000-0000-4000-8000-000000001021', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3edfaaa4788', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', 'local-supervisor', '2026-09-20 16:00:00+00', 'Accepted.', NULL, DEFAULT, '00000000-0000-4000-8000-000000001022', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-408b-73a9-a2b3-9561d9eeb131', 'pricing_mismatch', '00000000-0000-4000-8000-000000001023', '2026-09-01', '01a2d5dc-3424-7353-9f57-257ea1152caf', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001024', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-4092-7186-a1f1-55146d3cbe21', 'pricing_mismatch', '00000000-0000-4000-8000-000000001023', '2026-09-01', '01a2d5dc-3424-7353-9f57-257ea1152caf', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001024', 'The term from 2026-09-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40b5-7247-9d66-b3f5019afd7b', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-03-01', '01a2d328-7cd6-7525-8fb7-2026eb1bd7e1', '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40b5-7247-9d66-b3f6dbb648e1', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-04-01', '01a2d328-7f84-771b-b038-6333d956c038', '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40b5-7247-9d66-b3f71587379d', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-05-01', '01a2d328-8199-7166-a361-e466b2213d24', '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40b5-7247-9d66-b3f850ac686b', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-06-01', '01a2d328-819a-7382-b840-5a02cae14dce', '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40b5-7247-9d66-b3f9dd057342', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-07-01', '01a2d328-83ae-734e-8790-6ad20adc552a', '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40b5-7247-9d66-b3fab8afe6d1', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3e94534582c', '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40b5-7247-9d66-b3fbf4135723', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-09-01', '01a2d5dc-3424-7353-9f57-2579e18d0ac3', '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40be-71a3-bbd5-249956605804', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-03-01', '01a2d328-7cd6-7525-8fb7-2026eb1bd7e1', '00000000-0000-4000-8000-000000000001', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000003', 'The term from 2026-03-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40be-71a3-bbd5-249a6f020515', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-04-01', '01a2d328-7f84-771b-b038-6333d956c038', '00000000-0000-4000-8000-000000000001', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000003', 'The term from 2026-03-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40be-71a3-bbd5-249b9ed843ea', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-05-01', '01a2d328-8199-7166-a361-e466b2213d24', '00000000-0000-4000-8000-000000000001', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000003', 'The term from 2026-03-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40be-71a3-bbd5-249c03df9755', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-06-01', '01a2d328-819a-7382-b840-5a02cae14dce', '00000000-0000-4000-8000-000000000001', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000003', 'The term from 2026-03-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40be-71a3-bbd5-249d472196f7', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-07-01', '01a2d328-83ae-734e-8790-6ad20adc552a', '00000000-0000-4000-8000-000000000001', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000003', 'The term from 2026-03-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40be-71a3-bbd5-249e5987794e', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3e94534582c', '00000000-0000-4000-8000-000000000001', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000003', 'The term from 2026-03-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40be-71a3-bbd5-249f948105f4', 'pricing_mismatch', '00000000-0000-4000-8000-000000000002', '2026-09-01', '01a2d5dc-3424-7353-9f57-2579e18d0ac3', '00000000-0000-4000-8000-000000000001', NULL, NULL, 70000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000000003', 'The term from 2026-03-01 now holds, with the same amount and payee.'),
	('01a2d5dc-40b5-7247-9d66-b3f447017ec4', 'previous_system_estimate', '00000000-0000-4000-8000-000000000002', '2026-02-01', NULL, '00000000-0000-4000-8000-000000000001', NULL, NULL, 75000, NULL, 70000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000000003', 'The amount is now $750.00, and was $700.00.'),
	('01a2d5dc-40fa-72dc-aa3f-bf722cf1ef03', 'pricing_mismatch', '00000000-0000-4000-8000-000000001027', '2026-09-01', '01a2d5dc-3424-7353-9f57-2580df12eea1', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', NULL, NULL, 66000, NULL, 60000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, '2026-09-20 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001028', 'The amount is now $660.00, and was $600.00.'),
	('01a2d5dc-4126-7389-b8c4-5deb58c6612d', 'pricing_mismatch', '00000000-0000-4000-8000-000000001027', '2026-09-01', '01a2d5dc-3424-7353-9f57-2580df12eea1', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', NULL, NULL, 60000, NULL, 60000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001028', 'The term from 2026-09-01 now holds, with the same amount and payee.'),
	('01a2d5dc-4135-75b6-bf76-7a8d910be8ba', 'pricing_mismatch', '00000000-0000-4000-8000-000000001027', '2026-08-01', '01a2d5dc-2458-7366-8e6f-f3f1652469a4', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', NULL, NULL, 66000, NULL, 60000, '2026-09-20 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, '00000000-0000-4000-8000-000000001028', 'The amount is now $660.00, and was $600.00.'),
	('01a2d5dc-46ab-75df-b0ee-2072eabdbdf9', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-09-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-46ab-75df-b0ee-20732d6b8251', 'over_age_limit', '00000000-0000-4000-8000-000000000045', '2026-10-01', NULL, NULL, '00000000-0000-4000-8000-000000000048', NULL, 0, NULL, 0, '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, DEFAULT, NULL, NULL),
	('01a2d5dc-47b1-75c3-a611-afe832f34136', 'owed_after_return', '00000000-0000-4000-8000-000000001025', '2026-10-01', NULL, '01a2d5dc-2404-708b-866e-7253b897b462', NULL, NULL, 70000, NULL, 0, '2026-10-05 16:00:00+00', NULL, NULL, NULL, '2026-10-05 16:00:00+00', DEFAULT, '00000000-0000-4000-8000-000000001026', NULL);
INSERT INTO public.feed_progress VALUES
	(true, '114.34c7fe5b-e0dc-43d8-be31-ad5ec23185a1.renewals', false, 0, '2026-10-05 16:00:00+00', 0, false, '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00');
INSERT INTO public.handover_runs VALUES
	('01a2d328-7dfc-748c-9b80-a69138f3b4d5', 2),
	('01a2d328-7fe2-7066-8947-c31035310a62', 4),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 6),
	('01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 7),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 9),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 11),
	('01a2d5dc-3898-71d2-9d2b-9490aec572b3', 13),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 15);
INSERT INTO public.handovers VALUES
	(1, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 'batch', '2026-03-15', 16, 16, 1296500, 'local-finance', '2026-03-15 16:00:00+00', false, 'system', '2026-03-15 16:00:00+00', 'On file at the upgrade.', false),
	(2, '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'snap', '2026-03-15', 25, 25, 750000, 'local-admin', '2026-03-15 16:00:00+00', false, 'system', '2026-03-15 16:00:00+00', 'On file at the upgrade.', false),
	(3, '01a2d328-7fb4-73bf-bb72-96f463ada343', 'batch', '2026-04-10', 5, 5, 363000, 'local-finance', '2026-04-10 16:00:00+00', false, 'system', '2026-04-10 16:00:00+00', 'On file at the upgrade.', false),
	(4, '01a2d328-7fe2-7066-8947-c31035310a62', 'snap', '2026-04-10', 11, 11, 330000, 'local-admin', '2026-04-10 16:00:00+00', false, 'system', '2026-04-10 16:00:00+00', 'On file at the upgrade.', false),
	(5, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 'batch', '2026-06-15', 5, 8, 676500, 'local-finance', '2026-06-15 16:00:00+00', false, 'system', '2026-06-15 16:00:00+00', 'On file at the upgrade.', false),
	(6, '01a2d328-8231-7002-9bde-ea15d74a7042', 'snap', '2026-06-15', 26, 26, 752000, 'local-admin', '2026-06-15 16:00:00+00', false, 'system', '2026-06-15 16:00:00+00', 'On file at the upgrade.', false),
	(7, '01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 'snap', '2026-07-22', 2, 2, 60000, 'local-admin', '2026-07-22 16:00:00+00', true, NULL, NULL, NULL, false),
	(8, '01a2d328-83d7-756a-b4af-7a41e6470770', 'batch', '2026-07-22', 9, 10, 619000, 'local-finance', '2026-07-22 16:00:00+00', false, NULL, NULL, NULL, false),
	(9, '01a2d5dc-1faa-7241-9e75-8693585b664d', 'snap', '2026-07-22', 15, 15, 491000, 'local-admin', '2026-07-22 16:00:00+00', false, NULL, NULL, NULL, false),
	(10, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 'batch', '2026-08-03', 7, 10, 703000, 'local-finance', '2026-08-03 16:00:00+00', false, NULL, NULL, NULL, false),
	(11, '01a2d5dc-265d-733d-90bf-214bf8855506', 'snap', '2026-08-03', 21, 21, 731000, 'local-admin', '2026-08-03 16:00:00+00', false, NULL, NULL, NULL, false),
	(12, '01a2d5dc-34e4-7150-9447-b9751dbae142', 'batch', '2026-09-02', 7, 9, 640000, 'local-admin', '2026-09-02 16:00:00+00', false, NULL, NULL, NULL, true),
	(13, '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'snap', '2026-09-02', 19, 19, 682000, 'local-admin', '2026-09-02 16:00:00+00', false, NULL, NULL, NULL, true),
	(14, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 'batch', '2026-10-05', 8, 14, 937000, 'local-finance', '2026-10-05 16:00:00+00', false, NULL, NULL, NULL, false),
	(15, '01a2d5dc-4878-7529-812e-1684ad5240aa', 'snap', '2026-10-05', 18, 18, 642000, 'local-admin', '2026-10-05 16:00:00+00', false, NULL, NULL, NULL, false);
INSERT INTO public.household_paid_through_corrections VALUES
	('00000000-0000-4000-8000-000000000049', '2026-01-01', '2026-02-01', 'local-admin', '2026-03-15 16:00:00+00');
INSERT INTO public.issuances VALUES
	('01a2d328-7e06-700c-b1cf-638c54e5aa49', '00000000-0000-4000-8000-000000000049', '2026-03-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e0e-7775-aedc-dd8ecd2522fe', '00000000-0000-4000-8000-000000000051', '2026-01-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-01-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e0e-7775-aedc-dd8f85681889', '00000000-0000-4000-8000-000000000051', '2026-02-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e0e-7775-aedc-dd902f14f0fd', '00000000-0000-4000-8000-000000000051', '2026-03-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e13-7299-bf56-9c5d15b9b9f3', '00000000-0000-4000-8000-000000000054', '2026-01-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-01-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e13-7299-bf56-9c5e5559586b', '00000000-0000-4000-8000-000000000054', '2026-02-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e13-7299-bf56-9c5f3c32d4fa', '00000000-0000-4000-8000-000000000054', '2026-03-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e21-76f8-b8b9-d56fc0237dbc', '00000000-0000-4000-8000-000000000057', '2026-01-01', 1, 30000, '01a2d328-7d86-704b-b449-3ce68aec3087', 30000, '2026-01-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e21-76f8-b8b9-d570723eeb43', '00000000-0000-4000-8000-000000000057', '2026-02-01', 1, 30000, '01a2d328-7d86-704b-b449-3ce68aec3087', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e21-76f8-b8b9-d571fe5ea3f4', '00000000-0000-4000-8000-000000000057', '2026-03-01', 1, 30000, '01a2d328-7d86-704b-b449-3ce68aec3087', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e25-70b5-bfd1-ee3213a7e770', '00000000-0000-4000-8000-000000000060', '2026-02-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e25-70b5-bfd1-ee332b3534f9', '00000000-0000-4000-8000-000000000060', '2026-03-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e30-7766-8f51-59b80966d2c1', '00000000-0000-4000-8000-000000000066', '2026-02-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e30-7766-8f51-59b99f2fa7da', '00000000-0000-4000-8000-000000000066', '2026-03-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e33-7499-8029-a562672e6b34', '00000000-0000-4000-8000-000000000063', '2026-02-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e33-7499-8029-a5631803e3ea', '00000000-0000-4000-8000-000000000063', '2026-03-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e3d-778d-8e32-9efe3addf078', '00000000-0000-4000-8000-000000000069', '2026-02-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e3d-778d-8e32-9eff2d03cf9b', '00000000-0000-4000-8000-000000000069', '2026-03-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e3d-778d-8e32-9f00b5530c81', '00000000-0000-4000-8000-000000000072', '2026-03-01', 1, 30000, '01a2d328-7dc1-74be-ba5c-70404417167c', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e4b-7734-a641-542ddefefa88', '00000000-0000-4000-8000-000000000078', '2026-03-01', 1, 30000, '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e4c-7532-92d1-a9d85fd47c9c', '00000000-0000-4000-8000-000000000075', '2026-03-01', 1, 30000, '01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e55-71b3-a12f-3ccf71b4f824', '00000000-0000-4000-8000-000000000081', '2026-03-01', 1, 30000, '01a2d328-7de9-77e4-9725-c89b9bdf1db6', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e58-7300-a270-f8c07af1134e', '00000000-0000-4000-8000-000000000084', '2026-01-01', 1, 30000, '01a2d328-7df4-744b-8518-3accac78bd04', 30000, '2026-01-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e58-7300-a270-f8c1bee0a028', '00000000-0000-4000-8000-000000000084', '2026-02-01', 1, 30000, '01a2d328-7df4-744b-8518-3accac78bd04', 30000, '2026-02-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7e58-7300-a270-f8c2ce7e479b', '00000000-0000-4000-8000-000000000084', '2026-03-01', 1, 30000, '01a2d328-7df4-744b-8518-3accac78bd04', 30000, '2026-03-01', '01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'local-admin', '2026-03-15 16:00:00+00', 0, 0),
	('01a2d328-7fee-73de-adcc-a62dfbb4286e', '00000000-0000-4000-8000-000000000051', '2026-04-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-7ff5-77d8-b4e6-bb360da2a54a', '00000000-0000-4000-8000-000000000049', '2026-04-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-7ff6-7481-896c-f3c3287618dc', '00000000-0000-4000-8000-000000000054', '2026-04-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-8001-714c-a286-5b05fe678166', '00000000-0000-4000-8000-000000000057', '2026-04-01', 1, 30000, '01a2d328-7d86-704b-b449-3ce68aec3087', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-8005-702c-bdb4-bf5683bce5c1', '00000000-0000-4000-8000-000000000060', '2026-04-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-800f-778d-bc2c-61469307902d', '00000000-0000-4000-8000-000000000063', '2026-04-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-8013-70db-afa1-711137b50ed9', '00000000-0000-4000-8000-000000000066', '2026-04-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-801f-7082-8f44-e8274aba0c04', '00000000-0000-4000-8000-000000000069', '2026-04-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-802b-7363-8ed2-b42350fcfb39', '00000000-0000-4000-8000-000000000078', '2026-04-01', 1, 30000, '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-802c-73fa-9fa3-78bbcc7ecae3', '00000000-0000-4000-8000-000000000075', '2026-04-01', 1, 30000, '01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-8037-7580-83d3-bd0d270e9f9c', '00000000-0000-4000-8000-000000000084', '2026-04-01', 1, 30000, '01a2d328-7df4-744b-8518-3accac78bd04', 30000, '2026-04-01', '01a2d328-7fe2-7066-8947-c31035310a62', 'local-admin', '2026-04-10 16:00:00+00', 0, 0),
	('01a2d328-823b-7709-ae70-a55337c18d8b', '00000000-0000-4000-8000-000000000049', '2026-05-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-823b-7709-ae70-a5541603076c', '00000000-0000-4000-8000-000000000049', '2026-06-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8241-7441-b9f7-20561da1130a', '00000000-0000-4000-8000-000000000051', '2026-05-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8241-7441-b9f7-2057993921e9', '00000000-0000-4000-8000-000000000051', '2026-06-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-824c-76de-aaf1-f7559c8e7f2b', '00000000-0000-4000-8000-000000000054', '2026-05-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-824c-76de-aaf1-f7563ac925ed', '00000000-0000-4000-8000-000000000054', '2026-06-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-824d-7559-b311-c408166be5c6', '00000000-0000-4000-8000-000000000057', '2026-05-01', 1, 30000, '01a2d328-7d86-704b-b449-3ce68aec3087', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-824d-7559-b311-c409e53f755f', '00000000-0000-4000-8000-000000000057', '2026-06-01', 1, 30000, '01a2d328-7d86-704b-b449-3ce68aec3087', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8259-70db-9532-6b4a3e12c300', '00000000-0000-4000-8000-000000000063', '2026-05-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8259-70db-9532-6b4bbf83817e', '00000000-0000-4000-8000-000000000063', '2026-06-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-825c-760d-b729-90d5c3bba071', '00000000-0000-4000-8000-000000000060', '2026-05-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-825c-760d-b729-90d684d2fe72', '00000000-0000-4000-8000-000000000060', '2026-06-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8264-7530-a15f-1d91728ad623', '00000000-0000-4000-8000-000000000066', '2026-05-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8264-7530-a15f-1d929b367ac0', '00000000-0000-4000-8000-000000000066', '2026-06-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8269-74fc-8184-62c9b25444ec', '00000000-0000-4000-8000-000000000069', '2026-05-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8269-74fc-8184-62ca63c63cc6', '00000000-0000-4000-8000-000000000069', '2026-06-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8276-7158-9caa-b9e278aa5695', '00000000-0000-4000-8000-000000000075', '2026-05-01', 1, 25000, '01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', 25000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8276-7158-9caa-b9e3745a165d', '00000000-0000-4000-8000-000000000075', '2026-06-01', 1, 25000, '01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', 25000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8281-7762-a557-2369da3edf4c', '00000000-0000-4000-8000-000000000078', '2026-04-01', 2, 4000, '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 34000, '2026-04-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8281-7762-a557-236a75b4f5b6', '00000000-0000-4000-8000-000000000078', '2026-05-01', 1, 34000, '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 34000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8281-7762-a557-236bbbc68c98', '00000000-0000-4000-8000-000000000078', '2026-06-01', 1, 34000, '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 34000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8285-73ee-9dad-3b784a8e1ce6', '00000000-0000-4000-8000-000000000081', '2026-04-01', 1, 30000, '01a2d328-7de9-77e4-9725-c89b9bdf1db6', 30000, '2026-04-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8285-73ee-9dad-3b7910f99375', '00000000-0000-4000-8000-000000000081', '2026-05-01', 1, 30000, '01a2d328-7de9-77e4-9725-c89b9bdf1db6', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-8285-73ee-9dad-3b7aae117ae2', '00000000-0000-4000-8000-000000000081', '2026-06-01', 1, 30000, '01a2d328-7de9-77e4-9725-c89b9bdf1db6', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-828b-7439-b956-50d4165b51ad', '00000000-0000-4000-8000-000000000084', '2026-05-01', 1, 30000, '01a2d328-7df4-744b-8518-3accac78bd04', 30000, '2026-05-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-828b-7439-b956-50d564fcd348', '00000000-0000-4000-8000-000000000084', '2026-06-01', 1, 30000, '01a2d328-7df4-744b-8518-3accac78bd04', 30000, '2026-06-01', '01a2d328-8231-7002-9bde-ea15d74a7042', 'local-admin', '2026-06-15 16:00:00+00', 0, 0),
	('01a2d328-84d1-71e4-993e-abf1e76c984f', '00000000-0000-4000-8000-000000000051', '2026-07-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-07-01', '01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d328-84cf-760d-9bb7-a995f0a5297f', '00000000-0000-4000-8000-000000000049', '2026-07-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-07-01', '01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917308cdd93e', '00000000-0000-4000-8000-000000000054', '2026-07-01', 1, 10000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-07-21', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-91748df07bc5', '00000000-0000-4000-8000-000000000060', '2026-07-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-9175250b0fbb', '00000000-0000-4000-8000-000000000063', '2026-07-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917624b5ed15', '00000000-0000-4000-8000-000000000066', '2026-07-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-9177533ae7d9', '00000000-0000-4000-8000-000000000069', '2026-07-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-9178604c7e09', '00000000-0000-4000-8000-000000000075', '2026-07-01', 1, 25000, '01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', 25000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-9179eaa1719b', '00000000-0000-4000-8000-000000000078', '2026-07-01', 1, 34000, '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 34000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917ad7e4ee3c', '00000000-0000-4000-8000-000000000081', '2026-07-01', 1, 30000, '01a2d328-7de9-77e4-9725-c89b9bdf1db6', 30000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917b106c06e3', '00000000-0000-4000-8000-000000000084', '2026-07-01', 1, 32000, '01a2d328-8203-77af-a5a0-a681b63e57ec', 32000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917c1c42e10b', '00000000-0000-4000-8000-000000001001', '2026-07-01', 1, 40000, '01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', 40000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917d53f2b403', '00000000-0000-4000-8000-000000001002', '2026-07-01', 1, 40000, '01a2d5dc-135d-7352-a99c-5e13b9e4fe88', 40000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917e86c12545', '00000000-0000-4000-8000-000000001003', '2026-07-01', 1, 40000, '01a2d5dc-139c-75c9-9bce-3de1928b9f05', 40000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-917fbe4b25b5', '00000000-0000-4000-8000-000000001004', '2026-07-01', 1, 40000, '01a2d5dc-13e5-74f7-bafe-326fa5ad9276', 40000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-9180760876de', '00000000-0000-4000-8000-000000001005', '2026-07-01', 1, 40000, '01a2d5dc-1436-753d-b9af-25e29e91341e', 40000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2009-72ea-afc5-918151a597ef', '00000000-0000-4000-8000-000000001006', '2026-07-01', 1, 40000, '01a2d5dc-148d-7077-9083-29d72e9ab320', 40000, '2026-07-01', '01a2d5dc-1faa-7241-9e75-8693585b664d', 'local-admin', '2026-07-22 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ec9a342af085', '00000000-0000-4000-8000-000000000049', '2026-08-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ec9b5cc089fa', '00000000-0000-4000-8000-000000000051', '2026-08-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ec9cc99b4dae', '00000000-0000-4000-8000-000000000054', '2026-08-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ec9dfbc546b9', '00000000-0000-4000-8000-000000000060', '2026-08-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ec9eee3a0ae1', '00000000-0000-4000-8000-000000000063', '2026-08-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ec9ff55b36d9', '00000000-0000-4000-8000-000000000066', '2026-08-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca0b4848092', '00000000-0000-4000-8000-000000000069', '2026-08-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca1f2fe4e11', '00000000-0000-4000-8000-000000000075', '2026-08-01', 1, 25000, '01a2d328-7dcc-7706-a9c5-dfa0b8b56ce4', 25000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca2178913bf', '00000000-0000-4000-8000-000000000078', '2026-08-01', 1, 34000, '01a2d328-7ddd-76dd-84a9-a2fd4a682531', 34000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca333676d7b', '00000000-0000-4000-8000-000000000081', '2026-08-01', 1, 30000, '01a2d328-7de9-77e4-9725-c89b9bdf1db6', 30000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca43b11f29b', '00000000-0000-4000-8000-000000000084', '2026-08-01', 1, 32000, '01a2d328-8203-77af-a5a0-a681b63e57ec', 32000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca5962c2c47', '00000000-0000-4000-8000-000000001001', '2026-08-01', 1, 40000, '01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca6b8fc4c0b', '00000000-0000-4000-8000-000000001002', '2026-08-01', 1, 40000, '01a2d5dc-135d-7352-a99c-5e13b9e4fe88', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca7ad23bf86', '00000000-0000-4000-8000-000000001003', '2026-08-01', 1, 40000, '01a2d5dc-139c-75c9-9bce-3de1928b9f05', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca8a5b5eff3', '00000000-0000-4000-8000-000000001004', '2026-08-01', 1, 40000, '01a2d5dc-13e5-74f7-bafe-326fa5ad9276', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-eca977bd78f4', '00000000-0000-4000-8000-000000001005', '2026-08-01', 1, 40000, '01a2d5dc-1436-753d-b9af-25e29e91341e', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ecaa917736e5', '00000000-0000-4000-8000-000000001006', '2026-08-01', 1, 40000, '01a2d5dc-148d-7077-9083-29d72e9ab320', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ecabc9f952ff', '00000000-0000-4000-8000-000000001007', '2026-08-01', 1, 40000, '01a2d5dc-1557-72e6-8dff-d5c2103240de', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ecac92ab8a34', '00000000-0000-4000-8000-000000001009', '2026-08-01', 1, 40000, '01a2d5dc-1642-77b5-8d7c-93b0aa27e47c', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ecad57193564', '00000000-0000-4000-8000-000000001013', '2026-08-01', 1, 40000, '01a2d5dc-1836-77c8-8976-aedbcece09dc', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-2697-71b2-88d8-ecaec55f1477', '00000000-0000-4000-8000-000000001015', '2026-08-01', 1, 40000, '01a2d5dc-1964-7386-8dd1-a9aff0356b46', 40000, '2026-08-01', '01a2d5dc-265d-733d-90bf-214bf8855506', 'local-admin', '2026-08-03 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb2f747c759', '00000000-0000-4000-8000-000000000049', '2026-09-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb3ad24a1af', '00000000-0000-4000-8000-000000000051', '2026-09-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb472009949', '00000000-0000-4000-8000-000000000054', '2026-09-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb5ac95aa1a', '00000000-0000-4000-8000-000000000060', '2026-09-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb657f2d92e', '00000000-0000-4000-8000-000000000063', '2026-09-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb7f62e389d', '00000000-0000-4000-8000-000000000066', '2026-09-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb8fea1787d', '00000000-0000-4000-8000-000000000069', '2026-09-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bb9e610d2ee', '00000000-0000-4000-8000-000000000084', '2026-09-01', 1, 32000, '01a2d328-8203-77af-a5a0-a681b63e57ec', 32000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bbac6750b05', '00000000-0000-4000-8000-000000001001', '2026-09-01', 1, 40000, '01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bbb032a3975', '00000000-0000-4000-8000-000000001002', '2026-09-01', 1, 40000, '01a2d5dc-135d-7352-a99c-5e13b9e4fe88', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bbc665e0494', '00000000-0000-4000-8000-000000001003', '2026-09-01', 1, 40000, '01a2d5dc-139c-75c9-9bce-3de1928b9f05', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bbd876d72fc', '00000000-0000-4000-8000-000000001004', '2026-09-01', 1, 40000, '01a2d5dc-13e5-74f7-bafe-326fa5ad9276', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bbe4b38a6e1', '00000000-0000-4000-8000-000000001005', '2026-09-01', 1, 40000, '01a2d5dc-1436-753d-b9af-25e29e91341e', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bbf979e8f3c', '00000000-0000-4000-8000-000000001006', '2026-09-01', 1, 40000, '01a2d5dc-148d-7077-9083-29d72e9ab320', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bc07d851a94', '00000000-0000-4000-8000-000000001007', '2026-09-01', 1, 40000, '01a2d5dc-1557-72e6-8dff-d5c2103240de', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bc154f17c4c', '00000000-0000-4000-8000-000000001009', '2026-09-01', 1, 40000, '01a2d5dc-1642-77b5-8d7c-93b0aa27e47c', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bc2b8fb17e0', '00000000-0000-4000-8000-000000001013', '2026-09-01', 1, 40000, '01a2d5dc-1836-77c8-8976-aedbcece09dc', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bc3915cc38b', '00000000-0000-4000-8000-000000001015', '2026-09-01', 1, 40000, '01a2d5dc-1964-7386-8dd1-a9aff0356b46', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-38d2-73d4-b21e-6bc4e426e964', '00000000-0000-4000-8000-000000001029', '2026-09-01', 1, 40000, '01a2d5dc-3e01-77bc-99d7-71a9fb2f1a18', 40000, '2026-09-01', '01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'local-admin', '2026-09-02 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b11a952b3fd', '00000000-0000-4000-8000-000000000049', '2026-10-01', 1, 30000, '01a2d328-7d52-74cf-929c-b4d2c1c48903', 30000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b129042e431', '00000000-0000-4000-8000-000000000051', '2026-10-01', 1, 30000, '01a2d328-7d6d-77e9-96b9-a661640b05f8', 30000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b1375e2d9b0', '00000000-0000-4000-8000-000000000054', '2026-10-01', 1, 30000, '01a2d328-7d7a-76a8-9af6-74fd1d97914d', 30000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b140a18fad3', '00000000-0000-4000-8000-000000000060', '2026-10-01', 1, 30000, '01a2d328-7d92-72b8-97ba-b96107daf4f9', 30000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b15046682d3', '00000000-0000-4000-8000-000000000063', '2026-10-01', 1, 30000, '01a2d328-7d9e-74b2-81a2-823e13f62c7f', 30000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b16801f5c32', '00000000-0000-4000-8000-000000000066', '2026-10-01', 1, 30000, '01a2d328-7da9-772e-9f67-68a35055b9c1', 30000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b173a3eafaf', '00000000-0000-4000-8000-000000000069', '2026-10-01', 1, 30000, '01a2d328-7db5-75e9-8f30-45e939da3764', 30000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b185d2c0c27', '00000000-0000-4000-8000-000000000084', '2026-10-01', 1, 32000, '01a2d328-8203-77af-a5a0-a681b63e57ec', 32000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b19c0ee781d', '00000000-0000-4000-8000-000000001001', '2026-10-01', 1, 40000, '01a2d5dc-12f2-73a2-bc34-6735b8ea8e1d', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b1a32049f02', '00000000-0000-4000-8000-000000001002', '2026-10-01', 1, 40000, '01a2d5dc-135d-7352-a99c-5e13b9e4fe88', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b1bf2d1666d', '00000000-0000-4000-8000-000000001003', '2026-10-01', 1, 41000, '01a2d5dc-139c-75c9-9bce-3de1928b9f05', 41000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b1ccf6db41a', '00000000-0000-4000-8000-000000001005', '2026-10-01', 1, 40000, '01a2d5dc-1436-753d-b9af-25e29e91341e', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b1d303d0b52', '00000000-0000-4000-8000-000000001006', '2026-10-01', 1, 40000, '01a2d5dc-148d-7077-9083-29d72e9ab320', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b1e1c1c210f', '00000000-0000-4000-8000-000000001007', '2026-10-01', 1, 39000, '01a2d5dc-1557-72e6-8dff-d5c2103240de', 39000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b1ffc8e84e4', '00000000-0000-4000-8000-000000001013', '2026-10-01', 1, 40000, '01a2d5dc-1836-77c8-8976-aedbcece09dc', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b20bdb6bca2', '00000000-0000-4000-8000-000000001015', '2026-10-01', 1, 40000, '01a2d5dc-1964-7386-8dd1-a9aff0356b46', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b21135de707', '00000000-0000-4000-8000-000000001029', '2026-10-01', 1, 40000, '01a2d5dc-3e01-77bc-99d7-71a9fb2f1a18', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0),
	('01a2d5dc-489b-74f2-a7f9-6b225fa54381', '00000000-0000-4000-8000-000000001004', '2026-10-01', 1, 40000, '01a2d5dc-13e5-74f7-bafe-326fa5ad9276', 40000, '2026-10-01', '01a2d5dc-4878-7529-812e-1684ad5240aa', 'local-admin', '2026-10-05 16:00:00+00', 0, 0);
INSERT INTO public.ive_eligibility VALUES
	('00000000-0000-4000-8000-000000000004', 1, '2026-01-01', true, 'local-admin', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000029', 1, '2026-01-01', true, 'local-admin', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000045', 1, '2026-01-01', true, 'local-admin', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000029', 2, '2026-03-02', false, 'local-admin', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000033', 1, '2026-03-10', true, 'local-admin', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000001030', 1, '2026-09-01', true, 'local-admin', '2026-10-05 16:00:00+00');
INSERT INTO public.job_results VALUES
	('enact-sweep', '2026-10-05 16:00:00+00', NULL),
	('event-feed', '2026-10-05 16:00:00+00', NULL),
	('hold-watch', '2026-10-05 16:00:00+00', NULL);
INSERT INTO public.marks VALUES
	('subsidy', '{00000000-0000-4000-8000-000000001036}', false),
	('per_diem', '{00000000-0000-4000-8000-000000001036}', false),
	('listing', '{00000000-0000-4000-8000-000000001036}', false),
	('snap_issuance', '{00000000-0000-4000-8000-000000001038}', false),
	('snap_issuance', '{00000000-0000-4000-8000-000000001038}', false),
	('listing', NULL, false),
	('listing', NULL, false),
	('listing', NULL, false),
	('subsidy', '{00000000-0000-4000-8000-000000001025}', false),
	('per_diem', '{00000000-0000-4000-8000-000000001025}', false),
	('listing', '{00000000-0000-4000-8000-000000001025}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001034}', false),
	('listing', '{00000000-0000-4000-8000-000000001034}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001034}', false),
	('listing', '{00000000-0000-4000-8000-000000001034}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001034}', false),
	('listing', '{00000000-0000-4000-8000-000000001034}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001034}', false),
	('listing', '{00000000-0000-4000-8000-000000001034}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001036}', false),
	('listing', '{00000000-0000-4000-8000-000000001036}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001036}', false),
	('listing', '{00000000-0000-4000-8000-000000001036}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001036}', false),
	('listing', '{00000000-0000-4000-8000-000000001036}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001036}', false),
	('listing', '{00000000-0000-4000-8000-000000001036}', false),
	('subsidy', '{00000000-0000-4000-8000-000000001030}', false),
	('per_diem', '{00000000-0000-4000-8000-000000001030}', false),
	('listing', '{00000000-0000-4000-8000-000000001030}', false),
	('subsidy', '{00000000-0000-4000-8000-000000000089,00000000-0000-4000-8000-000000000095,00000000-0000-4000-8000-000000000097,00000000-0000-4000-8000-000000000099}', false),
	('listing', '{00000000-0000-4000-8000-000000000089,00000000-0000-4000-8000-000000000095,00000000-0000-4000-8000-000000000097,00000000-0000-4000-8000-000000000099}', false),
	('subsidy', '{00000000-0000-4000-8000-000000000089,00000000-0000-4000-8000-000000000095,00000000-0000-4000-8000-000000000097,00000000-0000-4000-8000-000000000099}', false),
	('listing', '{00000000-0000-4000-8000-000000000089,00000000-0000-4000-8000-000000000095,00000000-0000-4000-8000-000000000097,00000000-0000-4000-8000-000000000099}', false),
	('subsidy', '{00000000-0000-4000-8000-000000000095,00000000-0000-4000-8000-000000000097,00000000-0000-4000-8000-000000000099,00000000-0000-4000-8000-000000000089}', false),
	('per_diem', '{00000000-0000-4000-8000-000000000095,00000000-0000-4000-8000-000000000097,00000000-0000-4000-8000-000000000099,00000000-0000-4000-8000-000000000089}', false),
	('listing', '{00000000-0000-4000-8000-000000000095,00000000-0000-4000-8000-000000000097,00000000-0000-4000-8000-000000000099,00000000-0000-4000-8000-000000000089}', false),
	('subsidy', '{00000000-0000-4000-8000-000000000023,00000000-0000-4000-8000-000000000002,00000000-0000-4000-8000-000000001018,00000000-0000-4000-8000-000000001019,00000000-0000-4000-8000-000000001020,00000000-0000-4000-8000-000000001021,00000000-0000-4000-8000-000000001023,00000000-0000-4000-8000-000000001025,00000000-0000-4000-8000-000000001034,00000000-0000-4000-8000-000000001036}', false),
	('per_diem', '{00000000-0000-4000-8000-000000000023,00000000-0000-4000-8000-000000000002,00000000-0000-4000-8000-000000001018,00000000-0000-4000-8000-000000001019,00000000-0000-4000-8000-000000001020,00000000-0000-4000-8000-000000001021,00000000-0000-4000-8000-000000001023,00000000-0000-4000-8000-000000001025,00000000-0000-4000-8000-000000001034,00000000-0000-4000-8000-000000001036}', false),
	('listing', '{00000000-0000-4000-8000-000000000023,00000000-0000-4000-8000-000000000002,00000000-0000-4000-8000-000000001018,00000000-0000-4000-8000-000000001019,00000000-0000-4000-8000-000000001020,00000000-0000-4000-8000-000000001021,00000000-0000-4000-8000-000000001023,00000000-0000-4000-8000-000000001025,00000000-0000-4000-8000-000000001034,00000000-0000-4000-8000-000000001036}', false),
	('snap_issuance', '{00000000-0000-4000-8000-000000001015}', false);
INSERT INTO public.marks_basis VALUES
	(true, '2026-10 0.2.0.dev0 b79337d766a363ee49b6f0f711119f01ad32d20d673c2c7f930887ff4dad22c4 1 1');
INSERT INTO public.outbox OVERRIDING SYSTEM VALUE VALUES
	(686, '63024f8d-e813-488d-a707-1c9864809d74', 'operations.server_hold_placed', '8e86925b-bc51-4190-8469-6c4de2215e5c', '2026-10-05 16:00:00+00', '\x0a2438653836393235622d626335312d343139302d383436392d3663346465323231356535631001');
INSERT INTO public.overissuance_notices VALUES
	('01a2d5dc-41e7-741f-943e-0fe17932b455', '2026-09-20', '2026-11-01');
INSERT INTO public.parked_events OVERRIDING SYSTEM VALUE VALUES
	(2, '34c7fe5b-e0dc-43d8-be31-ad5ec23185a1', 'renewal.snap_periodic_report_closure_withdrawn', '00000000-0000-4000-8000-000000001013', '\x0a2430316132643564632d333230312d373165342d613134612d626637613739666536323663122430303030303030302d303030302d343030302d383030302d3030303030303030313031341a2430303030303030302d303030302d343030302d383030302d3030303030303030313031332207323032362d313028013004', 'CheckViolation');
INSERT INTO public.payee_holds VALUES
	('01a2d5dc-4799-734f-955b-46e7ed161a74', '00000000-0000-4000-8000-000000001026', 'Returned by the bank: T-returned', '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL);
INSERT INTO public.payments VALUES
	('01a2d328-7cd6-7525-8fb7-202d0271fde4', '00000000-0000-4000-8000-000000000020', '00000000-0000-4000-8000-000000000021', NULL, 'subsidy_err', '542', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', '01a2d328-7c79-73d3-9422-156f873ca2c3', NULL, NULL, NULL, '2026-02-01', '2026-02-01', '2026-02-28', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7c91-74c9-bebb-78f97a86d3a6', '00000000-0000-4000-8000-000000000025', '00000000-0000-4000-8000-000000000026', '00000000-0000-4000-8000-000000000027', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000028', '00000000-0000-4000-8000-000000000026', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, false, 0, 'cleared', NULL, 'local-service', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7ca4-724a-a69c-ea042d7c21a0', '00000000-0000-4000-8000-000000000037', '00000000-0000-4000-8000-000000000038', '00000000-0000-4000-8000-000000000039', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000040', '00000000-0000-4000-8000-000000000038', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, false, 0, 'cleared', NULL, 'local-service', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7caa-7267-953b-305d43b5c930', '00000000-0000-4000-8000-000000000041', '00000000-0000-4000-8000-000000000042', '00000000-0000-4000-8000-000000000043', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000044', '00000000-0000-4000-8000-000000000042', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, false, 0, 'cleared', NULL, 'local-service', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cd6-7525-8fb7-2026eb1bd7e1', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cd6-7525-8fb7-20273504ea42', '00000000-0000-4000-8000-000000000008', '00000000-0000-4000-8000-000000000009', NULL, 'subsidy_err', '542', '01a2d328-7c4b-7711-ad9a-03159147f887', '01a2d328-7c4c-76dc-8f14-a5549999621c', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cd6-7525-8fb7-2028001913a7', '00000000-0000-4000-8000-000000000010', '00000000-0000-4000-8000-000000000011', NULL, 'subsidy_err', '542', '01a2d328-7c55-73a6-982f-5b4820b1f713', '01a2d328-7c56-75c7-8ff0-d4b34270bcd9', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', -10000, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cd6-7525-8fb7-20291e65b43a', '00000000-0000-4000-8000-000000000012', '00000000-0000-4000-8000-000000000013', NULL, 'subsidy_err', '542', '01a2d328-7c5d-7047-bd01-cae41d72cb8a', '01a2d328-7c5e-7092-8c98-d428433797ad', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 5000, 5000, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cd6-7525-8fb7-202c4f2c8354', '00000000-0000-4000-8000-000000000018', '00000000-0000-4000-8000-000000000019', NULL, 'subsidy_err', '542', '01a2d328-7c71-740c-ab32-ab3e795bde69', '01a2d328-7c71-740c-ab32-ab3feadf2e2c', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cd6-7525-8fb7-202eaee62128', '00000000-0000-4000-8000-000000000020', '00000000-0000-4000-8000-000000000022', NULL, 'subsidy_err', '542', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', '01a2d328-7c82-76f9-837d-5a660c1e1c3e', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7f53-7648-8d71-01a36e59aec4', '00000000-0000-4000-8000-000000000037', '00000000-0000-4000-8000-000000000038', '00000000-0000-4000-8000-000000000039', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000088', '00000000-0000-4000-8000-000000000038', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, false, 0, 'issued', NULL, 'local-service', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-7fb4-73bf-bb72-96f463ada343', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7f84-771b-b038-6333d956c038', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, '2026-04-01', '2026-04-01', '2026-04-30', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d328-7f7e-704e-8226-7c09420f2978', 'local-admin', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-7fb4-73bf-bb72-96f463ada343', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-8199-7166-a361-e466b2213d24', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, '2026-05-01', '2026-05-01', '2026-05-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7c9e-7268-8f50-934a2b647e60', '00000000-0000-4000-8000-000000000033', '00000000-0000-4000-8000-000000000034', '00000000-0000-4000-8000-000000000035', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000036', '00000000-0000-4000-8000-000000000034', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, true, 6640, 'cleared', NULL, 'local-service', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 66000, 0, 0),
	('01a2d328-819a-7382-b840-5a02cae14dce', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, '2026-06-01', '2026-06-01', '2026-06-30', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-819a-7382-b840-5a043d27f0b2', '00000000-0000-4000-8000-000000000091', '00000000-0000-4000-8000-000000000092', NULL, 'subsidy_sg', '552', '01a2d328-8189-7189-8e58-89d995765774', '01a2d328-818a-711c-b725-df689efd4378', NULL, NULL, NULL, '2026-06-01', '2026-06-01', '2026-06-30', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-819a-7382-b840-5a032f8a0763', '00000000-0000-4000-8000-000000000089', '00000000-0000-4000-8000-000000000090', NULL, 'subsidy_err', '542', '01a2d328-8180-74fc-a90f-eec1600c600a', '01a2d328-8181-7562-86b9-21589300376e', NULL, NULL, NULL, '2026-06-01', '2026-06-01', '2026-06-30', 1, 70000, 70000, 70000, false, 0, 'voided', '01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', 'batch_line_returned', '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cd6-7525-8fb7-202bac39accb', '00000000-0000-4000-8000-000000000016', '00000000-0000-4000-8000-000000000017', NULL, 'subsidy_err', '542', '01a2d328-7c6a-7558-8b45-304ac3d93e80', '01a2d328-7c6b-7478-a53b-920b62ecbf08', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-83ae-734e-8790-6ad20adc552a', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, '2026-07-01', '2026-07-01', '2026-07-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d328-83ab-7315-9b07-9001d38803f9', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-83ae-734e-8790-6ad369441638', '00000000-0000-4000-8000-000000000089', '00000000-0000-4000-8000-000000000090', NULL, 'subsidy_err', '542', '01a2d328-8180-74fc-a90f-eec1600c600a', '01a2d328-8181-7562-86b9-21589300376e', NULL, NULL, NULL, '2026-07-01', '2026-07-01', '2026-07-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d328-83ab-7315-9b07-9001d38803f9', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-83ae-734e-8790-6ad4ba5d8158', '00000000-0000-4000-8000-000000000091', '00000000-0000-4000-8000-000000000092', NULL, 'subsidy_sg', '552', '01a2d328-8189-7189-8e58-89d995765774', '01a2d328-818a-711c-b725-df689efd4378', NULL, NULL, NULL, '2026-07-01', '2026-07-01', '2026-07-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d328-83ab-7315-9b07-9001d38803f9', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7cb0-747d-a745-c9d4a4a48868', '00000000-0000-4000-8000-000000000045', '00000000-0000-4000-8000-000000000046', '00000000-0000-4000-8000-000000000047', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000046', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3500, 108500, 108500, true, 6640, 'cleared', NULL, 'local-service', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 108500, 0, 0),
	('01a2d328-7ce9-7174-949c-6e89898a5140', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, true, 6640, 'cleared', '01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 93000, 0, 0),
	('01a2d328-7f98-72e7-8a4b-9aa50083d3a9', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-04-01', '2026-04-01', '2026-04-30', 30, 3000, 90000, 90000, true, 6640, 'issued', '01a2d328-7f93-72d6-abd5-4691ae75f44a', 'local-admin', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-7fb4-73bf-bb72-96f463ada343', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 90000, 0, 0),
	('01a2d328-7f98-72e7-8a4b-9aa633ac8bd0', '00000000-0000-4000-8000-000000000045', '00000000-0000-4000-8000-000000000046', '00000000-0000-4000-8000-000000000047', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000046', 0, '2026-04-01', '2026-04-01', '2026-04-30', 30, 3500, 105000, 105000, true, 6640, 'issued', '01a2d328-7f93-72d6-abd5-4691ae75f44a', 'local-admin', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', 'local-finance', '2026-04-10 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-7fb4-73bf-bb72-96f463ada343', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 105000, 0, 0),
	('01a2d328-81ac-711d-b161-a852eb91ac01', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-05-01', '2026-05-01', '2026-05-31', 31, 3000, 93000, 93000, true, 6640, 'issued', '01a2d328-81a7-7618-832a-c68e388ddadd', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 93000, 0, 0),
	('01a2d328-81ac-711d-b161-a8540d940d99', '00000000-0000-4000-8000-000000000045', '00000000-0000-4000-8000-000000000046', '00000000-0000-4000-8000-000000000047', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000046', 0, '2026-05-01', '2026-05-01', '2026-05-31', 31, 3500, 108500, 108500, true, 6640, 'issued', '01a2d328-81a7-7618-832a-c68e388ddadd', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 108500, 0, 0),
	('01a2d328-8457-750f-b7d4-0c4e0e6cb191', '00000000-0000-4000-8000-000000000041', '00000000-0000-4000-8000-000000000042', '00000000-0000-4000-8000-000000000043', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000101', '00000000-0000-4000-8000-000000000042', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, false, 0, 'voided', NULL, 'local-service', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, 'local-admin', '2026-07-22 16:00:00+00', 'perdiem_reconciliation', NULL, 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-7c98-76e9-a6af-4b42de423dc5', '00000000-0000-4000-8000-000000000029', '00000000-0000-4000-8000-000000000030', '00000000-0000-4000-8000-000000000031', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000032', '00000000-0000-4000-8000-000000000030', 0, '2026-03-01', '2026-03-01', '2026-03-31', 31, 3000, 93000, 93000, true, 6640, 'cleared', NULL, 'local-service', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 3000, 0, 0),
	('01a2d328-7cd6-7525-8fb7-202ad6a68678', '00000000-0000-4000-8000-000000000014', '00000000-0000-4000-8000-000000000015', NULL, 'subsidy_err', '542', '01a2d328-7c64-77f1-aba5-5f74c765c8e4', '01a2d328-7c64-77f1-aba5-5f75c442a461', NULL, NULL, NULL, '2026-03-01', '2026-03-01', '2026-03-31', 1, 70000, 70000, 70000, false, 0, 'cleared', '01a2d328-7cce-764c-b1e0-21477a3b1e58', 'local-admin', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', 'local-finance', '2026-03-15 16:00:00+00', NULL, NULL, NULL, '01a2d328-7d06-70d2-b8e1-20aa8bc36eaa', 2500, 2500, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-8402-764a-98e4-9b093e2c9e65', '00000000-0000-4000-8000-000000000095', '00000000-0000-4000-8000-000000000096', NULL, 'subsidy_err', '542', '01a2d328-83f2-7787-8dcc-bd01f3d952a5', '01a2d328-83f3-704f-a9fb-d6bc5b78cf64', NULL, NULL, NULL, '2026-07-01', '2026-07-01', '2026-07-31', 1, 50000, 50000, 50000, false, 0, 'issued', '01a2d328-83fe-712b-981d-22159ce39b8b', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-8423-71a9-94d7-705a23c942ff', '00000000-0000-4000-8000-000000000097', '00000000-0000-4000-8000-000000000098', NULL, 'subsidy_err', '542', '01a2d328-8412-723c-b115-dffc5e2e0ac1', '01a2d328-8413-747e-ad3a-f338c0a9be81', NULL, NULL, NULL, '2026-07-01', '2026-07-01', '2026-07-31', 1, 45000, 45000, 45000, false, 0, 'issued', '01a2d328-841f-7174-996b-96b5f7357f0b', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d328-81ac-711d-b161-a85318244d17', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-06-01', '2026-06-01', '2026-06-30', 30, 3000, 90000, 90000, true, 6640, 'issued', '01a2d328-81a7-7618-832a-c68e388ddadd', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 90000, 0, 0),
	('01a2d328-81ac-711d-b161-a855ef307554', '00000000-0000-4000-8000-000000000045', '00000000-0000-4000-8000-000000000046', '00000000-0000-4000-8000-000000000047', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000046', 0, '2026-06-01', '2026-06-01', '2026-06-30', 30, 3500, 105000, 105000, true, 6640, 'issued', '01a2d328-81a7-7618-832a-c68e388ddadd', 'local-admin', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', 'local-finance', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-81c7-7541-83e0-30dfa5a4c4c6', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 105000, 0, 0),
	('01a2d328-83bf-72ba-a6bc-4627041dc59f', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-07-01', '2026-07-01', '2026-07-31', 31, 3000, 93000, 93000, true, 6640, 'issued', '01a2d328-83b9-71ac-a407-cb3ca2a4ccfd', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 93000, 0, 0),
	('01a2d328-83bf-72ba-a6bc-4628b6c26d23', '00000000-0000-4000-8000-000000000045', '00000000-0000-4000-8000-000000000046', '00000000-0000-4000-8000-000000000047', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000046', 0, '2026-07-01', '2026-07-01', '2026-07-31', 31, 3500, 108500, 108500, true, 6640, 'issued', '01a2d328-83b9-71ac-a407-cb3ca2a4ccfd', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 108500, 0, 0),
	('01a2d5dc-0d61-770e-8b7c-651b9f8a7fda', '00000000-0000-4000-8000-000000000089', '00000000-0000-4000-8000-000000000090', NULL, 'subsidy_err', '542', '01a2d328-8180-74fc-a90f-eec1600c600a', '01a2d328-8181-7562-86b9-21589300376e', NULL, NULL, NULL, '2026-06-01', '2026-06-01', '2026-06-30', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-0d61-770e-8b7c-651c736fe1e2', '00000000-0000-4000-8000-000000000099', '00000000-0000-4000-8000-000000000100', NULL, 'subsidy_err', '542', '01a2d328-842a-7084-9888-77d30c5a9ca9', '01a2d328-842b-775f-bedb-dfd971e83cd7', NULL, NULL, NULL, '2026-07-01', '2026-07-01', '2026-07-31', 1, 40000, 40000, 40000, false, 0, 'issued', '01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'local-admin', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', 'local-finance', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d328-83d7-756a-b4af-7a41e6470770', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3f068455fa6', '00000000-0000-4000-8000-000000001027', '00000000-0000-4000-8000-000000001028', NULL, 'subsidy_sg', '552', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', '01a2d5dc-241b-77cb-b6fa-3c992d01e18b', NULL, NULL, NULL, '2026-07-01', '2026-07-01', '2026-07-31', 1, 60000, 60000, 60000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3e94534582c', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3edfaaa4788', '00000000-0000-4000-8000-000000001021', '00000000-0000-4000-8000-000000001022', NULL, 'subsidy_err', '542', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', '01a2d5dc-23dc-7183-ad87-6e0c128a4169', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3eb755e96da', '00000000-0000-4000-8000-000000001019', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', '01a2d5dc-2387-703d-8c80-7d93835c55cf', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', -30000, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3ece32ec99c', '00000000-0000-4000-8000-000000001020', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', '01a2d5dc-23c3-721d-a693-be5435a04eb6', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', -30000, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3ee16d16101', '00000000-0000-4000-8000-000000001023', '00000000-0000-4000-8000-000000001024', NULL, 'subsidy_err', '542', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', '01a2d5dc-23ef-73cb-8c66-7e7413780b73', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3efebbfdad1', '00000000-0000-4000-8000-000000001025', '00000000-0000-4000-8000-000000001026', NULL, 'subsidy_err', '542', '01a2d5dc-2404-708b-866e-7253b897b462', '01a2d5dc-2406-70f8-95df-8afa6756f87f', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3f1652469a4', '00000000-0000-4000-8000-000000001027', '00000000-0000-4000-8000-000000001028', NULL, 'subsidy_sg', '552', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', '01a2d5dc-241b-77cb-b6fa-3c992d01e18b', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 60000, 60000, 60000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-24bd-7223-ad90-72d6e4f531b9', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-08-01', '2026-08-01', '2026-08-31', 31, 3000, 93000, 93000, true, 6640, 'issued', '01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 93000, 0, 0),
	('01a2d5dc-3424-7353-9f57-2580df12eea1', '00000000-0000-4000-8000-000000001027', '00000000-0000-4000-8000-000000001028', NULL, 'subsidy_sg', '552', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', '01a2d5dc-241b-77cb-b6fa-3c992d01e18b', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 60000, 60000, 60000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-3424-7353-9f57-257bc471eb3b', '00000000-0000-4000-8000-000000001019', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', '01a2d5dc-2387-703d-8c80-7d93835c55cf', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 70000, 70000, 70000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-3424-7353-9f57-257f16e83934', '00000000-0000-4000-8000-000000001025', '00000000-0000-4000-8000-000000001026', NULL, 'subsidy_err', '542', '01a2d5dc-2404-708b-866e-7253b897b462', '01a2d5dc-2406-70f8-95df-8afa6756f87f', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 70000, 70000, 70000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-3424-7353-9f57-257c91c35b45', '00000000-0000-4000-8000-000000001020', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', '01a2d5dc-23c3-721d-a693-be5435a04eb6', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 70000, 70000, 70000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-3424-7353-9f57-257ea1152caf', '00000000-0000-4000-8000-000000001023', '00000000-0000-4000-8000-000000001024', NULL, 'subsidy_err', '542', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', '01a2d5dc-23ef-73cb-8c66-7e7413780b73', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 70000, 70000, 70000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-3424-7353-9f57-257a3ab44b4f', '00000000-0000-4000-8000-000000001018', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-2336-7777-9cb6-14565f06c97e', '01a2d5dc-233a-75f5-912c-eda9e1ccdc05', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 70000, 70000, 70000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-3424-7353-9f57-257d263d6970', '00000000-0000-4000-8000-000000001021', '00000000-0000-4000-8000-000000001022', NULL, 'subsidy_err', '542', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', '01a2d5dc-23dc-7183-ad87-6e0c128a4169', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 70000, 70000, 70000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-3424-7353-9f57-2579e18d0ac3', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, '2026-09-01', '2026-09-01', '2026-09-30', 1, 70000, 70000, 70000, false, 0, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-348b-7263-a594-5b0ea3941a5c', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-09-01', '2026-09-01', '2026-09-30', 30, 3000, 90000, 90000, true, 6640, 'issued', NULL, 'local-admin', '2026-09-02 16:00:00+00', 'local-finance', '2026-09-02 16:00:00+00', 'local-admin', '2026-09-02 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-34e4-7150-9447-b9751dbae142', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 90000, 0, 0),
	('01a2d5dc-2458-7366-8e6f-f3ea12a2dfeb', '00000000-0000-4000-8000-000000001018', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-2336-7777-9cb6-14565f06c97e', '01a2d5dc-233a-75f5-912c-eda9e1ccdc05', NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'local-admin', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', 'local-finance', '2026-08-03 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-2597-74df-9053-b6d3b984cd18', -30000, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-40c6-74d8-92e1-cc2b22583bd1', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'one_off', '542', NULL, NULL, NULL, NULL, NULL, '2026-02-01', '2026-02-01', '2026-02-01', 1, 5000, 5000, 5000, false, 0, 'issued', NULL, 'local-caseworker', '2026-09-20 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, 'arrears', 'tanf', 'Due.', '01a2d5dc-40b5-7247-9d66-b3f447017ec4', NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-40a8-7634-978d-06cc04701db0', '00000000-0000-4000-8000-000000001023', '00000000-0000-4000-8000-000000001024', NULL, 'one_off', 'foster_care', NULL, NULL, NULL, NULL, NULL, '2026-08-01', '2026-08-01', '2026-08-01', 1, 5000, 5000, 5000, false, 0, 'issued', NULL, 'local-caseworker', '2026-09-20 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, 'arrears', 'ive', 'Due.', NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4638-751a-b572-d6e24a1018fb', '00000000-0000-4000-8000-000000001030', '00000000-0000-4000-8000-000000001031', '00000000-0000-4000-8000-000000001032', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000001033', '00000000-0000-4000-8000-000000001031', 0, '2026-09-01', '2026-09-01', '2026-09-30', 30, 10000, 300000, 300000, true, 6640, 'issued', NULL, 'local-service', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 300000, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-8243ea742468', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000003', NULL, 'subsidy_err', '542', '00000000-0000-4000-8000-000000000001', '01a2d5dc-40b9-777b-9815-a9df3a67eb08', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-46a7-7773-b1ec-182452adf9a1', '00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000005', '00000000-0000-4000-8000-000000000006', 'per_diem', 'foster_care', NULL, NULL, '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000005', 0, '2026-10-01', '2026-10-01', '2026-10-31', 31, 3000, 93000, 93000, true, 6663, 'issued', '01a2d5dc-469a-714e-9d48-b0a474838bb6', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 93000, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-824a5a804015', '00000000-0000-4000-8000-000000001027', '00000000-0000-4000-8000-000000001028', NULL, 'subsidy_sg', '552', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', '01a2d5dc-4113-7362-aa96-8b9b3d2af0de', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 60000, 60000, 60000, false, 0, 'cleared', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-47fd-77c5-b942-ad707019f67a', '00000000-0000-4000-8000-000000001025', '00000000-0000-4000-8000-000000001026', NULL, 'subsidy_err', '542', '01a2d5dc-2404-708b-866e-7253b897b462', '01a2d5dc-2406-70f8-95df-8afa6756f87f', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'approved', '01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-47fd-77c5-b942-ad71d1f360c3', '00000000-0000-4000-8000-000000001034', '00000000-0000-4000-8000-000000001035', NULL, 'subsidy_err', '542', '01a2d5dc-47c4-7050-8f08-6145a08a0bfb', '01a2d5dc-47c6-7688-b143-4cb48f5610d7', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 50000, 50000, 50000, false, 0, 'approved', '01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4845-76ac-851a-d4baa50e719f', '00000000-0000-4000-8000-000000001036', '00000000-0000-4000-8000-000000001037', NULL, 'subsidy_err', '542', '01a2d5dc-4829-774b-976e-d24ee9e3b4b0', '01a2d5dc-482b-73ed-aa50-d634a694f4c5', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 45000, 45000, 45000, false, 0, 'pending', '01a2d5dc-483d-7296-8fe0-8a44c80a9f46', 'local-admin', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4852-7215-aaac-8f1b21305f08', '00000000-0000-4000-8000-000000001030', '00000000-0000-4000-8000-000000001031', '00000000-0000-4000-8000-000000001032', 'one_off', 'foster_care_clothing', NULL, NULL, NULL, NULL, NULL, '2026-10-01', '2026-10-05', '2026-10-05', 1, 20000, 20000, 20000, false, 0, 'pending', NULL, 'local-caseworker', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, DEFAULT, 'clothing', 'ive', 'Due.', NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-824477c89450', '00000000-0000-4000-8000-000000001018', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-2336-7777-9cb6-14565f06c97e', '01a2d5dc-3f93-74f3-8ce9-338f9b848377', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-82454ef35f54', '00000000-0000-4000-8000-000000001019', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', '01a2d5dc-3fe8-70aa-91f5-23a444dc7a72', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-824685555517', '00000000-0000-4000-8000-000000001020', '00000000-0000-4000-8000-000000001017', NULL, 'subsidy_err', '542', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', '01a2d5dc-4027-700e-a763-04cb4dbb0bb8', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-824766109d68', '00000000-0000-4000-8000-000000001021', '00000000-0000-4000-8000-000000001022', NULL, 'subsidy_err', '542', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', '01a2d5dc-4080-7707-aeff-aef47e7f3fdd', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-8248b93be1cb', '00000000-0000-4000-8000-000000001023', '00000000-0000-4000-8000-000000001024', NULL, 'subsidy_err', '542', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', '01a2d5dc-4090-7064-abd9-9f6867ef49f8', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'issued', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0),
	('01a2d5dc-4679-71b0-b3ad-8249123c6b3d', '00000000-0000-4000-8000-000000001025', '00000000-0000-4000-8000-000000001026', NULL, 'subsidy_err', '542', '01a2d5dc-2404-708b-866e-7253b897b462', '01a2d5dc-2406-70f8-95df-8afa6756f87f', NULL, NULL, NULL, '2026-10-01', '2026-10-01', '2026-10-31', 1, 70000, 70000, 70000, false, 0, 'voided', '01a2d5dc-466a-75cb-adec-35a73774df3f', 'local-admin', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', 'local-finance', '2026-10-05 16:00:00+00', NULL, NULL, 'local-finance', '2026-10-05 16:00:00+00', 'batch_line_returned', '01a2d5dc-4721-701c-9a16-6bb6b8463c16', 0, 0, DEFAULT, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 0, 0);
INSERT INTO public.peer_progress VALUES
	(true, 582, 6, false);
INSERT INTO public.perdiem_rates OVERRIDING SYSTEM VALUE VALUES
	(1, '0_to_5', '2024-01-01', 3000, 'local-admin', '2026-03-15 16:00:00+00', '3f157808-fa84-41b2-a22f-6f8f8d4f56fb'),
	(2, '6_to_12', '2024-01-01', 3000, 'local-admin', '2026-03-15 16:00:00+00', 'a26db074-a954-4642-91c0-05b84a0d73e7'),
	(3, '13_and_over', '2024-01-01', 3500, 'local-admin', '2026-03-15 16:00:00+00', '698568e8-2966-49b7-804d-1e720b3223fb'),
	(4, '6_to_12', '2026-03-02', 4000, 'local-admin', '2026-03-15 16:00:00+00', 'adccc2b1-3326-4350-a66a-ff62a39501e3'),
	(5, '6_to_12', '2026-09-01', 10000, 'local-admin', '2026-10-05 16:00:00+00', '6324eed4-03bc-4672-92fa-829a6251a999');
INSERT INTO public.placement_events OVERRIDING SYSTEM VALUE VALUES
	('48408988-42b8-42ec-bc1b-52b86d492b5f', '00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000004', 'imported', '2023-06-15', '00000000-0000-4000-8000-000000000006', '00000000-0000-4000-8000-000000000005', NULL, '2025-06-01', '2026-02-01', NULL, NULL, NULL, 'local-admin', '2026-03-15 16:00:00+00', 1),
	('b2e4fb63-f1c9-44bd-930d-9346b29a46cb', '00000000-0000-4000-8000-000000000028', '00000000-0000-4000-8000-000000000025', 'activated', '2018-06-15', '00000000-0000-4000-8000-000000000027', '00000000-0000-4000-8000-000000000026', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-03-15 16:00:00+00', 2),
	('56a3b8c0-02ea-46f9-8caa-55daa6662c49', '00000000-0000-4000-8000-000000000032', '00000000-0000-4000-8000-000000000029', 'activated', '2023-06-15', '00000000-0000-4000-8000-000000000031', '00000000-0000-4000-8000-000000000030', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-03-15 16:00:00+00', 3),
	('35649c59-963f-4b08-b436-0f4e4da74bfa', '00000000-0000-4000-8000-000000000036', '00000000-0000-4000-8000-000000000033', 'activated', '2023-06-15', '00000000-0000-4000-8000-000000000035', '00000000-0000-4000-8000-000000000034', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-03-15 16:00:00+00', 4),
	('cf05985a-a9b8-4e45-8f51-008e686ae901', '00000000-0000-4000-8000-000000000040', '00000000-0000-4000-8000-000000000037', 'activated', '2023-06-15', '00000000-0000-4000-8000-000000000039', '00000000-0000-4000-8000-000000000038', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-03-15 16:00:00+00', 5),
	('5e053422-b7ae-404c-a302-0060ef963be4', '00000000-0000-4000-8000-000000000044', '00000000-0000-4000-8000-000000000041', 'activated', '2023-06-15', '00000000-0000-4000-8000-000000000043', '00000000-0000-4000-8000-000000000042', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-03-15 16:00:00+00', 6),
	('73921db0-5f40-4551-84e2-0c7e464bec40', '00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000045', 'activated', '2000-01-15', '00000000-0000-4000-8000-000000000047', '00000000-0000-4000-8000-000000000046', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-03-15 16:00:00+00', 7),
	('f7234a86-88d1-4e5a-b29e-02c45a5001f6', '00000000-0000-4000-8000-000000000028', '00000000-0000-4000-8000-000000000025', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-04-01', NULL, 'local-service', '2026-04-10 16:00:00+00', 8),
	('d9b2127d-45b6-4f19-bbf3-94d2880eeb7b', '00000000-0000-4000-8000-000000000032', '00000000-0000-4000-8000-000000000029', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-04-01', NULL, 'local-service', '2026-04-10 16:00:00+00', 9),
	('98d977f4-b54c-4d84-a2a6-c4f18e294dfa', '00000000-0000-4000-8000-000000000036', '00000000-0000-4000-8000-000000000033', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-04-01', NULL, 'local-service', '2026-04-10 16:00:00+00', 10),
	('f5869018-81d0-4d05-8a60-df22e1db190f', '00000000-0000-4000-8000-000000000040', '00000000-0000-4000-8000-000000000037', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-04-01', NULL, 'local-service', '2026-04-10 16:00:00+00', 11),
	('e292a2de-e505-4ed3-bbc6-9b29e35a4de1', '00000000-0000-4000-8000-000000000044', '00000000-0000-4000-8000-000000000041', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-04-01', NULL, 'local-service', '2026-04-10 16:00:00+00', 12),
	('632de8d9-5804-4a4f-90f6-2c9875e9a0ed', '00000000-0000-4000-8000-000000000040', '00000000-0000-4000-8000-000000000037', 'retracted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'The birth date is wrong.', 'local-service', '2026-04-10 16:00:00+00', 13),
	('d537dfa2-3d19-4f6d-a4dd-8b9a52172fef', '00000000-0000-4000-8000-000000000088', '00000000-0000-4000-8000-000000000037', 'activated', '2023-06-16', '00000000-0000-4000-8000-000000000039', '00000000-0000-4000-8000-000000000038', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-04-10 16:00:00+00', 14),
	('a4281fba-09d9-42de-a01e-dee3334f4f8f', '00000000-0000-4000-8000-000000000088', '00000000-0000-4000-8000-000000000037', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-04-01', NULL, 'local-service', '2026-04-10 16:00:00+00', 15),
	('f70dbeec-4f8c-4270-904b-52e5ee4885e9', '00000000-0000-4000-8000-000000000044', '00000000-0000-4000-8000-000000000041', 'retracted', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 'The birth date is wrong.', 'local-service', '2026-07-22 16:00:00+00', 16),
	('36f8a009-aa1f-40de-b254-75f8798c4649', '00000000-0000-4000-8000-000000000101', '00000000-0000-4000-8000-000000000041', 'activated', '2023-06-16', '00000000-0000-4000-8000-000000000043', '00000000-0000-4000-8000-000000000042', NULL, '2026-03-01', NULL, NULL, NULL, NULL, 'local-service', '2026-07-22 16:00:00+00', 17),
	('4f1d9ad6-6d52-451a-9412-d242e2fad587', '00000000-0000-4000-8000-000000000101', '00000000-0000-4000-8000-000000000041', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-04-01', NULL, 'local-service', '2026-07-22 16:00:00+00', 18),
	('b8bc87a2-c6d2-4931-a0e5-d34bd57f500e', '00000000-0000-4000-8000-000000000105', '00000000-0000-4000-8000-000000000102', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-07-10', NULL, 'local-service', '2026-07-22 16:00:00+00', 19),
	('1e9d29a5-8afc-4ce7-9e51-2ce67e04f1ea', '00000000-0000-4000-8000-000000001033', '00000000-0000-4000-8000-000000001030', 'activated', '2018-06-15', '00000000-0000-4000-8000-000000001032', '00000000-0000-4000-8000-000000001031', NULL, '2026-09-01', NULL, NULL, NULL, NULL, 'local-service', '2026-10-05 16:00:00+00', 20),
	('0f630069-bb5e-4aa2-ab53-8081ea00cf0e', '00000000-0000-4000-8000-000000001033', '00000000-0000-4000-8000-000000001030', 'ended', NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-10-01', NULL, 'local-service', '2026-10-05 16:00:00+00', 21);
INSERT INTO public.placement_takeovers VALUES
	('00000000-0000-4000-8000-000000000004', '00000000-0000-4000-8000-000000000007', '2023-06-15', '00000000-0000-4000-8000-000000000005', '2025-06-01', NULL, 4);
INSERT INTO public.placements VALUES
	('00000000-0000-4000-8000-000000000007', '00000000-0000-4000-8000-000000000004', '2023-06-15', '00000000-0000-4000-8000-000000000006', '00000000-0000-4000-8000-000000000005', '2025-06-01', NULL, '2026-02-01', false, 'local-admin', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000048', '00000000-0000-4000-8000-000000000045', '2000-01-15', '00000000-0000-4000-8000-000000000047', '00000000-0000-4000-8000-000000000046', '2026-03-01', NULL, NULL, false, 'local-service', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000028', '00000000-0000-4000-8000-000000000025', '2018-06-15', '00000000-0000-4000-8000-000000000027', '00000000-0000-4000-8000-000000000026', '2026-03-01', '2026-04-01', NULL, false, 'local-service', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000032', '00000000-0000-4000-8000-000000000029', '2023-06-15', '00000000-0000-4000-8000-000000000031', '00000000-0000-4000-8000-000000000030', '2026-03-01', '2026-04-01', NULL, false, 'local-service', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000036', '00000000-0000-4000-8000-000000000033', '2023-06-15', '00000000-0000-4000-8000-000000000035', '00000000-0000-4000-8000-000000000034', '2026-03-01', '2026-04-01', NULL, false, 'local-service', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000040', '00000000-0000-4000-8000-000000000037', '2023-06-15', '00000000-0000-4000-8000-000000000039', '00000000-0000-4000-8000-000000000038', '2026-03-01', '2026-04-01', NULL, true, 'local-service', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000088', '00000000-0000-4000-8000-000000000037', '2023-06-16', '00000000-0000-4000-8000-000000000039', '00000000-0000-4000-8000-000000000038', '2026-03-01', '2026-04-01', NULL, false, 'local-service', '2026-04-10 16:00:00+00'),
	('00000000-0000-4000-8000-000000000044', '00000000-0000-4000-8000-000000000041', '2023-06-15', '00000000-0000-4000-8000-000000000043', '00000000-0000-4000-8000-000000000042', '2026-03-01', '2026-04-01', NULL, true, 'local-service', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000101', '00000000-0000-4000-8000-000000000041', '2023-06-16', '00000000-0000-4000-8000-000000000043', '00000000-0000-4000-8000-000000000042', '2026-03-01', '2026-04-01', NULL, false, 'local-service', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000000105', '00000000-0000-4000-8000-000000000102', NULL, NULL, NULL, NULL, '2026-07-10', NULL, false, 'local-service', '2026-07-22 16:00:00+00'),
	('00000000-0000-4000-8000-000000001033', '00000000-0000-4000-8000-000000001030', '2018-06-15', '00000000-0000-4000-8000-000000001032', '00000000-0000-4000-8000-000000001031', '2026-09-01', '2026-10-01', NULL, false, 'local-service', '2026-10-05 16:00:00+00');
INSERT INTO public.read_back_enrollments VALUES
	('01a2d5dc-38d2-73d4-b21e-6bc4e426e964', '01a2d5dc-3882-73e0-a0e2-e4921515cae5');
INSERT INTO public.read_back_items VALUES
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-2579e18d0ac3', 'payment', NULL, '00000000-0000-4000-8000-000000000001', 'eaf4c265-20b6-4198-9eb0-92a74f9d018f', NULL, NULL, NULL, 0, 0, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-348b-7263-a594-5b0ea3941a5c', 'payment', NULL, NULL, NULL, '00000000-0000-4000-8000-000000000007', 0, NULL, 90000, 6640, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-257a3ab44b4f', 'payment', NULL, '01a2d5dc-2336-7777-9cb6-14565f06c97e', '01a2d5dc-233a-75f5-912c-eda9e1ccdc05', NULL, NULL, NULL, 0, 0, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-257bc471eb3b', 'payment', NULL, '01a2d5dc-2385-71d4-87e3-3a923fd4686d', '01a2d5dc-2387-703d-8c80-7d93835c55cf', NULL, NULL, NULL, 0, 0, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-257c91c35b45', 'payment', NULL, '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', '01a2d5dc-23c3-721d-a693-be5435a04eb6', NULL, NULL, NULL, 0, 0, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-257d263d6970', 'payment', NULL, '01a2d5dc-23d7-7626-a5e4-b992613e14a7', '01a2d5dc-23dc-7183-ad87-6e0c128a4169', NULL, NULL, NULL, 0, 0, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-257ea1152caf', 'payment', NULL, '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', '01a2d5dc-23ef-73cb-8c66-7e7413780b73', NULL, NULL, NULL, 0, 0, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-257f16e83934', 'payment', NULL, '01a2d5dc-2404-708b-866e-7253b897b462', '01a2d5dc-2406-70f8-95df-8afa6756f87f', NULL, NULL, NULL, 0, 0, 'local-finance'),
	('01a2d5dc-34e4-7150-9447-b9751dbae142', '01a2d5dc-3424-7353-9f57-2580df12eea1', 'payment', NULL, '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', '01a2d5dc-241b-77cb-b6fa-3c992d01e18b', NULL, NULL, NULL, 0, 0, 'local-finance');
INSERT INTO public.record_locks VALUES
	('00000000-0000-4000-8000-000000001007', 'snap-household'),
	('00000000-0000-4000-8000-000000001009', 'snap-household'),
	('00000000-0000-4000-8000-000000001011', 'snap-household'),
	('00000000-0000-4000-8000-000000001013', 'snap-household'),
	('00000000-0000-4000-8000-000000001015', 'snap-household'),
	('00000000-0000-4000-8000-000000000002', 'pay-excl'),
	('00000000-0000-4000-8000-000000000004', 'pay-excl'),
	('00000000-0000-4000-8000-000000001018', 'pay-excl'),
	('00000000-0000-4000-8000-000000001019', 'pay-excl'),
	('00000000-0000-4000-8000-000000001020', 'pay-excl'),
	('00000000-0000-4000-8000-000000001021', 'pay-excl'),
	('00000000-0000-4000-8000-000000001023', 'pay-excl'),
	('00000000-0000-4000-8000-000000001025', 'pay-excl'),
	('00000000-0000-4000-8000-000000001027', 'pay-excl'),
	('00000000-0000-4000-8000-000000000049', 'snap-household'),
	('00000000-0000-4000-8000-000000000051', 'snap-household'),
	('00000000-0000-4000-8000-000000000054', 'snap-household'),
	('00000000-0000-4000-8000-000000000060', 'snap-household'),
	('00000000-0000-4000-8000-000000000063', 'snap-household'),
	('00000000-0000-4000-8000-000000000066', 'snap-household'),
	('00000000-0000-4000-8000-000000000069', 'snap-household'),
	('00000000-0000-4000-8000-000000000084', 'snap-household'),
	('00000000-0000-4000-8000-000000001001', 'snap-household'),
	('00000000-0000-4000-8000-000000001002', 'snap-household'),
	('00000000-0000-4000-8000-000000001003', 'snap-household'),
	('00000000-0000-4000-8000-000000001004', 'snap-household'),
	('00000000-0000-4000-8000-000000001005', 'snap-household'),
	('00000000-0000-4000-8000-000000001006', 'snap-household'),
	('00000000-0000-4000-8000-000000001029', 'snap-household');
INSERT INTO public.replica_trouble VALUES
	(true, NULL, NULL);
INSERT INTO public.request_results VALUES
	('local-admin', 'request-1', '\xb09f571f42a159071004c66a0dc8dc666af6b751f433e6667f0bf1d11fd97b3e', '\x0a2430316132643332382d376334622d373731312d616439612d303331353931343766383837122430303030303030302d303030302d343030302d383030302d30303030303030303030303820012802320a323032362d30332d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303030396a0a323032372d30332d30317a0b6c6f63616c2d61646d696e8201060880afdbcd068a0127080110021a0a323032362d30332d30312001320b6c6f63616c2d61646d696e3a060880afdbcd069201730a2430316132643332382d376334632d373664632d386631342d61353534393939393632316310011a0a323032362d30332d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303030393a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-2', '\x4c9300a628712379d228996614565576e22325a11f9152bf11b48fec3b4e0ce5', '\x0a2430316132643332382d376335352d373361362d393832662d356234383230623166373133122430303030303030302d303030302d343030302d383030302d30303030303030303030313020012802320a323032362d30332d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303031316a0a323032372d30332d30317a0b6c6f63616c2d61646d696e8201060880afdbcd068a0127080110021a0a323032362d30332d30312001320b6c6f63616c2d61646d696e3a060880afdbcd069201730a2430316132643332382d376335362d373563372d386666302d64346233343237306263643910011a0a323032362d30332d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303031313a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-3', '\xa36c9a5c086f9b90fbd4a8e13537420b8e3c40f19466d87f36c222c39ed12c05', '\x0a2430316132643332382d376335642d373034372d626430312d636165343164373263623861122430303030303030302d303030302d343030302d383030302d30303030303030303030313220012802320a323032362d30332d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303031336a0a323032372d30332d30317a0b6c6f63616c2d61646d696e8201060880afdbcd068a0127080110021a0a323032362d30332d30312001320b6c6f63616c2d61646d696e3a060880afdbcd069201730a2430316132643332382d376335652d373039322d386339382d64343238343333373937616410011a0a323032362d30332d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303031333a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-4', '\x05f35a285946a7f043a61cf78903716f19519702787ef7325393af79aeb5365c', '\x0a2430316132643332382d376336342d373766312d616261352d356637346337363563386534122430303030303030302d303030302d343030302d383030302d30303030303030303030313420012802320a323032362d30332d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303031356a0a323032372d30332d30317a0b6c6f63616c2d61646d696e8201060880afdbcd068a0127080110021a0a323032362d30332d30312001320b6c6f63616c2d61646d696e3a060880afdbcd069201730a2430316132643332382d376336342d373766312d616261352d35663735633434326134363110011a0a323032362d30332d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303031353a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-5', '\xe6122cdb4d7d15cbe61520c0626d0e992b218efe502df7c426c0a0be885e6097', '\x0a2430316132643332382d376336612d373535382d386234352d333034616333643933653830122430303030303030302d303030302d343030302d383030302d30303030303030303030313620012802320a323032362d30332d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303031376a0a323032372d30332d30317a0b6c6f63616c2d61646d696e8201060880afdbcd068a0127080110021a0a323032362d30332d30312001320b6c6f63616c2d61646d696e3a060880afdbcd069201730a2430316132643332382d376336622d373437382d613533622d39323062363265636266303810011a0a323032362d30332d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303031373a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-6', '\xe669f0ed3abe313aa7093c14c02360addd60a82c407e8b305337fd4fe4af6580', '\x0a2430316132643332382d376337312d373430632d616233322d616233653739356264653639122430303030303030302d303030302d343030302d383030302d30303030303030303030313820012802320a323032362d30332d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303031396a0a323032372d30332d30317a0b6c6f63616c2d61646d696e8201060880afdbcd068a0127080110021a0a323032362d30332d30312001320b6c6f63616c2d61646d696e3a060880afdbcd069201730a2430316132643332382d376337312d373430632d616233322d61623366656164663265326310011a0a323032362d30332d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303031393a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-7', '\x7c1226efac83b5a0815ddd2dbe176c747d1cfc2dd827dd71d07fb5c57379461e', '\x0a2430316132643332382d376337382d373633352d623161642d656333326335626263333266122430303030303030302d303030302d343030302d383030302d30303030303030303030323020012802320a323032362d30322d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303032316a0a323032372d30322d30317a0b6c6f63616c2d61646d696e8201060880afdbcd068a0127080110021a0a323032362d30322d30312001320b6c6f63616c2d61646d696e3a060880afdbcd069201730a2430316132643332382d376337392d373364332d393432322d31353666383733636132633310011a0a323032362d30322d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303032313a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-8', '\xcef7b603eebd57a01e78009d53c0fd2d675d840428827cf8069750575bdb2585', '\x0a2430316132643332382d376338352d373133392d626466622d333936393637303632363761122430303030303030302d303030302d343030302d383030302d3030303030303030303032332001280138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303032346a0a323032372d30332d30317a0b6c6f63616c2d61646d696e8201060880afdbcd069201730a2430316132643332382d376338352d373133392d626466622d33393661626233313466306510011a0a323032362d30332d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303032343a0b6c6f63616c2d61646d696e42060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-finance', 'request-9', '\x152d7f910bb9351e4613268b165c67dadfa51d9d19c675c9505a36845ffa213e', '\x0a6e0a2430316132643332382d376430362d373064322d623865312d32306161386263333665616110021a0a323032362d30332d31352010281030f4904f48f4904f620d6c6f63616c2d66696e616e63656a060880afdbcd06720d6c6f63616c2d66696e616e63657a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-11', '\xba84f4514e34866caee5290c5cd6dbd44b02b15f4ffd273c292a6ec23e78afa3', '\x0a2430316132643332382d376436642d373765392d393662392d613636313634306230356638122430316132643332382d376436332d373439662d623833662d6531333866663063656331311a2430303030303030302d303030302d343030302d383030302d30303030303030303030353120b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-13', '\xca397c2ce759c55b1967f2d0f3c89b49eeb61408037ed4123811dfded8a8022b', '\x0a2430316132643332382d376437612d373661382d396166362d373466643164393739313464122430316132643332382d376437332d373439652d393963352d3766663938666339356233341a2430303030303030302d303030302d343030302d383030302d30303030303030303030353420b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-15', '\xada185595fb2419adb405fe47814df154ca0bd76ce8cae8ac47391c4262cbdfc', '\x0a2430316132643332382d376438362d373034622d623434392d336365363861656333303837122430316132643332382d376437662d373538622d623962332d3766373930646531393962351a2430303030303030302d303030302d343030302d383030302d30303030303030303030353720b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-17', '\x3e7464f9fed45f1341a28b522d092b4b43dc2e040cc38e76045c0b7987e7d2b3', '\x0a2430316132643332382d376439322d373262382d393762612d623936313037646166346639122430316132643332382d376438622d373665322d383762652d3736613637373364356632361a2430303030303030302d303030302d343030302d383030302d30303030303030303030363020b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-19', '\x242646f20ec1eb8f9e7e6ddb68cfbfc6a8f3376890a6d6179ae36c179e6f864b', '\x0a2430316132643332382d376439652d373462322d383161322d383233653133663632633766122430316132643332382d376439372d373530322d383335392d6432363063376131356261661a2430303030303030302d303030302d343030302d383030302d30303030303030303030363320b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-21', '\x7db360c05f4d476f1ab15592421503f0bf73e8c5ac61e16d73edad8aee68cc82', '\x0a2430316132643332382d376461392d373732652d396636372d363861333530353562396331122430316132643332382d376461332d373738352d393063312d3563393139383735633935631a2430303030303030302d303030302d343030302d383030302d30303030303030303030363620b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-23', '\x6a79ed51903aa00e672326c37d98203d4d95e1aeb3a88808a2be714470a35d67', '\x0a2430316132643332382d376462352d373565392d386633302d343565393339646133373634122430316132643332382d376461652d373033332d386637622d3937393036633963303434331a2430303030303030302d303030302d343030302d383030302d30303030303030303030363920b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-25', '\x4255f1d3e1adcbf46451e16770238d9fe6fb547c9862636591333776fca84c97', '\x0a2430316132643332382d376463312d373462652d626135632d373034303434313731363763122430316132643332382d376462612d373339302d613837302d3530383931376239346437381a2430303030303030302d303030302d343030302d383030302d30303030303030303030373220b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-27', '\x8d11a7c6aa5cb4ff77d7df296ce5d7b14729632c3ad45c2706b88022ced1c264', '\x0a2430316132643332382d376463632d373730362d613963352d646661306238623536636534122430316132643332382d376463362d373365632d616130332d6330643134316462646365341a2430303030303030302d303030302d343030302d383030302d30303030303030303030373520b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-29', '\x6bcc52da8f5c80134693fd8af1aef08a12db8c52d8526bbd5874fa999c974ff9', '\x0a2430316132643332382d376464642d373664642d383461392d613266643461363832353331122430316132643332382d376464362d373363372d383237622d6236656533363262313163641a2430303030303030302d303030302d343030302d383030302d30303030303030303030373820b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-31', '\xa44414975007d900b1872926d6b21ba9e6c4aa1e984da2fe2a4693b5cef7b375', '\x0a2430316132643332382d376465392d373765342d393732352d633839623962646631646236122430316132643332382d376465322d373164382d623533322d6335383764343431393561631a2430303030303030302d303030302d343030302d383030302d30303030303030303030383120b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-admin', 'request-33', '\x227c37f585038ab9b685575863c091ac40b8aceff894a98bbf4ae890e3defc62', '\x0a2430316132643332382d376466342d373434622d383531382d336163636163373862643034122430316132643332382d376465652d373633662d616334392d3866633831373766643265391a2430303030303030302d303030302d343030302d383030302d30303030303030303030383420b0ea0128b0ea0140014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-03-15 16:00:00+00'),
	('local-finance', 'request-34', '\x653dd9f292b7f7e582e795d9a32fc668da8c1beb91899a917aff3b321953551b', '\x0a2430316132643332382d376631612d373337382d386637342d323162373439326231653633122430316132643332382d376364362d373532352d386662372d3230323830303139313361371a2430303030303030302d303030302d343030302d383030302d303030303030303030303130222430303030303030302d303030302d343030302d383030302d3030303030303030303031312a07323032362d303330f0b1ffffffffffffff013a0d4120636f7272656374696f6e2e40e0d40348f0a20450015a0d6c6f63616c2d66696e616e636562060880bde4ce06', '2026-04-10 16:00:00+00'),
	('local-finance', 'request-35', '\x3f7490ad19b51473501489a95cebf25dbb311b01da9ceec074ee9186d2104801', '\x0a2430316132643332382d376632662d373235362d613339332d366161396261333236613161122430316132643332382d376364362d373532352d386662372d3230323931653635623433611a2430303030303030302d303030302d343030302d383030302d303030303030303030303132222430303030303030302d303030302d343030302d383030302d3030303030303030303031332a07323032362d30333088273a0d4120636f7272656374696f6e2e40f8c90448f0a20450015a0d6c6f63616c2d66696e616e636562060880bde4ce06', '2026-04-10 16:00:00+00'),
	('local-finance', 'request-36', '\x75d20a734493dbdee5e7eca51b7bbc5693d5f79619bcebda4f2ba05423aaa54b', '\x0a2430316132643332382d376633662d373534662d623639642d363064333531306561386264122430316132643332382d376364362d373532352d386662372d3230326334663263383335341a2430303030303030302d303030302d343030302d383030302d303030303030303030303138222430303030303030302d303030302d343030302d383030302d3030303030303030303031392a07323032362d303330f02e3a0d4120636f7272656374696f6e2e40f0a20448f0a20450015a0d6c6f63616c2d66696e616e636562060880bde4ce06', '2026-04-10 16:00:00+00'),
	('local-finance', 'request-37', '\x9bc65e800e3c2023f13106ef050fe4c033fc3f688d2e409754148c3e2c507a31', '\x0a730a2430316132643332382d376662342d373362662d626237322d39366634363361646133343310021a0a323032362d30342d31302005280430f0ec15380140882748f89316620d6c6f63616c2d66696e616e63656a060880bde4ce06720d6c6f63616c2d66696e616e63657a060880bde4ce06', '2026-04-10 16:00:00+00'),
	('local-admin', 'request-38', '\xd33dc1bbfec5c54059274cf1e71c5789d53ad8c83bf92d655661a40ab09ceb38', '\x0a2430316132643332382d376463632d373730362d613963352d646661306238623536636534122430316132643332382d376463362d373365632d616130332d6330643134316462646365341a2430303030303030302d303030302d343030302d383030302d30303030303030303030373520a8c30128b0ea0132220a07323032362d303410a8c301220b6c6f63616c2d61646d696e2a060880bde4ce0640014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-04-10 16:00:00+00'),
	('local-admin', 'request-39', '\xc05fbbb532863cff833eea83f465991e26686d8a3ac408f26ae1958692ca3bf0', '\x0a2430316132643332382d376464642d373664642d383461392d613266643461363832353331122430316132643332382d376464362d373363372d383237622d6236656533363262313163641a2430303030303030302d303030302d343030302d383030302d30303030303030303030373820d0890228b0ea0132220a07323032362d303410d08902220b6c6f63616c2d61646d696e2a060880bde4ce0640014801520b6c6f63616c2d61646d696e5a060880afdbcd06', '2026-04-10 16:00:00+00'),
	('local-admin', 'request-40', '\x76015ff3e5efe0807be4829920fabff84f08b4f804fe2d58bb331a483a9ebfc4', '\x0a2430316132643332382d383138302d373466632d613930662d656563313630306336303061122430303030303030302d303030302d343030302d383030302d30303030303030303030383920012802320a323032362d30362d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303039306a0a323032372d30362d30317a0b6c6f63616c2d61646d696e8201060880c3c0d1068a0127080110021a0a323032362d30362d30312001320b6c6f63616c2d61646d696e3a060880c3c0d1069201730a2430316132643332382d383138312d373536322d383662392d32313538393330303337366510011a0a323032362d30362d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303039303a0b6c6f63616c2d61646d696e42060880c3c0d106', '2026-06-15 16:00:00+00'),
	('local-admin', 'request-41', '\x152c28d84b7999f27e9d760c68faf3bfc3ac76e1b3af17f12a00b60d1a70e7bc', '\x0a2430316132643332382d383138392d373138392d386535382d383964393935373635373734122430303030303030302d303030302d343030302d383030302d30303030303030303030393120022802320a323032362d30352d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030303039324a0a323032362d30352d30315a07323032362d30366a0a323032362d31312d30317a0b6c6f63616c2d61646d696e8201060880c3c0d1068a0127080110021a0a323032362d30352d30312001320b6c6f63616c2d61646d696e3a060880c3c0d1069201730a2430316132643332382d383138612d373131632d623732352d64663638396566643433373810011a0a323032362d30352d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030303039323a0b6c6f63616c2d61646d696e42060880c3c0d106', '2026-06-15 16:00:00+00'),
	('local-admin', 'request-44', '\x3c9a48d01ba7f3e22d9968203d4b959750d4faeeb41d28c9277fa83eca8089fd', '\x0a2430316132643332382d383230332d373761662d613561302d613638316236336535376563122430316132643332382d383166612d373039662d616138392d3736393936383038333039361a2430303030303030302d303030302d343030302d383030302d3030303030303030303038342080fa012880fa0140014801520b6c6f63616c2d61646d696e5a060880c3c0d106', '2026-06-15 16:00:00+00'),
	('local-admin', 'request-45', '\x4d327db0129edfccf6d4b186366f0b6797f4c2f6a2c939d139161aa12d3ba02e', '\x0a2430316132643332382d383163372d373534312d383365302d33306466613561346334633610041a2430303030303030302d303030302d343030302d383030302d303030303030303030303930200128f0a204320b6c6f63616c2d61646d696e3a060880d283d306420f4163636f756e7420636c6f7365642e', '2026-07-22 16:00:00+00'),
	('local-admin', 'request-46', '\x2ec7967cdd671e652827a9f2946438932d5a28fd2b9536de79b6be9c417a6d4b', '\x0a2430316132643332382d383366322d373738372d386463632d626430316633643935326135122430303030303030302d303030302d343030302d383030302d30303030303030303030393520012802320a323032362d30372d303138d08603422430303030303030302d303030302d343030302d383030302d3030303030303030303039366a0a323032372d30372d30317a0b6c6f63616c2d61646d696e8201060880d283d3068a0127080110021a0a323032362d30372d30312001320b6c6f63616c2d61646d696e3a060880d283d3069201730a2430316132643332382d383366332d373034662d613966622d64366263356237386366363410011a0a323032362d30372d303120d086032a2430303030303030302d303030302d343030302d383030302d3030303030303030303039363a0b6c6f63616c2d61646d696e42060880d283d306', '2026-07-22 16:00:00+00'),
	('local-admin', 'request-47', '\x60d75e3366508f5b1db3742562cef101ad270f7e20b0bd8b52351fae4779f973', '\x0a2430316132643332382d383431322d373233632d623131352d646666633565326530616331122430303030303030302d303030302d343030302d383030302d30303030303030303030393720012802320a323032362d30372d303138c8df02422430303030303030302d303030302d343030302d383030302d3030303030303030303039386a0a323032372d30372d30317a0b6c6f63616c2d61646d696e8201060880d283d3068a0127080110021a0a323032362d30372d30312001320b6c6f63616c2d61646d696e3a060880d283d3069201730a2430316132643332382d383431332d373437652d616433612d66333338633061396265383110011a0a323032362d30372d303120c8df022a2430303030303030302d303030302d343030302d383030302d3030303030303030303039383a0b6c6f63616c2d61646d696e42060880d283d306', '2026-07-22 16:00:00+00'),
	('local-admin', 'request-48', '\x87f27e9a1f8d25638b224cc7300a2e33cefb4f1566c5c64bef057905cfe1e651', '\x0a2430316132643332382d383432612d373038342d393838382d373764333063356139636139122430303030303030302d303030302d343030302d383030302d30303030303030303030393920012802320a323032362d30372d303138c0b802422430303030303030302d303030302d343030302d383030302d3030303030303030303130306a0a323032372d30372d30317a0b6c6f63616c2d61646d696e8201060880d283d3068a0127080110021a0a323032362d30372d30312001320b6c6f63616c2d61646d696e3a060880d283d3069201730a2430316132643332382d383432622d373735662d626564622d64666439373165383363643710011a0a323032362d30372d303120c0b8022a2430303030303030302d303030302d343030302d383030302d3030303030303030303130303a0b6c6f63616c2d61646d696e42060880d283d306', '2026-07-22 16:00:00+00'),
	('local-finance', 'request-49', '\x0fcc4555914108fade59e8a68fde8c68c7920e65651686be6ba692e61e4d53e1', '\x0a2430316132643332382d383433382d373435632d626261362d653132613764366663386539122430316132643332382d376364362d373532352d386662372d3230326164366136383637381a2430303030303030302d303030302d343030302d383030302d303030303030303030303134222430303030303030302d303030302d343030302d383030302d3030303030303030303031352a07323032362d303330c4133a0d4120636f7272656374696f6e2e40f0a20448f0a20450015a0d6c6f63616c2d66696e616e636562060880d283d306', '2026-07-22 16:00:00+00'),
	('local-finance', 'request-50', '\xb9a4b6ad3f49fc43ef19a44e72e9c5f4e2e498d316b94a369fb9ead4bdc14b44', '\x0a2430316132643332382d383434392d373437372d386366382d323931393263386365306365122430316132643332382d376364362d373532352d386662372d3230326261633339616363621a2430303030303030302d303030302d343030302d383030302d303030303030303030303136222430303030303030302d303030302d343030302d383030302d3030303030303030303031372a07323032362d303330a01f3a0d4120636f7272656374696f6e2e40f0a20448f0a20450015a0d6c6f63616c2d66696e616e636562060880d283d306', '2026-07-22 16:00:00+00'),
	('local-finance', 'request-42', '\x03d9ba9117dccc36e6ffae92214ee64d329566cf93ca7a07fbb77a7b042aa847', '\x0a6e0a2430316132643332382d383163372d373534312d383365302d33306466613561346334633610021a0a323032362d30362d3135200528083094a5294894a529620d6c6f63616c2d66696e616e63656a060880c3c0d106720d6c6f63616c2d66696e616e63657a060880c3c0d106', '2026-06-15 16:00:00+00'),
	('local-admin', 'request-1001', '\xf6a06aa0651cce8e6345f2af828cee8f2887dbd8a3b2746eb0a9f08709156d46', '\x0a2430316132643564632d323333362d373737372d396362362d313435363566303663393765122430303030303030302d303030302d343030302d383030302d30303030303030303130313820012802320a323032362d30382d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030313031376a0a323032372d30382d30317a0b6c6f63616c2d61646d696e8201060880f6c2d3068a0127080110021a0a323032362d30382d30312001320b6c6f63616c2d61646d696e3a060880f6c2d3069201770a2430316132643564632d323333612d373566352d393132632d65646139653163636463303510011a0a323032362d30382d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030313031373a0b6c6f63616c2d61646d696e42060880f6c2d30648015001', '2026-08-03 16:00:00+00'),
	('local-admin', 'request-1002', '\xa59d184dd32ddcf86a58a208393cdd2a1fa27c92d3716299d4ee5b7db88425b4', '\x0a2430316132643564632d323338352d373164342d383765332d336139323366643436383664122430303030303030302d303030302d343030302d383030302d30303030303030303130313920012802320a323032362d30382d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030313031376a0a323032372d30382d30317a0b6c6f63616c2d61646d696e8201060880f6c2d3068a0127080110021a0a323032362d30382d30312001320b6c6f63616c2d61646d696e3a060880f6c2d3069201770a2430316132643564632d323338372d373033642d386338302d37643933383335633535636610011a0a323032362d30382d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030313031373a0b6c6f63616c2d61646d696e42060880f6c2d30648015001', '2026-08-03 16:00:00+00'),
	('local-admin', 'request-1003', '\xeab846d2d93a924399e4e5f6ee70d3e5c5bcc05b9f3ed2deb6c1231611773887', '\x0a2430316132643564632d323363322d373034312d626338612d613535663263373037663564122430303030303030302d303030302d343030302d383030302d30303030303030303130323020012802320a323032362d30382d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030313031376a0a323032372d30382d30317a0b6c6f63616c2d61646d696e8201060880f6c2d3068a0127080110021a0a323032362d30382d30312001320b6c6f63616c2d61646d696e3a060880f6c2d3069201770a2430316132643564632d323363332d373231642d613639332d62653534333561303465623610011a0a323032362d30382d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030313031373a0b6c6f63616c2d61646d696e42060880f6c2d30648015001', '2026-08-03 16:00:00+00'),
	('local-admin', 'request-1004', '\xc0a413fbd207abd08b8962679444895b19dd0c42402663736f9171830ab69130', '\x0a2430316132643564632d323364372d373632362d613565342d623939323631336531346137122430303030303030302d303030302d343030302d383030302d30303030303030303130323120012802320a323032362d30382d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030313032326a0a323032372d30382d30317a0b6c6f63616c2d61646d696e8201060880f6c2d3068a0127080110021a0a323032362d30382d30312001320b6c6f63616c2d61646d696e3a060880f6c2d3069201770a2430316132643564632d323364632d373138332d616438372d36653063313238613431363910011a0a323032362d30382d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030313032323a0b6c6f63616c2d61646d696e42060880f6c2d30648015001', '2026-08-03 16:00:00+00'),
	('local-admin', 'request-1005', '\xf0d3ea30d3752cb6e4e5829ca81f4b36de3ca6d12d35a89426b91907902fd892', '\x0a2430316132643564632d323365642d373436622d616634652d646331376562343231346531122430303030303030302d303030302d343030302d383030302d30303030303030303130323320012802320a323032362d30382d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030313032346a0a323032372d30382d30317a0b6c6f63616c2d61646d696e8201060880f6c2d3068a0127080110021a0a323032362d30382d30312001320b6c6f63616c2d61646d696e3a060880f6c2d3069201770a2430316132643564632d323365662d373363622d386336362d37653734313337383062373310011a0a323032362d30382d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030313032343a0b6c6f63616c2d61646d696e42060880f6c2d30648015001', '2026-08-03 16:00:00+00'),
	('local-admin', 'request-1006', '\x6d977c74197f36579d292903b70d9012df05cffb88302422be9f1888c1c22af9', '\x0a2430316132643564632d323430342d373038622d383636652d373235336238393762343632122430303030303030302d303030302d343030302d383030302d30303030303030303130323520012802320a323032362d30382d303138f0a204422430303030303030302d303030302d343030302d383030302d3030303030303030313032366a0a323032372d30382d30317a0b6c6f63616c2d61646d696e8201060880f6c2d3068a0127080110021a0a323032362d30382d30312001320b6c6f63616c2d61646d696e3a060880f6c2d3069201770a2430316132643564632d323430362d373066382d393564662d38616661363735366638376610011a0a323032362d30382d303120f0a2042a2430303030303030302d303030302d343030302d383030302d3030303030303030313032363a0b6c6f63616c2d61646d696e42060880f6c2d30648015001', '2026-08-03 16:00:00+00'),
	('local-admin', 'request-1007', '\xacf991fc9791665cfb88c659e0d8d92c1562eeb2904397f408742c9d6f3055be', '\x0a2430316132643564632d323431622d373763622d623666612d336339386631386432323035122430303030303030302d303030302d343030302d383030302d30303030303030303130323720022802320a323032362d30362d303138e0d403422430303030303030302d303030302d343030302d383030302d3030303030303030313032384a0a323032362d30362d30315a07323032362d30376a0a323032362d31322d30317a0b6c6f63616c2d61646d696e8201060880f6c2d3068a0127080110021a0a323032362d30362d30312001320b6c6f63616c2d61646d696e3a060880f6c2d3069201770a2430316132643564632d323431622d373763622d623666612d33633939326430316531386210011a0a323032362d30362d303120e0d4032a2430303030303030302d303030302d343030302d383030302d3030303030303030313032383a0b6c6f63616c2d61646d696e42060880f6c2d30648015001', '2026-08-03 16:00:00+00'),
	('local-finance', 'request-1008', '\xb4fb5f1485e0253ad97c785d62549d1e1523dfb4f8f9e9ce6cceb2cedce4e900', '\x0a2430316132643564632d336662652d373137322d623934612d61363939363766353864633010011802222430303030303030302d303030302d343030302d383030302d303030303030303031303137322430316132643564632d323435382d373336362d386536662d6633656131326132646665623a2430303030303030302d303030302d343030302d383030302d3030303030303030313031384207323032362d30384a033534325a106c6f63616c2d73757065727669736f72620a323032362d30392d323070b0ea018801b0ea019801904eaa01780a2430316132643564632d336662652d373137322d623934612d613639616237326466343937100118b0ea012a06088086c0d50632106c6f63616c2d73757065727669736f725a3041646a7573746d656e742030316132643564632d336661372d373634662d393539612d3134616665303664323564662eb2012308904e120d6c6f63616c2d66696e616e63651a06088086c0d50622074167726565642e', '2026-09-20 16:00:00+00'),
	('local-finance', 'request-1009', '\x8901183b8611253be09ba1ba5dc54ba788c0fd7bbf0629d35e0efe0c5f223ddf', '\x0a2430316132643564632d343030342d373466352d626266372d38613963613862343034303710011802222430303030303030302d303030302d343030302d383030302d303030303030303031303137322430316132643564632d323435382d373336362d386536662d6633656237353565393664613a2430303030303030302d303030302d343030302d383030302d3030303030303030313031394207323032362d30384a033534325a106c6f63616c2d73757065727669736f72620a323032362d30392d323070b0ea018801b0ea019801f02eaa01780a2430316132643564632d343030342d373466352d626266372d386139643235343165633062100118b0ea012a06088086c0d50632106c6f63616c2d73757065727669736f725a3041646a7573746d656e742030316132643564632d336666382d373332362d393161342d6364646662306362633061622eb2012308f02e120d6c6f63616c2d66696e616e63651a06088086c0d50622074167726565642e', '2026-09-20 16:00:00+00'),
	('local-finance', 'request-1010', '\xd1a09c79febde17598c10308e6d4163521104954e0bbb1497486435f67d83f65', '\x0a2430316132643564632d343034322d373134332d383638382d63393763623166653733336310011802222430303030303030302d303030302d343030302d383030302d303030303030303031303137322430316132643564632d323435382d373336362d386536662d6633656365333265633939633a2430303030303030302d303030302d343030302d383030302d3030303030303030313032304207323032362d30384a033534325a106c6f63616c2d73757065727669736f72620a323032362d30392d323070b0ea018801b0ea01a2012430316132643564632d343036342d373562332d386562332d623663353561643131306162aa01780a2430316132643564632d343034322d373134332d383638382d633937643562323731633761100118b0ea012a06088086c0d50632106c6f63616c2d73757065727669736f725a3041646a7573746d656e742030316132643564632d343033352d373737372d626435312d6434656466326231303233382eba014d0a2430316132643564632d343036342d373562332d386562332d62366335356164313130616210011888272a0d6c6f63616c2d66696e616e63653206088086c0d5064a074167726565642e5001', '2026-09-20 16:00:00+00'),
	('local-finance', 'request-1011', '\x0613254346f3a0e37345318cab669d251370e6c8ccfe5b25bdec0c3d1966ead1', '\x0a2430316132643564632d343034322d373134332d383638382d63393763623166653733336310011802222430303030303030302d303030302d343030302d383030302d303030303030303031303137322430316132643564632d323435382d373336362d386536662d6633656365333265633939633a2430303030303030302d303030302d343030302d383030302d3030303030303030313032304207323032362d30384a033534325a106c6f63616c2d73757065727669736f72620a323032362d30392d323070b0ea0178e05d8801d08c01a2012430316132643564632d343036342d373562332d386562332d623663353561643131306162aa01780a2430316132643564632d343034322d373134332d383638382d633937643562323731633761100118b0ea012a06088086c0d50632106c6f63616c2d73757065727669736f725a3041646a7573746d656e742030316132643564632d343033352d373737372d626435312d6434656466326231303233382eaa01570a2430316132643564632d343036662d373437652d386234392d653032636433653630323231100318a0a2ffffffffffffff012a06088086c0d506320d6c6f63616c2d66696e616e6365420b4368657175652031303431ba014d0a2430316132643564632d343036342d373562332d386562332d62366335356164313130616210011888272a0d6c6f63616c2d66696e616e63653206088086c0d5064a074167726565642e5001', '2026-09-20 16:00:00+00'),
	('local-caseworker', 'request-1012', '\x09d2c52e7e648576141145af33ab9e5b099234bcda888c78210556eeb8dbea33', '\x0a2430316132643564632d343061382d373633342d393738642d303663633034373031646230122430303030303030302d303030302d343030302d383030302d3030303030303030313032331a2430303030303030302d303030302d343030302d383030302d3030303030303030313032342806320b666f737465725f636172656207323032362d30386a0a323032362d30382d3031720a323032362d30382d30317801800188278801882790018827a80101ba01106c6f63616c2d63617365776f726b6572c20106088086c0d506c2020761727265617273ca02044475652e', '2026-09-20 16:00:00+00'),
	('local-caseworker', 'request-1013', '\x10d59543ab67f85f4aa5786eca6d654da0577e67ff1c47e6997a3fd5416b8d38', '\x0a2430316132643564632d343063362d373464382d393265312d636332623232353833626431122430303030303030302d303030302d343030302d383030302d3030303030303030303030321a2430303030303030302d303030302d343030302d383030302d303030303030303030303033280632033534326207323032362d30326a0a323032362d30322d3031720a323032362d30322d30317801800188278801882790018827a80101ba01106c6f63616c2d63617365776f726b6572c20106088086c0d506c2020761727265617273ca02044475652ed2022430316132643564632d343062352d373234372d396436362d623366343437303137656334', '2026-09-20 16:00:00+00'),
	('local-admin', 'request-1014', '\x3b5acb62063ef224793c7dbea23d4fda4f095dafe2a89e12691b32773a08e8b1', '\x0a2430316132643564632d313266322d373361322d626333342d363733356238656138653164122430316132643564632d313261362d373436372d623738312d6437613233323031306361371a2430303030303030302d303030302d343030302d383030302d30303030303030303130303120c0b80228c0b80232240a07323032362d313110a09c01220b6c6f63616c2d61646d696e2a06088086c0d506300140014801520b6c6f63616c2d61646d696e5a060880d283d306', '2026-09-20 16:00:00+00'),
	('local-admin', 'request-1015', '\xa7bad3d0df702f5397dbdf79f1bc5582b87c643c24c633637ac8e51955e1a81b', '\x0a2430316132643564632d313365352d373466372d626166652d333236666135616439323736122430316132643564632d313363312d373461332d623338662d3639613439613836373237631a2430303030303030302d303030302d343030302d383030302d30303030303030303130303420c0b80228c0b802322d0a07323032362d303810b0ea01220b6c6f63616c2d61646d696e2a06088086c0d50630013a07323032362d303840014801520b6c6f63616c2d61646d696e5a060880d283d306', '2026-09-20 16:00:00+00'),
	('local-admin', 'request-1018', '\x34022bb10952cbb24b962c23b2cb4c74ea9e38187a55a02da6f483a559adaa08', '\x0a2430316132643564632d343763342d373035302d386630382d363134356130386130626662122430303030303030302d303030302d343030302d383030302d30303030303030303130333420012802320a323032362d31302d303138d08603422430303030303030302d303030302d343030302d383030302d3030303030303030313033356a0a323032372d31302d30317a0b6c6f63616c2d61646d696e8201060880938fd6068a0127080110021a0a323032362d31302d30312001320b6c6f63616c2d61646d696e3a060880938fd6069201770a2430316132643564632d343763362d373638382d623134332d34636234386635363130643710011a0a323032362d31302d303120d086032a2430303030303030302d303030302d343030302d383030302d3030303030303030313033353a0b6c6f63616c2d61646d696e42060880938fd60648015001', '2026-10-05 16:00:00+00'),
	('local-admin', 'request-1019', '\xbc2a7d1386e81991847e6e7c83d736f81d337c5c316dccca152d29266d405b9a', '\x0a2430316132643564632d343832392d373734622d393736652d643234656539653362346230122430303030303030302d303030302d343030302d383030302d30303030303030303130333620012802320a323032362d31302d303138c8df02422430303030303030302d303030302d343030302d383030302d3030303030303030313033376a0a323032372d31302d30317a0b6c6f63616c2d61646d696e8201060880938fd6068a0127080110021a0a323032362d31302d30312001320b6c6f63616c2d61646d696e3a060880938fd6069201770a2430316132643564632d343832622d373365642d616135302d64363334613639346634633510011a0a323032362d31302d303120c8df022a2430303030303030302d303030302d343030302d383030302d3030303030303030313033373a0b6c6f63616c2d61646d696e42060880938fd60648015001', '2026-10-05 16:00:00+00'),
	('local-caseworker', 'request-1020', '\x8a6ac599e4943c971d795a7aded54d014e4c785b3a3c57bd5ad385ee01a258cc', '\x0a2430316132643564632d343835322d373231352d616161632d386631623231333035663038122430303030303030302d303030302d343030302d383030302d3030303030303030313033301a2430303030303030302d303030302d343030302d383030302d303030303030303031303331222430303030303030302d303030302d343030302d383030302d30303030303030303130333228063214666f737465725f636172655f636c6f7468696e676207323032362d31306a0a323032362d31302d3035720a323032362d31302d303578018001a09c018801a09c019001a09c01a80101ba01106c6f63616c2d63617365776f726b6572c201060880938fd606c20208636c6f7468696e67ca02044475652e', '2026-10-05 16:00:00+00'),
	('local-admin', 'request-1021', '\x93dea045aa60a1e79464c79e5652025305a195c90aec6d8b4e2dbcafd9c4b7cb', '\x0a2430316132643564632d343836652d373733322d613530642d393264383533633133613862122430303030303030302d303030302d343030302d383030302d3030303030303030313033361801222430316132643564632d343832392d373734622d393736652d643234656539653362346230320a323032362d31322d30316a0b6c6f63616c2d61646d696e72060880938fd6067801', '2026-10-05 16:00:00+00');
INSERT INTO public.restorations VALUES
	('01a2d5dc-422f-71d7-8fa7-cb2c7b42ca6e', '00000000-0000-4000-8000-000000001011', '{2025-02-01}', '{40000}', 'Won.', 'local-caseworker', '2026-09-20 16:00:00+00', 'pending', NULL, NULL, NULL);
INSERT INTO public.run_counters VALUES
	('01a2d328-7cce-764c-b1e0-21477a3b1e58', 'generated', 9),
	('01a2d328-7cce-764c-b1e0-21477a3b1e58', 'generated_cents', 630000),
	('01a2d328-7cce-764c-b1e0-21477a3b1e58', 'judged', 9),
	('01a2d328-7cce-764c-b1e0-21477a3b1e58', 'skipped_not_active', 96),
	('01a2d328-7cce-764c-b1e0-21477a3b1e58', 'skipped_paid_by_previous_system', 12),
	('01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', 'already_existed', 6),
	('01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', 'generated', 1),
	('01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', 'generated_cents', 93000),
	('01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', 'judged', 7),
	('01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', 'skipped_paid_by_previous_system', 9),
	('01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'skipped_paid_by_previous_system', 12),
	('01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 'generated', 2),
	('01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 'generated_cents', 60000),
	('01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 'judged', 2),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'derivation_mismatch', 2),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'supplements', 1),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'already_existed', 24),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'generated', 11),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'generated_cents', 330000),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'judged', 13),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'skipped_not_covered', 122),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'already_existed', 6),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'derivation_mismatch', 4),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'generated', 4),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'generated_cents', 280000),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'judged', 11),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'skipped_before_payments_begin', 12),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'skipped_not_active', 108),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'skipped_paid_by_previous_system', 9),
	('01a2d328-81a7-7618-832a-c68e388ddadd', 'already_existed', 9),
	('01a2d328-81a7-7618-832a-c68e388ddadd', 'derivation_mismatch', 1),
	('01a2d328-81a7-7618-832a-c68e388ddadd', 'generated', 4),
	('01a2d328-81a7-7618-832a-c68e388ddadd', 'generated_cents', 396500),
	('01a2d328-81a7-7618-832a-c68e388ddadd', 'judged', 7),
	('01a2d328-81a7-7618-832a-c68e388ddadd', 'skipped_paid_by_previous_system', 9),
	('01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'generated', 25),
	('01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'generated_cents', 750000),
	('01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'judged', 13),
	('01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'skipped_not_covered', 132),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'already_existed', 5),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'derivation_mismatch', 4),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'generated', 1),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'generated_cents', 70000),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'judged', 9),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'skipped_not_active', 96),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'skipped_paid_by_previous_system', 11),
	('01a2d328-7f93-72d6-abd5-4691ae75f44a', 'already_existed', 7),
	('01a2d328-7f93-72d6-abd5-4691ae75f44a', 'derivation_mismatch', 1),
	('01a2d328-7f93-72d6-abd5-4691ae75f44a', 'generated', 2),
	('01a2d328-7f93-72d6-abd5-4691ae75f44a', 'generated_cents', 195000),
	('01a2d328-7f93-72d6-abd5-4691ae75f44a', 'judged', 7),
	('01a2d328-7f93-72d6-abd5-4691ae75f44a', 'skipped_paid_by_previous_system', 9),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'skipped_paid_by_previous_system', 9),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'skipped_paid_by_previous_system', 11),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'already_existed', 33),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'generated', 26),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'generated_cents', 752000),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'judged', 13),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'skipped_not_covered', 99),
	('01a2d328-83ab-7315-9b07-9001d38803f9', 'generated', 3),
	('01a2d328-83ab-7315-9b07-9001d38803f9', 'generated_cents', 210000),
	('01a2d328-83ab-7315-9b07-9001d38803f9', 'judged', 4),
	('01a2d328-83ab-7315-9b07-9001d38803f9', 'skipped_not_active', 1),
	('01a2d328-83b9-71ac-a407-cb3ca2a4ccfd', 'generated', 2),
	('01a2d328-83b9-71ac-a407-cb3ca2a4ccfd', 'generated_cents', 201500),
	('01a2d328-83b9-71ac-a407-cb3ca2a4ccfd', 'judged', 2),
	('01a2d328-83fe-712b-981d-22159ce39b8b', 'already_existed', 3),
	('01a2d328-83fe-712b-981d-22159ce39b8b', 'generated', 1),
	('01a2d328-83fe-712b-981d-22159ce39b8b', 'generated_cents', 50000),
	('01a2d328-83fe-712b-981d-22159ce39b8b', 'judged', 5),
	('01a2d328-83fe-712b-981d-22159ce39b8b', 'skipped_not_active', 1),
	('01a2d328-841f-7174-996b-96b5f7357f0b', 'already_existed', 4),
	('01a2d328-841f-7174-996b-96b5f7357f0b', 'generated', 1),
	('01a2d328-841f-7174-996b-96b5f7357f0b', 'generated_cents', 45000),
	('01a2d328-841f-7174-996b-96b5f7357f0b', 'judged', 6),
	('01a2d328-841f-7174-996b-96b5f7357f0b', 'skipped_not_active', 1),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'derivation_mismatch', 1),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'already_existed', 14),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'derivation_mismatch', 4),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'generated', 2),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'generated_cents', 110000),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'judged', 14),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'overpaid_cents', 72500),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'previous_system_cents', 560000),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'skipped_before_payments_begin', 11),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'skipped_not_active', 143),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'skipped_paid_by_previous_system', 8),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'underpaid_cents', 90000),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'already_existed', 9),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'derivation_mismatch', 7),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'ive_restated', 2),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'judged', 7),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'overpaid_cents', 628500),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'previous_system_cents', 729000),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'skipped_over_age_limit', 5),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'skipped_paid_by_previous_system', 8),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'underpaid_cents', 30000),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'voided', 1),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'voided_cents', 93000),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'already_existed', 61),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'derivation_mismatch', 2),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'generated', 15),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'generated_cents', 491000),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'judged', 24),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'overpaid_cents', 35000),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'previous_system_cents', 580000),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'skipped_not_covered', 174),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'skipped_paid_by_previous_system', 60),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'already_existed', 16),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'derivation_mismatch', 4),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'generated', 9),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'generated_cents', 610000),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'judged', 21),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'overpaid_cents', 72500),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'previous_system_cents', 490000),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'skipped_before_payments_begin', 21),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'skipped_not_active', 216),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'skipped_paid_by_previous_system', 7),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'underpaid_cents', 90000),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'already_existed', 9),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'derivation_mismatch', 7),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'generated', 1),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'generated_cents', 93000),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'judged', 7),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'overpaid_cents', 628500),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'previous_system_cents', 636000),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'skipped_over_age_limit', 6),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'skipped_paid_by_previous_system', 7),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'underpaid_cents', 30000),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'already_existed', 76),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'derivation_mismatch', 2),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'generated', 21),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'generated_cents', 731000),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'judged', 24),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'overpaid_cents', 35000),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'previous_system_cents', 580000),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'skipped_not_covered', 158),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'skipped_paid_by_previous_system', 55),
	('01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'generated', 19),
	('01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'generated_cents', 682000),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'already_existed', 17),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'derivation_mismatch', 20),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'generated', 8),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'generated_cents', 550000),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'judged', 21),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'overpaid_cents', 72500),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'previous_system_cents', 355000),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'skipped_before_payments_begin', 17),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'skipped_not_active', 206),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'skipped_paid_by_previous_system', 5),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'underpaid_cents', 106000),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'already_existed', 12),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'derivation_mismatch', 7),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'generated', 1),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'generated_cents', 93000),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'judged', 8),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'overpaid_cents', 628500),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'previous_system_cents', 453000),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'skipped_over_age_limit', 8),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'skipped_paid_by_previous_system', 5),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'underpaid_cents', 30000),
	('01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'already_existed', 7),
	('01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'generated', 2),
	('01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'generated_cents', 120000),
	('01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'judged', 14),
	('01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'skipped_not_active', 5),
	('01a2d5dc-483d-7296-8fe0-8a44c80a9f46', 'already_existed', 9),
	('01a2d5dc-483d-7296-8fe0-8a44c80a9f46', 'generated', 1),
	('01a2d5dc-483d-7296-8fe0-8a44c80a9f46', 'generated_cents', 45000),
	('01a2d5dc-483d-7296-8fe0-8a44c80a9f46', 'judged', 15),
	('01a2d5dc-483d-7296-8fe0-8a44c80a9f46', 'skipped_not_active', 5),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'already_existed', 116),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'derivation_mismatch', 2),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'generated', 18),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'generated_cents', 642000),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'judged', 25),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'overpaid_cents', 35000),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'previous_system_cents', 580000),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'skipped_not_covered', 144),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'skipped_paid_by_previous_system', 45);
INSERT INTO public.runs VALUES
	('01a2d328-7cce-764c-b1e0-21477a3b1e58', 'subsidy', 'completed', '2025-03-01', '2026-03-01', 'local-admin', '2026-03-15 16:00:00+00', '2026-03-15 16:00:00+00', '{}', NULL, false),
	('01a2d328-7ce1-7797-ba84-14ef6c9ddb6c', 'per_diem', 'completed', '2025-03-01', '2026-03-01', 'local-admin', '2026-03-15 16:00:00+00', '2026-03-15 16:00:00+00', '{}', NULL, false),
	('01a2d328-7dfc-748c-9b80-a69138f3b4d5', 'snap_issuance', 'completed', '2025-03-01', '2026-03-01', 'local-admin', '2026-03-15 16:00:00+00', '2026-03-15 16:00:00+00', '{}', NULL, false),
	('01a2d328-7f7e-704e-8226-7c09420f2978', 'subsidy', 'completed', '2025-04-01', '2026-04-01', 'local-admin', '2026-04-10 16:00:00+00', '2026-04-10 16:00:00+00', '{}', NULL, false),
	('01a2d328-7f93-72d6-abd5-4691ae75f44a', 'per_diem', 'completed', '2025-04-01', '2026-04-01', 'local-admin', '2026-04-10 16:00:00+00', '2026-04-10 16:00:00+00', '{}', NULL, false),
	('01a2d328-7fe2-7066-8947-c31035310a62', 'snap_issuance', 'completed', '2025-04-01', '2026-04-01', 'local-admin', '2026-04-10 16:00:00+00', '2026-04-10 16:00:00+00', '{}', NULL, false),
	('01a2d328-8194-742f-9cc5-336c6ee8fc5b', 'subsidy', 'completed', '2025-06-01', '2026-06-01', 'local-admin', '2026-06-15 16:00:00+00', '2026-06-15 16:00:00+00', '{}', NULL, false),
	('01a2d328-81a7-7618-832a-c68e388ddadd', 'per_diem', 'completed', '2025-06-01', '2026-06-01', 'local-admin', '2026-06-15 16:00:00+00', '2026-06-15 16:00:00+00', '{}', NULL, false),
	('01a2d328-8231-7002-9bde-ea15d74a7042', 'snap_issuance', 'completed', '2025-06-01', '2026-06-01', 'local-admin', '2026-06-15 16:00:00+00', '2026-06-15 16:00:00+00', '{}', NULL, false),
	('01a2d328-83ab-7315-9b07-9001d38803f9', 'subsidy', 'completed', '2026-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d328-83b9-71ac-a407-cb3ca2a4ccfd', 'per_diem', 'completed', '2026-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d328-83fe-712b-981d-22159ce39b8b', 'subsidy', 'completed', '2026-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d328-841f-7174-996b-96b5f7357f0b', 'subsidy', 'completed', '2026-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d328-84c0-72a1-ab56-c3c28dd83f6e', 'snap_issuance', 'interrupted', '2026-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-0cf1-7708-9156-e95e51c82bdd', 'subsidy', 'completed', '2025-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-0dd0-7406-8e37-57734acdd24a', 'per_diem', 'completed', '2025-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-1faa-7241-9e75-8693585b664d', 'snap_issuance', 'completed', '2025-07-01', '2026-07-01', 'local-admin', '2026-07-22 16:00:00+00', '2026-07-22 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-243b-73ab-a245-f7c4a46b5f9e', 'subsidy', 'completed', '2025-08-01', '2026-08-01', 'local-admin', '2026-08-03 16:00:00+00', '2026-08-03 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-2493-72b1-8c0d-8dfe58c0a8b0', 'per_diem', 'completed', '2025-08-01', '2026-08-01', 'local-admin', '2026-08-03 16:00:00+00', '2026-08-03 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-265d-733d-90bf-214bf8855506', 'snap_issuance', 'completed', '2025-08-01', '2026-08-01', 'local-admin', '2026-08-03 16:00:00+00', '2026-08-03 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-3898-71d2-9d2b-9490aec572b3', 'snap_issuance', 'completed', '2026-09-01', '2026-09-01', 'local-admin', '2026-09-02 16:00:00+00', '2026-09-02 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-466a-75cb-adec-35a73774df3f', 'subsidy', 'completed', '2025-10-01', '2026-10-01', 'local-admin', '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-469a-714e-9d48-b0a474838bb6', 'per_diem', 'completed', '2025-10-01', '2026-10-01', 'local-admin', '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-47f7-70df-b51a-774c5a36c5ef', 'subsidy', 'completed', '2026-10-01', '2026-10-01', 'local-admin', '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-483d-7296-8fe0-8a44c80a9f46', 'subsidy', 'completed', '2026-10-01', '2026-10-01', 'local-admin', '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00', '{}', NULL, false),
	('01a2d5dc-4878-7529-812e-1684ad5240aa', 'snap_issuance', 'completed', '2025-10-01', '2026-10-01', 'local-admin', '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00', '{}', NULL, false);
INSERT INTO public.scheduled_changes VALUES
	('01a2d5dc-1296-70c5-a0ba-424e55263f8b', '00000000-0000-4000-8000-000000000091', 'end', '01a2d328-8189-7189-8e58-89d995765774', NULL, '2026-08-01', NULL, NULL, NULL, NULL, NULL, false, 'local-admin', '2026-07-22 16:00:00+00', 'entered', 'local-admin', '2026-09-20 16:00:00+00', NULL),
	('01a2d5dc-40f6-77c2-88f0-296a538204ac', '00000000-0000-4000-8000-000000001027', 'revision', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', NULL, '2026-09-01', 66000, NULL, 1000, NULL, NULL, false, 'local-admin', '2026-09-20 16:00:00+00', 'entered', 'local-admin', '2026-09-20 16:00:00+00', NULL),
	('01a2d5dc-4113-7362-aa96-8b9b3d2af0de', '00000000-0000-4000-8000-000000001027', 'revision', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', NULL, '2026-09-01', 60000, NULL, 0, NULL, NULL, false, 'local-admin', '2026-09-20 16:00:00+00', 'entered', 'local-admin', '2026-09-20 16:00:00+00', NULL),
	('01a2d5dc-412f-7771-8aa5-644684e4470f', '00000000-0000-4000-8000-000000001027', 'revision', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', NULL, '2026-08-01', 66000, NULL, 1000, NULL, NULL, false, 'local-admin', '2026-09-20 16:00:00+00', 'entered', 'local-admin', '2026-09-20 16:00:00+00', NULL),
	('01a2d5dc-1219-730c-b5b6-ca4bd9eeca4b', '00000000-0000-4000-8000-000000000095', 'end', '01a2d328-83f2-7787-8dcc-bd01f3d952a5', NULL, '2026-08-01', NULL, NULL, NULL, NULL, NULL, false, 'local-admin', '2026-07-22 16:00:00+00', 'entered', 'local-admin', '2026-10-05 16:00:00+00', NULL),
	('01a2d5dc-1239-7307-806f-daa925908dd0', '00000000-0000-4000-8000-000000000097', 'end', '01a2d328-8412-723c-b115-dffc5e2e0ac1', NULL, '2026-08-01', NULL, NULL, NULL, NULL, NULL, false, 'local-admin', '2026-07-22 16:00:00+00', 'entered', 'local-admin', '2026-10-05 16:00:00+00', NULL),
	('01a2d5dc-1254-770b-9628-86705886d7be', '00000000-0000-4000-8000-000000000099', 'end', '01a2d328-842a-7084-9888-77d30c5a9ca9', NULL, '2026-08-01', NULL, NULL, NULL, NULL, NULL, false, 'local-admin', '2026-07-22 16:00:00+00', 'entered', 'local-admin', '2026-10-05 16:00:00+00', NULL),
	('01a2d5dc-126f-727a-9398-95e6c4ecd74e', '00000000-0000-4000-8000-000000000089', 'end', '01a2d328-8180-74fc-a90f-eec1600c600a', NULL, '2026-08-01', NULL, NULL, NULL, NULL, NULL, false, 'local-admin', '2026-07-22 16:00:00+00', 'entered', 'local-admin', '2026-10-05 16:00:00+00', NULL),
	('01a2d5dc-4862-77be-a057-039de8c9fd02', '00000000-0000-4000-8000-000000000023', 'revision', '01a2d328-7c85-7139-bdfb-39696706267a', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-039e572f16c0', '00000000-0000-4000-8000-000000000002', 'revision', '00000000-0000-4000-8000-000000000001', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-039f66485455', '00000000-0000-4000-8000-000000001018', 'revision', '01a2d5dc-2336-7777-9cb6-14565f06c97e', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-03a0393c1ba7', '00000000-0000-4000-8000-000000001019', 'revision', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-03a16d1547f6', '00000000-0000-4000-8000-000000001020', 'revision', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-03a2724e6980', '00000000-0000-4000-8000-000000001021', 'revision', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-03a37b23289a', '00000000-0000-4000-8000-000000001023', 'revision', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-03a431113088', '00000000-0000-4000-8000-000000001025', 'revision', '01a2d5dc-2404-708b-866e-7253b897b462', NULL, '2027-01-01', 72100, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-03a558046476', '00000000-0000-4000-8000-000000001034', 'revision', '01a2d5dc-47c4-7050-8f08-6145a08a0bfb', NULL, '2027-01-01', 51500, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-4862-77be-a057-03a6bb964ab2', '00000000-0000-4000-8000-000000001036', 'revision', '01a2d5dc-4829-774b-976e-d24ee9e3b4b0', NULL, '2027-01-01', 46350, NULL, 300, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL),
	('01a2d5dc-486e-7732-a50d-92d853c13a8b', '00000000-0000-4000-8000-000000001036', 'end', '01a2d5dc-4829-774b-976e-d24ee9e3b4b0', NULL, '2026-12-01', NULL, NULL, NULL, NULL, NULL, false, 'local-admin', '2026-10-05 16:00:00+00', 'pending', NULL, NULL, NULL);
INSERT INTO public.seconded_entries VALUES
	('00000000-0000-4000-8000-000000000001', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('00000000-0000-4000-8000-000000000001', 'local-finance', '2026-06-15 16:00:00+00', 'retraction 2'),
	('01a2d328-7c4b-7711-ad9a-03159147f887', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c4c-76dc-8f14-a5549999621c', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c4c-76dc-8f14-a5549999621c', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-7c55-73a6-982f-5b4820b1f713', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c56-75c7-8ff0-d4b34270bcd9', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c56-75c7-8ff0-d4b34270bcd9', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-7c5d-7047-bd01-cae41d72cb8a', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c5e-7092-8c98-d428433797ad', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c5e-7092-8c98-d428433797ad', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-7c64-77f1-aba5-5f74c765c8e4', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c64-77f1-aba5-5f75c442a461', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c64-77f1-aba5-5f75c442a461', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-7c6a-7558-8b45-304ac3d93e80', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c6b-7478-a53b-920b62ecbf08', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c6b-7478-a53b-920b62ecbf08', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-7c71-740c-ab32-ab3e795bde69', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c71-740c-ab32-ab3feadf2e2c', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c71-740c-ab32-ab3feadf2e2c', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-7c78-7635-b1ad-ec32c5bbc32f', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c79-73d3-9422-156f873ca2c3', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c79-73d3-9422-156f873ca2c3', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-7c82-76f9-837d-5a660c1e1c3e', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('01a2d328-7c82-76f9-837d-5a660c1e1c3e', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-8180-74fc-a90f-eec1600c600a', 'local-finance', '2026-06-15 16:00:00+00', 'main'),
	('01a2d328-8181-7562-86b9-21589300376e', 'local-finance', '2026-06-15 16:00:00+00', 'main'),
	('01a2d328-8181-7562-86b9-21589300376e', 'local-finance', '2026-06-15 16:00:00+00', 'payee'),
	('01a2d328-8189-7189-8e58-89d995765774', 'local-finance', '2026-06-15 16:00:00+00', 'main'),
	('01a2d328-818a-711c-b725-df689efd4378', 'local-finance', '2026-06-15 16:00:00+00', 'main'),
	('01a2d328-818a-711c-b725-df689efd4378', 'local-finance', '2026-06-15 16:00:00+00', 'payee'),
	('01a2d328-83f2-7787-8dcc-bd01f3d952a5', 'local-finance', '2026-07-22 16:00:00+00', 'main'),
	('01a2d328-83f3-704f-a9fb-d6bc5b78cf64', 'local-finance', '2026-07-22 16:00:00+00', 'main'),
	('01a2d328-83f3-704f-a9fb-d6bc5b78cf64', 'local-finance', '2026-07-22 16:00:00+00', 'payee'),
	('35649c59-963f-4b08-b436-0f4e4da74bfa', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('3f157808-fa84-41b2-a22f-6f8f8d4f56fb', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('48408988-42b8-42ec-bc1b-52b86d492b5f', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('56a3b8c0-02ea-46f9-8caa-55daa6662c49', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('5e053422-b7ae-404c-a302-0060ef963be4', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('698568e8-2966-49b7-804d-1e720b3223fb', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('73921db0-5f40-4551-84e2-0c7e464bec40', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('a26db074-a954-4642-91c0-05b84a0d73e7', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('b2e4fb63-f1c9-44bd-930d-9346b29a46cb', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('cf05985a-a9b8-4e45-8f51-008e686ae901', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('d537dfa2-3d19-4f6d-a4dd-8b9a52172fef', 'local-finance', '2026-04-10 16:00:00+00', 'main'),
	('eaf4c265-20b6-4198-9eb0-92a74f9d018f', 'local-finance', '2026-03-15 16:00:00+00', 'main'),
	('eaf4c265-20b6-4198-9eb0-92a74f9d018f', 'local-finance', '2026-03-15 16:00:00+00', 'payee'),
	('01a2d328-8412-723c-b115-dffc5e2e0ac1', 'local-finance', '2026-07-22 16:00:00+00', 'main'),
	('01a2d328-8413-747e-ad3a-f338c0a9be81', 'local-finance', '2026-07-22 16:00:00+00', 'main'),
	('01a2d328-8413-747e-ad3a-f338c0a9be81', 'local-finance', '2026-07-22 16:00:00+00', 'payee'),
	('01a2d328-842a-7084-9888-77d30c5a9ca9', 'local-finance', '2026-07-22 16:00:00+00', 'main'),
	('01a2d328-842b-775f-bedb-dfd971e83cd7', 'local-finance', '2026-07-22 16:00:00+00', 'main'),
	('01a2d328-842b-775f-bedb-dfd971e83cd7', 'local-finance', '2026-07-22 16:00:00+00', 'payee'),
	('01a2d5dc-241b-77cb-b6fa-3c98f18d2205', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-241b-77cb-b6fa-3c992d01e18b', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-241b-77cb-b6fa-3c992d01e18b', 'local-finance', '2026-08-03 16:00:00+00', 'payee'),
	('01a2d5dc-2336-7777-9cb6-14565f06c97e', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-233a-75f5-912c-eda9e1ccdc05', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-233a-75f5-912c-eda9e1ccdc05', 'local-finance', '2026-08-03 16:00:00+00', 'payee'),
	('01a2d5dc-2385-71d4-87e3-3a923fd4686d', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-2387-703d-8c80-7d93835c55cf', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-2387-703d-8c80-7d93835c55cf', 'local-finance', '2026-08-03 16:00:00+00', 'payee'),
	('01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-23c3-721d-a693-be5435a04eb6', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-23c3-721d-a693-be5435a04eb6', 'local-finance', '2026-08-03 16:00:00+00', 'payee'),
	('01a2d5dc-23d7-7626-a5e4-b992613e14a7', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-23dc-7183-ad87-6e0c128a4169', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-23dc-7183-ad87-6e0c128a4169', 'local-finance', '2026-08-03 16:00:00+00', 'payee'),
	('01a2d5dc-23ed-746b-af4e-dc17eb4214e1', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-23ef-73cb-8c66-7e7413780b73', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-23ef-73cb-8c66-7e7413780b73', 'local-finance', '2026-08-03 16:00:00+00', 'payee'),
	('01a2d5dc-2404-708b-866e-7253b897b462', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-2406-70f8-95df-8afa6756f87f', 'local-finance', '2026-08-03 16:00:00+00', 'main'),
	('01a2d5dc-2406-70f8-95df-8afa6756f87f', 'local-finance', '2026-08-03 16:00:00+00', 'payee'),
	('01a2d5dc-40b1-713c-bcae-7d717a7b5503', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('1e9d29a5-8afc-4ce7-9e51-2ce67e04f1ea', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('6324eed4-03bc-4672-92fa-829a6251a999', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-3f93-74f3-8ce9-338f9b848377', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-3fe8-70aa-91f5-23a444dc7a72', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-4027-700e-a763-04cb4dbb0bb8', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-4080-7707-aeff-aef47e7f3fdd', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-4090-7064-abd9-9f6867ef49f8', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-40b9-777b-9815-a9df3a67eb08', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-4113-7362-aa96-8b9b3d2af0de', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-47c4-7050-8f08-6145a08a0bfb', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-47c6-7688-b143-4cb48f5610d7', 'local-finance', '2026-10-05 16:00:00+00', 'main'),
	('01a2d5dc-47c6-7688-b143-4cb48f5610d7', 'local-finance', '2026-10-05 16:00:00+00', 'payee');
INSERT INTO public.server_holds VALUES
	('6f0ec27e-fed4-4432-a5f8-08634386065e', 'restore', 'The database was loaded from a dump.', '2026-09-02 16:00:00+00', '2026-09-02 16:00:00+00', 'local-admin', 'Restored, and keyed again.', 13),
	('8e86925b-bc51-4190-8469-6c4de2215e5c', 'restore', 'The database was loaded from a dump.', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL);
INSERT INTO public.snap_adverse_actions VALUES
	('3841ef93-2d3c-57a0-ba1c-0b455a0bede4', '01a2d328-806a-77c7-922f-ab2756cf53fc', 1, '01a2d328-7d63-749f-b83f-e138ff0cec11', '00000000-0000-4000-8000-000000000051', '2026-06-01', 'nonfiler', '2026-06-05', '2026-06-30', 'vetoed', '2026-06-05 16:00:00+00', '2026-06-15 16:00:00+00', NULL, 'local-supervisor', 'A hearing is pending.', NULL, NULL, NULL, 0),
	('3bda39ef-b6f7-5124-bcb2-df4339cf92ca', '01a2d328-806a-77c7-922f-ab26aa2c73f3', 1, '00000000-0000-4000-8000-000000000050', '00000000-0000-4000-8000-000000000049', '2026-06-01', 'nonfiler', '2026-06-05', '2026-06-30', 'withdrawn', '2026-06-05 16:00:00+00', '2026-06-15 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, 0),
	('f25462f0-ba67-5ec6-ae7f-329297364601', '01a2d328-806a-77c7-922f-ab299cee48a3', 1, '01a2d328-7d7f-758b-b9b3-7f790de199b5', '00000000-0000-4000-8000-000000000057', '2026-06-01', 'nonfiler', '2026-06-05', '2026-06-30', 'enacted', '2026-06-05 16:00:00+00', '2026-07-01 16:00:00+00', '2026-07-01 16:00:00+00', NULL, NULL, NULL, NULL, NULL, 0),
	('af926743-6a63-55a9-8331-f24b260b7645', '01a2d328-806a-77c7-922f-ab280b88ba38', 1, '01a2d328-7d73-749e-99c5-7ff98fc95b34', '00000000-0000-4000-8000-000000000054', '2026-06-01', 'nonfiler', '2026-06-05', '2026-06-30', 'reopened', '2026-06-05 16:00:00+00', '2026-07-22 16:00:00+00', '2026-07-01 16:00:00+00', NULL, NULL, '2026-07-21', '528', 'local-caseworker', 0),
	('b66da76e-9c12-58e6-bb02-2c14d01528b8', '01a2d328-80c3-7205-bb1f-573b0e34d764', 1, '01a2d328-7da3-7785-90c1-5c919875c95c', '00000000-0000-4000-8000-000000000066', '2026-07-01', 'nonfiler', '2026-07-06', '2026-07-31', 'vetoed', '2026-07-06 16:00:00+00', '2026-07-22 16:00:00+00', NULL, 'local-supervisor', 'A hearing is pending.', NULL, NULL, NULL, 0),
	('0dd6c33a-fd9b-5f41-8b29-5b72b0520455', '01a2d328-80c3-7205-bb1f-573cc7381f50', 1, '01a2d328-7dae-7033-8f7b-97906c9c0443', '00000000-0000-4000-8000-000000000069', '2026-07-01', 'nonfiler', '2026-07-06', '2026-07-31', 'vetoed', '2026-07-06 16:00:00+00', '2026-07-22 16:00:00+00', NULL, 'local-supervisor', 'A hearing is pending.', NULL, NULL, NULL, 0),
	('b47b1f8b-9246-5678-8633-903ac5864c62', '01a2d328-80c3-7205-bb1f-57393dd6ab7a', 1, '01a2d328-7d8b-76e2-87be-76a6773d5f26', '00000000-0000-4000-8000-000000000060', '2026-07-01', 'nonfiler', '2026-07-06', '2026-07-31', 'withdrawn', '2026-07-06 16:00:00+00', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, 0),
	('6abedc44-193e-5af6-b214-06b02f651116', '01a2d328-80c3-7205-bb1f-573ad9b5662f', 1, '01a2d328-7d97-7502-8359-d260c7a15baf', '00000000-0000-4000-8000-000000000063', '2026-07-01', 'nonfiler', '2026-07-06', '2026-07-31', 'withdrawn', '2026-07-06 16:00:00+00', '2026-07-22 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, 0),
	('2bb473fe-4b8e-547c-a0f2-399dfa4904b7', '01a2d5dc-1a23-76ff-9b96-e1f19785d628', 1, '00000000-0000-4000-8000-000000001010', '00000000-0000-4000-8000-000000001009', '2026-08-01', 'nonfiler', '2026-09-02', '2026-09-12', 'enacted', '2026-08-05 16:00:00+00', '2026-09-02 16:00:00+00', '2026-09-01 16:00:00+00', NULL, NULL, NULL, NULL, NULL, 0),
	('8a5ac268-9960-5f4b-8de2-aa9d384ae3ef', '01a2d5dc-3201-71e4-a14a-bf7a79fe626c', 1, '00000000-0000-4000-8000-000000001014', '00000000-0000-4000-8000-000000001013', '2026-10-01', 'nonfiler', '2026-10-05', '2026-10-31', 'scheduled', '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00', NULL, NULL, NULL, NULL, NULL, NULL, 0),
	('fb1b35c1-dc42-5b21-95b1-5b43a9ff313b', '01a2d5dc-3201-71e4-a14a-bf7baa368ec0', 1, '00000000-0000-4000-8000-000000001016', '00000000-0000-4000-8000-000000001015', '2026-10-01', 'nonfiler', '2026-10-05', '2026-10-31', 'vetoed', '2026-10-05 16:00:00+00', '2026-10-05 16:00:00+00', NULL, 'local-supervisor', 'A hearing is pending.', NULL, NULL, NULL, 0);
INSERT INTO public.snap_waivers VALUES
	('01a2d5dc-421c-728b-8b34-c40503b7b402', '00000000-0000-4000-8000-000000001011', '2025-01-01', 0, 40000, '2026-09-20', 'Decided.', 'local-supervisor', '2026-09-20 16:00:00+00');
INSERT INTO public.subsidy_agreement_reviews VALUES
	('00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000001', 1, '2027-03-15', '2026-04-10', '2027-04-10', NULL, 'local-admin', '2026-04-10 16:00:00+00');
INSERT INTO public.subsidy_agreement_terms VALUES
	('eaf4c265-20b6-4198-9eb0-92a74f9d018f', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000001', 1, '2025-01-01', 70000, '00000000-0000-4000-8000-000000000003', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c4c-76dc-8f14-a5549999621c', '00000000-0000-4000-8000-000000000008', '01a2d328-7c4b-7711-ad9a-03159147f887', 1, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000009', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c56-75c7-8ff0-d4b34270bcd9', '00000000-0000-4000-8000-000000000010', '01a2d328-7c55-73a6-982f-5b4820b1f713', 1, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000011', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c5e-7092-8c98-d428433797ad', '00000000-0000-4000-8000-000000000012', '01a2d328-7c5d-7047-bd01-cae41d72cb8a', 1, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000013', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c64-77f1-aba5-5f75c442a461', '00000000-0000-4000-8000-000000000014', '01a2d328-7c64-77f1-aba5-5f74c765c8e4', 1, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000015', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c6b-7478-a53b-920b62ecbf08', '00000000-0000-4000-8000-000000000016', '01a2d328-7c6a-7558-8b45-304ac3d93e80', 1, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000017', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c71-740c-ab32-ab3feadf2e2c', '00000000-0000-4000-8000-000000000018', '01a2d328-7c71-740c-ab32-ab3e795bde69', 1, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000019', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c79-73d3-9422-156f873ca2c3', '00000000-0000-4000-8000-000000000020', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', 1, '2026-02-01', 70000, '00000000-0000-4000-8000-000000000021', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-7c85-7139-bdfb-396abb314f0e', '00000000-0000-4000-8000-000000000023', '01a2d328-7c85-7139-bdfb-39696706267a', 1, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000024', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, true),
	('01a2d328-8181-7562-86b9-21589300376e', '00000000-0000-4000-8000-000000000089', '01a2d328-8180-74fc-a90f-eec1600c600a', 1, '2026-06-01', 70000, '00000000-0000-4000-8000-000000000090', NULL, 'local-admin', '2026-06-15 16:00:00+00', true, true),
	('01a2d328-818a-711c-b725-df689efd4378', '00000000-0000-4000-8000-000000000091', '01a2d328-8189-7189-8e58-89d995765774', 1, '2026-05-01', 70000, '00000000-0000-4000-8000-000000000092', NULL, 'local-admin', '2026-06-15 16:00:00+00', true, true),
	('01a2d328-83f3-704f-a9fb-d6bc5b78cf64', '00000000-0000-4000-8000-000000000095', '01a2d328-83f2-7787-8dcc-bd01f3d952a5', 1, '2026-07-01', 50000, '00000000-0000-4000-8000-000000000096', NULL, 'local-admin', '2026-07-22 16:00:00+00', true, true),
	('01a2d328-8413-747e-ad3a-f338c0a9be81', '00000000-0000-4000-8000-000000000097', '01a2d328-8412-723c-b115-dffc5e2e0ac1', 1, '2026-07-01', 45000, '00000000-0000-4000-8000-000000000098', NULL, 'local-admin', '2026-07-22 16:00:00+00', true, true),
	('01a2d328-842b-775f-bedb-dfd971e83cd7', '00000000-0000-4000-8000-000000000099', '01a2d328-842a-7084-9888-77d30c5a9ca9', 1, '2026-07-01', 40000, '00000000-0000-4000-8000-000000000100', NULL, 'local-admin', '2026-07-22 16:00:00+00', true, true),
	('01a2d328-7c82-76f9-837d-5a660c1e1c3e', '00000000-0000-4000-8000-000000000020', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', 2, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000022', NULL, 'local-admin', '2026-03-15 16:00:00+00', false, true),
	('01a2d328-7d32-701b-8a6f-f78bd11d1a35', '00000000-0000-4000-8000-000000000020', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', 3, '2026-02-01', 80000, '00000000-0000-4000-8000-000000000021', NULL, 'local-admin', '2026-03-15 16:00:00+00', true, false),
	('01a2d328-7ebe-7760-9f3a-ef08f9f3bd0b', '00000000-0000-4000-8000-000000000008', '01a2d328-7c4b-7711-ad9a-03159147f887', 2, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000087', NULL, 'local-admin', '2026-04-10 16:00:00+00', false, true),
	('01a2d328-7ecd-7047-98a8-7caa33a4b77d', '00000000-0000-4000-8000-000000000010', '01a2d328-7c55-73a6-982f-5b4820b1f713', 2, '2026-03-01', 60000, '00000000-0000-4000-8000-000000000011', NULL, 'local-admin', '2026-04-10 16:00:00+00', true, false),
	('01a2d328-7eda-713d-9f19-08ef29ad0fd1', '00000000-0000-4000-8000-000000000012', '01a2d328-7c5d-7047-bd01-cae41d72cb8a', 2, '2026-03-01', 75000, '00000000-0000-4000-8000-000000000013', NULL, 'local-admin', '2026-04-10 16:00:00+00', true, false),
	('01a2d5dc-233a-75f5-912c-eda9e1ccdc05', '00000000-0000-4000-8000-000000001018', '01a2d5dc-2336-7777-9cb6-14565f06c97e', 1, '2026-08-01', 70000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-08-03 16:00:00+00', true, true),
	('01a2d5dc-2387-703d-8c80-7d93835c55cf', '00000000-0000-4000-8000-000000001019', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', 1, '2026-08-01', 70000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-08-03 16:00:00+00', true, true),
	('01a2d5dc-23c3-721d-a693-be5435a04eb6', '00000000-0000-4000-8000-000000001020', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', 1, '2026-08-01', 70000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-08-03 16:00:00+00', true, true),
	('01a2d5dc-23dc-7183-ad87-6e0c128a4169', '00000000-0000-4000-8000-000000001021', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', 1, '2026-08-01', 70000, '00000000-0000-4000-8000-000000001022', NULL, 'local-admin', '2026-08-03 16:00:00+00', true, true),
	('01a2d5dc-23ef-73cb-8c66-7e7413780b73', '00000000-0000-4000-8000-000000001023', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', 1, '2026-08-01', 70000, '00000000-0000-4000-8000-000000001024', NULL, 'local-admin', '2026-08-03 16:00:00+00', true, true),
	('01a2d5dc-2406-70f8-95df-8afa6756f87f', '00000000-0000-4000-8000-000000001025', '01a2d5dc-2404-708b-866e-7253b897b462', 1, '2026-08-01', 70000, '00000000-0000-4000-8000-000000001026', NULL, 'local-admin', '2026-08-03 16:00:00+00', true, true),
	('01a2d5dc-241b-77cb-b6fa-3c992d01e18b', '00000000-0000-4000-8000-000000001027', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', 1, '2026-06-01', 60000, '00000000-0000-4000-8000-000000001028', NULL, 'local-admin', '2026-08-03 16:00:00+00', true, true),
	('01a2d5dc-3f8a-77eb-9582-e548357161f3', '00000000-0000-4000-8000-000000001018', '01a2d5dc-2336-7777-9cb6-14565f06c97e', 2, '2026-08-01', 40000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-3f93-74f3-8ce9-338f9b848377', '00000000-0000-4000-8000-000000001018', '01a2d5dc-2336-7777-9cb6-14565f06c97e', 3, '2026-09-01', 70000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-3fda-77ff-aa92-79093ce1fd11', '00000000-0000-4000-8000-000000001019', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', 2, '2026-08-01', 40000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-3fe8-70aa-91f5-23a444dc7a72', '00000000-0000-4000-8000-000000001019', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', 3, '2026-09-01', 70000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-401c-7220-a6b4-9f51ad4ce41a', '00000000-0000-4000-8000-000000001020', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', 2, '2026-08-01', 40000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-4027-700e-a763-04cb4dbb0bb8', '00000000-0000-4000-8000-000000001020', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', 3, '2026-09-01', 70000, '00000000-0000-4000-8000-000000001017', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-4078-7407-abfa-40a0cfc2c6a0', '00000000-0000-4000-8000-000000001021', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', 2, '2026-08-01', 75000, '00000000-0000-4000-8000-000000001022', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-4080-7707-aeff-aef47e7f3fdd', '00000000-0000-4000-8000-000000001021', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', 3, '2026-09-01', 70000, '00000000-0000-4000-8000-000000001022', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-4089-774a-918c-f286e2d1f9ee', '00000000-0000-4000-8000-000000001023', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', 2, '2026-08-01', 75000, '00000000-0000-4000-8000-000000001024', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-4090-7064-abd9-9f6867ef49f8', '00000000-0000-4000-8000-000000001023', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', 3, '2026-09-01', 70000, '00000000-0000-4000-8000-000000001024', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-40b1-713c-bcae-7d717a7b5503', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000001', 2, '2026-02-01', 75000, '00000000-0000-4000-8000-000000000003', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-40b9-777b-9815-a9df3a67eb08', '00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000001', 3, '2026-03-01', 70000, '00000000-0000-4000-8000-000000000003', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-40f6-77c2-88f0-296a538204ac', '00000000-0000-4000-8000-000000001027', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', 2, '2026-09-01', 66000, '00000000-0000-4000-8000-000000001028', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-4113-7362-aa96-8b9b3d2af0de', '00000000-0000-4000-8000-000000001027', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', 3, '2026-09-01', 60000, '00000000-0000-4000-8000-000000001028', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-412f-7771-8aa5-644684e4470f', '00000000-0000-4000-8000-000000001027', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', 4, '2026-08-01', 66000, '00000000-0000-4000-8000-000000001028', NULL, 'local-admin', '2026-09-20 16:00:00+00', true, false),
	('01a2d5dc-47c6-7688-b143-4cb48f5610d7', '00000000-0000-4000-8000-000000001034', '01a2d5dc-47c4-7050-8f08-6145a08a0bfb', 1, '2026-10-01', 50000, '00000000-0000-4000-8000-000000001035', NULL, 'local-admin', '2026-10-05 16:00:00+00', true, true),
	('01a2d5dc-482b-73ed-aa50-d634a694f4c5', '00000000-0000-4000-8000-000000001036', '01a2d5dc-4829-774b-976e-d24ee9e3b4b0', 1, '2026-10-01', 45000, '00000000-0000-4000-8000-000000001037', NULL, 'local-admin', '2026-10-05 16:00:00+00', true, true);
INSERT INTO public.subsidy_agreement_transitions VALUES
	('00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000001', 1, 'active', '2025-01-01', 'import', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000008', '01a2d328-7c4b-7711-ad9a-03159147f887', 1, 'active', '2026-03-01', 'manual', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000010', '01a2d328-7c55-73a6-982f-5b4820b1f713', 1, 'active', '2026-03-01', 'manual', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000012', '01a2d328-7c5d-7047-bd01-cae41d72cb8a', 1, 'active', '2026-03-01', 'manual', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000014', '01a2d328-7c64-77f1-aba5-5f74c765c8e4', 1, 'active', '2026-03-01', 'manual', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000016', '01a2d328-7c6a-7558-8b45-304ac3d93e80', 1, 'active', '2026-03-01', 'manual', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000018', '01a2d328-7c71-740c-ab32-ab3e795bde69', 1, 'active', '2026-03-01', 'manual', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000020', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', 1, 'active', '2026-02-01', 'manual', NULL, 'local-admin', '2026-03-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000008', '01a2d328-7c4b-7711-ad9a-03159147f887', 2, 'terminated', '2026-04-01', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000010', '01a2d328-7c55-73a6-982f-5b4820b1f713', 2, 'terminated', '2026-04-01', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000012', '01a2d328-7c5d-7047-bd01-cae41d72cb8a', 2, 'terminated', '2026-04-01', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000014', '01a2d328-7c64-77f1-aba5-5f74c765c8e4', 2, 'terminated', '2026-04-01', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000016', '01a2d328-7c6a-7558-8b45-304ac3d93e80', 2, 'terminated', '2026-04-01', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000018', '01a2d328-7c71-740c-ab32-ab3e795bde69', 2, 'terminated', '2026-04-01', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000020', '01a2d328-7c78-7635-b1ad-ec32c5bbc32f', 2, 'terminated', '2026-04-01', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000002', '00000000-0000-4000-8000-000000000001', 2, 'suspended', '2026-04-05', 'manual', NULL, 'local-admin', '2026-04-10 16:00:00+00', 'local-admin', '2026-04-10 16:00:00+00', 'Keyed in error.'),
	('00000000-0000-4000-8000-000000000089', '01a2d328-8180-74fc-a90f-eec1600c600a', 1, 'active', '2026-06-01', 'manual', NULL, 'local-admin', '2026-06-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000091', '01a2d328-8189-7189-8e58-89d995765774', 1, 'active', '2026-05-01', 'manual', NULL, 'local-admin', '2026-06-15 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000095', '01a2d328-83f2-7787-8dcc-bd01f3d952a5', 1, 'active', '2026-07-01', 'manual', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000097', '01a2d328-8412-723c-b115-dffc5e2e0ac1', 1, 'active', '2026-07-01', 'manual', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000099', '01a2d328-842a-7084-9888-77d30c5a9ca9', 1, 'active', '2026-07-01', 'manual', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001018', '01a2d5dc-2336-7777-9cb6-14565f06c97e', 1, 'active', '2026-08-01', 'manual', NULL, 'local-admin', '2026-08-03 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001019', '01a2d5dc-2385-71d4-87e3-3a923fd4686d', 1, 'active', '2026-08-01', 'manual', NULL, 'local-admin', '2026-08-03 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001020', '01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', 1, 'active', '2026-08-01', 'manual', NULL, 'local-admin', '2026-08-03 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001021', '01a2d5dc-23d7-7626-a5e4-b992613e14a7', 1, 'active', '2026-08-01', 'manual', NULL, 'local-admin', '2026-08-03 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001023', '01a2d5dc-23ed-746b-af4e-dc17eb4214e1', 1, 'active', '2026-08-01', 'manual', NULL, 'local-admin', '2026-08-03 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001025', '01a2d5dc-2404-708b-866e-7253b897b462', 1, 'active', '2026-08-01', 'manual', NULL, 'local-admin', '2026-08-03 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001027', '01a2d5dc-241b-77cb-b6fa-3c98f18d2205', 1, 'active', '2026-06-01', 'manual', NULL, 'local-admin', '2026-08-03 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000091', '01a2d328-8189-7189-8e58-89d995765774', 2, 'terminated', '2026-08-01', 'scheduled', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001034', '01a2d5dc-47c4-7050-8f08-6145a08a0bfb', 1, 'active', '2026-10-01', 'manual', NULL, 'local-admin', '2026-10-05 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000001036', '01a2d5dc-4829-774b-976e-d24ee9e3b4b0', 1, 'active', '2026-10-01', 'manual', NULL, 'local-admin', '2026-10-05 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000089', '01a2d328-8180-74fc-a90f-eec1600c600a', 2, 'terminated', '2026-08-01', 'scheduled', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000095', '01a2d328-83f2-7787-8dcc-bd01f3d952a5', 2, 'terminated', '2026-08-01', 'scheduled', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000097', '01a2d328-8412-723c-b115-dffc5e2e0ac1', 2, 'terminated', '2026-08-01', 'scheduled', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL),
	('00000000-0000-4000-8000-000000000099', '01a2d328-842a-7084-9888-77d30c5a9ca9', 2, 'terminated', '2026-08-01', 'scheduled', NULL, 'local-admin', '2026-07-22 16:00:00+00', NULL, NULL, NULL);
INSERT INTO public.subsidy_agreements VALUES
	('01a2d328-7c85-7139-bdfb-39696706267a', '00000000-0000-4000-8000-000000000023', NULL, 'err', NULL, NULL, NULL, false, 'pending', NULL, '2027-03-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d328-7c4b-7711-ad9a-03159147f887', '00000000-0000-4000-8000-000000000008', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-04-01', '2027-03-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d328-7c55-73a6-982f-5b4820b1f713', '00000000-0000-4000-8000-000000000010', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-04-01', '2027-03-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d328-7c5d-7047-bd01-cae41d72cb8a', '00000000-0000-4000-8000-000000000012', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-04-01', '2027-03-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d328-7c64-77f1-aba5-5f74c765c8e4', '00000000-0000-4000-8000-000000000014', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-04-01', '2027-03-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d328-7c6a-7558-8b45-304ac3d93e80', '00000000-0000-4000-8000-000000000016', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-04-01', '2027-03-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d328-7c71-740c-ab32-ab3e795bde69', '00000000-0000-4000-8000-000000000018', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-04-01', '2027-03-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d328-7c78-7635-b1ad-ec32c5bbc32f', '00000000-0000-4000-8000-000000000020', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-04-01', '2027-02-01', 'local-admin', '2026-03-15 16:00:00+00'),
	('00000000-0000-4000-8000-000000000001', '00000000-0000-4000-8000-000000000002', NULL, 'err', NULL, NULL, NULL, true, 'active', '2025-01-01', '2027-04-10', 'local-admin', '2026-03-15 16:00:00+00'),
	('01a2d5dc-2336-7777-9cb6-14565f06c97e', '00000000-0000-4000-8000-000000001018', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-08-01', '2027-08-01', 'local-admin', '2026-08-03 16:00:00+00'),
	('01a2d5dc-2385-71d4-87e3-3a923fd4686d', '00000000-0000-4000-8000-000000001019', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-08-01', '2027-08-01', 'local-admin', '2026-08-03 16:00:00+00'),
	('01a2d5dc-23c2-7041-bc8a-a55f2c707f5d', '00000000-0000-4000-8000-000000001020', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-08-01', '2027-08-01', 'local-admin', '2026-08-03 16:00:00+00'),
	('01a2d5dc-23d7-7626-a5e4-b992613e14a7', '00000000-0000-4000-8000-000000001021', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-08-01', '2027-08-01', 'local-admin', '2026-08-03 16:00:00+00'),
	('01a2d5dc-23ed-746b-af4e-dc17eb4214e1', '00000000-0000-4000-8000-000000001023', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-08-01', '2027-08-01', 'local-admin', '2026-08-03 16:00:00+00'),
	('01a2d5dc-2404-708b-866e-7253b897b462', '00000000-0000-4000-8000-000000001025', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-08-01', '2027-08-01', 'local-admin', '2026-08-03 16:00:00+00'),
	('01a2d5dc-241b-77cb-b6fa-3c98f18d2205', '00000000-0000-4000-8000-000000001027', NULL, 'sg', '2026-06-01', NULL, '2026-07-01', false, 'active', '2026-06-01', '2026-12-01', 'local-admin', '2026-08-03 16:00:00+00'),
	('01a2d328-8189-7189-8e58-89d995765774', '00000000-0000-4000-8000-000000000091', NULL, 'sg', '2026-05-01', NULL, '2026-06-01', false, 'terminated', '2026-08-01', '2026-11-01', 'local-admin', '2026-06-15 16:00:00+00'),
	('01a2d5dc-47c4-7050-8f08-6145a08a0bfb', '00000000-0000-4000-8000-000000001034', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-10-01', '2027-10-01', 'local-admin', '2026-10-05 16:00:00+00'),
	('01a2d5dc-4829-774b-976e-d24ee9e3b4b0', '00000000-0000-4000-8000-000000001036', NULL, 'err', NULL, NULL, NULL, false, 'active', '2026-10-01', '2027-10-01', 'local-admin', '2026-10-05 16:00:00+00'),
	('01a2d328-8180-74fc-a90f-eec1600c600a', '00000000-0000-4000-8000-000000000089', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-08-01', '2027-06-01', 'local-admin', '2026-06-15 16:00:00+00'),
	('01a2d328-83f2-7787-8dcc-bd01f3d952a5', '00000000-0000-4000-8000-000000000095', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-08-01', '2027-07-01', 'local-admin', '2026-07-22 16:00:00+00'),
	('01a2d328-8412-723c-b115-dffc5e2e0ac1', '00000000-0000-4000-8000-000000000097', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-08-01', '2027-07-01', 'local-admin', '2026-07-22 16:00:00+00'),
	('01a2d328-842a-7084-9888-77d30c5a9ca9', '00000000-0000-4000-8000-000000000099', NULL, 'err', NULL, NULL, NULL, false, 'terminated', '2026-08-01', '2027-07-01', 'local-admin', '2026-07-22 16:00:00+00');
INSERT INTO public.subsidy_paid_through VALUES
	('00000000-0000-4000-8000-000000000002', '2026-02-01');
INSERT INTO public.subsidy_paid_through_corrections VALUES
	('00000000-0000-4000-8000-000000000002', '2026-01-01', '2026-02-01', 'local-admin', '2026-03-15 16:00:00+00', '8ad9a323-7f1c-4f12-9835-2f655f2b0946');
INSERT INTO public.test_clock VALUES
	(true, '2026-10-05 16:00:00+00');
SELECT pg_catalog.setval('public.claim_entries_number_seq', 80, true);
SELECT pg_catalog.setval('public.debt_amendments_number_seq', 1, true);
SELECT pg_catalog.setval('public.debt_entries_number_seq', 8, true);
SELECT pg_catalog.setval('public.debt_plans_number_seq', 2, true);
SELECT pg_catalog.setval('public.kept_events_seq_seq', 1, false);
SELECT pg_catalog.setval('public.outbox_seq_seq', 686, true);
SELECT pg_catalog.setval('public.parked_events_seq_seq', 2, true);
SELECT pg_catalog.setval('public.perdiem_rates_revision_seq', 5, true);
SELECT pg_catalog.setval('public.placement_events_sequence_seq', 21, true);
ALTER TABLE ONLY public.adjustment_payouts
    ADD CONSTRAINT adjustment_payouts_pkey PRIMARY KEY (batch_id, payee_id, payment_id);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.allotment_changes
    ADD CONSTRAINT allotment_changes_pkey PRIMARY KEY (household_id, enrollment_id, sequence);
ALTER TABLE ONLY public.allotment_notices
    ADD CONSTRAINT allotment_notices_pkey PRIMARY KEY (household_id, enrollment_id, sequence);
ALTER TABLE ONLY public.bank_reports
    ADD CONSTRAINT bank_reports_once PRIMARY KEY (batch_id, payee_id, status);
ALTER TABLE ONLY public.batch_debt_items
    ADD CONSTRAINT batch_debt_items_pkey PRIMARY KEY (batch_id, payee_id, payment_id, kind);
ALTER TABLE ONLY public.batch_line_returns
    ADD CONSTRAINT batch_line_returns_once PRIMARY KEY (batch_id, payee_id);
ALTER TABLE ONLY public.batch_lines
    ADD CONSTRAINT batch_lines_one_per_payee PRIMARY KEY (batch_id, payee_id);
ALTER TABLE ONLY public.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.claim_entries
    ADD CONSTRAINT claim_entries_pkey PRIMARY KEY (posted_on, number);
ALTER TABLE ONLY public.cleared_lines
    ADD CONSTRAINT cleared_lines_once PRIMARY KEY (batch_id, payee_id);
ALTER TABLE ONLY public.clock_mark
    ADD CONSTRAINT clock_mark_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.database_identity
    ADD CONSTRAINT database_identity_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.debt_amendments
    ADD CONSTRAINT debt_amendments_pkey PRIMARY KEY (debt_id, number);
ALTER TABLE ONLY public.debt_entries
    ADD CONSTRAINT debt_entries_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.debt_plans
    ADD CONSTRAINT debt_plans_pkey PRIMARY KEY (debt_id, number);
ALTER TABLE ONLY public.debt_proposals
    ADD CONSTRAINT debt_proposals_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.debts
    ADD CONSTRAINT debts_one_per_payment UNIQUE (payment_id);
ALTER TABLE ONLY public.debts
    ADD CONSTRAINT debts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.enrollments
    ADD CONSTRAINT enrollments_one_per_certification UNIQUE (certification_id);
ALTER TABLE ONLY public.enrollments
    ADD CONSTRAINT enrollments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY ("position");
ALTER TABLE ONLY public.exceptions
    ADD CONSTRAINT exceptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.feed_progress
    ADD CONSTRAINT feed_progress_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.handover_runs
    ADD CONSTRAINT handover_runs_once PRIMARY KEY (run_id);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.handovers
    ADD CONSTRAINT handovers_sealed_once UNIQUE (id);
ALTER TABLE ONLY public.issuances
    ADD CONSTRAINT issuances_once UNIQUE (month, household_id, sequence) INCLUDE (amount_cents, offset_cents, refund_cents);
ALTER TABLE ONLY public.issuances
    ADD CONSTRAINT issuances_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.ive_eligibility
    ADD CONSTRAINT ive_eligibility_pkey PRIMARY KEY (child_id, revision);
ALTER TABLE ONLY public.job_results
    ADD CONSTRAINT job_results_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.kept_events
    ADD CONSTRAINT kept_events_pkey PRIMARY KEY (subject, seq);
ALTER TABLE ONLY public.marks_basis
    ADD CONSTRAINT marks_basis_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.overissuance_notices
    ADD CONSTRAINT overissuance_notices_pkey PRIMARY KEY (debt_id);
ALTER TABLE ONLY public.parked_events
    ADD CONSTRAINT parked_events_pkey PRIMARY KEY (seq);
ALTER TABLE ONLY public.payee_holds
    ADD CONSTRAINT payee_holds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.peer_progress
    ADD CONSTRAINT peer_progress_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.perdiem_rates
    ADD CONSTRAINT perdiem_rates_own_id UNIQUE (id);
ALTER TABLE ONLY public.perdiem_rates
    ADD CONSTRAINT perdiem_rates_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.placement_events
    ADD CONSTRAINT placement_events_pkey PRIMARY KEY (event_id);
ALTER TABLE ONLY public.placement_takeovers
    ADD CONSTRAINT placement_takeovers_pkey PRIMARY KEY (child_id, placement_id);
ALTER TABLE ONLY public.placements
    ADD CONSTRAINT placements_by_child UNIQUE (child_id, id);
ALTER TABLE ONLY public.placements
    ADD CONSTRAINT placements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.read_back_enrollments
    ADD CONSTRAINT read_back_enrollments_pkey PRIMARY KEY (issuance_id);
ALTER TABLE ONLY public.read_back_items
    ADD CONSTRAINT read_back_items_pkey PRIMARY KEY (payment_id, batch_id, kind);
ALTER TABLE ONLY public.record_locks
    ADD CONSTRAINT record_locks_pkey PRIMARY KEY (id, kind);
ALTER TABLE ONLY public.replica_trouble
    ADD CONSTRAINT replica_trouble_pkey PRIMARY KEY (only_row);
ALTER TABLE ONLY public.request_results
    ADD CONSTRAINT request_results_pkey PRIMARY KEY (caller, request_id);
ALTER TABLE ONLY public.restorations
    ADD CONSTRAINT restorations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.run_counters
    ADD CONSTRAINT run_counters_pkey PRIMARY KEY (run_id, name);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.scheduled_changes
    ADD CONSTRAINT scheduled_changes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.seconded_entries
    ADD CONSTRAINT seconded_entries_pkey PRIMARY KEY (entry_id, part);
ALTER TABLE ONLY public.server_holds
    ADD CONSTRAINT server_holds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_adverse_actions
    ADD CONSTRAINT snap_adverse_actions_one_per_generation UNIQUE (periodic_report_id, generation);
ALTER TABLE ONLY public.snap_adverse_actions
    ADD CONSTRAINT snap_adverse_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.snap_waivers
    ADD CONSTRAINT snap_waivers_once UNIQUE (household_id, month, issued_cents, owed_cents);
ALTER TABLE ONLY public.snap_waivers
    ADD CONSTRAINT snap_waivers_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.subsidy_agreement_reviews
    ADD CONSTRAINT subsidy_agreement_reviews_pkey PRIMARY KEY (child_id, agreement_id, sequence);
ALTER TABLE ONLY public.subsidy_agreement_terms
    ADD CONSTRAINT subsidy_agreement_terms_one_per_revision UNIQUE (child_id, agreement_id, revision) INCLUDE (id, effective_date, monthly_amount_cents, payee_id, sets_amount, sets_payee);
ALTER TABLE ONLY public.subsidy_agreement_terms
    ADD CONSTRAINT subsidy_agreement_terms_pkey PRIMARY KEY (agreement_id, id);
ALTER TABLE ONLY public.subsidy_agreement_transitions
    ADD CONSTRAINT subsidy_agreement_transitions_pkey PRIMARY KEY (child_id, agreement_id, sequence);
ALTER TABLE ONLY public.subsidy_agreements
    ADD CONSTRAINT subsidy_agreements_by_child UNIQUE (child_id, id) INCLUDE (program, case_id, payments_begin_month);
ALTER TABLE ONLY public.subsidy_agreements
    ADD CONSTRAINT subsidy_agreements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.subsidy_paid_through
    ADD CONSTRAINT subsidy_paid_through_pkey PRIMARY KEY (child_id);
ALTER TABLE ONLY public.test_clock
    ADD CONSTRAINT test_clock_pkey PRIMARY KEY (only_row);
CREATE INDEX adjustment_payouts_by_payee ON public.adjustment_payouts USING btree (payee_id);
CREATE INDEX adjustment_payouts_by_payment ON public.adjustment_payouts USING btree (payment_id);
CREATE INDEX adjustments_by_child ON public.adjustments USING btree (child_id, id);
CREATE INDEX adjustments_by_payee ON public.adjustments USING btree (payee_id, id);
CREATE INDEX adjustments_by_payment ON public.adjustments USING btree (payment_id, id);
CREATE INDEX adjustments_by_status ON public.adjustments USING btree (status, id);
CREATE UNIQUE INDEX adjustments_one_pending_per_payment ON public.adjustments USING btree (payment_id) WHERE (status = 'pending'::text);
CREATE UNIQUE INDEX allotment_hearings_step_once ON public.allotment_hearings USING btree (household_id, enrollment_id, sequence, ((step = 'continue_benefits'::text)));
CREATE INDEX batch_clearings_by_batch ON public.batch_clearings USING btree (batch_id);
CREATE INDEX batch_debt_items_by_payee ON public.batch_debt_items USING btree (payee_id);
CREATE INDEX batch_line_returns_by_payee ON public.batch_line_returns USING btree (payee_id);
CREATE UNIQUE INDEX batches_one_open ON public.batches USING btree ((true)) WHERE (sealed_at IS NULL);
CREATE INDEX claim_entries_by_payment ON public.claim_entries USING btree (payment_id);
CREATE INDEX debt_entries_by_debt ON public.debt_entries USING btree (debt_id, number);
CREATE UNIQUE INDEX debt_entries_carried_once ON public.debt_entries USING btree (disbursement_id, debt_id, kind) WHERE ((disbursement_id IS NOT NULL) AND (reverses_id IS NULL));
CREATE UNIQUE INDEX debt_entries_reversed_once ON public.debt_entries USING btree (reverses_id, disbursement_id) NULLS NOT DISTINCT WHERE (reverses_id IS NOT NULL);
CREATE INDEX debt_proposals_by_debt ON public.debt_proposals USING btree (debt_id);
CREATE UNIQUE INDEX debt_proposals_one_pending ON public.debt_proposals USING btree (debt_id) WHERE ((status = 'pending'::text) AND (kind <> 'refund'::text));
CREATE INDEX debts_by_age ON public.debts USING btree (opened_at, id);
CREATE INDEX debts_by_child ON public.debts USING btree (child_id) WHERE (child_id IS NOT NULL);
CREATE INDEX debts_by_household ON public.debts USING btree (household_id) WHERE (household_id IS NOT NULL);
CREATE INDEX debts_by_payee ON public.debts USING btree (payee_id) WHERE (payee_id IS NOT NULL);
CREATE INDEX enrollments_by_household ON public.enrollments USING btree (household_id, certification_id) INCLUDE (id, initial_allotment_cents, paid_through);
CREATE INDEX enrollments_closed ON public.enrollments USING btree (household_id, certification_id) WHERE (status = 'closed'::text);
CREATE INDEX exceptions_by_child ON public.exceptions USING btree (child_id, id);
CREATE INDEX exceptions_by_status ON public.exceptions USING btree (status, id);
CREATE UNIQUE INDEX exceptions_listed_once ON public.exceptions USING btree (child_id, month, kind, agreement_id, placement_id, other_placement_id, payee_id, (
CASE kind
    WHEN 'one_off_returned'::text THEN payment_id
    ELSE NULL::uuid
END)) NULLS NOT DISTINCT WHERE (settled_at IS NULL);
CREATE INDEX handover_runs_by_handover ON public.handover_runs USING btree (handover_number);
CREATE INDEX issuances_by_household ON public.issuances USING btree (household_id);
CREATE INDEX issuances_by_run ON public.issuances USING btree (run_id, month, household_id, sequence);
CREATE INDEX marks_by_reader ON public.marks USING btree (reader);
CREATE INDEX marks_of_everyone ON public.marks USING btree (reader) WHERE (subjects IS NULL);
CREATE INDEX parked_events_by_subject ON public.parked_events USING btree (subject, seq);
CREATE INDEX payee_holds_by_payee ON public.payee_holds USING btree (payee_id, id);
CREATE UNIQUE INDEX payee_holds_one_in_force ON public.payee_holds USING btree (payee_id) WHERE (released_at IS NULL);
CREATE INDEX payments_adjusted ON public.payments USING btree (child_id) WHERE ((adjusted_cents <> 0) OR (adjustments_sent_cents <> 0));
CREATE INDEX payments_by_batch ON public.payments USING btree (batch_id, payee_id, id) WHERE (batch_id IS NOT NULL);
CREATE INDEX payments_by_batch_and_month ON public.payments USING btree (batch_id, month, child_id, id) WHERE (batch_id IS NOT NULL);
CREATE INDEX payments_by_case ON public.payments USING btree (case_id) WHERE (case_id IS NOT NULL);
CREATE INDEX payments_by_child ON public.payments USING btree (child_id);
CREATE INDEX payments_by_month ON public.payments USING btree (month, child_id, id);
CREATE INDEX payments_by_payee ON public.payments USING btree (payee_id);
CREATE UNIQUE INDEX payments_one_live_perdiem_per_placement_month ON public.payments USING btree (placement_id, month, replaces_payment_id) NULLS NOT DISTINCT WHERE ((origin = 'placement'::text) AND (status <> 'voided'::text));
CREATE UNIQUE INDEX payments_one_off_sent_again_once ON public.payments USING btree (replaces_payment_id) WHERE ((origin = 'one_off'::text) AND (void_cause IS DISTINCT FROM 'cancelled'::text));
CREATE INDEX payments_one_offs ON public.payments USING btree (child_id, month) WHERE (origin = 'one_off'::text);
CREATE UNIQUE INDEX payments_one_per_exception ON public.payments USING btree (exception_id) WHERE (exception_id IS NOT NULL);
CREATE UNIQUE INDEX payments_one_perdiem_per_placement_period ON public.payments USING btree (placement_id, period_start, revision) WHERE (origin = 'placement'::text);
CREATE UNIQUE INDEX payments_one_subsidy_per_agreement_month_v2 ON public.payments USING btree (month, agreement_id, replaces_payment_id) NULLS NOT DISTINCT WHERE ((origin = 'agreement'::text) AND (status <> 'voided'::text));
CREATE INDEX payments_returned ON public.payments USING btree (child_id) WHERE (void_cause = 'batch_line_returned'::text);
CREATE INDEX payments_uncleared ON public.payments USING btree (status, month, child_id, id) WHERE (status <> 'cleared'::text);
CREATE INDEX placement_events_by_child ON public.placement_events USING btree (child_id, placement_id);
CREATE INDEX placements_by_case ON public.placements USING btree (case_id, id);
CREATE INDEX placements_by_foster_home ON public.placements USING btree (foster_home_id, id);
CREATE INDEX restorations_by_household ON public.restorations USING btree (household_id);
CREATE UNIQUE INDEX restorations_one_pending ON public.restorations USING btree (household_id) WHERE (status = 'pending'::text);
CREATE INDEX runs_by_kind ON public.runs USING btree (kind, id);
CREATE UNIQUE INDEX runs_one_running_per_kind ON public.runs USING btree (kind) WHERE (status = 'running'::text);
CREATE INDEX scheduled_changes_by_agreement ON public.scheduled_changes USING btree (agreement_id);
CREATE INDEX scheduled_changes_by_child ON public.scheduled_changes USING btree (child_id);
CREATE INDEX scheduled_changes_by_date ON public.scheduled_changes USING btree (effective_date, id);
CREATE INDEX scheduled_changes_by_placement ON public.scheduled_changes USING btree (placement_id) WHERE (placement_id IS NOT NULL);
CREATE UNIQUE INDEX scheduled_changes_one_pending_end ON public.scheduled_changes USING btree (COALESCE(agreement_id, placement_id)) WHERE ((status = 'pending'::text) AND (kind = 'end'::text));
CREATE INDEX scheduled_changes_pending ON public.scheduled_changes USING btree (child_id, effective_date) WHERE (status = 'pending'::text);
CREATE UNIQUE INDEX server_holds_one_for_each_cause ON public.server_holds USING btree (cause) WHERE (lifted_at IS NULL);
CREATE INDEX snap_adverse_actions_by_date ON public.snap_adverse_actions USING btree (effective_date, id);
CREATE INDEX snap_adverse_actions_by_household ON public.snap_adverse_actions USING btree (household_id, effective_date, id);
CREATE INDEX snap_adverse_actions_by_status ON public.snap_adverse_actions USING btree (status, effective_date, id);
CREATE INDEX subsidy_agreement_terms_by_payee ON public.subsidy_agreement_terms USING btree (payee_id);
CREATE UNIQUE INDEX subsidy_agreement_transitions_one_a_day ON public.subsidy_agreement_transitions USING btree (child_id, agreement_id, effective_date) INCLUDE (status) WHERE (retracted_at IS NULL);
CREATE INDEX subsidy_agreements_by_case ON public.subsidy_agreements USING btree (case_id) WHERE (case_id IS NOT NULL);
CREATE INDEX subsidy_agreements_by_review ON public.subsidy_agreements USING btree (next_review_due, id) WHERE (status = ANY (ARRAY['active'::text, 'suspended'::text]));
CREATE INDEX subsidy_agreements_by_status ON public.subsidy_agreements USING btree (status, id);
CREATE INDEX subsidy_paid_through_corrections_by_child ON public.subsidy_paid_through_corrections USING btree (child_id);
CREATE TRIGGER adjustment_payouts_join_an_open_batch BEFORE INSERT OR UPDATE ON public.adjustment_payouts FOR EACH ROW EXECUTE FUNCTION public.require_open_batch();
CREATE TRIGGER adjustment_payouts_stay BEFORE DELETE OR UPDATE OF batch_id, payee_id, payment_id, child_id, month, account OR TRUNCATE ON public.adjustment_payouts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER adjustments_decided_once BEFORE UPDATE ON public.adjustments FOR EACH ROW WHEN ((old.status <> 'pending'::text)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER adjustments_keep_their_facts BEFORE DELETE OR UPDATE OF id, payment_id, child_id, payee_id, month, amount_cents, reason, owed_cents, owed_payee_id, paid_cents, created_by, created_at OR TRUNCATE ON public.adjustments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER allotment_changes_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.allotment_changes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER allotment_changes_mark_on_delete AFTER DELETE ON public.allotment_changes REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER allotment_changes_mark_on_insert AFTER INSERT ON public.allotment_changes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER allotment_changes_mark_on_update AFTER UPDATE ON public.allotment_changes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER allotment_hearings_mark_on_delete AFTER DELETE ON public.allotment_hearings REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER allotment_hearings_mark_on_insert AFTER INSERT ON public.allotment_hearings REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER allotment_hearings_mark_on_update AFTER UPDATE ON public.allotment_hearings REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER allotment_hearings_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.allotment_hearings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER allotment_notices_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.allotment_notices FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER bank_reports_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.bank_reports FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER batch_clearings_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.batch_clearings FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER batch_debt_items_join_an_open_batch BEFORE INSERT ON public.batch_debt_items FOR EACH ROW EXECUTE FUNCTION public.require_open_batch();
CREATE TRIGGER batch_debt_items_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.batch_debt_items FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER batch_line_returns_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.batch_line_returns FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER batch_lines_join_an_open_batch BEFORE INSERT ON public.batch_lines FOR EACH ROW EXECUTE FUNCTION public.require_open_batch();
CREATE TRIGGER batch_lines_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.batch_lines FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER batches_are_kept BEFORE TRUNCATE ON public.batches FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER batches_sealed_never_change BEFORE DELETE OR UPDATE ON public.batches FOR EACH ROW WHEN ((old.sealed_at IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER claim_entries_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.claim_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER cleared_lines_are_counted AFTER INSERT ON public.cleared_lines REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.count_cleared_lines();
CREATE TRIGGER cleared_lines_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.cleared_lines FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER debt_amendments_mark_on_delete AFTER DELETE ON public.debt_amendments REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_amendments_mark_on_insert AFTER INSERT ON public.debt_amendments REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_amendments_mark_on_update AFTER UPDATE ON public.debt_amendments REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_amendments_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.debt_amendments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER debt_entries_mark_on_delete AFTER DELETE ON public.debt_entries REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_entries_mark_on_insert AFTER INSERT ON public.debt_entries REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_entries_mark_on_update AFTER UPDATE ON public.debt_entries REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_entries_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.debt_entries FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER debt_plans_mark_on_delete AFTER DELETE ON public.debt_plans REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_plans_mark_on_insert AFTER INSERT ON public.debt_plans REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_plans_mark_on_update AFTER UPDATE ON public.debt_plans REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_plans_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.debt_plans FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER debt_proposals_decided_once BEFORE UPDATE ON public.debt_proposals FOR EACH ROW WHEN ((old.status <> 'pending'::text)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER debt_proposals_keep_their_facts BEFORE DELETE OR UPDATE OF id, debt_id, kind, entry_id, amount_cents, reason, proposed_by, proposed_at OR TRUNCATE ON public.debt_proposals FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER debt_proposals_mark_on_delete AFTER DELETE ON public.debt_proposals REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_proposals_mark_on_insert AFTER INSERT ON public.debt_proposals REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debt_proposals_mark_on_update AFTER UPDATE ON public.debt_proposals REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER debts_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.debts FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER enrollments_mark_on_delete AFTER DELETE ON public.enrollments REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER enrollments_mark_on_insert AFTER INSERT ON public.enrollments REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER enrollments_mark_on_update AFTER UPDATE ON public.enrollments REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER exceptions_keep_their_facts BEFORE DELETE OR UPDATE OF id, kind, child_id, month, payment_id, agreement_id, placement_id, other_placement_id, owed_cents, other_payee_id, paid_cents, opened_at OR TRUNCATE ON public.exceptions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER exceptions_keep_their_payee BEFORE UPDATE OF payee_id ON public.exceptions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER exceptions_steps_are_final BEFORE UPDATE ON public.exceptions FOR EACH ROW WHEN (((old.settled_at IS NOT NULL) OR ((old.waived_at IS NOT NULL) AND ((old.waived_by IS DISTINCT FROM new.waived_by) OR (old.waived_at IS DISTINCT FROM new.waived_at) OR (old.waiver_reason IS DISTINCT FROM new.waiver_reason))))) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER feed_progress_marks_on_restore AFTER UPDATE ON public.feed_progress FOR EACH ROW WHEN ((((new.cursor = ''::text) AND (old.cursor <> ''::text)) OR (new.peer_held <> old.peer_held))) EXECUTE FUNCTION public.mark_everyone('snap_issuance');
CREATE TRIGGER handover_runs_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.handover_runs FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER handovers_acknowledged_once BEFORE UPDATE ON public.handovers FOR EACH ROW WHEN ((old.acknowledged_at IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER handovers_keep_their_facts BEFORE DELETE OR UPDATE OF number, id, kind, issued_on, line_count, item_count, total_cents, sealed_by, sealed_at, in_doubt, read_back OR TRUNCATE ON public.handovers FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER handovers_mark_on_read_back AFTER INSERT ON public.handovers FOR EACH ROW WHEN (new.read_back) EXECUTE FUNCTION public.mark_everyone('subsidy', 'per_diem', 'snap_issuance', 'listing');
CREATE TRIGGER household_paid_through_corrections_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.household_paid_through_corrections FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER issuances_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.issuances FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER issuances_join_an_open_run AFTER INSERT ON public.issuances REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION public.require_open_run();
CREATE TRIGGER ive_eligibility_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ive_eligibility FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER ive_eligibility_mark_on_delete AFTER DELETE ON public.ive_eligibility REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('per_diem', 'listing');
CREATE TRIGGER ive_eligibility_mark_on_insert AFTER INSERT ON public.ive_eligibility REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('per_diem', 'listing');
CREATE TRIGGER ive_eligibility_mark_on_update AFTER UPDATE ON public.ive_eligibility REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('per_diem', 'listing');
CREATE TRIGGER kept_events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.kept_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER overissuance_notices_mark_on_delete AFTER DELETE ON public.overissuance_notices REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER overissuance_notices_mark_on_insert AFTER INSERT ON public.overissuance_notices REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER overissuance_notices_mark_on_update AFTER UPDATE ON public.overissuance_notices REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_debtors('snap_issuance');
CREATE TRIGGER overissuance_notices_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.overissuance_notices FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER payee_holds_keep_their_facts BEFORE DELETE OR UPDATE OF id, payee_id, reason, batch_id, held_by, held_at OR TRUNCATE ON public.payee_holds FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER payee_holds_released_once BEFORE UPDATE ON public.payee_holds FOR EACH ROW WHEN ((old.released_at IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER payments_join_an_open_batch BEFORE UPDATE OF batch_id ON public.payments FOR EACH ROW WHEN ((new.batch_id IS NOT NULL)) EXECUTE FUNCTION public.require_open_batch();
CREATE TRIGGER payments_keep_their_facts BEFORE DELETE OR UPDATE OF id, child_id, payee_id, case_id, payment_type, account, agreement_id, term_id, placement_id, foster_home_id, revision, month, period_start, period_end, day_count, daily_rate_cents, gross_amount_cents, net_amount_cents, run_id, created_by, created_at OR TRUNCATE ON public.payments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER payments_keep_their_pricing BEFORE UPDATE OF daily_rates_cents, replaces_payment_id ON public.payments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER payments_keep_their_purpose BEFORE UPDATE OF one_off_kind, one_off_funding, reason, exception_id ON public.payments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER payments_mark_on_insert AFTER INSERT ON public.payments FOR EACH ROW WHEN ((new.origin = 'one_off'::text)) EXECUTE FUNCTION public.mark_child('subsidy', 'per_diem', 'listing');
CREATE TRIGGER payments_mark_on_update AFTER UPDATE OF adjusted_cents, void_cause ON public.payments FOR EACH ROW WHEN (((new.adjusted_cents <> old.adjusted_cents) OR (new.void_cause = ANY (ARRAY['batch_line_returned'::text, 'cancelled'::text])))) EXECUTE FUNCTION public.mark_child('subsidy', 'per_diem', 'listing');
CREATE TRIGGER payments_steps_are_final BEFORE UPDATE ON public.payments FOR EACH ROW WHEN ((((old.status = 'voided'::text) AND ((new.adjustments_sent_cents >= old.adjustments_sent_cents) OR ((old.voided_by IS DISTINCT FROM new.voided_by) OR (old.voided_at IS DISTINCT FROM new.voided_at)))) OR ((old.approved_at IS NOT NULL) AND ((old.approved_by IS DISTINCT FROM new.approved_by) OR (old.approved_at IS DISTINCT FROM new.approved_at))) OR ((old.issued_at IS NOT NULL) AND ((old.issued_by IS DISTINCT FROM new.issued_by) OR (old.issued_at IS DISTINCT FROM new.issued_at) OR (old.batch_id IS DISTINCT FROM new.batch_id))) OR ((old.cleared_at IS NOT NULL) AND ((old.cleared_by IS DISTINCT FROM new.cleared_by) OR (old.cleared_at IS DISTINCT FROM new.cleared_at))))) EXECUTE FUNCTION public.refuse_unless_read_back();
CREATE TRIGGER perdiem_rates_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.perdiem_rates FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER perdiem_rates_mark_on_insert AFTER INSERT ON public.perdiem_rates FOR EACH STATEMENT EXECUTE FUNCTION public.mark_everyone('per_diem', 'listing');
CREATE TRIGGER placement_events_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.placement_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER placement_takeovers_mark_on_delete AFTER DELETE ON public.placement_takeovers REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER placement_takeovers_mark_on_insert AFTER INSERT ON public.placement_takeovers REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER placement_takeovers_mark_on_update AFTER UPDATE ON public.placement_takeovers REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER placements_are_kept BEFORE DELETE OR UPDATE OF id, child_id, created_by, created_at OR TRUNCATE ON public.placements FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER placements_keep_their_facts BEFORE UPDATE ON public.placements FOR EACH ROW WHEN ((((old.start_date IS NOT NULL) AND ((old.birth_date IS DISTINCT FROM new.birth_date) OR (old.case_id IS DISTINCT FROM new.case_id) OR (old.foster_home_id IS DISTINCT FROM new.foster_home_id) OR (old.start_date IS DISTINCT FROM new.start_date))) OR ((old.end_date IS NOT NULL) AND (old.end_date IS DISTINCT FROM new.end_date)) OR (old.retracted AND (NOT new.retracted)))) EXECUTE FUNCTION public.require_placement_correction();
CREATE TRIGGER placements_mark_on_delete AFTER DELETE ON public.placements REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER placements_mark_on_insert AFTER INSERT ON public.placements REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER placements_mark_on_update AFTER UPDATE ON public.placements REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER read_back_enrollments_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.read_back_enrollments FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER read_back_items_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.read_back_items FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.adjustment_payouts FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.adjustments FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.alembic_version FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.allotment_changes FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.allotment_hearings FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.allotment_notices FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.bank_reports FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.batch_clearings FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.batch_debt_items FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.batch_line_returns FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.batch_lines FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.batches FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.claim_entries FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.cleared_lines FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.clock_mark FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.database_identity FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.debt_amendments FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.debt_entries FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.debt_plans FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.debt_proposals FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.debts FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.enrollments FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.events FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.exceptions FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.feed_progress FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.handover_runs FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.handovers FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.household_paid_through_corrections FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.issuances FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.ive_eligibility FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.job_results FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.kept_events FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.marks FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.marks_basis FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.outbox FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.overissuance_notices FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.parked_events FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.payee_holds FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.payments FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.peer_progress FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.perdiem_rates FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.placement_events FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.placement_takeovers FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.placements FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.read_back_enrollments FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.read_back_items FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.record_locks FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.replica_trouble FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.request_results FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.restorations FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.run_counters FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.runs FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.scheduled_changes FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.seconded_entries FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.server_holds FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_adverse_actions FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.snap_waivers FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.subsidy_agreement_reviews FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.subsidy_agreement_terms FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.subsidy_agreement_transitions FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.subsidy_agreements FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.subsidy_paid_through FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.subsidy_paid_through_corrections FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER refuses_old_servers BEFORE INSERT OR DELETE OR UPDATE ON public.test_clock FOR EACH STATEMENT WHEN (((NOT starts_with(current_setting('application_name'::text), 'benefits'::text)) AND (current_setting('application_name'::text) <> ALL ('{psql,pg_dump,pg_restore,pg_amcheck,vacuumdb,reindexdb,"benefits migrate"}'::text[])) AND (current_setting('lock_timeout'::text) = '15s'::text) AND (current_setting('jit'::text) = 'off'::text))) EXECUTE FUNCTION public.refuse_old_server();
CREATE TRIGGER restorations_decided_once BEFORE UPDATE ON public.restorations FOR EACH ROW WHEN ((old.status <> 'pending'::text)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER restorations_keep_their_facts BEFORE DELETE OR UPDATE OF id, household_id, months, amounts_cents, reason, requested_by, requested_at OR TRUNCATE ON public.restorations FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER scheduled_changes_closing_is_final BEFORE UPDATE ON public.scheduled_changes FOR EACH ROW WHEN ((old.status <> ALL (ARRAY['pending'::text, 'lapsed'::text]))) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER scheduled_changes_keep_their_facts BEFORE DELETE OR UPDATE OF id, child_id, kind, agreement_id, placement_id, effective_date, monthly_amount_cents, payee_id, raise_basis_points, raise_cents, note, imported, scheduled_by, scheduled_at OR TRUNCATE ON public.scheduled_changes FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER scheduled_changes_mark_on_delete AFTER DELETE ON public.scheduled_changes REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER scheduled_changes_mark_on_insert AFTER INSERT ON public.scheduled_changes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER scheduled_changes_mark_on_update AFTER UPDATE ON public.scheduled_changes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'per_diem', 'listing');
CREATE TRIGGER server_holds_are_kept BEFORE DELETE ON public.server_holds FOR EACH ROW EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER server_holds_lifting_is_final BEFORE UPDATE ON public.server_holds FOR EACH ROW WHEN ((old.lifted_at IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_adverse_actions_mark_on_delete AFTER DELETE ON public.snap_adverse_actions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER snap_adverse_actions_mark_on_insert AFTER INSERT ON public.snap_adverse_actions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER snap_adverse_actions_mark_on_update AFTER UPDATE ON public.snap_adverse_actions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_households('snap_issuance');
CREATE TRIGGER snap_adverse_actions_receipt_is_final BEFORE UPDATE ON public.snap_adverse_actions FOR EACH ROW WHEN (((old.received_date IS NOT NULL) AND (new.received_date IS DISTINCT FROM old.received_date) AND (new.receipt_corrections <= old.receipt_corrections))) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER snap_waivers_never_change BEFORE DELETE OR UPDATE OR TRUNCATE ON public.snap_waivers FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_agreement_reviews_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.subsidy_agreement_reviews FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_agreement_terms_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.subsidy_agreement_terms FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_agreement_terms_mark_on_delete AFTER DELETE ON public.subsidy_agreement_terms REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreement_terms_mark_on_insert AFTER INSERT ON public.subsidy_agreement_terms REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreement_terms_mark_on_update AFTER UPDATE ON public.subsidy_agreement_terms REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreement_transitions_append_only BEFORE DELETE OR UPDATE OF child_id, agreement_id, sequence, status, effective_date, cause, note, recorded_by, recorded_at OR TRUNCATE ON public.subsidy_agreement_transitions FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_agreement_transitions_mark_on_delete AFTER DELETE ON public.subsidy_agreement_transitions REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreement_transitions_mark_on_insert AFTER INSERT ON public.subsidy_agreement_transitions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreement_transitions_mark_on_update AFTER UPDATE ON public.subsidy_agreement_transitions REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreement_transitions_retraction_is_final BEFORE UPDATE ON public.subsidy_agreement_transitions FOR EACH ROW WHEN ((old.retracted_at IS NOT NULL)) EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_agreements_keep_their_facts BEFORE DELETE OR UPDATE OF id, child_id, case_id, program, transfer_date, tanf_end_date, payments_begin_month, imported, created_by, created_at ON public.subsidy_agreements FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_agreements_mark_on_delete AFTER DELETE ON public.subsidy_agreements REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreements_mark_on_insert AFTER INSERT ON public.subsidy_agreements REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_agreements_mark_on_update AFTER UPDATE ON public.subsidy_agreements REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_paid_through_corrections_append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.subsidy_paid_through_corrections FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_paid_through_is_kept BEFORE DELETE OR UPDATE OF child_id OR TRUNCATE ON public.subsidy_paid_through FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_change();
CREATE TRIGGER subsidy_paid_through_mark_on_delete AFTER DELETE ON public.subsidy_paid_through REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_paid_through_mark_on_insert AFTER INSERT ON public.subsidy_paid_through REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
CREATE TRIGGER subsidy_paid_through_mark_on_update AFTER UPDATE ON public.subsidy_paid_through REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION public.mark_children('subsidy', 'listing');
ALTER TABLE ONLY public.adjustment_payouts
    ADD CONSTRAINT adjustment_payouts_of_a_payment FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_of_a_payment FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.allotment_changes
    ADD CONSTRAINT allotment_changes_of_an_enrollment FOREIGN KEY (enrollment_id) REFERENCES public.enrollments(id);
ALTER TABLE ONLY public.allotment_hearings
    ADD CONSTRAINT allotment_hearings_of_a_change FOREIGN KEY (household_id, enrollment_id, sequence) REFERENCES public.allotment_changes(household_id, enrollment_id, sequence);
ALTER TABLE ONLY public.allotment_notices
    ADD CONSTRAINT allotment_notices_of_a_change FOREIGN KEY (household_id, enrollment_id, sequence) REFERENCES public.allotment_changes(household_id, enrollment_id, sequence);
ALTER TABLE ONLY public.bank_reports
    ADD CONSTRAINT bank_reports_of_a_line FOREIGN KEY (batch_id, payee_id) REFERENCES public.batch_lines(batch_id, payee_id);
ALTER TABLE ONLY public.batch_debt_items
    ADD CONSTRAINT batch_debt_items_of_a_debt FOREIGN KEY (debt_id) REFERENCES public.debts(id);
ALTER TABLE ONLY public.batch_line_returns
    ADD CONSTRAINT batch_line_returns_of_a_line FOREIGN KEY (batch_id, payee_id) REFERENCES public.batch_lines(batch_id, payee_id);
ALTER TABLE ONLY public.batch_line_returns
    ADD CONSTRAINT batch_line_returns_under_a_hold FOREIGN KEY (hold_id) REFERENCES public.payee_holds(id);
ALTER TABLE ONLY public.debt_amendments
    ADD CONSTRAINT debt_amendments_of_a_debt FOREIGN KEY (debt_id) REFERENCES public.debts(id);
ALTER TABLE ONLY public.debt_entries
    ADD CONSTRAINT debt_entries_of_a_debt FOREIGN KEY (debt_id) REFERENCES public.debts(id);
ALTER TABLE ONLY public.debt_entries
    ADD CONSTRAINT debt_entries_reverse_an_entry FOREIGN KEY (reverses_id) REFERENCES public.debt_entries(id);
ALTER TABLE ONLY public.debt_plans
    ADD CONSTRAINT debt_plans_of_a_debt FOREIGN KEY (debt_id) REFERENCES public.debts(id);
ALTER TABLE ONLY public.debt_proposals
    ADD CONSTRAINT debt_proposals_of_a_debt FOREIGN KEY (debt_id) REFERENCES public.debts(id);
ALTER TABLE ONLY public.debt_proposals
    ADD CONSTRAINT debt_proposals_of_an_entry FOREIGN KEY (entry_id) REFERENCES public.debt_entries(id);
ALTER TABLE ONLY public.debts
    ADD CONSTRAINT debts_of_a_payment FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.exceptions
    ADD CONSTRAINT exceptions_of_a_payment FOREIGN KEY (payment_id) REFERENCES public.payments(id);
ALTER TABLE ONLY public.handover_runs
    ADD CONSTRAINT handover_runs_of_a_handover FOREIGN KEY (handover_number) REFERENCES public.handovers(number);
ALTER TABLE ONLY public.issuances
    ADD CONSTRAINT issuances_under_an_enrollment FOREIGN KEY (enrollment_id) REFERENCES public.enrollments(id);
ALTER TABLE ONLY public.overissuance_notices
    ADD CONSTRAINT overissuance_notices_of_a_debt FOREIGN KEY (debt_id) REFERENCES public.debts(id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_priced_by_own_term FOREIGN KEY (agreement_id, term_id) REFERENCES public.subsidy_agreement_terms(agreement_id, id);
ALTER TABLE ONLY public.placement_events
    ADD CONSTRAINT placement_events_of_a_placement FOREIGN KEY (child_id, placement_id) REFERENCES public.placements(child_id, id);
ALTER TABLE ONLY public.placement_takeovers
    ADD CONSTRAINT placement_takeovers_of_a_placement FOREIGN KEY (child_id, placement_id) REFERENCES public.placements(child_id, id);
ALTER TABLE ONLY public.restorations
    ADD CONSTRAINT restorations_issued_by_a_run FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.run_counters
    ADD CONSTRAINT run_counters_of_a_run FOREIGN KEY (run_id) REFERENCES public.runs(id);
ALTER TABLE ONLY public.scheduled_changes
    ADD CONSTRAINT scheduled_changes_of_a_placement FOREIGN KEY (child_id, placement_id) REFERENCES public.placements(child_id, id);
ALTER TABLE ONLY public.scheduled_changes
    ADD CONSTRAINT scheduled_changes_of_an_agreement FOREIGN KEY (child_id, agreement_id) REFERENCES public.subsidy_agreements(child_id, id);
ALTER TABLE ONLY public.subsidy_agreement_reviews
    ADD CONSTRAINT subsidy_agreement_reviews_of_an_agreement FOREIGN KEY (child_id, agreement_id) REFERENCES public.subsidy_agreements(child_id, id);
ALTER TABLE ONLY public.subsidy_agreement_terms
    ADD CONSTRAINT subsidy_agreement_terms_of_an_agreement FOREIGN KEY (child_id, agreement_id) REFERENCES public.subsidy_agreements(child_id, id);
ALTER TABLE ONLY public.subsidy_agreement_transitions
    ADD CONSTRAINT subsidy_agreement_transitions_of_an_agreement FOREIGN KEY (child_id, agreement_id) REFERENCES public.subsidy_agreements(child_id, id);
ALTER TABLE ONLY public.subsidy_paid_through_corrections
    ADD CONSTRAINT subsidy_paid_through_corrections_of_a_child FOREIGN KEY (child_id) REFERENCES public.subsidy_paid_through(child_id);
