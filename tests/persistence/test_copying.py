"""`durak copy` takes the present format's whole sample to PostgreSQL."""

import json
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from durak_online.persistence.store import SqlStore
from tests.persistence.record_format import FOLDER
from tests.support.client import visitor
from tests.support.server import embedded_server
from tests.support.site import KEY
from tests.web.commands.command import durak


@pytest.mark.postgres
async def test_tournaments_leagues_moderators_and_bots_answer_the_same_after_a_copy(tmp_path, postgres, monkeypatch):
    target, saved = postgres.new_database(), json.loads((FOLDER / "answers.json").read_bytes())
    with closing(sqlite3.connect(tmp_path / "durak.db")) as database:
        database.executescript((FOLDER / "durak.sql").read_text(encoding="utf-8"))
        [(stored_at,)] = database.execute("SELECT beat_at FROM heartbeat")
        for table in ("tournaments", "entrants", "game_labels", "league_points", "moderation_actions"):
            assert database.execute(f"SELECT * FROM {table}").fetchone()

    assert (
        "Copied and checked" in (await durak("copy", target, DATABASE_URL=f"sqlite:///{tmp_path}/durak.db")).success()
    )

    # As time passes, the server rightly restarts clocks and prunes.
    monkeypatch.setattr(SqlStore, "heartbeat", AsyncMock(return_value=(stored_at, 0.0, 0)))
    async with embedded_server(DATABASE_URL=target, SERVICE_KEYS=KEY) as server, visitor(server.url) as anyone:
        for asked in saved["requests"]:
            assert await anyone.but(token=asked["token"]).execute(asked["query"]) == asked["answer"]
