"""Reads offered at three times what one worker can serve, for a minute."""

from functools import partial

from tests.benchmarks.clients import GrpcClient
from tests.benchmarks.load import at_a_rate, opened
from tests.benchmarks.suites.calls import CLIENTS, READ, load_and_sample, measure, reads

RESOURCE_EXHAUSTED = "8"
QUIET_RATE = 200


def run(bench):
    with bench.stack() as stack:
        renewals = stack.renewals
        requests = reads(load_and_sample(renewals, bench.size(70_000)))
        connect = partial(GrpcClient, renewals.address, READ, stack.local.issuer.token("admin"))
        capacity = measure(connect, requests).rate
        worker, half = renewals.child("requests"), min(30, 30 * bench.scale)
        with opened(connect, CLIENTS) as clients:
            before = at_a_rate(clients, requests, QUIET_RATE, 2)
            at_a_rate(clients, requests, 3 * capacity, half)
            halfway = worker.memory_info().rss
            flood = at_a_rate(clients, requests, 3 * capacity, half)
            growth = worker.memory_info().rss - halfway
            after = at_a_rate(clients, requests, QUIET_RATE, 1)
        bench.note_peak_memory("overload", renewals)

    assert set(flood.latencies) == {flood.ok, RESOURCE_EXHAUSTED}, set(flood.latencies)
    bench.note("overload_offered", 3 * capacity, "calls/s")
    bench.note("overload_served", flood.rate, "calls/s")
    bench.note("overload_served_p99", flood.milliseconds(0.99), "ms")
    bench.note("overload_refusal_p99", flood.milliseconds(0.99, RESOURCE_EXHAUSTED), "ms")
    bench.note("overload_memory_growth_in_second_half", growth / 2**20, "MB")
    bench.note("overload_p99_before", before.milliseconds(0.99), "ms")
    bench.note("overload_p99_in_next_second", after.milliseconds(0.99), "ms")
