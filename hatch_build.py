"""Generates the `benefits` package from protos/. The build runs it, and so does `make stubs`."""

import shutil
import sys
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from typing import Any

from grpc_tools import protoc
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ROOT = Path(__file__).parent
PACKAGE = ROOT / "benefits"
# buf reads these too, so linting needs no registry.
IMPORTS = ROOT / "build" / "proto-imports"
IMPORTED_PROTOS = ["google/api/annotations.proto", "google/api/http.proto", "google/rpc/code.proto"]
# No proto imports it, but a gateway needs it to turn a refusal into JSON.
ERROR_DETAILS = "google/rpc/error_details.proto"


def generate_stubs() -> None:
    _copy_imported_protos()
    shutil.rmtree(PACKAGE, ignore_errors=True)
    shutil.copytree(ROOT / "protos" / "benefits", PACKAGE)
    protos = sorted(str(path.relative_to(ROOT)) for path in PACKAGE.rglob("*.proto"))
    _protoc(
        *(f"--{output}_out={ROOT}" for output in ("python", "grpc_python")),
        f"--mypy_out=quiet,relax_strict_optional_primitives:{ROOT}",
        f"--mypy_grpc_out=quiet,only_sync:{ROOT}",
        *protos,
    )
    _protoc(
        f"--descriptor_set_out={PACKAGE / 'descriptors.binpb'}",
        "--include_imports",
        "--include_source_info",
        *protos,
        ERROR_DETAILS,
    )
    for folder in [PACKAGE, *(path for path in PACKAGE.rglob("*") if path.is_dir())]:
        (folder / "__init__.py").touch()
    (PACKAGE / "py.typed").touch()


def _protoc(*arguments: str) -> None:
    folders = (ROOT / "protos", IMPORTS, files("grpc_tools") / "_proto")
    if protoc.main(["protoc", *(f"--proto_path={folder}" for folder in folders), *arguments]) != 0:
        sys.exit("The protos do not compile.")


def _copy_imported_protos() -> None:
    googleapis = distribution("googleapis-common-protos")
    for name in [*IMPORTED_PROTOS, ERROR_DETAILS]:
        (IMPORTS / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(str(googleapis.locate_file(name)), IMPORTS / name)


class StubsHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        generate_stubs()


if __name__ == "__main__":
    generate_stubs()
