"""What must be true of the recertifications on file."""

from common.operations.invariants import Invariant
from renewals_svc.recertifications.model import OPEN
from renewals_svc.recertifications.store import TABLE
from renewals_svc.statuses import status_in

INVARIANTS = (
    Invariant(
        "open_recertification_follows_its_period",
        "An open recertification is of its household's active certification, and has its end date.",
        blocking=True,
        violations=f"""
            SELECT id FROM {TABLE} r WHERE {status_in(OPEN)} AND NOT EXISTS (
                SELECT FROM snap_certifications c
                WHERE (c.id, c.household_id, c.status, c.certification_end_date)
                    = (r.certification_id, r.household_id, 'active', r.expiration_date)
            )
        """,
    ),
)
