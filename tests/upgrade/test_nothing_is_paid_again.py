"""The first closes after the upgrade send what the release still owed, and not a cent more."""

from benefits.client import all_items
from benefits.payments.v1.claims_pb2 import ListClaimEntriesRequest
from tests.harness import closures, enrollments, paying
from tests.upgrade.closing import close, issue_snap
from tests.upgrade.released import RECORDS, RELEASE_0_1_0, RELEASE_0_2_0, RELEASES, on

IN_THE_OPEN_BATCH = {
    ("imported_agreement", "2026-07"): 700_00,
    ("imported_placement", "2026-07"): 930_00,
    ("born_in_2000", "2026-07"): 1085_00,
    ("guardianship", "2026-07"): 700_00,
    ("returned", "2026-07"): 700_00,
}
STILL_DUE_TO_CAREGIVERS = {
    ("returned", "2026-06"): 700_00,
    ("top_up_unsent", "2026-03"): 25_00,
    ("approved", "2026-07"): 500_00,
    ("pending", "2026-07"): 450_00,
    ("not_generated", "2026-07"): 400_00,
}
# The interrupted run had reached `imported_household` and `vetoed`.
STILL_DUE_TO_HOUSEHOLDS = {
    ("reopened_with_a_gap", "2026-07"): 100_00,
    ("form_parked", "2026-07"): 300_00,
    ("form_unread", "2026-07"): 300_00,
    ("veto_parked", "2026-07"): 300_00,
    ("veto_unread", "2026-07"): 300_00,
    ("overissued", "2026-07"): 250_00,
    ("supplemented", "2026-07"): 340_00,
    ("reinstated", "2026-07"): 300_00,
    ("renewed", "2026-07"): 320_00,
}

# The line that came back under 0.2.0 is not among them, because its payee is held.
DUE_TO_CAREGIVERS = {
    RELEASE_0_1_0: IN_THE_OPEN_BATCH | STILL_DUE_TO_CAREGIVERS,
    RELEASE_0_2_0: {
        ("september_paid_in_october", "2026-10"): 200_00,
        ("approved_in_october", "2026-10"): 500_00,
        ("pending_in_october", "2026-10"): 450_00,
    },
}
DUE_TO_HOUSEHOLDS = {
    RELEASE_0_1_0: STILL_DUE_TO_HOUSEHOLDS,
    RELEASE_0_2_0: {("not_issued", "2026-10"): 400_00},
}
LEFT_FOR_A_PERSON = {
    RELEASE_0_1_0: {
        "payments.debt_unconfirmed": 1,
        "payments.placement_awaiting_activation": 1,
        "payments.placement_facts_impossible": 1,
        "payments.subsidy_disbursed_derivation_mismatch": 3,
        "both.enrolled_but_not_certified": 1,
        "both.issued_more_than_is_owed": 2,
    },
    RELEASE_0_2_0: {
        "payments.debt_plan_unconfirmed": 1,
        "payments.debt_unconfirmed": 1,
        "payments.payee_on_hold": 1,
        "payments.placement_awaiting_activation": 1,
        "payments.placement_facts_impossible": 1,
        "payments.subsidy_disbursed_derivation_mismatch": 18,
        "payments.subsidy_raise_pinned": 1,
        "renewals.reopened_reports_are_processed_on_time": 1,
        "both.enrolled_but_not_certified": 2,
        "both.issued_more_than_is_owed": 6,
        "both.owed_before_the_window": 1,
    },
}
OVERISSUED_BY_0_1_0 = {("retracted", "2026-03", 300_00), ("overissued", "2026-04", 50_00)}
OVERISSUED = {
    RELEASE_0_1_0: OVERISSUED_BY_0_1_0,
    RELEASE_0_2_0: OVERISSUED_BY_0_1_0
    | {("retracted_today", f"2026-{month:02}", 400_00) for month in (7, 8, 9, 10)},
}


def entries_of(payments, name, quarter):
    request = ListClaimEntriesRequest(quarter=quarter, child_id=getattr(RECORDS, name).child_id)
    return all_items(paying.paying(payments).ListClaimEntries, request)


