"""Terms that can be read in two ways. Pure.

Release 0.1.0 stored an amount and a payee with every revision, and did not keep which of them had
been stated. A value that did not change may have been stated again, and then it stands. Or it may
have been left out, and then it follows the terms before it. The two readings differ once an earlier
term has been backdated, and only a person can say which was meant.
"""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple, Protocol

from common.money import format_dollars
from common.values import Id
from payments_svc.child_welfare.facts.timeline import TermRevision, with_sources


class StoredTerm(TermRevision, Protocol):
    @property
    def monthly_amount_cents(self) -> int: ...
    @property
    def payee_id(self) -> Id: ...
    @property
    def inferred(self) -> bool: ...


class Reading(NamedTuple):
    monthly_amount_cents: int
    payee_id: Id


class TwoReadings(NamedTuple):
    effective_date: date
    if_stated: Reading
    if_left_out: Reading

    @property
    def question(self) -> str:
        one, other = (
            f"{format_dollars(cents)} to {payee_id}"
            for cents, payee_id in (self.if_stated, self.if_left_out)
        )
        return (
            f"The term of {self.effective_date} means either {one}, as it was stored, or {other},"
            " if it follows the terms before it. Payments wait until you confirm one: revise the"
            f" agreement on {self.effective_date}, stating the amount and the payee."
        )


def first_in_doubt(terms: Iterable[StoredTerm]) -> TwoReadings | None:
    """The first day on which one agreement's terms, as they are stored, have two readings.

    A later revision of the same date that states the value in question makes the readings agree.
    That is how a person confirms one, so a confirmation needs no record of its own.
    """
    by_day: dict[date, TwoReadings] = {}
    stated = None
    for term, amount, payee in with_sources(terms):
        left_out = Reading(amount.monthly_amount_cents, payee.payee_id)
        cents, payee_id = stated or left_out
        stated = Reading(
            term.monthly_amount_cents if term.sets_amount or term.inferred else cents,
            term.payee_id if term.sets_payee or term.inferred else payee_id,
        )
        by_day[term.effective_date] = TwoReadings(term.effective_date, stated, left_out)
    return next((each for each in by_day.values() if each.if_stated != each.if_left_out), None)
