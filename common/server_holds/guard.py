"""Finds out whether this server is held, and refuses what a held server must not do."""

import logging
from collections.abc import Iterable
from datetime import datetime

from benefits.common.v1.operations_pb2 import ServerHoldPlaced
from common.call import Call, Work
from common.db.locks import lock_singleton
from common.errors import Reason, Refusal
from common.events.outbox import emit
from common.events.progress import peer_was_held
from common.rpc.messages import render
from common.server_holds import clocks, identity, store
from common.server_holds.model import Cause, Evidence, Hold

_log = logging.getLogger(__name__)


def own_evidence(work: Work) -> list[Evidence]:
    """What a server can find out by itself.

    Each check must be cheap, because it runs in every transaction that sends money. It must keep
    finding its evidence, so that the job `watch` sees it too and stores a hold.
    """
    # A changed identity means that the database was restored. It then also has an old "last seen"
    # time, which must not be mistaken for a jump of the clock, so the clock is not checked.
    found = identity.evidence_of_restore(work.db) or clocks.evidence_of_jump(work)
    return [found] if found else []


def holds_on(work: Work, also: Iterable[Evidence] = ()) -> list[Hold]:
    """Returns the holds on this server, and writes nothing.

    Fresh evidence counts as a hold at once, even before the job `watch` has stored it.
    """
    unstored = (Hold(None, e.cause, e.text, work.now) for e in (*own_evidence(work), *also))
    return list({hold.cause: hold for hold in (*unstored, *store.in_force(work.db))}.values())


def require_no_hold(work: Work, also: Iterable[Evidence] = ()) -> None:
    """Refuses if the server is held.

    Call it inside any transaction whose effect cannot be undone, such as sending money.
    """
    refuse_disagreement(work, clocks.disagreement_with_database(work))
    for hold in holds_on(work, also):
        raise _held(hold)


def require_sure_date(work: Work) -> None:
    """Refuses if the date may be wrong.

    Use it for work that depends on the date but must go on after a restore, so that people can
    re-enter what was lost.
    """
    if refusal := _against_the_date(work):
        raise refusal


def date_is_sure(work: Work) -> bool:
    return _against_the_date(work) is None


def require_same_date(work: Work, peer_time: datetime | None) -> None:
    refuse_disagreement(work, clocks.disagreement_with_peer(work, peer_time))


def require_undisputed_date(work: Work) -> None:
    """Refuses if the date may be wrong, or if the other server had another date at the last poll.

    It does not call the other server, so a worker can close a case while that server is down.
    """
    require_sure_date(work)
    refuse_disagreement(work, clocks.disagreement_at_last_poll(work))


def peer_may_refuse(work: Work) -> bool:
    """Whether the other server is likely to refuse, because it is held or has another date.

    A job uses this to avoid starting work that would fail. The answer is from the last time that
    this server polled the other's feed.
    """
    return peer_was_held(work.db) or bool(clocks.disagreement_at_last_poll(work))


def refuse_disagreement(work: Work, disagreement: str | None) -> None:
    if disagreement:
        raise _clocks_disagree(work, disagreement)


def _against_the_date(work: Work) -> Refusal | None:
    if work.clock.is_test_clock:
        return None
    if disagreement := clocks.disagreement_with_database(work):
        return _clocks_disagree(work, disagreement)
    # A server that starts on an old disk snapshot first looks as if its clock had jumped. If it is
    # then also held for a restore, the restore explains the jump. So only a jump with no other
    # hold casts doubt on the date. Otherwise nobody could re-enter the work that the restore lost.
    holds = holds_on(work)
    return _held(holds[0]) if {hold.cause for hold in holds} == {Cause.CLOCK_JUMP} else None


def _clocks_disagree(work: Work, disagreement: str) -> Refusal:
    remedy = (
        "Move both with `set-clock --both`."
        if work.clock.is_test_clock
        else "An operator must correct the clock that is wrong: see docs/clocks.md."
    )
    return Refusal(Reason.CLOCKS_DISAGREE, f"{disagreement} {remedy}")


def _held(hold: Hold) -> Refusal:
    page = "clocks" if hold.cause is Cause.CLOCK_JUMP else "restore"
    message = (
        f"This server is held. {hold.evidence} An operator must follow docs/{page}.md, "
        "which ends with `lift-hold`."
    )
    return Refusal(Reason.SERVER_HELD, message, cause=hold.cause)


def peer_is_held(peer_name: str) -> Refusal:
    message = (
        f"This call needs the {peer_name} server, which is held. `benefits {peer_name} status` "
        f"says why, and what an operator must do before running `benefits {peer_name} lift-hold`."
    )
    return Refusal(Reason.PEER_HELD, message)


def watch(call: Call) -> None:
    """The job that stores holds, so that they last after their evidence has gone."""
    with call.transaction() as work:
        clocks.update_last_seen(work)
        if own_evidence(work):
            lock_holds(work)
            place(work, own_evidence(work))


def lock_holds(work: Work) -> None:
    """Locks the holds. Take this lock before reading evidence that may place a hold.

    Otherwise a job could read the evidence just before an admin lifts the hold, and then place the
    same hold again.
    """
    lock_singleton(work.db, "server-holds")


def place(work: Work, found: Iterable[Evidence]) -> None:
    """Holds the server, or adds the evidence to the hold that is already in force."""
    for evidence in found:
        if (hold := store.add(work, evidence)) and hold.id:
            emit(work, hold.id, render(ServerHoldPlaced, hold))
            _log.error("the server is held", extra={"cause": hold.cause, "evidence": hold.evidence})
        store.add_evidence(work.db, evidence)
