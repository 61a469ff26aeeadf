"""The steps of a read-back that are the same for a batch and for SNAP."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

import psycopg

from benefits.common.v1.imports_pb2 import ImportReport
from common.call import Call, Work
from common.errors import Reason, Refusal, invalid_field
from common.imports.findings import Findings
from common.imports.run import Importer, Written, run_import
from common.imports.upload import Upload
from common.server_holds import guard
from common.server_holds.model import Cause
from common.values.kinds import Id
from common.values.money import format_dollars
from payments_svc.money.handovers import deployment, folder
from payments_svc.money.handovers import store as handovers
from payments_svc.money.handovers.model import ControlTotals, Handover, HandoverKind
from payments_svc.money.handovers.sealing import seal
from payments_svc.money.read_back.files import (
    USE_THE_ORIGINAL,
    ExportedRow,
    header_and_edits,
    header_for,
)
from payments_svc.money.read_back.overlaps import make_way
from payments_svc.money.read_back.unsent import RESTORE_AGAIN

_FIRST_ROW = 2
_STAGING_COLUMN = "staging_copy"
_CONTROLS = """
    SELECT handover_number, handover_id, handover_date, handover_line_count, handover_item_count,
        handover_total_cents, count(*), sum(amount_cents)::bigint, min(row_number) AS first_row
    FROM staged GROUP BY 1, 2, 3, 4, 5, 6 ORDER BY first_row LIMIT 2
"""


class Lost(NamedTuple):
    """A hand-over, as its file describes it."""

    number: int
    id: Id
    issued_on: date
    totals: ControlTotals


@dataclass(frozen=True)
class Contents:
    """One kind of hand-over. Its functions read the file's rows in the table `staged`."""

    kind: HandoverKind
    row_type: type[ExportedRow]
    # The columns that tell its rows apart.
    key: str
    check_row: Callable[[Any], Iterable[tuple[str, str]]]
    # Takes the program's locks, and finds what must be entered again first.
    check: Callable[[Work, Lost, Findings], None]
    # Writes the contents, and calls its last argument to seal the hand-over.
    write: Callable[[Work, Lost, Callable[[], None]], None]
    # Takes back the contents of the hand-over with this id, which never left.
    unseal: Callable[[Work, Id], None]


@dataclass(frozen=True)
class ReadBackOptions:
    validate_only: bool
    never_sent_ids: tuple[Id, ...]


def read_back(
    call: Call, file: Upload, kinds: Sequence[Contents], options: ReadBackOptions
) -> ImportReport:
    header, edits = header_and_edits(file.data)
    if _STAGING_COLUMN in header:
        header.remove(_STAGING_COLUMN)
        with call.reading() as work:
            if not deployment.get(work.db).staging_copy:
                raise invalid_field("chunk.data", "is from a staging copy, so it was never sent")
    contents = next((kind for kind in kinds if header_for(kind.row_type) == header), None)
    if contents is None:
        rule = (
            "must be a hand-over's items file or SNAP file, header and all. A batch's items file is"
            " in the folder's `archive`, and is what `handovers export NUMBER --items` writes"
        )
        raise invalid_field("chunk.data", f"{rule}. {USE_THE_ORIGINAL}")
    reading = _Reading(contents, kinds, options.never_sent_ids, edits)
    importer = Importer(
        contents.row_type, contents.check_row, reading.check, reading.write, [_STAGING_COLUMN]
    )
    try:
        return run_import(call, file, importer, validate_only=options.validate_only)
    except psycopg.IntegrityError as error:
        rule = (
            f"has rows that this database cannot have sent ({error.diag.constraint_name}). If money"
            f" was issued after the restore, {RESTORE_AGAIN}"
        )
        raise invalid_field("chunk.data", rule) from error


