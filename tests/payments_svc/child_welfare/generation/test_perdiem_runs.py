"""The per-diem run: later months, rates, and what it shares with subsidies."""

from datetime import timedelta

import pytest

from benefits.client import Reason
from benefits.payments.v1 import generation_pb2, payments_pb2
from payments_svc.child_welfare.generation import child_run
from tests.harness.agreements import create_agreement
from tests.harness.expect import refused, wait_for_blocked
from tests.harness.paying import advance_all
from tests.harness.payments import (
    child_locked,
    counts,
    explain,
    generate,
    generation,
    list_payments,
    live_payments,
    money,
)
from tests.harness.placements import (
    Stay,
    generate_perdiem,
    list_rates,
    place,
    record,
    set_rate,
)


def test_aprils_run_writes_the_whole_month_and_blocks_aprils_subsidy_in_either_order(priced):
    place(priced, "2026-03-10", child_id=create_agreement(priced).child_id)
    priced.set_today("2026-04-02")

    before, run, after = generate(priced), generate_perdiem(priced), generate(priced)

    assert counts(before) == counts(after) == {"skipped_exclusivity": 1}
    assert money(priced) == [("2026-03", 611_60, "pending"), ("2026-04", 834_00, "pending")]
    assert counts(generate_perdiem(priced)) == {"already_existed": 1}
    assert priced.events(generation_pb2.PerDiemGenerationCompleted)[0].counters == run.counters


@pytest.mark.parametrize(
    ("status", "after", "violations"),
    [("approved", "voided", None), ("issued", "issued", 1)],
)
def test_a_stay_recorded_late_displaces_that_months_subsidy(priced, status, after, violations):
    agreement = create_agreement(priced)
    generate(priced)
    advance_all(priced, status)
    priced.set_today("2026-05-05")

    place(priced, "2026-03-03", "2026-03-13", child_id=agreement.child_id)
    generate(priced, "2026-03")

    assert money(priced, agreement_id=agreement.id) == [("2026-03", 700_00, after)]
    (perdiem,) = live_payments(priced, payment_type="PAYMENT_TYPE_PER_DIEM")
    assert perdiem.net_amount_cents == 278_00
    assert priced.violations().get("subsidy_perdiem_same_month_overlap") == violations


def test_per_diem_beside_a_subsidy_is_warned_of_once_and_not_on_a_replay(priced, caplog):
    activation = Stay(create_agreement(priced).child_id).activated()
    generate(priced)

    record(priced, activation)
    record(priced, activation)

    assert caplog.messages.count("per diem was written beside a subsidy") == 1


def test_a_retracted_stay_gives_the_month_back_unless_its_money_went_out(priced):
    paid, unpaid = create_agreement(priced), create_agreement(priced)
    first = place(priced, child_id=paid.child_id)
    advance_all(priced, "cleared")
    second = place(priced, child_id=unpaid.child_id)

    record(priced, first.retracted())
    record(priced, second.retracted())

    assert counts(generate(priced)) == {"generated": 1, "skipped_exclusivity": 1}
    assert money(priced, agreement_id=unpaid.id) == [("2026-03", 700_00, "pending")]
    assert "adjusted to zero" in explain(priced, paid.child_id, "2026-03").agreements[0].reason


def test_a_birthday_changes_the_band_from_the_next_period_that_starts_on_or_after_it(priced):
    rates = {}
    for born in ("2020-02-01", "2020-02-02", "2013-02-01", "2013-02-02"):
        rates[born] = place(priced, "2026-01-15", birth_date=born).child_id
    generate_perdiem(priced, whole_window=True)

    assert [
        [row.daily_rate_cents for row in list_payments(priced, child_id=child_id)]
        for child_id in rates.values()
    ] == [[2780, 2999, 2999], [2780, 2780, 2999], [2999, 3262, 3262], [2999, 2999, 3262]]


def test_with_no_rate_the_event_is_kept_and_the_first_run_after_the_rate_pays(payments):
    stay = Stay()
    activation = stay.activated()

    answer = record(payments, activation)

    assert (answer.skipped_no_rate, answer.generated) == (1, 0)
    assert counts(generate_perdiem(payments)) == {"skipped_no_rate": 1}
    (why,) = explain(payments, stay.child_id, "2026-03").placements
    assert (why.outcome, why.day_count) == (generation_pb2.PER_DIEM_OUTCOME_NO_RATE, 22)
    set_rate(payments)
    assert record(payments, activation).generated == 0
    generate_perdiem(payments)
    assert money(payments) == [("2026-03", 611_60, "pending")]


