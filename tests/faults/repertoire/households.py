"""What a worker does to a household's certifications, allotments and issuances."""

from functools import partial

from benefits.payments.v1.issuances_pb2 import ListOverissuancesResponse
from tests.faults.client import word
from tests.faults.days import DAY, LONG_AGO, month_after, month_text, parse

EVERY_LIST = {"with_lost_months": True, "with_unmatched_certifications": True}
_RESULTS = ["household_won", "agency_upheld"]
_CAUSES = ["agency_error", "household_error", "intentional_violation"]


def standing(case):
    return [each for each in case.all("ListCertifications") if word(each) != "retracted"]


def start_of(period):
    return parse(period.certification_start_date)


def end_of(period):
    return parse(period.certification_end_date)


def pick(case):
    """Periods that ended more than two months ago are left in peace."""
    recent = month_after(case.today, -2)
    periods = [each for each in standing(case) if parse(each.last_day_in_force) >= recent]
    return case.pick("period", periods, start_of)


def enrollment_of(case, period):
    enrollments = case.all("ListEnrollments")
    return next((each for each in enrollments if each.certification_id == period.id), None)


def allotment(case):
    return case.dollars(200, 600)


def exemption(case):
    word = case.random.choice(["household_requested", "reported_in_writing"])
    return word if case.chance(0.15) else None


def open_case(case):
    """Periods have run for different times, so that reports and renewals fall due all year. One
    household in three comes from a previous system."""
    length = case.random.choice([4, 6, 12, 12])
    age = case.random.randint(0, min(length, 6))
    start = month_after(case.today, -age) + DAY * case.random.choice([0, 0, 0, 12])
    start, end = min(start, case.today), month_after(start, length) - DAY
    if case.chance(0.35):
        paid_through = month_text(month_after(case.today, -case.random.randint(0, 1)))
        if case.chance(0.3):
            # The period has ended, so the previous system did not pay the last of those months.
            start = month_after(case.today, -7)
            end = month_after(parse(paid_through), -case.random.randint(0, 1)) - DAY
        return _import(case, _period(case, start, end), allotment(case), paid_through)
    if case.chance(0.15):
        # So old that no run reaches its first months.
        start = month_after(case.today, -14)
    return certify(case, start, end)


def _period(case, start, end):
    ids = {"application_id": case.new_id(), "determination_id": case.new_id()}
    dates = {"certification_start_date": start, "certification_end_date": end}
    kind = {"certification_type": case.period_types[0], "household_size": 4}
    return {"household_id": case.id, **ids, **dates, **kind}


