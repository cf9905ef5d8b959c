"""The connection to the database. Any failure to reach it comes out as `Unavailable`, quickly."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Final

from sqlalchemy import make_url
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.pool import NullPool

from durak_online.domain.operations.ports import Unavailable
from durak_online.domain.operations.tasks import Tasks
from durak_online.persistence.backend import Backend
from durak_online.persistence.migrations import migrate
from durak_online.persistence.sqlite import Sqlite
from durak_online.persistence.statements import Batch, Pages, Query, Read, Write, cursor_values
from durak_online.persistence.writer import GroupWriter

logger = logging.getLogger("durak")

# A named tuple.
Record = Any

_READ_SECONDS: Final = 3.0
# After a slow failure, calls fail at once for this long, so that a queue of them does not wait in turn.
_PAUSE_SECONDS: Final = 0.5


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
        self._engine = create_async_engine(
            backend.dialect,
            async_creator=backend.connect,
            isolation_level="AUTOCOMMIT",
            poolclass=NullPool,
            skip_autocommit_rollback=True,
            # Parameters hold hands and token hashes, and errors get logged.
            hide_parameters=True,
        )
        self._writer = GroupWriter(self._engine.dialect, self._commit)
        self._read_turns = asyncio.Semaphore(backend.readers)
        self._idle_readers: list[Any] = []
        self._reads = Tasks()
        self._paused_until = 0.0
        self._is_failing = False
        self.read_count = self.commit_count = 0
        # Tables that a later release wrote. The lobby and the sweep pass over them.
        self.unreadable_tables: set[str] = set()

    @asynccontextmanager
    async def opened(self) -> AsyncIterator["Database"]:
        """Brings the schema up to date first."""
        try:
            try:
                async with self._engine.connect() as connection:
                    await connection.run_sync(self.backend.begin_migration)
                    await connection.run_sync(migrate)
                    await connection.exec_driver_sql("COMMIT")
            except self.backend.outages as error:
                raise Unavailable(_cause(error)) from error
            yield self
        finally:
            await self._writer.finish()
            await self._reads.cancel()
            while self._idle_readers:
                await self.backend.discard(self._idle_readers.pop())
            await self.backend.close()

    async def read(self, query: Query, /, **parameters: object) -> list[Record]:
        [records] = await self.read_together([(query, parameters)])
        return records

    async def read_page(
        self, pages: Pages, after: Sequence[object] | None, limit: int, /, **parameters: object
    ) -> list[Record]:
        return await self.read(pages.later if after else pages.first, limit=limit, **cursor_values(after), **parameters)

    async def read_together(self, reads: Sequence[Read]) -> list[list[Record]]:
        """In one turn on one connection."""
        await self._read_turns.acquire()
        # A caller who goes away must not break a connection in mid-query.
        return await self._reads.shielded(self._fetch(reads))

    async def write(self, *writes: Write) -> None:
        """All or nothing. Raises `Conflict` on a unique violation, or if a `must_match` row matches nothing."""
        await self._writer.write(writes)

    async def _fetch(self, reads: Sequence[Read]) -> list[list[Record]]:
        connection = None
        try:
            started = self._start_call()
            self.read_count += 1
            answers = []
            async with asyncio.timeout(_READ_SECONDS):
                connection = self._idle_readers.pop() if self._idle_readers else await self.backend.connect()
                for query, parameters in reads:
                    compiled = query.compiled(self._engine.dialect)
                    rows = await self.backend.fetch(connection, compiled.sql, compiled.arguments(parameters))
                    answers.append(query.records(rows))
            self._idle_readers.append(connection)
            connection = None
            return answers
        except self.backend.outages as error:
            while self._idle_readers:
                await self.backend.discard(self._idle_readers.pop())
            raise self._outage(error, started) from error
        finally:
            self._read_turns.release()
            if connection:
                await self.backend.discard(connection)

    async def _commit(self, batch: Batch) -> None:
        started = self._start_call()
        try:
            await self.backend.commit(batch)
        except self.backend.outages as error:
            raise self._outage(error, started) from error
        self.commit_count += 1
        if self._is_failing:
            self._is_failing = False
            logger.warning("the database is back")

    def _start_call(self) -> float:
        now = time.monotonic()
        if now < self._paused_until:
            raise Unavailable("the database is not answering")
        return now

    def _outage(self, error: BaseException, started: float) -> Unavailable:
        now = time.monotonic()
        if now - started > _PAUSE_SECONDS:
            self._paused_until = now + _PAUSE_SECONDS
        if not self._is_failing:
            self._is_failing = True
            logger.error("the database is unavailable", extra={"cause": _cause(error)})
        return Unavailable(_cause(error))


def _cause(error: BaseException) -> str:
    """The first line only: later ones may quote a row."""
    error = getattr(error, "orig", None) or error
    return str(error).partition("\n")[0] or type(error).__name__
