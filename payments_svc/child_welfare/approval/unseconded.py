"""SQL for the entries under which nobody but their authors has approved anything yet."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from common.db.pool import Connection
from common.db.rows import columns, fetch_all, id_array
from common.values import Id
from payments_svc.child_welfare.approval.edits import (
    Edit,
    as_it_is,
    with_change,
    with_facts_of,
    with_paid_through,
    with_status_from,
)
from payments_svc.child_welfare.approval.rules import Source
from payments_svc.child_welfare.facts.merging import changes, merge, without_outdated
from payments_svc.child_welfare.facts.placements import Placement
from payments_svc.child_welfare.facts.scheduled import ScheduledChange

# An agreement's id stands for the activation that starts it. A placement's activations go under its
# id. So do the term that a raise was worked out from, and the raise as it was before it was worked
# out again.
_PRICING = """
    WITH raises AS (
        SELECT term.*, raise_basis_points, raise_cents
        FROM subsidy_agreement_terms AS term JOIN scheduled_changes USING (child_id, id)
        WHERE child_id = ANY(%(ids)s::uuid[]) AND num_nonnulls(raise_basis_points, raise_cents) > 0
            AND (SELECT true FROM seconded_entries WHERE (entry_id, part) = (id, 'main')) IS NULL
    )
    SELECT key, id, recorded_by, its_part FROM (
        SELECT id AS key, id, recorded_by, its_part
        FROM subsidy_agreement_terms, (VALUES ('main'), ('payee')) AS parts (its_part)
        WHERE child_id = ANY(%(ids)s::uuid[])
        UNION ALL
        SELECT agreement_id, agreement_id, recorded_by, 'main' FROM subsidy_agreement_transitions
        WHERE child_id = ANY(%(ids)s::uuid[])
            AND (sequence, status) = (1, 'active') AND retracted_at IS NULL
        UNION ALL
        SELECT placement_id, event_id, recorded_by, 'main' FROM placement_events
        WHERE child_id = ANY(%(ids)s::uuid[]) AND kind IN ('activated', 'imported')
        UNION ALL
        SELECT id, id, recorded_by, 'main' FROM perdiem_rates
        UNION ALL
        SELECT raises.id, source.*, 'main' FROM raises, LATERAL (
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
    WHERE (SELECT true FROM seconded_entries WHERE (entry_id, part) = (id, its_part)) IS NULL
"""
# The latest that was done to each other transition. What stops an agreement can only free another
# that was on file by then.
_TRANSITIONS = """
    SELECT child_id, agreement_id, its_part, coalesce(retracted_by, recorded_by),
        effective_date, status, is_retracted
    FROM (
        SELECT *, retracted_at IS NOT NULL AS is_retracted,
            CASE WHEN retracted_at IS NULL THEN 'transition ' ELSE 'retraction ' END || sequence
                AS its_part
        FROM subsidy_agreement_transitions WHERE child_id = ANY(%s::uuid[])
    ) AS step
    WHERE (sequence, status, is_retracted) <> (1, 'active', false)
        AND ((status = 'active') <> is_retracted OR (
            SELECT true FROM subsidy_agreements
            WHERE child_id = step.child_id AND id <> agreement_id
                AND created_at <= coalesce(retracted_at, recorded_at) LIMIT 1
        ))
        AND (
            SELECT true FROM seconded_entries WHERE (entry_id, part) = (agreement_id, its_part)
        ) IS NULL
"""
_PAID_THROUGH = """
    SELECT child_id, id, recorded_by, previous_month, corrected_month
    FROM subsidy_paid_through_corrections
    WHERE child_id = ANY(%s::uuid[]) AND corrected_month < previous_month
        AND (SELECT true FROM seconded_entries WHERE (entry_id, part) = (id, 'main')) IS NULL
"""
_WITHDRAWN = f"""
    SELECT {columns(ScheduledChange)} FROM scheduled_changes
    WHERE child_id = ANY(%s::uuid[]) AND status = 'withdrawn'
        AND (SELECT true FROM seconded_entries WHERE (entry_id, part) = (id, 'main')) IS NULL
"""
# All the events of each placement that has an edit. An end or a retraction can only free an
# agreement that was on file by then.
_PLACEMENT_EVENTS = """
    WITH edits AS (
        SELECT child_id, placement_id, array_agg(event_id) AS event_ids FROM (
            SELECT *, row_number() OVER (PARTITION BY child_id, placement_id ORDER BY sequence)
            FROM placement_events WHERE child_id = ANY(%s::uuid[])
        ) AS event
        WHERE CASE
            WHEN kind = 'activated' OR row_number = 1 THEN false
            WHEN kind IN ('corrected', 'imported') OR (
                SELECT true FROM subsidy_agreements
                WHERE child_id = event.child_id AND created_at <= recorded_at LIMIT 1
            ) THEN (
                SELECT true FROM seconded_entries WHERE (entry_id, part) = (event_id, 'edit')
            ) IS NULL
        END
        GROUP BY child_id, placement_id
    )
    SELECT event_id = ANY(event_ids), event_id, recorded_by, kind, placement_id, child_id,
        birth_date, case_id, foster_home_id, start_date, end_date, paid_through, kind = 'retracted'
    FROM edits, LATERAL (
        SELECT event_id, recorded_by, kind, birth_date, case_id, foster_home_id, start_date,
            end_date, paid_through, sequence
        FROM placement_events
        WHERE (child_id, placement_id) = (edits.child_id, edits.placement_id) OFFSET 0
    ) AS events
    ORDER BY sequence
"""


def pricing_entries(db: Connection, child_ids: Collection[Id]) -> dict[Source, dict[Source, str]]:
    """Under each of `rules.sources_of`, the entries behind it, with their authors."""
    authors: defaultdict[Source, dict[Source, str]] = defaultdict(dict)
    rows = db.execute(_PRICING, {"ids": id_array(child_ids)}, prepare=False)
    for key, entry_id, author, part in rows.fetchall():
        authors[Source(key, part)][Source(entry_id, part)] = author
    return authors


def edits_by_child(db: Connection, child_ids: Collection[Id]) -> dict[Id, list[Edit]]:
    ids, edits = [id_array(child_ids)], defaultdict(list)
    for read in (_of_statuses, _of_paid_through, _of_the_schedule, _of_placements):
        for edit in read(db, ids):
            edits[edit.child_id].append(edit)
    return edits


def _of_statuses(db: Connection, ids: list[str]) -> Iterator[Edit]:
    rows = db.execute(_TRANSITIONS, ids, prepare=False).fetchall()
    for child_id, key, part, author, day, status, is_retracted in rows:
        without, with_it = (partial(with_status_from, key, day, each) for each in (None, status))
        versions = (with_it, without) if is_retracted else (without, with_it)
        yield Edit(child_id, Source(key, part), author, *versions)


def _of_paid_through(db: Connection, ids: list[str]) -> Iterator[Edit]:
    for child_id, key, author, *months in db.execute(_PAID_THROUGH, ids, prepare=False).fetchall():
        before, after = (partial(with_paid_through, month) for month in months)
        yield Edit(child_id, Source(key), author, before, after)


def _of_the_schedule(db: Connection, ids: list[str]) -> Iterator[Edit]:
    """A withdrawn change never became a term or an event, so its id stands for the withdrawal."""
    for change in fetch_all(db, ScheduledChange, _WITHDRAWN, ids):
        author, before = change.closed_by or "", partial(with_change, change)
        yield Edit(change.child_id, Source(change.id), author, before, as_it_is)


def _of_placements(db: Connection, ids: list[str]) -> Iterator[Edit]:
    standing: dict[Id, Placement] = {}
    histories: defaultdict[Id, list[Placement]] = defaultdict(list)
    rows = db.execute(_PLACEMENT_EVENTS, ids, prepare=False).fetchall()
    for is_edit, event_id, author, kind, *facts in rows:
        said = Placement(*facts)
        known = standing.get(said.id) or Placement(said.id, said.child_id)
        if kind == "corrected":
            # It holds every fact that it can correct, so no end means that there is none.
            new = replace(said, paid_through=known.paid_through)
        else:
            new = merge(known, without_outdated(known, said, histories[said.id]))
        standing[said.id] = new
        histories[said.id].append(said)
        if is_edit and known.start_date:
            # It may have added to the placement as it was then, or as later events have left it.
            for fields in vars(new), changes(known, new):
                before, after = (partial(with_facts_of, each, fields) for each in (known, new))
                yield Edit(said.child_id, Source(event_id, "edit"), author, before, after)
