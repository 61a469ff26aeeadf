import ast
from dataclasses import replace
from pathlib import Path

import pytest

from tests.faults.calm import CalmWorld
from tests.faults.client import WRITES
from tests.faults.cluster import running_cluster
from tests.faults.repertoire import EXCUSED
from tests.faults.report import failure_report
from tests.faults.simulation import Plan, simulate
from tests.faults.stormy import StormyWorld
from tests.harness.deployment import Deployment

FOLDER = Path(__file__).parent
CALM = Plan(seed=1, months=6, lives=40)
# With the faults that cost no start of a process, and no wait for a bound.
STORMY = Plan.stormy(
    seed=1,
    months=3,
    lives=16,
    faults=25,
    outages=("kill_postgres", "fill_the_disk_of_the_tables"),
    wrong_clocks=("set_a_database_wrong", "set_both_wrong"),
    disasters=("lose_a_lease", "restore_payments"),
)

pytestmark = pytest.mark.timeout(900)


def nodes_of(*paths):
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text()))]


def test_every_write_is_in_the_repertoire_or_excused():
    clients = ["bank", "finance", "receiver", "runbook", "simulation"]
    steps = set(FOLDER.glob("repertoire/*.py")) - {FOLDER / "repertoire/__init__.py"}
    nodes = nodes_of(*steps, *(FOLDER / f"{name}.py" for name in clients))
    made = {node.value for node in nodes if isinstance(node, ast.Constant)}

    assert WRITES - made == EXCUSED.keys()


def test_the_model_imports_nothing_from_the_product():
    nodes = nodes_of(FOLDER / "model.py", FOLDER / "days.py")

    assert not [node for node in nodes if isinstance(node, ast.Import)]
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert imported == {"collections", "dataclasses", "datetime", "tests.faults.days"}


@pytest.fixture(scope="module")
def simulate_alone(postgres, issuer, tmp_path_factory):
    def run(plan):
        with Deployment(postgres, issuer, tmp_path_factory.mktemp("calm")) as deployment:
            return simulate(CalmWorld(deployment, plan), plan)

    return run


@pytest.mark.slow
def test_lives_break_no_promise_and_end_alike_in_other_chunks_and_other_company(simulate_alone):
    history = simulate_alone(CALM)
    assert not history.violations, failure_report(CALM, history, is_calm=True)
    assert len(history.writes) > len(WRITES) * 0.7
    assert history.twins["compared"] > history.twins["not compared"] * 3

    few = replace(CALM, only=tuple(range(0, CALM.lives, 3)), chunk_size=1)
    replayed = simulate_alone(few)
    assert replayed.outcomes == {number: history.outcomes[number] for number in few.only}


@pytest.mark.slow
def test_a_short_simulation_under_faults_breaks_no_promise(tmp_path):
    with running_cluster(tmp_path) as cluster:
        history = simulate(StormyWorld(cluster, STORMY), STORMY)

    assert not history.violations, failure_report(STORMY, history, is_calm=False)
    assert {"PostgreSQL killed", "disk full under the tables"} <= history.faults.keys()
    assert {"payments restored", "lease cut in the middle of a run"} <= history.faults.keys()
    assert {
        "a database's clock wrong",
        "server's and database's clocks jumped",
    } <= history.faults.keys()
    assert {"ReadBackHandover", "LiftHold", "IssueBatch"} <= history.writes.keys()
