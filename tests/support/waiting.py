"""Waiting on a condition."""

import asyncio
import inspect

PATIENCE_SECONDS = 30


async def eventually(check):
    """Calls `check`, which may be async, until it gives something true, and returns that."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while True:
            result = check()
            if inspect.isawaitable(result):
                result = await result
            if result:
                return result
            await asyncio.sleep(0.02)
