"""The settings that every server has, read from the environment."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    DirectoryPath,
    Field,
    FilePath,
    SecretStr,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from benefits.client.addresses import is_loopback
from common.config.startup import StartupError
from common.config.token_settings import TokenSettings
from common.config.variables import is_service_port, misspellings

S = TypeVar("S", bound=BaseSettings)


class DatabaseSettings(BaseSettings):
    model_config = SettingsConfigDict(
        frozen=True, env_ignore_empty=True, use_attribute_docstrings=True
    )

    database_url: SecretStr
    """The server's own PostgreSQL database, as a libpq URL or connection string."""
    database_password_file: FilePath | None = None
    """A file with the role's password. It is read for each new connection, so it can be rotated."""


class ServerSettings(TokenSettings, DatabaseSettings):
    jurisdiction: Annotated[str, Field(pattern=r"^[a-z_]+$")]
    """Whose policy and calendar to follow, such as `georgia`."""
    policy_dir: DirectoryPath | None = None
    """A folder of policy files to use instead of the jurisdiction's built-in ones."""

    host: str = "127.0.0.1"
    """The address to listen on."""
    port: Annotated[int, Field(ge=1, le=65535)]
    """The port to listen on."""
    health_port: Annotated[int, Field(ge=1, le=65535)] | None = None
    """A second port that serves only health, in plain text, for probes that cannot speak TLS."""
    workers: Annotated[int, Field(ge=1, le=64)] = 1
    """How many processes serve requests."""
    max_calls_in_flight: Annotated[int, Field(ge=8)] = 128
    """How many calls of each kind a worker holds, running or waiting, before it refuses more."""
    max_reads_in_flight: Annotated[int, Field(ge=8)] = 3_500
    """The same limit for quick reads, which wait for no lock. Each queued one uses about 20 KB."""
    stop_notice_seconds: Annotated[float, Field(ge=0, le=3600)] = 5
    """How long after SIGTERM the server says NOT_SERVING and still takes calls."""
    drain_seconds: Annotated[float, Field(ge=0, le=3600)] = 20
    """How long calls in flight may go on once the server has stopped taking calls."""
    stall_seconds: Annotated[float, Field(ge=3, le=3600)] = 30
    """How long a process may be frozen before it is replaced and its locks are freed."""

    tls_cert_file: FilePath | None = None
    """The server's certificate chain, in PEM. It is also shown to the other server."""
    tls_key_file: FilePath | None = None
    """The certificate's private key, in PEM."""
    tls_client_ca_file: FilePath | None = None
    """Turns on mutual TLS: clients need a certificate from this authority."""
    tls_by_mesh: bool = False
    """Declares that a service mesh encrypts traffic, so any address may be served without TLS."""

    peer_address: str
    """The other server, as `host:port`."""
    peer_token_file: FilePath
    """A token with the role `peer`. The file is read for every call, so it can be rotated."""
    peer_ca_file: FilePath | None = None
    """The other server's certificate authority.

    If unset, public ones are used, except on loopback.
    """
    peer_wait_seconds: Annotated[float, Field(ge=0, le=8)] = 3
    """How much of its 10 seconds a call to the other server may wait for a connection to it."""

    access_log: bool = True
    """Writes a line for each call, which says who looked at what."""
    access_log_file: Path | None = None
    """The file that the access log is appended to. Unset, it goes to standard output."""

    event_retention_days: Annotated[int, Field(ge=1, le=36_500)] = 90
    """How long events are kept. One that the other server has not read is kept until it has."""
    request_id_retention_days: Annotated[int, Field(ge=1, le=36_500)] = 90
    """How long a `request_id` is remembered."""
    test_clock: bool = False
    """Lets `SetClock` set the time. Allowed only on loopback."""

    @model_validator(mode="before")
    @classmethod
    def _ignore_service_ports(cls, given: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in given.items() if not is_service_port(name, value)}

    @model_validator(mode="after")
    def _check_transport(self) -> Self:
        if (self.tls_cert_file is None) != (self.tls_key_file is None):
            raise ValueError("set both {}TLS_CERT_FILE and {}TLS_KEY_FILE, or neither")
        if self.tls_client_ca_file and not self.tls_cert_file:
            raise ValueError("{}TLS_CLIENT_CA_FILE needs {}TLS_CERT_FILE")
        if not (is_loopback(self.host) or self.tls_cert_file or self.tls_by_mesh):
            raise ValueError("{}HOST is not loopback, so set {}TLS_CERT_FILE or {}TLS_BY_MESH")
        if self.health_port == self.port:
            raise ValueError("{}HEALTH_PORT must differ from {}PORT")
        if self.test_clock and not is_loopback(self.host):
            raise ValueError("{}TEST_CLOCK is allowed only when {}HOST is loopback")
        return self


def env_prefix(server_name: str) -> str:
    return f"BENEFITS_{server_name.upper()}_"


def load_settings(
    settings_type: type[S], server_name: str, among: type[BaseSettings] | None = None
) -> S:
    """Reads the settings from the environment, and refuses a misspelt variable.

    A command that needs only some settings gives all of the server's as `among`, so that the others
    are not taken for misspellings.
    """
    prefix = env_prefix(server_name)
    if misspelt := list(misspellings(os.environ, prefix, (among or settings_type).model_fields)):
        raise StartupError("; ".join(misspelt))
    try:
        return settings_type(_env_prefix=prefix)
    except ValidationError as error:
        raise StartupError("; ".join(_describe(each, prefix) for each in error.errors())) from None


def _describe(problem: Mapping[str, Any], prefix: str) -> str:
    if not problem["loc"]:
        return str(problem["ctx"]["error"]).replace("{}", prefix)
    name = prefix + str(problem["loc"][0]).upper()
    return f"{name} is not set" if problem["type"] == "missing" else f"{name}: {problem['msg']}"
