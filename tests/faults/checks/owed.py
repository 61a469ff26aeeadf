"""What the servers say that a child is owed, against the model, and against what was sent."""

from collections import Counter

from tests.faults.client import word
from tests.faults.days import month_text

BY_THE_RULES = "what is owed follows the rules"
SUMS = "sent + waived = owed"
OVERPAYS = "no batch overpays"


def by_the_rules(child):
    for month, explanation in child.explanations.items():
        paid = [each for each in explanation.payments if word(each) in ("issued", "cleared")]
        per_diem = any(e.placement_id and e.net_amount_cents + e.adjusted_cents for e in paid)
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
            short[each.payee_id] += each.owed_cents - sent
        for each in child.waived:
            if each.month == month_text(month) and word(each, "kind") != "one_off_returned":
                short[each.payee_id] -= each.difference_cents
        for payee_id in (each for each in short if each and short[each]):
            yield SUMS, f"{payee_id} is short by {short[payee_id]} for {month:%Y-%m}"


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
