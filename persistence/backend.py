"""What differs between SQLite and PostgreSQL."""

from collections.abc import Sequence
from typing import Any, Protocol

from sqlalchemy import Connection

from durak_online.persistence.statements import Batch


class DatabaseInUse(Exception):
    """A node with the in-memory bus cannot share its database."""

    def __init__(self) -> None:
        super().__init__(
            "Another server is using this database. To run several, give them all one Redis in DURAK_BROADCAST_URL."
        )


class Backend(Protocol):
    @property
    def dialect(self) -> str:
        """A SQLAlchemy URL that names only the dialect and the driver."""

    @property
    def outages(self) -> tuple[type[Exception], ...]:
        """The driver's errors that mean the database cannot be used now. `OSError` covers timeouts."""

    @property
    def readers(self) -> int:
        """How many connections read at once."""

    async def connect(self) -> Any:
        """A driver's connection in autocommit mode."""

    async def fetch(self, connection: Any, sql: str, arguments: Sequence[object]) -> Sequence[Any]: ...

    async def discard(self, connection: Any) -> None:
        """Closes a connection in any state."""

    def begin_migration(self, connection: Connection) -> None:
        """Begins a transaction that no other process's migration can overlap."""

    async def claim(self, *, alone: bool) -> None:
        """Marks the database as served until `close`. Raises `DatabaseInUse`."""

    async def commit(self, batch: Batch) -> None:
        """Raises `Conflict` after rolling back. Only one call runs at a time."""

    async def close(self) -> None: ...
