"""Checks of the settled system, from its letters, its files and its API alone.

Each check yields a `Violation`, or only the detail of one if the check has a single promise.
"""

from tests.faults.checks import (
    applications,
    books,
    closures,
    dead_ends,
    debts,
    feeds,
    handovers,
    owed,
    told,
    twins,
    writes,
)
from tests.faults.history import Violation

# Each is asked of every case, and yields (promise, detail).
_OF_A_CHILD = [
    owed.by_the_rules,
    owed.sent_or_waived,
    owed.waived_by_people,
    owed.waivers_hold,
    books.of_payees,
    books.of_the_claim,
    books.of_the_federal_rate,
    dead_ends.of_a_child,
    writes.applied_once,
    writes.approved_by_another,
]
_OF_A_HOUSEHOLD = [
    told.no_fall_without_a_letter,
    told.issued_as_told,
    books.of_the_card,
    dead_ends.of_a_household,
    writes.applied_once,
    closures.not_after_an_answer,
    closures.each_letter_once,
    applications.each_is_decided,
    debts.reduced_within_the_rule,
    debts.waived_by_enough_people,
]
# Each yields a detail.
_OF_THE_OFFICE = [
    ("each acknowledged write is applied once", writes.of_finance),
    ("hand-overs are numbered and whole", handovers.misnumbered),
    ("every cent is in one hand-over", handovers.not_once),
    ("a hand-over never changes", handovers.changed),
    ("nothing leaves for a held payee", handovers.sent_while_held),
    ("no more is kept back than was agreed or noticed", debts.off_plan),
    ("a consumer sees every event", feeds.missed_events),
    ("each change has one event", feeds.miscounted_events),
]


def check(records):
    for life in records.office.lives:
        for case in life.cases:
            for find in _OF_A_CHILD if life.is_child else _OF_A_HOUSEHOLD:
                for promise, detail in find(records.of(case)):
                    yield Violation(promise, f"{case.name}: {detail}", life)
        yield from (Violation(*each, life) for each in twins.differences(life, records))
    yield from dead_ends.of_the_audit(records)
    for promise, find in _OF_THE_OFFICE:
        yield from (Violation(promise, each) for each in find(records))
