"""When each user was last seen, written in batches."""

from collections.abc import Collection, Mapping
from itertools import takewhile
from typing import Protocol

from durak_online.domain.operations.ports import Clock
from durak_online.domain.tables.timing import Timing


class PresenceStore(Protocol):
    async def mark_seen(self, seen_at: Mapping[str, float]) -> None: ...

    async def last_seen(self, user_ids: Collection[str]) -> dict[str, float]: ...


class Presence:
    """A sighting counts for a tenth of the idle time ahead, so a busy user costs one write in that time.

    A seat is thus freed up to a tenth late, and never early.
    """

    def __init__(self, store: PresenceStore, clock: Clock, timing: Timing) -> None:
        self._store, self._clock = store, clock
        self._lease_seconds = timing.idle_seat_seconds / 10
        self.flush_seconds = min(1.0, timing.idle_seat_seconds / 4)
        # In order of expiry.
        self._leases: dict[str, float] = {}
        self._unwritten: dict[str, float] = {}

    def saw(self, user_id: str) -> None:
        now = self._clock.now()
        if self._leases.get(user_id, 0) <= now:
            self._leases.pop(user_id, None)
            self._leases[user_id] = self._unwritten[user_id] = now + self._lease_seconds

    async def last_seen(self, user_ids: Collection[str]) -> dict[str, float]:
        stored = await self._store.last_seen(user_ids)
        return {
            user_id: max(stored.get(user_id, 0), self._leases.get(user_id, 0), self._unwritten.get(user_id, 0))
            for user_id in user_ids
        }

    async def flush(self) -> None:
        if batch := dict(self._unwritten):
            await self._store.mark_seen(batch)
            self._unwritten = {user: until for user, until in self._unwritten.items() if batch.get(user) != until}
        now = self._clock.now()
        for user_id, _ in list(takewhile(lambda lease: lease[1] <= now, self._leases.items())):
            del self._leases[user_id]
