"""Bots' moves at live tables. Whatever a bot does wrong, its game goes on."""

import asyncio
from typing import Final, NamedTuple

from cachetools import LRUCache

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.bots.perfect import perfect_move
from durak_online.domain.bots.sight import Sight, card_events, sight_of
from durak_online.domain.bots.simple import easy_move, normal_move
from durak_online.domain.bots.thinker import Thinker
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import Move
from durak_online.domain.runtime.incident import logger
from durak_online.domain.runtime.ports import Unavailable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables import deadlines, dealer
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.operations.tables import EventReader, Tables
from durak_online.domain.tables.origin import known_beforehand
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment

# A thinker that is this far past its clock will never answer.
_LATE_SECONDS: Final = 1.0
_KEPT_GAMES: Final = 2000


class _Seen(NamedTuple):
    up_to_version: int
    events: tuple[Event, ...] = ()


class BotMemory:
    """A cache of what bots have seen of each game. What it lacks, as after a restart, comes from the store."""

    def __init__(self, store: EventReader) -> None:
        self._store = store
        self._games: LRUCache[str, _Seen] = LRUCache(_KEPT_GAMES)

    async def _recall(self, table: Table, match: Match) -> tuple[Event, ...]:
        seen = self._games.get(match.id)
        if seen is None or seen.up_to_version > table.version:
            seen = _Seen(match.started_version - 1, known_beforehand(match.origin)[1])
        if seen.up_to_version < table.version:
            missed = await self._store.events(table.id, seen.up_to_version, table.version)
            seen = self._games[match.id] = _Seen(table.version, seen.events + card_events(missed or ()))
        return seen.events

    async def sight(self, table: Table, match: Match, seat: int) -> Sight:
        """Gives all that a seat knows of a game in progress."""
        start = match.origin.position if match.origin else None
        return sight_of(match.game, seat, await self._recall(table, match), start)

    def observe(self, change: Change) -> None:
        match = change.before.live_match
        seen = self._games.get(match.id) if match else None
        if match and seen and seen.up_to_version == change.before.version:
            if change.table.live_match:
                self._games[match.id] = _Seen(change.table.version, seen.events + card_events(change.events))
            else:
                del self._games[match.id]


class BotTurns:
    def __init__(self, store: EventReader, runtime: Runtime, thinker: Thinker, tables: Tables) -> None:
        self._clock, self._rng, self._timing = runtime.clock, runtime.rng, tables.timing
        self._thinker, self._tables, self.memory = thinker, tables, BotMemory(store)
        tables.observers.append(lambda change, _due_at: self.memory.observe(change))

    async def play_if_due(self, table: Table, match: Match) -> bool:
        seat = deadlines.awaited_bot(match)
        if seat is None or self._clock.now() < deadlines.bot_thinks_at(match, seat, self._timing):
            return False
        move = await self._legal_choice(table, match, seat)
        if (pause := deadlines.bot_moves_at(match, self._timing) - self._clock.now()) > 0:
            await self._clock.sleep(min(pause, self._timing.bot_delay_seconds))

        def decide(latest: Table, moment: Moment) -> Change | None:
            # Whatever changed the game while the bot thought has set a timer of its own.
            unchanged = latest.match is not None and latest.match.game == match.game
            return dealer.play_move(latest, match.users[seat], move, None, moment) if unchanged else None

        await self._tables.change(table.id, decide)
        return True

    async def _legal_choice(self, table: Table, match: Match, seat: int) -> Move:
        legal = legal_moves(match.game, seat)
        try:
            return legal[legal.index(await self._choice(table, match, seat))]
        except Unavailable:
            raise
        except Exception:
            logger.exception("a bot failed, so its first legal move is played", extra={"table": table.id})
            return legal[0]

    async def _choice(self, table: Table, match: Match, seat: int) -> Move:
        level = match.users[seat].bot_level
        assert level is not None
        if match.puzzle_try:
            return perfect_move(match.game)
        if level.searches:
            sight = await self.memory.sight(table, match, seat)
            seconds_left = max(0, match.deadline - self._clock.now())
            async with asyncio.timeout(min(seconds_left, match.clock_seconds) + _LATE_SECONDS):
                move = await self._thinker.think(sight, seconds_left, level)
        else:
            move = (easy_move if level is BotLevel.EASY else normal_move)(sight_of(match.game, seat), self._rng)
        assert move is not None, "an awaited bot always moves"
        return move
