import typer

from common.cli.main import app
from tests.harness.certifications import certify


def commands_under(group, path=""):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        if hasattr(command, "list_commands"):
            yield from commands_under(command, f"{path}{name} ")
        else:
            yield f"{path}{name}", command


def test_every_list_command_takes_a_limit():
    commands = commands_under(typer.main.get_command(app))
    lists = {path: command for path, command in commands if path.endswith(" list")}

    assert len(lists) > 20
    for path, command in lists.items():
        assert ["--limit"] in [parameter.opts for parameter in command.params], path


def test_a_limit_cuts_a_list_short_and_says_so(renewals, cli):
    for _ in range(3):
        certify(renewals)
    due = "renewals certifications due --active-on 2026-03-15"

    cut, table, whole = (
        cli(f"{due} --limit 2 --json"),
        cli(f"{due} --limit 1"),
        cli(f"{due} --json"),
    )

    assert (cut.json, len(whole.json)) == (whole.json[:2], 3)
    assert len(table.out.splitlines()) == 2
    assert "Raise --limit above 2" in cut.err
    assert cli(f"{due} --limit 3").err == whole.err == ""
    assert "--limit" in cli(f"{due} --limit 0", status=2).err
