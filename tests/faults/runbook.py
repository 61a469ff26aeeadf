"""The three people clear what is listed for one child or household, as docs/runbook.md says."""

from functools import partial

from tests.faults.client import word
from tests.faults.days import month_after, month_text, parse
from tests.faults.repertoire import agreements, debts, households, payees, placements


def release_payees(office):
    """Finance first asks the bank about each return, and undoes those that were false."""
    for line in office.bank.lines:
        if line.has_cleared and not line.news:
            _undo_a_false_return(office.cases[line.payee_id], line)
    for hold in office.admin.all("ListPayeeHolds"):
        office.cases[hold.payee_id].must("ReleasePayee", payee_id=hold.payee_id)


def _undo_a_false_return(case, line):
    its = {"batch_id": line.batch_id, "payee_id": line.payee_id}
    has_returned = any(write.method == "ReturnBatchLine" for write in case.writes)
    if has_returned and case.office.admin.all("ListBatchLines", returned_only=True, **its):
        case.must("DecideOutsidePayment", id=case.must("RecordOutsidePayment", **its).id)


def cancel_stale_arrears(office, left_out):
    """Approval and the batch say which they are. Their exception may have been waived."""
    return [
        office.cases[each.child_id].must("CancelOneOff", id=each.payment_id)
        for each in left_out
        if word(each, "cause") == "stale" and "Cancel them" in each.reason
    ]


def listed_ids(office):
    """The children and households that are on the lists of what needs a person."""
    read, token = office.admin, ""
    ids = {each.child_id for each in read.all("ListExceptions")}
    while True:
        page = read.call(
            "ListOverissuances", page_token=token, page_size=1000, **households.EVERY_LIST
        )
        rows = *page.items, *page.lost_months, *page.unmatched_certifications
        ids |= {each.household_id for each in rows}
        if not (token := page.next_page_token):
            return ids


def debtor_ids(office):
    return {each.child_id or each.household_id for each in office.admin.all("ListDebts")}


def clear(case):
    """Whether anything was done. One step can bring the next to light, so call it again."""
    before = len(case.writes)
    case.begin_step(f"{case.life.seed} runbook")
    (_clear_child if case.life.is_child else _clear_household)(case)
    for debt in case.all("ListDebts", pending_only=True):
        debts.decide(case, debt, case.must)
    return any(map(_did_something, case.writes[before:]))


def _did_something(write):
    return write.method != "AdjustExceptions" or write.response.adjustment_count


def _clear_child(case):
    _decide_adjustments(case)
    listed = sorted(case.all("ListExceptions"), key=partial(payees.subject_of, case))
    # Wrong facts come first, because correcting one changes the amounts that are listed.
    for exception in listed:
        correct = _CORRECTIONS.get(word(exception, "kind"))
        if correct and correct(case, exception):
            return
    for exception in listed:
        _settle(case, exception)
    if listed and case.must("AdjustExceptions", child_id=case.id).adjustment_count:
        for approver in (case.office.supervisor, case.office.finance):
            approver.call("ApproveAdjustments", child_id=case.id)
    _decide_adjustments(case)
    too_old = month_text(month_after(case.today, -12))
    waiting = [e for e in case.all("ListPayments") if word(e) in ("pending", "approved")]
    if any(each.month < too_old for each in waiting) or any(map(_is_before_window, listed)):
        case.must("GenerateBackPay", child_id=case.id)


def _is_before_window(exception):
    return word(exception, "kind") == "owed_before_window"


def _decide_adjustments(case):
    for each in case.all("ListAdjustments", status="pending"):
        if not case.must("DecideAdjustment", id=each.id, decision="approved"):
            case.must("DecideAdjustment", id=each.id, decision="rejected")


def _settle(case, exception):
    kind, cents = word(exception, "kind"), exception.difference_cents
    # A run, back pay, or the adjustment of the wrong payee's payment writes these.
    if kind in ("owed_before_window", "owed_after_run", "owed_after_return", "unpaid_payee"):
        return
    is_short = kind in ("previous_system_estimate", "pricing_mismatch") and cents > 0
    if kind == "one_off_returned" or (is_short and not exception.payment_id):
        case.must("CreateOneOff", exception_id=exception.id, confirm_amount=True)
    elif not ((exception.payment_id and cents) or _cancel_arrears(case, exception)):
        waived = case.must("WaiveException", id=exception.id)
        if waived and word(waived) == "open":
            case.do("WaiveException", by=case.office.finance, id=exception.id)


