"""Someone who plays in a simulated tournament, and notes what they did."""

import asyncio
from collections import Counter
from contextlib import suppress
from math import inf

from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import MoveKind
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.policy import PRIVATE
from tests.domain.operations.scenario import Line
from tests.domain.operations.virtual_time import now
from tests.faults.party import Lost, Refused, insist


class Entrant:
    def __init__(self, world, number, think_seconds=0.5):
        self._world, self._rng, self._home, self.think_seconds = world, world.rng, number, think_seconds
        self._line, self._connection = Line(world, number), None
        # Each span is a list of its start and its end.
        self.online, self.resting = [], []
        # By user, since when this one has blocked them.
        self.blocks = {}
        self.shut_out_at, self.whims = inf, Counter()

    @property
    def user(self):
        return self._line.user

    @property
    def table(self):
        """Where they are still playing, if anywhere."""
        table = self._world.store.games.get(self.user.id)
        seat = table and table.seat_of(self.user.id)
        return table if seat and table.is_still_playing(seat) else None

    async def ask(self, request):
        """Repeats `request(node)` until it gets an answer. Gives None if that is a refusal."""

        async def attempt():
            async with self._line.node() as node:
                return await request(node)

        with suppress(Refused):
            return await insist(attempt)
        return None

    async def sign_in(self):
        await insist(self._line.sign_in)

    def connect(self):
        self.online.append([now(), inf])
        self._connection = asyncio.create_task(insist(self._play))

    def disconnect(self):
        if self._connection:
            self.online[-1][1] = now()
            self._connection.cancel()
            self._connection = None

    async def join(self, tournament_id):
        return await self.ask(lambda node: node.tournaments.join(self.user, tournament_id))

    async def block(self, other):
        await self.ask(lambda node: node.blocks.block(self.user, other.user.id))
        self.blocks.setdefault(other.user.id, now())

    async def sit_elsewhere(self):
        rules = Rules(deck_size=24, max_players=2)
        return await self.ask(lambda node: node.seats.create(self.user, "Own", rules, policy=PRIVATE, forfeit=False))

    async def leave(self, table):
        await self.ask(lambda node: node.seats.leave(self.user, table.id))

    async def follow_whims(self, tournament_id, others, seconds_between):
        """Pauses, leaves, vanishes, sits down elsewhere or blocks someone now and then, and always comes back."""
        rng = self._rng
        while True:
            await asyncio.sleep(rng.uniform(0, 2 * seconds_between))
            whim = rng.choice(["pause", "leave", "vanish", "sit elsewhere", "block"])
            if whim == "block" and len(others) > 1:
                await self.block(rng.choice(others))
            elif whim == "vanish":
                self.disconnect()
                await asyncio.sleep(rng.uniform(5, 60))
                self.connect()
            elif whim == "pause":
                await self._rest(self.ask(lambda node: node.tournaments.pause(self.user, tournament_id)))
            elif whim == "leave" and self.table:
                await self._rest(self.leave(self.table))
            elif whim == "sit elsewhere" and not self.table:
                await self._rest(self.sit_elsewhere())
            else:
                continue
            self.whims[whim] += 1
            while not await self.join(tournament_id):  # noqa: ASYNC110
                await asyncio.sleep(5)
            for span in self.resting:
                span[1] = min(span[1], now())

    async def _rest(self, request):
        self.resting.append([now(), inf])
        await request
        await asyncio.sleep(self._rng.uniform(1, 30))

    async def _play(self):
        """Holds a subscription on one node, and plays through any."""
        self._home += 1
        async with self._line.node(self._home) as node:
            with node.presence.subscribed(self.user.id, lambda: True):
                while True:
                    await asyncio.sleep(self.think_seconds * self._rng.uniform(0.5, 1.5) if self.table else 1)
                    if self.table and self.user.id in self.table.awaited_ids:
                        with suppress(Lost, Refused):
                            await self._move(self.table)

    async def _move(self, table):
        moves = legal_moves(table.match.game, table.match.seat_of(self.user.id))
        # Taking whenever it is legal would make games very long.
        move = self._rng.choice([move for move in moves if move.kind is not MoveKind.TAKE] or moves)
        async with self._line.node() as node:
            await node.games.play(self.user, table.id, move)
