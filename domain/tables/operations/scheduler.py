"""Does what tables need of the server: timeouts, bots' moves, freeing idle seats and ending waits.

A local timer wakes a table that this node changed last, a sweep catches the rest,
and the version condition makes each thing happen once.
"""

import asyncio
from functools import partial
from typing import Final, Protocol

from durak_online.domain.common.waits import FUTURE_SECONDS
from durak_online.domain.runtime.ports import Timer, Unavailable, Unreadable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.tasks import for_each
from durak_online.domain.tables import deadlines, dealer
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.operations.bot_turns import BotTurns
from durak_online.domain.tables.operations.presence import Presence
from durak_online.domain.tables.operations.tables import Tables
from durak_online.domain.tables.table import Change, Table, changed
from durak_online.domain.tables.timing import Moment

# The sweep leaves a table to the timer of the node that changed it last for this long.
_OVERDUE_SECONDS: Final = 0.5
_SWEEP_LIMIT: Final = 2000
_LOADS_AT_ONCE: Final = 16
# How long the sweep passes over a table that cannot be read.
_UNREADABLE_SECONDS: Final = 600
# Timers may fire a little early.
_TIMER_MARGIN_SECONDS: Final = 0.002


class SchedulerStore(Protocol):
    async def due_tables(self, by: float, limit: int) -> list[str]: ...

    async def playing_tables(self) -> list[str]: ...

    async def tables_written_after(self, instant: float, limit: int) -> list[str]:
        """Finds the open tables that were last changed or postponed at a later time."""

    async def tables_before_epoch(self, epoch: int, limit: int) -> list[str]:
        """Finds the open tables whose seeds are from an earlier epoch."""

    async def postpone(self, table_id: str, version: int | None, due_at: float, now: float) -> None:
        """Sets when a table next needs the server, unless it has changed since `version`."""


class Scheduler:
    def __init__(
        self, store: SchedulerStore, runtime: Runtime, tables: Tables, presence: Presence, bots: BotTurns
    ) -> None:
        self._store, self._tables, self._presence, self._bots = store, tables, presence, bots
        self._clock, self._heartbeat, self._tasks = runtime.clock, runtime.heartbeat, runtime.tasks
        self._timers: dict[str, Timer] = {}
        # The tables being served, and whether each was woken again meanwhile.
        self._serving: dict[str, bool] = {}
        self._known_outage = 0.0
        self._has_old_seeds = False
        self._is_stopped = False
        self._loading = asyncio.Semaphore(_LOADS_AT_ONCE)
        tables.observers.append(lambda change, due_at: self._set_timer(change.table.id, due_at))
        runtime.every(1, self.sweep)

    async def sweep(self) -> None:
        outage = self._heartbeat.outage_ended_at
        if outage != self._known_outage:
            # Restarting clocks now, not when they run out, shows players their true time.
            for table_id in await self._store.playing_tables():
                self._wake(table_id)
            self._known_outage, self._has_old_seeds = outage, self._heartbeat.epoch > 0
        if self._has_old_seeds:
            await self._renew_seeds()
        await self._rewind_tables()
        for table_id in await self._store.due_tables(self._clock.now() - _OVERDUE_SECONDS, _SWEEP_LIMIT):
            if table_id not in self._serving:
                self._wake(table_id, reload=True)

    def stop(self) -> None:
        self._is_stopped = True
        for table_id in list(self._timers):
            self._set_timer(table_id, None)

    async def _renew_seeds(self) -> None:
        """Renews old seeds now, so that players can contribute again in time. Any change would do it first."""
        found = await self._store.tables_before_epoch(self._heartbeat.epoch, _SWEEP_LIMIT)
        failures = await for_each(found, lambda table_id: self._tables.change(table_id, lambda _table, _moment: None))
        self._has_old_seeds = any(not isinstance(failures.get(table_id), Unreadable) for table_id in found)

    async def _rewind_tables(self) -> None:
        """Rewinds the tables that have had no commit since the time was put back. Every commit does it too."""
        found = await self._store.tables_written_after(self._clock.now() + FUTURE_SECONDS, _SWEEP_LIMIT)
        for failed_id in await for_each(found, lambda table_id: self._tables.change(table_id, _touch)):
            self._wake(failed_id, reload=True)

    def _set_timer(self, table_id: str, due_at: float | None) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        if due_at is not None and not self._is_stopped:
            self._timers[table_id] = self._clock.call_at(due_at + _TIMER_MARGIN_SECONDS, partial(self._ring, table_id))

    def _ring(self, table_id: str) -> None:
        del self._timers[table_id]
        self._wake(table_id)

    def _wake(self, table_id: str, *, reload: bool = False) -> None:
        if table_id in self._serving:
            self._serving[table_id] = True
        else:
            self._serving[table_id] = False
            self._tasks.start_chore(partial(self._serve, table_id, reload))

    async def _serve(self, table_id: str, reload: bool) -> None:
        try:
            async with self._loading:
                table = await (self._tables.reload(table_id) if reload else self._tables.current(table_id))
            if table and table.live_match:
                await self._run_game(table, table.live_match)
            elif table:
                await self._check_seats(table)
        except Unreadable:
            now = self._clock.now()
            await self._store.postpone(table_id, None, now + _UNREADABLE_SECONDS, now)
        except Unavailable:
            # A full disk may take heartbeats and still refuse moves.
            self._heartbeat.note_faltering()
        finally:
            if self._serving.pop(table_id) and not self._is_stopped:
                self._wake(table_id)

    async def _run_game(self, table: Table, match: Match) -> None:
        heartbeat = self._heartbeat
        if match.clock_started_at >= heartbeat.outage_ended_at:
            if await self._bots.play_if_due(table, match):
                return
            if not table.policy.has_clock:
                await self._check_seats(table)
                return
        checked_at = await heartbeat.checked_time(match.clock_started_at)

        def enforce(latest: Table, moment: Moment) -> Change | None:
            return dealer.enforce_clock(latest, heartbeat.confirmed(checked_at), heartbeat.outage_ended_at, moment)

        await self._tables.change(table.id, enforce)

    async def _check_seats(self, table: Table) -> None:
        if deadlines.end_waits(table, self._tables.moment()):
            await self._tables.change(table.id, deadlines.end_waits)
            return
        if (checked_at := await self._heartbeat.checked_time(table.created_at)) is None:
            return
        began = self._clock.now()
        seen = await self._presence.last_seen([seat.user.id for seat in table.people])
        outage = self._heartbeat.outage_ended_at + self._presence.flush_seconds

        def free(latest: Table, moment: Moment) -> Change | None:
            is_confirmed = self._heartbeat.confirmed(checked_at) is not None
            return deadlines.free_idle_seats(latest, seen, moment, outage) if is_confirmed else None

        done = await self._tables.change(table.id, free)
        due_at = deadlines.due_at(done.table, self._tables.timing, seen, outage)
        if due_at is not None and done.table.version == table.version:
            self._set_timer(table.id, due_at)
            await self._store.postpone(table.id, table.version, due_at, max(began, self._clock.now()))


def _touch(table: Table, moment: Moment) -> Change:
    return changed(table, table, [], moment.now)
