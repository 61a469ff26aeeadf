"""Runs that start unasked. They create money, so each is off until it is given an interval."""

from collections.abc import Callable
from datetime import date, timedelta

from common.jobs.job import Job
from payments_svc.runs.model import Run
from payments_svc.runs.runner import Task, perform


def scheduled_run(
    name: str, task_on: Callable[[date], Task], interval_seconds: int, chunk_size: int
) -> Job[Run | None]:
    return Job(
        name,
        lambda call: perform(call, task_on(call.today), chunk_size),
        every=timedelta(seconds=interval_seconds) if interval_seconds else None,
        finished=lambda run: run is not None and not run.counters.failed,
        needs_lease=False,
    )
