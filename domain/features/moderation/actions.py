"""The record of what moderators do."""

from enum import StrEnum, auto
from typing import Final

from msgspec import Struct

from durak_online.domain.common import refusals
from durak_online.domain.common.pages import RecordKey

# The reason that is recorded when a guest erases their own account.
SELF_ERASURE: Final = "by the user"


class Sanction(StrEnum):
    MUTE = auto()
    BAN = auto()


class ActionKind(StrEnum):
    """What a moderator did. The values are the names of the `durak` commands."""

    MUTE = "mute"
    UNMUTE = "unmute"
    BAN = "ban"
    UNBAN = "unban"
    ERASE = "erase"
    RENAME_TABLE = "rename-table"
    CLOSE_TABLE = "close-table"
    REMOVE_MESSAGE = "remove-message"
    RESOLVE_REPORT = "resolve-report"
    PROMOTE = "promote"
    DEMOTE = "demote"
    RENAME_TOURNAMENT = "rename-tournament"
    CANCEL_TOURNAMENT = "cancel-tournament"


class Action(Struct, frozen=True):
    id: str
    at: float
    action: str
    target_id: str
    reason: str | None
    # None for a service key or the `durak` command.
    moderator_id: str | None = None

    def key(self) -> RecordKey:
        return self.at, self.id


def read_until(until: float | None, now: float) -> float | None:
    if until is not None and until <= now:
        raise refusals.IN_THE_PAST("until")
    return until
