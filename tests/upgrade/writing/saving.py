"""Saves what a release leaves behind: its dumps, its answers and its API's image.

Each release's `write.py` uses that release's own code and test harness. So run it from a checkout
of the release, with this folder on the path:

    make stubs
    PYTHONPATH=.:$NEW/tests/upgrade/writing .venv/bin/python $NEW/tests/upgrade/release_X/write.py

`$NEW` is today's checkout. The modules in this folder must therefore work with every release.
"""

import gzip
import json
import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

# Comments, psql's own commands, and settings that not every version of PostgreSQL has.
_NOT_PORTABLE = re.compile(r"^(--.*|\\.*|SET \w+_timeout = 0;|)\n", re.MULTILINE)

# gRPC reads this when it is imported. Its fork handlers can crash a PostgreSQL that is starting.
os.environ["GRPC_ENABLE_FORK_SUPPORT"] = "0"


@contextmanager
def deployed(commit, running_postgres, issuer_type, deployment_type):
    """The release's servers on a scratch cluster. Releases keep these three in different places."""
    if subprocess.check_output(["git", "rev-parse", "HEAD"], text=True).strip() != commit:
        raise SystemExit(f"Run this in a checkout of {commit}.")
    with TemporaryDirectory() as scratch, running_postgres(Path(scratch, "postgres")) as postgres:
        issuer = issuer_type(Path(scratch))
        issuer.ensure_keys()
        with deployment_type(postgres, issuer, Path(scratch)) as deployment:
            yield deployment


def save(folder, story, read_everything):
    image = ["--exclude-source-info", "--output", folder / "api.binpb.gz"]
    subprocess.check_call([Path(sys.executable).with_name("buf"), "build", "protos", *image])
    # The dumps come first, because reading would empty the outboxes.
    for server in (story.payments, story.renewals):
        (folder / f"{server.name}.sql").write_text(dump(story.office.deployment.postgres, server))
    _write_lines(folder / "reads.jsonl.gz", read_everything(story))
    _write_lines(folder / "writes.jsonl.gz", story.writes)
    (folder / "records.json").write_text(json.dumps(story.records, indent=2) + "\n")


def dump(postgres, server):
    options = ["--inserts", "--rows-per-insert=1000", "--no-owner", "--no-privileges"]
    url = server.settings.database_url.get_secret_value()
    text = subprocess.check_output([postgres.binaries / "pg_dump", *options, url], text=True)
    # A function's body is left as it is.
    parts = text.split("$$")
    parts[::2] = [_NOT_PORTABLE.sub("", part) for part in parts[::2]]
    return "$$".join(parts)


def _write_lines(path, items):
    lines = (json.dumps(item, separators=(",", ":"), sort_keys=True) + "\n" for item in items)
    path.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
