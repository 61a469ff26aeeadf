"""Faults that the simulation finds and that are not yet fixed. Delete each when it is.

A fault is known by the promise that it breaks, and by signs that the life's steps must show.
"""

import re
from collections import Counter
from typing import NamedTuple

from tests.faults.checks import told, twins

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


_FALLS = (told.NO_LETTER, told.LATE_LETTER, told.LESS)
KNOWN = [
    Fault("a first approval has no letter", (told.NEVER_TOLD,), "", 5),
    Fault("a rise, or a cut that is undone, has no letter", (told.MORE,), "", 5),
    Fault("a period that is not enrolled pays nothing", _FALLS, r"(?m)to 0(,|$)|got 0,", 45),
    Fault("a mass change outranks a later correction", _FALLS, "mass_change.* -> ok", 35),
    Fault("a new period at less has no letter", _FALLS, "(?s)(Enrollments? .*){2}", 25),
    Fault("a one-month rise ends with no letter", _FALLS, "last_month=.* -> ok", 93),
    Fault("a retracted renewal pins the allotment", (twins.TRACE,), "wrong household", 119),
    Fault("a hearing is about a mistake's letter", (twins.TRACE,), "a wrong allotment", 93),
]


def unexpected(violations):
    return [each for each in violations if not any(fault.explains(each) for fault in KNOWN)]


def lives_by_fault(violations):
    found = {(f.what, each.life.number) for each in violations for f in KNOWN if f.explains(each)}
    return Counter(what for what, _ in found)
