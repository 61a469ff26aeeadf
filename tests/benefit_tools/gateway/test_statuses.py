from google.protobuf.json_format import MessageToDict

from tests.harness.certifications import certification_request, certify
from tests.harness.expect import an_id

CERTIFICATIONS = "/v1/renewals/snap/certifications"


def certification(**changes):
    return MessageToDict(certification_request(), preserving_proto_field_name=True) | changes


def assert_problem(reply, reason=None):
    assert reply.headers["content-type"] == "application/problem+json"
    assert (reply.json["status"], reply.json.get("reason")) == (reply.status, reason)
    assert reply.json["title"] != "Error"
    assert reply.json["detail"]


def test_each_answer_has_its_http_status_and_each_failure_is_a_problem(http, renewals):
    body = certification()
    created = http("POST", CERTIFICATIONS, body, status=201).json
    assert http("GET", f"{CERTIFICATIONS}/{created['id']}").json == created
    assert (created["certification_type"], created["status"]) == ("standard", "active")
    senior = http("POST", CERTIFICATIONS, certification(certification_type="senior"), status=201)
    assert senior.json["certification_type"] == "senior"

    bad_date = http("POST", CERTIFICATIONS, certification(certification_end_date='"'), status=400)
    assert_problem(bad_date, "INVALID_FIELD")
    assert bad_date.json["details"][1]["field_violations"][0]["field"] == "certification_end_date"
    assert_problem(
        http("GET", f"{CERTIFICATIONS}/{an_id()}", role=None, status=401), "TOKEN_MISSING"
    )
    assert_problem(
        http("POST", CERTIFICATIONS, body, role="auditor", status=403), "PERMISSION_DENIED"
    )
    assert_problem(http("GET", f"{CERTIFICATIONS}/{an_id()}", status=404), "NOT_FOUND")
    assert_problem(http("POST", CERTIFICATIONS, body, status=409), "CERTIFICATION_OVERLAP")


def test_what_envoy_refuses_by_itself_is_a_problem_too(http, renewals):
    assert_problem(http("POST", CERTIFICATIONS, certification(certification_type='é"'), status=422))
    assert_problem(http("POST", CERTIFICATIONS, "{not json", status=400))
    assert_problem(http("GET", f"{CERTIFICATIONS}?misspelt=1", status=400))
    assert_problem(http("GET", "/v1/renewals/nothing/here/at/all", status=404))
    assert_problem(http("GET", "/v1/financial/status", status=503))


def test_the_path_picks_the_server_for_the_services_that_both_have(http, payments, renewals):
    assert http("GET", "/v1/financial/status").json["server"] == "payments"
    assert http("GET", "/v1/renewals/status").json["server"] == "renewals"


def test_programs_and_buckets_are_plain_words_and_an_unknown_one_is_unprocessable(http, renewals):
    filings = {
        "interim-contacts": {"contact_method": "in_person"},
        "change-reports": {"change_type": "household_change"},
    }
    snap = {"certification_id": certify(renewals).id}
    for path, body in filings.items():
        other = body | {"household_id": an_id()}
        for program, sent in {"snap": body | snap, "tanf": other, "wic": other}.items():
            filed = http("POST", f"/v1/renewals/{program}/{path}", sent, role="service", status=201)
            assert filed.json["program"] == program
        for unknown in ("tanff", "99"):
            reply = http("POST", f"/v1/renewals/{unknown}/{path}", body | snap, status=422)
            assert reply.headers["content-type"] == "application/problem+json"

    trend = "/v1/renewals/caseload-trend"
    renewals.tick("caseload-rollup")
    days = http("GET", f"{trend}?window=3d&bucket=day&program=snap").json
    assert (days["bucket"], [each["count"] for each in days["buckets"]]) == ("day", [1, 1, 1])
    assert http("GET", trend).json["bucket"] == "week"
    for query in ("bucket=month", "bucket=9", "program=tanf", "program=snapp"):
        http("GET", f"{trend}?{query}", status=422)
