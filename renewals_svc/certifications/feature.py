"""What certifications add to the server."""

from common.application import Feature
from renewals_svc.certifications.changes import ChangeListener
from renewals_svc.certifications.closing import GapEraser
from renewals_svc.certifications.invariants import INVARIANTS
from renewals_svc.certifications.servicer import CertificationServicer


def certifications_feature(listener: ChangeListener, erase_gap: GapEraser) -> Feature:
    return Feature(servicers=[CertificationServicer(listener, erase_gap)], invariants=INVARIANTS)
