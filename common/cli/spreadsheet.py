"""Writes messages as a CSV file that is safe to open in a spreadsheet."""

import csv
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TextIO

import typer
from google.protobuf.message import Message

from common.vocabulary import words_by_number

CsvOutput = Annotated[
    Path | None,
    typer.Option("--output", "-o", dir_okay=False, help="The file. Standard output unless given."),
]

_FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(items: Iterable[Message], fields: Sequence[str], path: Path | None) -> None:
    """A column for each field. As in an import, `amount_cents` is dollars, under `amount`."""
    with _opened(path) as file:
        # Quoted, text stays one cell even where the separator is taken to be a semicolon.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        csv.writer(file).writerow(name.removesuffix("_cents") for name in fields)
        for item in items:
            writer.writerow([read(item) for read in _cell_readers(item.DESCRIPTOR, *fields)])


def as_text(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running what follows it as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


@cache
def _cell_readers(message_type: Any, *names: str) -> list[Callable[[Any], object]]:
    return [_cell_reader(message_type, name) for name in names]


def _cell_reader(message_type: Any, name: str) -> Callable[[Any], object]:
    field = message_type.fields_by_name[name]
    may_be_unset = field.has_presence

    def read(message: Any) -> object:
        if may_be_unset and not message.HasField(name):
            return ""
        value = getattr(message, name)
        if isinstance(value, str):
            return as_text(value)
        if field.enum_type:
            return words_by_number(field.enum_type).get(value, "")
        if field.message_type:
            return value.ToJsonString()
        return Decimal(value).scaleb(-2) if name.endswith("_cents") else value

    return read


@contextmanager
def _opened(path: Path | None) -> Iterator[TextIO]:
    """A file appears only once it is whole, so a failed export cannot pass for a short one."""
    if path is None:
        yield sys.stdout
        return
    if path.exists() and not path.is_file():
        with path.open("w", encoding="utf-8", newline="") as device:
            yield device
        return
    target = path.resolve()
    partial = target.with_name(f"{target.name}.partial")
    try:
        with partial.open("w", encoding="utf-8", newline="") as file:
            yield file
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
