"""The lobby's cards and counts."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Final

from msgspec import to_builtins
from sqlalchemy import (
    ColumnElement,
    FromClause,
    Select,
    false,
    func,
    literal_column,
    null,
    select,
    true,
    tuple_,
    union_all,
)

from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.lobby import LobbyQuery, changes_lobby, listing_of
from durak_online.domain.tables.operations.commits import QuickTableMade
from durak_online.domain.tables.operations.lobby_topic import FirstCards, LobbyKind
from durak_online.domain.tables.table import Change
from durak_online.domain.tables.views import TableSummary
from durak_online.persistence import formats
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import (
    LIMIT,
    Lateral,
    Parameters,
    Query,
    Read,
    Statement,
    Write,
    among,
    cursor,
    cursor_values,
    delete,
    excluded,
    insert,
    matching,
    upsert,
)
from durak_online.persistence.models import LOBBY_KIND, LobbyRow, LobbyTallyRow, LockRow, table_of
from durak_online.persistence.stores.base import BaseStore, Upkeep

_lobby, _tallies, _locks = table_of(LobbyRow), table_of(LobbyTallyRow), table_of(LockRow)
# Any choice of these has an index of its own.
_COMMON_FILTERS: Final = {"variant", "deck_size", "is_shut"}

_QUICK_GAME: Final = "quick game"

_kind = _tallies.c[LobbyKind._fields]
LOBBY_CHANGES: Final = Query(select(*_kind, func.sum(_tallies.c.changes)).group_by(*_kind))
TIMES_TAKEN: Final = Query(select(_locks.c.times_taken).where(*matching(_locks, "name")))

TAKE_LOCK_NEXT: Final = Statement(
    upsert(_locks, times_taken=excluded("times_taken"), only_if=_locks.c.times_taken + 1 == excluded("times_taken")),
    must_match=True,
)
DELETE_LOBBY_CARD: Final = Statement(delete(_lobby))
INSERT_LOBBY_CARD: Final = Statement(insert(_lobby))
ADD_TO_LOBBY_TALLY: Final = Statement(
    upsert(_tallies, total=_tallies.c.total + excluded("total"), changes=_tallies.c.changes + 1).values(changes=1)
)


def _lobby_writes(change: Change) -> Iterator[Write]:
    if not changes_lobby(change):
        return
    if before := listing_of(change.before):
        yield DELETE_LOBBY_CARD, {"table_id": before.id}
        yield ADD_TO_LOBBY_TALLY, {**_filter_columns(before), "total": -1}
    if after := listing_of(change.table):
        card = {"table_id": after.id, "created_at": after.created_at, "card": formats.LOBBY_CARD.write(after)}
        for_quick_game = {"is_deserted": after.is_deserted, "is_for_bots": after.is_for_bots}
        yield INSERT_LOBBY_CARD, {**card, **_filter_columns(after), **for_quick_game}
        yield ADD_TO_LOBBY_TALLY, {**_filter_columns(after), "total": 1}


def _quick_game_writes(made: QuickTableMade) -> Iterator[Write]:
    yield TAKE_LOCK_NEXT, {"name": _QUICK_GAME, "times_taken": made.tables_before + 1}


class SqlLobbyStore(BaseStore):
    upkeep = Upkeep(writers={Change: _lobby_writes, QuickTableMade: _quick_game_writes})

    async def lobby(self, query: LobbyQuery) -> tuple[list[TableSummary], int]:
        cards, [count] = await self._read_cards(*_page_read(query))
        return cards, count.total or 0

    async def lobby_changes(self) -> dict[LobbyKind, int]:
        return {LobbyKind._make(kind): int(changes) for *kind, changes in await self.database.read(LOBBY_CHANGES)}

    async def lobby_of_kind(self, kind: LobbyKind, limit: int) -> dict[bool, FirstCards]:
        cards, counts = await self._read_cards(_of_kind(), {**kind._asdict(), "limit": limit})
        return {
            is_joinable: FirstCards(
                [card for card in cards if card.is_joinable is is_joinable],
                sum(row.total for row in counts if bool(row.is_shut) is not is_joinable),
            )
            for is_joinable in (True, False)
        }

    async def _read_cards(self, query: Query, parameters: Parameters) -> tuple[list[TableSummary], list[Record]]:
        """Gives the cards that a query finds, in the lobby's order, and its other rows, which are counts."""
        unreadable: list[str] = []
        while True:
            rows = await self.database.read(query, **parameters, unreadable=unreadable)
            cards = formats.LOBBY_CARD.read_each({row.table_id: row.card for row in rows if row.card}, unreadable)
            if cards is not None:
                return sorted(cards, key=TableSummary.key), [row for row in rows if not row.card]

    async def quick_tables_made(self) -> int:
        return sum(row.times_taken for row in await self.database.read(TIMES_TAKEN, name=_QUICK_GAME))


