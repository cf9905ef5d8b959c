"""A GraphQL client for tests, over real HTTP and WebSockets."""

import asyncio
import itertools
import json
from contextlib import asynccontextmanager, suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.waiting import PATIENCE_SECONDS

USER = "{ id name avatarUrl isBot }"
MOVE = "{ kind card { code } target { code } }"
PAIRS = "{ attack { code } defence { code } }"
PLAYERS = f"{{ seat user {USER} cardCount isAwaited hasPassed place outcome }}"
DEAL = "{ commitment entropy seed }"
TABLE = f"""{{
  id version name status isPrivate rules {{ variant deckSize maxPlayers adders autoPass }} host {USER} freeSeats
  seats {{ number user {USER} latestGift {{ id name }} }} nextDealCommitment viewerSeat viewerCanJoin viewerCanStart
  lastMessageNumber viewerLastReadNumber viewerUnreadCount viewerCanChat
  game {{
    id version bout phase trump {{ code }} stockCount discardCount players {PLAYERS} attackerSeat defenderSeat
    deadline clockSeconds attackLimit pairs {PAIRS} deal {DEAL}
    viewer {{ seat hand {{ code }} legalMoves {MOVE} button }}
  }}
}}"""
EVENTS = f"""{{
  __typename version at
  ... on SeatTaken {{ seat user {USER} }}
  ... on SeatLeft {{ seat user {USER} reason }}
  ... on GameStarted {{ gameId }}
  ... on MovePlayed {{ seat move {MOVE} timedOut }}
  ... on BoutEnded {{ defenderSeat taken pairs {PAIRS} }}
  ... on CardsDrawn {{ seat count }}
  ... on GameEnded {{ gameId players {PLAYERS} deal {DEAL} }}
  ... on GiftSent {{ gift {{ id name }} sender {USER} recipient {USER} }}
  ... on MessagesRemoved {{ messageIds }}
  ... on MessageSent {{ message {{ id number author {USER} text sentAt }} }}
}}"""
TABLE_UPDATED = f"""subscription ($tableId: ID!, $afterVersion: Int) {{
  tableUpdated(tableId: $tableId, afterVersion: $afterVersion) {{
    table {TABLE} events {EVENTS} eventsSkipped serverTime
  }}
}}"""

_ARGUMENT_TYPES = {
    "code": "String!",
    "entropy": "String!",
    "forfeit": "Boolean!",
    "ready": "Boolean!",
    "seat": "Int!",
    "filter": "TableFilter",
    "level": "BotLevel!",
    "idempotencyKey": "String",
    "name": "String!",
    "text": "String!",
    "title": "String!",
    "url": "String!",
    "upTo": "Int!",
    "reason": "String!",
    "note": "String",
    "user": "UserRef!",
    "users": "[UserRef!]!",
    "until": "DateTime",
    "messageIds": "[ID!]!",
    "externalRef": "String",
    "picture": "String",
    "isModerator": "Boolean!",
    "input": "TableCreateInput!",
}
_INPUT_TYPES = {"tableCreate": "TableCreateInput!", "movePlay": "MovePlayInput!", "siteMatchCreate": "MatchInput!"}
_VIEWER = "viewer { id style { deck { id } back { id } color { id } } tracks { id title url } }"
_PAYLOADS = {
    **dict.fromkeys(("guestSignIn", "botSignIn"), "token viewer { id }"),
    "guestLinkCreate": "code",
    "guestRecoveryKeyCreate": "code expiresAt",
    "guestLinkRedeem": "token viewer { id }",
    **dict.fromkeys(("guestSignOut", "userBlock", "userUnblock", "viewerErase", "viewerRename"), "viewer { id }"),
    **dict.fromkeys(("invitationDecline", "invitationCancel", "reportCreate", "guestSignOutOthers"), "viewer { id }"),
    **dict.fromkeys(("siteMessagesRemove", "siteReportResolve"), ""),
    **{f"siteUser{deed}": "" for deed in ("Mute", "Unmute", "Ban", "Unban", "Erase", "Update", "Promote")},
    "messageSend": f"message {{ id number text sentAt author {USER} }}",
    "styleUpdate": _VIEWER,
    "trackAdd": _VIEWER,
    "trackRemove": _VIEWER,
}


class GraphQLErrors(Exception):
    def __init__(self, errors):
        super().__init__(errors)
        self.errors, self.code = errors, errors[0]["extensions"]["code"]


def data_of(result):
    if "errors" in result:
        raise GraphQLErrors(result["errors"])
    return result["data"]


def move_input(move):
    """A `legalMoves` entry, as `movePlay` takes it."""
    return {"kind": move["kind"], **{part: move[part]["code"] for part in ("card", "target") if move[part]}}


