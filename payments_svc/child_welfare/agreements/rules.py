"""The rules for creating agreements, changing their status and terms, and reviewing them."""

from datetime import date, timedelta

from common.errors import Reason, Refusal, invalid_field
from common.values.kinds import Id, Month
from common.values.months import add_months, month_of
from payments_svc.child_welfare.agreements.plausibility import (
    check_ceiling,
    day_problems,
    payee_problems,
    placeholder_problems,
    refuse,
    wait_problems,
)
from payments_svc.child_welfare.agreements.requests import NewAgreement, NewTerm, NewTransition
from payments_svc.child_welfare.facts.agreements import (
    AgreementStatus,
    History,
    Program,
    TransitionCause,
)
from payments_svc.child_welfare.facts.retraction import unretracted
from payments_svc.child_welfare.facts.subsidy_policy import ProgramPolicy, SubsidyPolicy
from payments_svc.child_welfare.facts.terms import readings, terms_on

NEXT_STATUSES = {
    AgreementStatus.PENDING: (AgreementStatus.ACTIVE, AgreementStatus.TERMINATED),
    AgreementStatus.ACTIVE: (AgreementStatus.SUSPENDED, AgreementStatus.TERMINATED),
    AgreementStatus.SUSPENDED: (AgreementStatus.ACTIVE, AgreementStatus.TERMINATED),
    AgreementStatus.TERMINATED: (),
}


def check_not_future(field: str, day: date, today: date, *, can_schedule: bool = False) -> None:
    if day > today:
        advice = "; schedule the change instead" if can_schedule else ""
        raise invalid_field(field, f"must not be in the future (today is {today}){advice}")


def check_entry(new: NewAgreement, program: ProgramPolicy, today: date) -> None:
    """Checks that the program is open, and that only a guardianship has guardianship dates."""
    # Compare with today, not the start date, so that backdating cannot get into a closed program.
    if program.closed_on and today >= program.closed_on:
        raise Refusal(
            Reason.PROGRAM_CLOSED,
            f"{program.name} has taken no new entrants since {program.closed_on}. "
            "To add an agreement that already exists in a previous system, import it.",
            closed_on=program.closed_on,
        )
    if program.guardianship:
        if new.transfer_date is None:
            raise invalid_field("transfer_date", "is required for a guardianship")
        check_not_future("transfer_date", new.transfer_date, today)
    elif new.transfer_date or new.tanf_end_date:
        field = "transfer_date" if new.transfer_date else "tanf_end_date"
        raise invalid_field(field, "is only for a guardianship")


def check_plausible(new: NewAgreement, policy: SubsidyPolicy, today: date, age_limit: int) -> None:
    refuse(placeholder_problems(child_id=new.child_id, case_id=new.case_id))
    refuse(payee_problems(new.payee_id, new.child_id))
    for field in ("start_date", "transfer_date", "tanf_end_date"):
        refuse(day_problems(field, getattr(new, field), today, age_limit))
    refuse(wait_problems("tanf_end_date", new.tanf_end_date, policy, today))
    check_ceiling(policy, new.monthly_amount_cents, confirmed=new.confirm_amount)


def start_of(new: NewAgreement, today: date) -> date:
    if (start := new.start_date or new.transfer_date) is None:
        raise invalid_field("start_date", "is required")
    check_not_future("start_date", start, today)
    return start


def payments_begin_month(transfer_date: date | None, tanf_end_date: date | None) -> Month | None:
    """Returns a guardianship's first paid month (DFCS 22.8).

    That is the month after the transfer, or the month after TANF ends if that is later.
    """
    if transfer_date is None:
        return None
    return add_months(month_of(max(transfer_date, tanf_end_date or transfer_date)), 1)


def check_transition(history: History, new: NewTransition, today: date) -> None:
    current, since = history.agreement.status, history.agreement.status_since
    if new.status not in (allowed := NEXT_STATUSES[current]):
        advice = f"It can become {' or '.join(allowed)}." if allowed else "Retract the termination."
        raise Refusal(
            Reason.AGREEMENT_STATUS_CONFLICT,
            f"The agreement is {current}, and cannot become {new.status}. {advice}",
            status=current,
        )
    is_end = new.status is AgreementStatus.TERMINATED
    check_not_future("effective_date", new.effective_date, today, can_schedule=is_end)
    if since and new.effective_date <= since:
        raise Refusal(
            Reason.TRANSITION_OUT_OF_ORDER,
            f"The agreement has been {current} since {since}. "
            "Give a later date, or retract that transition first.",
            status_since=since,
        )


