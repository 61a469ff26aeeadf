"""Handles a batch that was issued after a restore, before a lost one was read back."""

from common.call import Work
from common.db.rows import fetch_value
from common.errors import Reason, Refusal
from common.values.kinds import Id
from payments_svc.child_welfare.adjustments.debts import follow_overpayments
from payments_svc.child_welfare.claims.ledger import post_costs
from payments_svc.child_welfare.claims.model import ClaimCause
from payments_svc.child_welfare.locks import lock_selected_children
from payments_svc.money.debts import ledger as debts
from payments_svc.money.debts.model import DebtOrigin
from payments_svc.money.read_back.overlaps import OVERLAPPING
from payments_svc.money.read_back.unsent import RESTORE_AGAIN, taking_back

_HAS_BEEN_ACTED_ON = """
    SELECT EXISTS (SELECT FROM cleared_lines WHERE batch_id = %(id)s)
        OR EXISTS (SELECT FROM batch_line_returns WHERE batch_id = %(id)s)
        OR EXISTS (
            SELECT FROM payments WHERE batch_id = %(id)s AND (
                status <> 'issued' OR adjustments_sent_cents <> 0 OR adjusted_cents <> 0
                OR EXISTS (
                    SELECT FROM adjustments WHERE payment_id = payments.id AND status <> 'rejected'
                )
            )
        )
"""
_TAKE_BACK_PAYOUTS = """
    WITH payout AS (DELETE FROM adjustment_payouts WHERE batch_id = %(id)s RETURNING *)
    UPDATE payments SET adjustments_sent_cents = adjustments_sent_cents - amount_cents
    FROM payout WHERE id = payment_id RETURNING id
"""
_TAKE_BACK_THE_REST = (
    """
    DELETE FROM claim_entries WHERE payment_id IN (SELECT id FROM payments WHERE batch_id = %(id)s)
    """,
    """
    UPDATE payments SET status = 'approved', batch_id = NULL, issued_by = NULL, issued_at = NULL
    WHERE batch_id = %(id)s
    """,
    "DELETE FROM debt_entries WHERE disbursement_id = %(id)s",
    "DELETE FROM batch_debt_items WHERE batch_id = %(id)s",
    "DELETE FROM batch_lines WHERE batch_id = %(id)s",
    "DELETE FROM batches WHERE id = %(id)s",
)
_OTHER_BATCHES = f"SELECT id FROM ({OVERLAPPING}) AS others"
_PAYMENTS_SENT_TWICE = f"""
    WITH twice AS (
        SELECT row_number, own.id FROM staged JOIN payments AS own ON own.id = payment_id
        WHERE kind = 'payment' AND own.payee_id = staged.payee_id
            AND batch_id IN ({_OTHER_BATCHES})
        UNION ALL
        SELECT row_number, own.id
        FROM arriving AS sent JOIN payments AS own USING (month, child_id, payee_id)
        WHERE status IN ('issued', 'cleared') AND batch_id IN ({_OTHER_BATCHES})
            AND (own.agreement_id = sent.agreement_id OR own.placement_id = sent.placement_id)
            AND own.replaces_payment_id IS NOT DISTINCT FROM sent.replaces_payment_id
    ), no_longer_arriving AS (
        DELETE FROM arriving WHERE row_number IN (SELECT row_number FROM twice)
    )
    UPDATE staged SET kind = 'adjustments', payment_id = twice.id, was_sent_twice = true
    FROM twice WHERE twice.row_number = staged.row_number
"""
_ADJUSTMENTS_SENT_TWICE = f"""
    UPDATE staged SET was_sent_twice = true WHERE kind = 'adjustments' AND payment_id IN (
        SELECT payment_id FROM adjustment_payouts WHERE batch_id IN ({_OTHER_BATCHES})
    )
"""


def take_back_batch(work: Work, batch_id: Id) -> None:
    """Deletes a batch that never left, whether open or sealed. Its payments are approved again."""
    db, its = work.db, {"id": batch_id}
    lock_selected_children(db, "SELECT child_id FROM batch_items WHERE batch_id = %s", [batch_id])
    debts.lock_all_of_payees(db)
    if fetch_value(db, _HAS_BEEN_ACTED_ON, its):
        message = (
            f"Reading this file back would withdraw batch {batch_id}, which was issued after the"
            " restore. But part of that batch has been cleared, returned or adjusted since. If the"
            " batch was sent, acknowledge its hand-over and read this file back again. If not,"
            f" {RESTORE_AGAIN}."
        )
        raise Refusal(Reason.PAYMENT_STATUS_CONFLICT, message)
    with taking_back(db):
        adjusted = [key for (key,) in db.execute(_TAKE_BACK_PAYOUTS, its).fetchall()]
        for statement in _TAKE_BACK_THE_REST:
            db.execute(statement, its)
    why = f"Batch {batch_id} never left, and was withdrawn."
    follow_overpayments(work, dict.fromkeys(adjusted, why), DebtOrigin.DECREASE)
    post_costs(work, adjusted, ClaimCause.ADJUSTED)


def mark_cash_sent_twice(work: Work) -> int:
    """Finds the file's rows whose money another batch also sent, and returns how many there are.

    A month has only one payment. So each such row becomes extra cash on the payment that is on
    file, and that extra cash becomes the payee's debt.
    """
    work.db.execute("ALTER TABLE staged ADD was_sent_twice boolean NOT NULL DEFAULT false")
    statements = _ADJUSTMENTS_SENT_TWICE, _PAYMENTS_SENT_TWICE
    return sum(work.db.execute(statement).rowcount for statement in statements)
