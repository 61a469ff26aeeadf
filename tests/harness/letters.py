"""What a household was told, and what it was then issued, in dollars."""

from benefits.common.v1.events_pb2 import ListEventsRequest
from benefits.common.v1.events_pb2_grpc import EventServiceStub
from tests.harness.enrollments import issue, issued


def letter_events(server):
    request = ListEventsRequest(letters_only=True, page_size=1_000)
    return list(server.stub(EventServiceStub).ListEvents(request).items)


def amounts_of(event):
    return {each.month: each.amount_cents // 100 for each in event.letter.amounts}


def told(office):
    """Payments' letters, oldest first: each one's date, its kind in a word, and its amounts."""
    office.exchange_events()
    return [
        (each.letter.date, each.type.split("_")[-2], amounts_of(each))
        for each in letter_events(office.payments)
    ]


def let_letters_go(office, day):
    """For a household that was enrolled before that day. Its first letter is then written."""
    office.set_today(day)
    office.exchange_events()


def paid(office, certification, *months):
    """Runs the whole window in the last of these months, and gives what each has been issued."""
    office.exchange_events()
    office.set_today(f"{months[-1]}-02")
    issue(office.payments, whole_window=True)
    by_month = issued(office.payments, certification)
    return [sum(by_month.get(month, [])) for month in months]
