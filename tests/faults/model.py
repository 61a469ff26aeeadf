"""What the clients were told had been recorded, and what docs/rules says is then owed.

It imports nothing from the product, so the two cannot share a mistake.
"""

from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)


def month_after(day, count=1):
    """The 1st of the month that is `count` after this day's."""
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, 1)


def days_between(first, last):
    return [first + DAY * n for n in range((last - first).days + 1)]


def days_of(month):
    return days_between(month, month_after(month) - DAY)


def in_force(entries, day):
    """Of (date, value) pairs in the order made: the latest dated, and of those the later made."""
    begun = sorted((each for each in entries if each[0] <= day), key=lambda each: each[0])
    return begun[-1][1] if begun else None


class Due(NamedTuple):
    payee_id: str
    cents: int


@dataclass
class Agreement:
    id: str
    statuses: list[tuple[date, str]]
    terms: list[tuple[date, Due]]
    retracted_count: int = 0

    def owed(self, month):
        return in_force(self.terms, month) if in_force(self.statuses, month) == "active" else None


@dataclass
class Placement:
    id: str
    home_id: str
    start: date
    end: date | None = None
    retracted: bool = False

    def billable_days(self, month):
        end = self.start if self.retracted else self.end or date.max
        return [day for day in days_of(month) if self.start <= day < end]

    def owed(self, month, rates):
        days = self.billable_days(month)
        return Due(self.home_id, len(days) * in_force(rates, days[0])) if days else None


@dataclass
class Child:
    id: str
    agreements: list[Agreement] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)

    def owed(self, month, rates, per_diem_was_paid):
        """By agreement or placement. Per diem takes the whole month."""
        owed = {each.id: each.owed(month, rates) for each in self.placements}
        if not (per_diem_was_paid or any(owed.values())):
            owed |= {each.id: each.owed(month) for each in self.agreements}
        return {source: due for source, due in owed.items() if due}


@dataclass
class Report:
    """What a household did about one periodic report."""

    form_filed: bool = False
    checklist_sent: bool = False
    verified: bool = False
    processed: bool = False
    stopped_generations: set[int] = field(default_factory=set)
    reopened_on: date | None = None

    def has_answered(self, cause):
        return self.form_filed if cause == "nonfiler" else self.verified


@dataclass
class Certification:
    id: str
    start: date
    end: date
    enrollment_id: str
    allotments: list[tuple[date, int]]
    report: Report = field(default_factory=Report)

    def covers(self, day, closed_after):
        reopened_on = self.report.reopened_on or date.max
        in_gap = closed_after is not None and closed_after < day < reopened_on
        return self.start <= day <= self.end and not in_gap


@dataclass
class Household:
    id: str
    certifications: list[Certification] = field(default_factory=list)

    def owed_cents(self, month, last_covered_days):
        """`last_covered_days` has one for each certification that was terminated."""
        for day in days_of(month):
            for each in self.certifications:
                if each.covers(day, last_covered_days.get(each.id)):
                    dollars = in_force(each.allotments, month) * (31 - min(day.day, 30)) // 3000
                    return dollars * 100 if dollars >= 10 else 0
        return 0


@dataclass
class Model:
    children: list[Child] = field(default_factory=list)
    households: list[Household] = field(default_factory=list)
    rates: list[tuple[date, int]] = field(default_factory=list)
    # The rest are kept as the servers acknowledged them.
    runs: list = field(default_factory=list)
    batches: list = field(default_factory=list)
    adjustments: list = field(default_factory=list)
    returned_lines: set[tuple[str, str]] = field(default_factory=set)
