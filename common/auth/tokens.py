"""Turns a bearer token into a caller."""

import time
from collections.abc import Callable
from json import JSONDecodeError
from threading import Lock
from typing import Any

import jwt
from cachetools import TLRUCache
from cryptography.hazmat.primitives.serialization import load_pem_public_key

from common.auth.access import AccessPolicy
from common.auth.caller import SYSTEM, Caller, Role
from common.errors import Reason, Refusal
from common.settings import ServerSettings
from common.startup import StartupError

# Public-key algorithms only, so that a public key can never be used as a shared secret.
_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "EdDSA"]
_CACHED_TOKENS = 4_096
# Bounds how long a token outlives the withdrawal of its signing key.
_CACHE_SECONDS = 300
_MAX_SUBJECT_LENGTH = 255


class Authenticator:
    def __init__(self, settings: ServerSettings, prefix: str, access: AccessPolicy) -> None:
        self._settings = settings
        self._access = access
        self._key_for = _key_source(settings, prefix)
        self._lock = Lock()
        self._verified: TLRUCache[str, tuple[Caller, float]] = TLRUCache(
            _CACHED_TOKENS, lambda _, entry, now: min(entry[1], now + _CACHE_SECONDS), time.time
        )

    def authenticate(self, authorization: str) -> Caller:
        with self._lock:
            entry = self._verified.get(authorization)
        if entry is None:
            claims = self._verify(authorization)
            entry = self._caller_from(claims), float(claims["exp"])
            with self._lock:
                self._verified[authorization] = entry
        return entry[0]

    def _verify(self, authorization: str) -> dict[str, Any]:
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer" or not token:
            raise Refusal(Reason.TOKEN_MISSING, "Send a token as `authorization: Bearer <token>`.")
        try:
            return jwt.decode(
                token,
                self._key_for(token),
                algorithms=_ALGORITHMS,
                issuer=self._settings.token_issuer,
                audience=self._settings.token_audience,
                # An issuer's clock may run a little ahead of ours; `exp` and `nbf` still bind.
                options={"require": ["exp", "sub"], "verify_iat": False},
            )
        except jwt.ExpiredSignatureError:
            raise Refusal(Reason.TOKEN_EXPIRED, "The token has expired. Get a new one.") from None
        # PyJWT lets through a reset connection, and an answer that is not JSON.
        except (jwt.PyJWKClientConnectionError, OSError, JSONDecodeError):
            message = "The token issuer's keys cannot be fetched. Try again."
            raise Refusal(Reason.ISSUER_UNAVAILABLE, message, retry_after_seconds=5) from None
        # PyJWT raises TypeError when a token's algorithm does not suit the key.
        except (jwt.PyJWTError, TypeError):
            raise _invalid("it is malformed, or not from this server's issuer for it") from None

    def _caller_from(self, claims: dict[str, Any]) -> Caller:
        subject, named_roles, scope = claims["sub"], claims.get("roles"), claims.get("scope", "")
        if not (0 < len(subject) <= _MAX_SUBJECT_LENGTH and subject.isprintable()):
            raise _invalid(f"`sub` must be 1 to {_MAX_SUBJECT_LENGTH} printable characters")
        if subject == SYSTEM.subject:
            raise _invalid(f"the subject `{subject}` is kept for the server's own jobs")
        if not isinstance(named_roles, list) or not isinstance(scope, str):
            raise _invalid("`roles` must be a list, and `scope` a string")
        roles = frozenset(role for role in Role if role in named_roles)
        return Caller(subject, roles, self._access.permissions_of(roles, set(scope.split())))


def _invalid(cause: str) -> Refusal:
    return Refusal(Reason.TOKEN_INVALID, f"The token is not valid: {cause}.")


def _key_source(settings: ServerSettings, prefix: str) -> Callable[[str], Any]:
    if settings.token_public_key_file is None:
        return jwt.PyJWKClient(str(settings.token_jwks_url), timeout=3).get_signing_key_from_jwt
    try:
        key = load_pem_public_key(settings.token_public_key_file.read_bytes())
    except (OSError, ValueError):
        raise StartupError(f"{prefix}TOKEN_PUBLIC_KEY_FILE is not a PEM public key") from None
    return lambda _token: key
