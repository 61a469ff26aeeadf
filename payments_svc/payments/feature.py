"""What payments add to the server."""

from common.application import Feature
from payments_svc.payments.invariants import INVARIANTS
from payments_svc.payments.servicer import PaymentServicer


def payments_feature() -> Feature:
    return Feature(servicers=[PaymentServicer()], invariants=INVARIANTS)
