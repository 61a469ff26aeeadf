"""Which reports a case can take, and which of them call for a redetermination."""

from datetime import date

from common.errors import Reason, Refusal, invalid_field
from renewals_svc.certifications.model import Certification
from renewals_svc.change_reports.model import Case, ChangeType, FlagReason, ReportedChange
from renewals_svc.change_reports.policy import IncomeLimits
from renewals_svc.programs import Program


def snap_case(certification: Certification) -> Case:
    size = certification.household_size
    return Case(Program.SNAP, certification.household_id, certification.id, size)


def judge_income(
    case: Case, income_cents: int | None, reported_date: date, limits: IncomeLimits
) -> tuple[int | None, FlagReason | None]:
    """The limit that applies, and the flag: 7 CFR 273.12(a)(5)(v).

    The limit is for the household's size at certification, whoever has joined or left since.
    """
    if income_cents is None or case.certified_size is None:
        return None, None
    limit_cents = limits.cents_on(reported_date, case.certified_size)
    if limit_cents is None:
        return None, FlagReason.NO_LIMIT_ON_FILE
    return limit_cents, FlagReason.OVER_INCOME_LIMIT if income_cents > limit_cents else None


def check_change(change: ReportedChange, path: str = "") -> None:
    """`path` leads the name of a bad field: `changes[0].`, say."""
    if change.change_type is ChangeType.INTERIM_CONTACT:
        words = "must be one of: income_change, household_change"
        raise invalid_field(f"{path}change_type", words, Reason.UNKNOWN_VALUE)
    if change.change_type is ChangeType.INCOME_CHANGE and change.gross_monthly_income_cents is None:
        raise invalid_field(f"{path}gross_monthly_income_cents", "is required for an income change")


def day_of_report(given: date | None, today: date, field: str) -> date:
    if given and given > today:
        raise invalid_field(field, "must not be in the future")
    return given or today


def check_takes_reports(certification: Certification, day: date) -> None:
    if not certification.covers_a_day or day > certification.last_day_in_force:
        raise Refusal(
            Reason.REPORT_OUTSIDE_CERTIFICATION,
            f"The certification is no longer in force on {day}. "
            "Use the household's current one, or give the earlier day of the report.",
        )


def check_change_is_not_early(certification: Certification, keyed_on: date, day: date) -> None:
    """A period that has yet to start takes changes: one can follow approval at once."""
    if day < (earliest := min(certification.certification_start_date, keyed_on)):
        description = f"must not be before {earliest}, when the certification began or was keyed"
        raise invalid_field("reported_date", description)


def contact_completed_date(certification: Certification, contact_date: date) -> date:
    """The first contact completes the requirement. Later ones are kept as history."""
    if certification.interim_contact_due_date is None:
        raise Refusal(
            Reason.INTERIM_CONTACT_NOT_REQUIRED,
            "Only a standard certification has an interim contact. "
            "Record a change report if something has changed.",
        )
    if contact_date < certification.certification_start_date:
        raise invalid_field("contact_date", "must not be before the certification starts")
    return min(contact_date, certification.interim_contact_completed_date or contact_date)
