"""What a worker does to a recertification. Each use case is one transaction."""

from dataclasses import dataclass, replace
from datetime import date

from google.protobuf.message import Message

from benefit_rules.allotments import MaximumAllotments, allotment_problems
from benefit_rules.notice import NoticePolicy, earliest_lower_month
from benefits.renewals.v1 import recertification_events_pb2 as events
from common.call import Work
from common.errors import Reason, Refusal, invalid_field
from common.events.outbox import emit
from common.holds.guard import require_sure_date
from common.months import format_month
from common.values import Id
from renewals_svc.certifications import store as certifications
from renewals_svc.certifications.certify import Certifying
from renewals_svc.certifications.model import Certification, NewCertification
from renewals_svc.recertifications import periods, store
from renewals_svc.recertifications.events import letter_about, stated_by, update_about
from renewals_svc.recertifications.model import (
    Act,
    Action,
    Application,
    Approval,
    Recertification,
    Status,
    Step,
)
from renewals_svc.recertifications.rules import (
    Rules,
    allowed_actions,
    check_allowed,
    conflict,
    opened,
    start_of_next_period,
)

_MOST_STEPS = 100
_ENDINGS = (Action.APPROVE, Action.DENY, Action.WITHDRAW)
_LETTERS: dict[Action, type[Message]] = {
    Action.RECORD_MISSED_INTERVIEW: events.RecertificationInterviewMissed,
    Action.REQUEST_VERIFICATION: events.RecertificationVerificationRequested,
    Action.DENY: events.RecertificationDenied,
}


@dataclass(frozen=True)
class Recertifying:
    rules: Rules
    maximums: MaximumAllotments
    certifying: Certifying

    def open_for_nudge(self, work: Work, household_id: Id, nudge_id: Id) -> None:
        """Nothing is opened for a case that is closed, or too long expired to be recertified."""
        certifications.lock_household(work.db, household_id)
        if (period := certifications.active_of(work.db, household_id)) is None:
            return
        if begun := store.open_of(work.db, [household_id]).get(household_id):
            store.update(work.db, [replace(begun, nudge_id=begun.nudge_id or nudge_id)])
        elif work.today <= (new := self._new(work, period)).last_action_date:
            store.add(work.db, [replace(new, nudge_id=nudge_id)])
            emit(work, *update_about(new))

    def file(self, work: Work, application: Application) -> Recertification:
        certifications.lock_household(work.db, application.household_id)
        if (period := certifications.active_of(work.db, application.household_id)) is None:
            message = "The household has no active certification, so this is a new application."
            raise Refusal(Reason.NOT_FOUND, message, household_id=application.household_id)
        case = store.latest_of(work.db, period.household_id, period.id)
        if case is None or Action.FILE not in allowed_actions(case):
            case = self._new(work, period)
            store.add(work.db, [case])
        case = self.rules.filed(case, period, application, work.today)
        _save(work, case, Action.FILE, application.application_date, note=None)
        emit(work, *update_about(case))
        return case

    def act(self, work: Work, act: Act) -> Recertification:
        before = store.get_locked(work.db, act.id)
        case = self.rules.after(act, before, work.today)
        if not before.is_open:
            _check_can_resume(work, before)
        _save(work, case, act.action, act.action_date or work.today, act.note)
        if letter := _LETTERS.get(act.action):
            require_sure_date(work)
            emit(work, *letter_about(work, case, letter, **stated_by(act)))
        else:
            emit(work, *update_about(case))
        return case

    def approve(self, work: Work, approval: Approval) -> Recertification:
        """Makes every check that enrolling would, because payments cannot refuse the event."""
        case = store.get_locked(work.db, approval.id)
        check_allowed(case, Action.APPROVE)
        new = self._next_period(work, case, approval)
        start = new.certification_start_date
        history = certifications.history_of(work.db, case.household_id)
        new_id = periods.id_of_next_period(case.household_id, start, history)
        decided = case.decided_date or work.today
        case = replace(
            case, status=Status.APPROVED, new_certification_id=new_id, decided_date=decided
        )
        _save(work, case, Action.APPROVE, work.today, approval.note)
        self.certifying.certify(work, new, new_id)
        paid = periods.month_paid_by_previous_system(start, history, work.clock.date_of)
        require_sure_date(work)
        letter = letter_about(
            work,
            case,
            events.RecertificationApproved,
            certification_start_date=str(start),
            certification_end_date=str(new.certification_end_date),
            monthly_allotment_cents=approval.monthly_allotment_cents,
            paid_through=format_month(paid) if paid else None,
        )
        emit(work, *letter)
        return case

    def _next_period(
        self, work: Work, case: Recertification, approval: Approval
    ) -> NewCertification:
        earliest = earliest_lower_month(work.today, work.policy(NoticePolicy))
        start = start_of_next_period(case, approval, earliest)
        cents, size = approval.monthly_allotment_cents, approval.household_size
        for field, description in allotment_problems(cents):
            raise invalid_field(field, description)
        self.maximums.check(cents, start, size, confirmed=approval.confirm_above_maximum)
        if approval.certification_end_date < (soonest := max(start, case.expiration_date)):
            raise invalid_field("certification_end_date", f"must not be before {soonest}")
        return NewCertification(
            household_id=case.household_id,
            application_id=str(case.application_id),
            determination_id=approval.determination_id,
            certification_start_date=start,
            certification_end_date=approval.certification_end_date,
            certification_type=approval.certification_type,
            household_size=size,
        )

    def _new(self, work: Work, period: Certification) -> Recertification:
        key = period.household_id, period.certification_end_date
        notice_date = store.notice_dates(work.db, [key]).get(key)
        return opened(period, notice_date, work.now, self.rules.policy)


def _check_can_resume(work: Work, case: Recertification) -> None:
    period = certifications.active_of(work.db, case.household_id)
    if period is None or store.latest_of(work.db, case.household_id, period.id) != case:
        message = "The household has since applied again, been certified again or been closed."
        raise conflict(case, message)


def _save(work: Work, case: Recertification, action: Action, day: date, note: str | None) -> None:
    sequence = store.count_steps(work.db, case.id) + 1
    if sequence > _MOST_STEPS and action not in _ENDINGS:
        message = f"A recertification takes {_MOST_STEPS} steps at most. Decide it, or withdraw it."
        raise Refusal(Reason.LIMIT_EXCEEDED, message)
    store.update(work.db, [case])
    store.add_step(work.db, Step(case.id, sequence, action, day, note, work.actor, work.now))
