"""How every group of commands behaves."""

from collections.abc import Callable
from typing import Any

import typer

from common.cli.limit import limited


class _Group(typer.Typer):
    def command(self, name: str | None = None, **options: Any) -> Callable[[Any], Any]:
        """Every command named `list` has `--limit`. One with another name asks with `@limited`."""
        register = super().command(name, **options)
        return (lambda function: register(limited(function))) if name == "list" else register


def command_group(help: str | None = None, **options: Any) -> typer.Typer:
    return _Group(
        help=help,
        no_args_is_help=True,
        add_completion=False,
        # Plain help is several times quicker, and a pretty traceback would print local variables.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        **options,
    )
