"""A household is paid what it was last told, whatever changes and by whichever route."""

from functools import partial
from types import SimpleNamespace

import pytest

from benefits.client import Reason
from benefits.payments.v1.adverse_actions_pb2 import ClosureNoticed
from benefits.payments.v1.allotments_pb2 import AllotmentReductionNoticed
from benefits.payments.v1.enrollments_pb2 import ChangeAllotmentRequest
from benefits.payments.v1.enrollments_pb2_grpc import EnrollmentServiceStub
from common.errors import Refusal
from payments_svc.snap.enrollments.eligibility import Eligibility
from tests.harness.certifications import (
    amend,
    certification_row,
    certify,
    hearing,
    import_certifications,
    reinstate,
    retract,
    terminate,
)
from tests.harness.enrollments import (
    allotment_hearing,
    change_allotment,
    enroll,
    enrollment_of,
    enrollments,
    establish,
    import_enrollments,
    issue,
    issued,
    overissuances,
)
from tests.harness.expect import refused
from tests.harness.letters import amounts_of, let_letters_go, letter_events, paid, told
from tests.harness.periodic_reports import cycle_of, daily_check, record_form
from tests.harness.recertifications import approve, ready

# This type owes no periodic report.
SENIOR = {"certification_type": "CERTIFICATION_TYPE_SENIOR"}
MARCH_TO_JULY = [f"2026-0{month}" for month in range(3, 8)]


def told_of(office, dollars=300, end="2026-12-31", today="2026-03-16"):
    """A period from January, whose household has had its first letter."""
    certification = certify(office.renewals, "2026-01-01", end, **SENIOR)
    enroll(office.payments, certification, dollars)
    let_letters_go(office, today)
    return certification


def renew(office, old, start, dollars=None, end="2026-12-31"):
    renewal = certify(office.renewals, start, end, household_id=old.household_id, **SENIOR)
    if dollars:
        enroll(office.payments, renewal, dollars)
    return renewal


def change(office, certification, month, dollars, **fields):
    enrollment = enrollment_of(office.payments, certification)
    return change_allotment(office.payments, enrollment, month, dollars, **fields)


def hear(office, certification, step, **fields):
    allotment_hearing(
        office.payments, enrollment_of(office.payments, certification), step, **fields
    )


def test_a_first_approval_is_one_call_and_its_letter_goes_the_next_day(office):
    new = certify(office.renewals, "2026-03-10", "2026-08-31", monthly_allotment_cents=300_00)
    assert told(office) == []

    let_letters_go(office, "2026-03-16")

    amounts = {"2026-03": 210, "2026-04": 300, "2026-09": 0}
    assert told(office) == [("2026-03-16", "amounts", amounts)]
    assert paid(office, new, "2026-03", "2026-04") == [210, 300]
    with refused(Reason.ALLOTMENT_ABOVE_MAXIMUM):
        certify(office.renewals, monthly_allotment_cents=3_000_00)
    with refused(Reason.INVALID_FIELD, "monthly_allotment_cents"):
        certify(office.renewals, monthly_allotment_cents=300_50)


def test_a_rise_a_longer_period_and_a_withdrawn_closure_are_each_told_the_next_day(office):
    case = told_of(office, end="2026-06-30")
    for day, do in [
        ("2026-03-17", partial(change, office, case, "2026-05", 350)),
        ("2026-03-18", partial(amend, office.renewals, case, end="2026-09-30")),
        ("2026-03-19", partial(terminate, office.renewals, case, "2026-04-30", exemption=None)),
        ("2026-03-20", partial(reinstate, office.renewals, case)),
    ]:
        do()
        office.exchange_events()
        let_letters_go(office, day)

    assert told(office)[1:] == [
        ("2026-03-17", "amounts", {"2026-05": 350, "2026-07": 0}),
        ("2026-03-18", "amounts", {"2026-07": 350, "2026-10": 0}),
        ("2026-03-18", "closure", {"2026-05": 0}),
        ("2026-03-20", "amounts", {"2026-05": 350, "2026-10": 0}),
    ]
    letters = [each.letter for each in letter_events(office.payments)]
    assert [each.replaces for each in letters] == [[], *([each.id] for each in letters[:-1])]


