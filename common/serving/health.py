"""The standard health service. A server is ready only while it can reach its database.

The library's `HealthServicer` is not used. It sends to watchers while it holds a lock that a
closing watch also takes, which can deadlock the thread that accepts all of a server's calls.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread

import grpc
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse

from common.db.failures import OUTAGES
from common.db.pool import Database
from common.serving.router import Lane, Router
from common.serving.slow_callers import SlowCallers

SERVICE_NAME = "grpc.health.v1.Health"
# This name always reports SERVING, because restarting the server would not help when its database
# is down or when it is draining.
LIVENESS = "liveness"
_PROBE_SECONDS = 1
_MAX_CHECKS = 250
_MAX_WATCHES = 1_000


class Health:
    def __init__(
        self, database: Database, service_names: Sequence[str], slow_callers: SlowCallers
    ) -> None:
        self._database = database
        self._names = {"", *service_names}
        self._slow_callers = slow_callers
        self._reaches_database = False
        self._watches_have_ended = False
        self._stopping = Event()
        # Each open watch waits on one of these for news.
        self._watchers: set[SimpleQueue[None]] = set()

    def add_to(self, router: Router) -> None:
        """Every health call gets a thread of its own, which is started when it is first needed.

        So a probe never waits behind other work, or behind a caller whose request never comes.
        """
        checks = Lane("health-check", threads=_MAX_CHECKS, capacity=_MAX_CHECKS)
        watches = Lane("health-watch", threads=_MAX_WATCHES, capacity=_MAX_WATCHES)
        check, watch = partial(self._check, checks), partial(self._watch, watches)
        router.add(f"/{SERVICE_NAME}/Check", check, checks, gives_stream=False)
        router.add(f"/{SERVICE_NAME}/Watch", watch, watches, gives_stream=True)

    def start(self) -> None:
        self._probe()
        Thread(target=self._keep_probing, name="health", daemon=True).start()

    def stop(self) -> None:
        """Reports from now on that the server is not ready."""
        self._stopping.set()
        self._wake_watchers()

    def end_watches(self) -> None:
        """Ends each watch after it has sent the latest status, so that the server can exit."""
        self._watches_have_ended = True
        self._wake_watchers()

    def _check(self, lane: Lane, received: Iterator[bytes], context: grpc.ServicerContext) -> bytes:
        answer = self._answer_for(self._service_asked(lane, received, context))
        if answer.status == HealthCheckResponse.SERVICE_UNKNOWN:
            context.abort(grpc.StatusCode.NOT_FOUND, "This server has no service of that name.")
        return answer.SerializeToString()

    def _watch(
        self, lane: Lane, received: Iterator[bytes], context: grpc.ServicerContext
    ) -> Iterator[bytes]:
        service, sent = self._service_asked(lane, received, context), None
        news: SimpleQueue[None] = SimpleQueue()
        context.add_callback(partial(news.put, None))
        self._watchers.add(news)
        try:
            while context.is_active():
                is_last = self._watches_have_ended
                if (answer := self._answer_for(service)) != sent:
                    sent = answer
                    yield answer.SerializeToString()
                if is_last:
                    context.abort(grpc.StatusCode.UNAVAILABLE, "The server is stopping.")
                news.get()
        finally:
            self._watchers.remove(news)

    def _service_asked(
        self, lane: Lane, received: Iterator[bytes], context: grpc.ServicerContext
    ) -> str:
        with self._slow_callers.start_timing(lane, context, context.peer()) as timed:
            return HealthCheckRequest.FromString(timed.receive(received) or b"").service

    def _answer_for(self, service: str) -> HealthCheckResponse:
        if service != LIVENESS and service not in self._names:
            return HealthCheckResponse(status=HealthCheckResponse.SERVICE_UNKNOWN)
        is_ready = self._reaches_database and not self._stopping.is_set()
        if is_ready or service == LIVENESS:
            return HealthCheckResponse(status=HealthCheckResponse.SERVING)
        return HealthCheckResponse(status=HealthCheckResponse.NOT_SERVING)

    def _keep_probing(self) -> None:
        while not self._stopping.wait(_PROBE_SECONDS):
            self._probe()

    def _probe(self) -> None:
        reached_before = self._reaches_database
        try:
            with self._database.connection() as db:
                db.execute("SELECT")
        except OUTAGES:
            self._reaches_database = False
        else:
            self._reaches_database = True
        if self._reaches_database != reached_before:
            self._wake_watchers()

    def _wake_watchers(self) -> None:
        for news in self._watchers.copy():
            news.put(None)
