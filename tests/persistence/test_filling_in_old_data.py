"""The fifth migration works out what earlier formats kept only inside their records."""

import json
from math import inf

import pytest
from sqlalchemy import select

from durak_online.domain.features.matches.leagues import GameFilter, Period
from durak_online.persistence.database.statements import Query
from durak_online.persistence.models import MessageRow, TableRow, table_of
from tests.persistence.old_databases import dump_of, upgraded

# It is what the migration looks for, as a user might type it.
MISLEADING_NAME = (
    """UPDATE tables SET snapshot = json_set(snapshot, '$.value.name', '"is_recorded":false,"chat_read_by":');"""
)
RECORDED_GAME = "(SELECT game_id FROM game_players)"


@pytest.fixture
def starts_migrated():
    return False


def slow(*formats):
    return [pytest.param(each, marks=pytest.mark.slow) for each in formats]


def made_private(stored_format):
    policy = """'$.value.policy', json('{"is_listed":false,"chat_read_by":"SEATED"}')"""
    change = policy if stored_format > 2 else "'$.value.is_private', json('true')"
    return f"UPDATE tables SET snapshot = json_set(snapshot, {change});"


def labelled_in_an_event(stored_format):
    value = {"type": "SiteNotice", "kind": "game_ended", "user_ids": [], "external_ref": "round 1"}
    notice = json.dumps({"format": stored_format, "value": value})
    return f"""INSERT INTO outbox (id, at, notice, for_site, attempts)
        VALUES ('told', 0, json_set('{notice}', '$.value.game_id', {RECORDED_GAME}), true, 0);"""


def labelled_at_its_table(stored_format):
    invitation = {"created_by": None, "party": [], "expires_at": 0, "external_ref": "round 1", "is_over": True}
    text = json.dumps(invitation | ({"seat_numbers": {}} if stored_format > 2 else {"declined": [], "played": []}))
    return f"""UPDATE tables SET snapshot = json_set(snapshot, '$.value.invitation', json('{text}'))
        WHERE json_extract(snapshot, '$.value.match.id') = {RECORDED_GAME};
        INSERT INTO invitations (table_id, user_id, is_pending, created_at, expires_at)
        SELECT id, (SELECT id FROM users), false, 0, 0 FROM tables;"""


async def rows_of(store, row):
    return await store.database.read(Query(select(table_of(row))))


@pytest.mark.parametrize("is_private", [False, True], ids=["public", "private"])
@pytest.mark.parametrize("stored_format", [*slow(1, 2, 3), 4])
async def test_practice_tables_and_public_messages_are_marked(database_url, stored_format, is_private):
    dump = dump_of(stored_format) + (made_private(stored_format) if is_private else MISLEADING_NAME)
    async with upgraded(database_url, dump) as store:
        marked = {row.id: row.is_practice for row in await rows_of(store, TableRow)}

        assert marked == {each: not (await store.table(each)).policy.is_recorded for each in marked}
        assert any(marked.values()) == (stored_format == 4 and not is_private)
        assert {row.is_public for row in await rows_of(store, MessageRow)} == {not is_private}


@pytest.mark.parametrize("labelled", [labelled_in_an_event, labelled_at_its_table])
@pytest.mark.parametrize("stored_format", [*slow(2, 3), 4])
async def test_a_finished_game_is_found_by_the_reference_that_it_had(database_url, stored_format, labelled):
    async with upgraded(database_url, dump_of(stored_format) + labelled(stored_format)) as store:
        [game] = await store.all_replays(None, 9)

        for period, found in ((Period(game.ended_at, inf), [game]), (Period(-inf, game.ended_at), [])):
            assert await store.games_matching(GameFilter(period, "round 1", None, None), None, 9) == found
