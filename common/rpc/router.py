"""Sends each call to the threads of its pace, or refuses it at once if they are too far behind."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, NoReturn

import grpc

from common.errors import Reason, Refusal
from common.rpc.status import status_of

_HANDLER_SHAPES: dict[tuple[bool, bool], Callable[..., Any]] = {
    (False, False): grpc.unary_unary_rpc_method_handler,
    (False, True): grpc.unary_stream_rpc_method_handler,
    (True, False): grpc.stream_unary_rpc_method_handler,
    (True, True): grpc.stream_stream_rpc_method_handler,
}
_BUSY = status_of(
    Refusal(Reason.SERVER_BUSY, "Too many calls are in flight. Try again.", retry_after_seconds=1)
)


class Lane(ThreadPoolExecutor):
    """Threads, and a bound on the calls that may be running on them or waiting for one."""

    def __init__(self, name: str, threads: int, capacity: int) -> None:
        super().__init__(threads, name)
        self._capacity = capacity
        self._in_flight: set[Future[Any]] = set()

    @property
    def is_full(self) -> bool:
        return len(self._in_flight) >= self._capacity

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future = super().submit(fn, *args, **kwargs)
        self._in_flight.add(future)
        future.add_done_callback(self._in_flight.discard)
        return future


class _AtOnce(ThreadPoolExecutor):
    """Runs on the thread that accepts calls. Handing a refusal over would double its cost."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Router(grpc.GenericRpcHandler):
    def __init__(self) -> None:
        self._routes: dict[str, tuple[Any, Lane]] = {}
        # Shaped as a stream, so that it answers without waiting for a request.
        self._busy = _handler(_refuse_as_busy, _AtOnce(), True, True)

    def add(
        self,
        path: str,
        behavior: Callable[..., Any],
        lane: Lane,
        *,
        takes_stream: bool,
        gives_stream: bool,
    ) -> None:
        self._routes[path] = _handler(behavior, lane, takes_stream, gives_stream), lane

    def service(self, handler_call_details: grpc.HandlerCallDetails) -> Any:
        if route := self._routes.get(handler_call_details.method):
            handler, lane = route
            return self._busy if lane.is_full else handler
        return None


def _handler(
    behavior: Callable[..., Any], pool: ThreadPoolExecutor, takes_stream: bool, gives_stream: bool
) -> Any:
    on_pool = partial(behavior)
    # grpcio runs a handler on the pool that this attribute names.
    vars(on_pool)["experimental_thread_pool"] = pool
    return _HANDLER_SHAPES[takes_stream, gives_stream](on_pool)


def _refuse_as_busy(_requests: object, context: grpc.ServicerContext) -> NoReturn:
    context.abort_with_status(_BUSY)
