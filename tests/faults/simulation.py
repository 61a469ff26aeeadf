"""One seed: the office and its cases live through the months, and are then checked from outside."""

from dataclasses import dataclass
from functools import partial
from random import Random
from traceback import format_exc

from tests.faults import runbook
from tests.faults.checks import check, dead_ends, owed, twins
from tests.faults.checks.records import Records
from tests.faults.days import OPENING_DAY, working_days
from tests.faults.disasters import DISASTERS
from tests.faults.finance import RUNS, Finance
from tests.faults.lives import new_life
from tests.faults.outages import OUTAGES
from tests.faults.wrong_clocks import WRONG_CLOCKS

MAX_MONTHS = 48
NOTHING_LEFT = "a run for changes leaves nothing to do"

_ROUNDS_A_DAY = 3
_MOST_ROUNDS_OF_THE_RUNBOOK = 12


@dataclass(frozen=True)
class Plan:
    seed: int
    months: int = 9
    lives: int = 200
    # The numbers of the lives to replay. With none, all take part.
    only: tuple[int, ...] = ()
    chunk_size: int = 50
    # The quick ones. All that follow come on top.
    faults: int = 0
    outages: tuple[str, ...] = ()
    wrong_clocks: tuple[str, ...] = ()
    disasters: tuple[str, ...] = ()

    @classmethod
    def stormy(cls, seed, **changes):
        """Every fault, on few enough lives for two cores."""
        faults = {"faults": 120, "outages": tuple(OUTAGES), "wrong_clocks": tuple(WRONG_CLOCKS)}
        faults["disasters"] = (*DISASTERS, "lose_a_lease")
        return cls(seed, **{"lives": 24, **faults, **changes})

    @property
    def days(self):
        return working_days(Random(f"{self.seed} days"), self.months)


class Simulation:
    def __init__(self, world, plan):
        self._world, self._plan = world, plan
        self._finance = Finance(world, Random(f"{plan.seed} finance"))
        for number in plan.only or range(plan.lives):
            # Under faults a run may come between two twins' steps, so they could rightly differ.
            world.admit(new_life(world, plan.seed, number, with_twins=world.is_calm))

    def run(self):
        try:
            self._open()
            days = self._plan.days
            for today, self._world.next_day in zip(days, [*days[1:], days[-1]], strict=True):
                self._live_through(today)
            self._settle()
            self._check()
        except Exception:
            # Even the checker's own failure, whose cause is most likely in the history.
            self._world.history.broke("the system settles", format_exc())
        return self._world.history

    def _open(self):
        self._world.begin_day(OPENING_DAY)
        self._finance.set_first_rates()
        for life in self._world.lives:
            life.open()
        self._world.tray.import_all()
        for life in self._world.lives:
            life.end_day()

    def _live_through(self, today):
        """In a calm world these take turns, in this order. Under faults they all go at once."""
        world = self._world
        world.begin_day(today, self._finance)
        clients = [self._close_cases, partial(self._start_runs, today), self._do_casework]
        clients += [partial(self._correct_and_pay, today)]
        world.together([*clients, *(each.catch_up for each in world.consumers.values())])
        world.receiver.collect()
        for life in world.lives:
            life.end_day()
        world.end_day()

    def _close_cases(self):
        for job in ("RunDailyCheck", "RunEnactSweep"):
            self._world.run_job(job)
            self._world.exchange_events()

    def _start_runs(self, today):
        if today.day < 15:
            self._finance.start_runs(today)
        self._finance.run_for_changes()

    def _do_casework(self):
        for _ in range(_ROUNDS_A_DAY):
            self._world.together([life.work for life in self._world.lives])
            self._world.tray.import_all()
            self._world.exchange_events()
        self._world.admin.call("CreateUniverseSnapshot", active_on=self._world.history.today)
        self._world.admin.call("RefreshCaseloadRollup")

    def _correct_and_pay(self, today):
        world = self._world
        runbook.release_payees(world)
        world.bank.send_file()
        self._finance.change_policy(today)
        world.list_exceptions()
        lists = runbook.listed_ids(world), runbook.debtor_ids(world)
        for life in world.lives:
            life.work_on_money(*lists)
        batch = self._finance.pay(today)
        if batch and world.is_calm:
            owed.overpaid_by(batch, world)

    def _settle(self):
        """No more faults or mistakes. The three people work until there is nothing left to do."""
        world = self._world
        world.calm_down()
        world.bank.is_reliable = True
        self._finance.take_back_the_wrong_raise()
        for life in world.lives:
            life.put_right()
        self._close_cases()
        world.wait_for_letters()
        self._finance.run_for_changes()
        self._check_that_the_runs_left_nothing()
        # Working through the runbook would mend what a missing mark had left.
        for name, finding in world.audit().items():
            if finding.get("blocking"):
                world.history.broke(dead_ends.AUDIT, f"{name}: {finding.get('sample_ids')}")
        world.list_exceptions()
        cases = [case for life in world.lives for case in life.cases]
        for case in cases:
            case.listed = twins.listed_for(case)
        for _ in range(_MOST_ROUNDS_OF_THE_RUNBOOK):
            busy_ids = {case.id for case in cases if runbook.clear(case)}
            if not self._pay_all() and not busy_ids:
                return
            busy_ids |= runbook.listed_ids(world)
            cases = [world.cases[id] for id in sorted(busy_ids)]

    def _pay_all(self):
        """Whether anything was sent or cancelled, or the bank had anything to say."""
        world = self._world
        had_news = world.bank.send_file()
        runbook.release_payees(world)
        world.exchange_events()
        self._finance.run_for_changes()
        self._finance.issue_through(world.history.today)
        cancelled = runbook.cancel_stale_arrears(world, self._finance.left_out)
        world.list_exceptions()
        return world.receiver.collect() or had_news or cancelled

    def _check_that_the_runs_left_nothing(self):
        """The whole window is only previewed, so whatever is left stays for the other checks."""
        for method in RUNS:
            left = self._world.admin.call(method, whole_window=True, validate_only=True).counters
            if left.generated or left.voided or left.ive_restated:
                self._world.history.broke(NOTHING_LEFT, f"{method} would still do this:\n{left}")

    def _check(self):
        self._world.wait_for_letters()
        records, history = Records(self._world, self._finance), self._world.history
        history.violations += check(records)
        for life in self._world.lives:
            history.outcomes[life.number] = [
                twins.outcome_of(records.of(case)) | {"listed": case.listed} for case in life.cases
            ]


def simulate(world, plan):
    """In a world that has not been used."""
    with world:
        return Simulation(world, plan).run()
