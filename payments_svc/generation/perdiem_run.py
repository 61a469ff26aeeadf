"""The per-diem run: for each chunk of children, correct and write their placements' months."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from benefits.payments.v1.generation_pb2 import PerDiemGenerationCompleted
from common.call import Call, Work
from common.db.pool import Connection
from common.months import last_day_of
from common.rpc.messages import render
from common.values import Id, Month
from payments_svc.child_locks import lock_children
from payments_svc.exceptions.candidates import PLACEMENTS, children_to_review
from payments_svc.exceptions.queue import refresh_before_window
from payments_svc.generation.carry_out import carry_out
from payments_svc.generation.facts import load_children
from payments_svc.generation.perdiem_plan import plan_perdiem
from payments_svc.generation.plan import Plan
from payments_svc.placements.policy import PerDiemPolicy
from payments_svc.runs.model import Run, RunKind, Tally
from payments_svc.runs.window import months_to_judge

# Children who may be owed something, and children with a row that may no longer be right.
_CANDIDATES = """
    SELECT DISTINCT child_id FROM placements
    WHERE child_id >= %(start)s AND start_date <= %(last)s AND (
        (NOT retracted AND (end_date IS NULL OR end_date > %(first)s)) OR (
            SELECT max(month) FROM payments
            WHERE placement_id = placements.id AND agreement_id IS NULL AND status <> 'voided'
        ) >= %(first)s
    )
    ORDER BY child_id LIMIT %(limit)s
"""


@dataclass(frozen=True)
class PerDiemRun:
    months: Sequence[Month]
    policy: PerDiemPolicy
    kind: RunKind = RunKind.PER_DIEM
    # Whether it also lists the exceptions of months before the window.
    looks_back: bool = False

    @classmethod
    def of(
        cls, policy: PerDiemPolicy, today: date, month: Month | None, *, whole_window: bool
    ) -> "PerDiemRun":
        months = months_to_judge(month, today, whole_window=whole_window)
        return cls(months, policy, looks_back=whole_window)

    def ids_from(self, db: Connection, start: Id, limit: int) -> list[Id]:
        first, last = self.months[0], last_day_of(self.months[-1])
        given = {"start": start, "first": first, "last": last, "limit": limit}
        ids = [child_id for (child_id,) in db.execute(_CANDIDATES, given).fetchall()]
        ids += children_to_review(db, PLACEMENTS, self.months, start, limit, self.looks_back)
        return sorted(set(ids))[:limit]

    def prepare(self, call: Call, ids: Sequence[Id]) -> "PerDiemRun":
        return self

    def settle(self, work: Work, ids: Sequence[Id], run_id: Id) -> Tally:
        lock_children(work.db, ids)
        if self.looks_back:
            refresh_before_window(work, ids)
        return carry_out(work, self._plan(work.db, ids), run_id).tally()

    def foresee(self, work: Work, ids: Sequence[Id]) -> Tally:
        return self._plan(work.db, ids).tally()

    def completion_event(self, run: Run) -> PerDiemGenerationCompleted:
        return render(PerDiemGenerationCompleted, run, run_id=run.id)

    def _plan(self, db: Connection, child_ids: Sequence[Id]) -> Plan:
        return plan_perdiem(load_children(db, child_ids, self.months), self.months, self.policy)
