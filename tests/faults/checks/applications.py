"""Every application that a household filed, judged by its letters and by the workers' queues."""

from tests.faults.client import word
from tests.faults.days import DAY, parse

DECIDED = "a filed application gets a decision and its letter"


def each_is_decided(household):
    queued = {
        each.id
        for queue in ("worker", "household")
        for each in household.all("ListRecertifications", queue=queue)
    }
    now = {each.id: each for each in household.all("ListRecertifications")}
    for key, last_write in _filed(household).items():
        case = now[key]
        if key in queued:
            is_overdue = parse(case.last_action_date) < household.today - DAY
            if is_overdue and word(case) in ("interview_missed", "awaiting_verification"):
                yield DECIDED, f"one of {case.application_date} is out of time, and is not denied"
        elif last_write.fields.get("action") != "withdraw" and not _was_told(
            household, case, last_write
        ):
            yield DECIDED, f"one of {case.application_date} is {word(case)}, with no letter"


def _filed(household):
    """By recertification, the last write to each whose application no worker has retracted."""
    filed = {}
    for each in household.case.writes:
        if each.method == "FileRecertification":
            filed[each.response.id] = each
        elif each.method.endswith("Recertification") and each.response.id in filed:
            filed[each.response.id] = each
            if each.fields.get("action") == "retract":
                del filed[each.response.id]
    return filed


def _was_told(household, case, last_write):
    """By a letter that is no older than the last step. A period that a worker keyed directly is a
    decision too, and the checks of what a household was told cover its letter."""
    if word(case) == "approved" and last_write.method != "ApproveRecertification":
        periods = household.all("ListCertifications")
        return any(e.id == case.new_certification_id and word(e) != "retracted" for e in periods)
    kind = {"approved": "RecertificationApproved", "denied": "RecertificationDenied"}.get(
        word(case)
    )
    letters = (each for each in household.events(kind) if each.recertification_id == case.id)
    return any(parse(each.notice_date) >= last_write.day for each in letters)
