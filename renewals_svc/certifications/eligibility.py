"""The days for which households are certified, as the payments server and audits read them."""

from dataclasses import dataclass
from datetime import date, datetime

from benefits.renewals.v1.certifications_pb2 import CertificationStatus as WireStatus
from benefits.renewals.v1.certifications_pb2 import CertifiedPeriod as WirePeriod
from benefits.renewals.v1.certifications_pb2 import (
    CheckEligibilityResponse,
    ListEligibilityResponse,
)
from common.call import Work
from common.db.bulk import ANY_OF_MANY_IDS
from common.db.paging import conditions, fetch_page
from common.db.pool import Connection
from common.db.rows import fetch_rows, id_array
from common.errors import invalid_field
from common.rpc.messages import render, render_into
from common.values.kinds import Id, Month, Name
from common.values.months import format_month, last_day_of
from common.values.pages import PageRequest
from common.values.vocabulary import numbers_by_word
from renewals_svc.certifications import earlier_periods
from renewals_svc.certifications.model import CertificationStatus
from renewals_svc.certifications.store import actions_of, in_force_on

_PERIODS = """(
    SELECT id AS certification_id, *,
        CASE WHEN certification_start_date <= last_day_in_force OR status = 'retracted' THEN
            nullif(least(certification_end_date, last_covered_day), last_day_in_force)
        END AS displaced_through
    FROM snap_certifications
) AS periods"""
# A period's first amendment records the dates that the period originally had. It is looked up for
# each period, because in a plain join PostgreSQL compares every period with every amendment.
_FIRST_DATES = """
    LEFT JOIN LATERAL (
        SELECT previous_start_date, previous_end_date FROM snap_certification_actions
        WHERE imported AND action = 'amended'
            AND (household_id, certification_id) = (periods.household_id, periods.id)
        ORDER BY action_at, id LIMIT 1
    ) AS first_dates ON true
"""
_DAYS_AS_IMPORTED = """
    CASE WHEN imported
        AND (previous_end_date IS NOT NULL OR last_day_in_force <> certification_end_date)
    THEN ARRAY[
        coalesce(previous_start_date, certification_start_date),
        coalesce(previous_end_date, certification_end_date)
    ]::text[] END
"""
_HOUSEHOLDS = "(SELECT DISTINCT household_id FROM snap_certifications) AS certified"
_ORDER = ("household_id", "certification_start_date", "certification_id")


@dataclass(frozen=True)
class EligibilityCheck:
    household_ids: tuple[Id, ...]
    month: Month | None
    from_month: Month | None
    feed_cursor: Name = ""
    with_actions: bool = False
    with_imported: bool = False


@dataclass(frozen=True)
class EligibilityQuery(PageRequest):
    month: Month | None
    households_only: bool
    from_household_id: Id | None

    def __post_init__(self) -> None:
        if self.households_only and self.month:
            raise invalid_field("households_only", "cannot be combined with month")


@dataclass(frozen=True)
class _Household:
    household_id: Id


@dataclass(frozen=True)
class CertifiedPeriod:
    household_id: Id
    certification_id: Id
    certification_start_date: date
    last_day_in_force: date
    status: CertificationStatus
    imported: bool
    household_size: int
    created_at: datetime
    displaced_through: date | None


def check(work: Work, asked: EligibilityCheck) -> CheckEligibilityResponse:
    if not asked.with_actions:
        return _periods(work, asked)
    # Payments explains a change in the periods by the actions, so both are read at one moment.
    with work.db.transaction():
        work.db.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        response = _periods(work, asked)
        render_into(response.actions, actions_of(work.db, asked.household_ids))
        earlier = earlier_periods.of_households(work.db, asked.household_ids)
        render_into(response.earlier_periods, earlier)
    return response


def _periods(work: Work, asked: EligibilityCheck) -> CheckEligibilityResponse:
    """Reads the households' periods.

    An issuance run reads the whole caseload through this, so rows are copied straight into the
    message without building records.
    """
    condition, months = conditions(_covering(asked.month, asked.from_month))
    source, as_imported = _PERIODS, "NULL"
    if asked.with_imported:
        source, as_imported = f"{_PERIODS} {_FIRST_DATES}", _DAYS_AS_IMPORTED
        condition = f"imported OR {condition}"
    query = f"""
        SELECT household_id, certification_id, certification_start_date::text AS first_day,
               last_day_in_force::text, status, imported, household_size, created_at,
               displaced_through::text, {as_imported}
        FROM {source} WHERE household_id = {ANY_OF_MANY_IDS} AND ({condition})
        ORDER BY {", ".join(_ORDER)}
    """
    rows = fetch_rows(work.db, query, [id_array(asked.household_ids), *months])
    response = CheckEligibilityResponse()
    statuses = numbers_by_word(WireStatus.DESCRIPTOR)
    for row in rows:
        household_id, key, first_day, last_day, status, imported, size, made, to, days = row
        period = response.periods.add()
        period.household_id = household_id
        period.certification_id = key
        period.certification_start_date = first_day
        period.last_day_in_force = last_day
        period.status = WireStatus.ValueType(statuses[status])
        period.imported = imported
        period.household_size = size
        period.recorded_month = _month_of(work, made)
        if to:
            period.displaced_through = to
        if days:
            period.imported_start_date, period.imported_end_date = days
    return response


def page_of_periods(work: Work, query: EligibilityQuery) -> ListEligibilityResponse:
    where = _covering(query.month) | {"household_id >= %s": query.from_household_id}
    page = fetch_page(work.db, CertifiedPeriod, query, source=_PERIODS, where=where, order=_ORDER)
    return ListEligibilityResponse(
        items=[
            render(
                WirePeriod,
                each,
                recorded_month=_month_of(work, each.created_at),
                imported_start_date=None,
                imported_end_date=None,
            )
            for each in page.items
        ],
        next_page_token=page.next_page_token or None,
        total_size=page.total_size,
    )


def page_of_households(db: Connection, query: EligibilityQuery) -> ListEligibilityResponse:
    where, order = {"household_id >= %s": query.from_household_id}, ["household_id"]
    page = fetch_page(db, _Household, query, source=_HOUSEHOLDS, where=where, order=order)
    return ListEligibilityResponse(
        household_ids=[each.household_id for each in page.items],
        next_page_token=page.next_page_token or None,
        total_size=page.total_size,
    )


def _month_of(work: Work, instant: datetime) -> str:
    return format_month(work.clock.date_of(instant))


def _covering(month: Month | None, from_month: Month | None = None) -> dict[str, object]:
    """SQL conditions for periods that cover a day of `month`, and a day from `from_month` on.

    A period covers a day from some month on if it is in force on the later of its own start date
    and the first of that month.
    """
    first_month = max(filter(None, [month, from_month]), default=None)
    return {
        in_force_on("greatest(certification_start_date, %s)"): first_month,
        "certification_start_date <= %s": month and last_day_of(month),
    }
