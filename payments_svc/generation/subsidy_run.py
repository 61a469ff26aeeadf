"""The subsidy run: for each chunk of children, reconcile and then generate."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from benefits.payments.v1.generation_pb2 import SubsidyGenerationCompleted
from common.call import Call, Work
from common.db.pool import Connection
from common.rpc.messages import render
from common.values import Id, Month
from payments_svc.agreements.policy import SubsidyPolicy, require_subsidies
from payments_svc.child_locks import lock_children
from payments_svc.generation.facts import children_from, load_children
from payments_svc.generation.plan import Mismatch, Plan, plan_for
from payments_svc.generation.rules import is_right, judge_month
from payments_svc.payments.model import NewPayment
from payments_svc.payments.writing import create_payments, void_payments
from payments_svc.runs.model import Run, RunKind, Tally
from payments_svc.runs.window import months_to_judge

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SubsidyRun:
    months: Sequence[Month]
    accounts: Mapping[str, str]
    kind: RunKind = RunKind.SUBSIDY

    @classmethod
    def of(
        cls, policy: SubsidyPolicy | None, today: date, month: Month | None, *, whole_window: bool
    ) -> "SubsidyRun":
        programs = require_subsidies(policy).programs
        accounts = {str(program): each.account for program, each in programs.items()}
        return cls(months_to_judge(month, today, whole_window=whole_window), accounts)

    def ids_from(self, db: Connection, start: Id, limit: int) -> list[Id]:
        return children_from(db, self.months, start, limit)

    def prepare(self, call: Call, ids: Sequence[Id]) -> "SubsidyRun":
        return self

    def settle(self, work: Work, ids: Sequence[Id], run_id: Id) -> Tally:
        lock_children(work.db, ids)
        return carry_out(work, self._plan(work.db, ids), run_id).tally()

    def foresee(self, work: Work, ids: Sequence[Id]) -> Tally:
        return self._plan(work.db, ids).tally()

    def completion_event(self, run: Run) -> SubsidyGenerationCompleted:
        return render(SubsidyGenerationCompleted, run, run_id=run.id)

    def _plan(self, db: Connection, child_ids: Sequence[Id]) -> Plan:
        return plan_for(load_children(db, child_ids, self.months), self.months, self.accounts)


def carry_out(work: Work, plan: Plan, run_id: Id) -> Plan:
    """Returns what was done. Voids come first, because they free the keys that inserts need."""
    done = replace(
        plan,
        voids=void_payments(work, plan.voids),
        inserts=create_payments(work, plan.inserts, run_id),
        mismatches=list(plan.mismatches),
    )
    if len(done.inserts) < len(plan.inserts):
        for lost in set(plan.inserts).difference(done.inserts):
            _compare_with_survivor(work.db, lost, done)
    for payment, judgment in done.mismatches:
        facts = {"payment_id": payment.id, "outcome": judgment.outcome, "run_id": run_id}
        _log.warning("a payment differs from what is owed", extra=facts)
    return done


def _compare_with_survivor(db: Connection, lost: NewPayment, done: Plan) -> None:
    """Something that ignored the child's lock took the key. Its row is not assumed to be right."""
    (child,) = load_children(db, [lost.child_id], [lost.month])
    (survivor,) = (row for row in child.payments if row.agreement_id == lost.agreement_id)
    (judgment,) = (j for j in judge_month(child, lost.month) if j.agreement.id == lost.agreement_id)
    if is_right(survivor, judgment):
        done.already_existed += 1
    else:
        done.mismatches.append(Mismatch(survivor, judgment))
