"""`benefits payments exceptions`."""

from collections.abc import Iterable, Iterator
from typing import Annotated

import typer

from benefits.client import all_items
from benefits.payments.v1 import adjustments_pb2 as pb
from benefits.payments.v1.adjustments_pb2_grpc import AdjustmentServiceStub
from common.chunking import chunked
from common.cli.connection import stub
from common.cli.groups import command_group
from common.cli.options import AsJson, month_option, word_option
from common.cli.output import show, show_with_notes
from common.cli.spreadsheet import CsvOutput, all_rows, write_csv
from common.money import format_dollars

app = command_group("What a person must look into.")

_Child = Annotated[str, typer.Option(help="Only this child's.")]
_Payee = Annotated[str, typer.Option(help="Only this payee's.")]
_Month = Annotated[str | None, month_option("Only those for this month.")]
_Kind = Annotated[
    pb.ExceptionKind.ValueType | None, word_option(pb.ExceptionKind, "Only this kind.")
]
_Status = Annotated[
    pb.ExceptionStatus.ValueType | None, word_option(pb.ExceptionStatus, "Open unless given.")
]

_COLUMNS = ["id", "month", "kind", "difference_cents"]


@app.command("list")
def list_exceptions(
    child: _Child = "",
    payee: _Payee = "",
    month: _Month = None,
    kind: _Kind = None,
    status: _Status = None,
    as_json: AsJson = False,
) -> None:
    """List exceptions, oldest first."""
    request = pb.ListExceptionsRequest(
        child_id=child, payee_id=payee, month=month, kind=kind, status=status
    )
    found = all_items(stub(AdjustmentServiceStub).ListExceptions, request)
    show_exceptions(found, _COLUMNS, as_json)


@app.command()
def export(
    child: _Child = "",
    payee: _Payee = "",
    month: _Month = None,
    kind: _Kind = None,
    status: _Status = None,
    output: CsvOutput = None,
) -> None:
    """Write exceptions as CSV."""
    request = pb.ListExceptionsRequest(
        child_id=child, payee_id=payee, month=month, kind=kind, status=status
    )
    found = all_rows(stub(AdjustmentServiceStub).ListExceptions, request)
    write_csv(found, list(pb.PaymentException.DESCRIPTOR.fields_by_name), output)


def show_exceptions(
    found: Iterable[pb.PaymentException], columns: list[str], as_json: bool
) -> None:
    show_with_notes(found, columns, _notes, as_json)


def _notes(exception: pb.PaymentException) -> Iterator[str]:
    ids = {
        "Child": exception.child_id,
        "Payee": exception.payee_id,
        "Other payee": exception.other_payee_id,
        "Payment": exception.payment_id,
        "Agreement": exception.agreement_id,
        "Placement": exception.placement_id,
        "Other placement": exception.other_placement_id,
    }
    named = [f"{label} {value}" for label, value in ids.items() if value]
    yield from ("  ".join(pair) for pair in chunked(named, 2))
    if exception.owed_cents or exception.paid_cents:
        owed, paid = format_dollars(exception.owed_cents), format_dollars(exception.paid_cents)
        yield f"Owed {owed}, and sent {'an estimated ' * exception.estimated}{paid}."
    yield exception.change
    if exception.waived_by:
        yield f"Waived by {exception.waived_by}: {exception.waiver_reason}"
    elif exception.status == pb.EXCEPTION_STATUS_OPEN:
        yield exception.reason


@app.command()
def waive(
    exception_id: str, reason: Annotated[str, typer.Option(help="Why.")], as_json: AsJson = False
) -> None:
    """Accept an exception's exact difference."""
    show(
        stub(AdjustmentServiceStub).WaiveException(
            pb.WaiveExceptionRequest(id=exception_id, reason=reason)
        ),
        as_json,
    )
