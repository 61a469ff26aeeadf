"""Months that come under another period, whose allotment is lower. Today is March 15."""

from functools import partial

import pytest

from benefits.client import Reason
from benefits.payments.v1.allotments_pb2 import AllotmentReductionNoticed
from tests.harness.certifications import (
    amend,
    certification_row,
    certify,
    import_certifications,
    retract,
)
from tests.harness.enrollments import (
    allotment_hearing,
    change_allotment,
    enroll,
    enrollment_of,
    import_enrollments,
    issue,
    issued,
)
from tests.harness.expect import refused


@pytest.fixture
def old(payments, renewals):
    """At $300, through June."""
    certification = certify(renewals, "2026-01-01", "2026-06-30")
    enroll(payments, certification)
    return certification


def renew(office, old, start, dollars=None):
    renewal = certify(office.renewals, start, "2026-12-31", household_id=old.household_id)
    if dollars:
        enroll(office.payments, renewal, dollars)
    return renewal


def letters(office):
    office.exchange_events()
    return [
        (each.first_lowered_month, each.previous_allotment_cents, each.monthly_allotment_cents)
        for each in office.payments.events(AllotmentReductionNoticed)
    ]


def march_to_july(office, certification):
    office.exchange_events()
    office.set_today("2026-07-01")
    issue(office.payments, whole_window=True)
    by_month = issued(office.payments, certification)
    return [sum(by_month.get(f"2026-0{month}", [])) for month in range(3, 8)]


def test_an_earlier_start_lowers_no_month_before_notice_has_run(office, old):
    renewal = renew(office, old, "2026-07-01", 200)
    office.set_today("2026-03-20")

    amend(office.renewals, renewal, start="2026-04-01")

    assert letters(office) == [("2026-05", 300_00, 200_00)]
    assert march_to_july(office, old) == [300, 300, 200, 200, 200]


def test_a_later_start_gives_notice_once_and_can_be_appealed(office, old):
    renewal = renew(office, old, "2026-03-01", 400)

    amend(office.renewals, renewal, start="2026-06-01")
    office.exchange_events()
    office.payments.sql("UPDATE feed_progress SET cursor = ''")

    assert letters(office) == [("2026-04", 400_00, 300_00)]
    allotment_hearing(office.payments, enrollment_of(office.payments, old), "continue_benefits")
    assert march_to_july(office, old) == [400] * 5


def test_an_exemption_lowers_at_once_and_still_sends_the_letter(office, old):
    renewal = renew(office, old, "2026-03-01", 400)

    exemption = "NOTICE_EXEMPTION_HOUSEHOLD_REQUESTED"
    amend(office.renewals, renewal, start="2026-06-01", exemption=exemption)

    assert letters(office) == [("2026-03", 400_00, 300_00)]
    assert march_to_july(office, old) == [300, 300, 300, 400, 400]


def test_a_retracted_renewal_keeps_its_allotment_until_notice_has_run(office, old):
    renewal = renew(office, old, "2026-03-01", 400)

    retract(office.renewals, renewal)
    change_allotment(office.payments, enrollment_of(office.payments, renewal), "2026-03", 0)
    office.run_day("2026-03-16")

    assert letters(office) == [("2026-04", 400_00, 300_00)]
    assert march_to_july(office, old) == [400, 300, 300, 300, 0]


def test_a_cut_that_was_keyed_the_evening_before_days_moved_stands(office, old):
    renewal = renew(office, old, "2026-07-01", 200)
    office.payments.set_now("2026-03-15T22:00:00-04:00")
    change_allotment(office.payments, enrollment_of(office.payments, old), "2026-04", 0)
    office.set_today("2026-03-16")

    amend(office.renewals, renewal, start="2026-04-01")

    assert letters(office) == [("2026-04", 300_00, 0)]


def test_a_renewal_that_is_keyed_again_the_same_day_sends_no_letter(office, old):
    retract(office.renewals, renew(office, old, "2026-03-01", 400))
    renew(office, old, "2026-03-01", 400)

    office.run_day("2026-03-16")

    assert letters(office) == []
    assert not enrollment_of(office.payments, old).allotment_changes


def imported_renewal(office, old, start):
    row = certification_row(start, household_id=old.household_id, monthly_allotment=200)
    import_certifications(office.renewals, [row])
    return partial(import_enrollments, office.payments, [row], confirm_paid_through=True)


def test_an_imported_early_renewal_gives_notice_once(office, old):
    enroll_it = imported_renewal(office, old, "2026-04-01")

    counts = [enroll_it().created_count for _ in range(2)]

    assert (counts, letters(office)) == ([1, 0], [("2026-04", 300_00, 200_00)])


def test_an_import_is_refused_by_row_where_notice_would_run_out_too_late(office, old):
    enroll_it = imported_renewal(office, old, "2026-03-01")

    (problem,) = enroll_it(validate_only=True).problems
    with refused(Reason.IMPORT_REFUSED):
        enroll_it()

    assert (problem.row, problem.column) == (2, "monthly_allotment")
    assert "Enroll it at $300" in problem.description
    assert letters(office) == []
