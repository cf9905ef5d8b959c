"""Finding, making, joining and leaving tables. A person sits at one table."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Final, Protocol

from durak_online.domain.common.ids import read_id
from durak_online.domain.common.pages import page_of
from durak_online.domain.common.text import read_line
from durak_online.domain.game.rules import Rules
from durak_online.domain.game.shuffle import read_entropy
from durak_online.domain.operations.live.table_topic import TableTopic
from durak_online.domain.operations.ports import Conflict
from durak_online.domain.operations.tables import Plan, Tables, key_for, read_table_id
from durak_online.domain.people.users import User
from durak_online.domain.tables import seating
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.lobby import LobbyPage, LobbyQuery, TableSummary
from durak_online.domain.tables.table import TABLE_NAME_LIMIT, Change, Table
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.views import TableView

QUICK_GAME_NAME: Final = "Quick game"

# Given the table to sit down at, if it exists already: the change that seats the user, or None to stay put.
SitDown = Callable[[list[Table], Moment], Change | None]


class SeatStore(Protocol):
    async def table_id_of(self, user_id: str) -> str | None: ...

    async def lobby(self, queries: Sequence[LobbyQuery]) -> list[tuple[list[TableSummary], int]]:
        """In one read, for each query: up to `first + 1` cards, and how many match its filter."""


class Seats:
    def __init__(self, store: SeatStore, tables: Tables, table_topic: TableTopic) -> None:
        self._store, self._tables, self._table_topic = store, tables, table_topic
        self._quick_games = asyncio.Lock()

    async def lobby(self, queries: Sequence[LobbyQuery]) -> list[LobbyPage]:
        pages = []
        for query, (cards, total) in zip(queries, await self._store.lobby(queries), strict=True):
            page = page_of(cards[: query.first], TableSummary.key, query.after is not None, len(cards) > query.first)
            pages.append(LobbyPage(page, total))
        return pages

    async def find(self, viewer: User | None, table_id: str) -> TableView | None:
        known_id = read_id(table_id)
        table = await self._tables.current(known_id) if known_id else None
        return await self._table_topic.view(table, viewer, exact=True) if table else None

    async def table_of(self, user: User) -> TableView | None:
        table_id = await self._store.table_id_of(user.id)
        return await self.find(user, table_id) if table_id else None

    async def create(
        self, user: User, name: str, rules: Rules, *, is_private: bool, forfeit: bool, key: str | None = None
    ) -> TableView:
        name = read_line(name, TABLE_NAME_LIMIT, "name")

        def sit_down(_: list[Table], moment: Moment) -> Change:
            return seating.open_table(user, name, rules, is_private, moment)

        async def plan() -> Plan:
            return _change_of_seat(user, await self._store.table_id_of(user.id), None, forfeit, sit_down)

        done = await self._tables.transact(plan, key_for(user, key, "tableCreate"))
        return await self._table_topic.view(done.table, user)

    async def join(self, user: User, table_id: str, entropy: str | None = None, *, forfeit: bool = True) -> TableView:
        table_id = read_table_id(table_id)
        text = "" if entropy is None else read_entropy(entropy)

        def sit_down(tables: list[Table], moment: Moment) -> Change | None:
            return None if tables[-1].seat_of(user.id) else seating.join(tables[-1], user, text, moment)

        async def plan() -> Plan:
            return _change_of_seat(user, await self._store.table_id_of(user.id), table_id, forfeit, sit_down)

        return await self._table_topic.view((await self._tables.transact(plan)).table, user)

    async def leave(self, user: User, table_id: str, *, forfeit: bool = True) -> TableView:
        done = await self._tables.change(
            read_table_id(table_id),
            lambda table, moment: seating.leave(table, user, LeaveReason.LEFT, forfeit, moment),
        )
        return await self._table_topic.view(done.table, user)

    async def quick_game(self, user: User) -> TableView:
        # Taking turns here spares the database a stampede for one seat. Its own lock covers the other nodes.
        async with self._quick_games:
            done = await self._tables.transact(lambda: self._plan_quick_game(user))
        return await self._table_topic.view(done.table, user)

    async def _plan_quick_game(self, user: User) -> Plan:
        old_id = await self._store.table_id_of(user.id)
        if old_id and seating.stays_for_quick_game(await self._tables.existing(old_id), user):
            return Plan([old_id], lambda _tables, _moment: [])
        [(cards, _)] = await self._store.lobby([LobbyQuery(first=1, joinable=True)])
        new_id = next((card.id for card in cards if card.id != old_id), None)

        def sit_down(tables: list[Table], moment: Moment) -> Change:
            if any(seating.stays_for_quick_game(table, user) for table in tables):
                raise Conflict
            if new_id is None:
                return seating.open_table(user, QUICK_GAME_NAME, Rules(), False, moment)
            if not tables[-1].is_joinable or tables[-1].seat_of(user.id):
                raise Conflict
            return seating.join(tables[-1], user, "", moment)

        plan = _change_of_seat(user, old_id, new_id, True, sit_down)
        return Plan(plan.table_ids, plan.decide, unless_joinable=new_id is None)


def _change_of_seat(user: User, old_id: str | None, new_id: str | None, forfeit: bool, sit_down: SitDown) -> Plan:
    """Leaves and sits down in one commit. If the user has sat down elsewhere meanwhile, the store refuses it."""

    def decide(tables: list[Table], moment: Moment) -> list[Change]:
        arrival = sit_down(tables, moment)
        if arrival is None:
            return []
        old_tables = [table for table in tables if table.seat_of(user.id)]
        return [
            *(seating.leave(old, user, LeaveReason.MOVED, forfeit, moment) for old in old_tables),
            arrival,
        ]

    return Plan([table_id for table_id in dict.fromkeys((old_id, new_id)) if table_id], decide)
