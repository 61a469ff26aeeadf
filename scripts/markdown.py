"""The little Markdown that the reference pages need."""

from collections.abc import Iterable, Sequence

GENERATED = "<!-- Written by `make docs`. Edit its source instead. -->"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in line)} |" for line in lines)


def page(title: str, *blocks: str) -> str:
    return "\n\n".join([GENERATED, f"# {title}", *filter(None, blocks)]) + "\n"


def code_list(words: Iterable[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)
