"""The standard health service. A server is ready only while it can reach its database."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from threading import Event, Lock, Thread

import grpc
from grpc_health.v1.health import SERVICE_NAME, HealthServicer
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from common.db.failures import OUTAGES
from common.db.pool import Database
from common.serving.idle_streams import IdleStreams
from common.serving.router import Lane, Router
from common.serving.slow_callers import SlowCallers

# This name always reports SERVING, because restarting the server would not help when its database
# is down or when it is draining.
LIVENESS = "liveness"
_PROBE_SECONDS = 1


class HealthMonitor:
    def __init__(self, database: Database, service_names: Sequence[str]) -> None:
        self.servicer = HealthServicer()
        self.servicer.set(LIVENESS, HealthCheckResponse.SERVING)
        self._database = database
        self._names = ["", *service_names]
        self._is_ready: bool | None = None
        self._reporting = Lock()
        self._stopping = Event()
        self._thread = Thread(target=self._watch, name="health", daemon=True)

    def start(self) -> None:
        self._probe()
        self._thread.start()

    def stop(self) -> None:
        """Reports from now on that the server is not ready."""
        self._stopping.set()
        self._report(is_ready=False)

    def _watch(self) -> None:
        while not self._stopping.wait(_PROBE_SECONDS):
            self._probe()

    def _probe(self) -> None:
        try:
            with self._database.connection() as db:
                db.execute("SELECT")
        except OUTAGES:
            self._report(is_ready=False)
        else:
            self._report(is_ready=True)

    def _report(self, *, is_ready: bool) -> None:
        """Reports only a change, because the servicer sends every report to every watcher."""
        with self._reporting:
            is_ready = is_ready and not self._stopping.is_set()
            if is_ready == self._is_ready:
                return
            self._is_ready = is_ready
            status = HealthCheckResponse.SERVING if is_ready else HealthCheckResponse.NOT_SERVING
            for name in self._names:
                self.servicer.set(name, status)


def route_health(
    router: Router, servicer: HealthServicer, slow_callers: SlowCallers, streams: IdleStreams
) -> None:
    """Gives health a lane of its own, so that a full lane of other calls does not fail a probe.

    The requests are timed like any others. Otherwise a few calls whose request never came would
    hold every thread of the lane, and the orchestrator would restart a healthy server.
    """
    lane = Lane("health", threads=8, capacity=1_000)

    def receive(received: Iterator[bytes], context: grpc.ServicerContext) -> HealthCheckRequest:
        with slow_callers.start_timing(lane, context, context.peer()) as timed:
            return HealthCheckRequest.FromString(timed.receive(received) or b"")

    def check(received: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        return servicer.Check(receive(received, context), context).SerializeToString()

    # The library flags its `Watch` so that an open stream holds no thread, and grpcio then passes
    # it a function to send with. `wraps` copies that flag.
    @wraps(servicer.Watch)
    def watch(
        received: Iterator[bytes],
        context: grpc.ServicerContext,
        send: Callable[[bytes | None], None],
    ) -> None:
        def send_status(response: HealthCheckResponse | None) -> None:
            send(None if response is None else response.SerializeToString())

        streams.add(context)
        servicer.Watch(receive(received, context), context, send_status)

    router.add(f"/{SERVICE_NAME}/Check", check, lane, gives_stream=False)
    router.add(f"/{SERVICE_NAME}/Watch", watch, lane, gives_stream=True)
