"""The database's schema comes from the migrations, and what a release stored keeps opening."""

import json
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy.ext.asyncio import create_async_engine

from durak_online.domain.features.reviews.decisions import Decision
from durak_online.domain.game.moves import TAKE
from durak_online.domain.runtime.ports import Unavailable
from durak_online.persistence import formats
from durak_online.persistence.models import Row
from durak_online.persistence.store import SqlStore, open_store
from tests.support.client import visitor
from tests.support.playing import play_out
from tests.support.server import ROOT, embedded_server
from tests.support.site import KEY


async def test_the_migrations_build_what_the_models_describe(store):
    backend = store.database.backend
    engine = create_async_engine(backend.dialect, async_creator=backend.connect)

    def differences(connection):
        context = MigrationContext.configure(connection, opts={"version_table": "durak_schema_version"})
        return compare_metadata(context, Row.metadata)

    async with engine.connect() as connection:
        found = await connection.run_sync(differences)
    await engine.dispose()

    assert found == []


async def test_a_database_from_a_later_release_is_refused_untouched(tmp_path):
    path = tmp_path / "durak.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(
            "CREATE TABLE durak_schema_version (version_num); INSERT INTO durak_schema_version VALUES ('9999')"
        )

    with pytest.raises(Unavailable, match="later release"):
        async with open_store(f"sqlite:///{path}"):
            pass

    with closing(sqlite3.connect(path)) as database:
        assert database.execute("SELECT count(*) FROM sqlite_master").fetchone() == (1,)


@pytest.mark.parametrize("folder", sorted((ROOT / "tests/data").glob("format-*")), ids=lambda folder: folder.name)
async def test_what_an_earlier_release_stored_opens_whole_and_plays_on(folder, tmp_path, monkeypatch):
    """Each folder has a database as that release wrote it, and what its API answered. Never edit them."""
    saved = json.loads((folder / "answers.json").read_text())
    with closing(sqlite3.connect(tmp_path / "durak.db")) as database:
        database.executescript((folder / "durak.sql").read_text())
        [(stored_at,)] = database.execute("SELECT beat_at FROM heartbeat")
    # As time passes, the server rightly restarts clocks and prunes.
    monkeypatch.setattr(SqlStore, "heartbeat", AsyncMock(return_value=(stored_at, 0.0, 0)))

    url = f"sqlite:///{tmp_path}/durak.db"
    async with embedded_server(DATABASE_URL=url, SERVICE_KEYS=KEY) as server, visitor(server.url) as anyone:
        for asked in saved["requests"]:
            async with anyone.but(token=asked["token"]).socket() as socket:
                assert await socket.execute(asked["query"]) == asked["answer"]

        monkeypatch.undo()
        players = [anyone.but(token=token) for token in saved["game"]["tokens"]]
        updates = await play_out(players, saved["game"]["tableId"])
        game_id = updates[0][-1]["table"]["game"]["id"]
        replay = await anyone.query("query ($id: ID!) { replay(gameId: $id) { frames { phase } } }", id=game_id)
    assert replay["replay"]["frames"][-1] == {"phase": "OVER"}


async def test_a_stored_review_outlives_the_rebuilding_of_its_table(tmp_path):
    decisions = (Decision(3, TAKE, TAKE, 0.25, 0.25, False),)
    with closing(sqlite3.connect(tmp_path / "durak.db")) as database, database:
        database.executescript((ROOT / "tests/data/format-3/durak.sql").read_text())
        key = database.execute("SELECT user_id, game_id FROM game_players").fetchone()
        stored = json.dumps({**json.loads(formats.DECISIONS.write(decisions)), "format": 3})
        database.execute("INSERT INTO reviews VALUES (?, ?, 0, 1, ?)", (*key, stored))

    async with open_store(f"sqlite:///{tmp_path}/durak.db") as store:
        assert (await store.review(*key)).review.decisions == decisions
