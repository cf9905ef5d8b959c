"""What concerns one user wherever they are: their seat, their turn, their unread messages and their account."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from contextlib import aclosing, suppress
from typing import Final, NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import astuple
from typing_extensions import override

from durak_online.domain.accounts.notices import viewer_channel, wake_viewer
from durak_online.domain.accounts.users import Account, User
from durak_online.domain.features.viewer.lost_seats import LostSeat
from durak_online.domain.runtime.ports import Unavailable, Unreadable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.tasks import for_each
from durak_online.domain.runtime.topic import Feed, Topic
from durak_online.domain.tables.lobby import invitees_concerned
from durak_online.domain.tables.operations.presence import Presence
from durak_online.domain.tables.operations.tables import Tables
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.unread import messages_behind, unread_count
from durak_online.domain.tables.views import TableSummary, TableView, Views, summary_of

_USERS_A_READ: Final = 250


class ViewerVersions(NamedTuple):
    """Counters that are cheap to read, and that change whenever anything that the viewer follows does."""

    # Of their `StoredViewer`.
    own: int
    table_id: str | None
    table: int | None
    read_marker: int | None


class StoredViewer(Struct, frozen=True):
    account: Account
    blocked: tuple[User, ...]
    # The ids and versions of the tables that invite them, in the order of their list.
    invitations: tuple[tuple[str, int], ...] = ()
    lost_seat: LostSeat | None = None
    # The scheduled or running ones that they have entered.
    tournament_ids: tuple[str, ...] = ()


class ViewerTopicStore(Protocol):
    async def viewer_versions(self, user_ids: Collection[str]) -> Mapping[str, ViewerVersions]: ...

    async def viewers(self, user_ids: Collection[str]) -> Mapping[str, StoredViewer]: ...


class ViewerUpdate(User, frozen=True, kw_only=True):
    """The user, with what the topic has read already. Two are sent for most moves, so they must need no more reads."""

    is_guest: bool
    is_moderator: bool
    tournament_ids: tuple[str, ...]
    blocked: tuple[User, ...]
    style: object
    table: TableView | None
    is_awaited: bool
    lost_seat: LostSeat | None
    invitations: tuple[TableSummary, ...]


class ViewerState(Struct, frozen=True):
    versions: ViewerVersions
    stored: StoredViewer
    # Only while they sit there.
    table: Table | None
    invitations: tuple[TableSummary, ...]

    @property
    def is_awaited(self) -> bool:
        return self.table is not None and self.stored.account.user.id in self.table.awaited_ids

    @property
    def gist(self) -> object:
        """What a subscriber is told of. They hear whenever any of this changes, and at no other time."""
        stored, table = self.stored, self.table
        behind = messages_behind(table, stored.account.user.id, self.versions.read_marker) if table else 0
        seat = table and (table.id, table.status, self.is_awaited, behind, unread_count(table, behind))
        return stored.account, stored.blocked, stored.lost_seat, stored.tournament_ids, seat, self.invitations

    def has_expired_invitation(self, now: float) -> bool:
        """Whether one has expired. While its table has a game in progress, no change marks that."""
        return any(card.invitation and card.invitation.expires_at <= now for card in self.invitations)


class ViewerTopic(Topic[str, ViewerState]):
    pause_seconds = 0.1

    def __init__(
        self,
        store: ViewerTopicStore,
        runtime: Runtime,
        tables: Tables,
        presence: Presence,
        views_of: Callable[[Table], Views],
        style_of: Callable[[Account], object],
        refresh_connections: Callable[[str], Awaitable[None]],
    ) -> None:
        super().__init__(runtime)
        self._store, self._tables, self._presence, self._style_of = store, tables, presence, style_of
        self._views_of, self._refresh_connections = views_of, refresh_connections
        tables.observers.append(self._wake_those_concerned)

    async def invitations_of(self, user: User) -> Sequence[TableSummary]:
        stored = (await self._store.viewers([user.id])).get(user.id)
        return await self._cards(stored) if stored else ()

    async def follow(self, user: User) -> AsyncGenerator[ViewerUpdate, None]:
        with self._presence.subscribed(user.id, lambda: self._has_presence(user.id)):
            async with aclosing(self.states(user.id)) as states:
                async for state in states:
                    yield self._update_of(state)

    @override
    def channel_of(self, key: str) -> str:
        return viewer_channel(key)

    @override
    async def read(self, feeds: Sequence[Feed[str, ViewerState]]) -> Mapping[str, Unavailable]:
        failures: dict[str, Unavailable] = {}
        for start in range(0, len(feeds), _USERS_A_READ):
            failures |= await self._read_some(feeds[start : start + _USERS_A_READ])
        return failures

    async def _read_some(self, feeds: Sequence[Feed[str, ViewerState]]) -> dict[str, Unavailable]:
        versions, now = await self._store.viewer_versions([feed.key for feed in feeds]), self._clock.now()
        behind, outdated = {}, []
        for feed in feeds:
            found, latest = versions.get(feed.key), feed.latest
            if found is None:
                continue
            if (
                not latest
                or latest.versions.own != found.own
                or (latest.invitations and latest.has_expired_invitation(now))
            ):
                outdated.append(feed.key)
                behind[feed.key] = feed
            elif latest.versions != found:
                behind[feed.key] = feed
        stored = await self._store.viewers(outdated) if outdated else {}
        return await for_each(behind, lambda key: self._catch_up(behind[key], versions[key], stored.get(key)))

    async def _catch_up(
        self, feed: Feed[str, ViewerState], versions: ViewerVersions, stored: StoredViewer | None
    ) -> None:
        """Brings one viewer up to date. Without `stored`, only their table is behind."""
        table = await self._tables.at_least(versions.table_id, versions.table or 0) if versions.table_id else None
        table = table if table and table.seat_of(feed.key) else None
        if stored:
            if stored.account.is_moderator != bool(feed.latest and feed.latest.stored.account.is_moderator):
                # A client acts on this news at once, which may be before this node's outbox has it.
                await self._refresh_connections(feed.key)
            self._renew(feed, ViewerState(versions, stored, table, await self._cards(stored)))
        elif feed.latest:
            self._renew(feed, ViewerState(versions, feed.latest.stored, table, feed.latest.invitations))

    async def _cards(self, viewer: StoredViewer) -> tuple[TableSummary, ...]:
        cards = []
        for table_id, version in viewer.invitations:
            with suppress(Unreadable):
                table = await self._tables.at_least(table_id, version)
                cards += [summary_of(table)] if table and viewer.account.user.id in table.pending_ids else []
        return tuple(cards)

    def _renew(self, feed: Feed[str, ViewerState], state: ViewerState) -> None:
        if feed.latest and feed.latest.gist == state.gist:
            # No news, but the user's next device must start from the table as it is now.
            feed.latest = state
        else:
            self.post(feed, state)

    def _update_of(self, state: ViewerState) -> ViewerUpdate:
        stored, account, table = state.stored, state.stored.account, state.table
        return ViewerUpdate(
            *astuple(account.user),
            is_guest=account.is_guest,
            is_moderator=account.is_moderator,
            tournament_ids=stored.tournament_ids,
            style=self._style_of(account),
            blocked=stored.blocked,
            table=self._views_of(table).seen_by(account.user.id, state.versions.read_marker) if table else None,
            is_awaited=state.is_awaited,
            lost_seat=stored.lost_seat,
            invitations=state.invitations,
        )

    def _wake_those_concerned(self, change: Change, _due_at: float | None) -> None:
        for user_id in _concerned_by(change):
            wake_viewer(self._bus, user_id)

    def _has_presence(self, user_id: str) -> bool:
        """Whether it matters that the user is online. For most it does not, and nothing need be written."""
        feed = self.feed(user_id)
        return bool(feed and feed.latest and (feed.latest.table or feed.latest.stored.tournament_ids))


def _concerned_by(change: Change) -> Iterable[str]:
    """Finds the users whom a change concerns. For an ordinary move, it is those whose turn began or ended."""
    before, after = change.before, change.table
    concerned = before.awaited_ids ^ after.awaited_ids
    if after.invitation:
        concerned |= invitees_concerned(change)
    is_chat_changed = before.last_message_number != after.last_message_number or (
        before.removed_messages is not after.removed_messages or before.hidden_authors != after.hidden_authors
    )
    if is_chat_changed or before.status is not after.status:
        concerned |= {seat.user.id for seat in (*before.people, *after.people)}
    if before.seats is not after.seats:
        concerned |= {seat.user.id for seat in before.people} ^ {seat.user.id for seat in after.people}
    return sorted(concerned)
