"""What a move costs: flat out, at a steady rate, before a crowd, and beside the last release."""

import asyncio
from itertools import count, takewhile
from random import Random
from time import perf_counter
from typing import Final

from benchmarks.servers import RELEASE, US, several
from benchmarks.tables import Tally
from benchmarks.trials import CPU, Figures, Meter, Trial, paced, play_for

OVER_RELEASE: Final = "CPU a move over the release's"


async def busy(trial: Trial) -> Figures:
    size, tally = trial.size, Tally()
    async with trial.server() as server:
        tables = await server.tables(size.busy_tables)
        await play_for(size.warm_up_seconds, tables, tally)
        meter = Meter(trial, server, tally)
        await play_for(size.seconds, tables, tally)
        return meter.figures()


async def steady(trial: Trial) -> Figures:
    size, tally = trial.size, Tally()
    async with trial.server() as server:
        tables = await server.tables(size.busy_tables)
        await play_for(size.warm_up_seconds, tables, tally)
        meter = Meter(trial, server, tally)
        async with paced(tables, size.busy_tables / size.moves_a_second, tally):
            return await meter.figures_after(size.seconds)


async def spectators(trial: Trial) -> Figures:
    size, tally = trial.size, Tally()
    async with trial.server() as server:
        table = await server.table()
        await table.show_to(await several(size.spectators, server.spectator))
        await play_for(size.warm_up_seconds / 2, [table], tally)
        meter = Meter(trial, server, tally)
        await play_for(size.seconds, [table], tally)
        return meter.figures()


async def in_turns(trial: Trial) -> Figures:
    """We and the release both stay up and play in short turns, so that the machine's drift falls on both alike."""
    size, tally, seconds = trial.size, Tally(), trial.size.seconds / 4
    async with trial.durak(US) as ours, trial.durak(RELEASE) as theirs:
        servers = {US: ours, RELEASE: theirs}
        tables = {name: await server.tables(size.busy_tables) for name, server in servers.items()}
        cpu, moves = dict.fromkeys(servers, 0.0), dict.fromkeys(servers, 0)
        for name in servers:
            await play_for(size.warm_up_seconds, tables[name], tally)
        for turn in takewhile(lambda turn: turn < size.turns or not all(cpu.values()), count()):
            for name in sorted(servers, reverse=turn % 2 == 1):
                tally.clear()
                before = servers[name].nodes[0].cpu_seconds()
                if trial.subject == "busy":
                    await play_for(seconds, tables[name], tally)
                else:
                    period, end = size.busy_tables / size.moves_a_second, perf_counter() + seconds
                    await asyncio.gather(*(each.play_every(period, tally, Random(), end) for each in tables[name]))
                cpu[name] += servers[name].nodes[0].cpu_seconds() - before
                moves[name] += len(tally.latencies)
    costs = {name: 1000 * cpu[name] / moves[name] for name in servers}
    return {CPU: costs[US], f"the release's {CPU}": costs[RELEASE], OVER_RELEASE: costs[US] / costs[RELEASE]}
