"""What the database keeps true of the bank's reports, and of hand-overs that were read back."""

from tests.harness.expect import assert_breaks
from tests.harness.paying import paid_subsidy
from tests.harness.sql import copy_of

NEW_ID = "gen_random_uuid()"
ROWS = f"""
    INSERT INTO cleared_lines SELECT batch_id, payee_id FROM batch_lines;
    INSERT INTO bank_reports
    SELECT batch_id, payee_id, 'cleared', '2026-03-15', 'T1', 'finance', now() FROM batch_lines;
    INSERT INTO read_back_items
        (batch_id, payment_id, kind, issued_ive_cents, issued_ffp_rate_basis_points, approved_by)
    SELECT batch_id, id, 'payment', 0, 0, approved_by FROM payments;
    INSERT INTO read_back_enrollments VALUES ({NEW_ID}, {NEW_ID});
    UPDATE payments SET status = 'voided', voided_by = 'finance', voided_at = now(),
        void_cause = 'batch_line_returned'
"""
BREAKERS = {
    "bank_reports_once": copy_of("bank_reports"),
    "bank_reports_known_status": copy_of("bank_reports", status="'lost'"),
    "bank_reports_of_a_line": copy_of("bank_reports", payee_id=NEW_ID),
    "bank_reports_never_change": "DELETE FROM bank_reports",
    "cleared_lines_once": copy_of("cleared_lines"),
    "cleared_lines_never_change": "DELETE FROM cleared_lines",
    "batch_clearings_never_change": "DELETE FROM batch_clearings",
    "handovers_keep_their_facts": "UPDATE handovers SET read_back = true",
    "read_back_items_pkey": copy_of("read_back_items"),
    "read_back_items_never_change": "DELETE FROM read_back_items",
    "read_back_enrollments_pkey": copy_of("read_back_enrollments"),
    "read_back_enrollments_never_change": "DELETE FROM read_back_enrollments",
    # Having been read back excuses nothing once its batch is sealed.
    "payments_steps_are_final": "UPDATE payments SET status = 'issued', voided_by = NULL,"
    " voided_at = NULL, void_cause = NULL",
}


def test_the_database_refuses_each_breach_by_name(payments):
    paid_subsidy(payments)
    payments.sql(ROWS)

    counted = payments.value("SELECT sum(amount_cents) FROM batch_clearings")
    assert counted == 700_00, "cleared_lines_are_counted"
    for constraint, statement in BREAKERS.items():
        assert_breaks(payments, constraint, statement)
