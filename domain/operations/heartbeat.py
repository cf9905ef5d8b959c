"""Tells the server's own outages from a player's delay."""

import asyncio
from typing import Final

from durak_online.domain.ports import Clock, Store, Unavailable

BEAT_SECONDS: Final = 1.0
# A longer silence from all nodes is an outage.
LONGEST_GAP_SECONDS: Final = 5.0


class Heartbeat:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._beating = asyncio.Lock()
        self._beat_at = self._failed_at = float("-inf")
        self.outage_ended_at = 0.0

    async def beat(self, unless_within: float = 0) -> None:
        async with self._beating:
            now = self._clock.now()
            if now - self._beat_at < unless_within:
                return
            try:
                self.outage_ended_at = await self._store.beat(now, LONGEST_GAP_SECONDS)
            except Unavailable:
                self._failed_at = self._clock.now()
                raise
            self._beat_at = now

    async def checked_time(self) -> float:
        """The instant up to which deadlines may be enforced. `outage_ended_at` is right as of then."""
        now = self._clock.now()
        if now - self._beat_at > 2 * BEAT_SECONDS:
            await self.beat(unless_within=BEAT_SECONDS)
        # A failure too short to restart the clocks still earns players the time to send their move again.
        return 0.0 if now - self._failed_at < LONGEST_GAP_SECONDS else now
