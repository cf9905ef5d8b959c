"""One simulated evening: parties play, someone watches the lobby, everyone goes home and the tables close."""

import asyncio
from contextlib import aclosing, asynccontextmanager, suppress
from typing import NamedTuple

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.common.refusals import Refusal
from durak_online.domain.game.moves import MoveKind, read_move
from durak_online.domain.game.rules import Rules
from durak_online.domain.runtime.ports import Unavailable
from durak_online.domain.tables.lobby import LobbyQuery
from durak_online.domain.tables.policy import PUBLIC
from durak_online.domain.tables.timing import Timing
from tests.domain.operations.virtual_time import now, run
from tests.domain.operations.world import World
from tests.faults.checker import broken_promises
from tests.faults.party import Lost, Party, Refused
from tests.faults.records import Happening, Position

TIMING = Timing(move_seconds=1, add_seconds=0.5, grace_seconds=0.1, bot_delay_seconds=0.05, idle_seat_seconds=20)
_EVENING_SECONDS = 500
# Each outage starts the idle count again, and a storm may go on for minutes.
_CLOSING_SECONDS = 300


class Line:
    """Calls the operations of a node, as a resolver would. Only subscriptions keep to one node while it lives."""

    def __init__(self, world, home):
        self._world, self._home, self.user, self.user_id = world, home, None, None

    @asynccontextmanager
    async def node(self, number=None):
        world = self._world
        await asyncio.sleep(world.latency())
        host = world.rng.choice(world.hosts) if number is None else world.hosts[number % len(world.hosts)]
        if host is None or host.crashed.is_set():
            raise Lost
        if self.user:
            host.node.presence.saw(self.user_id)
        try:
            async with asyncio.timeout(None) as connection:
                host.clients[cut := lambda: connection.reschedule(0)] = None
                try:
                    yield host.node
                finally:
                    del host.clients[cut]
        except (Unavailable, TimeoutError):
            raise Lost from None
        except Refusal as refusal:
            raise Refused(refusal) from None

    async def sign_in(self):
        async with self.node() as node:
            _, self.user = await node.accounts.sign_in_guest("Guest")
            self.user_id = self.user.id

    async def create(self, seats, deck_size, key):
        rules = Rules(deck_size=deck_size, max_players=seats)
        async with self.node() as node:
            table = await node.seats.create(self.user, "Test", rules, policy=PUBLIC, forfeit=False, key=key)
            return Position.of_view(table)

    async def add_bot(self, table_id, key):
        async with self.node() as node:
            await node.games.add_bot(self.user, table_id, BotLevel.EASY, key)

    async def join(self, table_id):
        async with self.node() as node:
            await node.seats.join(self.user, table_id)

    async def quick_game(self):
        async with self.node() as node:
            return await node.seats.quick_game(self.user)

    async def look(self, table_id):
        async with self.node() as node:
            return Position.of_view(await node.seats.find(self.user_id, table_id))

    async def say(self, table_id, text, key):
        async with self.node() as node:
            await node.chat.send_message(self.user, table_id, text, key)

    async def move(self, table_id, words, seen_version, key):
        move = read_move(MoveKind(words[0]), *words[1:])
        async with self.node() as node:
            return Position.of_view(await node.games.play(self.user, table_id, move, seen_version, key))

    async def follow(self, table_id, after_version):
        self._home += 1
        async with (
            self.node(self._home) as node,
            aclosing(node.table_topic.follow(self.user_id, table_id, after_version)) as feed,
        ):
            async for update in feed:
                events = None if update.events_skipped else tuple(map(Happening.of_event, update.events))
                yield Position.of_view(update.table), events

    async def watch_lobby(self, pages):
        while True:
            self._home += 1
            with suppress(Lost):
                async with self.node(self._home) as node, aclosing(node.lobby_topic.states(LobbyQuery(20))) as feed:
                    async for page in feed:
                        pages.append(page.total_count)
            await asyncio.sleep(0.2)


class Evening(NamedTuple):
    world: World
    accounts: list
    # Empty if all went well.
    findings: dict


def simulate(seed, tables, timing=TIMING, **options):
    """`tables` holds the habits of each party. The rest is as for `World`."""
    return run(_evening(World(seed, timing, **options), tables))


async def _evening(world, tables):
    crashes, lobby_sizes = [], []
    asyncio.get_running_loop().set_exception_handler(lambda _loop, context: crashes.append(context))
    parties = [Party(lambda number: Line(world, number), now, world.rng, habits) for habits in tables]
    async with world.running(), asyncio.TaskGroup() as group:
        watching = group.create_task(Line(world, 0).watch_lobby(lobby_sizes))
        with suppress(TimeoutError):
            async with asyncio.timeout(_EVENING_SECONDS), asyncio.TaskGroup() as playing:
                for party in parties:
                    playing.create_task(party.play())
        for _ in range(_CLOSING_SECONDS):
            await asyncio.sleep(1)
            if not world.store.cards() and lobby_sizes[-1:] == [0]:
                break
        watching.cancel()
    accounts = [party.account for party in parties]
    findings = {
        **broken_promises(accounts, world.store.writes, world.timing, world.outages, world.clock_steps, now()),
        "idle tables close": world.store.cards(),
        "the lobby's subscriber catches up": lobby_sizes[-1] - len(world.store.cards()),
        "a retry makes no second table": len(world.store.tables) - len(parties),
        "no callback fails": crashes,
    }
    return Evening(world, accounts, {promise: found for promise, found in findings.items() if found})
