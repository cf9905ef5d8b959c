"""Turns an `Authorization` value into a caller."""

from dataclasses import dataclass

from durak_online.api.access.site_tokens import SiteTokens
from durak_online.api.errors import Code, CodedError
from durak_online.domain.operations.accounts import Accounts
from durak_online.domain.people.users import Account, User


@dataclass(frozen=True, slots=True)
class Caller:
    user: User
    credential: str
    expires_at: float | None = None


class Authentication:
    def __init__(self, accounts: Accounts, site_tokens: SiteTokens, *, guests: bool) -> None:
        self._accounts, self._site_tokens = accounts, site_tokens
        self._guests = guests

    def require_guests(self) -> None:
        if not self._guests:
            raise CodedError(
                Code.FORBIDDEN,
                "This server takes no guests. Sign in on the site.",
                "Гостевой вход выключен. Войдите через сайт.",
            )

    async def caller(self, authorization: object) -> Caller | None:
        """No value is an anonymous visit. A bad one is an error."""
        if authorization is None or authorization == "":
            return None
        words = authorization.split() if isinstance(authorization, str) and authorization.isascii() else []
        if len(words) != 2 or words[0].lower() != "bearer":
            raise CodedError(Code.UNAUTHENTICATED, "Send the token as `Authorization: Bearer <token>`.")
        token = words[1]
        # A guest's token has no dots, and a JWT has two.
        if "." not in token:
            return _admitted(await self._accounts.guest(token) if self._guests else None)
        profile = await self._site_tokens.verify(token)
        return _admitted(await self._accounts.site_user(profile), profile.age.expires_at)


def _admitted(account: Account | None, expires_at: float | None = None) -> Caller:
    if account and account.is_banned:
        raise CodedError(Code.FORBIDDEN, "A moderator has banned you.", "Модератор вас заблокировал.")
    if account is None or account.is_erased:
        raise CodedError(
            Code.UNAUTHENTICATED,
            "The token is not valid. Sign in again.",
            "Токен недействителен. Войдите заново.",
        )
    return Caller(account.user, account.credential, expires_at)