def test_a_slip_that_was_neither_told_nor_issued_needs_no_notice(office):
    slip, issued_slip = (certify(office.renewals, "2026-03-01", **SENIOR) for _ in range(2))
    for each in slip, issued_slip:
        enroll(office.payments, each, 720)
    issue(office.payments, household_id=issued_slip.household_id)
    office.set_today("2026-03-15")

    change(office, slip, "2026-03", 270)
    assert told(office) == []
    change(office, issued_slip, "2026-03", 270)

    assert told(office) == [("2026-03-15", "reduction", {"2026-04": 270, "2027-01": 0})]
    assert paid(office, slip, "2026-03") == [270]


def test_an_import_counts_as_told_and_sends_no_letter(office):
    row = certification_row(monthly_allotment=300, certification_type="senior")
    import_certifications(office.renewals, [row])
    import_enrollments(office.payments, [row])

    with refused(Reason.NOTICE_PERIOD_NOT_MET):
        change_allotment(office.payments, enrollments(office.payments)[0], "2026-03", 200)
    office.exchange_events()
    let_letters_go(office, "2026-03-17")

    assert told(office) == []


@pytest.mark.parametrize("is_feed_read", [True, False])
def test_a_change_between_an_import_and_its_first_check_is_protected(office, is_feed_read):
    rows = [certification_row(monthly_allotment=300, certification_type="senior") for _ in range(3)]
    import_certifications(office.renewals, rows)
    import_enrollments(office.payments, rows)
    retracted, renewed, closed = (
        SimpleNamespace(id=row["certification_id"], household_id=row["household_id"])
        for row in rows
    )
    office.set_today("2026-03-20")
    retract(office.renewals, retracted)
    renew(office, renewed, "2026-03-01")
    terminate(office.renewals, closed, "2026-02-28")
    if is_feed_read:
        office.payments.tick("event-feed")

    issue(office.payments)

    march = [issued(office.payments, each).get("2026-03") for each in (retracted, renewed, closed)]
    assert march == [[300], [300], None]
    let_letters_go(office, "2026-03-21")
    assert [each[1:] for each in told(office)] == [
        ("closure", {"2026-03": 0}),
        ("closure", {"2026-04": 300, "2026-05": 0}),
    ]


def test_a_run_keeps_a_month_that_it_has_heard_of_even_while_the_feed_is_down(office, monkeypatch):
    def fail(*_):
        raise Refusal(Reason.PEER_UNAVAILABLE, "The feed is down.")

    old = told_of(office, dollars=520, today="2026-06-28")
    retract(office.renewals, old)
    fields = {"household_id": old.household_id, "monthly_allotment_cents": 250_00}
    certify(office.renewals, "2026-01-01", "2026-12-31", **fields, **SENIOR)
    office.payments.tick("event-feed")
    office.set_today("2026-07-01")
    monkeypatch.setattr(Eligibility, "changed_after", fail)

    issue(office.payments, month="2026-07")

    assert issued(office.payments, old)["2026-07"] == [520]


def imported(office, **fields):
    """A household whose letters have not been checked yet."""
    row = certification_row(monthly_allotment=300, **fields)
    import_certifications(office.renewals, [row])
    import_enrollments(office.payments, [row])
    return SimpleNamespace(id=row["certification_id"], household_id=row["household_id"])


def close_and_reinstate(office):
    case = imported(office, certification_type="senior")
    office.set_today("2026-06-05")
    terminate(office.renewals, case, "2026-06-30")
    office.payments.tick("event-feed")
    reinstate(office.renewals, case)


def miss_a_report_and_file_it(office):
    case = imported(office)
    for day in "2026-05-15", "2026-06-05":
        office.set_today(day)
        daily_check(office.renewals)
    office.payments.tick("event-feed")
    record_form(office.renewals, cycle_of(office.renewals, case))


@pytest.mark.parametrize("close_and_undo", [close_and_reinstate, miss_a_report_and_file_it])
def test_a_closure_that_is_undone_before_the_first_check_is_taken_back_by_letter(
    office, close_and_undo
):
    close_and_undo(office)
    office.payments.tick("event-feed")
    office.exchange_events()
    let_letters_go(office, "2026-06-06")

    assert told(office) == [
        ("2026-06-05", "closure", {"2026-07": 0}),
        ("2026-06-06", "amounts", {"2026-07": 300, "2027-01": 0}),
    ]
    closure, amounts = (each.letter for each in letter_events(office.payments))
    assert amounts.replaces == [closure.id]


