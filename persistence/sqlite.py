"""SQLite in WAL mode, with every commit synced to disk."""

import re
import secrets
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, Final

import aiosqlite
from filelock import ReadWriteLock, Timeout
from sqlalchemy import Connection
from typing_extensions import override

from durak_online.domain.operations.ports import Conflict
from durak_online.domain.operations.tasks import uninterrupted
from durak_online.persistence.backend import Backend, DatabaseInUse
from durak_online.persistence.statements import Batch

_BUSY_SECONDS: Final = 2.0
_START_SECONDS: Final = 60.0
_BUGS: Final = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_TOOBIG)
_TAKEN: Final = (sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE)


class Sqlite(Backend):
    dialect = "sqlite+aiosqlite://"
    can_lose_claim = False

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer: aiosqlite.Connection | None = None
        self._claim: ReadWriteLock | None = None
        self.identity = ""

    @override
    def is_outage(self, error: BaseException) -> bool:
        # Python's own complaints have no code, and the low byte of SQLite's is its kind.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)
        return isinstance(error, OSError) or code & 0xFF not in _BUGS

    @override
    def describe(self, error: BaseException) -> str:
        return str(error) if isinstance(error, sqlite3.Error) else type(error).__name__

    @override
    async def connect(self) -> aiosqlite.Connection:
        return await self._connect(isolation_level=None)

    @override
    def is_open(self, connection: aiosqlite.Connection) -> bool:
        return True

    @override
    async def fetch(self, connection: aiosqlite.Connection, sql: str, arguments: Sequence[object]) -> Sequence[Any]:
        return list(await connection.execute_fetchall(sql, arguments))

    @override
    async def discard(self, connection: aiosqlite.Connection) -> None:
        await connection.interrupt()
        await connection.close()

    @override
    def begin_migration(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_START_SECONDS * 1000:.0f}")
        # Switching to WAL does not wait for a busy database, so processes that start together take turns.
        with closing(self._lock("init")) as lock, lock.write_lock(_START_SECONDS):
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").close()
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    @override
    async def claim(self, *, alone: bool) -> None:
        self._check_path()
        self._claim = self._lock("lock")
        try:
            if alone:
                self._claim.acquire_write(timeout=1)
            else:
                self._join_cluster(self._claim)
        except Timeout:
            raise DatabaseInUse from None

    @override
    async def commit(self, batch: Batch) -> None:
        # With this isolation level the first statement brings its own BEGIN IMMEDIATE.
        writer = self._writer = self._writer or await self._connect(isolation_level="IMMEDIATE")
        # One trip to aiosqlite's thread. Its public calls take one for each statement, at more cost than the SQL.
        await writer._execute(_commit, writer._conn, batch)  # type: ignore[no-untyped-call]

    @override
    async def close(self) -> None:
        if self._writer:
            await self._writer.close()
        if self._claim:
            self._claim.close()
        self._writer = self._claim = None

    def copy_to(self, target: Path) -> None:
        """Writes one consistent snapshot, while the server goes on writing."""
        with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=rw", uri=True)) as source:
            source.execute("VACUUM INTO ?", (str(target.resolve()),))

    def _join_cluster(self, claim: ReadWriteLock) -> None:
        """The first node to arrive makes up the identity. Locks are not copied, so on a copy someone is first again."""
        file = Path(f"{self.path.resolve()}-id")
        with closing(self._lock("init")) as turn, turn.write_lock(_START_SECONDS):
            with suppress(Timeout), claim.write_lock(0):
                file.unlink(missing_ok=True)
            claim.acquire_read(timeout=1)
            if not file.exists():
                file.write_text(secrets.token_hex(8))
            self.identity = file.read_text()

    def _lock(self, suffix: str) -> ReadWriteLock:
        return ReadWriteLock(f"{self.path.resolve()}.{suffix}", is_singleton=False)

    def _check_path(self) -> None:
        # When aiosqlite fails to open a file, its thread may outlive the event loop and print a traceback.
        sqlite3.connect(self.path).close()

    async def _connect(self, isolation_level: str | None) -> aiosqlite.Connection:
        self._check_path()
        connection = aiosqlite.connect(self.path, timeout=_BUSY_SECONDS, isolation_level=isolation_level)
        try:
            # If this were cancelled, aiosqlite's thread would still open the file, and nobody could close it.
            await uninterrupted(connection)
            await connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
            await connection.create_function("regexp", 2, lambda pattern, text: bool(re.search(pattern, text)))
        except BaseException:
            await uninterrupted(connection.close())
            raise
        return connection


def _commit(connection: sqlite3.Connection, batch: Batch) -> None:
    with connection:
        for statement, sql, rows in batch:
            try:
                if connection.executemany(sql, rows).rowcount != len(rows) and statement.must_match:
                    raise Conflict
            except sqlite3.IntegrityError as error:
                is_foreign_key = error.sqlite_errorcode == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY
                if error.sqlite_errorcode in _TAKEN or (is_foreign_key and statement.foreign_key_conflicts):
                    raise Conflict from error
                raise
