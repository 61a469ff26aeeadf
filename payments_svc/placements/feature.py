"""What placements add to the server."""

from common.application import Feature
from common.db.failures import ConstraintRefusal
from common.errors import Reason
from payments_svc.placements.invariants import INVARIANTS
from payments_svc.placements.policy import PerDiemPolicy
from payments_svc.placements.servicer import PlacementServicer

# Events about different children take different locks, so only the database sees them collide.
_REFUSALS = [
    ConstraintRefusal(
        "placement_events_pkey",
        Reason.PLACEMENT_EVENT_ID_REUSED,
        "event_id was already used for a different event; send a new one.",
    ),
    ConstraintRefusal(
        "placement_events_of_a_placement",
        Reason.PLACEMENT_CONTRADICTED,
        "The placement is on file for another child. Check both ids.",
    ),
]


def placements_feature(policy: PerDiemPolicy) -> Feature:
    return Feature(
        servicers=[PlacementServicer(policy)],
        invariants=INVARIANTS,
        constraint_refusals=_REFUSALS,
        policy_horizons={"fmap": policy.fmap[-1].last_day} if policy.fmap else {},
    )
