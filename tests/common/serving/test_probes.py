"""What an orchestrator sees of a server, while it runs and as it stops."""

from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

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
from common.serving.server import RpcServer
from tests.harness.certificates import issue_certificate
from tests.harness.expect import eventually
from tests.harness.hangs import stalled_requests
from tests.harness.health import health_of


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
def test_health_calls_whose_request_never_comes_do_not_fail_a_probe(deployment, renewals, method):
    worker, probed = RpcServer(renewals.runtime), f"127.0.0.1:{deployment.reserve_port()}"
    served = f"127.0.0.1:{worker.start('127.0.0.1:0', health_address=probed)}"
    deployment.callback(worker.stop, 0)

    for address in (served, probed):
        with grpc.insecure_channel(address, LOCAL_OPTIONS) as channel, stalled_requests() as none:
            ask = channel.stream_stream(f"/grpc.health.v1.Health/{method}")
            stalled = [ask(none()) for _ in range(16)]

            eventually(lambda calls=stalled: any(call.done() for call in calls))
            assert health_of(address) == "SERVING"


def test_open_watches_hold_no_thread(renewals):
    with grpc.insecure_channel(renewals.address, LOCAL_OPTIONS) as channel:
        watches = [HealthStub(channel).Watch(HealthCheckRequest(), timeout=60) for _ in range(20)]

        assert {next(watch).status for watch in watches} == {HealthCheckResponse.SERVING}
        assert health_of(renewals.address) == "SERVING"


def test_idle_streams_do_not_hold_up_the_exit(renewals):
    worker, questions = RpcServer(renewals.runtime), SimpleQueue()
    address = f"127.0.0.1:{worker.start('127.0.0.1:0')}"
    with ThreadPoolExecutor(1) as thread, grpc.insecure_channel(address, LOCAL_OPTIONS) as channel:
        watch = HealthStub(channel).Watch(HealthCheckRequest(service="liveness"))
        reflection = ServerReflectionStub(channel).ServerReflectionInfo(iter(questions.get, None))
        questions.put(ServerReflectionRequest(list_services=""))
        assert next(watch).status == HealthCheckResponse.SERVING
        assert next(reflection).list_services_response.service

        thread.submit(worker.stop, 3600).result(60)

        questions.put(None)
        for stream in (watch, reflection):
            with pytest.raises(grpc.RpcError):
                next(stream)
