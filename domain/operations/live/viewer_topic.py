"""What concerns one user wherever they are: their seat, their turn, their unread messages and their account."""

from collections.abc import AsyncGenerator, Callable, Collection, Iterable, Mapping, Sequence
from contextlib import aclosing
from typing import Final, Protocol

from msgspec import Struct
from msgspec.structs import astuple
from typing_extensions import override

from durak_online.domain.catalogues.styles import Style
from durak_online.domain.operations.live.presence import Presence
from durak_online.domain.operations.live.topic import Feed, Topic
from durak_online.domain.operations.ports import Bus, Clock, Unavailable, ViewerChanged
from durak_online.domain.operations.tables import Tables
from durak_online.domain.operations.tasks import Tasks, for_each
from durak_online.domain.people.users import Account, User
from durak_online.domain.tables.lobby import TableSummary, card_of
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.views import TableView, Views, unread_count

_USERS_A_READ: Final = 250


class StoredViewer(Struct, frozen=True):
    account: Account
    blocked: tuple[User, ...]
    table_id: str | None
    table_version: int
    read_marker: int | None
    # The ids and versions of the tables that invite them, newest first.
    invitations: tuple[tuple[str, int], ...] = ()


class ViewerTopicStore(Protocol):
    async def viewers(self, user_ids: Collection[str]) -> Mapping[str, StoredViewer]: ...


class ViewerUpdate(User, frozen=True, kw_only=True):
    """The user, with what the topic has read already. Two are sent for most moves, so they must need no more reads."""

    is_guest: bool
    blocked: tuple[User, ...]
    style: Style
    table: TableView | None
    is_awaited: bool
    invitations: tuple[TableSummary, ...]


class ViewerState(Struct, frozen=True):
    stored: StoredViewer
    # Only while they sit there.
    table: Table | None
    invitations: tuple[TableSummary, ...]

    @property
    def is_awaited(self) -> bool:
        return self.table is not None and self.stored.account.user.id in self.table.awaited_ids

    @property
    def gist(self) -> object:
        """A subscriber hears whenever any of this changes, and at no other time."""
        stored, table = self.stored, self.table
        seat = table and (table.id, table.status, self.is_awaited, unread_count(table, stored.read_marker))
        return stored.account, stored.blocked, seat, self.invitations


def wake_viewer(bus: Bus, user_id: str) -> None:
    """Call it after storing anything that a `ViewerState.gist` holds, unless it was a change to a table."""
    bus.publish(_channel_of(user_id), ViewerChanged())


class ViewerTopic(Topic[str, ViewerState]):
    pause_seconds = 0.1

    def __init__(
        self,
        store: ViewerTopicStore,
        bus: Bus,
        clock: Clock,
        tables: Tables,
        presence: Presence,
        tasks: Tasks,
        style_of: Callable[[Account], Style],
    ) -> None:
        super().__init__(bus, clock, tasks)
        self._store, self._tables, self._presence, self._style_of = store, tables, presence, style_of
        tables.observers.append(self._wake_those_concerned)

    async def invitations_of(self, user: User) -> Sequence[TableSummary]:
        stored = (await self._store.viewers([user.id])).get(user.id)
        if stored is None:
            return ()
        return _state_of(
            stored, {key: await self._tables.at_least(key, at) for key, at in stored.invitations}
        ).invitations

    async def follow(self, user: User) -> AsyncGenerator[ViewerUpdate, None]:
        with self._presence.attending(user.id, lambda: self._is_seated(user.id)):
            async with aclosing(self.states(user.id)) as states:
                async for state in states:
                    yield self._update_of(state)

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
        versions |= {table_id: version for viewer in stored.values() for table_id, version in viewer.invitations}
        tables: dict[str | None, Table | None] = {}

        async def load(table_id: str) -> None:
            tables[table_id] = await self._tables.at_least(table_id, versions[table_id])

        failed_tables = await for_each(versions, load)
        failures = {}
        for feed in feeds:
            if viewer := stored.get(feed.key):
                if viewer.table_id in failed_tables:
                    failures[feed.key] = failed_tables[viewer.table_id]
                else:
                    self._renew(feed, _state_of(viewer, tables))
        return failures

    def _renew(self, feed: Feed[str, ViewerState], state: ViewerState) -> None:
        if feed.latest and feed.latest.gist == state.gist:
            # No news, but the user's next device must start from the table as it is now.
            feed.latest = state
        else:
            self.post(feed, state)

    def _update_of(self, state: ViewerState) -> ViewerUpdate:
        stored, account = state.stored, state.stored.account
        return ViewerUpdate(
            *astuple(account.user),
            is_guest=account.is_guest,
            blocked=stored.blocked,
            style=self._style_of(account),
            table=Views(state.table).seen_by(account.user.id, stored.read_marker) if state.table else None,
            is_awaited=state.is_awaited,
            invitations=state.invitations,
        )

    def _wake_those_concerned(self, change: Change, _due_at: float | None) -> None:
        for user_id in _concerned_by(change):
            wake_viewer(self._bus, user_id)

    def _is_seated(self, user_id: str) -> bool:
        feed = self.feed(user_id)
        return bool(feed and feed.latest and feed.latest.table)


def _channel_of(user_id: str) -> str:
    return f"viewer:{user_id}"


def _state_of(viewer: StoredViewer, tables: Mapping[str | None, Table | None]) -> ViewerState:
    user_id, table = viewer.account.user.id, tables.get(viewer.table_id)
    inviting = (tables.get(table_id) for table_id, _ in viewer.invitations)
    cards = tuple(card_of(each) for each in inviting if each and user_id in each.pending_ids)
    return ViewerState(viewer, table if table and table.seat_of(user_id) else None, cards)


def _concerned_by(change: Change) -> Iterable[str]:
    """For an ordinary move, only those whose turn began or ended."""
    before, after = change.before, change.table
    concerned = before.awaited_ids ^ after.awaited_ids
    if after.invitation and (pending := before.pending_ids | after.pending_ids) and card_of(before) != card_of(after):
        concerned |= pending
    if before.last_message_number != after.last_message_number or before.status is not after.status:
        concerned |= {seat.user.id for seat in (*before.people, *after.people)}
    if before.seats is not after.seats:
        concerned |= {seat.user.id for seat in before.people} ^ {seat.user.id for seat in after.people}
    return sorted(concerned)
