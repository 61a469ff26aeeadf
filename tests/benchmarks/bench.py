"""What a suite measures with."""

import os
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness.expect import eventually
from tests.harness.processes import stack_in


@dataclass
class Stopwatch:
    seconds: float = 0


@contextmanager
def timed():
    watch, started = Stopwatch(), time.perf_counter()
    yield watch
    watch.seconds = time.perf_counter() - started


@dataclass
class Bench:
    # Multiplies every size: 1 is the usual one.
    scale: float
    rows: dict = field(default_factory=dict)
    figures: dict = field(default_factory=dict)
    # Each is written to a file of its name.
    lists: dict = field(default_factory=dict)

    def size(self, usual):
        return max(1, round(usual * self.scale))

    @contextmanager
    def stack(self, **options):
        """Real processes on a new PostgreSQL, as `benefits up` runs them."""
        # Listing would judge a caseload that has just been loaded, while something else is timed.
        os.environ.setdefault("BENEFITS_PAYMENTS_LISTING_INTERVAL_SECONDS", "0")
        with TemporaryDirectory() as folder, stack_in(Path(folder), **options) as stack:
            # Loading drops constraints, and would deadlock with a daily job that began late.
            status = stack.renewals.status
            eventually(lambda: all(job.HasField("last_succeeded_at") for job in status().jobs))
            yield stack

    def compare(self, name, *, ours, baseline, target, unit="s"):
        """`ratio` is our speed over the baseline's. A unit other than seconds is a rate."""
        ratio = baseline / ours if unit == "s" else ours / baseline
        self.rows[name] = {
            "ours": round(ours, 3),
            "baseline": round(baseline, 3),
            "unit": unit,
            "ratio": round(ratio, 3),
            "target": target,
        }

    def note(self, name, value, unit, limit=None):
        """A figure that has no baseline."""
        self.figures[name] = {"value": round(value, 3), "unit": unit, "limit": limit}

    def note_peak_memory(self, name, *servers):
        """The most that any one of the servers' processes has held since it started."""
        peak = max(_peak_megabytes(p.pid) for server in servers for p in server.processes())
        self.note(f"{name}_peak_memory", peak, "MB", limit=200)


def settle(server):
    """Finishes the vacuuming and writing that loading left, so that no timing pays for it."""
    # By name: a closed connection's temporary table may vanish while a bare VACUUM runs.
    tables = server.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    server.sql(f"VACUUM ANALYZE {', '.join(name for (name,) in tables)}")
    with server.connect_as_superuser() as db:
        db.execute("CHECKPOINT")


def _peak_megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
