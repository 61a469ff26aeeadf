"""CertificationService."""

from benefits.renewals.v1 import certifications_pb2 as pb
from common.call import Work
from common.errors import Reason, Refusal, found
from common.rpc.handlers import reads, writes
from common.rpc.messages import render
from common.rpc.requests import parse, parse_id
from renewals_svc.certifications import store
from renewals_svc.certifications.certify import certify
from renewals_svc.certifications.model import NewCertification


class CertificationServicer:
    service = pb.DESCRIPTOR.services_by_name["CertificationService"]

    @writes
    def CreateCertification(
        self, request: pb.CreateCertificationRequest, work: Work
    ) -> pb.SnapCertification:
        return render(pb.SnapCertification, certify(work, parse(request, NewCertification)))

    @reads
    def GetCertification(
        self, request: pb.GetCertificationRequest, work: Work
    ) -> pb.SnapCertification:
        certification = store.get(work.db, parse_id(request.id))
        return render(pb.SnapCertification, found(certification, "certification", request.id))

    @reads
    def GetActiveCertification(
        self, request: pb.GetActiveCertificationRequest, work: Work
    ) -> pb.SnapCertification:
        active = store.active_of(work.db, parse_id(request.household_id, "household_id"))
        if active is None:
            raise Refusal(Reason.NOT_FOUND, "The household has no active certification.")
        return render(pb.SnapCertification, active)
