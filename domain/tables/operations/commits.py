"""What a change to a table is stored and announced as."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Final

from msgspec import Struct

from durak_online.domain.accounts.users import SITE_ID, User
from durak_online.domain.common import refusals
from durak_online.domain.common.text import read_text
from durak_online.domain.runtime.outbox import Notice
from durak_online.domain.runtime.ports import News
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.replays import Replay
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment


class IdempotencyKey(Struct, frozen=True):
    user_id: str
    text: str
    purpose: str


class Receipt(Struct, frozen=True):
    """What a key's first use led to."""

    purpose: str
    table_id: str
    last_message_number: int

    def require_for(self, key: IdempotencyKey) -> None:
        """Refuses a key that was first used for a different request."""
        if self.purpose != key.purpose:
            raise refusals.KEY_REUSED() from None


class FinishedGame(Struct, frozen=True):
    replay: Replay
    is_public: bool = False


class UnrecordedGame(Struct, frozen=True):
    """A finished game that is in nobody's history. Its replay is kept for a day."""

    replay: Replay


class QuickTableMade(Struct, frozen=True):
    """Makes its commit conditional on quick game having made no table since it found none to join."""

    tables_before: int


class TableModerated(Notice, frozen=True):
    """Makes every node reload a table. A `durak` command may have changed it, and commands are not on the bus."""

    table_id: str


class Commit(Struct, frozen=True):
    """What one transaction stores, whole or not at all. Each change is conditional on its starting version."""

    # The last is the one that was asked for. One before it is the table that the caller left.
    changes: Sequence[Change]
    due_times: Sequence[float | None]
    at: float
    key: IdempotencyKey | None = None
    # Whatever is stored with the changes, such as a `FinishedGame` or a notice. The store has a writer for each kind.
    records: Sequence[object] = ()


# Runs before a change that is not ordinary is stored. It may add records, and gives the change to store.
CommitStep = Callable[[Change, Moment, list[object]], Awaitable[Change]]


class TableChanged(News, frozen=True):
    table: Table
    events: tuple[Event, ...]


class MarkerMoved(News, frozen=True):
    user_id: str
    number: int


class LobbyChanged(News, frozen=True):
    pass


LOBBY_CHANNEL: Final = "lobby"
KEY_LIMIT: Final = 64


def key_for(user: User | None, text: str | None, purpose: str) -> IdempotencyKey | None:
    """Checks an idempotency key. With no user it is the site's, whichever service key it came with."""
    if text is None:
        return None
    return IdempotencyKey(user.id if user else SITE_ID, read_text(text, KEY_LIMIT, "idempotencyKey"), purpose)
