"""What was under way when 0.2.0 stopped goes on after the upgrade."""

from benefits.client import Reason
from benefits.payments.v1.claims_pb2 import ListClaimEntriesRequest
from tests.harness import paying
from tests.harness.expect import refused
from tests.harness.server_holds import evidence_against
from tests.upgrade.closing import close, issue_snap
from tests.upgrade.released import RELEASE_0_2_0, on

pytestmark = on(RELEASE_0_2_0)

RECORDS = RELEASE_0_2_0.records


def test_a_server_that_was_held_is_still_held_and_the_other_is_not(untouched):
    untouched.exchange_events()

    assert evidence_against(untouched.payments) == ["The database was loaded from a dump."]
    assert evidence_against(untouched.renewals) == []
    with refused(Reason.SERVER_HELD):
        paying.pay(untouched.payments)


def test_hearings_mass_changes_and_claims_shape_the_next_month(upgraded):
    issue_snap(upgraded)
    upgraded.run_day("2026-11-02")

    issued = {name: cents for (name, _), cents in issue_snap(upgraded).items()}

    expected = {
        "cut_under_hearing": 400_00,
        "closure_under_hearing": 400_00,
        "mass_changed": 410_00,
        "taken_over": 390_00,
        "claimed_against": 360_00,
        "enrollment_lost": 400_00,
        "october_form_parked": 400_00,
        "october_veto_parked": 400_00,
        "closure_lost": None,
        "retracted_today": None,
    }
    assert {name: issued.get(name) for name in expected} == expected


def test_the_largest_plan_goes_on_and_a_returned_line_goes_out_once_it_is_released(upgraded):
    close(upgraded)
    upgraded.run_day("2026-11-02")
    paying.release(upgraded.payments, RECORDS.line_returned.payee_id)

    sent = close(upgraded)

    assert {key: cents for key, cents in sent.items() if key[1] != "2026-11"} == {
        ("debt_with_a_plan", "2026-08"): -100_00,
        ("line_returned", "2026-10"): 700_00,
    }


def test_waivers_arrears_raises_and_claims_keep_their_meaning(upgraded):
    payments = upgraded.payments
    close(upgraded)

    def listed(ids):
        found = paying.exceptions(payments, child_id=ids.child_id)
        return [(month, cents) for month, _, cents in found if cents]

    assert listed(RECORDS.shortfall_waived) == listed(RECORDS.imported_agreement) == []
    assert listed(RECORDS.arrears_by_hand) == [("2026-08", 50_00)]
    # The raise from August reaches no later month, because September's was taken back.
    assert listed(RECORDS.pinned) == [("2026-08", 60_00)]
    request = ListClaimEntriesRequest(
        quarter="2026-Q4", child_id=RECORDS.september_paid_in_october.child_id
    )
    entries = paying.paying(payments).ListClaimEntries(request).items
    shares = [each.federal_share_cents for each in entries if each.month == "2026-09"]
    assert (shares[0], sum(shares)) == (1992_00, 1998_90)
