"""Days that two placements both bill. Pure."""

from payments_svc.child_welfare.entitlement.model import PerDiemJudgment
from payments_svc.child_welfare.exceptions.model import ExceptionKind, Finding


def overlap(*pair: PerDiemJudgment) -> Finding | None:
    """Days that a previous system paid under both are its own affair.

    Two placements in one home name that home. It makes them another finding than two in different
    homes, so a waiver for respite care does not outlive a correction of the home.
    """
    billing, other = sorted(pair, key=lambda each: (not each.is_paid_here, each.record_id))
    if not (billing.is_paid_here and billing.price):
        return None
    if not (cents := billing.price.cents_within(other.period)):
        return None
    is_one_home = billing.placement.foster_home_id == other.placement.foster_home_id
    return Finding(
        ExceptionKind.OVERLAPPING_PLACEMENTS,
        billing.placement.child_id,
        billing.month,
        placement_id=billing.record_id,
        other_placement_id=other.record_id,
        owed_cents=cents,
        other_payee_id=billing.payee_id if is_one_home else None,
    )
