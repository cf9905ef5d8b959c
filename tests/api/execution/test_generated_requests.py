"""Requests generated from the schema, against a server that has something to show."""

import json
import re
from collections import deque
from contextlib import aclosing
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from graphql import Executor, Visitor, parse, print_ast, visit
from graphql.language import ast
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from hypothesis_graphql import mutations, queries

from durak_online.api.errors import InvalidRequest
from durak_online.api.execution.fast.plans import DocumentPlans
from durak_online.api.execution.operation import Execution, error_list
from durak_online.api.execution.requests import GraphQLRequest
from durak_online.api.schema.root import core_schema
from durak_online.domain.features.gifts.catalogue import GIFTS
from tests.support.marks import sqlite_only
from tests.support.playing import dealt_table, play_out
from tests.support.server import ROOT, context_for

SDL = (ROOT / "schema.graphql").read_text()
# hypothesis-graphql makes no subscriptions, so their root stands in as the query root.
SUBSCRIPTION_SDL = SDL + "\nschema { query: Subscription }"
ID_ARGUMENTS = {"id": "tables", "tableId": "tables", "gameId": "games", "userId": "users", "toUserId": "users"}
ENDS_A_TOKEN = re.compile("guestSignOut|viewerErase")


def examples(strategy, count):
    found = []

    @given(strategy)
    @settings(max_examples=count, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    def collect(document):
        found.append(document)

    collect()
    return list(dict.fromkeys(found))


@pytest.fixture(scope="module", params=[1, pytest.param(5, marks=pytest.mark.slow)], ids=["few", "many"])
def scale(request):
    return request.param


@pytest.fixture(scope="module")
def documents(scale):
    return {
        "query": examples(queries(SDL), 30 * scale),
        "mutation": examples(mutations(SDL), 30 * scale),
        "subscription": examples(queries(SUBSCRIPTION_SDL, fields=["tableUpdated"]), 12 * scale)
        + examples(queries(SUBSCRIPTION_SDL, fields=["lobbyUpdated"]), 3 * scale),
    }


@pytest.fixture
async def world(serve):
    """A finished, rated game with a gift and a message at one table, and a game in progress at another."""
    anyone = await serve(MOVE_SECONDS=3600, IDLE_SEAT_SECONDS=3600, BOT_DELAY_SECONDS=3600)
    players = await anyone.guests(4)
    finished, live = await dealt_table(players[:2], deckSize=24), await dealt_table(players[2:])
    await players[0].do("giftSend", tableId=finished, toUserId=players[1].id, giftId=next(iter(GIFTS)))
    await players[1].do("messageSend", tableId=finished, text="Привет")
    await players[0].do("trackAdd", title="Song", url="https://example.com/song.mp3")
    game_id = (await play_out(players[:2], finished))[0][0]["table"]["game"]["id"]
    anyone.players = players
    anyone.ids = {"tables": [finished, live], "games": [game_id], "users": [player.id for player in players]}
    return anyone


class Varied(Visitor):
    """Puts real ids into most arguments, and adds what the generator never writes: fragments and directives."""

    def __init__(self, ids, rng):
        super().__init__()
        self.ids, self.rng = ids, rng

    def leave_argument(self, node, *_):
        name = node.name.value
        if self.rng.random() < 0.15:
            return None
        if name in ID_ARGUMENTS:
            return replace(node, value=ast.StringValueNode(value=self.rng.choice(self.ids[ID_ARGUMENTS[name]])))
        if name in ("first", "last", "afterVersion", "frame", "upTo"):
            return replace(node, value=ast.IntValueNode(value=str(self.rng.randrange(4))))
        return replace(node, value=ast.NullValueNode()) if name in ("after", "before", "filter") else None

    leave_object_field = leave_argument

    def leave_field(self, node, _key, _parent, _path, ancestors):
        is_root = not any(isinstance(each, ast.FieldNode) for each in ancestors)
        node = replace(node, alias=ast.NameNode(value=f"a{self.rng.randrange(10**9)}")) if node.arguments else node
        if is_root or self.rng.random() < 0.7:
            return node
        directive = self.rng.choice(["@skip(if: $flag)", "@include(if: $flag)"])
        field = print_ast(node)
        shape = self.rng.choice(
            [f"... {directive} {{ {field} }}", f"... {{ {field} ... {directive} {{ __typename {field} }} }}"]
        )
        return parse(f"{{ {shape} }}").definitions[0].selection_set.selections[0]


def varied(kind, document, ids, rng, root_count=4):
    [operation] = visit(parse(document), Varied(ids, rng)).definitions
    roots = operation.selection_set.selections[: 1 if kind == "subscription" else root_count]
    body = "\n".join(print_ast(root) for root in roots)
    root_type = kind.capitalize()
    return (
        f"{kind} {'($flag: Boolean!)' if '$flag' in body else ''} {{ ...All }} fragment All on {root_type} {{ {body} }}"
    )


def comparable(answer):
    """Fields keep their order. Errors come in the order in which concurrent reads end, so they are sorted."""
    parts = json.loads(answer, object_pairs_hook=list)
    return [(name, sorted(part, key=str) if name == "errors" else part) for name, part in parts]


async def outcome(execution, app, client, document, flag):
    context = context_for(app.services)
    context.caller = await app.services.authentication.caller(client.headers.get("Authorization"))
    try:
        operation = await execution.prepare(GraphQLRequest(document, {"flag": flag}), context)
        if not document.startswith("subscription"):
            return comparable(await operation.result())
        async with aclosing(operation.updates()) as updates:
            return comparable(await anext(updates))
    except InvalidRequest as failure:
        return error_list(failure.errors, context)


async def test_no_request_gives_an_internal_error(world, documents, scale):
    rng, answered = Random(1), 0
    for kind, generated in documents.items():
        for document in generated:
            client = rng.choice([world, *world.players, *world.players])
            text = varied(kind, document, world.ids, rng)
            if ENDS_A_TOKEN.search(document):
                # A spare guest, over HTTP alone, since their socket would rightly close.
                assert "INTERNAL" not in str((await (await world.guest()).execute(document)).get("errors")), document
                continue
            async with client.socket() as socket:
                results = [await socket.execute(text, {"flag": True})]
            if kind != "subscription":
                results.append(await client.execute(document))
            answered += bool(results[0].get("data"))
            assert "INTERNAL" not in [
                error["extensions"]["code"] for each in results for error in each.get("errors", [])
            ], text

    assert answered > (20 if scale == 1 else 150)


@sqlite_only
async def test_the_fast_path_and_the_stock_executor_agree_errors_included(world, documents, scale, monkeypatch):
    app, rng = world.server.app, Random(2)
    fast, stock = Execution(fast=True), Execution(fast=False)
    now = app.node.clock.now()
    monkeypatch.setattr(app.node.clock, "now", lambda: now)
    results = []

    for kind in ("query", "subscription"):
        for document in documents[kind]:
            # The strong bot's advice and a review's progress would differ between any two runs.
            if re.search("replayAdvice|replayReview", text := varied(kind, document, world.ids, rng)):
                continue
            for client, flag in ((world.players[0], True), (world.players[2], False), (world, True)):
                results.append(await outcome(stock, app, client, text, flag))
                assert await outcome(fast, app, client, text, flag) == results[-1], text

    with_errors = sum("extensions" in str(result) for result in results)
    assert 6 * scale < with_errors < len(results) - 30 * scale


@sqlite_only
async def test_they_agree_on_mutations_too(world, documents, monkeypatch):
    """A mutation cannot run twice, so the second executor is handed the answers that the first one got."""
    app, rng, answers = world.server.app, Random(3), deque()
    fast, stock = Execution(fast=True), Execution(fast=False)

    resolvers = [(field, field.resolve) for field in core_schema.mutation_type.fields.values()]

    async def recorded(resolve, *arguments, **named):
        answers.append(await resolve(*arguments, **named))
        return answers[-1]

    async def replayed(resolve, *arguments, **named):
        # With no answer, the first call was refused before it changed anything, and so will this be.
        return answers.popleft() if answers else await resolve(*arguments, **named)

    def answer_with(function):
        for field, resolve in resolvers:
            monkeypatch.setattr(field, "resolve", partial(function, resolve))

    for document in documents["mutation"]:
        # One field at a time, so that what it reads afterwards is the same for both.
        text = varied("mutation", document, world.ids, rng, root_count=1)
        if "guestSignIn" in text or ENDS_A_TOKEN.search(text):
            continue
        client = rng.choice(world.players)
        answer_with(recorded)
        expected = await outcome(stock, app, client, text, True)
        answer_with(replayed)
        assert await outcome(fast, app, client, text, True) == expected, text


VALUES = st.sampled_from([None, True, 0, 36, 2**31, 1.5, 2.0, "", "PASS", "CLASSIC", "\ud800", [], ["PASS"], {}])


def inputs(right):
    """Mostly `right`, with some fields missing, wrong or unknown."""
    changes = st.dictionaries(st.sampled_from([*right, "unknown"]), VALUES, max_size=1)
    dropped = st.sets(st.sampled_from(list(right)), max_size=1)
    return st.builds(lambda new, gone: {k: v for k, v in {**right, **new}.items() if k not in gone}, changes, dropped)


MOVE = {"tableId": "t", "kind": "PASS", "card": "7S", "seenVersion": 1}
ROOM = {"name": "Room", "variant": "TRANSFER", "deckSize": 24}
RIGHT_VARIABLES = {"move": MOVE, "room": ROOM, "level": "EASY", "id": "t", "key": "k"}
WITH_VARIABLES = parse("""mutation (
  $move: MovePlayInput!, $room: TableCreateInput, $level: BotLevel = NORMAL, $id: ID!, $key: String
) { __typename }""")
PLANS = DocumentPlans(core_schema, WITH_VARIABLES)


@given(
    st.builds(
        lambda rest, move, room: {"move": move, "room": room, **rest},
        inputs({"level": "EASY", "id": "t", "key": "k"}),
        inputs(MOVE),
        st.none() | inputs(ROOM),
    )
)
@settings(max_examples=600)
def test_they_read_variables_alike(variables):
    def read(built):
        return [error.formatted for error in built] if isinstance(built, list) else built.variable_values.coerced

    # The first good request is what sets the fast reader up.
    PLANS.executor(None, None, RIGHT_VARIABLES, None)

    fast = PLANS.executor(None, None, variables, None)
    assert read(fast) == read(Executor.build(core_schema, WITH_VARIABLES, None, None, variables))
