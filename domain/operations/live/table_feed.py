"""Live tables: one piece of news becomes a view for each of this node's subscribers."""

from collections.abc import AsyncGenerator, Collection, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Final, Protocol

from durak_online.domain.common.text import read_number
from durak_online.domain.operations.live.mailbox import Mailbox
from durak_online.domain.operations.live.presence import Presence
from durak_online.domain.operations.live.watched_table import Edition, Feed
from durak_online.domain.operations.ports import (
    Bus,
    Clock,
    MarkerMoved,
    News,
    TableChanged,
)
from durak_online.domain.operations.tables import Tables, read_table_id
from durak_online.domain.operations.tasks import Tasks
from durak_online.domain.people.users import User
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.table import Table, caught_up_readers
from durak_online.domain.tables.views import TableUpdate, TableView, Views

# The most versions whose events are read back to close a gap.
RESUME_LIMIT: Final = 500
# How many tables' read markers one repair reads.
_MARKER_CHECKS: Final = 10
_LARGEST_VERSION: Final = 2**31 - 1


class TableFeedStore(Protocol):
    async def versions(self, table_ids: Collection[str]) -> Mapping[str, int]: ...

    async def events(self, table_id: str, after: int, up_to: int) -> list[Event] | None:
        """The events of the versions in between, or None if some are no longer kept."""

    async def read_markers(self, table_id: str, user_id: str | None = None) -> dict[str, int]: ...


class Feeds:
    def __init__(
        self, store: TableFeedStore, bus: Bus, clock: Clock, tables: Tables, presence: Presence, tasks: Tasks
    ) -> None:
        self._store, self._bus, self._clock = store, bus, clock
        self._tables, self._presence, self._tasks = tables, presence, tasks
        self._feeds: dict[str, Feed] = {}
        self._bus_connections = bus.connections

    async def view(self, table: Table, viewer: User | None, *, exact: bool = False) -> TableView:
        """Unless `exact`, the read marker may come from a feed, which hears of it a moment later."""
        viewer_id = viewer.id if viewer else None
        feed = self._feeds.get(table.id)
        if feed and feed.latest and feed.latest.table is table and not exact:
            return feed.latest.view_for(viewer_id, feed.markers.get(viewer_id or ""))
        if viewer_id is None or not table.last_message_number:
            return Views(table).seen_by(viewer_id)
        markers = await self._store.read_markers(table.id, viewer_id)
        return Views(table).seen_by(viewer_id, markers.get(viewer_id))

    async def follow(
        self, viewer: User | None, table_id: str, after_version: int | None = None
    ) -> AsyncGenerator[TableUpdate, None]:
        """The table now and after every change, until it closes."""
        table_id = read_table_id(table_id)
        if after_version is not None:
            read_number(after_version, 0, _LARGEST_VERSION, "afterVersion")
        viewer_id = viewer.id if viewer else None
        feed = self._feeds.setdefault(table_id, Feed())
        feed.subscribers += 1
        mailbox: Mailbox[Edition] = Mailbox()
        try:
            edition = await self._start(table_id, feed)
            feed.mailboxes[mailbox] = viewer_id
            events = () if after_version is None else await self._events_since(after_version, edition.table)
            edition = edition.with_events(events, self._clock.now())
            while True:
                yield edition.update_for(viewer_id, feed.markers.get(viewer_id or ""))
                if not edition.table.seats:
                    return
                edition = await mailbox.take()
        finally:
            feed.mailboxes.pop(mailbox, None)
            feed.subscribers -= 1
            if viewer_id and feed.latest and feed.latest.table.seat_of(viewer_id):
                self._presence.saw(viewer_id)
            if not feed.subscribers:
                del self._feeds[table_id]
                self._bus.forget(table_id)

    def seated_watchers(self, table_id: str | None = None) -> Iterator[str]:
        """The people who watch their own table outside a game, at one table or at all."""
        for feed in self._feeds.values() if table_id is None else [self._feeds.get(table_id)]:
            if feed and feed.latest and not feed.latest.table.live_match:
                watchers = set(feed.mailboxes.values())
                yield from (seat.user.id for seat in feed.latest.table.seats if seat.user.id in watchers)

    async def repair(self) -> None:
        """Catches up on whatever the bus lost."""
        connections = self._bus.connections
        doubted = set(self._feeds) if connections != self._bus_connections else self._next_to_check_markers()
        versions = await self._store.versions(list(self._feeds)) if self._feeds else {}
        for table_id, version in versions.items():
            feed = self._feeds.get(table_id)
            table = feed.latest.table if feed and feed.latest else None
            if feed and table and (table.version < version or (table_id in doubted and table.last_message_number)):
                self._tasks.start_chore(partial(self._catch_up, table_id, feed))
        self._bus_connections = connections

    def _next_to_check_markers(self) -> set[str]:
        """Read markers have no version to show that news of one was lost, so tables take turns to be read."""
        if not self._bus.is_shared:
            return set()
        chatty = (
            table_id
            for table_id, feed in self._feeds.items()
            if feed.latest and feed.latest.table.last_message_number and any(feed.mailboxes.values())
        )
        chosen = list(islice(chatty, _MARKER_CHECKS))
        for table_id in chosen:
            self._feeds[table_id] = self._feeds.pop(table_id)
        return set(chosen)

    async def _start(self, table_id: str, feed: Feed) -> Edition:
        """Listens first and reads second, so that no change falls in between."""
        if not feed.listening:
            feed.listening = True
            await self._bus.listen(table_id, partial(self._hear, table_id, feed))
        table = await self._tables.existing(table_id)
        if feed.latest is None or feed.latest.table.version < table.version:
            await self._catch_up(table_id, feed, table)
        assert feed.latest is not None
        return feed.latest

    def _hear(self, table_id: str, feed: Feed, news: News) -> None:
        if isinstance(news, MarkerMoved):
            feed.move_markers({news.user_id: news.number})
        elif isinstance(news, TableChanged):
            table = news.table
            self._tables.remember(table)
            if feed.latest is None or table.version > feed.latest.table.version + 1:
                self._tasks.start_chore(partial(self._catch_up, table_id, feed, table))
            elif table.version > feed.latest.table.version:
                feed.move_markers(dict.fromkeys(caught_up_readers(news.events), table.last_message_number))
                feed.deliver(table, news.events, self._clock.now())

    async def _catch_up(self, table_id: str, feed: Feed, table: Table | None = None) -> None:
        """Brings a feed up to a stored `table`, or to the latest."""
        async with feed.catching_up:
            if table and feed.latest and feed.latest.table.version >= table.version:
                return
            table = table or await self._tables.reload(table_id)
            if table is None:
                return
            feed.move_markers(await self._store.read_markers(table_id))
            events = await self._events_since(feed.latest.table.version, table) if feed.latest else ()
            # News may have arrived during those reads.
            delivered = feed.latest.table.version if feed.latest else 0
            if table.version > delivered:
                unseen = events and [event for event in events if event.version > delivered]
                feed.deliver(table, unseen, self._clock.now())

    async def _events_since(self, version: int, table: Table) -> Sequence[Event] | None:
        if version == table.version:
            return ()
        if not 0 < table.version - version <= RESUME_LIMIT:
            return None
        return await self._store.events(table.id, version, table.version)
