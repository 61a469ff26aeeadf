"""Sends each call to the threads of its pace, or refuses it at once if they are too far behind."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, NoReturn

import grpc

from common.access_log.log import AccessLog
from common.errors import Reason, Refusal
from common.rpc.status import status_of
from common.serving.observing import note_turned_away

_BUSY = Refusal(
    Reason.SERVER_BUSY, "Too many calls are in flight. Try again.", retry_after_seconds=1
)
_BUSY_STATUS = status_of(_BUSY)

_log = logging.getLogger(__name__)


class Lane(ThreadPoolExecutor):
    """Threads, and a bound on the calls that may be running on them or waiting for one.

    grpcio takes only a `ThreadPoolExecutor`, but does without the future of each call, which would
    cost a tenth of a read. It submits from one thread.
    """

    def __init__(
        self, name: str, threads: int, capacity: int, calls_per_caller: int | None = None
    ) -> None:
        self.threads = threads
        # For a lane whose calls are long, where nobody else's turn would come soon.
        self.calls_per_caller = calls_per_caller
        self._name, self._capacity = name, capacity
        self._waiting: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._in_flight: set[Callable[[], None]] = set()
        self._started: list[Thread] = []

    @property
    def is_full(self) -> bool:
        return len(self._in_flight) >= self._capacity

    def submit(self, serve: Callable[..., None], /, *args: Any) -> None:  # type: ignore[override]
        self._in_flight.add(call := partial(serve, *args))
        self._waiting.put(call)
        if len(self._started) < min(len(self._in_flight), self.threads):
            thread = Thread(target=self._keep_serving, name=self._name, daemon=True)
            thread.start()
            self._started.append(thread)

    def close(self) -> None:
        """Waits for the calls in flight."""
        for _ in self._started:
            self._waiting.put(None)
        for thread in self._started:
            thread.join()

    def _keep_serving(self) -> None:
        while call := self._waiting.get():
            try:
                call()
            except Exception:
                _log.exception("grpcio failed to serve a call")
            self._in_flight.remove(call)
            # An idle thread would keep the call's memory.
            del call


class _AtOnce(ThreadPoolExecutor):
    """Runs on the thread that accepts calls. Handing a refusal over would double its cost."""

    def submit(self, serve: Callable[..., None], /, *args: Any) -> None:  # type: ignore[override]
        serve(*args)


class Router(grpc.GenericRpcHandler):
    def __init__(self, access_log: AccessLog) -> None:
        self._access_log = access_log
        self._routes: dict[str, tuple[Any, Any, Lane]] = {}
        self._at_once = _AtOnce()

    def add(
        self, path: str, behavior: Callable[..., Any], lane: Lane, *, gives_stream: bool
    ) -> None:
        refuse = partial(_refuse_as_busy, self._access_log, path)
        busy = _handler(refuse, self._at_once, gives_stream=False)
        self._routes[path] = _handler(behavior, lane, gives_stream), busy, lane

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> Any:
        if route := self._routes.get(handler_call_details.method):
            handler, busy, lane = route
            return busy if lane.is_full else handler
        return None


def _handler(behavior: Callable[..., Any], pool: ThreadPoolExecutor, gives_stream: bool) -> Any:
    """Every RPC takes a stream, which is the same on the wire. Otherwise grpcio would wait for the
    request before anything could be checked, and a stranger could hold a thread by sending none."""
    on_pool = partial(behavior)
    # grpcio runs a handler on the pool that this attribute names.
    vars(on_pool)["experimental_thread_pool"] = pool
    if gives_stream:
        return grpc.stream_stream_rpc_method_handler(on_pool)
    return grpc.stream_unary_rpc_method_handler(on_pool)


def _refuse_as_busy(
    access_log: AccessLog, path: str, _requests: object, context: grpc.ServicerContext
) -> NoReturn:
    note_turned_away(access_log, path, _BUSY)
    context.abort_with_status(_BUSY_STATUS)
