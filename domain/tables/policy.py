"""What a kind of table allows. A table gets its policy when it is made, and the rules ask only that."""

from enum import StrEnum
from typing import Final

from msgspec.structs import replace

from durak_online.domain.common.stored import Stored


class Group(StrEnum):
    """The people who have some right at a table."""

    # At a table that is not listed, that is whoever has its id.
    ANYONE = "ANYONE"
    SEATED = "SEATED"
    # Those invited who have not declined.
    INVITED = "INVITED"
    # The players of its latest game, even once they have left.
    DEALT_IN = "DEALT_IN"


class OthersStart(StrEnum):
    """When someone other than the host may start a game."""

    AFTER_A_WAIT = "AFTER_A_WAIT"
    WHILE_HOST_IS_ABSENT = "WHILE_HOST_IS_ABSENT"


class Policy(Stored, frozen=True, omit_defaults=True):
    """Who may do what at a table. The defaults are those of a public table."""

    # Whether it is in the lobby.
    is_listed: bool = True
    seen_by: Group = Group.ANYONE
    chat_read_by: Group = Group.ANYONE
    seats_for: Group = Group.ANYONE
    others_start: OthersStart = OthersStart.AFTER_A_WAIT
    host_removes_people: bool = True
    deals_to_offline: bool = True
    # Whether someone who is away loses the seat soon after a game.
    frees_away_seats: bool = True
    # How long it stays open once its only person has gone idle, before its first game.
    empty_seconds: int = 0
    # Also whether its games are in their players' public histories.
    may_be_rated: bool = True
    has_one_game: bool = False
    # Without one nothing times out, and an idle seat is freed even in mid-game.
    has_clock: bool = True
    # Whether its games are in their players' records and histories, and the site's events. If not, leaving is no loss.
    is_recorded: bool = True
    # Without one, nobody starts a game, adds a bot, removes anyone or changes seats.
    has_host: bool = True
    # Whether someone seated keeps out those whom they block.
    heeds_blocks: bool = True
    # An outside bot made it.
    is_for_bots: bool = False

    @property
    def admits_outside_bots(self) -> bool:
        return self.is_for_bots or not self.is_listed


PUBLIC: Final = Policy()
PRIVATE: Final = Policy(
    is_listed=False,
    chat_read_by=Group.SEATED,
    others_start=OthersStart.WHILE_HOST_IS_ABSENT,
    frees_away_seats=False,
    # They have probably gone to send its link.
    empty_seconds=3600,
    may_be_rated=False,
)
INVITATION: Final = replace(
    PRIVATE,
    seen_by=Group.INVITED,
    chat_read_by=Group.INVITED,
    seats_for=Group.INVITED,
    host_removes_people=False,
    deals_to_offline=False,
    empty_seconds=0,
)
WATCHABLE_INVITATION: Final = replace(INVITATION, seen_by=Group.ANYONE)
PRACTICE: Final = replace(
    PRIVATE,
    seen_by=Group.DEALT_IN,
    chat_read_by=Group.DEALT_IN,
    seats_for=Group.DEALT_IN,
    has_one_game=True,
    has_clock=False,
    is_recorded=False,
)
MATCH: Final = replace(INVITATION, has_host=False, has_one_game=True, heeds_blocks=False)
TOURNAMENT: Final = Policy(is_listed=False, seats_for=Group.DEALT_IN, has_host=False, has_one_game=True)
PRIVATE_TOURNAMENT: Final = replace(TOURNAMENT, chat_read_by=Group.SEATED, may_be_rated=False)
