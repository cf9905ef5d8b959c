"""A guest's further tokens, and the codes that earn them."""

from typing import Final

from sqlalchemy import bindparam, null, select

from durak_online.domain.operations.ports import AccountChanged
from durak_online.domain.people.users import Account
from durak_online.persistence.database import Database
from durak_online.persistence.models import GuestTokenRow, LinkCodeRow, UserRow, table_of
from durak_online.persistence.outbox_store import notice_write
from durak_online.persistence.statements import Query, Statement, delete, excluded, insert, matching, update, upsert
from durak_online.persistence.user_store import account_of

_users, _tokens, _codes = table_of(UserRow), table_of(GuestTokenRow), table_of(LinkCodeRow)

ACCOUNT_TO_LINK: Final = Query(
    select(_users)
    .join_from(_codes, _users)
    .where(*matching(_codes, "code_hash"), _codes.c.expires_at > bindparam("now"))
)

SET_LINK_CODE: Final = Statement(upsert(_codes, code_hash=excluded("code_hash"), expires_at=excluded("expires_at")))
USE_LINK_CODE: Final = Statement(delete(_codes, "user_id", "code_hash"), must_match=True)
DELETE_LINK_CODE: Final = Statement(delete(_codes))
INSERT_TOKEN: Final = Statement(insert(_tokens))
DELETE_TOKEN: Final = Statement(delete(_tokens))
DELETE_TOKENS_OF: Final = Statement(delete(_tokens, "user_id"))
DELETE_FIRST_TOKEN: Final = Statement(
    update(_users).values(credential=null()).where(_users.c.credential == bindparam("revoked"))
)


class SqlGuestStore:
    database: Database

    async def set_link_code(self, user_id: str, code_hash: str, expires_at: float) -> None:
        await self.database.write(
            (SET_LINK_CODE, {"user_id": user_id, "code_hash": code_hash, "expires_at": expires_at})
        )

    async def account_to_link(self, code_hash: str, now: float) -> Account | None:
        return next(map(account_of, await self.database.read(ACCOUNT_TO_LINK, code_hash=code_hash, now=now)), None)

    async def use_link_code(self, user_id: str, code_hash: str, credential: str) -> None:
        await self.database.write(
            (INSERT_TOKEN, {"credential": credential, "user_id": user_id}),
            (USE_LINK_CODE, {"user_id": user_id, "code_hash": code_hash}),
        )

    async def revoke_token(self, user_id: str, credential: str) -> None:
        await self.database.write(
            (DELETE_FIRST_TOKEN, {"id": user_id, "revoked": credential}),
            (DELETE_TOKEN, {"credential": credential}),
            notice_write(AccountChanged(user_id)),
        )
