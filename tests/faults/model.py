"""What docs/rules says that a child is owed, worked out from the facts that the API shows.

It imports nothing from the product, so the two cannot share a mistake.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from tests.faults.days import days_of

SUBSIDY, PER_DIEM = "subsidy", "per_diem"
AGE_LIMIT = 21
BANDS = {"0_to_5": range(6), "6_to_12": range(6, 13), "13_and_over": range(13, AGE_LIMIT)}
# Georgia's, from each federal fiscal year's first day.
FMAP_BASIS_POINTS = [
    (date(2024, 10, 1), 6604),
    (date(2025, 10, 1), 6640),
    (date(2026, 10, 1), 6663),
]


def in_force(entries, day):
    """Of (date, value) pairs in the order made: the latest dated, and of those the later made."""
    begun = sorted((each for each in entries if each[0] <= day), key=lambda each: each[0])
    return begun[-1][1] if begun else None


def age_on(born, day):
    return (int(f"{day:%Y%m%d}") - int(f"{born:%Y%m%d}")) // 10_000


@dataclass
class Agreement:
    first_paid_month: date
    # Each is a list of (date, value).
    statuses: list
    amounts: list
    payees: list
    # Each value is hundredths of a percent, and cents.
    raises: list

    def amount_on(self, day):
        """The last amount that was stated, with every raise from a later day on top of it."""
        stated_on = max(since for since, _ in self.amounts if since <= day)
        cents = in_force(self.amounts, day)
        for since, (points, more) in sorted(self.raises):
            if stated_on < since <= day:
                cents = (cents * (10_000 + points) + 5_000) // 10_000 + more
        return cents


@dataclass
class Placement:
    home_id: str
    born: date
    start: date
    end: date

    def days_in_care(self, month):
        return [day for day in days_of(month) if self.start <= day < self.end]

    def prices(self, month, rates):
        """By day. The child's age on the first of these days gives the band."""
        days = [day for day in self.days_in_care(month) if age_on(self.born, day) < AGE_LIMIT]
        if not days:
            return {}
        (band,) = (name for name, ages in BANDS.items() if age_on(self.born, days[0]) in ages)
        return {day: in_force(rates[band], day) for day in days}


@dataclass
class Child:
    agreements: list[Agreement]
    placements: list[Placement]
    ive_findings: list
    rates: dict

    def owed(self, month, per_diem_was_paid):
        """Cents by benefit and payee. Per diem takes the whole month. Two programs pay nothing."""
        owed = Counter()
        for each in self.placements:
            owed[PER_DIEM, each.home_id] += sum(each.prices(month, self.rates).values())
        in_care = any(each.days_in_care(month) for each in self.placements)
        active = [each for each in self.agreements if in_force(each.statuses, month) == "active"]
        if len(active) == 1 and not (in_care or per_diem_was_paid):
            (only,) = active
            ages = [age_on(each.born, month) for each in self.placements]
            if month >= only.first_paid_month and min(ages, default=0) < AGE_LIMIT:
                owed[SUBSIDY, in_force(only.payees, month)] = only.amount_on(month)
        return +owed

    def ive_cents(self, month):
        """The per diem that is owed for the days on which the child was eligible."""
        priced = [day for each in self.placements for day in each.prices(month, self.rates).items()]
        return sum(cents for day, cents in priced if in_force(self.ive_findings, day))
