"""A site's matches, and the names that it gives its players beforehand."""

from collections.abc import Awaitable, Callable
from typing import Protocol

from msgspec.structs import replace

from durak_online.domain.accounts.directory import Directory, UserRef
from durak_online.domain.accounts.names import read_name
from durak_online.domain.accounts.operations import Accounts
from durak_online.domain.accounts.users import User
from durak_online.domain.common import refusals
from durak_online.domain.common.refusals import invalid
from durak_online.domain.common.text import ADDRESS_LIMIT, is_web_address
from durak_online.domain.tables.invitation import SiteInvitation
from durak_online.domain.tables.points import read_league
from durak_online.domain.tables.policy import MATCH, Group, Policy
from durak_online.domain.tables.views import TableView

BAD_PICTURE = invalid(
    "A picture is an http or https address of at most {most} characters.",
    "Картинка — это адрес http или https не длиннее {most} символов.",
    "picture",
)
# Makes the site's invitation, with a policy and any league.
Invite = Callable[[SiteInvitation, Policy, str | None], Awaitable[TableView | None]]


class MatchStore(Protocol):
    async def update_user(self, user: User) -> None: ...


class Matches:
    def __init__(self, store: MatchStore, accounts: Accounts, directory: Directory, invite: Invite) -> None:
        self._store, self._accounts, self._directory, self._invite = store, accounts, directory, invite

    async def create(
        self, asked: SiteInvitation, league: str | None, *, is_rated: bool, is_watchable: bool
    ) -> TableView | None:
        policy = replace(MATCH, may_be_rated=is_rated, seen_by=Group.ANYONE if is_watchable else MATCH.seen_by)
        return await self._invite(asked, policy, read_league(league))

    async def update_user(self, ref: UserRef, name: str | None, picture: str | None) -> None:
        """Sets a user's name and picture. None keeps what is stored, and a blank picture clears it."""
        changes: dict[str, str | None] = {} if name is None else {"name": read_name(name)}
        if picture is not None:
            changes["avatar_url"] = address = picture.strip() or None
            if address and (len(address) > ADDRESS_LIMIT or not is_web_address(address)):
                raise BAD_PICTURE(most=ADDRESS_LIMIT)
        account = await self._directory.find_or_add(ref, "user")
        if account.is_erased:
            raise refusals.NO_SUCH_USER("user")
        if (user := replace(account.user, **changes)) != account.user:
            await self._store.update_user(user)
            await self._accounts.follow_up(user.id)
