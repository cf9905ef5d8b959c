"""Checks the JWTs that a host site signs for its own users."""

import asyncio
from dataclasses import dataclass
from typing import Any, Final

import jwt

from durak_online.api.errors import Code, CodedError
from durak_online.domain.ports import Unavailable

_SECRET_ALGORITHMS: Final = ["HS256", "HS384", "HS512"]
_KEY_ALGORITHMS: Final = [
    "RS256",
    "RS384",
    "RS512",
    "PS256",
    "PS384",
    "PS512",
    "ES256",
    "ES384",
    "ES512",
    "EdDSA",
]
_JWKS_TIMEOUT_SECONDS: Final = 3
# A token with an unknown key id fetches the keys again, but no more often than this.
_JWKS_COOLDOWN_SECONDS: Final = 1


@dataclass(frozen=True, slots=True)
class SiteClaims:
    subject: str
    name: str
    picture: str
    expires_at: float


class SiteTokens:
    def __init__(self, secret: str | None, jwks_url: str | None, issuer: str | None, audience: str | None) -> None:
        self._secret, self._issuer, self._audience = secret, issuer, audience
        self._keys = (
            jwt.PyJWKClient(jwks_url, timeout=_JWKS_TIMEOUT_SECONDS, cooldown_duration=_JWKS_COOLDOWN_SECONDS)
            if jwks_url
            else None
        )

    async def verify(self, token: str) -> SiteClaims:
        try:
            claims = await self._decode(token)
        except jwt.PyJWKClientConnectionError as error:
            raise Unavailable("the site's keys cannot be fetched") from error
        except jwt.ExpiredSignatureError:
            raise CodedError(Code.UNAUTHENTICATED, "The token has expired.", "Срок действия токена истёк.") from None
        except jwt.PyJWTError as error:
            raise CodedError(
                Code.UNAUTHENTICATED, f"The token is not valid: {error}", f"Токен недействителен: {error}"
            ) from None
        return SiteClaims(claims["sub"], _text(claims.get("name")), _text(claims.get("picture")), float(claims["exp"]))

    async def _decode(self, token: str) -> dict[str, Any]:
        key: jwt.PyJWK | str
        if self._keys:
            key, algorithms = (
                await asyncio.to_thread(self._keys.get_signing_key_from_jwt, token),
                _KEY_ALGORITHMS,
            )
        elif self._secret:
            key, algorithms = self._secret, _SECRET_ALGORITHMS
        else:
            raise jwt.InvalidTokenError("this server takes no tokens from a site")
        # A site's clock may run a little ahead of ours, so `iat` is not checked.
        options: jwt.types.Options = {"require": ["sub", "exp"], "verify_iat": False}
        claims = jwt.decode(token, key, algorithms, options, issuer=self._issuer, audience=self._audience)
        if not claims["sub"].strip():
            raise jwt.InvalidTokenError("its `sub` is blank")
        return claims


def _text(claim: object) -> str:
    return claim if isinstance(claim, str) else ""
