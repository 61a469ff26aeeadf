"""Assembles the payments server from its features."""

from pathlib import Path

from common.application import Feature, ServerDefinition
from common.peer import Peer
from payments_svc.settings import PaymentsSettings


def build_features(settings: PaymentsSettings, policy_folder: Path, peer: Peer) -> list[Feature]:
    return []


SERVER = ServerDefinition("payments", "payments_svc", PaymentsSettings, build_features)
