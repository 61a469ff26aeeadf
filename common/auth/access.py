"""A jurisdiction's grants of permissions to roles."""

from collections.abc import Set

from benefits.common.v1.options_pb2 import RpcRule
from common.auth.caller import Caller, Role
from common.errors import Reason, Refusal
from common.policy import PolicyModel


class Grant(PolicyModel):
    roles: frozenset[Role]
    # These have the permission only if their token also names it as a scope.
    roles_with_scope: frozenset[Role] = frozenset()


class AccessPolicy(PolicyModel):
    source: str
    permissions: dict[str, Grant]

    def permissions_of(self, roles: Set[Role], scopes: Set[str]) -> frozenset[str]:
        return frozenset(
            name
            for name, grant in self.permissions.items()
            if grant.roles & roles or (name in scopes and grant.roles_with_scope & roles)
        )


def authorize(caller: Caller, rule: RpcRule) -> None:
    if not rule.permission or rule.permission not in caller.permissions:
        raise Refusal(
            Reason.PERMISSION_DENIED,
            f"This call needs the permission {rule.permission}. Use a token whose role has it.",
            permission=rule.permission,
        )
    if rule.person_only and not caller.is_person:
        raise Refusal(Reason.PERSON_REQUIRED, "This call needs a person's token, not a service's.")
