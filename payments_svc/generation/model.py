"""What a child's month is judged from, and the judgment.

A run builds these for every child, and a tuple is several times quicker to build than a frozen
dataclass.
"""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from common.values import Id, Month
from payments_svc.payments.model import LivePayment


class StatusFact(NamedTuple):
    agreement_id: Id
    effective_date: date
    status: str


class TermFact(NamedTuple):
    agreement_id: Id
    id: Id
    revision: int
    effective_date: date
    monthly_amount_cents: int
    payee_id: Id


class AgreementFacts(NamedTuple):
    id: Id
    program: str
    case_id: Id | None
    payments_begin_month: Month | None
    # Retracted transitions are left out.
    transitions: list[StatusFact]
    terms: list[TermFact]


class ChildFacts(NamedTuple):
    child_id: Id
    paid_through: Month | None
    agreements: list[AgreementFacts]
    # Those of the months that were asked for, per diem included.
    payments: list[LivePayment]


class Outcome(StrEnum):
    PAID_BY_PREVIOUS_SYSTEM = auto()
    PERDIEM_MONTH = auto()
    BEFORE_PAYMENTS_BEGIN = auto()
    NOT_ACTIVE = auto()
    MULTI_PROGRAM = auto()
    NO_TERM = auto()
    PAY = auto()


class Judgment(NamedTuple):
    agreement: AgreementFacts
    month: Month
    outcome: Outcome
    # The term to pay at. Only the outcome `PAY` has one.
    term: TermFact | None
