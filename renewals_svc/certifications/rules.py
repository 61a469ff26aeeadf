"""How a household's certification periods fit together."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from common.errors import Reason, Refusal, invalid_field
from common.months import ONE_DAY, add_months, months_between
from renewals_svc.certifications.model import (
    Certification,
    CertificationStatus,
    CertificationType,
    NewCertification,
)


def interim_contact_due_date(new: NewCertification) -> date | None:
    """At the midpoint, 7 CFR 273.12(a)(1)(ii). Rounding down to a whole month is our default."""
    if new.certification_type is not CertificationType.STANDARD:
        return None
    start, day_after = new.certification_start_date, new.certification_end_date + ONE_DAY
    months = months_between(start, day_after)
    whole_months = months - (add_months(start, months) > day_after)
    return add_months(start, whole_months // 2)


def check_fits(new: NewCertification, history: Sequence[Certification]) -> None:
    if new.certification_end_date < new.certification_start_date:
        raise invalid_field("certification_end_date", "must not be before the start date")
    for other in history:
        start = other.certification_start_date
        if new.certification_start_date <= start <= new.certification_end_date:
            raise Refusal(
                Reason.CERTIFICATION_OVERLAP,
                f"The household has a period that starts on {start}. "
                "Start this one after that day, or end it before.",
                certification_id=other.id,
            )


def followed_by(earlier: Certification, successor: NewCertification) -> Certification:
    """The earlier period stays in force until its successor starts: renewing early costs no day."""
    last_day = min(earlier.last_day_in_force, successor.certification_start_date - ONE_DAY)
    return replace(earlier, status=CertificationStatus.SUPERSEDED, last_day_in_force=last_day)
