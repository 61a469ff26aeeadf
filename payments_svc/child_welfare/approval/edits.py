"""Entries that price nothing themselves, and may yet make more owed. Pure.

The rules of entitlement say whether one did: they judge the month without it, and with it.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from common.values import Id, Month
from payments_svc.child_welfare.approval.rules import Due, Source
from payments_svc.child_welfare.entitlement.model import (
    ChildFacts,
    Judgment,
    StatusFact,
    TermFact,
    carried_forward,
)
from payments_svc.child_welfare.entitlement.perdiem_rules import judge_placements
from payments_svc.child_welfare.entitlement.subsidy_rules import judge_month
from payments_svc.child_welfare.facts.agreements import AgreementStatus
from payments_svc.child_welfare.facts.placements import Placement
from payments_svc.child_welfare.facts.scheduled import ChangeKind, ScheduledChange

# Gives a child's facts, with one record as it once stood.
Version = Callable[[ChildFacts], ChildFacts]


class Edit(NamedTuple):
    child_id: Id
    source: Source
    author: str
    before: Version
    after: Version

    def adds_to(self, child: ChildFacts, due: Due) -> bool:
        """Whether it made more owed, to some payee, for the record and the month of `due`."""
        before, after = _judged(self.before(child), due), _judged(self.after(child), due)
        return after.cents > 0 and (
            after.cents > before.cents
            or after.payee_id != before.payee_id
            or (after.is_paid_here and not before.is_paid_here)
        )


def _judged(child: ChildFacts, due: Due) -> Due:
    judge = judge_month if isinstance(due, Judgment) else judge_placements
    return next(each for each in judge(child, due.month) if each.record_id == due.record_id)


def as_it_is(child: ChildFacts) -> ChildFacts:
    return child


def with_paid_through(month: Month, child: ChildFacts) -> ChildFacts:
    return child._replace(paid_through=month)


def with_facts_of(placement: Placement, fields: Iterable[str], child: ChildFacts) -> ChildFacts:
    facts = {field: getattr(placement, field) for field in fields}
    placements = [replace(p, **facts) if p.id == placement.id else p for p in child.placements]
    return child._replace(placements=placements)


def with_status_from(
    agreement_id: Id, day: date, status: str | None, child: ChildFacts
) -> ChildFacts:
    """With no `status`, the one before `day` goes on. Later transitions are left out, or two ends
    in a row would each hide the other."""
    last = [StatusFact(agreement_id, day, status)] if status else []
    agreements = [
        each._replace(transitions=[*(t for t in each.transitions if t.effective_date < day), *last])
        if each.id == agreement_id
        else each
        for each in child.agreements
    ]
    return child._replace(agreements=agreements)


def with_change(change: ScheduledChange, child: ChildFacts) -> ChildFacts:
    """As if it had not been withdrawn."""
    key, day = change.record_id, change.effective_date
    if change.placement_id:
        placement = next(each for each in child.placements if each.id == key)
        ended = replace(placement, end_date=min(day, placement.end_date or day))
        return with_facts_of(ended, ["end_date"], child)
    if change.kind is ChangeKind.END:
        return with_status_from(key, day, AgreementStatus.TERMINATED, child)
    # Revision 0 gives way to any term that has taken its date.
    term = TermFact.of_change(change, revision=0)
    agreements = [
        each._replace(terms=carried_forward([*each.terms, term])) if each.id == key else each
        for each in child.agreements
    ]
    return child._replace(agreements=agreements)
