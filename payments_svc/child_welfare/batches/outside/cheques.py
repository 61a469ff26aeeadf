"""Works out what a hand cheque is for. The caller holds the child's lock."""

from dataclasses import replace
from datetime import timedelta

from common.call import Work
from common.db.rows import fetch_value
from common.errors import Reason, Refusal, invalid_field
from common.values.caller import Caller
from common.values.kinds import Id, Month
from common.values.money import format_dollars
from common.values.months import format_month
from payments_svc.child_welfare.batches.outside.lines import add_cash_for
from payments_svc.child_welfare.batches.outside.model import OutsidePayment, Parts
from payments_svc.child_welfare.due_changes.entering import enter_due
from payments_svc.child_welfare.entitlement.loading import load_children
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.entitlement.perdiem_plan import plan_perdiem
from payments_svc.child_welfare.entitlement.subsidy_plan import plan_subsidies
from payments_svc.child_welfare.facts.subsidy_policy import SubsidyPolicy
from payments_svc.child_welfare.payments import store as payments
from payments_svc.child_welfare.payments.model import (
    DISBURSED,
    UNDISBURSED,
    NewPayment,
    Origin,
    Payment,
    PaymentStatus,
)
from payments_svc.child_welfare.payments.writing import (
    advance_payments,
    create_payments,
    void_replaced,
)

_IS_ON_FILE = "SELECT true FROM payments WHERE id = %s"
_FIRST_APPROVAL = """
    UPDATE payments SET first_approved_by = %s, first_approved_at = %s
    WHERE id = %s AND status = 'pending'
"""


def check_cheque(work: Work, cheque: OutsidePayment, child_id: Id, month: Month) -> None:
    """Refuses a cheque unless there is a payment to count it against, or its month is owed."""
    if cheque.lost_payment_id and fetch_value(work.db, _IS_ON_FILE, [cheque.lost_payment_id]):
        raise invalid_field("lost_payment_id", "is on file, so it was not lost")
    named = payments.get(work.db, cheque.payment_id) if cheque.payment_id else None
    if not (named and named.one_off_kind):
        _check_no_arrears_wait(work, cheque.payee_id, child_id, month)
    if named and named.issued_at:
        return
    if named and named.one_off_kind:
        if named.voided_at or cheque.amount_cents < named.net_amount_cents:
            message = (
                "A cheque can pay a one-off only if the one-off is not void and the cheque covers "
                f"it. That one-off is {named.status}, for "
                f"{format_dollars(named.net_amount_cents)}, and the cheque is for "
                f"{format_dollars(cheque.amount_cents)}. Replace it with a one-off for exactly "
                "what the cheque paid, and give the new id as payment_id."
            )
            raise Refusal(Reason.PAYMENT_STATUS_CONFLICT, message, status=named.status)
        return
    live = _live(work, cheque.payee_id, child_id, month)
    if not any(row.status in DISBURSED for row in live):
        unwritten, stale_ids = _planned(work, cheque.payee_id, child_id, month)
        if not unwritten and all(row.id in stale_ids for row in live):
            message = (
                f"This payee is owed nothing for this child in {format_month(month)}, and was sent "
                "nothing. If money is owed, first correct the agreement or the placement. If a "
                "previous system paid that month, enter arrears and give their id as payment_id. "
                "If the cheque was a mistake, give the id of another payment to this payee, and "
                "the cheque becomes a debt."
            )
            raise Refusal(Reason.OUTSIDE_PAYMENT_CONFLICT, message)


def parts_of_cheque(work: Work, cheque: OutsidePayment, child_id: Id, month: Month) -> Parts:
    """Works out which payments the cheque pays, and writes and approves them as needed.

    The caller is the second of the two people who record the cheque.
    """
    check_cheque(work, cheque, child_id, month)
    first_person = replace(work, caller=Caller(cheque.keyed_by or work.actor))
    named = payments.get(work.db, cheque.payment_id) if cheque.payment_id else None
    parts, left = Parts(), cheque.amount_cents
    if named and named.one_off_kind and named.issued_at:
        add_cash_for(work, parts, named, left)
        return parts
    if named and named.one_off_kind:
        unsent, sent = [named], []
    else:
        unsent = _write_afresh(first_person, cheque, child_id, month)
        sent = [row for row in _live(work, cheque.payee_id, child_id, month) if row.issued_at]
    for row in unsent:
        if row.net_amount_cents <= left:
            _approve_by_both(first_person, work, row)
            parts.issued.append(row.id)
            left -= row.net_amount_cents
    if left:
        was_sent = [named.id] if named and named.issued_at else []
        parts.extra_cents[[*parts.issued, *(row.id for row in sent), *was_sent][0]] += left
    return parts


