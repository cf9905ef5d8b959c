"""What the operations need from outside: a store, a bus, a clock, and somewhere for bots to think."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol

from msgspec import Struct

from durak_online.domain.bots.sight import Sight
from durak_online.domain.game.moves import Move
from durak_online.domain.people.music import Track
from durak_online.domain.people.users import Account, User
from durak_online.domain.records.ratings import Leader, LeaderKey, Skill, Standing
from durak_online.domain.records.replays import Replay, ReplayKey
from durak_online.domain.tables.events import Event, Message
from durak_online.domain.tables.lobby import LobbyQuery, TableSummary
from durak_online.domain.tables.table import Change, Table


class Unavailable(Exception):
    """The store cannot be reached. A write that raised this may still have been committed."""


class Overloaded(Unavailable):
    """This node has more to do than it can queue. Nothing was done, and the store is not at fault."""


class Conflict(Exception):
    """A write's condition did not hold, and nothing of it was stored."""


class IdempotencyKey(Struct, frozen=True):
    user_id: str
    text: str
    purpose: str


class Receipt(Struct, frozen=True):
    """What a key's first use led to."""

    purpose: str
    table_id: str
    last_message_number: int


class FinishedGame(Struct, frozen=True):
    replay: Replay
    # By user. Each is stored only if no other game has rated that user since.
    skills: Mapping[str, Skill]


class Commit(Struct, frozen=True):
    """Stored whole or not at all. Each change is conditional on the version that it started from."""

    # The last is the one that was asked for. One before it is the table that the caller left.
    changes: Sequence[Change]
    due_times: Sequence[float | None]
    at: float
    key: IdempotencyKey | None = None
    finished: Sequence[FinishedGame] = ()
    # For quick game: only if, under a lock, the lobby has no joinable table but those changed here.
    unless_joinable: bool = False


class Retention(Struct, frozen=True):
    """The instants before which each kind of record is dropped."""

    changes: float
    chat: float
    guests: float


class TableStore(Protocol):
    async def commit(self, commit: Commit) -> None: ...

    async def table(self, table_id: str, newer_than: int = 0) -> Table | None: ...

    async def versions(self, table_ids: Collection[str]) -> Mapping[str, int]: ...

    async def events(self, table_id: str, after: int, up_to: int) -> list[Event] | None:
        """The events of the versions in between, or None if some are no longer kept."""

    async def receipt(self, key: IdempotencyKey) -> Receipt | None: ...

    async def table_id_of(self, user_id: str) -> str | None: ...

    async def due_tables(self, by: float, limit: int) -> list[str]: ...

    async def playing_tables(self) -> list[str]: ...

    async def postpone(self, table: Table, due_at: float) -> None:
        """Sets when a table next needs the server, unless it has changed since."""

    async def lobby(self, queries: Sequence[LobbyQuery]) -> list[tuple[list[TableSummary], int]]:
        """In one read, for each query: up to `first + 1` cards, and how many match its filter."""


class ChatStore(Protocol):
    async def messages(self, table_id: str, before: int, limit: int) -> list[Message]:
        """The latest with numbers below `before`, oldest first."""

    async def read_markers(self, table_id: str, user_id: str | None = None) -> dict[str, int]: ...

    async def move_read_marker(self, table_id: str, user_id: str, number: int) -> None:
        """It only moves forward."""


class UserStore(Protocol):
    async def add_account(self, user: User, credential: str, is_guest: bool, now: float) -> None: ...

    async def account(self, user_id: str) -> Account | None: ...

    async def account_with(self, credential: str) -> Account | None: ...

    async def accounts_named(self, text: str, limit: int) -> list[Account]: ...

    async def update_user(self, user: User) -> None: ...

    async def update_style(self, user_id: str, deck: str | None, back: str | None, color: str | None) -> None: ...

    async def tracks(self, user_id: str) -> list[Track]: ...

    async def add_track(self, user_id: str, track: Track, limit: int, now: float) -> None:
        """Raises `Conflict` if the user has that address already, or `limit` tracks."""

    async def remove_track(self, user_id: str, track_id: str) -> None: ...

    async def mark_seen(self, seen_at: Mapping[str, float]) -> None: ...

    async def last_seen(self, user_ids: Collection[str]) -> dict[str, float]: ...


class ModerationStore(Protocol):
    async def set_muted(self, user_id: str, is_muted: bool) -> None: ...

    async def set_banned(self, user_id: str, is_banned: bool, now: float) -> None: ...

    async def erase(self, user_id: str, now: float) -> None:
        """Erases the account and leaves a sanction, so that a running node cleans up the tables."""

    async def erase_words(self, user_id: str) -> None:
        """Drops a user's messages, and their name from stored events."""

    async def visited_tables(self, user_id: str) -> list[str]: ...

    async def sanctions(self, since: float) -> list[tuple[Account, float]]:
        """The bans and erasures that are unsettled or later than `since`, with their times."""

    async def settle_sanction(self, user_id: str, at: float) -> None: ...


class HistoryStore(Protocol):
    async def replay(self, game_id: str) -> Replay | None: ...

    async def replays_of(self, user_id: str, after: ReplayKey | None, limit: int) -> list[Replay]: ...

    async def standings(self, user_ids: Collection[str]) -> dict[str, Standing]:
        """One for each id, known or not."""

    async def leaders(self, after: LeaderKey | None, limit: int) -> list[Leader]: ...


class Store(TableStore, ChatStore, UserStore, ModerationStore, HistoryStore, Protocol):
    """Any call may raise `Unavailable`."""

    async def beat(self, now: float, longest_gap: float) -> float:
        """Writes the shared heartbeat, and gives the end of the last gap longer than `longest_gap`."""

    async def prune(self, retention: Retention) -> None: ...


class TableChanged(Struct, frozen=True, tag=True):
    table: Table
    events: tuple[Event, ...]


class MarkerMoved(Struct, frozen=True, tag=True):
    user_id: str
    number: int


class LobbyChanged(Struct, frozen=True, tag=True):
    pass


News = TableChanged | MarkerMoved | LobbyChanged


class Bus(Protocol):
    """A doorbell: it may lose, repeat or reorder news. It reaches this node's own listener too."""

    @property
    def is_shared(self) -> bool:
        """Whether other nodes may be changing tables."""

    @property
    def connections(self) -> int:
        """Rises whenever the bus has been rebuilt, and so has probably lost news."""

    def publish(self, channel: str, news: News) -> None: ...

    async def listen(self, channel: str, listener: Callable[[News], None]) -> None:
        """A channel has one listener on a node."""

    def forget(self, channel: str) -> None: ...


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], object]) -> Timer: ...

    async def sleep(self, seconds: float) -> None: ...


class Thinker(Protocol):
    async def think(self, sight: Sight, seconds_left: float) -> Move | None:
        """The strong bot's move, off the event loop. None if it is not awaited and would rather wait."""
