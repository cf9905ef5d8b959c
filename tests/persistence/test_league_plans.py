"""A league's standings and each way of finding games go by indexes, so that they cost the same as history grows."""

import itertools
import re

from sqlalchemy.ext.asyncio import create_async_engine

from durak_online.persistence.stores.matches import LEAGUE, _games_by

PARAMETERS = {"external_ref": "7", "league": "7", "user_id": "7", "since": 10.0, "until": 1e9, "limit": 21}
GAMES = "WITH RECURSIVE each (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM each WHERE n < 4000) SELECT {} FROM each"
# A league is a small part of the history, or else reading it all would rightly be cheaper.
ROWS = {
    "users (id, name, is_guest, is_muted, is_banned, is_erased, track_count, played, lost, rated_games)": (
        "'' || n, '', true, false, false, false, 0, 0, 0, 0"
    ),
    "games (id, replay)": "'' || n, ''",
    "game_players (user_id, ended_at, game_id)": "'' || (n % 400 + 1), n, '' || n",
    "game_labels (game_id, ended_at, external_ref, league)": "'' || n, n, '' || n, '' || (n % 2000)",
    "league_points (game_id, user_id, points)": "'' || n, '' || (n % 400 + 1), 50",
}
WHOLE_TABLE = re.compile(r"(?:SCAN|Seq Scan on) (?:game_labels|game_players|league_points|users)\b")


def queries():
    """Yields each query, with the parameters of its cursor."""
    yield from ((LEAGUE.first, {}), (LEAGUE.later, {"after_0": -50, "after_1": 1, "after_2": "7"}))
    for labels, has_user in itertools.product(
        [(), ("external_ref",), ("league",), ("external_ref", "league")], [False, True]
    ):
        pages = _games_by(labels, has_user)
        yield from ((pages.first, {}), (pages.later, {"after_0": 3000.0, "after_1": "3000"}))


async def test_no_filter_reads_a_whole_table(store):
    backend = store.database.backend
    engine = create_async_engine(backend.dialect, async_creator=backend.connect, isolation_level="AUTOCOMMIT")
    explain = "EXPLAIN QUERY PLAN" if engine.dialect.name == "sqlite" else "EXPLAIN"
    plans = {}
    async with engine.connect() as connection:
        for table, values in ROWS.items():
            await connection.exec_driver_sql(f"INSERT INTO {table} {GAMES.format(values)}")
        await connection.exec_driver_sql("ANALYZE")
        for query, cursor in queries():
            compiled = query.compiled(engine.dialect)
            steps = await connection.exec_driver_sql(
                f"{explain} {compiled.sql}", compiled.arguments(PARAMETERS | cursor)
            )
            plans[compiled.sql] = "\n".join(step[-1] for step in steps)
    await engine.dispose()

    assert len(plans) == 18
    for plan in plans.values():
        assert "INDEX" in plan.upper() and not WHOLE_TABLE.search(plan), plan
