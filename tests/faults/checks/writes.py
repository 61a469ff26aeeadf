"""The servers hold each write that they acknowledged, once, and no write that they refused."""

from collections import Counter
from datetime import date
from operator import attrgetter

from tests.faults.client import word
from tests.faults.days import month_after, month_text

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
_KEY_A_FACT = {
    *("CreateAgreement", "AppendTermRevision", "TransitionAgreementStatus"),
    *("RetractStatusTransition", "ScheduleChange", "CorrectPlacement"),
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
    """Nobody who keyed a child's facts or the rates approves a new or changed payment alone."""
    approved = [each for each in child.all("ListPayments") if each.approved_by]
    # A file names only the last approver, so a batch that was read back has lost the first.
    read_back = {each.id for each in child.everyones.handovers if each.read_back}
    for each in approved:
        people = {each.approved_by, each.first_approved_by, *_waived_its_overlap(child, each)}
        if (
            not each.one_off_kind
            and each.batch_id not in read_back
            and len(people - {""}) < 2
            and each.approved_by in _authors(child, each)
            and not any(_continues(previous, each) for previous in _approved_before(child, each))
        ):
            record, when = each.placement_id or each.agreement_id, each.approved_at.ToJsonString()
            payment = f"{each.net_amount_cents} for {each.month} under {record} ({word(each)})"
            yield TWO_PEOPLE, f"{each.approved_by} alone keyed and approved {payment}, at {when}"
    for each in child.all("ListPayments"):
        if each.one_off_kind and each.approved_by == each.created_by:
            yield TWO_PEOPLE, f"one person keyed and approved the one-off {each.id}"
    for each in child.all("ListAdjustments", status="approved"):
        if each.decided_by == each.created_by:
            yield TWO_PEOPLE, f"one person keyed and approved the adjustment {each.id}"


def _approved_before(child, payment):
    """An approval that was withdrawn counts only if this payment could no longer be called back."""
    ends = [getattr(payment, name) for name in ("issued_at", "voided_at") if payment.HasField(name)]
    # Within a day, the replicas' clocks may have drifted too far to tell what came first.
    last_day = min((each.ToDatetime().date() for each in ends), default=date.max)
    withdrawn_later = {
        each.record_id
        for each in child.all("ListChildHistory")
        if each.kind == "payment.approval_withdrawn"
        and last_day <= each.recorded_at.ToDatetime().date()
    }
    return [e for e in child.all("ListPayments") if e.approved_by or e.id in withdrawn_later]


def _authors(child, payment):
    # Within a day, the replicas' clocks may have drifted too far to tell what came first.
    day = payment.approved_at.ToDatetime().date()
    # A write that changed nothing, such as removing an end that is not there, is in no history.
    recorded = {each.reason for each in child.all("ListChildHistory")}
    authors = {
        write.person
        for write in child.case.writes
        if write.method in _KEY_A_FACT
        and write.day < day
        and write.fields.get("reason", write.fields.get("note")) in recorded
    }
    for each in child.all("ListAgreements"):
        authors |= {each.created_by} if each.id == payment.agreement_id else set()
    # Finance sets every rate.
    return authors | ({child.case.office.finance.person} if payment.placement_id else set())


def _waived_its_overlap(child, payment):
    """The waiver may have been settled since."""
    return [
        each.waived_by
        for status in ("waived", "settled")
        for each in child.all("ListExceptions", status=status)
        if word(each, "kind") == "overlapping_placements" and each.month == payment.month
    ]


def _continues(previous, payment):
    same = attrgetter("agreement_id", "placement_id", "payee_id", "daily_rate_cents")
    following = month_text(month_after(date.fromisoformat(previous.period_start), 1))
    return (same(previous), following) == (same(payment), payment.month)


def of_finance(records):
    acknowledged = sorted((each.id, each.total_cents) for each in records.finance.batches)
    held = sorted((each.id, each.total_cents) for each in records.read.all("ListBatches"))
    if acknowledged != held:
        yield f"the batches {acknowledged} were acknowledged, and {held} are on file"
    runs = {each.id: (word(each), each.counters.generated) for each in records.read.all("ListRuns")}
    for run in records.finance.runs:
        if runs.get(run.id) != ("completed", run.counters.generated):
            yield f"run {run.id} completed, and is on file as {runs.get(run.id)}"
