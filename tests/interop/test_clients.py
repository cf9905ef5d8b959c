"""Other people's GraphQL clients, against a real server."""

import json

import pytest
from gql import Client, GraphQLRequest
from gql.transport.httpx import HTTPXAsyncTransport
from gql.transport.websockets import WebsocketsTransport

from tests.api.access.signing import SECRET
from tests.docs.pages import block, blocks
from tests.interop.node import HERE, output_of, rest_of_output, started, typescript
from tests.support.client import TABLE_UPDATED, visitor
from tests.support.hosts import hosted
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import dealt_table, own_move
from tests.support.server import running_server

pytestmark = SQLITE_ONLY

LIBRARIES = [
    "apollo",
    "apollo by multipart",
    "apollo with persisted queries",
    "urql",
    "relay",
    "graphql-sse",
    "subscriptions-transport-ws",
]
UNHURRIED = {"MOVE_SECONDS": 200, "ADD_SECONDS": 200}
REPLAY = """query ($id: ID!) { replay(gameId: $id) {
  frames { events { __typename version ... on MovePlayed { seat timedOut move { kind card { code } } } } }
} }"""


def outline(event):
    move = event.get("move") or {}
    return (
        event["version"],
        event["__typename"],
        move and (event["seat"], move["kind"], (move["card"] or {}).get("code")),
    )


async def stored_events(anyone, table_id):
    game = (await anyone.table(table_id))["game"]
    frames = (await anyone.query(REPLAY, id=game["id"]))["replay"]["frames"]
    return [event for frame in frames for event in frame["events"]]


def assert_saw_each_event_once(updates, stored):
    versions = [update["table"]["version"] for update in updates]
    assert versions == sorted(versions)
    assert not any(update["eventsSkipped"] for update in updates)
    seen = [event for update in updates for event in update["events"] if event["__typename"] != "SeatTaken"]
    assert [outline(event) for event in seen] == [outline(event) for event in stored]
    assert seen[-1]["__typename"] == "GameEnded"


@pytest.fixture
async def ann_against_a_bot(serve):
    ann = await (await serve(BOT_DELAY_SECONDS=0, **UNHURRIED)).guest("Ann")
    table = await ann.do("tableCreate", name="Practice", maxPlayers=2, deckSize=24)
    await ann.do("botAdd", tableId=table["id"])
    return ann, table["id"]


@pytest.mark.node
async def test_the_graphql_http_audit_passes_every_check(anyone):
    results = json.loads(await output_of(*typescript(HERE / "audit.ts"), f"{anyone.url}/graphql"))

    assert [result for result in results if result["status"] != "ok"] == []
    assert len(results) == 61


@pytest.mark.node
@pytest.mark.parametrize("library", LIBRARIES)
async def test_a_javascript_client_plays_and_follows_a_game(ann_against_a_bot, library):
    ann, table_id = ann_against_a_bot

    seat = json.loads(
        await output_of(*typescript(HERE / "follow.ts"), library, f"{ann.url}/graphql", ann.token, table_id)
    )

    assert_saw_each_event_once(seat["updates"], await stored_events(ann, table_id))
    if "persisted" in library:
        assert seat["documentsSent"] == 2 < len(seat["accepted"])


async def test_gql_plays_and_follows_a_game_and_checks_its_documents_against_our_introspection(ann_against_a_bot):
    ann, table_id = ann_against_a_bot
    url = f"{ann.url}/graphql"
    over_socket = WebsocketsTransport(url.replace("http", "ws"), init_payload=ann.headers, connect_args={"proxy": None})
    over_http = HTTPXAsyncTransport(url, headers=ann.headers, trust_env=False, timeout=30)
    play = "mutation ($input: MovePlayInput!) { movePlay(input: $input) { version } }"
    updates, answered = [], 0

    async with (
        Client(transport=over_socket, fetch_schema_from_transport=True, execute_timeout=30) as socket,
        Client(transport=over_http, execute_timeout=30) as http,
    ):
        following = GraphQLRequest(TABLE_UPDATED, variable_values={"tableId": table_id, "afterVersion": 0})
        async for result in socket.subscribe(following):
            updates.append(result["tableUpdated"])
            table = updates[-1]["table"]
            if table["status"] == "FINISHED":
                break
            if table["version"] >= answered and (move := own_move(table)):
                reply = await http.execute(GraphQLRequest(play, variable_values={"input": move}))
                answered = reply["movePlay"]["version"] or answered

    assert_saw_each_event_once(updates, await stored_events(ann, table_id))