def _cancel_arrears(case, exception):
    """Those that would overpay their month, and have not gone out."""
    return exception.difference_cents < 0 and [
        case.must("CancelOneOff", id=each.id)
        for each in case.all("ListPayments", month=exception.month, payee_id=exception.payee_id)
        if each.one_off_kind == "arrears" and word(each) in ("pending", "approved")
    ]


def _end_the_earlier_placement(case, exception):
    ids = exception.placement_id, exception.other_placement_id
    both = sorted(
        (each for each in placements.standing(case) if each.id in ids),
        key=lambda each: (each.start_date, each.end_date, case.payees.index(each.foster_home_id)),
    )
    if len(both) < 2 or "" < both[0].end_date <= both[1].start_date:
        return False
    for change in case.all("ListScheduledChanges", placement_id=both[0].id, status="pending"):
        case.must("WithdrawScheduledChange", id=change.id)
    return case.must("CorrectPlacement", placement_id=both[0].id, end_date=both[1].start_date)


def _retract_the_later_agreement(case, _exception):
    held = [case.get("GetAgreement", id=each.id) for each in case.all("ListAgreements")]
    latest = max(
        filter(agreements.standing_transitions, held), key=agreements.start_of, default=None
    )
    return agreements.retract_wholly(case, latest)


def _retract_the_handoff(case, exception):
    return agreements.retract_status(case, case.get("GetAgreement", id=exception.agreement_id))


_CORRECTIONS = {
    "overlapping_placements": _end_the_earlier_placement,
    "multi_program": _retract_the_later_agreement,
    "handoff_without_placement": _retract_the_handoff,
}


def _clear_household(case):
    its = {"household_id": case.id}
    _decide_hearings(case)
    for report in case.all("ListPeriodicReports"):
        if word(report) in ("form_complete", "verified"):
            case.must("CompletePeriodicReport", id=report.id)
    _give_long_periods_their_type(case)
    listed = households.differences_of(case)
    periods = {each.id: each for each in case.all("ListCertifications")}
    unmatched = {e.certification_id: word(e, "mismatch") for e in listed.unmatched_certifications}
    if not case.all("ListEnrollments"):
        unmatched = {each.id: "not_enrolled" for each in households.standing(case)}
    for period_id, mismatch in unmatched.items():
        _match(case, periods[period_id], mismatch)
    if unmatched:
        return
    for each in listed.items:
        case.must("EstablishOverissuance", month=each.month, cause="agency_error", **its)
    for each in listed.lost_months:
        if each.restoration_id:
            case.must("DecideRestoration", id=each.restoration_id, decision="rejected")
        elif asked := case.must("RequestRestoration", first_month=each.month, **its):
            case.must("DecideRestoration", id=asked.id, decision="approved")


_MOST_MONTHS = {"standard": 12, "abawd": 12, "elderly_disabled": 24, "senior": 36}


def _give_long_periods_their_type(case):
    for period in households.standing(case):
        # The audit lists a period that is longer than its type allows.
        first_day, last_day = households.start_of(period), parse(period.last_day_in_force)
        fitting = [
            kind
            for kind, months in _MOST_MONTHS.items()
            if last_day < month_after(first_day, months)
        ]
        if word(period, "certification_type") not in fitting:
            case.must("AmendCertification", id=period.id, certification_type=fitting[0])


def _match(case, period, mismatch):
    if mismatch == "not_enrolled":
        # At the highest allotment that the clients ever key, which needs no notice.
        households.enroll(case, period, 900_00, case.must)
        return
    enrollment = households.enrollment_of(case, period)
    months = {month_text(min(case.today, households.start_of(period)))}
    months |= {each.effective_month for each in enrollment.allotment_changes}
    for month in sorted(months):
        month = max(month, month_text(month_after(case.today, -12)))
        fields = {"id": enrollment.id, "effective_month": month, "monthly_allotment_cents": 0}
        case.must("ChangeAllotment", **fields)


def _decide_hearings(case):
    for enrollment in case.all("ListEnrollments"):
        for change in enrollment.allotment_changes:
            if word(change, "hearing") == "continue_benefits":
                fields = {"id": enrollment.id, "sequence": change.sequence}
                case.must("RecordAllotmentHearing", step="household_won", **fields)
    # A hearing on a cut that no change made shows on no change, so the worker remembers it.
    heard = [each.fields for each in case.writes if each.method == "RecordAllotmentHearing"]
    for enrollment_id, step in {each["id"]: each["step"] for each in heard}.items():
        if step == "continue_benefits":
            case.must("RecordAllotmentHearing", id=enrollment_id, step="household_won")
    for period_id in households.awaiting_a_hearing(case):
        case.must("RecordHearing", id=period_id, step="household_won")
