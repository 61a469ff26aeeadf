from types import SimpleNamespace

from benefits.payments.v1.adverse_actions_pb2 import ClosureNoticed
from tests.harness.certifications import retract
from tests.harness.enrollments import allotment_hearing, enrollments, overissuances
from tests.harness.letters import letter_events
from tests.upgrade.released import RELEASE_0_2_0, on


def test_a_cut_from_before_the_upgrade_stays_listed_and_can_be_appealed(upgraded):
    payments = upgraded.payments
    (cut,) = (e for e in enrollments(payments) if e.monthly_allotment_cents == 250_00)

    def listed():
        return [o.month for o in overissuances(payments) if o.household_id == cut.household_id]

    payments.set_today("2028-01-10")
    assert listed() == ["2026-04"]

    allotment_hearing(payments, cut, "household_won", sequence=1)
    assert listed() == []


@on(RELEASE_0_2_0)
def test_what_is_on_file_counts_as_told_and_sends_no_letter(upgraded):
    payments = upgraded.payments
    before = letter_events(payments)
    amounts = [each.monthly_allotment_cents for each in enrollments(payments)]

    payments.tick("snap-letters")

    households = {each.household_id for each in enrollments(payments)}
    assert payments.value("SELECT count(*) FROM snap_told WHERE letter_due_on IS NULL") > 0
    assert payments.value("SELECT count(*) FROM snap_told") == len(households)
    assert payments.value("SELECT count(*) FROM snap_kept_months") == 0
    assert letter_events(payments) == before
    assert [each.monthly_allotment_cents for each in enrollments(payments)] == amounts


@on(RELEASE_0_2_0)
def test_a_change_before_the_first_check_is_protected(upgraded):
    never_due_to_close = upgraded.payments.sql(
        "SELECT certification_id::text FROM enrollments"
        " WHERE household_id NOT IN (SELECT household_id FROM snap_adverse_actions)"
    )
    periods = upgraded.renewals.sql(
        "SELECT id::text FROM snap_certifications WHERE status = 'active'"
        " ORDER BY last_day_in_force DESC, id"
    )
    period = next(key for (key,) in periods if (key,) in never_due_to_close)

    upgraded.set_today("2026-10-06")
    retract(upgraded.renewals, SimpleNamespace(id=period))
    upgraded.payments.tick("snap-letters")

    assert upgraded.payments.value("SELECT count(*) FROM snap_kept_months") > 0


@on(RELEASE_0_2_0)
def test_a_retraction_that_awaited_its_letter_still_gets_it(upgraded):
    ((household_id, day),) = upgraded.renewals.sql(
        "SELECT household_id::text, retracted_on + 1 AS day FROM snap_retractions_to_notice"
    )

    upgraded.run_day(day)

    closures = upgraded.payments.events(ClosureNoticed)
    assert [e.notice_date for e in closures if e.household_id == household_id] == [str(day)]
