from tests.harness.certifications import amend, history_of
from tests.harness.enrollments import enrollments, issue, issued, lost_months
from tests.upgrade.released import RELEASE_0_2_0, on


@on(RELEASE_0_2_0)
def test_a_month_that_an_earlier_release_passed_over_is_listed_and_not_issued(upgraded):
    payments, renewals = upgraded.payments, upgraded.renewals
    household_id = next(
        e.household_id for e in enrollments(payments) if e.paid_through == "2024-12"
    )
    (period,) = history_of(renewals, household_id)
    # As if 0.2.0 had been told that the previous system paid through June 2026.
    with payments.connect_as_superuser() as db:
        statement = "UPDATE enrollments SET paid_through = '2026-06-01' WHERE household_id = %s"
        db.execute("SET session_replication_role = replica")
        db.execute(statement, [household_id])
    amend(renewals, period, end="2026-06-30")

    issue(payments, household_id=household_id, whole_window=True)

    assert "2026-06" not in issued(payments, period)
    last = [each for each in lost_months(payments) if each.household_id == household_id][-1]
    assert (last.month, last.issued_cents, last.is_estimate) == ("2026-06", 0, True)
