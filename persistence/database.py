"""The connection to the database. Any failure to reach it comes out as `Unavailable`, quickly."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Final, Literal, TypeVar

from sqlalchemy import Connection, make_url
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.pool import NullPool

from durak_online.domain.operations.ports import Overloaded, Unavailable
from durak_online.domain.operations.tasks import Tasks, uninterrupted
from durak_online.persistence.backend import Backend, DatabaseInUse
from durak_online.persistence.migrations import is_current, migrate
from durak_online.persistence.patience import Patience
from durak_online.persistence.sqlite import Sqlite
from durak_online.persistence.statements import Batch, Pages, Query, Read, Write, cursor_values
from durak_online.persistence.writer import GroupWriter

logger = logging.getLogger("durak")

# A named tuple.
Record = Any
Result = TypeVar("Result")
# A server with the in-memory bus, one of a cluster, or a command that works beside either.
Role = Literal["lone node", "node", "command"]

READERS: Final = 5
_READ_SECONDS: Final = 3.0
# With its wait for a connection. It is longer, so that a silent database is found out as an outage first.
_QUEUED_READ_SECONDS: Final = 3.5
_MOST_WAITING_READS: Final = 10_000
# After a slow failure, calls fail at once for this long, so that a queue of them does not wait in turn.
_PAUSE_SECONDS: Final = 0.5
# Between two warnings of an overload.
_QUIET_SECONDS: Final = 10.0
_DEADLOCK: Final = "40P01"


class BadStatement(Exception):
    """The database is there, but a read or a write failed. That is a bug, and has been logged."""


def backend_for(url: str) -> Backend:
    """Takes `sqlite:///path`, `postgresql://…` or `postgres://…`, with or without a driver's name."""
    scheme, _, rest = url.partition("://")
    if scheme.lower().startswith("sqlite"):
        return Sqlite(Path(make_url(f"sqlite://{rest}").database or "").expanduser())
    # asyncpg comes only with the `cluster` extra.
    from durak_online.persistence.postgres import Postgres

    return Postgres(f"postgresql://{rest}")


