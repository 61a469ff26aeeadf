"""The numbers of cheques and transfers, as people and spreadsheets write them. Pure."""

import re

from common.errors import invalid_field

_LEADING_ZEROS = re.compile(r"(?<![0-9a-z])0+(?=\d)")
_SCIENTIFIC = re.compile(r"\d([.,]\d+)?E\+\d+|\d[.,]\d+E\d+", re.IGNORECASE)

ROUNDED = (
    "is a number that a spreadsheet has rounded, so it has lost digits. Take it from the cheque or"
    " the bank's own file, and keep its column as text"
)


def is_rounded(reference: str) -> bool:
    """A spreadsheet saves 91000000001041 as 9.1E+13."""
    return _SCIENTIFIC.fullmatch(reference.strip()) is not None


def checked(reference: str) -> str:
    """The reference as it is stored."""
    if is_rounded(reference):
        raise invalid_field("reference", ROUNDED)
    return " ".join(reference.split())


def are_same(one: str, other: str) -> bool:
    """Case, spacing and a number's leading zeros do not tell two references apart."""
    return _key(one) == _key(other)


def _key(reference: str) -> list[str]:
    return _LEADING_ZEROS.sub("", reference.casefold()).split()
