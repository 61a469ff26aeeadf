"""What payments add to the server."""

from common.application import Feature
from payments_svc.batches.invariants import INVARIANTS as BATCH_INVARIANTS
from payments_svc.payments.invariants import INVARIANTS
from payments_svc.payments.servicer import PaymentServicer


def payments_feature(chunk_size: int) -> Feature:
    return Feature(
        servicers=[PaymentServicer(chunk_size)], invariants=[*INVARIANTS, *BATCH_INVARIANTS]
    )
