"""Keeps the stored exceptions equal to what the facts give."""

from collections.abc import Collection, Sequence, Set
from dataclasses import dataclass

from benefit_rules.window import window_start
from common.call import Call, Work
from common.errors import Reason, Refusal
from common.months import add_months, month_range
from common.values import Id, Month
from payments_svc.child_welfare.entitlement.loading import load_children
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.entitlement.plan import Plan
from payments_svc.child_welfare.exceptions import store
from payments_svc.child_welfare.exceptions.handoffs import unfounded_handoffs
from payments_svc.child_welfare.exceptions.model import (
    ExceptionKind,
    ExceptionStatus,
    Finding,
    PaymentException,
    Waiver,
)
from payments_svc.child_welfare.exceptions.rules import findings_for, left_after
from payments_svc.child_welfare.locks import lock_children
from payments_svc.child_welfare.payments.model import PaymentStatus
from payments_svc.child_welfare.payments.store import (
    months_with_subsidy_sent,
    of_child_month,
    returned_months,
)

_MOVED = "That difference is settled or has changed. List the child's exceptions again."


@dataclass(frozen=True)
class Review:
    """How the queue differs from the facts, for some children and months."""

    new: list[Finding]
    # The child of each exception that is so no longer.
    settled: dict[Id, Id]
    waived: set[Finding]


def review(
    work: Work,
    children: Sequence[ChildFacts],
    months: Sequence[Month],
    done: Plan | None = None,
    already_run: Set[tuple[Id, Month]] = frozenset(),
) -> Review:
    """`done` is a plan that was made from these children, and has been carried out since.

    Only listing gives `already_run`. Any other review may be about to write the month, so it keeps
    such an exception up to date, and begins none.
    """
    child_ids = [child.child_id for child in children]
    window, returned = window_start(work.today), returned_months(work.db, child_ids)
    listed = store.unsettled(work.db, child_ids, months)
    overdue = already_run | {
        (each.agreement_id or each.placement_id or "", each.month)
        for each in listed
        if each.kind == ExceptionKind.OWED_AFTER_RUN
    }
    done = done or Plan(children, months)
    as_loaded = [
        finding
        for child in children
        for finding in findings_for(child, months, window, returned, overdue, done.reckonings)
    ]
    findings = dict.fromkeys(left_after(as_loaded, done.inserts))
    findings |= dict.fromkeys(unfounded_handoffs(work.db, children, months))
    return Review(
        new=[finding for finding in findings if finding not in listed],
        settled={each.id: old.child_id for old, each in listed.items() if old not in findings},
        waived={old for old, each in listed.items() if each.waived and old in findings},
    )


def record(work: Work, reviewed: Review) -> None:
    """The caller took the children's locks before it loaded their facts."""
    store.settle_all(work, reviewed.settled)
    store.open_all(work, reviewed.new)


def refresh(work: Work, child_ids: Collection[Id], months: Sequence[Month]) -> None:
    record(work, review(work, load_children(work, child_ids, months), months))


def refresh_after_ledger_edit(work: Work, child_ids: Collection[Id]) -> None:
    """Only months whose subsidy went out, here or from a previous system. Another month's
    exception stays until a run pays it."""
    if months := months_with_subsidy_sent(work.db, child_ids):
        refresh(work, child_ids, months)


def months_before_window(
    work: Work, child_ids: Collection[Id], *, whole: bool = False
) -> list[Month]:
    earliest = store.earliest_month(work.db, child_ids, whole=whole)
    return month_range(earliest, add_months(window_start(work.today), -1)) if earliest else []


def refresh_before_window(work: Work, child_ids: Collection[Id], *, whole: bool = False) -> None:
    """`whole` takes in every month that a previous system paid, as a corrected fact needs."""
    if months := months_before_window(work, child_ids, whole=whole):
        refresh(work, child_ids, months)


def waive(call: Call, waiver: Waiver) -> PaymentException:
    """If the difference has moved, the new one is kept even though this refuses."""
    with call.transaction() as work:
        exception = store.get(work.db, waiver.id)
        lock_children(work.db, [exception.child_id])
        refresh(work, [exception.child_id], [exception.month])
        if store.get(work.db, waiver.id).status is ExceptionStatus.OPEN:
            if exception.kind is ExceptionKind.OVERLAPPING_PLACEMENTS:
                _check_second_person(work, exception)
            store.waive(work, waiver, exception.child_id)
        exception = store.get(work.db, waiver.id)
    if exception.status is ExceptionStatus.SETTLED:
        raise Refusal(Reason.FACTS_MOVED, _MOVED)
    return exception


def _check_second_person(work: Work, overlap: PaymentException) -> None:
    """Approving and then waiving would pay the days twice on one word, as the other order would."""
    for row in of_child_month(work.db, overlap.child_id, overlap.month):
        if (
            row.placement_id in (overlap.placement_id, overlap.other_placement_id)
            and row.status is PaymentStatus.APPROVED
            and work.caller.is_author(row.approved_by or "")
        ):
            message = (
                f"You approved payment {row.id}, which has not gone out, so another person must"
                " waive its overlap."
            )
            raise Refusal(Reason.SECOND_PERSON_REQUIRED, message, payment_id=row.id)


def check_open(exception: PaymentException, reviewed: Review) -> None:
    """Before money is keyed for it. `reviewed` is of its child and month."""
    if exception.settled_at:
        raise Refusal(Reason.FACTS_MOVED, _MOVED)
    if exception.id in reviewed.settled:
        message = "The facts have changed since this was listed. Run its month, and list again."
        raise Refusal(Reason.FACTS_MOVED, message)
    if exception.waived_at:
        raise Refusal(Reason.FACTS_MOVED, f"{exception.waived_by} has waived this exception.")
