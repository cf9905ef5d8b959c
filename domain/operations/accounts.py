"""Who is asking: guests with our tokens, and the host site's own users."""

import hashlib
import math
from contextlib import suppress
from random import Random
from typing import Final, Protocol

from cachetools import TTLCache
from msgspec.structs import replace

from durak_online.domain.common.ids import new_id
from durak_online.domain.operations.ports import Clock, Conflict
from durak_online.domain.people.music import ADDRESS_LIMIT, is_web_address
from durak_online.domain.people.names import name_from_site, read_name
from durak_online.domain.people.users import Account, User

_TOKEN_BYTES: Final = 32
_CACHED_ACCOUNTS: Final = 50_000
_CACHE_SECONDS: Final = 60


def credential(kind: str, secret: str) -> str:
    """What is stored in place of a guest's token or a site user's `sub`."""
    return f"{kind}:{hashlib.sha256(secret.encode(errors='surrogatepass')).hexdigest()}"


def new_token(rng: Random) -> str:
    return rng.randbytes(_TOKEN_BYTES).hex()


class Connection(Protocol):
    """A socket or stream, which outlasts the check of its token."""

    credential: str

    def update(self, user: User) -> None: ...

    def close(self) -> None: ...


class AccountStore(Protocol):
    async def add_account(self, user: User, credential: str, is_guest: bool, now: float) -> None: ...

    async def account_with(self, credential: str) -> Account | None: ...

    async def update_user(self, user: User) -> None: ...


class Accounts:
    def __init__(self, store: AccountStore, clock: Clock, rng: Random) -> None:
        self._store, self._clock, self._rng = store, clock, rng
        # Changes to accounts are counted. A cached account has the count as of its read, and a user that of their
        # last change, which is kept for longer than anything read before it.
        self._changes = 0
        self._last_changes: TTLCache[str, int] = TTLCache(math.inf, 2 * _CACHE_SECONDS, clock.now)
        self._cache: TTLCache[str, tuple[Account, int]] = TTLCache(_CACHED_ACCOUNTS, _CACHE_SECONDS, clock.now)
        self._connections: dict[str, list[Connection]] = {}

    async def sign_in_guest(self, name: str) -> tuple[str, User]:
        user = User(new_id(self._rng), read_name(name))
        token = new_token(self._rng)
        await self._store.add_account(user, credential("guest", token), True, self._clock.now())
        return token, user

    async def guest(self, token: str) -> Account | None:
        return await self._find(credential("guest", token))

    async def site_user(self, subject: str, name: str, picture: str) -> Account:
        """The account for a token that the host site signed, made or brought up to date."""
        key = credential("site", subject)
        name = name_from_site(name)
        avatar_url = picture if len(picture) <= ADDRESS_LIMIT and is_web_address(picture) else None
        while (account := await self._find(key)) is None:
            # A conflict means that another request has just made it.
            with suppress(Conflict):
                await self._store.add_account(User(new_id(self._rng), name, avatar_url), key, False, self._clock.now())
        user = User(account.user.id, name, avatar_url)
        if user == account.user or account.is_banned or account.is_erased:
            return account
        await self._store.update_user(user)
        self.forget(user.id)
        return replace(account, user=user)

    def hold_connection(self, user_id: str, connection: Connection) -> None:
        self._connections.setdefault(user_id, []).append(connection)

    def release_connection(self, user_id: str, connection: Connection) -> None:
        self._connections[user_id].remove(connection)
        if not self._connections[user_id]:
            del self._connections[user_id]

    def forget(self, user_id: str) -> None:
        """After a change to an account, so that its next request reads it afresh."""
        self._changes += 1
        self._last_changes[user_id] = self._changes

    async def refresh(self, user_id: str) -> None:
        """After a change to an account: each of its connections gets the user as they now are, or is closed."""
        self.forget(user_id)
        for connection in list(self._connections.get(user_id, ())):
            account = await self._find(connection.credential)
            if account is None or account.user.id != user_id or account.is_banned or account.is_erased:
                connection.close()
            else:
                connection.update(account.user)

    async def _find(self, key: str) -> Account | None:
        account, changes = self._cache.get(key, (None, 0))
        # This also reads again if the account changed during the read.
        while account is None or self._last_changes.get(account.user.id, 0) > changes:
            changes = self._changes
            account = await self._store.account_with(key)
            if account is None:
                self._cache.pop(key, None)
                return None
            account = replace(account, credential=key)
            # A ban is not cached, so that lifting it works at once.
            if account.is_banned:
                self._cache.pop(key, None)
            else:
                self._cache[key] = account, changes
        return account
