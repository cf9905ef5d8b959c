"""Checks the JWTs that a host site signs for its own users."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Final

import jwt

from durak_online.api.access.site_keys import SiteKeys
from durak_online.api.errors import Code, CodedError
from durak_online.domain.accounts.site_profiles import SiteProfile
from durak_online.domain.accounts.users import TokenAge

# A site's clock may run a little ahead of ours.
LEEWAY_SECONDS: Final = 60
_SECRET_ALGORITHMS: Final = ["HS256", "HS384", "HS512"]
_KEY_ALGORITHMS: Final = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
# A time may be any integer, and not every integer fits a float.
_LATEST_TIME: Final = 2**53
# PyJWT would check times by this machine's clock, and give `exp` the leeway too.
_OPTIONS: Final[jwt.types.Options] = {
    "require": ["sub", "exp"],
    "verify_exp": False,
    "verify_nbf": False,
    "verify_iat": False,
    # PyJWT knows only `aud`.
    "verify_aud": False,
}


@dataclass(frozen=True, slots=True)
class TokenRules:
    secret: str | None
    jwks_url: str | None
    issuer: str | None
    audiences: Sequence[str]
    name_claim: str
    picture_claim: str


class SiteTokens:
    def __init__(self, rules: TokenRules, now: Callable[[], float]) -> None:
        self._rules, self._now = rules, now
        self._keys = SiteKeys(rules.jwks_url) if rules.jwks_url else None

    async def verify(self, token: str) -> SiteProfile:
        try:
            claims = await self._decode(token)
            age = self._age(claims)
        except jwt.ExpiredSignatureError:
            raise CodedError(Code.UNAUTHENTICATED, "The token has expired.", "Срок действия токена истёк.") from None
        except jwt.PyJWTError as error:
            raise CodedError(
                Code.UNAUTHENTICATED, f"The token is not valid: {error}", f"Токен недействителен: {error}"
            ) from None
        name, picture = _text(claims, self._rules.name_claim), _text(claims, self._rules.picture_claim)
        return SiteProfile(claims["sub"], name, picture, age, claims.get("bot") in (True, "true"))

    async def _decode(self, token: str) -> dict[str, Any]:
        key: jwt.PyJWK | str
        rules = self._rules
        if self._keys:
            key, algorithms = await self._keys.find(jwt.get_unverified_header(token).get("kid")), _KEY_ALGORITHMS
        elif rules.secret:
            key, algorithms = rules.secret, _SECRET_ALGORITHMS
        else:
            raise jwt.InvalidTokenError("this server takes no tokens from a site")
        # The settings check a secret's length, once for all three of its algorithms.
        options: jwt.types.Options = {**_OPTIONS, "enforce_minimum_key_length": self._keys is not None}
        claims = jwt.decode(token, key, algorithms, options, issuer=rules.issuer)
        if not _is_meant_for(claims, rules.audiences):
            raise jwt.InvalidTokenError("its audience is not this server's DURAK_JWT_AUDIENCE")
        if _is_anonymous(claims):
            raise jwt.InvalidTokenError("it is an anonymous user's. Sign in on the site")
        if not claims["sub"].strip():
            raise jwt.InvalidTokenError("its `sub` is blank")
        return claims

    def _age(self, claims: dict[str, Any]) -> TokenAge:
        expires_at, valid_from = _time(claims["exp"]), _time(claims.get("nbf", 0))
        if expires_at is None or valid_from is None:
            raise jwt.InvalidTokenError("its `exp` and `nbf` must be numbers of seconds")
        if expires_at <= self._now():
            raise jwt.ExpiredSignatureError
        if valid_from > self._now() + LEEWAY_SECONDS:
            raise jwt.InvalidTokenError("its `nbf` has not come yet")
        issued_at = _time(claims.get("iat"))
        # One in milliseconds would make every later token look older.
        return TokenAge(issued_at if issued_at is not None and issued_at <= expires_at else None, expires_at)


def _is_meant_for(claims: dict[str, Any], audiences: Sequence[str]) -> bool:
    """Whether a token names one of our audiences: in `aud`, or if it has none, as the client that it was issued to."""
    if not audiences:
        return not claims.get("aud")
    named = _listed(claims.get("aud") or [claims.get("client_id"), claims.get("azp")])
    return any(audience in named for audience in audiences)


def _is_anonymous(claims: dict[str, Any]) -> bool:
    """Whether Supabase, Firebase or Cognito marks the token's user as one that anybody can make."""
    return (
        claims.get("is_anonymous") in (True, "true")
        or "anonymous" in (_text(claims, "firebase.sign_in_provider"), claims.get("provider_id"))
        or "unauthenticated" in _listed(claims.get("amr"))
    )


def _listed(claim: object) -> list[object]:
    return claim if isinstance(claim, list) else [claim]


def _time(claim: Any) -> float | None:
    with suppress(TypeError, ValueError):
        seconds = float(max(0, min(claim, _LATEST_TIME)) if isinstance(claim, int) else claim)
        return seconds if math.isfinite(seconds) else None
    return None


def _text(claims: object, path: str) -> str | None:
    """Reads a claim: None if it is absent, and "" if it is no text. A name with dots in it wins over a path."""
    if not isinstance(claims, dict):
        return None
    if path in claims:
        return claims[path] if isinstance(claims[path], str) else ""
    first, dot, rest = path.partition(".")
    return _text(claims.get(first), rest) if dot else None
