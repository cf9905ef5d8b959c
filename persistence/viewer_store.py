"""What those who follow themselves are told of, for many of them at once."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Final

from sqlalchemy import select

from durak_online.domain.operations.live.viewer_topic import StoredViewer
from durak_online.persistence.database import Database
from durak_online.persistence.models import BlockRow, ReadMarkerRow, SeatRow, TableRow, UserRow, table_of
from durak_online.persistence.statements import Query, among
from durak_online.persistence.user_store import USER_COLUMNS, account_of, user_of

_users, _seats, _tables = table_of(UserRow), table_of(SeatRow), table_of(TableRow)
_markers, _blocks = table_of(ReadMarkerRow), table_of(BlockRow)

VIEWERS: Final = Query(
    select(_users, _seats.c.table_id, _tables.c.version, _markers.c.number)
    .outerjoin(_seats, _seats.c.user_id == _users.c.id)
    .outerjoin(_tables, _tables.c.id == _seats.c.table_id)
    .outerjoin(_markers, (_markers.c.table_id == _seats.c.table_id) & (_markers.c.user_id == _users.c.id))
    .where(among(_users.c.id, "ids"))
)
BLOCKS: Final = Query(
    select(_blocks.c.user_id, *USER_COLUMNS)
    .join_from(_blocks, _users, _users.c.id == _blocks.c.blocked_id)
    .where(among(_blocks.c.user_id, "ids"))
    .order_by(_blocks.c.at, _users.c.id)
)


class SqlViewerStore:
    database: Database

    async def viewers(self, user_ids: Collection[str]) -> Mapping[str, StoredViewer]:
        rows, blocks = await self.database.read_together([(VIEWERS, {"ids": user_ids}), (BLOCKS, {"ids": user_ids})])
        blocked = defaultdict(list)
        for block in blocks:
            blocked[block.user_id].append(user_of(block))
        return {
            row.id: StoredViewer(account_of(row), tuple(blocked[row.id]), row.table_id, row.version or 0, row.number)
            for row in rows
        }
