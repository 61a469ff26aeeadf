"""Reads through the RPCs that 0.2.0 added, and the months that its story added."""

import reads
from reads import ids_of


def read_everything(story):
    return reads.read_everything(story, [_payments], [_renewals])


def _payments(read, records):
    for kind in ("Handovers", "ScheduledChanges", "IveFindings", "Overissuances"):
        read(f"List{kind}")
    read("ListPayeeHolds", show_released=True)
    for debt in read("ListDebts"):
        read("GetDebt", id=debt["id"])
    read("GetClaimSummary", quarter="2026-Q4")
    read("ListClaimEntries", quarter="2026-Q4")
    for month in range(8, 11):
        read("GetPaymentSummary", month=f"2026-{month:02}")
    year = {"paid_from": "2026-01-01", "paid_through": "2026-12-31"}
    read("ListPayeeTotals", **year)
    read("ListStatementEntries", payee_id=records["debt_with_a_plan"]["payee_id"], **year)
    read("ListChildSummaries", child_ids=ids_of(records, "child_id"))
    read("ListBenefitSummaries", household_ids=ids_of(records, "household_id"))
    for name in ("pinned", "debt_with_a_plan", "arrears_by_hand", "line_returned"):
        read("ListChildHistory", child_id=records[name]["child_id"])
        read("ExplainChildMonth", child_id=records[name]["child_id"], month="2026-08")
    for name in ("cut_under_hearing", "mass_changed", "claimed_against", "months_lost"):
        read("ListBenefitHistory", household_id=records[name]["household_id"])


def _renewals(read, records):
    read("ListAssignments")
    read("ListHouseholdSummaries", household_ids=ids_of(records, "household_id"))
    read("ListRecertifications", household_id=records["recertifying"]["household_id"])
    read("GetRecertification", id=records["recertifying"]["recertification_id"])
    read("GetRecertificationSummary", first_month="2026-08", last_month="2026-10")
    for name in ("closure_under_hearing", "closure_lost", "taken_over", "vetoed"):
        read("ListHouseholdHistory", household_id=records[name]["household_id"])
