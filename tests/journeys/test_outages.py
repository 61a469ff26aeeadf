"""One server is down, or both are flooded; and a trace crosses from one to the other."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event, Semaphore

from benefits.client import Reason
from tests.harness.certifications import certify
from tests.harness.closures import (
    CLOSED,
    REOPENED,
    action_of,
    list_actions,
    redeterminations,
    reopen,
    stop,
    sweep,
    word,
)
from tests.harness.collector import collecting, traceparent
from tests.harness.enrollments import enroll, enrollments
from tests.harness.expect import eventually, refused
from tests.harness.health import health_of
from tests.harness.periodic_reports import daily_check, record_form, reread_cycle, status_of

# How many calls a server lets wait on its peer at once.
PEER_THREADS = 16


def as_processes(office):
    """Swaps both servers for processes, whose jobs tick by themselves."""
    office.payments.stop()
    office.renewals.stop()
    office.renewals = office.deployment.spawn("renewals")
    office.payments = office.deployment.spawn("payments")


def test_without_renewals_nobody_is_terminated_and_payments_answers_the_rest(office):
    overdue, vetoed = office.noticed_cycles(2)
    office.set_today("2026-07-01")
    office.renewals.stop()

    stop(office.payments, action_of(office.payments, vetoed))
    for preview in (True, False):
        with refused(Reason.PEER_UNAVAILABLE):
            sweep(office.payments, validate_only=preview)

    assert word(action_of(office.payments, overdue)) == "enacting"
    assert health_of(office.payments.address) == "SERVING"


def test_without_payments_nobody_is_reopened_and_renewals_answers_the_rest(office):
    cycle = office.closed_cycle()
    office.payments.stop()

    with refused(Reason.PEER_UNAVAILABLE):
        reopen(office.renewals, cycle, "2026-07-21")
    with refused(Reason.INVALID_FIELD, "received_date"):
        reopen(office.renewals, cycle, "2026-07-22")

    assert status_of(reread_cycle(office.renewals, cycle)) == "terminated"
    assert not daily_check(office.renewals).skipped
    assert health_of(office.renewals.address) == "SERVING"


def test_after_an_outage_the_servers_catch_up_unaided(office):
    overdue, filed, vetoed = office.noticed_cycles(3)
    record_form(office.renewals, filed)
    stop(office.payments, action_of(office.payments, vetoed))
    office.set_today("2026-07-01")
    office.payments.stop()
    office.renewals.stop()
    office.payments = office.deployment.spawn("payments", enact_sweep_interval_seconds=1)
    eventually(lambda: word(action_of(office.payments, overdue)) == "enacting")

    office.renewals = office.deployment.spawn("renewals")

    eventually(lambda: office.standing_of(overdue) == CLOSED)
    eventually(lambda: word(action_of(office.payments, filed)) == "withdrawn")
    eventually(lambda: redeterminations(office.renewals, pending_only=True))


def test_calls_in_both_directions_far_beyond_the_threads_stall_neither_server(office):
    """Every call to the peer is held until both servers have all their peer threads waiting."""
    cycles = office.noticed_cycles(4)
    office.run_day("2026-07-21")
    # The test's own connection carries 50 calls at once, and must have room for its reads.
    newcomers = [certify(office.renewals) for _ in range(3 * PEER_THREADS)]
    arrived, released = Semaphore(0), Event()

    def hold():
        arrived.release()
        released.wait(30)

    office.to_payments.on_request["ReopenAdverseAction"] = hold
    office.to_renewals.on_request["CheckEligibility"] = hold
    with ThreadPoolExecutor(2 * len(newcomers)) as threads:
        calls = []
        for index, newcomer in enumerate(newcomers):
            calls.append(threads.submit(enroll, office.payments, newcomer))
            calls.append(threads.submit(reopen, office.renewals, cycles[index % 4], "2026-07-21"))
        try:
            assert all(arrived.acquire(timeout=30) for _ in range(2 * PEER_THREADS))
            for server in (office.payments, office.renewals):
                assert health_of(server.address) == "SERVING"
            assert [office.standing_of(cycle) for cycle in cycles] == [CLOSED] * 4
        finally:
            released.set()
        for call in calls:
            call.result()

    assert [office.standing_of(cycle) for cycle in cycles] == [REOPENED] * 4
    assert len(enrollments(office.payments)) == len(newcomers) + 4
    assert len(list_actions(office.payments)) == 4


def test_one_trace_spans_a_reopening_on_both_servers_and_their_sql(office, monkeypatch):
    trace_id = "d" * 32
    cycle = office.closed_cycle()
    with collecting(monkeypatch) as collector:
        as_processes(office)
        reopen(office.renewals, cycle, "2026-07-21", metadata=traceparent(trace_id))
        office.payments.local.stop()
        office.renewals.local.stop()

    spans = {(span.service, span.name.rpartition("/")[2]) for span in collector.trace(trace_id)}
    renewals = next(service for service, name in spans if name == "ReopenPeriodicReport")
    payments = next(service for service, name in spans if name == "ReopenAdverseAction")
    assert renewals != payments
    assert {(renewals, "SELECT"), (payments, "UPDATE")} <= spans
