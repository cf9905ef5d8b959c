"""The last release itself, before this one and beside it."""

import asyncio
from contextlib import asynccontextmanager, suppress

import pytest

from benchmarks.release import unpack_release
from durak_online.persistence.backend import DatabaseInUse
from durak_online.persistence.database import Database, backend_for
from tests.persistence.sample import STILL, make_a_move, store_a_sample
from tests.support.client import GraphQLErrors, visitor
from tests.support.playing import dealt_table, play_out
from tests.support.server import ServerProcess
from tests.support.waiting import eventually

pytestmark = pytest.mark.release


@pytest.fixture
def release(tmp_path, tmp_path_factory, database_url):
    """`async with release() as anyone:`"""

    @asynccontextmanager
    async def start(**settings):
        server = ServerProcess(tmp_path, DATABASE_URL=database_url, **STILL, **settings)
        server.more_environment = {"PYTHONPATH": str(unpack_release(tmp_path_factory.getbasetemp()))}
        try:
            await server.start()
            async with visitor(server.url) as anyone:
                yield anyone
        finally:
            await server.kill()

    return start


async def moves_in_replay(players, table_id):
    game_id = (await play_out(players, table_id))[0][-1]["table"]["game"]["id"]
    query = "query ($id: ID!) { replay(gameId: $id) { frames { phase events { __typename version } } } }"
    frames = (await players[0].query(query, id=game_id))["replay"]["frames"]
    assert frames[-1]["phase"] == "OVER"
    return [event["version"] for frame in frames for event in frame["events"] if event["__typename"] == "MovePlayed"]


async def test_its_database_is_left_alone_while_it_serves_and_then_opens_whole(release, serve, database_url):
    async def is_refused(role):
        with pytest.raises(DatabaseInUse, match="earlier release" if role == "command" else "Another server"):
            async with Database(backend_for(database_url)).opened(role):
                pass

    async with release() as anyone:
        saved = await store_a_sample(anyone)
        await is_refused("lone node")
        # Had the node migrated it, the command would have had no need of a claim.
        await is_refused("command")

    anyone = await serve(**STILL)
    for asked in saved["requests"]:
        assert await anyone.but(token=asked["token"]).execute(asked["query"]) == asked["answer"]
    players = [anyone.but(token=token) for token in saved["game"]["tokens"]]
    assert len(await moves_in_replay(players, saved["game"]["tableId"])) > 3


@pytest.mark.postgres
@pytest.mark.redis
@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_node_of_it_that_runs_beside_a_new_one_loses_nothing(release, serve, redis):
    async with release(BROADCAST_URL=redis.url) as old:
        at_old = await old.guests(2)
        table_id = await dealt_table(at_old, deckSize=24)
        moves, said = [(await make_a_move(at_old, table_id))["version"]], []

        async def chat_throughout():
            while not starting.done():
                sent = await at_old[0].execute(
                    "mutation ($id: ID!, $text: String!) { messageSend(tableId: $id, text: $text) { message { id } } }",
                    {"id": table_id, "text": f"Message {len(said)}"},
                )
                if "errors" not in sent:
                    said.append(sent["data"]["messageSend"]["message"]["id"])

        starting = asyncio.create_task(serve(BROADCAST_URL=redis.url, **STILL))
        await chat_throughout()
        new = await starting
        at_new = [player.but(url=new.url) for player in at_old]

        async def sign_in():
            # It takes a migration for an outage, of a second or so.
            with suppress(GraphQLErrors):
                return await old.guest("Late")

        latecomer = await eventually(sign_in)
        late_table = await latecomer.do("tableCreate", name="Made by the old node")

        moves.append((await make_a_move(at_new, table_id))["version"])
        # It cannot read the table now, and must not write the one that it remembers.
        with pytest.raises(GraphQLErrors):
            await at_old[1].do("messageSend", tableId=table_id, text="Too late")

        assert (await latecomer.but(url=new.url).table(late_table["id"]))["seats"] == late_table["seats"]
        stored = await new.server.app.store.messages(table_id, 2**31 - 1, 10_000)
        assert said
        assert set(said) <= {message.id for message in stored}
        assert "Too late" not in {message.text for message in stored}
        assert set(moves) <= set(await moves_in_replay(at_new, table_id))
