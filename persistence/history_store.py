"""Finished games, records and ratings."""

from collections.abc import Collection

from sqlalchemy import Select, select, tuple_
from sqlmodel import col

from durak_online.domain.records.ratings import Leader, LeaderKey, Skill, Standing
from durak_online.domain.records.replays import Replay, ReplayKey, with_users
from durak_online.persistence import formats
from durak_online.persistence.database import Database
from durak_online.persistence.models import GamePlayerRow, GameRow, UserRow
from durak_online.persistence.user_store import USER_COLUMNS, user_of


class SqlHistoryStore:
    database: Database

    async def replay(self, game_id: str) -> Replay | None:
        return next(iter(await self._replays(select(col(GameRow.replay)).where(col(GameRow.id) == game_id))), None)

    async def replays_of(self, user_id: str, after: ReplayKey | None, limit: int) -> list[Replay]:
        order = col(GamePlayerRow.ended_at), col(GamePlayerRow.game_id)
        query = select(col(GameRow.replay)).join_from(GamePlayerRow, GameRow)
        query = query.where(col(GamePlayerRow.user_id) == user_id)
        if after:
            query = query.where(tuple_(*order) < after)
        return await self._replays(query.order_by(*(column.desc() for column in order)).limit(limit))

    async def standings(self, user_ids: Collection[str]) -> dict[str, Standing]:
        standings = dict.fromkeys(user_ids, Standing())
        for row in await self.database.read(select(UserRow).where(col(UserRow.id).in_(list(standings)))):
            skill = Skill(row.mu, row.sigma, row.rated_games) if row.rated_games else Skill()
            standings[row.id] = Standing(skill, row.played, row.lost)
        return standings

    async def leaders(self, after: LeaderKey | None, limit: int) -> list[Leader]:
        order = col(UserRow.rating), col(UserRow.id)
        query = select(col(UserRow.rating), *USER_COLUMNS).where(
            col(UserRow.rating).is_not(None), ~col(UserRow.is_banned), ~col(UserRow.is_erased)
        )
        if after:
            query = query.where(tuple_(*order) < after)
        rows = await self.database.read(query.order_by(*(column.desc() for column in order)).limit(limit))
        return [Leader(user_of(row), row.rating) for row in rows]

    async def _replays(self, query: Select[str]) -> list[Replay]:
        replays = [formats.REPLAY.read(text) for (text,) in await self.database.read(query)]
        ids = {player.user.id for replay in replays for player in replay.players}
        rows = await self.database.read(select(*USER_COLUMNS).where(col(UserRow.id).in_(ids))) if ids else []
        users = {row.id: user_of(row) for row in rows}
        return [with_users(replay, users) for replay in replays]
