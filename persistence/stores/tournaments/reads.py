"""Reads tournaments, their standings and their entrants."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from typing import Final

from sqlalchemy import Boolean, Float, String, bindparam, func, select, tuple_

from durak_online.domain.accounts.users import User
from durak_online.domain.features.tournaments.director import Games
from durak_online.domain.features.tournaments.pairing import Blocks
from durak_online.domain.features.tournaments.tournament import (
    UNNAMED,
    Entrant,
    Stage,
    Tournament,
    TournamentKey,
    TournamentStatus,
)
from durak_online.domain.runtime.ports import Unreadable
from durak_online.domain.tables.points import Standing, StandingKey
from durak_online.domain.tables.table import Table
from durak_online.persistence import formats
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import LIMIT, Now, Pages, Query, Words, among, matching
from durak_online.persistence.models import (
    BlockRow,
    EntrantRow,
    PresenceRow,
    SeatRow,
    TableRow,
    TournamentRow,
    UserRow,
    table_of,
)
from durak_online.persistence.stores.accounts import USER_COLUMNS, user_of
from durak_online.persistence.stores.base import BaseStore
from durak_online.persistence.stores.standings import IS_SHOWN, OPEN_ENTRIES, best_first, ranked

_tournaments, _entrants, _users = table_of(TournamentRow), table_of(EntrantRow), table_of(UserRow)
_seats, _tables, _presence = table_of(SeatRow), table_of(TableRow), table_of(PresenceRow)
_blocks = table_of(BlockRow)
_in_it = _entrants.c.tournament_id == bindparam("tournament_id", type_=String)
_in_one = among(_entrants.c.tournament_id, "ids")
_is_online = _presence.c.seen_at > bindparam("seen_after", type_=Float)
_is_waiting = ~_entrants.c.is_paused & ~_entrants.c.is_playing
IS_RUNNING: Final = _tournaments.c.status == TournamentStatus.RUNNING.value

_maker = [column.label(f"maker_{column.name}") for column in USER_COLUMNS]
_whole = select(_tournaments, *_maker, IS_SHOWN.label("is_maker_shown"), Now().label("now")).outerjoin_from(
    _tournaments, _users, _users.c.id == _tournaments.c.created_by
)
_stage, _order_at = _tournaments.c.stage, _tournaments.c.order_at
TOURNAMENTS: Final = Query(_whole.where(among(_tournaments.c.id, "ids")).order_by(*_tournaments.c["starts_at", "id"]))
LISTED: Final = Pages(
    _whole.where(~_tournaments.c.is_private, (_stage != Stage.OVER.value) | _tournaments.c.has_games),
    *(_stage, _order_at, _tournaments.c.id),
    rising=True,
)
UNDER_WAY: Final = Query(
    _whole.where(tuple_(_stage, _order_at) <= tuple_(Stage.TO_COME.value, bindparam("by", type_=Float))).order_by(
        _stage, _order_at, _tournaments.c.id
    )
)
VERSIONS: Final = Query(
    select(*_tournaments.c["id", "version"]).where(
        among(_tournaments.c.id, "ids"), IS_RUNNING | ~bindparam("only_running", type_=Boolean)
    )
)
COUNTS: Final = Query(
    select(
        _entrants.c.tournament_id,
        func.count(),
        *(func.count().filter(IS_SHOWN, *each) for each in ((), (_entrants.c.is_playing,), (_is_waiting,))),
    )
    .join_from(_entrants, _users)
    .where(_in_one)
    .group_by(_entrants.c.tournament_id)
)

_ranked = ranked(select(_entrants).where(_in_it).subquery())
STANDINGS: Final = best_first(_ranked)
STANDING: Final = Query(select(_ranked).where(*matching(_ranked, "user_id")))
_leading = (
    select(_ranked.c.table_id, func.min(_ranked.c.rank).label("rank"))
    .where(_ranked.c.is_playing)
    .group_by(_ranked.c.table_id)
    .order_by("rank", _ranked.c.table_id)
    .limit(LIMIT)
    .subquery()
)
TABLES: Final = Query(
    select(*_tables.c["id", "snapshot"])
    .join_from(_leading, _tables, _tables.c.id == _leading.c.table_id)
    .order_by(_leading.c.rank, _tables.c.id)
)

_with_seats = (
    select(_entrants, *USER_COLUMNS, _tables.c.id.label("seated_at"), _tables.c.version)
    .join_from(_entrants, _users)
    .outerjoin(_seats, _seats.c.user_id == _entrants.c.user_id)
    .outerjoin(_tables, _tables.c.id == _seats.c.table_id)
    .where(IS_SHOWN)
    .order_by(_entrants.c.user_id)
)
_own_presence = _presence.c.user_id == _entrants.c.user_id
ENTRANTS: Final = Query(_with_seats.where(_in_it))
SOME_ENTRANTS: Final = Query(_with_seats.where(_in_it, among(_entrants.c.user_id, "user_ids")))
WAITING: Final = Query(_with_seats.join(_presence, _own_presence).where(_in_one, _is_waiting, _is_online))
GAMES: Final = Query(
    select(_entrants.c.tournament_id, func.count().filter(~_entrants.c.is_paused, _is_online))
    .join_from(_entrants, _presence, _own_presence)
    .where(_in_one, _entrants.c.is_playing)
    .group_by(_entrants.c.tournament_id)
)
_other = _entrants.alias()
ACTIVE_ELSEWHERE: Final = Query(
    select(_entrants.c.user_id)
    .join_from(_entrants, _other, _other.c.user_id == _entrants.c.user_id)
    .join(_tournaments, _tournaments.c.id == _other.c.tournament_id)
    .where(_in_it, IS_RUNNING, ~_other.c.is_paused)
)
# One row for each user, since a crowd that all block each other would make a row for each two.
BLOCKS_AMONG: Final = Query(
    select(_blocks.c.user_id, Words(_blocks.c.blocked_id).label("blocked_ids"))
    .where(among(_blocks.c.user_id, "ids"))
    .group_by(_blocks.c.user_id)
)


def _tournament_of(row: Record, counts: Sequence[int] = ()) -> Tournament:
    maker = row.maker_id and User(
        row.maker_id, row.maker_name, row.maker_avatar_url, is_outside_bot=bool(row.maker_is_bot)
    )
    name = UNNAMED if maker and not (row.is_maker_shown or row.is_renamed) else row.name
    about = row.id, row.version, name, TournamentStatus(row.status), formats.RULES.read(row.rules)
    terms = row.starts_at, row.ends_at, row.is_private, row.allows_bots, row.league
    return Tournament(*about, *terms, maker, row.now, row.ended_at, *counts)


def _entrant_of(row: Record, seated_at: tuple[str, int] | None = None) -> Entrant:
    times = row.joined_at, row.played_at, row.left_at
    return Entrant(user_of(row), row.points, row.games, row.is_paused, row.is_playing, row.table_id, *times, seated_at)


def _seated_entrant_of(row: Record) -> Entrant:
    return _entrant_of(row, (row.seated_at, row.version) if row.seated_at else None)


class SqlTournamentReader(BaseStore):
    async def tournament(self, tournament_id: str) -> Tournament | None:
        return next(iter(await self._counted(await self.database.read(TOURNAMENTS, ids=[tournament_id]))), None)

    async def listed_tournaments(self, after: TournamentKey | None, limit: int) -> list[Tournament]:
        return await self._counted(await self.database.read_page(LISTED, after, limit))

    async def tournaments_of(self, user_id: str) -> list[Tournament]:
        return await self._counted(await self.database.read(TOURNAMENTS, ids=await self.open_entries(user_id)))

    async def open_entries(self, user_id: str) -> list[str]:
        return [row.id for row in await self.database.read(OPEN_ENTRIES, ids=[user_id])]

    async def tournaments_under_way(self, now: float) -> list[Tournament]:
        tournaments = []
        for row in await self.database.read(UNDER_WAY, by=now):
            with suppress(Unreadable):
                tournaments.append(_tournament_of(row))
        return tournaments

    async def tournament_versions(self, ids: Collection[str], only_running: bool = False) -> Mapping[str, int]:
        return dict(await self.database.read(VERSIONS, ids=ids, only_running=only_running))

    async def tournament_standings(self, tournament_id: str, after: StandingKey | None, limit: int) -> list[Standing]:
        rows = await self.database.read_page(STANDINGS, after, limit, tournament_id=tournament_id)
        return [_entrant_of(row).standing(row.rank) for row in rows]

    async def standing_of(self, tournament_id: str, user_id: str) -> Standing | None:
        rows = await self.database.read(STANDING, tournament_id=tournament_id, user_id=user_id)
        return _entrant_of(rows[0]).standing(rows[0].rank) if rows else None

    async def tournament_tables(self, tournament_id: str, limit: int) -> list[Table]:
        tables = []
        for table_id, snapshot in await self.database.read(TABLES, tournament_id=tournament_id, limit=limit):
            with suppress(Unreadable):
                tables.append(formats.TABLE.read(snapshot, table_id))
        return tables

    async def entrants(self, tournament_id: str, user_ids: Collection[str] | None = None) -> list[Entrant]:
        query = ENTRANTS if user_ids is None else SOME_ENTRANTS
        rows = await self.database.read(query, tournament_id=tournament_id, user_ids=user_ids)
        return list(map(_seated_entrant_of, rows))

    async def entrants_active_elsewhere(self, tournament_id: str) -> set[str]:
        return {row.user_id for row in await self.database.read(ACTIVE_ELSEWHERE, tournament_id=tournament_id)}

    async def waiting_entrants(self, ids: Collection[str], seen_after: float) -> Mapping[str, list[Entrant]]:
        waiting = defaultdict(list)
        for row in await self.database.read(WAITING, ids=ids, seen_after=seen_after):
            waiting[row.tournament_id].append(_seated_entrant_of(row))
        return waiting

    async def tournament_games(self, ids: Collection[str], seen_after: float) -> Mapping[str, Games]:
        rows = await self.database.read(GAMES, ids=ids, seen_after=seen_after)
        return {tournament_id: Games(True, bool(active)) for tournament_id, active in rows}

    async def blocks_among(self, user_ids: Collection[str]) -> Blocks:
        return {user_id: set(ids.split()) for user_id, ids in await self.database.read(BLOCKS_AMONG, ids=user_ids)}

    async def _counted(self, rows: Sequence[Record]) -> list[Tournament]:
        counts = {found[0]: found[1:] for found in await self.database.read(COUNTS, ids=[row.id for row in rows])}
        return [_tournament_of(row, counts.get(row.id, ())) for row in rows]
