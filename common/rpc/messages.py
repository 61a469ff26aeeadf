"""Renders a record as a message."""

from collections.abc import Callable
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any, TypeVar, get_type_hints

from google.protobuf.message import Message
from google.protobuf.message_factory import GetMessageClass

from common.months import format_month
from common.pages import Page
from common.records import Slot, per_type, slot_for, slots_of
from common.values import Format
from common.vocabulary import numbers_by_word

M = TypeVar("M", bound=Message)
_Converter = Callable[[Any], Any] | None

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_SECOND = timedelta(seconds=1)


def render(message_type: type[M], record: object, **given: Any) -> M:
    """Fills each field of the message from `given`, or else from the record's field or property
    of the same name. A field that has neither is an error, so none is left empty by mistake."""
    return message_type(**_values(message_type, tuple(given), record), **given)


def render_page(response_type: type[M], page: Page[Any]) -> M:
    """For a response with `items`, `next_page_token` and `total_size`."""
    items: Any = response_type.DESCRIPTOR.fields_by_name["items"]
    item_type = GetMessageClass(items.message_type)
    fields: dict[str, Any] = {
        "items": [_values(item_type, (), record) for record in page.items],
        "next_page_token": page.next_page_token,
        "total_size": page.total_size,
    }
    return response_type(**fields)


def _values(message_type: Any, skipped: tuple[str, ...], record: Any) -> dict[str, Any]:
    return {
        name: convert(value) if convert else value
        for name, convert in _converters(message_type, type(record), skipped)
        if (value := getattr(record, name)) is not None
    }


@per_type
def _converters(
    message_type: Any, record_type: Any, skipped: tuple[str, ...]
) -> list[tuple[str, _Converter]]:
    return [
        (field.name, _converter(_slot(record_type, field.name), field))
        for field in message_type.DESCRIPTOR.fields
        if field.name not in skipped
    ]


def _slot(record_type: Any, name: str) -> Slot:
    for slot in slots_of(record_type):
        if slot.name == name:
            return slot
    getter = getattr(record_type, name).fget
    return slot_for(name, get_type_hints(getter, include_extras=True)["return"])


def _converter(slot: Slot, field: Any) -> _Converter:
    convert = _value_converter(slot, field)
    if slot.repeated and convert:
        return lambda values: [convert(value) for value in values]
    return convert


def _value_converter(slot: Slot, field: Any) -> _Converter:
    if field.enum_type:
        return numbers_by_word(field.enum_type).__getitem__
    if slot.kind is datetime:
        return _timestamp
    if field.message_type:
        return partial(_values, GetMessageClass(field.message_type), ())
    if slot.kind is date:
        return format_month if slot.mark is Format.MONTH else date.isoformat
    return None


def _timestamp(instant: datetime) -> dict[str, int]:
    return {"seconds": (instant - _EPOCH) // _SECOND, "nanos": instant.microsecond * 1_000}
