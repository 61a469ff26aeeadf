"""Wires a runtime's servicers, health and reflection into a gRPC server."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

import grpc
from google.protobuf.descriptor import MethodDescriptor
from grpc_reflection.v1alpha.reflection_pb2 import ServerReflectionRequest

from common.events.waiting import MAX_WAITERS
from common.rpc.handlers import CallKind, kind_of
from common.serving.application import Servicer
from common.serving.endpoint import Endpoint
from common.serving.health import SERVICE_NAME, Health
from common.serving.idle_streams import IdleStreams
from common.serving.reflection import reflection_of
from common.serving.relay import Relay
from common.serving.router import Lane, Router
from common.serving.runtime import Runtime
from common.serving.slow_callers import SlowCallers

MAX_REQUEST_BYTES = 4 * 1024 * 1024
# gRPC's core cancels calls, giving no reason, when this many are waiting for Python to accept
# them. Under a flood, a pause of a tenth of a second would reach its default of 1,000.
_MAX_CALLS_UNSEEN = 4_000
# This leaves room for a token with hundreds of groups. gRPC has a soft and a hard limit, and
# refuses calls at random between the two, so we set them alike.
_MAX_METADATA_BYTES = 64 * 1024
# Refusing a call costs about half as much as serving a read, so refusing a flood leaves no time to
# serve. Past this limit, HTTP/2 makes the caller's own library hold calls back, at no cost to us.
# The default of `max_reads_in_flight` has room for 70 connections that are all at this limit.
_MAX_CALLS_PER_CONNECTION = 50
_OPTIONS = [
    ("grpc.max_concurrent_streams", _MAX_CALLS_PER_CONNECTION),
    # If this were on, a finished call would count against that limit until Python freed it, and
    # gRPC would reset the caller's next call.
    ("grpc.http.overload_protection", 0),
    ("grpc.max_metadata_size", _MAX_METADATA_BYTES),
    ("grpc.absolute_max_metadata_size", _MAX_METADATA_BYTES),
    # By default, gRPC hangs up on a caller that pings more often than every five minutes.
    ("grpc.http2.min_ping_interval_without_data_ms", 500),
    ("grpc.keepalive_permit_without_calls", 1),
    # We ping callers, so that we can stop working for one that has vanished.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.keepalive_timeout_ms", 20_000),
    ("grpc.http2.ping_timeout_ms", 20_000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.max_receive_message_length", MAX_REQUEST_BYTES),
    ("grpc.server.max_pending_requests", _MAX_CALLS_UNSEEN),
    ("grpc.server.max_pending_requests_hard_limit", _MAX_CALLS_UNSEEN),
]
# The two versions of reflection have the same messages, so one handler serves both.
_REFLECTION = [f"grpc.reflection.{version}.ServerReflection" for version in ("v1", "v1alpha")]


class RpcServer:
    """One process's gRPC server. If `bulk_address` is given, it relays bulk calls there."""

    def __init__(self, runtime: Runtime, bulk_address: str | None = None) -> None:
        self._runtime = runtime
        self._relay = (
            Relay(bulk_address, runtime.authenticator, runtime.access_log) if bulk_address else None
        )
        self._lanes = {
            CallKind.READ: Lane("read", threads=8, capacity=runtime.settings.max_reads_in_flight),
            CallKind.WAITING_READ: Lane(
                "waiting-read",
                threads=MAX_WAITERS + 8,
                capacity=MAX_WAITERS + runtime.settings.max_calls_in_flight,
            ),
            CallKind.WRITE: Lane("write", threads=8, capacity=runtime.settings.max_calls_in_flight),
            CallKind.PEER: Lane("peer", threads=16, capacity=runtime.settings.max_calls_in_flight),
            CallKind.BULK: Lane("bulk", threads=8, capacity=8, calls_per_caller=6),
        }
        self._idle_streams = IdleStreams()
        self._health_port = ExitStack()
        self._router = Router(runtime.access_log)
        self._slow_callers = SlowCallers()
        for servicer in runtime.servicers:
            for method in servicer.service.methods:
                self._route(servicer, method)
        names = [servicer.service.full_name for servicer in runtime.servicers]
        self._route_reflection([*names, SERVICE_NAME])
        self._health = Health(runtime.database, names, self._slow_callers)
        self._server = self._server_for(self._router)

    def start(
        self,
        address: str,
        credentials: grpc.ServerCredentials | None = None,
        health_address: str | None = None,
    ) -> int:
        if credentials:
            port = self._server.add_secure_port(address, credentials)
        else:
            port = self._server.add_insecure_port(address)
        self._health.start()
        self._slow_callers.start()
        self._server.start()
        if health_address:
            self._open_health_port(health_address)
        return port

    def stop(self, grace_seconds: float, notice_seconds: float = 0) -> None:
        """Reports "not ready" for `notice_seconds` while still taking calls, and then drains."""
        self._health.stop()
        time.sleep(notice_seconds)
        drained = self._server.stop(grace_seconds)
        self._health.end_watches()
        self._idle_streams.end()
        self._runtime.event_waiters.end()
        drained.wait()
        self._slow_callers.stop()
        self._health_port.close()
        if self._relay:
            self._relay.close()
        self._router.close()

    def _server_for(self, router: Router) -> grpc.Server:
        """Returns a server for the router's calls, and for health."""
        self._health.add_to(router)
        return grpc.server(router, handlers=[router], options=_OPTIONS)

    def _open_health_port(self, address: str) -> None:
        """Serves health alone on a plain-text port, for probes that cannot use TLS."""
        router = Router(self._runtime.access_log)
        server = self._server_for(router)
        server.add_insecure_port(address)
        server.start()
        self._health_port.callback(router.close)
        self._health_port.callback(lambda: server.stop(0).wait())

    def _route(self, servicer: Servicer, method: MethodDescriptor) -> None:
        path = f"/{servicer.service.full_name}/{method.name}"
        handler = getattr(servicer, method.name)
        kind = kind_of(handler)
        start_timing = partial(self._slow_callers.start_timing, self._lanes[kind])
        if kind is CallKind.BULK and self._relay:
            forward = partial(self._relay.forward, path, start_timing)
            self._router.add(path, forward, self._lanes[kind], gives_stream=True)
            return
        endpoint = Endpoint(method, handler, self._runtime, start_timing)
        self._router.add(
            path,
            endpoint.answer_with_stream if method.server_streaming else endpoint.answer,
            self._lanes[kind],
            gives_stream=method.server_streaming,
        )

    def _route_reflection(self, service_names: list[str]) -> None:
        reflection = reflection_of(service_names)
        lane = Lane("reflection", threads=8, capacity=32)

        def reflect(received: Iterator[bytes], context: grpc.ServicerContext) -> Iterator[bytes]:
            self._idle_streams.add(context)
            with self._slow_callers.start_timing(lane, context, context.peer()) as timed:
                requests = map(ServerReflectionRequest.FromString, timed.receive_all(received))
                responses = reflection.ServerReflectionInfo(requests, context)
                yield from timed.send_all(each.SerializeToString() for each in responses)

        for name in _REFLECTION:
            path = f"/{name}/ServerReflectionInfo"
            self._router.add(path, reflect, lane, gives_stream=True)
