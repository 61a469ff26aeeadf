"""What the database itself refuses, and what the invariants find."""

import psycopg
import pytest

from tests.harness.expect import assert_breaks
from tests.harness.placements import Stay, place, record, record_ive


def copy_of(table, **changes):
    """Inserts the table's first row again, with these expressions for some columns."""
    pairs = ", ".join(f"'{name}', {value}" for name, value in changes.items())
    return f"""
        INSERT INTO {table} OVERRIDING SYSTEM VALUE
        SELECT (jsonb_populate_record(original, jsonb_build_object({pairs}))).*
        FROM {table} AS original LIMIT 1
    """


FRESH = "gen_random_uuid()"
BREAKS = {
    "placements_pkey": copy_of("placements", child_id=FRESH),
    "placements_activation_is_whole": copy_of("placements", id=FRESH, case_id="null"),
    "placements_born_by_the_start": copy_of("placements", id=FRESH, birth_date="'2026-03-11'"),
    "placements_end_is_not_earlier": copy_of("placements", id=FRESH, end_date="'2026-03-09'"),
    "placements_paid_through_is_a_month": "UPDATE placements SET paid_through = '2026-01-02'",
    "placement_events_pkey": copy_of("placement_events"),
    "placement_events_of_a_placement": copy_of("placement_events", event_id=FRESH, child_id=FRESH),
    "placement_events_known_kind": copy_of("placement_events", event_id=FRESH, kind="'moved'"),
    "perdiem_rates_pkey": copy_of("perdiem_rates"),
    "perdiem_rates_known_band": copy_of("perdiem_rates", revision=9, age_band="'adult'"),
    "perdiem_rates_positive_amount": copy_of("perdiem_rates", revision=9, daily_rate_cents=0),
    "ive_eligibility_pkey": copy_of("ive_eligibility"),
}
EDITS = [
    "DELETE FROM placements",
    "UPDATE placements SET child_id = gen_random_uuid()",
    "UPDATE placements SET start_date = start_date + 1",
    "UPDATE placements SET end_date = NULL",
    "UPDATE placements SET retracted = false",
    "DELETE FROM placement_events",
    "UPDATE perdiem_rates SET daily_rate_cents = 1",
    "UPDATE ive_eligibility SET eligible = false",
]


def test_each_constraint_refuses_its_row_and_no_fact_can_be_edited(priced):
    stay = place(priced, "2026-03-10", "2026-03-20")
    record(priced, stay.retracted())
    record_ive(priced, stay.child_id, "2026-01-01")

    for constraint, statement in BREAKS.items():
        assert_breaks(priced, constraint, statement)
    for statement in EDITS:
        with pytest.raises(psycopg.IntegrityError):
            priced.sql(statement)


def test_a_voided_row_keeps_its_key_for_life_and_a_copy_is_a_blocking_violation(priced):
    record(priced, place(priced).retracted())
    copy = copy_of("payments", id=FRESH)

    assert_breaks(priced, "payments_one_perdiem_per_placement_period", copy)
    priced.sql("DROP INDEX payments_one_perdiem_per_placement_period")
    priced.sql(copy)

    assert priced.violations() == {"perdiem_placement_duplicate": 1}


@pytest.mark.parametrize(
    ("invariant", "statement"),
    [
        ("perdiem_without_placement", copy_of("payments", id=FRESH, placement_id=FRESH)),
        ("perdiem_undisbursed_outside_placement", "UPDATE placements SET end_date = '2026-03-31'"),
        ("perdiem_undisbursed_outside_placement", "UPDATE placements SET retracted = true"),
    ],
    ids=["no placement", "past the end", "retracted"],
)
def test_a_row_that_its_placement_does_not_give_is_found(priced, invariant, statement):
    place(priced)
    assert priced.violations() == {}

    priced.sql(statement)

    assert priced.violations() == {invariant: 1}


def test_an_end_is_reported_until_its_activation_arrives(priced):
    stay = Stay()

    record(priced, stay.ended("2026-03-20"))
    assert priced.violations() == {"placement_awaiting_activation": 1}
    record(priced, stay.activated())
    assert priced.violations() == {}
