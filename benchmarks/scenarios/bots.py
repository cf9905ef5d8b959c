"""Whether strong bots that think all the time slow down people's tables."""

import asyncio
from contextlib import suppress
from random import Random
from typing import Final

from benchmarks import documents
from benchmarks.servers import Durak, open_table, running_durak, several
from benchmarks.sockets import GraphQLSocket, Refused
from benchmarks.tables import Tally, move_input
from benchmarks.trials import Figures, Meter, Trial, meanwhile, paced, play_for
from benchmarks.views import View

# With their usual pause only some of the bots think at any time. Without it all do, and they make many more moves.
CASES: Final = {"bots": {}, "bots, no pause": {"BOT_DELAY_SECONDS": "0"}, "no bots": {}}


class _Duel:
    """A strong bot against someone who answers at once, so that it is always the bot's turn."""

    def __init__(self, socket: GraphQLSocket, table_id: str) -> None:
        self._socket, self._table_id = socket, table_id
        self.bot_moves = 0

    async def play(self, delay: float) -> None:
        await asyncio.sleep(delay)
        await self._socket.ask(documents.BOT_ADD, tableId=self._table_id, level="STRONG", idempotencyKey="bot")
        views: asyncio.Queue[View] = asyncio.Queue()
        self._socket.on_view = views.put_nowait
        self._socket.watch(self._table_id)
        rng, is_own_change = Random(), True
        while True:
            view = await views.get()
            self.bot_moves += not is_own_change
            is_own_change = False
            # A refusal means that the bot got in first.
            with suppress(Refused):
                if view.status == "FINISHED":
                    await self._socket.deal(self._table_id)
                    is_own_change = True
                elif views.empty() and (move := view.next_move()):
                    await self._socket.play(move_input(self._table_id, move, view.version, rng))
                    is_own_change = True


async def _duel(server: Durak) -> _Duel:
    socket = await server.guest()
    return _Duel(socket, await open_table(socket, 2))


async def bots(trial: Trial) -> Figures:
    size, tally = trial.size, Tally()
    async with running_durak(trial.folder, 1, **CASES[trial.subject]) as server:
        tables = await server.tables(size.busy_tables)
        await play_for(0, tables, tally)
        count = 0 if trial.subject == "no bots" else size.bots
        duels = await several(count, lambda: _duel(server))
        async with (
            # Spread over a second, or with equal pauses all would keep moving at the same instant.
            meanwhile(duel.play(number / count) for number, duel in enumerate(duels)),
            paced(tables, size.busy_tables / size.moves_a_second, tally),
        ):
            await asyncio.sleep(size.warm_up_seconds)
            meter, earlier_moves = Meter(trial, server, tally), sum(duel.bot_moves for duel in duels)
            figures = await meter.figures_after(2 * size.seconds)
            bot_moves = sum(duel.bot_moves for duel in duels) - earlier_moves
            return figures | {"bots' moves a second": bot_moves / (2 * size.seconds)}
