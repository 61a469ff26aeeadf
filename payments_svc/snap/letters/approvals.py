"""Enrolls the certifications that renewals creates with an allotment.

If renewals' approval letter stated the amounts, they are recorded as told.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from benefit_rules.allotments import AllotmentCents, approved_amounts
from benefits.renewals.v1.certification_events_pb2 import CertificationAllotted
from benefits.renewals.v1.recertification_events_pb2 import RecertificationApproved
from common.call import Work
from common.events.follower import Subscription
from common.events.letters import derived_id
from common.rpc.requests import parse
from common.values.kinds import Id, Month
from common.values.months import ONE_DAY, month_of
from payments_svc.snap.adverse_actions.store import closed_certifications
from payments_svc.snap.enrollments import store as enrollments
from payments_svc.snap.enrollments.enroll import write_enrollments
from payments_svc.snap.enrollments.model import NewEnrollment
from payments_svc.snap.letters import store
from payments_svc.snap.letters.model import Told
from payments_svc.snap.letters.schedule import NOTHING, Amount, amount_in, higher_of
from payments_svc.snap.letters.writing import tell_again
from payments_svc.snap.locks import lock_households


@dataclass(frozen=True)
class _Approval:
    household_id: Id
    new_certification_id: Id
    monthly_allotment_cents: AllotmentCents
    paid_through: Month | None
    certification_start_date: date
    certification_end_date: date
    notice_date: date


def _enroll(work: Work, new: NewEnrollment) -> Id | None:
    """Enrolls a certification and returns the new id, or None if it was already enrolled.

    This never refuses. An existing enrollment is left as it is, and the audit lists it if its
    allotment differs from the approved one.
    """
    lock_households(work.db, [new.household_id])
    enrolled, enrollment_id = enrollments.of_household(work.db, new.household_id), None
    if not enrolled:
        # Record that the household has been told nothing. With no record, its first check would
        # treat it like an imported household, and send no letter.
        store.save_told(work.db, [Told(new.household_id)])
    if all(each.certification_id != new.certification_id for each in enrolled):
        new = replace(new, paid_through=enrolled[0].paid_through) if enrolled else new
        (enrollment_id,) = write_enrollments(work, [new], closed_certifications)
    enrollments.note_approved_allotment(work.db, new.certification_id, new.monthly_allotment_cents)
    return enrollment_id


def _on_allotment(work: Work, event: CertificationAllotted) -> None:
    _enroll(work, parse(event, NewEnrollment))


def _on_approval(work: Work, event: RecertificationApproved) -> None:
    """Enrolls an approved recertification, and records the amounts that its letter stated.

    The approval letter is not advance notice of a cut, so it never lowers an amount that was told
    before. The check that follows gives notice of any month that falls.
    """
    approval = parse(event, _Approval)
    key, allotment = approval.household_id, approval.monthly_allotment_cents
    new = NewEnrollment(approval.new_certification_id, key, allotment, approval.paid_through)
    if not (enrollment_id := _enroll(work, new)):
        return
    if not (told := store.told_of(work.db, [key]).get(key)):
        return
    start, end = approval.certification_start_date, approval.certification_end_date
    is_shared = amount_in(told.amounts, month_of(start)) != NOTHING
    stated = tuple(
        (month, Amount(cents, allotment, enrollment_id) if cents else NOTHING)
        for month, cents in approved_amounts(allotment, start, end, shares_first_month=is_shared)
    )
    told, letter_id = told._replace(amounts=higher_of(told.amounts, stated)), derived_id(event)
    next_day = work.clock.start_of(approval.notice_date + ONE_DAY)
    if store.has_left_out(work.db, key, new.certification_id, next_day):
        # While the feed was behind, we wrote that the new period's months get nothing. The
        # household will believe the later letter, so it is told the new amounts again.
        letter_id = tell_again(work, told, month_of(start))
    store.save_told(work.db, [told._replace(letter_id=letter_id)])


SUBSCRIPTIONS: list[Subscription[Any]] = [
    Subscription(CertificationAllotted, _on_allotment),
    Subscription(RecertificationApproved, _on_approval),
]
