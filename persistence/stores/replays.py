"""Finished games."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from typing import Final

from msgspec import Raw, json
from msgspec.structs import replace
from sqlalchemy import func, select, true

from durak_online.domain.accounts.users import User
from durak_online.domain.tables.operations.commits import FinishedGame, UnrecordedGame
from durak_online.domain.tables.replays import Replay, ReplayKey, Step, with_users
from durak_online.persistence import formats
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import Pages, Query, Statement, Write, among, insert, matching
from durak_online.persistence.models import GamePlayerRow, GameRow, UserRow, table_of
from durak_online.persistence.stores.accounts import USER_COLUMNS, user_of
from durak_online.persistence.stores.base import DAY, BaseStore, Expiry, Upkeep

_games, _players, _users = table_of(GameRow), table_of(GamePlayerRow), table_of(UserRow)
_played = select(_games.c.replay).join_from(_players, _games).where(*matching(_players, "user_id"))

REPLAY: Final = Query(select(_games.c.replay).where(*matching(_games, "id")))
REPLAYS_OF: Final = Pages(_played, _players.c.ended_at, _players.c.game_id)
PUBLIC_REPLAYS_OF: Final = Pages(_played.where(_players.c.is_public == true()), _players.c.ended_at, _players.c.game_id)
ENDINGS: Final = Pages(
    select(*_players.c["ended_at", "game_id"]).distinct(), _players.c.ended_at, _players.c.game_id, rising=True
)
REPLAYS: Final = Query(select(_games).where(among(_games.c.id, "ids")))
GAME_COUNT: Final = Query(
    select(func.count().label("games")).select_from(_games).where(_games.c.unrecorded_at.is_(None))
)
USERS: Final = Query(select(*USER_COLUMNS).where(among(_users.c.id, "ids")))

INSERT_GAME: Final = Statement(insert(_games))
INSERT_GAME_PLAYER: Final = Statement(insert(_players, "user_id", "ended_at", "game_id", "is_public"))
_LONG_TEXT: Final = 100_000
_STEPS_AT_ONCE: Final = 200
_REST_SECONDS: Final = 0.002


async def read_replay(text: str) -> Replay:
    """Decodes a replay of any length without holding up the event loop. Under revision 1, a game could last days."""
    if len(text) < _LONG_TEXT:
        return formats.REPLAY.read(text)
    stored = json.decode(text, type=formats.Envelope[dict[str, Raw]])
    await asyncio.sleep(_REST_SECONDS)
    unread = json.decode(stored.value["steps"], type=list[Raw])
    steps: list[Step] = []
    while unread:
        await asyncio.sleep(_REST_SECONDS)
        stored.value["steps"] = Raw(json.encode(unread[:_STEPS_AT_ONCE]))
        del unread[:_STEPS_AT_ONCE]
        part = formats.REPLAY.read(json.encode(stored).decode())
        steps += part.steps
    return replace(part, steps=tuple(steps))


def _person_ids(replay: Replay) -> list[str]:
    return [player.user.id for player in replay.players if player.user.has_account]


def _replay_write(replay: Replay, unrecorded_at: float | None = None) -> Write:
    nameless = with_users(replay, {user_id: User(user_id, "") for user_id in _person_ids(replay)})
    return INSERT_GAME, {"id": replay.id, "replay": formats.REPLAY.write(nameless), "unrecorded_at": unrecorded_at}


def _game_writes(finished: FinishedGame) -> Iterator[Write]:
    replay = finished.replay
    yield _replay_write(replay)
    game = {"ended_at": replay.ended_at, "game_id": replay.id, "is_public": finished.is_public}
    for user_id in _person_ids(replay):
        yield INSERT_GAME_PLAYER, {"user_id": user_id, **game}


class SqlHistoryStore(BaseStore):
    upkeep = Upkeep(
        writers={
            FinishedGame: _game_writes,
            UnrecordedGame: lambda game: [_replay_write(game.replay, game.replay.ended_at)],
        },
        pruning=[Expiry(_games.c.unrecorded_at, DAY)],
    )

    async def replay(self, game_id: str) -> Replay | None:
        return next(iter(await self._replays(await self.database.read(REPLAY, id=game_id))), None)

    async def replays_of(self, user_id: str, only_public: bool, after: ReplayKey | None, limit: int) -> list[Replay]:
        pages = PUBLIC_REPLAYS_OF if only_public else REPLAYS_OF
        return await self._replays(await self.database.read_page(pages, after, limit, user_id=user_id))

    async def all_replays(self, after: ReplayKey | None, limit: int) -> list[Replay]:
        return await self.replays([row.game_id for row in await self.database.read_page(ENDINGS, after, limit)])

    async def replays(self, ids: Collection[str]) -> list[Replay]:
        """Reads games by id, oldest first."""
        return sorted(await self._replays(await self.database.read(REPLAYS, ids=ids)), key=Replay.key)

    async def game_count(self) -> int:
        [row] = await self.database.read(GAME_COUNT)
        return int(row.games)

    async def _replays(self, rows: Sequence[Record]) -> list[Replay]:
        replays = [await read_replay(row.replay) for row in rows]
        ids = {player.user.id for replay in replays for player in replay.players}
        users = {row.id: user_of(row) for row in await self.database.read(USERS, ids=ids)} if ids else {}
        return [with_users(replay, users) for replay in replays]
