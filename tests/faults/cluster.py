"""Two replicas of each server, as real processes, on a PostgreSQL of their own."""

import os
import shutil
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event, Lock, Thread

import psutil

from benefit_tools.local.issuer import LocalIssuer
from benefit_tools.local.server import LocalServer
from benefit_tools.local.stack import PEERS
from benefit_tools.status.cli import survey
from benefits.client import connect
from common.config.startup import StartupError
from tests.faults.clocks import Clocks
from tests.faults.databases import Databases
from tests.faults.days import OPENING_DAY
from tests.faults.network import balancer_for
from tests.harness.deployment import Deployment
from tests.harness.expect import eventually
from tests.harness.processes import kill_family

# Small chunks, so that a fault can fall between two of them.
_OWN_SETTINGS = {"payments": {"run_chunk_size": 3, "issuance_chunk_size": 4}, "renewals": {}}
_SETTINGS = {
    # The checker reads both feeds from their start.
    "event_retention_days": 36_500,
    "drain_seconds": 0,
    "test_clock": False,
    # hangs.py sits out the default.
    "stall_seconds": 6,
}


class _Replica(LocalServer):
    def __init__(self, name, settings, log, clock_file):
        self._clock_file = clock_file
        super().__init__(name, settings, log)

    @property
    def environment(self):
        paths = [str(Path(__file__).with_name("planted")), os.environ.get("PYTHONPATH")]
        own = {"PYTHONPATH": os.pathsep.join(filter(None, paths))}
        return super().environment | own | {"CLOCK_FILE": str(self._clock_file)}


class Cluster:
    """Clients reach a server through `for_clients`, and its peer through `for_peer`."""

    def __init__(self, deployment):
        self.databases = deployment.postgres
        self.clocks = Clocks(self.databases, deployment.folder)
        self.clocks.pass_to(OPENING_DAY)
        self.issuer = deployment.issuer
        self.for_clients, self.for_peer, self._replicas = {}, {}, {}
        self._deployment = deployment
        self._one_kill_at_a_time = Lock()
        ports = {name: [deployment.reserve_port() for _ in range(2)] for name in PEERS}
        for name in PEERS:
            addresses = [f"127.0.0.1:{port}" for port in ports[name]]
            self.for_clients[name] = deployment.enter_context(balancer_for(addresses))
            self.for_peer[name] = deployment.enter_context(balancer_for(addresses))
        deployment.callback(self._stop)
        for name, peer in PEERS.items():
            shared = deployment.settings(name, peer_address=self.for_peer[peer].address)
            for number, port in enumerate(ports[name]):
                self._launch(
                    name, number, shared | _SETTINGS | _OWN_SETTINGS[name] | {"port": port}
                )

    def address(self, name, number):
        return self._replicas[name, number].address

    def addresses(self):
        return [replica.address for replica in self._replicas.values()]

    def supervisor(self, name, number):
        """Once it has started its children."""
        eventually(partial(self._is_healthy, (name, number)), seconds=120)
        return psutil.Process(self._replicas[name, number].serving.process.pid)

    def child(self, name, number, duty):
        def find():
            with suppress(psutil.NoSuchProcess):
                children = self.supervisor(name, number).children()
                return next((each for each in children if duty in each.cmdline()), None)

        return eventually(find, seconds=120)

    def wait_until_started(self):
        for replica in self._replicas.values():
            replica.wait_until_healthy()

    def wait_until_healthy(self):
        for key in self._replicas:
            self.supervisor(*key)

    def heal(self):
        for balancer in (*self.for_clients.values(), *self.for_peer.values()):
            balancer.heal()
        self.wait_until_healthy()

    @contextmanager
    def out_of_service(self, name, number):
        with self.for_clients[name].without(number), self.for_peer[name].without(number):
            yield

    @contextmanager
    def managed(self):
        """Starts again a server that has exited, as a process manager would. One does exit if its
        database is down when it starts."""
        ending = Event()

        def watch():
            while not ending.wait(0.2):
                with self._one_kill_at_a_time:
                    for key, replica in list(self._replicas.items()):
                        if not replica.serving.is_running:
                            replica.stop()
                            self._launch(*key, replica.settings)

        watcher = Thread(target=watch)
        watcher.start()
        try:
            yield
        finally:
            ending.set()
            watcher.join()

    def kill_server(self, name, number):
        with self._one_kill_at_a_time:
            replica = self._replicas[name, number]
            if replica.serving.is_running:
                kill_family(replica.serving.process.pid)
            replica.stop()
            self._launch(name, number, replica.settings)

    def concerns(self, number):
        """What `benefits status` fails on, when it asks each server's replica of this number."""
        token = self.issuer.token("auditor")
        with ExitStack() as opened:
            channels = {
                name: opened.enter_context(connect(self.address(name, number), token, retry=False))
                for name in PEERS
            }
            return survey(channels)[1]

    def logged_errors(self):
        logs = sorted(self._deployment.folder.glob("*s-?.log"))
        return [line for log in logs for line in log.read_text().splitlines() if "ERROR" in line]

    def copy_logs_and_databases_to(self, folder):
        for log in self._deployment.folder.glob("*s-?.log"):
            shutil.copy(log, folder)
        for name in PEERS:
            self.databases.dump(name, folder)

    def _is_healthy(self, key):
        with suppress(StartupError):
            self._replicas[key].wait_until_healthy()
            return True
        return False

    def _launch(self, name, number, settings):
        log = self._deployment.folder / f"{name}-{number}.log"
        clock_file = self.clocks.file_of(name, number)
        self._replicas[name, number] = _Replica(name, settings, log, clock_file)

    def _stop(self):
        for replica in self._replicas.values():
            replica.serving.ask_to_stop()
        for replica in self._replicas.values():
            replica.stop()


@contextmanager
def running_cluster(folder):
    with ExitStack() as running:
        issuer = LocalIssuer(folder)
        issuer.ensure_keys()
        databases = running.enter_context(Databases(folder))
        deployment = running.enter_context(Deployment(databases, issuer, folder))
        deployment.databases = {name: name for name in PEERS}
        cluster = Cluster(deployment)
        cluster.wait_until_started()
        running.enter_context(cluster.managed())
        yield cluster
