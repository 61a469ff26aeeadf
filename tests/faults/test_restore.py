"""Each case of docs/restore.md, with `pg_dump` and `pg_restore`."""

from datetime import date, timedelta

import pytest

from benefits.client import Reason
from benefits.common.v1.events_pb2 import ListEventsRequest
from benefits.common.v1.events_pb2_grpc import EventServiceStub
from tests.harness import paying
from tests.harness.agreements import create_agreement
from tests.harness.certifications import (
    certification_row,
    import_certifications,
    reinstate,
    standing,
    terminate,
)
from tests.harness.closures import CLOSED, REOPENED, action_of, reopen, stop, sweep, word
from tests.harness.enrollments import enroll, issue, issued
from tests.harness.expect import refused
from tests.harness.payments import generate, list_payments
from tests.harness.periodic_reports import cycle_of, daily_check, record_form, send_checklist
from tests.harness.placements import generate_perdiem
from tests.harness.server_holds import last_handover_of, lift_hold


@pytest.fixture
def recover(office):
    """Restores one server from which no money has left, and lifts its hold."""

    def run(restore, server, today):
        restore()
        office.set_today(today)
        office.exchange_events()
        lift(server)
        office.exchange_events()

    return run


def lift(server, last_handover=0):
    assert lift_hold(server, last_handover if server.name == "payments" else None)


def issued_for(office, cycle, month):
    issue(office.payments, whole_window=True)
    return issued(office.payments, office.certification_of(cycle)).get(month)


def run_and_pay(payments):
    generate_perdiem(payments, whole_window=True)
    generate(payments, whole_window=True)
    return paying.pay(payments).total_cents, issue(payments).counters.generated_cents


def read_feed(server, cursor=""):
    return server.stub(EventServiceStub).ListEvents(ListEventsRequest(cursor=cursor))


def test_restoring_both_keeps_payments_cursors_and_request_ids(office, back_up, audit):
    payments, cycle = office.payments, office.closed_cycle()
    first = {"child_id": cycle.id, "payee_id": cycle.household_id, "request_id": "sent-twice"}
    agreement = create_agreement(payments, "2026-07-01", **first)
    issue(payments, whole_window=True)
    assert run_and_pay(payments) == (700_00, 0)
    rows, cursor = list_payments(payments), read_feed(payments).next_cursor

    for restore in [back_up(payments), back_up(office.renewals)]:
        restore()
    office.exchange_events()

    assert audit(blocking=True) == {"payments.server_is_not_held", "renewals.server_is_not_held"}
    assert not read_feed(payments, cursor).items
    lift(payments, last_handover_of(payments))
    lift(office.renewals)
    assert audit() == set()
    assert office.standing_of(cycle) == CLOSED
    assert create_agreement(payments, "2026-07-01", **first) == agreement
    assert run_and_pay(payments) == (0, 0)
    assert list_payments(payments) == rows


@pytest.mark.parametrize("restored", ["payments", "renewals"])
def test_a_restore_of_one_holds_it_and_the_other_reads_its_feed_again(
    office, back_up, audit, restored
):
    server = getattr(office, restored)
    follower = office.renewals if restored == "payments" else office.payments
    restore = back_up(server)
    enrolled = office.enrolled()
    office.exchange_events()
    cursor = read_feed(server).next_cursor

    restore()
    # New events take the positions of the lost ones.
    office.enrolled()
    follower.follow_feed()

    with refused(Reason.CURSOR_LOST):
        read_feed(server, cursor)
    assert f"{restored}.server_is_not_held" in audit(blocking=True)
    assert follower.status().feed.cursor == read_feed(server).next_cursor
    lift(server)
    office.exchange_events()
    if restored == "payments":
        assert audit() == {"both.certified_but_not_enrolled"}
        enroll(office.payments, enrolled)
    else:
        assert audit(blocking=True) == {"both.enrolled_under_unknown_certification"}
        ids = {"certification_id": enrolled.id, "household_id": enrolled.household_id}
        import_certifications(office.renewals, [certification_row(**ids)])
    assert audit() == set()
    issue(office.payments)
    assert issued(office.payments, enrolled) == {"2026-03": [300]}


@pytest.mark.parametrize("restored", ["payments", "renewals"])
def test_a_lost_termination_and_reopening_come_back_from_the_other_server(
    office, back_up, recover, audit, restored
):
    cycle, server = office.noticed_cycle(), getattr(office, restored)
    restore = back_up(server)
    office.run_day("2026-07-01")
    office.set_today("2026-07-21")
    reopen(office.renewals, cycle, "2026-07-21")
    office.exchange_events()

    recover(restore, server, "2026-07-22")

    assert office.standing_of(cycle) == REOPENED
    assert audit() == set()
    assert issued_for(office, cycle, "2026-07") == [100]


@pytest.mark.parametrize("restored", ["payments", "renewals"])
def test_a_veto_outlives_a_restore_of_either_server(office, back_up, recover, audit, restored):
    cycle, server = office.noticed_cycle(), getattr(office, restored)
    restore = back_up(server)
    stop(office.payments, action_of(office.payments, cycle))
    office.exchange_events()

    recover(restore, server, "2026-06-06")
    office.run_day("2026-07-01")

    assert audit() == set()
    assert issued_for(office, cycle, "2026-07") == [300]


def test_a_form_lost_with_renewals_cuts_nobody_off_and_is_listed(office, back_up, recover, audit):
    cycle = office.noticed_cycle()
    restore = back_up(office.renewals)
    record_form(office.renewals, cycle)
    office.exchange_events()

    recover(restore, office.renewals, "2026-06-06")
    office.run_day("2026-07-01")

    assert issued_for(office, cycle, "2026-07") == [300]
    assert audit(blocking=True) == {"both.closures_differ"}
    record_form(office.renewals, cycle, received_date="2026-06-05")
    assert audit() == set()


