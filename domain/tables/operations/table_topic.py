"""Live tables: one piece of news becomes a view for each of this node's subscribers."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Collection, Mapping, Sequence
from contextlib import aclosing, suppress
from itertools import islice
from typing import Final, Protocol

from cachetools import TTLCache
from typing_extensions import override

from durak_online.domain.accounts.directory import AccountReader
from durak_online.domain.common import refusals
from durak_online.domain.common.text import read_number
from durak_online.domain.runtime.ports import News, Unavailable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.tasks import for_each
from durak_online.domain.runtime.topic import Feed, Topic
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.identities import current_events, current_table, people_in_events, people_in_table
from durak_online.domain.tables.operations.commits import MarkerMoved, TableChanged
from durak_online.domain.tables.operations.presence import Presence
from durak_online.domain.tables.operations.tables import EventReader, Tables, read_table_id
from durak_online.domain.tables.table import Table, caught_up_readers
from durak_online.domain.tables.views import TableUpdate, TableView, Updates, Views

# The most versions whose events are read back to close a gap.
RESUME_LIMIT: Final = 500
# A subscriber who is further behind than this gets only the latest state.
BACKLOG_LIMIT: Final = 32
# How many tables' read markers one repair reads.
_MARKER_CHECKS: Final = 10
# For so many versions of tables, and so long, spectators share one read of whom the seated block.
_BARRED_LISTS: Final = 100
_BARRED_SECONDS: Final = 2
_LARGEST_VERSION: Final = 2**31 - 1


class TableTopicStore(AccountReader, EventReader, Protocol):
    async def versions(self, table_ids: Collection[str]) -> Mapping[str, int]: ...

    async def read_markers(self, table_id: str, user_id: str | None = None) -> dict[str, int]: ...

    async def barred_from(self, table_id: str, user_id: str | None = None) -> set[str]: ...


class Watched(Updates):
    """A version of a watched table. Read markers have no version, so all of a table's versions share them."""

    __slots__ = ("markers",)

    def __init__(self, views: Views, events: Sequence[Event] | None, now: float, markers: dict[str, int]) -> None:
        super().__init__(views, events, now)
        self.markers = markers

    def move_markers(self, numbers: Mapping[str, int]) -> None:
        for user_id, number in numbers.items():
            self.markers[user_id] = max(number, self.markers.get(user_id, 0))


