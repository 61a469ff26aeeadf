"""Whoever set a payee, an amount or a rate, or made more days owed, approves nothing that rests on
it until another has. Whoever waived an overlap approves nothing for that month of either placement.
"""

from collections.abc import Callable, Collection, Sequence

from common.call import Work
from common.db.bulk import array_of
from common.values import Id
from payments_svc.child_welfare.approval.rules import (
    Due,
    Source,
    dues_of,
    dues_of_increase,
    sources_of,
)
from payments_svc.child_welfare.approval.unseconded import edits_by_child, pricing_entries
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.exceptions.store import overlaps_waived_by_caller
from payments_svc.child_welfare.payments.model import LivePayment

# In order, because chunks share their rates.
_SECOND = """
    INSERT INTO seconded_entries SELECT id, %s, %s, part
    FROM unnest(%s::uuid[], %s::text[]) AS entries (id, part) ORDER BY id, part
    ON CONFLICT DO NOTHING
"""


class Seconding:
    """One approver's work on some children, whose locks the caller holds."""

    def __init__(self, work: Work, child_ids: Collection[Id]) -> None:
        self._work = work
        self._seconded: set[Source] = set()
        self._authors = pricing_entries(work.db, child_ids) if child_ids else {}
        self._edits = edits_by_child(work.db, child_ids) if child_ids else {}
        self._own_waivers = overlaps_waived_by_caller(work, child_ids) if child_ids else set()

    def is_own(self, child: ChildFacts, payment: LivePayment) -> bool:
        """Whether the approver is the only person behind something that it rests on."""
        return any(map(self._work.caller.is_author, self._unseconded(child, payment).values()))

    def is_own_increase(self, child: ChildFacts, disbursed: LivePayment) -> bool:
        """The same, for more cash on a payment that has gone out."""
        authors = self._unseconded(child, disbursed, dues_of_increase)
        return any(map(self._work.caller.is_author, authors.values()))

    def accept(self, child: ChildFacts, payment: LivePayment) -> bool:
        """Seconds all that it rests on, unless it is the approver's own."""
        authors = self._unseconded(child, payment)
        if any(map(self._work.caller.is_author, authors.values())):
            return False
        self._seconded.update(authors)
        return True

    def save(self) -> None:
        if self._seconded:
            work, arrays = self._work, map(array_of, zip(*self._seconded, strict=True))
            work.db.execute(_SECOND, [work.actor, work.now, *arrays])

    def _unseconded(
        self,
        child: ChildFacts,
        payment: LivePayment,
        find_dues: Callable[[ChildFacts, LivePayment], Sequence[Due]] = dues_of,
    ) -> dict[Source, str]:
        edits = self._edits.get(child.child_id, ())
        authors: dict[Source, str] = {}
        for due in find_dues(child, payment) if self._authors or edits or self._own_waivers else ():
            # Nobody seconds a waiver: the other placement's payment would have gone out without it.
            if (due.record_id, due.month) in self._own_waivers:
                authors[Source(due.record_id, "waiver")] = self._work.actor
            for key in sources_of(child, due):
                authors.update(self._authors.get(key, ()))
            for edit in edits:
                if edit.adds_to(child, due):
                    authors[edit.source] = edit.author
        return authors
