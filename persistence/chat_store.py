"""Messages and read markers."""

from typing import Final

from sqlalchemy import select

from durak_online.domain.tables.chat import message_id
from durak_online.domain.tables.events import Message
from durak_online.persistence.database import Database
from durak_online.persistence.models import MessageRow, ReadMarkerRow, UserRow, table_of
from durak_online.persistence.statements import Pages, Query, Statement, excluded, insert, matching, upsert
from durak_online.persistence.user_store import USER_COLUMNS, user_of

_messages, _markers = table_of(MessageRow), table_of(ReadMarkerRow)

MESSAGES: Final = Pages(
    select(*_messages.c["number", "text", "sent_at"], *USER_COLUMNS)
    .join_from(_messages, table_of(UserRow))
    .where(*matching(_messages, "table_id")),
    _messages.c.number,
)
READ_MARKERS: Final = Query(select(_markers).where(*matching(_markers, "table_id")))
READ_MARKER: Final = Query(select(_markers).where(*matching(_markers, "table_id", "user_id")))

INSERT_MESSAGE: Final = Statement(insert(_messages))
MOVE_READ_MARKER: Final = Statement(
    upsert(_markers, number=excluded("number"), only_if=_markers.c.number < excluded("number"))
)


class SqlChatStore:
    database: Database

    async def messages(self, table_id: str, before: int, limit: int) -> list[Message]:
        rows = await self.database.read_page(MESSAGES, [before], limit, table_id=table_id)
        return [
            Message(message_id(table_id, row.number), row.number, user_of(row), row.text, row.sent_at)
            for row in reversed(rows)
        ]

    async def read_markers(self, table_id: str, user_id: str | None = None) -> dict[str, int]:
        query = READ_MARKERS if user_id is None else READ_MARKER
        return {row.user_id: row.number for row in await self.database.read(query, table_id=table_id, user_id=user_id)}

    async def move_read_marker(self, table_id: str, user_id: str, number: int) -> None:
        await self.database.write((MOVE_READ_MARKER, {"table_id": table_id, "user_id": user_id, "number": number}))
