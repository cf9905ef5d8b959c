"""Cost by the variables' values, the size of an answer, and replays of any length."""

import json
import re

import httpx
import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from strawberry.utils.await_maybe import await_maybe

from durak_online.api.access.rates import BUDGET
from durak_online.api.execution import cost
from durak_online.api.execution.executor import SlicedExecutor
from durak_online.api.execution.sliced_json import encode_in_steps
from durak_online.api.transport import framings
from tests.support.client import GraphQLErrors
from tests.support.limits import aliased, stop_the_clock, turns_of_the_loop
from tests.support.long_games import store_long_game
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import dealt_table, play_out

LONG = "x" * 250
EVENT_STREAM = {"Accept": "text/event-stream"}
BOTH_PATHS = pytest.mark.parametrize("fast_path", ["on", "off"])


def on_sqlite(test):
    for mark in SQLITE_ONLY:
        test = mark(test)
    return test


@on_sqlite
async def test_a_name_has_255_characters_and_text_may_have_more(anyone):
    assert await anyone.query(f"{{ {'a' * 255}: __typename }}") == {"a" * 255: "Query"}
    assert await anyone.query(f'{{ a: table(id: "\\"{LONG * 2}") {{ id }} b: table(id: """"{LONG * 2}""") {{ id }} }}')
    assert await anyone.query(f"{{ __typename }} # {LONG * 2}")

    name = "a" * 256
    for document in (
        f"{{ giftSections {{ gifts {{ {name}: id }} }} }}",
        f"query {name} {{ __typename }}",
        f"query (${name}: Boolean! = true) {{ __typename @skip(if: ${name}) }}",
        f"{{ ...{name} }} fragment {name} on Query {{ __typename }}",
        f'{{ table(id: "#\\\\") {{ {name}: id }} }}',
        f'{{ table(id: """ \\""" " """) {{ {name}: id }} }}',
        f'# "\n{{ {name}: __typename }}',
    ):
        with pytest.raises(GraphQLErrors, match="at most 255 characters"):
            await anyone.query(document)


@on_sqlite
async def test_cost_follows_the_variables(anyone):
    ann = await anyone.guest()
    games = "games(first: $n) { nodes { frames(first: $f) @include(if: $all) { hands { cards { code } } } } }"
    document = f"query ($n: Int! = 100, $f: Int, $all: Boolean! = true) {{ viewer {{ {games} }} }}"

    for variables in ({"n": 1}, {"n": 20, "f": 1}, {"all": False}):
        assert await ann.query(document, **variables) == {"viewer": {"games": {"nodes": []}}}
    for variables in ({}, {"n": 20}, {"n": 20, "f": None}, {"n": 2**31 - 1}):
        with pytest.raises(GraphQLErrors, match="limit is 150000"):
            await ann.query(document, **variables)


@on_sqlite
async def test_an_answer_reckoned_at_over_8_mb_is_refused_before_it_begins(anyone):
    codes = aliased(10, "code", LONG)
    hands = f"hands {{ cards {{ {codes} }} }}"

    result = await anyone.execute(f'{{ replay(gameId: "none") {{ frames {{ {hands} }} }} }}')

    assert "data" not in result and "at most 8000000 bytes" in result["errors"][0]["message"]


@BOTH_PATHS
async def test_an_answer_that_turns_out_too_large_is_given_up_half_way(serve, monkeypatch, fast_path):
    anyone = await serve(FAST_PATH=fast_path)
    game_id = await store_long_game(anyone.server, await anyone.guests(3), 4000)
    document = f"query ($id: ID!) {{ replay(gameId: $id) {{ frames {{ {aliased(10, 'phase', LONG)} }} }} }}"
    sizes, execute = [], SlicedExecutor.execute_operation

    async def watched(executor):
        result = await await_maybe(execute(executor))
        sizes.append(executor.size)
        return result

    monkeypatch.setattr(SlicedExecutor, "execute_operation", watched)
    result = await anyone.execute(document, {"id": game_id})

    assert result["data"] is None
    assert [error["extensions"]["code"] for error in result["errors"]] == ["BAD_REQUEST"]
    assert "at most 8000000 bytes" in result["errors"][0]["message"]
    assert cost.ANSWER_LIMIT < sizes[0] < cost.ANSWER_LIMIT + 10_000


