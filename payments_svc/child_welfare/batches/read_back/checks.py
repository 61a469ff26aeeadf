"""Finds what must be entered again before a batch can be read back."""

from common.call import Work
from common.db.rows import fetch_value
from common.imports.findings import Findings
from payments_svc.child_welfare.batches import store
from payments_svc.child_welfare.batches.read_back.matching import match_records
from payments_svc.child_welfare.batches.read_back.overlaps import (
    mark_cash_sent_twice,
    take_back_batch,
)
from payments_svc.child_welfare.locks import lock_staged_children
from payments_svc.money.debts import ledger as debts
from payments_svc.money.read_back.reading import Lost
from payments_svc.money.read_back.recoveries import LOST_ENTRIES


def _dollars(cents: str) -> str:
    return f"to_char(({cents}) / 100.0, 'FM\"$\"999,999,990.00')"


_NOT_OURS = """
    SELECT row_number, CASE
            WHEN id IS NULL THEN 'is in no earlier hand-over on file. If a hand cheque paid it,'
                ' first record that again, with --lost-payment ' || payment_id
            WHEN kind = 'payment' AND batch_id <> handover_id THEN 'went out in batch ' || batch_id
            ELSE 'is on file with another child, payee, month, account or amount'
        END
    FROM staged AS sent LEFT JOIN payments AS own ON own.id = payment_id
    WHERE NOT was_sent_twice AND CASE
        WHEN kind <> 'payment' AND issued_at IS NULL
            THEN payment_id NOT IN (SELECT payment_id FROM arriving)
        ELSE id IS NOT NULL AND (
            (kind = 'payment' AND batch_id <> handover_id)
            OR (own.child_id, own.payee_id, own.month, own.account, own.net_amount_cents)
                <> (sent.child_id, sent.payee_id, sent.month, sent.account, sent.net_amount_cents)
        )
    END
"""
_RECORD_LOST = f"""
    SELECT row_number, CASE payment_type
        WHEN 'per_diem' THEN format(
            'needs placement %%s of child %%s in home %%s, covering %%s to %%s.'
            ' Send it again first',
            named_id, child_id, payee_id, period_start, period_end
        )
        WHEN 'one_off' THEN format(
            'needs an agreement or a placement of child %%s. Enter it again first', child_id
        )
        ELSE format(
            'needs an agreement of child %%s in program %%s, paying %%s to payee %%s for %%s.'
            ' Enter it again first',
            child_id, substr(payment_type, 9), {_dollars("net_amount_cents")}, payee_id,
            to_char(month, 'YYYY-MM')
        )
    END
    FROM arriving AS sent
    JOIN (SELECT row_number, placement_id AS named_id FROM staged) AS file USING (row_number)
    WHERE CASE payment_type
        WHEN 'one_off' THEN NOT EXISTS (SELECT FROM placements WHERE child_id = sent.child_id)
            AND NOT EXISTS (SELECT FROM subsidy_agreements WHERE child_id = sent.child_id)
        ELSE agreement_id IS NULL AND placement_id IS NULL
    END
"""
_EXCEPTION_LOST = """
    SELECT row_number, CASE WHEN sent.replaces_payment_id IS NULL
        THEN format(
            'pays arrears of child %%s for %%s, and none are listed. Correct the facts again first',
            sent.child_id, to_char(sent.month, 'YYYY-MM')
        )
        ELSE format(
            'sends one-off %%s again. First record its return again, with `batches return`',
            sent.replaces_payment_id
        )
    END
    FROM arriving AS sent JOIN staged USING (row_number)
    WHERE staged.exception_id IS NOT NULL AND sent.exception_id IS NULL
"""
_PAID_ALREADY = """
    SELECT row_number, format(
        'pays a month that payment %%s has paid. If its line came back, first run `batches return'
        ' %%s --payee %%s`, and have another person release the payee again. If not, first key'
        ' again the second agreement or placement of child %%s',
        own.id, own.batch_id, own.payee_id, own.child_id
    )
    FROM arriving AS sent JOIN payments AS own USING (month, child_id)
    WHERE status IN ('issued', 'cleared')
        AND (own.agreement_id = sent.agreement_id OR own.placement_id = sent.placement_id)
        AND own.replaces_payment_id IS NOT DISTINCT FROM sent.replaces_payment_id
    UNION ALL
    SELECT max(row_number), format(
        'and row %%s need an agreement or a placement each. First key both again for child %%s',
        min(row_number), child_id
    )
    FROM arriving WHERE coalesce(agreement_id, placement_id) IS NOT NULL
    GROUP BY child_id, month, agreement_id, placement_id, replaces_payment_id HAVING count(*) > 1
"""
# A payment that this very file issues cannot be adjusted beforehand, so it is left out here.
_ADJUSTMENT_LOST = f"""
    SELECT row_number, format(
        'sent cash for an adjustment that was lost. First key and approve %%s more on payment %%s.'
        ' If this cash had gone out before and come back, record that return again instead',
        {_dollars("lacking_cents")}, payment_id
    )
    FROM staged AS sent JOIN payments ON payments.id = payment_id, LATERAL (
        SELECT sent.amount_cents + adjustments_sent_cents - (
            SELECT coalesce(sum(amount_cents), 0) FROM adjustments
            WHERE payment_id = sent.payment_id AND status = 'approved' AND amount_cents > 0
        ) - (
            SELECT coalesce(sum(amount_cents), 0) FROM adjustment_payouts
            WHERE (batch_id, payment_id) = (handover_id, sent.payment_id)
        ) AS lacking_cents
    ) AS approved
    WHERE kind = 'adjustments' AND issued_at IS NOT NULL AND lacking_cents > 0
        AND NOT was_sent_twice
"""
_DEBT_LOST = """
    SELECT row_number, format(
        'is for a debt that was lost. First key and approve again the decrease of payment %%s, or'
        ' record its return or its outside payment again', payment_id
    )
    FROM staged AS sent JOIN payments ON payments.id = payment_id
    WHERE kind IN ('offset', 'refund') AND issued_at IS NOT NULL
        AND NOT EXISTS (SELECT FROM debts WHERE payment_id = sent.payment_id)
"""
_DEBTS = "SELECT id FROM debts WHERE payment_id IN (SELECT payment_id FROM staged)"
_LEFT_OUT = """
    SELECT count(*) FROM batch_items AS item LEFT JOIN staged USING (payment_id, kind)
    WHERE batch_id = %s AND item.amount_cents > coalesce(staged.amount_cents, 0)
"""


def check_batch(work: Work, lost: Lost, findings: Findings) -> None:
    db = work.db
    lock_staged_children(db)
    debts.lock(db, [debt_id for (debt_id,) in db.execute(_DEBTS)])
    begun = store.open_batch_id(db)
    # A batch that was open at the backup is the start of this one. Any other began after it.
    if begun and (begun != lost.id or fetch_value(db, _LEFT_OUT, [begun])):
        take_back_batch(work, begun)
        findings.notes.append(f"Batch {begun} was never sealed, and is withdrawn.")
    findings.notes += match_records(work, lost)
    if twice := mark_cash_sent_twice(work):
        note = f"{twice:,} row(s) were also sent in another batch, and are now debts."
        findings.notes.append(f"{note} See `debts list`.")
    findings.add_selected(db, "payment_id", _NOT_OURS)
    for query in _RECORD_LOST, _EXCEPTION_LOST, _PAID_ALREADY, _ADJUSTMENT_LOST, _DEBT_LOST:
        findings.add_selected(db, "", query)
    if fetch_value(db, "SELECT bool_or(kind IN ('offset', 'refund')) FROM staged"):
        findings.notes.append(LOST_ENTRIES)
