"""What mobile clients use by default: the older subprotocol, multipart subscriptions and persisted queries."""

import asyncio
import hashlib
import json
from contextlib import asynccontextmanager

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from durak_online.api.transport import framings, older_websocket, persisted
from durak_online.api.transport.websocket import SUBSCRIPTION_LIMIT
from tests.support.marks import SQLITE_ONLY

pytestmark = SQLITE_ONLY

LOBBY = "subscription { lobbyUpdated { totalCount } }"
VIEWER = "{ viewer { id } }"
# As Apollo iOS sends it.
MULTIPART = {"Accept": "multipart/mixed;subscriptionSpec=1.0,application/graphql-response+json,application/json"}


@asynccontextmanager
async def speaking(client, *subprotocols):
    """Gives the connection, with `say` and `hear` for JSON."""
    address = f"ws{client.url.removeprefix('http')}/graphql"
    async with connect(address, subprotocols=subprotocols or None, proxy=None) as connection:

        async def hear():
            while (message := json.loads(await connection.recv()))["type"] == "ka":
                pass
            return message

        connection.hear = hear
        connection.say = lambda kind, **message: connection.send(json.dumps({"type": kind, **message}))
        yield connection


async def test_the_older_subprotocol_starts_stops_and_keeps_alive(anyone, monkeypatch):
    monkeypatch.setattr(older_websocket, "KEEP_ALIVE_SECONDS", 0.05)
    ann = await anyone.guest()
    subscriptions = anyone.server.app.services.metrics.registry.get_sample_value

    async with speaking(anyone, "graphql-ws") as socket:
        # These clients do not wait for the acknowledgement, and may start one id twice.
        await socket.say("connection_init", payload=ann.headers)
        await socket.say("start", id="1", payload={"query": LOBBY})
        assert await socket.hear() == {"type": "connection_ack"}
        assert await socket.hear() == {
            "id": "1",
            "type": "data",
            "payload": {"data": {"lobbyUpdated": {"totalCount": 0}}},
        }
        await socket.say("start", id="1", payload={"query": LOBBY})
        assert (await socket.hear())["type"] == "data"
        assert subscriptions("durak_subscriptions") == 1
        assert [json.loads(await socket.recv()) for _ in range(2)] == [{"type": "ka"}] * 2

        await socket.say("stop", id="1")
        await socket.say("start", id="2", payload={"query": VIEWER})
        assert (await socket.hear())["payload"] == {"data": {"viewer": {"id": ann.id}}}
        assert await socket.hear() == {"id": "2", "type": "complete"}
        assert subscriptions("durak_subscriptions") == 0

        await socket.say("connection_terminate")
        await socket.wait_closed()
        assert socket.close_code == 1000


async def test_the_older_subprotocol_has_the_same_limits_and_gives_an_error_as_one_object(anyone):
    async with speaking(anyone, "graphql-ws") as socket:
        await socket.say("connection_init")
        for number in range(SUBSCRIPTION_LIMIT + 1):
            await socket.say("start", id=str(number), payload={"query": LOBBY})
        messages = [await socket.hear() for _ in range(SUBSCRIPTION_LIMIT + 2)]
        await socket.say("start", id=["x"], payload={"query": VIEWER})
        await socket.wait_closed()

    [error] = [message["payload"] for message in messages if message["type"] == "error"]
    assert error == {"message": "A socket has at most 20 subscriptions.", "extensions": {"code": "BAD_REQUEST"}}
    assert socket.close_code == 4400


async def test_the_older_subprotocol_says_why_a_token_is_refused(anyone):
    async with speaking(anyone, "graphql-ws") as socket:
        await socket.say("connection_init", payload={"authToken": "unknown"})
        refusal = await socket.hear()
        await socket.wait_closed()

    assert (refusal["type"], refusal["payload"]["extensions"]["code"]) == ("connection_error", "UNAUTHENTICATED")
    assert socket.close_code == 4403


