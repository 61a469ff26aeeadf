"""Runs the command line in the test's own process, against the test's servers."""

import json
import shlex
from dataclasses import dataclass

import pytest

from common.cli.main import main
from tests.harness.servers import token_for


@dataclass(frozen=True)
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Cli:
    def __init__(self, deployment, monkeypatch, capsys):
        self._issuer = deployment.issuer
        self._monkeypatch = monkeypatch
        self._capsys = capsys
        for name, port in deployment.ports.items():
            monkeypatch.setenv(f"BENEFITS_{name.upper()}_ADDRESS", f"127.0.0.1:{port}")

    def __call__(self, command, *, role="admin", subject=None, status=0):
        """`command` is what follows `benefits`. It must exit with `status`."""
        self._monkeypatch.setenv("BENEFITS_TOKEN", token_for(self._issuer, role, subject))
        self._capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(command))
        outcome = Outcome(ended.value.code or 0, *self._capsys.readouterr())
        assert outcome.status == status, outcome.out + outcome.err
        return outcome
