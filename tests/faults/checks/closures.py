"""Closures for a missed report, and the letters that must come only once."""

from collections import Counter
from itertools import groupby

from tests.faults.client import word

ANSWERED = "no termination after an answer or a veto"
ONCE = "a household is asked for each thing once"


def not_after_an_answer(household):
    writes = household.case.writes
    vetoed = {each.fields["id"] for each in writes if each.method == "StopAdverseAction"}
    filed = {}
    for each in writes:
        if each.method == "RecordFormReceipt" and each.fields["complete"]:
            filed.setdefault(each.fields["id"], each.day)
        elif each.method == "CorrectReceipt" and each.fields.get("retract") == "record_form":
            del filed[each.fields["id"]]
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
    # An end that moved and came back is rightly told again, so only a repeat in a row counts.
    ends = [each.expiration_date for each in household.events("ExpirationNoticed")]
    for end, repeats in groupby(ends):
        asked[f"a renewal after {end}"] = max(asked[f"a renewal after {end}"], len(list(repeats)))
    yield from ((ONCE, f"{count} times for {what}") for what, count in asked.items() if count > 1)
