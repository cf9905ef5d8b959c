"""One person's way to real nodes: a socket that reconnects, and requests that may go to any node."""

import asyncio
from contextlib import asynccontextmanager, suppress

import httpx
from websockets.exceptions import WebSocketException

from tests.faults.party import Lost, Refused
from tests.faults.records import Happening, Position, Whereabouts
from tests.support.client import TABLE_UPDATED, GraphQLErrors
from tests.support.reviews import review_now

# Shorter than the longer freezes, so that a retry overtakes the request that a frozen node still holds.
_ANSWER_SECONDS = 3


@asynccontextmanager
async def answered(within):
    try:
        async with asyncio.timeout(within):
            yield
    except (OSError, httpx.TransportError, WebSocketException):
        raise Lost from None
    except GraphQLErrors as failure:
        if failure.code != "UNAVAILABLE":
            raise
        raise Lost from None


async def _next_update(stream):
    """Waits for ever, since reconnecting out of impatience would hide a subscription gone deaf."""
    while True:
        with suppress(TimeoutError):
            return await anext(stream)


class Line:
    def __init__(self, anyone, urls, sockets, rng, home):
        """It keeps its open socket in `sockets`, where it can be cut."""
        self._client, self._urls, self._sockets, self._rng, self._home = anyone, urls, sockets, rng, home
        self.user_id = None

    def _anywhere(self):
        return self._client.but(url=self._rng.choice(self._urls))

    async def _mutate(self, mutation, /, **arguments):
        caller = self._sockets[self] if self in self._sockets and self._rng.random() < 0.5 else self._anywhere()
        async with answered(_ANSWER_SECONDS):
            payload = await caller.mutate(mutation, **arguments)
        if payload["userErrors"]:
            raise Refused(payload["userErrors"])
        return Position.of_json(payload["table"]) if "table" in payload else None

    async def sign_in(self):
        async with answered(_ANSWER_SECONDS):
            self._client = await self._anywhere().guest()
        self.user_id = self._client.id

    async def create(self, seats, deck_size, key):
        return await self._mutate("tableCreate", name="Test", maxPlayers=seats, deckSize=deck_size, idempotencyKey=key)

    async def add_bot(self, table_id, key):
        await self._mutate("botAdd", tableId=table_id, level="NORMAL", idempotencyKey=key)

    async def join(self, table_id):
        await self._mutate("tableJoin", tableId=table_id)

    async def look(self, table_id):
        async with answered(_ANSWER_SECONDS):
            return Position.of_json(await self._anywhere().table(table_id))

    async def review(self):
        """Of their one game."""
        async with answered(_ANSWER_SECONDS):
            [game] = (await self._anywhere().query("{ viewer { games { nodes { id } } } }"))["viewer"]["games"]["nodes"]
            return await review_now(self._anywhere(), game["id"])

    async def say(self, table_id, text, key):
        await self._mutate("messageSend", tableId=table_id, text=text, idempotencyKey=key)

    async def move(self, table_id, words, seen_version, key):
        move = dict(zip(("kind", "card", "target"), words, strict=False))
        return await self._mutate("movePlay", tableId=table_id, seenVersion=seen_version, idempotencyKey=key, **move)

    @asynccontextmanager
    async def _socket(self, key, node):
        async with answered(None), self._client.but(url=self._urls[node % len(self._urls)]).socket() as socket:
            self._sockets[key] = socket
            try:
                yield socket
            finally:
                del self._sockets[key]

    async def follow(self, table_id, after_version):
        self._home += 1
        async with self._socket(self, self._home) as socket:
            stream = await socket.subscribe(TABLE_UPDATED, tableId=table_id, afterVersion=after_version)
            while True:
                update = await _next_update(stream)
                events = None if update["eventsSkipped"] else tuple(map(Happening.of_json, update["events"]))
                yield Position.of_json(update["table"]), events

    async def follow_viewer(self):
        """As on a second device."""
        async with self._socket((self, "viewer"), self._rng.randrange(len(self._urls))) as socket:
            stream = await socket.subscribe("subscription { viewerUpdated { isAwaited table { id status } } }")
            while True:
                yield Whereabouts.of_json(await _next_update(stream))
