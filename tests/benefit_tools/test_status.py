def test_healthy_servers_need_no_attention(payments, renewals, cli):
    assert [each["server"] for each in cli("status --json").json] == ["payments", "renewals"]


def test_a_server_that_is_down_is_named_and_the_other_is_still_shown(renewals, cli):
    outcome = cli("status", status=1)

    assert "payments: The server cannot be reached" in outcome.err
    assert "daily-check" in outcome.out


def test_figures_that_are_running_out_and_a_failing_job_need_attention(payments, renewals, cli):
    renewals.set_today("2027-09-15")
    payments.sql("INSERT INTO job_results VALUES ('event-feed', NULL, 'UNAVAILABLE')")
    payments.sql("UPDATE feed_progress SET cursor_refused = true")

    concerns = cli("status", status=1).err

    assert "end on 2027-09-30" in concerns
    assert "payments: The job event-feed last failed with UNAVAILABLE" in concerns
    assert "benefits payments rewind-feed" in concerns


def test_a_server_does_not_pass_because_its_address_leads_to_the_other(renewals, cli, monkeypatch):
    monkeypatch.setenv("BENEFITS_PAYMENTS_ADDRESS", renewals.address)

    assert "payments: Its address leads to renewals" in cli("status", status=1).err
