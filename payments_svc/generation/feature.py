"""What generation adds to the server."""

from collections.abc import Callable
from datetime import date, timedelta

from common.application import Feature
from common.jobs.job import Job
from payments_svc.agreements.policy import SubsidyPolicy
from payments_svc.generation.perdiem_run import PerDiemRun
from payments_svc.generation.servicer import GenerationServicer
from payments_svc.generation.subsidy_run import SubsidyRun
from payments_svc.placements.policy import PerDiemPolicy
from payments_svc.runs.model import Run
from payments_svc.runs.runner import Task, perform
from payments_svc.settings import PaymentsSettings


def generation_feature(
    settings: PaymentsSettings, subsidies: SubsidyPolicy | None, perdiem: PerDiemPolicy
) -> Feature:
    subsidy_generator = _generator(
        "subsidy-generator",
        lambda today: SubsidyRun.of(subsidies, today, None, whole_window=True),
        settings.subsidy_generator_interval_seconds if subsidies else 0,
        settings.run_chunk_size,
    )
    perdiem_generator = _generator(
        "perdiem-generator",
        lambda today: PerDiemRun.of(perdiem, today, None, whole_window=True),
        settings.perdiem_generator_interval_seconds,
        settings.run_chunk_size,
    )
    return Feature(
        servicers=[GenerationServicer(subsidies, perdiem, settings.run_chunk_size)],
        jobs=[subsidy_generator, perdiem_generator],
    )


def _generator(
    name: str, task_on: Callable[[date], Task], interval_seconds: int, chunk_size: int
) -> Job[Run | None]:
    return Job(
        name,
        lambda call: perform(call, task_on(call.today), chunk_size),
        every=timedelta(seconds=interval_seconds) if interval_seconds else None,
        finished=lambda run: run is not None and not run.counters.failed,
        needs_lease=False,
    )
