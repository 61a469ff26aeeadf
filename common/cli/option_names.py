"""Rewrites a refusal so that it names what the user typed, and not the request's fields."""

import ast
import inspect
import re
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from textwrap import dedent
from typing import Any

from common.money import format_dollars

# What a field's name may have that its option's lacks.
_ENDINGS = ("_id", "_ids", "_date", "_only", "_cents", "")
# A field, which may be an item of a list or lie inside another field: `changes[0].change_type`.
_PATH = re.compile(r"(?<![\w./-])[a-z_]+(\[\d+\])?(\.[a-z_]+(\[\d+\])?)*(?!\w)")
_RANGE = re.compile(r"(?<=must be from )(-?[\d,]+) to ([\d,]*\d)")


def options_by_field(command: Any, parameters: Sequence[Any]) -> dict[str, str]:
    """The command's own code says which parameter fills which field, as in `action_date=on`.

    Reading that means that no command has to say it twice. A parameter that reaches its field some
    other way, such as through a helper, is matched by its name.
    """
    typed = {parameter.name: _as_typed(parameter) for parameter in parameters}
    filling = _parameters_by_keyword(command.callback, typed)
    placed = {name for names in filling.values() for name in names}
    by_name = {
        spelling.lstrip("-").replace("-", "_") + ending: typed[parameter.name]
        for ending in _ENDINGS
        for parameter in parameters
        for spelling in parameter.opts
        if not (ending and parameter.name in placed)
    }
    return by_name | {
        field: " or ".join(typed[name] for name in names) for field, names in filling.items()
    }


def with_options(text: str, options: Mapping[str, str], bad_fields: Collection[str] = ()) -> str:
    def renamed(found: re.Match[str]) -> str:
        path = found[0]
        is_subject = found.start() == 0 and path in bad_fields
        # Elsewhere, `month` is only a word, and `one_offs.write` is a permission.
        if not (is_subject or ("_" in path and "." not in path)):
            return path
        names = reversed(re.findall(r"[a-z_]+", path))
        return next((options[name] for name in names if name in options), path)

    subject = text.partition(" ")[0]
    if subject.endswith("_cents") and subject in options:
        # The option takes dollars.
        text = _RANGE.sub(lambda ends: " to ".join(map(_in_dollars, ends.groups())), text)
    return _PATH.sub(renamed, text)


def _as_typed(parameter: Any) -> str:
    is_option = parameter.param_type_name == "option"
    return str(parameter.opts[0] if is_option else parameter.name.upper())


def _parameters_by_keyword(function: Any, parameters: Collection[str]) -> dict[str, list[str]]:
    try:
        code = ast.parse(dedent(inspect.getsource(function)))
    except (OSError, TypeError):
        return {}
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for node in ast.walk(code):
        if isinstance(node, ast.keyword) and node.arg:
            for used in ast.walk(node.value):
                if isinstance(used, ast.Name) and used.id in parameters:
                    found[node.arg][used.id] = None
    return {keyword: list(names) for keyword, names in found.items()}


def _in_dollars(cents: str) -> str:
    return format_dollars(int(cents.replace(",", "")))
