import time
from datetime import timedelta

import jwt
import pytest

from benefits.common.v1.operations_pb2 import GetStatusRequest
from benefits.common.v1.operations_pb2_grpc import OperationsServiceStub
from common.client import Reason, Refused, connect
from tests.harness.expect import eventually
from tests.harness.identity import RSA_KEY, claims, provider_token, publishing_keys


def answer_to(server, token):
    with connect(server.address, token, retry=False) as channel:
        try:
            OperationsServiceStub(channel).GetStatus(GetStatusRequest())
        except Refused as refusal:
            return Reason.Name(refusal.reason)
    return "OK"


def test_only_a_token_with_the_right_claims_is_believed(renewals):
    def signed(**changes):
        return jwt.encode(claims(**changes), renewals.issuer.private_key_file.read_bytes(), "EdDSA")

    assert answer_to(renewals, signed()) == "OK"
    for token in [
        signed(iss="another"),
        signed(aud="another"),
        signed(exp=None),
        signed(sub=None),
        signed(sub="system"),
        signed(sub="a\0b"),
        signed(roles="admin"),
        signed(nbf=time.time() + 600),
        jwt.encode(claims(), None, "none"),
        jwt.encode(claims(), "a shared secret of at least 32 bytes", "HS256"),
        jwt.encode(claims(), RSA_KEY, "RS256"),
        "not.a.token",
    ]:
        assert answer_to(renewals, token) == "TOKEN_INVALID"


def test_a_token_that_was_accepted_stops_working_when_it_expires(renewals):
    token = renewals.issuer.token("admin", ttl=timedelta(seconds=3))

    assert answer_to(renewals, token) == "OK"
    eventually(lambda: answer_to(renewals, token) == "TOKEN_EXPIRED")


@pytest.fixture
def jwks_url():
    with publishing_keys() as url:
        yield url


def test_keys_can_come_from_the_issuers_jwks(deployment, jwks_url):
    server = deployment.start("renewals", token_jwks_url=jwks_url, token_public_key_file=None)

    assert answer_to(server, provider_token()) == "OK"
    assert answer_to(server, provider_token("two")) == "TOKEN_INVALID"


def test_nobody_gets_in_while_the_issuers_keys_cannot_be_fetched(deployment):
    silent = f"http://127.0.0.1:{deployment.reserve_port()}/keys"
    server = deployment.start("renewals", token_jwks_url=silent, token_public_key_file=None)

    token = provider_token()
    assert answer_to(server, token) == "ISSUER_UNAVAILABLE"


def test_an_issuer_that_answers_with_a_web_page_is_unavailable(deployment, jwks_url):
    page = f"{jwks_url}/maintenance"
    server = deployment.start("renewals", token_jwks_url=page, token_public_key_file=None)

    token = provider_token()
    assert answer_to(server, token) == "ISSUER_UNAVAILABLE"
