"""Who is asking: guests with our tokens, and the host site's own users."""

import hashlib
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Final, Protocol

from cachetools import TTLCache

from durak_online.domain.common.ids import new_id
from durak_online.domain.common.refusals import Refusal
from durak_online.domain.common.text import read_text, storable
from durak_online.domain.operations.ports import Clock, Conflict
from durak_online.domain.people.music import ADDRESS_LIMIT, is_web_address
from durak_online.domain.people.users import NAME_LIMIT, Account, User

UNNAMED_USER: Final = "Player"
_TOKEN_BYTES: Final = 32
_CACHED_ACCOUNTS: Final = 50_000
_CACHE_SECONDS: Final = 60


def credential(kind: str, secret: str) -> str:
    """What is stored in place of a guest's token or a site user's `sub`."""
    return f"{kind}:{hashlib.sha256(secret.encode(errors='surrogatepass')).hexdigest()}"


def _fit_to_show(name: str) -> str:
    try:
        return read_text(storable(name).strip()[:NAME_LIMIT], NAME_LIMIT, "name")
    except Refusal:
        return UNNAMED_USER


class AccountStore(Protocol):
    async def add_account(self, user: User, credential: str, is_guest: bool, now: float) -> None: ...

    async def account_with(self, credential: str) -> Account | None: ...

    async def update_user(self, user: User) -> None: ...


class Accounts:
    def __init__(self, store: AccountStore, clock: Clock, rng: Random) -> None:
        self._store, self._clock, self._rng = store, clock, rng
        self._cache: TTLCache[str, Account] = TTLCache(_CACHED_ACCOUNTS, _CACHE_SECONDS, clock.now)
        self._connections: dict[str, list[Callable[[], None]]] = {}

    async def sign_in_guest(self, name: str) -> tuple[str, User]:
        user = User(new_id(self._rng), read_text(name, NAME_LIMIT, "name"))
        token = self._rng.randbytes(_TOKEN_BYTES).hex()
        await self._store.add_account(user, credential("guest", token), True, self._clock.now())
        return token, user

    async def guest(self, token: str) -> Account | None:
        return await self._find(credential("guest", token))

    async def site_user(self, subject: str, name: str, picture: str) -> Account:
        """The account for a token that the host site signed, made or brought up to date."""
        key = credential("site", subject)
        name = _fit_to_show(name)
        avatar_url = picture if len(picture) <= ADDRESS_LIMIT and is_web_address(picture) else None
        while (account := await self._find(key)) is None:
            # A conflict means that another request has just made it.
            with suppress(Conflict):
                await self._store.add_account(User(new_id(self._rng), name, avatar_url), key, False, self._clock.now())
        user = User(account.user.id, name, avatar_url)
        if user == account.user or account.is_banned or account.is_erased:
            return account
        await self._store.update_user(user)
        self._cache.pop(key, None)
        return Account(user)

    def hold_connection(self, user_id: str, close: Callable[[], None]) -> None:
        """`close` is called if the user is banned or erased before the connection is released."""
        self._connections.setdefault(user_id, []).append(close)

    def release_connection(self, user_id: str, close: Callable[[], None]) -> None:
        self._connections[user_id].remove(close)
        if not self._connections[user_id]:
            del self._connections[user_id]

    def shut_out(self, user_id: str) -> None:
        self._cache.clear()
        for close in list(self._connections.get(user_id, ())):
            close()

    async def _find(self, key: str) -> Account | None:
        account = self._cache.get(key)
        if account is None:
            account = await self._store.account_with(key)
            # A ban is not cached, so that lifting it works at once.
            if account and not account.is_banned:
                self._cache[key] = account
        return account
