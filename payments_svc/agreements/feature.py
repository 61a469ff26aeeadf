"""What the agreement ledger adds to the server."""

from common.application import Feature
from payments_svc.agreements.invariants import INVARIANTS
from payments_svc.agreements.policy import SubsidyPolicy
from payments_svc.agreements.servicer import AgreementServicer


def agreements_feature(policy: SubsidyPolicy | None) -> Feature:
    return Feature(servicers=[AgreementServicer(policy)], invariants=INVARIANTS)
