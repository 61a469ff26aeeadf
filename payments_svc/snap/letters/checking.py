"""The job `snap-letters`, which checks changed households and writes the letters that are due."""

import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from functools import partial

from benefits.client import Refused
from benefits.renewals.v1.certification_events_pb2 import (
    CertificationCorrected,
    CertificationCreated,
)
from common.call import Call, Work
from common.chunking import chunked
from common.errors import Reason, Refusal
from common.events.catalog import type_of
from common.events.progress import stored_cursor
from common.events.watching import Watch
from common.jobs.job import Job
from common.values.kinds import Id
from payments_svc.runs.chunks import work_through
from payments_svc.snap.enrollments import store as enrollments
from payments_svc.snap.enrollments.eligibility import CERTIFICATION_EVENTS, Eligibility
from payments_svc.snap.letters import store
from payments_svc.snap.letters.cases import ask_renewals, comparer_for, load_cases
from payments_svc.snap.letters.writing import save_comparisons
from payments_svc.snap.locks import lock_households

# An import sends these events for every household. They cannot lower a month on their own: if a new
# period takes days from another period, renewals also sends an event about that other period.
_HARMLESS = {type_of(CertificationCreated.DESCRIPTOR), type_of(CertificationCorrected.DESCRIPTOR)}
_MAY_LOWER = CERTIFICATION_EVENTS - _HARMLESS

CHECKING_ON_RENEWALS_EVENTS = (
    Watch(_HARMLESS, lambda work, ids: store.add_checks(work.db, ids)),
    Watch(_MAY_LOWER, lambda work, ids: store.add_checks(work.db, ids, is_urgent=True)),
)

_CHUNK_SIZE = 500
# A statewide import or mass change is checked in parts, so that it never delays a cut's letter.
_AT_ONCE = 5_000
_POLL_SECONDS = 0.5


@dataclass(frozen=True)
class LetterCheck:
    eligibility: Eligibility

    def job(self) -> Job[None]:
        return Job(
            "snap-letters",
            self.run,
            timedelta(minutes=1),
            await_work=_await_work,
            has_work=_has_work,
        )

    def run(self, call: Call) -> None:
        with call.reading() as work:
            household_ids = _to_check(work, _AT_ONCE)
        if failed := self._check_all(call, household_ids):
            message = f"The letters of {len(failed)} households could not be checked. See the log."
            raise Refusal(Reason.INTERNAL_ERROR, message)

    def before_issuing(self, call: Call, household_id: Id | None = None) -> None:
        """Checks the households that may have had a cut, before a run issues to them.

        The run then knows which months are kept, however far behind the job or the feed is. An
        outage is ignored here, and left for the run to report. If the run succeeds anyway, the job
        records the kept months later and the next run adds a supplement.
        """
        with suppress(Refusal, Refused):
            unread = [household_id] if household_id else self._with_unread_changes(call)
            with call.reading() as work:
                ids = {e.household_id for e in enrollments.of_households(work.db, unread)}
                if not household_id:
                    ids.update(store.waiting_for_a_check(work.db, None, is_urgent=True))
            self._check_all(call, ids)

    def _with_unread_changes(self, call: Call) -> Collection[Id]:
        """Returns the households that may have a cut in the part of the feed not yet read.

        If the feed is down it returns none, so that the cuts already read are still checked.
        """
        with call.reading() as work:
            cursor = stored_cursor(work.db)
        try:
            return self.eligibility.changed_after(cursor, _MAY_LOWER) or ()
        except (Refusal, Refused):
            return ()

    def _check_all(self, call: Call, household_ids: Collection[Id]) -> list[Id]:
        """Checks the households in chunks, and returns the ids of those that failed."""
        failed: list[Id] = []
        chunks = chunked(sorted(household_ids), _CHUNK_SIZE)
        work_through(call, chunks, partial(self._check, call), failed.append)
        return failed

    def _check(self, call: Call, ids: Sequence[Id]) -> None:
        # Only the checks that are queued now are deleted below. One that is queued later may be for
        # a change that renewals' answer does not show.
        with call.reading() as work:
            numbers = store.checks_of(work.db, ids)
        certified, answer = ask_renewals(call, self.eligibility, ids)
        with call.transaction() as work:
            answer.require_fit_to_pay_on(work)
            lock_households(work.db, ids)
            cases = load_cases(work, certified)
            save_comparisons(work, map(comparer_for(work).compare, cases.values()))
            store.delete_checks(work.db, cases, numbers)


def _to_check(work: Work, limit: int) -> set[Id]:
    return {
        *store.waiting_for_a_check(work.db, limit, is_urgent=True),
        *store.waiting_for_a_check(work.db, limit, is_urgent=False),
        *store.due_a_letter(work.db, work.today, limit),
    }


def _has_work(work: Work) -> bool:
    return bool(_to_check(work, 1))


def _await_work(call: Call, longest: timedelta) -> bool:
    deadline = time.monotonic() + longest.total_seconds()
    while call.is_wanted() and time.monotonic() < deadline:
        with call.at_present().reading() as work:
            if _has_work(work):
                return True
        time.sleep(_POLL_SECONDS)
    return False