@pytest.mark.parametrize(("subprotocol", "start"), [("graphql-ws", "start"), ("graphql-transport-ws", "subscribe")])
async def test_every_usual_form_of_the_token_signs_in(anyone, subprotocol, start):
    ann = await anyone.guest()

    for payload in [
        {"headers": ann.headers},
        {"Headers": {"authorization": f"Bearer {ann.token}"}},
        {"authToken": ann.token},
        {"authToken": f"Bearer {ann.token}"},
        {"authToken": None, **ann.headers},
    ]:
        async with speaking(anyone, subprotocol) as socket:
            await socket.say("connection_init", payload=payload)
            await socket.hear()
            await socket.say(start, id="1", payload={"query": VIEWER})
            assert (await socket.hear())["payload"] == {"data": {"viewer": {"id": ann.id}}}, payload


async def test_a_client_that_offers_both_gets_the_newer_and_one_that_offers_neither_is_told_which_to_use(anyone):
    async with speaking(anyone, "graphql-ws", "graphql-transport-ws") as socket:
        assert socket.subprotocol == "graphql-transport-ws"

    for offered in [(), ("graphql",)]:
        async with speaking(anyone, *offered) as socket:
            with pytest.raises(ConnectionClosed, match=r"4406.*graphql-transport-ws, or the older graphql-ws"):
                await socket.recv()


async def parts_of(response):
    """As strict as Apollo iOS: a boundary after CRLF, and one header."""
    assert response.headers["content-type"] == 'multipart/mixed;boundary="graphql";subscriptionSpec=1.0'
    rest = ""
    async for text in response.aiter_text():
        *parts, rest = (rest + text).split("\r\n--graphql")
        for part in filter(None, parts):
            yield json.loads(part.removeprefix("\r\nContent-Type: application/json\r\n\r\n"))
    assert rest == "--\r\n"


def multipart(client, query):
    return client.http.stream(
        "POST", f"{client.url}/graphql", json={"query": query}, headers={**MULTIPART, **client.headers}
    )


async def test_a_multipart_subscription_has_heartbeats_and_ends_with_an_error_when_the_server_stops(
    anyone, monkeypatch
):
    monkeypatch.setattr(framings.MULTIPART, "heartbeat_seconds", 0.05)
    seen = []

    async with multipart(anyone, LOBBY) as response:
        async for part in parts_of(response):
            seen.append(part)
            if {} in seen and any(seen):
                anyone.server.app.end_streams()

    stopping = {"message": "The server is stopping.", "extensions": {"code": "UNAVAILABLE"}}
    assert list(filter(None, seen)) == [
        {"payload": {"data": {"lobbyUpdated": {"totalCount": 0}}}},
        {"payload": None, "errors": [stopping]},
    ]


async def test_a_multipart_request_that_cannot_begin_says_why_and_a_query_is_plain_json(anyone):
    async with multipart(anyone, 'subscription { tableUpdated(tableId: "none") { eventsSkipped } }') as response:
        [part] = [part async for part in parts_of(response) if part]
    assert part["payload"]["errors"][0]["extensions"]["code"] == "NOT_FOUND"

    for client, query, status in [(anyone.but(token="bad"), LOBBY, 401), (anyone, "{", 400), (anyone, VIEWER, 200)]:
        async with multipart(client, query) as response:
            assert (response.status_code, "json" in response.headers["content-type"]) == (status, True)


def hashed(query):
    return {"extensions": {"persistedQuery": {"version": 1, "sha256Hash": hashlib.sha256(query.encode()).hexdigest()}}}


async def post(client, **request):
    response = await client.http.post(f"{client.url}/graphql", json=request, headers={**MULTIPART, **client.headers})
    result = response.json()
    return response.status_code, result["errors"][0]["message"] if "errors" in result else result["data"]


async def test_a_persisted_query_is_asked_for_once_and_then_serves_each_caller_on_every_transport(anyone):
    ann, bob = await anyone.guests(2)

    assert await post(ann, **hashed(VIEWER)) == (200, "PersistedQueryNotFound")
    assert await post(ann, query=VIEWER, **hashed(VIEWER)) == (200, {"viewer": {"id": ann.id}})

    assert await post(bob, query=None, **hashed(VIEWER)) == (200, {"viewer": {"id": bob.id}})
    by_get = {"extensions": json.dumps(hashed(VIEWER)["extensions"])}
    response = await anyone.http.get(f"{anyone.url}/graphql", params=by_get, headers={"Accept": "text/html, */*"})
    assert (response.json(), response.headers["cache-control"]) == ({"data": {"viewer": None}}, "no-store")
    async with speaking(anyone, "graphql-transport-ws") as socket:
        await socket.say("connection_init")
        await socket.hear()
        await socket.say("subscribe", id="1", payload=hashed(LOBBY))
        assert (await socket.hear())["payload"][0]["extensions"]["code"] == "PERSISTED_QUERY_NOT_FOUND"
        await socket.say("subscribe", id="1", payload=hashed(VIEWER))
        assert (await socket.hear())["payload"] == {"data": {"viewer": None}}


