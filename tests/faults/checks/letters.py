"""What each household's letters say about its months, as the household would read them."""

from datetime import date
from typing import NamedTuple

from tests.faults.days import DAY, month_after, parse


class Letter(NamedTuple):
    day: date
    kind: str
    first_month: date
    last_month: date
    cents: int
    # An exemption, a missed report's own calendar and a new period each need no advance notice.
    needs_notice: bool

    def is_about(self, month):
        return self.first_month <= month <= self.last_month

    def __str__(self):
        return f"{self.kind} of {self.day}: {self.cents} from {self.first_month:%Y-%m}"


def letters_to(household):
    """Oldest first."""
    letters = [*_closures(household), *_cuts(household), *_approvals(household)]
    return sorted(letters, key=lambda each: each.day)


def _closures(household):
    for each in household.events("ClosureNoticed"):
        first, resumes = month_after(parse(each.last_covered_day)), parse(each.cover_resumes_on)
        last = month_after(resumes - DAY, 0) if resumes else date.max
        needs_notice = not (each.exemption or each.due_month)
        yield Letter(parse(each.notice_date), "closure", first, last, 0, needs_notice)


def _cuts(household):
    """A cut speaks only of the period that it was made in."""
    ends = {each.id: each.certification_end_date for each in household.all("ListCertifications")}
    ends = {
        each.id: parse(ends[each.certification_id]) for each in household.all("ListEnrollments")
    }
    for each in household.events("AllotmentReductionNoticed"):
        last = min(parse(each.last_month) or date.max, ends[each.enrollment_id])
        said = parse(each.first_lowered_month), last, each.monthly_allotment_cents
        yield Letter(parse(each.notice_date), "cut", *said, needs_notice=not each.exemption)


def _approvals(household):
    for each in household.events("RecertificationApproved"):
        first = month_after(parse(each.certification_start_date), 0)
        said = first, parse(each.certification_end_date), each.monthly_allotment_cents
        yield Letter(parse(each.notice_date), "approval", *said, needs_notice=False)
