"""Tables, their events and their seats."""

from collections.abc import Collection, Iterator, Mapping
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import Boolean, Integer, bindparam, exists, func, select

from durak_online.domain.tables.events import Event, GiftSent, MessageSent, SeatLeft, SeatTaken
from durak_online.domain.tables.operations.commits import Commit, IdempotencyKey, Receipt
from durak_online.domain.tables.table import Change, Table
from durak_online.persistence import formats
from durak_online.persistence.database.statements import (
    LIMIT,
    Query,
    Statement,
    Write,
    among,
    delete,
    given,
    insert,
    matching,
    update,
)
from durak_online.persistence.models import ChangeRow, KeyRow, SeatRow, TableRow, table_of
from durak_online.persistence.stores.base import DAY, BaseStore, Expiry, Upkeep

_tables, _changes, _keys, _seats = table_of(TableRow), table_of(ChangeRow), table_of(KeyRow), table_of(SeatRow)
# How long a table is kept after it has closed, and a message after it was sent.
CLOSED_TABLE_SECONDS: Final = 30 * DAY
_is_of_live_game = exists().where(_tables.c.id == _changes.c.table_id, _tables.c.playing_since <= _changes.c.version)

SNAPSHOT: Final = Query(
    select(_tables.c.snapshot).where(*matching(_tables, "id"), _tables.c.version > bindparam("newer_than"))
)
VERSIONS: Final = Query(select(*_tables.c["id", "version"]).where(among(_tables.c.id, "ids")))
EVENTS: Final = Query(
    select(_changes.c.events)
    .where(
        *matching(_changes, "table_id"),
        _changes.c.version > bindparam("after"),
        _changes.c.version <= bindparam("up_to"),
    )
    .order_by(_changes.c.version)
)
RECEIPT: Final = Query(
    select(*_keys.c["purpose", "table_id", "last_message_number"]).where(*matching(_keys, "user_id", "text"))
)
SEAT: Final = Query(select(_seats.c.table_id).where(*matching(_seats, "user_id")))
_ids = select(_tables.c.id).limit(LIMIT)
DUE_TABLES: Final = Query(_ids.where(_tables.c.due_at <= bindparam("by")).order_by(_tables.c.due_at))
# Every open table has a due time, and that column has the index.
PLAYING_TABLES: Final = Query(select(_tables.c.id).where(_tables.c.due_at > 0.0, _tables.c.playing_since.is_not(None)))
OPEN_TABLES: Final = Query(
    select(*_tables.c["id", "snapshot"])
    .where(_tables.c.due_at > 0.0, _tables.c.id > bindparam("after"), ~among(_tables.c.id, "unreadable"))
    .where(~_tables.c.is_practice | bindparam("with_practice", type_=Boolean))
    .order_by(_tables.c.id)
    .limit(LIMIT)
)
_written = _tables.c.written_at
WRITTEN_AFTER: Final = Query(_ids.where(_tables.c.due_at.is_not(None), _written > bindparam("at")).order_by(_written))
BEFORE_EPOCH: Final = Query(_ids.where(_tables.c.due_at > 0.0, _tables.c.epoch < bindparam("epoch")))

_version = func.coalesce(bindparam("version", type_=Integer), _tables.c.version)
POSTPONE_TABLE: Final = Statement(
    update(_tables, "due_at", "written_at").where(_tables.c.version == _version, _tables.c.due_at.is_not(None))
)
INSERT_TABLE: Final = Statement(insert(_tables))
UPDATE_TABLE: Final = Statement(
    _tables.update()
    .where(_tables.c.id == bindparam("id"), _tables.c.version == bindparam("from_version"))
    .values(given(_tables, "version", "due_at", "closed_at", "playing_since", "snapshot", "written_at", "epoch")),
    must_match=True,
)
INSERT_CHANGE: Final = Statement(insert(_changes))
INSERT_KEY: Final = Statement(insert(_keys))
INSERT_SEAT: Final = Statement(insert(_seats, "user_id", "table_id"))
MARK_SEAT: Final = Statement(update(_seats, "is_offline"))
DELETE_SEAT: Final = Statement(delete(_seats, "user_id", "table_id"))


