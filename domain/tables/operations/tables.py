"""The path of every change: lock, decide, commit, and only then publish and answer."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Final, Protocol
from weakref import WeakValueDictionary

from cachetools import LRUCache
from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.common import refusals
from durak_online.domain.common.ids import read_id
from durak_online.domain.common.refusals import Refusal
from durak_online.domain.runtime.ports import Conflict, Unavailable, Unreadable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.tasks import Tasks
from durak_online.domain.tables.deadlines import due_at, rewound
from durak_online.domain.tables.dealer import renew_seed
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.lobby import changes_lobby
from durak_online.domain.tables.operations.commits import (
    LOBBY_CHANNEL,
    Commit,
    CommitStep,
    FinishedGame,
    IdempotencyKey,
    LobbyChanged,
    Receipt,
    TableChanged,
    TableModerated,
    UnrecordedGame,
)
from durak_online.domain.tables.replays import replay_of
from durak_online.domain.tables.table import Change, Decide, Table
from durak_online.domain.tables.timing import Moment, Timing

_CACHED_TABLES: Final = 20_000
# Every conflict means that someone else got through, so only a stampede uses these up.
_ATTEMPTS: Final = 50


class Transaction(Struct, frozen=True):
    """Says which tables to lock, with the asked-for one last, and how to decide on their changes."""

    table_ids: Sequence[str]
    decide: Callable[[list[Table], Moment], list[Change]]
    # To be stored with the changes, if there are any.
    records: Sequence[object] = ()


class Done(Struct, frozen=True):
    table: Table
    events: Sequence[Event] = ()
    # Set when the idempotency key was known, so that nothing was changed this time.
    receipt: Receipt | None = None


def read_table_id(text: str) -> str:
    table_id = read_id(text)
    if table_id is None:
        raise refusals.NO_SUCH_TABLE()
    return table_id


class EventReader(Protocol):
    async def events(self, table_id: str, after: int, up_to: int) -> list[Event] | None:
        """Reads the events of the versions in between. Gives None if some are no longer kept."""


class TableStore(EventReader, Protocol):
    async def commit(self, commit: Commit) -> None: ...

    async def table(self, table_id: str, newer_than: int = 0) -> Table | None: ...

    async def receipt(self, key: IdempotencyKey) -> Receipt | None: ...


class Tables:
    def __init__(self, store: TableStore, runtime: Runtime, timing: Timing) -> None:
        self._store, self._runtime, self._bus, self.timing = store, runtime, runtime.bus, timing
        self._cache: LRUCache[str, Table] = LRUCache(_CACHED_TABLES)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        # Tables whose last commit failed, and so may yet land behind the cache's back.
        self._in_doubt: set[str] = set()
        self.under_way = Tasks()
        # Each is told of this node's own commits, with when the table next needs the server.
        self.observers: list[Callable[[Change, float | None], None]] = []
        self.commit_steps: list[CommitStep] = []
        runtime.outbox.on_every_node(TableModerated, self._reload_moderated)

    def moment(self) -> Moment:
        runtime = self._runtime
        return Moment(runtime.clock.now(), self.timing, runtime.rng, runtime.heartbeat.epoch)

    async def current(self, table_id: str) -> Table | None:
        """Gives a table's latest version. Only a node that is alone may answer from its cache."""
        cached = None if self._bus.is_shared or table_id in self._in_doubt else self._cache.get(table_id)
        return cached or await self.reload(table_id)

    async def existing(self, table_id: str) -> Table:
        table = await self.current(table_id)
        if table is None:
            raise refusals.NO_SUCH_TABLE()
        return table

    async def reload(self, table_id: str) -> Table | None:
        cached = self._cache.get(table_id)
        newer = await self._store.table(table_id, newer_than=cached.version if cached else 0)
        return self.remember(newer) if newer else cached

    async def at_least(self, table_id: str, version: int) -> Table | None:
        """Gives a version that the store is known to hold, or a later one."""
        cached = self._cache.get(table_id)
        return cached if cached and cached.version >= version else await self.reload(table_id)

    def remember(self, table: Table) -> Table:
        """Caches a stored table, and gives the later of it and the one cached before."""
        cached = self._cache.get(table.id)
        if cached and cached.version >= table.version:
            return cached
        self._cache[table.id] = table
        return table

    def empty_cache_of_closed_tables(self) -> None:
        """Forgets closed tables, so that a pruned one is not answered for from memory."""
        for table_id in [table_id for table_id, table in self._cache.items() if table.is_closed]:
            del self._cache[table_id]

    async def change(
        self, table_id: str, decide: Decide, key: IdempotencyKey | None = None, records: Sequence[object] = ()
    ) -> Done:
        def decide_one(tables: list[Table], moment: Moment) -> list[Change]:
            change = decide(tables[0], moment)
            return [change] if change else []

        async def plan() -> Transaction:
            return Transaction([table_id], decide_one, records)

        return await self.transact(plan, key)

    async def transact(
        self, make_plan: Callable[[], Awaitable[Transaction]], key: IdempotencyKey | None = None
    ) -> Done:
        # A caller who disconnects must not come between the commit and the publish.
        return await self.under_way.shielded(self._transact(make_plan, key))

    async def _transact(self, make_plan: Callable[[], Awaitable[Transaction]], key: IdempotencyKey | None) -> Done:
        for attempt in range(_ATTEMPTS):
            try:
                return await self._attempt_under_locks(await make_plan(), key, reload=attempt > 0)
            except (Refusal, Conflict) as failure:
                if key and (receipt := await self._store.receipt(key)):
                    receipt.require_for(key)
                    return Done(await self.existing(receipt.table_id), receipt=receipt)
                if isinstance(failure, Refusal):
                    raise
        raise Unavailable("the table kept changing")

    async def _attempt_under_locks(self, plan: Transaction, key: IdempotencyKey | None, *, reload: bool) -> Done:
        held = []
        try:
            for table_id in sorted(plan.table_ids):
                lock = self._locks.setdefault(table_id, asyncio.Lock())
                await lock.acquire()
                held.append(lock)
            return await self._attempt(plan, key, reload=reload)
        finally:
            for lock in held:
                lock.release()

    async def _attempt(self, plan: Transaction, key: IdempotencyKey | None, *, reload: bool) -> Done:
        tables = []
        for table_id in plan.table_ids:
            table = (None if reload else self._cache.get(table_id)) or await self.reload(table_id)
            if table is None:
                raise refusals.NO_SUCH_TABLE()
            tables.append(table)
        # A commit checks the version itself. Any other answer from the cache may be behind another node.
        trusted = reload or (not self._bus.is_shared and self._in_doubt.isdisjoint(plan.table_ids))
        moment = self.moment()
        for table in tables:
            if table.epoch < moment.epoch and not table.is_closed:
                await self._commit([renew_seed(table, moment)], moment)
                return await self._attempt(plan, key, reload=reload)
        try:
            changes = plan.decide(tables, moment)
        except Refusal:
            if trusted:
                raise
            changes = []
        if not changes:
            return Done(tables[-1]) if trusted else await self._attempt(plan, key, reload=True)
        await self._commit(changes, moment, key, plan.records)
        return Done(changes[-1].table, changes[-1].events)

    async def _commit(
        self, changes: list[Change], moment: Moment, key: IdempotencyKey | None = None, records: Sequence[object] = ()
    ) -> None:
        """Completes each of `changes` in its place, stores them, and publishes them."""
        records = list(records)
        for place, change in enumerate(changes):
            if (table := rewound(change.table, moment)) is not change.table:
                change = replace(change, table=table)
            changes[place] = change if change.is_ordinary else await self._completed(change, moment, records)
        due_times = [due_at(change.table, self.timing) for change in changes]
        try:
            await self._store.commit(Commit(changes, due_times, moment.now, key, records))
        except Unavailable:
            self._in_doubt.update(change.table.id for change in changes if change.before.version)
            raise
        for change, due in zip(changes, due_times, strict=True):
            self._publish(change)
            for observe in self.observers:
                observe(change, due)

    async def _completed(self, change: Change, moment: Moment, records: list[object]) -> Change:
        """Runs the commit steps on a change, and keeps the replay of a game that it ends."""
        heartbeat = self._runtime.heartbeat
        # No game is dealt or rated by a node that has yet to learn of a long outage.
        if (change.is_deal or change.is_end) and self._runtime.outbox.is_serving:
            await heartbeat.confirm_epoch()
            if heartbeat.epoch != moment.epoch:
                raise Conflict
        for step in self.commit_steps:
            change = await step(change, moment, records)
        if change.is_end and (match := change.table.match):
            # The events of a game in progress are never pruned.
            earlier = await self._store.events(change.table.id, match.started_version - 1, change.before.version) or []
            replay = replay_of(change.table, match, [*earlier, *change.events])
            policy = change.table.policy
            records.append(FinishedGame(replay, policy.may_be_rated) if policy.is_recorded else UnrecordedGame(replay))
        return change

    async def _reload_moderated(self, notice: TableModerated) -> None:
        with suppress(Unreadable):
            await self.reload(notice.table_id)

    def _publish(self, change: Change) -> None:
        self.remember(change.table)
        self._in_doubt.discard(change.table.id)
        self._bus.publish(change.table.id, TableChanged(change.table, change.events))
        if changes_lobby(change):
            self._bus.publish(LOBBY_CHANNEL, LobbyChanged())
