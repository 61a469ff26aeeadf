"""What the servers say that a child is owed, against the model, and against what was sent."""

from collections import Counter

from tests.faults.client import word
from tests.faults.days import month_text

BY_THE_RULES = "what is owed follows the rules"
SUMS = "sent + waived = owed"
OVERPAYS = "no batch overpays"
WAIVED = "a waiver means what it says"

_ONE_PERSON_FORGIVES_CENTS = 100_00


def by_the_rules(child):
    for month, explanation in child.explanations.items():
        paid = [each for each in explanation.payments if word(each) in ("issued", "cleared")]
        kept = Counter()
        for each in (e for e in paid if e.placement_id):
            kept[each.payee_id] += each.net_amount_cents + each.adjusted_cents
        for each in (e for e in child.waived if e.placement_id and e.month == month_text(month)):
            kept[each.payee_id] += min(each.difference_cents, 0)
        per_diem = any(cents > 0 for cents in kept.values())
        stated = +Counter(
            {(word(e, "benefit"), e.payee_id): e.owed_cents for e in explanation.payees}
        )
        if stated != (owed := child.facts.owed(month, per_diem)):
            yield BY_THE_RULES, f"{month:%Y-%m} is owed {dict(owed)}, not {dict(stated)}"


def sent_or_waived(child):
    """The runbook has been followed by now, so nothing waits and nothing is still listed."""
    for month, explanation in child.explanations.items():
        short = Counter()
        for each in explanation.payees:
            sent = each.sent_cents + each.previous_system_cents + each.arrears_cents
            short[each.payee_id] += each.owed_cents - sent - each.waived_cents
        for payee_id in (each for each in short if each and short[each]):
            yield SUMS, f"{payee_id} is short by {short[payee_id]} for {month:%Y-%m}"


def waived_by_people(child):
    """No more counts as waived than people waived."""
    for month, explanation in child.explanations.items():
        for payee in (each for each in explanation.payees if each.waived_cents):
            theirs = child.waived_sums(month_text(month), payee.payee_id)
            same_way = sum(cents for cents in theirs if cents * payee.waived_cents > 0)
            if abs(payee.waived_cents) > abs(same_way):
                yield SUMS, f"{month:%Y-%m} counts {payee.waived_cents} as waived, of {theirs}"


def waivers_hold(child):
    """No run pays a month that is waived, and nobody forgives a large sum alone."""
    alone = Counter()
    for each in child.waived:
        if each.waiver_proposed_by in ("", each.waived_by):
            alone[each.payee_id] += max(-each.difference_cents, 0)
        if word(each, "kind").startswith("owed_"):
            record = each.agreement_id, each.placement_id
            for paid in child.all("ListPayments", month=each.month):
                is_later = paid.run_id and word(paid) != "voided" and paid.id > each.id
                if is_later and (paid.agreement_id, paid.placement_id) == record:
                    yield WAIVED, f"a run paid {each.month}, which is waived"
    for payee_id in (each for each in alone if alone[each] > _ONE_PERSON_FORGIVES_CENTS):
        yield WAIVED, f"{alone[payee_id]} was forgiven {payee_id} without a second person"


def overpaid_by(batch, office):
    """Asked before any fact changes again. Later, an excess would be listed like any other, and
    would become a debt that hid it."""
    for item in office.admin.all("ListBatchItems", batch_id=batch.id, with_particulars=True):
        if word(item, "kind") == "payment" and not item.one_off_kind:
            month = office.admin.call("ExplainChildMonth", child_id=item.child_id, month=item.month)
            benefit = "per_diem" if item.placement_id else "subsidy"
            for each in month.payees:
                is_theirs = (each.payee_id, word(each, "benefit")) == (item.payee_id, benefit)
                if is_theirs and each.sent_cents > each.owed_cents:
                    detail = f"{item.month} came to {each.sent_cents}, of {each.owed_cents} owed"
                    office.history.broke(OVERPAYS, detail, office.cases[item.child_id].life)
