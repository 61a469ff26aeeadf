"""When a cycle is terminated, and when a late receipt reopens it (PAMMS Chart 3730.1)."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta

from benefit_rules.reopening import check_same_receipt
from benefit_rules.workdays import Workdays
from common.errors import Reason, Refusal, invalid_field
from common.values.kinds import Id
from common.values.months import add_months, last_day_of
from common.values.records import replace
from renewals_svc.certifications.model import Certification
from renewals_svc.certifications.rules import History, period_of
from renewals_svc.periodic_reports.model import ClosureCause, Cycle, Status
from renewals_svc.periodic_reports.policy import Edition, ReportingPolicy
from renewals_svc.periodic_reports.rules import cancelled, check_form_kind, without_closure
from renewals_svc.periodic_reports.schedule import owes_report, reopen_deadline
from renewals_svc.periodic_reports.states import CLOSABLE, Step, status_after
from renewals_svc.terminations.model import (
    Closure,
    LateReceipt,
    StoppedClosure,
    StoredReceipt,
    Termination,
)


def terminations_for(
    closures: Iterable[Closure], cycles: Mapping[Id, Cycle], today: date
) -> list[Termination]:
    """The terminations for those closures that are still pending.

    A closure that is no longer pending never will be again, because a new notice gets a new
    generation number. Each household gets at most one termination, since closing its case cancels
    its other cycles.
    """
    by_household: dict[Id, Termination] = {}
    for closure in closures:
        cycle = cycles[closure.periodic_report_id]
        is_pending = cycle.status in CLOSABLE and cycle.generation == closure.generation
        last_day = cycle.closure_effective_date
        if not (is_pending and last_day) or cycle.household_id in by_household:
            continue
        if today <= last_day:
            message = (
                f"The case cannot close yet. The household has through {last_day} to complete its"
                f" periodic report, and today is {today}."
            )
            raise Refusal(Reason.CLOSURE_NOT_DUE, message, last_covered_day=last_day)
        by_household[cycle.household_id] = Termination(
            periodic_report_id=cycle.id,
            generation=closure.generation,
            certification_id=cycle.certification_id,
            household_id=cycle.household_id,
            adverse_action_id=closure.adverse_action_id,
            last_covered_day=last_day,
            terminated_from=cycle.status,
        )
    return list(by_household.values())


def terminated(cycle: Cycle, today: date) -> Cycle:
    status = status_after(Step.TERMINATE, cycle)
    return replace(
        cycle, status=status, terminated_date=today, reopened_date=None, sop_due_date=None
    )


def stopped(cycle: Cycle, closure: StoppedClosure) -> Cycle:
    """Clears a closure that a supervisor vetoed or cancelled.

    The notice's date is kept, so that no second notice is sent for the same cause. If the cycle was
    cancelled before payments' event arrived, that erased the date, so it is set again here.
    """
    if cycle.generation != closure.generation or cycle.status is Status.TERMINATED:
        return cycle
    cycle = without_closure(cycle)
    if closure.cause is ClosureCause.NONFILER:
        return replace(cycle, combined_notice_date=closure.notice_date)
    is_same_checklist = cycle.vcl_due_date and cycle.vcl_due_date < closure.notice_date
    return (
        replace(cycle, missed_vcl_notice_date=closure.notice_date) if is_same_checklist else cycle
    )


def check_receipt_date(field: str, day: date, cycle: Cycle, edition: Edition, today: date) -> None:
    """Refuses a receipt that is dated outside the reopening window.

    The date of receipt counts, however late it is entered. The window opens when the cycle does
    (our default), so that a form which the office mislaid can be given its true date.
    """
    if day > today:
        raise invalid_field(field, "must not be in the future")
    if day < (earliest := add_months(cycle.due_month, -1)):
        description = f"must not be before {earliest}, the first of the month before the due month"
        raise invalid_field(field, description)
    if (deadline := reopen_deadline(cycle, edition)) and day > deadline:
        message = f"Only a receipt by {deadline} reopens the case. The household must apply again."
        raise Refusal(Reason.REOPEN_WINDOW_ELAPSED, message, reopen_deadline=deadline)


def check_receipt(cycle: Cycle, receipt: LateReceipt, edition: Edition, today: date) -> None:
    check_receipt_date("received_date", receipt.received_date, cycle, edition, today)
    if _lacked_verification(cycle):
        if receipt.form_kind:
            raise _wrong_form_kind(
                "must be omitted: the case closed because verification was missing"
            )
    elif receipt.form_kind is None:
        raise _wrong_form_kind("is required: the case closed because no complete form was filed")
    else:
        check_form_kind(receipt.form_kind, edition)


def check_is_repeat(termination: Termination, receipt: LateReceipt) -> None:
    """For a termination that already has a receipt, refuses all but a repeat of the request that
    reopened it.
    """
    if termination.reopen_refusal:
        day = termination.received_date
        raise Refusal(
            Reason.Value(termination.reopen_refusal),
            "The household was certified again, or its certification retracted, before the "
            f"receipt of {day} could reopen the case. That refusal is final.",
            received_date=day,
        )
    check_same_receipt(termination, receipt)


def reopened(cycle: Cycle, receipt: StoredReceipt, edition: Edition, workdays: Workdays) -> Cycle:
    by_form = not _lacked_verification(cycle)
    step = Step.REOPEN_WITH_FORM if by_form else Step.REOPEN_WITH_VERIFICATION
    cycle = replace(
        without_closure(cycle),
        status=status_after(step, cycle),
        form_kind=receipt.form_kind if by_form else cycle.form_kind,
    )
    return reopened_on(cycle, receipt.received_date, by_form, edition, workdays)


def reopened_on(
    cycle: Cycle, day: date, by_form: bool, edition: Edition, workdays: Workdays
) -> Cycle:
    """Sets the reopening date and the agency's deadline to process the case.

    That deadline, the standard of promptness, differs for verification and for a late form (Chart
    3730.1, rows 4 and 5).
    """
    if by_form:
        due = day + timedelta(edition.reopen_late_filing_sop_days)
        return replace(cycle, reopened_date=day, form_received_date=day, sop_due_date=due)
    due = workdays.after(day, edition.reopen_verification_sop_workdays)
    return replace(cycle, reopened_date=day, verified_date=day, sop_due_date=due)


def overturned(cycle: Cycle, termination: Termination) -> Cycle:
    """Returns a terminated cycle to its earlier status.

    As after a veto, the report is still owed, and its closure notice is not sent again.
    """
    status = termination.terminated_from
    return replace(without_closure(cycle), status=status, reopen_refused_date=None)


def with_generation_used(cycle: Cycle, generation: int) -> Cycle:
    """Moves the cycle past the number of a lost closure that has been overturned.

    Payments never enacts that number again, so the next notice needs a higher one.
    """
    if cycle.generation > generation or cycle.status is Status.TERMINATED:
        return cycle
    return replace(without_closure(cycle), generation=generation)


def period_owing_report(
    cycle: Cycle, history: History, policy: ReportingPolicy
) -> Certification | None:
    """The period that is in force in the cycle's month and owes a report in it."""
    month = cycle.due_month
    periods = (each for each in history if each.covers_a_day and month <= each.last_day_in_force)
    return next((period for period in periods if owes_report(period, month, policy)), None)


def is_no_longer_owed(cycle: Cycle, history: History, policy: ReportingPolicy) -> bool:
    """Whether a correction removed the report. Call it only if no period owes the cycle's report.

    True if the cycle's period was amended, or retracted and entered again. False if the period was
    only retracted, because it may still be entered again unchanged.
    """
    own = period_of(history, cycle.certification_id)
    if own.covers_a_day:
        return not owes_report(own, cycle.due_month, policy)
    return any(
        period.covers_a_day
        and own.created_at <= period.created_at
        and period.certification_start_date <= last_day_of(cycle.due_month)
        and own.certification_start_date <= period.last_day_in_force
        for period in history
    )


def annulled(cycle: Cycle, termination: Termination) -> Cycle:
    """Cancels a terminated cycle, as if its closure had still been pending."""
    return cancelled(replace(cycle, status=termination.terminated_from, reopen_refused_date=None))


def _lacked_verification(cycle: Cycle) -> bool:
    return cycle.vcl_sent_date is not None


def _wrong_form_kind(description: str) -> Refusal:
    return invalid_field("form_kind", description, Reason.FORM_KIND_INCONSISTENT)
