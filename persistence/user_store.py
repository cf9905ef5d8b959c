"""Accounts, their music, and when they were last seen."""

import hashlib
import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Final

from sqlalchemy import ColumnElement, select
from sqlmodel import col

from durak_online.domain.operations.ports import Conflict
from durak_online.domain.people.music import Track
from durak_online.domain.people.users import Account, User
from durak_online.persistence import statements as sql
from durak_online.persistence.database import Database, Record
from durak_online.persistence.models import PresenceRow, TrackRow, UserRow

USER_COLUMNS: Final = col(UserRow.id), col(UserRow.name), col(UserRow.avatar_url)


def user_of(row: Record) -> User:
    return User(row.id, row.name, row.avatar_url)


def account_of(row: Record) -> Account:
    return Account(user_of(row), row.is_muted, row.is_banned, row.is_erased, row.deck_id, row.back_id, row.color_id)


class SqlUserStore:
    database: Database

    async def add_account(self, user: User, credential: str, is_guest: bool, now: float) -> None:
        profile = {"id": user.id, "name": user.name, "avatar_url": user.avatar_url}
        await self.database.write(
            (sql.INSERT_USER, {**profile, "credential": credential, "is_guest": is_guest}),
            (sql.INSERT_PRESENCE, {"user_id": user.id, "seen_at": now}),
        )

    async def account(self, user_id: str) -> Account | None:
        return next(iter(await self._accounts(col(UserRow.id) == user_id)), None)

    async def account_with(self, credential: str) -> Account | None:
        return next(iter(await self._accounts(col(UserRow.credential) == credential)), None)

    async def accounts_named(self, text: str, limit: int) -> list[Account]:
        # SQL's `lower` knows only ASCII, on SQLite and in PostgreSQL's C locale.
        spellings = (map(re.escape, sorted({letter, letter.lower(), letter.upper()})) for letter in text)
        pattern = "".join(f"(?:{'|'.join(choices)})" for choices in spellings)
        return await self._accounts(col(UserRow.name).regexp_match(pattern), limit)

    async def update_user(self, user: User) -> None:
        await self.database.write((sql.RENAME_USER, {"id": user.id, "name": user.name, "avatar_url": user.avatar_url}))

    async def update_style(self, user_id: str, deck: str | None, back: str | None, color: str | None) -> None:
        await self.database.write((sql.UPDATE_STYLE, {"id": user_id, "deck": deck, "back": back, "color": color}))

    async def tracks(self, user_id: str) -> list[Track]:
        rows = await self.database.read(
            select(col(TrackRow.id), col(TrackRow.title), col(TrackRow.url))
            .where(col(TrackRow.user_id) == user_id)
            .order_by(col(TrackRow.added_at), col(TrackRow.id))
        )
        return [Track(*row) for row in rows]

    async def add_track(self, user_id: str, track: Track, limit: int, now: float) -> None:
        url_hash = hashlib.sha256(track.url.encode()).hexdigest()
        row = {
            "user_id": user_id,
            "url_hash": url_hash,
            "id": track.id,
            "title": track.title,
            "url": track.url,
        }
        await self.database.write(
            (sql.COUNT_TRACK_IN, {"id": user_id, "most": limit}), (sql.INSERT_TRACK, {**row, "added_at": now})
        )

    async def remove_track(self, user_id: str, track_id: str) -> None:
        with suppress(Conflict):
            await self.database.write(
                (sql.COUNT_TRACK_OUT, {"id": user_id}),
                (sql.DELETE_TRACK, {"user_id": user_id, "id": track_id}),
            )

    async def mark_seen(self, seen_at: Mapping[str, float]) -> None:
        await self.database.write(*((sql.MARK_SEEN, {"user_id": user, "seen_at": at}) for user, at in seen_at.items()))

    async def last_seen(self, user_ids: Collection[str]) -> dict[str, float]:
        user_id = col(PresenceRow.user_id)
        rows = await self.database.read(select(user_id, col(PresenceRow.seen_at)).where(user_id.in_(user_ids)))
        return {row.user_id: row.seen_at for row in rows}

    async def _accounts(self, condition: ColumnElement[bool], limit: int = 1) -> list[Account]:
        return [account_of(row) for row in await self.database.read(select(UserRow).where(condition).limit(limit))]
