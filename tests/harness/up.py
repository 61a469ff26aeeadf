"""`benefits up` as a user runs it."""

import os
import signal
import subprocess
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.harness.expect import eventually


class Up:
    def __init__(self, command, data_dir, process):
        self.data_dir = data_dir
        self.process = process
        self._path = f"{Path(command).parent}{os.pathsep}{os.environ['PATH']}"

    def shell(self, script, cwd=None):
        """Runs a script in a shell that has sourced the stack's `env`, and gives its output."""
        result = subprocess.run(
            ["sh", "-ec", f'. "$0"\n{script}', self.data_dir / "env"],
            env=os.environ | {"PATH": self._path},
            cwd=cwd,
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, script + result.stdout + result.stderr
        return result.stdout

    def processes(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(90)


@contextmanager
def benefits_up(command, data_dir, *options, environment=None, launcher=(), ready_at="env"):
    ports = ["--payments-port", "0", "--renewals-port", "0"]
    (data_dir / "env").unlink(missing_ok=True)
    with subprocess.Popen(
        [*launcher, command, "up", "--data-dir", data_dir, *ports, *options],
        env=os.environ | (environment or {}),
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    ) as process:
        up = Up(command, data_dir, process)
        try:
            eventually(lambda: (data_dir / ready_at).exists() or process.poll() is not None, 120)
            assert process.poll() is None
            yield up
        finally:
            if process.poll() is None:
                up.press_ctrl_c()
