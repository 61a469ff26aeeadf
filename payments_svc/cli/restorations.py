"""The commands of `benefits payments issuances` for months that no run will settle."""

from typing import Annotated

import typer

from benefits.client import all_items
from benefits.payments.v1 import restorations_pb2 as pb
from benefits.payments.v1.enrollments_pb2_grpc import EnrollmentServiceStub
from benefits.payments.v1.issuances_pb2 import StreamOverissuancesRequest
from benefits.payments.v1.restorations_pb2_grpc import RestorationServiceStub
from common.cli.connection import stub
from common.cli.groups import command_group
from common.cli.options import RequestId, date_option, month_option, word_option
from common.cli.output import show, show_list
from common.cli.shared_options import limited, wants_json

app = command_group()

Household = Annotated[str, typer.Option(help="The household's id.")]
Why = Annotated[str, typer.Option(help="The reason, which is kept on record.")]

MISMATCH_COLUMNS = ["household_id", "month", "issued_cents", "owed_cents", "established_cents"]
MISMATCH_COLUMNS += ["handover_number"]


@app.command()
@limited
def lost(household: Annotated[str, typer.Option(help="Only this household's.")] = "") -> None:
    """List the months that are still owed and that no run will issue, until restored or waived."""
    request = StreamOverissuancesRequest(household_id=household, with_lost_months=True)
    pages = stub(EnrollmentServiceStub).StreamOverissuances(request)
    columns = ["household_id", "month", "issued_cents", "owed_cents", "restoration_id"]
    columns.append("is_estimate")
    show_list((item for page in pages for item in page.lost_months), columns)


@app.command()
def restore(
    household: Household,
    from_month: Annotated[str, month_option("The first lost month.", "--from")],
    reason: Why,
    through: Annotated[str | None, month_option("The last month, if there are several.")] = None,
    request_id: RequestId = None,
) -> None:
    """Ask that lost months be issued. Someone else must approve."""
    request = pb.RequestRestorationRequest(
        request_id=request_id,
        household_id=household,
        first_month=from_month,
        last_month=through,
        reason=reason,
    )
    show(stub(RestorationServiceStub).RequestRestoration(request))


@app.command()
@limited
def restorations(
    household: Annotated[str, typer.Option(help="Only this household's.")] = "",
    status: Annotated[
        pb.RestorationStatus.ValueType | None, word_option(pb.RestorationStatus, "Only these.")
    ] = None,
) -> None:
    """List restorations, oldest first."""
    request = pb.ListRestorationsRequest(household_id=household, status=status, page_size=1_000)
    columns = ["id", "household_id", "status", "months", "total_cents", "requested_by"]
    show_list(all_items(stub(RestorationServiceStub).ListRestorations, request), columns)


@app.command()
def approve(restoration_id: str, request_id: RequestId = None) -> None:
    """Approve a restoration, which issues it in a hand-over of its own."""
    _decide(restoration_id, pb.RESTORATION_STATUS_APPROVED, request_id)


@app.command()
def reject(restoration_id: str, request_id: RequestId = None) -> None:
    """Reject a restoration. Its months stay listed."""
    _decide(restoration_id, pb.RESTORATION_STATUS_REJECTED, request_id)


@app.command()
def waive(
    household: Household,
    month: Annotated[str, month_option("The month that is overissued or lost.")],
    reason: Why,
    loss_known_on: Annotated[
        str | None,
        date_option("For a lost month, the day that the household asked or the agency found out."),
    ] = None,
    withdraw: Annotated[
        bool, typer.Option("--withdraw", help="Take back the month's waiver, or its proposal.")
    ] = False,
    request_id: RequestId = None,
) -> None:
    """Waive a month in `overissued` or `lost`. It is listed again if its amounts change."""
    request = pb.WaiveMonthRequest(
        request_id=request_id,
        household_id=household,
        month=month,
        reason=reason,
        loss_known_on=loss_known_on,
        withdraw=withdraw,
    )
    waiver = stub(RestorationServiceStub).WaiveMonth(request)
    show(waiver)
    if waiver.status == pb.MONTH_WAIVER_STATUS_PROPOSED and not wants_json():
        print("\nThis takes two people. Another supervisor must run the same command.")


@app.command()
@limited
def mismatched(household: Annotated[str, typer.Option(help="Only this household's.")] = "") -> None:
    """List the months for which a hand-over that was read back differs from the facts.

    They get no supplement or refund until you enter the lost facts again, or `accept` those on
    file.
    """
    request = StreamOverissuancesRequest(household_id=household, with_mismatched_months=True)
    pages = stub(EnrollmentServiceStub).StreamOverissuances(request)
    show_list((item for page in pages for item in page.mismatched_months), MISMATCH_COLUMNS)


@app.command()
def accept(
    household: Household,
    month: Annotated[str, month_option("The month that is mismatched.")],
    reason: Why,
    withdraw: Annotated[bool, typer.Option("--withdraw", help="Take back the acceptance.")] = False,
    request_id: RequestId = None,
) -> None:
    """Accept that the facts of a mismatched month are right, so that the next run acts on them."""
    request = pb.WaiveMonthRequest(
        request_id=request_id,
        household_id=household,
        month=month,
        reason=reason,
        accept_facts=True,
        withdraw=withdraw,
    )
    show(
        stub(RestorationServiceStub).WaiveMonth(request),
        hidden=["status", "waived_by", "waived_at"],
    )
    if not wants_json():
        print("\nThe acceptance is withdrawn." if withdraw else "\nThe facts are accepted.")


def _decide(key: str, decision: pb.RestorationStatus.ValueType, request_id: str | None) -> None:
    request = pb.DecideRestorationRequest(request_id=request_id, id=key, decision=decision)
    show(stub(RestorationServiceStub).DecideRestoration(request))
