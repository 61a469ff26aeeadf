"""What an orchestrator sees of a server, while it runs and as it stops."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from queue import SimpleQueue
from threading import Thread

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest
from grpc_reflection.v1alpha.reflection_pb2_grpc import ServerReflectionStub

from benefits.client import LOCAL_OPTIONS
from benefits.common.v1.operations_pb2 import GetStatusRequest
from benefits.common.v1.operations_pb2_grpc import OperationsServiceStub
from common.processes.credentials import server_credentials
from common.serving import router, slow_callers
from common.serving.server import RpcServer
from tests.harness.certificates import issue_certificate
from tests.harness.hangs import stalled_requests
from tests.harness.health import health_of

SERVING = HealthCheckResponse.SERVING


def test_the_health_port_needs_no_tls_and_serves_nothing_else(deployment, tmp_path):
    tls = issue_certificate(tmp_path / "tls")
    server = deployment.start(
        "renewals",
        tls_cert_file=tls.cert_file,
        tls_key_file=tls.key_file,
        tls_client_ca_file=tls.ca_file,
    )
    probed = f"127.0.0.1:{deployment.reserve_port()}"
    worker = RpcServer(server.runtime)
    worker.start("127.0.0.1:0", server_credentials(server.settings), probed)
    deployment.callback(worker.stop, 0)

    assert health_of(probed) == health_of(probed, service="liveness") == "SERVING"
    with grpc.insecure_channel(probed, LOCAL_OPTIONS) as channel:
        asked = OperationsServiceStub(channel).GetStatus.future(GetStatusRequest())
        assert asked.code() == grpc.StatusCode.UNIMPLEMENTED


@pytest.mark.parametrize("method", ["Check", "Watch"])
def test_health_calls_whose_request_never_comes_do_not_fail_a_probe(
    deployment, renewals, method, monkeypatch
):
    monkeypatch.setattr(slow_callers, "REQUEST_SECONDS", 3600)
    worker, probed = RpcServer(renewals.runtime), f"127.0.0.1:{deployment.reserve_port()}"
    served = f"127.0.0.1:{worker.start('127.0.0.1:0', health_address=probed)}"
    deployment.callback(worker.stop, 0)

    for address in (served, probed):
        with ExitStack() as stack:
            nothing, stalled = stack.enter_context(stalled_requests()), []
            for _ in range(4):
                channel = stack.enter_context(grpc.insecure_channel(address, LOCAL_OPTIONS))
                ask = channel.stream_stream(f"/grpc.health.v1.Health/{method}")
                stalled += [ask(nothing()) for _ in range(8)]
                assert HealthStub(channel).Check(HealthCheckRequest(), timeout=60).status == SERVING

            assert not any(call.done() for call in stalled)


def test_watches_that_open_and_close_at_the_same_time_do_not_hang_the_server(renewals):
    def watch_briefly(_):
        watch = health.Watch(HealthCheckRequest(), timeout=10)
        status = next(watch).status
        watch.cancel()
        return status

    with grpc.insecure_channel(renewals.address) as channel, ThreadPoolExecutor(8) as threads:
        health = HealthStub(channel)
        assert set(threads.map(watch_briefly, range(400))) == {SERVING}


def test_a_server_that_could_not_start_a_thread_goes_on_taking_calls(renewals, monkeypatch):
    def fail(_thread):
        raise RuntimeError("can't start new thread")

    worker = RpcServer(renewals.runtime)
    address = f"127.0.0.1:{worker.start('127.0.0.1:0')}"
    with grpc.insecure_channel(address, LOCAL_OPTIONS) as channel:
        check = HealthStub(channel).Check
        with monkeypatch.context() as patch:
            patch.setattr(router, "Thread", type("Thread", (Thread,), {"start": fail}))
            unanswered = check.future(HealthCheckRequest(), timeout=1)
            assert unanswered.code() == grpc.StatusCode.DEADLINE_EXCEEDED

        assert check(HealthCheckRequest(), timeout=10).status == SERVING
    worker.stop(0)


def test_an_unknown_service_is_answered_as_the_health_protocol_says(renewals):
    with grpc.insecure_channel(renewals.address, LOCAL_OPTIONS) as channel:
        health, asked = HealthStub(channel), HealthCheckRequest(service="nonesuch")

        assert health.Check.future(asked).code() == grpc.StatusCode.NOT_FOUND
        assert next(health.Watch(asked)).status == HealthCheckResponse.SERVICE_UNKNOWN


def test_open_watches_do_not_delay_a_probe(renewals):
    with grpc.insecure_channel(renewals.address, LOCAL_OPTIONS) as channel:
        watches = [HealthStub(channel).Watch(HealthCheckRequest(), timeout=60) for _ in range(20)]

        assert {next(watch).status for watch in watches} == {SERVING}
        assert health_of(renewals.address) == "SERVING"


def test_idle_streams_do_not_hold_up_the_exit(renewals):
    worker, questions = RpcServer(renewals.runtime), SimpleQueue()
    address = f"127.0.0.1:{worker.start('127.0.0.1:0')}"
    with ThreadPoolExecutor(1) as thread, grpc.insecure_channel(address, LOCAL_OPTIONS) as channel:
        watch = HealthStub(channel).Watch(HealthCheckRequest(service="liveness"))
        reflection = ServerReflectionStub(channel).ServerReflectionInfo(iter(questions.get, None))
        questions.put(ServerReflectionRequest(list_services=""))
        assert next(watch).status == SERVING
        assert next(reflection).list_services_response.service

        thread.submit(worker.stop, 3600).result(60)

        questions.put(None)
        for stream in (watch, reflection):
            with pytest.raises(grpc.RpcError):
                next(stream)
