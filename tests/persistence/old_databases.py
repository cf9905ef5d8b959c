"""An earlier format's sample, on either kind of database."""

import sqlite3
from contextlib import asynccontextmanager, closing

import sqlalchemy as sa
from alembic import command
from sqlalchemy.ext.asyncio import create_async_engine

from durak_online.persistence.database.database import backend_for
from durak_online.persistence.migrations import VERSION_TABLE, configuration
from durak_online.persistence.store import open_store
from tests.support.server import ROOT


def dump_of(stored_format):
    return (ROOT / f"tests/data/format-{stored_format}/durak.sql").read_text(encoding="utf-8")


def _load(connection, dump):
    with closing(sqlite3.connect(":memory:")) as sample:
        sample.row_factory = sqlite3.Row
        sample.executescript(dump)
        [(revision,)] = sample.execute(f"SELECT version_num FROM {VERSION_TABLE}")
        command.upgrade(configuration(connection), revision)
        tables = sa.MetaData()
        tables.reflect(connection, only=lambda name, _: name != VERSION_TABLE)
        for table in tables.sorted_tables:
            if rows := sample.execute(f"SELECT * FROM {table.name}").fetchall():
                connection.execute(table.delete())
                connection.execute(table.insert(), list(map(dict, rows)))


@asynccontextmanager
async def upgraded(url, dump):
    """Puts a SQLite dump's rows into an empty database, under the dump's own schema, and opens that."""
    backend = backend_for(url)
    engine = create_async_engine(backend.dialect, async_creator=backend.connect, isolation_level="AUTOCOMMIT")
    try:
        async with engine.connect() as connection:
            await connection.run_sync(_load, dump)
    finally:
        await engine.dispose()
    async with open_store(url) as store:
        yield store
