"""Works out what a returned or stopped line paid for, when the bank turns out to have paid it."""

from collections.abc import Iterable

from common.call import Work
from payments_svc.child_welfare.batches.model import BatchItem, ItemKind
from payments_svc.child_welfare.batches.outside.model import Parts
from payments_svc.child_welfare.payments import store as payments
from payments_svc.child_welfare.payments.model import DISBURSED, UNDISBURSED, Payment, VoidCause
from payments_svc.child_welfare.payments.writing import void_replaced


def parts_of_line(work: Work, items: Iterable[BatchItem]) -> Parts:
    parts = Parts()
    for item in items:
        if item.debt_id:
            parts.recoveries.append(item)
        elif item.kind is ItemKind.PAYMENT:
            add_cash_for(work, parts, payments.get(work.db, item.payment_id), item.amount_cents)
        else:
            parts.extra_cents[item.payment_id] += item.amount_cents
    return parts


def add_cash_for(work: Work, parts: Parts, payment: Payment, cents: int) -> None:
    """Adds to `parts` the cash that reached the payee for an issued payment.

    If the payment was returned, it counts as sent again, and any unsent replacement is voided. If
    the replacement has already gone out, the cash is extra.
    """
    of_month = payments.of_child_month(work.db, payment.child_id, payment.month)
    in_its_place = _in_place_of(payment, of_month)
    is_theirs = in_its_place.payee_id == payment.payee_id
    if is_theirs and in_its_place.status in DISBURSED:
        parts.extra_cents[in_its_place.id] += cents
        return
    waits = in_its_place.status in UNDISBURSED
    # If a one-off came back twice, the copy that was entered last is owed, so restore that copy.
    restored = in_its_place
    if waits:
        replaced = (each for each in of_month if each.id == in_its_place.replaces_payment_id)
        restored = next(replaced) if payment.one_off_kind else payment
    if not is_theirs or cents < restored.net_amount_cents:
        parts.extra_cents[payment.id] += cents
        return
    if waits:
        void_replaced(
            work,
            [in_its_place],
            "This replaced a returned payment, and that payment did arrive after all.",
        )
    parts.restored.append(restored.id)
    if cents > restored.net_amount_cents:
        parts.extra_cents[restored.id] += cents - restored.net_amount_cents


def _in_place_of(payment: Payment, of_month: list[Payment]) -> Payment:
    """Returns the payment that replaced this returned payment, or this payment if none did."""
    for other in of_month:
        if payment.one_off_kind:
            is_entered_again = other.replaces_payment_id == payment.id
            if is_entered_again and other.void_cause is not VoidCause.CANCELLED:
                return _in_place_of(other, of_month)
        elif not other.voided_at and _key_of(other) == _key_of(payment):
            return other
    return payment


def _key_of(payment: Payment) -> tuple[object, ...]:
    """Returns a key that no two live subsidy or per-diem payments of a month share."""
    return payment.agreement_id, payment.placement_id, payment.replaces_payment_id
