"""Taking away, for the length of a `with` block, a process that a test started."""

import asyncio
from contextlib import asynccontextmanager, suppress

import psutil


@asynccontextmanager
async def frozen(program):
    """SIGSTOP for a node, Redis or PostgreSQL, and its children."""
    family = [psutil.Process(program.process.pid)]
    family[0].suspend()
    try:
        family += family[0].children()
        for child in family[1:]:
            with suppress(psutil.NoSuchProcess):
                child.suspend()
        yield
    finally:
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.resume()


@asynccontextmanager
async def stopped(program):
    """Redis is killed. PostgreSQL quits with no checkpoint, and recovers from its log."""
    try:
        await asyncio.to_thread(program.stop)
        yield
    finally:
        await asyncio.to_thread(program.start)


@asynccontextmanager
async def killed(node):
    await node.kill()
    yield
    await node.start()
