"""A process that does not outlive the one that started it, even after `kill -9`."""

import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

_STOP_SECONDS = 60


class Tethered:
    """It is stopped with SIGINT, and runs in its own session, out of the reach of Ctrl-C."""

    def __init__(self, command: Sequence[str], log: Path, **options: Any) -> None:
        self.log = log
        with log.open("ab") as output:
            self.process = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **options,
            )
        # The shell's input closes when this process ends, however it ends.
        self._watcher = subprocess.Popen(
            ["sh", "-c", 'read _; kill -INT "$0"', str(self.process.pid)],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )

    @property
    def is_running(self) -> bool:
        return self.process.poll() is None

    def last_words(self) -> str:
        return "\n".join(self.log.read_text(errors="replace").splitlines()[-5:])

    def ask_to_stop(self) -> None:
        self.process.send_signal(signal.SIGINT)

    def stop(self) -> None:
        self.ask_to_stop()
        try:
            self.process.wait(_STOP_SECONDS)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self._watcher.kill()
        self._watcher.communicate()
