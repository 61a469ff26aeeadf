"""`--limit`, for the commands that print a list."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from itertools import islice
from typing import Annotated, Any, TypeVar

import typer

T = TypeVar("T")

_OPTION = inspect.Parameter(
    "limit",
    inspect.Parameter.KEYWORD_ONLY,
    default=None,
    annotation=Annotated[
        int | None,
        typer.Option(min=1, max=2**31, metavar="NUMBER", help="Show only the first so many."),
    ],
)
_limit: ContextVar[int | None] = ContextVar("limit", default=None)


def limited(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `--limit`, which the list that it prints then keeps to."""
    signature = inspect.signature(command)
    if _OPTION.name in signature.parameters:
        return command

    @wraps(command)
    def with_limit(limit: int | None = None, **options: Any) -> None:
        token = _limit.set(limit)
        try:
            command(**options)
        finally:
            _limit.reset(token)

    # Typer finds a command's options in its signature and its annotations.
    parameters = [*signature.parameters.values(), _OPTION]
    vars(with_limit)["__signature__"] = signature.replace(parameters=parameters)
    with_limit.__annotations__ = {**command.__annotations__, _OPTION.name: _OPTION.annotation}
    return with_limit


@contextmanager
def within_limit(items: Iterable[T]) -> Iterator[Iterator[T]]:
    """Once the items are printed, it says so if there were more."""
    rest, limit = iter(items), _limit.get()
    yield islice(rest, limit)
    if limit and next(rest, None) is not None:
        typer.echo(f"The list goes on. Raise --limit above {limit} to see more.", err=True)
