"""What nudges add to the server."""

from pathlib import Path

from common.application import Feature
from renewals_svc.nudges.policy import load_materiality_policy
from renewals_svc.nudges.servicer import NudgeServicer


def nudges_feature(policy_folder: Path) -> Feature:
    return Feature(servicers=[NudgeServicer(load_materiality_policy(policy_folder))])
