"""Twins, who must come out alike: after a mistake is put right, and by call or by import."""

from tests.faults.client import word
from tests.faults.days import month_text
from tests.faults.lives import RightAndMistaken
from tests.faults.repertoire.households import differences_of
from tests.faults.repertoire.payees import subject_of

TRACE = "a corrected mistake leaves no trace"
ROUTE = "the route does not matter"


def listed_for(case):
    """What waits for a person, without the ids that differ between twins."""
    if case.life.is_child:
        return sorted((word(e, "kind"), *subject_of(case, e)) for e in case.all("ListExceptions"))
    listed = differences_of(case)
    return [(e.month, e.issued_cents, e.owed_cents) for e in (*listed.items, *listed.lost_months)]


def outcome_of(records):
    claimed = +records.claimed if records.case.life.is_child else {}
    return {"owed": records.owed, "claimed": dict(claimed)}


def differences(life, records):
    """Whatever else twins were sent is a debt or is listed, or else their books do not balance."""
    if len(life.cases) == 1:
        return
    is_excused = isinstance(life, RightAndMistaken) and life.is_beyond_compare
    records.office.history.twins["not compared" if is_excused else "compared"] += 1
    first, second = (outcome_of(records.of(case)) for case in life.cases)
    if not isinstance(life, RightAndMistaken):
        first["listed"], second["listed"] = (dict(enumerate(case.listed)) for case in life.cases)
        yield from ((ROUTE, each) for each in _compare(life, first, second))
    elif not is_excused:
        for month in map(month_text, life.protected_months):
            if second["owed"].get((month, 0), 0) > first["owed"].get((month, 0), 0):
                first["owed"] = first["owed"] | {(month, 0): second["owed"][month, 0]}
        yield from ((TRACE, each) for each in _compare(life, first, second))


def _compare(life, first, second):
    one, other = (case.name for case in life.cases)
    for what in first:
        for key in sorted(first[what].keys() | second[what].keys()):
            if (ones := first[what].get(key, 0)) != (others := second[what].get(key, 0)):
                yield f"{what} {key}: {one} {ones}, {other} {others}"
