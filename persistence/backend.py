"""What differs between SQLite and PostgreSQL."""

from collections.abc import Sequence
from typing import Any, Protocol

from sqlalchemy import Connection

from durak_online.persistence.statements import Batch


class DatabaseInUse(Exception):
    """A node with the in-memory bus cannot share its database."""

    def __init__(self, advice: str = "To run several, give them all one Redis in DURAK_BROADCAST_URL.") -> None:
        super().__init__(f"Another server is using this database. {advice}")


class Backend(Protocol):
    # A SQLAlchemy URL that names only the dialect and the driver.
    dialect: str
    # Whether a claim can be lost unnoticed. If so, not even a lone node may answer from its cache.
    can_lose_claim: bool
    # The same for all nodes that share this database, and for no copy of it. It may change while they run.
    identity: str

    def is_outage(self, error: BaseException) -> bool:
        """Whether the database cannot be used now. Any other error is a bug."""

    def describe(self, error: BaseException) -> str:
        """For the log, so it quotes no value."""

    async def connect(self) -> Any:
        """A driver's connection in autocommit mode."""

    async def connect_for_migration(self) -> Any:
        """For work that may rightly take any time. If it comes to a standstill, the connection is closed."""
        return await self.connect()

    def is_open(self, connection: Any) -> bool: ...

    async def fetch(self, connection: Any, sql: str, arguments: Sequence[object]) -> Sequence[Any]: ...

    async def discard(self, connection: Any) -> None:
        """Closes a connection in any state."""

    def begin_migration(self, connection: Connection) -> None:
        """Begins a transaction that no other process's migration can overlap."""

    async def claim(self, *, alone: bool) -> None:
        """Marks the database as served until `close`. Raises `DatabaseInUse`."""

    async def commit(self, batch: Batch) -> None:
        """Whole or not at all. Raises `Conflict`. Only one call runs at a time."""

    async def close(self) -> None:
        """Gives up the claim. The next commit would connect again."""
