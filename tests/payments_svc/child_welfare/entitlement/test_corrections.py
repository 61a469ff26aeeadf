"""For each payee, child and month, what was sent and what is listed add up to what is owed."""

import pytest

from benefits.client import Reason
from tests.harness.agreements import (
    create_agreement,
    get_agreement,
    import_agreements,
    import_row,
    retract,
    revise,
    transition,
)
from tests.harness.expect import an_id, refused
from tests.harness.paying import (
    adjust,
    approve,
    claim,
    exceptions,
    issue,
    key_adjustment,
    lines_of,
    list_exceptions,
    overpaid,
    paid_subsidy,
    pay,
    return_line,
    waive,
)
from tests.harness.payments import counts, generate, live_payments
from tests.harness.placements import (
    Stay,
    correct,
    generate_perdiem,
    import_placements,
    place,
    record,
    record_ive,
    set_rate,
)


@pytest.fixture(autouse=True)
def thirty_dollars_a_day(payments):
    set_rate(payments, 30_00)


def close(payments):
    """The cents sent, by payee."""
    generate(payments, whole_window=True)
    generate_perdiem(payments, whole_window=True)
    batch = pay(payments)
    return (
        {line.payee_id: line.amount_cents for line in lines_of(payments, batch)} if batch.id else {}
    )


def listed(payments):
    return {
        (each.payee_id, each.month): each.difference_cents for each in list_exceptions(payments)
    }


def keyed_again(payments, stay, start="2026-03-01", **changes):
    record(payments, stay.retracted())
    same = {"child_id": stay.child_id, "foster_home_id": stay.foster_home_id}
    return place(payments, start, **same | changes)


def test_a_placement_that_is_keyed_again_is_not_paid_again_whatever_is_waived(payments):
    stay = place(payments, "2026-03-01")
    assert close(payments) == {stay.foster_home_id: 930_00}
    record(payments, stay.retracted())
    waive(payments, *list_exceptions(payments))

    keyed_again(payments, stay, birth_date="2023-06-16")

    assert (close(payments), exceptions(payments), payments.violations()) == ({}, [], {})


def test_a_second_record_that_was_approved_before_the_first_was_retracted_is_not_paid(payments):
    stay = place(payments, "2026-03-01")
    approve(payments)
    place(payments, "2026-03-01", child_id=stay.child_id, foster_home_id=stay.foster_home_id)
    assert close(payments) == {stay.foster_home_id: 930_00}

    record(payments, stay.retracted())

    assert (close(payments), exceptions(payments), payments.violations()) == ({}, [], {})


@pytest.mark.parametrize(
    ("start", "born", "kind", "cents"),
    [
        ("2026-03-01", "2018-06-15", "pricing_mismatch", 31 * 5_00),
        ("2026-03-04", "2023-06-15", "coverage_mismatch", -90_00),
    ],
)
def test_only_the_difference_moves_if_the_new_record_owes_more_or_less(
    payments, start, born, kind, cents
):
    set_rate(payments, 35_00, band="6_to_12")
    stay = place(payments, "2026-03-01")
    close(payments)

    new = keyed_again(payments, stay, start, birth_date=born)

    assert (close(payments), exceptions(payments)) == ({}, [("2026-03", kind, cents)])
    assert new.id in list_exceptions(payments)[0].change
    adjust(payments, *live_payments(payments), cents)
    assert sum(close(payments).values()) - sum(overpaid(payments)) == cents
    assert (exceptions(payments), payments.violations()) == ([], {})
    assert "derivation_mismatch" not in counts(generate_perdiem(payments))


def test_an_agreement_that_is_keyed_again_is_listed_at_nothing_and_not_paid_again(payments):
    agreement, row = paid_subsidy(payments)
    retract(payments, agreement)
    create_agreement(payments, "2026-03-01", child_id=row.child_id, payee_id=row.payee_id)

    assert counts(generate(payments))["derivation_mismatch"] == 1
    assert exceptions(payments) == [("2026-03", "pricing_mismatch", 0)]
    waive(payments, *list_exceptions(payments))
    assert (close(payments), payments.violations()) == ({}, {})


def test_a_returned_payment_no_longer_counts_towards_the_record_that_replaced_its_own(payments):
    stay = place(payments, "2026-03-01")
    close(payments)
    keyed_again(payments, stay)
    (row,) = live_payments(payments)

    return_line(payments, row.batch_id, row.payee_id)

    assert exceptions(payments) == [("2026-03", "owed_after_return", 930_00)]


