"""A message's fields as people read them: dollars, words and local times."""

from datetime import UTC
from typing import Any

from common.cli.text import printable
from common.money import format_dollars
from common.vocabulary import words_by_number


def label_of(name: str) -> str:
    return name.rpartition(".")[2].removesuffix("_cents").replace("_", " ").capitalize()


def text_of(message: Any, path: str) -> str:
    """`path` is a field's name, or names joined by dots. A field that is not set is blank."""
    name, _, rest = path.partition(".")
    field, value = message.DESCRIPTOR.fields_by_name[name], getattr(message, name)
    if field.is_repeated:
        return ", ".join(_value_text(field, item) for item in value)
    if field.has_presence and not message.HasField(name):
        return ""
    return text_of(value, rest) if rest else _value_text(field, value)


def is_nested(field: Any) -> bool:
    return field.message_type is not None and not field.message_type.full_name.startswith("google.")


def _value_text(field: Any, value: Any) -> str:
    if field.enum_type:
        return words_by_number(field.enum_type).get(value, "")
    if hasattr(value, "ToDatetime"):
        return f"{value.ToDatetime(UTC).astimezone():%Y-%m-%d %H:%M %Z}"
    if field.message_type:
        return " ".join(f"{f.name}={text_of(value, f.name)}" for f, _ in value.ListFields())
    if field.name.endswith("_cents"):
        return format_dollars(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) and abs(value) > 9999 else printable(str(value))
