"""How a household's certification periods fit together.

A history is all of one household's certifications. Each rule that changes a history returns the
whole new history, after passing it through `settled`. That way, statuses and last days in force are
worked out in one place. `named` is the certification that a request names.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from operator import attrgetter

from common.errors import Reason, Refusal, invalid_field
from common.values.kinds import Id, Month
from common.values.months import ONE_DAY, add_months, last_day_of, month_of, months_between
from common.values.records import replace
from renewals_svc.certifications.model import (
    Amendment,
    Certification,
    CertificationType,
    Loss,
    NewCertification,
    Termination,
    TerminationCause,
)
from renewals_svc.certifications.model import CertificationStatus as Status

History = Sequence[Certification]

# Our default. It is longer than any period certified today, and catches a mistyped decade.
MAX_MONTHS = 48

_start_of = attrgetter("certification_start_date")


def by_household(periods: History) -> dict[Id, History]:
    histories = defaultdict[Id, History](tuple)
    for period in periods:
        histories[period.household_id] = (*histories[period.household_id], period)
    return histories


def period_of(history: History, certification_id: Id) -> Certification:
    return next(period for period in history if period.id == certification_id)


def in_force_on(history: History, day: date) -> Certification | None:
    return next((p for p in history if _start_of(p) <= day <= p.last_day_in_force), None)


def month_paid_by_previous_system(
    start: date, history: History, date_of: Callable[[datetime], date]
) -> Month | None:
    """The month of `start` if the previous system has already paid it, and otherwise None.

    It has if an imported period reaches that month, and the month had begun when it was imported.
    """
    month = month_of(start)
    imported = (each for each in history if each.imported and month <= date_of(each.created_at))
    return month if any(month <= each.certification_end_date for each in imported) else None


def interim_contact_due_date(new: NewCertification) -> date | None:
    """A standard period's contact is due at its midpoint, rounded down to a whole month.

    This is our default: no federal rule asks for it.
    """
    if new.certification_type is not CertificationType.STANDARD:
        return None
    start, day_after = new.certification_start_date, new.certification_end_date + ONE_DAY
    months = months_between(start, day_after)
    whole_months = months - (add_months(start, months) > day_after)
    return add_months(start, whole_months // 2)


def with_contact(period: Certification, history: History) -> Certification:
    """Completes the period's interim contact with the earliest contact made while it was in force.

    That contact may have been recorded under another of the household's periods.
    """
    if period.interim_contact_due_date is None or period.interim_contact_completed_date:
        return period
    contacts = (day for other in history if (day := other.interim_contact_completed_date))
    own = (day for day in contacts if in_force_on([period], day))
    return replace(period, interim_contact_completed_date=min(own, default=None))


def period_problems(new: NewCertification) -> Iterator[tuple[str, str]]:
    if new.certification_end_date < new.certification_start_date:
        yield "certification_end_date", "must not be before the start date"
    latest = add_months(new.certification_start_date, MAX_MONTHS) - ONE_DAY
    if new.certification_end_date > latest:
        limit = f"must not be after {latest}: a period is {MAX_MONTHS} months at most"
        yield "certification_end_date", limit


def period_in_the_way(new: NewCertification, history: History) -> Certification | None:
    """The existing period that conflicts with a new one, if any.

    A period conflicts if it starts within the new period. If the new period is backdated (it starts
    before some existing period), an earlier period that runs past its end also conflicts, because
    that period would lose its last days.
    """
    start, end = new.certification_start_date, new.certification_end_date
    periods = [period for period in history if period.covers_a_day]
    is_backdated = any(start < _start_of(period) for period in periods)
    for period in periods:
        if start <= _start_of(period) <= end:
            return period
        if is_backdated and _start_of(period) < start and end < period.last_day_in_force:
            return period
    return None


def with_added(history: History, new: Certification) -> History:
    _check_period(new)
    if other := period_in_the_way(new, history):
        raise _overlap(other)
    return settled([*history, with_contact(new, history)])


def amended(named: Certification, asked: Amendment, now: datetime) -> Certification:
    """Applies an amendment to one period.

    The length is checked only if the dates change, so a period that is already too long can still
    have its size or type corrected.
    """
    if not named.covers_a_day:
        raise _wrong_status(Reason.CERTIFICATION_CLOSED, named, "has no days to amend")
    period = replace(
        named,
        certification_start_date=asked.certification_start_date or _start_of(named),
        certification_end_date=asked.certification_end_date or named.certification_end_date,
        certification_type=asked.certification_type or named.certification_type,
        household_size=asked.household_size or named.household_size,
    )
    if period == named:
        raise Refusal(
            Reason.INVALID_FIELD,
            "The amendment changes nothing. Give a size, type or date that differs from the "
            "certification's.",
        )
    if _dates_of(period) != _dates_of(named):
        _check_period(period)
    return replace(period, amended_at=now)


def with_amended(history: History, period: Certification) -> History:
    """Puts an amended period into the history.

    It is refused if the period would change places with another, or be extended into the next one.
    """
    old = period_of(history, period.id)
    is_extended = old.certification_end_date < period.certification_end_date
    reaches = period.certification_end_date if is_extended else _start_of(period)
    for other in (each for each in history if each.covers_a_day and each.id != old.id):
        is_earlier = _start_of(other) < _start_of(old)
        if _start_of(period) <= _start_of(other) if is_earlier else _start_of(other) <= reaches:
            raise _overlap(other)
    period = replace(period, interim_contact_due_date=interim_contact_due_date(period))
    return _with_contacts(history, _settled_with(history, [period]))


def loss(before: History, after: History, named_id: Id, from_day: date) -> Loss | None:
    """The first days, from `from_day` on, that some period covered before a change and none covers
    after it.
    """
    edges = {from_day, *map(_start_of, before), *(p.last_day_in_force + ONE_DAY for p in after)}
    for day in sorted(edge for edge in edges if from_day <= edge):
        if (covered_by := in_force_on(before, day)) and not in_force_on(after, day):
            ends = (p.last_day_in_force for p in after if p.covers_a_day or p.id == named_id)
            starts = (_start_of(period) for period in after if period.covers_a_day)
            return Loss(
                certification_id=covered_by.id,
                first_day_lost=day,
                last_covered_day=max((end for end in ends if end < day), default=day - ONE_DAY),
                cover_resumes_on=min((start for start in starts if day < start), default=None),
            )
    return None


def without_pending_closure(
    history: History, named: Certification, day: date, today: date
) -> History:
    """Lifts a worker's closure that has not yet taken effect, if `day` is earlier, so that the case
    can be closed sooner.
    """
    closes_on = named.last_covered_day or date.min
    is_pending = named.termination_cause is TerminationCause.CASE_CLOSED and today <= closes_on
    return with_closure_lifted(history, named) if is_pending and day < closes_on else history


def with_terminated(history: History, named: Certification, termination: Termination) -> History:
    """Closes the period that is current on the last covered day, and every later one."""
    if named.status in (Status.TERMINATED, Status.RETRACTED):
        raise _wrong_status(Reason.CERTIFICATION_CLOSED, named, "cannot be terminated")
    day = termination.last_covered_day
    periods = [period for period in history if period.covers_a_day]
    current_start = max((_start_of(p) for p in periods if _start_of(p) <= day), default=day)
    if _start_of(named) < current_start:
        description = (
            f"must be before {current_start}, when a later period starts. To close the case after "
            "that, terminate the later period"
        )
        raise invalid_field("last_covered_day", description)
    reached = [period for period in periods if current_start <= _start_of(period)]
    for period in reached:
        # `last_day_in_force` would be wrong here. When a later period is closed, this period gets
        # back the days that it lost to that one.
        closed_on = min(period.certification_end_date, period.last_covered_day or date.min)
        if day < closed_on:
            description = (
                f"must not be before {closed_on}, the last covered day of an earlier closure"
            )
            raise invalid_field("last_covered_day", description)
    closed = [_terminated(p, termination) for p in reached if p.status is not Status.TERMINATED]
    return _settled_with(history, closed)


def with_closure_applied(history: History, periods: History, termination: Termination) -> History:
    """Applies a closure that was decided earlier to `periods` only, so that anything certified
    since is untouched.

    A period is skipped if it was already closed by that day, or was closed for a missed report.
    """
    day = termination.last_covered_day
    reached = [
        period
        for period in periods
        if period.covers_a_day
        and period.termination_cause is not TerminationCause.PERIODIC_REPORT
        and day < (period.last_covered_day or date.max)
    ]
    return _settled_with(history, [_terminated(period, termination) for period in reached])


def with_closure_lifted(history: History, named: Certification) -> History:
    """Undoes the termination of `named`, and of every period that was closed with it.

    Each runs again until its end, or until a period that has been certified since.
    """
    closed = [period for period in history if period.termination_id == named.termination_id]
    return _settled_with(history, [_unterminated(period) for period in closed])


def check_closure_is_near(last_covered_day: date, today: date, notice_ends: date) -> None:
    """Refuses a closure that is dated far ahead, because closing a case cancels its periodic
    reports at once.
    """
    if last_covered_day > (latest := max(last_day_of(add_months(today, 1)), notice_ends)):
        raise invalid_field(
            "last_covered_day",
            f"must not be after {latest}: a closure cannot be entered further ahead",
        )


def with_retracted(history: History, named: Certification) -> History:
    if named.status is Status.RETRACTED:
        raise _wrong_status(Reason.CERTIFICATION_CLOSED, named, "cannot be retracted again")
    retracted = replace(_unterminated(named), status=Status.RETRACTED)
    return _with_contacts(history, _settled_with(history, [retracted]))


def with_reinstated(history: History, named: Certification) -> History:
    """Undoes a termination, for every period that it closed."""
    if named.status is not Status.TERMINATED:
        raise _wrong_status(Reason.CERTIFICATION_NOT_TERMINATED, named, "cannot be reinstated")
    if successor := reapplication(history, named):
        raise Refusal(
            Reason.HOUSEHOLD_REAPPLIED,
            f"The household has been certified again, from {_start_of(successor)}, "
            "so the terminated certification cannot be reinstated. If the new certification is a "
            "mistake, retract it first.",
            certification_id=successor.id,
        )
    return with_closure_lifted(history, named)


def reapplication(history: History, terminated: Certification) -> Certification | None:
    """The period, if any, that has taken the place of those that a termination closed."""
    closure = terminated.termination_id
    first_start = min(_start_of(period) for period in history if period.termination_id == closure)
    others = (p for p in history if p.termination_id != closure and p.covers_a_day)
    return next((period for period in others if first_start <= period.last_day_in_force), None)


def settled(history: History) -> History:
    """Works out each period's status and last day in force, and returns the periods in order.

    A period is in force until the earliest of its end date, its last covered day, and the day
    before the next period starts. So a household that renews early loses no days. A period that
    covers no days is ignored when finding the next period.
    """
    latest_first = []
    eve_of_successor = date.max
    for period in sorted(history, key=_start_of, reverse=True):
        status, eve = period.status, _start_of(period) - ONE_DAY
        ends = period.certification_end_date, period.last_covered_day or date.max, eve_of_successor
        last_day = eve if status is Status.RETRACTED else max(eve, min(ends))
        if status in (Status.ACTIVE, Status.SUPERSEDED):
            status = Status.ACTIVE if eve_of_successor == date.max else Status.SUPERSEDED
        if last_day > eve:
            eve_of_successor = eve
        is_settled = (status, last_day) == (period.status, period.last_day_in_force)
        latest_first.append(
            period if is_settled else replace(period, status=status, last_day_in_force=last_day)
        )
    return latest_first[::-1]


def _settled_with(history: History, changed: History) -> History:
    return settled(list({period.id: period for period in (*history, *changed)}.values()))


def _with_contacts(before: History, after: History) -> History:
    return [period if period in before else with_contact(period, after) for period in after]


def _dates_of(period: Certification) -> tuple[date, date]:
    return period.certification_start_date, period.certification_end_date


def _check_period(period: Certification) -> None:
    for field, description in period_problems(period):
        raise invalid_field(field, description)


def _overlap(other: Certification) -> Refusal:
    return Refusal(
        Reason.CERTIFICATION_OVERLAP,
        f"The household has a period from {_start_of(other)} to {other.last_day_in_force}. "
        "Change the dates, or amend that period if it was entered wrongly.",
        certification_id=other.id,
    )


def _terminated(period: Certification, termination: Termination) -> Certification:
    return replace(
        period,
        status=Status.TERMINATED,
        termination_id=termination.id,
        termination_cause=termination.cause,
        last_covered_day=termination.last_covered_day,
        terminated_at=termination.terminated_at,
    )


def _unterminated(period: Certification) -> Certification:
    return replace(
        period,
        status=Status.ACTIVE,
        termination_id=None,
        termination_cause=None,
        last_covered_day=None,
        terminated_at=None,
    )


def _wrong_status(reason: Reason.ValueType, named: Certification, outcome: str) -> Refusal:
    message = f"The certification is {named.status}, so it {outcome}."
    return Refusal(reason, message, status=named.status)
