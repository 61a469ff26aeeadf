"""The calls that move a recertification."""

from benefits.client import all_items
from benefits.common.v1.events_pb2 import ListEventsRequest
from benefits.common.v1.events_pb2_grpc import EventServiceStub
from benefits.renewals.v1 import recertifications_pb2 as pb
from benefits.renewals.v1.recertifications_pb2_grpc import RecertificationServiceStub
from tests.harness.expect import an_id


def service(renewals, role="caseworker"):
    return renewals.stub(RecertificationServiceStub, role)


def file(renewals, certification, day):
    request = pb.FileRecertificationRequest(
        household_id=certification.household_id, application_id=an_id(), application_date=day
    )
    return service(renewals).FileRecertification(request)


def act(renewals, case, action, day=None, **fields):
    request = pb.ActOnRecertificationRequest(
        id=case.id, action=f"RECERTIFICATION_ACTION_{action.upper()}", action_date=day, **fields
    )
    return service(renewals).ActOnRecertification(request)


def deny(renewals, case, reason):
    return act(renewals, case, "deny", denial_reason=f"DENIAL_REASON_{reason.upper()}")


def ready(renewals, certification, day):
    """Filed and interviewed on that day."""
    return act(renewals, file(renewals, certification, day), "record_interview", day)


def approve(renewals, case, dollars=300, role="caseworker", **changes):
    fields = {
        "id": case.id,
        "determination_id": an_id(),
        "certification_end_date": "2026-12-31",
        "certification_type": "CERTIFICATION_TYPE_STANDARD",
        "household_size": 3,
        "monthly_allotment_cents": round(dollars * 100),
    }
    request = pb.ApproveRecertificationRequest(**fields | changes)
    return service(renewals, role).ApproveRecertification(request)


def listed(renewals, **filters):
    request = pb.ListRecertificationsRequest(**filters)
    return list(all_items(service(renewals).ListRecertifications, request))


def case_of(renewals, certification):
    (case,) = listed(renewals, household_id=certification.household_id)
    return case


def reread_case(renewals, case):
    return service(renewals).GetRecertification(pb.GetRecertificationRequest(id=case.id))


def letters(renewals, kind):
    """The envelopes' letters, as a mailer reads them."""
    feed = renewals.stub(EventServiceStub, "mailer")
    events = feed.ListEvents(ListEventsRequest(letters_only=True)).items
    return [each.letter for each in events if each.data.Is(kind.DESCRIPTOR)]


def summary(renewals, first_month="2026-06", **fields):
    request = pb.GetRecertificationSummaryRequest(first_month=first_month, **fields)
    return service(renewals).GetRecertificationSummary(request)
