"""Whether a move, a quick game and a lobby page cost more in a database ten times the size."""

import asyncio
import os
import shutil
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Final

from benchmarks import documents
from benchmarks.seeding import UNATTENDED, seed_lobby
from benchmarks.servers import Durak, running_durak, several
from benchmarks.tables import Tally
from benchmarks.trials import Figures, Meter, Trial, play_for

CASES: Final = {"large": 1, "small": 10}


async def growth(trial: Trial) -> Figures:
    size, tally, shrink = trial.size, Tally(), CASES[trial.subject]
    seeded, database = trial.run_folder / f"{trial.subject}.db", trial.folder / "durak.db"
    if not seeded.exists():
        await seed_lobby(seeded, size.open_tables // shrink, size.stored_games // shrink)
    shutil.copy(seeded, database)
    # Or the first commit would wait for the whole copy to reach the disk.
    await asyncio.to_thread(os.sync)
    async with running_durak(trial.folder, **UNATTENDED) as server:
        # As many as the small lobby has free seats, so that both cases do the same work.
        guests = await several(3 * (size.open_tables // CASES["small"] // 2), server.guest)
        page = partial(guests[0].ask, documents.LOBBY_PAGE, first=documents.LOBBY_LENGTH)
        listed = (await page())["totalCount"]
        page_cost = await _cost_of([page] * len(guests), server)
        quick_cost = await _cost_of([partial(guest.ask, documents.QUICK_GAME) for guest in guests], server)
        tables = await server.tables(size.busy_tables)
        await play_for(size.warm_up_seconds / 3, tables, tally)
        meter = Meter(trial, server, tally)
        await play_for(size.seconds, tables, tally)
        return meter.figures() | {
            "server CPU, ms a quick game": quick_cost,
            "server CPU, ms a lobby page": page_cost,
            "tables in the lobby": listed,
            "database, MB": seeded.stat().st_size / 1e6,
        }


async def _cost_of(requests: Sequence[Callable[[], Awaitable[object]]], server: Durak) -> float:
    """One after another. The first only warms up."""
    await requests[0]()
    before = server.nodes[0].cpu_seconds()
    for request in requests[1:]:
        await request()
    return 1000 * (server.nodes[0].cpu_seconds() - before) / (len(requests) - 1)
