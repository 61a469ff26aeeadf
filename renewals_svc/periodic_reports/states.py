"""The state machine of a cycle."""

from enum import Enum, auto

from common.errors import Reason, Refusal
from renewals_svc.periodic_reports.model import Action, Cycle, Status

# Short, so that each row of the table fits a line.
S = Status


class Step(Enum):
    INITIAL_NOTICE = auto()
    COMBINED_NOTICE = auto()
    MISSED_VCL_NOTICE = auto()
    LAPSE = auto()
    EXCUSE = auto()
    INCOMPLETE_FORM = auto()
    COMPLETE_FORM = auto()
    CHECKLIST = auto()
    VERIFICATION = auto()
    PROCESS = auto()
    CANCEL = auto()
    TERMINATE = auto()
    REOPEN_WITH_FORM = auto()
    REOPEN_WITH_VERIFICATION = auto()


UNFILED = (S.SCHEDULED, S.NOTICE_SENT, S.FORM_INCOMPLETE)
AWAITING_WORKER = (S.FORM_COMPLETE, S.VERIFIED)
OPEN = (*UNFILED, S.VCL_PENDING, *AWAITING_WORKER)
CLOSABLE = (S.NOTICE_SENT, S.FORM_INCOMPLETE, S.VCL_PENDING)

# Reinstating a certification also returns a cancelled or terminated cycle to the state it left.
# fmt: off
_TABLE: list[tuple[Step, tuple[S, ...], S]] = [
    # step                          from                              to
    (Step.INITIAL_NOTICE,           (S.SCHEDULED,),                   S.NOTICE_SENT),
    (Step.INITIAL_NOTICE,           (S.FORM_INCOMPLETE,),             S.FORM_INCOMPLETE),
    (Step.COMBINED_NOTICE,          (S.NOTICE_SENT,),                 S.NOTICE_SENT),
    (Step.COMBINED_NOTICE,          (S.FORM_INCOMPLETE,),             S.FORM_INCOMPLETE),
    (Step.MISSED_VCL_NOTICE,        (S.VCL_PENDING,),                 S.VCL_PENDING),
    (Step.LAPSE,                    (S.SCHEDULED, S.FORM_INCOMPLETE), S.MATERIALIZER_BEHIND),
    (Step.EXCUSE,                   UNFILED,                         S.CALENDAR_ELAPSED_AT_CUTOVER),
    (Step.INCOMPLETE_FORM,          UNFILED,                          S.FORM_INCOMPLETE),
    (Step.COMPLETE_FORM,            UNFILED,                          S.FORM_COMPLETE),
    (Step.CHECKLIST,                (S.FORM_COMPLETE,),               S.VCL_PENDING),
    (Step.VERIFICATION,             (S.VCL_PENDING,),                 S.VERIFIED),
    (Step.PROCESS,                  AWAITING_WORKER,                  S.PROCESSED),
    (Step.CANCEL,                   OPEN,                             S.CANCELLED),
    (Step.TERMINATE,                CLOSABLE,                         S.TERMINATED),
    (Step.REOPEN_WITH_FORM,         (S.TERMINATED,),                  S.FORM_COMPLETE),
    (Step.REOPEN_WITH_VERIFICATION, (S.TERMINATED,),                  S.VERIFIED),
]
# fmt: on
_NEXT = {(step, source): target for step, sources, target in _TABLE for source in sources}

_STEP_OF_ACTION = {
    Action.RECORD_FORM: Step.COMPLETE_FORM,
    Action.SEND_CHECKLIST: Step.CHECKLIST,
    Action.RECORD_VERIFICATION: Step.VERIFICATION,
    Action.COMPLETE: Step.PROCESS,
    Action.REOPEN: Step.REOPEN_WITH_FORM,
}


def allowed_actions(status: Status) -> list[Action]:
    return [action for action, step in _STEP_OF_ACTION.items() if (step, status) in _NEXT]


def status_after(step: Step, cycle: Cycle) -> Status:
    if target := _NEXT.get((step, cycle.status)):
        return target
    raise state_conflict(cycle)


def state_conflict(cycle: Cycle) -> Refusal:
    allowed = ", ".join(allowed_actions(cycle.status))
    return Refusal(
        Reason.PERIODIC_REPORT_STATE_CONFLICT,
        f"The periodic report is {cycle.status}, which allows "
        + (f"only: {allowed}." if allowed else "no action."),
        status=cycle.status,
        allowed_actions=allowed,
    )
