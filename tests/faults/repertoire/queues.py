"""A household's paperwork: periodic reports, recertification, and what waits in workers' queues."""

from tests.faults.client import word, words
from tests.faults.days import DAY, month_after, parse
from tests.faults.repertoire import households

_RARE = ("deny", "withdraw", "record_missed_interview", "request_verification", "retract")


def _summary(case):
    return case.get("ListHouseholdSummaries", household_ids=[case.id]).items[0]


def attend_to_what_is_due(case):
    """Whichever of a report and a recertification is open. A household answers late or never, as
    the dice fall."""
    reports = [each for each in case.all("ListPeriodicReports") if each.allowed_actions]
    period = _summary(case).latest_certification
    reports = [e for e in reports if word(e) != "terminated" or _is_recent(case, e.reopen_deadline)]
    end = households.end_of(period) if period.id else case.today
    if report := case.pick("report", reports, lambda each: each.due_month):
        is_closing = report.closure_effective_date and word(report) != "terminated"
        (_answer_a_closure_notice if is_closing else _advance_report)(case, report)
    elif _summary(case).open_recertification.application_id:
        _advance_recertification(case)
    elif word(period) != "active" or not _is_recent(case, str(end)):
        households.renew(case)
    elif end < month_after(case.today, 2):
        _advance_recertification(case)


def _is_recent(case, day):
    return parse(day) > case.today - DAY * 30


def _answer_a_closure_notice(case, report):
    """With a veto, or with a form. Payments cannot hear of one that comes at the last moment."""
    scheduled = [each for each in case.all("ListAdverseActions") if word(each) == "scheduled"]
    if scheduled and case.chance(0.4):
        case.do("StopAdverseAction", id=scheduled[-1].id, kind="veto")
        return
    if parse(report.closure_effective_date) < case.office.next_day:
        case.office.cut_feed_until_tomorrow()
    _advance_report(case, report)


def _advance_report(case, report):
    received = case.today - DAY * case.random.choice([0, 0, 9, 20])
    form = {"form_kind": "528", "received_date": received}
    actions = words(report, "allowed_actions")
    match actions and case.random.choice(actions):
        case "record_form":
            case.do("RecordFormReceipt", id=report.id, complete=case.chance(0.85), **form)
        case "send_checklist":
            case.do(
                "SendVerificationChecklist",
                id=report.id,
                reason="discrepancy",
                verification_items=["VERIFICATION_ITEM_EARNED_INCOME"],
            )
        case "record_verification":
            case.do("RecordVerification", id=report.id)
        case "complete":
            case.do("CompletePeriodicReport", id=report.id)
        case "reopen":
            form["received_date"] = min(received, parse(report.reopen_deadline))
            form["form_kind"] = None if report.vcl_sent_date else "528"
            case.do("ReopenPeriodicReport", id=report.id, **form)
    if report.form_received_date and case.chance(0.3):
        case.do(
            "CorrectReceipt",
            id=report.id,
            form_received_date=parse(report.form_received_date) - DAY,
        )


def _advance_recertification(case):
    """As many steps as the worker gets through today."""
    open_case = _summary(case).open_recertification
    while open_case is not None and case.chance(0.85):
        actions = words(open_case, "allowed_actions") if open_case.id else ["file"]
        if not actions:
            return
        (action,) = case.random.choices(actions, [1 if each in _RARE else 10 for each in actions])
        open_case = _act(case, open_case, action)


def _act(case, recertification, action):
    if action == "file":
        received = case.today - DAY * case.random.choice([0, 0, 9, 20])
        fields = {"application_id": case.new_id(), "application_date": received}
        return case.do("FileRecertification", household_id=case.id, **fields)
    if action == "approve":
        return case.do(
            "ApproveRecertification",
            id=recertification.id,
            determination_id=case.new_id(),
            certification_end_date=month_after(parse(recertification.expiration_date), 7) - DAY,
            certification_type="standard",
            household_size=4,
            monthly_allotment_cents=households.allotment(case),
            agency_caused_delay=case.chance(0.1),
            farmworker=case.chance(0.2),
        )
    details = {
        "deny": {"denial_reason": "ineligible", "ground": "over_income"},
        "request_verification": {
            "verification_due_date": case.today + DAY * 10,
            "verification_items": ["VERIFICATION_ITEM_IDENTITY"],
        },
        "withdraw": {},
        "waive_interview": {},
        "expedite": {},
        "reopen": {"note": "The household won its hearing."},
        "retract": {"note": "Keyed wrongly."},
    }.get(action, {"action_date": case.today})
    return case.do("ActOnRecertification", id=recertification.id, action=action, **details)


def decide_again(case):
    """A recertification's approval is retracted, and the worker approves it once more."""
    for approved in case.all("ListRecertifications", status="approved")[-1:]:
        if case.do("RetractCertification", id=approved.new_certification_id):
            _act(case, approved, "approve")


def apply_early(case):
    """Long before the period ends, so that a closure can overtake the application."""
    if not _summary(case).open_recertification.id and (filed := _act(case, None, "file")):
        _act(case, filed, case.random.choice(["record_interview", "deny"]))


def overturn_a_denial(case):
    for denied in case.all("ListRecertifications", status="denied")[-1:]:
        _act(case, denied, "reopen")


def retract_a_step_of_a_report(case):
    latest_step = {
        "form_complete": "record_form",
        "vcl_pending": "send_checklist",
        "verified": "record_verification",
        "processed": "complete",
    }
    for report in case.all("ListPeriodicReports")[-1:]:
        if step := latest_step.get(word(report)):
            case.do("CorrectReceipt", id=report.id, retract=step)


def hear_from_the_household(case):
    if not (period := households.pick(case)):
        return
    its = {"certification_id": period.id}
    match case.random.choice(["contact", "change", "match"]):
        case "contact":
            case.do("RecordInterimContact", contact_method="phone", **its)
        case "change":
            income = {"gross_monthly_income_cents": case.dollars(2000, 9000)}
            case.do("RecordChangeReport", change_type="income_change", **income, **its)
        case "match":
            case.do(
                "RecordMaterialityCheck",
                event_id=case.new_id(),
                household_id=case.id,
                source_person_id=case.new_id(),
                triggering_fact_kind="income",
                baseline_status="approved",
                baseline_benefit_cents=households.allotment(case),
                dry_run_status="approved",
                dry_run_benefit_cents=households.allotment(case),
            )


def empty_the_queues(case):
    summary = _summary(case)
    for each in summary.pending_change_reports:
        case.do("ResolveChangeReport", id=each.id, action="dismissed")
    for each in summary.pending_nudges:
        case.do("ActOnNudge", id=each.id, action=case.random.choice(["dismissed", "filed_recert"]))
    for each in summary.pending_redeterminations:
        case.do("ActOnRedetermination", id=each.id, action="dismissed")
    if overdue := sorted({each.certification_id for each in summary.overdue_cases}):
        case.do("DismissOverdueCases", certification_ids=overdue)


def assign(case):
    office = case.random.choice(["north", "south"])
    if case.comes_by_file:
        case.file("ImportAssignments", {"household_id": case.id, "office": office})
    else:
        case.do("ReassignHouseholds", household_ids=[case.id], to_office=office)


STEPS = [decide_again, hear_from_the_household, hear_from_the_household, assign]
STEPS += [apply_early, overturn_a_denial, retract_a_step_of_a_report]
WHEN_DUE = [*[attend_to_what_is_due] * 3, empty_the_queues]
