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


def terminate(renewals, certification, last_covered_day, reason="Moved out of state."):
    request = pb.TerminateCertificationRequest(
        id=certification.id, last_covered_day=last_covered_day, reason=reason
    )
    return renewals.stub(CertificationServiceStub).TerminateCertification(request)


def retract(renewals, certification, reason="Keyed wrongly."):
    request = pb.RetractCertificationRequest(id=certification.id, reason=reason)
    return renewals.stub(CertificationServiceStub).RetractCertification(request)


def reinstate(renewals, certification, reason="The hearing went the household's way."):
    request = pb.ReinstateCertificationRequest(id=certification.id, reason=reason)
    return renewals.stub(CertificationServiceStub).ReinstateCertification(request)
