"""Works through a caseload in chunks, so that one bad record holds up no other."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial

import psycopg

from benefits.client import Refused
from common.call import Call
from common.chunking import chunked, overlapped
from common.db.failures import CONTENTION, refusal_for
from common.db.pool import Connection
from common.errors import Reason, Refusal, describe_failure
from common.values.kinds import Id

LOWEST_ID = "00000000-0000-0000-0000-000000000000"
# To list the next ids, PostgreSQL may read all that are left, because a new month is not yet in its
# statistics. Listing them once for each chunk would then take quadratic time.
_IDS_LISTED_AT_ONCE = 50_000
# Together these waits last longer than a frozen replica can keep its locks.
_WAITS_FOR_A_LOCK = 3
# These errors stop the whole run. No single record causes them, so leaving one out would not help.
_OUTAGES = (
    Reason.DATABASE_UNAVAILABLE,
    Reason.DATABASE_MISCONFIGURED,
    Reason.PEER_UNAVAILABLE,
    Reason.SERVER_HELD,
    Reason.PEER_HELD,
    Reason.CLOCKS_DISAGREE,
    Reason.RUN_INTERRUPTED,
    Reason.ETAG_MISMATCH,
)

_log = logging.getLogger(__name__)

# Takes a first id and a limit, and returns the ids from that one on, in order.
IdsFrom = Callable[[Connection, Id, int], list[Id]]


def chunks_of(call: Call, ids_from: IdsFrom, size: int) -> Iterator[list[Id]]:
    return chunked(all_ids(call, ids_from), size)


def all_ids(call: Call, ids_from: IdsFrom, first: Id = LOWEST_ID) -> Iterator[Id]:
    start = [first]
    while start:
        with call.reading() as work:
            ids = ids_from(work.db, start[0], _IDS_LISTED_AT_ONCE + 1)
        yield from ids[:_IDS_LISTED_AT_ONCE]
        start = ids[_IDS_LISTED_AT_ONCE:]


def work_through(
    call: Call,
    chunks: Iterable[Sequence[Id]],
    settle: Callable[[Sequence[Id]], None],
    give_up_on: Callable[[Id], None],
) -> None:
    """Calls `work_on` for each chunk, from several threads."""
    for _ in overlapped(partial(work_on, call, settle, give_up_on), chunks):
        pass


def work_on(
    call: Call,
    settle: Callable[[Sequence[Id]], None],
    give_up_on: Callable[[Id], None],
    ids: Sequence[Id],
) -> None:
    """Settles one chunk, leaving out any record that fails. `settle` must be all or nothing.

    A chunk that fails is cut in half, so one bad record costs some twenty transactions and not a
    thousand.
    """
    try:
        _settle_when_free(call, settle, ids)
        return
    except Exception as error:
        if _is_outage(error):
            raise
        if len(ids) == 1:
            facts = {"id": ids[0], "cause": describe_failure(error)}
            _log.error("a run left out a record", exc_info=error, extra=facts)
            give_up_on(ids[0])
            return
    work_on(call, settle, give_up_on, ids[: len(ids) // 2])
    work_on(call, settle, give_up_on, ids[len(ids) // 2 :])


def _settle_when_free(
    call: Call, settle: Callable[[Sequence[Id]], None], ids: Sequence[Id]
) -> None:
    """Settles a chunk, trying again while other work holds its locks.

    If the locks stay held, the run stops. No record is at fault, so none is left out.
    """
    for _ in range(_WAITS_FOR_A_LOCK):
        call.checkpoint()
        with suppress(*CONTENTION):
            return settle(ids)
    message = (
        "The run stopped because other work, such as an import, has locked its records. "
        "Run it again when that has ended."
    )
    raise Refusal(Reason.RUN_INTERRUPTED, message, retry_after_seconds=15)


def _is_outage(error: Exception) -> bool:
    if isinstance(error, Refused):
        return True
    refusal = refusal_for(error, {}) if isinstance(error, psycopg.Error) else error
    return isinstance(refusal, Refusal) and refusal.reason in _OUTAGES
