from tests.harness.certifications import certify
from tests.harness.expect import an_id
from tests.harness.recertifications import ready


def test_a_late_application_is_denied_by_mistake_reopened_and_approved(renewals, cli):
    period = certify(renewals, end="2026-06-30")
    renewals.set_today("2026-07-16")
    case = ready(renewals, period, "2026-07-16")
    act = f"renewals recertifications act {case.id} --action"
    approve = (
        f"renewals recertifications approve {case.id} --determination {an_id()} --type abawd"
        " --end 2030-06-30 --size 3 --allotment 300 --farmworker"
    )

    assert cli(f"{act} expedite --json").json["decision_due_date"] == "2026-07-23"
    cli(f"{act} deny --reason ineligible")
    assert "--note is required" in cli(f"{act} reopen", status=1).err
    cli(f"{act} reopen --note 'It was the wrong case.'")
    assert "--confirm-long-period" in cli(approve, status=1).err
    cli(f"{approve} --confirm-long-period")

    new = cli(f"renewals certifications active {period.household_id} --json").json
    assert new["certification_start_date"] == "2026-07-01"
