"""A supervisor's waivers. Each is for one household, so that its life can be replayed alone."""

from tests.faults.days import month_after, month_text


def _grant(case, **terms):
    months = month_after(case.today, case.random.randint(-1, 1)), month_after(case.today, 4)
    terms |= {"first_month": month_text(months[0]), "last_month": month_text(months[1])}
    terms["name"] = f"{case.id} {case.today} {terms['kind']}"
    if case.comes_by_file:
        case.file("ImportCaseloadWaiver", {"household_id": case.id}, reason="A storm.", **terms)
    else:
        case.do("GrantCaseloadWaiver", household_ids=[case.id], **terms)


def extend(case):
    months, asks = case.random.choice([1, 3, 6]), case.chance(0.2)
    _grant(case, kind="extend_periods", extension_months=months, with_new_reports=asks)


def excuse(case):
    _grant(case, kind="excuse_reports")


def withdraw(case):
    if waivers := case.all("ListCaseloadWaivers"):
        case.do("WithdrawCaseloadWaiver", name=waivers[-1].name)
    else:
        extend(case)


STEPS = [extend, excuse, withdraw, withdraw]