def _page_read(query: LobbyQuery) -> Read:
    wanted = {**_kind_of(query), "is_shut": None if query.joinable is None else not query.joinable}
    filters = tuple(name for name, value in wanted.items() if value is not None)
    return _page(filters, bool(query.after), query.is_for_quick_game), {
        **wanted,
        **cursor_values(query.after),
        "is_for_bots": query.is_for_bots,
        "limit": query.first + 1,
    }


def _order_of(lobby: FromClause) -> tuple[ColumnElement[Any], ...]:
    return lobby.c.is_shut, lobby.c.created_at, lobby.c.table_id


def _first_cards(lobby: FromClause, *conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    page = select(lobby.c.table_id, lobby.c.card).order_by(*_order_of(lobby)).limit(LIMIT)
    return page.where(*conditions, ~among(lobby.c.table_id, "unreadable"))


@cache
def _of_kind() -> Query:
    """Reads a kind's joinable tables and the rest at once, so that one that fills meanwhile is in just one list."""
    counts = select(_tallies.c.is_shut, _tallies.c.total, null().label("table_id"), null().label("card"))
    pages = [
        _first_cards(_lobby, *matching(_lobby, *LOBBY_KIND), _lobby.c.is_shut == is_shut)
        for is_shut in (false(), true())
    ]
    return Query(
        union_all(
            counts.where(*matching(_tallies, *LOBBY_KIND)), *(select(null(), null(), page.subquery()) for page in pages)
        )
    )


@cache
def _page(filters: tuple[str, ...], has_cursor: bool, is_for_quick_game: bool) -> Query:
    """Builds the query for a page. Some of its rows have counts to add up, and the rest have cards to sort."""

    def first_cards(lobby: FromClause, *conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
        page, order = _first_cards(lobby, *conditions), _order_of(lobby)
        if is_for_quick_game:
            page = page.where(~lobby.c.is_deserted, *matching(lobby, "is_for_bots"))
        return page.where(tuple_(*order) > cursor(*order)) if has_cursor else page

    tallied = matching(_tallies, *filters)
    if set(filters) <= _COMMON_FILTERS:
        page = first_cards(_lobby, *matching(_lobby, *filters))
    else:
        kinds = select(*_tallies.c[LOBBY_KIND]).where(*tallied, _tallies.c.total > 0).distinct().subquery()
        inner = _lobby.alias()
        of_kind = first_cards(
            inner,
            *(inner.c[name] == kinds.c[name] for name in LOBBY_KIND),
            *matching(inner, *{"is_shut"} & set(filters)),
        )
        ids = of_kind.with_only_columns(inner.c.table_id).correlate(kinds).scalar_subquery()
        # No index has this order, or a planner would walk the whole lobby by it.
        order = (~_lobby.c.is_shut).desc(), _lobby.c.created_at, _lobby.c.table_id
        cards = select(_lobby.c.table_id, _lobby.c.card).order_by(*order).limit(LIMIT)
        page = cards.select_from(kinds.join(_lobby, Lateral(_lobby.c.table_id, ids)))
    total = select(func.sum(_tallies.c.total), null(), null()).where(*tallied)
    return Query(union_all(select(literal_column("0").label("total"), page.subquery()), total))


def _filter_columns(summary: TableSummary) -> dict[str, object]:
    """The columns that the lobby is filtered and counted by."""
    return {**_kind_of(summary.rules), "is_shut": not summary.is_joinable}


def _kind_of(chosen: Rules | LobbyQuery) -> dict[str, object]:
    return {name: to_builtins(getattr(chosen, name)) for name in LOBBY_KIND}
