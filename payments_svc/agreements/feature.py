"""What the agreement ledger adds to the server."""

from common.application import Feature
from payments_svc.agreements.invariants import INVARIANTS
from payments_svc.agreements.policy import SubsidyPolicy
from payments_svc.agreements.servicer import AgreementServicer
from payments_svc.agreements.sweep.run import sweep_job
from payments_svc.settings import PaymentsSettings


def agreements_feature(settings: PaymentsSettings, policy: SubsidyPolicy | None) -> Feature:
    return Feature(
        servicers=[AgreementServicer(policy)],
        jobs=[sweep_job(policy, settings.agreement_sweep_interval_seconds)],
        invariants=INVARIANTS,
    )
