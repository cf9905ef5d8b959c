"""Changes tournaments and their entrants. Each change raises the tournament's version."""

from collections.abc import Collection, Iterator
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import Boolean, Float, String, bindparam, exists, func, literal, select, union

from durak_online.domain.accounts.notices import AccountChanged
from durak_online.domain.common.waits import FUTURE_SECONDS
from durak_online.domain.features.tournaments.tables import EntrantLeft, EntrantsDealt, GameScored, SatElsewhere
from durak_online.domain.features.tournaments.tournament import (
    MOST_ENTRANTS,
    UNNAMED,
    Entrant,
    Tournament,
    TournamentStatus,
)
from durak_online.domain.tables.operations.commits import IdempotencyKey
from durak_online.persistence import formats
from durak_online.persistence.database.statements import (
    Parameters,
    Statement,
    Write,
    delete,
    given,
    insert,
    matching,
    update,
)
from durak_online.persistence.models import EntrantRow, TournamentRow, table_of
from durak_online.persistence.stores.base import DAY, BaseStore, Expiry, Upkeep, raising_versions, viewer_write
from durak_online.persistence.stores.tables import key_write
from durak_online.persistence.stores.tournaments.reads import IS_RUNNING

_tournaments, _entrants = table_of(TournamentRow), table_of(EntrantRow)
_tournament_id, _user_id = bindparam("tournament_id", type_=String), bindparam("user_id", type_=String)
_at = bindparam("at", type_=Float)
_changing = _tournaments.update().values(version=_tournaments.c.version + 1)
_changing_one = _changing.where(*matching(_tournaments, "id"))
_is_still = _tournaments.c.status == bindparam("was", type_=String)
_entries = select(_entrants.c.tournament_id).where(_entrants.c.user_id == _user_id)
_is_other_running = IS_RUNNING & (_tournaments.c.id != _tournament_id)

INSERT_TOURNAMENT: Final = Statement(insert(_tournaments))
RAISE_VERSION: Final = Statement(_changing_one)
REQUIRE_STATUS: Final = Statement(
    update(_tournaments).where(_is_still).values(status=_tournaments.c.status), must_match=True
)
NOTE_GAME: Final = Statement(update(_tournaments).where(IS_RUNNING).values(has_games=True), must_match=True)
CHANGE_STATUS: Final = Statement(
    update(_tournaments, "status", "ended_at", "stage", "order_at").where(_is_still),
    must_match=True,
)
RENAME: Final = Statement(_changing_one.values(given(_tournaments, "name")).values(is_renamed=True))
_claim = _tournaments.c.claimed_until
CLAIM: Final = Statement(
    update(_tournaments, "claimed_until").where(
        (_claim <= _at) | (_claim == bindparam("own", type_=Float)) | (_claim > bindparam("latest", type_=Float))
    ),
    must_match=True,
)
_made = _tournaments.alias()
NOTE_ACCOUNT: Final = Statement(
    _changing.where(_tournaments.c.id.in_(union(_entries, select(_made.c.id).where(_made.c.created_by == _user_id))))
)
NOTE_PAUSE_IN_OTHERS: Final = Statement(
    _changing.where(_is_other_running, _tournaments.c.id.in_(_entries.where(~_entrants.c.is_paused)))
)
FORGET_NAMES: Final = Statement(
    _tournaments.update().where(_tournaments.c.created_by == _user_id, ~_tournaments.c.is_renamed).values(name=UNNAMED)
)

_entry_count = select(func.count()).where(_entrants.c.tournament_id == _tournament_id).scalar_subquery()
_blank = {"points": 0, "games": 0, "is_paused": False, "is_playing": False, "played_at": 0.0, "left_at": 0.0}
ENTER: Final = Statement(
    _entrants.insert().from_select(
        ["tournament_id", "user_id", "joined_at", *_blank],
        select(_tournament_id, _user_id, _at, *map(literal, _blank.values())).where(_entry_count < MOST_ENTRANTS),
    ),
    must_match=True,
)
_other = _entrants.alias()
_is_active_elsewhere = exists().where(
    _other.c.user_id == _user_id, ~_other.c.is_paused, _tournaments.c.id == _other.c.tournament_id, _is_other_running
)
# Of two joins in one transaction the second fails here, and is then made on its own.
ACTIVATE: Final = Statement(
    update(_entrants)
    .values(is_paused=False, joined_at=_at)
    .where(*matching(_entrants, "left_at"), ~_is_active_elsewhere),
    must_match=True,
)
WITHDRAW: Final = Statement(delete(_entrants))
PAUSE: Final = Statement(update(_entrants).values(is_paused=True))
PAUSE_IN_OTHERS: Final = Statement(
    _entrants.update()
    .where(_entrants.c.user_id == _user_id, ~_entrants.c.is_paused)
    .where(exists().where(_tournaments.c.id == _entrants.c.tournament_id, _is_other_running))
    .values(is_paused=True)
)
DEAL_IN: Final = Statement(
    update(_entrants, "table_id").values(is_playing=True).where(~_entrants.c.is_paused, ~_entrants.c.is_playing),
    must_match=True,
)
LEAVE_GAME: Final = Statement(update(_entrants).values(is_paused=True, is_playing=False, left_at=_at))
ADD_POINTS: Final = Statement(
    update(_entrants).values(points=_entrants.c.points + bindparam("won"), games=_entrants.c.games + 1)
)
# A leaver may be in another game by now.
END_GAME: Final = Statement(
    update(_entrants)
    .where(*matching(_entrants, "table_id"), _entrants.c.is_playing)
    .values(is_playing=False, played_at=_at, is_paused=_entrants.c.is_paused | bindparam("is_absent", type_=Boolean))
)
RAISE_ENTRANTS_VERSIONS: Final = raising_versions(
    select(_entrants.c.user_id).where(_entrants.c.tournament_id == _tournament_id).order_by(_entrants.c.user_id)
)


