from base64 import b64encode

from tests.harness.agreements import csv_of, import_row
from tests.harness.expect import an_id

SNAP = "/v1/renewals/snap"


def test_a_household_is_closed_and_reopened_wholly_over_http(http, payments, renewals):
    household = an_id()

    def on(today):
        for server in ("financial", "renewals"):
            http("POST", f"/v1/{server}/test/clock", {"today": today})
        http("POST", "/v1/renewals/scheduler/run", {}, role="service")
        payments.follow_feed()

    def issued_cents():
        run = http("POST", "/v1/financial/snap/issuances:issue", {}).json
        return int(run["counters"]["generated_cents"])

    certification = {
        **{"household_id": household, "application_id": an_id(), "determination_id": an_id()},
        **{"certification_start_date": "2026-01-01", "certification_end_date": "2026-12-31"},
        **{"certification_type": "standard", "household_size": 2},
    }
    created = http("POST", f"{SNAP}/certifications", certification, status=201).json
    enrollment = {"certification_id": created["id"], "household_id": household}
    enrollment["monthly_allotment_cents"] = 300_00
    http("POST", "/v1/financial/snap/enrollments", enrollment, status=201)
    for day in ("2026-05-15", "2026-06-05", "2026-07-01"):
        on(day)
    assert http("POST", "/v1/adverse-actions/enact-sweep", {}).json["enacted"] == 1
    assert issued_cents() == 0

    on("2026-07-21")
    (report,) = http("GET", f"{SNAP}/periodic-reports?household_id={household}").json["items"]
    reopen, receipt = f"{SNAP}/periodic-reports/{report['id']}/reopen", {"form_kind": "528"}
    assert report["status"] == "terminated"
    http("POST", reopen, receipt | {"received_date": "2026-07-22"}, status=400)
    http("POST", reopen, {"received_date": "2026-07-21"}, status=422)
    assert http("POST", reopen, receipt | {"received_date": "2026-07-21"}).json["reopened_date"]
    http("POST", reopen, receipt | {"received_date": "2026-07-20"}, status=409)
    assert issued_cents() == 100_00


def test_a_file_is_imported_and_generated_over_http(http, payments):
    upload = [
        {"chunk": {"data": b64encode(csv_of([import_row()])).decode()}, "paid_through": "2026-02"}
    ]

    report = http("POST", "/v1/financial/subsidy-agreements:import", upload).json
    run = http("POST", "/v1/financial/subsidy-payments/generate", {"month": "2026-03"}).json

    assert report["created_count"] == run["counters"]["generated"] == 1
    events = http("GET", "/v1/financial/events?types=financial.payment_created").json["items"]
    assert events[0]["data"]["month"] == "2026-03"
    assert http("GET", "/v1/financial/events", role="mailer").json["items"] == []


def test_the_trend_is_unavailable_until_a_refresh_runs_and_a_second_one_is_only_accepted(
    http, renewals
):
    trend, refresh = "/v1/renewals/caseload-trend?window=4w", "/v1/renewals/caseload-rollup/refresh"

    assert http("GET", trend, status=503).headers["retry-after"] == "60"
    with renewals.call().leased("caseload-rollup"):
        assert http("POST", refresh, {}, status=202).json["skipped"]
    http("POST", refresh, {})
    assert len(http("GET", trend).json["buckets"]) == 4
