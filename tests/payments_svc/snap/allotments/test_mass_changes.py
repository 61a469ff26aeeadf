"""A mass change is a difference. The household gets $400, and October's file comes in September."""

import pytest

from benefits.client import Reason
from tests.harness.certifications import amend, certify
from tests.harness.enrollments import (
    allotment_hearing,
    change_allotment,
    enroll,
    enrollment_of,
    import_allotments,
    overissuances,
)
from tests.harness.expect import refused
from tests.harness.letters import let_letters_go, paid, told

MASS = "NOTICE_EXEMPTION_MASS_CHANGE"
MOVED = "NOTICE_EXEMPTION_HOUSEHOLD_MOVED"
SENIOR = {"certification_type": "CERTIFICATION_TYPE_SENIOR"}


class Household:
    def __init__(self, office):
        self.office = office
        self.period = certify(office.renewals, "2026-01-01", "2027-06-30", **SENIOR)
        self.enrollment = enroll(office.payments, self.period, 400)
        let_letters_go(office, "2026-09-10")

    def row(self, dollars, **columns):
        return {"household_id": self.period.household_id, "monthly_allotment": dollars, **columns}

    def file(self, *rows, **options):
        rows = [each if isinstance(each, dict) else self.row(each) for each in rows]
        return import_allotments(self.office.payments, rows, "2026-10", exemption=MASS, **options)

    def key(self, month, dollars, **fields):
        change_allotment(self.office.payments, self.enrollment, month, dollars, **fields)

    def hear(self, step):
        allotment_hearing(self.office.payments, self.enrollment, step)

    def paid(self, *months):
        return paid(self.office, self.period, *months)

    def overissued(self):
        listed = overissuances(self.office.payments)
        return {each.month: (each.issued_cents - each.owed_cents) // 100 for each in listed}


@pytest.fixture
def household(office):
    return Household(office)


@pytest.mark.parametrize(
    ("file_says", "keyed_from", "keyed", "october"),
    [
        (410, "2026-09", 600, 610),
        # It stands as stated.
        (410, "2026-10", 600, 600),
        # The maximum for three people is $808.
        (440, "2026-09", 780, 808),
        (410, "2026-09", 0, 0),
        (360, "2026-09", 23, 0),
    ],
)
def test_a_difference_follows_what_is_underneath(household, file_says, keyed_from, keyed, october):
    household.file(file_says)

    household.key(keyed_from, keyed, exemption=MOVED)

    assert household.paid("2026-10") == [october]


def test_a_household_that_has_grown_since_the_file_gets_its_rise(office, household):
    household.file(410)

    amend(office.renewals, household.period, household_size=5)
    household.key("2026-09", 1_000)

    assert household.paid("2026-10") == [1_010]


@pytest.mark.parametrize("difference", [10, -10])
def test_months_that_are_kept_move_by_the_difference_and_no_more(office, household, difference):
    ids = {"household_id": household.period.household_id}
    renewal = certify(office.renewals, "2026-10-01", "2027-09-30", **ids, **SENIOR)
    household.enrollment = enroll(office.payments, renewal, 200)
    household.hear("continue_benefits")

    household.file(200 + difference)

    assert household.paid("2026-10", "2026-11") == [400 + difference] * 2
    assert told(office)[-1][2]["2026-10"] == 400 + difference
    household.hear("agency_upheld")
    assert household.overissued() == {"2026-10": 200, "2026-11": 200}


def test_casework_while_the_file_is_read_does_not_stop_it(office, household):
    def lengthen_the_period():
        office.to_renewals.on_reply.clear()
        amend(office.renewals, household.period, end="2027-07-31")
        office.exchange_events()

    office.to_renewals.on_reply["CheckEligibility"] = lengthen_the_period

    household.file(410)

    let_letters_go(office, "2026-09-11")
    assert told(office)[1:] == [("2026-09-11", "amounts", {"2026-10": 410, "2027-08": 0})]
    assert household.paid("2026-10") == [410]


def test_a_backdated_cut_reaches_the_months_after_the_file(office, household):
    household.file(410)
    household.paid("2026-12")

    household.key("2026-09", 100)

    assert told(office)[-1][1:] == ("reduction", {"2027-01": 110, "2027-07": 0})
    assert household.paid("2027-01") == [110]
    assert household.overissued() == {f"2026-{month:02}": 300 for month in range(9, 13)}


def test_a_household_that_wins_its_hearing_gets_the_rise_on_its_old_allotment(household):
    household.key("2026-10", 200)
    household.file(210)

    household.hear("continue_benefits")
    household.hear("household_won")

    assert household.paid("2026-10") == [410]


def test_an_upheld_cut_gets_the_rise_and_the_excess_is_overissued(household):
    household.key("2026-10", 200)
    household.hear("continue_benefits")
    household.file(410)
    assert household.paid("2026-10") == [410]

    household.hear("agency_upheld")

    assert household.paid("2026-11") == [210]
    assert household.overissued() == {"2026-10": 200}


@pytest.mark.parametrize("second", [412, 400])
def test_a_second_file_for_the_month_replaces_the_row(household, second):
    household.file(410)

    household.file(second, reason="Corrected figures.")
    household.key("2026-09", 500)

    assert household.paid("2026-10") == [second + 100]


def test_a_file_that_is_older_than_a_workers_change_must_say_what_the_allotment_was(household):
    household.key("2026-09", 600)

    (problem,) = household.file(410, validate_only=True).report.problems
    household.file(household.row(410, previous_allotment=400))

    assert (problem.row, problem.column) == (2, "monthly_allotment")
    assert "$190.00 away from the $600.00 on file" in problem.description
    assert household.paid("2026-10") == [610]


@pytest.mark.parametrize("later", ["renewal", "change"])
@pytest.mark.parametrize("has_a_row", [True, False])
def test_a_later_amount_needs_a_row_of_its_own_or_to_be_left(office, household, later, has_a_row):
    if later == "renewal":
        ids = {"household_id": household.period.household_id}
        renewal = certify(office.renewals, "2026-11-01", "2027-10-31", **ids, **SENIOR)
        enroll(office.payments, renewal, 500)
        named, own = renewal.id, {"certification_id": renewal.id}
    else:
        household.key("2026-11", 500)
        named, own = "2026-11", {"effective_month": "2026-11"}
    with refused(Reason.IMPORT_REFUSED, saying=named):
        household.file(410)

    if has_a_row:
        first = household.row(410, certification_id=household.period.id)
        household.file(first, household.row(512, **own))
    else:
        household.file(410, leave_later_amounts=True)

    assert household.paid("2026-10", "2026-11") == [410, 512 if has_a_row else 500]


def test_one_months_cut_for_everyone_lies_on_top_of_the_rest(office, household):
    household.file(410)

    cut = household.row(205, previous_allotment=410)
    household.file(cut, last_month="2026-10", reason="Funds ran out.")
    assert told(office)[-1][1:] == ("reduction", {"2026-10": 205, "2026-11": 410, "2027-07": 0})
    household.key("2026-09", 600)

    assert household.paid("2026-09", "2026-10", "2026-11") == [600, 405, 610]


def test_a_file_is_withdrawn_with_notice_where_a_month_falls(office, household, cli):
    household.file(410, reason="FY27")
    let_letters_go(office, "2026-09-20")
    withdraw = "payments enrollments withdraw-import --from 2026-10 --reason Wrong --import-reason"

    assert "No file" in cli(f"{withdraw} FY26", status=1).err
    answers = [cli(f"{withdraw} FY27 {each} --json").json for each in ("--preview", "", "")]

    assert [each.get("withdrawn_count", 0) for each in answers] == [1, 1, 0]
    assert told(office)[-1][1:] == ("reduction", {"2026-10": 410, "2026-11": 400, "2027-07": 0})
    assert household.paid("2026-10", "2026-11") == [410, 400]
    assert household.file(410, reason="FY27").report.created_count == 1


def test_a_withdrawn_change_does_not_stop_an_earlier_one_short(office, household, cli):
    household.key("2026-11", 700)

    cli(
        f"payments enrollments withdraw-change {household.enrollment.id} --sequence 1 --reason Slip"
    )
    household.key("2026-10", 450)

    assert enrollment_of(office.payments, household.period).allotment_changes[0].withdrawn
    assert household.paid("2026-10", "2026-11") == [450, 450]
