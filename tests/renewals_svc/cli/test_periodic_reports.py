from benefits.renewals.v1 import periodic_report_events_pb2 as events
from tests.harness.certifications import certify

REPORTS = "renewals periodic-reports"


def test_a_report_is_worked_from_notice_to_completion(renewals, cli):
    certification = certify(renewals)
    renewals.set_today("2026-05-15")

    assert cli("renewals daily-check --json").json["pr_initial_notices"] == 1
    (cycle,) = cli(f"{REPORTS} list --household {certification.household_id} --json").json
    report = cycle["id"]
    assert "record_form" in cli(f"{REPORTS} get {report}").out
    cli(f"{REPORTS} record-form {report} --form 528 --incomplete --received 5/14/2026")
    assert report in cli(f"{REPORTS} list --status scheduled --status form_incomplete").out
    cli(f"{REPORTS} record-form {report} --form 528 --complete", role="caseworker")
    cli(f"{REPORTS} send-checklist {report} --reason discrepancy --due 2026-06-01")
    cli(f"{REPORTS} verify {report}")
    cli(f"{REPORTS} complete {report} --income '$3,000' --household-change 'A baby was born.'")

    (event,) = renewals.events(events.PeriodicReportProcessed)
    assert (len(event.change_report_ids), event.flagged_for_redetermination) == (2, True)
    assert "processed" in cli(f"{REPORTS} verify {report}", status=1).err
    retract = f"{REPORTS} correct-receipt {report} --reason Mistake --retract"
    assert "--retract must be complete" in cli(f"{retract} record_form", status=1).err
    assert "verified" in cli(f"{retract} complete").out


def test_a_skipped_daily_check_says_so(renewals, cli):
    with renewals.call().leased("daily-check"):
        assert "already running" in cli("renewals daily-check").out


def test_a_list_without_a_filter_says_what_to_give(renewals, cli):
    assert "--household is required, unless" in cli(f"{REPORTS} list", status=1).err