def test_a_closure_that_stands_at_the_first_check_has_one_letter(office):
    case = imported(office, certification_type="senior")
    office.set_today("2026-06-05")
    terminate(office.renewals, case, "2026-06-30")
    office.exchange_events()
    let_letters_go(office, "2026-06-06")

    assert told(office) == [("2026-06-05", "closure", {"2026-07": 0})]


def test_a_period_that_is_not_enrolled_keeps_what_was_told_until_notice_has_run(office):
    old = told_of(office, today="2026-06-28")
    renewal = renew(office, old, "2026-07-01")
    with refused(Reason.NOTICE_PERIOD_NOT_MET, saying="Enroll it at $300"):
        enroll(office.payments, renewal, 200)

    # The run does not wait for the feed.
    office.set_today("2026-07-01")
    issue(office.payments)
    assert issued(office.payments, old) == {"2026-07": [300]}
    assert paid(office, old, "2026-08") == [300]
    assert len(told(office)) == 1

    enroll(office.payments, renewal, 200)
    assert told(office)[1:] == [("2026-08-02", "reduction", {"2026-09": 200, "2027-01": 0})]
    assert paid(office, old, "2026-07", "2026-08", "2026-09") == [300, 300, 200]
    assert overissuances(office.payments) == []

    change(office, renewal, "2026-07", 200, last_month="2026-08")
    assert [each.month for each in overissuances(office.payments)] == ["2026-07", "2026-08"]
    assert establish(office.payments, old, "2026-07").balance_cents == 100_00


def test_an_end_that_moves_into_the_next_periods_first_month_does_not_lower_it(office):
    old = told_of(office, 100, end="2026-06-30")
    renew(office, old, "2026-07-05", 600)
    let_letters_go(office, "2026-06-28")

    amend(office.renewals, old, end="2026-07-04")

    assert paid(office, old, "2026-07", "2026-08") == [520, 600]


def test_an_approval_that_is_retracted_and_given_again_at_less_waits_for_notice(office):
    old = told_of(office, end="2026-06-30", today="2026-06-10")
    case = approve(office.renewals, ready(office.renewals, old, "2026-06-10"), 500, **SENIOR)
    assert paid(office, old, "2026-07", "2026-08") == [500, 500]
    office.set_today("2026-08-28")

    retract(office.renewals, type(old)(id=case.new_certification_id))
    approve(office.renewals, case, 200, **SENIOR)

    ((day, kind, amounts),) = told(office)[1:]
    assert (day, kind, amounts["2026-09"], amounts["2026-10"]) == (
        "2026-08-28",
        "reduction",
        500,
        200,
    )
    approval, cut = letter_events(office.renewals)[-1], letter_events(office.payments)[-1]
    assert cut.letter.replaces == [approval.letter.id]
    assert paid(office, old, "2026-09", "2026-10") == [500, 200]


def test_an_approvals_letter_states_its_prorated_first_month_and_needs_no_other(office):
    old = told_of(office, end="2026-06-30", today="2026-07-10")
    case = ready(office.renewals, old, "2026-07-10")

    approve(office.renewals, case, 300, certification_end_date="2026-12-31", **SENIOR)
    office.exchange_events()
    let_letters_go(office, "2026-07-11")

    amounts = {"2026-07": 210, "2026-08": 300, "2027-01": 0}
    assert amounts_of(letter_events(office.renewals)[-1]) == amounts
    assert len(told(office)) == 1


@pytest.mark.parametrize("keyed", [(20, 200), (200, 20), (700, 200)])
@pytest.mark.parametrize("is_corrected_first", [True, False])
def test_a_hearing_on_a_cut_covers_its_corrections(office, keyed, is_corrected_first):
    case = told_of(office, 400)
    change(office, case, "2026-04", keyed[0])
    steps = [
        partial(change, office, case, "2026-04", keyed[1]),
        partial(hear, office, case, "continue_benefits"),
    ]
    for step in steps if is_corrected_first or keyed[0] > 400 else reversed(steps):
        step()

    hear(office, case, "household_won")

    assert paid(office, case, "2026-04", "2026-05") == [400, 400]


