"""What concerns one user wherever they are: their seat, their turn, their unread messages and their account."""

from collections.abc import AsyncGenerator, Collection, Iterable, Mapping, Sequence
from contextlib import aclosing
from typing import Final, Protocol

from msgspec import Struct
from typing_extensions import override

from durak_online.domain.operations.live.presence import Presence
from durak_online.domain.operations.live.topic import Feed, Topic
from durak_online.domain.operations.ports import Bus, Clock, Unavailable, ViewerChanged
from durak_online.domain.operations.tables import Tables
from durak_online.domain.operations.tasks import Tasks, for_each
from durak_online.domain.people.users import Account, User
from durak_online.domain.tables.table import Change, Table, TableStatus

_USERS_A_READ: Final = 250


class StoredViewer(Struct, frozen=True):
    account: Account
    blocked_ids: frozenset[str]
    table_id: str | None
    table_version: int
    read_marker: int | None


class ViewerTopicStore(Protocol):
    async def viewers(self, user_ids: Collection[str]) -> Mapping[str, StoredViewer]: ...


class ViewerState(Struct, frozen=True):
    """A subscriber hears whenever any of this changes, and at no other time."""

    account: Account
    blocked_ids: frozenset[str]
    table_id: str | None = None
    status: TableStatus | None = None
    is_awaited: bool = False
    unread_count: int = 0


def wake_viewer(bus: Bus, user_id: str) -> None:
    """Call it after storing anything that a `ViewerState` holds, unless it was a change to a table."""
    bus.publish(_channel_of(user_id), ViewerChanged())


class ViewerTopic(Topic[str, ViewerState]):
    pause_seconds = 0.1

    def __init__(
        self, store: ViewerTopicStore, bus: Bus, clock: Clock, tables: Tables, presence: Presence, tasks: Tasks
    ) -> None:
        super().__init__(bus, clock, tasks)
        self._store, self._tables, self._presence = store, tables, presence
        tables.observers.append(self._wake_those_concerned)

    async def follow(self, user: User) -> AsyncGenerator[User, None]:
        with self._presence.attending(user.id, lambda: self._is_seated(user.id)):
            async with aclosing(self.states(user.id)) as states:
                async for state in states:
                    yield state.account.user

    @override
    def channel_of(self, key: str) -> str:
        return _channel_of(key)

    @override
    async def read(self, feeds: Sequence[Feed[str, ViewerState]]) -> Mapping[str, Unavailable]:
        failures: dict[str, Unavailable] = {}
        for start in range(0, len(feeds), _USERS_A_READ):
            failures |= await self._read_some(feeds[start : start + _USERS_A_READ])
        return failures

    async def _read_some(self, feeds: Sequence[Feed[str, ViewerState]]) -> dict[str, Unavailable]:
        stored = await self._store.viewers([feed.key for feed in feeds])
        versions = {viewer.table_id: viewer.table_version for viewer in stored.values() if viewer.table_id}
        tables: dict[str | None, Table | None] = {}

        async def load(table_id: str) -> None:
            tables[table_id] = await self._tables.at_least(table_id, versions[table_id])

        failed_tables = await for_each(versions, load)
        failures = {}
        for feed in feeds:
            if viewer := stored.get(feed.key):
                if viewer.table_id in failed_tables:
                    failures[feed.key] = failed_tables[viewer.table_id]
                elif (state := _state_of(viewer, tables.get(viewer.table_id))) != feed.latest:
                    self.post(feed, state)
        return failures

    def _wake_those_concerned(self, change: Change, _due_at: float | None) -> None:
        for user_id in _concerned_by(change):
            wake_viewer(self._bus, user_id)

    def _is_seated(self, user_id: str) -> bool:
        feed = self.feed(user_id)
        return bool(feed and feed.latest and feed.latest.table_id)


def _channel_of(user_id: str) -> str:
    return f"viewer:{user_id}"


def _state_of(viewer: StoredViewer, table: Table | None) -> ViewerState:
    user_id = viewer.account.user.id
    if table is None or table.seat_of(user_id) is None:
        return ViewerState(viewer.account, viewer.blocked_ids)
    unread = 0 if viewer.read_marker is None else max(0, table.last_message_number - viewer.read_marker)
    return ViewerState(viewer.account, viewer.blocked_ids, table.id, table.status, user_id in table.awaited_ids, unread)


def _concerned_by(change: Change) -> Iterable[str]:
    """For an ordinary move, only those whose turn began or ended."""
    before, after = change.before, change.table
    if before.last_message_number != after.last_message_number or before.status is not after.status:
        return dict.fromkeys(seat.user.id for seat in (*before.people, *after.people))
    concerned = before.awaited_ids ^ after.awaited_ids
    if before.seats is not after.seats:
        concerned |= {seat.user.id for seat in before.people} ^ {seat.user.id for seat in after.people}
    return sorted(concerned)
