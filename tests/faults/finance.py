"""The office's work for all children at once: rates, raises, runs, approval and batches."""

from functools import partial
from typing import NamedTuple

from tests.faults.cases import DEAD_END
from tests.faults.client import describe, word
from tests.faults.days import DAY, EARLIEST_MONTH, month_after, month_text
from tests.faults.model import BANDS
from tests.faults.tray import csv_of

_CHILD_RUNS = ("GeneratePerDiemPayments", "GenerateSubsidyPayments")
RUNS = (*_CHILD_RUNS, "IssueBenefits")


class BeforeBatch(NamedTuple):
    """How things stood when a batch was asked for. Only finance changes these, in its own turn."""

    held_payees: set[str]
    returned_lines: set[tuple[str, str]]
    debts: list


class Finance:
    def __init__(self, office, random):
        self._office, self._random = office, random
        self._supervisor, self._finance = office.supervisor, office.finance
        # As the server acknowledged them.
        self.runs, self.batches, self.before_batch = [], [], {}
        # What the last approval and the last batch left out.
        self.left_out = []
        self._wrong_raise_day = None

    def set_first_rates(self):
        rows = [self._rate(band, EARLIEST_MONTH) for band in BANDS]
        self._finance.call("ImportPerDiemRates", chunk=csv_of(rows))

    def _rate(self, band, day):
        dollars = self._random.randrange(25, 45)
        return {"age_band": band, "effective_date": day, "daily_rate": dollars}

    def change_policy(self, today):
        """Rates and raises reach every child."""
        if self._wrong_raise_day:
            self.take_back_the_wrong_raise()
        day = month_after(today, self._random.randint(-2, 1))
        match self._random.choice(["rate", "raise", "wrong raise", "sweep"]):
            case "rate":
                day += DAY * self._random.randrange(28)
                rate = self._rate(self._random.choice(list(BANDS)), day)
                rate["daily_rate_cents"] = rate.pop("daily_rate") * 100
                made = self._announce(self._finance, "SetPerDiemRate", **rate)
                if made.revision % 3 == 0:
                    taken_back = {"revision": made.revision, "reason": "A slip."}
                    self._announce(self._finance, "RetractPerDiemRate", **taken_back)
            case "raise":
                size = self._random.choice([{"basis_points": 1000}, {"increase_cents": 25_00}])
                for program in ("err", "sg", "nrsg"):
                    self._raise(program, day, **size)
            case "wrong raise":
                # Right raises begin on the 1st, so taking this one back cannot hit one of those.
                self._wrong_raise_day = day + DAY * 14
                self._raise("sg", self._wrong_raise_day, basis_points=500)
            case "sweep":
                for each in self._office.admin.all("ListAgreements", review_due_by=today):
                    self._office.cases[each.child_id].life.meet_a_review(each)
                self._announce(self._supervisor, "RunAgreementSweep")

    def take_back_the_wrong_raise(self):
        if day := self._wrong_raise_day:
            self._raise("sg", day, basis_points=0, replace=True)
            self._wrong_raise_day = None

    def _raise(self, program, day, **size):
        fields = {"program": program, "effective_date": day, "confirm_amount": True, **size}
        self._announce(self._supervisor, "RaiseProgram", **fields)

    def _announce(self, person, method, **fields):
        self._office.tell_everyone(describe(method, fields))
        return person.call(method, **fields)

    def start_runs(self, today):
        """One of the three is asked for twice at once."""
        twice, *once = self._random.sample(RUNS, len(RUNS))
        impatient = partial(self.run, twice, unless=["GENERATION_ALREADY_RUNNING"])
        self._office.race("runs", impatient, impatient)
        for method in once:
            self.run(method, whole_window=method == "IssueBenefits" or today.month % 3 == 0)

    def run_for_changes(self):
        for method in RUNS:
            # SNAP's run reads the other server's feed, which may be cut until tomorrow.
            self.run(method, whole_window=False, changes_only=True, unless=["PEER_UNAVAILABLE"])

    def run(self, method, whole_window=True, **fields):
        if run := self._supervisor.call(method, whole_window=whole_window, **fields):
            self.runs.append(run)

    def pay(self, today):
        return self.issue_through(month_after(today, -self._random.choice([0, 0, 0, 1])))

    def pay_everyone(self, today, unless=()):
        for method in RUNS:
            self.run(method, unless=unless)
        self.issue_through(today, unless)

    def issue_through(self, month, unless=()):
        if month.month % 4 == 0:
            self._approve_too_soon(month)
        self._approve_through(month)
        read = self._office.admin
        held = {each.payee_id for each in read.all("ListPayeeHolds")}
        before = BeforeBatch(held, self.returned_lines(), read.all("ListDebts"))
        issued = self._finance.call("IssueBatch", unless=unless)
        self.left_out += issued.left_out if issued else []
        if issued and issued.HasField("batch"):
            self.batches.append(issued.batch)
            self.before_batch[issued.batch.id] = before
            return issued.batch
        return None

    def returned_lines(self):
        read = self._office.admin
        return {
            (batch.id, line.payee_id)
            for batch in read.all("ListBatches")
            if batch.returned_line_count
            for line in read.all("ListBatchLines", batch_id=batch.id, returned_only=True)
        }

    def _approve_too_soon(self, month):
        """A mistake, and its way back."""
        self._finance.call("ApprovePayments", month=month_text(month))
        back = {"withdraw": True, "reason": "Approved too soon."}
        self._supervisor.call("ApprovePayments", month=month_text(month), **back)

    def _approve_through(self, month):
        """The two approvers take turns, in either order. Whatever the first could not approve
        alone, the second must be able to finish.

        The exception is a payment whose overlap the first has waived. The second's approval may
        then be only the first of two, and the other must be able to complete it.
        """
        approvers = [self._supervisor, self._finance]
        one, other = approvers if month.month % 2 else reversed(approvers)
        barred = self._approve_as(one, month)
        stuck = {key: each for key, each in self._approve_as(other, month).items() if key in barred}
        if stuck and all(word(barred[key], "cause") == "own_payment" for key in stuck):
            stuck = {
                key: each for key, each in self._approve_as(one, month).items() if key in stuck
            }
        for _, each in sorted(stuck.items()):
            life = self._office.cases[each.child_id].life
            self._office.history.broke(DEAD_END, f"nobody may approve: {each.reason}", life)

    def _approve_as(self, person, month):
        """Returns the payments that need another approver, by id."""
        approved = person.call("ApprovePayments", through_month=month_text(month))
        self.left_out = list(approved.left_out)
        return {each.payment_id: each for each in self.left_out if _needs_another(each)}


def _needs_another(left_out):
    return word(left_out, "cause") in ("own_payment", "second_approver")
