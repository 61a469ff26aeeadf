import os
from threading import Event, Thread

import pytest

from common.processes import affinity
from tests.harness.expect import eventually


@pytest.mark.skipif(len(os.sched_getaffinity(0)) == 1, reason="one core leaves nothing to gather")
def test_threads_are_gathered_on_one_core_while_busy_and_freed_afterwards(monkeypatch):
    allowed, stop = os.sched_getaffinity(0), Event()
    watcher = Thread(target=affinity._watch, args=[stop])
    monkeypatch.setattr(affinity, "_BUSY", -1)
    watcher.start()
    try:
        eventually(lambda: len(os.sched_getaffinity(0)) == 1)
    finally:
        monkeypatch.setattr(affinity, "_BUSY", 1_000)
        eventually(lambda: os.sched_getaffinity(0) == allowed)
        stop.set()
        watcher.join()

    assert os.sched_getscheduler(0) == os.SCHED_OTHER