def test_a_home_that_was_paid_ahead_is_not_paid_again_when_the_child_comes_back(payments):
    stay = place(payments, "2026-03-01")
    close(payments)
    record(payments, stay.ended("2026-03-05"))

    place(payments, "2026-03-12", child_id=stay.child_id, foster_home_id=stay.foster_home_id)

    assert (close(payments), listed(payments)) == ({}, {(stay.foster_home_id, "2026-03"): -210_00})


def test_a_new_payee_is_listed_in_full_and_one_adjustment_pays_them_and_charges_the_old(payments):
    agreement, row = paid_subsidy(payments)
    old, new = row.payee_id, an_id()

    revise(payments, agreement, "2026-03-01", payee_id=new)

    assert close(payments) == {}
    assert listed(payments) == {(new, "2026-03"): 700_00, (old, "2026-03"): -700_00}
    assert {each.other_payee_id for each in list_exceptions(payments)} == {old, new}
    with refused(Reason.ADJUSTMENT_BEYOND_OWED, saying="-$700.00"):
        key_adjustment(payments, row, 700_00)
    adjust(payments, row, -700_00)
    lines = lines_of(payments, issue(payments).batch)
    assert [(line.payee_id, line.amount_cents) for line in lines] == [(new, 700_00)]
    assert overpaid(payments, payee_id=old) == [700_00]
    assert (close(payments), exceptions(payments), payments.violations()) == ({}, [], {})
    assert claim(payments, "2026-Q1").tanf_cents == 700_00


def test_a_payee_who_is_put_back_keeps_what_they_had_and_the_other_is_charged(payments):
    agreement, row = paid_subsidy(payments)
    revise(payments, agreement, "2026-03-01", payee_id=(new := an_id()))
    adjust(payments, row, -700_00)
    close(payments)

    revise(payments, agreement, "2026-03-01", payee_id=row.payee_id)

    assert listed(payments) == {(row.payee_id, "2026-03"): 700_00, (new, "2026-03"): -700_00}
    adjust(payments, row, 700_00)
    adjust(payments, *live_payments(payments, payee_id=new), -700_00)
    assert (close(payments), overpaid(payments, payee_id=new)) == ({}, [700_00])
    assert (overpaid(payments), listed(payments)) == ([700_00], {(row.payee_id, "2026-03"): 0})


def test_waiving_a_wrong_payee_moves_no_money(payments):
    agreement, _ = paid_subsidy(payments)
    revise(payments, agreement, "2026-03-01", payee_id=an_id())

    for each in list_exceptions(payments):
        waive(payments, each)
        assert close(payments) == {}


def test_what_a_previous_system_paid_the_old_home_is_listed_and_the_new_home_is_paid(payments):
    old = Stay()
    import_placements(payments, [old.row()], "2026-02")

    record(payments, old.ended("2026-01-01"))
    new = place(payments, "2026-01-01", child_id=old.child_id)

    home = old.foster_home_id
    assert listed(payments) == {(home, "2026-01"): -930_00, (home, "2026-02"): -840_00}
    assert all(each.estimated for each in list_exceptions(payments))
    assert close(payments) == {new.foster_home_id: 90 * 30_00}
    assert sum(listed(payments).values()) == -1770_00


def test_an_end_that_a_later_file_adds_is_listed_as_its_event_would_be(payments):
    stay = Stay()
    import_placements(payments, [stay.row()], "2026-02")

    import_placements(payments, [stay.row(end_date="2026-01-01")], "2026-02")

    assert [cents for *_, cents in exceptions(payments)] == [-930_00, -840_00]


def test_an_end_that_comes_with_a_later_paid_through_was_known_to_the_previous_system(payments):
    stay = Stay()
    import_placements(payments, [stay.row()], "2026-01")

    rows = [stay.row(end_date="2026-02-10")]
    import_placements(payments, rows, "2026-02", confirm_paid_through=True)

    assert (close(payments), exceptions(payments)) == ({}, [])


def test_a_correction_reaches_what_a_previous_system_paid_before_the_window(payments):
    stay = Stay()
    import_placements(payments, [stay.row("2024-11-01", end_date="2025-01-01")], "2026-02")

    record(payments, stay.retracted())
    close(payments)

    assert [cents for *_, cents in exceptions(payments)] == [-900_00, -930_00]


