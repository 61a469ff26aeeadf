"""What periodic reports add to the server, with their terminations and redeterminations."""

from pathlib import Path

from benefits.payments.v1.adverse_actions_pb2_grpc import AdverseActionServiceStub
from common.application import Feature
from common.peer import Peer
from renewals_svc.certifications.changes import ChangeListener
from renewals_svc.change_reports.policy import load_income_limits
from renewals_svc.daily_check.run import daily_check_job
from renewals_svc.periodic_reports.casework import Casework
from renewals_svc.periodic_reports.invariants import INVARIANTS
from renewals_svc.periodic_reports.policy import ReportingPolicy
from renewals_svc.periodic_reports.servicer import PeriodicReportServicer
from renewals_svc.settings import RenewalsSettings
from renewals_svc.terminations.closures import Closures
from renewals_svc.terminations.invariants import INVARIANTS as TERMINATION_INVARIANTS
from renewals_svc.terminations.reopening import Reopening
from renewals_svc.terminations.subscriptions import subscriptions
from renewals_svc.terminations.workdays import load_workdays


def periodic_reports_feature(
    settings: RenewalsSettings,
    policy_folder: Path,
    policy: ReportingPolicy,
    listener: ChangeListener,
    peer: Peer,
) -> Feature:
    casework = Casework(policy, load_income_limits(policy_folder))
    closures = Closures(policy, listener)
    payments = AdverseActionServiceStub(peer.channel)
    reopening = Reopening(policy, load_workdays(policy_folder), listener, payments)
    daily_check = daily_check_job(policy, settings.pr_tick_budget_secs)
    return Feature(
        servicers=[PeriodicReportServicer(policy, casework, closures, reopening, daily_check)],
        jobs=[daily_check],
        subscriptions=subscriptions(closures, reopening),
        invariants=[*INVARIANTS, *TERMINATION_INVARIANTS],
    )
