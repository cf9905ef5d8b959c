"""Checks the JWTs that a host site signs for its own users."""

from dataclasses import dataclass
from typing import Any, Final

import jwt

from durak_online.api.access.site_keys import SiteKeys
from durak_online.api.errors import Code, CodedError

_SECRET_ALGORITHMS: Final = ["HS256", "HS384", "HS512"]
_KEY_ALGORITHMS: Final = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
# `exp` may be any integer, and not every integer fits a float.
_LATEST_EXPIRY: Final = 2**53


@dataclass(frozen=True, slots=True)
class SiteClaims:
    subject: str
    name: str
    picture: str
    expires_at: float


class SiteTokens:
    def __init__(self, secret: str | None, jwks_url: str | None, issuer: str | None, audience: str | None) -> None:
        self._secret, self._issuer, self._audience = secret, issuer, audience
        self._keys = SiteKeys(jwks_url) if jwks_url else None

    async def verify(self, token: str) -> SiteClaims:
        try:
            claims = await self._decode(token)
        except jwt.ExpiredSignatureError:
            raise CodedError(Code.UNAUTHENTICATED, "The token has expired.", "Срок действия токена истёк.") from None
        except jwt.PyJWTError as error:
            raise CodedError(
                Code.UNAUTHENTICATED, f"The token is not valid: {error}", f"Токен недействителен: {error}"
            ) from None
        expires_at = min(int(claims["exp"]), _LATEST_EXPIRY)
        return SiteClaims(claims["sub"], _text(claims.get("name")), _text(claims.get("picture")), expires_at)

    async def _decode(self, token: str) -> dict[str, Any]:
        key: jwt.PyJWK | str
        if self._keys:
            key, algorithms = await self._keys.find(jwt.get_unverified_header(token).get("kid")), _KEY_ALGORITHMS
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
