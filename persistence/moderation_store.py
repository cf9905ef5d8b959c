"""Mutes, bans and erasures."""

from typing import Final

from sqlalchemy import Boolean, Float, String, bindparam, case, null, or_, select, union

from durak_online.domain.operations.ports import AccountChanged, Unreadable
from durak_online.domain.people.moderation import Action, Sanction
from durak_online.domain.people.users import ERASED_NAME, Account, erased
from durak_online.domain.tables.identities import current_events
from durak_online.persistence import formats
from durak_online.persistence.block_store import DELETE_BLOCKS_OF
from durak_online.persistence.database import Database
from durak_online.persistence.guest_store import DELETE_LINK_CODE, DELETE_TOKENS_OF
from durak_online.persistence.models import (
    ChangeRow,
    InvitationRow,
    MessageRow,
    ReadMarkerRow,
    TableRow,
    TrackRow,
    UserRow,
    table_of,
)
from durak_online.persistence.outbox_store import notice_write
from durak_online.persistence.report_store import FORGET_IN_RECORDS, action_write
from durak_online.persistence.review_store import DELETE_REVIEWS_OF
from durak_online.persistence.statements import LIMIT, Query, Statement, Write, delete, update

_users, _tables = table_of(UserRow), table_of(TableRow)
_changes, _markers = table_of(ChangeRow), table_of(ReadMarkerRow)
_invitations, _messages = table_of(InvitationRow), table_of(MessageRow)
_user_id, _now = bindparam("user_id", type_=String), bindparam("now", type_=Float)
_visited = union(*(select(each.c.table_id).where(each.c.user_id == _user_id) for each in (_markers, _invitations)))
_UNTIL: Final = {Sanction.MUTE: _users.c.muted_until, Sanction.BAN: _users.c.banned_until}

VISITED_TABLES: Final = Query(_visited)
OPEN_VISITED_TABLES: Final = Query(
    select(_tables.c.id.label("table_id")).where(_tables.c.id.in_(_visited), _tables.c.closed_at.is_(None))
)
EXPIRED_SANCTIONS: Final = Query(
    select(_users.c.id, *_UNTIL.values()).where(or_(*(until <= _now for until in _UNTIL.values()))).limit(LIMIT)
)
CHANGES_NAMING: Final = Query(
    select(_changes).where(
        _changes.c.table_id.in_(_visited), _changes.c.events.contains(bindparam("named", type_=String))
    )
)

_holds, _until = bindparam("holds", type_=Boolean), bindparam("until", type_=Float)
_SANCTIONING: Final = {
    Sanction.MUTE: update(_users).values(is_muted=_holds, muted_until=_until),
    # An erased user's credential is kept only so that a ban holds.
    Sanction.BAN: update(_users).values(
        is_banned=_holds, banned_until=_until, credential=case((or_(_holds, ~_users.c.is_erased), _users.c.credential))
    ),
}
SET_SANCTION: Final = {kind: Statement(change) for kind, change in _SANCTIONING.items()}
END_SANCTION: Final = {
    kind: Statement(change.where(_UNTIL[kind] <= _now), must_match=True) for kind, change in _SANCTIONING.items()
}
ERASE_USER: Final = Statement(
    update(_users).values(
        name=ERASED_NAME,
        is_erased=True,
        credential=case((_users.c.is_banned, _users.c.credential)),
        external_id=null(),
        avatar_url=null(),
        deck_id=null(),
        back_id=null(),
        color_id=null(),
        track_count=0,
    )
)
DELETE_TRACKS: Final = Statement(delete(table_of(TrackRow), "user_id"))
# The rows stay until a node has told open clients which messages to drop.
BLANK_MESSAGES: Final = Statement(_messages.update().where(_messages.c.author_id == _user_id).values(text=""))
_FORGETTING: Final = (
    DELETE_TRACKS,
    DELETE_TOKENS_OF,
    DELETE_LINK_CODE,
    DELETE_BLOCKS_OF,
    DELETE_REVIEWS_OF,
    BLANK_MESSAGES,
    *FORGET_IN_RECORDS,
)
DELETE_MESSAGES_BY: Final = Statement(delete(_messages, "author_id"))
REWRITE_CHANGE: Final = Statement(update(_changes, "events"))


class SqlModerationStore:
    database: Database

    async def set_sanction(
        self, user_id: str, kind: Sanction, holds: bool, until: float | None, action: Action
    ) -> None:
        row = {"id": user_id, "holds": holds, "until": until}
        await self.database.write(
            (SET_SANCTION[kind], row), action_write(action), notice_write(AccountChanged(user_id))
        )

    async def expired_sanctions(self, now: float, limit: int) -> list[tuple[str, Sanction]]:
        rows = await self.database.read(EXPIRED_SANCTIONS, now=now, limit=limit)
        return [
            (user_id, kind)
            for user_id, *ends in rows
            for kind, until in zip(_UNTIL, ends, strict=True)
            if until is not None and until <= now
        ]

    async def end_sanction(self, user_id: str, kind: Sanction, now: float) -> None:
        row = {"id": user_id, "holds": False, "until": None, "now": now}
        await self.database.write((END_SANCTION[kind], row), notice_write(AccountChanged(user_id)))

    async def erase(self, user_id: str, action: Action | None = None) -> None:
        await self.database.write(
            (ERASE_USER, {"id": user_id}),
            *((each, {"user_id": user_id}) for each in _FORGETTING),
            *([action_write(action)] if action else []),
            notice_write(AccountChanged(user_id)),
        )
        await self._forget_in_events(user_id)

    async def erase_words(self, user_id: str) -> None:
        await self._forget_in_events(user_id, (DELETE_MESSAGES_BY, {"author_id": user_id}))

    async def _forget_in_events(self, user_id: str, *more: Write) -> None:
        writes, gone = list(more), {user_id: Account(erased(user_id), is_erased=True)}
        unreadable = None
        for row in await self.database.read(CHANGES_NAMING, user_id=user_id, named=user_id):
            try:
                stored = formats.EVENTS.read(row.events, row.table_id)
            except Unreadable as error:
                unreadable = error
                continue
            if (events := tuple(current_events(stored, gone))) != stored:
                writes.append((REWRITE_CHANGE, {**row._asdict(), "events": formats.EVENTS.write(events)}))
        await self.database.write(*writes)
        if unreadable:
            # The rest is gone, and a node that understands this row will finish the job.
            raise unreadable

    async def visited_tables(self, user_id: str) -> list[str]:
        return [row.table_id for row in await self.database.read(VISITED_TABLES, user_id=user_id)]

    async def open_visited_tables(self, user_id: str) -> list[str]:
        return [row.table_id for row in await self.database.read(OPEN_VISITED_TABLES, user_id=user_id)]
