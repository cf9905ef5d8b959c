"""Starting a practice game, and playing for its puppets and its clock."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from durak_online.domain.accounts.users import BotLevel, User
from durak_online.domain.common import refusals
from durak_online.domain.features.practice import frames, tables
from durak_online.domain.features.practice.positions import Position, game_at
from durak_online.domain.game.moves import Move
from durak_online.domain.tables.match import PuzzleTry
from durak_online.domain.tables.operations.commits import key_for
from durak_online.domain.tables.operations.games import Games
from durak_online.domain.tables.operations.seats import Seats
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.policy import PRACTICE
from durak_online.domain.tables.replays import Replay
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.views import TableView


class Practice:
    def __init__(self, seats: Seats, games: Games) -> None:
        self._seats, self._games = seats, games

    async def from_position(self, user: User, position: Position, forfeit: bool, key: str | None) -> TableView | None:
        origin, policy = Origin(game_at(position), is_own=True), replace(PRACTICE, has_clock=position.has_clock)
        others = {seat: level for seat, level in enumerate(position.bots) if seat != position.viewer_seat}
        return await self._start(user, partial(tables.open_table, user, origin, others, policy), forfeit, key)

    async def from_frame(
        self, user: User, replay: Replay | None, frame: int, forfeit: bool, key: str | None
    ) -> TableView | None:
        if replay is None:
            raise refusals.NO_SUCH_REPLAY()
        seat = replay.seat_of(user.id)
        return await self.against_strong_bots(user, frames.origin_for(replay, seat, frame), seat, None, forfeit, key)

    async def against_strong_bots(
        self, user: User, origin: Origin, seat: int, puzzle_try: PuzzleTry | None, forfeit: bool, key: str | None
    ) -> TableView | None:
        others = {other: BotLevel.STRONG for other in origin.position.hands if other != seat}
        open_table = partial(tables.open_table, user, origin, others, PRACTICE, puzzle_try=puzzle_try)
        return await self._start(user, open_table, forfeit, key)

    async def move_puppet(
        self, user: User, table_id: str, seat: int, move: Move, seen_version: int | None, key: str | None
    ) -> TableView | None:
        def decide(table: Table, moment: Moment) -> Change:
            return tables.move_puppet(table, user, seat, move, seen_version, moment)

        return await self._games.change(user, table_id, decide, key, "puppet's move")

    async def time_out(self, user: User, table_id: str) -> TableView | None:
        return await self._games.change(user, table_id, lambda table, moment: tables.time_out(table, user, moment))

    async def _start(
        self, user: User, open_table: Callable[[Moment], Change], forfeit: bool, key: str | None
    ) -> TableView | None:
        return await self._seats.sit_at_new(user, open_table, forfeit, key_for(user, key, "practiceStart"))
