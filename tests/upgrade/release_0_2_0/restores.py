"""Restoring a server from a backup, as docs/restore.md says to."""

import os
import subprocess
import sys
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from saving import dump

from benefits.client import import_requests
from benefits.payments.v1.handovers_pb2 import ReadBackHandoverRequest
from benefits.payments.v1.handovers_pb2_grpc import HandoverServiceStub
from tests.harness.server_holds import last_handover_of, lift_hold


@contextmanager
def backed_up(story, server):
    """The server loses all that happens inside the block, except the time that passed."""
    deployment = story.office.deployment
    postgres, database = deployment.postgres, deployment.database(server.name)
    backup = dump(postgres, server)
    yield
    now = server.value("SELECT instant FROM test_clock")
    server.stop()
    with postgres.connect() as db:
        db.execute(f"DROP DATABASE {database} WITH (FORCE)")
    postgres.ensure_database(database, owner=server.name)
    server.sql(backup)
    server.start()
    server.set_now(now.isoformat())


def exported(story, handover_number):
    benefits, payments = Path(sys.executable).with_name("benefits"), story.payments
    access = {
        "BENEFITS_PAYMENTS_ADDRESS": payments.address,
        "BENEFITS_TOKEN": payments.issuer.token("admin"),
    }
    command = [benefits, "payments", "handovers", "export", str(handover_number), "--items"]
    return subprocess.check_output(command, env=os.environ | access)


def read_back(payments, file):
    requests = import_requests(ReadBackHandoverRequest(), BytesIO(file))
    payments.stub(HandoverServiceStub).ReadBackHandover(requests)


def lift(server):
    lift_hold(server, last_handover_of(server) if server.name == "payments" else None)
