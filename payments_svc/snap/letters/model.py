"""The records for comparing what a household was told with what it is now owed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from benefit_rules.notice import Exemption
from common.values.kinds import Id, Month
from payments_svc.snap.enrollments.model import (
    AllotmentChange,
    CertificationAction,
    CertifiedPeriod,
    EarlierPeriod,
)
from payments_svc.snap.issuance.model import Household, KeptMonth, Stretch
from payments_svc.snap.letters.schedule import Amount, Schedule


class Told(NamedTuple):
    household_id: Id
    amounts: Schedule = ()
    # What the next letter will state, if one is due.
    unsent: Schedule = ()
    letter_due_on: date | None = None
    # The id of the last letter that stated the household's amounts.
    letter_id: Id | None = None
    # The certification actions that earlier comparisons have already taken into account.
    action_ids: Sequence[Id] = ()
    renewals_version: int = 0


class Certified(NamedTuple):
    """A household's periods and certification actions, as renewals reported them."""

    periods: Sequence[CertifiedPeriod]
    actions: Sequence[CertificationAction]
    # The `renewals_version` that was on file here before renewals was asked.
    known_version: int
    earlier_periods: Sequence[EarlierPeriod] = ()

    @property
    def version(self) -> int:
        """A number that grows with every change, since each change adds a period or an action."""
        return len(self.periods) + len(self.actions)

    def as_of(self, moment: datetime) -> "Certified | None":
        """Returns the records as they were at `moment`, or None if no period has changed since."""
        since = [each for each in self.earlier_periods if moment < each.changed_at]
        if not since:
            return None
        oldest = {each.certification_id: each for each in reversed(since)}
        periods = [
            each._replace(first_day=was.first_day, last_day=was.last_day)
            if (was := oldest.get(each.certification_id))
            else each
            for each in self.periods
        ]
        actions = [each for each in self.actions if each.action_at < since[0].changed_at]
        return Certified(sorted(periods, key=lambda each: each.first_day), actions, 0)


class Case(NamedTuple):
    """Everything about one household that a comparison needs, read under its lock."""

    # A pending closure for a missed report already counts as a gap here, as its letter said.
    household: Household
    certified: Certified
    issued: Sequence[Stretch]
    # None if the household came from an import or an upgrade, and has not been compared yet.
    told: Told | None

    @property
    def is_outdated(self) -> bool:
        """Whether the household has been compared with a newer answer than `certified`."""
        version = self.told.renewals_version if self.told else 0
        return self.certified.version < version != self.certified.known_version


@dataclass(frozen=True)
class Request:
    """A write to this server, which may lower some months."""

    # The household's facts before the write.
    before: Household
    change: AllotmentChange | None = None
    # The write records that a hearing upheld a cut. The household had notice before the hearing.
    is_upheld: bool = False
    # The write enrolls an imported period, whose amount a previous system told the household.
    is_import: bool = False
    # The write adds or withdraws a row of a mass change, which changes kept months too.
    is_mass_change: bool = False


class Cause(NamedTuple):
    """Why a month's amount falls, and what notice that requires."""

    # The first month that may fall. Earlier ones keep the amount that was told.
    earliest_month: Month
    exemption: Exemption | None = None
    request: Request | None = None
    action: CertificationAction | None = None
    # The household gets its notice by another route, so this cut needs no new right of appeal.
    has_own_calendar: bool = False


class Fall(NamedTuple):
    month: Month
    before: Amount
    after: Amount
    is_covered: bool
    cause: Cause


class NewLetter(NamedTuple):
    # The letter states the household's amounts from this month on.
    first_month: Month
    previous: Schedule
    # The first month that falls, if this is a notice of adverse action.
    fall: Fall | None


class Comparison(NamedTuple):
    case: Case
    told: Told
    kept: Mapping[Month, KeptMonth]
    letter: NewLetter | None = None
    # The first month that the request would lower before the notice period is over.
    too_soon: Fall | None = None

    @property
    def case_afterwards(self) -> Case:
        household = self.case.household._replace(kept=self.kept)
        return self.case._replace(household=household, told=self.told)

    @property
    def cut(self) -> Fall | None:
        return self.letter.fall if self.letter else None


class WrittenLetter(NamedTuple):
    household_id: Id
    id: Id
    # The amounts that the letter states, each with the month in which it begins.
    amounts: Sequence[tuple[Month, int]]
    written_at: datetime
    # The certifications that had no enrollment yet, so that the letter gives nothing for them.
    unenrolled_ids: Sequence[Id] = ()
    # The last three fields are set only for a cut, and `sequence` only if an allotment change
    # caused it.
    enrollment_id: Id | None = None
    sequence: int | None = None
    previous_amounts: Schedule = ()

    @property
    def first_month(self) -> Month:
        return self.amounts[0][0]
