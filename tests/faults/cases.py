"""One child or household, and the ways in which a step reads it, writes to it and errs."""

from datetime import date
from itertools import count
from random import Random
from typing import NamedTuple
from uuid import UUID

from benefits.client import Refused
from tests.faults.client import describe, reason_of, request_fields, shorten_ids
from tests.faults.days import DAY, EARLIEST_MONTH

DEAD_END = "no dead end: three people can do the office's work"
# These refusals are about who asked, so somebody else may try.
_NOT_YOU = ("PERMISSION_DENIED", "PERSON_REQUIRED", "SECOND_PERSON_REQUIRED")
# Here `reason` is a filter, or belongs to only one kind of event.
_TAKES_NO_REASON = ("ApproveAdjustments", "RecordPlacementEvent")


class Write(NamedTuple):
    """A write that a server acknowledged."""

    day: date
    method: str
    fields: dict
    response: object
    person: str


class Case:
    """It keeps no copy of the facts: each step reads what it needs from the servers."""

    def __init__(self, life, name):
        self.life, self.office, self.name = life, life.office, name
        self._ids, self._id_count = Random(f"{life.seed} {name}"), count()
        self.id, self.payees = self.new_id(), [self.new_id() for _ in range(3)]
        self.writes, self.answers = [], []
        # Under faults, two threads can work on one case at once.
        self._numbers = count()
        # By (start, end): the first day at whose end the household was certified for that period.
        self.periods = {}
        # What was listed for a person when the last day ended.
        self.listed = []
        self.comes_by_file = False
        self.openings = ["agreement", "placement"]
        self.programs, self.period_types = ["err", "err", "sg", "nrsg"], ["standard", "abawd"]
        self.random = self._step_seed = self._last_day = None
        self._touched = {}

    @property
    def today(self):
        return self.office.history.today

    @property
    def refusal(self):
        """Why the last write was refused, or None if it was accepted."""
        return self.answers[-1]

    def begin_step(self, seed):
        """Twins get the same seed, so they make the same choices while their facts agree."""
        self.random, self._step_seed = Random(seed), seed

    def note(self, text):
        self.life.steps.append(f"{self.today} {self.name}: {shorten_ids(text)}")

    def new_id(self):
        """Later ids sort later, as the servers' own do, so twins' records are in one order."""
        return str(UUID(int=next(self._id_count) << 96 | self._ids.getrandbits(96), version=4))

    def chance(self, share):
        return self.random.random() < share

    def all(self, method, **filters):
        """Nothing, if every attempt to open the case was refused."""
        subject = "child_id" if self.life.is_child else "household_id"
        return self.office.admin.all(method, **{subject: self.id}, **filters, unless=["NOT_FOUND"])

    def get(self, method, **fields):
        return self.office.admin.call(method, **fields)

    def pick(self, kind, records, key):
        """Mostly the record of this kind that was last touched, and now and then another."""
        records = sorted(records, key=lambda each: (key(each), getattr(each, "id", "")))
        is_another, position = self.chance(0.25), self.random.random()
        if not records:
            return None
        touched = [each for each in records if key(each) == self._touched.get(kind)] or records
        picked = records[int(position * len(records))] if is_another else touched[-1]
        self.touch(kind, key(picked))
        return picked

    def touch(self, kind, key):
        self._touched[kind] = key

    def day(self, *offsets, earliest=EARLIEST_MONTH, latest=date.max):
        """One of these many days from today, or else the day that the last step used."""
        day = self.today + DAY * self.random.choice(offsets)
        day = day.replace(day=1) if self.chance(0.3) else day
        day = self._last_day if self.chance(0.3) and self._last_day else day
        self._last_day = min(max(earliest, day), latest)
        return self._last_day

    def past_day(self, earliest=EARLIEST_MONTH):
        offsets = 0, -3, -10, -20, -45, -45, -100, -100, -400
        return self.day(*offsets, earliest=earliest, latest=self.today)

    def dollars(self, lowest, highest):
        """In cents. One amount in twenty has lost a digit."""
        dollars = self.random.randrange(lowest, highest, 10)
        return (dollars // 10 if self.chance(0.05) else dollars) * 100

    def do(self, method, by=None, **fields):
        """The response, or None if it is refused. Unless a person is named, whoever is at hand and
        is allowed asks."""
        if by:
            return self._ask([by], method, fields)
        people = Random(f"{self._step_seed} {method}").sample(self.office.staff, 3)
        response = self._ask(people, method, fields)
        if self.refusal == "PERMISSION_DENIED":
            response = self._ask([self.office.admin], method, fields)
        return response

    def do_as(self, person, method, **fields):
        return self._ask([person], method, fields)

    def must(self, method, **fields):
        """A step that the runbook requires. If none of the three may take it, that is a dead end,
        and an admin takes it so that the simulation can go on."""
        response = self._ask(self.office.staff, method, fields)
        if self.refusal in _NOT_YOU:
            self.office.history.broke(DEAD_END, f"nobody may call {method}", self.life)
            response = self._ask([self.office.admin], method, fields)
        return response

    def file(self, method, row, **options):
        """The row is imported at the end of the round, with those of all the other cases."""
        self.office.tray.add(self, method, row, options)

    def _ask(self, people, method, fields):
        said, refusals = describe(method, fields), []
        fields = self._numbered_reason(method) | fields
        for person in people:
            try:
                response = person.call(method, **fields)
            except Refused as refused:
                refusals.append((reason_of(refused), str(refused)))
                if reason_of(refused) not in _NOT_YOU:
                    break
            else:
                self.note(f"{said} -> ok {getattr(response, 'id', '')} ({person.person})")
                self.writes.append(Write(self.today, method, fields, response, person.person))
                self.answers.append(None)
                return response
        telling = [each for each in refusals if each[0] != "PERMISSION_DENIED"]
        for _, message in telling[-1:]:
            self.note(f"{said} -> {message}")
        self.answers.append((telling or refusals)[-1][0])
        return None

    def _numbered_reason(self, method):
        """No two writes give the same reason, so a history shows a write that was applied twice."""
        known = request_fields(method)
        for name in ("note",) if method in _TAKES_NO_REASON else ("reason", "note"):
            if name in known and not known[name].enum_type:
                return {name: f"Write {next(self._numbers)}."}
        return {}
