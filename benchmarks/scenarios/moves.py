"""What a move costs: flat out, at a steady rate, and before a crowd."""

from benchmarks.servers import several
from benchmarks.tables import Tally
from benchmarks.trials import Figures, Meter, Trial, paced, play_for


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
