"""`make faults`: runs the simulation for each seed, and stops at the first that fails."""

import argparse
import logging
import sys
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.faults.calm import CalmWorld, own_deployment
from tests.faults.cluster import running_cluster
from tests.faults.disasters import DISASTERS
from tests.faults.outages import OUTAGES
from tests.faults.report import failure_report
from tests.faults.simulation import MAX_MONTHS, Plan, simulate
from tests.faults.stormy import StormyWorld
from tests.faults.wrong_clocks import WRONG_CLOCKS

_NAMED = {"outages": OUTAGES, "wrong-clocks": WRONG_CLOCKS, "disasters": DISASTERS}


def parse_options():
    parser = argparse.ArgumentParser(
        prog="make faults", description=__doc__, argument_default=argparse.SUPPRESS
    )
    add = parser.add_argument
    add("--calm", action="store_true", default=False, help="no faults, and many more lives")
    add("--seed", type=int, default=1, help="the first seed")
    add("--seeds", type=int, default=1, help="how many seeds to run")
    add("--months", type=int, choices=range(1, MAX_MONTHS + 1), metavar="N", help="of each seed")
    add("--lives", type=int, help="how many children and households, or pairs of twins")
    add(
        "--only",
        type=int,
        nargs="+",
        metavar="LIFE",
        help="replay only these lives",
    )
    add("--chunk-size", type=int, help="how many records a run takes at once, if calm")
    add("--faults", type=int, help="how many quick faults")
    for kind, faults in _NAMED.items():
        names = f"by default each of: {', '.join(faults)}"
        add(f"--{kind}", nargs="*", choices=faults, metavar="NAME", help=names)
    return vars(parser.parse_args())


def print_counts(title, counts):
    print(f"\n{counts.total():6,} {title}")
    for name, count in counts.most_common():
        print(f"{count:6,}   {name}")


def keep_evidence(cluster, history, folder):
    """A seed fixes the work and the faults but not their timing, so a failure may not repeat."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "calls.txt").write_text("\n".join(history.lines))
    cluster.copy_logs_and_databases_to(folder)
    print(f"Every call, the servers' logs and dumps of both databases are in {folder}.")


def run(plan, is_calm):
    """None if it broke a promise."""
    with ExitStack() as running:
        folder = Path(running.enter_context(TemporaryDirectory(prefix="faults-")))
        if is_calm:
            world = CalmWorld(running.enter_context(own_deployment(folder)), plan)
        else:
            world = StormyWorld(running.enter_context(running_cluster(folder)), plan)
        history = simulate(world, plan)
        if history.violations:
            print(*() if is_calm else world.cluster.logged_errors(), sep="\n")
            print(failure_report(plan, history, is_calm))
            if not is_calm:
                keep_evidence(world.cluster, history, Path("build/faults", f"seed-{plan.seed}"))
            return None
    return history


def main():
    # Servers in this process would warn of every payment that a correction has made wrong.
    logging.disable(logging.WARNING)
    options = parse_options()
    is_calm, first, count = (options.pop(name) for name in ("calm", "seed", "seeds"))
    faults, writes, rows, twins = Counter(), Counter(), Counter(), Counter()
    for seed in range(first, first + count):
        plan, started = (Plan if is_calm else Plan.stormy)(seed, **options), time.monotonic()
        if not (history := run(plan, is_calm)):
            return 1
        faults += history.faults
        writes += history.writes
        rows += history.rows
        twins += history.twins
        counts = f"{history.faults.total()} faults, {history.writes.total()} writes"
        print(f"seed {seed}: {counts}, {time.monotonic() - started:.0f} s, ok", flush=True)
    print_counts("writes acknowledged", writes)
    print_counts("rows handed over", rows)
    print_counts("faults injected", faults)
    print_counts("pairs of twins", twins)
    return 0


if __name__ == "__main__":
    sys.exit(main())
