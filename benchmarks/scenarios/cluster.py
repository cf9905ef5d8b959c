"""Nodes on PostgreSQL and Redis, all on this machine, with the documents of today's client."""

from functools import partial
from typing import Final

from redis import Redis

from benchmarks.servers import running_durak, several
from benchmarks.services import running_postgres, running_redis
from benchmarks.tables import Tally
from benchmarks.trials import Figures, Meter, Trial, paced, play_for

# How many nodes, and the one that all players use if they are not spread.
CASES: Final = {"1 node": (1, None), "2 nodes": (2, None), "2 nodes, one unused": (2, 0)}


async def cluster(trial: Trial) -> Figures:
    size, tally = trial.size, Tally()
    nodes, only_node = CASES[trial.subject]
    async with (
        running_postgres(trial.folder) as postgres,
        running_redis(trial.folder) as redis,
        running_durak(
            trial.folder,
            nodes,
            DATABASE_URL=f"postgresql://durak@127.0.0.1:{postgres.port}/postgres",
            BROADCAST_URL=f"redis://127.0.0.1:{redis.port}",
        ) as server,
    ):
        server.has_todays_clients = True
        beside = {"PostgreSQL": postgres, "Redis": redis}
        tables = await several(size.busy_tables, partial(server.table, node=only_node))
        await play_for(size.warm_up_seconds / 3, tables, tally)

        before = _traffic(redis.port)
        meter = Meter(trial, server, tally, beside)
        await play_for(size.seconds, tables, tally)
        figures = meter.figures()
        for name, total in _traffic(redis.port).items():
            figures[f"{name} a move"] = (total - before[name]) / len(tally.latencies)

        meter = Meter(trial, server, tally, beside)
        async with paced(tables, size.busy_tables / size.moves_a_second, tally):
            steady = await meter.figures_after(size.seconds)
        return figures | {f"steady: {name}": value for name, value in steady.items()}


def _traffic(port: int) -> dict[str, int]:
    with Redis("127.0.0.1", port) as client:
        stats = client.info("everything")
    assert isinstance(stats, dict)
    return {
        "messages published": stats["cmdstat_publish"]["calls"],
        "bytes into Redis": stats["total_net_input_bytes"],
        "bytes out of Redis": stats["total_net_output_bytes"],
    }
