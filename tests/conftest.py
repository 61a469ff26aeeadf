import gc
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from benefit_tools.local.issuer import LocalIssuer
from benefit_tools.local.postgres import running_postgres

pytest.register_assert_rewrite("tests.harness")
# Read when gRPC is imported. Its fork handlers can crash a PostgreSQL that a test is starting.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"

from common.rpc import messages  # noqa: E402
from tests.harness import servers  # noqa: E402
from tests.harness.cli import Cli  # noqa: E402
from tests.harness.closures import Office  # noqa: E402
from tests.harness.deployment import Deployment, create_templates  # noqa: E402
from tests.harness.placeholders import WatchedChannel, watching_numbers  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A developer's own stack or collector must not leak into a test.
for variable in list(os.environ):
    if variable.startswith(("BENEFITS_", "OTEL_")) and variable != "BENEFITS_POSTGRES_VERSION":
        del os.environ[variable]


def pytest_collection_modifyitems(items):
    """These folders restore dumps and kill servers, so `make test-slow` runs all their tests."""
    names = "common/processes", "faults", "journeys", "upgrade"
    folders = [Path(__file__).parent / name for name in names]
    for item in items:
        if any(item.path.is_relative_to(each) for each in folders):
            item.add_marker("slow")


def pytest_collection_finish():
    """What is loaded by now lives to the end, and need not be searched for cycles."""
    gc.freeze()


@pytest.fixture(scope="session")
def placeholders_found():
    found, connect = set(), servers.connect
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(servers, "connect", lambda *a, **k: WatchedChannel(connect(*a, **k), found))
        patch.setattr(messages, "_converter", watching_numbers(messages._converter, found))
        yield found


@pytest.fixture(autouse=True)
def no_placeholders(placeholders_found):
    yield
    found = sorted(placeholders_found)
    placeholders_found.clear()
    assert not found, "These fields came back empty. Make each `optional`, and leave it unset."


@pytest.fixture(scope="session")
def postgres(tmp_path_factory):
    with running_postgres(tmp_path_factory.mktemp("cluster") / "postgres") as running:
        # Dropping a database waits for a checkpoint, and no test outlives a crash of the machine.
        with running.connect() as db:
            db.execute("ALTER SYSTEM SET fsync = off")
            db.execute("SELECT pg_reload_conf()")
        create_templates(running)
        yield running


@pytest.fixture(scope="session")
def issuer(tmp_path_factory):
    issuer = LocalIssuer(tmp_path_factory.mktemp("issuer"))
    issuer.ensure_keys()
    return issuer


@pytest.fixture
def deployment(postgres, issuer, tmp_path):
    with Deployment(postgres, issuer, tmp_path) as deployment:
        yield deployment


@pytest.fixture
def payments(deployment):
    """The payments server for Georgia, on an empty database, at noon on 2026-03-15."""
    return deployment.start("payments")


@pytest.fixture
def renewals(deployment):
    """The renewals server, likewise."""
    return deployment.start("renewals")


@pytest.fixture
def office(deployment):
    """Both servers, each reaching the other through a proxy that a test can break."""
    return Office(deployment)


@pytest.fixture(params=["payments", "renewals"])
def each_server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def cli(deployment, monkeypatch, capsys):
    return Cli(deployment, monkeypatch, capsys)


@pytest.fixture(scope="session")
def benefits_command():
    """The installed command, for tests that run it as a process."""
    return Path(sys.executable).with_name("benefits")
