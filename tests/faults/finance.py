"""The clients who set rates, start runs, approve, issue and correct."""

from functools import partial

from tests.faults.client import word
from tests.faults.collector import Collector
from tests.faults.model import BANDS, DAY, BeforeBatch, month_after
from tests.faults.office import EARLIEST_MONTH

_CHILD_RUNS = ("GeneratePerDiemPayments", "GenerateSubsidyPayments")
RUNS = (*_CHILD_RUNS, "IssueBenefits")
_NOT_NOW = ["FACTS_MOVED", "DAYS_ALREADY_PAID"]


class Finance:
    def __init__(self, office, random):
        self._office, self._random, self._model = office, random, office.model
        self._clerk, self._operator, self._approver = office.clerk, office.operator, office.approver
        self._collector = Collector(office, random)

    def set_first_rates(self):
        for band in BANDS:
            self._set_rate(band, EARLIEST_MONTH)

    def change_a_rate(self, today):
        self._set_rate(
            self._random.choice(list(BANDS)), today + DAY * self._random.randint(-100, 20)
        )

    def _set_rate(self, band, day):
        cents = self._random.randrange(25_00, 45_00)
        if self._office.comes_by_file(self._random):
            row = {"age_band": band.lower(), "effective_date": day, "daily_rate": cents / 100}
            self._clerk.import_row("ImportPerDiemRates", row)
        else:
            fields = {"effective_date": str(day), "daily_rate_cents": cents}
            self._clerk.call("SetPerDiemRate", age_band=f"AGE_BAND_{band}", **fields)
        self._model.rates[band].append((day, cents))

    def start_runs(self, today):
        """One of the three is asked for twice at once."""
        if self._random.random() < 0.4:
            self.change_a_rate(today)
        twice, *once = self._random.sample(RUNS, len(RUNS))
        impatient = partial(self.run, twice, unless=["GENERATION_ALREADY_RUNNING"])
        self._office.race("runs", impatient, impatient)
        for method in once:
            self.run(method, whole_window=method == "IssueBenefits" or today.month % 3 == 0)
        for method in RUNS if today.month % 3 != 1 else ():
            # SNAP's reads the other server's feed, which may be cut until tomorrow.
            self.run_for_changes(method, unless=["PEER_UNAVAILABLE"])

    def run_for_changes(self, method, unless=()):
        self.run(method, whole_window=False, changes_only=True, unless=unless)

    def run(self, method, whole_window=True, **fields):
        if run := self._operator.call(method, whole_window=whole_window, **fields):
            self._model.runs.append(run)

    def pay(self, today):
        """The clerk tries first, and must be refused whatever nobody else has seen."""
        if self._random.random() < 0.5:
            self._clerk.call("ApprovePayments", all_pending=True)
        return self._issue_through(month_after(today, -self._random.choice([0, 0, 0, 1])))

    def close(self, today):
        """As the runbook does. Only back pay reaches what waits from before the window."""
        for method in _CHILD_RUNS:
            self.run_for_changes(method)
        for child_id in self._waiting_from_before(month_after(today, -12)):
            self._operator.call("GenerateBackPay", child_id=child_id)
        return self._issue_through(today)

    def pay_everyone(self, today, unless=()):
        for method in RUNS:
            self.run(method, unless=unless)
        self._issue_through(today, unless)

    def _waiting_from_before(self, month):
        return sorted(
            {
                each.child_id
                for status in ("PENDING", "APPROVED")
                for each in self._clerk.all("ListPayments", status=f"PAYMENT_STATUS_{status}")
                if each.month < f"{month:%Y-%m}"
            }
        )

    def _issue_through(self, month, unless=()):
        """Only finance moves a payee's hold or debt, so neither changes while it issues."""
        model = self._model
        self._approver.call("ApprovePayments", through_month=f"{month:%Y-%m}")
        debts = self._clerk.all("ListDebts")
        issued = self._approver.call("IssueBatch", unless=unless)
        if issued and issued.HasField("batch"):
            model.batches.append(issued.batch)
            model.before_batch[issued.batch.id] = BeforeBatch(
                set(model.held_payees), set(model.returned_lines), dict(model.plans), debts
            )
        return issued and issued.batch

    def correct(self, _today, count=3):
        if not self._model.batches:
            return
        self._release_some_payees()
        # By what they are about, since the server's ids would make a seed's choices differ.
        listed = sorted(self._clerk.all("ListExceptions"), key=_subject_of)
        for each in self._random.sample(listed, min(count, len(listed))):
            if word(each, "kind") == "one_off_returned":
                self._random.choice([self._key_again, self._key_again, self._waive])(each)
            elif each.payment_id and each.difference_cents and self._random.random() < 0.8:
                self._adjust(each)
            elif word(each, "kind") == "owed_before_window":
                self._operator.call("GenerateBackPay", child_id=each.child_id)
            elif self._random.random() < 0.5:
                self._waive(each)
        self._collector.work(count)
        for step in self._random.choices(
            [self._clear, self._return_line, self._hold], k=count // 3
        ):
            step()

    def _key_again(self, returned):
        self._clerk.call("CreateOneOff", exception_id=returned.id, reason="A new account.")

    def _adjust(self, exception):
        """The facts may move at any point, and then the adjustment must be refused."""
        keyed = self._clerk.call(
            "CreateAdjustment",
            unless=["ADJUSTMENT_BEYOND_OWED"],
            payment_id=exception.payment_id,
            amount_cents=exception.difference_cents,
            reason="The facts changed.",
        )
        if keyed:
            decide = partial(self._approver.call, "DecideAdjustment", id=keyed.id)
            self._model.adjustments.append(
                decide(decision="ADJUSTMENT_STATUS_APPROVED", unless=_NOT_NOW)
                or decide(decision="ADJUSTMENT_STATUS_REJECTED")
            )

    def _waive(self, exception):
        """Not by the approver, who could then not approve what an overlap's waiver releases."""
        fields = {"id": exception.id, "reason": "Settled by letter."}
        if self._operator.call("WaiveException", unless=["FACTS_MOVED"], **fields):
            self._model.waived_ids.add(exception.id)

    def _clear(self):
        self._approver.call("ClearPayments", batch_id=self._model.batches[-1].id)

    def _recent_line(self):
        batch = self._random.choice(self._model.batches[-3:])
        return self._random.choice(self._clerk.all("ListBatchLines", batch_id=batch.id))

    def _return_line(self):
        line = self._recent_line()
        if not line.returned_by:
            fields = {"batch_id": line.batch_id, "payee_id": line.payee_id}
            self._approver.call("ReturnBatchLine", reason="Account closed.", **fields)
            self._model.returned_lines.add((line.batch_id, line.payee_id))
            self._model.held_payees.add(line.payee_id)

    def _hold(self):
        payee_id = self._recent_line().payee_id
        self._approver.call("HoldPayee", payee_id=payee_id, reason="Under review.")
        self._model.held_payees.add(payee_id)

    def _release_some_payees(self):
        for payee_id in sorted(self._model.held_payees):
            if self._random.random() < 0.5:
                self._clerk.call("ReleasePayee", payee_id=payee_id, reason="Found.")
                self._model.held_payees.remove(payee_id)


def _subject_of(exception):
    about = exception.child_id, exception.month, exception.kind, exception.payee_id
    return *about, exception.placement_id, exception.owed_cents, exception.paid_cents
