"""Records outside payments. Each needs two people, unless the bank's file confirms it."""

from dataclasses import replace

from common.call import Work
from common.errors import Reason, Refusal, invalid_field
from common.values.kinds import Id
from common.values.money import format_dollars
from common.values.months import add_months, month_of
from payments_svc.child_welfare.batches import held
from payments_svc.child_welfare.batches import store as batches
from payments_svc.child_welfare.batches.outside import store
from payments_svc.child_welfare.batches.outside.booking import book
from payments_svc.child_welfare.batches.outside.cheques import check_cheque, parts_of_cheque
from payments_svc.child_welfare.batches.outside.lines import parts_of_line
from payments_svc.child_welfare.batches.outside.model import (
    OutsideDecision,
    OutsidePayment,
    OutsideStatus,
    Report,
)
from payments_svc.child_welfare.batches.reconciling import clear_line, end_hold_of, lock_line
from payments_svc.child_welfare.locks import lock_children
from payments_svc.child_welfare.payments import store as payments
from payments_svc.money import references
from payments_svc.money.debts import ledger as debts
from payments_svc.money.payee_holds.holding import lock_payee_holds
from payments_svc.money.second_person import Decision, SecondPersonRule

_OF_A_CHEQUE = ("child_id", "month", "payment_id", "amount_cents", "paid_on", "reference")
_SECOND_PERSON = SecondPersonRule(
    "outside payment",
    Reason.OUTSIDE_PAYMENT_CONFLICT,
    "To take back a recorded one, use `batches return`. To undo a rejection, record it again.",
    approved_status=OutsideStatus.RECORDED,
)


def report(work: Work, asked: Report) -> OutsidePayment:
    """Saves a report as pending. When a second person makes the same report, it is recorded."""
    new = _of_line(work, asked, asked.batch_id) if asked.batch_id else _of_cheque(work, asked)
    _lock(work, new)
    same = [each for each in store.live_of(work.db, new.payee_id) if _is_same(each, new)]
    pending = next((each for each in same if each.status is OutsideStatus.PENDING), None)
    if not (known := pending or next(reversed(same), None)):
        _check(work, new)
        return store.add(work, new)
    if known.amount_cents != new.amount_cents:
        way_back = "Reject" if pending else "Return"
        raise _conflict(
            f"This reference is on file for {format_dollars(known.amount_cents)}, as outside"
            f" payment {known.id}. {way_back} that one first, if it is wrong."
        )
    if not pending or work.caller.is_author(pending.keyed_by or ""):
        return known
    return _approve(work, replace(pending, reason=pending.reason or asked.reason))


def decide(work: Work, asked: OutsideDecision) -> OutsidePayment:
    _lock(work, store.get(work.db, asked.id))
    outside = store.get(work.db, asked.id)
    decision = Decision.REJECTED if asked.reject else Decision.APPROVED
    if not _SECOND_PERSON.check(work.caller, decision, outside.status, outside.keyed_by):
        return outside
    if asked.reject:
        return store.decide(work, outside, OutsideStatus.REJECTED)
    return _approve(work, outside)


def record(work: Work, outside: OutsidePayment) -> OutsidePayment:
    """Makes a pending outside payment count as sent. The caller holds its children's locks."""
    lock_payee_holds(work.db)
    debts.lock_all_of_payees(work.db)
    if outside.child_id and outside.month:
        book(work, outside, parts_of_cheque(work, outside, outside.child_id, outside.month))
        return store.decide(work, outside, OutsideStatus.RECORDED)
    key = (outside.batch_id or "", outside.payee_id)
    undone = batches.current_batch_of(work.db, *key) if _is_returned(work, *key) else None
    book(work, outside, parts_of_line(work, batches.items_of_line(work.db, *key)))
    recorded = store.decide(work, replace(outside, undone_batch_id=undone), OutsideStatus.RECORDED)
    if outside.bank_said:
        clear_line(work, *key)
        clear_line(work, outside.id, outside.payee_id)
    if undone and not store.first_pending_of(work.db, outside.payee_id):
        end_hold_of(
            work, undone, outside.payee_id, f"Outside payment {outside.id} undid its return."
        )
    return recorded


