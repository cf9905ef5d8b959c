"""What those who follow themselves are told of, for many of them at once."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import func, select, true

from durak_online.domain.features.viewer.lost_seats import LostSeat, lost_seats_after
from durak_online.domain.features.viewer.operations import StoredViewer, ViewerVersions
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.invitation import LISTED_INVITATIONS
from durak_online.domain.tables.table import Change
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import (
    Now,
    Query,
    Statement,
    Write,
    among,
    delete,
    excluded,
    matching,
    upsert,
)
from durak_online.persistence.models import (
    BlockRow,
    InvitationRow,
    LostSeatRow,
    ReadMarkerRow,
    SeatRow,
    TableRow,
    UserRow,
    ViewerVersionRow,
    table_of,
)
from durak_online.persistence.stores.accounts import ACCOUNTS, USER_COLUMNS, account_of, user_of
from durak_online.persistence.stores.base import DAY, BaseStore, Expiry, Upkeep, raising_versions, viewer_write
from durak_online.persistence.stores.standings import OPEN_ENTRIES

_users, _seats, _tables = table_of(UserRow), table_of(SeatRow), table_of(TableRow)
_markers, _blocks, _versions = table_of(ReadMarkerRow), table_of(BlockRow), table_of(ViewerVersionRow)

VERSIONS: Final = Query(
    select(_users.c.id, func.coalesce(_versions.c.version, 0), _seats.c.table_id, _tables.c.version, _markers.c.number)
    .outerjoin_from(_users, _versions)
    .outerjoin(_seats, _seats.c.user_id == _users.c.id)
    .outerjoin(_tables, _tables.c.id == _seats.c.table_id)
    .outerjoin(_markers, (_markers.c.table_id == _seats.c.table_id) & (_markers.c.user_id == _users.c.id))
    .where(among(_users.c.id, "ids"))
)
BLOCKS: Final = Query(
    select(_blocks.c.user_id, *USER_COLUMNS)
    .join_from(_blocks, _users, _users.c.id == _blocks.c.blocked_id)
    .where(among(_blocks.c.user_id, "ids"))
    .order_by(_blocks.c.at, _users.c.id)
)
_invitations = table_of(InvitationRow)
_place = func.row_number().over(
    partition_by=_invitations.c.user_id,
    order_by=(_invitations.c.is_familiar.desc(), _invitations.c.created_at.desc(), _invitations.c.table_id),
)
_pending = (
    select(*_invitations.c["user_id", "table_id"], _place.label("place"))
    .where(among(_invitations.c.user_id, "ids"), _invitations.c.is_pending == true(), _invitations.c.expires_at > Now())
    .subquery()
)
INVITATIONS: Final = Query(
    select(_pending.c.user_id, _tables.c.id, _tables.c.version)
    .join_from(_pending, _tables, _tables.c.id == _pending.c.table_id)
    .where(_pending.c.place <= LISTED_INVITATIONS)
    .order_by(_pending.c.place)
)

_lost = table_of(LostSeatRow)
LOST_SEATS: Final = Query(select(_lost).where(among(_lost.c.user_id, "ids")))
SET_LOST_SEAT: Final = Statement(upsert(_lost, **{name: excluded(name) for name in LostSeat.__struct_fields__}))
CLEAR_LOST_SEAT: Final = Statement(delete(_lost))
DISMISS_LOST_SEAT: Final = Statement(delete(_lost, "user_id", "table_id"))
# Most who sit down have lost no seat, and their subscriptions need read nothing again.
RAISE_VERSION_IF_LOST: Final = raising_versions(select(_lost.c.user_id).where(*matching(_lost, "user_id")))


def _lost_seat_writes(change: Change) -> Iterator[Write]:
    for user_id, lost in lost_seats_after(change):
        if lost:
            yield SET_LOST_SEAT, {"user_id": user_id, **asdict(lost), "reason": lost.reason.value}
            yield viewer_write(user_id)
        else:
            yield RAISE_VERSION_IF_LOST, {"user_id": user_id}
            yield CLEAR_LOST_SEAT, {"user_id": user_id}


def _lost_seat_of(row: Record) -> LostSeat:
    return LostSeat(row.table_id, LeaveReason(row.reason), row.at)


class SqlViewerStore(BaseStore):
    upkeep = Upkeep(
        writers={Change: _lost_seat_writes}, erasure=[CLEAR_LOST_SEAT], pruning=[Expiry(_lost.c.at, 7 * DAY)]
    )

    async def viewer_versions(self, user_ids: Collection[str]) -> Mapping[str, ViewerVersions]:
        return {row[0]: ViewerVersions._make(row[1:]) for row in await self.database.read(VERSIONS, ids=user_ids)}

    async def viewers(self, user_ids: Collection[str]) -> Mapping[str, StoredViewer]:
        reads = [(query, {"ids": user_ids}) for query in (ACCOUNTS, BLOCKS, INVITATIONS, LOST_SEATS, OPEN_ENTRIES)]
        rows, blocks, invitations, lost_seats, entries = await self.database.read_together(reads)
        lost = {row.user_id: _lost_seat_of(row) for row in lost_seats}
        blocked, invited, entered = defaultdict(list), defaultdict(list), defaultdict(list)
        for user_id, tournament_id in entries:
            entered[user_id].append(tournament_id)
        for block in blocks:
            blocked[block.user_id].append(user_of(block))
        for user_id, table_id, version in invitations:
            invited[user_id].append((table_id, version))
        return {
            row.id: StoredViewer(
                account_of(row),
                tuple(blocked[row.id]),
                tuple(invited[row.id]),
                lost.get(row.id),
                tuple(entered[row.id]),
            )
            for row in rows
        }

    async def lost_seat(self, user_id: str) -> LostSeat | None:
        return next(map(_lost_seat_of, await self.database.read(LOST_SEATS, ids=[user_id])), None)

    async def forget_lost_seat(self, user_id: str, table_id: str) -> None:
        row = {"user_id": user_id, "table_id": table_id}
        await self.database.write((RAISE_VERSION_IF_LOST, row), (DISMISS_LOST_SEAT, row))
