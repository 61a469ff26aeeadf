from benefits.client import Reason
from benefits.payments.v1 import debts_pb2 as pb
from tests.harness.agreements import create_agreement
from tests.harness.debts import amend, confirm, get_debt, list_debts, plan, reverse
from tests.harness.enrollments import lost_months
from tests.harness.expect import refused
from tests.harness.paying import list_holds, paid_in, pay
from tests.harness.payments import generate
from tests.upgrade.released import RECORDS, RELEASE_0_2_0, on


def offsets_in(payments, month):
    payments.set_today(f"{month}-15")
    generate(payments)
    return pay(payments).offsets_cents


def test_an_overpayment_on_file_is_a_debt_from_which_nothing_is_taken_until_confirmed(upgraded):
    payments = upgraded.payments
    (debt,) = list_debts(payments, status=pb.DEBT_STATUS_UNCONFIRMED)
    assert (debt.payment_id, debt.balance_cents) == (RECORDS.overpaid.payment_id, 100_00)
    assert payments.violations()["debt_unconfirmed"] == 1
    create_agreement(payments, "2026-07-01", payee_id=debt.payee_id)
    plan(payments, debt, 80_00)
    assert offsets_in(payments, "2026-08") == 0

    with refused(Reason.INVALID_FIELD, "balance_cents"):
        confirm(payments, debt, 100_01)
    mistaken = confirm(payments, debt, 6_00).entries[-1]
    with refused(Reason.DEBT_STATE_CONFLICT):
        confirm(payments, debt, 60_00)
    undone = reverse(payments, mistaken)
    assert undone.status == pb.DEBT_STATUS_UNCONFIRMED
    right = confirm(payments, debt, 60_00).entries[-1]
    with refused(Reason.DEBT_STATE_CONFLICT, saying="confirmed again"):
        reverse(payments, undone.entries[-1])
    assert reverse(payments, reverse(payments, right).entries[-1]).status == pb.DEBT_STATUS_OWED

    assert offsets_in(payments, "2026-09") == 60_00
    assert get_debt(payments, debt).status == pb.DEBT_STATUS_SETTLED
    assert not [name for name in payments.violations() if name.startswith("debt")]


def test_a_return_from_before_the_upgrade_holds_nobody(upgraded):
    assert upgraded.payments.value("SELECT count(*) FROM batch_line_returns")
    assert list_holds(upgraded.payments, show_released=True) == []


@on(RELEASE_0_2_0)
def test_a_payee_with_several_plans_is_listed_and_the_largest_applies(upgraded, release):
    payments = upgraded.payments
    smaller = get_debt(payments, pb.Debt(id=release.records.debt_with_a_smaller_plan.debt_id))
    theirs = list_debts(payments, payee_id=smaller.payee_id)
    assert [debt.monthly_cents for debt in theirs] == [100_00] * 3
    assert payments.violations()["debt_plan_unconfirmed"] == 1
    assert paid_in(payments, smaller.payee_id) == 6140_00 - 120_00
    assert offsets_in(payments, "2026-11") == 100_00

    plan(payments, smaller, 160_00)

    assert "debt_plan_unconfirmed" not in payments.violations()


@on(RELEASE_0_2_0)
def test_a_households_debt_is_a_claim_of_its_own_and_a_waiver_stays_in_force(upgraded):
    payments = upgraded.payments
    (debt,) = (each for each in list_debts(payments) if each.household_id)
    assert (debt.claim_id, debt.HasField("discovered_on")) == (debt.id, False)
    waived = payments.value("SELECT household_id::text FROM snap_waivers")
    assert (waived, "2025-01") not in [(e.household_id, e.month) for e in lost_months(payments)]

    assert amend(payments, debt, withdraw=True).overpaid_cents == 0
