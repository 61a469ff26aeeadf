"""Months that go unpaid or unpriced, and what a run and an explanation say of them."""

from tests.harness.agreements import create_agreement, transition
from tests.harness.paying import exceptions
from tests.harness.payments import counts, explain, generate, money
from tests.harness.placements import (
    Stay,
    correct,
    generate_perdiem,
    import_placements,
    place,
    set_rate,
)


def test_no_subsidy_is_paid_from_the_age_limit_if_the_birth_date_is_on_file(priced):
    agreement = create_agreement(priced, "2026-01-01")
    child = {"child_id": agreement.child_id, "birth_date": "2005-02-02"}
    stay = place(priced, "2020-01-01", "2020-01-01", **child)

    assert counts(generate(priced, whole_window=True))["skipped_over_age_limit"] == 1

    assert [month for month, *_ in money(priced)] == ["2026-01", "2026-02"]
    assert exceptions(priced) == [("2026-03", "over_age_limit", 0)]
    (why,) = explain(priced, agreement.child_id, "2026-03").agreements
    assert why.reason == "The child reached the age limit on 2026-02-02."
    correct(priced, stay, birth_date="2015-02-02")
    assert counts(generate(priced, changes_only=True))["generated"] == 1
    assert exceptions(priced) == []


def test_a_takeovers_preview_counts_the_months_that_it_could_not_price(payments, cli):
    set_rate(payments, 30_00)
    set_rate(payments, 10_00, "2026-02-19", "6_to_12")
    born = ("2023-06-15", "2018-06-15", "2010-06-15")
    import_placements(payments, [Stay(birth_date=day).row() for day in born], "2026-02")

    preview = generate_perdiem(payments, "2026-02", validate_only=True).counters

    assert (preview.missing_rate, preview.previous_system_cents) == (2, 28 * 30_00 + 10 * 10_00)
    assert "no rate" in cli("payments generate-per-diem --preview --month 2026-02").err


def test_an_explanation_gives_the_day_on_which_the_agreement_ended(payments):
    payments.set_today("2026-04-10")
    agreement = transition(payments, create_agreement(payments), "terminated", "2026-03-16")

    (why,) = explain(payments, agreement.child_id, "2026-04").agreements

    assert why.reason.startswith("The agreement was terminated on 2026-03-16,")
