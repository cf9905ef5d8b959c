"""SQLite in WAL mode, with every commit synced to disk."""

import re
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, Final

import aiosqlite
from filelock import ReadWriteLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from durak_online.domain.operations.ports import Conflict
from durak_online.persistence.backend import DatabaseInUse
from durak_online.persistence.statements import Batch

_BUSY_SECONDS: Final = 2.0
_START_SECONDS: Final = 60.0


class Sqlite:
    dialect = "sqlite+aiosqlite://"
    outages = (sqlite3.OperationalError, OperationalError, OSError)
    readers = 4

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer: aiosqlite.Connection | None = None
        self._claim: ReadWriteLock | None = None

    async def connect(self) -> aiosqlite.Connection:
        return await self._connect(isolation_level=None)

    async def fetch(self, connection: aiosqlite.Connection, sql: str, arguments: Sequence[object]) -> Sequence[Any]:
        return list(await connection.execute_fetchall(sql, arguments))

    async def discard(self, connection: aiosqlite.Connection) -> None:
        await connection.interrupt()
        await connection.close()

    def begin_migration(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_START_SECONDS * 1000:.0f}")
        # Switching to WAL does not wait for a busy database, so processes that start together take turns.
        with closing(self._lock("init")) as lock, lock.write_lock(_START_SECONDS):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    async def claim(self, *, alone: bool) -> None:
        self._claim = self._lock("lock")
        try:
            (self._claim.acquire_write if alone else self._claim.acquire_read)(timeout=1)
        except Timeout:
            raise DatabaseInUse from None

    async def commit(self, batch: Batch) -> None:
        # With this isolation level the first statement brings its own BEGIN IMMEDIATE.
        writer = self._writer = self._writer or await self._connect(isolation_level="IMMEDIATE")
        # One trip to aiosqlite's thread. Its public calls take one for each statement, at more cost than the SQL.
        await writer._execute(_commit, writer._conn, batch)  # type: ignore[no-untyped-call]

    async def close(self) -> None:
        if self._writer:
            await self._writer.close()
        if self._claim:
            self._claim.close()

    def copy_to(self, target: Path) -> None:
        """Writes one consistent snapshot, while the server goes on writing."""
        with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=rw", uri=True)) as source:
            source.execute("VACUUM INTO ?", (str(target.resolve()),))

    def _lock(self, suffix: str) -> ReadWriteLock:
        return ReadWriteLock(f"{self.path.resolve()}.{suffix}", is_singleton=False)

    async def _connect(self, isolation_level: str | None) -> aiosqlite.Connection:
        # When aiosqlite fails to open a file, its thread may outlive the event loop and print a traceback.
        sqlite3.connect(self.path).close()
        connection = await aiosqlite.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=isolation_level)
        try:
            await connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
            await connection.create_function("regexp", 2, lambda pattern, text: bool(re.search(pattern, text)))
        except BaseException:
            await connection.close()
            raise
        return connection


def _commit(connection: sqlite3.Connection, batch: Batch) -> None:
    try:
        with connection:
            for statement, sql, rows in batch:
                if connection.executemany(sql, rows).rowcount != len(rows) and statement.must_match:
                    raise Conflict
    except sqlite3.IntegrityError as error:
        raise Conflict from error
