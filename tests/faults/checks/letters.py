"""What each household's letters say about its months, as the household would read them."""

from datetime import date
from typing import NamedTuple

from google.protobuf import symbol_database

from tests.faults.days import month_after, parse

_NOTICES = ("ClosureNoticed", "AllotmentReductionNoticed")


class Letter(NamedTuple):
    """One of the amounts that a letter states."""

    day: date
    kind: str
    first_month: date
    last_month: date
    cents: int
    # An exemption, a missed report's own calendar, a hearing and a new period each need no advance
    # notice.
    needs_notice: bool

    def is_about(self, month):
        return self.first_month <= month <= self.last_month

    def __str__(self):
        return f"{self.kind} of {self.day}: {self.cents} from {self.first_month:%Y-%m}"


def letters_to(household):
    """Oldest first."""
    feeds = household.everyones.feeds
    events = [e for e in (*feeds["renewals"], *feeds["payments"]) if e.subject == household.case.id]
    events = _in_order([each for each in events if each.letter.amounts])
    return [amount for each in events for amount in _stated_by(each)]


def _in_order(events):
    """Within a day, an approval comes after payments' letters, except those that replace it."""
    late = set()
    for each in events:
        day = each.letter.date
        if each.source == "/renewals" or any((day, key) in late for key in each.letter.replaces):
            late.add((day, each.letter.id))
    return sorted(events, key=lambda e: (e.letter.date, (e.letter.date, e.letter.id) in late))


def _stated_by(event):
    kind, amounts = event.data.TypeName().rpartition(".")[2], event.letter.amounts
    firsts = [parse(each.month) for each in amounts]
    lasts = [*(month_after(each, -1) for each in firsts[1:]), date.max]
    day, needs_notice = parse(event.letter.date), kind in _NOTICES and not _is_excused(event)
    for first, last, each in zip(firsts, lasts, amounts, strict=True):
        yield Letter(day, kind, first, last, each.amount_cents, needs_notice)


def _is_excused(event):
    payload = (
        symbol_database.Default().GetSymbol(event.data.TypeName()).FromString(event.data.value)
    )
    return payload.exemption or getattr(payload, "due_month", None)