def _table_writes(change: Change, due_at: float | None, at: float) -> Iterator[Write]:
    table, match = change.table, change.table.live_match
    row = {
        "id": table.id,
        "version": table.version,
        "from_version": change.before.version,
        "due_at": due_at,
        "closed_at": at if table.is_closed else None,
        "playing_since": match.started_version if match else None,
        "snapshot": formats.TABLE.write(table),
        "written_at": at,
        "epoch": table.epoch,
        "is_practice": not table.policy.is_recorded,
    }
    yield UPDATE_TABLE if change.before.version else INSERT_TABLE, row
    events = formats.EVENTS.write(change.events)
    yield INSERT_CHANGE, {"table_id": table.id, "version": table.version, "at": at, "events": events}
    for event in change.events:
        if isinstance(event, SeatTaken | SeatLeft) and event.user.has_account:
            statement = INSERT_SEAT if isinstance(event, SeatTaken) else DELETE_SEAT
            yield statement, {"user_id": event.user.id, "table_id": table.id}
    if table.seats is not change.before.seats:
        for seat in table.people:
            if (before := change.before.seat_of(seat.user.id)) and before.is_offline != seat.is_offline:
                yield MARK_SEAT, {"user_id": seat.user.id, "is_offline": seat.is_offline}


def _authors_of(commit: Commit) -> set[str]:
    """The people whose names or words a commit would store."""
    authors = set()
    for change in commit.changes:
        for event in change.events:
            if isinstance(event, MessageSent):
                authors.add(event.message.author.id)
            elif isinstance(event, GiftSent):
                authors.add(event.sender.id)
            elif isinstance(event, SeatTaken) and event.user.has_account:
                authors.add(event.user.id)
    return authors


def key_write(key: IdempotencyKey, at: float, table_id: str = "", last_message_number: int = 0) -> Write:
    return INSERT_KEY, {**asdict(key), "at": at, "table_id": table_id, "last_message_number": last_message_number}


class SqlTableStore(BaseStore):
    upkeep = Upkeep(
        erasure=[Statement(delete(_keys, "user_id"))],
        pruning=[
            Expiry(_changes.c.at, DAY, ~_is_of_live_game),
            Expiry(_keys.c.at, DAY),
            Expiry(_tables.c.closed_at, CLOSED_TABLE_SECONDS),
        ],
    )

    async def commit(self, commit: Commit) -> None:
        # No feature stores anything for a plain move.
        writes = list(self.writes_for(*[each for each in commit.changes if not each.is_plain_move], *commit.records))
        for change, due_at in zip(commit.changes, commit.due_times, strict=True):
            writes += _table_writes(change, due_at, commit.at)
        if commit.key:
            table = commit.changes[-1].table
            writes.append(key_write(commit.key, commit.at, table.id, table.last_message_number))
        await self.write_as(_authors_of(commit), *writes)

    async def table(self, table_id: str, newer_than: int = 0) -> Table | None:
        rows = await self.database.read(SNAPSHOT, id=table_id, newer_than=newer_than)
        return formats.TABLE.read(rows[0].snapshot, table_id) if rows else None

    async def versions(self, table_ids: Collection[str]) -> Mapping[str, int]:
        return dict(await self.database.read(VERSIONS, ids=table_ids)) if table_ids else {}

    async def events(self, table_id: str, after: int, up_to: int) -> list[Event] | None:
        rows = await self.database.read(EVENTS, table_id=table_id, after=after, up_to=up_to)
        if len(rows) != up_to - after:
            return None
        return [event for (events,) in rows for event in formats.EVENTS.read(events, table_id)]

    async def receipt(self, key: IdempotencyKey) -> Receipt | None:
        rows = await self.database.read(RECEIPT, user_id=key.user_id, text=key.text)
        return Receipt(*rows[0]) if rows else None

    async def table_id_of(self, user_id: str) -> str | None:
        rows = await self.database.read(SEAT, user_id=user_id)
        return rows[0].table_id if rows else None

    async def due_tables(self, by: float, limit: int) -> list[str]:
        return [row.id for row in await self.database.read(DUE_TABLES, by=by, limit=limit)]

    async def playing_tables(self) -> list[str]:
        return [row.id for row in await self.database.read(PLAYING_TABLES)]

    async def open_tables(self, after: str, limit: int, with_practice: bool) -> list[Table]:
        unreadable: list[str] = []
        page = {"after": after, "limit": limit, "with_practice": with_practice}
        while True:
            rows = await self.database.read(OPEN_TABLES, **page, unreadable=unreadable)
            if (tables := formats.TABLE.read_each(dict(rows), unreadable)) is not None:
                return tables

    async def tables_written_after(self, instant: float, limit: int) -> list[str]:
        return [row.id for row in await self.database.read(WRITTEN_AFTER, at=instant, limit=limit)]

    async def tables_before_epoch(self, epoch: int, limit: int) -> list[str]:
        return [row.id for row in await self.database.read(BEFORE_EPOCH, epoch=epoch, limit=limit)]

    async def postpone(self, table_id: str, version: int | None, due_at: float, now: float) -> None:
        row = {"id": table_id, "version": version, "due_at": due_at, "written_at": now}
        await self.database.write((POSTPONE_TABLE, row))
