"""Whoever set a payee, an amount or a rate approves nothing that it prices until another has."""

from collections import defaultdict
from collections.abc import Callable, Collection

from common.call import Work
from common.db.rows import id_array
from common.values import Id
from payments_svc.child_welfare.approval.rules import Source, increase_priced_by, priced_by
from payments_svc.child_welfare.entitlement.model import ChildFacts
from payments_svc.child_welfare.payments.model import LivePayment

# A placement is priced by all that has been stated of it, so its events go under its id. So do
# the term that a raise was worked out from, and the raise as it was before it was worked out again.
_UNSECONDED = """
    WITH raises AS (
        SELECT term.*, raise_basis_points, raise_cents
        FROM subsidy_agreement_terms AS term JOIN scheduled_changes USING (child_id, id)
        WHERE child_id = ANY(%(ids)s::uuid[]) AND num_nonnulls(raise_basis_points, raise_cents) > 0
            AND (SELECT true FROM seconded_entries WHERE entry_id = id AND NOT of_payee) IS NULL
    )
    SELECT key, id, recorded_by, is_payee FROM (
        SELECT id AS key, id, recorded_by, is_payee
        FROM subsidy_agreement_terms, (VALUES (false), (true)) AS part (is_payee)
        WHERE child_id = ANY(%(ids)s::uuid[])
        UNION ALL
        SELECT placement_id, event_id, recorded_by, false FROM placement_events
        WHERE child_id = ANY(%(ids)s::uuid[]) AND kind NOT IN ('ended', 'retracted')
        UNION ALL
        SELECT id, id, recorded_by, false FROM perdiem_rates
        UNION ALL
        SELECT raises.id, source.*, false FROM raises, LATERAL (
            (
                SELECT id, recorded_by FROM subsidy_agreement_terms
                WHERE (child_id, agreement_id) = (raises.child_id, raises.agreement_id)
                    AND sets_amount AND revision < raises.revision
                    AND effective_date < raises.effective_date
                ORDER BY effective_date DESC, revision DESC LIMIT 1
            )
            UNION ALL
            SELECT id, scheduled_by FROM scheduled_changes
            WHERE (agreement_id, effective_date) = (raises.agreement_id, raises.effective_date)
                AND status = 'replaced'
                AND (raise_basis_points, raise_cents)
                    IS NOT DISTINCT FROM (raises.raise_basis_points, raises.raise_cents)
        ) AS source
    ) AS entries
    WHERE (SELECT true FROM seconded_entries WHERE (entry_id, of_payee) = (id, is_payee)) IS NULL
"""
# In order, because chunks share their rates.
_SECOND = """
    INSERT INTO seconded_entries SELECT id, %s, %s, of_payee
    FROM unnest(%s::uuid[], %s::boolean[]) AS entries (id, of_payee) ORDER BY id, of_payee
    ON CONFLICT DO NOTHING
"""


class Seconding:
    """One approver's work on some children, whose locks the caller holds."""

    def __init__(self, work: Work, child_ids: Collection[Id]) -> None:
        self._work = work
        self._seconded: set[Source] = set()
        self._authors: defaultdict[Source, dict[Source, str]] = defaultdict(dict)
        rows = work.db.execute(_UNSECONDED, {"ids": id_array(child_ids)}, prepare=False)
        for key, entry_id, author, of_payee in rows.fetchall():
            self._authors[Source(key, of_payee)][Source(entry_id, of_payee)] = author

    def is_own(self, child: ChildFacts, payment: LivePayment) -> bool:
        """Whether the approver is the only person behind something that prices it."""
        return any(map(self._work.caller.is_author, self._unseconded(child, payment).values()))

    def is_own_increase(self, child: ChildFacts, disbursed: LivePayment) -> bool:
        """The same, for more cash on a payment that has gone out."""
        authors = self._unseconded(child, disbursed, increase_priced_by)
        return any(map(self._work.caller.is_author, authors.values()))

    def accept(self, child: ChildFacts, payment: LivePayment) -> bool:
        """Seconds all that prices it, unless it is the approver's own."""
        authors = self._unseconded(child, payment)
        if any(map(self._work.caller.is_author, authors.values())):
            return False
        self._seconded.update(authors)
        return True

    def save(self) -> None:
        if self._seconded:
            work = self._work
            ids, of_payees = zip(*self._seconded, strict=True)
            work.db.execute(_SECOND, [work.actor, work.now, id_array(ids), list(of_payees)])

    def _unseconded(
        self,
        child: ChildFacts,
        payment: LivePayment,
        sources_of: Callable[[ChildFacts, LivePayment], set[Source]] = priced_by,
    ) -> dict[Source, str]:
        keys = sources_of(child, payment) & self._authors.keys() if self._authors else ()
        return {entry: name for key in keys for entry, name in self._authors[key].items()}
