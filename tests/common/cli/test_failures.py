from tests.harness import recertifications
from tests.harness.agreements import csv_of
from tests.harness.certifications import certification_row, certify
from tests.harness.expect import an_id


def test_a_refusal_names_the_option_and_not_the_field(payments, cli):
    def refusal(command):
        return cli(f"payments {command}", status=1).err

    high = refusal("rates set --ages 0-to-5 --amount 300 --on 3/1/2026")
    assert "confirm it with --confirm-amount" in high
    assert refusal("issuances list --household 7").startswith("Error: --household must be a UUID")
    assert refusal("issuances issue --month 2099-01").startswith("Error: --month must")
    assert "--changes cannot be combined with month or --whole-window" in refusal(
        "issuances issue --changes --whole-window"
    )


def test_a_files_problems_tell_options_from_columns(payments, renewals, cli, tmp_path):
    rates, cases = tmp_path / "rates.csv", tmp_path / "cases.csv"
    rates.write_text("age_band,effective_date,daily_rate\n0_to_5,1/1/2026,300\n")
    cases.write_bytes(
        csv_of([certification_row(household_size="3", reports_handled_through="soon")])
    )

    high = cli(f"payments rates import {rates}", status=1).err
    bad = cli(f"renewals certifications import {cases} --reports-handled-through 2/2026", status=1)

    assert high.endswith("--confirm-amount\nError: Nothing was imported. The file has 1 problem.\n")
    assert bad.err.startswith("row 2, reports_handled_through must be a month")


def test_a_field_is_called_by_the_option_that_fills_it_whatever_their_names(renewals, cli):
    period = certify(renewals)
    renewals.set_today(period.certification_end_date)
    case = recertifications.file(renewals, period, period.certification_end_date)

    def refusal(command):
        return cli(f"renewals {command}", status=1).err

    missing = refusal(f"recertifications act {case.id} --action record_interview")
    assert missing.startswith("Error: --on is required with record_interview")
    assert refusal("recertifications get 7").startswith("Error: RECERTIFICATION_ID must be a UUID")
    assert refusal(f"recertifications list --office {'x' * 300}").startswith("Error: --office must")
    assert refusal(f"changes record {an_id()} --type income_change --income -5").startswith(
        "Error: --income must be from $0.00 to $1,000,000.00"
    )
