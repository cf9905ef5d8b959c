"""Whatever must follow a commit for certain is a notice stored in that commit. This chore delivers it.

Every node hears each notice once, in one order. And some node carries it out, again and again until that works.
"""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any, Final, Protocol, TypeVar

from msgspec import Struct

from durak_online.domain.operations.ports import Clock, Conflict, Notice
from durak_online.domain.operations.tasks import for_each

_AT_A_TIME: Final = 200
_LONGEST_PAUSE_SECONDS: Final = 3600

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

    async def due_entries(self, by: float, limit: int) -> list[Entry]: ...

    async def claim_entry(self, entry: Entry, retry_at: float) -> None:
        """Counts an attempt. Raises `Conflict` if another node has counted that one."""

    async def settle_entry(self, entry: Entry) -> None: ...


class Outbox:
    def __init__(self, store: OutboxStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._heard: int | None = None
        self._hearers: dict[type, Callable[[Any], Awaitable[None]]] = {}
        self._carriers: dict[type, Callable[[Any, Entry], Awaitable[bool]]] = {}

    def on_every_node(self, kind: type[Kind], hear: Callable[[Kind], Awaitable[None]]) -> None:
        """For what a node holds in memory. It does not hear what was stored before it started."""
        self._hearers[kind] = hear

    def until_done(self, kind: type[Kind], carry_out: Callable[[Kind, Entry], Awaitable[bool]]) -> None:
        """`carry_out` runs at least once, and again after growing pauses until it gives True."""
        self._carriers[kind] = carry_out

    async def listen(self) -> None:
        if self._heard is None:
            self._heard = await self._store.last_entry_number()
        entries = await self._store.entries_after(self._heard, _AT_A_TIME)
        numbered = [entry for entry in entries if entry.number]
        if new := entries[len(numbered) :]:
            # PostgreSQL hands ids out before the commit, so a reader that paged by those would skip rows.
            last = max([self._heard, *(entry.number or 0 for entry in numbered)])
            try:
                await self._store.number_entries([entry.id for entry in new], last + 1)
            except Conflict:
                entries = numbered
        for entry in entries:
            if hear := self._hearers.get(type(entry.notice)):
                await hear(entry.notice)
            self._heard = entry.number or self._heard + 1

    async def deliver(self) -> None:
        await for_each(await self._store.due_entries(self._clock.now(), _AT_A_TIME), self._attempt)

    async def _attempt(self, entry: Entry) -> None:
        try:
            await self._store.claim_entry(entry, self._clock.now() + min(2**entry.attempts, _LONGEST_PAUSE_SECONDS))
        except Conflict:
            return
        carry_out = self._carriers.get(type(entry.notice))
        if carry_out and await carry_out(entry.notice, entry):
            await self._store.settle_entry(entry)
