"""How often the store is read for a lobby change, with many subscribers."""

import asyncio
from functools import partial
from itertools import cycle
from time import perf_counter
from typing import Final

from benchmarks import documents
from benchmarks.servers import open_table, running_durak, several
from benchmarks.sockets import GraphQLSocket
from benchmarks.tables import PLAYERS
from benchmarks.trials import Figures, Trial

_READS: Final = "durak_store_reads_total"
# The changing table passes them all.
_FILTERS: Final = (None, {"variant": "CLASSIC"}, {"deckSize": 36}, {"joinable": True})


class _Audience:
    def __init__(self, sockets: list[GraphQLSocket]) -> None:
        self._size, self._updates = len(sockets), 0
        self._rounds = asyncio.Semaphore(0)
        for socket, chosen in zip(sockets, cycle(_FILTERS)):
            socket.subscribe(documents.LOBBY_UPDATED, self._count, filter=chosen, first=documents.LOBBY_LENGTH)

    async def updated(self) -> None:
        await self._rounds.acquire()

    def _count(self, _payload: bytes) -> None:
        self._updates += 1
        if self._updates % self._size == 0:
            self._rounds.release()


async def lobby(trial: Trial) -> Figures:
    """The same changes are made twice, over the same time: before a crowd, and then with no subscriber.

    The difference leaves out what the changes themselves and the server's chores read. A chore may
    run once more in one period than in the other, so it is rounded to whole reads a change.
    """
    size = trial.size
    async with running_durak(trial.folder) as server:
        [process] = server.nodes
        table_id = await open_table(await server.guest(), PLAYERS)
        await server.tables(documents.LOBBY_LENGTH)
        visitor = await server.guest()
        join = partial(visitor.ask, documents.TABLE_JOIN, tableId=table_id, entropy="benchmark", forfeit=False)
        leave = partial(visitor.ask, documents.TABLE_LEAVE, tableId=table_id, forfeit=False)
        changes = [join, leave] * (size.lobby_changes // 2)
        subscribers = await several(size.lobby_subscribers, server.spectator)
        audience = _Audience(subscribers)
        await audience.updated()

        reads, cpu, started = await server.counter(_READS), process.cpu_seconds(), perf_counter()
        delivered_after = []
        for change in changes:
            await change()
            await audience.updated()
            delivered_after.append(perf_counter() - started)
        watched_reads, cpu = await server.counter(_READS) - reads, process.cpu_seconds() - cpu

        for socket in subscribers:
            socket.close()
        await asyncio.sleep(size.warm_up_seconds / 3)
        reads, started = await server.counter(_READS), perf_counter()
        for change, seconds in zip(changes, delivered_after, strict=True):
            await change()
            await asyncio.sleep(started + seconds - perf_counter())
        unwatched_reads = await server.counter(_READS) - reads
    return {
        "reads a change": round((watched_reads - unwatched_reads) / len(changes)),
        "changes": len(changes),
        "reads with the subscribers": watched_reads,
        "reads without them": unwatched_reads,
        "server CPU, ms a change": 1000 * cpu / len(changes),
    }