def _holding(condition: Statement, row: Parameters) -> list[Write]:
    """Holds a tournament's row until the commit, so that changes to its entrants take turns.

    One statement takes the rows of all the tournaments in a transaction, in order, so two nodes do not deadlock.
    """
    return [(RAISE_VERSION, row), (condition, row)]


def _deal_writes(dealt: EntrantsDealt) -> Iterator[Write]:
    yield from _holding(NOTE_GAME, {"id": dealt.tournament_id})
    for user_id in dealt.user_ids:
        yield DEAL_IN, {**asdict(dealt), "user_id": user_id}


def _score_writes(game: GameScored) -> Iterator[Write]:
    yield RAISE_VERSION, {"id": game.tournament_id}
    for user_id, points in game.points.items():
        row = {**asdict(game), "user_id": user_id, "won": points, "is_absent": user_id in game.absent}
        yield from ((ADD_POINTS, row), (END_GAME, row))


def _pause_in_others(user_id: str, tournament_id: str = "") -> list[Write]:
    row = {"user_id": user_id, "tournament_id": tournament_id}
    return [(NOTE_PAUSE_IN_OTHERS, row), (PAUSE_IN_OTHERS, row)]


def _status_of(tournament: Tournament) -> dict[str, object]:
    stage, order_at, _ = tournament.key()
    return {
        "status": tournament.status.value,
        "ended_at": tournament.ended_at,
        "stage": stage.value,
        "order_at": order_at,
    }


def _as_it_is(tournament: Tournament) -> dict[str, object]:
    return {"id": tournament.id, "tournament_id": tournament.id, "was": tournament.status.value}


class SqlTournamentWriter(BaseStore):
    upkeep = Upkeep(
        writers={
            EntrantsDealt: _deal_writes,
            EntrantLeft: lambda left: [(RAISE_VERSION, {"id": left.tournament_id}), (LEAVE_GAME, asdict(left))],
            GameScored: _score_writes,
            SatElsewhere: lambda sat: _pause_in_others(sat.user_id),
            # A name, a ban or an erasure shows in the standings.
            AccountChanged: lambda notice: [(NOTE_ACCOUNT, asdict(notice))],
        },
        erasure=[FORGET_NAMES, Statement(delete(_entrants, "user_id"))],
        pruning=[Expiry(_tournaments.c.ended_at, 30 * DAY, ~_tournaments.c.has_games)],
    )

    async def add_tournament(self, tournament: Tournament, key: IdempotencyKey | None, *records: object) -> None:
        maker = tournament.created_by
        row = {**asdict(tournament), **_status_of(tournament), "rules": formats.RULES.write(tournament.rules)}
        row |= {"created_by": maker and maker.id, "is_renamed": False, "has_games": False, "claimed_until": 0.0}
        receipt = [key_write(key, tournament.server_time, tournament.id)] if key else []
        await self.write_as([maker.id] if maker else [], (INSERT_TOURNAMENT, row), *receipt, *self.writes_for(*records))

    async def enter(self, tournament: Tournament, user_id: str, entrant: Entrant | None, now: float) -> None:
        row = {**_as_it_is(tournament), "user_id": user_id, "at": now, "left_at": entrant.left_at if entrant else 0.0}
        writes: list[Write] = [] if entrant else [(ENTER, row)]
        if tournament.status is TournamentStatus.RUNNING:
            writes += [*_pause_in_others(user_id, tournament.id), (ACTIVATE, row)]
        await self.write_as([user_id], *_holding(REQUIRE_STATUS, row), *writes, viewer_write(user_id))

    async def withdraw(self, tournament: Tournament, user_id: str) -> None:
        row = {**_as_it_is(tournament), "user_id": user_id}
        await self.database.write(*_holding(REQUIRE_STATUS, row), (WITHDRAW, row), viewer_write(user_id))

    async def pause(self, tournament: Tournament, user_id: str) -> None:
        row = {**_as_it_is(tournament), "user_id": user_id}
        await self.database.write(*_holding(REQUIRE_STATUS, row), (PAUSE, row))

    async def change_status(
        self, tournament: Tournament, changed: Tournament, *records: object, pausing: Collection[str] = ()
    ) -> None:
        row = {**_as_it_is(tournament), **_status_of(changed)}
        writes = [*_holding(CHANGE_STATUS, row), *((PAUSE, {**row, "user_id": user_id}) for user_id in pausing)]
        if tournament.status.is_open and not changed.status.is_open:
            writes.append((RAISE_ENTRANTS_VERSIONS, row))
        await self.database.write(*writes, *self.writes_for(*records))

    async def rename_tournament(self, tournament_id: str, name: str, action: object) -> None:
        await self.database.write((RENAME, {"id": tournament_id, "name": name}), *self.writes_for(action))

    async def claim_tournament(self, tournament_id: str, until: float, now: float, own: float) -> None:
        row = {"id": tournament_id, "claimed_until": until, "at": now, "own": own, "latest": until + FUTURE_SECONDS}
        await self.database.write(*_holding(CLAIM, row))
