"""The coach's move: as a hint in a game against bots, or as advice at a frame of a replay."""

import asyncio
from itertools import islice
from typing import Final

from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.bots.sight import Sight, card_events, sight_of
from durak_online.domain.bots.thinker import Thinker
from durak_online.domain.common import refusals
from durak_online.domain.common.refusals import ErrorCode, Reason
from durak_online.domain.common.text import read_number
from durak_online.domain.features.reviews.operations import ReviewStore
from durak_online.domain.game.events import CardEvent
from durak_online.domain.game.moves import PASS, TAKE, Move
from durak_online.domain.runtime.ports import Unavailable
from durak_online.domain.runtime.tasks import GiveWay
from durak_online.domain.tables.operations.bot_turns import BotMemory
from durak_online.domain.tables.operations.tables import Tables, read_table_id
from durak_online.domain.tables.origin import known_beforehand
from durak_online.domain.tables.replays import Replay, positions_of

_SECONDS: Final = 10.0
NO_HINTS = Reason(
    ErrorCode.NOT_SEATED,
    "Hints are only for someone who plays alone against bots.",
    "Подсказки есть только в игре, где все остальные — боты.",
)


class Advice:
    def __init__(self, store: ReviewStore, tables: Tables, memory: BotMemory, thinker: Thinker) -> None:
        self._store, self._tables, self._memory, self._thinker = store, tables, memory, thinker

    async def sight(self, user: User, table_id: str) -> Sight | None:
        """Gives what a user knows of their game against bots, or None once it is over."""
        table = await self._tables.existing(read_table_id(table_id))
        table.require_seen_by(user.id)
        people = {each.id: seat for seat, each in table.match.users.items() if each.has_account} if table.match else {}
        if list(people) != [user.id]:
            raise NO_HINTS()
        match = table.live_match
        return await self._memory.sight(table, match, people[user.id]) if match else None

    async def move_from(self, sight: Sight | None) -> Move | None:
        """Gives the best move of a sight. It raises `Unavailable` rather than answer with a hastier one."""
        if sight is None or not sight.legal_moves:
            return None
        if sight.legal_moves in ((TAKE,), (PASS,)):
            return sight.legal_moves[0]
        try:
            async with asyncio.timeout(_SECONDS):
                return (await self._thinker.judge(sight)).best_move(sight)
        except TimeoutError as error:
            raise Unavailable from error

    async def reviewed_move(self, user: User, game_id: str, frame: int) -> Move | None:
        """Gives the best move that the user's stored review names at a frame, which an earlier bot may have found."""
        stored = await self._store.review(user.id, game_id)
        decisions = stored.review.decisions if stored else ()
        return next((decision.best for decision in decisions if decision.frame == frame), None)

    async def reviewed_hint(self, user: User, table_id: str) -> Move | None:
        """Gives the review's move at a table that went on from one of its frames, until something is played."""
        match = (await self._tables.existing(read_table_id(table_id))).live_match
        if not (match and (origin := match.origin) and origin.source):
            return None
        move = await self.reviewed_move(user, origin.source.game_id, origin.source.frame)
        return move if move and match.game == origin.resumed()[0] else None

    async def at_frame(self, user: User, replay: Replay | None, frame: int, give_way: GiveWay) -> Move | None:
        """Gives the best move from what the user knew at a frame. Their review has the last word."""
        if replay is None:
            raise refusals.NO_SUCH_REPLAY()
        seat = replay.seat_of(user.id)
        read_number(frame, 0, len(replay.steps) - 1, "frame")
        reviewed = await self.reviewed_move(user, replay.id, frame)
        return reviewed or await self.move_from(await sight_at(replay, seat, frame, give_way))


async def sight_at(replay: Replay, seat: int, frame: int, give_way: GiveWay) -> Sight:
    """Gives what a seat knew at a frame."""
    start, earlier = known_beforehand(replay.origin)
    history = list(earlier)
    # A very long game repeats itself. With one object for equal events, it is quick to hand to the bot.
    alike: dict[CardEvent, CardEvent] = {}
    for position in islice(positions_of(replay), frame + 1):
        timeless = [replace(event, version=0, at=0) for event in card_events(position[1])]
        history += [alike.setdefault(event, event) for event in timeless]
        await give_way()
    return sight_of(position[0], seat, history, start)
