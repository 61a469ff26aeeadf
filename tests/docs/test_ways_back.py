"""docs/ways-back.md keeps up with the API and the command line."""

import re
from pathlib import Path
from typing import NamedTuple

from tests.harness.catalog import commands, rpcs
from tests.harness.rpcs import is_read

PAGE = Path(__file__).parents[2] / "docs" / "ways-back.md"


class Row(NamedTuple):
    writes: str
    way_back: str
    commands: str


def rows():
    """Without the header and the rows that only title a group."""
    lines = [line for line in PAGE.read_text().splitlines() if line.startswith("| `")]
    return [Row(*(cell.strip() for cell in line.split("|")[1:-1])) for line in lines]


def quoted_in(cell):
    return re.findall(r"`([^`]+)`", cell)


def test_every_write_has_one_row_and_every_row_is_of_a_write():
    writes = {method.name for method in rpcs().values() if not is_read(method)}

    assert sorted(name for row in rows() for name in quoted_in(row.writes)) == sorted(writes)


def test_a_row_gives_a_command_or_says_why_it_has_none():
    for row in rows():
        says_why = re.match("(None, on purpose|Not needed): .", row.way_back)
        assert quoted_in(row.commands) or says_why, row


def test_every_command_and_option_in_the_table_exists():
    for line in (line for row in rows() for line in quoted_in(row.commands)):
        name = line.partition(" --")[0]
        assert name in commands(), line
        options = {option for parameter in commands()[name].params for option in parameter.opts}
        assert set(re.findall(r"--[\w-]+", line)) <= options, line