def _import(case, period, cents, paid_through):
    """One file serves both servers."""
    row = period | {"certification_id": case.new_id(), "monthly_allotment": cents // 100}
    case.file("ImportCertifications", row, reports_handled_through=paid_through)
    case.file("ImportEnrollments", row, paid_through=paid_through)


def key_period(case, start, end, **fields):
    return case.do("CreateCertification", **_period(case, start, end), **fields)


def certify(case, start, end):
    """A new period is two calls, and a worker may be called away between them."""
    cents, is_enrolled = allotment(case), case.chance(0.93)
    case.touch("period", start)
    # An import gives no notice, so it refuses a period that would end the household's cover sooner.
    can_be_imported = all(parse(each.last_day_in_force) <= end for each in standing(case))
    if case.comes_by_file and can_be_imported and is_enrolled and _paid_through(case) == LONG_AGO:
        _import(case, _period(case, start, end), cents, LONG_AGO)
    elif (certified := key_period(case, start, end)) and is_enrolled:
        enroll(case, certified, cents)


def certify_in_one_call(case):
    """A renewal from the end of the last period, with its allotment."""
    last_day = max((parse(each.last_day_in_force) for each in standing(case)), default=case.today)
    start, cents = max(last_day + DAY, case.today), allotment(case)
    if start <= month_after(case.today, 2):
        key_period(case, start, month_after(start, 6) - DAY, monthly_allotment_cents=cents)


def _paid_through(case):
    return max((each.paid_through for each in case.all("ListEnrollments")), default=LONG_AGO)


def enroll(case, period, cents=None, ask=None):
    fields = {"certification_id": period.id, "household_id": case.id}
    fields |= {"monthly_allotment_cents": cents or allotment(case)}
    return (ask or case.do)("CreateEnrollment", paid_through=_paid_through(case), **fields)


def renew(case):
    """From the end of the last period, or early, or after a gap."""
    last_day = max((parse(each.last_day_in_force) for each in standing(case)), default=case.today)
    next_month = month_after(case.today)
    starts = [last_day + DAY, last_day + DAY, last_day + DAY * 5, next_month]
    start = case.random.choice(starts)
    if start <= month_after(case.today, 2):
        start = max(start, month_after(case.today, -1))
        certify(case, start, month_after(start, case.random.choice([4, 6, 12])) - DAY)


def _some_month(case, period):
    day = case.day(-60, -30, 0, 30, 30, 60, earliest=start_of(period), latest=end_of(period))
    return month_text(day)


def change_allotment(case, period):
    month, cents = _some_month(case, period), allotment(case)
    months = {"effective_month": month, "last_month": month if case.chance(0.2) else None}
    options = months | {"exemption": exemption(case)}
    if not (enrollment := enrollment_of(case, period)):
        enroll(case, period)
    elif case.comes_by_file:
        row = {"household_id": case.id, "certification_id": period.id}
        row |= {"monthly_allotment": cents // 100}
        case.file("ImportAllotments", row, reason=f"Changes of {case.today}.", **options)
    else:
        case.do("ChangeAllotment", id=enrollment.id, monthly_allotment_cents=cents, **options)


def join_a_mass_change(case, period):
    """The state's file adds $10 to what it takes the allotment to be, from a month to come. Or it
    takes $60 from that one month. A later file for the same month replaces the row."""
    month = month_text(month_after(case.today, 1 + case.today.month % 2))
    is_a_cut, says_previous, leaves_later = case.chance(0.2), case.chance(0.5), case.chance(0.8)
    if enrollment := enrollment_of(case, period):
        dollars = max(enrollment.initial_allotment_cents // 100, 60)
        row = {"household_id": case.id, "monthly_allotment": dollars + (-60 if is_a_cut else 10)}
        row["previous_allotment"] = dollars if says_previous or is_a_cut else ""
        options = {"effective_month": month, "last_month": month if is_a_cut else None}
        options |= {"exemption": "mass_change", "leave_later_amounts": leaves_later}
        case.file("ImportAllotments", row, reason=f"Figures for {case.id}.", **options)


def withdraw_a_mass_change(case, period):
    enrollment = enrollment_of(case, period)
    changes = enrollment.allotment_changes if enrollment else []
    if rows := [each for each in changes if each.HasField("difference_cents")]:
        named = {"effective_month": rows[-1].effective_month, "import_reason": rows[-1].reason}
        case.do("WithdrawAllotmentChanges", **named)


def hear_of_an_allotment(case, period):
    """The household appeals a cut, or the hearing that it asked for is decided."""
    result, is_decided_at_once = case.random.choice(_RESULTS), case.chance(0.4)
    enrollment = enrollment_of(case, period)
    if not (enrollment and enrollment.allotment_changes):
        return change_allotment(case, period)
    hear = partial(case.do, "RecordAllotmentHearing", id=enrollment.id)
    if "continue_benefits" in {word(each, "hearing") for each in enrollment.allotment_changes}:
        return hear(step=result)
    return hear(step="continue_benefits") and is_decided_at_once and hear(step=result)


def amend(case, period):
    days = DAY * case.random.choice([-31, -12, 4, 30])
    changes = [
        {"certification_start_date": start_of(period) + days},
        {"certification_end_date": end_of(period) + days},
        {"certification_end_date": month_after(case.today, case.random.randint(0, 3)) - DAY},
        {"household_size": case.random.randint(3, 6)},
        {"certification_type": case.random.choice(case.period_types)},
    ]
    change = case.random.choice(changes)
    case.do("AmendCertification", id=period.id, exemption=exemption(case), **change)


def close(case, period):
    last_day = month_after(case.today, case.random.choice([0, 1, 1, 2, 2])) - DAY
    fields = {"id": period.id, "last_covered_day": last_day, "exemption": exemption(case)}
    return case.do("TerminateCertification", **fields)


def take_up_a_closure(case, period):
    """A closure is appealed or undone, or a hearing is decided."""
    result, is_appealed = case.random.choice(_RESULTS), case.chance(0.5)
    if period.id in awaiting_a_hearing(case):
        case.do("RecordHearing", id=period.id, step=result)
    elif word(period) == "terminated" and not is_appealed:
        case.do("ReinstateCertification", id=period.id)
    elif word(period) == "terminated" or close(case, period):
        case.do("RecordHearing", id=period.id, step="continue_benefits")


def awaiting_a_hearing(case):
    """The ids of the periods whose benefits go on until a hearing's result."""
    actions = [
        (e.certification_id, word(e, "action")) for e in case.all("ListCertificationActions")
    ]
    latest = {id: step for id, step in actions if step in ("benefits_continued", *_RESULTS)}
    return [id for id, step in latest.items() if step == "benefits_continued"]


def retract(case, period):
    why = "duplicate_household" if case.chance(0.15) else None
    if case.do("RetractCertification", id=period.id, exemption=why) and case.chance(0.75):
        certify(case, start_of(period), end_of(period))


def differences_of(case):
    """Months that were not issued what they are owed, and periods that lack an enrollment."""
    listed = case.get("ListOverissuances", household_id=case.id, unless=["NOT_FOUND"], **EVERY_LIST)
    return listed or ListOverissuancesResponse()


def decide_a_month(case):
    """One that was issued more than it is owed, or is owed and too old for a run."""
    listed = differences_of(case)
    month = case.pick("month", [*listed.items, *listed.lost_months], lambda each: each.month)
    if not month:
        return
    its = {"household_id": case.id}
    if case.chance(0.25):
        known_on = case.today if month.owed_cents > month.issued_cents else None
        waive = partial(case.do, "WaiveMonth", month=month.month, **its)
        for person in case.random.choices(case.office.staff, k=2):
            waive(by=person, loss_known_on=known_on)
        if case.chance(0.3):
            waive(withdraw=True)
    elif month.owed_cents < month.issued_cents:
        last = case.random.choice([month, listed.items[-1]]).month
        cause = case.random.choice(_CAUSES)
        case.do("EstablishOverissuance", month=month.month, last_month=last, cause=cause, **its)
    elif asked := case.must("RequestRestoration", first_month=month.month, **its):
        decision = "approved" if case.chance(0.8) else "rejected"
        case.do("DecideRestoration", id=asked.id, decision=decision)


def expedite(case):
    case.do("IssueBenefits", household_id=case.id)


def _on_a_period(edit, case):
    period = pick(case)
    edit(case, period) if period else renew(case)


def _steps(*edits):
    return [partial(_on_a_period, edit) for edit in edits]


OF_ALLOTMENTS = _steps(*[change_allotment] * 4, *[join_a_mass_change, hear_of_an_allotment] * 2)
OF_ALLOTMENTS += _steps(withdraw_a_mass_change)
OF_PERIODS = [*_steps(amend, amend, close, take_up_a_closure, take_up_a_closure, retract), renew]
OF_PERIODS += [certify_in_one_call]
ON_MONTHS = [decide_a_month]
