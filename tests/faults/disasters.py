"""The faults that take several steps. Each has the system to itself while it lasts."""

from tempfile import TemporaryDirectory
from threading import Event

from tests.faults.days import month_after
from tests.faults.nemesis import SERVERS, by_name
from tests.faults.outages import expect_in_status
from tests.harness.expect import eventually

_HELD = ["SERVER_HELD", "PEER_HELD"]


def lose_a_lease(world, finance, today):
    """A SNAP run waits for renewals between two chunks, and loses its lease. Another run takes in
    what it has issued, and that file leaves. Then the first gets its answer."""
    overtaken, calls = Event(), iter([False, True])

    def overtake(send, _send_elsewhere):
        try:
            world.nemesis.cut_leases()
            finance.run(
                "IssueBenefits", whole_window=False, month=f"{month_after(today, -1):%Y-%m}"
            )
            world.receiver.collect()
        finally:
            overtaken.set()
        return send().result()

    world.cluster.for_peer["renewals"].set_trap(
        lambda method: method == "CheckEligibility" and next(calls), overtake, lambda _: None
    )
    finance.run("IssueBenefits", whole_window=False, month=f"{today:%Y-%m}")
    eventually(overtaken.is_set, seconds=120)


def restore_payments(world, finance, today):
    world.exchange_events()
    restore = world.cluster.databases.dump("payments")

    def go_back():
        world.exchange_events()
        restore()

    _lose_a_close(world, finance, today, "payments restored", ["payments"], go_back)


def promote_a_lagging_standby(world, finance, today):
    """Replication is asynchronous, so acknowledged writes are lost, on both servers at once.

    Only the timeline may show the loss. So the servers cannot read each other's feeds until the
    standby is promoted. Otherwise a poll that is waiting at that moment still carries a cursor from
    the lost history, and that holds one server too, at a time that nobody can predict.
    """
    world.exchange_events()
    databases = world.cluster.databases
    mend_feeds = _cut_both_feeds(world.cluster)
    standby = databases.start_standby(is_synchronous=False)

    def promote():
        databases.fail_over_to(standby)
        databases.promote()
        mend_feeds()

    _lose_a_close(world, finance, today, "lagging standby promoted", SERVERS, promote)


def _cut_both_feeds(cluster):
    """Gives the function that mends them. A feed that another fault had cut stays cut."""
    was_cut = {balancer: balancer.feed_is_cut for balancer in cluster.for_peer.values()}
    for balancer in was_cut:
        balancer.feed_is_cut = True

    def mend():
        for balancer, is_cut in was_cut.items():
            balancer.feed_is_cut = is_cut

    return mend


def _lose_a_close(world, finance, today, kind, servers, go_back):
    """A whole close goes out, and the servers go back to before it. The operator follows
    docs/restore.md, but not before someone who has not heard has tried to close the month again."""
    runs = list(finance.runs)
    finance.pay_everyone(today)
    folder = world.enter_context(TemporaryDirectory())
    to_send = world.receiver.sync(folder, "--init")
    lost = world.receiver.collect()

    go_back()
    world.history.note_fault(kind, f"without {[each.number for each in lost]}")
    finance.runs[:] = runs
    for server in servers:
        world.consumers[server].start_again()
    finance.pay_everyone(today, unless=_HELD)
    if world.receiver.collect():
        return

    expect_in_status(world, "It is held", servers)
    world.receiver.sync(folder)
    if lost:
        expect_in_status(world, "The folder has hand-overs", ["payments"])
    world.exchange_events()
    sent = {row.get("id") for files in lost for row in files.items}
    # A run that was interrupted before the backup wrote these, and the lost close took them in.
    world.history.survived |= sent & {each.id for each in world.admin.all("ListIssuances")}
    for files in lost:
        report = world.admin.call("ReadBackHandover", chunk={"data": files.by_item})
        assert not report.problems, report
        world.receiver.acknowledge(files)
    world.lift_holds()
    assert world.receiver.sync(folder) == to_send, "sync offered a file again after the restore"
    _accept_the_facts(world, finance)
    # The lost close may not have heard of a cut, and so paid less than the household was told. The
    # run above has recorded that, and only now is the month listed.
    _accept_the_facts(world, finance)


def _accept_the_facts(world, finance):
    """Only a close was lost, and no casework. So a file differs from the facts only where its run
    had also lowered a debt, or was behind the feed. The next run then ends the watch on the months
    that agree."""
    token = ""
    while True:
        asked = {"page_token": token, "page_size": 1000, "with_mismatched_months": True}
        page = world.admin.call("ListOverissuances", **asked)
        for each in page.mismatched_months:
            its = {"household_id": each.household_id, "month": each.month}
            world.admin.call("WaiveMonth", accept_facts=True, reason="Nothing was lost.", **its)
        if not (token := page.next_page_token):
            break
    finance.run("IssueBenefits")


DISASTERS = by_name(lose_a_lease, restore_payments, promote_a_lagging_standby)
