"""No dead end: once the three people have followed the runbook, nothing is left."""

from tests.faults.client import word
from tests.faults.history import Violation
from tests.faults.repertoire.households import differences_of

LEFT = "no dead end: the runbook leaves something undone"
AUDIT = "the audit passes"


def of_a_child(child):
    for each in child.all("ListExceptions"):
        yield LEFT, f"{word(each, 'kind')} of {each.month} is still listed"
    for each in child.all("ListPayments"):
        if word(each) in ("pending", "approved"):
            yield LEFT, f"a payment for {each.month} is still {word(each)}"
    yield from _refunds(child)


def of_a_household(household):
    listed = differences_of(household.case)
    for each in (*listed.items, *listed.lost_months):
        yield LEFT, f"{each.month} is still listed: {each.issued_cents} of {each.owed_cents}"
    for each in listed.unmatched_certifications:
        yield LEFT, f"{each.certification_id} is still {word(each, 'mismatch')}"
    yield from _refunds(household)


def _refunds(records):
    for debt in records.all("ListDebts"):
        if debt.refund_due_cents:
            yield LEFT, f"a refund of {debt.refund_due_cents} was never sent"


def of_the_audit(records):
    had_a_wrong_clock = any("clock" in each for each in records.office.history.faults)
    for name, finding in records.office.audit().items():
        # The audit rightly lists what was written while an injected fault had a clock ahead.
        if had_a_wrong_clock and name.endswith(".dated_in_the_future"):
            continue
        for id in finding.get("sample_ids") or [""]:
            promise = AUDIT if finding.get("blocking") else f"no dead end: the audit lists {name}"
            yield Violation(promise, f"{name}: {id}", _life_of(records, id))


def _life_of(records, id):
    """The id may be that of any record, so this looks through all that each life holds."""
    if case := records.office.cases.get(id[:36]):
        return case.life
    for life in records.office.lives:
        lists = ["ListPayments", "ListAgreements", "ListPlacements"]
        for method in lists if life.is_child else ["ListCertifications", "ListEnrollments"]:
            if any(e.id == id for case in life.cases for e in records.of(case).all(method)):
                return life
    return None
