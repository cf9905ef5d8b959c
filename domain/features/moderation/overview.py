"""What only the site, the operator and moderators may list: every table, every game, and all that a user has said."""

from collections.abc import Collection, Mapping
from typing import Final, Protocol

from msgspec import Struct
from msgspec.structs import asdict, replace

from durak_online.domain.accounts.directory import AccountReader
from durak_online.domain.accounts.users import NAME_LIMIT, Account
from durak_online.domain.common.pages import Page, page_of, read_page, read_page_size
from durak_online.domain.common.text import read_text
from durak_online.domain.runtime.clock import Clock
from durak_online.domain.tables.events import Message
from durak_online.domain.tables.lobby import LobbyPage
from durak_online.domain.tables.replays import Replay, ReplayKey
from durak_online.domain.tables.table import Table
from durak_online.domain.tables.views import summary_of

LISTED_MESSAGES: Final = 50
_DAY: Final = 24 * 3600


class Census(Struct, frozen=True):
    open_tables: int = 0
    seated_people: int = 0
    undelivered_webhooks: int = 0
    # They are among the open ones.
    practice_tables: int = 0


class Activity(Census, frozen=True):
    games_in_last_day: int = 0
    open_reports: int = 0


class OverviewStore(AccountReader, Protocol):
    async def open_tables(self, after: str, limit: int, with_practice: bool) -> list[Table]:
        """Reads a page of the open tables, by id."""

    async def census(self) -> Census: ...

    async def activity(self, since: float) -> tuple[int, int]:
        """Counts the games that ended after `since`, and the open reports."""

    async def game_count(self) -> int: ...

    async def accounts_named(self, text: str, limit: int) -> list[Account]: ...

    async def all_replays(self, after: ReplayKey | None, limit: int) -> list[Replay]:
        """Reads a page of all finished games, oldest first."""

    async def messages_by(self, user_id: str, limit: int, with_private: bool) -> list[Message]:
        """Reads a user's messages, newest first, hidden ones included."""


class Overview:
    def __init__(self, store: OverviewStore, clock: Clock, has_webhook: bool) -> None:
        self._store, self._clock, self._has_webhook = store, clock, has_webhook

    async def tables(self, first: int, after: str | None, *, with_practice: bool = True) -> LobbyPage:
        found = await self._store.open_tables(after or "", read_page_size(first, "first") + 1, with_practice)
        page = page_of(
            list(map(summary_of, found[:first])), lambda card: card.id, after is not None, len(found) > first
        )
        census = await self._store.census()
        return LobbyPage(page, census.open_tables - (0 if with_practice else census.practice_tables))

    async def games(self, first: int, after: ReplayKey | None) -> Page[Replay, ReplayKey]:
        return await read_page(self._store.all_replays, first, after, Replay.key)

    async def game_count(self) -> int:
        return await self._store.game_count()

    async def accounts(self, user_ids: Collection[str]) -> Mapping[str, Account]:
        return await self._store.accounts(user_ids)

    async def external_ids(self, user_ids: Collection[str]) -> dict[str, str | None]:
        return {user_id: account.external_id for user_id, account in (await self.accounts(user_ids)).items()}

    async def census(self) -> Census:
        census = await self._store.census()
        return census if self._has_webhook else replace(census, undelivered_webhooks=0)

    async def activity(self) -> Activity:
        games, reports = await self._store.activity(self._clock.now() - _DAY)
        return Activity(**asdict(await self.census()), games_in_last_day=games, open_reports=reports)

    async def accounts_named(self, text: str, first: int) -> list[Account]:
        """Finds those whose name contains the text, the shortest names first."""
        return await self._store.accounts_named(read_text(text, NAME_LIMIT, "search"), read_page_size(first, "first"))

    async def messages_by(self, account: Account, *, with_private: bool = True) -> list[Message]:
        return (
            [] if account.is_erased else await self._store.messages_by(account.user.id, LISTED_MESSAGES, with_private)
        )
