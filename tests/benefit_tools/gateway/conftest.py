import pytest

from tests.harness.gateway import running_gateway


@pytest.fixture
def http(deployment, tmp_path):
    addresses = [f"127.0.0.1:{deployment.ports[name]}" for name in ("payments", "renewals")]
    folder, port = tmp_path / "gateway", deployment.reserve_port()
    with running_gateway(folder, port, deployment.issuer, *addresses) as gateway:
        yield gateway
