"""Tables, their events and the lobby."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, Final

from msgspec.structs import replace
from sqlalchemy import ColumnElement, Select, func, literal, null, select, tuple_, union_all
from sqlmodel import col

from durak_online.domain.operations.ports import Commit, IdempotencyKey, Receipt
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.lobby import LobbyQuery, TableSummary
from durak_online.domain.tables.table import Table
from durak_online.persistence import formats
from durak_online.persistence import statements as sql
from durak_online.persistence.commits import writes_of
from durak_online.persistence.database import Database
from durak_online.persistence.models import ChangeRow, KeyRow, LobbyCountRow, LobbyRow, SeatRow, TableRow

# Both databases take some 32,000 parameters in one query.
_IDS_PER_QUERY: Final = 30_000


class SqlTableStore:
    database: Database

    async def commit(self, commit: Commit) -> None:
        await self.database.write(*writes_of(commit))

    async def table(self, table_id: str, newer_than: int = 0) -> Table | None:
        rows = await self.database.read(
            select(col(TableRow.snapshot)).where(col(TableRow.id) == table_id, col(TableRow.version) > newer_than)
        )
        return formats.TABLE.read(rows[0].snapshot) if rows else None

    async def versions(self, table_ids: Collection[str]) -> Mapping[str, int]:
        ids = list(table_ids)
        versions: dict[str, int] = {}
        for start in range(0, len(ids), _IDS_PER_QUERY):
            wanted = col(TableRow.id).in_(ids[start : start + _IDS_PER_QUERY])
            rows = await self.database.read(select(col(TableRow.id), col(TableRow.version)).where(wanted))
            versions.update((table_id, version) for table_id, version in rows)
        return versions

    async def events(self, table_id: str, after: int, up_to: int) -> list[Event] | None:
        rows = await self.database.read(
            select(col(ChangeRow.events))
            .where(col(ChangeRow.table_id) == table_id, col(ChangeRow.version).between(after + 1, up_to))
            .order_by(col(ChangeRow.version))
        )
        if len(rows) != up_to - after:
            return None
        return [event for (events,) in rows for event in formats.EVENTS.read(events)]

    async def receipt(self, key: IdempotencyKey) -> Receipt | None:
        rows = await self.database.read(
            select(col(KeyRow.purpose), col(KeyRow.table_id), col(KeyRow.last_message_number)).where(
                col(KeyRow.user_id) == key.user_id, col(KeyRow.text) == key.text
            )
        )
        return Receipt(*rows[0]) if rows else None

    async def table_id_of(self, user_id: str) -> str | None:
        rows = await self.database.read(select(col(SeatRow.table_id)).where(col(SeatRow.user_id) == user_id))
        return str(rows[0].table_id) if rows else None

    async def due_tables(self, by: float, limit: int) -> list[str]:
        due_at = col(TableRow.due_at)
        rows = await self.database.read(select(col(TableRow.id)).where(due_at <= by).order_by(due_at).limit(limit))
        return [row.id for row in rows]

    async def playing_tables(self) -> list[str]:
        # Every open table has a due time, and that column has the index.
        rows = await self.database.read(
            select(col(TableRow.id)).where(col(TableRow.due_at) > 0, col(TableRow.playing_since).is_not(None))
        )
        return [row.id for row in rows]

    async def postpone(self, table: Table, due_at: float) -> None:
        await self.database.write((sql.POSTPONE_TABLE, {"id": table.id, "version": table.version, "due_at": due_at}))

    async def lobby(self, queries: Sequence[LobbyQuery]) -> list[tuple[list[TableSummary], int]]:
        # Queries that differ only in length share the longest one's rows.
        lengths: dict[LobbyQuery, int] = {}
        for query in queries:
            lengths[_unsized(query)] = max(query.first, lengths.get(_unsized(query), 0))
        parts = [part for number, query in enumerate(lengths) for part in _lobby_parts(number, query, lengths[query])]
        cards: list[list[TableSummary]] = [[] for _ in lengths]
        totals = [0 for _ in lengths]
        for number, total, card in await self.database.read(union_all(*parts)):
            if card is None:
                totals[number] = total or 0
            else:
                cards[number].append(formats.LOBBY_CARD.read(card))
        found = {query: (sorted(cards[n], key=TableSummary.key), totals[n]) for n, query in enumerate(lengths)}
        return [(found[_unsized(query)][0][: query.first + 1], found[_unsized(query)][1]) for query in queries]


def _unsized(query: LobbyQuery) -> LobbyQuery:
    return replace(query, first=0)


def _lobby_parts(number: int, query: LobbyQuery, first: int) -> tuple[Select[Any, Any, Any], Select[Any, Any, Any]]:
    order = col(LobbyRow.is_shut), col(LobbyRow.created_at), col(LobbyRow.table_id)
    page = select(col(LobbyRow.card)).where(*_matching(LobbyRow, query)).order_by(*order).limit(first + 1)
    if query.after:
        page = page.where(tuple_(*order) > query.after)
    total = func.sum(col(LobbyCountRow.total))
    return (
        select(literal(number), total, null()).where(*_matching(LobbyCountRow, query)),
        select(literal(number), literal(0), page.subquery().c.card),
    )


def _matching(row: type[LobbyRow] | type[LobbyCountRow], query: LobbyQuery) -> list[ColumnElement[bool]]:
    conditions = []
    if query.variant is not None:
        conditions.append(col(row.variant) == query.variant.value)
    if query.deck_size is not None:
        conditions.append(col(row.deck_size) == query.deck_size)
    if query.joinable is not None:
        conditions.append(col(row.is_shut) == (not query.joinable))
    return conditions
