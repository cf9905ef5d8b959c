"""A server's process on loopback, and what it has used."""

import asyncio
import os
import re
import signal
import socket
import subprocess
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

from benchmarks.documents import ROOT
from benchmarks.sockets import BrokenRun


class Process:
    def __init__(self, pid: int, port: int) -> None:
        self.pid, self.port = pid, port
        self._process = psutil.Process(pid)

    def cpu_seconds(self) -> float:
        """User and system time of every thread and every child, living or ended."""
        total = 0.0
        for process in self._family():
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                total += times.user + times.system + times.children_user + times.children_system
        return total

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self._family())

    def peak_resident_bytes(self) -> int:
        """The kernel's high-water marks, added up."""
        statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in self._family())
        return sum(1024 * int(peak) for status in statuses for peak in re.findall(r"VmHWM:\s*(\d+)", status))

    def keep_to_one_core(self) -> None:
        """Threads that start later inherit it."""
        core = max(os.sched_getaffinity(0))
        for thread in self._process.threads():
            os.sched_setaffinity(thread.id, {core})

    def _family(self) -> list[psutil.Process]:
        return [self._process, *self._process.children(recursive=True)]


def environment() -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("DURAK_")}
    return {**inherited, "PYTHONPATH": os.pathsep.join([str(ROOT / "src"), str(ROOT)]), "NODE_ENV": "production"}


@asynccontextmanager
async def listening(
    command: Sequence[str | Path],
    port: int,
    folder: Path,
    settings: Mapping[str, str] | None = None,
    *,
    user: str | None = None,
    stop: signal.Signals = signal.SIGKILL,
) -> AsyncIterator[Process]:
    """Runs `command` in `folder`, from when it accepts connections on `port`."""
    variables = environment() | dict(settings or {})
    log = folder / f"{port}.log"
    with log.open("w") as output:
        # uvloop's own subprocesses cannot change user.
        child = await asyncio.to_thread(
            subprocess.Popen, command, cwd=folder, env=variables, user=user, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        while not _accepts(port):
            if child.poll() is not None:
                raise BrokenRun(f"{command[0]} did not start:\n{log.read_text()}")
            await asyncio.sleep(0.05)
        yield Process(child.pid, port)
    finally:
        child.send_signal(stop)
        await asyncio.to_thread(child.wait)


def _accepts(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
