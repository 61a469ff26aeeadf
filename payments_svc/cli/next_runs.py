"""`benefits payments next-runs`: what would go out next, for an operator who is about to lift a
hold after a restore. It only previews and lists."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import typer
from google.protobuf.message import Message

from benefits.client import Reason, Refused, all_items
from benefits.payments.v1 import (
    adjustments_pb2,
    batches_pb2,
    debts_pb2,
    generation_pb2,
    issuances_pb2,
    payee_holds_pb2,
)
from benefits.payments.v1.adjustments_pb2_grpc import AdjustmentServiceStub
from benefits.payments.v1.debts_pb2_grpc import DebtServiceStub
from benefits.payments.v1.enrollments_pb2_grpc import EnrollmentServiceStub
from benefits.payments.v1.generation_pb2_grpc import GenerationServiceStub
from benefits.payments.v1.payee_holds_pb2_grpc import PayeeHoldServiceStub
from benefits.payments.v1.payments_pb2_grpc import PaymentServiceStub
from common.cli.connection import stub
from common.cli.groups import command_group
from common.cli.output import as_dict, show_list, working
from common.cli.shared_options import limited, wants_json
from payments_svc.cli.restorations import MISMATCH_COLUMNS

app = command_group()


class _Section(NamedTuple):
    name: str
    heading: str
    items: Sequence[Message]
    columns: Sequence[str]


@app.command()
@limited
def next_runs() -> None:
    """Show what the next runs would send that the last hand-overs did not. Writes nothing.

    Read it after a restore, before you lift the hold: an unexpected row is probably a change that
    was lost and must be entered again. Exits 1 if a part could not be shown.
    """
    raise typer.Exit(0 if show_next_runs() else 1)


def show_next_runs() -> bool:
    """Returns whether every part was shown. A part that is refused does not hide the others."""
    sections: list[_Section] = []
    problems = []
    for part in _snap, _subsidies, _per_diem, _batch, _waiting_for_a_person:
        try:
            with working("Previewing the next runs"):
                sections += part()
        except Refused as refused:
            if refused.reason != Reason.UNSUPPORTED_JURISDICTION:
                problems.append(f"Warning: A part could not be shown. {refused}")
    if wants_json():
        print(json.dumps({s.name: [as_dict(each) for each in s.items] for s in sections}, indent=2))
    else:
        for section in sections:
            print(f"{section.heading}:")
            show_list(section.items, section.columns)
            print()
    for problem in problems:
        typer.echo(problem, err=True)
    return not problems


def _snap() -> Iterator[_Section]:
    request = issuances_pb2.StreamOverissuancesRequest(
        with_mismatched_months=True, with_next_issuances=True
    )
    pages = list(stub(EnrollmentServiceStub).StreamOverissuances(request))
    yield _Section(
        "mismatched_months",
        "SNAP months that differ from a file that was read back, and get no supplement or refund",
        [each for page in pages for each in page.mismatched_months],
        MISMATCH_COLUMNS,
    )
    columns = ["household_id", "month", "amount_cents", "offset_cents", "refund_cents"]
    yield _Section(
        "next_issuances",
        "SNAP issuances that would go out by next month, and do not repeat the last file",
        [each for page in pages for each in page.next_issuances],
        [*columns, "last_month", "last_amount_cents"],
    )


_RUN_COLUMNS = ["first_month", "last_month", "counters.generated", "counters.generated_cents"]


def _subsidies() -> Iterator[_Section]:
    request = generation_pb2.GenerateSubsidyPaymentsRequest(whole_window=True, validate_only=True)
    run = stub(GenerationServiceStub).GenerateSubsidyPayments(request)
    heading = "Subsidies that the next run would write, for approval"
    yield _Section("subsidies", heading, [run] if run.counters.generated else [], _RUN_COLUMNS)


def _per_diem() -> Iterator[_Section]:
    request = generation_pb2.GeneratePerDiemPaymentsRequest(whole_window=True, validate_only=True)
    run = stub(GenerationServiceStub).GeneratePerDiemPayments(request)
    heading = "Per diem that the next run would write, for approval"
    yield _Section("per_diem", heading, [run] if run.counters.generated else [], _RUN_COLUMNS)


def _batch() -> Iterator[_Section]:
    found = stub(PaymentServiceStub).IssueBatch(batches_pb2.IssueBatchRequest(validate_only=True))
    yield _Section(
        "batch",
        "What the next batch would send. `list --status approved` has its payments",
        [found.batch] if found.HasField("batch") else [],
        ["line_count", "payments_cents", "adjustments_cents", "offsets_cents", "refunds_cents"],
    )


def _waiting_for_a_person() -> Iterator[_Section]:
    of_exceptions = adjustments_pb2.ListExceptionsRequest()
    yield _Section(
        "exceptions",
        "Children's open exceptions. Look for a lost term, rate or end date before you adjust",
        list(all_items(stub(AdjustmentServiceStub).ListExceptions, of_exceptions)),
        ["child_id", "month", "kind", "difference_cents"],
    )
    of_debts = debts_pb2.ListDebtsRequest(pending_only=True)
    yield _Section(
        "debts_with_proposals",
        "Debts with a refund or another proposal that waits for a second person",
        list(all_items(stub(DebtServiceStub).ListDebts, of_debts)),
        ["id", "balance_cents", "pending_proposal_id"],
    )
    of_holds = payee_holds_pb2.ListPayeeHoldsRequest()
    yield _Section(
        "payee_holds",
        "Payees on hold. Release again any who had been released before the restore",
        list(all_items(stub(PayeeHoldServiceStub).ListPayeeHolds, of_holds)),
        ["payee_id", "held_cents", "reason"],
    )
