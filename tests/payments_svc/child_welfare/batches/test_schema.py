import pytest

from tests.harness.agreements import create_agreement
from tests.harness.expect import an_id, assert_breaks
from tests.harness.paying import (
    adjust,
    issue,
    key_adjustment,
    list_exceptions,
    paid_subsidy,
    return_line,
    waive,
)
from tests.harness.payments import generate
from tests.harness.sql import copy_of

FRESH = "gen_random_uuid()"
OPEN = an_id()
OPEN_BATCH = f"INSERT INTO batches (id, started_by, started_at) VALUES ('{OPEN}', 'a', now());"


def exception(key=FRESH, kind="'missing_term'", month="month", payment_id="null"):
    """The table has a generated column, so its rows cannot be copied whole."""
    return f"""
        INSERT INTO exceptions
            (id, kind, child_id, month, payment_id, agreement_id, payee_id, owed_cents, paid_cents,
                opened_at)
        SELECT {key}, {kind}, child_id, {month}, {payment_id}, agreement_id, payee_id, 0, 0, now()
        FROM exceptions
    """


def adjustment(**changes):
    approved = {"id": FRESH, "status": "'approved'", "decided_by": "'b'", "decided_at": "now()"}
    return copy_of("adjustments", **approved | changes)


def in_open_batch(table, **changes):
    return OPEN_BATCH + copy_of(table, batch_id=f"'{OPEN}'", **changes)


def twice_in_open_batch(table):
    return f"{in_open_batch(table)}; {in_open_batch(table).removeprefix(OPEN_BATCH)}"


BREAKERS = [
    *(
        ("payments_keep_their_facts", f"UPDATE payments SET {change} WHERE status = 'issued'")
        for change in (
            "net_amount_cents = 1",
            f"payee_id = '{an_id()}'",
            "period_start = period_start + 1",
            "period_end = period_end - 1",
            "month = '2026-02-01'",
        )
    ),
    ("payments_keep_their_facts", "DELETE FROM payments WHERE status = 'issued'"),
    (
        "payments_steps_are_final",
        f"{OPEN_BATCH} UPDATE payments SET batch_id = '{OPEN}' WHERE status = 'issued'",
    ),
    (
        "payments_join_an_open_batch",
        "UPDATE payments SET batch_id = (SELECT id FROM batches LIMIT 1) WHERE status = 'pending'",
    ),
    (
        "payments_batched_and_adjusted_once_issued",
        "UPDATE payments SET adjusted_cents = 1 WHERE status = 'pending'",
    ),
    (
        "payments_never_adjusted_below_zero",
        "UPDATE payments SET adjusted_cents = -70001 WHERE status = 'issued'",
    ),
    ("batches_pkey", copy_of("batches")),
    ("batches_seal_is_whole", copy_of("batches", id=FRESH, issued_on="null")),
    ("batches_one_open", OPEN_BATCH + OPEN_BATCH.replace(OPEN, an_id())),
    ("batches_sealed_never_change", "UPDATE batches SET payments_cents = 1"),
    ("batches_sealed_never_change", "DELETE FROM batches"),
    ("batches_are_kept", "TRUNCATE batches"),
    ("batch_lines_join_an_open_batch", copy_of("batch_lines", payee_id=FRESH)),
    ("batch_lines_take_no_cash", in_open_batch("batch_lines", amount_cents=-1)),
    ("batch_lines_one_per_payee", twice_in_open_batch("batch_lines")),
    ("batch_lines_never_change", "UPDATE batch_lines SET amount_cents = 1"),
    ("batch_line_returns_once", copy_of("batch_line_returns")),
    ("batch_line_returns_of_a_line", copy_of("batch_line_returns", payee_id=FRESH)),
    (
        "batch_line_returns_under_a_hold",
        f"""
        INSERT INTO batch_line_returns
        SELECT batch_id, payee_id, 'Closed.', 'finance', now(), {FRESH} FROM batch_lines
        ON CONFLICT DO NOTHING
        """,
    ),
    ("batch_line_returns_never_change", "DELETE FROM batch_line_returns"),
    ("adjustment_payouts_join_an_open_batch", "UPDATE adjustment_payouts SET amount_cents = 1"),
    ("adjustment_payouts_stay", "DELETE FROM adjustment_payouts"),
    ("adjustment_payouts_send_cash", in_open_batch("adjustment_payouts", amount_cents=-1)),
    ("adjustment_payouts_of_a_payment", in_open_batch("adjustment_payouts", payment_id=FRESH)),
    ("adjustment_payouts_pkey", twice_in_open_batch("adjustment_payouts")),
    ("adjustments_pkey", copy_of("adjustments")),
    ("adjustments_of_a_payment", adjustment(payment_id=FRESH)),
    ("adjustments_change_something", adjustment(amount_cents=0)),
    ("adjustments_known_status", adjustment(status="'lost'")),
    ("adjustments_decision_is_whole", adjustment(decided_at="null")),
    ("adjustments_approved_by_another", adjustment(created_by="'a'", decided_by="'a'")),
    (
        "adjustments_one_pending_per_payment",
        adjustment(status="'pending'", decided_by="null", decided_at="null"),
    ),
    ("adjustments_keep_their_facts", "UPDATE adjustments SET amount_cents = 1"),
    (
        "adjustments_decided_once",
        "UPDATE adjustments SET status = 'rejected' WHERE status = 'approved'",
    ),
    ("exceptions_pkey", exception(key="id")),
    ("exceptions_known_kind", exception(kind="'odd'")),
    ("exceptions_of_a_payment", exception(payment_id=FRESH)),
    ("exceptions_month_is_a_first", exception(month="month + 1")),
    ("exceptions_listed_once", exception() + ";" + exception()),
    ("exceptions_proposal_is_whole", "UPDATE exceptions SET waiver_proposed_by = 'a'"),
    ("exceptions_withdrawal_is_whole", "UPDATE exceptions SET withdrawn_by = 'a'"),
    (
        "exceptions_waived_by_another",
        "UPDATE exceptions SET (waiver_proposed_by, waiver_proposed_at, waiver_proposal_reason)"
        " = (waived_by, now(), '')",
    ),
    (
        "exceptions_waiver_is_whole",
        exception() + "; UPDATE exceptions SET waived_by = 'a' WHERE status = 'open'",
    ),
    ("exceptions_keep_their_facts", "UPDATE exceptions SET owed_cents = 1"),
    ("exceptions_keep_their_waived_part", "UPDATE exceptions SET waived_cents = 1"),
    (
        "exceptions_proposed_once",
        exception()
        + "; UPDATE exceptions SET (waiver_proposed_by, waiver_proposed_at, waiver_proposal_reason)"
        " = ('a', now(), 'Why.') WHERE status = 'open'" * 2,
    ),
    ("exceptions_keep_their_payee", "UPDATE exceptions SET payee_id = NULL"),
    ("exceptions_steps_are_final", "UPDATE exceptions SET waived_by = 'somebody else'"),
    ("claim_entries_pkey", copy_of("claim_entries")),
    ("claim_entries_federal_share_only_under_ive", copy_of("claim_entries", federal_share_cents=1)),
    ("claim_entries_never_change", "DELETE FROM claim_entries"),
]


