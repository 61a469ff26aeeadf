import pytest

from benefits.client import Reason
from benefits.payments.v1.allotments_pb2 import AllotmentReductionNoticed
from payments_svc.snap.allotments import importing
from tests.harness.certifications import certify, csv_of
from tests.harness.clocks import set_today
from tests.harness.enrollments import (
    certify_and_enroll,
    change_allotment,
    enroll,
    enrollment_of,
    import_allotments,
    issue,
    issued,
)
from tests.harness.expect import an_id, refused
from tests.harness.letters import let_letters_go, letter_events

MASS = "NOTICE_EXEMPTION_MASS_CHANGE"


def rows_of(cases, *dollars):
    return [
        {"household_id": case.household_id, "monthly_allotment": amount}
        for case, amount in zip(cases, dollars, strict=True)
    ]


def test_a_preview_gives_the_dollars_that_the_import_then_changes(payments, renewals):
    cases = [certify_and_enroll(payments, renewals) for _ in range(3)]
    rows = rows_of(cases, 325, 290, 300)
    set_today("2026-03-16", payments, renewals)

    preview = import_allotments(payments, rows, "2026-03", exemption=MASS, validate_only=True)
    assert payments.value("SELECT count(*) FROM allotment_changes") == 0
    done = import_allotments(payments, rows, "2026-03", exemption=MASS)
    issue(payments)

    preview.report.validate_only = False
    assert preview == done
    assert (done.before_cents, done.after_cents) == (600_00, 615_00)
    assert (done.raised_count, done.lowered_count, done.report.unchanged_count) == (1, 1, 1)
    assert [issued(payments, case)["2026-03"] for case in cases] == [[325], [290], [300]]
    (notice,) = payments.events(AllotmentReductionNoticed)
    assert notice.household_id == cases[1].household_id


@pytest.mark.parametrize("rows_at_once", [1, 2, 3])
def test_a_households_rows_build_on_each_other_however_far_apart_they_are(
    payments, renewals, monkeypatch, rows_at_once
):
    monkeypatch.setattr(importing, "_ROWS_AT_ONCE", rows_at_once)
    one, other = (certify_and_enroll(payments, renewals) for _ in range(2))
    rows = [row | {"effective_month": ""} for row in rows_of([one, other, one], 350, 310, 320)]
    rows[-1]["effective_month"] = "2026-06"

    preview = import_allotments(payments, rows, "2026-04", validate_only=True)
    done = import_allotments(payments, rows, "2026-04")

    preview.report.validate_only = False
    assert preview == done
    assert (done.before_cents, done.after_cents) == (300_00 + 300_00 + 350_00, 980_00)
    assert (done.raised_count, done.lowered_count, done.report.created_count) == (2, 1, 3)


@pytest.mark.parametrize("rows_at_once", [1, 2, 3])
def test_each_letter_replaces_the_one_before_however_far_apart_the_rows_are(
    office, monkeypatch, rows_at_once
):
    monkeypatch.setattr(importing, "_ROWS_AT_ONCE", rows_at_once)
    one, other = (certify_and_enroll(office.payments, office.renewals) for _ in range(2))
    let_letters_go(office, "2026-03-17")
    rows = [row | {"effective_month": ""} for row in rows_of([one, other, one], 280, 290, 260)]
    rows[-1]["effective_month"] = "2026-06"

    import_allotments(office.payments, rows, "2026-05")

    events = letter_events(office.payments)
    first, second, third = (each.letter for each in events if each.subject == one.household_id)
    assert (second.replaces, third.replaces) == ([first.id], [second.id])


def test_a_repeat_changes_nothing_even_after_a_workers_change_or_its_notice_period(
    payments, renewals
):
    cases = [certify_and_enroll(payments, renewals) for _ in range(2)]
    rows = rows_of(cases, 250, 310)
    import_allotments(payments, rows, "2026-04")
    change_allotment(payments, enrollment_of(payments, cases[1]), "2026-04", 400)
    payments.set_today("2026-04-02")

    assert import_allotments(payments, rows, "2026-04").report.unchanged_count == 2
    assert enrollment_of(payments, cases[1]).monthly_allotment_cents == 400_00


def test_one_month_only_goes_back_by_itself(cli, payments, renewals, tmp_path):
    case = certify_and_enroll(payments, renewals)
    (tmp_path / "a.csv").write_bytes(csv_of(rows_of([case], 500)))
    command = f"payments enrollments import-allotments {tmp_path}/a.csv --reason Storm"
    command += " --from 2026-03 --through 2026-03"

    assert cli(f"{command} --preview --json").json["after_cents"] == "50000"
    assert "from $300.00 to $500.00" in cli(command).out
    set_today("2026-04-01", payments, renewals)
    issue(payments, whole_window=True)

    assert list(issued(payments, case).values()) == [[300], [300], [500], [300]]


def test_each_row_is_checked_as_one_change_is_and_one_bad_row_stops_all(payments, renewals):
    cases = [certify_and_enroll(payments, renewals) for _ in range(4)]
    rows = rows_of([*cases, cases[0], certify(renewals)], 310, 299, 2_920, "310.50", 320, 300)
    rows.append({"household_id": an_id(), "monthly_allotment": 300})
    set_today("2026-03-16", payments, renewals)

    problems = import_allotments(payments, rows, "2026-03", validate_only=True).report.problems
    with refused(Reason.IMPORT_REFUSED):
        import_allotments(payments, rows, "2026-03")

    words = "before 2026-04", "maximum", "whole", "repeats row 2", "no enrollment", "later month"
    for row, (problem, word) in enumerate(zip(problems, words, strict=True), start=3):
        assert (problem.row, word in problem.description) == (row, True)
    assert payments.value("SELECT count(*) FROM allotment_changes") == 0


def test_a_row_changes_the_enrollment_that_pays_its_month_unless_it_names_one(payments, renewals):
    old = certify_and_enroll(payments, renewals)
    new = certify(renewals, "2026-07-01", "2026-12-31", household_id=old.household_id)
    enroll(payments, new)
    both = [row | {"certification_id": c.id} for c in (old, new) for row in rows_of([c], 305)]

    import_allotments(payments, both, "2026-05")
    import_allotments(payments, rows_of([old], 310), "2026-10")
    with refused(Reason.IMPORT_REFUSED, saying=enrollment_of(payments, new).id):
        import_allotments(payments, [both[0] | {"monthly_allotment": 320}], "2026-11")

    assert [len(enrollment_of(payments, c).allotment_changes) for c in (old, new)] == [1, 2]
