"""Cases whose certification has ended, and was neither renewed nor closed."""

from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from common.call import Work
from common.db.paging import fetch_page
from common.pages import Page, PageRequest
from common.values import Id
from renewals_svc.dated_pages import DatedQuery, dated_page
from renewals_svc.programs import Program


class OverdueActionType(StrEnum):
    RENEWAL_CERTIFICATION_EXPIRED = auto()


@dataclass(frozen=True)
class OverdueQuery(DatedQuery):
    household_id: Id | None


@dataclass(frozen=True)
class OverdueCase:
    certification_id: Id
    household_id: Id
    due_date: date
    days_overdue: int
    program: Program = Program.SNAP
    action_type: OverdueActionType = OverdueActionType.RENEWAL_CERTIFICATION_EXPIRED


@dataclass(frozen=True)
class _Expired:
    id: Id
    household_id: Id
    certification_end_date: date

    def seen_from(self, as_of: date) -> OverdueCase:
        end = self.certification_end_date
        return OverdueCase(self.id, self.household_id, end, (as_of - end).days)


def overdue_page(work: Work, query: OverdueQuery) -> Page[OverdueCase]:
    def fetch(page: PageRequest, as_of: date) -> Page[OverdueCase]:
        expired = fetch_page(
            work.db,
            _Expired,
            page,
            source="snap_certifications",
            where={
                "status = 'active' AND certification_end_date < %s": as_of,
                "household_id = %s": query.household_id,
            },
            order=["certification_end_date", "id"],
        )
        cases = [certification.seen_from(as_of) for certification in expired.items]
        return Page(cases, expired.next_page_token, expired.total_size)

    return dated_page(query, work.today, fetch)