class TableTopic(Topic[str, Watched]):
    backlog = BACKLOG_LIMIT

    def __init__(self, store: TableTopicStore, runtime: Runtime, tables: Tables, presence: Presence) -> None:
        super().__init__(runtime)
        self._store, self._tables, self._presence = store, tables, presence
        self._bus_connections = runtime.bus.connections
        self._markers_in_doubt: set[str] = set()
        self._barred: TTLCache[tuple[str, int], asyncio.Task[set[str]]] = TTLCache(
            _BARRED_LISTS, _BARRED_SECONDS, runtime.clock.elapsed
        )

    async def view(self, table: Table, viewer_id: str | None, *, exact: bool = False) -> TableView | None:
        """Gives a viewer's view, or None if they have none. Unless `exact`, the read marker may be a moment old."""
        if exact:
            table = await self._as_of_now(table)
        watched = self._watched(table)
        views = watched.views if watched else Views(table)
        marker = None
        if viewer_id and table.last_message_number:
            markers = watched.markers if watched and not exact else await self._store.read_markers(table.id, viewer_id)
            marker = markers.get(viewer_id)
        view = views.seen_by(viewer_id, marker)
        if view and view.viewer_can_join and viewer_id and await self._is_barred(table, viewer_id):
            return views.seen_by(viewer_id, marker, is_barred=True)
        return view

    def views_of(self, table: Table) -> Views:
        """Gives a version's views, which its subscribers may have built already."""
        watched = self._watched(table)
        return watched.views if watched else Views(table)

    async def follow(
        self,
        user_id: str | None,
        table_id: str,
        after_version: int | None = None,
        *,
        is_bot: bool = False,
        is_moderator: Callable[[], bool] = lambda: False,
    ) -> AsyncGenerator[TableUpdate, None]:
        """Yields the table now and after every change, until it closes or the viewer may no longer see it."""
        table_id = read_table_id(table_id)
        if after_version is not None:
            read_number(after_version, 0, _LARGEST_VERSION, "afterVersion")
        async with aclosing(self.states(table_id, user_id)) as states:
            watched = await anext(states, None)
            table = watched and watched.views.table
            if not (watched and table and table.is_seen_by(table.viewer_for(user_id, is_moderator()))):
                raise refusals.NO_SUCH_TABLE()
            events = () if after_version is None else await self._events_since(after_version, table)
            watched = self._with_events(watched, events)
            is_unwanted = is_bot and not table.policy.admits_outside_bots
            with self._presence.subscribed(user_id, lambda: self._is_seated(table_id, user_id)):
                while True:
                    table, marker = watched.views.table, watched.markers.get(user_id or "")
                    view = watched.views.seen_by(user_id, marker)
                    view = view or watched.views.seen_by(table.viewer_for(user_id, is_moderator()))
                    if view and view.viewer_can_join and (is_unwanted or user_id in await self._barred_from(table)):
                        view = watched.views.seen_by(user_id, marker, is_barred=True)
                    if view:
                        yield watched.with_view(view)
                    if view is None or table.is_closed:
                        return
                    watched = await anext(states)

    @override
    def channel_of(self, key: str) -> str:
        return key

    @override
    def hear(self, feed: Feed[str, Watched], news: News) -> None:
        latest = feed.latest
        if isinstance(news, TableChanged):
            table = news.table
            self._tables.remember(table)
            if latest is None or table.version > latest.views.table.version + 1:
                self.ring([feed])
            elif table.version > latest.views.table.version:
                latest.move_markers(dict.fromkeys(caught_up_readers(news.events), table.last_message_number))
                self.post(feed, Watched(Views(table), news.events, self._clock.now(), latest.markers))
        elif isinstance(news, MarkerMoved) and latest:
            latest.move_markers({news.user_id: news.number})
        else:
            self._markers_in_doubt.add(feed.key)
            self.ring([feed])

    @override
    def after_skipping(self, state: Watched) -> Watched:
        return self._with_events(state, None)

    @override
    async def repair(self) -> None:
        """Also reads some tables' read markers in turn, since those have no version to show that news was lost."""
        if self._bus.is_shared:
            chatty = (
                feed
                for feed in self.feeds()
                if feed.latest and feed.latest.views.table.last_message_number and any(feed.mailboxes.values())
            )
            was_rebuilt = self._bus_connections != self._bus.connections
            self._bus_connections = self._bus.connections
            for feed in list(chatty if was_rebuilt else islice(chatty, _MARKER_CHECKS)):
                self._markers_in_doubt.add(feed.key)
                self._channels[feed.key] = self._channels.pop(feed.key)
        self._markers_in_doubt.intersection_update(self._channels)
        await super().repair()

    @override
    async def read(self, feeds: Sequence[Feed[str, Watched]]) -> Mapping[str, Unavailable]:
        versions = await self._store.versions([feed.key for feed in feeds])
        behind = {
            feed.key: feed for feed in feeds if feed.key in versions and self._is_behind(feed, versions[feed.key])
        }
        return await for_each(behind, lambda table_id: self._catch_up(behind[table_id], versions[table_id]))

    def _watched(self, table: Table) -> Watched | None:
        feed = self.feed(table.id)
        return feed.latest if feed and feed.latest and feed.latest.views.table is table else None

    async def _is_barred(self, table: Table, user_id: str) -> bool:
        """Whether someone seated blocks the user, or they are an outside bot where none may sit."""
        account = None if table.policy.admits_outside_bots else await self._store.account(user_id)
        if account and account.user.is_bot:
            return True
        return table.policy.heeds_blocks and bool(await self._store.barred_from(table.id, user_id))

    async def _barred_from(self, table: Table) -> set[str]:
        if not table.policy.heeds_blocks:
            return set()
        key = table.id, table.version
        if (reading := self._barred.get(key)) is None:
            reading = self._barred[key] = self._tasks.start_shared(self._store.barred_from(table.id))
        # An outage ends no subscription, and joining checks again.
        with suppress(Unavailable):
            return await asyncio.shield(reading)
        return set()

    def _is_behind(self, feed: Feed[str, Watched], version: int) -> bool:
        return feed.latest is None or feed.latest.views.table.version < version or feed.key in self._markers_in_doubt

    async def _catch_up(self, feed: Feed[str, Watched], version: int) -> None:
        table = await self._tables.at_least(feed.key, version)
        if table is None:
            return
        table = await self._as_of_now(table)
        self._markers_in_doubt.discard(table.id)
        markers = await self._store.read_markers(table.id)
        if feed.latest is None:
            self.post(feed, Watched(Views(table), (), self._clock.now(), markers))
            return
        feed.latest.move_markers(markers)
        events = await self._events_since(feed.latest.views.table.version, table)
        # News may have arrived during those reads.
        delivered = feed.latest.views.table.version
        if table.version > delivered:
            unseen = events and [event for event in events if event.version > delivered]
            self.post(feed, Watched(Views(table), unseen, self._clock.now(), feed.latest.markers))

    async def _events_since(self, version: int, table: Table) -> Sequence[Event] | None:
        if version == table.version:
            return ()
        if not 0 < table.version - version <= RESUME_LIMIT:
            return None
        events = await self._store.events(table.id, version, table.version)
        return events and current_events(events, await self._store.accounts(people_in_events(events)))

    async def _as_of_now(self, table: Table) -> Table:
        """Gives a closed table with its users as they now are. A change to an account reaches only open tables."""
        return current_table(table, await self._store.accounts(people_in_table(table))) if table.is_closed else table

    def _with_events(self, watched: Watched, events: Sequence[Event] | None) -> Watched:
        return Watched(watched.views, events, self._clock.now(), watched.markers)

    def _is_seated(self, table_id: str, user_id: str | None) -> bool:
        feed = self.feed(table_id)
        return bool(feed and feed.latest and feed.latest.views.table.seat_of(user_id))
