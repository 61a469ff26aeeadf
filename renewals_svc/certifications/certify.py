"""Creating a certification."""

from benefits.renewals.v1.certifications_pb2 import CertificationCreated
from common.call import Work
from common.events.outbox import emit
from common.values import new_id
from renewals_svc.certifications import rules, store
from renewals_svc.certifications.model import Certification, CertificationStatus, NewCertification


def certify(work: Work, new: NewCertification) -> Certification:
    store.lock_household(work.db, new.household_id)
    history = store.history_of(work.db, new.household_id)
    rules.check_fits(new, history)
    earlier = [c for c in history if c.certification_start_date < new.certification_start_date]
    is_latest = len(earlier) == len(history)
    if earlier:
        store.save_standing(work.db, rules.followed_by(earlier[-1], new))
    certification = Certification(
        **vars(new),
        id=new_id(),
        status=CertificationStatus.ACTIVE if is_latest else CertificationStatus.SUPERSEDED,
        last_day_in_force=new.certification_end_date,
        interim_contact_due_date=rules.interim_contact_due_date(new),
        created_by=work.actor,
        created_at=work.now,
    )
    store.add(work.db, certification)
    created = CertificationCreated(
        certification_id=certification.id,
        household_id=new.household_id,
        superseded_certification_id=earlier[-1].id if earlier and is_latest else None,
    )
    emit(work, new.household_id, created)
    return certification
