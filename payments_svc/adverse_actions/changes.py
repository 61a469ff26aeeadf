"""Saves changes to adverse actions, with their enrollments and events."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from google.protobuf.message import Message

from benefits.payments.v1 import adverse_actions_pb2 as pb
from common.call import Work
from common.events.outbox import emit_many
from common.rpc.messages import render
from common.values import Id
from payments_svc.adverse_actions import store
from payments_svc.adverse_actions.model import CLOSED, AdverseAction, Status
from payments_svc.enrollments import store as enrollments
from payments_svc.enrollments.model import EnrollmentStatus

Step = Callable[[AdverseAction], AdverseAction]

_EVENTS: dict[Status, type[Message]] = {
    Status.ENACTED: pb.AdverseActionEnacted,
    Status.VETOED: pb.AdverseActionStopped,
    Status.CANCELLED: pb.AdverseActionStopped,
    Status.REOPENED: pb.AdverseActionReopened,
}


def apply(work: Work, actions: Iterable[AdverseAction], step: Step) -> list[AdverseAction]:
    """Takes actions read under their households' locks, and returns them as they then stand."""
    standing, changed = [], []
    for before in actions:
        if (after := step(before)) != before:
            after = replace(after, updated_at=work.now)
            changed.append(after)
            _carry_enrollment(work, before, after)
        standing.append(after)
    if changed:
        store.save(work.db, changed)
        emit_many(work, map(event_about, changed))
    return standing


def apply_one(work: Work, action: AdverseAction, step: Step) -> AdverseAction:
    return apply(work, [action], step)[0]


def event_about(action: AdverseAction) -> tuple[Id, Message]:
    kind = _EVENTS.get(action.status, pb.AdverseActionUpdated)
    return action.household_id, render(kind, action, adverse_action_id=action.id)


def _carry_enrollment(work: Work, before: AdverseAction, after: AdverseAction) -> None:
    if (is_closed := after.status in CLOSED) != (before.status in CLOSED):
        status = EnrollmentStatus.CLOSED if is_closed else EnrollmentStatus.ACTIVE
        enrollments.set_status(work.db, after.certification_id, status)
