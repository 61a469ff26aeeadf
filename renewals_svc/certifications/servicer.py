"""CertificationService."""

from benefits.renewals.v1 import certifications_pb2 as pb
from common.call import Work
from common.errors import Reason, Refusal, found
from common.rpc.handlers import reads, writes
from common.rpc.messages import render
from common.rpc.requests import parse, parse_id
from renewals_svc.certifications import closing, store
from renewals_svc.certifications.certify import certify
from renewals_svc.certifications.changes import ChangeListener
from renewals_svc.certifications.model import CaseClosure, Correction, NewCertification


class CertificationServicer:
    service = pb.DESCRIPTOR.services_by_name["CertificationService"]

    def __init__(self, listener: ChangeListener) -> None:
        self._listener = listener

    @writes
    def CreateCertification(
        self, request: pb.CreateCertificationRequest, work: Work
    ) -> pb.SnapCertification:
        created = certify(work, parse(request, NewCertification), self._listener)
        return render(pb.SnapCertification, created)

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

    @writes
    def TerminateCertification(
        self, request: pb.TerminateCertificationRequest, work: Work
    ) -> pb.SnapCertification:
        asked = parse(request, CaseClosure)
        named = store.get_locked(work.db, asked.id)
        closed = closing.close_case(
            work, named, asked.last_covered_day, asked.reason, self._listener
        )
        return render(pb.SnapCertification, closed)

    @writes
    def RetractCertification(
        self, request: pb.RetractCertificationRequest, work: Work
    ) -> pb.SnapCertification:
        asked = parse(request, Correction)
        named = store.get_locked(work.db, asked.id)
        retracted = closing.retract(work, named, asked.reason, self._listener)
        return render(pb.SnapCertification, retracted)

    @writes
    def ReinstateCertification(
        self, request: pb.ReinstateCertificationRequest, work: Work
    ) -> pb.SnapCertification:
        asked = parse(request, Correction)
        named = store.get_locked(work.db, asked.id)
        reinstated = closing.reinstate(work, named, asked.reason, self._listener)
        return render(pb.SnapCertification, reinstated)
