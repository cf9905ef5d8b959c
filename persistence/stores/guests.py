"""A guest's further tokens, and the link codes and recovery keys that earn them."""

from contextlib import suppress
from typing import Final

from sqlalchemy import Float, String, bindparam, exists, false, null, or_, select, text, true, union_all

from durak_online.domain.accounts.users import Account
from durak_online.domain.runtime.ports import Conflict
from durak_online.persistence.database.database import Database
from durak_online.persistence.database.statements import (
    Pages,
    Query,
    Statement,
    delete,
    excluded,
    insert,
    matching,
    update,
    upsert,
)
from durak_online.persistence.models import (
    ActionRow,
    EntrantRow,
    GuestTokenRow,
    LinkCodeRow,
    PresenceRow,
    RecoveryKeyRow,
    ReportRow,
    SeatRow,
    TournamentRow,
    UserRow,
    table_of,
)
from durak_online.persistence.stores.accounts import account_of
from durak_online.persistence.stores.base import DAY, ROWS_AT_A_TIME, BaseStore, Expiry, Upkeep

_users, _tokens, _presence = table_of(UserRow), table_of(GuestTokenRow), table_of(PresenceRow)
_codes, _keys = table_of(LinkCodeRow), table_of(RecoveryKeyRow)
_token = bindparam("token", type_=String)

ACCOUNT_TO_LINK: Final = Query(
    union_all(
        select(_users, false().label("is_key"))
        .join_from(_codes, _users)
        .where(*matching(_codes, "code_hash"), _codes.c.expires_at > bindparam("now")),
        select(_users, true()).join_from(_keys, _users).where(*matching(_keys, "code_hash")),
    )
)
LINK_CODE: Final = Query(
    select(_codes.c.expires_at).where(*matching(_codes, "user_id"), _codes.c.expires_at > bindparam("now"))
)
RECOVERY_KEY: Final = Query(select(_keys.c.user_id).where(*matching(_keys, "user_id")))
SIGNED_IN: Final = Query(
    select(_users.c.id).where(
        *matching(_users, "id"), _users.c.credential.is_not(None) | exists().where(_tokens.c.user_id == _users.c.id)
    )
)

SET_LINK_CODE: Final = Statement(upsert(_codes, code_hash=excluded("code_hash"), expires_at=excluded("expires_at")))
USE_LINK_CODE: Final = Statement(delete(_codes, "user_id", "code_hash"), must_match=True)
DELETE_LINK_CODE: Final = Statement(delete(_codes))
SET_RECOVERY_KEY: Final = Statement(upsert(_keys, code_hash=excluded("code_hash")))
USE_RECOVERY_KEY: Final = Statement(update(_keys, "code_hash").where(*matching(_keys, "code_hash")), must_match=True)
DELETE_RECOVERY_KEY: Final = Statement(delete(_keys))
INSERT_TOKEN: Final = Statement(insert(_tokens))
DELETE_TOKEN: Final = Statement(delete(_tokens))
DELETE_TOKENS_OF: Final = Statement(delete(_tokens, "user_id"))
DELETE_OTHER_TOKENS: Final = Statement(delete(_tokens, "user_id").where(_tokens.c.credential != _token))
DELETE_FIRST_TOKEN: Final = Statement(update(_users).values(credential=null()).where(_users.c.credential == _token))
DELETE_OTHER_FIRST_TOKEN: Final = Statement(
    update(_users).values(credential=null()).where(_users.c.credential != _token)
)
# It changes nothing. Its table is written after those of tokens, so it sees each revocation in its own transaction.
REQUIRE_TOKEN: Final = Statement(
    update(_presence)
    .values(seen_at=_presence.c.seen_at)
    .where(exists().where(_users.c.credential == _token) | exists().where(_tokens.c.credential == _token)),
    must_match=True,
)

_reports, _actor = table_of(ReportRow), table_of(ActionRow).c.moderator_id
_is_kept = or_(
    ~_users.c.is_guest,
    _users.c.played > 0,
    _users.c.is_moderator,
    # Whether a tournament's name is shown depends on its maker's account.
    exists().where(table_of(TournamentRow).c.created_by == _users.c.id),
    *(exists().where(each.c.user_id == _users.c.id) for each in (_keys, table_of(EntrantRow))),
)
# For now: they are seated, in an open report, or in the log as a moderator.
_is_needed = or_(
    _users.c.id.in_(select(_actor).where(_actor.is_not(None))),
    exists().where(table_of(SeatRow).c.user_id == _users.c.id),
    *(
        exists().where(party == _users.c.id, _reports.c.resolved_at.is_(None))
        for party in _reports.c["reporter_id", "reported_id"]
    ),
)

