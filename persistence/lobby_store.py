"""The lobby's cards and counts."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Final

from msgspec.structs import replace
from sqlalchemy import func, null, select, tuple_, union_all

from durak_online.domain.operations.ports import Unreadable
from durak_online.domain.tables.lobby import LobbyQuery, TableSummary
from durak_online.persistence import formats
from durak_online.persistence.database import Database
from durak_online.persistence.models import LobbyCountRow, LobbyRow, LockRow, table_of
from durak_online.persistence.statements import (
    LIMIT,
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

_lobby, _counts, _locks = table_of(LobbyRow), table_of(LobbyCountRow), table_of(LockRow)

_QUICK_GAME: Final = "quick game"

TIMES_TAKEN: Final = Query(select(_locks.c.times_taken).where(*matching(_locks, "name")))

TAKE_LOCK_NEXT: Final = Statement(
    upsert(_locks, times_taken=excluded("times_taken"), only_if=_locks.c.times_taken + 1 == excluded("times_taken")),
    must_match=True,
)
DELETE_LOBBY_CARD: Final = Statement(delete(_lobby))
INSERT_LOBBY_CARD: Final = Statement(insert(_lobby))
ADD_TO_LOBBY_COUNT: Final = Statement(upsert(_counts, total=_counts.c.total + excluded("total")))


class SqlLobbyStore:
    database: Database

    async def lobby(self, queries: Sequence[LobbyQuery]) -> list[tuple[list[TableSummary], int]]:
        # Queries that differ only in length share the longest one's rows.
        lengths: dict[LobbyQuery, int] = {}
        for query in queries:
            lengths[_unsized(query)] = max(query.first, lengths.get(_unsized(query), 0))
        unreadable = self.database.unreadable_tables
        reads = [_page_read(query, first, unreadable) for query, first in lengths.items()]
        found, is_whole = {}, True
        for query, rows in zip(lengths, await self.database.read_together(reads), strict=True):
            cards, total = [], 0
            for count, table_id, card in rows:
                total += count or 0
                try:
                    cards += [formats.LOBBY_CARD.read(card, table_id)] if card else []
                except Unreadable:
                    unreadable.add(table_id)
                    is_whole = False
            found[query] = sorted(cards, key=TableSummary.key), total
        if not is_whole:
            return await self.lobby(queries)
        return [(found[_unsized(query)][0][: query.first + 1], found[_unsized(query)][1]) for query in queries]

    async def quick_tables_made(self) -> int:
        return sum(row.times_taken for row in await self.database.read(TIMES_TAKEN, name=_QUICK_GAME))


def _unsized(query: LobbyQuery) -> LobbyQuery:
    return replace(query, first=0)


def _page_read(query: LobbyQuery, first: int, unreadable: Collection[str]) -> Read:
    wanted = {
        "variant": query.variant and query.variant.value,
        "deck_size": query.deck_size,
        "is_shut": None if query.joinable is None else not query.joinable,
    }
    filters = tuple(name for name, value in wanted.items() if value is not None)
    return _page(filters, bool(query.after), query.passes_over_deserted), {
        **wanted,
        **cursor_values(query.after),
        "limit": first + 1,
        "unreadable": unreadable,
    }


@cache
def _page(filters: tuple[str, ...], has_cursor: bool, passes_over_deserted: bool) -> Query:
    """A row with the count, and a row for each card."""
    order = _lobby.c.is_shut, _lobby.c.created_at, _lobby.c.table_id
    page = select(_lobby.c.table_id, _lobby.c.card).order_by(*order).limit(LIMIT)
    page = page.where(*matching(_lobby, *filters), ~among(_lobby.c.table_id, "unreadable"))
    if passes_over_deserted:
        page = page.where(~_lobby.c.is_deserted)
    if has_cursor:
        page = page.where(tuple_(*order) > cursor(*order))
    return Query(
        union_all(
            select(func.sum(_counts.c.total).label("total"), null().label("table_id"), null().label("card")).where(
                *matching(_counts, *filters)
            ),
            select(null(), page.subquery()),
        )
    )


def quick_game_write(tables_before: int) -> Write:
    return TAKE_LOCK_NEXT, {"name": _QUICK_GAME, "times_taken": tables_before + 1}


def lobby_writes(before: TableSummary | None, after: TableSummary | None) -> Iterator[Write]:
    if before:
        yield DELETE_LOBBY_CARD, {"table_id": before.id}
    if after:
        card = {"table_id": after.id, "created_at": after.created_at, "card": formats.LOBBY_CARD.write(after)}
        yield INSERT_LOBBY_CARD, {**card, **_filter_columns(after), "is_deserted": after.is_deserted}
    if before and after and _filter_columns(before) == _filter_columns(after):
        return
    for summary, step in ((before, -1), (after, 1)):
        if summary:
            yield ADD_TO_LOBBY_COUNT, {"total": step, **_filter_columns(summary)}


def _filter_columns(summary: TableSummary) -> dict[str, object]:
    """The columns that the lobby is filtered and counted by."""
    rules = summary.rules
    return {"variant": rules.variant.value, "deck_size": rules.deck_size, "is_shut": not summary.is_joinable}
