"""Accounts."""

import re
from collections.abc import Collection
from typing import Final

from sqlalchemy import Float, Integer, bindparam, func, select, type_coerce, union_all

from durak_online.domain.accounts.users import Account, TokenAge, User
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import LIMIT, Query, Statement, among, insert, matching, update
from durak_online.persistence.models import GuestTokenRow, PresenceRow, UserRow, table_of
from durak_online.persistence.stores.base import BaseStore

_users, _presence, _tokens = table_of(UserRow), table_of(PresenceRow), table_of(GuestTokenRow)

# As a flag, `is_bot` would make `Query` copy every row of a long list of users.
USER_COLUMNS: Final = *_users.c["id", "name", "avatar_url"], type_coerce(_users.c.is_bot, Integer).label("is_bot")

ACCOUNT: Final = Query(select(_users).where(*matching(_users, "id")))
ACCOUNTS: Final = Query(select(_users).where(among(_users.c.id, "ids")))
ACCOUNTS_WITH: Final = Query(
    union_all(
        select(_users, _users.c.credential.label("found_by")).where(among(_users.c.credential, "own")),
        select(_users, _tokens.c.credential).join_from(_tokens, _users).where(among(_tokens.c.credential, "linked")),
    )
)
ACCOUNTS_NAMED: Final = Query(
    select(_users)
    .where(_users.c.name.regexp_match(bindparam("pattern")))
    .order_by(func.length(_users.c.name), _users.c.id)
    .limit(LIMIT)
)

INSERT_USER: Final = Statement(
    insert(_users, "id", "credential", "name", "avatar_url", "is_guest", "is_bot").values(
        is_muted=False, is_banned=False, is_erased=False, track_count=0, played=0, lost=0, rated_games=0
    )
)
RENAME_USER: Final = Statement(update(_users, "name", "avatar_url").where(~_users.c.is_erased))
UPDATE_PROFILE: Final = Statement(
    update(_users, "name", "avatar_url", "is_bot", "external_id", "token_issued_at", "token_expires_at").where(
        ~_users.c.is_erased,
        _users.c.token_issued_at.is_not_distinct_from(bindparam("last_issued_at", type_=Float)),
        _users.c.token_expires_at.is_not_distinct_from(bindparam("last_expires_at", type_=Float)),
    ),
    must_match=True,
)
SET_EXTERNAL_ID: Final = Statement(update(_users, "external_id").where(~_users.c.is_erased))
INSERT_PRESENCE: Final = Statement(insert(_presence, "user_id", "seen_at", "may_lapse"))


def user_of(row: Record) -> User:
    return User(row.id, row.name, row.avatar_url, is_outside_bot=bool(row.is_bot))


def account_of(row: Record) -> Account:
    age = None if row.token_expires_at is None else TokenAge(row.token_issued_at, row.token_expires_at)
    standing, style = (row.is_muted, row.is_banned, row.is_erased), (row.deck_id, row.back_id, row.color_id)
    ends = row.banned_until, row.muted_until
    return Account(user_of(row), *standing, *style, row.is_guest, age, row.external_id, *ends, row.is_moderator)


def _profile_of(user: User) -> dict[str, object]:
    return {"id": user.id, "name": user.name, "avatar_url": user.avatar_url, "is_bot": user.is_outside_bot}


class SqlUserStore(BaseStore):
    async def add_account(self, user: User, credential: str, is_guest: bool, now: float) -> None:
        await self.database.write(
            (INSERT_USER, {**_profile_of(user), "credential": credential, "is_guest": is_guest}),
            (INSERT_PRESENCE, {"user_id": user.id, "seen_at": now, "may_lapse": is_guest}),
        )

    async def account(self, user_id: str) -> Account | None:
        return next(map(account_of, await self.database.read(ACCOUNT, id=user_id)), None)

    async def accounts(self, user_ids: Collection[str]) -> dict[str, Account]:
        return {row.id: account_of(row) for row in await self.database.read(ACCOUNTS, ids=user_ids)} if user_ids else {}

    async def accounts_with(self, credentials: Collection[str]) -> dict[str, Account]:
        rows = await self.database.read(ACCOUNTS_WITH, own=credentials, linked=credentials)
        return {row.found_by: account_of(row) for row in rows}

    async def accounts_named(self, text: str, limit: int) -> list[Account]:
        # SQL's `lower` knows only ASCII, on SQLite and in PostgreSQL's C locale.
        spellings = (map(re.escape, sorted({letter, letter.lower(), letter.upper()})) for letter in text)
        pattern = "".join(f"(?:{'|'.join(choices)})" for choices in spellings)
        return [account_of(row) for row in await self.database.read(ACCOUNTS_NAMED, pattern=pattern, limit=limit)]

    async def update_user(self, user: User) -> None:
        await self.database.write(
            (RENAME_USER, _profile_of(user)),
            *self.account_writes(user.id, is_renamed=True),
        )

    async def update_profile(self, account: Account, before: Account) -> None:
        user = account.user
        row = _profile_of(user)
        for prefix, age in (("token", account.token_age), ("last", before.token_age)):
            row |= {f"{prefix}_issued_at": age and age.issued_at, f"{prefix}_expires_at": age and age.expires_at}
        news = self.account_writes(user.id, is_renamed=True) if user != before.user else []
        await self.database.write((UPDATE_PROFILE, {**row, "external_id": account.external_id}), *news)

    async def set_external_id(self, user_id: str, external_id: str) -> None:
        await self.database.write((SET_EXTERNAL_ID, {"id": user_id, "external_id": external_id}))
