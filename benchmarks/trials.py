"""One trial is one scenario on one freshly started server. This is what all trials share."""

import asyncio
import statistics
import time
from collections.abc import AsyncIterator, Coroutine, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any, Final

import psutil

from benchmarks.processes import Process
from benchmarks.release import unpack_release
from benchmarks.servers import NO_FAST_PATH, OURS, RELEASE, Durak, Server, running_durak, running_peer
from benchmarks.tables import Table, Tally

Figures = dict[str, float]

CPU: Final = "server CPU, ms a move"
SERVER_LOAD: Final = "server load, cores"
P99: Final = "p99, ms"

_DRIVER_BUSY: Final = 0.85
_DRIVER_LATE_SECONDS: Final = 0.025
_OTHERS_BUSY: Final = 0.25


@dataclass(frozen=True)
class Size:
    """The defaults are the sizes that the targets speak of."""

    seconds: float = 4
    warm_up_seconds: float = 3
    recorded_games: int = 6
    busy_tables: int = 50
    moves_a_second: int = 200
    spectators: int = 1000
    sockets: int = 5000
    table_steps: Sequence[int] = range(1000, 7001, 500)
    seconds_between_moves: float = 5
    open_tables: int = 5000
    stored_games: int = 100_000
    lobby_subscribers: int = 1000
    lobby_changes: int = 20
    bots: int = 20
    history_games: int = 20
    dozing_tables: int = 10
    # An hour at eight moves a second.
    endless_steps: int = 28_800
    turns: int = 20
    blockers: int = 600
    lobby_filters: int = 300
    entrants: int = 2000


@dataclass
class Trial:
    # A server's name, or in a scenario about us alone, the case being measured.
    subject: str
    size: Size
    # Its own, and one that lasts for the whole run.
    folder: Path
    run_folder: Path
    recording: Path
    warnings: list[str] = field(default_factory=list)

    def server(self, **settings: str) -> AbstractAsyncContextManager[Server]:
        """The peers have no settings."""
        if self.subject in OURS:
            return self.durak(**settings)
        return running_peer(self.subject, self.folder, self.recording)

    def durak(self, name: str | None = None, /, **settings: str) -> AbstractAsyncContextManager[Durak]:
        """The subject, or else the named one of `OURS` in a folder of its own."""
        folder, name = self.folder / (name or ""), name or self.subject
        folder.mkdir(exist_ok=True)
        source = unpack_release(self.run_folder) if name == RELEASE else None
        return running_durak(folder, 1, source, FAST_PATH="off" if name == NO_FAST_PATH else "on", **settings)


@asynccontextmanager
async def meanwhile(jobs: Iterable[Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
    """Runs endless jobs during the block. If one fails, so does the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(job) for job in jobs]
        yield
        for task in tasks:
            task.cancel()


async def play_for(seconds: float, tables: Sequence[Table], tally: Tally) -> None:
    """As fast as the server allows, leaving no move half done."""
    end = time.perf_counter() + seconds

    async def play(table: Table) -> None:
        await table.move(tally)
        while time.perf_counter() < end:
            await table.move(tally)

    async with asyncio.TaskGroup() as group:
        for table in tables:
            group.create_task(play(table))


def paced(tables: Sequence[Table], seconds: float, tally: Tally, seed: int = 0) -> AbstractAsyncContextManager[None]:
    """A move at each table every `seconds` on average. Every server gets the same timetable."""
    return meanwhile(table.play_every(seconds, tally, Random(seed + number)) for number, table in enumerate(tables))


class Meter:
    """Reads the CPU time of a server, the driver and the whole machine, from its making on."""

    def __init__(self, trial: Trial, server: Server, tally: Tally, beside: Mapping[str, Process] | None = None) -> None:
        self._trial, self._server, self._tally, self._beside = trial, server, tally, beside or {}
        tally.clear()
        self._start = self._clocks()

    async def figures_after(self, seconds: float) -> Figures:
        """Waits longer if no move has finished by then."""
        while True:
            await asyncio.sleep(seconds)
            if self._tally.latencies:
                return self.figures()

    def figures(self) -> Figures:
        used = {name: now - self._start[name] for name, now in self._clocks().items()}
        seconds, machine = used.pop("wall"), used.pop("machine")
        latencies, moves = self._tally.latencies, len(self._tally.latencies)
        self._check_fairness(used["driver"] / seconds, (machine - sum(used.values())) / seconds)
        return {
            **{f"{name} CPU, ms a move": 1000 * cpu / moves for name, cpu in used.items()},
            SERVER_LOAD: used["server"] / seconds,
            "moves a second": moves / seconds,
            "p50, ms": 1000 * statistics.median(latencies),
            P99: 1000 * _p99(latencies),
            "bytes an update": self._tally.update_bytes / moves,
        }

    def _clocks(self) -> dict[str, float]:
        machine = psutil.cpu_times()
        return {
            "server": sum(node.cpu_seconds() for node in self._server.nodes),
            **{name: process.cpu_seconds() for name, process in self._beside.items()},
            "driver": time.process_time(),
            "machine": machine.user + machine.nice + machine.system,
            "wall": time.perf_counter(),
        }

    def _check_fairness(self, driver_cores: float, other_cores: float) -> None:
        warn = self._trial.warnings.append
        if driver_cores > _DRIVER_BUSY:
            warn(f"the driver saturated ({driver_cores:.0%} of a core), so the rate and latency are its own")
        if self._tally.lags and (lag := _p99(self._tally.lags)) > _DRIVER_LATE_SECONDS:
            warn(f"the driver ran late (p99 {1000 * lag:.0f} ms), so some of the latency is its own")
        if other_cores > _OTHERS_BUSY:
            warn(f"other programs used {other_cores:.1f} cores")


def _p99(values: Sequence[float]) -> float:
    return sorted(values)[int(0.99 * len(values))]
