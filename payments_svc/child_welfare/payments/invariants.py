"""What should hold of the payments table. These audit the stored rows, whether or not a run has
looked at them, so they do not call the judgment that they check."""

from common.operations.invariants import Invariant

INVARIANTS = [
    Invariant(
        "subsidy_perdiem_same_month_overlap",
        "A subsidy payment for a month in which its child also has per diem, where neither has"
        " been adjusted to zero.",
        blocking=False,
        violations="""
            SELECT id FROM payments AS subsidy
            WHERE origin = 'agreement' AND status <> 'voided'
                AND net_amount_cents + adjusted_cents <> 0 AND EXISTS (
                    SELECT FROM payments AS perdiem
                    WHERE (perdiem.month, perdiem.child_id) = (subsidy.month, subsidy.child_id)
                        AND perdiem.origin = 'placement' AND perdiem.status <> 'voided'
                        AND perdiem.net_amount_cents + perdiem.adjusted_cents <> 0
                )
        """,
    ),
    Invariant(
        "subsidy_disbursed_derivation_mismatch",
        "A disbursed subsidy payment whose month is no longer covered, or has another term, and"
        " that has been neither adjusted to what is owed nor waived.",
        blocking=False,
        violations="""
            SELECT paid.id FROM payments AS paid LEFT JOIN LATERAL (
                SELECT (array_agg(id ORDER BY place DESC))[1] AS term_id,
                    -- A term that confirms one from release 0.1.0 stands for it.
                    max(effective_date) = max(effective_date)
                        FILTER (WHERE inferred AND id = paid.term_id) AS is_confirmed,
                    (array_agg(payee_id ORDER BY place DESC) FILTER (WHERE sets_payee))[1]
                        AS payee_id,
                    (array_agg(cents ORDER BY place DESC) FILTER (WHERE sets_amount))[1] AS cents
                FROM (
                    SELECT term.*, monthly_amount_cents AS cents,
                        (effective_date, revision) AS place
                    FROM subsidy_agreement_terms AS term
                    JOIN subsidy_active_intervals AS active USING (child_id, agreement_id)
                    WHERE child_id = paid.child_id
                        AND effective_date <= paid.month AND active.days @> paid.month
                ) AS terms
                GROUP BY agreement_id ORDER BY agreement_id <> paid.agreement_id LIMIT 1
            ) AS owed ON true
            WHERE origin = 'agreement' AND status IN ('issued', 'cleared')
                AND (owed.term_id = paid.term_id OR owed.is_confirmed, owed.payee_id, owed.cents)
                    IS DISTINCT FROM (true, paid.payee_id, net_amount_cents)
                AND NOT (
                    adjusted_cents <> 0 AND (
                        SELECT sum(net_amount_cents + adjusted_cents) FROM payments
                        WHERE (month, child_id, payee_id, origin)
                            = (paid.month, paid.child_id, paid.payee_id, 'agreement')
                            AND status IN ('issued', 'cleared')
                    ) = CASE WHEN owed.payee_id = paid.payee_id THEN owed.cents ELSE 0 END
                )
                AND NOT EXISTS (
                    SELECT FROM exceptions
                    WHERE (child_id, payment_id, status) = (paid.child_id, paid.id, 'waived')
                )
        """,
    ),
    Invariant(
        "multiple_subsidy_payments_same_child_month",
        "A child with more than one subsidy payment for a month, not counting those adjusted to"
        " zero.",
        blocking=False,
        violations="""
            SELECT child_id FROM payments
            WHERE origin = 'agreement' AND status <> 'voided'
                AND net_amount_cents + adjusted_cents <> 0
            GROUP BY month, child_id HAVING count(*) > 1
        """,
    ),
    Invariant(
        "payment_left_behind",
        "A payment that still waits, though a later month has been issued. Approve it, or run its"
        " month again.",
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
        "A returned one-off that is not listed as an exception, and has not been keyed again.",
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
