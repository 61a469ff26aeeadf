"""A channel that adds the token, a deadline and retries, and raises `Refused`."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import grpc
from google.protobuf.descriptor_pb2 import MethodDescriptorProto, MethodOptions

from common.addresses import is_local
from common.client.refused import Refused
from common.descriptors import descriptor_set

# gRPC would send even loopback traffic, tokens and all, to the environment's `http_proxy`.
_NO_PROXY = ("grpc.enable_http_proxy", 0)
# By default gRPC waits up to two minutes before it tries a restarted server again.
_RECONNECT_OPTIONS = [
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1_000),
    ("grpc.use_local_subchannel_pool", 1),
]
LOCAL_OPTIONS = [*_RECONNECT_OPTIONS, _NO_PROXY]
_RETRY_POLICY = {
    "maxAttempts": 4,
    "initialBackoff": "0.2s",
    "maxBackoff": "2s",
    "backoffMultiplier": 2,
    "retryableStatusCodes": ["UNAVAILABLE"],
}
_MAX_RESPONSE_BYTES = 32 * 1024 * 1024

Metadata = Iterable[tuple[str, str]]


@dataclass(frozen=True)
class Tls:
    """PEM files. Without `ca_file`, gRPC's own authorities; the other two are for mutual TLS."""

    ca_file: Path | None = None
    cert_file: Path | None = None
    key_file: Path | None = None

    def credentials(self) -> grpc.ChannelCredentials:
        paths = (self.ca_file, self.key_file, self.cert_file)
        return grpc.ssl_channel_credentials(*(Path(p).read_bytes() if p else None for p in paths))


def connect(
    address: str,
    token: str | Callable[[], str],
    *,
    tls: Tls | None = None,
    plaintext: bool = False,
    timeout_seconds: float | None = 60,
    retry: bool = True,
    extra_metadata: Callable[[], Metadata] = tuple,
) -> grpc.Channel:
    """A channel for any generated stub.

    `token` may be a function, which is asked before each call. Off loopback the channel uses TLS
    unless `plaintext` says that a mesh provides it. `timeout_seconds` applies to calls that set no
    timeout. With `retry`, calls that are safe to repeat are retried on UNAVAILABLE, except runs.
    """
    options: list[tuple[str, Any]] = [
        *(LOCAL_OPTIONS if is_local(address) else _RECONNECT_OPTIONS),
        ("grpc.max_receive_message_length", _MAX_RESPONSE_BYTES),
    ]
    if retry:
        options.append(("grpc.service_config", _service_config()))
    if tls is None and (plaintext or is_local(address)):
        channel = grpc.insecure_channel(address, options)
    else:
        channel = grpc.secure_channel(address, (tls or Tls()).credentials(), options)

    def metadata() -> Metadata:
        bearer = token if isinstance(token, str) else token()
        return [("authorization", f"Bearer {bearer}"), *extra_metadata()]

    return grpc.intercept_channel(channel, _Interceptor(metadata, timeout_seconds))


@cache
def _service_config() -> str:
    retried = [
        {"service": f"{file.package}.{service.name}", "method": method.name}
        for file in descriptor_set().file
        for service in file.service
        for method in service.method
        if _is_retried(method)
    ]
    return json.dumps({"methodConfig": [{"name": retried, "retryPolicy": _RETRY_POLICY}]})


def _is_retried(method: MethodDescriptorProto) -> bool:
    """A run's second attempt is another run, whose answer would hide what the first one wrote."""
    level = method.options.idempotency_level
    if method.output_type == ".benefits.payments.v1.Run":
        return level == MethodOptions.NO_SIDE_EFFECTS
    return bool(level)


class _Details(NamedTuple):
    """grpcio keeps the original of any detail that is not named here."""

    timeout: float | None
    metadata: Metadata


class _Interceptor(
    grpc.UnaryUnaryClientInterceptor,
    grpc.StreamUnaryClientInterceptor,
    grpc.UnaryStreamClientInterceptor,
):
    def __init__(self, metadata: Callable[[], Metadata], timeout_seconds: float | None) -> None:
        self._metadata = metadata
        self._timeout_seconds = timeout_seconds

    def intercept_unary_unary(self, continuation: Any, details: Any, request: Any) -> Any:
        outcome = continuation(self._completed(details), request)
        if outcome.done() and isinstance(outcome.exception(), grpc.RpcError):
            raise Refused(outcome)
        return outcome

    def intercept_stream_unary(self, continuation: Any, details: Any, requests: Any) -> Any:
        return self.intercept_unary_unary(continuation, details, requests)

    def intercept_unary_stream(self, continuation: Any, details: Any, request: Any) -> Any:
        return _Stream(continuation(self._completed(details), request))

    def _completed(self, details: Any) -> _Details:
        timeout = self._timeout_seconds if details.timeout is None else details.timeout
        return _Details(timeout, [*self._metadata(), *(details.metadata or ())])


class _Stream:
    def __init__(self, call: Any) -> None:
        self._call = call

    def __iter__(self) -> "_Stream":
        return self

    def __next__(self) -> Any:
        try:
            return next(self._call)
        except grpc.RpcError as error:
            raise Refused(error) from None

    def __getattr__(self, name: str) -> Any:
        return getattr(self._call, name)
