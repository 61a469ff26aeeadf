"""A life is one child or household, or a pair of twins who are given the same steps.

Each life has its own dice, so the seed replays it the same with or without the other lives.
"""

from random import Random

from tests.faults.cases import Case
from tests.faults.days import first_month_after_notice, month_after
from tests.faults.repertoire import (
    agreements,
    children,
    debts,
    households,
    mistakes,
    payees,
    queues,
    waivers,
)


class Life:
    """One child or household, to whom anything may happen. Its mistakes may never be noticed."""

    names = ("case",)

    def __init__(self, office, seed, number):
        self.office, self.number, self.seed = office, number, f"{seed} {number}"
        self.is_child, self.steps = number % 2 == 0, []
        self._random, self._money_random = Random(self.seed), Random(f"{self.seed} money")
        self._is_busy, self._subject = False, None
        self.cases = [Case(self, name) for name in self.names]

    def __str__(self):
        return f"life {self.number}, a {'child' if self.is_child else 'household'}"

    def open(self):
        if self.number == 0:
            return self._take(agreements.create_twice_at_once, self._random)
        return self._take(
            children.open_case if self.is_child else households.open_case, self._random
        )

    def work(self):
        """Steps come in bursts, because most faults need several steps on one record."""
        self._is_busy = self._random.random() < (0.55 if self._is_busy else 0.2)
        if self._is_busy:
            self._take_a_step()
        elif not self.is_child and self._random.random() < 0.25:
            self._attend_to_paperwork()

    def work_on_money(self, listed_ids, debtor_ids):
        """Finance turns mostly to those who are on its lists."""
        id, random = self.cases[0].id, self._money_random
        for steps, share in [
            (payees.STEPS, 0.25 * self.is_child),
            (
                payees.ON_EXCEPTIONS if self.is_child else households.ON_MONTHS,
                0.45 * (id in listed_ids),
            ),
            (debts.STEPS if self.is_child else debts.OF_HOUSEHOLDS, 0.55 * (id in debtor_ids)),
        ]:
            while random.random() < share:
                self._take(random.choice(steps), random)

    def meet_a_review(self, _agreement):
        """The sweep is about to suspend this agreement, and nobody notices."""

    def put_right(self):
        """Only a twin's mistakes are sure to be corrected."""

    def end_day(self):
        for case in () if self.is_child else self.cases:
            if not (case.writes and case.writes[-1].day == case.today):
                continue
            for each in households.standing(case):
                dates = households.start_of(each), households.end_of(each)
                case.periods.setdefault(dates, case.today)

    def _take_a_step(self):
        """It is mostly about the same subject as the last."""
        if not self._subject or self._random.random() < 0.4:
            self._subject = self._random.choice(self._subjects())
        self._take(self._random.choice(self._subject), self._random)

    def _attend_to_paperwork(self):
        self._take(self._random.choice(queues.WHEN_DUE), self._random)

    def _subjects(self):
        if self.is_child:
            return [children.STEPS]
        others = [*queues.STEPS, households.expedite]
        return [
            *[households.OF_ALLOTMENTS] * 3,
            households.OF_PERIODS,
            households.OF_PERIODS,
            others,
            waivers.STEPS,
        ]

    def _take(self, step, random):
        """One step in twenty is taken twice, as by two workers with the same paperwork."""
        seed, times, is_by_file = random.random(), random.random(), random.random() < 0.3
        for _ in range(2 if times < 0.05 and self._may_repeat() else 1):
            for case in self.cases:
                case.begin_step(seed)
                case.comes_by_file = self._comes_by_file(case, is_by_file)
                step(case)

    def _may_repeat(self):
        return True

    def _comes_by_file(self, _case, by_chance):
        return by_chance


class ByCallAndByFile(Life):
    """Twins. All that can be imported is imported for the second, and keyed for the first."""

    names = ("by call", "by file")

    def _may_repeat(self):
        # A step cannot read a row that still waits in the tray, as it can read what was keyed.
        return False

    def _comes_by_file(self, case, _by_chance):
        return case is self.cases[1]


