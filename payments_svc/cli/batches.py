"""`benefits payments batches`."""

from typing import Annotated

import typer

from benefits.client import all_items
from benefits.payments.v1 import batches_pb2 as pb
from benefits.payments.v1.payments_pb2_grpc import PaymentServiceStub
from common.cli.asking import Etag, Yes, ask_then_send
from common.cli.connection import stub
from common.cli.groups import command_group
from common.cli.importing import CsvFile, IgnoredColumns, import_file
from common.cli.options import Preview, RequestId, Why, date_option
from common.cli.output import show, show_list, working
from common.cli.shared_options import limited, wants_json
from common.cli.spreadsheet import CsvOutput, all_rows, write_csv
from common.values.money import format_dollars
from common.values.pages import MAX_PAGE_SIZE
from payments_svc.cli.filters import OfPayee
from payments_svc.cli.handover_files import ITEM_COLUMNS, LINE_COLUMNS, export_batch
from payments_svc.cli.left_out import report

app = command_group("Batches of approved payments, and whether the bank paid them.")

_Returned = Annotated[bool, typer.Option("--returned", help="Only lines that the bank returned.")]

_BATCH_COLUMNS = ["id", "status", "issued_on", "line_count", "total_cents", "returned_cents"]
_BATCH_COLUMNS += ["outstanding_cents"]
_RETURN_COLUMNS = ["returned_at", "returned_by", "return_reason"]


@app.command()
def issue(
    preview: Preview = False, etag: Etag = "", yes: Yes = False, request_id: RequestId = None
) -> None:
    """Put all approved payments in a batch, or finish a batch that was interrupted.

    Exits 1 if any payment had to be left out.
    """
    request = pb.IssueBatchRequest(etag=etag, validate_only=preview, request_id=request_id)
    response = ask_then_send(
        stub(PaymentServiceStub).IssueBatch, request, "Checking each payment", unasked=yes
    )
    if not (wants_json() or response.HasField("batch")):
        print("Nothing can be issued, so there is no batch.\n")
    for hold in response.holds:
        if hold.in_open_batch_cents:
            typer.echo(
                f"Warning: Payee {hold.payee_id} was held after"
                f" {format_dollars(hold.in_open_batch_cents)} had joined this batch. Stop that"
                " line at the bank, and record it with `batches return`.",
                err=True,
            )
    report(response)


@app.command("list")
def list_batches(
    issued_from: Annotated[
        str | None, date_option("Only those issued on or after this day.", "--from")
    ] = None,
    through: Annotated[str | None, date_option("Only those issued on or before this day.")] = None,
) -> None:
    """List batches, newest first."""
    request = pb.ListBatchesRequest(issued_from=issued_from, issued_through=through)
    show_list(all_items(stub(PaymentServiceStub).ListBatches, request), _BATCH_COLUMNS)


@app.command()
def get(batch_id: str) -> None:
    """Show a batch and its control totals."""
    show(stub(PaymentServiceStub).GetBatch(pb.GetBatchRequest(id=batch_id)))


@app.command()
@limited
def lines(batch_id: str, payee: OfPayee = None, returned: _Returned = False) -> None:
    """List a batch's lines. A line is the total that the batch sends to one payee."""
    request = pb.ListBatchLinesRequest(
        batch_id=batch_id, payee_id=payee, returned_only=returned, page_size=MAX_PAGE_SIZE
    )
    show_list(
        all_items(stub(PaymentServiceStub).ListBatchLines, request),
        [*LINE_COLUMNS, "cleared", "cleared_on", *_RETURN_COLUMNS],
    )


@app.command()
@limited
def items(batch_id: str, payee: OfPayee = None) -> None:
    """List the payments, adjustments, offsets and refunds that make up a batch's lines."""
    request = pb.ListBatchItemsRequest(batch_id=batch_id, payee_id=payee, page_size=MAX_PAGE_SIZE)
    show_list(all_items(stub(PaymentServiceStub).ListBatchItems, request), ITEM_COLUMNS)


@app.command()
def unanswered(payee: OfPayee = None) -> None:
    """List the lines that the bank has neither cleared nor returned after 60 days.

    The server's settings can change the number of days.
    """
    request = pb.ListUnansweredLinesRequest(payee_id=payee, page_size=MAX_PAGE_SIZE)
    listed = all_items(stub(PaymentServiceStub).ListUnansweredLines, request)
    show_list(listed, ["issued_on", "batch_id", "payee_id", "amount_cents"])


@app.command(json=False)
def export(
    batch_id: str,
    by_item: Annotated[
        bool, typer.Option("--items", help="Write a row for each item, with its account.")
    ] = False,
    returned: _Returned = False,
    output: CsvOutput = None,
) -> None:
    """Write a batch as CSV, with a row for each payee. Exporting it again gives the same file."""
    if by_item and returned:
        raise typer.BadParameter("cannot be combined with --items", param_hint="--returned")
    if not returned:
        export_batch(batch_id, output, by_item=by_item)
        return
    request = pb.ListBatchLinesRequest(batch_id=batch_id, returned_only=True)
    columns = ["batch_id", *LINE_COLUMNS, *_RETURN_COLUMNS]
    write_csv(all_rows(stub(PaymentServiceStub).ListBatchLines, request), columns, output)


@app.command()
def clear(
    batch_id: Annotated[
        str, typer.Argument(help="The batch's id, to clear all of it.", show_default=False)
    ] = "",
    payment: Annotated[
        list[str] | None, typer.Option(help="A payment's id, instead of a batch. May be repeated.")
    ] = None,
) -> None:
    """Record that the bank has confirmed a batch, or some payments."""
    request = pb.ClearPaymentsRequest(batch_id=batch_id, payment_ids=payment)
    with working("Clearing"):
        response = stub(PaymentServiceStub).ClearPayments(request)
    show(response)


@app.command()
def reconcile(file: CsvFile, ignored: IgnoredColumns = None, preview: Preview = False) -> None:
    """Import the bank's file of cleared and returned lines.

    If any row has a problem, nothing is imported. Columns: batch_id, payee_id, amount, status
    (cleared or returned), date, reference. Optional: reason. A returned line has the same effects
    as `batches return`.
    """
    options = pb.ImportBankFileRequest(validate_only=preview)
    import_file(stub(PaymentServiceStub).ImportBankFile, options, file, ignored=ignored)


@app.command("return")
def return_line(
    batch_id: str,
    payee: Annotated[str, typer.Option(help="The id of the payee whose line was returned.")],
    reason: Why,
    request_id: RequestId = None,
) -> None:
    """Record that the bank returned or stopped a payee's whole line.

    The line's payments are voided, its offsets and refunds are undone, and the payee is put on
    hold. Generate those months again to write what is still owed. Another person must then run
    `payees release`.
    """
    request = pb.ReturnBatchLineRequest(
        batch_id=batch_id, payee_id=payee, reason=reason, request_id=request_id
    )
    show(stub(PaymentServiceStub).ReturnBatchLine(request))
    typer.echo(
        f"Note: Payee {payee} is on hold, and is sent nothing until another person runs `payees"
        " release`. If you enter this return again after a restore, its release was lost too.",
        err=True,
    )
