"""The events about a recertification. A notice is one; mailing it is another system's job."""

from collections.abc import Sequence

from google.protobuf.message import Message

from benefit_rules.notice import Ground, NoticePolicy, deadlines
from benefits.common.v1.notices_pb2 import ClosureGround
from benefits.renewals.v1.recertification_events_pb2 import (
    ExpirationNoticed,
    RecertificationUpdated,
)
from common.call import Work
from common.events.kept import kept_payloads
from common.events.letters import derived_id, letter_stating
from common.events.outbox import NewEvent
from common.rpc.messages import render
from common.values import Id
from common.vocabulary import numbers_by_word
from renewals_svc.recertifications.model import Act, Action, DenialReason, Recertification
from renewals_svc.verification import item_numbers


def update_about(case: Recertification) -> tuple[Id, Message]:
    return case.household_id, render(RecertificationUpdated, case, recertification_id=case.id)


def letter_about(
    work: Work, case: Recertification, kind: type[Message], **given: object
) -> tuple[Id, Message]:
    if "hearing_request_deadline" in kind.DESCRIPTOR.fields_by_name:
        rights = deadlines(work.today, work.policy(NoticePolicy))
        given["hearing_request_deadline"] = str(rights.hearing_request_deadline)
    letter = render(kind, case, recertification_id=case.id, notice_date=str(work.today), **given)
    return case.household_id, letter


def stated_by(act: Act) -> dict[str, object]:
    """The fields of an act's letter that the recertification itself does not keep."""
    if act.action is Action.REQUEST_VERIFICATION:
        return {"verification_items": item_numbers(act.verification_items)}
    if act.denial_reason is DenialReason.INELIGIBLE:
        return {"ground": numbers_by_word(ClosureGround.DESCRIPTOR)[act.ground or Ground.OTHER]}
    return {"ground": None} if act.action is Action.DENY else {}


def expiration_letters(work: Work, cases: Sequence[Recertification]) -> list[NewEvent]:
    """For recertifications that were open already. If the period's end has moved since a notice
    went out, the new notice replaces that one."""
    earlier = kept_payloads(work.db, [case.household_id for case in cases], ExpirationNoticed)
    letters: list[NewEvent] = []
    for case in cases:
        own = (each for each in earlier[case.household_id] if each.recertification_id == case.id)
        letter = letter_stating(replaces=map(derived_id, own))
        letters.append((*letter_about(work, case, ExpirationNoticed), letter))
    return letters
