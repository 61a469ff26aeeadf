"""What a change of allotment is judged by, and its notice and hearing, as records."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, NamedTuple

from benefit_rules.notice import HearingStep
from common.values import Between, Id, Month, Text
from payments_svc.snap.enrollments.model import AllotmentChange, Enrollment, ReductionGround
from payments_svc.snap.enrollments.rules import MAX_ALLOTMENT_CHANGES


class Standing(NamedTuple):
    """An enrollment, and as much of its household as bears on a change."""

    enrollment: Enrollment
    changes: Sequence[AllotmentChange]
    enrolled: Sequence[Enrollment]
    issued_months: Container[Month]

    def is_settled(self, month: Month) -> bool:
        """It has been issued, here or by a previous system."""
        return month in self.issued_months or month <= (self.enrollment.paid_through or date.min)


@dataclass(frozen=True)
class Notice:
    household_id: Id
    enrollment_id: Id
    sequence: int
    notice_date: date
    first_lowered_month: Month
    previous_allotment_cents: int
    ground: ReductionGround
    hearing_request_deadline: date
    continuation_deadline: date


class Decided(NamedTuple):
    change: AllotmentChange
    notice: Notice | None


@dataclass(frozen=True)
class NewHearingStep:
    id: Id
    step: HearingStep
    reason: Text
    sequence: Annotated[int, Between(1, MAX_ALLOTMENT_CHANGES)] | None


@dataclass(frozen=True)
class HearingEntry:
    household_id: Id
    enrollment_id: Id
    sequence: int
    step: HearingStep
    reason: str
    recorded_by: str
    recorded_at: datetime
