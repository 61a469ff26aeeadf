"""Continuing benefits while a household appeals, and the hearing's result (7 CFR 273.15(k)).

A hearing is recorded as two actions on the certification. The first undoes the contested closure or
amendment, and stores its details. The second is the result, which applies the closure or amendment
again if the agency wins.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from benefit_rules.notice import HearingStep
from benefits.renewals.v1.certification_events_pb2 import HearingRecorded
from common.call import Work
from common.errors import Reason, Refusal
from common.events.outbox import emit
from common.rpc.messages import render
from renewals_svc.certifications import actions, changes, rules, store
from renewals_svc.certifications.changes import Recorder
from renewals_svc.certifications.closing import termination_on
from renewals_svc.certifications.model import (
    ActionKind,
    Certification,
    CertificationAction,
    CertificationStatus,
    Change,
    Hearing,
    TerminationCause,
)

_KINDS = {
    HearingStep.CONTINUE_BENEFITS: ActionKind.BENEFITS_CONTINUED,
    HearingStep.HOUSEHOLD_WON: ActionKind.HOUSEHOLD_WON,
    HearingStep.AGENCY_UPHELD: ActionKind.AGENCY_UPHELD,
}

# The action's fields that store the contested closure or dates.
_Facts = dict[str, Any]


@dataclass(frozen=True)
class Hearings:
    recorder: Recorder

    def record(self, work: Work, asked: Hearing) -> Certification:
        named = store.get_locked(work.db, asked.id)
        record = store.actions_on(work.db, named)
        if asked.step is HearingStep.CONTINUE_BENEFITS:
            facts = self._continue_benefits(work, named, record)
        else:
            contested = _awaiting_result(record)
            facts = {"last_covered_day": contested.last_covered_day}
            if asked.step is HearingStep.AGENCY_UPHELD:
                facts |= self._uphold(work, named, contested)
        action = actions.action_on(work, named, _KINDS[asked.step], asked.reason, **facts)
        store.add_actions(work.db, [action])
        changed = store.get_locked(work.db, named.id)
        step = f"HEARING_STEP_{asked.step.upper()}"
        event = render(HearingRecorded, changed, certification_id=named.id, step=step)
        emit(work, named.household_id, event)
        return changed

    def _continue_benefits(
        self, work: Work, named: Certification, record: Sequence[CertificationAction]
    ) -> _Facts:
        if named.status is not CertificationStatus.TERMINATED:
            return self._put_dates_back(work, named, _contestable_amendment(named, record))
        before = store.history_of(work.db, named.household_id)
        after = rules.with_reinstated(before, named)
        self.recorder.save(work, changes.revisions(before, after, Change.REINSTATED))
        return {"last_covered_day": named.last_covered_day}

    def _uphold(self, work: Work, named: Certification, contested: CertificationAction) -> _Facts:
        if (day := contested.last_covered_day) is None:
            return self._put_dates_back(work, named, contested) if named.covers_a_day else {}
        before = store.history_of(work.db, named.household_id)
        reached = [
            period
            for period in before
            if period.id == named.id
            or (period.created_at <= contested.action_at and day < period.last_day_in_force)
        ]
        termination = termination_on(work, TerminationCause.CASE_CLOSED, day)
        after = rules.with_closure_applied(before, reached, termination)
        self.recorder.save(work, changes.revisions(before, after, Change.TERMINATED))
        return {}

    def _put_dates_back(
        self, work: Work, named: Certification, entry: CertificationAction
    ) -> _Facts:
        """Sets the period's dates back to what they were before the action `entry`."""
        period = replace(
            named,
            certification_start_date=entry.previous_start_date or named.certification_start_date,
            certification_end_date=entry.previous_end_date or named.certification_end_date,
        )
        if period != named:
            before = store.history_of(work.db, named.household_id)
            after = rules.with_amended(before, replace(period, amended_at=work.now))
            self.recorder.save(work, changes.revisions(before, after, Change.AMENDED))
            self.recorder.carry_over(work, [named.household_id])
        return actions.terms_replaced(named)


def _contestable_amendment(
    named: Certification, record: Sequence[CertificationAction]
) -> CertificationAction:
    """Finds the amendment that a household can appeal.

    It must be the latest change of dates, and it must have sent a notice.
    """
    dates = named.certification_start_date, named.certification_end_date
    for entry in reversed(record if named.covers_a_day else []):
        if (
            entry.previous_end_date
            and (entry.previous_start_date, entry.previous_end_date) != dates
        ):
            if entry.notice_date:
                return entry
            break
    raise Refusal(
        Reason.HEARING_STATE_CONFLICT,
        "A hearing needs a termination, or a latest amendment that took days away with notice. "
        "This certification has neither. If a periodic report's closure is pending, veto its "
        "adverse action. If the certification was retracted, certify the household again.",
    )


def _awaiting_result(record: Sequence[CertificationAction]) -> CertificationAction:
    """The oldest continuation of benefits that has no hearing result yet."""
    continued = [entry for entry in record if entry.action is ActionKind.BENEFITS_CONTINUED]
    results = (ActionKind.HOUSEHOLD_WON, ActionKind.AGENCY_UPHELD)
    if waiting := continued[sum(entry.action in results for entry in record) :]:
        return waiting[0]
    raise Refusal(
        Reason.HEARING_STATE_CONFLICT,
        "Benefits are not being continued for a hearing on this certification. If they were never "
        "continued and the household won, reinstate or amend it.",
    )
