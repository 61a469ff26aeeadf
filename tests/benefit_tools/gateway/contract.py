"""schemathesis finds no answer that breaks the OpenAPI document. `make test-http` runs this."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
from schemathesis.core.failures import FailureGroup

from benefit_tools.gateway.api import routes, shapes
from tests.harness.populated import ids_on_file, populate
from tests.harness.servers import token_for

CONFIGURATION = Path(__file__).with_name("schemathesis.toml")
# What `populate` has records of, for the parameters that a read requires and that are not ids.
ON_FILE = {
    **dict.fromkeys(["month", "first_month"], "2026-03"),
    **{"quarter": "2026-Q1", "program": "snap"},
    **{"paid_from": "2026-01-01", "paid_through": "2026-12-31"},
}
# Sent to every read that takes them. A preview of benefits needs a change or a closure.
ALWAYS = {"page_size": 1_000, "last_covered_day": "2026-12-31"}


@pytest.fixture(autouse=True)
def only_to_loopback(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture
def populated(office):
    populate(office)
    office.renewals.tick("caseload-rollup")
    return office


@pytest.fixture
def bearer(issuer):
    return f"Bearer {token_for(issuer, 'admin')}"


@pytest.fixture
def document(http):
    document = schemathesis.openapi.from_path(http.folder / "openapi.json")
    document.config.update(base_url=f"http://127.0.0.1:{http.port}")
    return document


@pytest.mark.timeout(900)
def test_no_generated_request_gets_an_answer_that_breaks_the_document(http, populated, bearer):
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "--config-file", CONFIGURATION),
        *("run", "openapi.json", "--url", f"http://127.0.0.1:{http.port}"),
        *("--header", f"Authorization: {bearer}"),
    ]
    # The clocks are set last: servers that disagree on the date refuse most of the rest.
    for choice in ("--exclude-path-regex", "--include-path-regex"):
        ran = subprocess.run(
            [*command, choice, "/test/clock$"],
            cwd=http.folder,
            env=os.environ | {"PYTHONHASHSEED": "0"},
            capture_output=True,
            text=True,
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        # A 401 or a 503 for everything would have kept to the document too.
        for server in ("financial", "renewals"):
            http("GET", f"/v1/{server}/status")


def test_every_read_of_real_records_keeps_to_the_document(document, populated, bearer):
    on_file = ids_on_file(populated.payments, populated.renewals)
    never_answered = []
    for route in (each for each in routes() if each.verb == "GET"):
        operation, answered = document[route.template]["GET"], False
        for values in _requests_for(route, on_file):
            in_path = {name: values.pop(name) for name in route.in_path}
            case = operation.Case(path_parameters=in_path, query=values)
            answer = case.call(headers={"authorization": bearer})
            operation.validate_response(answer)
            assert answer.status_code < 500
            answered |= answer.status_code == 200
        if not answered:
            never_answered.append(route.rpc)

    assert never_answered == []


def _requests_for(route, on_file):
    """With ids from each column that could hold the one that it needs."""
    fields = shapes()[route.request].fields
    needed = [field.name for field in fields if field.is_required or field.name in route.in_path]
    values = {name: ON_FILE[name] for name in needed if name in ON_FILE}
    values |= {field.name: ALWAYS[field.name] for field in fields if field.name in ALWAYS}
    for field in fields:
        if field.is_list and field.name in ("household_ids", "child_ids"):
            values[field.name] = sorted(_ids_named(field.name.removesuffix("s"), on_file))
    ids = [name for name in needed if name not in ON_FILE]
    without_an_id = [] if ids else [values]
    ids = ids or [field.name for field in fields if field.name == "household_id"]
    return without_an_id + [
        values | {name: each} for name in ids for each in sorted(_ids_named(name, on_file))
    ]


def _ids_named(name, on_file):
    columns = [ids for (_, column), ids in on_file.items() if column == name]
    return {end(ids) for ids in columns for end in (min, max)}


def test_an_answer_with_a_placeholder_would_be_found(document, renewals, bearer):
    operation = document["/v1/renewals/status"]["GET"]
    answer = operation.Case().call(headers={"authorization": bearer})
    operation.validate_response(answer)

    answer.content = json.dumps(answer.json() | {"today": ""}).encode()
    answer.clear_cache()

    with pytest.raises((AssertionError, FailureGroup)):
        operation.validate_response(answer)
