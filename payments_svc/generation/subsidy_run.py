"""The subsidy run: for each chunk of children, reconcile and then generate."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from benefits.payments.v1.generation_pb2 import SubsidyGenerationCompleted
from common.call import Call, Work
from common.db.pool import Connection
from common.rpc.messages import render
from common.values import Id, Month
from payments_svc.agreements.policy import SubsidyPolicy, require_subsidies
from payments_svc.child_locks import lock_children
from payments_svc.exceptions.candidates import AGREEMENTS, children_to_review
from payments_svc.exceptions.queue import refresh_before_window
from payments_svc.generation.carry_out import carry_out
from payments_svc.generation.facts import children_from, load_children
from payments_svc.generation.plan import Plan, plan_for
from payments_svc.runs.model import Run, RunKind, Tally
from payments_svc.runs.window import months_to_judge


@dataclass(frozen=True)
class SubsidyRun:
    months: Sequence[Month]
    accounts: Mapping[str, str]
    kind: RunKind = RunKind.SUBSIDY
    # Whether it also lists the exceptions of months before the window.
    looks_back: bool = False

    @classmethod
    def of(
        cls, policy: SubsidyPolicy | None, today: date, month: Month | None, *, whole_window: bool
    ) -> "SubsidyRun":
        programs = require_subsidies(policy).programs
        accounts = {str(program): each.account for program, each in programs.items()}
        months = months_to_judge(month, today, whole_window=whole_window)
        return cls(months, accounts, looks_back=whole_window)

    def ids_from(self, db: Connection, start: Id, limit: int) -> list[Id]:
        ids = children_from(db, self.months, start, limit)
        ids += children_to_review(db, AGREEMENTS, self.months, start, limit, self.looks_back)
        return sorted(set(ids))[:limit]

    def prepare(self, call: Call, ids: Sequence[Id]) -> "SubsidyRun":
        return self

    def settle(self, work: Work, ids: Sequence[Id], run_id: Id) -> Tally:
        lock_children(work.db, ids)
        if self.looks_back:
            refresh_before_window(work, ids)
        return carry_out(work, self._plan(work.db, ids), run_id).tally()

    def foresee(self, work: Work, ids: Sequence[Id]) -> Tally:
        return self._plan(work.db, ids).tally()

    def completion_event(self, run: Run) -> SubsidyGenerationCompleted:
        return render(SubsidyGenerationCompleted, run, run_id=run.id)

    def _plan(self, db: Connection, child_ids: Sequence[Id]) -> Plan:
        return plan_for(load_children(db, child_ids, self.months), self.months, self.accounts)
