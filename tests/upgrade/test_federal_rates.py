from tests.harness.paying import claim
from tests.upgrade.released import RELEASE_0_2_0, on


@on(RELEASE_0_2_0)
def test_a_claim_at_the_rate_of_its_days_of_care_is_corrected_once_in_a_later_quarter(upgraded):
    payments = upgraded.payments
    upgraded.set_today("2027-01-05")
    ended = claim(payments, "2026-Q4")

    for _ in range(2):
        payments.tick("claim-rate-corrector")

    quarter = claim(payments, "2027-Q1")
    (prior,) = quarter.prior_quarters
    assert (prior.quarter, prior.increases_federal_share_cents) == ("2026-Q4", 6_90)
    assert (quarter.ive_cents, quarter.current_quarter_federal_share_cents) == (0, 0)
    assert claim(payments, "2026-Q4") == ended