@on_sqlite
@pytest.mark.usefixtures("eager_workers")
async def test_a_very_long_replay_opens_every_way_and_is_charged_by_its_length(anyone):
    ann, *_ = players = await anyone.guests(3)
    game_id = await store_long_game(anyone.server, players, 12_000)
    stop_the_clock(anyone.server)
    services = anyone.server.app.services
    frames = "frames(offset: $offset, first: $first) { phase hands { seat cards { code rank suit } } }"
    document = f"query ($id: ID!, $offset: Int, $first: Int) {{ replay(gameId: $id) {{ frameCount {frames} }} }}"

    (_, turns), answer = await turns_of_the_loop(services, document, id=game_id)
    whole = json.loads(answer)["data"]["replay"]
    assert len(answer) > cost.ANSWER_LIMIT and turns > 100
    assert whole["frameCount"] == len(whole["frames"]) == 12_000
    assert services.rates.requests.spent("") > BUDGET

    last = await anyone.query(document, id=game_id, offset=11_998, first=5)
    assert last["replay"]["frames"] == whole["frames"][-2:]
    assert services.rates.requests.spent("127.0.0.1") > BUDGET / 2
    page = await ann.query("{ viewer { games { nodes { id frameCount } } } }")
    assert page["viewer"]["games"]["nodes"] == [{"id": game_id, "frameCount": 12_000}]
    replay = await anyone.server.app.store.replay(game_id)
    frame = next(number for number in range(11_990, 12_000) if replay.steps[number + 1].move.card)
    asked = f"query ($id: ID!) {{ replayAdvice(gameId: $id, frame: {frame}) {{ kind }} }}"
    assert await players[replay.steps[frame + 1].seat].query(asked, id=game_id) == {"replayAdvice": {"kind": "ATTACK"}}


JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.just(msgspec.Raw(b'{"ready":[]}')),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=20,
)


@given(JSON_VALUES)
def test_encoding_in_steps_gives_the_same_json(value):
    assert encode_in_steps(value, lambda: None) == msgspec.json.encode(value)


@on_sqlite
async def test_a_long_replay_is_never_encoded_in_one_go_and_arrives_whole_by_every_transport(serve, monkeypatch):
    anyone = await serve(RATE_LIMITS="off")
    game_id = await store_long_game(anyone.server, await anyone.guests(3), 2000)
    document = f'{{ replay(gameId: "{game_id}") {{ frames {{ {aliased(2, "phase", LONG)} }} }} }}'
    sizes, encode = [], msgspec.json.encode

    def measured(value):
        sizes.append(len(text := encode(value)))
        return text

    monkeypatch.setattr(msgspec.json, "encode", measured)
    # One would come in mid-answer, if it could.
    monkeypatch.setattr(framings.SSE, "heartbeat_seconds", 0)
    posted = await anyone.query(document)
    async with anyone.raw_socket() as connection:
        await connection.send(json.dumps({"type": "connection_init"}))
        await connection.recv()
        await connection.send(json.dumps({"type": "subscribe", "id": "1", "payload": {"query": document}}))
        by_socket = json.loads(await connection.recv())["payload"]
    async with httpx.AsyncClient(trust_env=False, timeout=None) as http:
        streamed = await http.post(f"{anyone.url}/graphql", json={"query": document}, headers=EVENT_STREAM)

    [answer] = re.findall("^data: (.+)\r$", streamed.text, re.MULTILINE)
    assert json.loads(answer) == by_socket == {"data": posted}
    assert len(posted["replay"]["frames"]) == 2000 and len(answer) > 1_000_000 and max(sizes) < 10_000


@on_sqlite
async def test_frames_come_in_parts(anyone):
    players = await anyone.guests(2)
    game_id = (await play_out(players, await dealt_table(players, deckSize=24)))[0][0]["table"]["game"]["id"]
    frames = "frames(offset: $offset, first: $first) { events { version } }"
    document = f"query ($id: ID!, $offset: Int, $first: Int) {{ replay(gameId: $id) {{ frameCount {frames} }} }}"

    async def part(**variables):
        return (await anyone.query(document, id=game_id, **variables))["replay"]["frames"]

    whole = await part()
    assert (await anyone.query(document, id=game_id, first=0))["replay"] == {"frameCount": len(whole), "frames": []}
    assert await part(first=3) + await part(offset=3, first=2) + await part(offset=5, first=None) == whole
    assert await part(offset=2**31 - 1, first=2**31 - 1) == []
    for name in ("offset", "first"):
        with pytest.raises(GraphQLErrors) as failure:
            await part(**{name: -1})
        assert failure.value.errors[0]["extensions"] == {"code": "BAD_REQUEST", "field": name}
