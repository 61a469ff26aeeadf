from types import SimpleNamespace

from benefits.client import Reason
from benefits.renewals.v1 import change_reports_pb2
from benefits.renewals.v1 import periodic_report_events_pb2 as events
from benefits.renewals.v1 import periodic_reports_pb2 as pb
from tests.harness.certifications import certify, reread
from tests.harness.expect import an_id, refused
from tests.harness.periodic_reports import (
    closing_cycle,
    complete_cycle,
    cycle_of,
    daily_check,
    list_cycles,
    new_income,
    noticed_cycle,
    record_form,
    record_verification,
    reports,
    reread_cycle,
    send_checklist,
    status_of,
)


def test_a_form_is_dated_today_unless_an_earlier_day_is_given(renewals):
    _, cycle = noticed_cycle(renewals)

    partial = record_form(renewals, cycle, complete=False, received_date="2026-05-14")
    whole = record_form(renewals, cycle, form_kind="297")

    assert (partial.form_kind, partial.form_received_date) == ("528", "2026-05-14")
    assert (whole.form_kind, whole.form_received_date) == ("297", "2026-05-15")
    assert reread_cycle(renewals, cycle) == whole


def test_a_bad_form_is_refused_by_its_field_and_changes_nothing(renewals):
    _, cycle = noticed_cycle(renewals)

    with refused(Reason.UNKNOWN_VALUE, "form_kind", saying="528, 297, 508"):
        record_form(renewals, cycle, form_kind="1040")
    with refused(Reason.INVALID_FIELD, "complete"):
        record_form(renewals, cycle, complete=None)
    with refused(Reason.INVALID_FIELD, "received_date", saying="future"):
        record_form(renewals, cycle, received_date="2026-05-16")
    with refused(Reason.INVALID_FIELD, "received_date", saying="2026-01-01"):
        record_form(renewals, cycle, received_date="2025-05-15")

    assert reread_cycle(renewals, cycle) == cycle


def test_an_unknown_cycle_is_not_found(renewals):
    for call in (reread_cycle, record_form, send_checklist, record_verification, complete_cycle):
        with refused(Reason.NOT_FOUND):
            call(renewals, SimpleNamespace(id=an_id()))


def test_only_a_complete_form_withdraws_a_pending_closure(renewals):
    _, cycle = closing_cycle(renewals)
    renewals.set_today("2026-06-30")

    assert record_form(renewals, cycle, complete=False).closure_effective_date == "2026-06-30"
    assert not renewals.events(events.PeriodicReportClosureWithdrawn)
    filed = record_form(renewals, cycle)

    assert not any([filed.closure_cause, filed.closure_effective_date, filed.reopen_deadline])
    (withdrawn,) = renewals.events(events.PeriodicReportClosureWithdrawn)
    assert (withdrawn.periodic_report_id, withdrawn.generation) == (cycle.id, 1)
    assert status_of(withdrawn) == "form_complete"


def test_a_checklist_allows_ten_days_unless_more_are_given(renewals):
    _, usual = noticed_cycle(renewals)
    _, longer = noticed_cycle(renewals)
    record_form(renewals, usual)
    record_form(renewals, longer)

    with refused(Reason.CHECKLIST_DEADLINE_TOO_SOON, "due_date", saying="2026-05-25"):
        send_checklist(renewals, usual, due_date="2026-05-24")
    with refused(Reason.UNKNOWN_VALUE, "reason"):
        send_checklist(renewals, usual, reason=9)
    sent = send_checklist(renewals, usual, pb.CHECKLIST_REASON_DISCREPANCY)
    send_checklist(renewals, longer, due_date="2026-06-01")

    assert (sent.vcl_sent_date, sent.vcl_reason) == ("2026-05-15", pb.CHECKLIST_REASON_DISCREPANCY)
    deadlines = [e.vcl_due_date for e in renewals.events(events.PeriodicReportChecklistSent)]
    assert deadlines == ["2026-05-25", "2026-06-01"]


def test_each_closure_has_a_generation_of_its_own_which_its_withdrawal_names(renewals):
    _, cycle = closing_cycle(renewals)
    record_form(renewals, cycle)
    send_checklist(renewals, cycle)
    daily_check(renewals, "2026-06-16")

    assert record_verification(renewals, cycle).verified_date == "2026-06-16"

    noticed = renewals.events(events.PeriodicReportClosureNoticed)
    assert [(e.generation, e.closure_cause, e.closure_notice_date) for e in noticed] == [
        (1, pb.CLOSURE_CAUSE_NONFILER, "2026-06-05"),
        (2, pb.CLOSURE_CAUSE_VERIFICATION, "2026-06-16"),
    ]
    withdrawn = renewals.events(events.PeriodicReportClosureWithdrawn)
    assert [(e.generation, status_of(e)) for e in withdrawn] == [
        (1, "form_complete"),
        (2, "verified"),
    ]


