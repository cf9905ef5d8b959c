"""A `World` whose nodes have the real store and its group commit, on one SQLite database in memory and virtual time."""

import asyncio
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import StaticPool, create_engine
from sqlalchemy.dialects.sqlite import dialect

from durak_online.domain.runtime.ports import Unavailable
from durak_online.domain.tables.table import Table
from durak_online.persistence import formats
from durak_online.persistence.database.database import Database
from durak_online.persistence.database.sqlite import write_batch
from durak_online.persistence.database.writer import GroupWriter
from durak_online.persistence.migrations import migrate
from durak_online.persistence.store import SqlStore
from tests.domain.operations.virtual_time import now
from tests.domain.operations.world import World

_JULIAN_1970 = 2440587.5
_LAST_COMMITS_SECONDS = 30
_AUDIT = """
PRAGMA foreign_keys = ON;
CREATE TABLE audit (kind, subject, value);
CREATE TRIGGER made AFTER INSERT ON tables BEGIN INSERT INTO audit VALUES ('table', NEW.id, NEW.snapshot); END;
CREATE TRIGGER changed AFTER UPDATE OF snapshot ON tables
    BEGIN INSERT INTO audit VALUES ('table', NEW.id, NEW.snapshot); END;
CREATE TRIGGER entered AFTER INSERT ON entrants BEGIN INSERT INTO audit VALUES ('pause', NEW.user_id, 0); END;
CREATE TRIGGER withdrawn AFTER DELETE ON entrants BEGIN INSERT INTO audit VALUES ('pause', OLD.user_id, 1); END;
CREATE TRIGGER paused AFTER UPDATE ON entrants WHEN OLD.is_paused != NEW.is_paused
    BEGIN INSERT INTO audit VALUES ('pause', NEW.user_id, NEW.is_paused); END;
"""


class Stored(NamedTuple):
    """What one commit did: the tables' new versions, and by user whether they are now paused or not entered."""

    at: float
    tables: list[Table]
    pauses: dict[str, bool]


@cache
def _empty_database():
    with closing(sqlite3.connect(":memory:")) as connection:
        with create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool).begin() as migrating:
            migrate(migrating)
        return connection.serialize()


class AuditedSqlite:
    def __init__(self):
        self.connection = sqlite3.connect(":memory:")
        self.connection.deserialize(_empty_database())
        self.connection.executescript(_AUDIT)
        self.connection.create_function("julianday", 1, lambda _: _JULIAN_1970 + (now() + self.clock_error) / 86400)
        self.clock_error, self.history = 0, []
        # By user, the latest version of the game that they were last dealt.
        self.games = {}

    def fetch(self, statements):
        return [self.connection.execute(*statement).fetchall() for statement in statements]

    def write_batch(self, batch):
        write_batch(self.connection, batch)
        with self.connection:
            rows = self.connection.execute("SELECT * FROM audit ORDER BY rowid").fetchall()
            self.connection.execute("DELETE FROM audit")
        if rows:
            tables = [formats.TABLE.read(snapshot) for kind, _, snapshot in rows if kind == "table"]
            self.history.append(Stored(now(), tables, {who: bool(to) for kind, who, to in rows if kind == "pause"}))
            for table in filter(attrgetter("match"), tables):
                for user in table.match.users.values():
                    if table.version == table.match.started_version or self.games[user.id].id == table.id:
                        self.games[user.id] = table


class _NodesDatabase(Database):
    """One node's connections. Each call is one step of the world, which may go wrong."""

    def __init__(self, call):
        self._call, self.dialect = call, dialect()
        self._writer = GroupWriter(self.dialect, self._commit, self._too_busy, lambda error, _sql: error)

    async def read_together(self, reads):
        compiled = [(query.compiled(self.dialect), parameters) for query, parameters in reads]
        answers = await self._call("fetch", [(each.sql, each.arguments(parameters)) for each, parameters in compiled])
        return [query.records(rows) for (query, _), rows in zip(reads, answers, strict=True)]

    async def _commit(self, batch):
        await self._call("write_batch", batch)

    def _too_busy(self, cause):
        return Unavailable(cause)


class SqlWorld(World):
    def __init__(self, seed, timing, **options):
        super().__init__(seed, timing, store=AuditedSqlite, **options)

    def store_end(self, call):
        return SqlStore(_NodesDatabase(call))

    @asynccontextmanager
    async def running(self):
        with closing(self.store.connection):
            async with super().running():
                yield self
            # Commits that are under way when their node stops still reach the database.
            await asyncio.sleep(_LAST_COMMITS_SECONDS)
