"""Certifications for a test to start from."""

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
