"""A record that a previous system paid is taken back and keyed again. A day is $30."""

from dataclasses import replace

import pytest

from tests.harness.agreements import get_agreement, import_agreements, import_row, retract
from tests.harness.expect import an_id
from tests.harness.paying import exceptions
from tests.harness.payments import generate, live_payments
from tests.harness.placements import Stay, generate_perdiem, import_placements, record, set_rate

ESTIMATE = "previous_system_estimate"


def by_import(payments, stay, start, paid_through):
    import_placements(payments, [stay.row(start)], paid_through)


def by_call(payments, stay, start, paid_through):
    record(payments, stay.activated(start, paid_through=paid_through))


def listed(payments, stay):
    return [(month, cents) for month, _, cents in exceptions(payments, child_id=stay.child_id)]


@pytest.mark.parametrize("key", [by_import, by_call])
def test_a_previous_system_paid_a_home_once_for_a_day(payments, key):
    set_rate(payments, 30_00)
    # The first placement is from 2025-01-11, and was paid through February 2025.
    cases = [
        ("2025-01-11", "2025-02", {}, []),
        ("2024-12-20", "2025-02", {}, []),
        ("2025-01-21", "2025-02", {}, [("2025-01", -300_00)]),
        ("2025-01-11", "2025-01", {}, []),
        ("2025-01-11", "2025-04", {}, []),
        (
            "2025-01-11",
            "2025-02",
            {"foster_home_id": an_id()},
            [("2025-01", -630_00), ("2025-02", -840_00)],
        ),
    ]
    for start, paid_through, changes, expected in cases:
        first = Stay()
        key(payments, first, "2025-01-11", "2025-02")
        record(payments, first.retracted())
        key(payments, replace(first, id=an_id(), **changes), start, paid_through)
        assert listed(payments, first) == expected, (start, paid_through, changes)

    generate_perdiem(payments, whole_window=True)
    assert min(row.month for row in live_payments(payments)) == "2025-03"
    assert payments.violations() == {}


def test_keying_again_in_any_order_keeps_what_a_later_rate_made_short(payments):
    set_rate(payments, 30_00)
    first = Stay()
    second, third = replace(first, id=an_id()), replace(first, id=an_id())
    by_import(payments, first, "2026-02-01", "2026-02")
    set_rate(payments, 31_00, "2026-02-01")

    by_call(payments, second, "2026-02-01", "2026-02")
    record(payments, first.retracted())
    record(payments, second.retracted())
    by_import(payments, third, "2026-02-01", "2026-02")

    assert listed(payments, first) == [("2026-02", 28_00)]


def test_days_with_no_rate_are_not_listed_once_they_are_keyed_again(payments):
    set_rate(payments, 30_00, "2026-03-01")
    first = Stay()
    by_import(payments, first, "2026-02-01", "2026-02")
    record(payments, first.retracted())
    assert exceptions(payments) == [("2026-02", "missing_rate", 0)]

    by_import(payments, replace(first, id=an_id()), "2026-02-01", "2026-02")

    assert exceptions(payments) == []


def test_a_previous_system_paid_a_caregiver_one_subsidy_for_a_month(payments):
    for changes, expected in [
        ({}, []),
        ({"program": "rcs"}, []),
        ({"start_date": "2025-12-01"}, []),
        ({"start_date": "2026-02-01"}, [("2026-01", -700_00)]),
        ({"monthly_amount": "750.00"}, [("2026-01", 50_00), ("2026-02", 50_00)]),
        ({"payee_id": an_id()}, [("2026-01", -700_00), ("2026-02", -700_00)]),
    ]:
        row = import_row(start_date="2026-01-01")
        import_agreements(payments, [row], "2026-02")
        retract(payments, get_agreement(payments, row["agreement_id"]))
        import_agreements(payments, [row | {"agreement_id": an_id()} | changes], "2026-02")
        generate(payments, changes_only=True)

        found = exceptions(payments, child_id=row["child_id"])
        assert found == [(month, ESTIMATE, cents) for month, cents in expected], changes
