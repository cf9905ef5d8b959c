"""Messages and read markers."""

from sqlalchemy import select
from sqlmodel import col

from durak_online.domain.tables.chat import message_id
from durak_online.domain.tables.events import Message
from durak_online.persistence import statements as sql
from durak_online.persistence.database import Database
from durak_online.persistence.models import MessageRow, ReadMarkerRow, UserRow
from durak_online.persistence.user_store import USER_COLUMNS, user_of


class SqlChatStore:
    database: Database

    async def messages(self, table_id: str, before: int, limit: int) -> list[Message]:
        number = col(MessageRow.number)
        rows = await self.database.read(
            select(number, col(MessageRow.text), col(MessageRow.sent_at), *USER_COLUMNS)
            .join_from(MessageRow, UserRow)
            .where(col(MessageRow.table_id) == table_id, number < before)
            .order_by(number.desc())
            .limit(limit)
        )
        return [
            Message(message_id(table_id, row.number), row.number, user_of(row), row.text, row.sent_at)
            for row in reversed(rows)
        ]

    async def read_markers(self, table_id: str, user_id: str | None = None) -> dict[str, int]:
        query = select(col(ReadMarkerRow.user_id), col(ReadMarkerRow.number)).where(
            col(ReadMarkerRow.table_id) == table_id
        )
        if user_id is not None:
            query = query.where(col(ReadMarkerRow.user_id) == user_id)
        return {row.user_id: row.number for row in await self.database.read(query)}

    async def move_read_marker(self, table_id: str, user_id: str, number: int) -> None:
        await self.database.write((sql.MOVE_READ_MARKER, {"table_id": table_id, "user_id": user_id, "number": number}))
