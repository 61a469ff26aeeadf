from benefits.client import all_items
from benefits.common.v1.events_pb2 import ListEventsRequest
from benefits.common.v1.events_pb2_grpc import EventServiceStub
from common.events.catalog import kinds_emitted_by
from tests.upgrade.released import RELEASE_0_1_0, RELEASE_0_2_0, on

DATE_FIELDS = "notice_date", "initial_notice_date", "vcl_sent_date", "noticed_on"


@on(RELEASE_0_1_0, RELEASE_0_2_0)
def test_a_stored_letter_has_an_id_and_the_date_that_it_stated(untouched):
    ids = []
    for server in untouched.payments, untouched.renewals:
        feed, kinds = server.stub(EventServiceStub, "mailer"), kinds_emitted_by(server.name)
        for event in all_items(feed.ListEvents, ListEventsRequest(letters_only=True)):
            payload = kinds[event.type].parse(event.data.value)
            stated = next(filter(None, (getattr(payload, f, "") for f in DATE_FIELDS)), None)
            assert event.letter.date == (stated or str(event.time.ToDatetime().date()))
            ids.append(event.letter.id)

    assert ids
    assert all(ids)
    assert len(set(ids)) == len(ids)
