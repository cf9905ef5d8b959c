"""The site's labels on finished games, and the points of its leagues."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Float, FromClause, String, bindparam, exists, func, select

from durak_online.domain.features.matches.leagues import GameFilter, LabelledGame, Period
from durak_online.domain.tables.points import Standing, StandingKey
from durak_online.domain.tables.replays import Replay, ReplayKey
from durak_online.persistence.database.statements import (
    Pages,
    Query,
    Statement,
    Write,
    among,
    delete,
    given,
    insert,
    matching,
)
from durak_online.persistence.models import GameLabelRow, GamePlayerRow, LeaguePointsRow, UserRow, table_of
from durak_online.persistence.stores.accounts import user_of
from durak_online.persistence.stores.base import Upkeep
from durak_online.persistence.stores.replays import SqlHistoryStore
from durak_online.persistence.stores.standings import best_first, ranked

_labels, _points, _players = table_of(GameLabelRow), table_of(LeaguePointsRow), table_of(GamePlayerRow)
_users = table_of(UserRow)


def _in_period(games: FromClause) -> ColumnElement[bool]:
    return (games.c.ended_at >= bindparam("since", type_=Float)) & (games.c.ended_at < bindparam("until", type_=Float))


_scores = (
    select(_points.c.user_id, func.sum(_points.c.points).label("points"), func.count().label("games"))
    .join_from(_labels, _points, _points.c.game_id == _labels.c.game_id)
    .where(*matching(_labels, "league"), _in_period(_labels))
    .group_by(_points.c.user_id)
)
LEAGUE: Final = best_first(ranked(_scores.subquery()))
EXTERNAL_REFS: Final = Query(select(*_labels.c["game_id", "external_ref"]).where(among(_labels.c.game_id, "ids")))

INSERT_LABEL: Final = Statement(insert(_labels))
# An erasure can itself end a game, after it has deleted the user's points.
INSERT_POINTS: Final = Statement(
    _points.insert().from_select(
        ["user_id", "game_id", "points"],
        select(_users.c.id, *given(_points, "game_id", "points").values()).where(
            _users.c.id == bindparam("user_id", type_=String), ~_users.c.is_erased
        ),
    )
)


@cache
def _games_by(labels: tuple[str, ...], has_user: bool) -> Pages:
    games = _labels if labels else _players
    found = select(*games.c["ended_at", "game_id"]).distinct().where(_in_period(games), *matching(games, *labels))
    if has_user and labels:
        same_game = (_players.c[name] == _labels.c[name] for name in ("ended_at", "game_id"))
        found = found.where(exists().where(*matching(_players, "user_id"), *same_game))
    elif has_user:
        found = found.where(*matching(_players, "user_id"))
    return Pages(found, games.c.ended_at, games.c.game_id)


def _label_writes(game: LabelledGame) -> Iterator[Write]:
    yield INSERT_LABEL, asdict(game)
    for user_id, points in game.points.items():
        yield INSERT_POINTS, {"game_id": game.game_id, "user_id": user_id, "points": points}


class SqlLeagueStore(SqlHistoryStore):
    upkeep = Upkeep(writers={LabelledGame: _label_writes}, erasure=[Statement(delete(_points, "user_id"))])

    async def league_standings(
        self, league: str, period: Period, after: StandingKey | None, limit: int
    ) -> list[Standing]:
        rows = await self.database.read_page(LEAGUE, after, limit, league=league, **asdict(period))
        return [Standing(user_of(row), row.rank, row.points, row.games) for row in rows]

    async def games_matching(self, wanted: GameFilter, after: ReplayKey | None, limit: int) -> list[Replay]:
        labels = tuple(name for name in ("external_ref", "league") if getattr(wanted, name) is not None)
        pages = _games_by(labels, wanted.user_id is not None)
        rows = await self.database.read_page(pages, after, limit, **asdict(wanted), **asdict(wanted.period))
        return (await self.replays([row.game_id for row in rows]))[::-1]

    async def external_refs(self, game_ids: Collection[str]) -> Mapping[str, str | None]:
        return dict(await self.database.read(EXTERNAL_REFS, ids=game_ids))
