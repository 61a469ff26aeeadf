"""The files that left, each by itself and against the others."""

from collections import Counter

from tests.faults.receiver import cents


def misnumbered(records):
    numbers = [each.number for each in records.files]
    if numbers != list(range(1, len(numbers) + 1)):
        yield f"the files are numbered {numbers}"
    for files in records.files:
        controls = (files.number, files.id, len(files.lines), len(files.items))
        for rows in (files.lines, files.items):
            total = sum(cents(row["amount"]) for row in rows)
            if (stated := set(map(_controls_of, rows))) != {(*controls, total)}:
                yield f"hand-over {files.number} comes to {(*controls, total)}, and says {stated}"
        if files.is_batch and _by_payee(files.lines) != _by_payee(files.items):
            yield f"the lines of hand-over {files.number} are not the sums of its items"
        if any(cents(row["amount"]) < 0 for row in files.lines):
            yield f"hand-over {files.number} has a line below zero"


def _controls_of(row):
    counts = int(row["handover_line_count"]), int(row["handover_item_count"])
    return int(row["handover_number"]), row["handover_id"], *counts, cents(row["handover_total"])


def _by_payee(rows):
    sums = Counter()
    for row in rows:
        sums[row["payee_id"]] += cents(row["amount"])
    return sums


def changed(records):
    """Each is exported again, and must be the same bytes."""
    on_file = {each.id: each for each in records.office.receiver.on_file()}
    for files in records.files:
        if files.id not in on_file:
            yield f"hand-over {files.number} left, and is not on file"
            continue
        try:
            if records.office.receiver.export(on_file[files.id]) != files:
                yield f"hand-over {files.number} is not what it was when it left"
        except AssertionError as refused:
            yield str(refused)


def not_once(records):
    """A payment that came back is void, and the one that replaces it has another id."""
    left, places = Counter(), Counter()
    for files in records.files:
        for row in files.items:
            if not files.is_batch:
                left[row["id"]] += 1
                places[row["household_id"], row["month"], row["sequence"]] += 1
            else:
                left[row["payment_id"]] += row["kind"] == "payment"
                places[files.number, row["kind"], row["payment_id"]] += 1
    in_no_file = {"", *(each.id for each in records.read.all("ListOutsidePayments"))}
    payments = records.read.all("ListPayments")
    on_file = Counter(each.id for each in payments if each.batch_id not in in_no_file)
    on_file += Counter(each.id for each in records.issuances)
    for each in (left - on_file) + (on_file - left):
        yield f"{each} is in {left[each]} files, and on file {on_file[each]} times"
    yield from (f"{place} left {count} times" for place, count in places.items() if count > 1)


def sent_while_held(records):
    for files in records.batch_files:
        held = records.finance.before_batch[files.id].held_payees
        for payee_id in held & {row["payee_id"] for row in files.lines}:
            yield f"hand-over {files.number} has a line for {payee_id}"
