"""Does what tables need of the server: timeouts, bots' moves and freeing idle seats.

A local timer wakes a table that this node changed last, a sweep catches the rest,
and the version condition makes each thing happen once.
"""

from functools import partial
from random import Random
from typing import Final, Protocol

from durak_online.domain.bots import choose_move
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.operations.keeping.bot_memory import BotMemory, EventStore
from durak_online.domain.operations.keeping.heartbeat import Heartbeat
from durak_online.domain.operations.live.presence import Presence
from durak_online.domain.operations.ports import (
    Clock,
    Thinker,
    Timer,
    Unavailable,
)
from durak_online.domain.operations.tables import Tables
from durak_online.domain.operations.tasks import Tasks
from durak_online.domain.people.users import BotLevel
from durak_online.domain.tables import deadlines, dealer
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment, Timing

# The sweep leaves a table to the timer of the node that changed it last for this long.
_OVERDUE_SECONDS: Final = 0.5
_SWEEP_LIMIT: Final = 2000
# Timers may fire a little early.
_TIMER_MARGIN_SECONDS: Final = 0.002


class KeeperStore(EventStore, Protocol):
    async def due_tables(self, by: float, limit: int) -> list[str]: ...

    async def playing_tables(self) -> list[str]: ...

    async def postpone(self, table: Table, due_at: float) -> None:
        """Sets when a table next needs the server, unless it has changed since."""


class Keeper:
    def __init__(
        self,
        store: KeeperStore,
        clock: Clock,
        timing: Timing,
        rng: Random,
        thinker: Thinker,
        tables: Tables,
        presence: Presence,
        heartbeat: Heartbeat,
        tasks: Tasks,
    ) -> None:
        self._store, self._clock, self._timing, self._rng, self._thinker = store, clock, timing, rng, thinker
        self._tables, self._presence = tables, presence
        self._heartbeat, self._tasks = heartbeat, tasks
        self._timers: dict[str, Timer] = {}
        # The tables being attended to, and whether each was woken again meanwhile.
        self._attending: dict[str, bool] = {}
        self._known_outage = 0.0
        self._is_stopped = False
        self._bot_memory = BotMemory(store)
        tables.observers.append(self._observe)

    async def sweep(self) -> None:
        outage = self._heartbeat.outage_ended_at
        if outage > self._known_outage:
            # Restarting clocks now, not when they run out, shows players their true time.
            for table_id in await self._store.playing_tables():
                self._wake(table_id)
            self._known_outage = outage
        for table_id in await self._store.due_tables(self._clock.now() - _OVERDUE_SECONDS, _SWEEP_LIMIT):
            if table_id not in self._attending:
                self._wake(table_id, reload=True)

    def stop(self) -> None:
        self._is_stopped = True
        for table_id in list(self._timers):
            self._set_timer(table_id, None)

    def _observe(self, change: Change, due_at: float | None) -> None:
        self._bot_memory.observe(change)
        self._set_timer(change.table.id, due_at)

    def _set_timer(self, table_id: str, due_at: float | None) -> None:
        if timer := self._timers.pop(table_id, None):
            timer.cancel()
        if due_at is not None and not self._is_stopped:
            self._timers[table_id] = self._clock.call_at(due_at + _TIMER_MARGIN_SECONDS, partial(self._ring, table_id))

    def _ring(self, table_id: str) -> None:
        del self._timers[table_id]
        self._wake(table_id)

    def _wake(self, table_id: str, *, reload: bool = False) -> None:
        if table_id in self._attending:
            self._attending[table_id] = True
        else:
            self._attending[table_id] = False
            self._tasks.start_chore(partial(self._attend, table_id, reload))

    async def _attend(self, table_id: str, reload: bool) -> None:
        try:
            table = await (self._tables.reload(table_id) if reload else self._tables.current(table_id))
            if table and table.live_match:
                await self._keep_game(table, table.live_match)
            elif table:
                await self._keep_seats(table)
        except Unavailable:
            # A full disk may take heartbeats and still refuse moves.
            self._heartbeat.note_faltering()
        finally:
            if self._attending.pop(table_id) and not self._is_stopped:
                self._wake(table_id)

    async def _keep_game(self, table: Table, match: Match) -> None:
        checked_at = await self._heartbeat.checked_time(match.clock_started_at)
        outage = self._heartbeat.outage_ended_at
        seat = deadlines.awaited_bot(match)
        bot_is_due = seat is not None and self._clock.now() >= deadlines.bot_thinks_at(match, seat, self._timing)
        if seat is not None and bot_is_due and match.clock_started_at >= outage:
            await self._move_bot(table, match, seat)
        else:
            await self._tables.change(table.id, partial(self._enforce_clock, checked_at))

    def _enforce_clock(self, checked_at: float, table: Table, moment: Moment) -> Change | None:
        heartbeat = self._heartbeat
        return dealer.enforce_clock(table, heartbeat.confirmed(checked_at), heartbeat.outage_ended_at, moment)

    async def _move_bot(self, table: Table, match: Match, seat: int) -> None:
        bot = match.users[seat]
        assert bot.bot_level is not None
        if bot.bot_level is BotLevel.STRONG:
            sight = sight_of(match.game, seat, await self._bot_memory.recall(table, match))
            move = await self._thinker.think(sight, match.deadline - self._clock.now())
            await self._clock.sleep(max(0, deadlines.bot_moves_at(match, self._timing) - self._clock.now()))
        else:
            move = choose_move(bot.bot_level, sight_of(match.game, seat), self._rng)
        assert move is not None, "an awaited bot always moves"

        def decide(latest: Table, moment: Moment) -> Change | None:
            # Whatever changed the game while the bot thought has set a timer of its own.
            unchanged = latest.match is not None and latest.match.game == match.game
            return dealer.play_move(latest, bot, move, None, moment) if unchanged else None

        await self._tables.change(table.id, decide)

    async def _keep_seats(self, table: Table) -> None:
        if not await self._heartbeat.checked_time(table.created_at):
            return
        seen = await self._presence.last_seen([seat.user.id for seat in table.people])
        # Another node may not have written its latest sightings yet.
        lag = self._presence.flush_seconds
        seen = {user_id: max(at, self._heartbeat.outage_ended_at) + lag for user_id, at in seen.items()}
        done = await self._tables.change(
            table.id, lambda latest, moment: deadlines.free_idle_seats(latest, seen, moment)
        )
        due_at = deadlines.due_at(done.table, self._timing, seen)
        if due_at is not None and done.table.version == table.version:
            self._set_timer(table.id, due_at)
            await self._store.postpone(table, due_at)
