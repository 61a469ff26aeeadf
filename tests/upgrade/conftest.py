from itertools import product

import pytest

from benefit_tools.local.stack import PEERS
from tests.harness.closures import Office
from tests.harness.server_holds import last_handover_of, lift_hold
from tests.upgrade.released import RELEASE_0_1_0, RELEASES, UpgradedDeployment


@pytest.fixture(scope="session")
def released_templates(postgres):
    """The databases that `Release.as_released` and `Release.as_upgraded` name."""
    for release, name in product(RELEASES, PEERS):
        release.create_templates(postgres, name)


@pytest.fixture
def release():
    """A test names others with `@on(...)`."""
    return RELEASE_0_1_0


@pytest.fixture
def deployment(postgres, issuer, tmp_path, released_templates, release):
    """In this folder every server, and so `cli` too, is on a copy of the upgraded data."""
    with UpgradedDeployment(postgres, issuer, tmp_path, release) as deployment:
        yield deployment


@pytest.fixture
def untouched(deployment):
    """Both servers, just after the upgrade. On the data of 0.2.0, payments is still held."""
    return Office(deployment)


@pytest.fixture
def upgraded(untouched):
    """The same, once an operator has lifted the hold that the release left. No job has run yet."""
    payments = untouched.payments
    if payments.value("SELECT count(*) FROM server_holds WHERE lifted_at IS NULL"):
        lift_hold(payments, last_handover_of(payments))
    return untouched
