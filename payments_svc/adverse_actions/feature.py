"""What adverse actions add to the server."""

from datetime import timedelta

from benefits.renewals.v1.periodic_reports_pb2_grpc import PeriodicReportServiceStub
from common.application import Feature
from common.jobs.job import Job
from common.peer import Peer
from payments_svc.adverse_actions.invariants import INVARIANTS
from payments_svc.adverse_actions.servicer import AdverseActionServicer
from payments_svc.adverse_actions.subscriptions import SUBSCRIPTIONS
from payments_svc.adverse_actions.sweep import EnactSweep
from payments_svc.settings import PaymentsSettings


def adverse_actions_feature(settings: PaymentsSettings, peer: Peer) -> Feature:
    sweep = EnactSweep(PeriodicReportServiceStub(peer.channel))
    every = timedelta(seconds=settings.enact_sweep_interval_seconds)
    job = Job("enact-sweep", sweep.run, every=every or None)
    return Feature(
        servicers=[AdverseActionServicer(sweep, job)],
        jobs=[job],
        subscriptions=SUBSCRIPTIONS,
        invariants=INVARIANTS,
    )
