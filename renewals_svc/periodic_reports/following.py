"""Keeps cycles in step with their certifications."""

from collections.abc import Sequence

from common.call import Work
from renewals_svc.certifications.changes import ChangeListener
from renewals_svc.certifications.model import Certification, Change
from renewals_svc.periodic_reports import changes, rules, store
from renewals_svc.periodic_reports.changes import Revision
from renewals_svc.periodic_reports.model import Status
from renewals_svc.periodic_reports.policy import ReportingPolicy
from renewals_svc.periodic_reports.states import OPEN


def cycles_follow_certifications(policy: ReportingPolicy) -> ChangeListener:
    """Only an active certification has open cycles, whatever made it so or ended that."""

    def follow(work: Work, certifications: Sequence[Certification], _why: Change) -> None:
        active = {each.id for each in certifications if each.is_active}
        revisions = []
        for cycle in store.of_certifications(work.db, certifications):
            if cycle.certification_id not in active and cycle.status in OPEN:
                revisions.append(Revision(cycle, rules.cancelled(cycle)))
            elif cycle.certification_id in active and cycle.status is Status.CANCELLED:
                revisions.append(Revision(cycle, rules.revived(cycle, work.today)))
        changes.save(work, revisions, policy)

    return follow
