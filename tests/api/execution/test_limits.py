"""Each limit gives a clear refusal, on HTTP and on a socket alike."""

import asyncio
import json

import pytest
from graphql import get_introspection_query

from durak_online.api.access.rates import Rate, RateLimits
from durak_online.api.errors import CodedError
from durak_online.api.execution.documents import LOCATED_LINES
from durak_online.api.transport.websocket import SUBSCRIPTION_LIMIT
from durak_online.web.serving.http_protocol import HEAD_LIMIT
from tests.support.client import GraphQLErrors
from tests.support.limits import aliased, stop_the_clock

LOBBY = "subscription { lobbyUpdated { totalCount } }"
TYPE_AT_DEPTH = '{ __type(name: "Card") { %s name %s } }'
FRAMES = "{ frames { hands { cards { code rank suit } } } }"
DOUBLING = " ".join(f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }}" for n in range(40))


@pytest.fixture(params=["http", "socket"])
async def caller(request, anyone):
    if request.param == "http":
        yield anyone
    else:
        async with anyone.socket() as socket:
            yield socket


async def test_documents_past_a_limit_are_refused_by_name(caller):
    for document, words in [
        (TYPE_AT_DEPTH % ("ofType {" * 14, "}" * 14), "more than 15 fields deep"),
        ("{ a " * 1900 + "}" * 1900, "nested"),
        ("{ " + "viewer { id } " * 1000 + "}", "4000 tokens"),
        ("{ " + "__typename " * 2000 + "}", "selected more than 50 times"),
        (f"{{ ...F0 }} {DOUBLING} fragment F40 on Query {{ __typename }}", "more than 50 times"),
        (f"{{ viewer {{ games(first: 100) {{ nodes {FRAMES} }} }} }}", "limit is 150000"),
        ("{ " + " ".join(f"t{n}: tables {{ totalCount }}" for n in range(100)) + " }", "limit is 150000"),
        (f"{{ viewer {{ {aliased(11, 'id')} }} }}", "copy `viewer.id` more than 10 times"),
        (f"{{ {aliased(4, '__schema { ...F }')} }} fragment F on __Schema {{ {aliased(3, 'description')} }}", "copy"),
        (f'{{ table(id: "t") {{ {aliased(40, "messages(last: 100) { nodes { text } }")} }} }}', "limit is 150000"),
        ("{ viewer { nickname } }", "Cannot query field 'nickname'"),
        ("{ viewer {", "Syntax Error"),
    ]:
        with pytest.raises(GraphQLErrors, match=words) as failure:
            await caller.query(document)
        assert failure.value.code == "BAD_REQUEST"


async def test_introspection_and_documents_at_the_limits_pass(caller):
    introspection = get_introspection_query(specified_by_url=True, input_value_deprecation=True)

    assert len((await caller.query(introspection))["__schema"]["types"]) > 70
    assert await caller.query(TYPE_AT_DEPTH % ("ofType {" * 13, "}" * 13)) == {"__type": {"ofType": None}}


async def test_a_null_variable_in_a_required_place_is_one_error_and_not_one_for_each_object(caller):
    document = "query ($a: Boolean = true) { __schema { types { ofType { kind } fields { name @skip(if: $a) } } } }"

    [error] = (await caller.execute(document, {"a": None}))["errors"]

    assert (error["message"], error["extensions"]["code"]) == (
        "Variable '$a' is used where null is not allowed.",
        "BAD_REQUEST",
    )
    assert await caller.query(document)


async def test_errors_have_locations_unless_there_are_too_many_lines_to_count(caller):
    [located] = (await caller.execute("\n" * (LOCATED_LINES - 1) + "{ nothing }"))["errors"]
    [unlocated] = (await caller.execute("\r" * LOCATED_LINES + "{ nothing }"))["errors"]

    assert located["locations"] == [{"line": LOCATED_LINES, "column": 3}]
    assert unlocated == {"message": located["message"], "extensions": {"code": "BAD_REQUEST"}}


async def test_headers_that_go_on_past_their_limit_are_refused(anyone):
    reader, writer = await asyncio.open_connection(*anyone.url.removeprefix("http://").split(":"))
    writer.write(b"GET /healthz HTTP/1.1\r\nPadding: ".ljust(HEAD_LIMIT + 1, b"a"))

    answer = await reader.read()
    writer.close()

    assert answer.startswith(b"HTTP/1.1 400") and answer.endswith(b"headers are at most 131072 bytes.")


