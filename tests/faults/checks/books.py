"""The books match the bank: what the bank and the card system moved, against the servers."""

from collections import Counter, defaultdict

from tests.faults.client import word
from tests.faults.days import OPENING_DAY, month_text, parse
from tests.faults.model import FMAP_BASIS_POINTS, in_force
from tests.faults.receiver import cents

STATEMENT = "the books match the bank: a statement is not what moved"
BALANCE = "the books match the bank: what moved is not what is owed, plus debts"
OVERCLAIMED = "the books match the bank: the claim holds a day that was not owed"
UNDERCLAIMED = "the federal share follows each day's finding"
RATE = "the federal share is at the rate of the quarter of payment"


def of_payees(child):
    """What a payee has really had = what they are owed - what was waived + what they owe back."""
    case, due = child.case, Counter()
    for (_, place), amount in child.owed.items():
        due[case.payees[place]] += amount
    for each in child.all("ListPayments"):
        if each.one_off_kind and word(each) != "voided" and not _is_arrears(each):
            due[each.payee_id] += each.net_amount_cents + each.adjusted_cents
    due.subtract(_waived_and_never_paid(child))
    for debt in child.all("ListDebts"):
        due[debt.payee_id] += debt.balance_cents + debt.written_off_cents
    for payee_id in case.payees:
        moved, dates = child.everyones.moved[payee_id], {"paid_through": child.today}
        totals = case.office.admin.all(
            "ListPayeeTotals", payee_id=payee_id, paid_from=OPENING_DAY, **dates
        )
        if (stated := sum(each.paid_cents for each in totals)) != moved:
            yield STATEMENT, f"{payee_id} has had {moved}, and the statement says {stated}"
        if due[payee_id] != moved:
            yield BALANCE, f"{payee_id} has had {moved}, and the books come to {due[payee_id]}"


def _waived_and_never_paid(child):
    waived = Counter()
    for each in (payee for told in child.explanations.values() for payee in told.payees):
        waived[each.payee_id] += each.waived_cents
    return waived


def _is_arrears(one_off):
    return one_off.one_off_kind == "arrears"


def of_the_claim(child):
    """Which days a sum is for is certain only if this system has paid the month in full."""
    for month, explanation in child.explanations.items():
        claimed, eligible = child.claimed[month_text(month)], child.facts.ive_cents(month)
        is_paid_here = all(each.sent_cents == each.owed_cents for each in explanation.payees)
        if claimed > eligible or (claimed < eligible and is_paid_here):
            promise = OVERCLAIMED if claimed > eligible else UNDERCLAIMED
            yield (
                promise,
                f"{month:%Y-%m} has {eligible} of eligible days, and {claimed} is claimed",
            )


def of_the_federal_rate(child):
    """Cash is claimed at the FMAP of the day it went out. Any later change is at the rate of some
    day on which cash went out for that payment."""
    rates, totals = defaultdict(set), defaultdict(Counter)
    entries, sent = child.all("ListClaimEntries"), ("issued", "adjusted")
    for each in entries:
        if word(each, "cause") in sent and each.amount_cents > 0:
            rates[each.payment_id].add(in_force(FMAP_BASIS_POINTS, parse(each.posted_on)))
    for each in (each for each in entries if word(each, "funding") == "ive"):
        rate, right = each.ffp_rate_basis_points, rates[each.payment_id]
        if word(each, "cause") == "issued":
            right = {in_force(FMAP_BASIS_POINTS, parse(each.posted_on))}
        if rate not in right:
            yield RATE, f"{each.month} is claimed at {rate} on {each.posted_on}, not at {right}"
        totals[each.payment_id, rate].update(
            cents=each.amount_cents, share=each.federal_share_cents
        )
    for (key, rate), total in totals.items():
        if total["cents"] < 0 or abs(total["cents"] * rate - total["share"] * 10_000) > 5_000:
            yield RATE, f"{key} claims {total['share']} of {total['cents']} at {rate}"


def of_the_card(household):
    moved = sum(cents(row["amount"]) for row in household.rows)
    if (stated := sum(each.amount_cents for each in household.all("ListIssuances"))) != moved:
        yield STATEMENT, f"the card got {moved}, and the issuances come to {stated}"
    kept_back = sum(cents(row["offset"]) - cents(row["refund"]) for row in household.rows)
    collected = kept_back - household.everyones.moved[household.case.id]
    debts = household.all("ListDebts")
    stated = sum(
        each.overpaid_cents - each.written_off_cents - each.balance_cents for each in debts
    )
    if stated != collected:
        yield BALANCE, f"{collected} was collected, and the debts say {stated}"
