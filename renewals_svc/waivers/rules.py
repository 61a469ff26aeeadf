"""What granting or withdrawing a waiver does to one household."""

from collections.abc import Sequence
from datetime import date, datetime
from operator import attrgetter

from common.errors import Refusal, invalid_field
from common.values.kinds import Month
from common.values.months import add_months, format_month, last_day_of, month_of, month_range
from renewals_svc.certifications import rules as periods
from renewals_svc.certifications.model import Amendment, Certification
from renewals_svc.certifications.rules import History
from renewals_svc.periodic_reports import schedule
from renewals_svc.periodic_reports.model import Cycle
from renewals_svc.periodic_reports.model import Status as ReportStatus
from renewals_svc.periodic_reports.policy import ReportingPolicy
from renewals_svc.periodic_reports.states import UNFILED
from renewals_svc.recertifications.model import Recertification, Status
from renewals_svc.waivers.model import Effect, Kind, LeftAlone, NewWaiver, WaivedHousehold, Waiver
from renewals_svc.worker_queues.rules import check_key

# Our defaults. They keep a mistyped year from reviving periods that ended long ago.
_MONTHS_BACK = 1
_MONTHS_AHEAD = 12

_terms_of = attrgetter("kind", "first_month", "last_month", "extension_months", "with_new_reports")


def waiver_for(new: NewWaiver, on_file: Waiver | None, actor: str, now: datetime) -> Waiver:
    """Checks a request, and returns the stored waiver of that name or a new one.

    A stored waiver can be given to more households, but only on the same terms.
    """
    check_key(new.name, "name")
    is_extension = new.kind is Kind.EXTEND_PERIODS
    if is_extension != bool(new.extension_months):
        raise invalid_field(
            "extension_months",
            "is required to extend periods, and must be left out to excuse reports",
        )
    if new.with_new_reports and not is_extension:
        raise invalid_field("with_new_reports", "is only for extending periods")
    months = new.first_month, new.last_month or new.first_month
    asked = Waiver(
        new.name,
        new.kind,
        *months,
        new.extension_months,
        new.with_new_reports,
        new.reason,
        actor,
        now,
    )
    if on_file and on_file.withdrawn_at:
        raise invalid_field("name", "belongs to a waiver that was withdrawn. Choose another name")
    if on_file and _terms_of(on_file) != _terms_of(asked):
        description = (
            "belongs to a waiver with other terms. Give the same terms, or choose another name"
        )
        raise invalid_field("name", description)
    return on_file or asked


def check_months(waiver: Waiver, today: date) -> None:
    earliest = add_months(month_of(today), -_MONTHS_BACK)
    latest = add_months(month_of(today), _MONTHS_AHEAD)
    for field, month, lowest in [
        ("first_month", waiver.first_month, earliest),
        ("last_month", waiver.last_month, waiver.first_month),
    ]:
        if not lowest <= month <= latest:
            bounds = f"must be from {format_month(lowest)} to {format_month(latest)}"
            raise invalid_field(field, bounds)


def extended(
    waiver: Waiver,
    history: History,
    period: Certification,
    renewal: Recertification | None,
    policy: ReportingPolicy,
    now: datetime,
) -> Effect | LeftAlone:
    """The effect of extending a period that ends in one of the waiver's months."""
    last_month = month_of(period.certification_end_date)
    if renewal and renewal.status in (Status.DENIED, Status.WITHDRAWN):
        return LeftAlone(period.household_id, f"Its recertification is {renewal.status}.")
    end = last_day_of(add_months(last_month, waiver.extension_months or 0))
    try:
        after = _ending_on(end, history, period, now)
    except Refusal as refusal:
        return LeftAlone(period.household_id, f"Its period cannot be extended: {refusal}")
    longer = periods.period_of(after, period.id)
    new_reports = sorted({*_due_months(longer, policy)} - {*_due_months(period, policy)})
    return Effect(history, after, longer, [] if waiver.with_new_reports else new_reports)


def excused(
    waiver: Waiver, period: Certification, cycles: Sequence[Cycle], policy: ReportingPolicy
) -> Effect | None:
    """The effect of excusing reports.

    None if the household has none still to file in the waiver's months.
    """
    dealt_with = {
        each.due_month for each in cycles if (each.cancelled_from or each.status) not in UNFILED
    }
    months = [
        month
        for month in month_range(waiver.first_month, waiver.last_month)
        if schedule.owes_report(period, month, policy)
        and month not in dealt_with
        and not schedule.was_handled(month, period.reports_handled_through)
    ]
    return Effect([period], [period], period, months) if months else None


def closed_already(cycles: Sequence[Cycle]) -> LeftAlone | None:
    """Names a household whose case already closed for one of `cycles`, the waived reports.

    A waiver does not reopen it.
    """
    for cycle in cycles:
        if cycle.status is ReportStatus.TERMINATED:
            description = f"Its case has closed for the report of {format_month(cycle.due_month)}."
            return LeftAlone(cycle.household_id, description)
    return None


def taken_back(
    waived: WaivedHousehold,
    history: History,
    excused_months: Sequence[Month],
    policy: ReportingPolicy,
    today: date,
    now: datetime,
) -> Effect | LeftAlone:
    """The effect of withdrawing a waiver from one household.

    The household has relied on the waiver, so it keeps any month that has begun, and does not owe a
    report whose month has passed. The exception is an extension granted today, which is undone
    fully.
    """
    period = periods.period_of(history, waived.certification_id)
    if waived.end_date == waived.previous_end_date:
        months = [each for each in excused_months if month_of(today) <= each]
        return Effect(history, history, period, months)
    if not (period.is_active and period.certification_end_date == waived.end_date):
        return LeftAlone(period.household_id, "Its period has been changed, renewed or closed.")
    end = waived.previous_end_date
    if waived.applied_on < today:
        end = max(end, last_day_of(today))
    if waived.end_date <= end:
        return LeftAlone(period.household_id, "The last month of its extension has begun.")
    try:
        after = _ending_on(end, history, period, now)
    except Refusal as refusal:
        return LeftAlone(period.household_id, f"Its period cannot be shortened: {refusal}")
    shorter = periods.period_of(after, period.id)
    months = [each for each in excused_months if not schedule.owes_report(shorter, each, policy)]
    return Effect(history, after, shorter, months)


def _ending_on(end: date, history: History, period: Certification, now: datetime) -> History:
    amendment = Amendment(period.id, "", certification_end_date=end)
    return periods.with_amended(history, periods.amended(period, amendment, now))


def _due_months(period: Certification, policy: ReportingPolicy) -> list[Month]:
    start, end = period.certification_start_date, period.certification_end_date
    return schedule.due_months(period.certification_type, start, end, policy)
