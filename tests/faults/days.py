"""The simulation's calendar."""

from datetime import date, timedelta

DAY = timedelta(days=1)


def month_after(day, count=1):
    """The 1st of the month that is `count` months after this day's month."""
    year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
    return date(year, month + 1, 1)


def months_between(first, last):
    count = (last.year - first.year) * 12 + last.month - first.month
    return [month_after(first, n) for n in range(count + 1)]


def days_of(month):
    return [month + DAY * n for n in range((month_after(month) - month).days)]


def month_text(day):
    return f"{day:%Y-%m}"


def parse(text):
    """A date, or the 1st of a month. None if the text is empty."""
    return date.fromisoformat(f"{text}-01"[:10]) if text else None


def first_month_after_notice(day):
    """Georgia gives 14 days' notice, and then the rest of that month."""
    return month_after(day + DAY * 14)


OPENING_DAY = date(2026, 4, 1)
# No fact is dated before this month, which is already too old for the first run to reach.
EARLIEST_MONTH = month_after(OPENING_DAY, -14)
# The "last month paid" of a record that comes by file although no previous system ever paid it.
LONG_AGO = month_text(month_after(EARLIEST_MONTH, -1))


def working_days(random, month_count):
    """One early in each month, and one late."""
    return [
        month_after(OPENING_DAY, month).replace(day=random.randint(*between))
        for month in range(month_count)
        for between in ((1, 9), (15, 28))
    ]
