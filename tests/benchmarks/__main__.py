"""Runs the suites, prints their figures and writes them to build/."""

import json
import pkgutil
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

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
    bench = Bench(options.scale)
    for name in options.suites or [name for name in names if name not in ONLY_WHEN_NAMED]:
        with timed() as watch:
            import_module(f"{suites.__name__}.{name}").run(bench)
        print(f"{name}: done in {watch.seconds:.0f} s", flush=True)
        save(bench, options.into)
    report(bench)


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
            [name, str(value), unit, str(limit or ""), "MISSED" if limit and value > limit else ""]
            for name, figure in bench.figures.items()
            for value, unit, limit in [figure.values()]
        ),
    )


main()