LAPSED: Final = Pages(
    select(*_presence.c["seen_at", "user_id"], _is_kept.label("is_kept"), _is_needed.label("is_needed"))
    .join_from(_presence, _users)
    .where(text("may_lapse"), _presence.c.seen_at < bindparam("before", type_=Float)),
    _presence.c.seen_at,
    _presence.c.user_id,
    rising=True,
)
DELETE_GUEST: Final = Statement(delete(_users))
KEEP_USER: Final = Statement(update(_presence).values(may_lapse=False))


async def _prune_guests(database: Database, now: float) -> None:
    """Deletes lapsed guests who never played, and marks the rest, so that no later round reads them."""
    after = None
    while rows := await database.read_page(LAPSED, after, ROWS_AT_A_TIME, before=now - 90 * DAY):
        kept = [(KEEP_USER, {"user_id": row.user_id}) for row in rows if row.is_kept]
        gone = [(DELETE_GUEST, {"id": row.user_id}) for row in rows if not (row.is_kept or row.is_needed)]
        # A conflict is a guest who has just sat down. The next round will pass over them.
        with suppress(Conflict):
            await database.write(*kept, *gone)
        after = rows[-1].seen_at, rows[-1].user_id


class SqlGuestStore(BaseStore):
    upkeep = Upkeep(
        erasure=[DELETE_TOKENS_OF, DELETE_LINK_CODE, DELETE_RECOVERY_KEY],
        pruning=[Expiry(_codes.c.expires_at, DAY), _prune_guests],
    )

    async def set_link_code(self, user_id: str, token_hash: str, code_hash: str, expires_at: float | None) -> None:
        row = {"user_id": user_id, "token": token_hash, "code_hash": code_hash, "expires_at": expires_at}
        statement = SET_RECOVERY_KEY if expires_at is None else SET_LINK_CODE
        await self.write_as([user_id], (statement, row), (REQUIRE_TOKEN, row))

    async def has_recovery_key(self, user_id: str) -> bool:
        return bool(await self.database.read(RECOVERY_KEY, user_id=user_id))

    async def link_code_expiry(self, user_id: str, now: float) -> float | None:
        rows = await self.database.read(LINK_CODE, user_id=user_id, now=now)
        return rows[0].expires_at if rows else None

    async def has_token(self, user_id: str) -> bool:
        return bool(await self.database.read(SIGNED_IN, id=user_id))

    async def account_to_link(self, code_hash: str, now: float) -> tuple[Account, bool] | None:
        rows = await self.database.read(ACCOUNT_TO_LINK, code_hash=code_hash, now=now)
        return (account_of(rows[0]), rows[0].is_key) if rows else None

    async def use_link_code(self, user_id: str, code_hash: str, is_key: bool, token_hash: str) -> None:
        row = {"user_id": user_id, "code_hash": code_hash, "credential": token_hash}
        await self.write_as([user_id], (INSERT_TOKEN, row), (USE_RECOVERY_KEY if is_key else USE_LINK_CODE, row))

    async def revoke_token(self, user_id: str, token_hash: str) -> None:
        row = {"id": user_id, "user_id": user_id, "token": token_hash, "credential": token_hash}
        statements = DELETE_FIRST_TOKEN, DELETE_TOKEN, DELETE_LINK_CODE
        await self.write_as([user_id], *((each, row) for each in statements), *self.account_writes(user_id))

    async def revoke_all_but(self, user_id: str, token_hash: str) -> None:
        row = {"id": user_id, "user_id": user_id, "token": token_hash}
        statements = DELETE_OTHER_FIRST_TOKEN, DELETE_OTHER_TOKENS, DELETE_LINK_CODE, DELETE_RECOVERY_KEY, REQUIRE_TOKEN
        await self.write_as([user_id], *((each, row) for each in statements), *self.account_writes(user_id))