def test_a_reinstatement_lost_with_renewals_is_listed_and_paid_once(
    office, back_up, recover, audit
):
    cycle = office.closed_cycle()
    restore = back_up(office.renewals)
    reinstate(office.renewals, office.certification_of(cycle))
    office.exchange_events()
    assert issued_for(office, cycle, "2026-07") == [300]

    recover(restore, office.renewals, "2026-07-22")

    assert audit(blocking=True) == {"both.closures_differ", "both.issued_more_than_is_owed"}
    reinstate(office.renewals, office.certification_of(cycle))
    office.exchange_events()
    assert audit() == set()
    assert issued_for(office, cycle, "2026-07") == [300]


def test_a_notice_lost_with_renewals_is_sent_again(office, back_up, recover, audit):
    certification = office.enrolled()
    daily_check(office.renewals, "2026-05-15")
    restore = back_up(office.renewals)
    office.run_day("2026-06-05")

    recover(restore, office.renewals, "2026-06-06")
    office.run_day("2026-06-06")
    office.run_day("2026-07-01")

    assert standing(office.renewals, certification) == ("terminated", "2026-06-30")
    assert audit() == set()


@pytest.mark.parametrize("restored_on", ["2026-06-21", "2026-07-01"])
def test_a_notice_sent_again_with_a_later_last_day_costs_the_household_nothing(
    office, back_up, recover, audit, restored_on
):
    certification = office.enrolled()
    daily_check(office.renewals, "2026-05-15")
    restore = back_up(office.renewals)
    office.run_day("2026-06-20")
    office.run_day(restored_on)

    recover(restore, office.renewals, restored_on)
    for today in (restored_on, "2026-07-12"):
        office.run_day(today)
    issue(office.payments)

    last_day = str(date.fromisoformat(restored_on) + timedelta(days=10))
    assert standing(office.renewals, certification) == ("terminated", last_day)
    assert issued(office.payments, certification) == {"2026-07": [300]}
    assert audit() == set()


def test_a_closure_whose_report_renewals_has_lost_does_not_hold_benefits(
    office, back_up, recover, audit
):
    certification = office.enrolled()
    restore = back_up(office.renewals)
    daily_check(office.renewals, "2026-05-15")
    office.run_day("2026-06-05")

    recover(restore, office.renewals, "2026-07-01")
    sweep(office.payments)
    issue(office.payments)

    assert word(action_of(office.payments, certification)) == "withdrawn"
    assert issued(office.payments, certification) == {"2026-07": [300]}
    assert audit() == set()


@pytest.mark.parametrize("eligible", [True, False])
def test_a_closure_enacted_for_a_report_that_renewals_has_lost_is_cleared_by_reinstating(
    office, back_up, recover, audit, eligible
):
    certification = office.enrolled()
    restore = back_up(office.renewals)
    for today in ("2026-05-15", "2026-06-05", "2026-07-01"):
        office.run_day(today)

    recover(restore, office.renewals, "2026-07-02")

    assert audit(blocking=True) == {"both.closures_differ"}
    reinstate(office.renewals, certification)
    if not eligible:
        terminate(office.renewals, certification, "2026-06-30")
    office.exchange_events()
    assert audit() == set()
    issue(office.payments)
    assert issued(office.payments, certification) == ({"2026-07": [300]} if eligible else {})


def test_a_form_in_time_for_a_notice_sent_again_undoes_the_closure_that_was_enacted(
    office, back_up, recover, audit
):
    certification = office.enrolled()
    daily_check(office.renewals, "2026-05-15")
    restore = back_up(office.renewals)
    for today in ("2026-06-05", "2026-07-01"):
        office.run_day(today)
    recover(restore, office.renewals, "2026-07-02")
    office.run_day("2026-07-02")
    cycle = cycle_of(office.renewals, certification)

    record_form(office.renewals, cycle)
    office.run_day("2026-08-01")

    assert issued_for(office, cycle, "2026-08") == [300]
    assert audit() == set()


def test_a_closure_enacted_for_a_checklist_that_renewals_has_lost_is_cleared_by_reinstating(
    office, back_up, recover, audit
):
    cycle = office.noticed_cycle()
    record_form(office.renewals, cycle)
    restore = back_up(office.renewals)
    send_checklist(office.renewals, cycle)
    for today in ("2026-06-20", "2026-07-01"):
        office.run_day(today)
    recover(restore, office.renewals, "2026-07-02")
    assert audit(blocking=True) == {"both.closures_differ"}

    reinstate(office.renewals, office.certification_of(cycle))
    office.exchange_events()

    assert issued_for(office, cycle, "2026-07") == [300]
    assert audit() == set()

    # A later closure is not taken for the one that was overturned.
    send_checklist(office.renewals, cycle)
    for today in ("2026-07-13", "2026-07-14"):
        office.run_day(today)
    assert word(action_of(office.payments, cycle)) == "enacted"
    assert audit() == set()


def test_a_veto_of_a_report_that_renewals_has_lost_parks_nothing(office, back_up, recover, audit):
    certification = office.enrolled()
    restore = back_up(office.renewals)
    for today in ("2026-05-15", "2026-06-05"):
        office.run_day(today)
    stop(office.payments, action_of(office.payments, certification))

    recover(restore, office.renewals, "2026-06-06")

    assert audit() == set()


def test_rewinding_a_feed_by_hand_reads_it_again_and_changes_nothing(office, rewind_feed, audit):
    cycle = office.closed_cycle()

    for server in (office.payments, office.renewals):
        rewind_feed(server)
        assert server.status().feed.cursor == ""
    office.exchange_events()

    assert office.standing_of(cycle) == CLOSED
    assert audit() == set()
