"""Approves pending payments, or withdraws their approvals."""

from functools import partial
from typing import Any

from common.call import Call
from common.db.paging import conditions
from common.db.rows import id_array
from common.errors import invalid_field
from common.rpc.etags import cover
from common.values.kinds import Id
from payments_svc.child_welfare.approval import signing
from payments_svc.child_welfare.approval.model import (
    ApprovalReport,
    ApprovalRequest,
    LeftOut,
    LeftOutCause,
)
from payments_svc.child_welfare.approval.rules import objection
from payments_svc.child_welfare.approval.screening import Chunk, Screening
from payments_svc.child_welfare.approval.withdrawing import (
    HAS_AN_APPROVAL,
    approved_as_repeats,
    withdraw_approvals,
)
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.payments.model import DISBURSED, LivePayment, PaymentStatus
from payments_svc.child_welfare.payments.store import require_all

_OWN = "You entered this one-off or waived this month's overlap, so another person must approve it."
_FIRST_OF_TWO = (
    "The payment is new or changed, and you entered one of its child's facts or its rates. Your "
    "approval is the first of two. Any other approver can give the second."
)
_IN_A_BATCH = "The payment is already in a batch. Stop its line at the bank, and record the return."


def approve_payments(call: Call, asked: ApprovalRequest, chunk_size: int) -> ApprovalReport:
    where = _selection(asked)
    if asked.withdraw != bool(asked.reason):
        raise invalid_field("reason", "must be given to withdraw approvals, and only then")
    with call.reading() as work:
        require_all(work.db, asked.payment_ids)
    report = ApprovalReport(validate_only=asked.validate_only)
    if asked.reason:
        _withdraw_all(call, where | {HAS_AN_APPROVAL: True}, asked.reason, report, chunk_size)
    else:
        _approve_all(call, where | {"status = 'pending'": True}, report, chunk_size)
    # Read last, so that a payment that a batch or a run took in the meantime is reported too.
    with call.reading() as work:
        named = require_all(work.db, asked.payment_ids)
    for row in named:
        if row.status is PaymentStatus.VOIDED:
            report.leave_out([LeftOut(row.id, row.child_id, LeftOutCause.VOIDED, "It is void.")])
        elif asked.withdraw and row.status in DISBURSED:
            report.leave_out([LeftOut(row.id, row.child_id, LeftOutCause.ISSUED, _IN_A_BATCH)])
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
        raise invalid_field("payment_ids", "must be given, unless you give a filter or all_pending")
    return where


def _approve_all(
    call: Call, where: dict[str, Any], report: ApprovalReport, chunk_size: int
) -> None:
    approved_in_preview: set[Id] = set()
    awaiting: list[LivePayment] = []

    def count(approvals: signing.Approvals) -> None:
        report.approved_count += len(approvals.approved)
        report.approved_cents += _cents(approvals.approved)
        awaiting.extend(approvals.awaiting_second)
        if report.validate_only:
            approved_in_preview.update(row.id for row in approvals.approved)

    act = partial(_approve, where, report.validate_only, approved_in_preview)
    Screening(call, report, chunk_size, act, count).go_through("payments", where)
    report.awaiting_second_count, report.awaiting_second_cents = len(awaiting), _cents(awaiting)
    # Payments that await a second approver are reported last. After a new rate there are many, and
    # they would push the payments with a real problem out of the report.
    report.leave_out(_left_out(awaiting, LeftOutCause.SECOND_APPROVER, _FIRST_OF_TWO))


def _approve(
    where: dict[str, Any], preview: bool, approved_in_preview: set[Id], chunk: Chunk
) -> signing.Approvals:
    approvable = []
    for child, row in _chosen(chunk, where):
        if objected := objection(child, row, chunk.waived):
            chunk.left_out.append(objected)
        else:
            approvable.append((child, row))
    approvals = signing.classify(chunk.work, approvable, approved_in_preview)
    chunk.left_out.extend(_left_out(approvals.own, LeftOutCause.OWN_PAYMENT, _OWN))
    _cover("approve", approvals.approved)
    _cover("give the first approval", approvals.awaiting_second)
    if not preview:
        signing.save(chunk.work, approvals)
    return approvals


def _withdraw_all(
    call: Call, where: dict[str, Any], reason: str, report: ApprovalReport, chunk_size: int
) -> None:
    # A preview changes nothing, so it can meet a later payment again in that one's month.
    counted: set[Id] = set()

    def withdraw(chunk: Chunk) -> list[LivePayment]:
        rows = [row for _, row in _chosen(chunk, where)]
        rows += approved_as_repeats(chunk.work, rows)
        rows = [row for row in rows if row.id not in counted]
        _cover("withdraw", rows)
        if not report.validate_only:
            withdraw_approvals(chunk.work, rows, reason)
        return rows

    def count(withdrawn: list[LivePayment]) -> None:
        report.withdrawn_count += len(withdrawn)
        report.withdrawn_cents += _cents(withdrawn)
        if report.validate_only:
            counted.update(row.id for row in withdrawn)

    Screening(call, report, chunk_size, withdraw, count).go_through("payments", where)


def _chosen(chunk: Chunk, where: dict[str, Any]) -> list[tuple[ChildFacts, LivePayment]]:
    """Returns the chunk's payments that match the request, each with its child."""
    condition, parameters = conditions(where)
    query = f"""
        SELECT id FROM (
            SELECT * FROM payments WHERE id = ANY(%s::uuid[]) OFFSET 0
        ) AS loaded WHERE {condition}
    """
    loaded = [(child, row) for child in chunk.children for row in child.payments]
    given = [id_array(row.id for _, row in loaded), *parameters]
    chosen = {key for (key,) in chunk.work.db.execute(query, given).fetchall()}
    return [(child, row) for child, row in loaded if row.id in chosen]


def _cover(step: str, payments: list[LivePayment]) -> None:
    cover((step, row.id, row.payee_id, row.net_amount_cents) for row in payments)


def _left_out(payments: list[LivePayment], cause: LeftOutCause, reason: str) -> list[LeftOut]:
    return [LeftOut(row.id, row.child_id, cause, reason) for row in payments]


def _cents(payments: list[LivePayment]) -> int:
    return sum(row.net_amount_cents for row in payments)
