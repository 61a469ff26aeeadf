"""Rows that wait to be imported together, as an office gathers them into one spreadsheet."""

from collections import defaultdict

from benefits.client import Refused
from tests.faults.cases import Write
from tests.faults.client import describe, reason_of

_HEADER_ROWS = 1


def csv_of(rows):
    lines = [rows[0], *(("" if v is None else str(v) for v in row.values()) for row in rows)]
    return {"data": "".join(f"{','.join(line)}\n" for line in lines).encode()}


class Tray:
    def __init__(self, client):
        self._client, self._files = client, defaultdict(list)

    def add(self, case, method, row, options):
        self._files[method, tuple(row), tuple(options.items())].append((case, row))

    def import_all(self):
        files, self._files = self._files, defaultdict(list)
        # In the alphabet's order, a certification comes before its enrollment.
        for key in sorted(files, key=repr):
            method, _, options = key
            self.import_rows(self._client, method, files[key], dict(options))

    @staticmethod
    def import_rows(client, method, entries, options):
        """A file is imported whole or not at all, so the rows that a preview objects to are taken
        out first. If the import is refused all the same, each row is tried by itself."""

        def send(entries, **more):
            chunk = csv_of([row for _, row in entries])
            return client.call(method, chunk=chunk, **options, **more)

        def note(case, row, answer):
            case.note(f"{describe(method, row | options)} -> {answer}")

        try:
            preview = send(entries, validate_only=True)
            problems = getattr(preview, "report", preview).problems
            refused = {each.row - _HEADER_ROWS - 1: each.description for each in problems}
            for place, description in refused.items():
                note(*entries[place], f"refused: {description}")
            entries = [each for place, each in enumerate(entries) if place not in refused]
            report = entries and send(entries)
        except Refused as refusal:
            if len(entries) == 1:
                return note(*entries[0], f"refused: {reason_of(refusal)} {refusal}")
            for each in entries:
                Tray.import_rows(client, method, [each], options)
            return None
        for case, row in entries:
            note(case, row, "ok")
            case.writes.append(Write(case.today, method, row | options, report, client.person))
        return None
