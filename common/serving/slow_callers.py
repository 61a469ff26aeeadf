"""Takes a thread back from a caller who is slow to send or to read, or who has too many.

grpcio's own waits end only at the caller's deadline, and a caller need not set one. Cancelling the
call is the one way to end them, so such a caller sees CANCELLED.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from threading import Event, Lock, Thread
from typing import Self

import grpc

from common.errors import Reason, Refusal
from common.serving.router import Lane

REQUEST_SECONDS = 10.0
# For each piece of a file or page of a stream, and for all of a call's together.
PIECE_SECONDS = 60.0
ALL_PIECES_SECONDS = 3600.0
# A caller who has kept half of a lane's threads waiting this long may keep no more waiting.
_STALLED_SECONDS = 1.0
_LOOK_SECONDS = 0.1

_log = logging.getLogger(__name__)


@dataclass(eq=False, slots=True)
class Seat:
    """One call's hold on a thread. Its waits are counted in looks, so that a pause of this process
    is not held against the caller."""

    lane: Lane
    context: grpc.ServicerContext
    caller: str
    taken: set["Seat"]
    # None while it is not waiting for its caller.
    allowed_seconds: float | None = None
    waited_seconds: float = 0
    total_seconds: float = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.taken.discard(self)

    def receive(self, requests: Iterator[bytes], *, is_piece: bool = False) -> bytes | None:
        self._begin_wait(PIECE_SECONDS if is_piece else REQUEST_SECONDS)
        request = next(requests, None)
        self.allowed_seconds = None
        return request

    def receive_all(self, requests: Iterator[bytes]) -> Iterator[bytes]:
        while (request := self.receive(requests, is_piece=True)) is not None:
            yield request

    def send_all(self, responses: Iterable[bytes]) -> Iterator[bytes]:
        for response in responses:
            self._begin_wait(PIECE_SECONDS)
            yield response
            self.allowed_seconds = None

    def _begin_wait(self, seconds: float) -> None:
        self.waited_seconds = 0
        self.allowed_seconds = min(seconds, ALL_PIECES_SECONDS - self.total_seconds)


TakeSeat = Callable[[grpc.ServicerContext, str], Seat]


class SlowCallers:
    def __init__(self) -> None:
        self._seats: set[Seat] = set()
        self._counting = Lock()
        self._stopping = Event()

    def start(self) -> None:
        Thread(target=self._keep_looking, name="slow-callers", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def seat(self, lane: Lane, context: grpc.ServicerContext, caller: str) -> Seat:
        seat = Seat(lane, context, caller, self._seats)
        if lane.calls_per_caller:
            self._add_within(lane.calls_per_caller, seat)
        else:
            self._seats.add(seat)
        return seat

    def _add_within(self, limit: int, new: Seat) -> None:
        with self._counting:
            same = [s for s in self._seats.copy() if s.lane is new.lane and s.caller == new.caller]
            if sum(seat.context.is_active() for seat in same) >= limit:
                message = f"You have {limit} runs, imports or streams going on. Let one end first."
                raise Refusal(Reason.SERVER_BUSY, message, retry_after_seconds=1)
            self._seats.add(new)

    def _keep_looking(self) -> None:
        while not self._stopping.wait(_LOOK_SECONDS):
            waiting: defaultdict[tuple[Lane, str], list[Seat]] = defaultdict(list)
            for seat in self._seats.copy():
                if (allowed := seat.allowed_seconds) is not None:
                    seat.waited_seconds += _LOOK_SECONDS
                    seat.total_seconds += _LOOK_SECONDS
                    waiting[seat.lane, seat.caller].append(seat)
                    if seat.waited_seconds > allowed:
                        self._cancel(seat)
            for (lane, _), seats in waiting.items():
                if not lane.calls_per_caller:
                    self._keep_to_share(lane.threads // 2, seats)

    def _keep_to_share(self, share: int, seats: list[Seat]) -> None:
        """A request that was sent with its call never waits for two looks."""
        seats.sort(key=lambda seat: -seat.waited_seconds)
        if len(seats) > share and seats[share - 1].waited_seconds > _STALLED_SECONDS:
            for seat in seats[share:]:
                if seat.waited_seconds > _LOOK_SECONDS:
                    self._cancel(seat)

    def _cancel(self, seat: Seat) -> None:
        self._seats.discard(seat)
        seat.context.cancel()
        _log.warning("cancelled a call whose caller kept it waiting")
