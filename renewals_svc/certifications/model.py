"""Certifications, as records."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Annotated

from common.values import Between, Id


class CertificationType(StrEnum):
    STANDARD = auto()
    ELDERLY_DISABLED = auto()
    SENIOR = auto()
    ABAWD = auto()


class CertificationStatus(StrEnum):
    ACTIVE = auto()
    SUPERSEDED = auto()


@dataclass(frozen=True)
class NewCertification:
    household_id: Id
    application_id: Id
    determination_id: Id
    certification_start_date: date
    certification_end_date: date
    certification_type: CertificationType
    household_size: Annotated[int, Between(1, 50)]


@dataclass(frozen=True)
class Certification(NewCertification):
    id: Id
    status: CertificationStatus
    last_day_in_force: date
    interim_contact_due_date: date | None
    created_by: str
    created_at: datetime
