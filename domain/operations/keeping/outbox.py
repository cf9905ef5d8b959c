"""Whatever must follow a commit for certain is a notice stored in that commit. This chore delivers it.

Every node hears each notice once, in one order. And some node carries it out, again and again until that works.
"""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from math import inf
from typing import Any, Final, Protocol, TypeVar

from msgspec import Struct

from durak_online.domain.operations.ports import Clock, Conflict, Notice
from durak_online.domain.operations.tasks import for_each

_AT_A_TIME: Final = 200
_LONGEST_PAUSE_SECONDS: Final = 3600
# Longer than a webhook may take, so that no second node sends one that is under way.
_SITE_CLAIM_SECONDS: Final = 15
# Less is only the clock being trimmed.
_SETBACK_SECONDS: Final = 1

Kind = TypeVar("Kind", bound=Notice)


class Entry(Struct, frozen=True):
    id: str
    # Its place in the one order, from 1 and with no gaps. It gets one only once it is committed.
    number: int | None
    at: float
    # None if it is of a kind that only a later release knows.
    notice: Notice | None
    attempts: int


class OutboxStore(Protocol):
    async def last_entry_number(self) -> int: ...

    async def entries_after(self, number: int, limit: int) -> list[Entry]:
        """Those with a greater number, in order, and then those with none yet, oldest first."""

    async def number_entries(self, ids: Sequence[str], first: int) -> None:
        """Raises `Conflict` if another node has given out any of these numbers, or numbered any of these entries."""

    async def due_entries(self, by: float, limit: int, for_site: bool) -> list[Entry]: ...

    async def claim_entry(self, entry: Entry, retry_at: float) -> None:
        """Counts an attempt. Raises `Conflict` if another node has counted that one."""

    async def schedule_entry(self, entry: Entry, due_at: float | None) -> None:
        """None settles it."""

    async def hasten_entries(self, beyond: float, for_site: bool) -> None:
        """Those that are due after that instant become due at once."""


class Outbox:
    def __init__(self, store: OutboxStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._heard: int | None = None
        self._listening = asyncio.Lock()
        self._hearers: dict[type, Callable[[Any], Awaitable[None]]] = {}
        self._carriers: dict[type, Callable[[Any, Entry], Awaitable[bool]]] = {}
        self._last_now, self._setbacks = -inf, 0
        # How many setbacks of the time each round has made up for.
        self._made_up: dict[bool, int] = {}

    def on_every_node(self, kind: type[Kind], hear: Callable[[Kind], Awaitable[None]]) -> None:
        """For what a node holds in memory. It does not hear what was stored before it started."""
        self._hearers[kind] = hear

    def until_done(self, kind: type[Kind], carry_out: Callable[[Kind, Entry], Awaitable[bool]]) -> None:
        """`carry_out` runs at least once, and again after growing pauses until it gives True."""
        self._carriers[kind] = carry_out

    async def listen(self) -> int:
        """Puts all that is committed in order, and hears it. Gives the last number."""
        async with self._listening:
            if self._heard is None:
                self._heard = await self._store.last_entry_number()
            while True:
                entries = await self._store.entries_after(self._heard, _AT_A_TIME)
                ordered = await self._in_order(entries, self._heard)
                for entry in ordered:
                    if hear := self._hearers.get(type(entry.notice)):
                        await hear(entry.notice)
                    self._heard = entry.number or self._heard + 1
                if len(ordered) == len(entries) < _AT_A_TIME:
                    return self._heard

    async def deliver(self, *, for_site: bool = False) -> None:
        """The site's notices go in a round of their own, so that its receiver can hold up nothing else."""
        await self._make_up_for_setbacks(for_site)
        due = await self._store.due_entries(self._now(), _AT_A_TIME, for_site)
        await for_each(due, lambda entry: self._attempt(entry, _SITE_CLAIM_SECONDS if for_site else 0))

    def _now(self) -> float:
        before, self._last_now = self._last_now, self._clock.now()
        self._setbacks += self._last_now < before - _SETBACK_SECONDS
        return self._last_now

    async def _make_up_for_setbacks(self, for_site: bool) -> None:
        """A retry may have been set by a time that has since been put back, perhaps before this node started."""
        now, setbacks = self._now(), self._setbacks
        if self._made_up.get(for_site) != setbacks and await self._store.due_entries(inf, 1, for_site):
            await self._store.hasten_entries(now + _SITE_CLAIM_SECONDS, for_site)
        self._made_up[for_site] = setbacks

    async def _in_order(self, entries: list[Entry], heard: int) -> list[Entry]:
        """PostgreSQL hands ids out before the commit, so a reader that paged by those would skip rows."""
        numbered = [entry for entry in entries if entry.number]
        if new := entries[len(numbered) :]:
            last = max([heard, *(entry.number or 0 for entry in numbered)])
            with suppress(Conflict):
                await self._store.number_entries([entry.id for entry in new], last + 1)
                return entries
        return numbered

    async def _attempt(self, entry: Entry, claim_seconds: float) -> None:
        pause = min(2**entry.attempts, _LONGEST_PAUSE_SECONDS)
        try:
            await self._store.claim_entry(entry, self._now() + max(pause, claim_seconds))
        except Conflict:
            return
        carry_out = self._carriers.get(type(entry.notice))
        if carry_out and await carry_out(entry.notice, entry):
            await self._store.schedule_entry(entry, None)
        elif pause < claim_seconds:
            await self._store.schedule_entry(entry, self._now() + pause)
