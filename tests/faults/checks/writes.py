"""The servers hold each write that they acknowledged, once, and no write that they refused."""

from collections import Counter

from tests.faults.client import word

ONCE = "each acknowledged write is applied once"
TWO_PEOPLE = "money takes two people"

# The writes that make a record, and the list that shows it.
_OF_CHILDREN = {
    "CreateAgreement": "ListAgreements",
    "CreateOneOff": "ListPayments",
    "CreateAdjustment": "ListAdjustments",
    "ScheduleChange": "ListScheduledChanges",
}
_OF_HOUSEHOLDS = {
    "CreateCertification": "ListCertifications",
    "CreateEnrollment": "ListEnrollments",
    "EstablishOverissuance": "ListDebts",
    "RecordChangeReport": "ListChangeReports",
}
# Each of these adds one entry to a history, with the reason that the client gave.
_ADD_AN_ENTRY = {
    *("AppendTermRevision", "TransitionAgreementStatus", "CreateOneOff", "CreateAdjustment"),
    *("ChangeAllotment", "RetractCertification"),
}


def applied_once(records):
    case = records.case
    makers = _OF_CHILDREN if case.life.is_child else _OF_HOUSEHOLDS
    histories = ["ListChildHistory"]
    if not case.life.is_child:
        histories = ["ListBenefitHistory", "ListHouseholdHistory"]
    entries = Counter((e.reason, e.kind) for method in histories for e in records.all(method))
    acknowledged = set()
    for write in case.writes:
        reason = write.fields.get("reason") or write.fields.get("note")
        acknowledged.add(reason)
        listing = makers.get(write.method)
        if listing and write.response.id not in {each.id for each in records.all(listing)}:
            yield ONCE, f"the record of {write.method} on {write.day} is not on file"
        if write.method in _ADD_AN_ENTRY:
            count = max((n for (text, _), n in entries.items() if text == reason), default=0)
            if count != 1:
                yield ONCE, f"{write.method} of {write.day} is in the history {count} times"
    for reason, kind in entries:
        if reason.startswith("Write ") and reason not in acknowledged:
            yield ONCE, f"a write that was refused left a {kind}"


def approved_by_another(child):
    """Whoever entered an agreement or a placement does not approve its first payment."""
    authors = {w.response.id: w.person for w in child.case.writes if w.method == "CreateAgreement"}
    for write in child.case.writes:
        if write.fields.get("kind") == "activated":
            authors.setdefault(write.fields["placement_id"], write.person)
    for record_id, author in authors.items():
        # Within a day, the replicas' clocks may have drifted too far to tell what came first.
        approvals = [
            (each.approved_at.ToDatetime().date(), each.approved_by == author)
            for each in child.all("ListPayments")
            if record_id in (each.agreement_id, each.placement_id) and each.approved_by
        ]
        if approvals and min(approvals)[1]:
            yield TWO_PEOPLE, f"{author} entered {record_id}, and was the first to approve it"
    for each in child.all("ListPayments"):
        if each.one_off_kind and each.approved_by == each.created_by:
            yield TWO_PEOPLE, f"one person keyed and approved the one-off {each.id}"
    for each in child.all("ListAdjustments", status="approved"):
        if each.decided_by == each.created_by:
            yield TWO_PEOPLE, f"one person keyed and approved the adjustment {each.id}"


def of_finance(records):
    acknowledged = sorted((each.id, each.total_cents) for each in records.finance.batches)
    held = sorted((each.id, each.total_cents) for each in records.read.all("ListBatches"))
    if acknowledged != held:
        yield f"the batches {acknowledged} were acknowledged, and {held} are on file"
    runs = {each.id: (word(each), each.counters.generated) for each in records.read.all("ListRuns")}
    for run in records.finance.runs:
        if runs.get(run.id) != ("completed", run.counters.generated):
            yield f"run {run.id} completed, and is on file as {runs.get(run.id)}"
