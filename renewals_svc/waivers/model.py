"""Caseload waivers, as records."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from common.errors import invalid_field
from common.values.kinds import Between, Id, Key, Month, Text
from common.values.pages import PageRequest
from renewals_svc.certifications.model import Certification
from renewals_svc.worker_queues.rules import AssignmentFilter

ExtensionMonths = Annotated[int, Between(1, 12)]

_LEFT_ALONE_LISTED = 1_000


class Kind(StrEnum):
    EXTEND_PERIODS = auto()
    EXCUSE_REPORTS = auto()


@dataclass(frozen=True)
class NewWaiver:
    name: Key
    kind: Kind
    first_month: Month
    last_month: Month | None
    extension_months: ExtensionMonths | None
    with_new_reports: bool
    reason: Text
    validate_only: bool


@dataclass(frozen=True)
class Selection:
    everyone: bool
    assignment: AssignmentFilter | None
    household_ids: tuple[Id, ...]

    def __post_init__(self) -> None:
        if self.everyone == bool(self.assignment or self.household_ids):
            description = (
                "must be set if no office, worker or household is named, and left out otherwise"
            )
            raise invalid_field("everyone", description)


@dataclass(frozen=True)
class Withdrawal:
    name: Key
    reason: Text
    validate_only: bool


@dataclass(frozen=True)
class Waiver:
    name: str
    kind: Kind
    first_month: Month
    last_month: Month
    extension_months: int | None
    with_new_reports: bool
    reason: str
    granted_by: str
    granted_at: datetime
    withdrawal_reason: str | None = None
    withdrawn_by: str | None = None
    withdrawn_at: datetime | None = None


@dataclass(frozen=True)
class ListedWaiver(Waiver):
    household_count: int = 0


@dataclass(frozen=True)
class WaiverQuery(PageRequest):
    household_id: Id | None


@dataclass(frozen=True)
class WaivedHousehold:
    """One household that a waiver has been applied to."""

    waiver_name: str
    household_id: Id
    certification_id: Id
    previous_end_date: date
    end_date: date
    applied_on: date


class Effect(NamedTuple):
    """What granting or withdrawing a waiver does to one household."""

    # The household's periods, before and after the change. Excusing a report reads only one.
    before: Sequence[Certification]
    after: Sequence[Certification]
    # The period that the waiver applies to, after the change.
    period: Certification
    # The due months of the reports that become excused, or that cease to be.
    months: Sequence[Month]


@dataclass(frozen=True)
class LeftAlone:
    household_id: Id
    description: str


@dataclass
class Result:
    validate_only: bool
    changed_count: int = 0
    left_alone_count: int = 0
    left_alone: list[LeftAlone] = field(default_factory=list)

    def count(self, outcomes: Iterable[Effect | LeftAlone]) -> None:
        for outcome in outcomes:
            if isinstance(outcome, Effect):
                self.changed_count += 1
                continue
            self.left_alone_count += 1
            if len(self.left_alone) < _LEFT_ALONE_LISTED:
                self.left_alone.append(outcome)
