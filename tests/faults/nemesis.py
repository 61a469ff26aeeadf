"""The quick faults, and when each is injected. One is counted only if it met something to harm."""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from datetime import timedelta
from functools import partial

from common.db.locks import LockSpace
from tests.faults import network
from tests.faults.client import WRITES
from tests.faults.databases import NO_WRITER

SERVERS = ("payments", "renewals")

_CUT_CONNECTIONS = """
    SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND backend_type = 'client backend' AND (state <> 'idle' OR mod(pid, 2) = %s)
"""
_CUT_LEASES = f"""
    SELECT count(pg_terminate_backend(pid, 5000))
    FROM pg_locks JOIN pg_database ON pg_database.oid = pg_locks.database
    WHERE datname = current_database() AND locktype = 'advisory' AND granted
        AND (classid, objsubid) = ({LockSpace.LEASE}, 2)
"""
_WAITING = "SELECT count(*) FROM pg_locks WHERE NOT granted"
_STALL_SECONDS = 2
_ON_CLIENTS = {
    "client's request dropped": network.drop_request,
    "reply to a client dropped": network.drop_reply,
    "client hung up": network.hang_up,
    "client's request repeated": network.repeat,
}
_ON_PEERS = {
    "peer's request dropped": network.drop_request,
    "reply to a peer dropped": network.drop_reply,
    "peer's request repeated": network.repeat,
}
_PEER_CALLS = [
    ("renewals", "ConfirmTermination"),
    ("renewals", "CheckEligibility"),
    ("renewals", "ListEvents"),
    ("payments", "ReopenAdverseAction"),
    ("payments", "ListEvents"),
]


class Nemesis:
    def __init__(self, cluster, history):
        self._cluster = cluster
        self._history = history

    def schedule(self, random, day_count, fault_count):
        """The faults of each day."""
        kinds = [self._trap_client] * 10 + [self._trap_peer] * 4 + [self._drift]
        kinds += [self._cut_database_connections, self._cut_network_connections] * 2
        faults = random.choices(kinds, k=fault_count)
        by_day = defaultdict(list)
        for fault in faults:
            own_random = type(random)(random.random())
            by_day[random.randrange(day_count)].append(partial(_soon, fault, own_random))
        return by_day

    def race(self, table, *actions):
        """Stalls writes to a table of payments' until the actions have caught up with each other,
        as a slow disk might. Gives their results."""
        with ThreadPoolExecutor(len(actions)) as threads:
            futures = []
            with suppress(*NO_WRITER), ExitStack() as stall:
                db = stall.enter_context(self._cluster.databases.connect("payments"))
                stall.enter_context(db.transaction())
                db.execute(f"LOCK TABLE {table} IN EXCLUSIVE MODE")
                futures = [threads.submit(action) for action in actions]
                deadline = time.monotonic() + _STALL_SECONDS
                while not wait(futures, 0.01).done and time.monotonic() < deadline:
                    if db.execute(_WAITING).fetchone()[0] >= len(actions):
                        break
            return [each.result() for each in futures or [threads.submit(a) for a in actions]]

    def cut_leases(self):
        """Their holders' other connections live on."""
        with self._cluster.databases.connect("payments") as db:
            if db.execute(_CUT_LEASES).fetchone()[0]:
                self._history.note_fault("lease cut in the middle of a run", "payments")

    def cut_feed(self):
        """Payments hears nothing from renewals until `mend_feed`."""
        if not self.feed_is_cut:
            self._cluster.for_peer["renewals"].feed_is_cut = True
            self._history.note_fault("feed cut", "renewals")

    def mend_feed(self):
        self._cluster.for_peer["renewals"].feed_is_cut = False

    @property
    def feed_is_cut(self):
        return self._cluster.for_peer["renewals"].feed_is_cut

    def _drift(self, random):
        """Within what the servers allow."""
        target, seconds = (random.choice(SERVERS), random.randrange(2)), random.randint(-120, 120)
        self._cluster.clocks.drift(*target, timedelta(seconds=seconds))
        self._history.note_fault("clock drifted", f"{target} by {seconds} s")

    def _cut_database_connections(self, random):
        """Those at work, and half of the idle ones, leases among them."""
        name = random.choice(SERVERS)
        with suppress(*NO_WRITER), self._cluster.databases.connect(name) as db:
            if db.execute(_CUT_CONNECTIONS, [random.randrange(2)]).fetchone()[0]:
                self._history.note_fault("database connections cut", name)

    def _cut_network_connections(self, random):
        name = random.choice(SERVERS)
        self._history.note_fault("network connections cut", name)
        self._cluster.for_clients[name].cut_connections()
        self._cluster.for_peer[name].cut_connections()

    def _trap_client(self, random):
        """It lets a few writes by, so that it does not always catch the day's first."""
        kind = random.choice(list(_ON_CLIENTS))
        spared = iter(range(random.randrange(6)))
        balancer = self._cluster.for_clients[random.choice([*SERVERS, "payments"])]
        balancer.set_trap(
            lambda method: method in WRITES and next(spared, None) is None,
            _ON_CLIENTS[kind],
            partial(self._history.note_fault, kind),
        )

    def _trap_peer(self, random):
        kind = random.choice(list(_ON_PEERS))
        name, method = random.choice(_PEER_CALLS)
        noted = partial(self._history.note_fault, kind)
        self._cluster.for_peer[name].set_trap(method.__eq__, _ON_PEERS[kind], noted)


def by_name(*faults):
    return {each.__name__: each for each in faults}


def _soon(fault, random):
    time.sleep(random.uniform(0, 0.08))
    fault(random)
