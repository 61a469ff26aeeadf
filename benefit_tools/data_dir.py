"""The option that names a local stack's folder."""

from pathlib import Path
from typing import Annotated

import typer

DEFAULT_DATA_DIR = Path(".benefits")
DataDir = Annotated[
    Path, typer.Option(envvar="BENEFITS_DATA_DIR", help="The local stack's data folder.")
]
