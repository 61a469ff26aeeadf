"""Real Envoy, on the configuration that `benefits gateway` writes."""

import json
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from importlib.resources import files

from benefit_tools.gateway.cli import gateway
from tests.harness.expect import eventually
from tests.harness.servers import token_for


@dataclass(frozen=True)
class Reply:
    status: int
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body.decode())


class Gateway:
    def __init__(self, folder, port, issuer):
        self.folder = folder
        self.port = port
        self._issuer = issuer

    def __call__(
        self,
        method,
        path,
        body=None,
        *,
        role="admin",
        subject=None,
        status=200,
        token=None,
        headers=None,
    ):
        """The reply must have `status`, unless that is None. A role of None sends no token."""
        headers = {"content-type": "application/json", **(headers or {})}
        if role:
            headers["authorization"] = f"Bearer {token or token_for(self._issuer, role, subject)}"
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            text = body if body is None or isinstance(body, str | bytes) else json.dumps(body)
            connection.request(method, path, text, headers)
            response = connection.getresponse()
            reply = Reply(response.status, dict(response.headers), response.read())
        assert status in (reply.status, None), reply
        return reply

    def is_listening(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


@contextmanager
def running_gateway(folder, port, issuer, payments_address, renewals_address):
    gateway(folder, payments_address, renewals_address, port)
    options = ["--concurrency", "1", "--disable-hot-restart", "--log-level", "error"]
    command = [files("envoy") / "_bin" / "envoy", "-c", folder / "envoy.yaml", *options]
    with subprocess.Popen(command) as envoy:
        try:
            http = Gateway(folder, port, issuer)
            eventually(lambda: http.is_listening() or envoy.poll() is not None)
            assert envoy.poll() is None
            yield http
        finally:
            envoy.kill()