def test_a_placement_that_a_previous_system_paid_is_not_paid_when_it_is_keyed_again(payments):
    stay = Stay()
    import_placements(payments, [stay.row("2026-02-01")], "2026-02")

    keyed_again(payments, stay, "2026-02-02")

    assert close(payments) == {stay.foster_home_id: 930_00}
    assert exceptions(payments) == [("2026-02", "previous_system_estimate", -30_00)]


def test_correcting_a_birth_date_that_was_impossible_at_takeover_owes_nothing_again(payments):
    stay = Stay()
    import_placements(payments, [stay.row()], "2026-02")
    payments.sql("UPDATE placement_takeovers SET birth_date = '1900-01-01'")

    assert (close(payments), exceptions(payments)) == ({stay.foster_home_id: 930_00}, [])


def test_a_rate_that_is_backdated_past_the_takeover_is_listed(payments):
    import_placements(payments, [Stay().row("2026-02-01", end_date="2026-03-01")], "2026-02")
    set_rate(payments, 31_00, "2026-02-19")

    assert close(payments) == {}
    assert exceptions(payments) == [("2026-02", "previous_system_estimate", 10_00)]


def test_a_change_to_unpriced_days_of_a_previous_system_asks_for_their_rate(payments):
    stay = Stay(birth_date="2018-06-15")
    import_placements(payments, [stay.row("2026-01-01")], "2026-02")

    record(payments, stay.ended("2026-02-01"))

    assert exceptions(payments) == [("2026-02", "missing_rate", 0)]
    set_rate(payments, 35_00, band="6_to_12")
    close(payments)
    assert exceptions(payments) == [("2026-02", "previous_system_estimate", -980_00)]


def test_ledger_edits_are_listed_against_what_a_previous_system_paid(payments):
    rows = [import_row(start_date="2024-01-01") for _ in range(3)]
    import_agreements(payments, rows, "2026-02")
    ended, raised, moved = (get_agreement(payments, row["agreement_id"]) for row in rows)

    transition(payments, ended, "terminated", "2026-01-01")
    revise(payments, raised, "2026-02-01", 750_00)
    revise(payments, moved, "2026-02-01", payee_id=(new := an_id()))

    first, second, third = (row["payee_id"] for row in rows)
    expected = {
        (first, "2026-01"): -700_00,
        (first, "2026-02"): -700_00,
        (second, "2026-02"): 50_00,
        (third, "2026-02"): -700_00,
        (new, "2026-02"): 700_00,
    }
    assert listed(payments) == expected
    assert close(payments) == {second: 750_00, new: 700_00}
    assert listed(payments) == expected


def test_each_day_has_its_own_rate(payments):
    set_rate(payments, 40_00, "2026-03-02")
    stay = place(payments, "2026-03-01")

    assert close(payments) == {stay.foster_home_id: 1230_00}
    assert live_payments(payments)[0].daily_rates_cents == [30_00] + [40_00] * 30
    assert (counts(generate_perdiem(payments)), payments.violations()) == (
        {"already_existed": 1},
        {},
    )


def test_days_that_have_a_rate_are_paid_and_earlier_ones_are_listed(payments):
    set_rate(payments, 35_00, "2026-03-11", band="6_to_12")
    stay = place(payments, "2026-03-01", birth_date="2018-06-15")

    assert close(payments) == {stay.foster_home_id: 21 * 35_00}
    assert exceptions(payments) == [("2026-03", "missing_rate", 0)]


def test_an_exception_says_which_fact_changed(payments):
    place(payments, "2026-03-01")
    close(payments)
    set_rate(payments, 40_00, "2026-03-02")

    counters = generate_perdiem(payments).counters

    assert (counters.underpaid_cents, counters.overpaid_cents) == (300_00, 0)
    (exception,) = list_exceptions(payments)
    assert (
        exception.change == "The rate on 2026-03-02 is now $40.00 for ages 0 to 5, and was $30.00."
    )


def test_days_past_the_age_limit_are_listed_and_not_paid(payments):
    set_rate(payments, 30_00, band="13_and_over")
    stay = place(payments, "2026-02-01", birth_date="2005-02-11")

    assert close(payments) == {stay.foster_home_id: 10 * 30_00}
    assert exceptions(payments) == [
        (month, "over_age_limit", 0) for month in ("2026-02", "2026-03")
    ]


