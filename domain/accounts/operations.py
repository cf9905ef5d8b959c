"""Who is asking: guests with our tokens, and the host site's own users."""

import hashlib
import math
from collections.abc import Collection, Mapping
from contextlib import suppress
from random import Random
from typing import Final, Protocol

from cachetools import TTLCache
from msgspec.structs import replace

from durak_online.domain.accounts.lookups import Lookups
from durak_online.domain.accounts.names import UNNAMED_USER, read_name
from durak_online.domain.accounts.notices import AccountChanged, wake_viewer
from durak_online.domain.accounts.site_profiles import SiteProfile, with_profile
from durak_online.domain.accounts.users import Account, User
from durak_online.domain.common.ids import new_id
from durak_online.domain.runtime.ports import Conflict
from durak_online.domain.runtime.runtime import Runtime

_TOKEN_BYTES: Final = 32
_CACHED_ACCOUNTS: Final = 50_000
_CACHE_SECONDS: Final = 60
# Connections are checked again after these pauses, to catch those that were signing in as the account changed.
_SECOND_LOOKS: Final = (2, 3)


def credential(kind: str, secret: str) -> str:
    """Hashes a guest's token or a site user's `sub`, for storing."""
    return f"{kind}:{hashlib.sha256(secret.encode(errors='surrogatepass')).hexdigest()}"


def new_token(rng: Random) -> str:
    return rng.randbytes(_TOKEN_BYTES).hex()


class Connection(Protocol):
    """A socket or stream, which outlasts the check of its token."""

    credential: str

    def update(self, account: Account) -> None: ...

    def close(self) -> None: ...


class AccountStore(Protocol):
    async def add_account(self, user: User, credential: str, is_guest: bool, now: float) -> None: ...

    async def accounts_with(self, credentials: Collection[str]) -> Mapping[str, Account]: ...

    async def update_profile(self, account: Account, before: Account) -> None:
        """Saves a name, picture, `sub` and token's age. Raises `Conflict` if erased, or the age has changed."""


class Accounts:
    def __init__(self, store: AccountStore, runtime: Runtime) -> None:
        self._store, self._runtime, self._rng = store, runtime, runtime.rng
        self._clock = clock = runtime.clock
        # Changes to accounts are counted. A cached account has the count as of its read, and a user that of their
        # last change, which is kept for longer than anything read before it.
        self._changes = 0
        self._last_changes: TTLCache[str, int] = TTLCache(math.inf, 2 * _CACHE_SECONDS, clock.elapsed)
        self._cache: TTLCache[str, tuple[Account, int]] = TTLCache(_CACHED_ACCOUNTS, _CACHE_SECONDS, clock.elapsed)
        self._lookups = Lookups(lambda credentials: store.accounts_with(credentials))
        self._connections: dict[str, list[Connection]] = {}
        runtime.outbox.on_every_node(AccountChanged, self._hear)

    async def sign_in_guest(self, name: str, *, is_bot: bool = False) -> tuple[str, User]:
        user = User(new_id(self._rng), read_name(name), is_outside_bot=is_bot)
        token = new_token(self._rng)
        await self._store.add_account(user, credential("guest", token), True, self._clock.now())
        return token, user

    async def guest(self, token: str) -> Account | None:
        return await self._find(credential("guest", token))

    async def site_user(self, profile: SiteProfile) -> Account:
        """Finds, makes or updates the account for a token that the host site signed."""
        key = credential("site", profile.subject)
        # A conflict means that another request got there first, so look again.
        while True:
            account = await self._find(key)
            if account is None:
                user = with_profile(Account(User(new_id(self._rng), UNNAMED_USER)), profile).user
                with suppress(Conflict):
                    await self._store.add_account(user, key, False, self._clock.now())
                continue
            updated = with_profile(account, profile)
            if updated == account or account.is_shut_out:
                return account
            try:
                await self._store.update_profile(updated, account)
            except Conflict:
                self.forget(account.user.id)
                continue
            self.forget(account.user.id)
            if updated.user != account.user:
                await self.follow_up(account.user.id)
            return updated

    def hold_connection(self, user_id: str, connection: Connection) -> None:
        self._connections.setdefault(user_id, []).append(connection)

    def release_connection(self, user_id: str, connection: Connection) -> None:
        self._connections[user_id].remove(connection)
        if not self._connections[user_id]:
            del self._connections[user_id]

    def forget(self, user_id: str) -> None:
        """Drops an account from the cache, so that its next request reads it afresh."""
        self._changes += 1
        self._last_changes[user_id] = self._changes

    async def follow_up(self, user_id: str, *, closes_connections: bool = True) -> None:
        """Carries out a change to an account at once, ahead of the outbox, so that the answer shows it everywhere.

        Someone who signs out over a socket must get the answer before it closes.
        """
        if closes_connections:
            await self.refresh(user_id)
        else:
            self.forget(user_id)
        wake_viewer(self._runtime.bus, user_id)
        await self._runtime.outbox.handle_now(AccountChanged(user_id))

    async def refresh(self, user_id: str) -> None:
        """Gives each of a user's connections their account as it now is, or closes it."""
        self.forget(user_id)
        for connection in list(self._connections.get(user_id, ())):
            account = await self._find(connection.credential)
            if account is None or account.user.id != user_id or account.is_shut_out:
                connection.close()
            else:
                connection.update(account)

    async def _hear(self, notice: AccountChanged) -> None:
        async def look_again() -> None:
            for seconds in _SECOND_LOOKS:
                await self._clock.sleep(seconds)
                await self.refresh(notice.user_id)

        wake_viewer(self._runtime.bus, notice.user_id)
        await self.refresh(notice.user_id)
        self._runtime.tasks.start_chore(look_again)

    async def _find(self, key: str) -> Account | None:
        account, changes = self._cache.get(key, (None, 0))
        # This also reads again if the account changed during the read.
        while account is None or self._last_changes.get(account.user.id, 0) > changes:
            changes = self._changes
            account = await self._lookups.find(key)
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
