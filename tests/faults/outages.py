"""The faults that last. Each goes on beside the clients' work, and ends once an operator could
have seen it, or the servers have dealt with it themselves."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg

from tests.faults.nemesis import SERVERS, by_name
from tests.harness.disks import unable_to_write
from tests.harness.hangs import frozen, frozen_postgres
from tests.harness.health import health_of
from tests.harness.processes import is_alive

SHOWN = "a lasting fault shows within a minute"
REPLACED = "what has frozen is put out of the way within a minute"

_MINUTE = 60
# So that the clients meet a fault that shows at once.
_LINGER_SECONDS = 1
# The kernel's limit is on the place in a file, so with the log beyond it only the log is full.
_LARGER_THAN_A_TABLE = 4_000_000
_PLACE_IN_LOG = "SELECT file_offset FROM pg_walfile_name_offset(pg_current_wal_insert_lsn())"
_SESSIONS = "SELECT count(*) FROM pg_stat_activity WHERE application_name LIKE ANY(%s)"


class Outages:
    """One at a time. The days go on meanwhile, as far as the clients can get."""

    def __init__(self, world):
        self._world = world
        self._thread = world.enter_context(ThreadPoolExecutor(1))
        self._current = self._thread.submit(lambda: None)

    def begin(self, outage, random):
        def soon():
            time.sleep(random.uniform(0, 0.3))
            outage(self._world, random)

        self.wait()
        self._current = self._thread.submit(soon)

    def wait(self):
        self._current.result()


def expect(world, promise, what, condition):
    deadline = time.monotonic() + _MINUTE
    while not condition():
        if time.monotonic() > deadline:
            world.history.broke(promise, what)
            return
        time.sleep(0.2)


def expect_in_status(world, words, servers=SERVERS, number=0):
    def is_said():
        concerns = world.cluster.concerns(number)
        return all(any(name in each and words in each for each in concerns) for name in servers)

    expect(world, SHOWN, f"`status` does not say '{words}' of {servers}", is_said)


def _expect_no_replica_ready(world):
    def is_said():
        return all(health_of(each) == "NOT_SERVING" for each in world.cluster.addresses())

    expect(world, SHOWN, "health is not NOT_SERVING", is_said)


def _any_replica(random):
    return random.choice(SERVERS), random.randrange(2)


def kill_postgres(world, _random):
    world.history.note_fault("PostgreSQL killed", "every process")
    world.cluster.databases.crash()


def kill_server(world, random):
    target = _any_replica(random)
    world.history.note_fault("server killed", target)
    world.cluster.kill_server(*target)


def kill_child(world, random):
    target, duty = _any_replica(random), random.choice(["jobs", "requests"])
    world.cluster.child(*target, duty).kill()
    world.history.note_fault("child process killed", (*target, duty))


def freeze_server(world, random):
    """It wakes, perhaps days later, in the middle of whatever it was doing."""
    cluster, (name, number) = world.cluster, _any_replica(random)
    supervisor = cluster.supervisor(name, number)
    with frozen(supervisor), frozen(*supervisor.children()):
        world.history.note_fault("server frozen", (name, number))
        address = cluster.address(name, number)
        expect(
            world, SHOWN, "health is SERVING", lambda: health_of(address, seconds=1) != "SERVING"
        )
        names = [f"% {child.pid}@%" for child in supervisor.children()]

        def has_no_session():
            try:
                with cluster.databases.connect(name) as db:
                    return not db.execute(_SESSIONS, [names]).fetchone()[0]
            except psycopg.OperationalError:
                return False

        with cluster.out_of_service(name, number):
            expect(world, REPLACED, f"{name} {number} keeps its sessions", has_no_session)


def _freeze_child(world, random, duty):
    target = _any_replica(random)
    child = world.cluster.child(*target, duty)
    with frozen(child):
        world.history.note_fault(f"process for {duty} frozen", target)
        expect(world, REPLACED, f"{target} keeps its {duty} process", lambda: not is_alive(child))


def freeze_jobs(world, random):
    _freeze_child(world, random, "jobs")


def freeze_worker(world, random):
    _freeze_child(world, random, "requests")


def freeze_postgres(world, _random):
    world.cluster.wait_until_healthy()
    with frozen_postgres(world.cluster.databases.postgres):
        world.history.note_fault("PostgreSQL frozen", "every process")
        _expect_no_replica_ready(world)


def promote_a_synchronous_standby(world, _random):
    """It has all that was acknowledged, so the clients need do nothing but wait."""
    databases = world.cluster.databases
    standby = databases.start_standby(is_synchronous=True)
    with world.waiting_out("SERVER_HELD", "PEER_HELD"):
        databases.fail_over_to(standby)
        world.history.note_fault("synchronous standby promoted", "both databases")
        expect_in_status(world, "read-only")
        databases.promote()
        expect_in_status(world, "It is held")
        world.lift_holds()


def fill_the_disk_of_the_tables(world, _random):
    world.cluster.databases.configure("temp_file_limit", 0)
    world.history.note_fault("disk full under the tables", "both databases")
    expect_in_status(world, "database cannot write to its disk")
    time.sleep(_LINGER_SECONDS)
    world.cluster.databases.configure("temp_file_limit", -1)


def fill_the_disk_of_the_log(world, _random):
    """PostgreSQL panics, and cannot recover until there is room."""
    world.cluster.wait_until_healthy()
    databases = world.cluster.databases
    with databases.postgres.connect() as db:
        while db.execute(_PLACE_IN_LOG).fetchone()[0] < _LARGER_THAN_A_TABLE:
            db.execute("SELECT pg_logical_emit_message(false, '', repeat('x', 1000000))")
    postmaster = psutil.Process(databases.postgres.server.process.pid)
    with unable_to_write(postmaster, beyond_bytes=_LARGER_THAN_A_TABLE):
        world.history.note_fault("disk full under the write-ahead log", "both databases")
        _expect_no_replica_ready(world)
    databases.crash()


def fill_the_disk_of_a_server(world, random):
    name, number = _any_replica(random)
    with unable_to_write(world.cluster.supervisor(name, number)):
        world.history.note_fault("disk full under a server", (name, number))
        expect_in_status(world, "temporary folder", [name], 1 - number)
        time.sleep(_LINGER_SECONDS)


OUTAGES = by_name(
    kill_postgres,
    kill_server,
    kill_child,
    freeze_server,
    freeze_jobs,
    freeze_worker,
    freeze_postgres,
    promote_a_synchronous_standby,
    fill_the_disk_of_the_tables,
    fill_the_disk_of_the_log,
    fill_the_disk_of_a_server,
)
