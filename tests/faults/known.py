"""Faults that the simulation finds and that are not yet fixed. Delete each when it is.

A fault is known by the promise that it breaks, and by signs that the life's steps must show.
"""

import re
from collections import Counter
from typing import NamedTuple

# The seed whose lives show the faults below.
SEED = 2


class Fault(NamedTuple):
    what: str
    promises: tuple[str, ...]
    signs: str
    life: int

    def explains(self, violation):
        life = violation.life
        if not (life and violation.promise.startswith(self.promises)):
            return False
        return re.search(self.signs, "\n".join([str(life), *life.steps, violation.detail]))


KNOWN = []


def unexpected(violations):
    return [each for each in violations if not any(fault.explains(each) for fault in KNOWN)]


def lives_by_fault(violations):
    found = {(f.what, each.life.number) for each in violations for f in KNOWN if f.explains(each)}
    return Counter(what for what, _ in found)