@pytest.mark.parametrize(
    ("subprotocol", "start", "answer", "named"),
    [
        ("graphql-ws", "start", "data", {}),
        ("graphql-transport-ws", "subscribe", "next", {"clientLibrary": {"name": "apollo-kotlin", "version": "5.1.0"}}),
    ],
)
async def test_apollo_kotlin_is_asked_for_a_subscriptions_document_in_a_result_that_leaves_the_id_open(
    anyone, subprotocol, start, answer, named
):
    ann = await anyone.guest()
    by_hash = {"extensions": hashed(LOBBY)["extensions"] | named}
    unknown = {"message": "PersistedQueryNotFound", "extensions": {"code": "PERSISTED_QUERY_NOT_FOUND"}}

    def frame(**payload):
        return {"id": "1", "type": answer, "payload": payload}

    async with speaking(anyone, subprotocol) as socket:
        await socket.say("connection_init")
        await socket.hear()
        await socket.say(start, id="1", payload=by_hash)
        assert await socket.hear() == frame(errors=[unknown])
        await socket.say(start, id="1", payload={"query": LOBBY, **by_hash})
        assert await socket.hear() == frame(data={"lobbyUpdated": {"totalCount": 0}})
        await ann.do("tableCreate", name="Open")
        assert await socket.hear() == frame(data={"lobbyUpdated": {"totalCount": 1}})

        await socket.say(start, id="2", payload={"query": VIEWER, **by_hash})
        assert (await socket.hear())["type"] == "error"


async def test_other_clients_of_the_newer_subprotocol_are_asked_in_an_error_that_ends_the_operation(anyone):
    async with speaking(anyone, "graphql-transport-ws") as socket:
        await socket.say("connection_init")
        await socket.hear()
        for library in ({"name": "@apollo/client"}, "apollo-kotlin", None):
            extensions = hashed(LOBBY)["extensions"] | {"clientLibrary": library}
            await socket.say("subscribe", id="1", payload={"extensions": extensions})
            refusal = await socket.hear()
            assert (refusal["type"], refusal["payload"][0]["message"]) == ("error", "PersistedQueryNotFound")


async def test_nobody_can_put_another_document_behind_a_hash_or_send_a_mutation_by_get(anyone):
    sign_in = 'mutation { guestSignIn(name: "Eve") { token } }'

    assert await post(anyone, query=sign_in, **hashed(VIEWER)) == (400, "`sha256Hash` is not the SHA-256 of `query`.")
    assert await post(anyone, **hashed(VIEWER)) == (200, "PersistedQueryNotFound")
    for malformed in (1, {}, {"version": 2, "sha256Hash": "a"}, {"version": 1, "sha256Hash": []}):
        assert (await post(anyone, extensions={"persistedQuery": malformed}))[0] == 400
    await post(anyone, query=sign_in, **hashed(sign_in))
    by_get = {"extensions": json.dumps(hashed(sign_in)["extensions"])}
    assert (await anyone.http.get(f"{anyone.url}/graphql", params=by_get)).status_code == 405


async def test_persisted_queries_are_bounded_and_a_forgotten_one_is_asked_for_again(serve, monkeypatch):
    monkeypatch.setattr(persisted, "STORED_BYTES", 10_000)
    anyone = await serve()
    await post(anyone, query=VIEWER, **hashed(VIEWER))

    others = [f"{VIEWER} # {number} {'x' * 1000}" for number in range(10)]
    await asyncio.gather(*(post(anyone, query=query, **hashed(query)) for query in others))

    assert await post(anyone, **hashed(VIEWER)) == (200, "PersistedQueryNotFound")