@pytest.fixture
def busy_books(payments):
    """Something in every table."""
    _, row = paid_subsidy(payments)
    adjust(payments, row, 50_00, beyond_owed=True)
    return_line(payments, issue(payments).batch.id, row.payee_id)
    waive(payments, *list_exceptions(payments))
    key_adjustment(payments, row, -1_00)
    create_agreement(payments, "2026-03-01")
    generate(payments)
    assert payments.violations() == {}
    return payments


def test_the_database_refuses_each_breach_by_its_own_constraint(busy_books):
    for constraint, statement in BREAKERS:
        assert_breaks(busy_books, constraint, statement)


@pytest.mark.parametrize(
    ("invariant", "statement"),
    [
        (
            "batch_control_total_mismatch",
            "UPDATE batches SET line_count = 2 WHERE payment_count = 1",
        ),
        ("batch_control_total_mismatch", "UPDATE adjustment_payouts SET amount_cents = 1"),
        ("batch_left_open", OPEN_BATCH),
        (
            "payment_disbursed_without_batch",
            "UPDATE payments SET status = 'issued', approved_by = 'a', approved_at = now(),"
            " issued_by = 'b', issued_at = now() WHERE status = 'pending'",
        ),
        ("claim_ledger_mismatch", "DELETE FROM claim_entries WHERE cause = 'returned'"),
        ("payment_adjusted_sum_mismatch", "DELETE FROM adjustments"),
        ("payment_adjusted_sum_mismatch", "DELETE FROM batch_line_returns"),
    ],
)
def test_an_invariant_reports_damage_done_past_the_triggers(busy_books, invariant, statement):
    with busy_books.connect_as_superuser() as db:
        db.execute(f"SET session_replication_role = replica; {statement}")

    assert busy_books.violations() == {invariant: 1}
