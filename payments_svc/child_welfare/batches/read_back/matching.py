"""Finds the record on file for each payment that the database does not know was sent.

It fills the temporary table `arriving`, in which the ids of records are those on file. A record
that was entered again has a new id, so it is known by its child, its payee and its dates.
"""

from common.call import Work
from common.db.rows import fetch_value
from payments_svc.child_welfare.due_changes.entering import enter_due_of_staged
from payments_svc.child_welfare.exceptions.queue import refresh
from payments_svc.child_welfare.payments.writing import void_one_off
from payments_svc.money.read_back.reading import Lost

_ARRIVING = """
    CREATE TEMP TABLE arriving ON COMMIT DROP AS
    SELECT staged.*, payments.id IS NOT NULL AS is_on_file
    FROM staged LEFT JOIN payments ON payments.id = payment_id
    WHERE kind = 'payment' AND issued_at IS NULL
"""
_AS_ON_FILE = """
    UPDATE arriving SET agreement_id = own.agreement_id, placement_id = own.placement_id
    FROM payments AS own WHERE own.id = payment_id
"""
_AGREEMENTS = """
    UPDATE arriving AS sent SET (agreement_id, term_id) = (
        SELECT agreement.id, term.id FROM subsidy_agreements AS agreement
        JOIN subsidy_agreement_terms AS term
            ON (term.child_id, term.agreement_id) = (agreement.child_id, agreement.id)
        WHERE agreement.child_id = sent.child_id AND 'subsidy_' || program = sent.payment_type
            AND (agreement.id = sent.agreement_id OR term.payee_id = sent.payee_id)
        ORDER BY agreement.id = sent.agreement_id DESC, term.id = sent.term_id DESC,
            term.effective_date <= sent.month DESC, term.effective_date DESC, term.revision DESC,
            agreement.id DESC
        LIMIT 1
    )
    WHERE NOT is_on_file AND agreement_id IS NOT NULL
"""
_PLACEMENTS = """
    UPDATE arriving AS sent SET placement_id = (
        SELECT id FROM placements AS stay
        WHERE stay.child_id = sent.child_id AND (
            id = sent.placement_id OR (
                stay.foster_home_id = sent.payee_id AND start_date <= period_end
                AND coalesce(end_date, 'infinity') >= period_start
            )
        )
        ORDER BY id = sent.placement_id DESC, start_date DESC, id LIMIT 1
    )
    WHERE NOT is_on_file AND placement_id IS NOT NULL
"""
# No run compares a one-off with what is owed, so one that was entered again would go out twice.
_KEYED_AGAIN = """
    WITH sent AS (
        SELECT *, row_number() OVER (
            PARTITION BY child_id, payee_id, one_off_kind, net_amount_cents
        ) AS nth
        FROM arriving WHERE payment_type = 'one_off' AND NOT is_on_file
    ), waiting AS (
        SELECT *, row_number() OVER (
            PARTITION BY child_id, payee_id, one_off_kind, net_amount_cents ORDER BY id
        ) AS nth
        FROM payments
        WHERE origin = 'one_off' AND status IN ('pending', 'approved') AND created_at >= %s
            AND id NOT IN (SELECT payment_id FROM staged)
    )
    SELECT id, child_id, waiting.month
    FROM waiting JOIN sent USING (child_id, payee_id, one_off_kind, net_amount_cents, nth)
    UNION
    SELECT id, child_id, other.month FROM payments AS other JOIN arriving AS sent USING (child_id)
    WHERE origin = 'one_off' AND status IN ('pending', 'approved')
        AND id NOT IN (SELECT payment_id FROM staged)
        AND (other.replaces_payment_id = sent.replaces_payment_id
            OR other.exception_id = sent.exception_id)
"""
_EXCEPTIONS = """
    UPDATE arriving AS sent SET exception_id = (
        SELECT id FROM exceptions AS listed
        WHERE (listed.child_id, listed.month) = (sent.child_id, sent.month)
            AND NOT EXISTS (SELECT FROM payments WHERE exception_id = listed.id)
            AND CASE WHEN sent.replaces_payment_id IS NULL
                THEN listed.payee_id = sent.payee_id AND listed.owed_cents > listed.paid_cents
                    AND listed.kind
                        IN ('previous_system_estimate', 'pricing_mismatch', 'coverage_mismatch')
                ELSE listed.kind = 'one_off_returned'
                    AND listed.payment_id = sent.replaces_payment_id
            END
        ORDER BY id = sent.exception_id DESC, id DESC LIMIT 1
    )
    WHERE NOT is_on_file AND exception_id IS NOT NULL
"""


def match_records(work: Work, lost: Lost) -> list[str]:
    """Fills `arriving`, and returns a note on each one-off that it cancelled.

    The caller holds the children's locks.
    """
    db = work.db
    # A payment cites its term, which may still be waiting to enter the ledger.
    enter_due_of_staged(work)
    for statement in _ARRIVING, "ANALYZE arriving", _AS_ON_FILE, _AGREEMENTS, _PLACEMENTS:
        db.execute(statement)
    if not fetch_value(db, "SELECT bool_or(payment_type = 'one_off') FROM arriving"):
        return []
    since, notes = work.clock.start_of(lost.issued_on), []
    for payment_id, child_id, month in db.execute(_KEYED_AGAIN, [since]).fetchall():
        void_one_off(work, payment_id, f"It had gone out already, in hand-over {lost.number}.")
        refresh(work, [child_id], [month])
        notes.append(f"One-off {payment_id} repeats one in this file, and is cancelled.")
    db.execute(_EXCEPTIONS)
    return notes
