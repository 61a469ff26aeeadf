"""What generation adds to the server."""

from datetime import timedelta

from common.application import Feature
from common.call import Call
from common.jobs.job import Job
from payments_svc.agreements.policy import SubsidyPolicy
from payments_svc.generation.servicer import GenerationServicer
from payments_svc.generation.subsidy_run import SubsidyRun
from payments_svc.runs.model import Run
from payments_svc.runs.runner import perform
from payments_svc.settings import PaymentsSettings


def generation_feature(settings: PaymentsSettings, policy: SubsidyPolicy | None) -> Feature:
    return Feature(
        servicers=[GenerationServicer(policy, settings.run_chunk_size)],
        jobs=[_subsidy_generator(settings, policy)],
    )


def _subsidy_generator(settings: PaymentsSettings, policy: SubsidyPolicy | None) -> Job[Run | None]:
    def tick(call: Call) -> Run | None:
        task = SubsidyRun.of(policy, call.today, None, whole_window=True)
        return perform(call, task, settings.run_chunk_size)

    seconds = settings.subsidy_generator_interval_seconds
    return Job(
        "subsidy-generator",
        tick,
        every=timedelta(seconds=seconds) if seconds and policy else None,
        finished=lambda run: run is not None and not run.counters.failed,
        needs_lease=False,
    )
