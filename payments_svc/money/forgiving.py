"""How many people it takes to forgive an overpayment.

One person may forgive a small sum. For a larger one, their call is kept as a proposal, and it takes
effect when a second person repeats it.
"""

from enum import StrEnum, auto
from pathlib import Path

from pydantic import NonNegativeInt

from common.config.policy import PolicyModel, load_policy_or_default
from common.errors import Reason, Refusal
from common.values.caller import Caller


class WaiverPolicy(PolicyModel):
    source: str
    # The most that one person may forgive a payee for one child.
    caregiver_limit_cents: NonNegativeInt
    # The most that one person may waive for a SNAP household that has left, and for one that still
    # takes part. A policy file that lacks them has the federal figures (7 CFR 273.18(e)(2)(ii)).
    former_household_limit_cents: NonNegativeInt = 125_00
    participating_household_limit_cents: NonNegativeInt = 0


class Step(StrEnum):
    # Record the waiver.
    WAIVE = auto()
    # Record the caller as the first of two people.
    PROPOSE = auto()
    # The caller is already the first of two, so there is nothing to record.
    WAIT = auto()


def load_waiver_policy(policy_folder: Path) -> WaiverPolicy:
    return load_policy_or_default(policy_folder / "waivers.toml", WaiverPolicy, "payments_svc")


def next_step(
    caller: Caller, proposed_by: str | None, *, is_small: bool, permission_to_begin: str
) -> Step:
    """Returns what the caller's request to waive does.

    The RPC's own permission is enough to be the second person. Being the first person, or the only
    one, also needs `permission_to_begin`.
    """
    if proposed_by:
        return Step.WAIT if caller.is_author(proposed_by) else Step.WAIVE
    if permission_to_begin not in caller.permissions:
        message = (
            "Nobody has proposed this waiver yet, and proposing it needs the permission"
            f" {permission_to_begin}. Once someone with that permission has proposed it, you can"
            " confirm it by repeating this call."
        )
        raise Refusal(Reason.PERMISSION_DENIED, message, permission=permission_to_begin)
    return Step.WAIVE if is_small else Step.PROPOSE
