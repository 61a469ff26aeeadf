"""Assembles the payments server from its features."""

from pathlib import Path

from common.application import Feature, ServerDefinition
from common.peer import Peer
from payments_svc.adjustments.feature import adjustments_feature
from payments_svc.adverse_actions.feature import adverse_actions_feature
from payments_svc.agreements.feature import agreements_feature
from payments_svc.agreements.policy import load_subsidy_policy
from payments_svc.generation.feature import generation_feature
from payments_svc.issuance.feature import issuance_feature
from payments_svc.payments.feature import payments_feature
from payments_svc.placements.feature import placements_feature
from payments_svc.placements.policy import load_perdiem_policy
from payments_svc.settings import PaymentsSettings


def build_features(settings: PaymentsSettings, policy_folder: Path, peer: Peer) -> list[Feature]:
    subsidies = load_subsidy_policy(policy_folder)
    perdiem = load_perdiem_policy(policy_folder)
    return [
        agreements_feature(settings, subsidies),
        placements_feature(perdiem),
        generation_feature(settings, subsidies, perdiem),
        payments_feature(settings.run_chunk_size),
        adjustments_feature(),
        issuance_feature(settings, policy_folder, peer),
        adverse_actions_feature(settings, peer),
    ]


SERVER = ServerDefinition("payments", "payments_svc", PaymentsSettings, build_features)
