"""What certifications add to the server."""

from common.application import Feature
from renewals_svc.certifications.changes import ChangeListener
from renewals_svc.certifications.invariants import INVARIANTS
from renewals_svc.certifications.servicer import CertificationServicer


def certifications_feature(listener: ChangeListener) -> Feature:
    return Feature(servicers=[CertificationServicer(listener)], invariants=INVARIANTS)
