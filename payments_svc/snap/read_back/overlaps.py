"""Handles the benefits that were issued after a restore, before a lost hand-over was read back."""

from collections.abc import Mapping

from common.call import Work
from common.db.pool import Connection
from common.db.rows import fetch_value, id_array
from common.imports.findings import Findings
from common.values.kinds import Id
from payments_svc.money.debts import ledger as debts
from payments_svc.money.read_back.overlaps import OVERLAPPING
from payments_svc.money.read_back.unsent import taking_back
from payments_svc.snap.locks import lock_selected_households

_UNSEAL = """
    WITH unsealed AS (
        DELETE FROM handover_runs
        WHERE handover_number = (SELECT number FROM handovers WHERE id = %s) RETURNING run_id
    )
    UPDATE runs SET status = 'interrupted' WHERE id IN (SELECT run_id FROM unsealed) RETURNING id
"""
_HOUSEHOLDS_OF_RUNS = "SELECT household_id FROM issuances WHERE run_id = ANY(%(runs)s::uuid[])"
_DEBTS_OF_RUNS = f"SELECT id FROM debts WHERE household_id IN ({_HOUSEHOLDS_OF_RUNS})"
# No run would write an approved restoration again. An issuance that a later one follows must stay
# too, because a month's sequence has no gaps.
_WITHDRAWN = """
    WHERE run_id = ANY(%(runs)s::uuid[])
        AND NOT EXISTS (SELECT FROM restorations WHERE run_id = own.run_id)
        AND NOT EXISTS (
            SELECT FROM issuances WHERE (month, household_id) = (own.month, own.household_id)
                AND sequence > own.sequence AND run_id <> ALL(%(runs)s::uuid[])
        )
"""
_REPLACED_BY_THE_FILE = """
    USING (SELECT month, household_id, min(sequence) AS first FROM staged GROUP BY 1, 2) AS sent
    WHERE (own.month, own.household_id) = (sent.month, sent.household_id) AND sequence >= first
        AND NOT EXISTS (SELECT FROM handover_runs WHERE run_id = own.run_id)
        AND NOT EXISTS (SELECT FROM staged WHERE id = own.id)
"""
_DELETE = """
    WITH deleted AS (
        DELETE FROM issuances AS own {which} RETURNING own.*
    ), recoveries AS (
        DELETE FROM debt_entries WHERE disbursement_id IN (SELECT id FROM deleted)
    ), counters AS (
        UPDATE run_counters AS own SET total = own.total - counter.total FROM (
            SELECT run_id, count(*) AS issued, sum(amount_cents) AS cents,
                count(*) FILTER (WHERE sequence > 1 AND refund_cents = 0) AS supplements,
                sum(offset_cents) AS offsets, sum(refund_cents) AS refunds
            FROM deleted GROUP BY run_id
        ) AS sums, LATERAL (
            VALUES ('generated', issued), ('generated_cents', cents), ('supplements', supplements),
                ('offsets_cents', offsets), ('refunds_cents', refunds)
        ) AS counter (name, total)
        WHERE (own.run_id, own.name) = (sums.run_id, counter.name)
    )
    SELECT count(*) FROM deleted
"""
# The next run to finish takes in every unfinished run that has this counter.
_DROP_EMPTY_COUNTERS = "DELETE FROM run_counters WHERE name = 'generated' AND total = 0"
_NOTE_SENT_TWICE = f"""
    INSERT INTO overlapping_issuances SELECT id, sequence FROM staged AS sent
    WHERE NOT EXISTS (SELECT FROM issuances WHERE id = sent.id) AND (month, household_id) IN (
        SELECT month, household_id FROM issuances JOIN handover_runs USING (run_id)
        JOIN ({OVERLAPPING}) AS others ON number = handover_number
    )
"""
_RENUMBER = """
    UPDATE staged SET sequence = last + nth FROM (
        SELECT sent.id,
            row_number() OVER (PARTITION BY month, household_id ORDER BY sequence) AS nth,
            (
                SELECT max(sequence) FROM issuances
                WHERE (month, household_id) = (sent.month, sent.household_id)
            ) AS last,
            bool_or(own.id IS NOT NULL) OVER (PARTITION BY month, household_id) AS is_taken
        FROM staged AS sent JOIN overlapping_issuances ON issuance_id = sent.id
        LEFT JOIN issuances AS own USING (month, household_id, sequence)
    ) AS moved
    WHERE moved.id = staged.id AND is_taken
"""


def unseal_issuances(work: Work, handover_id: Id) -> None:
    """Deletes the issuances of a hand-over that never left, and marks its runs as interrupted.

    They were worked out from facts that the restore may have lost. The next run works out what is
    owed afresh, after those facts have been entered again, and hands over any issuance that stays.
    """
    db = work.db
    with taking_back(db):
        given = {"runs": id_array([key for (key,) in db.execute(_UNSEAL, [handover_id])])}
    lock_selected_households(db, _HOUSEHOLDS_OF_RUNS, given)
    debts.lock(db, [debt_id for (debt_id,) in db.execute(_DEBTS_OF_RUNS, given)])
    _delete_issuances(db, _WITHDRAWN, given)


def make_room_for_issuances(work: Work, findings: Findings) -> None:
    """Clears the way for the file's months. The caller holds the locks of households and debts.

    An issuance that is in no hand-over is deleted. If another hand-over has sent the month too,
    the file's issuance is numbered after that one's, and the month is then overissued.
    """
    db = work.db
    if deleted := _delete_issuances(db, _REPLACED_BY_THE_FILE, {}):
        findings.notes.append(f"This file replaces {deleted:,} issuance(s) that never left.")
    if twice := db.execute(_NOTE_SENT_TWICE).rowcount:
        db.execute(_RENUMBER)
        findings.notes.append(
            f"{twice:,} row(s) are for a month that another hand-over also sent. See"
            " `issuances overissued`."
        )


def _delete_issuances(db: Connection, which: str, given: Mapping[str, object]) -> int:
    """Also takes back their offsets and refunds, and corrects their runs' counters."""
    with taking_back(db):
        count = int(fetch_value(db, _DELETE.format(which=which), given))
    if count:
        db.execute(_DROP_EMPTY_COUNTERS)
    return count
