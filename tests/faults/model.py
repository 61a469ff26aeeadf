"""What the clients were told had been recorded, and what docs/rules says is then owed.

It imports nothing from the product, so the two cannot share a mistake.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple

DAY = timedelta(days=1)
SUBSIDY, PER_DIEM, ONE_OFF = "subsidy", "per diem", "one-off"
AGE_LIMIT = 21
BANDS = {"0_TO_5": range(6), "6_TO_12": range(6, 13), "13_AND_OVER": range(13, AGE_LIMIT)}
FMAP_BASIS_POINTS = [
    (date(2024, 10, 1), 6604),
    (date(2025, 10, 1), 6640),
    (date(2026, 10, 1), 6663),
    (date(2027, 10, 1), 0),
]


def month_after(day, count=1):
    """The 1st of the month that is `count` after this day's."""
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, 1)


def months_between(first, last):
    count = (last.year - first.year) * 12 + last.month - first.month
    return [month_after(first, n) for n in range(count + 1)]


def days_between(first, last):
    return [first + DAY * n for n in range((last - first).days + 1)]


def days_of(month):
    return days_between(month, month_after(month) - DAY)


def in_force(entries, day):
    """Of (date, value) pairs in the order made: the latest dated, and of those the later made."""
    begun = sorted((each for each in entries if each[0] <= day), key=lambda each: each[0])
    return begun[-1][1] if begun else None


def age_on(born, day):
    return (int(f"{day:%Y%m%d}") - int(f"{born:%Y%m%d}")) // 10_000


class Account(NamedTuple):
    """Whose money it is, within a child's month."""

    benefit: str
    payee_id: str


class Term(NamedTuple):
    """It changes only what it states."""

    day: date
    cents: int | None = None
    payee_id: str | None = None


class Scheduled(NamedTuple):
    """An end, unless it has a term."""

    id: str
    day: date
    term: Term | None = None


@dataclass
class Agreement:
    id: str
    program: str
    statuses: list[tuple[date, str]]
    terms: list[Term]
    first_paid_month: date = date.min
    retracted_count: int = 0
    scheduled: Scheduled | None = None

    def is_active(self, day):
        return in_force(self.statuses, day) == "active"

    def owed(self, month):
        if month < self.first_paid_month:
            return {}
        cents = in_force([(t.day, t.cents) for t in self.terms if t.cents], month)
        payee_id = in_force([(t.day, t.payee_id) for t in self.terms if t.payee_id], month)
        return {Account(SUBSIDY, payee_id): cents}

    def enter_scheduled(self):
        if self.scheduled.term:
            self.terms.append(self.scheduled.term)
        else:
            self.statuses.append((self.scheduled.day, "terminated"))


@dataclass
class Placement:
    id: str
    home_id: str
    case_id: str
    born: date
    start: date
    end: date | None = None
    retracted: bool = False
    paid_through: date = date.min
    scheduled: Scheduled | None = None

    def days_in_care(self, month):
        """An end counts from when it is scheduled."""
        end = self.end or (self.scheduled.day if self.scheduled else date.max)
        end = self.start if self.retracted else end
        return [day for day in days_of(month) if self.start <= day < end]

    def prices(self, month, rates):
        """By day. The age on the first of them gives the band."""
        days = [day for day in self.days_in_care(month) if age_on(self.born, day) < AGE_LIMIT]
        if not days:
            return {}
        (band,) = (name for name, ages in BANDS.items() if age_on(self.born, days[0]) in ages)
        return {day: in_force(rates[band], day) for day in days}

    def enter_scheduled(self):
        self.end = self.scheduled.day


class OneOff(NamedTuple):
    payee_id: str
    kind: str
    cents: int
    day: date


@dataclass
class Child:
    id: str
    agreements: list[Agreement] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)
    ive_findings: list[tuple[date, bool]] = field(default_factory=list)
    one_offs: dict[str, OneOff] = field(default_factory=dict)
    takeover: "Takeover | None" = None

    def wake_on(self, today):
        for record in (*self.agreements, *self.placements):
            if record.scheduled and record.scheduled.day <= today:
                record.enter_scheduled()
                record.scheduled = None

    def owed(self, month, rates, per_diem_was_paid=False):
        """Cents by account. Per diem takes the whole month, and two programs pay nothing."""
        owed = Counter()
        for each in self.placements:
            owed[Account(PER_DIEM, each.home_id)] += sum(each.prices(month, rates).values())
        in_care = any(each.days_in_care(month) for each in self.placements)
        active = [each for each in self.agreements if each.is_active(month)]
        if len(active) == 1 and not (in_care or per_diem_was_paid):
            owed.update(active[0].owed(month))
        for each in self.one_offs_in(month):
            owed[Account(ONE_OFF, each.payee_id)] += each.cents
        return +owed

    def one_offs_in(self, month):
        return [each for each in self.one_offs.values() if each.day.replace(day=1) == month]

    def estimated(self, month):
        """What a previous system is taken to have paid."""
        then = self.takeover
        return then.child.owed(month, then.rates) if then and month <= then.month else Counter()

    def ive_cents(self, month, rates):
        priced = [item for each in self.placements for item in each.prices(month, rates).items()]
        in_care = {day for each in self.placements for day in each.days_in_care(month)}
        priced += [
            (each.day, each.cents)
            for each in self.one_offs_in(month)
            if each.kind == "clothing" and each.day in in_care
        ]
        return sum(cents for day, cents in priced if in_force(self.ive_findings, day))


