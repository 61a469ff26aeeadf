"""Keys an adjustment for each of many exceptions."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from common.call import Call, Work
from common.errors import Refusal, invalid_field
from common.values import Id, Text
from payments_svc.child_welfare.adjustments import store
from payments_svc.child_welfare.adjustments.bulk import (
    CHILDREN_AT_ONCE,
    BulkReport,
    BulkRequest,
    LeftOutAdjustment,
    Outcome,
    in_chunks,
    require_on_file,
)
from payments_svc.child_welfare.adjustments.correcting import draft_adjustment
from payments_svc.child_welfare.adjustments.model import AdjustmentStatus, NewAdjustment
from payments_svc.child_welfare.adjustments.rules import facts_moved
from payments_svc.child_welfare.entitlement.loading import load_children
from payments_svc.child_welfare.entitlement.owed import owed_for
from payments_svc.child_welfare.exceptions.listing import list_now
from payments_svc.child_welfare.exceptions.model import ExceptionKind, PaymentException
from payments_svc.child_welfare.exceptions.queue import check_open, record, review
from payments_svc.child_welfare.payments.store import require_all


@dataclass(frozen=True)
class BulkKeying(BulkRequest):
    exception_ids: tuple[Id, ...]
    kind: ExceptionKind | None
    all_open: bool
    reason: Text


def adjust_exceptions(call: Call, asked: BulkKeying) -> BulkReport:
    where = asked.where(asked.exception_ids) | {"kind = %s": asked.kind}
    if not (asked.all_open or any(where.values())):
        raise invalid_field("exception_ids", "must be given, unless a filter or all_open is")
    require_on_file(call, "exceptions", asked.exception_ids)
    # One that was named and is no longer open is reported, not passed by in silence.
    where["status = 'open'"] = not asked.exception_ids
    # A filter is for all that the facts give, whether or not the job has listed it yet.
    unlisted = [] if asked.exception_ids else list_now(call, asked.child_id, CHILDREN_AT_ONCE)
    act = partial(_key, asked)
    report = in_chunks(
        call, "exceptions", PaymentException, where, act, preview=asked.validate_only
    )
    for child_id in unlisted:
        report.give_up_on(child_id)
    return report


def _key(asked: BulkKeying, work: Work, matching: list[PaymentException]) -> Outcome:
    listed = [each for each in matching if each.payment_id]
    outcome = Outcome(passed_over=Counter(no_payment_count=len(matching) - len(listed)))
    months = sorted({each.month for each in listed})
    children = load_children(work, {each.child_id for each in listed}, months)
    reviewed = review(work, children, months)
    live = {row.id: (child, row) for child in children for row in child.payments}
    ids = [each.payment_id for each in listed if each.payment_id in live]
    payments = {row.id: row for row in require_all(work.db, ids)}
    history = store.of_payments(work.db, ids)
    pending = {a.payment_id: a for a in history if a.status is AdjustmentStatus.PENDING}

    def key(each: PaymentException) -> None:
        check_open(each, reviewed)
        if not (payment := payments.get(each.payment_id or "")):
            outcome.passed_over["no_payment_count"] += 1
            return
        owed, waiting = owed_for(*live[payment.id]), pending.get(payment.id)
        cents = each.difference_cents
        if not cents:
            outcome.passed_over["no_difference_count"] += 1
        elif waiting and waiting.amount_cents == cents and not facts_moved(waiting, owed):
            outcome.passed_over["already_keyed_count"] += 1
        else:
            new = NewAdjustment(payment.id, cents, asked.reason, beyond_owed=False)
            outcome.done.append(draft_adjustment(work, new, payment, owed, waiting))

    for each in listed:
        try:
            key(each)
        except Refusal as refusal:
            outcome.left_out.append(LeftOutAdjustment.of(each.id, each.child_id, refusal))
    if not asked.validate_only:
        record(work, reviewed)
        store.add(work, outcome.done)
    return outcome
