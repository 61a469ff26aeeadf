from datetime import date
from types import SimpleNamespace

import pytest
from psycopg import Rollback
from psycopg.types.string import TextLoader

from payments_svc.snap.enrollments.store import changes_of
from payments_svc.snap.issuance.facts import load_households, load_stretches
from renewals_svc.certifications.eligibility import EligibilityCheck, check
from tests.harness.certifications import certify
from tests.harness.enrollments import change_allotment, enroll, issue
from tests.harness.expect import an_id, assert_breaks
from tests.harness.sql import copy_of

NEW_ID = "gen_random_uuid()"
ENROLLMENT = {"id": NEW_ID, "certification_id": NEW_ID}
CHANGE = {"sequence": "2"}
ISSUANCE = {"id": NEW_ID, "sequence": "2"}

BREAKS = {
    "enrollments_pkey": {"certification_id": NEW_ID},
    "enrollments_one_per_certification": {"id": NEW_ID},
    "enrollments_known_status": ENROLLMENT | {"status": "'paused'"},
    "enrollments_allotment_is_whole_dollars": ENROLLMENT | {"initial_allotment_cents": "150"},
    "enrollments_paid_through_is_a_month": ENROLLMENT | {"paid_through": "'2026-02-02'"},
    "enrollments_revision_is_positive": ENROLLMENT | {"lifecycle_revision": "0"},
    "allotment_changes_pkey": {},
    "allotment_changes_of_an_enrollment": {"enrollment_id": NEW_ID},
    "allotment_changes_from_a_month": CHANGE | {"effective_month": "'2026-02-02'"},
    "allotment_changes_in_whole_dollars": CHANGE | {"monthly_allotment_cents": "-100"},
    "issuances_pkey": {"sequence": "2"},
    "issuances_once": {"id": NEW_ID},
    "issuances_under_an_enrollment": ISSUANCE | {"enrollment_id": NEW_ID},
    "issuances_sequence_is_positive": ISSUANCE | {"sequence": "0"},
    "issuances_in_whole_dollars": ISSUANCE | {"amount_cents": "0"},
    "issuances_within_the_allotment": ISSUANCE | {"amount_cents": "90000"},
    "issuances_covered_in_their_month": ISSUANCE | {"first_covered_day": "'2026-04-01'"},
}
APPEND_ONLY = [
    "issuances_append_only",
    "allotment_changes_append_only",
    "household_paid_through_corrections_append_only",
]
HIDE_OTHER_INDEXES = """
    UPDATE pg_index AS other SET indisvalid = false FROM pg_index AS kept
    WHERE kept.indexrelid = %s::regclass AND other.indrelid = kept.indrelid
        AND other.indexrelid <> kept.indexrelid
"""
TABLES = ("enrollments", "allotment_changes", "issuances")


@pytest.fixture(autouse=True)
def one_of_each(payments, renewals):
    change_allotment(payments, enroll(payments, certify(renewals)), "2026-03", 400)
    issue(payments)


def test_each_constraint_refuses_a_row_that_breaks_it(payments):
    for constraint, changes in BREAKS.items():
        table = next(table for table in TABLES if constraint.startswith(table))
        assert_breaks(payments, constraint, copy_of(table, **changes))


def test_history_is_never_changed(payments):
    corrections = "household_paid_through_corrections"
    payments.sql(f"INSERT INTO {corrections} VALUES ({NEW_ID}, NULL, '2026-01-01', 'a', now())")

    for constraint in APPEND_ONLY:
        table = constraint.removesuffix("_append_only")
        assert_breaks(payments, constraint, f"UPDATE {table} SET household_id = {NEW_ID}")
        assert_breaks(payments, constraint, f"DELETE FROM {table}")
        assert_breaks(payments, constraint, f"TRUNCATE {table} CASCADE")


@pytest.mark.parametrize(
    ("invariant", "table", "changes"),
    [
        ("month_issued_within_its_allotment", "issuances", ISSUANCE),
        (
            "month_issued_within_its_allotment",
            "issuances",
            {
                "id": NEW_ID,
                "month": "'2026-02-01'",
                "first_covered_day": "'2026-02-01'",
                "sequence": "2",
            },
        ),
        ("issued_under_own_enrollment", "issuances", {"id": NEW_ID, "household_id": NEW_ID}),
        (
            "one_paid_through_per_household",
            "enrollments",
            ENROLLMENT | {"paid_through": "'2026-01-01'"},
        ),
    ],
)
def test_an_invariant_finds_what_no_constraint_can(payments, invariant, table, changes):
    new_run = {"run_id": NEW_ID} if table == "issuances" else {}
    payments.sql(copy_of(table, **changes, **new_run))

    assert payments.violations() == {invariant: 1} | dict.fromkeys(
        ["issuance_not_handed_over"] if new_run else [], 1
    )


def test_a_chunk_is_read_from_indexes_alone(payments, renewals):
    """A column that its index lacks costs a page for each row, which small tables never show."""
    ids = [payments.value("SELECT household_id::text FROM enrollments")]
    months = [date(2026, 3, 1)]
    asked = EligibilityCheck(tuple(ids), None, months[0])

    def ask(db):
        return check(SimpleNamespace(db=db, clock=renewals.runtime.clock), asked)

    reads = [
        (payments, "enrollments_by_household", lambda db: load_households(db, ids, {}, months[0])),
        (payments, "issuances_once", lambda db: load_stretches(db, ids, months, scattered=True)),
        (renewals, "snap_certifications_by_household", ask),
    ]
    for server, index, read in reads:
        assert f"Index Only Scan using {index} " in plans_by(server, index, read)


def plans_by(server, index, read):
    """The planner is left no other index, so the size of the tables has no say."""

    def execute(query, parameters, **_):
        lines.extend(line for (line,) in db.execute(f"EXPLAIN {query}", parameters))
        return db.execute(query, parameters)

    lines = []
    with server.connect_as_superuser() as db, db.transaction(force_rollback=True):
        db.adapters.register_loader("uuid", TextLoader)
        db.execute(HIDE_OTHER_INDEXES, [index])
        db.execute("SET LOCAL enable_seqscan = off; SET LOCAL enable_bitmapscan = off")
        read(SimpleNamespace(execute=execute))
    return "\n".join(lines)


def test_changes_are_not_found_by_a_plan_from_before_their_table_was_filled(payments):
    fill = """
        INSERT INTO allotment_changes
        SELECT gen_random_uuid(), id, 1, '2026-03-01', 100, NULL, 'a', now()
        FROM enrollments, generate_series(1, 3000)
    """
    scans = "SELECT pg_stat_get_xact_numscans('allotment_changes'::regclass)"
    with payments.call().transaction() as work:
        work.db.execute("ANALYZE allotment_changes")
        for _ in range(10):
            changes_of(work.db, [an_id()])
        work.db.execute(fill)
        before = work.db.execute(scans).fetchone()

        changes_of(work.db, [an_id()])

        assert work.db.execute(scans).fetchone() == before
        raise Rollback
