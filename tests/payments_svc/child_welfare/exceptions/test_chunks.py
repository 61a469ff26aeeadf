"""What happens to a child does not depend on who else is judged in the same chunk."""

from tests.harness.paying import back_pay, exceptions
from tests.harness.payments import live_payments
from tests.harness.placements import Stay, import_ive, import_placements, place, set_rate


def outcome(payments, stay):
    written = [row.month for row in live_payments(payments, child_id=stay.child_id)]
    return written, exceptions(payments, child_id=stay.child_id)


def child_with_back_pay(payments):
    stay = place(payments, "2025-01-01")
    back_pay(payments, stay.child_id)
    return stay


def test_an_import_writes_no_back_pay_because_another_child_in_the_file_has_some(payments):
    set_rate(payments, 30_00)
    other, alone, beside = child_with_back_pay(payments), Stay(), Stay()

    import_placements(payments, [alone.row("2025-01-01")], "2024-12")
    rows = [beside.row("2025-01-01"), other.row("2025-01-01", end_date="2026-01-01")]
    import_placements(payments, rows, "2024-12", confirm_paid_through=True)

    written, listed = outcome(payments, alone)
    assert (written, listed[0]) == ([], ("2025-01", "owed_before_window", 930_00))
    assert outcome(payments, beside) == (written, listed)


def test_a_finding_judges_only_the_months_in_which_its_own_child_has_payments(payments):
    set_rate(payments, 30_00, "2025-01-01")
    other = child_with_back_pay(payments)
    alone, beside = Stay(), Stay()
    import_placements(payments, [each.row("2025-01-01") for each in (alone, beside)], "2026-03")
    set_rate(payments, 31_00, "2025-01-01")

    import_ive(payments, f"{alone.child_id},true,2025-01-01\n")
    # An import applies its last child apart from the rest.
    ids = (beside.child_id, other.child_id, "ffffffff-ffff-4fff-8fff-ffffffffffff")
    import_ive(payments, "".join(f"{child_id},true,2025-01-01\n" for child_id in ids))
    assert outcome(payments, beside) == outcome(payments, alone)

    payments.tick("exception-lister")
    assert len(outcome(payments, alone)[1]) == 15
    assert outcome(payments, beside) == outcome(payments, alone)
