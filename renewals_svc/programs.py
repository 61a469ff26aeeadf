"""The benefit programs that a request may name."""

from enum import StrEnum, auto


class Program(StrEnum):
    SNAP = auto()
    TANF = auto()
    MEDICAID = auto()
    CAPS = auto()
    WIC = auto()
