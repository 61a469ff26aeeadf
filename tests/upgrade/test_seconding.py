from tests.harness.agreements import get_agreement, retract, transition
from tests.harness.paying import approve, left_out
from tests.harness.payments import generate
from tests.upgrade.released import RECORDS


def test_days_that_another_person_paid_before_the_upgrade_are_seconded(upgraded):
    """The admin imported it, and retracted a suspension."""
    payments, ids = upgraded.payments, RECORDS.imported_agreement
    payments.set_today("2026-08-03")
    generate(payments, subject="scheduler")
    asked = {"child_id": ids.child_id, "month": "2026-08", "validate_only": True}
    assert approve(payments, "admin", **asked).approved_count == 1

    agreement = get_agreement(payments, ids.agreement_id)
    transition(payments, agreement, "suspended", "2026-08-01")
    retract(payments, agreement)
    assert left_out(approve(payments, "admin", **asked)) == ["own_payment"]
