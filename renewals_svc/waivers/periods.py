"""Saves the new ends that a waiver, or its withdrawal, gives to periods."""

from collections.abc import Sequence

from common.call import Work
from renewals_svc.certifications import actions, store
from renewals_svc.certifications.changes import Recorder, revisions
from renewals_svc.certifications.model import ActionKind, Change
from renewals_svc.certifications.rules import period_of
from renewals_svc.waivers.model import Effect


def save_periods(work: Work, recorder: Recorder, effects: Sequence[Effect], reason: str) -> None:
    """Each is an ordinary amendment, but no notice goes from here. Payments compares the
    household's months with what it was told, writes the letter, and keeps any month that would
    fall before notice has run."""
    if not (amended := [each for each in effects if each.before != each.after]):
        return
    revised = [one for e in amended for one in revisions(e.before, e.after, Change.AMENDED)]
    recorder.save(work, revised)
    replaced = [period_of(each.before, each.period.id) for each in amended]
    entries = [
        actions.action_on(work, old, ActionKind.AMENDED, reason, **actions.terms_replaced(old))
        for old in replaced
    ]
    store.add_actions(work.db, entries)
    recorder.carry_over(work, [each.household_id for each in replaced])
