"""Setting, retracting, importing and listing daily rates."""

from dataclasses import dataclass
from functools import partial

from benefits.payments.v1.placements_pb2 import PerDiemRateRetracted, PerDiemRateSet
from common.call import Work
from common.db.locks import lock_singleton
from common.db.paging import fetch_page
from common.db.pool import Connection
from common.db.rows import columns, fetch_all, fetch_one, fetch_value
from common.errors import Reason, found, invalid_field
from common.events.outbox import emit
from common.imports.findings import Findings
from common.imports.run import Importer, Written
from common.rpc.messages import render
from common.values.money import format_dollars
from common.values.pages import Page
from common.values.spelling import as_word
from payments_svc.child_welfare.facts.perdiem_policy import PerDiemPolicy
from payments_svc.child_welfare.facts.placements import Rate
from payments_svc.child_welfare.placements import store
from payments_svc.child_welfare.placements.requests import (
    AgeBand,
    NewRate,
    RateQuery,
    RateRequest,
    RateRetraction,
)
from payments_svc.child_welfare.retracting import retract

# Pricing any placement loads all the rates, so one file must not be able to add too many.
MAX_RATES_IN_A_FILE = 1_000

_LOCK = "perdiem-rates"
_CURRENT_RATE = f"""
    SELECT {columns(Rate)} FROM perdiem_rates
    WHERE age_band = %s AND effective_date = %s AND retracted_at IS NULL
    ORDER BY revision DESC LIMIT 1
"""
_ADD = f"""
    INSERT INTO perdiem_rates ({columns(NewRate)}, recorded_by, recorded_at)
    VALUES (%s, %s, %s, %s, %s) RETURNING {columns(Rate)}
"""
_UNKNOWN_BAND = "SELECT row_number, %s::text FROM staged WHERE age_band <> ALL(%s)"
_NEWLY_ABOVE = """
    SELECT row_number, %s::text FROM staged WHERE daily_rate_cents > %s AND NOT EXISTS (
        SELECT FROM perdiem_rates AS rate
        WHERE (rate.age_band, rate.effective_date, rate.daily_rate_cents)
            = (staged.age_band, staged.effective_date, staged.daily_rate_cents)
    )
"""
# Repeating an old file must not bring back a rate that has since been corrected or retracted.
_CORRECTED_SINCE = """
    SELECT row_number,
        'has since been corrected or retracted. Take the row out, or set the rate again by itself'
    FROM staged JOIN perdiem_rates AS rate USING (age_band, effective_date)
    GROUP BY row_number
    HAVING bool_or(rate.daily_rate_cents = staged.daily_rate_cents) AND (
        array_agg(rate.daily_rate_cents = staged.daily_rate_cents ORDER BY revision DESC)
            FILTER (WHERE retracted_at IS NULL)
    )[1] IS NOT TRUE
"""
_ONE_TOO_MANY = f"SELECT row_number FROM staged ORDER BY 1 OFFSET {MAX_RATES_IN_A_FILE} LIMIT 1"


@dataclass(frozen=True)
class ShownRate(Rate):
    """A rate as the API shows it.

    `ages` always has the band's name. `age_band` is set only if the API's enum has that band.
    """

    age_band: AgeBand | None  # type: ignore[assignment]
    ages: str


def set_rate(work: Work, request: RateRequest) -> ShownRate:
    policy = work.policy(PerDiemPolicy)
    if (band := _band_named(policy, request)) is None:
        raise invalid_field("age_band", "or ages is required")
    new = NewRate(band, request.effective_date, request.daily_rate_cents)
    lock_singleton(work.db, _LOCK)
    current = _current_rate(work.db, new)
    if current and current.daily_rate_cents == new.daily_rate_cents:
        return _shown(current)
    if new.daily_rate_cents > policy.daily_rate_ceiling_cents and not request.confirm_amount:
        raise invalid_field("daily_rate_cents", _too_high(policy), Reason.AMOUNT_ABOVE_CEILING)
    return _add(work, new)


