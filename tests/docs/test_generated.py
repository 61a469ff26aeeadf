"""The generated files that are committed say what the protos and settings now say."""

import re
from pathlib import Path

from common.errors import Reason
from scripts.write_reference import FOLDER, pages

ROOT = Path(__file__).parents[2]


def test_the_reference_is_what_make_docs_writes():
    assert {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()} == pages()


def test_every_documented_reason_is_given_somewhere():
    folders = "common", "benefit_rules", "*_svc"
    sources = [path for each in folders for path in ROOT.glob(f"{each}/**/*.py")]
    given = set(re.findall(r"Reason\.(\w+)", " ".join(path.read_text() for path in sources)))

    assert set(Reason.keys()) - given <= {"REASON_UNSPECIFIED"}
