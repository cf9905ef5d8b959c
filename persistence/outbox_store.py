"""Notices that are stored with a commit, until they have been delivered."""

import itertools
import secrets
from collections.abc import Sequence
from typing import Final

from sqlalchemy import bindparam, func, select

from durak_online.domain.operations.keeping.outbox import Entry
from durak_online.domain.operations.ports import Notice, TableModerated, Unreadable
from durak_online.domain.tables.site_events import SiteNotice
from durak_online.persistence import formats
from durak_online.persistence.database import Database, Record
from durak_online.persistence.models import OutboxRow, table_of
from durak_online.persistence.statements import LIMIT, Now, Pages, Query, Statement, Write, insert, matching, update

_outbox = table_of(OutboxRow)
# Ids begin with this count, so that the notices of one commit keep their order.
_COUNT: Final = itertools.count(secrets.randbits(46))
_ROWS_AT_A_TIME: Final = 500

LAST_NUMBER: Final = Query(select(func.max(_outbox.c.number).label("number")))
ENTRIES_AFTER: Final = Query(
    select(_outbox)
    .where((_outbox.c.number > bindparam("after")) | _outbox.c.number.is_(None))
    .order_by(_outbox.c.number.nulls_last(), _outbox.c.at, _outbox.c.id)
    .limit(LIMIT)
)
DUE_ENTRIES: Final = Query(
    select(_outbox)
    .where(*matching(_outbox, "for_site"), _outbox.c.due_at <= bindparam("by"))
    .order_by(_outbox.c.due_at, _outbox.c.at, _outbox.c.id)
    .limit(LIMIT)
)
LATER_ENTRIES: Final = Query(
    select(_outbox.c.id).where(*matching(_outbox, "for_site"), _outbox.c.due_at > bindparam("beyond")).limit(LIMIT)
)
SITE_ENTRIES: Final = Pages(select(_outbox).where(_outbox.c.for_site), _outbox.c.number, rising=True)

INSERT_ENTRY: Final = Statement(insert(_outbox, "id", "notice", "for_site", "due_at").values(at=Now(), attempts=0))
NUMBER_ENTRY: Final = Statement(update(_outbox, "number").where(_outbox.c.number.is_(None)), must_match=True)
CLAIM_ENTRY: Final = Statement(
    update(_outbox, "due_at")
    .values(attempts=_outbox.c.attempts + 1)
    .where(_outbox.c.attempts == bindparam("attempts_before"), _outbox.c.due_at.is_not(None)),
    must_match=True,
)
SCHEDULE_ENTRY: Final = Statement(update(_outbox, "due_at").where(_outbox.c.due_at.is_not(None)))


def notice_write(notice: Notice) -> Write:
    """To be written together with whatever the notice tells of."""
    return INSERT_ENTRY, {
        "id": f"{next(_COUNT):012x}{secrets.token_hex(6)}",
        "notice": formats.NOTICE.write(notice),
        "for_site": isinstance(notice, SiteNotice),
        # This kind is only heard.
        "due_at": None if isinstance(notice, TableModerated) else 0.0,
    }


class SqlOutboxStore:
    database: Database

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

    async def claim_entry(self, entry: Entry, retry_at: float) -> None:
        await self.database.write(
            (CLAIM_ENTRY, {"id": entry.id, "attempts_before": entry.attempts, "due_at": retry_at})
        )

    async def schedule_entry(self, entry: Entry, due_at: float | None) -> None:
        await self.database.write((SCHEDULE_ENTRY, {"id": entry.id, "due_at": due_at}))

    async def hasten_entries(self, beyond: float, for_site: bool) -> None:
        is_full = True
        while is_full and (
            rows := await self.database.read(LATER_ENTRIES, beyond=beyond, for_site=for_site, limit=_ROWS_AT_A_TIME)
        ):
            await self.database.write(*((SCHEDULE_ENTRY, {"id": row.id, "due_at": 0.0}) for row in rows))
            is_full = len(rows) == _ROWS_AT_A_TIME


def _entry_of(row: Record) -> Entry:
    try:
        notice = formats.NOTICE.read(row.notice)
    except Unreadable:
        notice = None
    return Entry(row.id, row.number, row.at, notice, row.attempts)
