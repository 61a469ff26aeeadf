"""What a failed simulation prints."""

from collections import defaultdict
from dataclasses import replace

from tests.faults.client import shorten_ids

_MOST_LIVES = 5
_MOST_CALLS = 2000


def _command_for(plan, is_calm):
    arguments = ["--calm"] if is_calm else []
    for name, value in vars(plan).items():
        # Under faults, an empty list must be stated, because the default is every fault.
        if value or not (is_calm or name == "only"):
            values = [value] if isinstance(value, int) else value
            arguments += [f"--{name.replace('_', '-')}", *map(str, values)]
    return f"To run it again: make faults ARGS='{' '.join(arguments)}'"


def failure_report(plan, history, is_calm):
    """The steps of each life that went wrong. Only a promise about no one life needs all calls."""
    by_life, lines = defaultdict(list), []
    for each in history.violations:
        by_life[each.life].append(f"VIOLATED {each.promise}: {shorten_ids(each.detail)}")
    if general := by_life.pop(None, None):
        lines += [*history.lines[-_MOST_CALLS:], *general, _command_for(plan, is_calm)]
    for life, found in list(by_life.items())[:_MOST_LIVES]:
        alone = replace(plan, only=(life.number,)) if is_calm else plan
        lines += ["", f"The steps of {life}:", *life.steps, *found, _command_for(alone, is_calm)]
    if others := [life.number for life in by_life][_MOST_LIVES:]:
        lines += ["", f"These lives went wrong too: {others}"]
    return "\n".join(lines)
