"""Compares a server's clock with its database's, the other server's, and the time it last ran.

Two clocks that disagree stop work only until the wrong one is corrected. If a server and its
database jump together, that looks just like an outage, so the server is held until an operator
has checked the date.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from common.call import Work
from common.clock import TOLERANCE
from common.db.pool import Connection
from common.events.progress import last_times_polled
from common.server_holds.model import Evidence, Source

# Longer than a night switched off, and shorter than a date that is mistyped by one day.
LONGEST_GAP = timedelta(hours=20)
# The "last seen" time is written at most this often.
_RECENT = timedelta(minutes=1)
# An older poll is not used. Another replica may have made the poll, and the two replicas' clocks
# may be on either side of their database's.
_POLL_LASTS = _RECENT + 2 * TOLERANCE


@dataclass(frozen=True)
class _Times:
    server: datetime
    database: datetime
    # When the server last ran. The table `clock_mark` keeps it.
    last_seen: datetime | None

    @property
    def agree(self) -> bool:
        return abs(self.server - self.database) <= TOLERANCE

    @property
    def believed(self) -> datetime | None:
        """The reading of whichever clock is near the last seen time, or None after a jump.

        One wrong clock is a disagreement and not a jump, because the other is still near.
        """
        if self.last_seen is None:
            return self.database if self.agree else None
        near = [t for t in (self.database, self.server) if abs(t - self.last_seen) <= LONGEST_GAP]
        return near[0] if near else None


def disagreement_with_database(work: Work) -> str | None:
    if work.clock.is_test_clock:
        return None
    times = _read(work)
    # A run keeps the time at which it began, even if the clock has been corrected since.
    began_ahead = work.now - times.database > TOLERANCE
    if times.agree and not began_ahead:
        return None
    own = work.now if times.agree else times.server
    return f"This server's clock reads {_text(own)}, and its database's {_text(times.database)}."


def disagreement_with_peer(work: Work, peer_time: datetime | None) -> str | None:
    """Compares with a time that the other server has just sent, if it sent one."""
    return _difference(work, work.clock.present(work.now), peer_time) if peer_time else None


def disagreement_at_last_poll(work: Work) -> str | None:
    """Compares the two servers' dates at the last poll, unless the other server is down."""
    polled_at, peer_time = last_times_polled(work.db)
    if polled_at and peer_time and abs(work.clock.present(work.now) - polled_at) <= _POLL_LASTS:
        return _difference(work, polled_at, peer_time)
    return None


def evidence_of_jump(work: Work) -> Evidence | None:
    if work.clock.is_test_clock:
        return None
    times = _read(work)
    if times.last_seen is None or times.believed:
        return None
    text = (
        f"Its clock went from {_text(times.last_seen)} to {_text(times.server)}. Either it was "
        "down for that long, or the clock is wrong or has been corrected."
    )
    return Evidence(Source.CLOCK, text)


def update_last_seen(work: Work) -> None:
    """Stores the present time, except after a jump: the old time is the evidence for the hold."""
    if work.clock.is_test_clock:
        return
    times = _read(work)
    now = times.believed
    if now and (times.last_seen is None or abs(now - times.last_seen) > _RECENT):
        work.db.execute("UPDATE clock_mark SET instant = %s", [now])


def accept(work: Work) -> None:
    """Takes the present time as right, when a hold is lifted."""
    if not work.clock.is_test_clock:
        accept_present_time(work.db)


def accept_present_time(db: Connection) -> None:
    db.execute("UPDATE clock_mark SET instant = clock_timestamp()")


def _read(work: Work) -> _Times:
    query = "SELECT clock_timestamp(), instant FROM clock_mark"
    database, last_seen = work.db.execute(query).fetchall()[0]
    return _Times(work.clock.now(), database, last_seen)


def _difference(work: Work, own: datetime, other: datetime) -> str | None:
    own_date, other_date = work.clock.date_of(own), work.clock.date_of(other)
    if own_date == other_date or abs(own - other) <= TOLERANCE:
        return None
    return f"This server's date is {own_date}, and the other server's is {other_date}."


def _text(instant: datetime) -> str:
    return f"{instant.astimezone(UTC):%Y-%m-%d %H:%M} UTC"
