"""Notices that are stored with a commit, until they have been delivered."""

import itertools
import secrets
from collections.abc import Iterator, Sequence
from typing import Final

from sqlalchemy import Float, String, bindparam, false, func, select, true, union_all

from durak_online.domain.runtime.outbox import Entry, Notice
from durak_online.persistence import formats
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import (
    LIMIT,
    Now,
    Pages,
    Query,
    Statement,
    Write,
    insert,
    matching,
    update,
)
from durak_online.persistence.models import OutboxRow, table_of
from durak_online.persistence.stores.base import DAY, BaseStore, Expiry, Upkeep

_outbox = table_of(OutboxRow)
# Ids begin with this count, so that the notices of one commit keep their order.
_COUNT: Final = itertools.count(secrets.randbits(46))
_BY: Final = bindparam("by", type_=Float)
# The last entry stays, so that its number is never given out again.
_is_not_last = _outbox.c.number < select(func.max(_outbox.alias().c.number)).scalar_subquery()

LAST_NUMBER: Final = Query(select(func.max(_outbox.c.number).label("number")))
# Each half goes by the index. With OR, SQLite would read the whole outbox.
_numbered = select(_outbox).where(_outbox.c.number > bindparam("after")).order_by(_outbox.c.number)
_unnumbered = select(_outbox).where(_outbox.c.number.is_(None)).order_by(_outbox.c.at, _outbox.c.id)
_new = union_all(*(select(half.limit(LIMIT).subquery()) for half in (_numbered, _unnumbered))).subquery()
ENTRIES_AFTER: Final = Query(select(_new).order_by(_new.c.number.nulls_last(), _new.c.at, _new.c.id).limit(LIMIT))
DUE_ENTRIES: Final = Query(
    select(_outbox)
    .where(*matching(_outbox, "for_site"), _outbox.c.due_at <= _BY)
    .order_by(_outbox.c.due_at)
    .limit(LIMIT)
)
FRESH_SITE_ENTRIES: Final = Query(
    select(_outbox)
    # The sum keeps the database off the index of `due_at`, which would lead it through the whole backlog.
    .where(_outbox.c.for_site == true(), _outbox.c.at > bindparam("since"), _outbox.c.due_at + 0 <= _BY)
    .order_by(_outbox.c.at.desc())
    .limit(LIMIT)
)
WRITTEN_AFTER: Final = Query(
    select(_outbox).where(_outbox.c.due_at.is_not(None), _outbox.c.written_at > bindparam("at")).limit(LIMIT)
)
SITE_ENTRIES: Final = Pages(select(_outbox).where(_outbox.c.for_site), _outbox.c.number, rising=True)

INSERT_ENTRY: Final = Statement(insert(_outbox, "id", "notice", "for_site").values(at=Now(), due_at=0.0, attempts=0))
NUMBER_ENTRY: Final = Statement(update(_outbox, "number").where(_outbox.c.number.is_(None)), must_match=True)
RETRY_ENTRY: Final = Statement(
    update(_outbox, "attempts", "due_at", "written_at").where(
        _outbox.c.attempts == bindparam("attempts_before"), _outbox.c.due_at.is_not(None)
    ),
    must_match=True,
)
MARK_HANDLED: Final = Statement(update(_outbox).values(handled=_outbox.c.handled + bindparam("name", type_=String)))
SETTLE_ENTRY: Final = Statement(update(_outbox).values(due_at=None))


def _notice_writes(notice: Notice) -> Iterator[Write]:
    entry_id = f"{next(_COUNT):012x}{secrets.token_hex(6)}"
    yield INSERT_ENTRY, {"id": entry_id, "notice": formats.NOTICE.write(notice), "for_site": notice.for_site}


class SqlOutboxStore(BaseStore):
    upkeep = Upkeep(
        writers={Notice: _notice_writes},
        pruning=[
            Expiry(_outbox.c.at, DAY, _outbox.c.for_site == false(), _outbox.c.due_at.is_(None), _is_not_last),
            Expiry(_outbox.c.at, 7 * DAY, _outbox.c.for_site == true(), _is_not_last),
        ],
    )

    async def last_entry_number(self) -> int:
        [row] = await self.database.read(LAST_NUMBER)
        return row.number or 0

    async def entries_after(self, number: int, limit: int) -> list[Entry]:
        return list(map(_entry_of, await self.database.read(ENTRIES_AFTER, after=number, limit=limit)))

    async def number_entries(self, ids: Sequence[str], first: int) -> None:
        await self.database.write(*((NUMBER_ENTRY, {"id": each, "number": n}) for n, each in enumerate(ids, first)))

    async def due_entries(self, by: float, limit: int, for_site: bool) -> list[Entry]:
        return list(map(_entry_of, await self.database.read(DUE_ENTRIES, by=by, limit=limit, for_site=for_site)))

    async def site_entries(self, after: int, limit: int) -> list[Entry]:
        return list(map(_entry_of, await self.database.read_page(SITE_ENTRIES, [after], limit)))

    async def fresh_site_entries(self, since: float, by: float, limit: int) -> list[Entry]:
        return list(map(_entry_of, await self.database.read(FRESH_SITE_ENTRIES, since=since, by=by, limit=limit)))

    async def entries_written_after(self, instant: float, limit: int) -> list[Entry]:
        return list(map(_entry_of, await self.database.read(WRITTEN_AFTER, at=instant, limit=limit)))

    async def retry_entries(self, retries: Sequence[tuple[Entry, int, float]], now: float) -> None:
        rows = (
            {"id": entry.id, "attempts_before": entry.attempts, "attempts": attempts, "due_at": due_at}
            for entry, attempts, due_at in retries
        )
        await self.database.write(*((RETRY_ENTRY, {**row, "written_at": now}) for row in rows))

    async def mark_handled(self, entry: Entry, name: str) -> None:
        await self.database.write((MARK_HANDLED, {"id": entry.id, "name": f" {name}"}))

    async def settle_entry(self, entry: Entry) -> None:
        await self.database.write((SETTLE_ENTRY, {"id": entry.id}))


def _entry_of(row: Record) -> Entry:
    notice = formats.NOTICE.read(row.notice)
    return Entry(row.id, row.number, row.at, notice, row.attempts, row.due_at, tuple(row.handled.split()))
