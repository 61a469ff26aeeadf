"""Being asked to stop."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread


@contextmanager
def stop_requests() -> Iterator[Event]:
    """An event that SIGTERM, Ctrl-C or a closed terminal sets, instead of ending the process."""
    requested = Event()

    def request(*_: object) -> None:
        # A handler interrupts the main thread, perhaps while that holds the event's lock.
        Thread(target=requested.set).start()

    numbers = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
    previous = {number: signal.signal(number, request) for number in numbers}
    try:
        yield requested
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def wait_for(request: Event) -> None:
    """Wakes now and then: a signal that lands on another thread does not wake the main one."""
    while not request.wait(0.1):
        pass
