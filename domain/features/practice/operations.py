"""Starting a practice game, and playing for its puppets and its clock."""

from functools import partial

from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.features.practice import tables
from durak_online.domain.features.practice.positions import Position, game_at
from durak_online.domain.game.moves import Move
from durak_online.domain.tables.operations.commits import key_for
from durak_online.domain.tables.operations.games import Games
from durak_online.domain.tables.operations.seats import Seats
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.policy import PRACTICE
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.views import TableView


class Practice:
    def __init__(self, seats: Seats, games: Games) -> None:
        self._seats, self._games = seats, games

    async def from_position(self, user: User, position: Position, forfeit: bool, key: str | None) -> TableView | None:
        origin, policy = Origin(game_at(position), is_own=True), replace(PRACTICE, has_clock=position.has_clock)
        others = {seat: level for seat, level in enumerate(position.bots) if seat != position.viewer_seat}
        open_table = partial(tables.open_table, user, origin, others, policy)
        return await self._seats.sit_at_new(user, open_table, forfeit, key_for(user, key, "practiceStart"))

    async def move_puppet(
        self, user: User, table_id: str, seat: int, move: Move, seen_version: int | None, key: str | None
    ) -> TableView | None:
        def decide(table: Table, moment: Moment) -> Change:
            return tables.move_puppet(table, user, seat, move, seen_version, moment)

        return await self._games.change(user, table_id, decide, key, "puppet's move")

    async def time_out(self, user: User, table_id: str) -> TableView | None:
        return await self._games.change(user, table_id, lambda table, moment: tables.time_out(table, user, moment))
