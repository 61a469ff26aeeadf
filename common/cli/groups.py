"""How every group of commands behaves."""

from typing import Any

import typer


def command_group(help: str | None = None, **options: Any) -> typer.Typer:
    return typer.Typer(
        help=help,
        no_args_is_help=True,
        add_completion=False,
        # Plain help is several times quicker, and a pretty traceback would print local variables.
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
        **options,
    )
