"""Mutes, bans and erasures."""

from sqlalchemy import or_, select
from sqlmodel import col

from durak_online.domain.people.users import ERASED_NAME, Account
from durak_online.domain.tables.erasure import forget_in_events
from durak_online.persistence import formats
from durak_online.persistence import statements as sql
from durak_online.persistence.database import Database
from durak_online.persistence.models import ChangeRow, ReadMarkerRow, SanctionRow, UserRow
from durak_online.persistence.statements import Write
from durak_online.persistence.user_store import account_of


class SqlModerationStore:
    database: Database

    async def set_muted(self, user_id: str, is_muted: bool) -> None:
        await self.database.write((sql.SET_MUTED, {"id": user_id, "is_muted": is_muted}))

    async def set_banned(self, user_id: str, is_banned: bool, now: float) -> None:
        writes = [(sql.SET_BANNED, {"id": user_id, "is_banned": is_banned}), _sanction(user_id, now)]
        if await self.database.read(select(col(UserRow.id)).where(col(UserRow.id) == user_id, col(UserRow.is_erased))):
            # An erased user's credential was kept only so that the ban would hold.
            writes.append((sql.ERASE_USER, {"id": user_id, "name": ERASED_NAME}))
        await self.database.write(*writes)

    async def erase(self, user_id: str, now: float) -> None:
        await self.database.write(
            (sql.ERASE_USER, {"id": user_id, "name": ERASED_NAME}),
            (sql.DELETE_TRACKS, {"user_id": user_id}),
            _sanction(user_id, now),
        )
        await self.erase_words(user_id)

    async def erase_words(self, user_id: str) -> None:
        visited = select(col(ReadMarkerRow.table_id)).where(col(ReadMarkerRow.user_id) == user_id)
        rows = await self.database.read(
            select(ChangeRow).where(col(ChangeRow.table_id).in_(visited), col(ChangeRow.events).contains(user_id))
        )
        writes: list[Write] = [(sql.DELETE_MESSAGES_BY, {"author_id": user_id})]
        for row in rows:
            events = formats.EVENTS.write(tuple(forget_in_events(formats.EVENTS.read(row.events), user_id)))
            if events != row.events:
                writes.append(
                    (sql.REWRITE_CHANGE, {"table_id": row.table_id, "version": row.version, "events": events})
                )
        await self.database.write(*writes)

    async def visited_tables(self, user_id: str) -> list[str]:
        query = select(col(ReadMarkerRow.table_id)).where(col(ReadMarkerRow.user_id) == user_id)
        return [row.table_id for row in await self.database.read(query)]

    async def sanctions(self, since: float) -> list[tuple[Account, float]]:
        at = col(SanctionRow.at)
        rows = await self.database.read(
            select(UserRow, at).join_from(SanctionRow, UserRow).where(or_(at > since, ~col(SanctionRow.is_settled)))
        )
        return [(account_of(row), row.at) for row in rows]

    async def settle_sanction(self, user_id: str, at: float) -> None:
        await self.database.write((sql.SETTLE_SANCTION, {"user_id": user_id, "at": at}))


def _sanction(user_id: str, now: float) -> Write:
    return sql.RECORD_SANCTION, {"user_id": user_id, "at": now, "is_settled": False}
