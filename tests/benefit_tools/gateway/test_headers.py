from tests.harness.certifications import certify

CERTIFICATIONS = "/v1/renewals/snap/certifications"


def test_etag_and_if_match_carry_the_etag(http, renewals):
    path = f"{CERTIFICATIONS}/{certify(renewals).id}"
    seen = http("GET", path)
    assert seen.headers["etag"] == seen.json["etag"]

    def amend(if_match, status, **fields):
        body = {"household_size": 4, "reason": "Miscounted."} | fields
        return http("POST", f"{path}/amend", body, headers={"If-Match": if_match}, status=status)

    amended = amend(seen.headers["etag"], 200)
    stale = amend(seen.headers["etag"], 412, household_size=5).json
    assert (stale["reason"], stale["title"]) == ("ETAG_MISMATCH", "Precondition Failed")
    amend(seen.headers["etag"], 412, household_size=5, etag="")
    amend(seen.headers["etag"], 400, household_size=5, etag=amended.json["etag"])
    assert http("GET", path).headers["etag"] == amended.headers["etag"]
    amend(amended.headers["etag"], 200, household_size=5, etag=amended.json["etag"])
    amend("*", 200, household_size=6)
    listing = f"/v1/renewals/snap/households/{seen.json['household_id']}/certifications"
    assert "etag" not in http("GET", listing).headers
    assert (
        "If-Match"
        in http("POST", CERTIFICATIONS, {}, headers={"If-Match": '"a"'}, status=400).json["detail"]
    )


def test_if_match_needs_no_body(http, payments):
    path = "/v1/financial/batches:issue"
    etag = http("POST", path, {"validate_only": True}).headers["etag"]

    http("POST", path, headers={"If-Match": '"stale"'}, status=412)
    assert "etag" not in http("POST", path, headers={"If-Match": etag}).headers


def test_a_retry_with_the_same_idempotency_key_makes_one_change_report(http, renewals):
    path = f"{CERTIFICATIONS}/{certify(renewals).id}/change-report"

    def report(key, status=201, **fields):
        body = {"change_type": "income_change", "gross_monthly_income_cents": "100"} | fields
        return http("POST", path, body, headers={"Idempotency-Key": key}, status=status).json

    first = report('k"\\%1')
    assert report('"k"\\%1"') == first
    assert report("another", request_id='k"\\%1') == first
    assert report("another")["id"] != first["id"]
    assert report("another", 422, gross_monthly_income_cents="200")["reason"] == "REQUEST_ID_REUSED"
    assert "Idempotency-Key" in report("é", 400)["detail"]
