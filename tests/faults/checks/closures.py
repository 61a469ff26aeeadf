"""Closures for a missed report, and the letters that must come only once."""

from collections import Counter

from tests.faults.client import word

ANSWERED = "no termination after an answer or a veto"
ONCE = "a household is asked for each thing once"


def not_after_an_answer(household):
    writes = household.case.writes
    vetoed = {each.fields["id"] for each in writes if each.method == "StopAdverseAction"}
    filed = {
        each.fields["id"]: each.day
        for each in reversed(writes)
        if each.method == "RecordFormReceipt" and each.fields["complete"]
    }
    for action in household.all("ListAdverseActions"):
        if not action.HasField("enacted_at"):
            continue
        filed_on = (
            filed.get(action.periodic_report_id) if word(action, "cause") == "nonfiler" else None
        )
        if action.id in vetoed or (filed_on and filed_on < action.enacted_at.ToDatetime().date()):
            yield ANSWERED, f"the case was closed after {action.effective_date} all the same"


def each_letter_once(household):
    asked = Counter(f"the report of {e.due_month}" for e in household.all("ListPeriodicReports"))
    asked += Counter(
        f"a renewal after {each.expiration_date}" for each in household.events("ExpirationNoticed")
    )
    yield from ((ONCE, f"{count} times for {what}") for what, count in asked.items() if count > 1)
