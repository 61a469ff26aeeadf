from benefits.common.v1.events_pb2 import ListEventsRequest
from benefits.common.v1.events_pb2_grpc import EventServiceStub
from benefits.renewals.v1.certification_events_pb2 import CertificationCreated
from benefits.renewals.v1.change_reports_pb2 import ChangeReported
from common.client import Reason
from common.events.catalog import type_of
from common.events.outbox import emit, emit_many
from tests.harness.expect import an_id, race, refused

CREATED = type_of(CertificationCreated.DESCRIPTOR)


def emit_some(server, count=1):
    subjects = [an_id() for _ in range(count)]
    with server.call().transaction() as work:
        emit_many(work, ((s, CertificationCreated(household_id=s)) for s in subjects))
    return subjects


def read(server, role="admin", **request):
    return server.stub(EventServiceStub, role).ListEvents(ListEventsRequest(**request))


def subjects_of(page):
    return [event.subject for event in page.items]


def test_an_event_has_its_attributes_and_a_typed_payload(renewals):
    (subject,) = emit_some(renewals)

    (event,) = read(renewals).items

    assert (event.source, event.type, event.subject) == ("/renewals", CREATED, subject)
    assert event.time.ToJsonString() == "2026-03-15T16:00:00Z"
    payload = CertificationCreated()
    assert event.data.Unpack(payload)
    assert payload.household_id == subject


def test_an_event_that_commits_late_is_not_skipped(renewals):
    late = an_id()
    with renewals.call().transaction() as work:
        emit(work, late, CertificationCreated())
        prompt = emit_some(renewals)
        first_page = read(renewals)

    assert subjects_of(first_page) == prompt
    assert subjects_of(read(renewals, cursor=first_page.next_cursor)) == [late]


def test_readers_racing_writers_see_one_gapless_order(renewals):
    def write():
        for _ in range(20):
            emit_some(renewals, 3)

    def follow():
        seen, cursor = [], ""
        while len(seen) < 120:
            page = read(renewals, cursor=cursor, page_size=7)
            seen += [(event.position, event.id) for event in page.items]
            cursor = page.next_cursor
        return seen

    _, _, one, other = race(write, write, follow, follow)

    assert one == other
    assert [position for position, _ in one] == list(range(1, 121))


def test_a_page_says_how_many_events_follow_it(renewals):
    emit_some(renewals, 10_050)

    page = read(renewals, page_size=5_000)

    assert (len(page.items), page.remaining_count) == (1_000, 9_050)


def test_a_cursor_from_a_lost_history_is_refused(renewals):
    emit_some(renewals, 2)
    cursor = read(renewals).next_cursor
    renewals.sql("DELETE FROM events WHERE position = 2")

    with refused(Reason.CURSOR_LOST):
        read(renewals, cursor=cursor)
    emit_some(renewals, 3)
    with refused(Reason.CURSOR_LOST):
        read(renewals, cursor=cursor)


def test_an_unknown_type_is_refused_rather_than_matching_nothing(renewals):
    with refused(Reason.UNKNOWN_VALUE, field="types[0]"):
        read(renewals, types=["renewal.no_such_thing"])


def test_a_type_that_the_caller_may_not_read_is_refused_rather_than_passed_over(renewals):
    with refused(Reason.PERMISSION_DENIED, saying="change_reports.read"):
        read(renewals, "peer", types=[CREATED, type_of(ChangeReported.DESCRIPTOR)])


def test_the_reaper_keeps_what_the_peer_has_not_read(renewals):
    subjects = emit_some(renewals, 5)
    events = read(renewals).items
    read(renewals, "peer", cursor=events[2].cursor)

    renewals.set_today("2027-03-15")
    renewals.tick("event-reaper")

    assert subjects_of(read(renewals)) == subjects[2:]
    assert subjects_of(read(renewals, "peer", cursor=events[2].cursor)) == subjects[3:]
    with refused(Reason.CURSOR_EXPIRED):
        read(renewals, cursor=events[0].cursor)


def test_the_reaper_keeps_recent_events_that_the_peer_has_read(renewals):
    subjects = emit_some(renewals, 3)
    read(renewals, "peer", cursor=read(renewals).next_cursor)

    renewals.tick("event-reaper")

    assert subjects_of(read(renewals)) == subjects
