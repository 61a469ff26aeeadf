"""Recording a worker's decision on a nudge."""

from benefits.renewals.v1.nudges_pb2 import NudgeActedOn
from common.call import Work
from common.errors import found
from common.events.outbox import emit
from common.rpc.messages import render
from renewals_svc.nudges import store
from renewals_svc.nudges.model import Decision, Nudge
from renewals_svc.worker_queues.rules import decider


def act_on_nudge(work: Work, decision: Decision) -> Nudge:
    actor = decider(work.caller, decision.action_by)
    decided = store.decide_if_pending(work.db, decision, actor, work.now)
    nudge = found(decided, "pending nudge", decision.id)
    emit(work, nudge.household_id, render(NudgeActedOn, nudge, nudge_id=nudge.id))
    return nudge