async def test_a_subscription_is_held_to_the_same_limits_and_told_of_a_syntax_error(anyone):
    aliases = " ".join(f"n{n}: nodes {{ seated {{ rating }} }}" for n in range(10))
    async with anyone.socket() as socket:
        for document in (f"subscription {{ lobbyUpdated(first: 100) {{ {aliases} }} }}", "subscription {"):
            # Twice, since a cache is what hid the error in stock Strawberry.
            for _ in range(2):
                with pytest.raises(GraphQLErrors) as failure:
                    await anext(await socket.subscribe(document))
                assert failure.value.code == "BAD_REQUEST"


async def test_a_body_or_a_message_over_64_kib_is_refused(anyone):
    def padded(size, message):
        text = json.dumps(message)
        return text + " " * (size - len(text))

    request = {"query": "{ __typename }"}
    for size, status in ((65_536, 200), (65_537, 413)):
        headers = {"Content-Type": "application/json"}
        response = await anyone.http.post(f"{anyone.url}/graphql", content=padded(size, request), headers=headers)
        assert response.status_code == status
    async with anyone.socket() as socket:
        await socket.connection.send(padded(65_536, {"type": "pong"}))
        assert await socket.query("{ __typename }")
        await socket.connection.send(padded(65_537, {"type": "pong"}))
        assert await socket.close_code() == 1009


async def test_a_socket_has_twenty_subscriptions_and_can_still_ask(anyone):
    async with anyone.socket() as socket:
        streams = [await socket.subscribe(LOBBY) for _ in range(SUBSCRIPTION_LIMIT + 1)]
        with pytest.raises(GraphQLErrors, match="at most 20 subscriptions"):
            await anext(streams.pop())
        assert await asyncio.gather(*(anext(stream) for stream in streams)) == [{"totalCount": 0}] * 20
        assert await socket.query("{ __typename }")

        await streams[0].stop()
        assert await anext(await socket.subscribe(LOBBY)) == {"totalCount": 0}


async def test_rates_hold_across_aliases_and_transports(serve):
    anyone = await serve(RATE_LIMITS="on")
    stop_the_clock(anyone.server)
    ann, bob, cat, dan = await anyone.guests(4)
    table_id = (await ann.do("tableCreate", name="Room", maxPlayers=6))["id"]
    await bob.do("tableJoin", tableId=table_id)
    gift_id = (await anyone.query("{ giftSections { gifts { id } } }"))["giftSections"][0]["gifts"][0]["id"]

    for client, operation, field, allowed, seconds in [
        (ann, "mutation", f'messageSend(tableId: "{table_id}", text: "hi")', 5, 5),
        (bob, "mutation", f'giftSend(tableId: "{table_id}", toUserId: "{ann.id}", giftId: "{gift_id}")', 5, 5),
        (cat, "mutation", 'styleUpdate(colorId: "blue")', 20, 1),
        (anyone, "mutation", 'guestSignIn(name: "Another")', 60 - 4, 60),
        (dan, "query", 'replayAdvice(gameId: "none", frame: 0)', 20, 60),
    ]:
        calls = " ".join(f"a{n}: {field} {{ __typename }}" for n in range(allowed))
        assert "RATE_LIMITED" not in json.dumps(await client.execute(f"{operation} {{ {calls} }}"))
        async with client.socket() as socket:
            [error] = (await socket.execute(f"{operation} {{ {field} {{ __typename }} }}"))["errors"]
        assert error["extensions"] == {"code": "RATE_LIMITED", "retryAfter": seconds}


def test_a_rate_is_a_sliding_window():
    now = 0.0
    limits = RateLimits(lambda: now, enabled=True)
    for now in (0.0, 1.0, 2.0, 3.0, 4.0):  # noqa: B007
        limits.spend(Rate.MESSAGES, "ann")

    with pytest.raises(CodedError) as refused:
        limits.spend(Rate.MESSAGES, "ann")
    now += refused.value.extensions["retryAfter"]

    limits.spend(Rate.MESSAGES, "ann")
    assert now == 5.0
