"""Ratings, players' records and the leaderboard."""

from collections.abc import Collection, Iterator
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import bindparam, func, select

from durak_online.domain.features.ratings.operations import NewRatings
from durak_online.domain.features.ratings.skills import Leader, LeaderKey, PlayerRecord, Skill, record_of
from durak_online.domain.tables.operations.commits import FinishedGame
from durak_online.persistence.database.statements import LIMIT, Pages, Query, Statement, Write, among, update
from durak_online.persistence.models import GamePlayerRow, UserRow, table_of
from durak_online.persistence.stores.accounts import USER_COLUMNS, user_of
from durak_online.persistence.stores.base import BaseStore, Upkeep

_users, _players = table_of(UserRow), table_of(GamePlayerRow)
_is_listed = _users.c.rating.is_not(None) & ~_users.c.is_banned & ~_users.c.is_erased
RATED_GAMES: Final = Query(
    select(*_players.c["user_id", "game_id"]).where(
        among(_players.c.user_id, "ids"), _players.c.ended_at > bindparam("since"), _players.c.is_rated
    )
)
GUESTS: Final = Query(select(_users.c.id).where(among(_users.c.id, "ids"), _users.c.is_guest))
PLAYER_RECORDS: Final = Query(
    select(
        *_users.c[
            "id", "mu", "sigma", "rated_games", "rated_rivals", "rated_days", "played", "lost", "first_places", "draws"
        ]
    ).where(among(_users.c.id, "ids"))
)
LEADERS: Final = Pages(select(_users.c.rating, *USER_COLUMNS).where(_is_listed), _users.c.rating, _users.c.id)
LISTED_RATINGS: Final = Query(select(*_users.c["id", "rating"]).where(among(_users.c.id, "ids"), _is_listed))
RATING_COUNTS: Final = Query(
    select(_users.c.rating, func.count().label("users"))
    .where(_is_listed)
    .group_by(_users.c.rating)
    .order_by(_users.c.rating.desc())
    .limit(LIMIT)
)
COUNT_GAME: Final = Statement(
    update(_users).values(
        {name: _users.c[name] + bindparam(name) for name in ("played", "lost", "first_places", "draws")}
    )
)
RATE_USER: Final = Statement(
    update(_users, "mu", "sigma", "rating", "rated_rivals", "rated_days")
    .values(rated_games=_users.c.rated_games + 1)
    .where(_users.c.rated_games == bindparam("rated_before")),
    must_match=True,
)
MARK_RATED: Final = Statement(update(_players).values(is_rated=True))


def _record_writes(finished: FinishedGame) -> Iterator[Write]:
    for player in finished.replay.players:
        if player.user.has_account:
            yield COUNT_GAME, {"id": player.user.id, **asdict(record_of(player))}


def _rating_writes(new: NewRatings) -> Iterator[Write]:
    for user_id, skill in new.skills.items():
        rated = {"mu": skill.mu, "sigma": skill.sigma, "rating": skill.rating}
        met = {"rated_rivals": " ".join(skill.rivals), "rated_days": " ".join(map(str, skill.days))}
        yield RATE_USER, {"id": user_id, "rated_before": skill.rated_games - 1, **rated, **met}
    for user in new.match.users.values() if new.is_rated else ():
        yield MARK_RATED, {"user_id": user.id, "ended_at": new.match.clock_started_at, "game_id": new.match.id}


class SqlRatingStore(BaseStore):
    upkeep = Upkeep(writers={FinishedGame: _record_writes, NewRatings: _rating_writes})

    async def rated_games(self, user_ids: Collection[str], since: float) -> dict[str, set[str]]:
        games: dict[str, set[str]] = {user_id: set() for user_id in user_ids}
        for row in await self.database.read(RATED_GAMES, ids=user_ids, since=since):
            games[row.user_id].add(row.game_id)
        return games

    async def has_guests(self, user_ids: Collection[str]) -> bool:
        return bool(await self.database.read(GUESTS, ids=user_ids))

    async def listed_ratings(self, user_ids: Collection[str]) -> dict[str, float]:
        return dict(await self.database.read(LISTED_RATINGS, ids=user_ids))

    async def rating_counts(self, limit: int) -> list[tuple[float, int]]:
        return await self.database.read(RATING_COUNTS, limit=limit)

    async def player_records(self, user_ids: Collection[str]) -> dict[str, PlayerRecord]:
        player_records = dict.fromkeys(user_ids, PlayerRecord())
        for row in await self.database.read(PLAYER_RECORDS, ids=user_ids):
            met = tuple(row.rated_rivals.split()), tuple(map(int, row.rated_days.split()))
            skill = Skill(row.mu, row.sigma, row.rated_games, *met) if row.rated_games else Skill()
            player_records[row.id] = PlayerRecord(skill, row.played, row.lost, row.first_places, row.draws)
        return player_records

    async def leaders(self, after: LeaderKey | None, limit: int) -> list[Leader]:
        return [Leader(user_of(row), row.rating) for row in await self.database.read_page(LEADERS, after, limit)]
