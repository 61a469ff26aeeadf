"""Decorators that say what kind of call an RPC is. Every handler has one of them."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial, wraps
from typing import Any, TypeVar, cast, get_args, get_type_hints

from google.protobuf.message import Message

from common.call import Call, Work
from common.rpc.as_seen import as_previewed, require_record_as_seen
from common.rpc.idempotency import recall, write_once

S = TypeVar("S")
Q = TypeVar("Q", bound=Message)
M = TypeVar("M", bound=Message)
H = TypeVar("H", bound=Callable[..., Any])
# What a write does in its transaction.
Effect = Callable[[Work], M]


class CallKind(Enum):
    """Each kind has its own threads, so a call that waits never holds up another kind."""

    READ = auto()
    WAITING_READ = auto()
    # A write may wait for a record's lock, which an import holds until it ends.
    WRITE = auto()
    PEER = auto()
    BULK = auto()


def reads(handler: Callable[[S, Q, Work], M]) -> Callable[[S, Q, Call], M]:
    """Declares a quick read. The handler gets a connection, outside any transaction."""

    @wraps(handler)
    def read(servicer: S, request: Q, call: Call) -> M:
        with call.reading() as work:
            return handler(servicer, request, work)

    return _of_kind(read, CallKind.READ)


def reads_after_waiting(handler: Callable[[S, Q, Work], M]) -> Callable[[S, Q, Call], M]:
    """Declares a read that may wait for a lock, and so must not use the threads of quick reads."""

    @wraps(handler)
    def read(servicer: S, request: Q, call: Call) -> M:
        with call.reading_after_waiting() as work:
            return handler(servicer, request, work)

    return waits(read)


def waits(handler: H) -> H:
    """Declares a read that may wait long. The handler must hold no connection as it waits."""
    return _of_kind(handler, CallKind.WAITING_READ)


def reads_snapshot(handler: Callable[[S, Q, Work], M]) -> Callable[[S, Q, Call], M]:
    """Declares a quick read whose queries must all see the database at the same moment."""

    @wraps(handler)
    def read(servicer: S, request: Q, call: Call) -> M:
        with call.snapshot() as work:
            return handler(servicer, request, work)

    return _of_kind(read, CallKind.READ)


def writes(handler: Callable[[S, Q, Work], M]) -> Callable[[S, Q, Call], M]:
    """Declares a quick write. It is one transaction, and happens once for each `request_id`."""
    response_type: type[M] = get_type_hints(handler)["return"]

    @wraps(handler)
    def write(servicer: S, request: Q, call: Call) -> M:
        effect = _if_as_seen(servicer, request, partial(handler, servicer, request))
        return write_once(call, request, response_type, effect)

    return _of_kind(write, CallKind.WRITE)


def writes_by_itself(handler: H) -> H:
    """Declares a write that opens its own transaction, so that it can commit and then refuse."""
    return _of_kind(handler, CallKind.WRITE)


def calls_peer(handler: H) -> H:
    """Declares a call that asks the other server. The handler holds no connection as it waits."""
    return _of_kind(handler, CallKind.PEER)


def asks_peer_and_writes(handler: Callable[[S, Q, Call], Effect[M]]) -> Callable[[S, Q, Call], M]:
    """Declares a write that first asks the other server.

    The handler asks, and returns a function that writes. That function runs as in `writes`.
    """
    response_type: type[M] = get_args(get_type_hints(handler)["return"])[-1]

    @wraps(handler)
    def write(servicer: S, request: Q, call: Call) -> M:
        # A retry is answered even if the other server has since gone down, or changed its answer.
        if first := recall(call, request, response_type):
            return first
        effect = _if_as_seen(servicer, request, handler(servicer, request, call))
        return write_once(call, request, response_type, effect)

    return calls_peer(write)


def bulk(handler: H) -> H:
    """Declares a run, an import or a stream. The handler runs in the job process."""
    hints = get_type_hints(handler)
    if "request" not in hints or "etag" not in hints["request"].DESCRIPTOR.fields_by_name:
        return _of_kind(handler, CallKind.BULK)

    @wraps(handler)
    def run(servicer: Any, request: Any, call: Call) -> Any:
        return as_previewed(partial(handler, servicer), hints["return"], request, call)

    return _of_kind(cast(H, run), CallKind.BULK)


def kind_of(handler: Any) -> CallKind:
    return CallKind(handler.kind)


def _if_as_seen(servicer: Any, request: Message, effect: Effect[M]) -> Effect[M]:
    def checked(work: Work) -> M:
        require_record_as_seen(servicer, request, work)
        return effect(work)

    return checked


def _of_kind(handler: H, kind: CallKind) -> H:
    vars(handler)["kind"] = kind
    return handler