class Database:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        # Only migrations go through the engine. Parameters hold hands and token hashes, and errors get logged.
        self._engine = create_async_engine(
            backend.dialect,
            async_creator=backend.connect_for_migration,
            isolation_level="AUTOCOMMIT",
            poolclass=NullPool,
            hide_parameters=True,
        )
        self._dialect = self._engine.dialect
        self._writer = GroupWriter(self._dialect, self._commit, self._too_busy, self._bug)
        self._read_turns = asyncio.Semaphore(READERS)
        self._waiting_reads = 0
        self._idle_readers: list[Any] = []
        self._reads, self._closings = Tasks(), Tasks()
        self._paused_until = self._quiet_until = 0.0
        self._is_failing = self._is_closed = False
        self.read_count = self.commit_count = self.overload_count = 0
        # Tables that a later release wrote. The lobby and the sweep pass over them.
        self.unreadable_tables: set[str] = set()

    @asynccontextmanager
    async def opened(self, role: Role = "command") -> AsyncIterator["Database"]:
        """Claims the database, and only then brings its schema up to date."""
        self._is_closed = False
        try:
            try:
                await (self._open_as_command() if role == "command" else self._open(alone=role == "lone node"))
            except Exception as error:
                if isinstance(error, DBAPIError) or self.backend.is_outage(error):
                    raise Unavailable(_cause(error)) from error
                raise
            yield self
        finally:
            await uninterrupted(self._close())

    async def read(self, query: Query, /, **parameters: object) -> list[Record]:
        [records] = await self.read_together([(query, parameters)])
        return records

    async def read_page(
        self, pages: Pages, after: Sequence[object] | None, limit: int, /, **parameters: object
    ) -> list[Record]:
        return await self.read(pages.later if after else pages.first, limit=limit, **cursor_values(after), **parameters)

    async def read_together(self, reads: Sequence[Read]) -> list[list[Record]]:
        """In one turn on one connection."""
        if not self._read_turns.locked():
            return await self._read_in_turn(reads)
        if self._waiting_reads >= _MOST_WAITING_READS:
            raise self._too_busy()
        self._waiting_reads += 1
        try:
            async with Patience(_QUEUED_READ_SECONDS):
                return await self._read_in_turn(reads)
        except TimeoutError:
            raise self._too_busy() from None
        finally:
            self._waiting_reads -= 1

    async def write(self, *writes: Write) -> None:
        """All or nothing. `Statement` says what raises `Conflict`."""
        await self._writer.write(writes)

    async def _open(self, *, alone: bool) -> None:
        await self.backend.claim(alone=alone)
        await self._with_schema_locked(migrate)

    async def _open_as_command(self) -> None:
        if await self._with_schema_locked(is_current):
            return
        try:
            await self._open(alone=True)
        except DatabaseInUse:
            if not await self._with_schema_locked(is_current):
                raise DatabaseInUse("It runs an earlier release: upgrade it first, or use its own `durak`.") from None
        finally:
            await self.backend.close()

    async def _close(self) -> None:
        await self._writer.finish()
        self._is_closed = True
        await self._reads.cancel()
        self._discard_idle_readers()
        await self._closings.finish()
        await self.backend.close()

    async def _with_schema_locked(self, work: Callable[[Connection], Result]) -> Result:
        while True:
            try:
                async with self._engine.connect() as connection:
                    await connection.run_sync(self.backend.begin_migration)
                    result = await connection.run_sync(work)
                    await connection.exec_driver_sql("COMMIT")
                    return result
            except DBAPIError as error:
                # Running nodes lock the tables in another order than a migration alters them.
                if getattr(error.orig, "sqlstate", None) != _DEADLOCK:
                    raise

    async def _read_in_turn(self, reads: Sequence[Read]) -> list[list[Record]]:
        await self._read_turns.acquire()
        # A caller who goes away must not break a connection in mid-query.
        return await self._reads.shielded(self._fetch(reads))

    async def _fetch(self, reads: Sequence[Read]) -> list[list[Record]]:
        connection, started, sql = None, 0.0, ""
        try:
            started = self._start_call()
            self.read_count += 1
            answers = []
            async with Patience(_READ_SECONDS):
                connection = self._idle_reader() or await self.backend.connect()
                for query, parameters in reads:
                    compiled = query.compiled(self._dialect)
                    sql = compiled.sql
                    rows = await self.backend.fetch(connection, sql, compiled.arguments(parameters))
                    answers.append(query.records(rows))
            self._idle_readers.append(connection)
            connection = None
            return answers
        except Unavailable:
            raise
        except Exception as error:
            raise self._outage(error, started) if self.backend.is_outage(error) else self._bug(error, sql) from error
        finally:
            self._read_turns.release()
            if connection:
                self._closings.start(self.backend.discard(connection))

    def _idle_reader(self) -> Any:
        while self._idle_readers:
            if self.backend.is_open(connection := self._idle_readers.pop()):
                return connection
            self._closings.start(self.backend.discard(connection))
        return None

    def _discard_idle_readers(self) -> None:
        while self._idle_readers:
            self._closings.start(self.backend.discard(self._idle_readers.pop()))

    async def _commit(self, batch: Batch) -> None:
        started = self._start_call()
        try:
            await self.backend.commit(batch)
        except Exception as error:
            if isinstance(error, DatabaseInUse) or self.backend.is_outage(error):
                raise self._outage(error, started) from error
            raise
        self.commit_count += 1
        if self._is_failing:
            self._is_failing = False
            logger.warning("the database is back")

    def _start_call(self) -> float:
        if self._is_closed:
            raise Unavailable("the database is closed")
        now = time.monotonic()
        if now < self._paused_until:
            raise Unavailable("the database is not answering")
        return now

    def _outage(self, error: BaseException, started: float) -> Unavailable:
        # Whatever broke one connection has probably broken them all, or left them on a standby.
        self._discard_idle_readers()
        now = time.monotonic()
        if now - started > _PAUSE_SECONDS:
            self._paused_until = now + _PAUSE_SECONDS
        if not self._is_failing:
            self._is_failing = True
            logger.error("the database is unavailable", extra={"cause": _cause(error)})
        return Unavailable(_cause(error))

    def _too_busy(self) -> Unavailable:
        if self._is_failing:
            return Unavailable("the database is not answering")
        self.overload_count += 1
        if (now := time.monotonic()) >= self._quiet_until:
            self._quiet_until = now + _QUIET_SECONDS
            logger.warning("the node is overloaded", extra={"cause": "too many calls are waiting for the database"})
        return Overloaded("too many calls are waiting for the database")

    def _bug(self, error: BaseException, sql: str) -> BadStatement:
        cause = f"{self.backend.describe(error)}, in: {sql}"
        logger.error("a statement failed", extra={"cause": cause})
        return BadStatement(cause)


def _cause(error: BaseException) -> str:
    """The first line only: later ones may quote a row."""
    error = getattr(error, "orig", None) or error
    return str(error).partition("\n")[0] or type(error).__name__
