"""Erases a user: from their account, from each store, and from the events of the tables that they were at."""

from typing import Final

from sqlalchemy import String, bindparam, case, null, select, union

from durak_online.domain.accounts.users import ERASED_NAME, Account, erased
from durak_online.domain.runtime.ports import Unreadable
from durak_online.domain.tables.identities import current_events
from durak_online.persistence import formats
from durak_online.persistence.database.statements import LIMIT, Pages, Query, Statement, Write, delete, matching, update
from durak_online.persistence.models import ChangeRow, InvitationRow, ReadMarkerRow, TableRow, UserRow, table_of
from durak_online.persistence.stores.base import ROWS_AT_A_TIME, BaseStore

_users, _tables, _changes = table_of(UserRow), table_of(TableRow), table_of(ChangeRow)
_markers, _invitations = table_of(ReadMarkerRow), table_of(InvitationRow)
_user_id = bindparam("user_id", type_=String)
_visited = union(*(select(each.c.table_id).where(each.c.user_id == _user_id) for each in (_markers, _invitations)))
_next_visited = [
    select(each.c.table_id)
    .where(each.c.user_id == _user_id, each.c.table_id > bindparam("after", type_=String))
    .order_by(each.c.table_id)
    .limit(LIMIT)
    .subquery()
    for each in (_markers, _invitations)
]
VISITED_TABLES: Final = Query(union(*map(select, _next_visited)).order_by("table_id").limit(LIMIT))
OPEN_VISITED_TABLES: Final = Query(
    select(_tables.c.id.label("table_id")).where(_tables.c.id.in_(_visited), _tables.c.closed_at.is_(None))
)
CHANGES_NAMING: Final = Pages(
    select(_changes).where(
        *matching(_changes, "table_id"), _changes.c.events.contains(bindparam("named", type_=String))
    ),
    _changes.c.version,
    rising=True,
)

ERASE_USER: Final = Statement(
    update(_users).values(
        name=ERASED_NAME,
        is_erased=True,
        is_moderator=False,
        # It is kept only so that a ban holds.
        credential=case((_users.c.is_banned, _users.c.credential)),
        external_id=null(),
        avatar_url=null(),
    )
)
DELETE_VISIT: Final = Statement(delete(_markers))
REWRITE_CHANGE: Final = Statement(update(_changes, "events"))


class SqlErasureStore(BaseStore):
    async def erase(self, user_id: str, *records: object) -> None:
        news = self.account_writes(user_id, is_renamed=True)
        await self.database.write(
            (ERASE_USER, {"id": user_id}), *self._erasure(user_id), *self.writes_for(*records), *news
        )

    async def forget_belongings(self, user_id: str) -> None:
        await self.database.write(*self._erasure(user_id))

    async def forget_at(self, user_id: str, table_id: str) -> None:
        read_page, write = self.database.read_page, self.database.write
        gone, after, unreadable = {user_id: Account(erased(user_id), is_erased=True)}, None, None
        while rows := await read_page(CHANGES_NAMING, after, ROWS_AT_A_TIME, table_id=table_id, named=user_id):
            writes: list[Write] = []
            for row in rows:
                try:
                    stored = formats.EVENTS.read(row.events, table_id)
                except Unreadable as error:
                    unreadable = error
                    continue
                if (events := tuple(current_events(stored, gone))) != stored:
                    writes.append((REWRITE_CHANGE, {**row._asdict(), "events": formats.EVENTS.write(events)}))
            await write(*writes)
            after = [rows[-1].version]
        if unreadable:
            raise unreadable
        await write((DELETE_VISIT, {"table_id": table_id, "user_id": user_id}))

    async def visited_tables(self, user_id: str, after: str, limit: int) -> list[str]:
        rows = await self.database.read(VISITED_TABLES, user_id=user_id, after=after, limit=limit)
        return [row.table_id for row in rows]

    async def open_visited_tables(self, user_id: str) -> list[str]:
        return [row.table_id for row in await self.database.read(OPEN_VISITED_TABLES, user_id=user_id)]

    def _erasure(self, user_id: str) -> list[Write]:
        return [(statement, {"user_id": user_id}) for upkeep in self.upkeeps for statement in upkeep.erasure]