@on(*RELEASES)
def test_caregivers_are_sent_what_was_still_due_once(upgraded, release):
    sent = close(upgraded)

    assert sent == DUE_TO_CAREGIVERS[release]
    if release is RELEASE_0_1_0:
        totals = {batch.id: batch.total_cents for batch in paying.list_batches(upgraded.payments)}
        assert totals[RECORDS.open_batch.batch_id] == sum(sent.values())
    assert close(upgraded) == {}


@on(*RELEASES)
def test_households_are_issued_what_was_still_due_once(upgraded, release):
    assert issue_snap(upgraded) == DUE_TO_HOUSEHOLDS[release]
    assert issue_snap(upgraded) == {}


def test_parked_and_unread_events_take_effect_and_keep_their_households_in_benefit(upgraded):
    payments, renewals = upgraded.payments, upgraded.renewals
    assert [server.status().feed.parked_count for server in (payments, renewals)] == [1, 1]

    issue_snap(upgraded)

    assert [server.status().feed.parked_count for server in (payments, renewals)] == [0, 0]
    for ids in (RECORDS.form_parked, RECORDS.form_unread):
        assert closures.word(closures.action_of(payments, ids)) == "withdrawn"
    for ids in (RECORDS.vetoed, RECORDS.veto_parked, RECORDS.veto_unread):
        assert len(closures.redeterminations(renewals, household_id=ids.household_id)) == 1

    upgraded.set_today("2026-08-03")
    whole = dict.fromkeys(("imported_household", "vetoed", "reopened_with_a_gap"), 300_00)
    august = {name: cents for (name, _), cents in STILL_DUE_TO_HOUSEHOLDS.items()} | whole
    assert issue_snap(upgraded) == {(name, "2026-08"): cents for name, cents in august.items()}


@on(*RELEASES)
def test_the_audit_finds_only_what_the_release_left_for_a_person(upgraded, cli, release):
    close(upgraded)
    issue_snap(upgraded)

    households = release.names_by("household_id")
    counts = {each["name"]: int(each["violation_count"]) for each in cli("audit --json").json}
    assert {name: count for name, count in counts.items() if count} == LEFT_FOR_A_PERSON[release]
    assert {
        (households[each.household_id], each.month, each.issued_cents - each.owed_cents)
        for each in enrollments.overissuances(upgraded.payments)
    } == OVERISSUED[release]


def test_months_that_the_release_paid_by_its_rules_are_listed_and_its_quarters_stand(upgraded):
    payments = upgraded.payments
    quarters = [paying.claim(payments, quarter) for quarter in ("2026-Q1", "2026-Q2")]
    (unchanged,) = paying.list_exceptions(
        payments, child_id=RECORDS.raised_after_new_payee.child_id
    )

    close(upgraded)

    children = RELEASE_0_1_0.names_by("child_id")
    listed = {name: paying.exceptions(payments, child_id=key) for key, name in children.items()}
    over_age = listed.pop("born_in_2000")
    assert [cents for _, _, cents in over_age if cents] == [
        -35_00 * n for n in (31, 30, 31, 30, 31)
    ]
    assert {name: found for name, found in listed.items() if found} == {
        "payee_revised": [("2026-03", "unpaid_payee", 700_00), ("2026-03", "wrong_payee", -700_00)],
        "raised_after_new_payee": [
            ("2026-02", "pricing_mismatch", 100_00),
            ("2026-03", "unconfirmed_terms", 0),
        ],
        "top_up_unsent": [("2026-03", "pricing_mismatch", -25_00)],
        "rate_rose": [("2026-03", "pricing_mismatch", 300_00)],
        "rekeyed_and_paid_twice": [("2026-03", "paid_twice", -930_00)],
    }
    assert [paying.claim(payments, each.quarter) for each in quarters] == quarters
    restated = {
        name: sum(each.federal_share_cents for each in entries_of(payments, name, "2026-Q3"))
        for name in ("ive_lost", "ive_gained")
    }
    assert restated == {"ive_lost": -597_60, "ive_gained": 438_24}
    assert unchanged in paying.list_exceptions(payments)
