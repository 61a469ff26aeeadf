"""What the sweep does to an agreement (Georgia DFCS Child Welfare Policy Manual 22.9). Pure."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, timedelta

from common.months import ONE_DAY
from common.values import Id
from payments_svc.agreements.model import AgreementStatus, History, Program, TransitionCause
from payments_svc.agreements.policy import SubsidyPolicy
from payments_svc.agreements.rules import is_suspended_for_review
from payments_svc.agreements.timeline import StatusChange
from payments_svc.placements.model import Placement


@dataclass(frozen=True)
class Step:
    agreement_id: Id
    child_id: Id
    status: AgreementStatus
    effective_date: date
    cause: TransitionCause


def next_step(
    history: History, placements: Iterable[Placement], policy: SubsidyPolicy, today: date
) -> Step | None:
    """A step comes at least a day after the latest status, so it may be tomorrow's, and wait.

    The handoff is asked first: a suspension dated today would keep it from its true date.
    """
    agreement, since = history.agreement, history.agreement.status_since
    if since is None or agreement.status is AgreementStatus.TERMINATED:
        return None

    def step(status: AgreementStatus, day: date, cause: TransitionCause) -> Step:
        return Step(agreement.id, agreement.child_id, status, max(day, since + ONE_DAY), cause)

    if agreement.program is Program.ERR and (
        takeover := takeover_date(history.standing, placements)
    ):
        return step(AgreementStatus.TERMINATED, takeover, TransitionCause.PERDIEM_HANDOFF)
    if agreement.next_review_due >= today:
        return None
    if agreement.status is AgreementStatus.ACTIVE:
        return step(AgreementStatus.SUSPENDED, today, TransitionCause.REVIEW_OVERDUE)
    if is_suspended_for_review(history) and since + timedelta(policy.review_lapse_days) <= today:
        return step(AgreementStatus.TERMINATED, today, TransitionCause.REVIEW_OVERDUE)
    return None


def takeover_date(standing: Iterable[StatusChange], placements: Iterable[Placement]) -> date | None:
    """A stay that was over when the agreement last became active has taken nothing over: the child
    came back to the relative."""
    active = [t.effective_date for t in standing if t.status == AgreementStatus.ACTIVE]
    starts = [
        placement.start_date
        for placement in placements
        if placement.start_date
        and not placement.retracted
        and (placement.end_date is None or placement.end_date > max(placement.start_date, *active))
    ]
    return min(starts, default=None)
