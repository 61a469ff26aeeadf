"""What enrollments and issuance add to the server."""

from datetime import timedelta
from pathlib import Path

from common.application import Feature
from common.call import Call
from common.jobs.job import Job
from common.peer import Peer
from payments_svc.enrollments import invariants as enrollment_invariants
from payments_svc.enrollments.eligibility import Eligibility
from payments_svc.issuance import invariants
from payments_svc.issuance.issuance_run import IssuanceRun
from payments_svc.issuance.policy import load_issuance_policy, proration_minimum_cents
from payments_svc.issuance.servicer import EnrollmentServicer
from payments_svc.runs.model import Run
from payments_svc.runs.runner import perform
from payments_svc.runs.window import months_to_judge
from payments_svc.settings import PaymentsSettings


def issuance_feature(settings: PaymentsSettings, policy_folder: Path, peer: Peer) -> Feature:
    eligibility, policy = Eligibility(peer), load_issuance_policy(policy_folder)

    def tick(call: Call) -> Run | None:
        months = months_to_judge(None, call.today, whole_window=True)
        task = IssuanceRun(eligibility, proration_minimum_cents(policy), months)
        return perform(call, task, settings.issuance_chunk_size)

    seconds = settings.snap_issuer_interval_seconds
    issuer = Job(
        "snap-issuer",
        tick,
        every=timedelta(seconds=seconds) if seconds and policy else None,
        finished=lambda run: run is not None and not run.counters.failed,
        needs_lease=False,
    )
    return Feature(
        servicers=[EnrollmentServicer(eligibility, policy, settings.issuance_chunk_size)],
        jobs=[issuer],
        invariants=[*enrollment_invariants.INVARIANTS, *invariants.INVARIANTS],
    )
