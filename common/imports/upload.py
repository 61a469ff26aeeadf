"""Receives a file that is sent in pieces."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import wraps
from itertools import chain
from tempfile import TemporaryFile
from typing import IO, Any, Protocol, TypeVar

from benefits.common.v1.imports_pb2 import FileChunk
from common.call import Call
from common.errors import Reason, invalid_field
from common.rpc.handlers import bulk

MAX_FILE_BYTES = 1024**3


@dataclass(frozen=True)
class Upload:
    data: IO[bytes]
    ignored_columns: Sequence[str] = ()


class ImportRequest(Protocol):
    @property
    def chunk(self) -> FileChunk: ...


S = TypeVar("S")
Q = TypeVar("Q", bound=ImportRequest)
M = TypeVar("M")
# What an RPC does with its file, once all of the file has arrived.
FileUse = Callable[[Upload], M]


def uploads(handler: Callable[[S, Q, Call], FileUse[M]]) -> Callable[[S, Iterator[Q], Call], M]:
    """Declares the handler of an RPC that is sent a file.

    The handler is given the stream's first request, which has the options, and returns what to do
    with the file. A bad option is therefore refused before the file has been sent.
    """

    @wraps(handler)
    def receive(servicer: S, requests: Iterator[Q], call: Call) -> M:
        if (first := next(requests, None)) is None:
            raise invalid_field("chunk", "is required")
        use = handler(servicer, first, call)
        with _received_file(first, requests) as file:
            return use(file)

    return bulk(receive)


@contextmanager
def _received_file(first: Q, rest: Iterator[Q]) -> Iterator[Upload]:
    """Saves the whole file to disk first, so that a slow sender never holds a transaction open."""
    with TemporaryFile() as file:
        more = True
        for request in chain([first], rest):
            if not more:
                raise invalid_field("chunk.more", "must be set on every piece but the last")
            _require_same_options(first, request)
            file.write(request.chunk.data)
            if file.tell() > MAX_FILE_BYTES:
                limit = "must come to at most 1 GiB; split the file"
                raise invalid_field("chunk.data", limit, Reason.LIMIT_EXCEEDED)
            more = request.chunk.more
        if more:
            raise invalid_field("chunk.more", "is set on the last piece: the file was cut short")
        file.seek(0)
        yield Upload(file, first.chunk.ignored_columns)


def _require_same_options(first: Any, later: Any) -> None:
    """Refuses a later request of the stream that changes an option.

    Options are read only from the first request. If a `validate_only` in a later one were ignored,
    a caller who meant to preview would really import.
    """
    for field, value in later.ListFields():
        if field.name != "chunk" and value != getattr(first, field.name):
            raise invalid_field(field.name, "must be given in the first request of the stream")
