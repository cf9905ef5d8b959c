"""Tells the server's own outages from a player's delay."""

import asyncio
from math import inf
from typing import Final, Protocol

from durak_online.domain.operations.ports import Clock, Unavailable

BEAT_SECONDS: Final = 1.0
# A longer silence from all nodes is an outage.
LONGEST_GAP_SECONDS: Final = 5.0
_LATE_SECONDS: Final = 2 * BEAT_SECONDS


class HeartbeatStore(Protocol):
    async def due_tables(self, by: float, limit: int) -> list[str]: ...

    async def beat(self, now: float, longest_gap: float) -> float:
        """Writes the shared heartbeat, and gives the end of the last gap longer than `longest_gap`."""


class Heartbeat:
    def __init__(self, store: HeartbeatStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._beating = asyncio.Lock()
        self._beat_at = 0.0
        self._faltered_at = -inf
        self._is_failing = False
        self.outage_ended_at = 0.0

    async def beat(self, unless_within: float = 0) -> None:
        async with self._beating:
            if self._clock.now() - self._beat_at < unless_within:
                return
            try:
                if self._is_failing:
                    # A beat that waited for a frozen store would bear a time inside the outage, and split it
                    # into two short gaps. So a read does the waiting.
                    await self._store.due_tables(0, 1)
                now = self._clock.now()
                self.outage_ended_at = await self._store.beat(now, LONGEST_GAP_SECONDS)
            except Unavailable:
                self._is_failing = True
                self.note_faltering()
                raise
            if self._is_failing or self._clock.now() - self._beat_at > _LATE_SECONDS:
                self.note_faltering()
            self._beat_at, self._is_failing = now, False

    def note_faltering(self) -> None:
        """This node has just started, stood still, or failed to store something."""
        self._faltered_at = self._clock.now()

    async def checked_time(self, running_since: float) -> float:
        """The instant up to which a clock may be enforced. `outage_ended_at` is right as of then."""
        now = self._clock.now()
        if now - self._beat_at > _LATE_SECONDS:
            await self.beat(unless_within=BEAT_SECONDS)
        # A failure too short to restart the clocks still earns players the time to send their move again.
        return 0.0 if max(running_since, now - LONGEST_GAP_SECONDS) < self._faltered_at else now

    def confirmed(self, checked_at: float) -> float:
        """A checked time, after a wait for the table. A long wait may be an outage that no beat has shown yet."""
        return checked_at if checked_at >= max(self._faltered_at, self._clock.now() - _LATE_SECONDS) else 0.0
