"""What change reports add to the server."""

from pathlib import Path

from common.application import Feature
from renewals_svc.change_reports.policy import load_income_limits
from renewals_svc.change_reports.servicer import ChangeReportServicer


def change_reports_feature(policy_folder: Path) -> Feature:
    limits = load_income_limits(policy_folder)
    return Feature(
        servicers=[ChangeReportServicer(limits)], policy_horizons={"income_limits": limits.horizon}
    )