def _check_no_arrears_wait(work: Work, payee_id: Id, child_id: Id, month: Month) -> None:
    """Refuses a cheque for a month whose arrears have not been sent yet.

    Arrears count as sent from the day they are entered. So the cheque would become a debt, and the
    arrears would still go out.
    """
    for row in payments.of_child_month(work.db, child_id, month):
        is_arrears = row.exception_id and not row.replaces_payment_id
        if is_arrears and row.payee_id == payee_id and row.status in UNDISBURSED:
            message = (
                f"Arrears {row.id}, of {format_dollars(row.net_amount_cents)}, wait to be sent "
                "for this month. If the cheque paid them, name them with payment_id. Otherwise "
                "cancel them first, record the cheque, and then enter arrears for any shortfall "
                "that is left."
            )
            raise Refusal(Reason.OUTSIDE_PAYMENT_CONFLICT, message)


def _approve_by_both(first: Work, second: Work, row: Payment) -> None:
    """Records both people's approvals, ordered so that the payment's author is not the last."""
    if second.caller.is_author(row.created_by):
        first, second = second, first
    first.db.execute(_FIRST_APPROVAL, [first.actor, first.now, row.id])
    advance_payments(second, [row.id], PaymentStatus.APPROVED)


def _write_afresh(work: Work, cheque: OutsidePayment, child_id: Id, month: Month) -> list[Payment]:
    """Replaces the payee's unsent payments with what is owed today, and returns the new ones.

    If the cheque covers only part of a payment, the payment is written for that part. The rest is
    then listed as a shortfall.
    """
    waiting = [r for r in _live(work, cheque.payee_id, child_id, month) if r.status in UNDISBURSED]
    void_replaced(work, waiting, f"Outside payment {cheque.id} replaces it.")
    left, rows = cheque.amount_cents, []
    for new in _planned(work, cheque.payee_id, child_id, month)[0]:
        rows.append(_lowered(new, left) if 0 < left < new.net_amount_cents else new)
        left -= new.net_amount_cents
    # A payment refers to its term, and a scheduled term may not be in the agreement ledger yet.
    enter_due(work, {child_id})
    create_payments(work, rows, run_id=None, ids=filter(None, [cheque.lost_payment_id]))
    return [r for r in _live(work, cheque.payee_id, child_id, month) if r.status in UNDISBURSED]


def _live(work: Work, payee_id: Id, child_id: Id, month: Month) -> list[Payment]:
    """Returns the payee's subsidy and per-diem payments that are not voided, oldest first."""
    rows = payments.of_child_month(work.db, child_id, month)
    return [r for r in rows if r.payee_id == payee_id and not (r.one_off_kind or r.voided_at)]


def _planned(
    work: Work, payee_id: Id, child_id: Id, month: Month
) -> tuple[list[NewPayment], set[Id]]:
    """Returns the payments that a run would write for the payee, and the ids that it would void."""
    (child,) = load_children(work, [child_id], [month])
    plans = [plan_perdiem([_with_nothing_in_the_way(child, payee_id, Origin.PLACEMENT)], [month])]
    if child.agreements:
        facts = _with_nothing_in_the_way(child, payee_id, Origin.AGREEMENT)
        plans.append(plan_subsidies([facts], [month], work.policy(SubsidyPolicy).accounts))
    unwritten = [new for plan in plans for new in plan.inserts if new.payee_id == payee_id]
    return unwritten, {void.payment.id for plan in plans for void in plan.voids}


def _with_nothing_in_the_way(child: ChildFacts, payee_id: Id, origin: Origin) -> ChildFacts:
    """Returns the child's facts without anything that would stop a run from paying this payee.

    A run writes no payment for a month that is waived, has only arrears, or went to the wrong
    payee. But the cheque has already been sent, so it must be recorded anyway. If people first had
    to remove those obstacles, a run could pay the month before the cheque was recorded.
    """
    rows = [
        row._replace(adjusted_cents=-row.net_amount_cents)
        if row.origin is origin and row.status in DISBURSED and row.payee_id != payee_id
        else row
        for row in child.payments
    ]
    return child._replace(payments=rows, waivers=(), one_offs=())


def _lowered(new: NewPayment, cents: int) -> NewPayment:
    """Returns the payment reduced to `cents`.

    Per diem keeps its days, at lower rates. Days are dropped only if they would get less than 1¢.
    """
    days = min(new.day_count, cents)
    rate, spare = divmod(cents, days)
    rates = [rate + (day < spare) for day in range(days)]
    ive_cents = new.ive_cents * cents // new.net_amount_cents
    return new._replace(
        period_end=new.period_end - timedelta(days=new.day_count - days),
        day_count=days,
        daily_rate_cents=rates[0],
        daily_rates_cents=f"{{{','.join(map(str, rates))}}}" if spare else None,
        gross_amount_cents=cents,
        net_amount_cents=cents,
        ive_eligible=ive_cents > 0,
        ive_cents=ive_cents,
        ffp_rate_basis_points=new.ffp_rate_basis_points if ive_cents else 0,
    )
