"""Runs the suites, prints their figures and writes them to build/."""

import json
import pkgutil
import sys
import traceback
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import psutil

from common.cli.output import print_table
from tests.benchmarks import suites
from tests.benchmarks.bench import Bench, timed

# It takes about as long as all the others together.
ONLY_WHEN_NAMED = ["survey"]


def main():
    names = [module.name for module in pkgutil.iter_modules(suites.__path__)]
    parser = ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("suites", nargs="*", help=f"some of: {', '.join(names)}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("--into", type=Path, default=Path("build"), help="where the JSON goes")
    options = parser.parse_args()
    bench, failed = Bench(options.scale), []
    for name in options.suites or [name for name in names if name not in ONLY_WHEN_NAMED]:
        stolen_before = stolen_seconds()
        with timed() as watch:
            try:
                import_module(f"{suites.__name__}.{name}").run(bench)
            except Exception:
                traceback.print_exc()
                failed.append(name)
        print(
            f"{name}: {'FAILED' if name in failed else 'done'} in {watch.seconds:.0f} s", flush=True
        )
        stolen = (stolen_seconds() - stolen_before) / watch.seconds
        bench.note(f"{name}_cores_taken_by_the_host", 100 * stolen, "%", limit=5)
        save(bench, options.into)
    report(bench)
    if failed:
        sys.exit(f"These suites failed: {', '.join(failed)}")


def stolen_seconds():
    """For each core. A virtual machine on a busy host gives figures that mean little."""
    return psutil.cpu_times().steal / psutil.cpu_count()


def save(bench, folder):
    folder.mkdir(exist_ok=True)
    lists = {f"bench-{name}": rows for name, rows in bench.lists.items()}
    for name, content in {"bench": bench.rows, "bench-figures": bench.figures, **lists}.items():
        (folder / f"{name}.json").write_text(json.dumps(content, indent=2))


def report(bench):
    print()
    print_table(
        ["Name", "Ours", "Baseline", "Unit", "Ratio", "Target", ""],
        (
            [name, *map(str, row.values()), "met" if row["ratio"] >= row["target"] else "MISSED"]
            for name, row in bench.rows.items()
        ),
    )
    print()
    print_table(
        ["Name", "Value", "Unit", "Limit", ""],
        (
            [name, str(value), unit, *against(value, limit)]
            for name, figure in bench.figures.items()
            for value, unit, limit in [figure.values()]
        ),
    )


def against(value, limit):
    return ["", ""] if limit is None else [str(limit), "MISSED" if value > limit else "met"]


main()
