"""Clocks that are days out. People would key wrong dates on them, so the clients stand by while
someone asks for all that cannot be taken back. Each of these begins a day."""

from contextlib import closing

from tests.faults.client import Client
from tests.faults.clocks import DATABASE, clocks_of
from tests.faults.days import DAY
from tests.faults.nemesis import SERVERS, by_name
from tests.faults.outages import expect_in_status

_REFUSALS = ["CLOCKS_DISAGREE", "SERVER_HELD", "PEER_HELD"]
_IRREVERSIBLE = {
    "payments": ["IssueBenefits", "RunEnactSweep", "GenerateSubsidyPayments", "IssueBatch"],
    "renewals": ["RunDailyCheck"],
}


def set_a_replica_wrong(world, random, today):
    name = random.choice(SERVERS)
    _set_wrong(world, random, today, "one replica's clock wrong", [(name, 0)], "and its database's")


def set_a_database_wrong(world, random, today):
    name = random.choice(SERVERS)
    _set_wrong(
        world, random, today, "a database's clock wrong", [(name, DATABASE)], "and its database's"
    )


def set_both_wrong(world, random, today):
    """A server with its database, or all six clocks."""
    servers = random.choice([SERVERS, SERVERS[:1], SERVERS[1:]])
    _set_wrong(
        world, random, today, "server's and database's clocks jumped", clocks_of(*servers), "held"
    )


def leave_a_server_behind(world, random, today):
    """It stays on the last working day with its database, so only the other server can tell."""
    # A server learns the other's date from its feed. While that is cut, `status` shows the cut.
    world.nemesis.mend_feed()
    world.cluster.clocks.pass_to(today, [ahead := random.choice(SERVERS)])
    world.history.note_fault("the servers' dates differ", f"{ahead} is right")
    _ask_for(world, ["IssueBenefits"])
    expect_in_status(world, "No SNAP is issued")
    world.cluster.clocks.pass_to(today)


def _set_wrong(world, random, today, kind, clocks, words):
    error = DAY * random.choice([2, 40, 200, -2, -40])
    servers = sorted({name for name, _ in clocks})
    methods = [method for name in servers for method in _IRREVERSIBLE[name]]
    world.cluster.clocks.pass_to(today)
    world.cluster.clocks.set_wrong(clocks, error)
    world.history.note_fault(kind, f"{clocks} by {error.days} days")
    _ask_for(world, methods + ["IssueBenefits"] * (("renewals", DATABASE) in clocks))
    # Of the replica whose clock is right, if one is.
    expect_in_status(world, words, servers, number=1)
    world.cluster.clocks.set_wrong(clocks, DAY * 0)
    world.lift_holds()


def _ask_for(world, methods):
    addresses = {name: world.cluster.address(name, 0) for name in SERVERS}
    with closing(Client(world.cluster.issuer, addresses, world.history, "admin")) as operator:
        for method in methods:
            answer = operator.call(method, unless=_REFUSALS)
            if answer is not None and _did_its_work(method, answer):
                world.history.broke("nothing irreversible rests on one clock", f"{method} was done")


def _did_its_work(method, answer):
    return answer.HasField("batch") if method == "IssueBatch" else not getattr(answer, "skipped", 0)


WRONG_CLOCKS = by_name(
    set_a_replica_wrong, set_a_database_wrong, set_both_wrong, leave_a_server_behind
)
