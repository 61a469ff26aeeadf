"""Runs each kind of call on threads of its own, and refuses a call whose kind is too far behind."""

import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from queue import SimpleQueue
from threading import Thread, local
from typing import Any, NoReturn

import grpc

from common.access_log.log import AccessLog
from common.errors import Reason, Refusal
from common.rpc.status import status_of
from common.serving.observing import note_turned_away

_BUSY = Refusal(
    Reason.SERVER_BUSY,
    "The server already has as many calls of this kind as it can hold. Try again in a second.",
    retry_after_seconds=1,
)
_BUSY_STATUS = status_of(_BUSY)

_Task = Callable[[], object]

_log = logging.getLogger(__name__)


class Lane:
    """The threads for one kind of call, with a limit on the calls that run or wait there.

    A `ThreadPoolExecutor` would make a future for every call, which costs about 7% of a read.
    """

    def __init__(
        self, name: str, threads: int, capacity: int, calls_per_caller: int | None = None
    ) -> None:
        self.threads = threads
        # Set this where calls are long, so that one caller cannot keep everyone else waiting.
        self.calls_per_caller = calls_per_caller
        self._name, self._capacity = name, capacity
        self._waiting: SimpleQueue[_Task | None] = SimpleQueue()
        self._in_flight: set[_Task] = set()
        self._started: list[Thread] = []

    @property
    def is_full(self) -> bool:
        return len(self._in_flight) >= self._capacity

    def add(self, task: _Task) -> None:
        self._in_flight.add(task)
        self._waiting.put(task)
        if len(self._started) < min(len(self._in_flight), self.threads):
            self._start_thread()

    def close(self) -> None:
        """Waits for the calls in flight."""
        for _ in self._started:
            self._waiting.put(None)
        for thread in self._started:
            thread.join()

    def _start_thread(self) -> None:
        thread = Thread(target=self._keep_serving, name=self._name, daemon=True)
        try:
            thread.start()
        except RuntimeError:
            # The system allows no more threads. Raising would end grpcio's thread that accepts all
            # calls, so this call waits for another of the lane's threads.
            _log.warning("could not start a thread", extra={"lane": self._name})
        else:
            self._started.append(thread)

    def _keep_serving(self) -> None:
        while task := self._waiting.get():
            _run(task)
            self._in_flight.remove(task)
            # Otherwise an idle thread would keep its last call's memory.
            del task


class Router(grpc.GenericRpcHandler, ThreadPoolExecutor):
    """Give this to `grpc.server` both as a handler and as its thread pool.

    grpcio has one pool for all calls. It first asks `service` for a call's handler, and then passes
    the call to `submit` from the same thread. So `service` chooses where the call will run, and
    `submit` sends it there. The router starts no thread of its own.
    """

    def __init__(self, access_log: AccessLog) -> None:
        super().__init__()
        self._access_log = access_log
        self._routes: dict[str, tuple[Any, Any, Lane]] = {}
        self._chosen = local()
        # grpcio uses a call's future only to count the calls in flight, and the lanes count those.
        self._handed_over: Future[None] = Future()
        self._handed_over.set_result(None)

    def add(
        self, path: str, behavior: Callable[..., Any], lane: Lane, *, gives_stream: bool
    ) -> None:
        busy = _handler(partial(_refuse_as_busy, self._access_log, path), gives_stream=False)
        self._routes[path] = _handler(behavior, gives_stream), busy, lane

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> Any:
        if not (route := self._routes.get(handler_call_details.method)):
            return None
        handler, busy, lane = route
        if lane.is_full:
            # A refusal runs at once, on this thread, so that refusals cannot pile up in memory.
            self._chosen.start = _run
            return busy
        self._chosen.start = lane.add
        return handler

    def submit(self, serve: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        self._chosen.start(partial(serve, *args, **kwargs))
        return self._handed_over

    def close(self) -> None:
        """Waits for the calls in flight."""
        for lane in {lane for _, _, lane in self._routes.values()}:
            lane.close()


def _run(task: _Task) -> None:
    try:
        task()
    except Exception:
        _log.exception("grpcio failed to serve a call")


def _handler(behavior: Callable[..., Any], gives_stream: bool) -> Any:
    """Declares every RPC as taking a stream of requests, which looks the same on the wire.

    Otherwise grpcio would wait for the request before we could check the token, and someone
    without a token could hold a thread by sending no request.
    """
    if gives_stream:
        return grpc.stream_stream_rpc_method_handler(behavior)
    return grpc.stream_unary_rpc_method_handler(behavior)


def _refuse_as_busy(
    access_log: AccessLog, path: str, _requests: object, context: grpc.ServicerContext
) -> NoReturn:
    note_turned_away(access_log, path, _BUSY)
    context.abort_with_status(_BUSY_STATUS)
