"""What keying and approving in bulk share: the filter, the chunks and the report."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from threading import Lock
from typing import Any, TypeVar

from common.call import Call, Work
from common.db.paging import conditions
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, id_array
from common.errors import Reason, Refusal, found, invalid_field
from common.values import Id, Month
from payments_svc.child_welfare.adjustments.model import Adjustment
from payments_svc.child_welfare.locks import lock_children
from payments_svc.runs.chunks import chunks_of, work_through

R = TypeVar("R")

_MAX_NAMED = 1_000
# A child may have many months to adjust, and their other writers wait for the whole chunk.
CHILDREN_AT_ONCE = 250


@dataclass(frozen=True)
class BulkRequest:
    child_id: Id | None
    payee_id: Id | None
    month: Month | None
    from_month: Month | None
    through_month: Month | None
    validate_only: bool

    def where(self, ids: Sequence[Id]) -> dict[str, Any]:
        if self.from_month and self.through_month and self.from_month > self.through_month:
            raise invalid_field("from_month", "must not be after through_month")
        return {
            "id = ANY(%s::uuid[])": id_array(ids) if ids else None,
            "child_id = %s": self.child_id,
            "payee_id = %s": self.payee_id,
            "month = %s": self.month,
            "month >= %s": self.from_month,
            "month <= %s": self.through_month,
        }


@dataclass(frozen=True)
class LeftOutAdjustment:
    id: Id | None
    child_id: Id
    refusal: str
    message: str

    @classmethod
    def of(cls, key: Id | None, child_id: Id, refusal: Refusal) -> "LeftOutAdjustment":
        return cls(key, child_id, Reason.Name(refusal.reason), refusal.message)


@dataclass
class Outcome:
    """Of one chunk. It counts only once that has been committed."""

    done: list[Adjustment] = field(default_factory=list)
    # By the report's field.
    passed_over: Counter[str] = field(default_factory=Counter)
    left_out: list[LeftOutAdjustment] = field(default_factory=list)


@dataclass
class BulkReport:
    validate_only: bool
    adjustment_count: int = 0
    child_count: int = 0
    increases_cents: int = 0
    decreases_cents: int = 0
    to_other_payees_cents: int = 0
    no_payment_count: int = 0
    no_difference_count: int = 0
    already_keyed_count: int = 0
    left_out_count: int = 0
    left_out: list[LeftOutAdjustment] = field(default_factory=list)

    def add(self, outcome: Outcome) -> None:
        self.adjustment_count += len(outcome.done)
        self.child_count += len({each.child_id for each in outcome.done})
        for each in outcome.done:
            self.increases_cents += max(each.amount_cents, 0)
            self.decreases_cents += min(each.amount_cents, 0)
            if each.owed_payee_id != each.payee_id:
                self.to_other_payees_cents += each.owed_cents
        for name, count in outcome.passed_over.items():
            vars(self)[name] += count
        self.left_out_count += len(outcome.left_out)
        self.left_out += outcome.left_out[: _MAX_NAMED - len(self.left_out)]

    def give_up_on(self, child_id: Id) -> None:
        message = "The child could not be judged. The server's log says why."
        failed = LeftOutAdjustment.of(None, child_id, Refusal(Reason.INTERNAL_ERROR, message))
        if failed not in self.left_out:
            self.add(Outcome(left_out=[failed]))


def require_on_file(call: Call, table: str, ids: Sequence[Id]) -> None:
    query = f"SELECT unnest(%s::uuid[]) EXCEPT SELECT id FROM {table} WHERE id = ANY(%s::uuid[])"
    with call.reading() as work:
        for (missing,) in work.db.execute(query, [id_array(ids)] * 2).fetchall():
            found(None, table.removesuffix("s"), missing)


def in_chunks(
    call: Call,
    table: str,
    record_type: type[R],
    where: Mapping[str, Any],
    act: Callable[[Work, list[R]], Outcome],
    *,
    preview: bool,
) -> BulkReport:
    """`act` is given some children's matching rows, under their locks unless it previews."""
    condition, parameters = conditions(where)
    # `OFFSET 0` keeps the planner off the index of statuses, which would read all that are open.
    of_children = f"""
        SELECT {columns(record_type)}
        FROM (SELECT * FROM {table} WHERE child_id = ANY(%s::uuid[]) OFFSET 0) AS theirs
        WHERE {condition} ORDER BY id
    """
    report, counting = BulkReport(preview), Lock()

    def ids_from(db: Connection, start: Id, limit: int) -> list[Id]:
        query = f"""
            SELECT DISTINCT child_id FROM {table} WHERE {condition} AND child_id >= %s
            ORDER BY child_id LIMIT %s
        """
        rows = db.execute(query, [*parameters, start, limit], prepare=False).fetchall()
        return [child_id for (child_id,) in rows]

    def settle(child_ids: Sequence[Id]) -> None:
        with call.snapshot() if preview else call.transaction() as work:
            if not preview:
                lock_children(work.db, child_ids)
            rows = fetch_all(work.db, record_type, of_children, [id_array(child_ids), *parameters])
            outcome = act(work, rows) if rows else Outcome()
        with counting:
            report.add(outcome)

    def give_up_on(child_id: Id) -> None:
        with counting:
            report.give_up_on(child_id)

    work_through(call, chunks_of(call, ids_from, CHILDREN_AT_ONCE), settle, give_up_on)
    return report
