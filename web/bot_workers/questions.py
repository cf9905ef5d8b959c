"""What the server asks its workers: a `Question` for a bot's move, or a bare `Sight` to judge."""

from typing import Final

from msgspec import Struct

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.bots.sight import Sight

# The answer to a `Question` is a place among the legal moves, or this.
WAIT: Final = -1


class Question(Struct, frozen=True):
    sight: Sight
    effort: float
    seconds: float
    level: BotLevel = BotLevel.STRONG
