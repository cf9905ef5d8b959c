"""PostgreSQL through asyncpg, with timeouts so that a frozen node blocks nobody for long."""

import asyncio
from collections.abc import Sequence
from typing import Any, Final

import asyncpg
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from durak_online.domain.operations.ports import Conflict
from durak_online.persistence.backend import DatabaseInUse
from durak_online.persistence.statements import Batch

# Advisory locks. The numbers spell "durak" and a digit.
_MIGRATION_LOCK: Final = 0x647572616B31
_SERVING_LOCK: Final = 0x647572616B32

_CONNECT_SECONDS: Final = 2.0
_COMMIT_SECONDS: Final = 4.0
# A frozen node loses its locks before those who wait for them give up.
_SESSION: Final = {
    "application_name": "durak",
    "idle_in_transaction_session_timeout": "1500ms",
    "lock_timeout": "2500ms",
}


# That timeout misses a node frozen between two messages of one statement.
_EVICT_FROZEN_NODES: Final = (
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
    " WHERE datname = current_database() AND usename = current_user AND application_name = 'durak'"
    " AND wait_event_type = 'Client' AND backend_xid IS NOT NULL AND xact_start < now() - interval '2 seconds'"
)


class Postgres:
    dialect = "postgresql+asyncpg://"
    outages = (
        asyncpg.PostgresError,
        asyncpg.InterfaceError,
        asyncpg.InternalClientError,
        DBAPIError,
        OSError,
    )
    readers = 5

    def __init__(self, url: str) -> None:
        self._url = url
        self._writer: asyncpg.Connection[Any] | None = None
        self._claim_sql: str | None = None

    async def connect(self) -> "asyncpg.Connection[Any]":
        return await asyncpg.connect(self._url, timeout=_CONNECT_SECONDS, server_settings=_SESSION)

    async def fetch(
        self, connection: "asyncpg.Connection[Any]", sql: str, arguments: Sequence[object]
    ) -> Sequence[Any]:
        return await connection.fetch(sql, *arguments)

    async def discard(self, connection: "asyncpg.Connection[Any]") -> None:
        connection.terminate()

    def begin_migration(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN")
        connection.exec_driver_sql("SET LOCAL application_name = 'durak migration'")
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})")

    async def claim(self, *, alone: bool) -> None:
        self._claim_sql = f"SELECT pg_advisory_lock{'' if alone else '_shared'}({_SERVING_LOCK})"
        try:
            await self._connected_writer()
        except asyncpg.LockNotAvailableError:
            raise DatabaseInUse from None

    async def commit(self, batch: Batch) -> None:
        try:
            async with asyncio.timeout(_COMMIT_SECONDS):
                writer = await self._connected_writer()
                try:
                    await self._run(writer, batch)
                except (asyncpg.LockNotAvailableError, asyncpg.DeadlockDetectedError):
                    await writer.execute("ROLLBACK")
                    await writer.execute(_EVICT_FROZEN_NODES)
                    await self._run(writer, batch)
        except Conflict:
            raise
        except BaseException:
            self._drop_writer()
            raise

    async def close(self) -> None:
        self._drop_writer()

    @staticmethod
    async def _run(writer: "asyncpg.Connection[Any]", batch: Batch) -> None:
        await writer.execute("BEGIN")
        try:
            for statement, sql, rows in batch:
                if not statement.must_match:
                    await writer.executemany(sql, rows)
                elif len(await writer.fetchmany(f"{sql} RETURNING 1", rows)) != len(rows):
                    raise Conflict
        except (Conflict, asyncpg.IntegrityConstraintViolationError) as error:
            await writer.execute("ROLLBACK")
            raise Conflict from error
        await writer.execute("COMMIT")

    async def _connected_writer(self) -> "asyncpg.Connection[Any]":
        if self._writer is None or self._writer.is_closed():
            self._writer = await self.connect()
            # The claim lasts as long as the session, so each new session takes it again.
            if self._claim_sql:
                await self._writer.execute(self._claim_sql)
        return self._writer

    def _drop_writer(self) -> None:
        if self._writer is not None:
            self._writer.terminate()
            self._writer = None
