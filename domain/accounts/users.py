"""People and bots, as everyone sees them."""

from enum import StrEnum
from typing import Final

from msgspec import Struct

from durak_online.domain.common.stored import Stored

NAME_LIMIT: Final = 32
ERASED_NAME: Final = "Deleted user"
# Stands where a user's id would, for the host site's backend. No user has such an id.
SITE_ID: Final = "site"
# The same for a moderator, at a table that they could not otherwise see.
MODERATOR_ID: Final = "moderator"


class BotLevel(StrEnum):
    EASY = "EASY"
    NORMAL = "NORMAL"
    SKILLED = "SKILLED"
    STRONG = "STRONG"

    @property
    def searches(self) -> bool:
        """Whether bots of this level search. The others answer at once, and remember nothing."""
        return self in (BotLevel.SKILLED, BotLevel.STRONG)


class User(Stored, frozen=True, omit_defaults=True):
    id: str
    name: str
    avatar_url: str | None = None
    bot_level: BotLevel | None = None
    # A seat at a practice table that its person plays for.
    is_puppet: bool = False
    # An account that a program plays. In the rules it counts as a person.
    is_outside_bot: bool = False

    @property
    def has_account(self) -> bool:
        """Whether they have an account, and so a row in the store, a history and a presence."""
        return self.bot_level is None and not self.is_puppet

    @property
    def is_played_by_server(self) -> bool:
        return self.bot_level is not None

    @property
    def is_bot(self) -> bool:
        """Whether a program plays for them. Clients mark that, and it makes a game unrated."""
        return self.bot_level is not None or self.is_puppet or self.is_outside_bot


def erased(user_id: str) -> User:
    return User(user_id, ERASED_NAME)


class TokenAge(Struct, frozen=True):
    """The `iat` and `exp` of a site's token."""

    issued_at: float | None
    expires_at: float


class Account(Struct, frozen=True):
    """A person, with what only they and the operator see."""

    user: User
    is_muted: bool = False
    is_banned: bool = False
    is_erased: bool = False
    # Ids in the style catalogue. None stands for the default.
    deck_id: str | None = None
    back_id: str | None = None
    color_id: str | None = None
    is_guest: bool = False
    # Of the last token that gave a site user their name and picture.
    token_age: TokenAge | None = None
    # A site user's `sub`.
    external_id: str | None = None
    # None for a ban or a mute with no end.
    banned_until: float | None = None
    muted_until: float | None = None
    is_moderator: bool = False
    # The hash of the token or `sub` that it was found by, if it was.
    credential: str = ""

    @property
    def is_shut_out(self) -> bool:
        return self.is_banned or self.is_erased
