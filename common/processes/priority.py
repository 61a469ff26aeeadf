"""Lets requests go before bulk work when there are too few cores for both."""

import os
from contextlib import suppress
from pathlib import Path

# About a tenth of a busy core. With less, a starved run would keep writers waiting on its locks.
_NICENESS = 10


def give_way_to_requests() -> None:
    """Call it before starting threads: on Linux, each keeps the priority that it began with."""
    os.nice(_NICENESS)
    # Linux may share the cores between sessions first, and each child has a session of its own.
    with suppress(OSError):
        Path("/proc/self/autogroup").write_text(str(_NICENESS))
