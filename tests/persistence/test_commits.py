"""A commit is whole or absent, and conditional on what it started from."""

import asyncio

import pytest
from sqlalchemy import column, select, table

from durak_online.domain.features.chat import messages
from durak_online.domain.features.ratings.operations import NewRatings
from durak_online.domain.features.ratings.skills import skills_after
from durak_online.domain.game.rules import Rules
from durak_online.domain.runtime.ports import Conflict
from durak_online.domain.tables import seating
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.lobby import LobbyQuery
from durak_online.domain.tables.operations.commits import Commit, FinishedGame, IdempotencyKey, QuickTableMade, Receipt
from durak_online.domain.tables.policy import PUBLIC
from durak_online.domain.tables.replays import replay_of
from durak_online.persistence.database.database import BadStatement
from durak_online.persistence.database.statements import Query
from durak_online.persistence.store import open_store
from durak_online.persistence.stores.ratings import COUNT_GAME
from tests.support.random_games import at, person, random_changes, seated


def commit_of(*changes, **more):
    return Commit(changes, [2000.0] * len(changes), 1000.0, **more)


def opened_by(number, seed=None):
    return seating.open_table(person(number), "Room", Rules(), PUBLIC, at(1000.0, number if seed is None else seed))


def said(table, words, number=0):
    return messages.send_message(table, person(number), words, at(1001.0))


async def test_every_version_of_a_game_reads_back_as_it_was_written(store):
    changes = list(random_changes(Rules(deck_size=24, max_players=3), 5, leaves=0.02))

    for change in changes:
        await store.commit(commit_of(change))
        assert await store.table(change.table.id) == change.table

    table = changes[-1].table
    assert await store.events(table.id, 0, table.version) == [event for each in changes for event in each.events]
    assert await store.table(table.id, newer_than=table.version) is None


async def test_of_fifty_changes_from_one_version_exactly_one_is_stored(store):
    opening = opened_by(0)
    await store.commit(commit_of(opening))

    commits = (store.commit(commit_of(said(opening.table, str(number)))) for number in range(50))
    outcomes = await asyncio.gather(*commits, return_exceptions=True)

    assert [type(outcome) for outcome in outcomes if outcome] == [Conflict] * 49
    assert [message.text for message in await store.messages(opening.table.id, 9, 9)] == [str(outcomes.index(None))]


async def test_commits_that_arrive_together_share_a_transaction_and_a_conflict_fails_only_its_own(store):
    openings = [opened_by(number) for number in range(6)]
    before = store.database.commit_count
    await asyncio.gather(*(store.commit(commit_of(opening)) for opening in openings))
    assert store.database.commit_count == before + 1

    changes = [said(opening.table, "hi", number) for number, opening in enumerate(openings)]
    changes[3] = said(changes[3].table, "from a version that was never stored", 3)
    outcomes = await asyncio.gather(*(store.commit(commit_of(each)) for each in changes), return_exceptions=True)

    assert [isinstance(outcome, Conflict) for outcome in outcomes] == [False, False, False, True, False, False]
    versions = await store.versions([opening.table.id for opening in openings])
    assert [versions[opening.table.id] for opening in openings] == [2, 2, 2, 1, 2, 2]


async def test_a_second_seat_is_refused_unless_the_first_is_left_in_the_same_commit(store):
    first, second = opened_by(0), opened_by(0, seed=9)
    await store.commit(commit_of(first))

    with pytest.raises(Conflict):
        await store.commit(commit_of(second))
    assert await store.table(second.table.id) is None

    leaving = seating.leave(first.table, person(0), LeaveReason.MOVED, True, at(1001.0))
    await store.commit(commit_of(leaving, second))
    cards, total = await store.lobby(LobbyQuery(10))
    assert (await store.table_id_of(person(0).id), [card.id for card in cards], total) == (
        second.table.id,
        [second.table.id],
        1,
    )


async def test_quick_game_makes_no_table_if_it_has_made_another_since_it_looked(store):
    await store.commit(commit_of(opened_by(0), records=[QuickTableMade(0)]))

    with pytest.raises(Conflict):
        await store.commit(commit_of(opened_by(1), records=[QuickTableMade(0)]))
    await store.commit(commit_of(opened_by(1), records=[QuickTableMade(await store.quick_tables_made())]))
    assert await store.quick_tables_made() == 2


async def test_a_used_key_takes_its_whole_commit_down_with_it(store):
    opening, key = opened_by(0), IdempotencyKey(person(0).id, "k", "purpose")
    await store.commit(commit_of(opening, key=key))

    with pytest.raises(Conflict):
        await store.commit(commit_of(said(opening.table, "hi"), key=key))

    assert await store.receipt(key) == Receipt("purpose", opening.table.id, 0)
    assert (await store.table(opening.table.id), await store.messages(opening.table.id, 9, 9)) == (opening.table, [])


async def test_a_game_is_rated_once_and_never_from_ratings_that_have_moved(store):
    ids = [person(0).id, person(1).id]
    unrated = await store.player_records(ids)

    async def finish(seed, player_records):
        changes = seated(Rules(max_players=2), seed=seed)
        for change in changes:
            await store.commit(commit_of(change))
        end = seating.unseat(changes[-1].table, changes[-1].table.seats, LeaveReason.LEFT, at(1001.0 + seed))
        replay = replay_of(end.table, end.table.match, [*changes[-1].events, *end.events[:2]])
        ratings = NewRatings(end.table.match, skills_after(replay.players, player_records, 1000.0), True)
        return commit_of(end, records=[FinishedGame(replay), ratings])

    first = await finish(1, unrated)
    await store.commit(first)
    rated = await store.player_records(ids)
    stale = await finish(2, unrated)

    for refused in (first, stale):
        with pytest.raises(Conflict):
            await store.commit(refused)
    assert await store.player_records(ids) == rated
    assert [(each.skill.rated_games, each.played, each.lost) for each in rated.values()] == [(1, 1, 1), (1, 1, 0)]
    assert await store.replay(stale.records[0].replay.id) is None


async def test_fifty_increments_from_two_connections_are_all_kept(store, database_url):
    increment = COUNT_GAME, {"id": person(0).id, "played": 1, "lost": 0, "first_places": 0, "draws": 0}

    async def count_up(database):
        for _ in range(25):
            await database.write(increment)

    async with open_store(database_url) as other:
        await asyncio.gather(count_up(store.database), count_up(other.database))

    assert (await store.player_records([person(0).id]))[person(0).id].played == 50


async def test_foreign_keys_are_enforced(store):
    with pytest.raises(BadStatement, match=r"(?i)foreign key"):
        await store.move_read_marker("no such table", person(0).id, 1)


async def test_sqlite_syncs_every_commit_through_its_log(tmp_path):
    async with open_store(f"sqlite:///{tmp_path}/durak.db") as store:
        settings = [
            (await store.database.read(Query(select(column(name)).select_from(table(f"pragma_{name}")))))[0][0]
            for name in ("journal_mode", "synchronous")
        ]

    assert settings == ["wal", 2]
