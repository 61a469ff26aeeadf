"""Agreements for a test to start from. Programs and statuses are words: "sg", "suspended"."""

from io import BytesIO

from benefits.client import all_items, file_chunks
from benefits.payments.v1 import agreements_pb2 as pb
from benefits.payments.v1.agreements_pb2_grpc import AgreementServiceStub
from tests.harness.expect import an_id


def ledger(payments, role="admin"):
    return payments.stub(AgreementServiceStub, role)


def agreement_request(start="2026-01-01", program="err", **changes):
    """$700 a month. A guardianship also needs `transfer_date`."""
    fields = {
        "child_id": an_id(),
        "payee_id": an_id(),
        "program": f"SUBSIDY_PROGRAM_{program.upper()}",
        "start_date": start,
        "monthly_amount_cents": 700_00,
    }
    return pb.CreateAgreementRequest(**fields | changes)


def create_agreement(payments, start="2026-01-01", program="err", **changes):
    """Active from `start`, unless `pending=True`."""
    return ledger(payments).CreateAgreement(agreement_request(start, program, **changes))


def transition(payments, agreement, status, on, **fields):
    request = pb.TransitionAgreementStatusRequest(
        agreement_id=agreement.id,
        status=f"AGREEMENT_STATUS_{status.upper()}",
        effective_date=on,
        **fields,
    )
    return ledger(payments).TransitionAgreementStatus(request)


def retract(payments, agreement, sequence=None, reason="Keyed in error."):
    """By default, the latest transition that stands."""
    if sequence is None:
        transitions = reread(payments, agreement).transitions
        sequence = max(each.sequence for each in transitions if not each.retracted_by)
    request = pb.RetractStatusTransitionRequest(
        agreement_id=agreement.id, sequence=sequence, reason=reason
    )
    return ledger(payments).RetractStatusTransition(request)


def retract_entry(payments, agreement, reason="Keyed in error.", **fields):
    """Give `term_revision` or `review_sequence`."""
    request = pb.RetractAgreementEntryRequest(agreement_id=agreement.id, reason=reason, **fields)
    return ledger(payments).RetractAgreementEntry(request)


def revise(payments, agreement, on, monthly_amount_cents=None, **fields):
    request = pb.AppendTermRevisionRequest(
        agreement_id=agreement.id,
        effective_date=on,
        monthly_amount_cents=monthly_amount_cents,
        **fields,
    )
    return ledger(payments).AppendTermRevision(request)


def review(payments, agreement, **fields):
    request = pb.CompleteReviewRequest(agreement_id=agreement.id, **fields)
    return ledger(payments).CompleteReview(request)


def get_agreement(payments, agreement_id):
    return ledger(payments).GetAgreement(pb.GetAgreementRequest(id=agreement_id))


def reread(payments, agreement):
    return get_agreement(payments, agreement.id)


def list_agreements(payments, **filters):
    return list(all_items(ledger(payments).ListAgreements, pb.ListAgreementsRequest(**filters)))


def import_row(**changes):
    """One row of a file, by column."""
    row = {
        "agreement_id": an_id(),
        "child_id": an_id(),
        "payee_id": an_id(),
        "program": "err",
        "start_date": "2025-01-01",
        "monthly_amount": "700.00",
    }
    return row | changes


def csv_of(rows):
    header = list(dict.fromkeys(column for row in rows for column in row))
    lines = [header, *([row.get(column, "") for column in header] for row in rows)]
    return "".join(",".join(line) + "\n" for line in lines).encode()


def import_agreements(payments, rows, paid_through="2026-02", **options):
    """`rows` is a list of `import_row`s, or a file's bytes."""
    file = BytesIO(rows if isinstance(rows, bytes) else csv_of(rows))
    return ledger(payments).ImportAgreements(
        pb.ImportAgreementsRequest(chunk=chunk, paid_through=paid_through, **options)
        for chunk in file_chunks(file)
    )
