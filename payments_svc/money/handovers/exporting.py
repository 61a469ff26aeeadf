"""Records that a hand-over's contents were given out, and so may have been sent."""

from common.call import Work
from common.db.rows import fetch_value
from common.errors import Reason, Refusal
from common.values.kinds import Id
from payments_svc.money.handovers.folder import still_to_read_back

_NOT_EXPORTED = """
    SELECT number FROM handovers
    WHERE id = %s AND NOT read_back
        AND NOT EXISTS (SELECT FROM handover_exports WHERE handover_id = id)
"""


def record_export(work: Work, handover_id: Id) -> None:
    """Call it before answering any call that lists a whole hand-over.

    The server cannot tell a program that sends the money from a person who only looks, so both
    count. Only the first such call for a hand-over writes anything.
    """
    if not (number := fetch_value(work.db, _NOT_EXPORTED, [handover_id])):
        return
    if (lost := still_to_read_back(work.db)) and lost[0] <= number:
        message = (
            f"Hand-over {number} cannot be exported yet. It was sealed after a restore had lost"
            f" hand-over {lost[0]}, so it may pay the same money again. An admin must first read"
            " back the lost one: see docs/restore.md."
        )
        raise Refusal(Reason.HANDOVERS_MISSING, message, missing=", ".join(map(str, lost)))
    statement = "INSERT INTO handover_exports VALUES (%s, %s, %s) ON CONFLICT DO NOTHING"
    work.db.execute(statement, [handover_id, work.actor, work.now])
