import random
from copy import copy

import grpc
import pytest

from benefits.client import Refused
from tests.harness.hostile import hostile_request
from tests.harness.populated import contents_query, ids_on_file, populate
from tests.harness.rpcs import invoke, methods_of, request_type_of, rule_of

FAULTS = (grpc.StatusCode.INTERNAL, grpc.StatusCode.UNKNOWN)
TRIES = 40
LIST_EXCEPTIONS_FIRST = ("AdjustExceptions", "WaiveExceptions")


def answer_to(channel, method, request):
    try:
        return invoke(channel, method, request.SerializeToString())
    except Refused as refusal:
        return refusal


def list_exceptions_for(channel, method, request):
    """An etag can be checked only against a queue that is up to date, so these calls list new
    exceptions even if they then refuse it. A preview lists the same ones, and nothing else."""
    if method.name in LIST_EXCEPTIONS_FIRST and request.etag:
        preview = copy(request)
        preview.etag, preview.validate_only = "", True
        answer_to(channel, method, preview)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["payments", "renewals"])
def test_no_hostile_request_is_a_fault_and_no_refusal_or_repeat_changes_anything(office, name):
    populate(office)
    server, rng = getattr(office, name), random.Random(1)
    ids, contents = ids_on_file(office.payments, office.renewals), contents_query(server)
    grants = server.runtime.access.permissions
    accepted = set()
    with server.connect_to_database() as db:
        for method in methods_of(server):
            channel = server.channel(
                min(grants[rule_of(method).permission].roles), "a-second-person"
            )
            for _ in range(TRIES if method.input_type.fields else 1):
                request = hostile_request(request_type_of(method), rng, ids)
                list_exceptions_for(channel, method, request)
                before = db.execute(contents).fetchone()
                answer = answer_to(channel, method, request)
                said = f"{method.name} answered {str(answer)[:2000]} to {str(request)[:2000]}"
                if isinstance(answer, Refused):
                    assert answer.reason, said
                    assert answer.code() not in FAULTS, said
                else:
                    accepted.add(method.name)
                    if not getattr(request, "request_id", ""):
                        continue
                    before = db.execute(contents).fetchone()
                    assert answer_to(channel, method, request) == answer, said
                assert db.execute(contents).fetchone() == before, said

    # Otherwise the requests would be too wild to test anything behind the parser.
    assert len(accepted) > len(methods_of(server)) / 2
