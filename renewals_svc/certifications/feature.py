"""What certifications add to the server."""

from common.application import Feature
from renewals_svc.certifications.servicer import CertificationServicer


def certifications_feature() -> Feature:
    return Feature(servicers=[CertificationServicer()])