@dataclass
class _Reading:
    contents: Contents
    all_kinds: Sequence[Contents]
    never_sent_ids: Collection[Id]
    edits: Findings
    # None if it is on file already.
    lost: Lost | None = None

    def check(self, work: Work, findings: Findings) -> None:
        findings.add_all(self.edits)
        if findings.problem_count or not (lost := _whole(work, self.contents.key, findings)):
            return
        # Nobody can lift the hold or read back another file until this one is done.
        guard.lock_holds(work)
        guard.place(work, guard.own_evidence(work))
        if self._is_on_file(work, lost):
            findings.notes.append(f"Hand-over {lost.number} is on file already.")
            return
        if not any(hold.cause is Cause.RESTORE for hold in guard.holds_on(work)):
            message = (
                "A hand-over is read back only after a restore, while this server is held. If the"
                " database has lost this one, run `handovers sync FOLDER`, which holds the server."
            )
            raise Refusal(Reason.SERVER_NOT_HELD, message)
        if problem := _out_of_place(work, lost):
            findings.add(_FIRST_ROW, *problem)
            return
        total = format_dollars(lost.totals.total_cents)
        findings.notes.append(f"This is hand-over {lost.number} of {lost.issued_on}, for {total}.")

        def unseal(other: Handover) -> None:
            next(each for each in self.all_kinds if each.kind is other.kind).unseal(work, other.id)

        make_way(work, lost.number, self.never_sent_ids, unseal, findings)
        if handovers.with_id(work.db, lost.id):
            description = (
                "is on file with other contents, and that hand-over may have been sent. If it was"
                f" not, give its id with --never-sent. If it was, {RESTORE_AGAIN}"
            )
            findings.add(_FIRST_ROW, "handover_id", description)
            return
        self.contents.check(work, lost, findings)
        self.lost = lost

    def write(self, work: Work) -> Written:
        if not (lost := self.lost):
            return Written(0)
        then, kind = replace(work, today=lost.issued_on), self.contents.kind

        def seal_it() -> None:
            seal(then, lost.id, kind, lost.totals, number_in_file=lost.number)

        self.contents.write(work, lost, seal_it)
        return Written(lost.totals.item_count)

    def _is_on_file(self, work: Work, lost: Lost) -> bool:
        if not (known := handovers.with_id(work.db, lost.id)):
            return False
        totals = ControlTotals(known.line_count, known.item_count, known.total_cents)
        return lost == Lost(known.sent_as_number or known.number, known.id, known.issued_on, totals)


def _whole(work: Work, key: str, findings: Findings) -> Lost | None:
    """Returns the hand-over, if the file has each of its rows once and no other rows."""
    if not (groups := work.db.execute(_CONTROLS).fetchall()):
        findings.add(_FIRST_ROW, "", "is missing: the file has only its header")
        return None
    if groups[1:]:
        findings.add(groups[1][-1], "", "is of another hand-over. Give one file at a time")
        return None
    number, handover_id, day, lines, items, total, count, cents, _ = groups[0]
    repeats = f"""
        SELECT max(row_number), 'repeats row ' || min(row_number) FROM staged
        GROUP BY {key} HAVING count(*) > 1
    """
    findings.add_selected(work.db, "", repeats)
    if (count, cents) != (items, total):
        findings.add(
            _FIRST_ROW,
            "",
            f"says that the hand-over has {items:,} rows and {format_dollars(total)}, and the file"
            f" has {count:,} and {format_dollars(cents)}. Find the whole file",
        )
    lost = Lost(number, handover_id, day, ControlTotals(lines, items, total))
    return None if findings.problem_count else lost


def _out_of_place(work: Work, lost: Lost) -> tuple[str, str] | None:
    following = handovers.highest_number(work.db) + 1
    is_taken = lost.number < following or handovers.with_id(work.db, lost.id)
    # Only the deployment's own folder can show that such a file is ours and was sent.
    if is_taken and not folder.is_still_to_read_back(work.db, lost.id):
        return "handover_number", (
            f"is {lost.number}, and another hand-over is on file with that number or id. If this"
            " file is this deployment's and was sent, put it in the hand-over folder and run"
            " `handovers sync` first"
        )
    if lost.number > (first := min([following, *folder.still_to_read_back(work.db)])):
        return "handover_number", f"is {lost.number}. Read back hand-over {first} first"
    if lost.issued_on > work.today:
        return "handover_date", "is after today"
    return None
