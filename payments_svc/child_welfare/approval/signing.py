"""Applies the two-person rule to payments, and records the approvals. The caller holds the
children's locks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cache

from benefits.payments.v1.payments_pb2 import PaymentApprovalChanged
from common.call import Work
from common.db.rows import id_array
from common.events.outbox import emit_many
from common.values.kinds import Id
from payments_svc.child_welfare.approval import authors
from payments_svc.child_welfare.approval.two_people import (
    Authorship,
    Candidate,
    Effect,
    authors_of_rates,
    effect_of_approval,
    is_unchanged,
)
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.entitlement.owed import comparison_for
from payments_svc.child_welfare.entitlement.pricing import Period, Tariff
from payments_svc.child_welfare.payments.model import LivePayment, PaymentStatus
from payments_svc.child_welfare.payments.writing import advance_payments

_PEOPLE = """
    SELECT id, CASE origin WHEN 'one_off' THEN created_by END, first_approved_by FROM payments
    WHERE id = ANY(%s::uuid[])
"""
_KEEP_FIRST = """
    UPDATE payments SET first_approved_by = %s, first_approved_at = %s
    WHERE id = ANY(%s::uuid[]) AND first_approved_by IS NULL RETURNING id, child_id
"""


@dataclass(frozen=True)
class Approvals:
    """Pending payments, grouped by the effect that the caller's approval has on each."""

    approved: list[LivePayment] = field(default_factory=list)
    awaiting_second: list[LivePayment] = field(default_factory=list)
    own: list[LivePayment] = field(default_factory=list)


def classify(
    work: Work,
    pending: Sequence[tuple[ChildFacts, LivePayment]],
    approved_in_preview: Collection[Id] = (),
) -> Approvals:
    """Works out the effect of the caller's approval on each payment, and writes nothing.

    A preview passes `approved_in_preview`: the payments of earlier months that it would have
    approved by now. They count as approved when a later month is tested for being unchanged.
    """
    approvals = Approvals()
    if not pending:
        return approvals
    candidates = candidates_for(work, pending)
    effects = {key: effect_of_approval(work.caller, each) for key, each in candidates.items()}
    maybe_unchanged = [key for key, effect in effects.items() if effect is Effect.FIRST_OF_TWO]
    for key, previous in authors.previous_months(work.db, maybe_unchanged).items():
        approved_at = work.now if previous.id in approved_in_preview else previous.approved_at
        if is_unchanged(candidates[key], previous._replace(approved_at=approved_at)):
            effects[key] = Effect.ENOUGH
    lists = {
        Effect.ENOUGH: approvals.approved,
        Effect.FIRST_OF_TWO: approvals.awaiting_second,
        Effect.NOTHING: approvals.own,
    }
    for _, row in pending:
        lists[effects[row.id]].append(row)
    return approvals


def save(work: Work, approvals: Approvals) -> None:
    advance_payments(work, [row.id for row in approvals.approved], PaymentStatus.APPROVED)
    if approvals.awaiting_second:
        ids = id_array(row.id for row in approvals.awaiting_second)
        rows = work.db.execute(_KEEP_FIRST, [work.actor, work.now, ids]).fetchall()
        events = (PaymentApprovalChanged(payment_id=key, child_id=child) for key, child in rows)
        emit_many(work, [(event.child_id, event) for event in events])


def has_waived_overlap(work: Work, payment: LivePayment) -> bool:
    """Whether the caller waived an overlap of the payment's placement in its month."""
    if not payment.placement_id:
        return False
    waivers = authors.of_overlap_waivers(work.db, [payment.child_id])
    return any(
        work.caller.is_author(each.author) for each in waivers[payment.placement_id, payment.month]
    )


def candidates_for(
    work: Work, payments: Sequence[tuple[ChildFacts, LivePayment]]
) -> dict[Id, Candidate]:
    """Finds who entered what each payment depends on. The facts must still support the payments."""
    db = work.db
    facts = authors.of_facts(db, {row.child_id for _, row in payments})
    placed = {child.child_id for child, _ in payments if child.placements}
    waivers = authors.of_overlap_waivers(db, placed) if placed else {}
    rates = authors.of_rates(db) if placed else []
    found = db.execute(_PEOPLE, [id_array(row.id for _, row in payments)])
    people = {key: (author, first) for key, author, first in found.fetchall()}

    @cache
    def rates_of(tariff: Tariff, band: str, period: Period) -> list[Authorship]:
        return authors_of_rates(rates, tariff.rate_ids(band, period), period.last_day)

    candidates = {}
    for child, row in payments:
        authorships = facts[row.child_id]
        if row.placement_id:
            due = comparison_for(child, row).judgment_of(row.placement_id)
            authorships = authorships + rates_of(child.tariff, due.age_band, due.price.period)
        waived = waivers.get((row.placement_id, row.month), ())
        candidates[row.id] = Candidate(row.month, authorships, waived, *people[row.id])
    return candidates
