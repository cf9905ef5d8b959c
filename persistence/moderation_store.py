"""Mutes, bans and erasures."""

from typing import Final

from sqlalchemy import Boolean, String, bindparam, case, null, or_, select

from durak_online.domain.operations.ports import AccountChanged, Unreadable
from durak_online.domain.people.users import ERASED_NAME
from durak_online.domain.tables.erasure import forget_in_events
from durak_online.persistence import formats
from durak_online.persistence.block_store import DELETE_BLOCKS_OF
from durak_online.persistence.database import Database
from durak_online.persistence.guest_store import DELETE_LINK_CODE, DELETE_TOKENS_OF
from durak_online.persistence.models import (
    ChangeRow,
    MessageRow,
    ReadMarkerRow,
    TableRow,
    TrackRow,
    UserRow,
    table_of,
)
from durak_online.persistence.outbox_store import notice_write
from durak_online.persistence.statements import Query, Statement, Write, delete, matching, update

_users, _tables = table_of(UserRow), table_of(TableRow)
_changes, _markers = table_of(ChangeRow), table_of(ReadMarkerRow)
_visited = select(_markers.c.table_id).where(*matching(_markers, "user_id"))

VISITED_TABLES: Final = Query(_visited)
OPEN_VISITED_TABLES: Final = Query(_visited.join(_tables).where(_tables.c.closed_at.is_(None)))
CHANGES_NAMING: Final = Query(
    select(_changes).where(
        _changes.c.table_id.in_(_visited), _changes.c.events.contains(bindparam("named", type_=String))
    )
)

SET_MUTED: Final = Statement(update(_users, "is_muted"))
# An erased user's credential is kept only so that a ban holds.
SET_BANNED: Final = Statement(
    update(_users).values(
        is_banned=(_is_banned := bindparam("is_banned", type_=Boolean)),
        credential=case((or_(_is_banned, ~_users.c.is_erased), _users.c.credential)),
    )
)
ERASE_USER: Final = Statement(
    update(_users).values(
        name=ERASED_NAME,
        is_erased=True,
        credential=case((_users.c.is_banned, _users.c.credential)),
        avatar_url=null(),
        deck_id=null(),
        back_id=null(),
        color_id=null(),
        track_count=0,
    )
)
DELETE_TRACKS: Final = Statement(delete(table_of(TrackRow), "user_id"))
_DELETE_BELONGINGS: Final = DELETE_TRACKS, DELETE_TOKENS_OF, DELETE_LINK_CODE, DELETE_BLOCKS_OF
DELETE_MESSAGES_BY: Final = Statement(delete(table_of(MessageRow), "author_id"))
REWRITE_CHANGE: Final = Statement(update(_changes, "events"))


class SqlModerationStore:
    database: Database

    async def set_muted(self, user_id: str, is_muted: bool) -> None:
        await self.database.write((SET_MUTED, {"id": user_id, "is_muted": is_muted}))

    async def set_banned(self, user_id: str, is_banned: bool) -> None:
        await self.database.write(
            (SET_BANNED, {"id": user_id, "is_banned": is_banned}), notice_write(AccountChanged(user_id))
        )

    async def erase(self, user_id: str) -> None:
        await self.database.write(
            (ERASE_USER, {"id": user_id}),
            *((each, {"user_id": user_id}) for each in _DELETE_BELONGINGS),
            notice_write(AccountChanged(user_id)),
        )
        await self.erase_words(user_id)

    async def erase_words(self, user_id: str) -> None:
        writes: list[Write] = [(DELETE_MESSAGES_BY, {"author_id": user_id})]
        unreadable = None
        for row in await self.database.read(CHANGES_NAMING, user_id=user_id, named=user_id):
            try:
                stored = formats.EVENTS.read(row.events, row.table_id)
            except Unreadable as error:
                unreadable = error
                continue
            if (events := tuple(forget_in_events(stored, user_id))) != stored:
                writes.append((REWRITE_CHANGE, {**row._asdict(), "events": formats.EVENTS.write(events)}))
        await self.database.write(*writes)
        if unreadable:
            # The rest is gone, and a node that understands this row will finish the job.
            raise unreadable

    async def visited_tables(self, user_id: str) -> list[str]:
        return [row.table_id for row in await self.database.read(VISITED_TABLES, user_id=user_id)]

    async def open_visited_tables(self, user_id: str) -> list[str]:
        return [row.table_id for row in await self.database.read(OPEN_VISITED_TABLES, user_id=user_id)]
