"""Delivers notices: records, stored in a commit, of what must follow that commit for certain.

Every node hears each notice once, in one order. And some node runs each of its handlers until that succeeds.
"""

import asyncio
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from math import inf
from typing import Any, ClassVar, Final, NamedTuple, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.common.stored import Stored
from durak_online.domain.common.waits import FUTURE_SECONDS
from durak_online.domain.runtime.clock import Clock
from durak_online.domain.runtime.ports import Conflict, Unavailable
from durak_online.domain.runtime.tasks import Tasks, logging_failure

_AT_A_TIME: Final = 200
_ROUND_SECONDS: Final = 1
_LONGEST_PAUSE_SECONDS: Final = 3600
# How many more attempts may begin side by side in one round. It is few, so that moves find room in between.
_NEW_WORKERS: Final = 16
# A site event of up to this age goes ahead of any backlog.
_FRESH_SECONDS: Final = 60
# Longer than a webhook may take, so that no second node sends one that is under way.
_SITE_CLAIM_SECONDS: Final = 15


class Notice(Stored, frozen=True, tag=True):
    # The host site's notices have a queue of their own, so that a slow webhook holds up nothing else.
    for_site: ClassVar[bool] = False


Kind = TypeVar("Kind", bound=Notice)


class Entry(Struct, frozen=True):
    id: str
    # Its place in the one order, from 1 and with no gaps. It gets one only once it is committed.
    number: int | None
    at: float
    notice: Notice
    attempts: int
    # None once it is settled.
    due_at: float | None = None
    # The names of the handlers that have finished with it.
    handled: tuple[str, ...] = ()


class _Handler(NamedTuple):
    name: str
    run: Callable[[Any, Entry | None], Awaitable[bool | None]]
    times: int


class RetryAfter(Exception):
    """A receiver has asked to be left alone for a time."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = min(seconds, _LONGEST_PAUSE_SECONDS)


class OutboxStore(Protocol):
    async def last_entry_number(self) -> int: ...

    async def entries_after(self, number: int, limit: int) -> list[Entry]:
        """Reads the entries with a greater number, in order, and then those with none yet, oldest first."""

    async def number_entries(self, ids: Sequence[str], first: int) -> None:
        """Numbers entries from `first`. Raises `Conflict` if another node used a number or numbered an entry."""

    async def due_entries(self, by: float, limit: int, for_site: bool) -> list[Entry]:
        """Reads the entries that are due, the longest due first."""

    async def fresh_site_entries(self, since: float, by: float, limit: int) -> list[Entry]:
        """Reads the site's due entries that were stored after `since`, newest first."""

    async def entries_written_after(self, instant: float, limit: int) -> list[Entry]:
        """Reads the unsettled entries whose retry was set at a later time."""

    async def retry_entries(self, retries: Sequence[tuple[Entry, int, float]], now: float) -> None:
        """Sets each one's attempts and `due_at`. Raises `Conflict` if one is settled or was tried since."""

    async def mark_handled(self, entry: Entry, name: str) -> None: ...

    async def settle_entry(self, entry: Entry) -> None: ...


class _Lane:
    """Entries that wait for an attempt, and the workers that make them."""

    def __init__(self, attempt: Callable[[Entry], Awaitable[None]], tasks: Tasks, most_workers: int) -> None:
        self._attempt, self._tasks, self._most_workers = attempt, tasks, most_workers
        self._waiting: deque[Entry] = deque()
        self.workers = 0

    def offer(self, entries: Iterable[Entry]) -> None:
        """Replaces the entries that wait, and adds workers for them."""
        self._waiting = deque(entries)
        for _ in range(min(len(self._waiting), _NEW_WORKERS, self._most_workers - self.workers)):
            self.workers += 1
            self._tasks.start_chore(self._work)

    async def _work(self) -> None:
        try:
            while self._waiting:
                await self._attempt(self._waiting.popleft())
        finally:
            self.workers -= 1