class RightAndMistaken(Life):
    """Twins. The second suffers one kind of mistake, which is always put right."""

    names = ("right", "mistaken")

    def __init__(self, office, seed, number):
        super().__init__(office, seed, number)
        self.mistake = self._random.choice(
            mistakes.OF_AGREEMENTS + mistakes.OF_PLACEMENTS
            if self.is_child
            else mistakes.OF_HOUSEHOLDS
        )
        # The months in which a notice period may have kept a mistaken allotment.
        self.protected_months = set()
        # True once something has happened that makes the twins rightly differ.
        self.is_beyond_compare = False
        self._corrections, self._made_on, self._rounds_left = [], None, 0
        for case in self.cases:
            # The sweep leaves guardianships alone, and the office errs only in raises of `sg`.
            is_raised_wrongly = self.mistake is mistakes.a_raise and case is self.cases[1]
            case.programs = ["sg" if is_raised_wrongly else "nrsg"]
            case.openings = ["agreement" if self.mistake in mistakes.OF_AGREEMENTS else "placement"]
            # A mistake delays the notices of a periodic report, and this type owes no report.
            case.period_types = ["senior"]

    def __str__(self):
        return f"{super().__str__()} whose twin suffers {self.mistake.__name__.replace('_', ' ')}"

    def work(self):
        if not self._corrections:
            super().work()
        elif self._rounds_left:
            self._rounds_left -= 1
        else:
            self.put_right()

    def work_on_money(self, _listed_ids, _debtor_ids):
        """The twins may have been sent different sums, so they could not share such a step."""

    def meet_a_review(self, agreement):
        """The sweep dates a suspension by the day on which it runs. It would reach a twin whose
        mistake stood on that day later than the other, so these twins are reviewed in time."""
        self.office.cases[agreement.child_id].do("CompleteReview", agreement_id=agreement.id)

    def put_right(self):
        today = self.office.history.today
        if self._corrections and not self.is_child and today > self._made_on:
            month = month_after(self._made_on, 0)
            while month < first_month_after_notice(today):
                self.protected_months.add(month)
                month = month_after(month)
        while self._corrections:
            next(self._corrections.pop(0), None)

    def _take_a_step(self):
        if self._random.random() > 0.3:
            return self._take_an_ordinary_step()
        seed, self._made_on = self._random.random(), self.office.history.today
        self._rounds_left = self._random.choice([0, 0, 4, 14])
        for case in self.cases:
            case.begin_step(seed)
            self._corrections.append(self.mistake(case, case is self.cases[1]))
            next(self._corrections[-1], None)
        return None if self._rounds_left else self.put_right()

    def _take_an_ordinary_step(self):
        """A household that has lived with a mistake was sent other letters and other sums than its
        twin. It may then rightly be refused what its twin is not, or appeal another letter."""
        counts = [len(case.writes) for case in self.cases]
        super()._take_a_step()
        right, mistaken = (
            [each.method for each in case.writes[count:]]
            for case, count in zip(self.cases, counts, strict=True)
        )
        if self.protected_months and (right != mistaken or "RecordAllotmentHearing" in right):
            self.is_beyond_compare = True

    def _attend_to_paperwork(self):
        """They have none."""

    def _subjects(self):
        if self.mistake is mistakes.a_wrong_allotment:
            return [households.OF_ALLOTMENTS]
        # Each later amount hides the earlier ones, and any trace with them. So these rest more.
        steps = (
            children.STEPS if self.is_child else households.OF_ALLOTMENTS + households.OF_PERIODS
        )
        return [steps, [_rest]]

    def _comes_by_file(self, _case, _by_chance):
        return False


def _rest(_case):
    pass


def new_life(office, seed, number, with_twins):
    kinds = [Life, RightAndMistaken, Life, ByCallAndByFile, RightAndMistaken]
    return (kinds[number // 2 % len(kinds)] if with_twins else Life)(office, seed, number)
