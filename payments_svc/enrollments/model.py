"""Enrollments, as records."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum, auto

from common.values import Id, Month


class EnrollmentStatus(StrEnum):
    ACTIVE = auto()
    CLOSED = auto()


@dataclass(frozen=True)
class Enrollment:
    id: Id
    certification_id: Id
    household_id: Id
    initial_allotment_cents: int
    paid_through: Month | None
    status: EnrollmentStatus
    lifecycle_revision: int
    created_by: str
    created_at: datetime