def test_a_wrong_result_of_a_hearing_can_be_corrected(office):
    case = told_of(office, 400)
    change(office, case, "2026-04", 200)
    hear(office, case, "household_won")
    let_letters_go(office, "2026-03-30")

    hear(office, case, "agency_upheld", correction=True)

    assert told(office)[-1] == ("2026-03-30", "amounts", {"2026-04": 200, "2027-01": 0})
    assert paid(office, case, "2026-04") == [200]


@pytest.mark.parametrize(
    ("exemption", "steps", "expected"),
    [
        (None, [], [400, 300, 300, 400, 400]),
        (None, ["continue_benefits"], [400] * 5),
        (None, ["continue_benefits", "agency_upheld"], [400, 300, 300, 400, 400]),
        ("NOTICE_EXEMPTION_HOUSEHOLD_REQUESTED", [], [300, 300, 300, 400, 400]),
    ],
)
def test_months_that_move_to_a_lower_period_get_one_notice_and_a_hearing(
    office, exemption, steps, expected
):
    old = told_of(office, end="2026-06-30")
    renewal = renew(office, old, "2026-03-01", 400)
    let_letters_go(office, "2026-03-17")

    amend(office.renewals, renewal, start="2026-06-01", exemption=exemption)
    office.exchange_events()
    office.payments.sql("UPDATE feed_progress SET cursor = ''")
    office.exchange_events()
    for step in steps:
        hear(office, old, step)

    (cut,) = office.payments.events(AllotmentReductionNoticed)
    assert (cut.previous_allotment_cents, cut.monthly_allotment_cents) == (400_00, 300_00)
    assert paid(office, old, *MARCH_TO_JULY) == expected


@pytest.mark.parametrize(
    ("exemption", "amounts", "expected"),
    [
        (None, {"2026-03": 300, "2026-05": 0}, [300, 300, 0, 0, 0]),
        ("NOTICE_EXEMPTION_DUPLICATE_HOUSEHOLD", {"2026-03": 0}, [0] * 5),
    ],
)
def test_a_retraction_is_told_the_next_day_and_pays_until_notice_has_run(
    office, exemption, amounts, expected
):
    case = told_of(office, today="2026-03-20")

    retract(office.renewals, case, exemption=exemption)
    assert len(told(office)) == 1
    let_letters_go(office, "2026-03-21")

    assert told(office)[1:] == [("2026-03-21", "closure", amounts)]
    assert office.payments.events(ClosureNoticed)[0].allotment_before_cents == 300_00
    assert paid(office, case, *MARCH_TO_JULY) == expected


@pytest.mark.parametrize("dollars", [300, None])
def test_a_period_that_is_keyed_again_is_paid_as_told_with_no_letter(office, dollars):
    case = told_of(office)
    retract(office.renewals, case)
    office.exchange_events()
    renew(office, case, "2026-01-01", dollars)

    assert paid(office, case, *MARCH_TO_JULY) == [300] * 5
    assert len(told(office)) == 1


def test_a_renewal_for_the_wrong_household_leaves_no_trace_once_it_is_retracted(office):
    case = told_of(office)
    wrong = renew(office, case, "2026-05-01", 200)
    retract(office.renewals, wrong)
    let_letters_go(office, "2026-03-17")

    change(office, case, "2026-03", 450)

    assert paid(office, case, *MARCH_TO_JULY) == [450] * 5


@pytest.mark.parametrize(("start", "is_in_time"), [("2026-04-01", True), ("2026-03-01", False)])
def test_an_imported_early_renewal_gives_notice_or_is_refused_by_row(office, start, is_in_time):
    old = told_of(office, end="2026-06-30")
    row = certification_row(start, household_id=old.household_id, monthly_allotment=200)
    import_certifications(office.renewals, [row])
    enroll_it = partial(import_enrollments, office.payments, [row], confirm_paid_through=True)

    problems = enroll_it(validate_only=True).problems

    if is_in_time:
        assert [enroll_it().created_count for _ in range(2)] == [1, 0]
        assert told(office)[1:] == [("2026-03-16", "reduction", {"2026-04": 200, "2027-01": 0})]
    else:
        assert [(p.row, "Enroll it at $300" in p.description) for p in problems] == [(2, True)]


def test_an_upheld_closure_is_not_held_up(office):
    case = told_of(office)
    terminate(office.renewals, case, "2026-03-31", exemption=None)
    hearing(office.renewals, case, "continue_benefits")
    office.exchange_events()
    let_letters_go(office, "2026-03-30")

    hearing(office.renewals, case, "agency_upheld")

    assert paid(office, case, "2026-03", "2026-04") == [300, 0]


