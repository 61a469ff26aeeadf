"""What the files keep back for debts."""

from collections import Counter

from tests.faults.checks.writes import TWO_PEOPLE
from tests.faults.client import word
from tests.faults.days import first_month_after_notice, month_after, parse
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
    """7 CFR 273.18(g): after notice, and never in a prorated month. A month's first issuance is
    reduced within the limit or the household's agreement. Only back benefits can lose more."""
    claim_of = {each.id: each.claim_id for each in household.all("ListDebts")}
    established = household.events("OverissuanceEstablished")
    noticed = {each.debt_id: parse(each.noticed_on) for each in established}
    intentional = {
        each.debt_id
        for each in (*established, *household.events("OverissuanceAmended"))
        if word(each, "cause") == "intentional_violation"
    }
    plans = [each for each in household.case.writes if each.method == "RecordRepaymentPlan"]
    requests = (each for each in household.case.writes if each.method == "RequestRestoration")
    restored = {month for each in requests for month in each.response.months}
    for row in (each for each in household.rows if cents(each["offset"])):
        claims = {claim_of[each] for each in row["debt_ids"].split()}
        month, sent_on = parse(row["month"]), parse(row["handover_date"])
        is_late = month < sent_on.replace(day=1)
        # Only a restoration issues a month that is too old for a run.
        is_restored = month < month_after(sent_on, -12) or row["month"] in restored
        is_back = is_late and (row["sequence"] != "1" or is_restored)
        figure = 20 if intentional & claims else 10
        limits = [max(figure, cents(row["monthly_allotment"]) * figure // 100_00) * 100]
        limits += [
            each.fields["monthly_cents"]
            for each in plans
            if each.day <= sent_on and each.response.claim_id in claims
        ]
        if not is_back and cents(row["offset"]) > max(limits):
            yield KEPT_BACK, f"{row['month']} is reduced by {row['offset']}"
        taken_in = sent_on if is_back else month
        if any(taken_in < first_month_after_notice(noticed[each]) for each in claims):
            yield KEPT_BACK, f"{row['month']} is reduced too soon after its notice"
        if row["first_covered_day"] != str(month) or not (is_back or row["sequence"] == "1"):
            yield KEPT_BACK, f"{row['month']} is reduced in an initial month or its own supplement"


def waived_by_enough_people(household):
    """7 CFR 273.18(e)(2)(ii): no one person waives more than $125."""
    for write in (each for each in household.case.writes if each.method == "WaiveMonth"):
        waiver = write.response
        claimed = sum(
            each.amounts_cents[list(each.months).index(waiver.month)]
            for each in household.events("OverissuanceEstablished")
            if waiver.month in each.months
        )
        is_alone = waiver.waived_by and waiver.proposed_by in ("", waiver.waived_by)
        if is_alone and waiver.issued_cents - waiver.owed_cents - claimed > 125_00:
            yield TWO_PEOPLE, f"{waiver.waived_by} waived {waiver.month} alone"
