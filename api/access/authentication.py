"""Turns an `Authorization` value into a caller."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Final

from durak_online.api.access.site_tokens import SiteTokens
from durak_online.api.errors import Code, CodedError, invalid_token
from durak_online.domain.accounts.operations import Accounts
from durak_online.domain.accounts.users import Account, User

_LAST_INSTANT: Final = datetime(9999, 12, 31, tzinfo=UTC).timestamp()


@dataclass(frozen=True, slots=True)
class Caller:
    user: User
    credential: str
    expires_at: float | None = None
    is_moderator: bool = False


class Authentication:
    def __init__(
        self, accounts: Accounts, site_tokens: SiteTokens, *, guests: bool, service_keys: Iterable[str] = ()
    ) -> None:
        self._accounts, self._site_tokens = accounts, site_tokens
        self._guests = guests
        self._service_keys = [_digest(key) for key in service_keys]

    def require_guests(self) -> None:
        if not self._guests:
            raise CodedError(
                Code.FORBIDDEN,
                "This server takes no guests. Sign in on the site.",
                "Гостевой вход выключен. Войдите через сайт.",
            )

    def is_service_key(self, authorization: object) -> bool:
        """Whether it is a service key. Digests are compared, so the time taken tells nothing of a key."""
        if not self._service_keys or (token := _token_in(authorization)) is None:
            return False
        digest = _digest(token)
        return sum(hmac.compare_digest(digest, key) for key in self._service_keys) > 0

    async def caller(self, authorization: object) -> Caller | None:
        """Gives the token's user, or None if there is no token. Raises `CodedError` for a bad one."""
        token = _token_in(authorization)
        if token is None:
            return None
        # A guest's token has no dots, and a JWT has two.
        if "." not in token:
            return _admitted(await self._accounts.guest(token) if self._guests else None)
        profile = await self._site_tokens.verify(token)
        return _admitted(await self._accounts.site_user(profile), profile.age.expires_at)


def _token_in(authorization: object) -> str | None:
    if authorization is None or authorization == "":
        return None
    words = authorization.split() if isinstance(authorization, str) and authorization.isascii() else []
    if len(words) != 2 or words[0].lower() != "bearer":
        raise CodedError(Code.UNAUTHENTICATED, "Send the token as `Authorization: Bearer <token>`.")
    return words[1]


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _admitted(account: Account | None, expires_at: float | None = None) -> Caller:
    if account and account.is_banned:
        raise _banned(account.banned_until)
    if account is None or account.is_erased:
        raise invalid_token()
    return Caller(account.user, account.credential, expires_at, account.is_moderator)


def _banned(until: float | None) -> CodedError:
    en, ru, end = "A moderator has banned you", "Модератор вас заблокировал", None
    if until is not None:
        moment = datetime.fromtimestamp(min(until, _LAST_INSTANT), UTC)
        shown, end = f"{moment:%Y-%m-%d %H:%M} UTC", moment.isoformat(timespec="milliseconds")
        en, ru = f"{en} until {shown}", f"{ru} до {shown}"
    return CodedError(Code.FORBIDDEN, f"{en}.", f"{ru}.", isBanned=True, bannedUntil=end)
