"""Runs the suites, prints their figures and writes them to build/."""

import json
import pkgutil
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

from common.cli.output import print_table
from tests.benchmarks import suites
from tests.benchmarks.bench import Bench, timed


def main():
    names = [module.name for module in pkgutil.iter_modules(suites.__path__)]
    parser = ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("suites", nargs="*", help=f"some of: {', '.join(names)}")
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("--into", type=Path, default=Path("build"), help="where the JSON goes")
    options = parser.parse_args()
    bench = Bench(options.scale)
    for name in options.suites or names:
        with timed() as watch:
            import_module(f"{suites.__name__}.{name}").run(bench)
        print(f"{name}: done in {watch.seconds:.0f} s", flush=True)
    options.into.mkdir(exist_ok=True)
    (options.into / "bench.json").write_text(json.dumps(bench.rows, indent=2))
    (options.into / "bench-figures.json").write_text(json.dumps(bench.figures, indent=2))
    for name, rows in bench.lists.items():
        (options.into / f"bench-{name}.json").write_text(json.dumps(rows, indent=2))
    report(bench)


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
            [name, str(value), unit, str(limit or ""), "MISSED" if limit and value > limit else ""]
            for name, figure in bench.figures.items()
            for value, unit, limit in [figure.values()]
        ),
    )


main()
