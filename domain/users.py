"""People and bots, as everyone sees them."""

from enum import StrEnum
from typing import Final

from msgspec import Struct

NAME_LIMIT: Final = 32
ERASED_NAME: Final = "Deleted user"


class BotLevel(StrEnum):
    EASY = "EASY"
    NORMAL = "NORMAL"
    STRONG = "STRONG"


class User(Struct, frozen=True, omit_defaults=True):
    id: str
    name: str
    avatar_url: str | None = None
    bot_level: BotLevel | None = None

    @property
    def is_bot(self) -> bool:
        return self.bot_level is not None


def erased(user_id: str) -> User:
    return User(user_id, ERASED_NAME)
