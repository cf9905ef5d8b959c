"""What a guest can do with their own account. A site's users have the site for that."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Protocol

from msgspec.structs import replace

from durak_online.domain.accounts.directory import Directory
from durak_online.domain.accounts.names import read_name
from durak_online.domain.accounts.notices import ACCOUNT_PASSES, AccountChanged
from durak_online.domain.accounts.operations import Accounts, credential, new_token
from durak_online.domain.accounts.users import Account, User, erased
from durak_online.domain.common.refusals import ErrorCode, Reason, Refusal, unknown
from durak_online.domain.features.guests.link_codes import LinkCode, new_link_code, new_recovery_key, plain_code
from durak_online.domain.runtime.outbox import Entry
from durak_online.domain.runtime.ports import Conflict, SignedOut
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables.operations.seats import Seats

NOT_A_GUEST = Reason(
    ErrorCode.NOT_A_GUEST,
    "Only a guest can do that. Your account is managed by the site.",
    "Это может только гость. Вашим аккаунтом управляет сайт.",
)
MUTED_RENAME = Reason(
    ErrorCode.MUTED,
    "A moderator has muted you, so you cannot change your name.",
    "Модератор запретил вам писать, поэтому имя сменить нельзя.",
)
NO_SUCH_CODE = unknown(
    "The code or key is wrong, used, expired or replaced. Make a new one on your other device.",
    "Код или ключ неверен, уже использован, устарел или заменён. Получите новый на другом устройстве.",
    "code",
)
ACCOUNT_BANNED = Reason(
    ErrorCode.NOT_ALLOWED,
    "A moderator has banned this account. Its recovery key will work again when the ban ends.",
    "Модератор заблокировал этот аккаунт. Ключ восстановления снова заработает, когда блокировка закончится.",
    "code",
)


class GuestStore(Protocol):
    async def update_user(self, user: User) -> None: ...

    async def set_link_code(self, user_id: str, token_hash: str, code_hash: str, expires_at: float | None) -> None:
        """Replaces their code or, with no expiry, their recovery key. Raises `Conflict` if the token is revoked."""

    async def has_token(self, user_id: str) -> bool: ...

    async def has_recovery_key(self, user_id: str) -> bool: ...

    async def link_code_expiry(self, user_id: str, now: float) -> float | None: ...

    async def account_to_link(self, code_hash: str, now: float) -> tuple[Account, bool] | None:
        """Finds whose code or recovery key this is, and whether it is the key."""

    async def use_link_code(self, user_id: str, code_hash: str, is_key: bool, token_hash: str) -> None:
        """Stores a token, and uses up a code that is not the recovery key. Raises `Conflict` if it is gone."""

    async def revoke_token(self, user_id: str, token_hash: str) -> None:
        """Deletes a token, and any link code."""

    async def revoke_all_but(self, user_id: str, token_hash: str) -> None:
        """Deletes all other tokens, the link code and the recovery key. Raises `Conflict` if this one is revoked."""


class Guests:
    def __init__(
        self,
        store: GuestStore,
        runtime: Runtime,
        accounts: Accounts,
        directory: Directory,
        seats: Seats,
        erase: Callable[[str], Awaitable[None]],
    ) -> None:
        """`erase` erases a user at their own request, and records that."""
        self._store, self._clock, self._rng, self._accounts = store, runtime.clock, runtime.rng, accounts
        self._directory, self._seats, self._erase = directory, seats, erase
        runtime.outbox.until_done(AccountChanged, "guests", self._unseat_if_signed_out, ACCOUNT_PASSES)

    async def is_guest(self, user: User) -> bool:
        account = await self._directory.account(user.id)
        return account is not None and account.is_guest

    async def rename(self, user: User, name: str) -> User:
        account = await self._guest_account(user)
        # A name is seen by all, so it would be a way round the mute.
        if account.is_muted:
            raise MUTED_RENAME()
        renamed = replace(account.user, name=read_name(name))
        if renamed != account.user:
            await self._store.update_user(renamed)
            await self._accounts.follow_up(user.id)
        return renamed

    async def create_link(self, user: User, token_hash: str) -> LinkCode:
        return await self._keep(user, token_hash, new_link_code(self._rng, self._clock.now()))

    async def create_recovery_key(self, user: User, token_hash: str) -> LinkCode:
        return await self._keep(user, token_hash, new_recovery_key(self._rng))

    async def has_recovery_key(self, user: User) -> bool:
        return await self._store.has_recovery_key(user.id)

    async def link_code_expiry(self, user: User) -> float | None:
        """Says when their link code expires, if they have one that still works."""
        return await self._store.link_code_expiry(user.id, self._clock.now())

    async def redeem_link(self, code: str) -> tuple[str, User]:
        code_hash = credential("link", plain_code(code))
        account, is_key = await self._store.account_to_link(code_hash, self._clock.now()) or (None, False)
        if account is None or account.is_erased:
            raise NO_SUCH_CODE()
        if account.is_banned:
            raise ACCOUNT_BANNED()
        token = new_token(self._rng)
        try:
            await self._store.use_link_code(account.user.id, code_hash, is_key, credential("guest", token))
        except Conflict:
            raise NO_SUCH_CODE() from None
        return token, account.user

    async def sign_out(self, user: User, token_hash: str) -> None:
        await self._guest_account(user)
        await self._store.revoke_token(user.id, token_hash)
        await self._accounts.follow_up(user.id, closes_connections=False)

    async def sign_out_others(self, user: User, token_hash: str) -> None:
        await self._guest_account(user)
        with _while_signed_in():
            await self._store.revoke_all_but(user.id, token_hash)
        await self._accounts.follow_up(user.id)

    async def erase(self, user: User) -> User:
        await self._guest_account(user)
        await self._erase(user.id)
        await self._accounts.follow_up(user.id, closes_connections=False)
        return erased(user.id)

    async def _unseat_if_signed_out(self, notice: AccountChanged, _entry: Entry | None) -> None:
        account = await self._directory.account(notice.user_id)
        if not account or not account.is_guest or account.is_shut_out:
            return
        if not await self._store.has_token(notice.user_id) and (table := await self._seats.table_of(account.user)):
            # It is refused if they have just lost the seat anyway.
            with suppress(Refusal):
                await self._seats.leave(account.user, table.id)

    async def _keep(self, user: User, token_hash: str, link: LinkCode) -> LinkCode:
        await self._guest_account(user)
        with _while_signed_in():
            await self._store.set_link_code(
                user.id, token_hash, credential("link", plain_code(link.code)), link.expires_at
            )
        return link

    async def _guest_account(self, user: User) -> Account:
        account = await self._directory.require(user.id)
        if not account.is_guest:
            raise NOT_A_GUEST()
        return account


@contextmanager
def _while_signed_in() -> Iterator[None]:
    """Refuses a device that has just been shut out. It may have a socket open, and must not let itself in."""
    try:
        yield
    except Conflict:
        raise SignedOut from None
