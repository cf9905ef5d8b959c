"""What a guest can do with their own account. A site's users have the site for that."""

from random import Random
from typing import Protocol

from msgspec.structs import replace

from durak_online.domain.common import refusals
from durak_online.domain.operations.accounts import Accounts, credential, new_token
from durak_online.domain.operations.ports import Clock, Conflict
from durak_online.domain.people.link_codes import LinkCode, new_link_code, plain_code
from durak_online.domain.people.moderation import Action
from durak_online.domain.people.names import read_name
from durak_online.domain.people.users import Account, User, erased


class GuestStore(Protocol):
    async def account(self, user_id: str) -> Account | None: ...

    async def update_user(self, user: User) -> None: ...

    async def set_link_code(self, user_id: str, code_hash: str, expires_at: float) -> None:
        """It replaces the user's last."""

    async def account_to_link(self, code_hash: str, now: float) -> Account | None: ...

    async def use_link_code(self, user_id: str, code_hash: str, credential: str) -> None:
        """Swaps the code for a token. Raises `Conflict` if it is gone."""

    async def revoke_token(self, user_id: str, credential: str) -> None: ...

    async def erase(self, user_id: str, action: Action | None = None) -> None: ...


class Guests:
    def __init__(self, store: GuestStore, clock: Clock, rng: Random, accounts: Accounts) -> None:
        self._store, self._clock, self._rng, self._accounts = store, clock, rng, accounts

    async def is_guest(self, user: User) -> bool:
        account = await self._store.account(user.id)
        return account is not None and account.is_guest

    async def rename(self, user: User, name: str) -> User:
        account = await self._guest_account(user)
        # A name is seen by all, so it would be a way round the mute.
        if account.is_muted:
            raise refusals.MUTED_RENAME()
        renamed = replace(account.user, name=read_name(name))
        if renamed != account.user:
            await self._store.update_user(renamed)
            await self._accounts.follow_up(user.id)
        return renamed

    async def create_link(self, user: User) -> LinkCode:
        await self._guest_account(user)
        link = new_link_code(self._rng, self._clock.now())
        await self._store.set_link_code(user.id, credential("link", plain_code(link.code)), link.expires_at)
        return link

    async def redeem_link(self, code: str) -> tuple[str, User]:
        code_hash = credential("link", plain_code(code))
        account = await self._store.account_to_link(code_hash, self._clock.now())
        if account is None or account.is_shut_out:
            raise refusals.NO_SUCH_CODE()
        token = new_token(self._rng)
        try:
            await self._store.use_link_code(account.user.id, code_hash, credential("guest", token))
        except Conflict:
            raise refusals.NO_SUCH_CODE() from None
        return token, account.user

    async def sign_out(self, user: User, token_hash: str) -> None:
        await self._guest_account(user)
        await self._store.revoke_token(user.id, token_hash)
        self._accounts.forget(user.id)

    async def erase(self, user: User) -> User:
        await self._guest_account(user)
        await self._store.erase(user.id)
        self._accounts.forget(user.id)
        return erased(user.id)

    async def _guest_account(self, user: User) -> Account:
        account = await self._store.account(user.id)
        if account is None or account.is_erased:
            raise refusals.NO_SUCH_USER()
        if not account.is_guest:
            raise refusals.NOT_A_GUEST()
        return account
