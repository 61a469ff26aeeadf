import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from benefits.client import Reason, Refused, aio, connect
from benefits.payments.v1.enrollments_pb2_grpc import EnrollmentServiceStub
from benefits.payments.v1.issuances_pb2 import IssueBenefitsRequest
from benefits.renewals.v1 import certifications_pb2 as pb
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from tests.harness.expect import an_id


class UnavailableOnce(grpc.GenericRpcHandler):
    def __init__(self):
        self.attempts = Counter()

    def service(self, details):
        def answer(_request, context):
            self.attempts[details.method] += 1
            if self.attempts[details.method] == 1:
                context.abort(grpc.StatusCode.UNAVAILABLE, "not yet")
            return b""

        return grpc.unary_unary_rpc_method_handler(answer)


def call_blocking(address, stub_type, method, request):
    with connect(address, "token") as channel:
        getattr(stub_type(channel), method)(request)


def call_in_a_loop(address, stub_type, method, request):
    async def call():
        async with aio.connect(address, "token") as channel:
            await getattr(stub_type(channel), method)(request)

    asyncio.run(call())


@pytest.mark.parametrize("call", [call_blocking, call_in_a_loop])
def test_only_a_call_that_is_safe_to_repeat_and_is_not_a_run_is_retried(call):
    flaky = UnavailableOnce()
    with ThreadPoolExecutor(1) as threads:
        server = grpc.server(threads, [flaky])
        address = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
        server.start()
        stub = CertificationServiceStub
        call(address, stub, "GetCertification", pb.GetCertificationRequest())
        with pytest.raises(Refused) as caught:
            call(address, stub, "CreateCertification", pb.CreateCertificationRequest())
        with pytest.raises(Refused):
            call(address, EnrollmentServiceStub, "IssueBenefits", IssueBenefitsRequest())
        server.stop(0).wait()

    assert list(flaky.attempts.values()) == [2, 1, 1]
    assert caught.value.reason == Reason.REASON_UNSPECIFIED


@pytest.mark.parametrize("is_quick", [True, False])
def test_a_future_gives_the_refusal_however_soon_it_comes(renewals, monkeypatch, is_quick):
    if is_quick:
        start = grpc._channel._UnaryUnaryMultiCallable.future

        def start_and_wait(*args, **options):
            future = start(*args, **options)
            future.code()
            return future

        monkeypatch.setattr(grpc._channel._UnaryUnaryMultiCallable, "future", start_and_wait)
    request = pb.GetCertificationRequest(id=an_id())

    future = renewals.stub(CertificationServiceStub).GetCertification.future(request)

    assert future.code() == grpc.StatusCode.NOT_FOUND
    assert future.exception().reason == Reason.NOT_FOUND
    with pytest.raises(Refused):
        future.result()


def test_a_call_without_a_timeout_gets_the_channels(renewals):
    token = renewals.issuer.token("admin")
    with (
        connect(renewals.address, lambda: token, timeout_seconds=0.5) as channel,
        renewals.connect_to_database() as db,
        db.transaction(),
    ):
        db.execute("LOCK snap_certifications")
        with pytest.raises(Refused) as caught:
            CertificationServiceStub(channel).GetCertification(
                pb.GetCertificationRequest(id=an_id())
            )

    assert caught.value.code() == grpc.StatusCode.DEADLINE_EXCEEDED
