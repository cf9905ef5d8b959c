"""Mutes and bans, the record of what moderators did, and the counts that they are shown."""

from typing import Final

from msgspec.structs import asdict
from sqlalchemy import Boolean, Float, bindparam, case, func, null, or_, select, true

from durak_online.domain.common.pages import RecordKey
from durak_online.domain.features.moderation.actions import Action, ActionKind, Sanction
from durak_online.domain.features.moderation.overview import Census
from durak_online.persistence.database.statements import LIMIT, Pages, Query, Statement, insert, update
from durak_online.persistence.models import (
    ActionRow,
    GamePlayerRow,
    OutboxRow,
    ReportRow,
    SeatRow,
    TableRow,
    UserRow,
    table_of,
)
from durak_online.persistence.stores.base import DAY, BaseStore, Expiry, Upkeep

_users, _actions = table_of(UserRow), table_of(ActionRow)
_tables, _seats, _outbox = table_of(TableRow), table_of(SeatRow), table_of(OutboxRow)
_now = bindparam("now", type_=Float)
_UNTIL: Final = {Sanction.MUTE: _users.c.muted_until, Sanction.BAN: _users.c.banned_until}

EXPIRED_SANCTIONS: Final = Query(
    select(_users.c.id, *_UNTIL.values()).where(or_(*(until <= _now for until in _UNTIL.values()))).limit(LIMIT)
)
ACTIONS: Final = Pages(select(_actions), _actions.c.at, _actions.c.id)
CENSUS: Final = Query(
    select(
        select(func.count()).where(_tables.c.due_at > 0.0).scalar_subquery().label("tables"),
        select(func.count()).select_from(_seats).scalar_subquery().label("people"),
        select(func.count())
        .where(_outbox.c.for_site == true(), _outbox.c.due_at.is_not(None))
        .scalar_subquery()
        .label("webhooks"),
        select(func.count()).where(_tables.c.due_at > 0.0, _tables.c.is_practice).scalar_subquery().label("practice"),
    )
)
_players = table_of(GamePlayerRow)
ACTIVITY: Final = Query(
    select(
        select(func.count(_players.c.game_id.distinct()))
        .where(_players.c.ended_at > bindparam("since"))
        .scalar_subquery(),
        select(func.count()).where(table_of(ReportRow).c.resolved_at.is_(None)).scalar_subquery(),
    )
)
SET_MODERATOR: Final = Statement(update(_users, "is_moderator").where(~_users.c.is_erased))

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
INSERT_ACTION: Final = Statement(insert(_actions))
FORGET_REASONS: Final = Statement(
    _actions.update()
    .where(_actions.c.target_id == bindparam("user_id"), _actions.c.action != ActionKind.ERASE.value)
    .values(reason=null())
)


class SqlModerationStore(BaseStore):
    upkeep = Upkeep(
        writers={Action: lambda action: [(INSERT_ACTION, asdict(action))]},
        erasure=[FORGET_REASONS],
        pruning=[Expiry(_actions.c.at, 365 * DAY)],
    )

    async def set_sanction(
        self, user_id: str, kind: Sanction, holds: bool, until: float | None, action: Action
    ) -> None:
        row = {"id": user_id, "holds": holds, "until": until}
        await self.database.write((SET_SANCTION[kind], row), *self.writes_for(action), *self.account_writes(user_id))

    async def set_moderator(self, user_id: str, is_moderator: bool, action: Action) -> None:
        row = {"id": user_id, "is_moderator": is_moderator}
        await self.database.write((SET_MODERATOR, row), *self.writes_for(action), *self.account_writes(user_id))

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
        await self.database.write((END_SANCTION[kind], row), *self.account_writes(user_id))

    async def actions(self, after: RecordKey | None, limit: int) -> list[Action]:
        return [Action(*row) for row in await self.database.read_page(ACTIONS, after, limit)]

    async def census(self) -> Census:
        [row] = await self.database.read(CENSUS)
        return Census(*row)

    async def activity(self, since: float) -> tuple[int, int]:
        [(games, reports)] = await self.database.read(ACTIVITY, since=since)
        return games, reports