def check_retraction(history: History, sequence: int) -> None:
    if not history.valid_transitions:
        message = "The agreement has no transition left to retract."
        raise Refusal(Reason.TRANSITION_NOT_LATEST, message)
    if sequence != (latest := history.valid_transitions[-1]).sequence:
        raise Refusal(
            Reason.TRANSITION_NOT_LATEST,
            f"Only the latest transition can be retracted: number {latest.sequence}, "
            f"{latest.status} from {latest.effective_date}.",
            latest_sequence=latest.sequence,
        )


def amount_and_payee(history: History, new: NewTerm) -> tuple[int, Id]:
    """Returns a new term's amount and payee.

    If the request leaves one out, it is taken from the term in force on the new term's date.
    """
    if new.monthly_amount_cents and new.payee_id:
        return new.monthly_amount_cents, new.payee_id
    if not (new.monthly_amount_cents or new.payee_id):
        raise invalid_field("monthly_amount_cents", "or payee_id is required")
    terms = unretracted(history.terms)
    if all(term.effective_date > new.effective_date for term, _ in readings(terms)):
        field = "payee_id" if new.monthly_amount_cents else "monthly_amount_cents"
        raise invalid_field(field, f"is required: no term is in force on {new.effective_date}")
    cents, payee_id = terms_on(terms, new.effective_date)
    return new.monthly_amount_cents or cents, new.payee_id or payee_id


def check_reviewable(history: History, completed_on: date, today: date) -> None:
    status = history.agreement.status
    if status not in (AgreementStatus.ACTIVE, AgreementStatus.SUSPENDED):
        message = (
            f"The agreement is {status}. Only an active or suspended agreement can be reviewed."
        )
        raise Refusal(Reason.AGREEMENT_STATUS_CONFLICT, message, status=status)
    check_not_future("completed_on", completed_on, today)
    reviews = unretracted(history.reviews)
    if reviews and completed_on < (last := reviews[-1].completed_on):
        raise invalid_field("completed_on", f"must not be before the last review, on {last}")
    if completed_on < (start := history.valid_transitions[0].effective_date):
        raise invalid_field("completed_on", f"must not be before the agreement began, on {start}")


def natural_review_date(policy: SubsidyPolicy, program: Program, after: date) -> date:
    """Returns the default date of the next review: one review interval after `after`."""
    return add_months(after, policy.programs[program].review_interval_months)


def latest_review_date(policy: SubsidyPolicy, program: Program, after: date) -> date:
    return natural_review_date(policy, program, after) + timedelta(policy.review_grace_days)


def first_review_due(policy: SubsidyPolicy, new: NewAgreement, start: date, today: date) -> date:
    """Returns the first review's due date: by default, one review interval after the start.

    The caller may give another date, because a backdated agreement may have been reviewed since it
    started.
    """
    if new.next_review_due is None:
        return natural_review_date(policy, new.program, start)
    return _within(new.next_review_due, start, latest_review_date(policy, new.program, today))


def next_review_due(
    policy: SubsidyPolicy, program: Program, completed_on: date, asked: date | None, today: date
) -> date:
    latest = latest_review_date(policy, program, completed_on)
    if latest < today:
        problem = f"is too long ago: the review after it was due by {latest}. Record a later review"
        raise invalid_field("completed_on", problem)
    natural = natural_review_date(policy, program, completed_on)
    return _within(asked or max(natural, today), today, latest)


def is_suspended_for_review(history: History) -> bool:
    return (
        history.agreement.status is AgreementStatus.SUSPENDED
        and history.valid_transitions[-1].cause is TransitionCause.REVIEW_OVERDUE
    )


def _within(due: date, earliest: date, latest: date) -> date:
    if not earliest <= due <= latest:
        raise invalid_field("next_review_due", f"must be from {earliest} to {latest}")
    return due
