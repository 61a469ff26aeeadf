"""Being asked to stop."""

import signal
from threading import Event


def stop_requested() -> Event:
    """An event that SIGTERM, Ctrl-C or a closed terminal sets, instead of ending the process."""
    requested = Event()
    for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: requested.set())
    return requested
