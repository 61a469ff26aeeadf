"""Builds a lost batch again, by the steps that built it, on its own date."""

from collections.abc import Callable
from dataclasses import replace

from common.call import Work
from common.chunking import chunked
from common.db.bulk import fetch_tuples
from common.db.rows import insert
from common.values.months import month_of
from payments_svc.child_welfare.adjustments.debts import follow_overpayments
from payments_svc.child_welfare.batches import building
from payments_svc.child_welfare.batches.model import Cash, ItemKind
from payments_svc.child_welfare.batches.read_back.checks import check_batch
from payments_svc.child_welfare.batches.read_back.overlaps import take_back_batch
from payments_svc.child_welfare.batches.read_back.payments import approve_arriving
from payments_svc.child_welfare.batches.read_back.rows import ItemRow, check_row
from payments_svc.child_welfare.batches.recovering import write_recoveries
from payments_svc.child_welfare.batches.rules import Recovery
from payments_svc.child_welfare.entitlement.loading import load_children
from payments_svc.child_welfare.entitlement.perdiem_plan import plan_shares
from payments_svc.child_welfare.settlement.carry_out import carry_out
from payments_svc.money.debts import store as debts
from payments_svc.money.debts.model import DebtOrigin, NewDebt
from payments_svc.money.handovers.model import HandoverKind
from payments_svc.money.read_back.reading import Contents, Lost
from payments_svc.money.read_back.recoveries import as_carried, keep_back_refunds

_AT_ONCE = 1_000
_START = """
    INSERT INTO batches (id, started_by, started_at) VALUES (%s, %s, %s) ON CONFLICT (id) DO NOTHING
"""
_KEEP_AS_SENT = """
    INSERT INTO read_back_items
    SELECT handover_id, payment_id, kind, debt_id, agreement_id, term_id, placement_id, revision,
        exception_id, issued_ive_cents, issued_ffp_rate_basis_points, approved_by
    FROM staged
"""
_PAYOUTS = """(
    SELECT kind, payment_id, sent.payee_id,
        sent.amount_cents - coalesce(payout.amount_cents, 0) AS amount_cents
    FROM staged AS sent LEFT JOIN (
        SELECT payment_id, amount_cents FROM adjustment_payouts WHERE batch_id = %s
    ) AS payout USING (payment_id)
    WHERE kind = 'adjustments'
) AS due WHERE amount_cents > 0"""
_DEBTS_TO_COME = """
    SELECT DISTINCT payee_id, payment_id, child_id, month, account FROM staged
    WHERE kind IN ('offset', 'refund')
        AND NOT EXISTS (SELECT FROM debts WHERE payment_id = staged.payment_id)
"""
_MONTHS = "SELECT month, array_agg(DISTINCT child_id::text) FROM staged GROUP BY month"


def _rebuild(work: Work, lost: Lost, seal: Callable[[], None]) -> None:
    db = work.db
    db.execute(_START, [lost.id, work.actor, work.now])
    db.execute(_KEEP_AS_SENT)
    approve_arriving(work, lost.number)
    payouts = fetch_tuples(db, Cash, _PAYOUTS, [lost.id])
    for items in fetch_tuples(db, Cash, "arriving", []), payouts:
        for chunk in chunked(items, _AT_ONCE):
            building.add(work, lost.id, chunk, sent_on=lost.issued_on)
    why = f"Hand-over {lost.number} was read back."
    follow_overpayments(work, {each.payment_id: why for each in payouts}, DebtOrigin.DECREASE)
    _recover(work, lost)
    building.close(replace(work, today=lost.issued_on), lost.id, building.totals_of(db, lost.id))
    seal()
    for month, child_ids in db.execute(_MONTHS).fetchall():
        for ids in chunked(child_ids, _AT_ONCE):
            carry_out(work, plan_shares(load_children(work, ids, [month]), [month]), run_id=None)


def _recover(work: Work, lost: Lost) -> None:
    # A debt can be missing only if its payment is in this same batch. It is opened empty here, and
    # gets its amount when someone enters the decrease again.
    for payee_id, payment_id, child_id, month, account in work.db.execute(
        _DEBTS_TO_COME
    ).fetchall():
        debt = NewDebt(
            origin=DebtOrigin.DECREASE,
            payee_id=payee_id,
            payment_id=payment_id,
            child_id=child_id,
            month=month,
            account=account,
            opened_by=work.actor,
            opened_at=work.now,
        )
        insert(work.db, "debts", debt)
    kinds = [ItemKind.OFFSET, ItemKind.REFUND]
    carried = fetch_tuples(work.db, Cash, "staged WHERE kind IN (%s, %s)", kinds)
    on_file = debts.of_payments(work.db, [each.payment_id for each in carried])
    by_payment, month = {debt.payment_id: debt for debt in on_file}, month_of(lost.issued_on)
    pairs = ((by_payment[each.payment_id], each.amount_cents) for each in carried)
    write_recoveries(
        work, [Recovery(d, as_carried(d, cents, month, lost.id)) for d, cents in pairs]
    )
    keep_back_refunds(work, [debt.id for debt in on_file], lost.number)


BATCHES = Contents(
    HandoverKind.BATCH,
    ItemRow,
    "payment_id, kind",
    check_row,
    check_batch,
    _rebuild,
    take_back_batch,
)
