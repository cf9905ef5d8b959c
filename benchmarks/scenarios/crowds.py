"""Many sockets: the memory that each takes, all connecting at once, and how many tables one core holds."""

import asyncio
import resource
from contextlib import AsyncExitStack
from time import perf_counter
from typing import Final

from benchmarks.seeding import UNATTENDED, seed_deals
from benchmarks.servers import US, Durak
from benchmarks.sockets import BrokenRun
from benchmarks.tables import PLAYERS, Table, Tally
from benchmarks.trials import P99, SERVER_LOAD, Figures, Meter, Trial, paced, play_for

LONGEST_PAUSE: Final = "longest pause of the event loop, ms"
SOCKETS_FAILED: Final = "sockets failed"

_LONGEST_PAUSE: Final = "durak_loop_longest_pause_seconds"
_COMMITS: Final = "durak_store_commits_total"
_P99_LIMIT_MS: Final = 100
# Moves that never finish have no latency, so a server must also keep up with the timetable.
_LEAST_SHARE_PLAYED: Final = 0.9
_SATURATED_CORES: Final = 0.9
_SPARE_FILES: Final = 100


async def memory(trial: Trial) -> Figures:
    """The growth of resident memory from a warmed-up server, with the tables' own state counted in."""
    size, tally = trial.size, Tally()
    async with trial.server() as server:
        [process] = server.nodes
        await play_for(size.warm_up_seconds / 2, await server.tables(size.busy_tables), tally)
        before = process.resident_bytes()
        tables = await server.tables(size.sockets // PLAYERS)
        for start in range(0, len(tables), size.busy_tables):
            await play_for(0, tables[start : start + size.busy_tables], tally)
        after = process.resident_bytes()
    return {"KB a socket": (after - before) / size.sockets / 1e3, "MB before": before / 1e6, "MB after": after / 1e6}


async def storm(trial: Trial) -> Figures:
    """As after a restart: every player connects with a token at the same moment, and subscribes to their table."""
    deals = await seed_deals(trial.folder / "durak.db", trial.size.sockets // PLAYERS)
    async with trial.durak() as server:

        async def come_back(table_id: str, token: str) -> None:
            socket = await server.connect(0, token)
            await Table(table_id, [socket]).show_to([socket])

        await asyncio.sleep(trial.size.warm_up_seconds)
        before = {name: await server.counter(name) for name in (_LONGEST_PAUSE, _COMMITS)}
        cpu, started = server.nodes[0].cpu_seconds(), perf_counter()
        arrivals = [come_back(table_id, token) for table_id, tokens in deals for token in tokens]
        failures = [failure for failure in await asyncio.gather(*arrivals, return_exceptions=True) if failure]
        seconds = perf_counter() - started
        trial.warnings += [f"a socket failed with {failure!r}" for failure in failures]
        # For the collections and the writes that the crowd has yet to cause.
        await asyncio.sleep(trial.size.seconds)
        return {
            LONGEST_PAUSE: 1000 * await server.counter(_LONGEST_PAUSE),
            "longest pause beforehand, ms": 1000 * before[_LONGEST_PAUSE],
            "longest pause by CPU time, ms": 1000 * await server.counter("durak_loop_longest_pause_cpu_seconds"),
            SOCKETS_FAILED: len(failures),
            "commits": await server.counter(_COMMITS) - before[_COMMITS],
            "seconds until all are subscribed": seconds,
            "server CPU, ms a socket": 1000 * (server.nodes[0].cpu_seconds() - cpu) / len(arrivals),
        }


async def sizing(trial: Trial) -> Figures:
    """The same as `capacity`, with the documents of today's client."""
    return await capacity(trial, has_todays_clients=True)


async def capacity(trial: Trial, *, has_todays_clients: bool = False) -> Figures:
    """Adds tables in steps while the earlier ones play on, until the server is saturated or fails two steps running."""
    size, tally = trial.size, Tally()
    period = size.seconds_between_moves
    tables: list[Table] = []
    held: Figures = {"tables held": 0}
    p99s: Figures = {}
    has_failed = False
    # Each socket is an open file, in the server and in the driver.
    most = (resource.getrlimit(resource.RLIMIT_NOFILE)[0] - _SPARE_FILES) // PLAYERS
    steps = sorted({min(step, most) for step in size.table_steps})
    deals = await seed_deals(trial.folder / "durak.db", steps[-1]) if trial.subject == US else []
    try:
        async with trial.server(**UNATTENDED) as server, AsyncExitStack() as playing:
            if isinstance(server, Durak):
                server.ready_tables, server.has_todays_clients = deals, has_todays_clients
            server.nodes[0].keep_to_one_core()
            for step in steps:
                while len(tables) < step:
                    added = await server.tables(min(size.busy_tables, step - len(tables)))
                    if not tables:
                        await play_for(size.warm_up_seconds / 2, added, tally)
                    await playing.enter_async_context(paced(added, period, tally, seed=len(tables)))
                    tables += added
                await asyncio.sleep(period / 5)
                figures = await Meter(trial, server, tally).figures_after(period)
                p99s[f"p99 at {step:,} tables, ms"] = figures[P99]
                if figures[P99] < _P99_LIMIT_MS and figures["moves a second"] >= _LEAST_SHARE_PLAYED * step / period:
                    held, has_failed = {"tables held": step, **figures}, False
                elif has_failed or figures[SERVER_LOAD] > _SATURATED_CORES:
                    break
                else:
                    has_failed = True
    except* BrokenRun as broken:
        # A server that is given too many may cut its sockets, which fails that step alone.
        if not held["tables held"]:
            raise
        trial.warnings.append(f"it broke at {len(tables):,} tables: {_first_of(broken)}")
    if held["tables held"] == steps[-1]:
        last = "all that the limit on open files allows" if steps[-1] == most else "the last step"
        trial.warnings.append(f"it held {last}, so it may hold more")
    return held | p99s


def _first_of(failure: BaseException) -> BaseException:
    return _first_of(failure.exceptions[0]) if isinstance(failure, BaseExceptionGroup) else failure
