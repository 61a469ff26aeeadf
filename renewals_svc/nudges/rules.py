"""Decides whether a change in a household's benefit is material (large enough to show a worker),
and whether it repeats an earlier check.
"""

from common.errors import Reason, Refusal
from renewals_svc.nudges.model import MaterialityCheck, Nudge
from renewals_svc.nudges.policy import MaterialityPolicy


def is_material(check: MaterialityCheck, policy: MaterialityPolicy) -> bool:
    return (
        check.dry_run_status != check.baseline_status
        or abs(check.benefit_delta_cents) >= policy.benefit_threshold_cents
    )


def check_is_repeat(check: MaterialityCheck, on_file: Nudge) -> None:
    differing = [name for name, value in vars(check).items() if getattr(on_file, name) != value]
    if differing:
        raise Refusal(
            Reason.MATERIALITY_CHECK_DIFFERS,
            "A check for this event is already on file with a different "
            f"{' and '.join(differing)}. "
            "Send a new check under a new event_id.",
            nudge_id=on_file.id,
        )
