"""Approves pending payments."""

from functools import partial
from typing import Any

from common.call import Call
from common.db.paging import conditions
from common.db.rows import id_array
from common.errors import invalid_field
from common.values import Id
from payments_svc.child_welfare.approval.model import (
    ApprovalReport,
    ApprovalRequest,
    LeftOut,
    LeftOutCause,
)
from payments_svc.child_welfare.approval.rules import objection
from payments_svc.child_welfare.approval.screening import Chunk, Screening
from payments_svc.child_welfare.approval.second_person import Seconding
from payments_svc.child_welfare.payments.model import LivePayment, PaymentStatus
from payments_svc.child_welfare.payments.store import require_all
from payments_svc.child_welfare.payments.writing import advance_payments

_OWN = "You keyed it, or your run, event or import wrote it, so another person must approve it."
_OWN_PRICE = (
    "You set its payee, amount, rate or days, or waived its overlap, so another person must"
    " approve it."
)


def approve_payments(call: Call, asked: ApprovalRequest, chunk_size: int) -> ApprovalReport:
    where = _selection(asked)
    report = ApprovalReport(validate_only=asked.validate_only)
    with call.reading() as work:
        named = require_all(work.db, asked.payment_ids)
    voided = (row for row in named if row.status is PaymentStatus.VOIDED)
    report.leave_out(
        [LeftOut(r.id, r.child_id, LeftOutCause.VOIDED, "It is void.") for r in voided]
    )

    def count(approved: list[LivePayment]) -> None:
        report.approved_count += len(approved)
        report.approved_cents += sum(row.net_amount_cents for row in approved)

    act = partial(_approve, where, asked.validate_only)
    Screening(call, report, chunk_size, act, count).go_through("payments", where)
    return report


def _selection(asked: ApprovalRequest) -> dict[str, Any]:
    where = {
        "id = ANY(%s::uuid[])": id_array(asked.payment_ids) if asked.payment_ids else None,
        "month = %s": asked.month,
        "month <= %s": asked.through_month,
        "run_id = %s": asked.run_id,
        "child_id = %s": asked.child_id,
        "payee_id = %s": asked.payee_id,
        "case_id = %s": asked.case_id,
        "payment_type = %s": asked.payment_type,
    }
    if not (asked.all_pending or any(where.values())):
        raise invalid_field("payment_ids", "must be given, unless a filter or all_pending is")
    return where | {"status = 'pending'": True}


def _approve(where: dict[str, Any], preview: bool, chunk: Chunk) -> list[LivePayment]:
    chosen = _chosen(chunk, where)
    seconding = Seconding(chunk.work, chunk.child_ids)
    approved = []
    for child in chunk.children:
        for row in child.payments:
            if row.id not in chosen:
                continue
            if against := objection(child, row, chunk.waived):
                chunk.left_out.append(against)
            elif chunk.work.caller.is_author(chosen[row.id]):
                chunk.left_out.append(LeftOut(row.id, row.child_id, LeftOutCause.OWN_PAYMENT, _OWN))
            elif not seconding.accept(child, row):
                cause = LeftOutCause.OWN_PAYMENT
                chunk.left_out.append(LeftOut(row.id, row.child_id, cause, _OWN_PRICE))
            else:
                approved.append(row)
    if not preview:
        seconding.save()
        advance_payments(chunk.work, [row.id for row in approved], PaymentStatus.APPROVED)
    return approved


def _chosen(chunk: Chunk, where: dict[str, Any]) -> dict[Id, str]:
    """The chunk's payments that were asked for, and who caused each to be written."""
    condition, parameters = conditions(where)
    query = f"""
        SELECT id, created_by FROM (
            SELECT * FROM payments WHERE id = ANY(%s::uuid[]) OFFSET 0
        ) AS loaded WHERE {condition}
    """
    loaded = id_array(row.id for child in chunk.children for row in child.payments)
    return dict(chunk.work.db.execute(query, [loaded, *parameters], prepare=False).fetchall())
