import pytest

from tests.harness import agreements, paying
from tests.harness.agreements import create_agreement
from tests.harness.expect import an_id, assert_breaks
from tests.harness.paying import advance_all
from tests.harness.payments import generate, plant_perdiem
from tests.harness.placements import place
from tests.harness.sql import copy_of

FRESH = "gen_random_uuid()"
APPROVED = {"status": "'approved'", "approved_by": "'a'", "approved_at": "now()"}
ISSUED = {"status": "'issued'", "issued_by": "'a'", "issued_at": "now()"}
VOIDED = {
    "status": "'voided'",
    "voided_by": "'a'",
    "voided_at": "now()",
    "void_cause": "'placement_ended'",
}
APRIL = {"month": "'2026-04-01'", "period_start": "'2026-04-01'", "period_end": "'2026-04-30'"}
TAKE_OVER = """
    INSERT INTO placement_takeovers
    SELECT child_id, id, birth_date, foster_home_id, start_date, NULL, 0 FROM placements
"""


def subsidy(**changes):
    return copy_of("payments", "origin = 'agreement'", id=FRESH, **changes)


def perdiem(**changes):
    return copy_of("payments", "origin = 'placement'", id=FRESH, **changes)


def update(**changes):
    assignments = ", ".join(f"{name} = {value}" for name, value in changes.items())
    return f"UPDATE payments SET {assignments}"


BREAKERS = [
    ("payments_pkey", copy_of("payments")),
    ("payments_origin_exclusive", subsidy(placement_id=FRESH)),
    ("payments_origin_exclusive", subsidy(term_id="null")),
    ("payments_origin_exclusive", perdiem(case_id="null")),
    ("payments_origin_exclusive", perdiem(term_id=FRESH)),
    ("payments_type_fits_origin", perdiem(payment_type="'subsidy_sg'")),
    ("payments_positive_amount", perdiem(net_amount_cents=0)),
    ("payments_month_is_a_first", perdiem(month="'2026-02-28'")),
    ("payments_subsidy_calendar_month", subsidy(period_start="'2026-03-02'")),
    ("payments_subsidy_calendar_month", subsidy(period_end="'2026-03-30'")),
    ("payments_subsidy_unit_month", subsidy(day_count=31)),
    ("payments_subsidy_unit_month", subsidy(net_amount_cents=1)),
    ("payments_subsidy_never_ive", update(ive_eligible=True, ive_cents=1)),
    ("payments_perdiem_within_month", perdiem(month="'2026-04-01'")),
    ("payments_perdiem_days_times_rate", perdiem(day_count=9)),
    ("payments_perdiem_days_times_rate", perdiem(daily_rate_cents=1)),
    ("payments_perdiem_days_times_rate", perdiem(daily_rates_cents="ARRAY[2780, 2780]")),
    ("payments_ive_part_of_the_amount", perdiem(ive_cents=1)),
    ("payments_ive_part_of_the_amount", perdiem(ive_eligible=True, ive_cents=27801)),
    ("payments_keep_their_pricing", update(replaces_payment_id=FRESH)),
    ("payments_share_only_if_eligible", perdiem(ffp_rate_basis_points=6640)),
    ("payments_status_is_the_last_step", update(status="'approved'")),
    ("payments_skip_no_step", update(**ISSUED)),
    ("payments_steps_are_whole", update(approved_by="'a'")),
    ("payments_steps_are_whole", subsidy(**VOIDED | {"void_cause": "null"})),
    ("payments_known_void_cause", update(**VOIDED | {"void_cause": "'whim'"})),
    ("payments_disbursed_voided_only_by_return", update(**APPROVED | ISSUED | VOIDED)),
    ("payments_one_subsidy_per_agreement_month_v2", subsidy()),
    ("payments_one_perdiem_per_placement_period", perdiem(**VOIDED)),
    ("payments_one_live_perdiem_per_placement_month", perdiem(revision=1)),
    ("payments_first_approval_is_whole", update(first_approved_by="'a'")),
    ("fact_authors_once", copy_of("fact_authors")),
    ("withdrawn_approvals_append_only", "DELETE FROM withdrawn_approvals"),
    ("placement_takeovers_pkey", f"{TAKE_OVER}; {TAKE_OVER}"),
    ("placement_takeovers_of_a_placement", TAKE_OVER.replace(" id,", f" {FRESH},")),
    (
        "subsidy_agreement_terms_set_something",
        copy_of("subsidy_agreement_terms", id=FRESH, sets_amount=False, sets_payee=False),
    ),
    ("runs_pkey", "INSERT INTO runs SELECT * FROM runs"),
    ("runs_known_kind", "UPDATE runs SET kind = 'bonus'"),
    ("runs_known_status", "UPDATE runs SET status = 'paused'"),
    ("runs_months_in_order", "UPDATE runs SET first_month = '2027-01-01'"),
    ("runs_one_running_per_kind", "UPDATE runs SET status = 'running'"),
    ("run_counters_pkey", "INSERT INTO run_counters SELECT * FROM run_counters"),
    ("run_counters_of_a_run", "DELETE FROM runs"),
]


