"""A term, a rate, a finding or a review that is retracted counts as if it had never been keyed."""

import pytest

from benefits.client import Reason
from benefits.payments.v1.agreements_pb2 import RunAgreementSweepRequest
from tests.harness.agreements import (
    create_agreement,
    ledger,
    list_agreements,
    reread,
    retract,
    retract_entry,
    review,
    revise,
    transition,
)
from tests.harness.expect import an_id, assert_breaks, refused
from tests.harness.paying import exceptions, paid_subsidy, pay
from tests.harness.payments import explain, live_payments
from tests.harness.placements import import_ive, import_rates, place, record_ive, set_rate
from tests.harness.sql import copy_of


def test_a_retracted_term_settles_what_it_listed_and_stops_no_backdated_one(payments, cli):
    agreement, _ = paid_subsidy(payments, "2026-01-01")
    wrong_payee = an_id()
    revise(payments, agreement, "2026-03-01", 900_00, payee_id=wrong_payee)
    assert exceptions(payments)

    cli(f"payments agreements retract {agreement.id} --term 2 --reason Slip")

    assert exceptions(payments) == list_agreements(payments, payee_id=wrong_payee) == []
    now = revise(payments, agreement, "2026-02-01", 800_00)
    assert (now.monthly_amount_cents, now.payee_id) == (800_00, agreement.payee_id)
    assert "Taken back: from 2026-03-01" in str(cli(f"payments history {now.child_id} --json").json)
    assert retract_entry(payments, agreement, term_revision=2) == now
    for fields in ({"term_revision": 1}, {}, {"term_revision": 3, "review_sequence": 1}):
        with refused(Reason.INVALID_FIELD, "term_revision"):
            retract_entry(payments, agreement, **fields)
    with refused(Reason.NOT_FOUND):
        retract_entry(payments, agreement, term_revision=9)


def test_a_term_that_leant_on_a_retracted_one_prices_nothing(payments):
    agreement = create_agreement(payments, "2026-03-01")
    revise(payments, agreement, "2026-01-01", 500_00, payee_id=an_id())
    revise(payments, agreement, "2026-02-01", payee_id=an_id())
    retract(payments, agreement)
    transition(payments, agreement, "active", "2026-01-01")

    retract_entry(payments, agreement, term_revision=2)

    owed = [explain(payments, agreement.child_id, f"2026-0{n}").owed_cents for n in (1, 2, 3)]
    assert owed == [0, 0, 700_00]


def test_a_retracted_rate_stops_no_backdated_one_and_no_old_file_brings_it_back(payments, cli):
    set_rate(payments, 30_00)
    stay = place(payments, "2026-03-01", "2026-03-11")
    pay(payments)
    wrong = set_rate(payments, 90_00, "2026-03-01")
    payments.tick("exception-lister")
    assert exceptions(payments) == [("2026-03", "pricing_mismatch", 600_00)]

    cli(f"payments rates retract --revision {wrong.revision} --reason Slip")
    payments.tick("exception-lister")

    assert exceptions(payments) == []
    set_rate(payments, 40_00, "2026-02-01")
    assert explain(payments, stay.child_id, "2026-03").owed_cents == 400_00
    (problem,) = import_rates(payments, "0_to_5,2026-03-01,90.00", validate_only=True).problems
    assert "retracted" in str(problem)
    assert set_rate(payments, 90_00, "2026-03-01").revision > wrong.revision


def test_a_retracted_finding_leaves_the_claim_and_stops_no_backdated_one(payments, cli):
    set_rate(payments, 30_00)
    stay = place(payments, "2026-03-01", "2026-03-11")
    record_ive(payments, stay.child_id, "2026-03-01")
    pay(payments)

    def retract_and_see(revision):
        cli(f"payments placements retract-ive {stay.child_id} --revision {revision} --reason Slip")
        return live_payments(payments)[0].ive_eligible

    claimed = "SELECT sum(amount_cents) FROM claim_entries WHERE funding = 'ive'"
    assert payments.value(claimed) == 300_00
    assert not retract_and_see(1)
    assert payments.value(claimed) == 0
    (note,) = import_ive(payments, f"{stay.child_id},yes,2026-03-01").notes
    assert "retracted" in note
    record_ive(payments, stay.child_id, "2026-03-01", eligible=False)
    record_ive(payments, stay.child_id, "2026-02-01")
    assert retract_and_see(2)


@pytest.mark.parametrize("reviewed_on", ["2026-03-15", "2026-03-20"])
def test_a_retracted_review_brings_back_its_due_date_and_the_suspension(payments, reviewed_on):
    def standing(agreement):
        steps = [
            (t.status, t.effective_date, t.cause)
            for t in agreement.transitions
            if not t.retracted_by
        ]
        return steps, agreement.status, agreement.next_review_due

    agreement = create_agreement(payments, "2025-03-01")
    ledger(payments).RunAgreementSweep(RunAgreementSweepRequest())
    before = standing(reread(payments, agreement))
    payments.set_today("2026-03-25")
    review(payments, agreement, completed_on=reviewed_on)
    review(payments, agreement)
    transition(payments, agreement, "terminated", "2026-03-25")

    with refused(Reason.INVALID_FIELD, "review_sequence"):
        retract_entry(payments, agreement, review_sequence=1)
    retract_entry(payments, agreement, review_sequence=2)
    with refused(Reason.TRANSITION_NOT_LATEST):
        retract_entry(payments, agreement, review_sequence=1)
    retract(payments, agreement)

    assert standing(retract_entry(payments, agreement, review_sequence=1)) == before
    assert review(payments, agreement, completed_on="2026-03-16").status == agreement.status


def test_the_database_keeps_a_retraction_whole_and_final(payments):
    agreement = review(payments, create_agreement(payments))
    set_rate(payments)
    record_ive(payments, agreement.child_id, "2026-01-01")
    assert_breaks(
        payments,
        "subsidy_agreement_terms_raise_only_the_amount",
        copy_of("subsidy_agreement_terms", id="gen_random_uuid()", revision=2, raise_cents=1),
    )

    for whole, final in [
        (
            "subsidy_agreement_terms_retraction_is_whole",
            "subsidy_agreement_terms_retraction_is_final",
        ),
        (
            "subsidy_agreement_reviews_retraction_is_whole",
            "subsidy_agreement_reviews_retraction_is_final",
        ),
        ("perdiem_rates_retraction_is_whole", "perdiem_rates_retraction_is_final"),
        ("ive_eligibility_retraction_is_whole", "ive_eligibility_retraction_is_final"),
    ]:
        update = f"UPDATE {whole.removesuffix('_retraction_is_whole')} SET retracted_by = 'a'"
        assert_breaks(payments, whole, update)
        payments.sql(f"{update}, retracted_at = now(), retraction_reason = 'By hand.'")
        assert_breaks(payments, final, update)