def test_a_backdated_rate_replaces_undisbursed_rows_as_often_as_it_changes(priced):
    place(priced, "2026-02-01")
    advance_all(priced, "issued")
    generate_perdiem(priced)

    for cents in (30_00, 27_80, 31_00):
        set_rate(priced, cents, on="2026-02-01")
        run = generate_perdiem(priced, whole_window=True)

    assert counts(run) == {"voided": 1, "generated": 1, "derivation_mismatch": 1}
    assert [(row.revision, row.net_amount_cents) for row in live_payments(priced)] == [
        (0, 778_40),
        (3, 961_00),
    ]
    causes = {event.cause for event in priced.events(payments_pb2.PaymentsVoided)}
    assert causes == {payments_pb2.VOID_CAUSE_PERDIEM_RECONCILIATION}


def test_a_rate_from_the_middle_of_a_period_does_not_price_it(priced):
    set_rate(priced, 30_00, on="2026-03-11")

    place(priced, "2026-03-10")
    place(priced, "2026-03-11")

    assert sorted(row.daily_rate_cents for row in list_payments(priced)) == [27_80, 30_00]


def test_setting_the_rate_that_stands_adds_nothing(payments):
    first, again, corrected = set_rate(payments), set_rate(payments), set_rate(payments, 28_00)

    assert again == first
    assert list_rates(payments, page_size=1) == [corrected, first]
    assert list_rates(payments, age_band="AGE_BAND_6_TO_12") == []


def test_months_that_the_previous_system_paid_are_not_paid_again(priced):
    record(priced, Stay().activated("2025-12-10", paid_through="2026-02"))

    run = generate_perdiem(priced, whole_window=True)

    assert counts(run) == {"generated": 1, "skipped_paid_by_previous_system": 3}
    assert money(priced) == [("2026-03", 861_80, "pending")]


def test_a_preview_counts_what_the_run_then_does_and_writes_nothing(priced):
    place(priced, "2026-01-10")
    set_rate(priced, 30_00, on="2026-01-01")
    before = money(priced)

    preview = generate_perdiem(priced, whole_window=True, validate_only=True)

    assert money(priced) == before
    assert counts(preview) == {"voided": 1, "generated": 3}
    assert generate_perdiem(priced, whole_window=True).counters == preview.counters


def test_a_run_in_progress_keeps_out_another_of_its_kind_but_not_a_subsidy_run(priced):
    request = generation_pb2.GeneratePerDiemPaymentsRequest()

    with child_locked(priced, place(priced).child_id):
        first = generation(priced).GeneratePerDiemPayments.future(request)
        wait_for_blocked(priced)
        with refused(Reason.GENERATION_ALREADY_RUNNING):
            generate_perdiem(priced)
        assert counts(generate(priced)) == {}

    assert counts(first.result()) == {"already_existed": 1}


def test_an_insert_that_loses_its_key_has_no_event_and_compares_with_the_survivor(
    priced, monkeypatch
):
    place(priced)
    load = child_run.load_children
    monkeypatch.setattr(
        child_run,
        "load_children",
        lambda *given: [child._replace(payments=[], perdiem_rows={}) for child in load(*given)],
    )

    assert counts(generate_perdiem(priced)) == {"already_existed": 1}
    set_rate(priced, 30_00, on="2026-03-01")
    assert counts(generate_perdiem(priced)) == {"derivation_mismatch": 1}
    assert len(priced.events(payments_pb2.PaymentCreated)) == len(list_payments(priced)) == 1


def test_the_scheduler_is_off_by_default(payments):
    assert payments.job("perdiem-generator").every is None


def test_with_an_interval_the_scheduler_pays_the_whole_window_in_any_jurisdiction(deployment):
    texas = deployment.start(
        "payments", jurisdiction="texas", perdiem_generator_interval_seconds=60
    )
    place(texas, "2026-02-11T02:00Z")
    set_rate(texas)

    texas.tick("perdiem-generator")

    assert texas.job("perdiem-generator").every == timedelta(minutes=1)
    assert [(row.period_start, row.created_by) for row in list_payments(texas)] == [
        ("2026-02-10", "system"),
        ("2026-03-01", "system"),
    ]


def test_a_move_between_homes_is_explained_and_bills_each_day_once(priced):
    old = place(priced, "2026-02-10", "2026-03-12")
    new = place(priced, "2026-03-12", child_id=old.child_id)
    generate_perdiem(priced)

    explained = explain(priced, old.child_id, "2026-03")

    assert explained.owed_cents == explained.undisbursed_cents == 31 * 27_80
    assert {each.payee_id: each.reason for each in explained.placements} == {
        old.foster_home_id: "In care from 2026-03-01 through 2026-03-11, at $27.80 a day for "
        "ages 0 to 5.",
        new.foster_home_id: "In care from 2026-03-12 through 2026-03-31, at $27.80 a day for "
        "ages 0 to 5.",
    }
    assert "bills no day" in explain(priced, old.child_id, "2026-01").placements[0].reason
