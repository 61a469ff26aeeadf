"""What periodic reports add to the server."""

from pathlib import Path

from common.application import Feature
from renewals_svc.change_reports.policy import load_income_limits
from renewals_svc.daily_check.run import daily_check_job
from renewals_svc.periodic_reports.casework import Casework
from renewals_svc.periodic_reports.invariants import INVARIANTS
from renewals_svc.periodic_reports.policy import ReportingPolicy
from renewals_svc.periodic_reports.servicer import PeriodicReportServicer
from renewals_svc.settings import RenewalsSettings


def periodic_reports_feature(
    settings: RenewalsSettings, policy_folder: Path, policy: ReportingPolicy
) -> Feature:
    casework = Casework(policy, load_income_limits(policy_folder))
    daily_check = daily_check_job(policy, settings.pr_tick_budget_secs)
    return Feature(
        servicers=[PeriodicReportServicer(policy, casework, daily_check)],
        jobs=[daily_check],
        invariants=INVARIANTS,
    )
