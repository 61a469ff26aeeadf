"""The audit's checks of the payments table.

These check the stored rows, and repeat no rule about what is owed. The invariant
`differences_are_marked_or_listed` checks that the exceptions match those rules.
"""

from common.operations.invariants import Invariant

# The payments that still count. A payment that was adjusted to zero, or whose difference was
# waived, has been dealt with.
_UNDECIDED = """
    SELECT * FROM payments
    WHERE status <> 'voided' AND net_amount_cents + adjusted_cents <> 0 AND NOT EXISTS (
        SELECT FROM exceptions
        WHERE (child_id, payment_id, status) = (payments.child_id, payments.id, 'waived')
    )
"""

INVARIANTS = [
    Invariant(
        "subsidy_perdiem_same_month_overlap",
        "A subsidy payment for a month in which its child also has per diem, where neither has"
        " been adjusted to zero or waived.",
        blocking=False,
        violations=f"""
            SELECT id FROM ({_UNDECIDED}) AS subsidy
            WHERE origin = 'agreement' AND EXISTS (
                SELECT FROM ({_UNDECIDED}) AS perdiem
                WHERE (perdiem.month, perdiem.child_id) = (subsidy.month, subsidy.child_id)
                    AND perdiem.origin = 'placement'
            )
        """,
    ),
    Invariant(
        "subsidy_disbursed_derivation_mismatch",
        "A disbursed subsidy payment whose month is no longer covered, or now has another term. "
        "Each has an open exception: adjust the payment, or waive the exception.",
        blocking=False,
        # The invariant above already reports a subsidy for a per-diem month.
        violations="""
            SELECT DISTINCT payment_id FROM exceptions
            WHERE status = 'open' AND payment_id IS NOT NULL AND agreement_id IS NOT NULL
                AND kind <> 'subsidy_with_perdiem'
        """,
    ),
    Invariant(
        "multiple_subsidy_payments_same_child_month",
        "A child with more than one subsidy payment for a month, not counting those that were"
        " adjusted to zero or waived.",
        blocking=False,
        violations=f"""
            SELECT child_id FROM ({_UNDECIDED}) AS subsidies WHERE origin = 'agreement'
            GROUP BY month, child_id HAVING count(*) > 1
        """,
    ),
    Invariant(
        "payment_left_behind",
        "A payment that is still unsent, though a later month has been issued. Approve it and "
        "issue a batch. If either step leaves it out, that step says what to do.",
        blocking=False,
        violations="""
            SELECT id FROM payments WHERE status IN ('pending', 'approved')
                AND payee_id NOT IN (SELECT payee_id FROM payee_holds WHERE released_at IS NULL)
                AND month < (
                    SELECT max(month) FROM payments
                    WHERE batch_id IS NOT NULL AND origin <> 'one_off'
                )
        """,
    ),
    Invariant(
        "one_off_return_unlisted",
        "A returned one-off that is not listed as an exception, and has not been entered again.",
        blocking=True,
        violations="""
            SELECT id FROM payments AS back
            WHERE origin = 'one_off' AND void_cause = 'batch_line_returned'
                AND net_amount_cents + adjusted_cents > 0
                AND (exception_id IS NULL OR replaces_payment_id IS NOT NULL)
                AND NOT EXISTS (
                    SELECT FROM payments WHERE replaces_payment_id = back.id
                        AND origin = 'one_off' AND void_cause IS DISTINCT FROM 'cancelled'
                )
                AND NOT EXISTS (
                    SELECT FROM exceptions
                    WHERE (child_id, payment_id) = (back.child_id, back.id) AND settled_at IS NULL
                )
        """,
    ),
    Invariant(
        "perdiem_placement_duplicate",
        "A placement with two payments, of any status, for one period and revision.",
        blocking=True,
        violations="""
            SELECT placement_id FROM payments WHERE origin = 'placement'
            GROUP BY placement_id, period_start, revision HAVING count(*) > 1
        """,
    ),
]