class Caller:
    """What HTTP and sockets have in common. Each gives its own `execute`."""

    async def query(self, document, **variables):
        return data_of(await self.execute(document, variables))

    async def mutate(self, mutation, /, **arguments):
        """Gives the payload, refused or not. The fields of an `input` are passed like arguments."""
        if mutation in _INPUT_TYPES:
            arguments, types = {"input": arguments}, {"input": _INPUT_TYPES[mutation]}
        else:
            types = {name: _ARGUMENT_TYPES.get(name, "ID!") for name in arguments}
        declared = ", ".join(f"${name}: {kind}" for name, kind in types.items())
        passed = ", ".join(f"{name}: ${name}" for name in types)
        selection = f"{{ {_PAYLOADS.get(mutation, f'table {TABLE}')} userErrors {{ code message field }} }}"
        call = f"({declared}) {{ {mutation}({passed})" if types else f"{{ {mutation}"
        return data_of(await self.execute(f"mutation {call} {selection} }}", arguments))[mutation]

    async def do(self, mutation, /, **arguments):
        """A mutation that must succeed. Gives its table, message or viewer."""
        payload = await self.mutate(mutation, **arguments)
        assert payload["userErrors"] == []
        return payload.get("table") or payload.get("message") or payload.get("viewer")

    async def refused(self, mutation, /, **arguments):
        """A mutation that must be refused. Gives its one `UserError`."""
        payload = await self.mutate(mutation, **arguments)
        [error] = payload["userErrors"]
        assert payload.get("table") is None
        return error

    async def table(self, table_id):
        return (await self.query(f"query ($id: ID!) {{ table(id: $id) {TABLE} }}", id=table_id))["table"]


class Client(Caller):
    def __init__(self, http, url, token=None, headers=None):
        self.http, self.url, self.token, self.id = http, url, token, None
        self.headers = {**({"Authorization": f"Bearer {token}"} if token else {}), **(headers or {})}

    async def execute(self, document, variables=None):
        # Encoded here, since httpx would not send a lone surrogate.
        body = json.dumps({"query": document, "variables": variables})
        headers = {"Content-Type": "application/json", **self.headers}
        return (await self.http.post(f"{self.url}/graphql", content=body, headers=headers)).json()

    def but(self, *, url=None, token=None, headers=None):
        """The same client at another node, or with another token or more headers."""
        other = Client(self.http, url or self.url, token or self.token, headers)
        other.id = self.id
        return other

    async def guest(self, name="Guest"):
        payload = await self.mutate("guestSignIn", name=name)
        guest = Client(self.http, self.url, payload["token"])
        guest.id = payload["viewer"]["id"]
        return guest

    async def guests(self, count):
        return await asyncio.gather(*(self.guest(f"Guest {number}") for number in range(count)))

    def raw_socket(self, **options):
        address = f"ws{self.url.removeprefix('http')}/graphql"
        return connect(address, subprotocols=["graphql-transport-ws"], proxy=None, max_size=None, **options)

    @asynccontextmanager
    async def socket(self):
        """An acknowledged connection, with this client's headers in `connection_init`."""
        async with self.raw_socket() as connection:
            await connection.send(json.dumps({"type": "connection_init", "payload": self.headers}))
            assert json.loads(await connection.recv()) == {"type": "connection_ack"}
            socket = Socket(connection)
            reading = asyncio.create_task(socket.read())
            try:
                yield socket
            finally:
                await connection.close()
                await reading

    @asynccontextmanager
    async def watching(self, table_id, after_version=None):
        async with self.socket() as socket:
            yield await socket.subscribe(TABLE_UPDATED, tableId=table_id, afterVersion=after_version)


class Socket(Caller):
    def __init__(self, connection):
        self.connection = connection
        self._ids, self._inboxes = itertools.count(), {}

    async def read(self):
        try:
            while True:
                message = json.loads(await self.connection.recv())
                self._inboxes[message["id"]].put_nowait(message)
        except ConnectionClosed as closed:
            for inbox in self._inboxes.values():
                inbox.put_nowait(closed)

    async def subscribe(self, document, **variables):
        stream = Stream(self.connection, str(next(self._ids)))
        self._inboxes[stream.id] = stream.inbox
        payload = {"query": document, "variables": variables}
        await self.connection.send(json.dumps({"id": stream.id, "type": "subscribe", "payload": payload}))
        return stream

    async def execute(self, document, variables=None):
        message = await (await self.subscribe(document, **(variables or {}))).message()
        return {"errors": message["payload"]} if message["type"] == "error" else message["payload"]

    async def close_code(self):
        await asyncio.wait_for(self.connection.wait_closed(), PATIENCE_SECONDS)
        return self.connection.close_code


class Stream:
    """One operation's messages. `async for` gives the value of its one root field, until it completes."""

    def __init__(self, connection, operation_id):
        self._connection, self.id, self.inbox = connection, operation_id, asyncio.Queue()

    async def message(self):
        """Raises `ConnectionClosed` once the socket has closed."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            message = await self.inbox.get()
        if isinstance(message, ConnectionClosed):
            raise message
        return message

    def __aiter__(self):
        return self

    async def __anext__(self):
        message = await self.message()
        if message["type"] == "complete":
            raise StopAsyncIteration
        if message["type"] == "error":
            raise GraphQLErrors(message["payload"])
        [value] = data_of(message["payload"]).values()
        return value

    async def until(self, condition):
        """The first value for which `condition` holds."""
        async for value in self:
            if condition(value):
                return value
        raise AssertionError("the subscription completed first")

    async def stop(self):
        with suppress(ConnectionClosed):
            await self._connection.send(json.dumps({"id": self.id, "type": "complete"}))


@asynccontextmanager
async def visitor(url):
    """An anonymous client. `await it.guest("Ann")` gives a signed-in one."""
    limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
    async with httpx.AsyncClient(timeout=PATIENCE_SECONDS, trust_env=False, verify=False, limits=limits) as http:
        yield Client(http, url)
