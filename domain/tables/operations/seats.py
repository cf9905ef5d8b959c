"""Finding, making, joining and leaving tables. A person sits at one table."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Set
from typing import Final, NamedTuple, Protocol

from msgspec.structs import replace

from durak_online.domain.accounts.directory import AccountReader
from durak_online.domain.accounts.users import User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import read_id
from durak_online.domain.common.pages import page_of
from durak_online.domain.common.text import read_line
from durak_online.domain.game.rules import Rules
from durak_online.domain.game.shuffle import read_entropy
from durak_online.domain.runtime.ports import Conflict
from durak_online.domain.tables import seating
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.invitation import Invitation
from durak_online.domain.tables.lobby import (
    LobbyPage,
    LobbyQuery,
    listing_of,
    quick_game_query,
    quick_game_rules,
    suits_quick_game,
)
from durak_online.domain.tables.operations.commits import IdempotencyKey, QuickTableMade, key_for
from durak_online.domain.tables.operations.table_topic import TableTopic
from durak_online.domain.tables.operations.tables import Tables, Transaction, read_table_id
from durak_online.domain.tables.policy import PUBLIC, Policy
from durak_online.domain.tables.table import TABLE_NAME_LIMIT, Change, Decide, Table
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.views import TableSummary, TableView

QUICK_GAME_NAME: Final = "Quick game"
# What clients call a table for which nobody types a name. A muted user may use these alone.
STOCK_NAMES: Final = frozenset(
    (QUICK_GAME_NAME, "Game with bots", "Friendly table", "Быстрая игра", "Игра с ботами", "Дружеский стол")
)
_ANY_TABLE: Final = LobbyQuery(first=0)
_CARDS_A_READ: Final = 10

# Given the table to sit down at, if it exists already: the change that seats the user, or None to stay put.
SitDown = Callable[[list[Table], Moment], Change | None]


class NewInvitation(NamedTuple):
    invitation: Invitation
    # Other tables that change in the same commit, and how.
    others: Mapping[str, Decide]


class SeatStore(AccountReader, Protocol):
    async def table_id_of(self, user_id: str) -> str | None: ...

    async def lobby(self, query: LobbyQuery) -> tuple[list[TableSummary], int]:
        """Reads up to `first + 1` cards, and how many tables match the filter."""

    async def quick_tables_made(self) -> int: ...

    async def kept_apart_from(self, user_id: str) -> set[str]:
        """Finds those with whom quick game must not seat someone."""

    async def barred_from(self, table_id: str, user_id: str | None = None) -> set[str]:
        """Finds those whom the people seated at a table keep from it. With `user_id`, only that one is looked for."""


class Seats:
    def __init__(self, store: SeatStore, tables: Tables, table_topic: TableTopic) -> None:
        self._store, self._tables, self._table_topic = store, tables, table_topic
        self._quick_games = asyncio.Lock()

    async def lobby(self, query: LobbyQuery) -> LobbyPage:
        cards, total = await self._store.lobby(query)
        page = page_of(cards[: query.first], TableSummary.key, query.after is not None, len(cards) > query.first)
        return LobbyPage(page, total)

    async def find(self, viewer_id: str | None, table_id: str, *, is_moderator: bool = False) -> TableView | None:
        known_id = read_id(table_id)
        table = await self._tables.current(known_id) if known_id else None
        return (
            await self._table_topic.view(table, table.viewer_for(viewer_id, is_moderator), exact=True)
            if table
            else None
        )

    async def table_of(self, user: User) -> TableView | None:
        table_id = await self._store.table_id_of(user.id)
        return await self.find(user.id, table_id) if table_id else None

    async def is_awaited(self, user: User) -> bool:
        table_id = await self._store.table_id_of(user.id)
        table = await self._tables.current(table_id) if table_id else None
        return table is not None and user.id in table.awaited_ids

    async def create(
        self,
        user: User,
        name: str,
        rules: Rules,
        *,
        policy: Policy,
        forfeit: bool,
        key: str | None = None,
        invite: Callable[[], Awaitable[NewInvitation]] | None = None,
    ) -> TableView | None:
        name = read_line(name, TABLE_NAME_LIMIT, "name")

        async def plan() -> Transaction:
            if name not in STOCK_NAMES and (account := await self._store.account(user.id)) and account.is_muted:
                raise refusals.MUTED_TABLE_NAME()
            invitation, others = await invite() if invite else (None, {})

            def sit_down(_: list[Table], moment: Moment) -> Change:
                return seating.open_table(user, name, rules, policy, moment, invitation)

            change_of_seat = _change_of_seat(user, await self._store.table_id_of(user.id), None, forfeit, sit_down)
            return _also_changing(others, change_of_seat)

        done = await self._tables.transact(plan, key_for(user, key, "tableCreate"))
        return await self._table_topic.view(done.table, user.id)

    async def sit_at_new(
        self, user: User, open_table: Callable[[Moment], Change], forfeit: bool, key: IdempotencyKey | None
    ) -> TableView | None:
        """Moves a user to a table that a feature makes, with them seated."""

        async def plan() -> Transaction:
            old_id = await self._store.table_id_of(user.id)
            return _change_of_seat(user, old_id, None, forfeit, lambda _, moment: open_table(moment))

        return await self._table_topic.view((await self._tables.transact(plan, key)).table, user.id)

    async def join(
        self, user: User, table_id: str, entropy: str | None = None, *, forfeit: bool = True, seat: int | None = None
    ) -> TableView | None:
        table_id = read_table_id(table_id)
        text = "" if entropy is None else read_entropy(entropy)

        async def plan() -> Transaction:
            is_barred = bool(await self._store.barred_from(table_id, user.id))

            def sit_down(tables: list[Table], moment: Moment) -> Change | None:
                if tables[-1].seat_of(user.id):
                    return None
                arrival = seating.join(tables[-1], user, text, moment, seat)
                if is_barred and tables[-1].policy.heeds_blocks:
                    raise refusals.BLOCKED_AT_TABLE()
                return arrival

            return _change_of_seat(user, await self._store.table_id_of(user.id), table_id, forfeit, sit_down)

        return await self._table_topic.view((await self._tables.transact(plan)).table, user.id)

    async def leave(self, user: User, table_id: str, *, forfeit: bool = True) -> TableView | None:
        done = await self._tables.change(
            read_table_id(table_id),
            lambda table, moment: seating.leave(table, user, LeaveReason.LEFT, forfeit, moment),
        )
        return await self._table_topic.view(done.table, user.id)

    async def quick_game(self, user: User, wanted: LobbyQuery = _ANY_TABLE) -> TableView | None:
        kept_apart = await self._store.kept_apart_from(user.id)
        # Taking turns here spares the database a stampede for one seat. Its own count covers the other nodes.
        async with self._quick_games:
            done = await self._tables.transact(lambda: self._plan_quick_game(user, wanted, kept_apart))
        return await self._table_topic.view(done.table, user.id)

    async def _plan_quick_game(self, user: User, wanted: LobbyQuery, kept_apart: Set[str]) -> Transaction:
        old_id = await self._store.table_id_of(user.id)
        if old_id and seating.stays_for_quick_game(await self._tables.existing(old_id), user):
            return Transaction([old_id], lambda _tables, _moment: [])
        made = await self._store.quick_tables_made()
        new_id = await self._first_suitable(user, wanted, kept_apart)

        def sit_down(tables: list[Table], moment: Moment) -> Change:
            if any(seating.stays_for_quick_game(table, user) for table in tables):
                raise Conflict
            if new_id is None:
                return seating.open_table(user, QUICK_GAME_NAME, quick_game_rules(wanted), PUBLIC, moment)
            card = listing_of(tables[-1])
            if card is None or not suits_quick_game(card, user, kept_apart):
                raise Conflict
            return seating.join(tables[-1], user, "", moment)

        plan = _change_of_seat(user, old_id, new_id, True, sit_down)
        return Transaction(plan.table_ids, plan.decide, [QuickTableMade(made)] if new_id is None else [])

    async def _first_suitable(self, user: User, wanted: LobbyQuery, kept_apart: Set[str]) -> str | None:
        query = quick_game_query(wanted, _CARDS_A_READ, user)
        while True:
            cards, _ = await self._store.lobby(query)
            found = next((card.id for card in cards if suits_quick_game(card, user, kept_apart)), None)
            if found or len(cards) <= query.first:
                return found
            query = replace(query, after=cards[-1].key())


def _change_of_seat(
    user: User, old_id: str | None, new_id: str | None, forfeit: bool, sit_down: SitDown
) -> Transaction:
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

    return Transaction([table_id for table_id in dict.fromkeys((old_id, new_id)) if table_id], decide)


def _also_changing(others: Mapping[str, Decide], plan: Transaction) -> Transaction:
    """Adds changes to other tables, just before the transaction's last."""

    def decide(tables: list[Table], moment: Moment) -> list[Change]:
        *earlier, last = plan.decide([table for table in tables if table.id in plan.table_ids], moment)
        latest = {table.id: table for table in (*tables, *(change.table for change in earlier))}
        return [*earlier, *filter(None, (others[each](latest[each], moment) for each in others)), last]

    return Transaction(list(dict.fromkeys([*others, *plan.table_ids])), decide)
