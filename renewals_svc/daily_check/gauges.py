"""Counts the work that waits after a pass."""

from dataclasses import dataclass

from common.call import Work
from common.pages import PageRequest
from renewals_svc.certifications.due import DueQuery, due_page
from renewals_svc.certifications.overdue import OverdueQuery, overdue_page
from renewals_svc.change_reports.store import page_of_overdue_contacts
from renewals_svc.daily_check import store


@dataclass(frozen=True)
class Gauges:
    pr_cycles_backlog: int
    pr_awaiting_worker: int
    pr_closures_pending: int
    certifications_due: int
    certifications_overdue: int
    interim_contacts_overdue: int


def read_gauges(work: Work) -> Gauges:
    """A gauge of a list is that list's own total, so the two can never disagree."""
    db, today, first = work.db, work.today, PageRequest(page_size=1)
    due = DueQuery(
        after_end_date=None, after_id=None, days=None, as_of=today, active_on=None, limit=1
    )
    overdue = OverdueQuery(page_size=1, as_of=today, household_id=None)
    return Gauges(
        pr_cycles_backlog=store.count_backlog(db, today),
        pr_awaiting_worker=store.count_awaiting_worker(db),
        pr_closures_pending=store.count_closures_pending(db),
        certifications_due=due_page(work, due).total_in_scope or 0,
        certifications_overdue=overdue_page(work, overdue).total_size or 0,
        interim_contacts_overdue=page_of_overdue_contacts(db, first, today).total_size or 0,
    )