@pytest.fixture(autouse=True)
def a_subsidy_and_a_perdiem(payments):
    create_agreement(payments)
    generate(payments)
    generate(payments)
    plant_perdiem(payments, an_id())


def test_each_constraint_refuses_what_would_break_it(payments):
    for constraint, statement in BREAKERS:
        assert_breaks(payments, constraint, statement)


def test_a_payment_cannot_cite_another_agreements_term(payments):
    other = create_agreement(payments)

    assert_breaks(payments, "payments_priced_by_own_term", subsidy(agreement_id=f"'{other.id}'"))


def test_a_disbursed_row_keeps_its_amount_payee_period_and_history(payments):
    advance_all(payments, "issued")

    for statement in (
        update(daily_rate_cents=1, gross_amount_cents=1, net_amount_cents=1),
        update(payee_id=FRESH),
        update(**APRIL),
        "DELETE FROM payments",
        "TRUNCATE payments CASCADE",
    ):
        assert_breaks(payments, "payments_keep_their_facts", statement)
    for statement in (
        "UPDATE payments SET status = 'approved', issued_by = NULL, issued_at = NULL",
        update(approved_by="'someone else'"),
    ):
        assert_breaks(payments, "payments_steps_are_final", statement)


def test_a_voided_row_never_comes_back(payments):
    payments.sql(update(**VOIDED))

    revived = "status = 'pending', voided_by = NULL, voided_at = NULL, void_cause = NULL"
    assert_breaks(payments, "payments_steps_are_final", f"UPDATE payments SET {revived}")


def test_two_subsidies_for_a_childs_month_are_reported(payments):
    assert payments.violations() == {}
    other = create_agreement(payments)

    payments.sql(subsidy(agreement_id=f"'{other.id}'", term_id=f"'{other.terms[0].id}'"))

    assert payments.violations() == {"multiple_subsidy_payments_same_child_month": 1}


def test_a_duplicate_perdiem_is_reported_if_its_index_is_ever_lost(payments):
    payments.sql(perdiem(**VOIDED, revision=1))
    assert payments.violations() == {}
    payments.sql("DROP INDEX payments_one_perdiem_per_placement_period")

    payments.sql(perdiem(**VOIDED))

    assert payments.violations() == {"perdiem_placement_duplicate": 1}


def test_the_audit_lists_no_payment_whose_difference_was_waived(priced):
    beside_per_diem, _ = paying.paid_subsidy(priced)
    place(priced, "2026-03-10", child_id=beside_per_diem.child_id)
    paid_twice, _ = paying.paid_subsidy(priced)
    agreements.retract(priced, paid_twice)
    paying.paid_subsidy(priced, child_id=paid_twice.child_id)
    assert priced.violations() == {
        "subsidy_perdiem_same_month_overlap": 1,
        "subsidy_disbursed_derivation_mismatch": 1,
        "multiple_subsidy_payments_same_child_month": 1,
    }

    for exception in paying.list_exceptions(priced):
        paying.forgive(priced, exception)

    assert priced.violations() == {}
