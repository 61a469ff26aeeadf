"""Told is paid: what a household's card got, against its letters."""

from tests.faults.days import (
    DAY,
    OPENING_DAY,
    first_month_after_notice,
    month_after,
    month_text,
    months_between,
)

NO_LETTER = "told is paid: a month fell with no letter"
LATE_LETTER = "told is paid: a month fell before its notice had run"
LESS = "told is paid: less was issued than the last letter said"
MORE = "told is paid: more was issued than the last letter said"
NEVER_TOLD = "told is paid: a month was issued with no letter about it"


def _certified_months(household):
    """Those whose first day the household had been certified for before they began."""
    periods = household.case.periods.items()
    for month in months_between(OPENING_DAY, household.today):
        if any(day < month and start <= month <= end for (start, end), day in periods):
            yield month


def _in_force(household, month):
    """A letter that the month before did not follow is out of date, unless that was because of a
    hearing which the agency has since won."""
    before = month_after(month, -1)
    writes = household.case.writes
    is_upheld = any(w.fields.get("step") == "agency_upheld" and w.day >= before for w in writes)
    return [
        each
        for each in household.letters
        if each.is_about(month) and (is_upheld or each.day >= before or not each.is_about(before))
    ]


def _months_after_an_imported_period(household):
    """What is on file at an import counts as told, and that includes the period's end."""
    rows = (each.fields for each in household.case.writes if each.method == "ImportEnrollments")
    return {month_after(row["certification_end_date"]) for row in rows}


def no_fall_without_a_letter(household):
    months = set(_certified_months(household)) - _months_after_an_imported_period(household)
    for month in sorted(months):
        before = household.issued_in_time(month_after(month, -1))
        issued = household.issued_in_time(month)
        if issued >= before:
            continue
        told = [each for each in _in_force(household, month) if each.cents <= issued]
        fall = f"{month:%Y-%m} fell from {before} to {issued}"
        if not told:
            yield NO_LETTER, fall
        elif all(each.needs_notice and month < first_month_after_notice(each.day) for each in told):
            yield LATE_LETTER, f"{fall}, on the {told[0]}"


def _cents_of(told):
    return told[-1].cents if told else 0


def _was_corrected_before_its_letter(household, month):
    """A run can issue a rise on the day that it is entered, and its letter waits for the next day.

    If a worker corrects the rise in between, no letter promises the wrong amount. The month becomes
    an overissuance, which someone has since claimed or waived.
    """
    writes, text = household.case.writes, month_text(month)
    decided = [
        *(each.months for each in household.events("OverissuanceEstablished")),
        *([each.response.month] for each in writes if each.method == "WaiveMonth"),
    ]
    busiest_run_day = max(
        (sum(each.day == day for each in writes) for day in household.run_days(month)), default=0
    )
    return busiest_run_day >= 2 and any(text in months for months in decided)


def issued_as_told(household):
    """A letter that is dated within the month may have been written before or after its run."""
    for month in months_between(OPENING_DAY, household.today):
        about = [each for each in household.letters if each.is_about(month)]
        last = [each for each in about if each.day < month][-1:]
        told = last + [each for each in about if each.day >= month]
        issued = {household.issued_in_time(month), household.issued(month)}
        issued |= {household.issued(month, through=day) for day in household.run_days(month)}
        by_yesterday = household.issued(month, through=household.today - DAY)
        if by_yesterday <= _cents_of(told) < household.issued(month):
            # The letter of a rise goes the next day, and the simulation ends today.
            continue
        if max(issued) > _cents_of(told) and _was_corrected_before_its_letter(household, month):
            continue
        if not told:
            if max(issued) and not household.came_by_import:
                yield NEVER_TOLD, f"{month:%Y-%m} got {max(issued)}"
        elif not issued & {each.cents for each in told} and (last or told[-1].cents):
            promise = LESS if max(issued) < told[-1].cents else MORE
            # With no earlier letter, an imported household was told what the import said.
            if promise == LESS or last or not household.came_by_import:
                yield promise, f"{month:%Y-%m} got {max(issued)}, after the {told[-1]}"
