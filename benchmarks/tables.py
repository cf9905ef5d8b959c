"""Plays games at one table: one move at a time, each timed until the last viewer has its update."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf
from random import Random
from time import perf_counter
from typing import Final

from benchmarks.sockets import BrokenRun, Refused, Socket
from benchmarks.views import Move, View

PLAYERS: Final = 4
_KEY_BYTES: Final = 16
_UPDATE_SECONDS: Final = 10


@dataclass
class Tally:
    """What the tables have done since it was last cleared. Times are in seconds."""

    latencies: list[float] = field(default_factory=list)
    # How late the driver's own timers rang.
    lags: list[float] = field(default_factory=list)
    update_bytes: int = 0
    # Never cleared.
    refusals: int = 0

    def clear(self) -> None:
        self.latencies, self.lags, self.update_bytes = [], [], 0


def move_input(table_id: str, move: Move, seen_version: int, rng: Random) -> dict[str, object]:
    return {
        "tableId": table_id,
        "kind": move.kind,
        "card": move.card and move.card.code,
        "target": move.target and move.target.code,
        "seenVersion": seen_version,
        "idempotencyKey": rng.randbytes(_KEY_BYTES).hex(),
    }


class Table:
    def __init__(self, table_id: str, players: Sequence[Socket]) -> None:
        self.id = table_id
        self.players = players
        self.sockets: list[Socket] = []
        self.views: dict[Socket, View] = {}
        self._rng = Random()
        self._behind: set[Socket] = set()
        self._caught_up: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self._failure: BrokenRun | None = None

    @property
    def is_over(self) -> bool:
        return self.views[self.players[0]].status == "FINISHED"

    async def show_to(self, sockets: Sequence[Socket]) -> None:
        """Subscribes them, and waits for their first views."""
        self.sockets += sockets
        self._await_updates(sockets)
        for socket in sockets:
            socket.on_view, socket.on_failure = partial(self._see, socket), self._fail
            socket.watch(self.id)
        await self._caught_up

    async def deal(self) -> None:
        self._await_updates(self.sockets)
        await self.players[0].deal(self.id)
        await self._caught_up

    async def move(self, tally: Tally, due: float | None = None) -> None:
        """A finished game is dealt again first. That is not counted as a move, but its cost is."""
        if self.is_over:
            await self.deal()
        socket, move = self._next_move()
        self._await_updates(self.sockets)
        started = due or perf_counter()
        try:
            await socket.play(move_input(self.id, move, self.views[socket].version, self._rng))
        except Refused:
            tally.refusals += 1
            # Only the server's clock can get in first, and then its update is on the way.
            await asyncio.wait_for(self._caught_up, _UPDATE_SECONDS)
            await self.move(tally, started)
        else:
            arrived = await self._caught_up
            tally.latencies.append(arrived - started)
            tally.update_bytes += len(socket.payload)

    async def play_every(self, seconds: float, tally: Tally, rng: Random, until: float = inf) -> None:
        """Keeps to its own timetable, so a move that a slow server held up is timed from when it was due."""
        due = perf_counter() + rng.uniform(0, seconds)
        while due < until:
            is_late = perf_counter() > due
            if not is_late:
                await asyncio.sleep(due - perf_counter())
                tally.lags.append(perf_counter() - due)
            await self.move(tally, due if is_late else None)
            due += seconds * rng.uniform(0.5, 1.5)

    def _next_move(self) -> tuple[Socket, Move]:
        for socket in self.players:
            if move := self.views[socket].next_move():
                return socket, move
        raise BrokenRun("The game waits for nobody.")

    def _await_updates(self, sockets: Sequence[Socket]) -> None:
        if self._failure:
            raise self._failure
        self._behind = set(sockets)
        self._caught_up = asyncio.get_running_loop().create_future()

    def _see(self, socket: Socket, view: View) -> None:
        self.views[socket] = view
        self._behind.discard(socket)
        if not self._behind and not self._caught_up.done():
            self._caught_up.set_result(perf_counter())

    def _fail(self, failure: BrokenRun) -> None:
        self._failure = failure
        if not self._caught_up.done():
            self._caught_up.set_exception(failure)
