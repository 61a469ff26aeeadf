"""The two ends that payments can put to a pending closure: it goes ahead, or it is stopped."""

from dataclasses import dataclass
from datetime import date

from benefits.renewals.v1.periodic_report_events_pb2 import PeriodicReportTerminated
from common.call import Work
from renewals_svc.certifications import closing
from renewals_svc.certifications.changes import ChangeListener
from renewals_svc.periodic_reports import store as cycles
from renewals_svc.periodic_reports.casework import certification_of
from renewals_svc.periodic_reports.changes import Revision, save_one
from renewals_svc.periodic_reports.model import Cycle
from renewals_svc.periodic_reports.policy import ReportingPolicy
from renewals_svc.redeterminations import entries
from renewals_svc.redeterminations.model import Trigger
from renewals_svc.terminations import rules, store
from renewals_svc.terminations.model import Closure, Confirmation, StoppedClosure, Termination


@dataclass(frozen=True)
class Closures:
    policy: ReportingPolicy
    listener: ChangeListener

    def confirm(self, work: Work, asked: Confirmation) -> bool:
        """True if this closure terminates the case, or once did. It decides under the lock that a
        form takes, so a form filed at the last moment wins."""
        cycle = cycles.get_locked(work.db, asked.periodic_report_id)
        last_day = rules.pending_last_day(cycle, asked.generation)
        if last_day is None:
            return store.get(work.db, cycle.id, asked.generation) is not None
        after = rules.terminated(cycle, last_day, work.today)
        if not asked.validate_only:
            # The cycle goes first, or the certification's termination would cancel it.
            save_one(work, Revision(cycle, after, PeriodicReportTerminated), self.policy)
            store.add(work.db, _termination(cycle, asked, last_day))
            certification = certification_of(work, cycle)
            closing.terminate_for_periodic_report(work, certification, last_day, self.listener)
        return True

    def stop(self, work: Work, closure: StoppedClosure, trigger: Trigger) -> None:
        cycle = cycles.get_locked(work.db, closure.periodic_report_id)
        entries.enter(work, cycle, closure.generation, closure.adverse_action_id, trigger)
        if (after := rules.stopped(cycle, closure)) != cycle:
            save_one(work, Revision(cycle, after), self.policy)


def _termination(cycle: Cycle, closure: Closure, last_covered_day: date) -> Termination:
    return Termination(
        periodic_report_id=cycle.id,
        generation=closure.generation,
        certification_id=cycle.certification_id,
        household_id=cycle.household_id,
        adverse_action_id=closure.adverse_action_id,
        last_covered_day=last_covered_day,
        terminated_from=cycle.status,
    )
