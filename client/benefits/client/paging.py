"""Reading a list to its end, and sending a file in pieces."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import Any, BinaryIO, Protocol, TypeVar

from benefits.common.v1.imports_pb2 import FileChunk

Q = TypeVar("Q")
T_co = TypeVar("T_co", covariant=True)

_CHUNK_BYTES = 1024 * 1024


class Page(Protocol[T_co]):
    @property
    def items(self) -> Iterable[T_co]: ...


def all_items(
    list_method: Callable[[Q], Page[T_co]], request: Q, *, ahead: bool = False
) -> Iterator[T_co]:
    """Every item of a list, a page at a time: `all_items(stub.ListPayments, request)`.

    With `ahead`, the server works on the next page while the caller reads this one.
    """
    for page in (_pages_asked_ahead if ahead else _pages)(list_method, copy(request)):
        yield from page.items


def _pages(list_method: Any, request: Any) -> Iterator[Any]:
    yield (page := list_method(request))
    while advance(request, page):
        yield (page := list_method(request))


def _pages_asked_ahead(list_method: Any, request: Any) -> Iterator[Any]:
    page = list_method(request)
    while advance(request, page):
        asked = list_method.future(request)
        try:
            yield page
            page = asked.result()
        finally:
            asked.cancel()
    yield page


def advance(request: Any, page: Any) -> bool:
    """Changes `request` to ask for the next page. Returns False if there is no next page."""
    if hasattr(page, "next_page_token"):
        request.page_token = page.next_page_token
        return bool(page.next_page_token)
    if hasattr(page, "remaining_count"):
        request.cursor = page.next_cursor
        return bool(page.remaining_count)
    if not page.HasField("next_cursor"):
        return False
    # In the remaining lists, the cursor's fields have the same names as the request's.
    for field, value in page.next_cursor.ListFields():
        setattr(request, field.name, value)
    return True


def import_requests(options: Q, file: BinaryIO) -> Iterator[Q]:
    """The stream that imports a file. `options` is the import's request, without any data."""
    for chunk in file_chunks(file):
        request: Any = copy(options)
        request.chunk.MergeFrom(chunk)
        yield request


def file_chunks(file: BinaryIO) -> Iterator[FileChunk]:
    data = file.read(_CHUNK_BYTES)
    while following := file.read(_CHUNK_BYTES):
        yield FileChunk(data=data, more=True)
        data = following
    yield FileChunk(data=data)
