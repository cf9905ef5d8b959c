"""A full tournament: how soon all are dealt in, and what its live standings cost."""

import asyncio
import time
from collections import defaultdict
from typing import Final

from msgspec import json

from benchmarks import documents
from benchmarks.seeding import seed_deals, seed_tournament
from benchmarks.servers import Durak, running_durak, several
from benchmarks.sleepers import LATEST_CLOCK, SHORT_CLOCKS, Sleepers
from benchmarks.sockets import BrokenRun, GraphQLSocket
from benchmarks.trials import SERVER_LOAD, Figures, Trial

ALL_DEALT: Final = "seconds until all are dealt in"
UPDATE_RATE: Final = "updates a second for a subscriber"
# 500 games of two and a half minutes end about so often.
_SECONDS_BETWEEN_ENDS: Final = 0.3
_ENTRANTS_ARRIVING_A_SECOND: Final = 200


class _Crowd:
    """The entrants, each on one socket, with the web client's two subscriptions."""

    def __init__(self, server: Durak, tournament_id: str, tokens: list[str]) -> None:
        self._server, self._tournament_id, self._tokens, self._count = server, tournament_id, tokens, len(tokens)
        self.tables: defaultdict[str, list[GraphQLSocket]] = defaultdict(list)
        self.dealt_at: dict[GraphQLSocket, float] = {}
        self.all_dealt = asyncio.Event()
        self.updates = self.update_bytes = 0

    async def arrive(self) -> None:
        await several(self._count, self._arrive)

    async def _arrive(self) -> None:
        socket, heard = await self._server.connect(0, self._tokens.pop()), asyncio.Event()

        def see_viewer(payload: bytes) -> None:
            if socket not in self.dealt_at and (table := json.decode(payload)["data"]["viewerUpdated"]["table"]):
                self.dealt_at[socket] = time.time()
                self.tables[table["id"]].append(socket)
                if len(self.dealt_at) == self._count:
                    self.all_dealt.set()

        def see_standings(payload: bytes) -> None:
            if b'"errors"' in payload:
                raise ValueError("The standings have an error")
            self.updates, self.update_bytes = self.updates + 1, self.update_bytes + len(payload)
            heard.set()

        socket.subscribe(documents.of_todays_client("ViewerUpdated"), see_viewer)
        standings = documents.of_todays_client("TournamentUpdated")
        socket.subscribe(standings, see_standings, tournamentId=self._tournament_id)
        await heard.wait()


async def _started(trial: Trial, server: Durak, seeded: tuple[str, list[str], float]) -> tuple[_Crowd, float]:
    """Gives the crowd once all are dealt in, and how long after the start that was."""
    tournament_id, tokens, starts_at = seeded
    crowd = _Crowd(server, tournament_id, tokens)
    await crowd.arrive()
    if time.time() > starts_at:
        trial.warnings.append("some entrants arrived after the start")
    await crowd.all_dealt.wait()
    return crowd, max(crowd.dealt_at.values()) - starts_at


async def _seeded(trial: Trial) -> tuple[str, list[str], float]:
    size = trial.size
    lead = 2 * size.warm_up_seconds + size.entrants / _ENTRANTS_ARRIVING_A_SECOND
    return await seed_tournament(trial.folder / "durak.db", size.entrants, lead)


async def start(trial: Trial) -> Figures:
    """Other tables let their short clocks run out meanwhile. So do the tournament's, which only adds to the load."""
    deals = await seed_deals(trial.folder / "durak.db", trial.size.dozing_tables)
    seeded = await _seeded(trial)
    async with running_durak(trial.folder, RATE_LIMITS="on", **SHORT_CLOCKS) as server:
        server.ready_tables, delays = deals, list[float]()
        sleepers = [Sleepers(table, delays) for table in await server.tables(trial.size.dozing_tables)]

        async def doze() -> None:
            # Players who never move end their game, so they begin just before the start.
            lead = seeded[2] - time.time() - 2
            await asyncio.gather(*(each.doze(server, lead + n / 5) for n, each in enumerate(sleepers)))

        (_, seconds), _ = await asyncio.gather(_started(trial, server, seeded), doze())
        overdue = [each.overdue_seconds() for each in sleepers]
        return {ALL_DEALT: seconds, "timeouts": len(delays), LATEST_CLOCK: max(*delays, *overdue, 0)}


async def standings(trial: Trial) -> Figures:
    """The server's whole load while games end, by their players' leaving, and no move is made."""
    seeded = await _seeded(trial)
    async with running_durak(trial.folder, RATE_LIMITS="on", MOVE_SECONDS="3600") as server:
        crowd, _ = await _started(trial, server, seeded)
        await asyncio.sleep(trial.size.warm_up_seconds)
        [process], crowd.updates, crowd.update_bytes = server.nodes, 0, 0
        cpu, started = process.cpu_seconds(), time.perf_counter()
        while crowd.tables and time.perf_counter() < started + 4 * trial.size.seconds:
            table_id, sockets = crowd.tables.popitem()
            leaves = (each.ask(documents.TABLE_LEAVE, tableId=table_id, forfeit=True) for each in sockets[1:])
            await asyncio.gather(*leaves, asyncio.sleep(_SECONDS_BETWEEN_ENDS))
        while not crowd.updates:  # noqa: ASYNC110
            await asyncio.sleep(_SECONDS_BETWEEN_ENDS)
        cpu, seconds = process.cpu_seconds() - cpu, time.perf_counter() - started
        if (held := await server.counter("durak_subscriptions")) != 2 * trial.size.entrants:
            raise BrokenRun(f"The server holds {held:.0f} subscriptions.")
        return {
            SERVER_LOAD: cpu / seconds,
            UPDATE_RATE: crowd.updates / trial.size.entrants / seconds,
            "bytes an update": crowd.update_bytes / crowd.updates,
        }
