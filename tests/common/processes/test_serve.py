import json
from pathlib import Path

from benefits.renewals.v1.certifications_pb2_grpc import CertificationServiceStub
from common.client import Reason, Refused
from tests.harness.certifications import certification_request
from tests.harness.expect import eventually, refused, wait_for_blocked
from tests.harness.health import health_of
from tests.harness.processes import is_alive


def answers_bulk_calls(server):
    try:
        return server.violations() == {}
    except Refused:
        return False


def test_sigterm_lets_a_call_in_flight_finish_and_leaves_no_process(deployment):
    server = deployment.spawn("renewals", workers=2, drain_seconds=60)
    processes = server.processes()
    create = server.stub(CertificationServiceStub).CreateCertification
    with server.connect_to_database() as db, db.transaction():
        db.execute("LOCK request_results IN SHARE MODE")
        in_flight = create.future(certification_request(request_id="held"))
        wait_for_blocked(server)

        processes[0].terminate()
        eventually(lambda: health_of(server.address) == "UNREACHABLE")

    assert in_flight.result().id
    assert server.local.serving.process.wait(60) == 0
    assert len(processes) == 4
    assert not any(map(is_alive, processes))
    logged = [json.loads(line) for line in server.local.serving.log.read_text().splitlines()]
    assert "draining" in [entry["message"] for entry in logged]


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
