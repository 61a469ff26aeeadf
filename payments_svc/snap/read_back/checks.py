"""Why a SNAP hand-over cannot be read back yet, and what to enter again first."""

from common.call import Work
from common.db.rows import fetch_value
from common.imports.findings import Findings
from payments_svc.money.debts import ledger as debts
from payments_svc.money.read_back.reading import Lost
from payments_svc.money.read_back.recoveries import LOST_ENTRIES
from payments_svc.snap.locks import lock_staged_households
from payments_svc.snap.read_back.overlaps import make_room_for_issuances

_NOT_ENROLLED = """
    SELECT min(row_number), format(
        'needs an enrollment of household %%s, whose allotment was %%s. Enroll it again first',
        household_id, to_char(max(monthly_allotment_cents) / 100, 'FM"$"999,990')
    )
    FROM staged WHERE NOT EXISTS (SELECT FROM enrollments WHERE household_id = staged.household_id)
    GROUP BY household_id
"""
_NOT_OURS = """
    SELECT row_number,
        'is not issuance ' || own.id || ', which an earlier hand-over sent in its place'
    FROM staged AS sent JOIN issuances AS own USING (month, household_id, sequence)
    WHERE (own.id, own.run_id, own.amount_cents) <> (sent.id, sent.run_id, sent.amount_cents)
    UNION ALL
    SELECT row_number, 'follows an issuance that is neither on file nor in this hand-over'
    FROM staged AS sent WHERE sequence > 1 AND NOT EXISTS (
        SELECT FROM issuances
        WHERE (month, household_id, sequence) = (sent.month, sent.household_id, sent.sequence - 1)
    ) AND NOT EXISTS (
        SELECT FROM staged
        WHERE (month, household_id, sequence) = (sent.month, sent.household_id, sent.sequence - 1)
    )
"""
_DEBTS = "SELECT id FROM debts WHERE household_id IN (SELECT household_id FROM staged)"
# A hand-over holds whole runs.
_LEFT_OUT = """
    SELECT run_id FROM issuances
    WHERE run_id = ANY(ARRAY(SELECT DISTINCT run_id FROM staged) || %(id)s::uuid)
        AND NOT EXISTS (SELECT FROM staged WHERE id = issuances.id)
    LIMIT 1
"""


def check_issuances(work: Work, lost: Lost, findings: Findings) -> None:
    db = work.db
    lock_staged_households(db)
    debts.lock(db, [debt_id for (debt_id,) in db.execute(_DEBTS)])
    make_room_for_issuances(work, findings)
    if run_id := fetch_value(db, _LEFT_OUT, {"id": lost.id}):
        findings.add(1, "", f"is of a file that lacks some issuances of its own run {run_id}")
    for query in _NOT_ENROLLED, _NOT_OURS:
        findings.add_selected(db, "", query)
    if fetch_value(db, "SELECT bool_or(debt_ids IS NOT NULL) FROM staged"):
        findings.notes.append(LOST_ENTRIES)