def retract_rate(work: Work, asked: RateRetraction) -> ShownRate:
    lock_singleton(work.db, _LOCK)
    for rate in retract(
        work, Rate, "perdiem_rates", {"revision = %s": asked.revision}, asked.reason
    ):
        emit(work, rate.id, render(PerDiemRateRetracted, _shown(rate)))
    query = f"SELECT {columns(Rate)} FROM perdiem_rates WHERE revision = %s"
    on_file = fetch_one(work.db, Rate, query, [asked.revision])
    return _shown(found(on_file, "rate", str(asked.revision), "revision"))


def list_rates(work: Work, query: RateQuery) -> Page[ShownRate]:
    where = {"age_band = %s": _band_named(work.policy(PerDiemPolicy), query)}
    order = ["effective_date", "revision"]
    page = fetch_page(
        work.db, Rate, query, source="perdiem_rates", where=where, order=order, descending=True
    )
    return Page([_shown(rate) for rate in page.items], page.next_page_token, page.total_size)


def rate_importer(*, confirm_amount: bool) -> Importer[NewRate]:
    check = partial(_check_staged, confirm_amount=confirm_amount)
    return Importer(NewRate, lambda _row: (), check, _write_staged)


def _band_named(policy: PerDiemPolicy, request: RateRequest | RateQuery) -> str | None:
    band = as_word(request.ages) if request.ages else request.age_band
    if request.age_band and band != request.age_band:
        raise invalid_field("ages", "and age_band name different bands. Give only one of them")
    if band is not None and band not in policy.band_names:
        field = "ages" if request.ages else "age_band"
        raise invalid_field(field, _no_such_band(policy), Reason.UNKNOWN_VALUE)
    return band


def _no_such_band(policy: PerDiemPolicy) -> str:
    return f"must be one of: {', '.join(policy.band_names)}"


def _too_high(policy: PerDiemPolicy) -> str:
    ceiling = format_dollars(policy.daily_rate_ceiling_cents)
    return f"is above {ceiling} a day; if it is right, confirm it with confirm_amount"


def _shown(rate: Rate) -> ShownRate:
    fields = vars(rate).copy()
    fields["age_band"] = next((band for band in AgeBand if band == rate.age_band), None)
    return ShownRate(**fields, ages=rate.age_band)


def _current_rate(db: Connection, new: NewRate) -> Rate | None:
    return fetch_one(db, Rate, _CURRENT_RATE, [new.age_band, new.effective_date])


def _add(work: Work, new: NewRate) -> ShownRate:
    (rate,) = fetch_all(work.db, Rate, _ADD, [*vars(new).values(), work.actor, work.now])
    shown = _shown(rate)
    emit(work, rate.id, render(PerDiemRateSet, shown))
    return shown


def _check_staged(work: Work, findings: Findings, *, confirm_amount: bool) -> None:
    policy = work.policy(PerDiemPolicy)
    lock_singleton(work.db, _LOCK)
    given = [_no_such_band(policy), policy.band_names]
    findings.add_selected(work.db, "age_band", _UNKNOWN_BAND, given)
    findings.add_selected(work.db, "effective_date", store.repeated_dates("age_band", "age band"))
    if not confirm_amount:
        ceiling = [_too_high(policy), policy.daily_rate_ceiling_cents]
        findings.add_selected(work.db, "daily_rate", _NEWLY_ABOVE, ceiling)
    findings.add_selected(work.db, "daily_rate", _CORRECTED_SINCE)
    if row := fetch_value(work.db, _ONE_TOO_MANY):
        findings.add(row, "", f"is past the limit of {MAX_RATES_IN_A_FILE:,} rates in a file")


def _write_staged(work: Work) -> Written:
    created = updated = 0
    query = f"SELECT {columns(NewRate)} FROM staged ORDER BY row_number"
    for new in fetch_all(work.db, NewRate, query):
        current = _current_rate(work.db, new)
        if current is None or current.daily_rate_cents != new.daily_rate_cents:
            _add(work, new)
            created += current is None
            updated += current is not None
    return Written(created, updated)
