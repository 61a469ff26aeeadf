"""Assembles the renewals server from its features."""

from pathlib import Path

from common.application import Feature, ServerDefinition
from common.peer import Peer
from renewals_svc.caseload.feature import caseload_feature
from renewals_svc.certifications.feature import certifications_feature
from renewals_svc.change_reports.feature import change_reports_feature
from renewals_svc.nudges.feature import nudges_feature
from renewals_svc.periodic_reports.feature import periodic_reports_feature
from renewals_svc.periodic_reports.policy import load_reporting_policy
from renewals_svc.settings import RenewalsSettings
from renewals_svc.terminations.reinstating import certification_listener, erase_latest_gap


def build_features(settings: RenewalsSettings, policy_folder: Path, peer: Peer) -> list[Feature]:
    reporting = load_reporting_policy(policy_folder)
    listener = certification_listener(reporting)
    return [
        certifications_feature(listener, erase_latest_gap),
        periodic_reports_feature(settings, policy_folder, reporting, listener, peer),
        change_reports_feature(policy_folder),
        nudges_feature(policy_folder),
        caseload_feature(settings),
    ]


SERVER = ServerDefinition("renewals", "renewals_svc", RenewalsSettings, build_features)
