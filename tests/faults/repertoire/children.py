"""A child's case: how it opens, and all that a worker may do to its facts."""

from tests.faults.days import DAY, month_after, month_text
from tests.faults.repertoire import agreements, placements


def open_case(case):
    """Two in five children come from a previous system, which paid them until lately."""
    paid_through = month_after(case.today, -case.random.randint(1, 2))
    opening = case.random.choice(case.openings)
    if case.chance(0.6):
        (agreements.create if opening == "agreement" else placements.place)(case)
    elif opening == "agreement":
        start = month_after(paid_through, -case.random.choice([2, 12]))
        agreements.take_over(case, start, month_text(paid_through))
    else:
        start = month_after(paid_through, -case.random.choice([1, 11])) + DAY * 9
        placements.place(case, start, paid_through=month_text(paid_through))


def work_on_the_usual_record(case):
    """Per diem takes the whole month from a subsidy, so few children have both."""
    is_placed = bool(case.all("ListPlacements"))
    steps = placements.STEPS if is_placed != case.chance(0.08) else agreements.STEPS
    case.random.choice(steps)(case)


def work_on_any_agreement(case):
    if case.all("ListAgreements"):
        case.random.choice(agreements.STEPS)(case)
    else:
        work_on_the_usual_record(case)


def withdraw_a_scheduled_change(case):
    pending = case.all("ListScheduledChanges", status="pending")
    if change := case.pick("change", pending, lambda each: (each.effective_date, each.kind)):
        case.do("WithdrawScheduledChange", id=change.id)


STEPS = [*[work_on_the_usual_record] * 8, work_on_any_agreement, withdraw_a_scheduled_change]
