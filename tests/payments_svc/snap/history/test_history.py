from tests.harness import enrollments as snap
from tests.harness.expect import an_id


def test_a_households_history_tells_its_facts_notices_and_money_in_order(cli, office):
    payments = office.payments
    case = office.certification_of(office.closed_cycle())
    enrollment = snap.enrollment_of(payments, case)
    snap.issue(payments, "2026-05")
    snap.issue(payments, "2026-06")
    office.set_today("2026-07-22")
    snap.change_allotment(payments, enrollment, "2026-05", 200, last_month="2026-06")
    snap.change_allotment(payments, enrollment, "2026-09", 200)
    snap.allotment_hearing(payments, enrollment, "continue_benefits", sequence=2)
    snap.waive_month(payments, case, "2026-05")
    snap.establish(payments, case, "2026-06")
    office.set_today("2027-03-01")
    snap.decide_restoration(payments, snap.restore(payments, case, "2026-01"))

    command = f"payments enrollments history {case.household_id}"
    entries = cli(f"{command} --json", role="supervisor").json

    letters = [entry["summary"] for entry in entries if entry["kind"] == "amounts.noticed"]
    entries = [entry for entry in entries if entry["kind"] != "amounts.noticed"]
    assert "The household is told: $0.00 from 2026-07." in letters
    assert [entry["kind"] for entry in entries] == [
        *("enrollment.created", "adverse_action.scheduled", "adverse_action.enacted"),
        *("issuance.regular", "issuance.regular", "allotment.changed", "allotment.changed"),
        *("hearing.continue_benefits", "overissuance.waived"),
        *("debt.overpaid", "debt.noticed"),
        *("restoration.requested", "restoration.approved", "issuance.regular"),
    ]
    assert entries[3]["summary"] == "$300.00 for 2026-05, in hand-over 1 of 2026-07-21."
    limited = cli(command, role="regional_supervisor")
    assert ("debt." in limited.out, "debts.read" in limited.err) == (False, True)
    assert "Check the id" in cli(f"payments enrollments history {an_id()}", status=1).err
