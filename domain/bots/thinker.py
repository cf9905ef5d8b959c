"""The port to the processes in which bots search."""

from typing import Protocol

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.bots.sight import Judgement, Sight
from durak_online.domain.game.moves import Move


class Thinker(Protocol):
    async def think(self, sight: Sight, seconds_left: float, level: BotLevel = BotLevel.STRONG) -> Move | None:
        """Finds a searching bot's move, off the event loop. None if it is not awaited and would rather wait."""

    async def judge(self, sight: Sight) -> Judgement:
        """Judges every move off the event loop, with the time that live games leave. It may raise `Unavailable`."""
