"""What the files keep back for debts."""

from collections import Counter

from tests.faults.client import word
from tests.faults.days import first_month_after_notice, parse
from tests.faults.receiver import cents

KEPT_BACK = "no more is kept back than was agreed or noticed"


def off_plan(records):
    """Each offset is the least of the balance, the rest of the payee's plan, and the line."""
    offsets = []
    for files in records.batch_files:
        then, month = records.finance.before_batch[files.id], files.items[0]["handover_date"][:7]
        this_month, lines, taken, due = Counter(), Counter(), Counter(), Counter()
        for line, earlier_month, amount in offsets:
            if earlier_month == month and line not in then.returned_lines:
                this_month[line[1]] += amount
        for row in files.items:
            if row["kind"] == "offset":
                taken[row["debt_id"]] -= cents(row["amount"])
                line = files.id, row["payee_id"]
                offsets.append((line, month, -cents(row["amount"])))
            elif row["kind"] != "refund":
                lines[row["payee_id"]] += cents(row["amount"])
        for debt in then.debts:
            of_plan = debt.monthly_cents - this_month[debt.payee_id]
            due[debt.id] = max(0, min(debt.balance_cents, of_plan, lines[debt.payee_id]))
            lines[debt.payee_id] -= due[debt.id]
            this_month[debt.payee_id] += due[debt.id]
        for debt_id in (taken - due) + (due - taken):
            yield f"{debt_id}: {taken[debt_id]} taken in {files.number}, not {due[debt_id]}"


def reduced_within_the_rule(household):
    """7 CFR 273.18(g)(1): after notice, within the limit, and never in a prorated month."""
    established = household.events("OverissuanceEstablished")
    noticed = {each.debt_id: parse(each.noticed_on) for each in established}
    intentional = {
        each.debt_id
        for each in (*established, *household.events("OverissuanceAmended"))
        if word(each, "cause") == "intentional_violation"
    }
    for row in (each for each in household.rows if cents(each["offset"])):
        debt_ids, month = row["debt_ids"].split(), parse(row["month"])
        figure = 20 if intentional.intersection(debt_ids) else 10
        limit = max(figure, cents(row["monthly_allotment"]) * figure // 100_00) * 100
        if cents(row["offset"]) > limit:
            yield KEPT_BACK, f"{row['month']} is reduced by {row['offset']}"
        if any(month < first_month_after_notice(noticed[each]) for each in debt_ids):
            yield KEPT_BACK, f"{row['month']} is reduced too soon after its notice"
        if row["sequence"] != "1" or row["first_covered_day"] != str(month):
            yield KEPT_BACK, f"{row['month']} is reduced in a supplement or an initial month"
