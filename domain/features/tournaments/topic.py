"""Live tournaments. A node reads one's standings once for all its subscribers."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncGenerator, Collection, Mapping, Sequence
from contextlib import aclosing
from math import ceil
from random import Random
from typing import Final, Protocol

from msgspec.structs import astuple, replace
from typing_extensions import override

from durak_online.domain.common.pages import PAGE_LIMIT, Page, page_of, read_page_size
from durak_online.domain.features.tournaments.tournament import (
    MOST_ENTRANTS,
    NO_SUCH_TOURNAMENT,
    Tournament,
    read_tournament_id,
)
from durak_online.domain.runtime.ports import Unavailable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.tasks import for_each
from durak_online.domain.runtime.topic import Feed, Topic
from durak_online.domain.tables.operations.presence import Presence
from durak_online.domain.tables.points import Standing, StandingKey
from durak_online.domain.tables.table import Table
from durak_online.domain.tables.views import TableSummary, summary_of

_UPDATE_SECONDS: Final = 1
# The most that a full tournament adds to that.
_CROWD_SECONDS: Final = 2
# Subscribers whose pauses end within this long are woken together, which costs half as much as one by one.
_SLOT_SECONDS: Final = 0.1


class TournamentTopicStore(Protocol):
    async def tournament_versions(self, ids: Collection[str]) -> Mapping[str, int]: ...

    async def tournament(self, tournament_id: str) -> Tournament | None: ...

    async def tournament_standings(
        self, tournament_id: str, after: StandingKey | None, limit: int
    ) -> list[Standing]: ...

    async def tournament_tables(self, tournament_id: str, limit: int) -> list[Table]: ...


class Board:
    """All the standings and the leading tables, as of one version. Subscribers who ask alike get the same object."""

    def __init__(self, standings: Sequence[Standing], cards: Sequence[TableSummary], read_at: float) -> None:
        self._standings, self._cards = standings, cards
        self.by_user = {each.user.id: each for each in standings}
        # So the largest is read once a second, however many newcomers ask.
        self.fresh_until = read_at + _UPDATE_SECONDS * len(standings) / MOST_ENTRANTS
        self._first_pages: dict[int, Page[Standing, StandingKey]] = {}
        self._first_cards: dict[int, Sequence[TableSummary]] = {}

    def page(self, first: int, after: StandingKey | None) -> Page[Standing, StandingKey]:
        if after is None and first in self._first_pages:
            return self._first_pages[first]
        start = 0 if after is None else bisect_right(self._standings, after, key=Standing.key)
        end = start + read_page_size(first, "first")
        page = page_of(self._standings[start:end], Standing.key, after is not None, end < len(self._standings))
        return page if after else self._first_pages.setdefault(first, page)

    def cards(self, first: int) -> Sequence[TableSummary]:
        return self._first_cards.setdefault(read_page_size(first, "first"), self._cards[:first])


class TournamentUpdate(Tournament, frozen=True, kw_only=True):
    """The tournament, with what the topic has read already, so that no subscriber needs a read of their own."""

    board: Board
    viewer_standing: Standing | None = None


class TournamentTopic(Topic[str, TournamentUpdate]):
    # Asking the store this often is prompt enough, so nothing is sent on the bus.
    repair_seconds = 0.5

    def __init__(self, store: TournamentTopicStore, runtime: Runtime, presence: Presence) -> None:
        super().__init__(runtime)
        self._store, self._presence, self._jitter = store, presence, Random(0)
        self._slots: dict[int, asyncio.Event] = {}

    async def follow(self, user_id: str | None, tournament_id: str) -> AsyncGenerator[TournamentUpdate, None]:
        tournament_id = read_tournament_id(tournament_id)
        async with aclosing(self.states(tournament_id)) as states:
            if (shared := await anext(states, None)) is None:
                raise NO_SUCH_TOURNAMENT()
            with self._presence.subscribed(user_id, lambda: True):
                while True:
                    own = shared.board.by_user.get(user_id or "")
                    yield replace(shared, viewer_standing=own, server_time=round(self._clock.now(), 1))
                    if shared.status.is_over:
                        return
                    await self._next_slot(tournament_id).wait()
                    shared = await anext(states)

    @override
    def channel_of(self, key: str) -> str:
        return f"tournament:{key}"

    @override
    async def read(self, feeds: Sequence[Feed[str, TournamentUpdate]]) -> Mapping[str, Unavailable]:
        versions, elapsed = await self._store.tournament_versions([feed.key for feed in feeds]), self._clock.elapsed()
        behind = {
            feed.key: feed
            for feed in feeds
            if not (latest := feed.latest)
            or (latest.version != versions.get(feed.key) and latest.board.fresh_until <= elapsed)
        }
        return await for_each(behind, lambda key: self._catch_up(behind[key]))

    async def _catch_up(self, feed: Feed[str, TournamentUpdate]) -> None:
        # The status comes first, so that the standings of one that has finished are final.
        if tournament := await self._store.tournament(feed.key):
            standings = await self._store.tournament_standings(feed.key, None, MOST_ENTRANTS)
            cards = list(map(summary_of, await self._store.tournament_tables(feed.key, PAGE_LIMIT)))
            self.post(
                feed, TournamentUpdate(*astuple(tournament), board=Board(standings, cards, self._clock.elapsed()))
            )

    def _next_slot(self, tournament_id: str) -> asyncio.Event:
        """Gives the end of a subscriber's pause. In a crowd it is longer, at random, to avoid bursts."""
        feed, elapsed = self.feed(tournament_id), self._clock.elapsed()
        crowding = min(1, feed.subscribers / MOST_ENTRANTS) if feed else 0
        slot = ceil((elapsed + _UPDATE_SECONDS + _CROWD_SECONDS * crowding * self._jitter.random()) / _SLOT_SECONDS)
        if slot not in self._slots:
            self._slots[slot] = asyncio.Event()
            self._clock.call_at(self._clock.now() + slot * _SLOT_SECONDS - elapsed, lambda: self._slots.pop(slot).set())
        return self._slots[slot]
