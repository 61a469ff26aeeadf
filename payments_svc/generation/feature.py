"""What generation adds to the server."""

from common.application import Feature
from payments_svc.agreements.policy import SubsidyPolicy
from payments_svc.generation.perdiem_run import PerDiemRun
from payments_svc.generation.servicer import GenerationServicer
from payments_svc.generation.subsidy_run import SubsidyRun
from payments_svc.placements.policy import PerDiemPolicy
from payments_svc.runs.schedule import scheduled_run
from payments_svc.settings import PaymentsSettings


def generation_feature(
    settings: PaymentsSettings, subsidies: SubsidyPolicy | None, perdiem: PerDiemPolicy
) -> Feature:
    subsidy_generator = scheduled_run(
        "subsidy-generator",
        lambda today: SubsidyRun.of(subsidies, today, None, whole_window=True),
        settings.subsidy_generator_interval_seconds if subsidies else 0,
        settings.run_chunk_size,
    )
    perdiem_generator = scheduled_run(
        "perdiem-generator",
        lambda today: PerDiemRun.of(perdiem, today, None, whole_window=True),
        settings.perdiem_generator_interval_seconds,
        settings.run_chunk_size,
    )
    return Feature(
        servicers=[GenerationServicer(subsidies, perdiem, settings.run_chunk_size)],
        jobs=[subsidy_generator, perdiem_generator],
    )
