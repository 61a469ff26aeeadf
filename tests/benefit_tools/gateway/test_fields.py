import re
from base64 import b64encode
from contextlib import suppress

import pytest
from google.api import annotations_pb2

from tests.harness.agreements import create_agreement, csv_of, import_row
from tests.harness.rpcs import methods_of

GENERATE = "/v1/financial/subsidy-payments/generate"
IMPORT = "/v1/financial/subsidy-agreements:import"


def a_path_like(template):
    return re.sub(r"\{\w+\}", "1", template.replace("{program}", "wic"))


def upload(rows=1, **chunk):
    data = b64encode(csv_of([import_row() for _ in range(rows)])).decode()
    return {"chunk": {"data": data, **chunk}, "paid_through": "2026-02"}


def test_a_preview_that_is_asked_for_wrongly_creates_no_money(http, payments):
    create_agreement(payments)

    misspelt = http("POST", GENERATE, {"validate_onyl": True}, status=400)
    assert misspelt.headers["content-type"] == "application/problem+json"
    assert "validate_onyl" in misspelt.json["detail"]
    for body in (
        {"month": "2026-03", "dry_run": True},
        {"options": {"validate_only": True}},
        {"month": {"validate_only": True}},
        {"validate_only ": True},
        {"vérifier": True},
        '{"month": "2026-03",\n "preview"\n : true}',
        "{preview: true}",
        "{'preview': true}",
        "validate_only=true",
        [{"validate_only": True}],
        "{" * 1_000,
        '{"validate_only": true, "validateOnly": false}',
        '{"validate_only": false} {"validate_only": true}',
        {"validate_only": "yes"},
        {"validate_only": 0},
        {"validate_only": []},
    ):
        http("POST", GENERATE, body, status=400)
    http("POST", f"{GENERATE}?validate_onyl=true", {}, status=400)
    http("POST", f"{GENERATE}/", {"preview": True}, status=404)
    assert payments.value("SELECT count(*) FROM payments") == 0


def test_a_preview_may_be_asked_for_in_either_case_or_in_the_query(http, payments):
    create_agreement(payments)

    for query, body in [
        ("", {"validate_only": True}),
        ("", {"validateOnly": True}),
        ("?validate_only=true", {}),
        ("?validate_only=true", None),
    ]:
        assert http("POST", GENERATE + query, body).json["counters"]["generated"] == 1
    assert http("POST", f"{IMPORT}?validate_only=true", [upload()]).json["validate_only"]

    assert payments.value("SELECT count(*) FROM payments") == 0
    assert payments.value("SELECT count(*) FROM subsidy_agreements") == 1


def test_every_piece_of_an_import_is_checked_to_its_depth(http, payments):
    last = {"chunk": {"data": ""}}

    for pieces in (
        [upload() | {"dry_run": True}],
        [upload(validate_only=True)],
        [upload(more=True), last | {"dry_run": True}],
        [upload(more=True), last | {"validate_only": True}],
    ):
        http("POST", IMPORT, pieces, status=400)

    assert payments.value("SELECT count(*) FROM subsidy_agreements") == 0
    assert http("POST", IMPORT, [upload(5_000, more=True), last]).json["created_count"] == 5_000


def test_text_that_looks_like_a_field_is_only_text(http, payments):
    request_id = "\\\"dry_run\": {'a': 1}} \\"

    http("POST", "/v1/financial/batches:issue", {"request_id": request_id})


@pytest.mark.parametrize("name", ["payments", "renewals"])
def test_every_route_takes_its_own_fields_and_no_other(http, deployment, name):
    """Without a token, a request that the gateway lets through is refused by the server."""
    for method in methods_of(deployment.start(name)):
        rule = method.GetOptions().Extensions[annotations_pb2.http]
        for template in (each.post for each in (rule, *rule.additional_bindings)):
            if not template or template.startswith("/v1/renewals/") != (name == "renewals"):
                continue
            path = a_path_like(template)
            in_path = re.findall(r"\{(\w+)\}", template)
            own = dict.fromkeys(set(method.input_type.fields_by_name) - set(in_path))
            for body, status in (own, 401), (own | {"misspelt": 1}, 400):
                sent = [body] if method.client_streaming else body
                http("POST", path, sent, role=None, status=status)


def test_no_filter_may_be_empty_and_only_a_list_may_be_repeated(http, payments, renewals):
    """Without a token, a request that the gateway lets through is refused by the server."""
    for method in {*methods_of(payments), *methods_of(renewals)}:
        rule = method.GetOptions().Extensions[annotations_pb2.http]
        for template in filter(None, (each.get for each in (rule, *rule.additional_bindings))):
            path = a_path_like(template)
            for field in method.input_type.fields:
                name, value = field.name, "true" if field.type == field.TYPE_BOOL else "1"
                if field.enum_type:
                    value = field.enum_type.values[1].name
                starts_a_list = name in ("page_token", "cursor")
                http("GET", f"{path}?{name}=", role=None, status=401 if starts_a_list else 400)
                twice = f"{path}?{name}={value}&{field.json_name}={value}"
                http("GET", twice, role=None, status=401 if field.is_repeated else 400)

    reports = "/v1/renewals/snap/periodic-reports"
    for query in ("household_id", "householdId=&page_size=5", "household_id=1&household%5Fid=2"):
        assert http("GET", f"{reports}?{query}", status=400).json["detail"].startswith("household")
    assert (
        "twice" in http("GET", "/v1/renewals/snap/certifications/1?id=2", status=400).json["detail"]
    )
    http("POST", f"{GENERATE}?validate_only=true&validate_only=false", {}, status=400)
    http("POST", f"{GENERATE}?month=", {}, status=400)


def test_a_body_too_large_to_check_is_refused(http, payments):
    blank_rows = {"chunk": {"data": b64encode(b" " * 29_999 + b"\n").decode(), "more": True}}

    def padded(count):
        return [upload(more=True), *[blank_rows] * count, {"chunk": {}}]

    # Envoy may hang up before all of it has been sent.
    with suppress(ConnectionError):
        http("POST", IMPORT, padded(430), status=413)

    assert payments.value("SELECT count(*) FROM subsidy_agreements") == 0
    assert http("POST", IMPORT, padded(400)).json["created_count"] == 1


def test_a_misspelt_filter_in_the_body_of_a_get_does_not_list_everyone(http):
    refusal = http("GET", "/v1/financial/payments", {"mnth": "2026-03"}, status=400)

    assert "mnth" in refusal.json["detail"]