@pytest.mark.parametrize("paid_first", [True, False])
@pytest.mark.parametrize(
    ("findings", "share"),
    [({"2026-01-01": True, "2026-03-02": False}, 19_92), ({"2026-03-31": True}, 19_92)],
)
def test_each_day_has_its_own_ive_finding(payments, findings, share, paid_first):
    payments.set_today("2026-03-31")
    stay = place(payments, "2026-03-01")
    if paid_first:
        close(payments)

    for day, eligible in findings.items():
        record_ive(payments, stay.child_id, day, eligible)
    close(payments)

    summary = claim(payments, "2026-Q1")
    assert (summary.federal_share_cents, summary.ive_cents) == (share, 30_00)
    assert (summary.state_only_cents, payments.violations()) == (900_00, {})


def test_an_adjustment_is_claimed_by_the_days_that_it_is_for(payments):
    stay = place(payments, "2026-03-01")
    record_ive(payments, stay.child_id, "2026-03-11")
    close(payments)
    (row,) = live_payments(payments)

    set_rate(payments, 40_00, "2026-03-22")
    adjust(payments, row, 100_00)
    assert claim(payments, "2026-Q1").ive_cents == 630_00
    close(payments)
    assert claim(payments, "2026-Q1").ive_cents == 730_00
    record(payments, stay.ended("2026-03-11"))
    adjust(payments, row, -730_00)

    summary = claim(payments, "2026-Q1")
    assert (summary.ive_cents, summary.state_only_cents, payments.violations()) == (0, 300_00, {})


@pytest.mark.parametrize(("eligible_first", "ive_cents"), [(True, 300_00), (False, 530_00)])
def test_what_is_still_overpaid_is_for_the_days_no_longer_owed(payments, eligible_first, ive_cents):
    stay = place(payments, "2026-03-01")
    record_ive(payments, stay.child_id, "2026-03-01", eligible_first)
    record_ive(payments, stay.child_id, "2026-03-11", not eligible_first)
    close(payments)
    record(payments, stay.ended("2026-03-11"))

    adjust(payments, *live_payments(payments), -100_00)

    assert claim(payments, "2026-Q1").ive_cents == ive_cents


def test_days_that_are_owed_and_not_yet_paid_take_no_share_of_an_adjusted_payment(payments):
    stay = place(payments, "2026-03-01", "2026-03-11")
    record_ive(payments, stay.child_id, "2026-03-11")
    close(payments)
    set_rate(payments, 40_00, "2026-03-01")
    adjust(payments, *live_payments(payments), 100_00)
    close(payments)

    correct(payments, stay, remove_end=True)

    assert claim(payments, "2026-Q1").ive_cents == 0


def test_a_revision_changes_only_what_it_states(payments):
    agreement = create_agreement(payments, "2026-02-01")
    revise(payments, agreement, "2026-03-01", payee_id=(new := an_id()))
    revise(payments, agreement, "2026-02-01", 800_00)

    assert close(payments) == {agreement.payee_id: 800_00, new: 800_00}
    assert payments.violations() == {}


@pytest.mark.parametrize(
    ("found_on", "quarter", "share", "barred"),
    [("2028-03-31", "2028-Q1", 617_52, 0), ("2028-04-01", "2028-Q2", 0, 930_00)],
)
def test_no_increase_is_claimed_two_years_after_the_quarter_of_payment(
    payments, found_on, quarter, share, barred
):
    stay = place(payments, "2026-03-01")
    pay(payments)
    payments.set_today(found_on)

    record_ive(payments, stay.child_id, "2026-01-01")

    summary = claim(payments, quarter)
    assert (summary.federal_share_cents, summary.time_barred_cents) == (share, barred)
    assert summary.ive_cents + summary.state_only_cents == 0
    assert "claim_ledger_mismatch" not in payments.violations()


def test_a_late_decrease_posts_and_undoing_it_is_barred_but_new_cash_is_claimed(payments):
    stay = place(payments, "2026-03-01")
    record_ive(payments, stay.child_id, "2026-01-01")
    pay(payments)
    payments.set_today("2028-07-10")

    record_ive(payments, stay.child_id, "2026-03-22", eligible=False)
    assert claim(payments, "2028-Q3").federal_share_cents == -199_20
    record_ive(payments, stay.child_id, "2026-03-22")
    assert claim(payments, "2028-Q3").federal_share_cents == -199_20
    set_rate(payments, 40_00, "2026-03-22")
    adjust(payments, *live_payments(payments), 100_00)
    issue(payments)

    summary = claim(payments, "2028-Q3")
    assert (summary.ive_cents, summary.time_barred_cents) == (-300_00 + 100_00, 300_00)
    assert "claim_ledger_mismatch" not in payments.violations()
