"""Back pay: one child's subsidies from before the window, by the judgment that any run makes."""

from dataclasses import dataclass

from common.call import Call
from common.db.pool import Connection
from common.errors import Reason, Refusal
from common.months import add_months
from common.values import Id
from payments_svc.agreements.policy import SubsidyPolicy
from payments_svc.exceptions.queue import months_before_window
from payments_svc.generation.facts import load_children
from payments_svc.generation.subsidy_run import SubsidyRun
from payments_svc.runs.model import RunKind
from payments_svc.runs.window import window_start


@dataclass(frozen=True)
class BackPayRequest:
    child_id: Id
    validate_only: bool


@dataclass(frozen=True, kw_only=True)
class BackPay(SubsidyRun):
    child_id: Id
    kind: RunKind = RunKind.BACK_PAY

    def ids_from(self, db: Connection, start: Id, limit: int) -> list[Id]:
        return [self.child_id]


def back_pay_for(call: Call, policy: SubsidyPolicy | None, child_id: Id) -> BackPay:
    accounts = SubsidyRun.of(policy, call.today, None, whole_window=False).accounts
    latest = [add_months(window_start(call.today), -1)]
    with call.snapshot() as work:
        (child,) = load_children(work.db, [child_id], latest)
        months = months_before_window(work, [child_id])
    if not child.agreements:
        raise Refusal(Reason.NOT_FOUND, "The child has no agreement. Check the id.", id=child_id)
    return BackPay(months or latest, accounts, child_id=child_id)
