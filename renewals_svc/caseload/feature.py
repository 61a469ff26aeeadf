"""What caseload reporting adds to the server."""

from datetime import timedelta
from functools import partial

from common.application import Feature
from common.jobs.job import Job
from renewals_svc.caseload.servicer import CaseloadServicer
from renewals_svc.caseload.snapshots import reap
from renewals_svc.caseload.trend import ROLLUP_JOB
from renewals_svc.settings import RenewalsSettings


def caseload_feature(settings: RenewalsSettings) -> Feature:
    retention = timedelta(days=settings.universe_snapshot_retention_days)
    reaper = Job.daily("snapshot-reaper", partial(reap, retention=retention))
    return Feature(servicers=[CaseloadServicer()], jobs=[ROLLUP_JOB, reaper])
