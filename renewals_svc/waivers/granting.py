"""Applies a waiver to the households that a supervisor chooses."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benefits.renewals.v1.caseload_waivers_pb2 import PeriodicReportExcused
from common.call import Call, Work
from common.errors import Reason, Refusal, invalid_field
from common.events.outbox import emit_many
from common.server_holds.guard import require_sure_date
from common.values.kinds import Id
from common.values.months import format_month, month_of
from renewals_svc.assignments.store import first_uncertified
from renewals_svc.certifications.changes import Recorder
from renewals_svc.certifications.model import Change
from renewals_svc.certifications.rules import by_household, period_of
from renewals_svc.certifications.store import active_among, histories_of, lock_households
from renewals_svc.periodic_reports import excuses
from renewals_svc.periodic_reports import store as reports
from renewals_svc.periodic_reports.excuses import Excuse
from renewals_svc.periodic_reports.following import keep_cycles_in_step
from renewals_svc.periodic_reports.model import Cycle
from renewals_svc.periodic_reports.policy import ReportingPolicy
from renewals_svc.recertifications import store as recertifications
from renewals_svc.waivers import rules, store
from renewals_svc.waivers.model import (
    Effect,
    Kind,
    LeftAlone,
    NewWaiver,
    Result,
    Selection,
    WaivedHousehold,
    Waiver,
)
from renewals_svc.waivers.periods import save_periods


@dataclass(frozen=True)
class Granting:
    policy: ReportingPolicy
    recorder: Recorder

    def grant(self, call: Call, new: NewWaiver, selection: Selection) -> Result:
        """Applies a waiver, committing one chunk of households at a time.

        A preview locks no household.
        """
        with call.reading() as work:
            _check_selection(work, selection)
        result, last = Result(new.validate_only), None
        while True:
            with call.transaction() as work:
                waiver = open_waiver(work, new)
                if not (ids := store.chosen_by(work.db, selection, after=last)):
                    return result
                if not new.validate_only:
                    lock_households(work.db, ids)
                result.count(self.apply(work, waiver, ids, validate_only=new.validate_only))
            last = ids[-1]
            call.checkpoint()

    def apply(
        self, work: Work, waiver: Waiver, household_ids: Sequence[Id], *, validate_only: bool
    ) -> list[Effect | LeftAlone]:
        """Applies a waiver to some households, and returns the outcome for each that it concerns.

        The caller holds their locks.
        """
        ids = {*household_ids} - store.already_waived(work.db, waiver.name, household_ids)
        is_extension = waiver.kind is Kind.EXTEND_PERIODS
        decide = self._extensions if is_extension else self._excuses
        outcomes = [each for each in decide(work, waiver, sorted(ids)) if each]
        effects = [each for each in outcomes if isinstance(each, Effect)]
        if validate_only or not effects:
            return outcomes
        store.add_waived(work.db, [_waived_household(work, waiver, each) for each in effects])
        if is_extension:
            excuses.add(work.db, waiver.name, excuses_in(effects))
            reason = f"Extended by the waiver {waiver.name}."
            save_periods(work, self.recorder, effects, reason)
        else:
            self._excuse_and_notify(work, waiver, effects)
        return outcomes

    def _extensions(
        self, work: Work, waiver: Waiver, ids: Sequence[Id]
    ) -> Iterator[Effect | LeftAlone]:
        active = {
            key: each
            for key, each in active_among(work.db, ids).items()
            if waiver.first_month <= month_of(each.certification_end_date) <= waiver.last_month
        }
        histories = by_household(histories_of(work.db, active))
        renewals = recertifications.current_of(work.db, active.values())
        for key, period in sorted(active.items()):
            renewal = renewals.get(period.id)
            yield rules.extended(waiver, histories[key], period, renewal, self.policy, work.now)

    def _excuses(
        self, work: Work, waiver: Waiver, ids: Sequence[Id]
    ) -> Iterator[Effect | LeftAlone | None]:
        active = active_among(work.db, ids)
        cycles = defaultdict[Id, list[Cycle]](list)
        for cycle in reports.of_households(work.db, ids, waiver.first_month, waiver.last_month):
            cycles[cycle.household_id].append(cycle)
        for key in ids:
            if period := active.get(key):
                yield rules.excused(waiver, period, cycles[key], self.policy)
            else:
                yield rules.closed_already(cycles[key])

    def _excuse_and_notify(self, work: Work, waiver: Waiver, effects: Sequence[Effect]) -> None:
        """Excuses the reports and sends the letters.

        A report that another waiver already excused gets no second letter.
        """
        periods = {each.period.household_id: each.period for each in effects}
        earlier, new = excuses.of_households(work.db, periods), excuses_in(effects)
        excuses.add(work.db, waiver.name, new)
        keep_cycles_in_step(self.policy, work, list(periods.values()), Change.CORRECTED)
        letters = [
            PeriodicReportExcused(
                household_id=each.household_id,
                certification_id=periods[each.household_id].id,
                due_month=format_month(each.due_month),
                notice_date=work.today.isoformat(),
            )
            for each in new
            if each not in earlier
        ]
        emit_many(work, ((each.household_id, each) for each in letters))


def open_waiver(work: Work, new: NewWaiver) -> Waiver:
    """Locks the waiver of that name, and stores it if it is new."""
    require_sure_date(work)
    on_file = store.get_locked(work.db, new.name)
    waiver = rules.waiver_for(new, on_file, work.actor, work.now)
    if not on_file:
        rules.check_months(waiver, work.today)
        if not new.validate_only:
            store.add(work.db, waiver)
    return waiver


def excuses_in(effects: Sequence[Effect]) -> list[Excuse]:
    return [Excuse(each.period.household_id, month) for each in effects for month in each.months]


def _check_selection(work: Work, selection: Selection) -> None:
    """Refuses an unknown household, office or worker, so that a typing mistake does not silently
    skip households.
    """
    if unknown := first_uncertified(work.db, selection.household_ids):
        message = f"Household {unknown} has never been certified. Check the id."
        raise Refusal(Reason.NOT_FOUND, message, household_id=unknown)
    if selection.assignment and not store.chosen_by(work.db, selection, after=None):
        raise invalid_field("assignment", "matches no household. Check the office and the worker")


def _waived_household(work: Work, waiver: Waiver, effect: Effect) -> WaivedHousehold:
    new, old = effect.period, period_of(effect.before, effect.period.id)
    ends = old.certification_end_date, new.certification_end_date
    return WaivedHousehold(waiver.name, new.household_id, new.id, *ends, work.today)