@pytest.mark.node
@pytest.mark.slow
async def test_six_graphql_ws_players_finish_a_transfer_game_through_a_dropped_socket_and_a_killed_server(tmp_path):
    async with running_server(tmp_path, **UNHURRIED) as server, visitor(server.url) as anyone:
        players = await anyone.guests(6)
        table_id = await dealt_table(players, variant="TRANSFER", deckSize=52)
        tokens = ",".join(player.token for player in players)

        async with started(*typescript(HERE / "six-players.ts"), f"{server.url}/graphql", table_id, tokens) as script:
            drop = json.loads(await script.stdout.readline() or await rest_of_output(script))
            await server.kill()
            await server.start()
            report = json.loads(await rest_of_output(script))
        stored = await stored_events(anyone, table_id)

    assert drop["resumed"]["events"][0]["version"] == drop["droppedAt"] + 1
    assert report["lostConnections"] >= len(players)
    for number, seat in enumerate(report["seats"]):
        assert_saw_each_event_once(seat["updates"], stored)
        moves = [event for event in stored if event["__typename"] == "MovePlayed" and event["seat"] == number]
        assert len(moves) == len(seat["accepted"])
        assert not any(move["timedOut"] for move in moves)


@pytest.mark.node
async def test_a_late_reply_to_the_documented_move_never_rolls_apollos_stock_cache_back(serve):
    anyone = await serve(**UNHURRIED)
    follow, documented = (block("api/README.md", "graphql", name) for name in ("subscription Follow", "mutation Play"))
    with_table = documented.replace("userErrors", "table { id version game { id phase } } userErrors")
    cases = []
    for play in (documented, with_table):
        players = await anyone.guests(2)
        table_id = await dealt_table(players)
        moves = {player.token: own_move(await player.table(table_id)) for player in players}
        attacker, defender = sorted(moves, key=lambda token: moves[token] is None)
        cases.append({"play": play, "move": moves[attacker], "attacker": attacker, "defender": defender})

    script = typescript(HERE / "apollo-late-move.ts")
    safe, unsafe = json.loads(await output_of(*script, f"{anyone.url}/graphql", follow, json.dumps(cases)))

    assert safe == {"replied": 3, "drawn": [2, 3, 4]}
    assert unsafe == {"replied": 3, "drawn": [2, 3, 4, 3]}


async def apollo_races(anyone, cache):
    ann, bob = await anyone.guests(2)
    table_id = await dealt_table([ann, bob])
    script = typescript(HERE / "apollo-races.ts")
    report = json.loads(await output_of(*script, cache, f"{ann.url}/graphql", table_id, ann.token, bob.token))
    return report, report["cached"]["table"], await ann.table(table_id)


@pytest.mark.node
async def test_the_documented_apollo_code_survives_late_replies_and_resent_variables(serve):
    assert (HERE / "apollo-cache.ts").read_text() in blocks("api/subscriptions.md", "ts")

    report, cached, latest = await apollo_races(await serve(**UNHURRIED), "documented")

    assert (cached["version"], cached["status"]) == (latest["version"], "FINISHED")
    assert (cached["game"]["version"], cached["game"]["phase"]) == (latest["version"], "OVER")
    details = report["details"]["table"]
    assert (details["version"], details["name"]) == (latest["version"], latest["name"])
    assert [message["text"] for message in details["messages"]["nodes"]] == ["Are you there?"]
    # Ann sits; Bob sits and the deal; his message; he leaves and the game ends. Contributions have no event.
    assert report["shown"] == [1, 2, 2, 3, 6, 6]
    assert report["received"] == [1, 2, 2, *report["shown"]]


@pytest.mark.node
async def test_apollos_stock_cache_does_go_back_on_a_late_reply(serve):
    _, cached, latest = await apollo_races(await serve(**UNHURRIED), "stock")

    assert cached["version"] < latest["version"]
    assert cached["game"]["phase"] != "OVER"


@pytest.mark.node
async def test_graphql_ws_and_graphql_sse_come_back_by_themselves_when_a_token_expires(serve):
    anyone = await serve(JWT_SECRET=SECRET)

    updates = json.loads(await output_of(*typescript(HERE / "renewal.ts"), f"{anyone.url}/graphql", SECRET))

    assert updates == {"socket": 2, "stream": 2}


@pytest.mark.node
@pytest.mark.parametrize(("options", "outcome"), [("stock", "gave up"), ("documented", "came back")])
async def test_graphql_ws_survives_stock_uvicorns_1011_only_with_the_documented_options(tmp_path, options, outcome):
    assert (HERE / "reconnecting.ts").read_text() in blocks("api/subscriptions.md", "ts")

    async with hosted("uvicorn", tmp_path, ws_ping_interval=0.5, ws_ping_timeout=0.5) as anyone:
        report = await output_of(*typescript(HERE / "asleep.ts"), options, f"{anyone.url}/graphql")

    assert json.loads(report) == [1011, outcome]
