"""What enrollments and issuance add to the server."""

from pathlib import Path

from common.application import Feature
from common.peer import Peer
from payments_svc.enrollments import invariants as enrollment_invariants
from payments_svc.enrollments.eligibility import Eligibility
from payments_svc.issuance import invariants
from payments_svc.issuance.issuance_run import IssuanceRun
from payments_svc.issuance.policy import load_issuance_policy
from payments_svc.issuance.servicer import EnrollmentServicer
from payments_svc.runs.schedule import scheduled_run
from payments_svc.settings import PaymentsSettings


def issuance_feature(settings: PaymentsSettings, policy_folder: Path, peer: Peer) -> Feature:
    eligibility, policy = Eligibility(peer), load_issuance_policy(policy_folder)
    issuer = scheduled_run(
        "snap-issuer",
        lambda today: IssuanceRun.of(eligibility, policy, today, None, whole_window=True),
        settings.snap_issuer_interval_seconds if policy else 0,
        settings.issuance_chunk_size,
    )
    return Feature(
        servicers=[EnrollmentServicer(eligibility, policy, settings.issuance_chunk_size)],
        jobs=[issuer],
        invariants=[*enrollment_invariants.INVARIANTS, *invariants.INVARIANTS],
    )
