"""What happened in one simulation, in the order in which it was seen."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple


class Violation(NamedTuple):
    promise: str
    detail: str
    # None if the broken promise is about no one child or household.
    life: object = None


@dataclass
class History:
    today: date | None = None
    lines: list[str] = field(default_factory=list)
    violations: list[Violation] = field(default_factory=list)
    # How many rows of each kind the files had.
    rows: Counter = field(default_factory=Counter)
    # By the number of a life: what it was owed and sent in the end, and what was listed.
    outcomes: dict = field(default_factory=dict)
    # How many pairs of twins were compared, and how many had come to differ for a good reason.
    twins: Counter = field(default_factory=Counter)
    # The ids of the issuances in lost hand-overs that the database still had after its restore.
    survived: set[str] = field(default_factory=set)
    _faults: list[str] = field(default_factory=list)
    _writes: list[str] = field(default_factory=list)

    @property
    def faults(self):
        return Counter(self._faults)

    @property
    def writes(self):
        """How many of each method were acknowledged."""
        return Counter(self._writes)

    def note(self, text):
        self.lines.append(f"{self.today} {text}")

    def note_write(self, method, text):
        self._writes.append(method)
        self.note(text)

    def note_fault(self, kind, target):
        self._faults.append(kind)
        self.note(f"FAULT {kind}: {target}")

    def broke(self, promise, detail, life=None):
        self.violations.append(Violation(promise, detail, life))