class Outbox:
    def __init__(self, store: OutboxStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._heard: int | None = None
        self._listening = asyncio.Lock()
        self._hearers: defaultdict[type, list[Callable[[Any], Awaitable[None]]]] = defaultdict(list)
        self._handlers: defaultdict[type, list[_Handler]] = defaultdict(list)
        # The entry's id and the handler's name, for each that is running.
        self._under_way: set[tuple[str, str]] = set()
        # False in a `durak` command, which leaves its notices to the nodes.
        self.is_serving = False
        # By `for_site`: the elapsed time that a `RetryAfter` asked for.
        self._quiet_until = {False: -inf, True: -inf}

    def on_every_node(self, kind: type[Kind], hear: Callable[[Kind], Awaitable[None]]) -> None:
        """Adds a listener, for what a node holds in memory. It hears only what is stored after the node starts."""
        self._hearers[kind].append(hear)

    def until_done(
        self,
        kind: type[Kind],
        name: str,
        handle: Callable[[Kind, Entry | None], Awaitable[bool | None]],
        times: int = 1,
    ) -> None:
        """Adds a handler, which must be idempotent. Its `name` is stored, to record that it has finished.

        It runs again after growing pauses if it fails or gives False, and `times` in all at least, which catches
        requests that were under way on other nodes.
        """
        self._handlers[kind].append(_Handler(name, handle, times))

    async def handle_now(self, notice: Notice) -> None:
        """Runs a notice's handlers as soon as it is stored, with no entry, so that the answer shows their work."""
        for handler in self._handlers[type(notice)] if self.is_serving else ():
            await handler.run(notice, None)

    async def listen(self) -> int:
        """Puts all that is committed in order, and hears it. Gives the last number."""
        async with self._listening:
            if self._heard is None:
                self._heard = await self._store.last_entry_number()
            while True:
                entries = await self._store.entries_after(self._heard, _AT_A_TIME)
                ordered = await self._in_order(entries, self._heard)
                for entry in ordered:
                    for hear in self._hearers[type(entry.notice)]:
                        await hear(entry.notice)
                    self._heard = entry.number or self._heard + 1
                if len(ordered) == len(entries) < _AT_A_TIME:
                    return self._heard

    async def deliver(self, *, for_site: bool = False) -> None:
        """Starts what is due, and goes on doing so each second until nothing is under way."""
        tasks, attempt = Tasks(), partial(self._attempt, for_site=for_site)
        fresh = _Lane(attempt, tasks, _NEW_WORKERS)
        others = _Lane(attempt, tasks, _NEW_WORKERS if for_site else _AT_A_TIME)
        try:
            while True:
                with suppress(Unavailable):
                    if await self._store.due_entries(inf, 1, for_site):
                        await self._offer_due(fresh, others, for_site)
                        await self._bring_retries_forward()
                if not (fresh.workers or others.workers):
                    return
                await self._clock.sleep(_ROUND_SECONDS)
        finally:
            await tasks.cancel()

    async def _offer_due(self, fresh: _Lane, others: _Lane, for_site: bool) -> None:
        now = self._clock.now()
        newest = await self._store.fresh_site_entries(now - _FRESH_SECONDS, now, _AT_A_TIME) if for_site else []
        oldest = await self._store.due_entries(now, _AT_A_TIME + len(self._under_way), for_site)
        taken = {entry.id for entry in newest}
        # What came since the last round goes first, and in the order in which it came.
        fresh.offer(sorted(newest, key=lambda entry: (entry.at < now - 2 * _ROUND_SECONDS, entry.at, entry.id)))
        others.offer(entry for entry in oldest if entry.id not in taken and not self._is_busy_with(entry))

    async def _bring_retries_forward(self) -> None:
        """Sets afresh the retries that were set in the future, as they were once the time is put back."""
        with suppress(Conflict):
            while ahead := await self._store.entries_written_after(self._clock.now() + FUTURE_SECONDS, _AT_A_TIME):
                await self._retry(*((entry, entry.attempts, _pause_after(entry.attempts)) for entry in ahead))

    async def _retry(self, *retries: tuple[Entry, int, float]) -> None:
        """Stores each entry's count of attempts, and in how many seconds it is due."""
        now = self._clock.now()
        await self._store.retry_entries([(entry, count, now + seconds) for entry, count, seconds in retries], now)

    async def _in_order(self, entries: list[Entry], heard: int) -> list[Entry]:
        """Numbers the new entries. An id from PostgreSQL comes before its commit, so paging by ids would skip."""
        numbered = [entry for entry in entries if entry.number]
        if new := entries[len(numbered) :]:
            last = max([heard, *(entry.number or 0 for entry in numbered)])
            with suppress(Conflict):
                await self._store.number_entries([entry.id for entry in new], last + 1)
                return entries
        return numbered

    def _unfinished(self, entry: Entry) -> list[_Handler]:
        return [handler for handler in self._handlers[type(entry.notice)] if handler.name not in entry.handled]

    def _is_busy_with(self, entry: Entry) -> bool:
        running = [(entry.id, handler.name) in self._under_way for handler in self._unfinished(entry)]
        return bool(running) and all(running)

    async def _attempt(self, entry: Entry, for_site: bool) -> None:
        if self._is_busy_with(entry) or self._clock.elapsed() < self._quiet_until[for_site]:
            return
        attempts = entry.attempts + 1
        try:
            await self._retry((entry, attempts, _claim_for(attempts, for_site)))
        except (Conflict, Unavailable):
            # Another node has claimed it, or it will be due again.
            return
        claimed, unfinished = replace(entry, attempts=attempts), self._unfinished(entry)
        left = len(unfinished)
        handlers = [handler for handler in unfinished if (entry.id, handler.name) not in self._under_way]
        self._under_way.update((entry.id, handler.name) for handler in handlers)

        async def run(handler: _Handler) -> None:
            nonlocal attempts, left
            try:
                if await handler.run(entry.notice, entry) is not False and claimed.attempts >= handler.times:
                    left -= 1
                    if left:
                        await self._store.mark_handled(entry, handler.name)
            except RetryAfter as asked:
                self._quiet_until[for_site] = max(self._quiet_until[for_site], self._clock.elapsed() + asked.seconds)
                # It skips the shorter pauses, so that its count of attempts still tells how long it may wait.
                while _pause_after(attempts) < asked.seconds:
                    attempts += 1
            finally:
                self._under_way.discard((entry.id, handler.name))

        await asyncio.gather(*(logging_failure(partial(run, handler)) for handler in handlers))
        with suppress(Conflict, Unavailable):
            if not left:
                await self._store.settle_entry(entry)
            elif for_site or attempts > claimed.attempts:
                await self._retry((claimed, attempts, _pause_after(attempts)))


def _pause_after(attempts: int) -> float:
    return min(1 << max(attempts - 1, 0), _LONGEST_PAUSE_SECONDS)


def _claim_for(attempts: int, for_site: bool) -> float:
    """How long other nodes keep off an attempt."""
    return max(_pause_after(attempts), _SITE_CLAIM_SECONDS if for_site else 0)
