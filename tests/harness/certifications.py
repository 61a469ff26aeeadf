"""Certifications for a test to start from."""

from io import BytesIO

from benefits.client import file_chunks
from benefits.renewals.v1 import certifications_pb2 as pb
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from tests.harness.expect import an_id


def certification_request(start="2026-01-01", end="2026-12-31", **changes):
    fields = {
        "household_id": an_id(),
        "application_id": an_id(),
        "determination_id": an_id(),
        "certification_start_date": start,
        "certification_end_date": end,
        "certification_type": pb.CERTIFICATION_TYPE_STANDARD,
        "household_size": 3,
    }
    return pb.CreateCertificationRequest(**fields | changes)


def certify(renewals, start="2026-01-01", end="2026-12-31", **changes):
    request = certification_request(start, end, **changes)
    return renewals.stub(CertificationServiceStub).CreateCertification(request)


def reread(renewals, certification):
    request = pb.GetCertificationRequest(id=certification.id)
    return renewals.stub(CertificationServiceStub).GetCertification(request)


def amend(renewals, certification, start=None, end=None, reason="Keyed wrongly.", **fields):
    request = pb.AmendCertificationRequest(
        id=certification.id,
        certification_start_date=start,
        certification_end_date=end,
        reason=reason,
        **fields,
    )
    return renewals.stub(CertificationServiceStub, "supervisor").AmendCertification(request)


def hearing(renewals, certification, step):
    request = pb.RecordHearingRequest(
        id=certification.id, step=f"HEARING_STEP_{step.upper()}", reason="Hearing 26-114."
    )
    return renewals.stub(CertificationServiceStub, "supervisor").RecordHearing(request)


def actions_of(renewals, household_id):
    request = pb.ListCertificationActionsRequest(household_id=household_id)
    return list(renewals.stub(CertificationServiceStub).ListCertificationActions(request).items)


def terminate(renewals, certification, last_covered_day, reason="Moved out of state.", **fields):
    """With no advance notice, as the household has moved, unless `exemption` is None."""
    request = pb.TerminateCertificationRequest(
        id=certification.id,
        last_covered_day=last_covered_day,
        reason=reason,
        **{"exemption": "NOTICE_EXEMPTION_HOUSEHOLD_MOVED"} | fields,
    )
    return renewals.stub(CertificationServiceStub).TerminateCertification(request)


def retract(renewals, certification, reason="Keyed wrongly.", **fields):
    request = pb.RetractCertificationRequest(id=certification.id, reason=reason, **fields)
    return renewals.stub(CertificationServiceStub).RetractCertification(request)


def reinstate(renewals, certification, reason="The hearing went the household's way."):
    request = pb.ReinstateCertificationRequest(id=certification.id, reason=reason)
    return renewals.stub(CertificationServiceStub).ReinstateCertification(request)


def history_of(renewals, household_id):
    request = pb.ListCertificationsRequest(household_id=household_id)
    return list(renewals.stub(CertificationServiceStub).ListCertifications(request).items)


def active_of(renewals, household_id, **fields):
    request = pb.GetActiveCertificationRequest(household_id=household_id, **fields)
    return renewals.stub(CertificationServiceStub).GetActiveCertification(request)


def certification_row(start="2026-01-01", end="2026-12-31", **changes):
    """A row of an import file."""
    return {
        "certification_id": an_id(),
        "household_id": an_id(),
        "application_id": an_id(),
        "determination_id": an_id(),
        "certification_start_date": start,
        "certification_end_date": end,
        "certification_type": "standard",
        "household_size": 3,
    } | changes


def csv_of(rows):
    header = list({column: None for row in rows for column in row})
    lines = [header, *([str(row.get(column, "")) for column in header] for row in rows)]
    return "".join(",".join(cells) + "\n" for cells in lines).encode()


def import_certifications(renewals, rows, reports_handled_through="2026-02", **options):
    options["reports_handled_through"] = reports_handled_through
    chunks = file_chunks(BytesIO(csv_of(rows)))
    requests = (pb.ImportCertificationsRequest(chunk=chunk, **options) for chunk in chunks)
    return renewals.stub(CertificationServiceStub).ImportCertifications(requests)


def standing(renewals, certification):
    """Its status as a word, and its last day in force."""
    now = reread(renewals, certification)
    status = pb.CertificationStatus.Name(now.status).removeprefix("CERTIFICATION_STATUS_").lower()
    return status, now.last_day_in_force