def test_completion_records_each_change_with_its_flag_and_keeps_the_period(renewals):
    certification, cycle = noticed_cycle(renewals)
    record_form(renewals, cycle)

    done = complete_cycle(renewals, cycle, new_income(2888_00), new_income(2888_01))

    assert (done.processed_date, done.processed_by) == ("2026-05-15", "local-admin")
    assert reread(renewals, certification) == certification
    (event,) = renewals.events(events.PeriodicReportProcessed)
    assert (event.changes_effective_month, event.flagged_for_redetermination) == ("2026-07", True)
    flags = renewals.sql(
        "SELECT id::text, flag_reason FROM snap_change_reports WHERE periodic_report_id = %s"
        " ORDER BY gross_monthly_income_cents",
        [cycle.id],
    )
    assert flags == list(zip(event.change_report_ids, [None, "over_income_limit"], strict=True))


def test_income_is_judged_by_the_limit_on_the_day_the_form_came_in(renewals):
    certification = certify(renewals, "2026-04-01", "2027-03-31", household_size=1)
    daily_check(renewals, "2026-09-30")
    cycle = record_form(renewals, cycle_of(renewals, certification))
    renewals.set_today("2026-10-01")

    complete_cycle(renewals, cycle, new_income(1700_00))

    assert renewals.events(events.PeriodicReportProcessed)[0].flagged_for_redetermination


def test_a_completion_with_a_bad_change_records_nothing(renewals):
    _, cycle = noticed_cycle(renewals)
    filed = record_form(renewals, cycle)

    with refused(Reason.INVALID_FIELD, "changes[1].gross_monthly_income_cents"):
        complete_cycle(renewals, cycle, new_income(1), new_income(None))
    with refused(Reason.LIMIT_EXCEEDED, "changes"):
        complete_cycle(renewals, cycle, *[new_income(1)] * 51)

    assert reread_cycle(renewals, cycle) == filed
    assert not renewals.events(change_reports_pb2.ChangeReported)


def test_a_completion_that_fails_at_its_last_write_leaves_no_change_report(renewals):
    _, cycle = noticed_cycle(renewals)
    filed = record_form(renewals, cycle)
    renewals.sql("ALTER TABLE outbox ADD CHECK (type NOT LIKE '%processed')")

    with refused(Reason.INTERNAL_ERROR):
        complete_cycle(renewals, cycle, new_income(1))

    assert reread_cycle(renewals, cycle) == filed
    assert renewals.value("SELECT count(*) FROM snap_change_reports") == 0


def test_a_retried_completion_records_its_changes_once(renewals):
    _, cycle = noticed_cycle(renewals)
    record_form(renewals, cycle)

    first = complete_cycle(renewals, cycle, new_income(1), request_id="once")

    assert complete_cycle(renewals, cycle, new_income(1), request_id="once") == first
    assert len(renewals.events(change_reports_pb2.ChangeReported)) == 1


def test_the_queue_is_read_by_state_and_month_oldest_first_with_its_total(renewals):
    july = [certify(renewals, "2026-02-01", "2027-01-31") for _ in range(2)]
    june = [certify(renewals) for _ in range(3)]
    daily_check(renewals, "2026-06-01")
    filed = record_form(renewals, cycle_of(renewals, june[0]))
    unfiled = [pb.PERIODIC_REPORT_STATUS_SCHEDULED, pb.PERIODIC_REPORT_STATUS_NOTICE_SENT]

    queue = list_cycles(renewals, statuses=unfiled, page_size=1)
    request = pb.ListPeriodicReportsRequest(due_month="2026-06", page_size=1)

    assert [cycle.due_month for cycle in queue] == ["2026-06"] * 2 + ["2026-07"] * len(july)
    assert reports(renewals).ListPeriodicReports(request).total_size == 3
    assert list_cycles(renewals, statuses=[filed.status], due_month="2026-06") == [filed]
    with refused(Reason.INVALID_FIELD, "household_id"):
        list_cycles(renewals)

    daily_check(renewals, "2026-06-15")
    closing = list_cycles(renewals, due_month="2026-06", closed_or_reopened_only=True)
    assert {cycle.certification_id for cycle in closing} == {each.id for each in june[1:]}


def test_a_checklist_deadline_after_the_certification_ends_is_refused(renewals):
    cycle = record_form(renewals, noticed_cycle(renewals)[1])

    with refused(Reason.INVALID_FIELD, "due_date", saying="2026-12-31"):
        send_checklist(renewals, cycle, due_date="2027-01-01")

    assert send_checklist(renewals, cycle, due_date="2026-12-31").vcl_due_date == "2026-12-31"
