"""Reads what this server knows of a chunk of households."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date

from common.db.bulk import array_of, fetch_tuples
from common.db.pool import Connection
from common.values.kinds import Id, Month
from payments_svc.runs.backlog import Changed
from payments_svc.runs.model import RunKind
from payments_svc.snap.adverse_actions.coverage import Closure, gaps_in, waits_after
from payments_svc.snap.enrollments.store import changes_of
from payments_svc.snap.household_rows import rows_of
from payments_svc.snap.issuance.model import Difference, Enrolled, Household, KeptMonth, Stretch

CHANGED = Changed(RunKind.SNAP_ISSUANCE, "SELECT household_id FROM enrollments")

_HOUSEHOLDS = """
    SELECT DISTINCT household_id FROM enrollments WHERE household_id >= %s
    ORDER BY household_id LIMIT %s
"""
_CASH = "household_id, month, sequence, amount_cents + offset_cents - refund_cents AS cents"
# `OFFSET 0` makes PostgreSQL read only the months that were asked for. Otherwise it reads every
# month that each household was ever issued, and a run gets slower as history grows.
_CASH_OF_MONTHS = """
    SELECT issued.* FROM unnest(%s::date[]) AS judged (judged_month),
        LATERAL ({} AND month = judged_month OFFSET 0) AS issued
"""
# Groups issuances into stretches. If an amount was issued without a break, its first and last month
# are enough. `range_agg` is twice the work, so it is used only when there is a break.
_STRETCHES = """
    SELECT household_id, lower(unbroken), upper(unbroken), cents, sequence FROM (
        SELECT *, unnest(CASE
            WHEN first + cardinality(months) * interval '1 month' = after
                THEN datemultirange(daterange(first, after))
            ELSE (
                SELECT range_agg(daterange(month, (month + interval '1 month')::date))
                FROM unnest(months) AS month
            )
        END) AS unbroken
        FROM (
            SELECT household_id, sequence, cents, array_agg(month) AS months, min(month) AS first,
                (max(month) + interval '1 month')::date AS after
            FROM ({}) AS cash GROUP BY household_id, sequence, cents
        ) AS spans
    ) AS stretches ORDER BY sequence, lower(unbroken)
"""


def households_from(db: Connection, start: Id, limit: int) -> list[Id]:
    return [found for (found,) in db.execute(_HOUSEHOLDS, [start, limit]).fetchall()]


def any_paid_through(db: Connection, ids: Sequence[Id], month: Month, *, scattered: bool) -> bool:
    """Whether a previous system paid any of these households for that month or a later one."""
    source, given = rows_of("enrollments", ids, scattered)
    query = f"SELECT FROM {source} AND paid_through >= %s LIMIT 1"
    return db.execute(query, [*given, month]).fetchone() is not None


def load_households(
    db: Connection,
    ids: Sequence[Id],
    closures: Mapping[Id, Sequence[Closure]],
    today: date,
    *,
    scattered: bool = False,
) -> list[Household]:
    changes = changes_of(db, ids, scattered=scattered)
    households: dict[Id, Household] = {}
    source, given = rows_of("enrollments", ids, scattered)
    query = f"""
        SELECT household_id, paid_through, certification_id, id, initial_allotment_cents,
            predates_estimates
        FROM {source}
    """
    rows = db.execute(query, given).fetchall()
    for household_id, paid_through, certification_id, enrollment_id, cents, is_old in rows:
        own = closures.get(household_id)
        if household_id not in households:
            waits = waits_after(own, today) if own else None
            households[household_id] = Household(household_id, paid_through, waits, {})
        gaps = gaps_in(certification_id, own) if own else ()
        enrolled = Enrolled(enrollment_id, cents, changes.get(enrollment_id, ()), gaps, is_old)
        households[household_id].enrollments[certification_id] = enrolled
    kept = defaultdict[Id, dict[Month, KeptMonth]](dict)
    for each in fetch_tuples(db, KeptMonth, *rows_of("snap_kept_months", ids, scattered)):
        kept[each.household_id][each.month] = each
    for household_id in kept.keys() & households.keys():
        households[household_id] = households[household_id]._replace(kept=kept[household_id])
    source, given = rows_of("read_back_months", ids, scattered)
    query = f"SELECT household_id, month, handover_number FROM {source} AND NOT is_accepted"
    for household_id, month, number in db.execute(query, given).fetchall():
        if known := households.get(household_id):
            months = {**known.read_back, month: number}
            households[household_id] = known._replace(read_back=months)
    # Return only the households in `ids`. A range may also have matched one that was enrolled after
    # the chunk was listed, which has not been locked or asked about.
    return [households.get(key) or Household(key, None, None, {}) for key in ids]


def load_stretches(
    db: Connection, ids: Sequence[Id], months: Sequence[Month] = (), *, scattered: bool
) -> dict[Id, list[Stretch]]:
    """Reads each household's issuances for `months`, or for all time, in order of sequence."""
    source, given = rows_of("issuances", ids, scattered)
    cash = f"SELECT {_CASH} FROM {source}"
    if months:
        cash, given = _CASH_OF_MONTHS.format(cash), [array_of(months), *given]
    rows = db.execute(_STRETCHES.format(cash), given).fetchall()
    stretches = defaultdict(list)
    for household_id, first, end, cents, sequence in rows:
        stretches[household_id].append(Stretch(first, end, cents, sequence))
    return dict(stretches)


def load_waived(db: Connection, ids: Sequence[Id], *, scattered: bool = False) -> set[Difference]:
    return set(fetch_tuples(db, Difference, *rows_of("snap_waivers_in_force", ids, scattered)))
