"""The machine's clock port, on the wall clock and the event loop."""

import asyncio
import time
from collections.abc import Callable
from typing import Final

# The event loop cannot wait for ever, and a token may claim to last that long.
_LONGEST_WAIT_SECONDS: Final = 365 * 24 * 3600


class SystemClock:
    def now(self) -> float:
        return time.time()

    def elapsed(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> asyncio.Handle:
        return asyncio.get_running_loop().call_later(min(seconds, _LONGEST_WAIT_SECONDS), callback)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
