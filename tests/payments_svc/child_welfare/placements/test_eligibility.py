"""Title IV-E eligibility, and the federal share that it gives per diem."""

from datetime import date

import pytest
from pydantic import ValidationError

from benefits.client import Reason
from payments_svc.child_welfare.facts.perdiem_policy import PerDiemPolicy
from tests.harness.agreements import create_agreement
from tests.harness.expect import an_id, refused
from tests.harness.paying import advance_all
from tests.harness.payments import counts, explain, generate, list_payments
from tests.harness.placements import generate_perdiem, place, record_ive


def shares(payments):
    return [(row.ive_eligible, row.ffp_rate_basis_points) for row in list_payments(payments)]


def test_a_finding_reaches_rows_already_written_at_the_fmap_of_the_day_they_were_paid(priced):
    stay = place(priced, "2025-08-20", "2025-11-01")
    generate_perdiem(priced, whole_window=True)
    advance_all(priced, "issued")

    answer = record_ive(priced, stay.child_id, "2025-09-01")

    assert answer.ive_restated == 2
    assert shares(priced) == [(False, 0), (True, 6640), (True, 6640)]
    assert explain(priced, stay.child_id, "2025-09").placements[0].ive_eligible


def test_a_finding_reaches_rows_written_later_until_the_next_finding(priced):
    child_id = an_id()
    record_ive(priced, child_id, "2026-03-01", eligible=False)
    record_ive(priced, child_id, "2026-01-01")

    place(priced, "2026-01-10", child_id=child_id)
    generate_perdiem(priced, whole_window=True)

    assert shares(priced) == [(True, 6640), (True, 6640), (False, 0)]


def test_a_later_finding_for_the_same_date_wins_and_a_retry_does_not_undo_it(priced):
    stay = place(priced)
    record_ive(priced, stay.child_id, "2026-03-01", request_id="first")

    record_ive(priced, stay.child_id, "2026-03-01", eligible=False)
    record_ive(priced, stay.child_id, "2026-03-01", request_id="first")

    assert shares(priced) == [(False, 0)]


def test_a_subsidy_is_never_made_eligible(priced):
    agreement = create_agreement(priced)
    generate(priced)
    place(priced, child_id=agreement.child_id)

    record_ive(priced, agreement.child_id, "2026-01-01")

    assert shares(priced) == [(False, 0), (True, 6640)]


def test_a_finding_must_say_which_way_it_went(payments):
    with refused(Reason.INVALID_FIELD, "eligible"):
        record_ive(payments, an_id(), "2026-01-01", eligible=None)


def test_past_the_last_fmap_the_home_is_paid_and_the_missing_share_is_reported(priced):
    priced.set_today("2027-10-05")
    record_ive(priced, place(priced, "2027-10-01").child_id, "2027-01-01")

    assert shares(priced) == [(True, 0)]
    assert priced.violations() == {"perdiem_ive_without_fmap": 1}
    assert "2027-09-30" in str(priced.status())


def test_a_run_gives_a_row_the_share_that_the_policy_has_gained(priced):
    record_ive(priced, place(priced).child_id, "2026-01-01")
    priced.sql("UPDATE payments SET ffp_rate_basis_points = 0")

    assert counts(generate_perdiem(priced)) == {"already_existed": 1, "ive_restated": 1}
    assert shares(priced) == [(True, 6640)]


def test_a_policy_with_two_fmaps_for_one_day_is_refused():
    year = {"first_day": date(2025, 10, 1), "last_day": date(2026, 9, 30), "basis_points": 6640}

    with pytest.raises(ValidationError, match="no day in two ranges"):
        PerDiemPolicy(fmap=[year, year])
