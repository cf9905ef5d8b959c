"""The live lobby. A node keeps the first cards of each kind of table, and makes every filter's page from those."""

import asyncio
import heapq
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from itertools import islice, product
from operator import attrgetter
from typing import Final, NamedTuple, Protocol

from typing_extensions import override

from durak_online.domain.common.pages import PAGE_LIMIT, page_of
from durak_online.domain.runtime.ports import News, Unavailable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.topic import Feed, Topic
from durak_online.domain.tables.lobby import LobbyPage, LobbyQuery
from durak_online.domain.tables.operations.commits import LOBBY_CHANNEL
from durak_online.domain.tables.views import TableSummary

# So many pages are made, and sent, in one turn of the event loop.
_PAGES_A_TURN: Final = 10

LobbyFeed = Feed[LobbyQuery, LobbyPage]
# A value for each of a kind's fields and for `joinable`, or None for any.
_Filter = tuple[object, ...]


class LobbyKind(NamedTuple):
    """The rules that the lobby is filtered by. A table's never change."""

    variant: str
    deck_size: int
    pace: str
    teams: bool
    has_house_rules: bool
    max_players: int


_filter_of: Final[Callable[[LobbyQuery], _Filter]] = attrgetter(*LobbyKind._fields, "joinable")


class FirstCards(NamedTuple):
    """The start of a list of tables, in the lobby's order, and the whole list's length."""

    cards: Sequence[TableSummary]
    total: int


class LobbyTopicStore(Protocol):
    async def lobby_changes(self) -> Mapping[LobbyKind, int]:
        """Gives a counter for each kind that there has been. It moves whenever a card of that kind is written."""

    async def lobby_of_kind(self, kind: LobbyKind, limit: int) -> Mapping[bool, FirstCards]:
        """Gives the joinable tables under True and the rest under False, both as of one moment."""


class LobbyTopic(Topic[LobbyQuery, LobbyPage]):
    pause_seconds = 0.5
    # A page that is half a second old is as good as any.
    starts_from_latest = True

    def __init__(self, store: LobbyTopicStore, runtime: Runtime) -> None:
        super().__init__(runtime)
        self._store = store
        # Each kind's counter, as it stood before its cards were read.
        self._changes: dict[LobbyKind, int] = {}
        self._lists: dict[tuple[LobbyKind, bool], FirstCards] = {}
        self._lists_by_filter: defaultdict[_Filter, list[tuple[LobbyKind, bool]]] = defaultdict(list)
        # The filters whose lists have changed since their pages were made.
        self._stale: set[_Filter] = set()

    @override
    def channel_of(self, key: LobbyQuery) -> str:
        return LOBBY_CHANNEL

    @override
    def hear_on_channel(self, feeds: dict[LobbyQuery, LobbyFeed], news: News) -> None:
        """Rings all of the feeds, unless even the newest is rung already."""
        if feeds and next(reversed(feeds.values())) not in self._rung:
            self.ring(feeds.values())

    @override
    async def read(self, feeds: Sequence[LobbyFeed]) -> Mapping[LobbyQuery, Unavailable]:
        newcomers = [feed for feed in feeds if feed.latest is None]
        if len(newcomers) < len(feeds) or not any(feed.latest for feed in self.feeds()):
            await self._catch_up()
        elif self._rung:
            # Others have kept the lists current, but they may all leave before the doorbell is answered.
            self.ring(newcomers)
        await self._post_pages(newcomers)
        return {}

    async def _catch_up(self) -> None:
        """Reads the kinds that have changed, and makes the pages that they are on again."""
        for kind, changes in (await self._store.lobby_changes()).items():
            if self._changes.get(kind) != changes:
                for is_joinable, found in (await self._store.lobby_of_kind(kind, PAGE_LIMIT + 1)).items():
                    self._keep(kind, is_joinable, found)
                self._changes[kind] = changes
        if self._stale:
            await self._post_pages([feed for feed in self.feeds() if _filter_of(feed.key) in self._stale])
            self._stale.clear()

    def _keep(self, kind: LobbyKind, is_joinable: bool, found: FirstCards) -> None:
        before = self._lists.get((kind, is_joinable))
        if found == before:
            return
        # An unchanged card stays the same object, so that pages are quick to compare.
        known = {card.id: card for card in before.cards} if before else {}
        cards = [known[card.id] if known.get(card.id) == card else card for card in found.cards]
        self._lists[kind, is_joinable] = FirstCards(cards, found.total)
        for wanted in _filters_that_list(kind, is_joinable):
            self._stale.add(wanted)
            if before is None:
                self._lists_by_filter[wanted].append((kind, is_joinable))

    async def _post_pages(self, feeds: Collection[LobbyFeed]) -> None:
        merged: dict[_Filter, FirstCards] = {}
        for number, feed in enumerate(feeds, 1):
            wanted, first = _filter_of(feed.key), feed.key.first
            cards, total = merged.get(wanted) or merged.setdefault(wanted, self._merge(wanted))
            page = LobbyPage(page_of(cards[:first], TableSummary.key, False, len(cards) > first), total)
            if page != feed.latest:
                self.post(feed, page)
            if not number % _PAGES_A_TURN:
                await asyncio.sleep(0)

    def _merge(self, wanted: _Filter) -> FirstCards:
        lists = [self._lists[each] for each in self._lists_by_filter.get(wanted, ())]
        cards = heapq.merge(*(each.cards for each in lists), key=TableSummary.key)
        return FirstCards(list(islice(cards, PAGE_LIMIT + 1)), sum(each.total for each in lists))


def _filters_that_list(kind: LobbyKind, is_joinable: bool) -> Iterator[_Filter]:
    return product(*((value, None) for value in (*kind, is_joinable)))