def _approve(work: Work, pending: OutsidePayment) -> OutsidePayment:
    """Records the outside payment, or saves the caller as the first of its two people.

    An outside payment that came from a conflict in the bank's file has no first person yet.
    """
    if pending.keyed_by:
        return record(work, pending)
    return store.save(work, replace(pending, keyed_by=work.actor))


def _of_line(work: Work, asked: Report, batch_id: Id) -> OutsidePayment:
    for name in _OF_A_CHEQUE:
        if getattr(asked, name):
            raise invalid_field(
                name,
                (
                    "must not be given with batch_id, because the batch's line already has these "
                    "details"
                ),
            )
    batch_id = batches.original_batch_of(work.db, batch_id)
    batches.require_sealed(work.db, batch_id)
    return OutsidePayment(
        payee_id=asked.payee_id,
        amount_cents=batches.get_line(work.db, batch_id, asked.payee_id).amount_cents,
        paid_on=batches.get(work.db, batch_id).issued_on or work.today,
        batch_id=batch_id,
        reason=asked.reason,
        keyed_by=work.actor,
        listed_at=work.now,
    )


def _of_cheque(work: Work, asked: Report) -> OutsidePayment:
    if not (asked.amount_cents and asked.reference):
        missing = "reference" if asked.amount_cents else "amount_cents"
        raise invalid_field(missing, "is required for a cheque")
    if asked.paid_on and asked.paid_on > work.today:
        raise invalid_field("paid_on", "must not be after today")
    held.require_known(work.db, asked.payee_id)
    child_id, month = asked.child_id, asked.month
    if asked.payment_id:
        payment = payments.get(work.db, asked.payment_id)
        if child_id or month:
            raise invalid_field("payment_id", "must not be given with child_id or month")
        if payment.payee_id != asked.payee_id:
            raise invalid_field("payment_id", f"belongs to another payee, {payment.payee_id}")
        child_id, month = payment.child_id, payment.month
    if not (child_id and month):
        missing = "month" if child_id else "child_id"
        raise invalid_field(missing, "is required, unless payment_id or batch_id is given")
    if month > add_months(month_of(work.today), 1):
        raise invalid_field("month", "must not be after next month")
    return OutsidePayment(
        payee_id=asked.payee_id,
        amount_cents=asked.amount_cents,
        paid_on=asked.paid_on or work.today,
        reference=references.checked(asked.reference),
        child_id=child_id,
        month=month,
        payment_id=asked.payment_id,
        lost_payment_id=asked.lost_payment_id,
        reason=asked.reason,
        keyed_by=work.actor,
        listed_at=work.now,
    )


def _lock(work: Work, outside: OutsidePayment) -> None:
    if outside.child_id:
        lock_children(work.db, [outside.child_id])
    elif outside.batch_id:
        lock_line(work.db, outside.batch_id, outside.payee_id)


def _check(work: Work, new: OutsidePayment) -> None:
    if new.child_id and new.month:
        check_cheque(work, new, new.child_id, new.month)
    elif new.batch_id and not _is_returned(work, new.batch_id, new.payee_id):
        raise _conflict("This line is not on record as returned, so it counts as sent already.")


def _is_returned(work: Work, batch_id: Id, payee_id: Id) -> bool:
    return batches.get_line(work.db, batch_id, payee_id).returned_at is not None


def _is_same(known: OutsidePayment, new: OutsidePayment) -> bool:
    """Says whether two reports are of the same money.

    A matching reference is not enough. One cheque may be recorded in parts, one for each month and
    each one-off that it pays.
    """
    if new.batch_id:
        is_open = known.status is OutsideStatus.PENDING or known.undone_batch_id is not None
        return known.batch_id == new.batch_id and is_open
    # One report may name the payment and the other only its month. The amounts must then match.
    is_named_once = bool(known.payment_id) != bool(new.payment_id)
    return (
        (known.child_id, known.month) == (new.child_id, new.month)
        and references.are_same(known.reference or "", new.reference or "")
        and (
            known.payment_id == new.payment_id
            or (is_named_once and known.amount_cents == new.amount_cents)
        )
    )


def _conflict(message: str) -> Refusal:
    return Refusal(Reason.OUTSIDE_PAYMENT_CONFLICT, message)
