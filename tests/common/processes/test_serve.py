import json
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub

from benefits.client import LOCAL_OPTIONS, Reason, Refused
from benefits.common.v1.operations_pb2 import CheckInvariantsRequest, GetStatusRequest
from benefits.common.v1.operations_pb2_grpc import OperationsServiceStub
from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from tests.harness.certifications import certification_request
from tests.harness.expect import eventually, refused, wait_for_blocked
from tests.harness.health import health_of
from tests.harness.processes import is_alive
from tests.harness.servers import token_for

BLOCKED_CHECKS = """
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND wait_event_type = 'Lock'
        AND starts_with(ltrim(query, E' \\n'), 'WITH violations')
"""


def answers_bulk_calls(server):
    try:
        return server.violations() == {}
    except Refused:
        return False


def test_sigterm_lets_a_call_in_flight_finish_and_leaves_no_process(deployment):
    health_port = deployment.reserve_port()
    server = deployment.spawn("renewals", workers=2, drain_seconds=60, health_port=health_port)
    processes = server.processes()
    create = server.stub(CertificationServiceStub).CreateCertification
    with server.connect_to_database() as db, db.transaction():
        db.execute("LOCK request_results IN SHARE MODE")
        in_flight = create.future(certification_request(request_id="held"))
        wait_for_blocked(server)

        processes[0].terminate()
        eventually(lambda: health_of(server.address) == "UNREACHABLE")
        # The worker without a call exits, and may take a probe's connection with it.
        eventually(lambda: health_of(f"127.0.0.1:{health_port}") == "NOT_SERVING")
        eventually(lambda: health_of(f"127.0.0.1:{health_port}", service="liveness") == "SERVING")

    assert in_flight.result().id
    assert server.local.serving.process.wait(60) == 0
    assert len(processes) == 4
    assert not any(map(is_alive, processes))
    logged = [json.loads(line) for line in server.local.serving.log.read_text().splitlines()]
    assert "draining" in [entry["message"] for entry in logged]


def test_after_sigterm_a_server_says_it_is_not_ready_and_for_a_while_takes_calls(deployment):
    server = deployment.spawn("renewals", stop_notice_seconds=3600)
    deployment.callback(server.kill)
    with grpc.insecure_channel(server.address, LOCAL_OPTIONS) as channel:
        watch = HealthStub(channel).Watch(HealthCheckRequest(), timeout=60)
        assert next(watch).status == HealthCheckResponse.SERVING

        server.processes()[0].terminate()

        assert next(watch).status == HealthCheckResponse.NOT_SERVING
    assert health_of(server.address) == "NOT_SERVING"
    assert server.status().server == "renewals"


def test_calls_that_pile_up_during_a_stall_are_answered_or_refused_as_busy(deployment):
    server = deployment.spawn("renewals", max_reads_in_flight=16)
    worker, token = server.child("requests"), token_for(server.issuer, "admin")
    options = [*LOCAL_OPTIONS, ("grpc.use_local_subchannel_pool", 1)]
    with ExitStack() as opened:
        connections = [
            partial(
                OperationsServiceStub(opened.enter_context(channel)).GetStatus.future,
                GetStatusRequest(),
                metadata=[("authorization", f"Bearer {token}")],
                timeout=60,
            )
            for channel in (grpc.insecure_channel(server.address, options) for _ in range(30))
        ]
        for ask in connections:
            ask().result()
        worker.suspend()
        try:
            calls = [ask() for ask in connections * 50]
        finally:
            worker.resume()

        codes = {call.code() for call in calls}

    assert codes == {grpc.StatusCode.OK, grpc.StatusCode.RESOURCE_EXHAUSTED}


def test_bulk_work_has_a_lower_priority_than_requests(deployment):
    server = deployment.spawn("renewals")

    assert server.child("jobs").nice() == min(19, server.child("requests").nice() + 10)


def test_a_dead_child_is_restarted_and_none_outlives_the_supervisor(deployment):
    server = deployment.spawn("renewals")
    with refused(Reason.PERMISSION_DENIED):
        server.violations(role="caseworker")

    for child in server.processes()[1:]:
        child.kill()
    eventually(lambda: answers_bulk_calls(server), seconds=60)

    processes = server.processes()
    job_socket = Path(server.child("jobs").cmdline()[-1])
    processes[0].kill()
    eventually(lambda: not any(map(is_alive, processes)))
    assert not job_socket.parent.exists()


def test_a_bulk_call_that_the_job_process_cannot_answer_says_why_and_when_to_retry(deployment):
    server = deployment.spawn("renewals")
    check = server.stub(OperationsServiceStub).CheckInvariants
    supervisor, jobs = server.processes()[0], server.child("jobs")
    supervisor.suspend()
    try:
        with server.connect_to_database() as db, db.transaction():
            db.execute("LOCK snap_certifications")
            in_flight = check.future(CheckInvariantsRequest())
            eventually(lambda: server.value(BLOCKED_CHECKS))
            jobs.kill()

            assert Refused(in_flight.exception()).reason == Reason.RUN_INTERRUPTED
        with refused(Reason.RUN_INTERRUPTED) as caught:
            check(CheckInvariantsRequest())
    finally:
        supervisor.resume()

    assert caught.value.retry_after_seconds == 2
    eventually(lambda: answers_bulk_calls(server), seconds=60)
