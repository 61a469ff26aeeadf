"""Gathers from both servers what is needed to compare a household with what it was told."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from benefit_rules.notice import NoticePolicy
from common.call import Call, Work
from common.events.progress import stored_cursor
from common.values.kinds import Id
from payments_svc.runs.window import window_months
from payments_svc.snap.adverse_actions.coverage import closures_of
from payments_svc.snap.adverse_actions.model import UNDECIDED, Status
from payments_svc.snap.enrollments import store as enrollments
from payments_svc.snap.enrollments.eligibility import Answer, Eligibility
from payments_svc.snap.enrollments.enroll import household_of
from payments_svc.snap.issuance.accounts import changed_meanwhile
from payments_svc.snap.issuance.facts import load_households, load_stretches
from payments_svc.snap.issuance.model import Household
from payments_svc.snap.issuance.policy import IssuancePolicy
from payments_svc.snap.letters import store
from payments_svc.snap.letters.model import Case, Certified
from payments_svc.snap.letters.rules import Comparer
from payments_svc.snap.letters.schedule import with_a_break


class Asked(NamedTuple):
    certified: dict[Id, Certified]
    answer: Answer


def ask_renewals(call: Call, eligibility: Eligibility, household_ids: Collection[Id]) -> Asked:
    """Reads the households' periods and actions from renewals. Hold no connection meanwhile."""
    with call.reading() as work:
        versions, cursor = store.versions_of(work.db, household_ids), stored_cursor(work.db)
    answer = eligibility.ask(household_ids, None, cursor, with_actions=True)
    certified = {
        key: Certified(
            answer.periods[key],
            answer.actions.get(key, ()),
            versions.get(key, 0),
            answer.earlier_periods.get(key, ()),
        )
        for key in household_ids
    }
    return Asked(certified, answer)


def ask_about(call: Call, eligibility: Eligibility, household_id: Id) -> Certified:
    return ask_renewals(call, eligibility, [household_id]).certified[household_id]


def ask_about_enrollment(
    call: Call, eligibility: Eligibility, enrollment_id: Id
) -> tuple[Id, Certified]:
    """Asks renewals about an enrollment's household, and returns that household's id too."""
    with call.reading() as work:
        household_id = household_of(work.db, enrollment_id)
    return household_id, ask_about(call, eligibility, household_id)


def load_cases(work: Work, certified: Mapping[Id, Certified]) -> dict[Id, Case]:
    """Loads each household's case, leaving out any whose `certified` is out of date.

    Such a household has meanwhile been compared with a newer answer from renewals. Comparing it
    with the older answer would send a letter about a change that never happened.
    """
    cases = load_even_if_outdated(work, certified)
    return {key: case for key, case in cases.items() if not case.is_outdated}


def load_even_if_outdated(work: Work, certified: Mapping[Id, Certified]) -> dict[Id, Case]:
    ids = list(certified)
    told = store.told_of(work.db, ids)
    issued = load_stretches(work.db, ids, window_months(work.today), scattered=True)
    cases = {
        each.id: Case(each, certified[each.id], issued.get(each.id, ()), told.get(each.id))
        for each in load_as_told(work, ids)
    }
    return cases | _told_what_was_on_file(work, cases)


def _told_what_was_on_file(work: Work, cases: Mapping[Id, Case]) -> dict[Id, Case]:
    """Works out what imported or upgraded households count as having been told.

    That is whatever was on file at the import or the upgrade, less the months that a closure letter
    has ended since. For most households it is the same as what is on file now. This handles the
    others: those that renewals changed, or that had a closure letter, before their first check.
    """
    unchecked = [key for key, case in cases.items() if not case.told]
    # Every other kind of letter leaves a record of what was told, so these are closure letters.
    closures = store.letters_by_household(work.db, unchecked) if unchecked else {}
    ids = [key for key in unchecked if cases[key].certified.earlier_periods or key in closures]
    on_file = defaultdict(list)
    for each in enrollments.of_households(work.db, ids) if ids else ():
        # An enrollment that this call is creating has not been told to anyone.
        if each.created_at < work.now:
            on_file[each.household_id].append(each)
    with_told = {}
    for key, own in on_file.items():
        case = cases[key]
        then = case.certified.as_of(min(each.created_at for each in own))
        if then or key in closures:
            enrolled = {each.certification_id for each in own}
            earlier = {k: each for k, each in case.household.enrollments.items() if k in enrolled}
            household = case.household._replace(enrollments=earlier)
            as_it_was = Case(household, then or case.certified, case.issued, None)
            told = comparer_for(work).compare(as_it_was).told
            for letter in closures.get(key, ()):
                amounts = with_a_break(told.amounts, letter.first_month, resumes=None)
                told = told._replace(amounts=amounts, letter_id=letter.id)
            # No answer from renewals has version 0, so the next comparison will save this record.
            with_told[key] = case._replace(told=told._replace(renewals_version=0))
    return with_told


def load_case(work: Work, household_id: Id, certified: Certified) -> Case:
    if case := load_cases(work, {household_id: certified}).get(household_id):
        return case
    raise changed_meanwhile()


def load_as_told(work: Work, household_ids: list[Id]) -> list[Household]:
    """Loads households as if each pending closure had been enacted, as its letter said."""
    closures = {
        key: [c._replace(status=Status.ENACTED) if c.status in UNDECIDED else c for c in own]
        for key, own in closures_of(work.db, household_ids, scattered=True).items()
    }
    return load_households(work.db, household_ids, closures, work.today, scattered=True)


def comparer_for(work: Work) -> Comparer:
    """Builds today's Comparer.

    A jurisdiction with no issuance policy can still have enrollments, so the minimum is then 0.
    """
    policies = (each for each in work.policies if isinstance(each, IssuancePolicy))
    minimum_cents = next((each.proration_minimum_dollars * 100 for each in policies), 0)
    return Comparer(
        work.policy(NoticePolicy), minimum_cents, work.today, work.clock.start_of(work.today)
    )
