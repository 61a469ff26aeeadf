"""A channel that adds the token, a deadline and retries, and raises `Refused`."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

import grpc

from benefits.client.options import (
    DEFAULT_TIMEOUT_SECONDS,
    Metadata,
    Tls,
    call_metadata,
    channel_options,
    credentials_for,
)
from benefits.client.refused import Refused

_HEALTH_CHECK = "/grpc.health.v1.Health/Check"


def connect(
    address: str,
    token: str | Callable[[], str],
    *,
    tls: Tls | None = None,
    plaintext: bool = False,
    timeout_seconds: float | None = DEFAULT_TIMEOUT_SECONDS,
    retry: bool = True,
    reconnect_seconds: float = 0,
    extra_metadata: Callable[[], Metadata] = tuple,
) -> grpc.Channel:
    """Opens a channel for any generated stub.

    `token` may be a function, which is called before each call. The channel uses TLS, unless the
    address is loopback or `plaintext` is set, as behind a service mesh. `timeout_seconds` applies
    to calls that set no timeout. With `retry`, calls that are safe to repeat are retried on
    UNAVAILABLE, except runs.

    Between its attempts to reconnect, gRPC fails calls at once, even if the server is back. So
    after a call that got no answer, the next call waits up to `reconnect_seconds` for a connection.
    """
    options = channel_options(address, retry)
    if credentials := credentials_for(address, tls, plaintext):
        channel = grpc.secure_channel(address, credentials, options)
    else:
        channel = grpc.insecure_channel(address, options)

    def metadata(own: Metadata | None) -> Metadata:
        return call_metadata(token if isinstance(token, str) else token(), extra_metadata(), own)

    reconnect = partial(_await_connection, channel, reconnect_seconds)
    return grpc.intercept_channel(channel, _Interceptor(metadata, timeout_seconds, reconnect))


def _await_connection(channel: grpc.Channel, seconds: float, timeout: float | None) -> float | None:
    """Waits up to `seconds` for a connection, and returns what is left of `timeout`.

    This uses a separate health check. With `wait_for_ready` on the real call, each call to a server
    that is down would wait for its whole deadline.
    """
    if not seconds:
        return timeout
    began = time.monotonic()
    check: Any = channel.unary_unary(_HEALTH_CHECK)
    with suppress(grpc.RpcError):
        check(b"", wait_for_ready=True, timeout=min(seconds, timeout or seconds))
    return timeout and timeout - (time.monotonic() - began)


class _Details(NamedTuple):
    """The details of a call that we replace. grpcio keeps the others as they were."""

    timeout: float | None
    metadata: Metadata


class _Interceptor(
    grpc.UnaryUnaryClientInterceptor,
    grpc.StreamUnaryClientInterceptor,
    grpc.UnaryStreamClientInterceptor,
):
    def __init__(
        self,
        metadata: Callable[[Metadata | None], Metadata],
        timeout_seconds: float | None,
        reconnect: Callable[[float | None], float | None],
    ) -> None:
        self._reconnect = reconnect
        self._went_unanswered = False
        self._metadata = metadata
        self._timeout_seconds = timeout_seconds

    def intercept_unary_unary(self, continuation: Any, details: Any, request: Any) -> Any:
        outcome = continuation(self._completed(details), request)
        has_failed = outcome.done() and isinstance(outcome.exception(), grpc.RpcError)
        self._went_unanswered = has_failed and not Refused(outcome).reason_name
        return _Call(outcome)

    def intercept_stream_unary(self, continuation: Any, details: Any, requests: Any) -> Any:
        return self.intercept_unary_unary(continuation, details, requests)

    def intercept_unary_stream(self, continuation: Any, details: Any, request: Any) -> Any:
        return _Call(continuation(self._completed(details), request))

    def _completed(self, details: Any) -> _Details:
        timeout = self._timeout_seconds if details.timeout is None else details.timeout
        if self._went_unanswered:
            timeout = self._reconnect(timeout)
        return _Details(timeout, self._metadata(details.metadata))


class _Call:
    """A call or a stream whose failure is a `Refused`.

    If the interceptor raised `Refused`, grpcio would report a future's status as INTERNAL.
    """

    def __init__(self, call: Any) -> None:
        self._call = call

    def result(self, timeout: float | None = None) -> Any:
        try:
            return self._call.result(timeout)
        except grpc.RpcError as error:
            raise Refused(error) from None

    def exception(self, timeout: float | None = None) -> Any:
        error = self._call.exception(timeout)
        return Refused(error) if isinstance(error, grpc.RpcError) else error

    def add_done_callback(self, callback: Callable[[Any], object]) -> None:
        self._call.add_done_callback(lambda _: callback(self))

    def __iter__(self) -> "_Call":
        return self

    def __next__(self) -> Any:
        try:
            return next(self._call)
        except grpc.RpcError as error:
            raise Refused(error) from None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._call, name)
