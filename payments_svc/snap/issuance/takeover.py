"""Rebuilds a household's periods and allotments as they were imported, to estimate what the
previous system paid. No I/O.
"""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from common.values.kinds import Month
from common.values.months import ONE_DAY, last_day_of
from payments_svc.snap.enrollments.model import CertifiedPeriod
from payments_svc.snap.issuance.model import Enrolled, Household


def periods_as_imported(periods: Sequence[CertifiedPeriod]) -> list[CertifiedPeriod]:
    """Returns the imported periods with their original days, earliest first.

    Later amendments, closures and retractions are ignored. If no period was imported, a worker must
    have entered the previous system's periods by hand, so all the periods are returned.
    """
    imported = [each for each in periods if each.imported]
    if not imported:
        return list(periods)
    in_force = [_with_imported_days(each) for each in imported if each.first_day <= each.last_day]
    retracted = [_with_imported_days(each) for each in imported if each.last_day < each.first_day]
    # A wrong row may have been retracted and then imported correctly. Count only the correct one.
    found = in_force + [each for each in retracted if not any(_overlap(each, s) for s in in_force)]
    found.sort(key=lambda each: each.first_day)
    until_the_next = [
        each._replace(last_day=min(each.last_day, following.first_day - ONE_DAY))
        for each, following in pairwise(found)
    ]
    return [*until_the_next, found[-1]]


def household_as_imported(household: Household) -> Household:
    """Returns the household with its original allotments, and no later changes or gaps."""
    enrollments = {
        key: each._replace(changes=(), gaps=()) for key, each in household.enrollments.items()
    }
    return Household(household.id, household.paid_through, None, enrollments)


def was_certified_in(month: Month, periods: Sequence[CertifiedPeriod]) -> bool:
    """Whether the previous system had the household certified for any day of the month."""
    end = last_day_of(month)
    return any(
        max(each.first_day, month) <= min(each.last_day, end)
        for each in periods_as_imported(periods)
    )


def is_as_imported(household: Household, periods: Sequence[CertifiedPeriod]) -> bool:
    """True only if nothing since the takeover has changed a month that the previous system paid.

    It is a quick test, which spares a run and the audit any further work on those months for most
    households. A renewal or a change of allotment that begins after those months does not count.
    """
    last_month = household.paid_through or date.min
    last_day, count = last_day_of(last_month), 0
    for period in periods:
        if period.first_day > last_day and not period.imported:
            continue
        count += 1
        enrolled = household.enrollments.get(period.certification_id)
        if period.imported_days or (enrolled and _has_changed_by(enrolled, last_month)):
            return False
    return count <= 1


def _has_changed_by(enrolled: Enrolled, month: Month) -> bool:
    return bool(enrolled.gaps) or any(each.effective_month <= month for each in enrolled.changes)


def _with_imported_days(period: CertifiedPeriod) -> CertifiedPeriod:
    first_day, last_day = period.imported_days or (period.first_day, period.last_day)
    return period._replace(first_day=first_day, last_day=last_day)


def _overlap(one: CertifiedPeriod, other: CertifiedPeriod) -> bool:
    return max(one.first_day, other.first_day) <= min(one.last_day, other.last_day)
