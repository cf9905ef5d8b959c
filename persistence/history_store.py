"""Finished games, records and ratings."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final

from sqlalchemy import bindparam, select

from durak_online.domain.operations.ports import FinishedGame
from durak_online.domain.people.users import User
from durak_online.domain.records.ratings import Leader, LeaderKey, Skill, Standing
from durak_online.domain.records.replays import Replay, ReplayKey, with_users
from durak_online.persistence import formats
from durak_online.persistence.database import Database, Record
from durak_online.persistence.models import GamePlayerRow, GameRow, UserRow, table_of
from durak_online.persistence.statements import Pages, Query, Statement, Write, among, insert, matching, update
from durak_online.persistence.user_store import USER_COLUMNS, user_of

_games, _players, _users = table_of(GameRow), table_of(GamePlayerRow), table_of(UserRow)

REPLAY: Final = Query(select(_games.c.replay).where(*matching(_games, "id")))
REPLAYS_OF: Final = Pages(
    select(_games.c.replay).join_from(_players, _games).where(*matching(_players, "user_id")),
    _players.c.ended_at,
    _players.c.game_id,
)
USERS: Final = Query(select(*USER_COLUMNS).where(among(_users.c.id, "ids")))
STANDINGS: Final = Query(
    select(*_users.c["id", "mu", "sigma", "rated_games", "played", "lost"]).where(among(_users.c.id, "ids"))
)
LEADERS: Final = Pages(
    select(_users.c.rating, *USER_COLUMNS).where(
        _users.c.rating.is_not(None), ~_users.c.is_banned, ~_users.c.is_erased
    ),
    _users.c.rating,
    _users.c.id,
)

INSERT_GAME: Final = Statement(insert(_games))
INSERT_GAME_PLAYER: Final = Statement(insert(_players))
COUNT_GAME: Final = Statement(update(_users).values(played=_users.c.played + 1, lost=_users.c.lost + bindparam("lost")))
RATE_USER: Final = Statement(
    update(_users, "mu", "sigma", "rating")
    .values(rated_games=_users.c.rated_games + 1)
    .where(_users.c.rated_games == bindparam("rated_before")),
    must_match=True,
)


class SqlHistoryStore:
    database: Database

    async def replay(self, game_id: str) -> Replay | None:
        return next(iter(await self._replays(await self.database.read(REPLAY, id=game_id))), None)

    async def replays_of(self, user_id: str, after: ReplayKey | None, limit: int) -> list[Replay]:
        return await self._replays(await self.database.read_page(REPLAYS_OF, after, limit, user_id=user_id))

    async def standings(self, user_ids: Collection[str]) -> dict[str, Standing]:
        standings = dict.fromkeys(user_ids, Standing())
        for row in await self.database.read(STANDINGS, ids=user_ids):
            skill = Skill(row.mu, row.sigma, row.rated_games) if row.rated_games else Skill()
            standings[row.id] = Standing(skill, row.played, row.lost)
        return standings

    async def leaders(self, after: LeaderKey | None, limit: int) -> list[Leader]:
        return [Leader(user_of(row), row.rating) for row in await self.database.read_page(LEADERS, after, limit)]

    async def _replays(self, rows: Sequence[Record]) -> list[Replay]:
        replays = [formats.REPLAY.read(row.replay) for row in rows]
        ids = {player.user.id for replay in replays for player in replay.players}
        users = {row.id: user_of(row) for row in await self.database.read(USERS, ids=ids)} if ids else {}
        return [with_users(replay, users) for replay in replays]


def game_writes(finished: FinishedGame) -> Iterator[Write]:
    replay = finished.replay
    people = [player for player in replay.players if not player.user.is_bot]
    nameless = with_users(replay, {player.user.id: User(player.user.id, "") for player in people})
    yield INSERT_GAME, {"id": replay.id, "replay": formats.REPLAY.write(nameless)}
    for player in people:
        yield (
            INSERT_GAME_PLAYER,
            {"user_id": player.user.id, "ended_at": replay.ended_at, "game_id": replay.id},
        )
        yield (
            COUNT_GAME,
            {"id": player.user.id, "lost": int(bool(player.outcome and player.outcome.is_loss))},
        )
    for user_id, skill in finished.skills.items():
        rated = {"mu": skill.mu, "sigma": skill.sigma, "rating": skill.rating}
        yield RATE_USER, {"id": user_id, "rated_before": skill.rated_games - 1, **rated}
