"""Messages and read markers."""

from collections.abc import Iterator
from typing import Final

from sqlalchemy import Boolean, bindparam, select

from durak_online.domain.tables.events import Message, MessageSent, MessagesRemoved
from durak_online.domain.tables.messages import message_id, read_message_id
from durak_online.domain.tables.table import Change, caught_up_readers
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import (
    Pages,
    Query,
    Statement,
    Write,
    delete,
    excluded,
    insert,
    matching,
    upsert,
)
from durak_online.persistence.models import MessageRow, ReadMarkerRow, UserRow, table_of
from durak_online.persistence.stores.accounts import USER_COLUMNS, user_of
from durak_online.persistence.stores.base import ROWS_AT_A_TIME, BaseStore, Expiry, Upkeep
from durak_online.persistence.stores.tables import CLOSED_TABLE_SECONDS

_messages, _markers = table_of(MessageRow), table_of(ReadMarkerRow)
_users = table_of(UserRow)
_said = select(*_messages.c["table_id", "number", "text", "sent_at"], *USER_COLUMNS).join_from(_messages, _users)

MESSAGES: Final = Pages(
    _said.where(*matching(_messages, "table_id"), ~_users.c.is_banned, ~_users.c.is_erased), _messages.c.number
)
MESSAGES_BY: Final = Pages(
    _said.where(*matching(_messages, "author_id"), _messages.c.is_public | bindparam("with_private", type_=Boolean)),
    _messages.c.sent_at,
    _messages.c.number,
)
NUMBERS_BY: Final = Pages(
    select(_messages.c.number).where(*matching(_messages, "table_id", "author_id")), _messages.c.number
)
MESSAGE: Final = Query(select(_messages.c.author_id).where(*matching(_messages, "table_id", "number")))
READ_MARKERS: Final = Query(select(_markers).where(*matching(_markers, "table_id")))
READ_MARKER: Final = Query(select(_markers).where(*matching(_markers, "table_id", "user_id")))

INSERT_MESSAGE: Final = Statement(insert(_messages))
DELETE_MESSAGE: Final = Statement(delete(_messages))
MOVE_READ_MARKER: Final = Statement(
    upsert(_markers, number=excluded("number"), only_if=_markers.c.number < excluded("number"))
)


def _chat_writes(change: Change) -> Iterator[Write]:
    table = change.table
    for event in change.events:
        if isinstance(event, MessageSent):
            message = event.message
            sent = {"author_id": message.author.id, "sent_at": message.sent_at, "text": message.text}
            is_public = table.first_readable(None) is not None
            yield INSERT_MESSAGE, {"table_id": table.id, "number": message.number, "is_public": is_public, **sent}
        elif isinstance(event, MessagesRemoved) and event.for_good:
            for table_id, number in filter(None, map(read_message_id, event.message_ids)):
                yield DELETE_MESSAGE, {"table_id": table_id, "number": number}
    for user_id in caught_up_readers(change.events):
        yield MOVE_READ_MARKER, {"table_id": table.id, "user_id": user_id, "number": table.last_message_number}


class SqlChatStore(BaseStore):
    upkeep = Upkeep(writers={Change: _chat_writes}, pruning=[Expiry(_messages.c.sent_at, CLOSED_TABLE_SECONDS)])

    async def messages(self, table_id: str, before: int, limit: int) -> list[Message]:
        rows = await self.database.read_page(MESSAGES, [before], limit, table_id=table_id)
        return list(map(_message_of, reversed(rows)))

    async def messages_by(self, user_id: str, limit: int, with_private: bool) -> list[Message]:
        rows = await self.database.read_page(MESSAGES_BY, None, limit, author_id=user_id, with_private=with_private)
        return list(map(_message_of, rows))

    async def message_ids_by(self, user_id: str, table_id: str, limit: int) -> list[str]:
        rows = await self.database.read_page(NUMBERS_BY, None, limit, table_id=table_id, author_id=user_id)
        return [message_id(table_id, row.number) for row in reversed(rows)]

    async def delete_messages_by(self, user_id: str, table_id: str) -> None:
        theirs = {"table_id": table_id, "author_id": user_id}
        while rows := await self.database.read_page(NUMBERS_BY, None, ROWS_AT_A_TIME, **theirs):
            await self.database.write(*((DELETE_MESSAGE, {**theirs, "number": row.number}) for row in rows))

    async def author_of(self, table_id: str, number: int) -> str | None:
        rows = await self.database.read(MESSAGE, table_id=table_id, number=number)
        return rows[0].author_id if rows else None

    async def read_markers(self, table_id: str, user_id: str | None = None) -> dict[str, int]:
        query = READ_MARKERS if user_id is None else READ_MARKER
        return {row.user_id: row.number for row in await self.database.read(query, table_id=table_id, user_id=user_id)}

    async def move_read_marker(self, table_id: str, user_id: str, number: int) -> None:
        marker = {"table_id": table_id, "user_id": user_id, "number": number}
        await self.write_as([user_id], (MOVE_READ_MARKER, marker))


def _message_of(row: Record) -> Message:
    return Message(message_id(row.table_id, row.number), row.number, user_of(row), row.text, row.sent_at)
