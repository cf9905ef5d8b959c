"""A PostgreSQL and a Redis of the benchmark's own, with their default settings."""

import asyncio
import os
import shutil
import signal
import subprocess
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

from benchmarks.processes import Process, listening
from deploy.cluster import find_programs, unused_port


def missing_programs() -> str | None:
    """Says what is missing and how to install it."""
    try:
        find_programs()
    except SystemExit as advice:
        return str(advice)
    return None


@asynccontextmanager
async def running_postgres(folder: Path) -> AsyncIterator[Process]:
    programs, port = find_programs()[0], unused_port()
    # PostgreSQL refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    if user:
        shutil.chown(folder, user)
    create = [str(programs / "initdb"), "--username=durak", "--auth=trust", "--encoding=UTF8", "--locale=C", "data"]
    await asyncio.to_thread(subprocess.run, create, cwd=folder, user=user, check=True, capture_output=True)
    address = ["-h", "127.0.0.1", "-p", str(port)]
    serve = [str(programs / "postgres"), "-D", "data", "-k", "", *address]
    async with listening(serve, port, folder, user=user, stop=signal.SIGQUIT) as process:
        # It listens a moment before it lets anyone in.
        while True:
            probe = await asyncio.create_subprocess_exec(programs / "pg_isready", "--quiet", *address)
            if await probe.wait() == 0:
                break
        yield process


def running_redis(folder: Path) -> AbstractAsyncContextManager[Process]:
    port = unused_port()
    return listening([find_programs()[1], "--bind", "127.0.0.1", "--port", str(port)], port, folder)
