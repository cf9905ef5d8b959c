"""Notices that are stored with a commit, until they have been delivered."""

import secrets
from collections.abc import Sequence
from typing import Final

from sqlalchemy import bindparam, func, null, select

from durak_online.domain.operations.keeping.outbox import Entry
from durak_online.domain.operations.ports import Notice, Unreadable
from durak_online.persistence import formats
from durak_online.persistence.database import Database, Record
from durak_online.persistence.models import OutboxRow, table_of
from durak_online.persistence.statements import LIMIT, Now, Query, Statement, Write, insert, update

_outbox = table_of(OutboxRow)

LAST_NUMBER: Final = Query(select(func.max(_outbox.c.number).label("number")))
ENTRIES_AFTER: Final = Query(
    select(_outbox)
    .where((_outbox.c.number > bindparam("after")) | _outbox.c.number.is_(None))
    .order_by(_outbox.c.number.nulls_last(), _outbox.c.at, _outbox.c.id)
    .limit(LIMIT)
)
DUE_ENTRIES: Final = Query(
    select(_outbox).where(_outbox.c.due_at <= bindparam("by")).order_by(_outbox.c.due_at).limit(LIMIT)
)

INSERT_ENTRY: Final = Statement(insert(_outbox, "id", "notice").values(at=Now(), due_at=0.0, attempts=0))
NUMBER_ENTRY: Final = Statement(update(_outbox, "number").where(_outbox.c.number.is_(None)), must_match=True)
CLAIM_ENTRY: Final = Statement(
    update(_outbox, "due_at")
    .values(attempts=_outbox.c.attempts + 1)
    .where(_outbox.c.attempts == bindparam("attempts_before"), _outbox.c.due_at.is_not(None)),
    must_match=True,
)
SETTLE_ENTRY: Final = Statement(update(_outbox).values(due_at=null()))


def notice_write(notice: Notice) -> Write:
    """To be written together with whatever the notice tells of."""
    return INSERT_ENTRY, {"id": secrets.token_hex(12), "notice": formats.NOTICE.write(notice)}


class SqlOutboxStore:
    database: Database

    async def last_entry_number(self) -> int:
        [row] = await self.database.read(LAST_NUMBER)
        return row.number or 0

    async def entries_after(self, number: int, limit: int) -> list[Entry]:
        return list(map(_entry_of, await self.database.read(ENTRIES_AFTER, after=number, limit=limit)))

    async def number_entries(self, ids: Sequence[str], first: int) -> None:
        await self.database.write(*((NUMBER_ENTRY, {"id": each, "number": n}) for n, each in enumerate(ids, first)))

    async def due_entries(self, by: float, limit: int) -> list[Entry]:
        return list(map(_entry_of, await self.database.read(DUE_ENTRIES, by=by, limit=limit)))

    async def claim_entry(self, entry: Entry, retry_at: float) -> None:
        await self.database.write(
            (CLAIM_ENTRY, {"id": entry.id, "attempts_before": entry.attempts, "due_at": retry_at})
        )

    async def settle_entry(self, entry: Entry) -> None:
        await self.database.write((SETTLE_ENTRY, {"id": entry.id}))


def _entry_of(row: Record) -> Entry:
    try:
        notice = formats.NOTICE.read(row.notice)
    except Unreadable:
        notice = None
    return Entry(row.id, row.number, row.at, notice, row.attempts)
