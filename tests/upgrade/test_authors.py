from benefits.payments.v1.agreements_pb2 import AppendTermRevisionRequest
from tests.harness.agreements import ledger
from tests.harness.paying import approve, left_out
from tests.harness.payments import generate
from tests.upgrade.released import RECORDS, RELEASES, on

# Every name that the earlier releases kept with a child's facts.
AUTHORS = """
    SELECT child_id, created_by FROM subsidy_agreements
    UNION SELECT child_id, recorded_by FROM subsidy_agreement_terms
    UNION SELECT child_id, unnest(ARRAY[recorded_by, retracted_by])
    FROM subsidy_agreement_transitions
    UNION SELECT child_id, recorded_by FROM subsidy_paid_through_corrections
    UNION SELECT child_id, recorded_by FROM placement_events
    UNION SELECT child_id, recorded_by FROM ive_eligibility
    UNION SELECT child_id, unnest(ARRAY[scheduled_by, closed_by]) FROM scheduled_changes
"""


@on(*RELEASES)
def test_the_facts_on_file_get_their_authors(untouched):
    kept = {row for row in untouched.payments.sql(AUTHORS) if row[1]}

    assert len({author for _, author in kept}) > 1
    assert kept <= set(untouched.payments.sql("SELECT child_id, author FROM fact_authors"))


def test_whoever_imported_a_child_before_the_upgrade_approves_only_unchanged_months(upgraded):
    payments, ids = upgraded.payments, RECORDS.imported_agreement
    payments.set_today("2026-08-03")
    generate(payments)
    asked = {"child_id": ids.child_id, "month": "2026-08", "validate_only": True}
    assert approve(payments, "admin", **asked).approved_count == 1

    request = AppendTermRevisionRequest(
        agreement_id=ids.agreement_id, effective_date="2026-08-01", monthly_amount_cents=777_00
    )
    ledger(payments, "caseworker").AppendTermRevision(request)
    generate(payments)
    assert left_out(approve(payments, "admin", **asked)) == ["second_approver"]