def test_a_missed_reports_closure_is_told_once_and_so_is_its_withdrawal(office):
    certification = office.enrolled()
    for day in "2026-05-15", "2026-06-05":
        office.run_day(day)
    cycle = cycle_of(office.renewals, certification)

    record_form(office.renewals, cycle)
    office.exchange_events()
    let_letters_go(office, "2026-06-06")

    assert told(office)[1:] == [
        ("2026-06-05", "closure", {"2026-07": 0}),
        ("2026-06-06", "amounts", {"2026-07": 300, "2027-01": 0}),
    ]


def test_a_change_that_was_reported_in_writing_takes_effect_at_the_next_issuance(office):
    case = told_of(office, today="2026-06-20")

    change(office, case, "2026-07", 200, exemption="NOTICE_EXEMPTION_REPORTED_IN_WRITING")

    assert told(office)[1:] == [("2026-06-20", "reduction", {"2026-07": 200, "2027-01": 0})]
    assert paid(office, case, "2026-07") == [200]


def test_a_supervisor_can_state_that_notice_was_given_earlier_and_the_audit_lists_it(office, cli):
    closed, cut = told_of(office), told_of(office, today="2026-06-20")
    let_letters_go(office, "2026-06-25")
    close = f"renewals certifications terminate {closed.id} --last-covered-day 2026-06-30"
    close += " --reason Restored --notice-given-on"
    request = ChangeAllotmentRequest(
        id=enrollment_of(office.payments, cut).id,
        effective_month="2026-07",
        monthly_allotment_cents=200_00,
        notice_given_on="2026-06-10",
    )

    assert "Only a supervisor" in cli(f"{close} 2026-06-10", role="caseworker", status=1).err
    assert "2026-07-31" in cli(f"{close} 2026-06-20", status=1).err
    assert "to today" in cli(f"{close} 2026-06-26", status=1).err
    cli(f"{close} 2026-06-10", role="supervisor")
    with refused(Reason.PERMISSION_DENIED):
        office.payments.stub(EnrollmentServiceStub, "caseworker").ChangeAllotment(request)
    office.payments.stub(EnrollmentServiceStub, "supervisor").ChangeAllotment(request)

    assert [paid(office, each, "2026-07") for each in (closed, cut)] == [[0], [200]]
    assert office.renewals.violations()["closures_on_an_earlier_notice"] == 1
    assert office.payments.violations()["cuts_on_an_earlier_notice"] == 1


def test_a_case_that_is_due_to_close_can_be_closed_sooner(office):
    case = told_of(office, today="2026-03-20")
    terminate(office.renewals, case, "2026-04-30", exemption=None)
    with refused(Reason.NOTICE_PERIOD_NOT_MET):
        terminate(office.renewals, case, "2026-03-31", exemption=None)

    terminate(office.renewals, case, "2026-03-31")

    assert [amounts for _, _, amounts in told(office)[1:]] == [{"2026-05": 0}, {"2026-04": 0}]
    assert paid(office, case, "2026-03", "2026-04") == [300, 0]
    office.assert_sound()


def test_a_preview_shows_the_coming_months_before_and_after_and_writes_nothing(office, cli):
    case = told_of(office, end="2026-05-31")
    cut = f"payments enrollments change-allotment {enrollment_of(office.payments, case).id}"
    close = f"renewals certifications terminate {case.id} --reason Moved --last-covered-day"

    def shown(command):
        months = cli(f"{command} --preview --json", role="caseworker").json
        return [(int(m.get("before_cents", 0)), int(m.get("after_cents", 0))) for m in months]

    assert shown(f"{cut} --allotment 200 --from 2026-04") == [
        (300_00, 300_00),
        *[(300_00, 200_00)] * 2,
    ]
    assert shown(f"{close} 2026-04-30") == [*[(300_00, 300_00)] * 2, (300_00, 0)]
    assert "2026-04" in cli(f"{cut} --allotment 200 --from 2026-03 --preview", status=1).err
    assert "2026-03-31" in cli(f"{close} 2026-03-20 --preview", status=1).err
    assert len(told(office)) == 1
    assert paid(office, case, "2026-04", "2026-05") == [300, 300]
