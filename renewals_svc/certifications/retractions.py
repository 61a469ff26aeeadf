"""Gives notice of the retractions that release 0.2.0 left waiting for the next day's check.

Payments writes the letter for any other retraction, so nothing adds to this table.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from benefit_rules.notice import Ground, first_protected_day
from common.call import Call, Work
from common.db.rows import columns, fetch_all
from common.values.kinds import Id
from renewals_svc.certifications import actions, rules, store
from renewals_svc.certifications.sweeping import sweep


@dataclass(frozen=True)
class _Retraction:
    certification_id: Id
    household_id: Id
    was_in_force_to: date
    retracted_on: date


_TABLE = "snap_retractions_to_notice"
_HOUSEHOLDS = f"SELECT DISTINCT household_id FROM {_TABLE} WHERE retracted_on < %s LIMIT 100"
_TAKE = f"""
    DELETE FROM {_TABLE} WHERE household_id = %s AND retracted_on < %s
    RETURNING {columns(_Retraction)}
"""


def notice_retractions(call: Call) -> Generator[list[Id], None, None]:
    """Commits a page at a time, and yields its households."""
    return sweep(call, _HOUSEHOLDS, _notice_page)


def _notice_page(work: Work, page: list[Id]) -> list[Id]:
    for household_id in page:
        if taken := fetch_all(work.db, _Retraction, _TAKE, [household_id, work.today]):
            _notice(work, household_id, taken)
    return page


def _notice(work: Work, household_id: Id, taken: Sequence[_Retraction]) -> None:
    """Sends the household one letter, however many of its periods were retracted."""
    history = store.history_of(work.db, household_id)
    ends = {each.certification_id: each.was_in_force_to for each in taken}
    had = [replace(each, last_day_in_force=ends[each.id]) for each in history if each.id in ends]
    from_day = first_protected_day(min(each.retracted_on for each in taken))
    if loss := rules.loss(had, history, had[0].id, from_day):
        named = rules.period_of(history, loss.certification_id)
        actions.give_notice(work, named, loss, Ground.KEYED_WRONGLY)
