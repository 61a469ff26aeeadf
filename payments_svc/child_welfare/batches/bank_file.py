"""Imports the bank's file of lines that cleared or came back."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from benefits.common.v1.imports_pb2 import ImportReport
from common.call import Call, Work
from common.db.bulk import fetch_in_chunks
from common.imports.findings import Findings
from common.imports.run import Importer, Written, run_import
from common.imports.upload import Upload
from common.money import format_dollars
from common.values import Cents, Id, Name, Text
from payments_svc.child_welfare.batches import store
from payments_svc.child_welfare.batches.model import LineReturn
from payments_svc.child_welfare.batches.reconciling import clear_lines, take_back
from payments_svc.child_welfare.locks import lock_selected_children
from payments_svc.child_welfare.payments.model import PaymentStatus
from payments_svc.child_welfare.payments.writing import advance_payments


class BankStatus(StrEnum):
    CLEARED = auto()
    RETURNED = auto()


@dataclass(frozen=True)
class BankRow:
    batch_id: Id
    payee_id: Id
    amount_cents: Cents
    status: BankStatus
    date: date
    reference: Name
    reason: Text | None


_AT_ONCE = 1_000
# So that the bank's columns can be added to the batch's own export.
_EXPORTED = (
    *("line_number", "item_count", "handover_number", "handover_id", "handover_date"),
    *("handover_line_count", "handover_item_count", "handover_total"),
)
_NOT_SEALED = """
    SELECT row_number, 'is not a sealed batch' FROM staged
    WHERE batch_id NOT IN (SELECT id FROM batches WHERE sealed_at IS NOT NULL)
"""
_CHILDREN = "SELECT child_id FROM staged JOIN batch_items USING (batch_id, payee_id)"
_PROBLEMS = {
    "payee_id": """
        SELECT row_number, 'has no line in this batch'
        FROM staged JOIN batches ON id = batch_id LEFT JOIN batch_lines USING (batch_id, payee_id)
        WHERE sealed_at IS NOT NULL AND line_number IS NULL
    """,
    "amount": """
        SELECT row_number, 'differs from the line''s '
            || to_char(line.amount_cents / 100.0, 'FM"$"999,999,990.00')
        FROM staged JOIN batch_lines AS line USING (batch_id, payee_id)
        WHERE staged.amount_cents <> line.amount_cents
    """,
    "date": """
        SELECT row_number, 'is before the batch was issued, on ' || issued_on
        FROM staged JOIN batches ON id = batch_id WHERE date < issued_on
    """,
    "reference": """
        SELECT row_number, format(
            'or date differs from what is on file: %%s on %%s.'
            ' Ask the bank whether the line %%s twice',
            known.reference, bank_date, status
        )
        FROM staged JOIN bank_reports AS known USING (batch_id, payee_id, status)
        WHERE (staged.reference, date) <> (known.reference, bank_date)
    """,
    "status": """
        WITH said AS (
            SELECT batch_id, payee_id, status, date FROM staged
            UNION
            SELECT batch_id, payee_id, status, bank_date
            FROM bank_reports JOIN (SELECT DISTINCT batch_id, payee_id FROM staged) AS named
                USING (batch_id, payee_id)
        ), lines AS (
            SELECT batch_id, payee_id, max(date) FILTER (WHERE status = 'cleared') AS cleared_on,
                min(date) FILTER (WHERE status = 'returned') AS returned_on
            FROM said GROUP BY batch_id, payee_id
        )
        SELECT row_number, CASE WHEN returned_on IS NULL
            THEN 'is cleared, and the line is on record as returned or stopped, so its money may'
                ' have gone out twice. If it came back after it cleared, add that row too'
            ELSE 'has the line clear after it came back' END
        FROM staged JOIN lines USING (batch_id, payee_id)
            LEFT JOIN batch_line_returns USING (batch_id, payee_id)
        WHERE cleared_on > returned_on OR (
            status = 'cleared' AND returned_at IS NOT NULL AND returned_on IS NULL
            AND NOT EXISTS (
                SELECT FROM cleared_lines
                WHERE (batch_id, payee_id) = (staged.batch_id, staged.payee_id)
            )
        )
    """,
    "": """
        SELECT max(row_number), 'repeats the line and status of row ' || min(row_number)
        FROM staged GROUP BY batch_id, payee_id, status HAVING count(*) > 1
    """,
}
_RECORD = """
    INSERT INTO bank_reports
    SELECT batch_id, payee_id, status, date, reference, %s, %s FROM staged ON CONFLICT DO NOTHING
"""
_CLEARED_LINES = "SELECT batch_id, payee_id FROM staged WHERE status = 'cleared'"
_TO_CLEAR = """
    SELECT id FROM staged JOIN payments USING (batch_id, payee_id)
    WHERE staged.status = 'cleared' AND payments.status = 'issued'
"""
_NEWLY_RETURNED = """
    staged LEFT JOIN batch_line_returns USING (batch_id, payee_id)
    WHERE status = 'returned' AND returned_at IS NULL
"""
_RETURNED_IN_ALL = f"SELECT count(*), sum(amount_cents)::bigint FROM {_NEWLY_RETURNED}"
_TO_RETURN = f"""
    SELECT batch_id, payee_id, coalesce(reason, 'Returned by the bank: ' || reference)
    FROM {_NEWLY_RETURNED} ORDER BY date, row_number
"""


def import_bank_file(call: Call, file: Upload, *, validate_only: bool) -> ImportReport:
    def check_row(row: BankRow) -> Iterator[tuple[str, str]]:
        if row.date > call.today:
            yield "date", "must not be after today"

    importer = Importer(BankRow, check_row, _check, _write, _EXPORTED)
    return run_import(call, file, importer, validate_only=validate_only)


def _check(work: Work, findings: Findings) -> None:
    # It comes first, because a line's children are not all known until its batch is sealed.
    findings.add_selected(work.db, "batch_id", _NOT_SEALED)
    lock_selected_children(work.db, _CHILDREN)
    for column, query in _PROBLEMS.items():
        findings.add_selected(work.db, column, query)
    ((count, cents),) = work.db.execute(_RETURNED_IN_ALL, prepare=False).fetchall()
    if count:
        findings.notes.append(
            f"Lines that came back: {count:,}, for {format_dollars(cents)}. A return holds its"
            " payee, who is not paid again until `benefits payments payees release`."
        )


def _write(work: Work) -> Written:
    db = work.db
    recorded = db.execute(_RECORD, [work.actor, work.now], prepare=False).rowcount
    clear_lines(db, _CLEARED_LINES)
    for rows in fetch_in_chunks(db, _TO_CLEAR, _AT_ONCE):
        advance_payments(work, [payment_id for (payment_id,) in rows], PaymentStatus.CLEARED)
    for batch_id, payee_id, reason in db.execute(_TO_RETURN, prepare=False).fetchall():
        items = store.items_of_line(db, batch_id, payee_id)
        take_back(work, LineReturn(batch_id, payee_id, reason), items)
    return Written(recorded)