class Takeover(NamedTuple):
    """The last month that a previous system paid, and the facts as they stood."""

    month: date
    child: Child
    rates: dict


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


class Allotment(NamedTuple):
    month: date
    cents: int
    is_for_one_month: bool = False


def allotment_in(allotments, month):
    reaching = [each for each in allotments if each.month == month or not each.is_for_one_month]
    return in_force(reaching, month)


def highest_ever(allotments, month):
    """As the changes were made one by one."""
    return max(allotment_in(allotments[:count], month) for count in range(1, len(allotments) + 1))


@dataclass
class Certification:
    id: str
    start: date
    end: date
    allotments: list[Allotment]
    report: Report = field(default_factory=Report)
    by_approval: bool = False
    retracted: bool = False
    # The last covered day of a worker's closure that stands.
    closed_after: date | None = None

    @classmethod
    def at(cls, cents, id, start, end, **facts):
        return cls(id, start, end, [Allotment(date.min, cents)], **facts)

    @property
    def last_day(self):
        return self.start - DAY if self.retracted else self.closed_after or self.end

    def covers(self, day, closed_after):
        reopened_on = self.report.reopened_on or date.max
        in_gap = closed_after is not None and closed_after < day < reopened_on
        return self.start <= day <= self.last_day and not in_gap


def expiration_notice_day(certification):
    return month_after(certification.end, -1).replace(day=10)


class AdverseStep(NamedTuple):
    """On `day`, a worker lowered a household to `cents` from `first_day`. A closure leaves it 0."""

    day: date
    first_day: date
    cents: int
    is_exempt: bool

    @property
    def is_allowed(self):
        """Georgia gives 14 days, and then the rest of that month."""
        return self.is_exempt or self.first_day >= month_after(self.day + DAY * 14)


@dataclass
class Application:
    """For recertification."""

    id: str
    filed: date
    noticed: str
    verification_due: date | None = None
    verified: date | None = None
    agency_caused_delay: bool = False

    def first_day_after(self, expired):
        follows_notice = self.noticed and self.filed <= date.fromisoformat(self.noticed) + DAY * 15
        if self.agency_caused_delay:
            return expired + DAY
        if self.filed > expired and not follows_notice:
            return self.filed
        if self.verified and self.verified > max(expired, self.verification_due):
            return self.verified
        return expired + DAY


@dataclass
class Household:
    id: str
    certifications: list[Certification] = field(default_factory=list)
    adverse_steps: list[AdverseStep] = field(default_factory=list)
    expirations_to_notice: set[date] = field(default_factory=set)
    # By month: the most that a run could have found it owed.
    once_owed: Counter = field(default_factory=Counter)

    def note_what_is_owed(self, today):
        for month in months_between(min(each.start for each in self.certifications), today):
            self.once_owed[month] = max(self.once_owed[month], self.owed_cents(month, {}))

    def owed_cents(self, month, last_covered_days, allotment_of=allotment_in):
        """`last_covered_days` has one for each certification that was terminated."""
        for day in days_of(month):
            for each in self.certifications:
                if each.covers(day, last_covered_days.get(each.id)):
                    allotment = allotment_of(each.allotments, month)
                    dollars = allotment * (31 - min(day.day, 30)) // 3000
                    return dollars * 100 if dollars >= 10 else 0
        return 0


class DebtNotice(NamedTuple):
    day: date
    intentional: bool

    def reaches(self, month):
        return month > self.day + DAY * 14

    def limit_cents(self, allotment_cents):
        figure = 20 if self.intentional else 10
        return max(figure, allotment_cents * figure // 100_00) * 100


class BeforeBatch(NamedTuple):
    """How things stood when a batch was asked for."""

    held_payees: set[str]
    returned_lines: set[tuple[str, str]]
    plans: dict[str, int]
    debts: list


@dataclass
class Model:
    children: list[Child] = field(default_factory=list)
    households: list[Household] = field(default_factory=list)
    rates: dict[str, list] = field(default_factory=lambda: {band: [] for band in BANDS})
    # The rest are kept as the servers acknowledged them.
    runs: list = field(default_factory=list)
    batches: list = field(default_factory=list)
    adjustments: list = field(default_factory=list)
    waived_ids: set[str] = field(default_factory=set)
    returned_lines: set[tuple[str, str]] = field(default_factory=set)
    held_payees: set[str] = field(default_factory=set)
    before_batch: dict[str, BeforeBatch] = field(default_factory=dict)
    read_back_ids: set[str] = field(default_factory=set)
    # By debt. Its repayments are by reference.
    plans: dict[str, int] = field(default_factory=dict)
    repayments: dict[str, dict[str, int]] = field(default_factory=lambda: defaultdict(dict))
    write_offs: dict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    debt_notices: dict[str, DebtNotice] = field(default_factory=dict)
