"""Statements about a server's data that can be checked with one query each."""

from dataclasses import dataclass

from common.call import Work

_SAMPLES = 20


@dataclass(frozen=True)
class Invariant:
    name: str
    description: str
    # Whether a violation means wrong data, rather than work for a person.
    blocking: bool
    # Selects one id for each violation. It may use `%(today)s`.
    violations: str


@dataclass(frozen=True)
class InvariantResult:
    name: str
    description: str
    blocking: bool
    violation_count: int
    sample_ids: list[str]


def check(work: Work, invariant: Invariant) -> InvariantResult:
    rows = work.db.execute(
        f"SELECT id::text, count(*) OVER () FROM ({invariant.violations}) AS violations (id)"
        f" ORDER BY 1 LIMIT {_SAMPLES}",
        {"today": work.today},
        prepare=False,
    ).fetchall()
    count = rows[0][1] if rows else 0
    samples = [row[0] for row in rows]
    return InvariantResult(
        invariant.name, invariant.description, invariant.blocking, count, samples
    )
