"""Keeps the stored exceptions in step with the current facts."""

from collections.abc import Collection, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date

from benefit_rules.window import window_start
from common.call import Work
from common.errors import Reason, Refusal
from common.values.kinds import Id, Month
from common.values.months import add_months, month_of, month_range
from payments_svc.child_welfare.entitlement.loading import load_children, load_for_own_months
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.entitlement.plan import Plan
from payments_svc.child_welfare.entitlement.takeover import first_day_changed
from payments_svc.child_welfare.exceptions import store
from payments_svc.child_welfare.exceptions.handoffs import finished_stays, unfounded_handoffs
from payments_svc.child_welfare.exceptions.model import (
    ExceptionKind,
    Finding,
    PaymentException,
)
from payments_svc.child_welfare.exceptions.rules import findings_for, lapsed_waivers, left_after
from payments_svc.child_welfare.payments.store import months_with_subsidy_sent, returned_months


@dataclass(frozen=True)
class Review:
    """How the stored exceptions differ from the facts, for some children and months."""

    new: list[Finding]
    # The exceptions that no longer apply, as a map from each one's id to its child's.
    settled: dict[Id, Id]
    # Waived exceptions that still apply. Waivers of an amount of money are not here, because they
    # are loaded with the child's facts.
    waived: set[Finding]


def review(
    work: Work,
    children: Sequence[ChildFacts],
    months: Sequence[Month],
    done: Plan | None = None,
    already_run: Set[tuple[Id, Month]] = frozenset(),
) -> Review:
    """Compares the stored exceptions with the facts, and writes nothing.

    `done` is a plan that was made from these children, and has since been carried out.

    Only listing and withdrawing a waiver pass `already_run`. Any other caller may be about to write
    the month's payment, so it updates an existing `owed_after_run` exception but opens no new one.
    """
    child_ids = [child.child_id for child in children]
    window, returned = window_start(work.today), returned_months(work.db, child_ids)
    judged = {child.child_id: child.own_among(months) for child in children}
    listed = {
        finding: each
        for finding, each in store.unsettled(work.db, child_ids, months).items()
        if finding.month in judged[finding.child_id]
    }
    overdue = already_run | {
        (each.agreement_id or each.placement_id or "", each.month)
        for each in listed
        if each.kind == ExceptionKind.OWED_AFTER_RUN
    }
    done = done or Plan(children, months)
    as_loaded = [
        finding
        for child in children
        for finding in findings_for(
            child, judged[child.child_id], window, returned, overdue, done.comparisons
        )
    ]
    findings = dict.fromkeys(left_after(as_loaded, done.inserts))
    findings |= dict.fromkeys(unfounded_handoffs(work.db, children, months))
    stays = (stay for child in children for stay in finished_stays(child, work.today))
    findings |= dict.fromkeys(stay for stay in stays if stay in listed)
    settled = {each.id: old.child_id for old, each in listed.items() if old not in findings}
    for child in children:
        if child.waivers:
            settled |= dict.fromkeys(lapsed_waivers(child, judged[child.child_id]), child.child_id)
    return Review(
        new=[finding for finding in findings if finding not in listed],
        settled=settled,
        waived={old for old, each in listed.items() if each.waived and old in findings},
    )


def record(work: Work, reviewed: Review) -> None:
    """Saves a review. The caller took the children's locks before it loaded their facts."""
    store.settle_all(work, reviewed.settled)
    store.open_all(work, reviewed.new)


def refresh(work: Work, child_ids: Collection[Id], months: Sequence[Month]) -> None:
    record(work, review(work, load_children(work, child_ids, months), months))


def refresh_after_ledger_edit(work: Work, child_ids: Collection[Id]) -> None:
    """Updates the exceptions of the months whose subsidy was sent, here or by a previous system.

    An exception for any other month stays until a run pays that month.
    """
    refresh_own_months(work, months_with_subsidy_sent(work.db, child_ids))


def refresh_own_months(work: Work, months_by_child: Mapping[Id, Set[Month]]) -> None:
    if months_by_child:
        record(work, review(work, *load_for_own_months(work, months_by_child)))


def load_before_window(
    work: Work, child_ids: Collection[Id]
) -> tuple[list[ChildFacts], list[Month]]:
    """Loads the children who have months to check before the window, and returns those months too.

    A previous system may have paid for many years, so its months are checked only from the first
    day whose facts have changed since this system took over.
    """
    window = window_start(work.today)
    begun, last = store.beginnings(work.db, child_ids, before=window), add_months(window, -1)
    if not begun:
        return [], []
    # Earlier months have no payments to load. Including just the earliest month is enough to load
    # the facts as they were at takeover.
    with_rows = month_range(min(last, *(each.first_day_here for each in begun)), last)
    loaded = sorted({month_of(min(each.first_day for each in begun)), *with_rows})
    children, months = [], list[Month]()
    for each, child in zip(
        begun, load_children(work, [each.child_id for each in begun], loaded), strict=True
    ):
        changed_from = max(each.first_day, first_day_changed(child) or date.max)
        if own := month_range(min(each.first_day_here, changed_from, window), last):
            children.append(child.judged_for(set(own)))
            months = max(months, own, key=len)
    return children, months


def refresh_before_window(work: Work, child_ids: Collection[Id]) -> None:
    children, months = load_before_window(work, child_ids)
    if children:
        record(work, review(work, children, months))


def already_settled() -> Refusal:
    message = (
        "That exception is settled, or its difference has changed. List the child's exceptions "
        "again."
    )
    return Refusal(Reason.FACTS_MOVED, message)


def check_open(exception: PaymentException, reviewed: Review) -> None:
    """Refuses to act on an exception that is settled, out of date or waived.

    `reviewed` must cover the exception's child and month.
    """
    if exception.settled_at:
        raise already_settled()
    if exception.id in reviewed.settled:
        message = (
            "The child's records have changed since this exception was listed. Generate its "
            "month's payments again, and then list the exceptions again."
        )
        raise Refusal(Reason.FACTS_MOVED, message)
    if exception.waived_at:
        message = f"{exception.waived_by} has waived this exception. Withdraw the waiver first."
        raise Refusal(Reason.FACTS_MOVED, message)
